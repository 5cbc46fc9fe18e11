"""Curses landing, lasting and being lifted."""

from msgspec.structs import replace

from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.model.steps import Cue, Levy, Perform, Spend, Step, Strike, Window
from doorkick.rules.core.basics import card_of, id_of, ids, push, tell, without
from doorkick.rules.core.modifiers import rule
from doorkick.rules.flow.discards import take_from, to_piles
from doorkick.rules.flow.triggers import fire, gained, occur, perform, suffer
from doorkick.rules.flow.waiting import open_window, window


def land(state: State, seat: Seat, piece: Piece, kicked: bool = False) -> None:
    """The Curse is set aside until nobody wants to cancel it."""
    state.aside = (*without(state.aside, [piece]), piece)
    if rule(state, seat, "no_curses", piece, "door" if kicked else "hand"):
        tell(state, Event("curse-warded", seat, card=id_of(state, piece)))
        to_piles(state, [piece])
    else:
        open_window(state, "curse", Strike(seat, piece, kicked), seat)


def landing(state: State) -> Strike | None:
    top = window(state)
    return top.then if top is not None and isinstance(top.then, Strike) else None


def _place_of_strike(state: State) -> int:
    """Where on the stack the innermost Curse waits to strike, in its window or after it; or -1."""
    for at in range(len(state.stack) - 1, -1, -1):
        step = state.stack[at]
        if isinstance(step.then if isinstance(step, Window) else step, Strike):
            return at
    return -1


def about_to_strike(state: State) -> Strike | None:
    at = _place_of_strike(state)
    step = None if at < 0 else state.stack[at]
    step = step.then if isinstance(step, Window) else step
    return step if isinstance(step, Strike) else None


def _avert(state: State, piece: Piece, by: Piece) -> None:
    """The Curse does not strike, so the other cards that were about to answer to it no longer do."""
    at = _place_of_strike(state)
    state.stack[at:] = [
        step
        for step in state.stack[at + 1 :]
        if not (isinstance(step, Perform) and step.cue.those == (piece,) and step.cue.source != by)
    ]


def redirect(state: State, step: Strike, victim: Seat, by: Piece) -> None:
    """Not once its victim has named what it takes."""
    if not isinstance(step, Levy):
        _avert(state, step.piece, by)
        tell(state, Event("redirected", victim, step.seat, id_of(state, step.piece)))
        land(state, victim, step.piece)


def strike(state: State, step: Strike) -> None:
    if "cursed" in state.box.mechanics.events and not step.announced:
        push(state, replace(step, announced=True))
        occur(state, "cursed", (step.seat,), Cue(step.seat, NOTHING, those=(step.piece,)))
        return
    card = card_of(state, step.piece)
    player = state.players[step.seat]
    tell(state, Event("cursed", step.seat, card=card.id))
    push(state, Spend(step.piece))
    if card.lasts is not None and (card.stacks or card.id not in ids(state, player.in_play)):
        state.aside = without(state.aside, [step.piece])
        player.in_play.append(step.piece)
        player.untidy = True
        gained(state, step.seat, step.piece, "cursed")
        perform(state, card.curse, Cue(step.seat, step.piece, harm=True))
    else:
        suffer(state, card.curse, Cue(step.seat, step.piece))


def _is_effect_of(step: Step, piece: Piece) -> bool:
    return isinstance(step, Perform) and step.cue.source == piece


def lift_curse(state: State, seat: Seat, piece: Piece, by: Cue, without_trace: bool = False) -> None:
    step = about_to_strike(state)
    landing = step is not None and step.piece == piece
    if not landing and piece not in state.players[seat].in_play:
        return
    tell(state, Event("curse-lifted", seat, card=id_of(state, piece)))
    if landing:
        _avert(state, piece, by.source)
        state.stack[:] = [each for each in state.stack if not _is_effect_of(each, piece)]
        if not without_trace:
            fire(state, "lost", Cue(by.seat, piece, those=(by.source,)), "cancelled")
    else:
        take_from(state, seat, [piece], how="discarded")
        if state.combat is not None:
            state.combat.spent_curses = without(state.combat.spent_curses, [piece])
    to_piles(state, [piece])
