"""What the commands that play many games share: their options, progress, and stopping early."""

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

from tqdm import tqdm

from doorkick.cli import terminal
from doorkick.errors import InputError
from doorkick.sim import wording
from doorkick.sim.games import Job
from doorkick.sim.running import Crew, results
from doorkick.sim.tally import Failure, Tally
from doorkick.sim.workers import cores, local_crew
from doorkick.text.catalogue import say

UNFINISHED_FILE = Path("doorkick-unfinished.txt")
UNFINISHED = 1
FAILURES_SHOWN = 5
_BAR = "{percentage:3.0f}% |{bar:30}| {n}/{total} [{elapsed}<{remaining}]"


def add_run_options(parser: argparse.ArgumentParser, games: int) -> None:
    parser.add_argument("--games", type=int, default=games, metavar="N", help=f"how many (default: {games})")
    parser.add_argument(
        "--bots",
        default="casual,casual,casual,casual",
        metavar="A,B,C",
        help="a bot for each seat: random, rookie, casual, shark or your own module:Class; seats rotate "
        "(default: four casual)",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same games")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--jobs", type=int, metavar="J", help="processes to use (default: one for each core)")
    where.add_argument("--cluster", metavar="ADDRESS", help="play on the Dask cluster with this scheduler")


def bot_names(args: argparse.Namespace) -> list[str]:
    return [name.strip() for name in args.bots.split(",") if name.strip()]


def check_run_options(args: argparse.Namespace) -> None:
    for flag, value in (("--games", args.games), ("--jobs", args.jobs)):
        if value is not None and value < 1:
            raise InputError(say("simulate-positive", flag=flag))


class Run:
    """Plays jobs. If it is stopped, it keeps what it has, and `status` raises what stopped it."""

    def __init__(self, args: argparse.Namespace, games: int) -> None:
        self._crew = _cluster(args.cluster) if args.cluster else local_crew(min(args.jobs or cores(), games))
        self._bar = tqdm(total=games, disable=None, leave=False, bar_format=_BAR, smoothing=0.05)
        self._stopped_by: BaseException | None = None
        self._played = self._unfinished = 0
        self._saved = True

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, *error: object) -> None:
        self._bar.close()
        self._crew.close()
        if self._unfinished and self._saved:
            self._tell(say("simulate-saved", count=self._unfinished, file=str(UNFINISHED_FILE)))
        if self._stopped_by is not None:
            self._tell(say("simulate-stopped"))

    def play(self, job: Job) -> Tally:
        tally = Tally()
        try:
            for part in results(job, self._crew) if self._stopped_by is None else ():
                tally += part  # A new tally, so Ctrl-C cannot leave half a sum.
                self._played += part.games
                self._bar.update(part.games)
                for failure in part.failures:
                    self._save(job, failure)
        except (KeyboardInterrupt, InputError) as error:
            if not self._played:
                raise
            self._stopped_by = error
        return tally

    def status(self) -> int:
        """Call it once the figures are out."""
        if self._stopped_by is not None:
            raise self._stopped_by
        return UNFINISHED if self._unfinished else 0

    def _save(self, job: Job, failure: Failure) -> None:
        self._unfinished += 1
        sentence = say("simulate-unfinished", number=str(failure.game), cause=failure.cause)
        if self._unfinished <= FAILURES_SHOWN:
            self._tell(sentence)
        try:
            with UNFINISHED_FILE.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"# {sentence}\n{_replay_command(job, failure.game)}\n")
        except OSError as error:
            if self._saved:
                self._tell(say("simulate-unwritable", file=str(UNFINISHED_FILE), cause=error.strerror))
            self._saved = False

    def _tell(self, sentence: str) -> None:
        self._bar.write(terminal.wrapped(sentence), file=sys.stderr)


def _replay_command(job: Job, game: int) -> str:
    words = ["doorkick", "simulate", f"--bots={','.join(job.bots)}"]
    words += [f"--pack={pack}" for pack in job.packs[1:]]
    words += [f"--rule={setting}" for setting in wording.settings(job.rules)]
    words += [f"--seed={job.seed}", f"--replay={game}"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _cluster(address: str) -> Crew:
    try:
        from doorkick.sim.cluster import Cluster
    except ImportError as error:
        raise InputError(str(error)) from None
    cluster = Cluster(address)
    if not cluster.threads():
        print(say("simulate-cluster-empty"), file=sys.stderr)
    return cluster
