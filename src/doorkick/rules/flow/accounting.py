"""What the table is told about a card's effects as a whole: which card acted, or that nothing came of it."""

from typing import Final

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Piece
from doorkick.model.state import State
from doorkick.model.steps import Cue, NoEffect
from doorkick.rules.core.basics import card_of, id_of, push, tell
from doorkick.rules.core.character import stays_as_last

_ANNOUNCING: Final = frozenset(["played", "used", "cursed", "caught"])
_UNEXPLAINED: Final = frozenset([
    "discarded", "took", "gave", "fetched", "became", "levels-gained", "levels-lost", "sex-changed", "died",
    "monster-removed", "monster-killed", "monster-joined", "compelled", "transferred",
])  # fmt: skip


def expect(state: State, effects: do.Effects, cue: Cue) -> None:
    """Before queueing effects that the table is waiting for: it will hear if none of them acts."""
    if effects:
        push(state, NoEffect(cue))


def credit(state: State, cue: Cue, told: int) -> None:
    """An effect of the cue's card has acted, and all but the first `told` events are its doing."""
    for at in range(len(state.stack) - 1, -1, -1):
        step = state.stack[at]
        if type(step) is NoEffect and step.cue.source == cue.source:
            del state.stack[at]
            break
    for at in range(told, len(state.told)):
        event = state.told[at].event
        if event.kind in _UNEXPLAINED and _needs_naming(state, cue, event):
            state.told[at] = replace(state.told[at], event=replace(event, cause=id_of(state, cue.source)))


def _needs_naming(state: State, cue: Cue, event: Event) -> bool:
    """No event of this move announces a trigger, or an effect that has waited for a prompt or a roll."""
    name = id_of(state, cue.source)
    for earlier in state.told:
        if earlier.event.card == name and earlier.event.kind in _ANNOUNCING:
            return False
    return name not in event.cards and (cue.harm or _in_plain_sight(state, cue.source))


def _in_plain_sight(state: State, piece: Piece) -> bool:
    if piece in state.table or piece in state.aside or any(piece in it.in_play for it in state.players):
        return True
    combat = state.combat
    return combat is not None and (piece in combat.pieces or any(piece == it.piece for it in combat.monsters))


def no_effect(state: State, step: NoEffect) -> None:
    if not state.fizzled:
        tell(state, _nothing(state, step.cue))


def _nothing(state: State, cue: Cue) -> Event:
    """With its reason, where the card names a trait that its last holder keeps."""
    card, seat = card_of(state, cue.source), cue.seat if cue.player == NOBODY else cue.player
    named = [it.cards.id for it in state.box.effects[card.id] if isinstance(it, do.Move)]
    for piece in state.players[seat].in_play:
        if id_of(state, piece) in named and stays_as_last(state, piece):
            return Event("no-effect", seat, card=card.id, on=(id_of(state, piece),), word="last")
    if cue.harm and card.kind != "curse":
        return Event("no-effect", seat, card=card.id, word="bad-stuff")
    return Event("no-effect", card=card.id)
