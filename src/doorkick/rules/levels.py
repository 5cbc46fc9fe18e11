"""Going up and down, and winning."""

from doorkick.model.events import Event
from doorkick.model.record import Seat
from doorkick.model.state import State
from doorkick.rules.table import tell


def room_to_grow(state: State, seat: Seat) -> int:
    """How many levels the player may gain by other means than a kill (R-WIN-4)."""
    return state.rules.winning_level - 1 - state.players[seat].level


def gain_levels(state: State, gains: dict[Seat, int], can_win: bool) -> None:
    """Everyone goes up at the same moment. Without shared wins, the first to be listed wins."""
    goal = state.rules.winning_level
    for seat, count in gains.items():
        player = state.players[seat]
        may_win = can_win and (state.rules.shared_wins or not state.winners)
        level = min(player.level + count, goal if may_win else goal - 1)
        if level > player.level and not player.dead:
            tell(state, Event("levels-gained", seat, amount=level - player.level, total=level))
            player.level = level
            if level == goal:
                state.winners += (seat,)
    for seat in state.winners:
        tell(state, Event("game-won", seat))


def lose_levels(state: State, seat: Seat, count: int) -> None:
    player = state.players[seat]
    lost = min(count, player.level - 1)
    if lost > 0:
        player.level -= lost
        tell(state, Event("levels-lost", seat, amount=lost, total=player.level))
