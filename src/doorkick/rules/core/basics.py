"""Who sits where, and the two things that every rule does: queue steps and tell what happened."""

from collections.abc import Sequence
from functools import cache
from itertools import filterfalse
from typing import Final

from msgspec.structs import replace

from doorkick.model.cards import Card
from doorkick.model.conditions import Who
from doorkick.model.events import Event, Happening
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Combat, State
from doorkick.model.steps import Cue, Step

PRESENT: Final = frozenset(["fighting", "ignored"])


def push(state: State, *steps: Step) -> None:
    """Queue steps to run in this order, before all that was pending."""
    state.stack.extend(steps[::-1])


def tell(state: State, event: Event) -> None:
    state.told.append(Happening(event))


def tell_privately(state: State, event: Event, pieces: Sequence[Piece]) -> None:
    """Tell of cards whose faces only the players in the event see. The others see their backs."""
    if pieces:
        backs = tuple([card_of(state, piece).deck for piece in pieces])
        witnesses = tuple([seat for seat in (event.seat, event.other) if seat is not None])
        state.told.append(Happening(replace(event, backs=backs), ids(state, pieces), witnesses))


def new_stamp(state: State) -> int:
    """Mark a change that moves made before it have not seen."""
    state.stamp += 1
    return state.stamp


def card_of(state: State, piece: Piece) -> Card:
    return state.box.index.pieces[piece]


def id_of(state: State, piece: Piece) -> str:
    return state.box.index.ids[piece]


def ids(state: State, pieces: Sequence[Piece]) -> tuple[str, ...]:
    names: tuple[str, ...] = ()
    for piece in pieces:
        names += (state.box.index.ids[piece],)
    return names


def without(numbers: Sequence[int], gone: Sequence[int]) -> tuple[int, ...]:
    return tuple(filterfalse(gone.__contains__, numbers)) if numbers and gone else tuple(numbers)


def seat_or_none(seat: Seat) -> Seat | None:
    return None if seat == NOBODY else seat


def first_edition(state: State) -> bool:
    return state.rules.edition == "first"


def living(state: State) -> list[Seat]:
    """In turn order, from the active player."""
    first = max(state.active, 0)
    return others(state, first) if state.players[first].dead else [first, *others(state, first)]


def others(state: State, seat: Seat) -> list[Seat]:
    """The other living players, going leftward."""
    found: list[Seat] = []
    for other in leftward(len(state.players), seat):
        if not state.players[other].dead:
            found.append(other)
    return found


@cache
def leftward(size: int, seat: Seat) -> tuple[Seat, ...]:
    """The other seats at a table of this size."""
    return (*range(seat + 1, size), *range(seat))


def lowest(state: State, seats: list[Seat]) -> list[Seat]:
    level = min([state.players[seat].level for seat in seats], default=0)
    return [seat for seat in seats if state.players[seat].level == level]


def highest(state: State, seats: list[Seat]) -> list[Seat]:
    level = max([state.players[seat].level for seat in seats], default=0)
    return [seat for seat in seats if state.players[seat].level == level]


def by_level(state: State, seats: list[Seat]) -> tuple[tuple[Seat, ...], ...]:
    """The highest first, and those who tie together."""
    levels = sorted({state.players[seat].level for seat in seats}, reverse=True)
    return tuple([tuple([seat for seat in seats if state.players[seat].level == level]) for level in levels])


def players_meant(state: State, who: Who, cue: Cue) -> list[Seat]:
    """A dead neighbour's place is skipped, not passed on (R-DEATH-14)."""
    if who in ("you", "target", "active"):
        return _alive(state, cue.seat if who == "you" else cue.player if who == "target" else state.active)
    if who in ("left", "right"):
        return _alive(state, (cue.seat + 1 if who == "left" else cue.seat - 1) % len(state.players))
    if who == "everyone":
        return living(state)
    if who in ("highest", "lowest"):
        return (highest if who == "highest" else lowest)(state, others(state, cue.seat))
    if who in ("others", "others_rightward"):
        rivals = others(state, cue.seat)
        return rivals if who == "others" else rivals[::-1]
    if state.combat is None:
        return []
    fighter, helper = _alive(state, state.combat.fighter), _alive(state, state.combat.helper)
    return fighter if who == "fighter" else helper if who == "helper" else fighter + helper


def _alive(state: State, seat: Seat) -> list[Seat]:
    return [] if seat == NOBODY or state.players[seat].dead else [seat]


def owner_of(state: State, piece: Piece) -> Seat:
    for seat, player in enumerate(state.players):
        if piece in player.hand or piece in player.in_play or piece in player.carried:
            return seat
    return NOBODY


def combat_of(state: State) -> Combat:
    """The combat, where the caller knows that there is one."""
    assert state.combat is not None
    return state.combat


def undecided(state: State) -> Combat | None:
    combat = state.combat
    return combat if combat is not None and combat.stage == "fighting" else None


def too_late(combat: Combat) -> Refusal | None:
    """What stops every play that needs the combat to be undecided."""
    if combat.stage == "fighting":
        return None
    return Refusal("R-REACT-7" if combat.stage == "won" else "R-RUN-14", "fight-over")


def combatants(combat: Combat) -> tuple[Seat, ...]:
    return (combat.fighter,) if combat.helper == NOBODY else (combat.fighter, combat.helper)


def in_combat(state: State, seat: Seat) -> bool:
    """Fighting or Running Away."""
    combat = state.combat
    return combat is not None and (seat == combat.fighter or seat == combat.helper)


def present(combat: Combat) -> list[int]:
    """The monsters that have not been defeated."""
    return [at for at, monster in enumerate(combat.monsters) if monster.status in PRESENT]


def room_of(state: State) -> Piece:
    """This turn's Room, or NOTHING."""
    for piece in state.table:
        if state.box.index.pieces[piece].kind == "room":
            return piece
    return NOTHING


def cards_in_effect(state: State, seat: Seat) -> list[Piece]:
    """The player's cards in play, and those on the table that are as good as their own (X-TABLE, X-ROOM)."""
    in_play = state.players[seat].in_play
    if not state.table:
        return in_play
    in_room = seat == state.active or in_combat(state, seat)
    return [*in_play, *(state.table if in_room else without(state.table, [room_of(state)]))]
