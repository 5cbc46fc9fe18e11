"""What a pack declares besides its cards."""

from typing import Literal

from doorkick.model.record import Record


class Deck(Record, frozen=True):
    """Any but the Doors and the Treasures is a side deck, whose id is also the kind of its cards."""

    name: str
    start: int = 0
    """So many of its cards are opened as play begins."""
    opens_on_death: bool = False
    """One is opened at the end of each turn in which anybody died."""
    ends_at: int | None = None
    """With so many open the game ends, and the most bonuses in play win."""


class Slot(Record, frozen=True):
    name: str
    limit: int = 1
    tags: tuple[str, ...] = ()
    """Every card for this slot has these tags."""


class Tag(Record, frozen=True):
    name: str
    piles_on: bool = False
    """Monsters with this tag join one another without a card (R-UNDEAD-2)."""
    invites: bool = False
    """When a monster with this tag enters a combat, each player in turn may add one more, until one does."""
    same_as: str | None = None
    """Another name for that tag: a card with either has both, and that tag's limits."""
    in_play: int | None = None
    """The most that a player may have. Such cards are always in use, and outside the limit on Big Items."""
    equipped: int | None = None
    """The most that may be equipped. Any number may be carried."""
    combines: bool = False
    """Equipped Items with this tag take, all together, the Hands of the largest."""
    tamed: bool = False
    """A tamed monster has this tag."""
    takes_enhancers: bool = False
    """The owner of a card with this tag may play monster enhancers on it."""


class TraitKind(Record, frozen=True):
    """A kind of card that says what a character is."""

    name: str
    plural: str
    default: str | None = None
    """What a character is without such a card."""
    rule: str = ""
    """The rule to cite for its limit."""
    limit: int | Literal["any", "level"] = 1
    """How many a character may have. With "level", their ranks may total the character's Level."""
    lost_on_death: bool = False
