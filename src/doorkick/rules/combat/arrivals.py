"""Monsters that a card brings: into the combat under way, or for a fight of their own."""

from collections.abc import Sequence

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece
from doorkick.model.state import Ambush, Combat, State
from doorkick.model.steps import NO_MONSTER, Cue
from doorkick.rules.combat import fight, monsters
from doorkick.rules.core.basics import card_of, combat_of, id_of, tell, undecided, without
from doorkick.rules.core.conditions import cards_of
from doorkick.rules.core.facts import you
from doorkick.rules.flow.discards import lift, to_piles
from doorkick.rules.flow.triggers import note
from doorkick.rules.flow.waiting import window


def bring(state: State, effect: do.AddMonster, cue: Cue) -> bool:
    """True if there is a monster to bring."""
    piece = _take(state, effect, cue)
    if piece == NOTHING:
        return False
    enhancers = [cue.source] if effect.enhanced and _loosen(state, cue.source) else []
    combat = undecided(state)
    if combat is not None:
        heir_to = combat.monsters[cue.monster].brood if effect.heir and cue.monster != NO_MONSTER else None
        monsters.join(state, piece, you(cue))
        if effect.cards is None and cue.monster == NO_MONSTER:  # Not one that takes the place of another.
            note(state, "played", Cue(you(cue), piece))
        if heir_to is not None:
            monsters.inherit(combat, heir_to)
        _enhance(state, combat, enhancers)
    elif state.combat is None and state.phase == "room" and effect.cards is None:  # X-ROOM
        tell(state, Event("monster-joined", card=id_of(state, piece)))
        fight.start(state, piece, state.active)
        _enhance(state, combat_of(state), enhancers)
    else:
        state.ambushes += (Ambush(cue.seat, (piece, *enhancers)),)
    return True


def _take(state: State, effect: do.AddMonster, cue: Cue) -> Piece:
    if effect.cards is None:
        if cue.given not in state.players[you(cue)].hand:
            return NOTHING
        lift(state, you(cue), [cue.given])
        return cue.given
    for piece in cards_of(state, cue.seat, replace(effect.cards, zones=("discards",)), cue):
        if card_of(state, piece).kind == "monster":
            state.discards[card_of(state, piece).deck].remove(piece)
            return piece
    return NOTHING


def _loosen(state: State, piece: Piece) -> bool:
    """Take the card that is being resolved from where it waits. False if it is not there."""
    combat = state.combat
    if combat is not None and piece in combat.pieces and card_of(state, piece).kind != "monster":
        combat.pieces = without(combat.pieces, [piece])
        return True
    waiting, state.aside = piece in state.aside, without(state.aside, [piece])
    return waiting


def _enhance(state: State, combat: Combat, enhancers: Sequence[Piece]) -> None:
    for piece in enhancers:
        combat.pieces += (piece,)
        monsters.enhance(state, combat, len(combat.monsters) - 1, piece)


def is_due(state: State) -> bool:
    """Whether a waiting monster can have its fight: nothing is going on, or only the end of a turn."""
    top = window(state)
    idle = not state.stack or (len(state.stack) == 1 and top is not None and top.kind == "turn-end")
    return idle and state.combat is None and state.phase != "setup"


def spring(state: State) -> None:
    """Only the active player's fight after the door is their combat for the turn."""
    ambush, state.ambushes = state.ambushes[0], state.ambushes[1:]
    if state.players[ambush.seat].died:
        to_piles(state, ambush.pieces)
        return
    phase = state.phase
    state.stack.clear()
    tell(state, Event("ambushed", ambush.seat, card=id_of(state, ambush.pieces[0])))
    fight.start(state, ambush.pieces[0], ambush.seat)
    combat = combat_of(state)
    combat.resumes = phase if ambush.seat != state.active or phase in ("door", "ending") else None
    _enhance(state, combat, ambush.pieces[1:])
