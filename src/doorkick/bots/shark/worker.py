"""The shark as a process of its own: a line of JSON in, and a move out. It ends when its input does."""

import os
import signal
import sys
import time
from functools import lru_cache

import msgspec

from doorkick.bots.shark import SharkBot
from doorkick.bots.shark.puzzle import Puzzle
from doorkick.model.actions import Action
from doorkick.model.box import Box

PLAYOUTS = 600
"""Beyond this a move seldom changes, so a fast machine need not use all its time."""


def solve(puzzle: Puzzle) -> Action:
    ends = time.monotonic() + puzzle.seconds
    puzzle.view.__dict__.update(box=_box(bytes(puzzle.box)), rules=puzzle.rules)
    shark = SharkBot(puzzle.seed, puzzle.memory, PLAYOUTS, lambda: time.monotonic() < ends)
    return shark.choose(puzzle.view, puzzle.actions)


@lru_cache(maxsize=8)
def _box(data: bytes) -> Box:
    return msgspec.json.decode(data, type=Box)


def _send(line: bytes) -> None:
    sys.stdout.buffer.write(line + b"\n")
    sys.stdout.buffer.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends this.
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        _send(b"ready")
        for line in sys.stdin.buffer:
            if line.endswith(b"\n"):  # Else the server died while writing it.
                _send(msgspec.json.encode(solve(msgspec.json.decode(line, type=Puzzle))))
    except OSError:
        os._exit(0)  # The server has been killed, and there is nobody to tell.


if __name__ == "__main__":
    main()
