"""A move that is reused must be the very move that would have been spelt out anew."""

import pytest
from msgspec import json

from doorkick import Game, Rules, packs
from doorkick.server import choices, wording
from tests.properties.walks import walk


def agrees(game, seats):
    for seat in range(seats):
        view, actions = game.view(seat), game.legal_actions(seat)
        anew = [choices.move(action, view) for action in actions]
        assert json.encode(wording.moves(actions, view)) == json.encode(anew)


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 12))])
@pytest.mark.parametrize("pack", packs.bundled())
def test_reused_moves_are_right_all_through_a_game(pack, seed):
    names = [f"{name} {seed}" for name in ("Ann", "Bo", "Cy")]
    game = Game.new(names, seed, packs=dict.fromkeys(["base", pack]), rules=Rules(cheating=bool(seed % 2)))
    for seat, action in walk(game, seed, 200):
        game.apply(seat, action)
        agrees(game, len(names))


def test_only_so_many_moves_are_kept(monkeypatch):
    monkeypatch.setattr(wording, "MOVES_KEPT", 3)
    game = Game.new(["Ann", "Bo", "Cy"], 1, rules=Rules(without=("gazebo",)))
    agrees(game, 3)
    assert len(wording._phrasebook(game.view(None).box)[1]) == 3
