"""Everything that a game is played with: its packs, merged."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, cast

from msgspec import field
from msgspec.structs import force_setattr, replace

from doorkick.model import designs
from doorkick.model.cards import Card
from doorkick.model.declarations import Deck, Slot, Tag, TraitKind
from doorkick.model.effects import BaseEffect, Effect, Lasting
from doorkick.model.indexes.gear import Gear
from doorkick.model.indexes.mechanics import Mechanics
from doorkick.model.indexes.pieces import PieceIndex
from doorkick.model.indexes.powers import Powers
from doorkick.model.indexes.traits import TraitCards
from doorkick.model.record import FrozenDict, Piece, Record, records_in

DOOR: Final = "door"
TREASURE: Final = "treasure"
SEXES = ("male", "female")

Translations = dict[str, str | dict[str, str]]
"""For each text, its translation: alone, or as "text" among its other forms."""

_INDEXES: Final[dict[str, Callable[["Box"], object]]] = {
    "index": lambda box: PieceIndex(box.pieces, box.tags),
    "gear": lambda box: Gear(box.pieces, box.tags),
    "trait_cards": lambda box: TraitCards(box.pieces, box.cards, box.traits, box.default_traits),
    "powers": lambda box: Powers(box.pieces, box.lies_on_table, box.mechanics),
    "mechanics": lambda box: Mechanics(box.pieces, box.traits),
}


class _Unbuilt:
    """Stands for one of a box's indexes until that is first read.

    The rules read them at every turn, and Python reads a plain attribute far faster than a `cached_property`.
    """

    def __init__(self, box: "Box", name: str) -> None:
        self._box, self._name = box, name

    def __getattr__(self, wanted: str) -> Any:
        indexes = vars(self._box)
        if indexes[self._name] is self:
            indexes[self._name] = _INDEXES[self._name](self._box)
        return getattr(indexes[self._name], wanted)


class BoxKey:
    """A box as the key of a cache. It cannot be hashed, but it never changes, so identity is enough."""

    def __init__(self, box: "Box") -> None:
        self.box = box


class Box(Record, frozen=True, dict=True):
    """Shared by every copy of a game, and never changed.

    So what is worked out from it alone cannot go stale.
    """

    cards: dict[str, Card]
    decks: dict[str, Deck]
    slots: dict[str, Slot]
    tags: dict[str, Tag]
    traits: dict[str, TraitKind]
    translations: dict[str, Translations] = field(default_factory=dict)
    """Those that the packs brought, by language."""
    languages: dict[str, str] = field(default_factory=dict)
    """The language of each text that its pack did not write in English."""
    origins: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For a sample that is yet to be drawn: the number of the pack that each copy of a card is from."""

    if TYPE_CHECKING:  # As annotations they would be fields, and be stored.

        @property
        def index(self) -> PieceIndex: ...
        @property
        def gear(self) -> Gear: ...
        @property
        def trait_cards(self) -> TraitCards: ...
        @property
        def powers(self) -> Powers: ...
        @property
        def mechanics(self) -> Mechanics: ...

    def __post_init__(self) -> None:
        vars(self).update({name: _Unbuilt(self, name) for name in _INDEXES})

    def seal(self) -> None:
        """Refuse changes from now on: a game's views hand the box to bots that anyone may write."""
        for name in self.__struct_fields__ if type(self.cards) is dict else ():
            force_setattr(self, name, FrozenDict(getattr(self, name)))

    @cached_property
    def pieces(self) -> tuple[Card, ...]:
        """The design of each physical card as it is played, in order of id."""
        played = [self._as_played(card) for _, card in sorted(self.cards.items())]
        return tuple(card for card in played for _ in range(card.copies))

    def _as_played(self, card: Card) -> Card:
        card = self.tagged(card)
        if card.tags:
            card = designs.with_synonyms(card, self.tags)
        if card.acts_as in self.cards:
            card = designs.acting_as(card, self.cards[card.acts_as])
        if card.lasts not in (None, "forever", "next_combat"):
            card = designs.expiring(card)
        hosts = [name for name, tag in self.tags.items() if tag.takes_enhancers]
        return designs.attachable(card, hosts) if hosts and card.kind == "enhancer" else card

    def tagged(self, card: Card) -> Card:
        """With the tags of its slot too."""
        slot = self.slots.get(card.slot or "")
        return replace(card, tags=tuple(dict.fromkeys(card.tags + slot.tags))) if slot and slot.tags else card

    def lies_on_table(self, card: Card) -> bool:
        """Whether the card is meant to be opened, and to bear on everyone."""
        return card.kind == "room" or (card.kind in self.side_decks and not card.plays)

    @cached_property
    def key(self) -> BoxKey:
        return BoxKey(self)

    @cached_property
    def side_decks(self) -> dict[str, Deck]:
        return {name: deck for name, deck in self.decks.items() if name not in (DOOR, TREASURE)}

    @cached_property
    def default_traits(self) -> dict[str, str]:
        """Each default trait, with its kind."""
        return {kind.default: name for name, kind in self.traits.items() if kind.default}

    @cached_property
    def abilities(self) -> dict[str, Card]:
        """For the word of each ability, the first card that gives it."""
        return {use.id: card for card in reversed(self.cards.values()) for use in card.abilities}

    @cached_property
    def effects(self) -> dict[str, tuple[Effect, ...]]:
        """All the effects of each card that is in the game, however deep they lie."""
        cards = {card.id: card for card in self.pieces}
        return {name: tuple(cast(list[Effect], records_in(it, BaseEffect))) for name, it in cards.items()}

    @cached_property
    def lasting(self) -> dict[str, tuple[Lasting, ...]]:
        """The lasting ones among them."""
        return {name: tuple(it for it in each if type(it) is Lasting) for name, each in self.effects.items()}

    @property
    def copies(self) -> dict[str, frozenset[Piece]]:
        return self.index.copies
