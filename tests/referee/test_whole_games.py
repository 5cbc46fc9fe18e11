"""The referee's advice at every decision of games with all the boxes."""

import random

import pytest

from doorkick import Game, Rules
from doorkick.bots.casual import CasualBot
from doorkick.referee.blunders import blunder
from doorkick.referee.outfits import best_gear
from doorkick.referee.prices import prices
from doorkick.referee.trials import blinded
from doorkick.text.moves import shares

BOXES = ["base", "unnatural-axe", "clerical-errors", "cthulhu", "wilds", "rift"]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 10))])
def test_advice_holds_in_the_real_game_and_rests_on_nothing_hidden(seed):
    rules = Rules(winning_level=5 + seed % 2 * 5, cheating=seed % 3 == 2)
    game = Game.new(["Ann", "Bo", "Cy"], seed, packs=BOXES if seed % 4 < 3 else ["base"], rules=rules)
    bot, chance, outfits = CasualBot(seed), random.Random(seed), 0
    while not game.over:
        seat = game.waiting_for[0]
        view, actions, unseeing = game.view(seat), game.legal_actions(seat), blinded(game, seat)
        for action in {actions[0], chance.choice(actions)}:
            assert blunder(game, seat, action) == blunder(unseeing, seat, action)
        assert list(prices(game, seat)) == list(prices(unseeing, seat))
        assert shares(view) == shares(game.view(None))

        moves, gain, _ = best_gear(game, seat)
        dressed, outfits = game.copy(), outfits + bool(moves)
        for move in moves:
            dressed.apply(seat, move)
        assert dressed.view(seat).seats[seat].strength == view.seats[seat].strength + gain
        game.apply(seat, bot.pick(view, actions))
    assert outfits
