"""Each player's chance of winning, as fitted by scripts/fit_shark.py."""

import json
from functools import cache
from importlib.resources import files
from math import exp

from doorkick.bots.shark.features import Position, features, position
from doorkick.model.record import Seat
from doorkick.model.state import State


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return weights


class Judge:
    """For one decision, whose playouts leave most players as they were."""

    def __init__(self) -> None:
        self._positions: dict[tuple[object, ...], Position] = {}

    def chance(self, state: State, seat: Seat) -> float:
        if state.winners:
            return float(seat in state.winners)
        seats, weights = range(len(state.players)), _weights()
        positions = [self._position(state, each) for each in seats]
        scores = [
            sum([weights.get(name, 0) * amount for name, amount in features(state, positions, each).items()])
            for each in seats
        ]
        best = max(scores)
        return exp(scores[seat] - best) / sum([exp(score - best) for score in scores])

    def _position(self, state: State, seat: Seat) -> Position:
        player = state.players[seat]
        key = (
            seat,
            player.level,
            player.sex,
            state.links,
            state.table,
            *player.hand,
            None,
            *player.in_play,
            None,
            *player.carried,
        )
        if key not in self._positions:
            self._positions[key] = position(state, seat)
        return self._positions[key]
