"""What the simulator costs beyond its games: python -m benchmarks.simulator [GAMES]

Memory is the peak of a whole run in one process, for GAMES short games and for ten times as many.
"""

import subprocess
import sys
import time

from doorkick import Game, Rules, bots
from doorkick.sim import games
from doorkick.sim.scoring import Scorekeeper
from doorkick.sim.tally import Tally

MEASURED = """
import contextlib, io, sys, psutil
from doorkick.cli import main
with contextlib.redirect_stdout(io.StringIO()):
    main(sys.argv[1:])
try:
    import resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
except ImportError:
    print(psutil.Process().memory_info().peak_wset)
"""


def peak_megabytes(count: int) -> float:
    arguments = f"simulate --games {count} --jobs 1 --bots casual,casual,casual --rule winning_level=5"
    command = [sys.executable, "-c", MEASURED, *arguments.split()]
    return int(subprocess.run(command, check=True, capture_output=True).stdout) / 1e6


def scoring_share(count: int) -> float:
    """The time spent on keeping score and adding tallies, over the time spent on playing."""
    job = games.plan(["casual"] * 4, count, 0, ["base"], Rules())
    scoring, total, began = 0.0, Tally(), time.perf_counter()
    for seed in range(count):
        game = Game.new("ABCD", seed)
        players = [bots.make(name, seed) for name in job.bots]
        scores = Scorekeeper(game, job.box, job.bots)
        while not game.over:
            seat = game.waiting_for[0]
            actions = game.legal_actions(seat)
            action = actions[0] if len(actions) == 1 else players[seat].choose(game.view(seat), actions)
            events = game.apply(seat, action)
            before = time.perf_counter()
            scores.note(events)
            if game.over:
                total += scores.tally()
            scoring += time.perf_counter() - before
    return scoring / (time.perf_counter() - began - scoring)


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    print(f"Keeping score adds {scoring_share(30):.0%} to the time of a game.", flush=True)
    few, many = peak_megabytes(count), peak_megabytes(10 * count)
    print(f"Peak memory is {few:.1f} MB for {count} games.")
    print(f"It is {many:.1f} MB for {10 * count}: {many / few:.2f} times as much.")


if __name__ == "__main__":
    main()
