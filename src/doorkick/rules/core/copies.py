"""Telling apart the copies of a card that one player has in play, as in `cap+gilding` or `cap+carried`.

A copy is named for what is true of it and not by a number, so that its word never comes to mean another.
"""

from doorkick.model.actions import CARRIED, EQUIPPED
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.rules.core.basics import id_of, ids
from doorkick.rules.core.links import bound, host_of, linked


def companions(state: State, piece: Piece) -> list[str]:
    """The ids of the cards that are on this one or hold it; or of its host, and what else is on that."""
    host, found = host_of(state, piece), []
    for link in state.links:
        if link.piece == piece:
            found.append(link.item)
        elif link.item in (piece, host):
            found.append(link.piece)
    return sorted(ids(state, found))


def copy_word(state: State, seat: Seat, piece: Piece, by_place: bool = True) -> str:
    """The card's id, with the marks that it needs. Not `by_place` where the verb says where it lies."""
    card, player = state.box.index.pieces[piece], state.players[seat]
    if card.copies < 2 or (card.gold is None and not state.links):
        return card.id
    copies = state.box.index.copies[card.id].intersection(player.in_play + player.carried)
    if len(copies) < 2 or piece not in copies:
        return card.id
    return _marked(state, piece, copies, player.carried if by_place else [])


def _marked(state: State, piece: Piece, copies: frozenset[Piece], unequipped: list[Piece]) -> str:
    name, marks, carried = id_of(state, piece), companions(state, piece), piece in unequipped
    alike = [each for each in copies if companions(state, each) == marks]
    if any((each in unequipped) != carried for each in alike):
        marks.append(CARRIED if carried else EQUIPPED)
    elif len(alike) == len(copies):
        return name
    return "+".join([name, *marks])


def has_marks(state: State, seat: Seat, piece: Piece, marks: list[str]) -> bool:
    """Whether the player has the card in play, with just the companions that these marks name."""
    player = state.players[seat]
    place = CARRIED if piece in player.carried else EQUIPPED if piece in player.in_play else ""
    return bool(place) and sorted([mark for mark in marks if mark != place]) == companions(state, piece)


def plainest(state: State, copies: list[Piece]) -> list[Piece]:
    """What a word without marks means: a bare copy, or else one that its owner can part with."""
    if not state.links or len(copies) < 2:
        return copies
    bare = [piece for piece in copies if not linked(state, piece)]
    loose = [piece for piece in copies if not bound(state, piece) and host_of(state, piece) == NOTHING]
    return bare or [min(loose or copies)]
