# Bug: a group of fish that has moved replaces any group already there.
# It can show only when two groups end a move with the same cell and direction:
# they left one cell facing different ways and turned to the same opening, or one
# joined a group that was stuck.
from collections import Counter
from itertools import product

DIRS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
CELLS = set(product(range(1, 5), repeat=2))


def swim(r, c, d, free):
    for turn in range(8):
        nd = (d - turn) % 8
        cell = (r + DIRS[nd][0], c + DIRS[nd][1])
        if cell in free:
            return (*cell, nd)
    return (r, c, d)


def routes(start):
    for steps in product([(-1, 0), (0, -1), (1, 0), (0, 1)], repeat=3):
        r, c = start
        route = []
        for dr, dc in steps:
            r, c = r + dr, c + dc
            route.append((r, c))
        if CELLS.issuperset(route):
            yield route


def best_route(start, crowd):
    return max(routes(start), key=lambda route: sum(crowd[p] for p in set(route)))


m, s = map(int, input().split())
fish = Counter()
for _ in range(m):
    r, c, d = map(int, input().split())
    fish[r, c, d - 1] += 1
shark = tuple(map(int, input().split()))

older, newer = set(), set()
for _ in range(s):
    free = CELLS - older - newer - {shark}
    moved = Counter()
    for group, count in fish.items():
        moved[swim(*group, free)] = count  # BUG
    crowd = Counter()
    for (r, c, _d), count in moved.items():
        crowd[r, c] += count
    route = best_route(shark, crowd)
    shark = route[-1]
    older, newer = newer, {p for p in route if crowd[p]}
    for group, count in moved.items():
        if group[:2] not in newer:
            fish[group] += count
print(sum(fish.values()))
