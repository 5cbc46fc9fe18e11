"""The Items, and the limits that they fall under."""

from typing import Final

from doorkick.model import designs
from doorkick.model.cards import ENHANCERS, Card
from doorkick.model.conditions import Filter
from doorkick.model.declarations import Tag
from doorkick.model.indexes.pieces import those
from doorkick.model.modifiers import Modifier

_NEVER_BIG: Final = Modifier("frees_item", of="big", cards=Filter(("this",)))


class Gear:
    def __init__(self, pieces: tuple[Card, ...], tags: dict[str, Tag]) -> None:
        self.in_play_limits = {name: tag.in_play for name, tag in tags.items() if tag.in_play is not None}
        self.equipped_limits = {name: tag.equipped for name, tag in tags.items() if tag.equipped is not None}
        self.items = those(pieces, lambda it: it.gold is not None or (it.kind == "monster" and it.bonus))
        """In play, that is: a monster with a bonus becomes one."""
        self.priced = those(pieces, lambda it: it.gold is not None)
        self.gold = [card.gold or 0 for card in pieces]
        self.always_in_use = those(pieces, lambda it: it.wanders or self.in_play_limits.keys() & it.tags)
        """They are never merely carried."""
        self.big = those(pieces, lambda it: it.big and _NEVER_BIG not in it.modifiers) - self.always_in_use
        """They count against the limit on Big Items."""
        self.limited_in_play = self.always_in_use | those(pieces, lambda it: it.kind == "monster")
        """In play, they may have a tag of which one can have only so many. A monster gets it by taming."""
        self.limited = those(pieces, lambda it: self.equipped_limits.keys() & it.tags)
        """They have a tag of which only so many may be equipped."""
        self.taking_room = self.limited | those(pieces, lambda it: it.slot is not None or it.hands > 0)
        """Other Items can be in their way."""
        self.choosy = those(pieces, lambda it: it.only or it.not_ or it.kind in ("one-shot", "item-enhancer"))
        """Not everyone can equip them, even with room to spare."""
        self.demanding = (self.taking_room | self.choosy) & self.items
        self.sharing_hands = {
            piece: name
            for name, tag in tags.items()
            if tag.combines
            for piece, card in enumerate(pieces)
            if name in card.tags
        }
        """The pieces that share their Hands with others, and the tag by which they do."""
        self.riders = those(
            pieces, lambda it: it.kind in ENHANCERS or any(map(designs.alters_host, it.modifiers))
        )
        """Attached, they are part of their host, and change hands with it."""
