"""Going up and down, and winning."""

from doorkick.model.events import Event
from doorkick.model.options import EPIC_LEVEL
from doorkick.model.record import NOTHING, Seat
from doorkick.model.state import State
from doorkick.model.steps import Cue
from doorkick.rules.core.basics import tell
from doorkick.rules.flow.triggers import note, occur


def goal(state: State) -> int:
    """The winning level as it stands (H-EPIC, X-TABLE)."""
    level = state.rules.winning_level + EPIC_LEVEL if state.rules.epic else state.rules.winning_level
    for piece in state.table:
        for modifier in state.box.index.pieces[piece].modifiers:
            if modifier.stat == "goal" and isinstance(modifier.add, int):
                level += max(modifier.add, 0)
    return level


def kills_from(state: State) -> int:
    """The lowest Level that only a kill can give (R-WIN-4, H-EPIC)."""
    return state.rules.winning_level + EPIC_LEVEL - 1 if state.rules.epic else state.rules.winning_level


def room_to_grow(state: State, seat: Seat) -> int:
    """How many levels the player may gain by other means than a kill."""
    return kills_from(state) - 1 - state.players[seat].level


def set_level(state: State, seat: Seat, level: int) -> None:
    player = state.players[seat]
    player.level = level
    if state.box.mechanics.limits_vary or state.rules.epic:
        player.untidy = True


def gain_levels(state: State, gains: dict[Seat, int], can_win: bool, by_kill: bool = False) -> bool:
    """All go up at the same moment; True if anyone does. Without shared wins, the first to be listed wins."""
    needed, risen = goal(state), False
    for seat, count in gains.items():
        player = state.players[seat]
        may_win = state.rules.shared_wins or not state.winners
        most = kills_from(state) - 1 if not can_win else needed if may_win else needed - 1
        level = min(player.level + count, most)
        if level > player.level and not player.dead:
            tell(state, Event("levels-gained", seat, amount=level - player.level, total=level))
            set_level(state, seat, level)
            risen = True
            note(state, "killed" if by_kill else "leveled", Cue(seat, NOTHING))
            occur(state, "leveled", (seat,))
            if level == needed:
                state.winners += (seat,)
    for seat in state.winners:
        tell(state, Event("game-won", seat))
    return risen


def lose_levels(state: State, seat: Seat, count: int) -> bool:
    """True if there was a level to lose."""
    player = state.players[seat]
    lost = min(count, player.level - 1)
    if lost > 0:
        set_level(state, seat, player.level - lost)
        tell(state, Event("levels-lost", seat, amount=lost, total=player.level))
    return lost > 0


def crown(state: State, seats: list[Seat]) -> None:
    """These players win together; without shared wins, the first in turn order from the active player."""
    seats = sorted(seats, key=lambda seat: (seat - max(state.active, 0)) % len(state.players))
    state.winners = tuple(seats if state.rules.shared_wins else seats[:1])
    for seat in state.winners:
        tell(state, Event("game-won", seat))
