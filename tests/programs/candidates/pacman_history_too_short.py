# Bug: the table has one layer for each of 25 turns but none for the start, so
# the last allowed turn raises IndexError.
# It shows exactly when t is 25 or more.
MAX_T = 25
dxs = [-1, -1, 0, 1, 1, 1, 0, -1]
dys = [0, -1, -1, -1, 0, 1, 1, 1]
cells = [(x, y) for x in range(4) for y in range(4)]
table = [{p: [0] * 8 for p in cells} for _ in range(MAX_T)]  # BUG
dead = dict.fromkeys(cells, 0)


def move_monsters(old, new, pac):
    for x, y in cells:
        for d, count in enumerate(old[x, y]):
            for i in range(d, d + 8):
                to = (x + dxs[i % 8], y + dys[i % 8])
                if to in dead and to != pac and dead[to] == 0:
                    new[to][i % 8] += count
                    break
            else:
                new[x, y][d] += count


def move_pacman(layer, pac):
    paths = [[pac]]
    for _ in range(3):
        paths = [
            [*path, (path[-1][0] + dxs[d], path[-1][1] + dys[d])]
            for path in paths
            for d in (0, 2, 4, 6)
        ]
        paths = [path for path in paths if path[-1] in layer]
    best = max(paths, key=lambda path: sum(sum(layer[p]) for p in set(path[1:])))
    for p in best[1:]:
        if any(layer[p]):
            layer[p] = [0] * 8
            dead[p] = 3
    return best[-1]


m, t = map(int, input().split())
pacman = tuple(int(word) - 1 for word in input().split())
for _ in range(m):
    r, c, d = (int(word) - 1 for word in input().split())
    table[0][r, c][d] += 1

for turn in range(1, t + 1):
    before, now = table[turn - 1], table[turn]
    move_monsters(before, now, pacman)
    pacman = move_pacman(now, pacman)
    for p in cells:
        dead[p] = max(0, dead[p] - 1)
        for d in range(8):
            now[p][d] += before[p][d]

print(sum(map(sum, table[t].values())))
