"""The cards that say what a character is."""

from doorkick.model.cards import Card
from doorkick.model.declarations import TraitKind
from doorkick.model.indexes.pieces import grouped, those


class TraitCards:
    def __init__(
        self,
        pieces: tuple[Card, ...],
        cards: dict[str, Card],
        kinds: dict[str, TraitKind],
        defaults: dict[str, str],
    ) -> None:
        self.defaults = defaults
        """Each default trait, with its kind."""
        self.pieces = those(pieces, lambda it: it.kind in kinds or it.kind == "trait-enhancer" or it.doubles)
        """Traits, and what doubles or enhances one: dropped at will, and kept through death."""
        self.doubling = those(pieces, lambda it: it.doubles)
        traits = [card for card in cards.values() if card.kind in kinds]
        self.same_name = {
            card.id: frozenset(it.id for it in traits if it.name == card.name) for card in traits
        }
        """For each trait, the traits of its name: a card that names one means them all."""
        copies = grouped(pieces, lambda card: card.id)
        self.making = copies | {
            trait: frozenset(piece for name in names for piece in copies.get(name, ()))
            for trait, names in self.same_name.items()
        }
        """For each id that a condition may name, the pieces that make a character that."""
        self.head_counted = tuple(sorted({it.id for it in pieces if it.kind in kinds and _counts_heads(it)}))
        """The traits that wait for all players, or all but one, to have them."""


def _counts_heads(card: Card) -> bool:
    return any(trigger.on in ("one_left", "none_left") for trigger in card.triggers)
