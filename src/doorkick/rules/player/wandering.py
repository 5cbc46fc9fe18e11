"""Cards that move from player to player by rules of their own (X-WANDER)."""

from doorkick.model.cards import Use
from doorkick.model.effects import Summon
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import State
from doorkick.model.steps import Cue, Haunt, RollOff
from doorkick.rules.core.basics import card_of, id_of, push, seat_or_none, tell, without
from doorkick.rules.flow.discards import dropping
from doorkick.rules.flow.triggers import gained
from doorkick.rules.flow.waiting import building, building_refusal
from doorkick.rules.player.items import hand_over


def _holder(state: State, piece: Piece) -> Seat:
    return next((seat for seat, player in enumerate(state.players) if piece in player.in_play), NOBODY)


def in_sight(state: State) -> list[Piece]:
    """The wandering cards that are in play, or on top of their discards."""
    return [
        piece
        for piece in state.box.index.wandering
        if _holder(state, piece) != NOBODY or state.discards[card_of(state, piece).deck][-1:] == [piece]
    ]


def is_lure(use: Use) -> bool:
    return any(isinstance(effect, Summon) and not effect.card for effect in use.effects)


def lures(state: State, seat: Seat) -> list[tuple[Piece, Use]]:
    """The abilities with which this player could get a wandering card."""
    elsewhere = [piece for piece in in_sight(state) if _holder(state, piece) != seat]
    return [(piece, use) for piece in elsewhere for use in card_of(state, piece).abilities if is_lure(use)]


def _meant(state: State, effect: Summon, cue: Cue) -> list[Piece]:
    wanderers = state.box.index.wandering
    named = [each for each in wanderers if (id_of(state, each) == effect.card or each == cue.source)]
    return [piece for piece in named if _holder(state, piece) != cue.seat]


def summon_refusal(state: State, effect: Summon, cue: Cue) -> Refusal | None:
    name = effect.card or id_of(state, cue.source)
    if building(state):
        return building_refusal(state)
    if not effect.card and dropping(cue.seat, cue.source) in state.usages:
        return Refusal("X-WANDER", "just-dropped", name)
    if _meant(state, effect, cue):
        return None
    return Refusal("X-WANDER", "already-in-play" if name in state.box.index.copies else "unplayable", name)


def summon(state: State, effect: Summon, cue: Cue) -> None:
    for piece in _meant(state, effect, cue)[:1]:
        if piece == cue.source and piece in state.aside:  # It has just been drawn, looted or fetched.
            state.aside = without(state.aside, [piece])
            tell(state, Event("equipped", cue.seat, card=id_of(state, piece)))
            _arrive(state, cue.seat, piece)
        else:
            _call(state, cue.seat, piece)


def _call(state: State, seat: Seat, piece: Piece) -> None:
    """It does not come while it is on its way to someone else."""
    holder, deck = _holder(state, piece), card_of(state, piece).deck
    piles = [pile for pile in (state.discards[deck], state.decks[deck]) if piece in pile]
    if holder == NOBODY and not piles and piece not in state.banished:
        return
    tell(state, Event("summoned", seat, seat_or_none(holder), id_of(state, piece)))
    if holder != NOBODY:
        hand_over(state, holder, seat, [piece], how="taken")
        return
    for pile in piles:
        pile.remove(piece)
    state.banished = without(state.banished, [piece])
    _arrive(state, seat, piece)


def _arrive(state: State, seat: Seat, piece: Piece) -> None:
    state.players[seat].in_play.append(piece)
    state.players[seat].untidy = True
    gained(state, seat, piece, "taken")


def haunt(state: State, step: Haunt) -> None:
    pieces, seats = in_sight(state), step.ranks[0]
    if pieces and len(seats) > 1:
        push(state, RollOff(Haunt(step.ranks[:1])))
        return
    for piece in pieces:
        if _holder(state, piece) != seats[0] and not state.players[seats[0]].dead:
            _call(state, seats[0], piece)
