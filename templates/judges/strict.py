#!/usr/bin/env python3
"""Exits 42 if standard input is one legal case in the judge's own form, and otherwise 43."""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Iterator

PROBLEM: str = "tail"

Cell = tuple[int, int]
Limits = tuple[int, int]

MOST_BYTES = 4096
MOST_FISH = 1_000_000
HEAD, MIDDLE, TAIL, FREE = 1, 2, 3, 4
# In the order in which the shark tries them: up, left, down, right.
STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]
# Counter-clockwise from up, as pacman numbers them.
SWIMS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
SEA = {(row, column) for row in range(1, 5) for column in range(1, 5)}


def require(holds: bool, rule: str) -> None:
    if not holds:
        print(rule, file=sys.stderr)
        sys.exit(43)


def read(lines: Iterator[tuple[int, bytes]], *limits: Limits) -> list[int]:
    number, line = next(lines, (0, b""))
    require(number > 0, "the input ends too early")
    words = line.split(b" ")
    require(
        len(words) == len(limits) and all(re.fullmatch(rb"0|[1-9][0-9]*", word) for word in words),
        f"line {number} must be {len(limits)} plain numbers with single spaces between them",
    )
    values = [int(word) for word in words]
    for value, (least, most) in zip(values, limits):
        require(least <= value <= most, f"line {number}: {value} must be {least} to {most}")
    return values


def moved(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def check_tail(lines: Iterator[tuple[int, bytes]]) -> None:
    width, teams, _ = read(lines, (3, 20), (1, 5), (1, 1000))
    rails = {
        (row, column): value
        for row in range(1, width + 1)
        for column, value in enumerate(read(lines, *[(0, 4)] * width), 1)
        if value
    }
    beside = {cell: [moved(cell, s) for s in STEPS if moved(cell, s) in rails] for cell in rails}
    for cell, others in beside.items():
        require(len(others) == 2, f"the rail at {cell} must have two neighbours")
    heads = [cell for cell, value in rails.items() if value == HEAD]
    require(len(heads) == teams, "m must be the number of heads")
    covered = 0
    for head in heads:
        rail = [head, max(beside[head], key=lambda cell: rails[cell] == MIDDLE)]
        while (cell := next(c for c in beside[rail[-1]] if c != rail[-2])) != head:
            rail.append(cell)
        along = "".join(str(rails[cell]) for cell in rail)
        require(
            re.fullmatch(f"{HEAD}{MIDDLE}+{TAIL}{FREE}*", along) is not None,
            f"the team at {head} must read 1, one or more 2s, then 3",
        )
        covered += len(rail)
    require(covered == len(rails), "every rail must have a team")


def swum(cell: Cell, direction: int, free: set[Cell]) -> tuple[Cell, int]:
    for turn in range(8):
        turned = (direction + turn) % 8
        if moved(cell, SWIMS[turned]) in free:
            return moved(cell, SWIMS[turned]), turned
    return cell, direction


def best_path(shark: Cell, in_cell: Counter[Cell]) -> list[Cell]:
    paths = [[shark]]
    for _ in range(3):
        paths = [p + [moved(p[-1], s)] for p in paths for s in STEPS if moved(p[-1], s) in SEA]
    return max((path[1:] for path in paths), key=lambda path: sum(in_cell[c] for c in set(path)))


def check_shark(lines: Iterator[tuple[int, bytes]], is_pacman: bool) -> None:
    side = (1, 4)
    count, rounds = read(lines, (1, 10), (1, 25 if is_pacman else 100))
    place = read(lines, side, side) if is_pacman else None
    fish: Counter[tuple[Cell, int]] = Counter()
    for _ in range(count):
        row, column, direction = read(lines, side, side, (1, 8))
        fish[(row, column), (direction - 1 if is_pacman else 3 - direction) % 8] += 1
    row, column = place or read(lines, side, side)
    shark = (row, column)

    # Only playing the game tells whether the fish stay within their limit.
    smells_until: Counter[Cell] = Counter()
    for now in range(1, rounds + 1):
        free = {cell for cell in SEA if cell != shark and smells_until[cell] < now}
        after: Counter[tuple[Cell, int]] = Counter()
        in_cell: Counter[Cell] = Counter()
        for (cell, direction), many in fish.items():
            new = swum(cell, direction, free)
            after[new] += many
            in_cell[new[0]] += many
        path = best_path(shark, in_cell)
        shark = path[-1]
        for cell in path:
            if in_cell[cell]:
                smells_until[cell] = now + 2
        fish.update({kind: many for kind, many in after.items() if kind[0] not in path})
        require(sum(fish.values()) <= MOST_FISH, f"round {now} has over {MOST_FISH} fish")


def check(text: bytes) -> None:
    require(len(text) <= MOST_BYTES, "the input is too long")
    require(text.endswith(b"\n"), "the input must end with a newline")
    lines = enumerate(text[:-1].split(b"\n"), 1)
    if PROBLEM == "tail":
        check_tail(lines)
    else:
        check_shark(lines, PROBLEM == "pacman")
    require(next(lines, None) is None, "the input goes on after the case")


if __name__ == "__main__":
    check(sys.stdin.buffer.read(MOST_BYTES + 1))
    sys.exit(42)
