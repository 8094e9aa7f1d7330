# Bug: a team is counted by walking from its head until free rail is reached.
# With no free rail the walk goes round for ever.
# It shows exactly when a team fills its rail.
from collections import deque

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def around(r, c):
    cells = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(y, x) for y, x in cells if 0 <= y < n and 0 <= x < n and board[y][x]]


def read_team(head):
    rail = [head]
    cur = next((y, x) for y, x in around(*head) if board[y][x] == 2)
    while cur != head:
        rail.append(cur)
        cur = next(p for p in around(*cur) if p != rail[-2])
    kinds = [board[y][x] for y, x in rail]
    size = 1
    while kinds[size % len(rail)] != 4:  # BUG
        size += 1
    return deque(rail), size


def throw(turn):
    side, i = divmod(turn % (4 * n), n)
    for j in range(n):
        ball = [(i, j), (n - 1 - j, i), (n - 1 - i, n - 1 - j), (j, n - 1 - i)][side]
        if ball not in owner:
            continue
        rail, size = owner[ball]
        rank = rail.index(ball) + 1
        if rank <= size:
            rail.reverse()
            rail.rotate(size)
            return rank * rank
    return 0


teams = [read_team((r, c)) for r in range(n) for c in range(n) if board[r][c] == 1]
owner = {cell: team for team in teams for cell in team[0]}
answer = 0
for turn in range(k):
    for rail, _ in teams:
        rail.rotate(1)
    answer += throw(turn)
print(answer)
