"""What each physical card is."""

from collections import defaultdict
from collections.abc import Callable

from doorkick.model import designs
from doorkick.model.cards import Card
from doorkick.model.declarations import Tag
from doorkick.model.record import Piece

Pieces = frozenset[Piece]


def those(pieces: tuple[Card, ...], test: Callable[[Card], object]) -> Pieces:
    return frozenset(piece for piece, card in enumerate(pieces) if test(card))


def grouped(pieces: tuple[Card, ...], key: Callable[[Card], str]) -> dict[str, Pieces]:
    groups: dict[str, set[Piece]] = {}
    for piece, card in enumerate(pieces):
        groups.setdefault(key(card), set()).add(piece)
    return {name: frozenset(group) for name, group in groups.items()}


class PieceIndex:
    def __init__(self, pieces: tuple[Card, ...], tags: dict[str, Tag]) -> None:
        self.pieces = pieces
        self.ids = [card.id for card in pieces]
        self.foes = tuple(map(designs.as_foe, pieces))
        """The design of each piece when it is fought."""
        of_tamed = tuple(name for name, tag in tags.items() if tag.tamed)
        self.tamed = {
            piece: designs.with_synonyms(designs.tamed(card, of_tamed), tags)
            for piece, card in enumerate(pieces)
            if card.kind == "monster" and (of_tamed or card.bonus)
        }
        """The design of each monster when a player has it in play. Empty if none can be tamed."""
        self.tagged: dict[str, set[Piece]] = defaultdict(set)
        """For each tag, the pieces that a player could have with it."""
        for piece, card in (*enumerate(pieces), *self.tamed.items()):
            for tag in card.tags:
                self.tagged[tag].add(piece)
        self.copies = grouped(pieces, lambda card: card.id)
        """The pieces of each id."""
        self.namesakes = grouped(pieces, lambda card: card.id.rpartition(":")[2])
        """Likewise, whichever pack's name stands in front of the id."""
        self.of_kind: dict[str, Pieces] = defaultdict(frozenset, grouped(pieces, lambda card: card.kind))
        self.afflictions = those(pieces, lambda card: card.afflicts)
        self.piling_on = those(pieces, lambda card: any(it in tags and tags[it].piles_on for it in card.tags))
        """They have a tag by which monsters join one another."""
        self.wandering = tuple(sorted(those(pieces, lambda card: card.wanders)))
        self.acting_when_drawn = those(pieces, lambda card: card.wanders or designs.acts_when_drawn(card))
        """They act on reaching a player, and so are never in a hand."""
