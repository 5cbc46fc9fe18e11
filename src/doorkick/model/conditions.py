"""The words with which a card picks out other cards, and says when something holds."""

from typing import Literal

from msgspec import field

from doorkick.model.record import Record

Zone = Literal["items", "worn", "play", "hand"]
"""Items in play; equipped Items; every card in play but Curses; the hand."""


class Filter(Record, frozen=True):
    """Cards that lie in one of the `from` zones and pass every test that is given."""

    zones: tuple[Zone, ...] = field(default=("items",), name="from")
    id: str | None = None
    kind: str | None = None
    deck: str | None = None
    tag: str | None = None
    slot: str | None = None
    big: bool | None = None
    hands: int | None = None
    gold_at_least: int | None = None
    level_at_most: int | None = None


class Condition(Record, frozen=True):
    """Holds for a player when every test that is given holds."""

    is_: str | None = field(default=None, name="is")
    """Has this trait or sex. For what favours the player."""
    against: str | None = None
    """Has this trait or sex, and no doubling card shields it (R-DUAL-3). For what harms the player."""
    named: str | None = None
    """Is called this, in any case or accents. Whole words count: "Dave" fits "Big Dave", not "Davey"."""
    level_at_least: int | None = None
    level_at_most: int | None = None
    outranked: bool = False
    """Some other player has a higher Level."""
    outranks_you: bool = False
    """Has a higher Level than whoever plays the card."""
    own_turn: bool = False
    after_combat: bool = False
    """A combat has ended in this turn."""
    has: Filter | None = None
    """Has such a card in play."""
    anyone_has: Filter | None = None
    roll_at_least: int | None = None
    roll_at_most: int | None = None
    role: Literal["fighter", "combatant"] | None = None
    alone: bool = False
    """The combat has no helper."""
    losing: bool = False
    level_suffices: bool = False
    """The fighter's bare Level beats the monsters."""
    side_has: str | None = None
    """A combatant has this trait."""
    facing: str | None = None
    """A monster with this tag is in the combat."""
    using: str | None = None
    """A card with this tag is equipped by a combatant, or was played for their side."""
