# Bug: the head's bounds check lets column -1 through, which Python reads as the
# last column. The head steps off the left edge, and from there either wanders
# along the far side or finds nowhere to go and raises an exception.
# It can show only when some row has rail in both its first and last columns.
import sys
from collections import deque

STEPS = ((0, -1), (-1, 0), (0, 1), (1, 0))


def collect(grid, r, c):
    n = len(grid)
    team = deque([(r, c)])
    while grid[r][c] != 3:
        allowed = (2,) if len(team) == 1 else (2, 3)
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            inside = 0 <= nr < n and 0 <= nc < n
            if inside and grid[nr][nc] in allowed and (nr, nc) not in team:
                r, c = nr, nc
                team.append((r, c))
                break
    return team


def move(grid, team):
    n = len(grid)
    r, c = team[0]
    options = []
    for dr, dc in STEPS:
        nr, nc = r + dr, c + dc
        inside = 0 <= nr < n and nc < n  # BUG
        if inside and grid[nr][nc] and (nr, nc) != team[1]:
            options.append((nr, nc))
    team.pop()
    team.appendleft(options[0])


def main():
    n, _, k = map(int, sys.stdin.readline().split())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    teams = [collect(grid, r, c) for r in range(n) for c in range(n) if grid[r][c] == 1]
    lines = [[(r, c) for c in range(n)] for r in range(n)]
    for i in range(3 * n):
        lines.append([(n - 1 - c, r) for r, c in lines[i]])

    score = 0
    for turn in range(k):
        standing = {}
        for team in teams:
            move(grid, team)
            standing.update(dict.fromkeys(team, team))
        for cell in lines[turn % (4 * n)]:
            if cell in standing:
                score += (standing[cell].index(cell) + 1) ** 2
                standing[cell].reverse()
                break
    print(score)


main()
