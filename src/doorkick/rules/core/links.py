"""What the cards attached to a card make of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from doorkick.model.cards import Card
from doorkick.model.modifiers import Stat
from doorkick.model.record import NOTHING, Piece
from doorkick.model.state import State
from doorkick.rules.core.basics import ids


def linked(state: State, piece: Piece) -> bool:
    """Whether the card is at either end of a link. If not, nothing else here need be asked about it."""
    for link in state.links:  # noqa: SIM110 (a generator would cost more than the test)
        if link.item == piece or link.piece == piece:
            return True
    return False


def is_under(state: State, piece: Piece, stat: Stat, of: str | None = None) -> bool:
    """Whether a card with this rule for its host is on the piece, or holds it: in full, or as to `of`."""
    for link in state.links:
        if link.item == piece and link.piece in state.box.powers.with_stat[stat]:
            for modifier in state.box.index.pieces[link.piece].modifiers:
                if modifier.stat == stat and modifier.cards is None and modifier.of in (None, of):
                    return True
    return False


def freed(state: State, piece: Piece, of: str | None = None) -> bool:
    """Whether a card on this one lifts all its limits (R-ITEM-15), or at least the one named."""
    if not state.links:
        return False
    if of == "bonus":  # No limit, so it has to be named.
        return is_under(state, piece, "frees_item", of) and not is_under(state, piece, "frees_item")
    return is_under(state, piece, "frees_item", of)


def bound(state: State, piece: Piece) -> bool:
    """X-BOUND."""
    return (
        bool(state.links)
        and is_under(state, piece, "binds_item", "all")
        and not state.box.index.pieces[piece].wanders
    )


def no_longer_item(state: State, piece: Piece) -> bool:
    return bound(state, piece) and not is_under(state, piece, "binds_item")


def host_of(state: State, piece: Piece) -> Piece:
    """The card that this one is attached to, or NOTHING."""
    for link in state.links:
        if link.piece == piece and not link.holds:
            return link.item
    return NOTHING


def riders_on(state: State, piece: Piece) -> list[Piece]:
    """The cards that are part of this one (X-ATTACH)."""
    riders = state.box.gear.riders
    return [
        link.piece for link in state.links if link.item == piece and link.piece in riders and not link.holds
    ]


def going_along(state: State, pieces: Sequence[Piece]) -> tuple[tuple[str, ...], ...]:
    """For an event: the ids of each card's riders, or nothing if none has any."""
    along: list[tuple[str, ...]] = []
    for piece in pieces if state.links else ():
        along.append(ids(state, riders_on(state, piece)))
    return tuple(along) if any(along) else ()


def worth(state: State, piece: Piece) -> int:
    cards = state.box.index.pieces
    gold = cards[piece].gold or 0
    if state.links:
        for rider in riders_on(state, piece):
            gold += cards[rider].gold or 0
    return gold


def in_play_as(state: State, piece: Piece) -> Card:
    """What other cards see in a card that a player has in play."""
    box = state.box
    card = box.index.tamed.get(piece) or box.index.pieces[piece]
    if not (state.links and linked(state, piece)):
        return card
    if card.big and is_under(state, piece, "shrinks_item"):
        card = replace(card, big=False)
    if card.tags and is_under(state, piece, "no_powers"):  # A Steed that does nothing is still a Steed.
        kept = [
            tag
            for tag in card.tags
            if tag in box.tags and (box.tags[tag].same_as or tag) in box.gear.in_play_limits
        ]
        card = replace(card, tags=tuple(kept))
    return card
