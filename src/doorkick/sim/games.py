"""Playing games between bots."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b

from doorkick import bots
from doorkick.game import begin
from doorkick.model.events import Events
from doorkick.model.options import Rules
from doorkick.text.catalogue import say

MOVE_CAP = 100_000
BATCH = 20

_PUTS_INTO_PLAY = frozenset({"played", "equipped", "trouble", "monster-joined", "cursed", "revealed"})


@dataclass(frozen=True)
class Job:
    """One seat for each of `bots`. Game `n` depends on `seed` and `n` alone, however the work is split."""

    bots: tuple[str, ...]
    games: int
    seed: int = 0
    packs: tuple[str, ...] = ("base",)
    rules: Rules = field(default_factory=Rules)


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    turns: int = 0
    """Of the finished games."""
    wins: Counter[str] = field(default_factory=Counter)
    """Games won by at least one bot of each name."""
    played: Counter[str] = field(default_factory=Counter)
    """For each card, the games in which it was played, equipped, fought or took effect."""
    unfinished: dict[int, str] = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.finished += other.finished
        self.turns += other.turns
        self.wins += other.wins
        self.played += other.played
        self.unfinished |= other.unfinished


def simulate(job: Job, jobs: int = 1) -> Tally:
    """Play the games in this many processes. Raises InputError before the first if it cannot be done."""
    for name in job.bots:
        bots.make(name)
    begin(_names(job), seed=0, packs=job.packs, rules=job.rules)
    tally = Tally()
    for batch in _batches(job, jobs):
        tally.add(batch)
    return tally


def _batches(job: Job, jobs: int) -> Iterator[Tally]:
    starts = range(0, job.games, BATCH)
    if jobs == 1 or len(starts) == 1:
        yield from map(partial(_play_batch, job), starts)
        return
    pool = ProcessPoolExecutor(min(jobs, len(starts)))
    try:
        yield from pool.map(partial(_play_batch, job), starts)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(job: Job, start: int) -> Tally:
    tally = Tally()
    for number in range(start, min(start + BATCH, job.games)):
        try:
            tally.add(play(job, number))
        except Exception as error:  # One broken game must not lose the rest.
            tally.add(Tally(games=1, unfinished={number: repr(error)}))
    return tally


def _names(job: Job) -> list[str]:
    return [f"P{seat}" for seat in range(len(job.bots))]


def _seed(*parts: int) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=16).digest(), "big")


def play(job: Job, number: int) -> Tally:
    """Play game `number` of the job. Each game moves the bots on by one seat."""
    kinds = [job.bots[(seat + number) % len(job.bots)] for seat in range(len(job.bots))]
    players = [bots.make(kind, _seed(job.seed, number, seat)) for seat, kind in enumerate(kinds)]
    watchers = [(seat, bot) for seat, bot in enumerate(players) if type(bot).observe is not bots.Bot.observe]
    game, events = begin(_names(job), seed=_seed(job.seed, number), packs=job.packs, rules=job.rules)
    played: set[str] = set()
    for _ in range(MOVE_CAP):
        if events.happenings:
            played.update(_cards_played(events))
            for seat, bot in watchers:
                bot.observe(events.seen_by(seat))
        if game.over:
            winners = Counter({kinds[seat] for seat in game.winners})
            return Tally(1, 1, game.view(None).turn_number, winners, Counter(played))
        seat = game.waiting_for[0]
        actions = game.legal_actions(seat)
        events = game.apply(
            seat, actions[0] if len(actions) == 1 else players[seat].choose(game.view(seat), actions)
        )
    return Tally(games=1, unfinished={number: say("simulate-move-cap", moves=MOVE_CAP)})


def _cards_played(events: Events) -> list[str]:
    shown = [each.event for each in events.happenings]
    played = [event.card for event in shown if event.kind in _PUTS_INTO_PLAY]
    if any(event.kind == "totals" for event in shown):  # What was behind the door is being fought.
        played += [event.card for event in shown if event.kind == "kicked"]
    return [card for card in played if card is not None]
