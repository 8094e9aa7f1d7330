"""A solution to tail with one bug, for the guide to debugging."""

from collections import deque

Cell = tuple[int, int]

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def neighbours(cell: Cell) -> list[Cell]:
    r, c = cell
    around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(y, x) for y, x in around if 0 <= y < n and 0 <= x < n and board[y][x]]


def read_team(head: Cell) -> tuple[deque[Cell], int]:
    """The whole rail from the head, and how many people stand on it."""
    rail = deque([head])
    cell = next((y, x) for y, x in neighbours(head) if board[y][x] == 2)
    while cell != head:
        rail.append(cell)
        cell = next(other for other in neighbours(cell) if other != rail[-2])
    return rail, sum(board[y][x] != 4 for y, x in rail)


def ball(turn: int) -> list[Cell]:
    side, i = divmod(turn % (4 * n), n)
    if side == 0:
        return [(i, j) for j in range(n)]
    if side == 1:
        return [(n - 1 - j, i) for j in range(n)]
    if side == 2:
        return [(i, n - 1 - j) for j in range(n)]
    return [(j, n - 1 - i) for j in range(n)]


def throw(turn: int) -> int:
    for cell in ball(turn):
        for rail, size in teams:
            if cell in rail and rail.index(cell) < size:
                rank = rail.index(cell) + 1
                rail.reverse()
                rail.rotate(size)
                return rank * rank
    return 0


teams = [read_team((r, c)) for r in range(n) for c in range(n) if board[r][c] == 1]
score = 0
for turn in range(k):
    for team_rail, _ in teams:
        team_rail.rotate(1)
    score += throw(turn)
print(score)
