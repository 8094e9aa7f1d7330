"""Usage: stopper.py FILE. Runs the file, and if it takes long, stops it and names its loop.

Samples of the stack show the deepest call that never returns. If it stays inside one while loop,
that loop is named. Otherwise the program is only slow, and its busiest line is named.
"""

import ast
import os
import runpy
import signal
import sys
from types import FrameType

SAMPLES = 60
PATIENCE_SECONDS = 0.5
SAMPLE_SECONDS = 0.005

program = sys.argv[1]
folder = os.path.dirname(program)
samples: "list[list[tuple[FrameType, int]]]" = []


def while_around(path: str, lines: "list[int]") -> "int | None":
    with open(path, "rb") as file:
        nodes = ast.walk(ast.parse(file.read()))
    starts = [
        node.lineno
        for node in nodes
        if isinstance(node, ast.While)
        and node.lineno <= min(lines)
        and max(lines) <= (node.end_lineno or 0)
    ]
    return max(starts, default=None)


def report() -> None:
    calls = [call for call in zip(*samples) if all(frame is call[0][0] for frame, _ in call)]
    if calls:
        path = calls[-1][0][0].f_code.co_filename
        line = while_around(path, [line for _, line in calls[-1]])
        if line is None:
            innermost = [(stack[-1][0].f_code.co_filename, stack[-1][1]) for stack in samples]
            path, line = max(innermost, key=innermost.count)
        trace = f'Traceback (most recent call last):\n  File "{path}", line {line}\nStopped\n'
        os.write(2, trace.encode())
    os._exit(1)


def sample(_signal: int, frame: "FrameType | None") -> None:
    stack = []
    while frame is not None:
        path = frame.f_code.co_filename
        if path.startswith(folder) and frame.f_lineno:
            stack.append((frame, frame.f_lineno))
        frame = frame.f_back
    samples.append(stack[::-1])
    if len(samples) == SAMPLES:
        report()


signal.signal(signal.SIGPROF, sample)
signal.setitimer(signal.ITIMER_PROF, PATIENCE_SECONDS, SAMPLE_SECONDS)
sys.argv, sys.path[0] = [program], folder
runpy.run_path(program, run_name="__main__")
