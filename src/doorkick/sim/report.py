"""A tally as figures. `Report` is also the JSON that `doorkick simulate` prints, so its shape is public."""

from collections import Counter
from math import isfinite

from msgspec import Struct

from doorkick.sim import intervals
from doorkick.sim.games import Job
from doorkick.sim.tally import Sample, Tally

DIGITS = 4
NO_TRAIT = "none"
FEWEST_GAMES = 30
"""With fewer, the far ends of an interval are not to be trusted."""


class Rate(Struct):
    """`won` of `of`, with a 95% interval."""

    won: int
    of: int
    rate: float | None
    low: float
    high: float


class Average(Struct):
    """A mean per finished game with a 95% interval, and how many games had each value."""

    mean: float | None
    low: float | None
    high: float | None
    games: dict[int, int]


class CardFigures(Struct):
    name: str
    deck: str
    played: int
    held: Rate
    """How often the player who was dealt it or drew it went on to win."""
    stands_out: bool
    """Whether `held` differs from its deck's by more than chance explains among so many cards."""


class Unfinished(Struct):
    game: int
    cause: str


class Report(Struct):
    games: int
    finished: int
    wins: dict[str, int]
    seed: int
    bots: dict[str, Rate]
    seats: list[Rate]
    traits: dict[str, dict[str, Rate]]
    turns: Average
    deaths: Average
    decks: dict[str, Rate]
    cards: dict[str, CardFigures]
    unfinished: list[Unfinished]


def report(job: Job, tally: Tally) -> Report:
    box = job.box
    cards = [card for card in box.cards.values() if card.copies]
    decks = {deck: _rate(tally.decks[deck]) for deck in box.decks}
    return Report(
        games=tally.games,
        finished=tally.finished,
        wins={name: tally.bots[name].total for name in job.bots},
        seed=job.seed,
        bots={name: _rate(tally.bots[name]) for name in job.bots},
        seats=[_rate(tally.seats[place]) for place in range(len(job.bots))],
        traits={kind: _traits(kind, tally) for kind in box.traits},
        turns=_average(tally.turns),
        deaths=_average(tally.deaths),
        decks=decks,
        cards={
            card.id: CardFigures(
                card.name,
                card.deck,
                tally.played[card.id],
                _rate(tally.holders[card.id]),
                _stands_out(tally.holders[card.id], decks[card.deck], len(cards)),
            )
            for card in cards
        },
        unfinished=[Unfinished(*failure) for failure in tally.failures],
    )


def _rate(sample: Sample) -> Rate:
    low, high = intervals.share(sample)
    rate = round(sample.total / sample.size, DIGITS) if sample.size else None
    return Rate(sample.total, sample.size, rate, round(low, DIGITS), round(high, DIGITS))


def _traits(kind: str, tally: Tally) -> dict[str, Rate]:
    traits = sorted(
        (trait for each, trait in tally.traits if each == kind), key=lambda name: (not name, name)
    )
    return {trait or NO_TRAIT: _rate(tally.traits[kind, trait]) for trait in traits}


def _average(histogram: Counter[int]) -> Average:
    estimate = intervals.per_game(histogram)
    mean, margin = estimate.value, estimate.margin()
    return Average(
        round(mean, DIGITS) if histogram else None,
        round(max(mean - margin, 0), DIGITS) if isfinite(margin) else None,
        round(mean + margin, DIGITS) if isfinite(margin) else None,
        dict(sorted(histogram.items())),
    )


def _stands_out(held: Sample, deck: Rate, cards: int) -> bool:
    low, high = intervals.share(held, comparisons=cards)
    return held.games >= FEWEST_GAMES and deck.rate is not None and not low <= deck.rate <= high
