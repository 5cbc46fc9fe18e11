"""Everything that a game is played with: its packs, merged."""

from collections.abc import Callable
from functools import cached_property
from typing import get_args

from doorkick.model.cards import Card, Stat
from doorkick.model.record import Piece, Record

DOOR = "door"
TREASURE = "treasure"
SEXES = ("male", "female")


class Deck(Record, frozen=True):
    name: str


class Slot(Record, frozen=True):
    name: str
    limit: int = 1


class Tag(Record, frozen=True):
    name: str
    piles_on: bool = False
    """Monsters with this tag join one another without a card (R-UNDEAD-2)."""


class TraitKind(Record, frozen=True):
    """A kind of card that says what a character is."""

    name: str
    plural: str
    default: str | None = None
    """What a character is without such a card."""
    rule: str = ""
    """The rule to cite for its limit."""


class Box(Record, frozen=True, dict=True):
    """Shared by every copy of a game, and never changed.

    So what is worked out from it alone cannot go stale. The sets of pieces let the rules see at a glance that
    none of a player's cards bears on a question; they never answer it.
    """

    cards: dict[str, Card]
    decks: dict[str, Deck]
    slots: dict[str, Slot]
    tags: dict[str, Tag]
    traits: dict[str, TraitKind]

    @cached_property
    def pieces(self) -> tuple[Card, ...]:
        """The design of each physical card, in order of id."""
        return tuple(card for _, card in sorted(self.cards.items()) for _ in range(card.copies))

    @cached_property
    def default_traits(self) -> dict[str, str]:
        """Each default trait, with its kind."""
        return {kind.default: name for name, kind in self.traits.items() if kind.default}

    @cached_property
    def items(self) -> frozenset[Piece]:
        return self._those(lambda card: card.gold is not None)

    @cached_property
    def big(self) -> frozenset[Piece]:
        return self._those(lambda card: card.big)

    @cached_property
    def doublers(self) -> frozenset[Piece]:
        return self._those(lambda card: card.doubles is not None)

    @cached_property
    def with_stat(self) -> dict[Stat, frozenset[Piece]]:
        """For each stat, the pieces that have a modifier of it."""
        found: dict[Stat, set[Piece]] = {stat: set() for stat in get_args(Stat)}
        for piece, card in enumerate(self.pieces):
            for modifier in card.modifiers:
                found[modifier.stat].add(piece)
        return {stat: frozenset(pieces) for stat, pieces in found.items()}

    @cached_property
    def copies(self) -> dict[str, frozenset[Piece]]:
        """The pieces of each id."""
        return self._grouped(lambda card: card.id)

    @cached_property
    def namesakes(self) -> dict[str, frozenset[Piece]]:
        """The pieces of each id, whichever pack's name stands in front of it."""
        return self._grouped(lambda card: card.id.rpartition(":")[2])

    def _those(self, test: Callable[[Card], bool]) -> frozenset[Piece]:
        return frozenset(piece for piece, card in enumerate(self.pieces) if test(card))

    def _grouped(self, key: Callable[[Card], str]) -> dict[str, frozenset[Piece]]:
        groups: dict[str, set[Piece]] = {}
        for piece, card in enumerate(self.pieces):
            groups.setdefault(key(card), set()).add(piece)
        return {name: frozenset(pieces) for name, pieces in groups.items()}
