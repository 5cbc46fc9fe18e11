"""The turn: the door, the room, and on to the next player."""

from typing import Final

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.actions import Action
from doorkick.model.box import DOOR, TREASURE
from doorkick.model.events import Event
from doorkick.model.options import Rules
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State
from doorkick.model.steps import (
    Cue,
    Dealt,
    DrawDown,
    EndCombat,
    Ending,
    EndTurn,
    Haunt,
    Kick,
    NextTurn,
    Opening,
    Ready,
    Revive,
    Window,
)
from doorkick.rules.combat import fight, monsters
from doorkick.rules.core.basics import card_of, id_of, push, room_of, tell, undecided
from doorkick.rules.core.modifiers import play_refusal
from doorkick.rules.core.names import find_one
from doorkick.rules.flow import table_cards
from doorkick.rules.flow.discards import lift, to_piles
from doorkick.rules.flow.draws import from_deck, room_loot, top_discard
from doorkick.rules.flow.triggers import end_of, note, occur
from doorkick.rules.flow.waiting import building, building_refusal, busy_refusal, is_open, open_window
from doorkick.rules.player import charity
from doorkick.rules.turn import doors

_PHASE_REFUSALS: Final = {
    "door": Refusal("R-TURN-3", "kick-first"),
    "room": Refusal("R-TURN-8", "trouble-or-loot"),
    "combat": Refusal("R-TURN-4", "finish-combat"),
    "spoils": Refusal("R-TURN-14", "only-loot"),
    "charity": Refusal("R-TURN-8", "room-done"),
    "ending": Refusal("R-TURN-12", "turn-over"),
}


def deal_size(rules: Rules) -> int:
    return (2 if rules.edition == "first" else 4) if rules.deal is None else rules.deal


def new_hand(state: State, seat: Seat) -> DrawDown:
    """The draw at the start of the game and after death."""
    count = deal_size(state.rules)
    return DrawDown(seat, (DOOR,) * count + (TREASURE,) * count)


def begin(state: State, seat: Seat) -> None:
    state.active, state.phase, state.fought, state.usages = seat, "door", False, ()
    state.turn_number += 1
    tell(state, Event("turn", seat, amount=state.turn_number))
    state.done = ()
    occur(state, "turn_start", (seat,))
    end_of(state, "turn")
    if state.box.side_decks or state.box.index.wandering:
        _mourn(state)
    if state.rules.listening:
        push(state, DrawDown(seat, (DOOR,)))
    if state.players[seat].owed_a_hand:
        state.players[seat].owed_a_hand = False
        push(state, new_hand(state, seat), Dealt())
    push(state, *[Revive(other) for other, player in enumerate(state.players) if player.dead])
    for player in state.players:
        player.died = False


def dealt(state: State, step: Dealt) -> None:
    """A card that waits for the character has been shown to all, so the pause tells nothing (R-DEATH-12)."""
    if state.deferred:
        open_window(state, "setup", Ready(), state.active)


def ready(state: State, step: Ready) -> None:
    push(state, *state.deferred)
    state.deferred = ()


def _mourn(state: State) -> None:
    """What follows from the last turn's deaths, once everyone is back."""
    died = tuple([seat for seat, player in enumerate(state.players) if player.died])
    if died:
        decks = [name for name, deck in state.box.side_decks.items() if deck.opens_on_death]
        push(state, Haunt((died,)), *[Opening(died[0], name, for_death=True) for name in decks])


def cut_short(state: State, effect: do.EndTurn, cue: Cue) -> None:
    """Whatever is pending is finished first."""
    if cue.seat != state.active or state.phase in ("setup", "ending") or _is_ending(state):
        return
    tell(state, Event("turn-cut-short", cue.seat, card=id_of(state, cue.source)))
    state.stack.insert(0, Ending(effect.charity, announced=not effect.charity))
    combat = undecided(state)
    if combat is not None:
        state.stack[:] = [it for it in state.stack if not (isinstance(it, Window) and is_open(it))]
        monsters.clear_room(state, combat, 0)
        combat.stage, combat.forgone, combat.resumes = "won", True, None
        state.stack.insert(1, EndCombat())


def _is_ending(state: State) -> bool:
    return any(isinstance(step, Ending | EndTurn) for step in state.stack)


def ending(state: State, step: Ending) -> None:
    state.phase = "charity"
    if not step.announced:
        push(state, replace(step, announced=True))
        occur(state, "turn_end", (state.active,))
        return
    push(state, EndTurn())
    if step.charity:
        charity.begin(state)


def end_turn(state: State, step: EndTurn) -> None:
    state.phase = "ending"
    open_window(state, "turn-end", NextTurn(), state.active)


def next_turn(state: State, step: NextTurn) -> None:
    if state.table and room_of(state) != NOTHING:
        push(state, step)
        table_cards.close(state, state.active, room_of(state))
    else:
        begin(state, (state.active + 1) % len(state.players))


def _open_door(state: State, piece: Piece) -> None:
    state.phase = "room"
    forget_fresh(state)
    doors.open_door(state, piece)


def forget_fresh(state: State) -> None:
    for player in state.players:
        player.fresh = ()


def kick_top_discard(state: State, paid: tuple[Piece, ...]) -> None:
    piece = top_discard(state, state.active, DOOR) if state.discards[DOOR] else NOTHING
    to_piles(state, paid)
    if piece != NOTHING:
        _open_door(state, piece)


# Moves


def phase_refusal(state: State, seat: Seat, *phases: str) -> Refusal | None:
    """What stops this player from making a move of these phases."""
    if building(state):
        return building_refusal(state)
    if seat != state.active:
        return Refusal("R-TURN-1", "not-your-turn", seat=state.active)
    if state.phase == "charity" and state.fought and "room" in phases:
        return Refusal("R-TURN-7", "had-combat")
    return busy_refusal(state) if state.phase in phases else _PHASE_REFUSALS[state.phase]


def kick(state: State, seat: Seat, action: Action) -> None:
    require(phase_refusal(state, seat, "door"))
    push(state, Kick())
    occur(state, "kick", (seat,))


def kicking(state: State, step: Kick) -> None:
    drawn = from_deck(state, DOOR, 1)
    _open_door(state, drawn[0] if drawn else NOTHING)


def look_for_trouble(state: State, seat: Seat, action: Action) -> None:
    require(phase_refusal(state, seat, "room"))
    piece = find_one(state, seat, action.card, state.players[seat].hand)
    if card_of(state, piece).kind != "monster":
        raise Refused(Refusal("R-TURN-9", "not-a-monster", id_of(state, piece)))
    if piece not in state.players[seat].hand:
        raise Refused(Refusal("R-TURN-9", "already-in-play", id_of(state, piece)))
    require(play_refusal(state, seat, piece, ["fight"]))
    lift(state, seat, [piece])
    note(state, "trouble", Cue(seat, piece))
    tell(state, Event("trouble", seat, card=id_of(state, piece)))
    fight.start(state, piece, seat)


def loot(state: State, seat: Seat, action: Action) -> None:
    require(phase_refusal(state, seat, "room", "spoils"))
    state.phase = "charity"
    push(state, room_loot(state, seat))


def end(state: State, seat: Seat, action: Action) -> None:
    require(phase_refusal(state, seat, "spoils", "charity"))
    push(state, Ending())
