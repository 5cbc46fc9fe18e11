"""Refit the weights with which the shark judges a position, on games between casual bots. Needs numpy.

A player's chance is the softmax of weighted features. Each position is fitted to a blend of the positions
that followed it and the result (temporal differences), which takes far fewer games than results alone.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from doorkick.bots import shark
from doorkick.bots.shark.features import features, position
from doorkick.bots.shark.playouts import play_on
from doorkick.game import Game, state_of
from doorkick.model.state import State

SEATS = range(4)
FIRST_SEED = 1_000_000
TURN_CAP = 300
TRUST_IN_RESULT = 0.85
RIDGE = 15.0
ROUNDS = 12

Array = NDArray[np.float64]
Moment = list[dict[str, float]]
Story = tuple[list[Moment], list[float]]


def story(seed: int) -> Story:
    """Everyone's features at the end of each turn, and their shares of the win."""
    state = state_of(Game.new("ABCD", seed=seed))
    moments = []
    for turn in range(1, TURN_CAP):

        def turn_is_over(state: State, turn: int = turn) -> bool:
            return state.turn_number >= turn and state.phase == "ending"

        state = play_on(state, turn_is_over)
        if state.winners:
            break
        positions = [position(state, seat) for seat in SEATS]
        moments.append([features(state, positions, seat) for seat in SEATS])
    winners = state.winners or SEATS
    return moments, [(seat in winners) / len(winners) for seat in SEATS]


def fit(stories: list[Story]) -> dict[str, float]:
    moments = [moment for each, _ in stories for moment in each]
    names = sorted({name for moment in moments for player in moment for name in player})
    inputs = np.array([[[player.get(name, 0) for name in names] for player in moment] for moment in moments])
    weights = np.zeros(len(names))
    for number in range(ROUNDS):
        odds = np.exp(inputs @ weights)
        chances = odds / odds.sum(axis=1, keepdims=True)
        targets = _targets(stories, chances, TRUST_IN_RESULT if number > 1 else 1)
        centred = (inputs - np.einsum("ms,msf->mf", chances, inputs)[:, None]).reshape(-1, len(names))
        slope = centred.T @ (targets - chances).ravel() - RIDGE * weights
        curve = (centred.T * chances.ravel()) @ centred + RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curve, slope)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def _targets(stories: list[Story], chances: Array, trust: float) -> Array:
    targets, end = np.empty_like(chances), 0
    for moments, shares in stories:
        start, end, target = end, end + len(moments), np.array(shares)
        for at in range(end - 1, start - 1, -1):
            targets[at] = target
            target = trust * target + (1 - trust) * chances[at]
    return targets


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    weights = fit([story(FIRST_SEED + number) for number in range(parser.parse_args().games)])
    Path(shark.__file__).with_name("weights.json").write_text(json.dumps(weights, indent=0) + "\n")
