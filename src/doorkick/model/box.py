"""Everything that a game is played with: its packs, merged."""

from functools import cached_property

from doorkick.model.cards import Card
from doorkick.model.record import Record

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
    """Shared by every copy of a game, and never changed."""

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
