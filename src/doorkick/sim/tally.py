"""What came of some games. Tallies hold whole numbers only, so they add up alike in any order."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import add
from typing import Generic, Literal, NamedTuple, TypeVar

FAILURES_KEPT = 20

Key = TypeVar("Key")
Span = Literal[
    "kicked",  # the turn in which a card was found behind a door
    "drawn",  # the turn in which it was drawn, or the setup
    "kept",  # from then to the end of that player's next turn, for a card that bides its time
]


class Sample(NamedTuple):
    """Sums over measurements. Those of one game hang together, so the squares are taken game by game."""

    games: int = 0
    size: int = 0
    total: int = 0
    size_squared: int = 0
    size_by_total: int = 0
    total_squared: int = 0

    def plus(self, other: "Sample") -> "Sample":
        return Sample(*map(add, self, other))


class Samples(dict[Key, Sample], Generic[Key]):
    def __missing__(self, key: Key) -> Sample:
        return Sample()

    def __add__(self, other: "Samples[Key]") -> "Samples[Key]":
        both = Samples(self)
        both.update({key: self[key].plus(sample) for key, sample in other.items()})
        return both


def one_game(measurements: Iterable[tuple[Key, int]]) -> Samples[Key]:
    sums: dict[Key, tuple[int, int]] = {}
    for key, value in measurements:
        size, total = sums.get(key, (0, 0))
        sums[key] = size + 1, total + value
    return Samples({key: Sample(1, n, y, n * n, n * y, y * y) for key, (n, y) in sums.items()})


class Failure(NamedTuple):
    game: int
    cause: str


@dataclass(frozen=True)
class Tally:
    """Its size does not grow with the number of games. All but `games` and `failures` is of finished ones."""

    games: int = 0
    failures: tuple[Failure, ...] = ()
    """A sum keeps only the first few."""
    turns: Counter[int] = field(default_factory=Counter)
    """How many games took each number of turns."""
    deaths: Counter[int] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    """For each card, the games in which it was played, equipped, used, fought or took effect."""
    bots: Samples[str] = field(default_factory=Samples)
    """Wins, like the next four: 1 for a game that a bot of this name won, else 0."""
    seats: Samples[int] = field(default_factory=Samples)
    """By place in the order of play, from 0."""
    traits: Samples[tuple[str, str]] = field(default_factory=Samples)
    """By kind and trait; "" for none of that kind."""
    holders: Samples[str] = field(default_factory=Samples)
    """By card, for each time it was dealt or drawn."""
    decks: Samples[str] = field(default_factory=Samples)
    """The same, for all the cards of a deck together."""
    swings: Samples[tuple[str, Span]] = field(default_factory=Samples)
    """By card, how the lead of whoever got it changed."""
    kills: Samples[str] = field(default_factory=Samples)
    """By card with a level, for each time it was behind a door: 1 if it was killed in that turn."""

    @property
    def finished(self) -> int:
        return self.turns.total()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            tuple(sorted(self.failures + other.failures)[:FAILURES_KEPT]),
            self.turns + other.turns,
            self.deaths + other.deaths,
            self.played + other.played,
            self.bots + other.bots,
            self.seats + other.seats,
            self.traits + other.traits,
            self.holders + other.holders,
            self.decks + other.decks,
            self.swings + other.swings,
            self.kills + other.kills,
        )


def failed(game: int, cause: str) -> Tally:
    return Tally(1, (Failure(game, " ".join(cause.split())[:500]),))
