"""Decisions a second beside other checkouts and the mixed boxes, with all of them sharing one core.

They play for the same seconds, so a machine whose speed jumps slows all alike. It needs Linux.
"""

import argparse
import os
import random
import subprocess
import sys
from itertools import count, takewhile
from pathlib import Path
from time import monotonic

from engine import BASE, BOXES, DECISIONS
from rounds import checkout, environment, ratio, spread

ROUNDS = 5
SECONDS = 12
PLAYER = "--player"


def play() -> None:
    """A round for each line that comes in. The packs are the arguments after `PLAYER`."""
    from engine_round import random_play  # It imports the checkout that this process was started for.

    for line in sys.stdin:
        first, end = 1000 * int(line), monotonic() + SECONDS
        seeds = takewhile(lambda _, end=end: monotonic() < end, count(first))
        print(random_play(seeds, random.Random(first))[DECISIONS], flush=True)


def start(other: Path | None, packs: tuple[str, ...]) -> subprocess.Popen[str]:
    command = [sys.executable, __file__, PLAYER, *packs]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=environment(other), stdin=pipe, stdout=pipe, text=True)


def one_round(players: dict[str, subprocess.Popen[str]], number: int) -> dict[str, float]:
    for player in players.values():
        print(number, file=player.stdin, flush=True)
    return {name: float(player.stdout.readline()) for name, player in players.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", type=checkout, nargs="*", metavar="CHECKOUT")
    others = parser.parse_args().others
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    players = {
        "Doorkick": start(None, BASE),
        "the same again, to show the noise": start(None, BASE),
        "all four boxes": start(None, BOXES),
        **{str(other): start(other, BASE) for other in others},
    }
    _warm_up, *rounds = [one_round(players, number) for number in range(1 + ROUNDS)]
    for name, player in players.items():
        player.communicate()
        ours, theirs = ([each[which] for each in rounds] for which in ("Doorkick", name))
        print(f"{name}: {spread(theirs)} {DECISIONS}; Doorkick is {ratio(ours, theirs)} times as fast")


if __name__ == "__main__":
    play() if PLAYER in sys.argv else main()
