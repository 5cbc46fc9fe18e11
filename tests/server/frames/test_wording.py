"""Words that are reused must be the very words that would have been chosen anew."""

import pytest
from msgspec import convert

from doorkick import Game, Rules, packs, situations
from doorkick.server.frames.moves import worded
from doorkick.situations import Situation
from doorkick.text import grammar, log
from doorkick.text.languages import ENGLISH, speaking
from doorkick.text.moves import label, stakes
from doorkick.text.notation import parse
from tests.properties.random_games import walk


@pytest.mark.parametrize("pack", packs.bundled())
def test_reused_words_are_right_all_through_a_game_in_each_readers_language(pack):
    game = Game.new(["Ann", "Bo", "Cy"], 1, packs=dict.fromkeys(["base", pack]), rules=Rules(cheating=True))
    for number, (seat, action) in enumerate(walk(game, 1, 200)):
        view, actions = game.view(seat), game.legal_actions(seat)
        with speaking([ENGLISH, "uk"][number % 2]):
            told = [(move.notation, move.label) for move in worded(actions, view)]
            assert told == [(str(each), label(each, view)) for each in actions]
        game.apply(seat, action)


def test_a_sale_is_worded_anew_when_its_item_gains_an_enhancer():
    ann = {
        "name": "Ann",
        "in_play": ["horny-helmet"],
        "carried": ["bow-with-ribbons"],
        "hand": ["sentimental-value"],
    }
    laid = {"packs": ["wilds"], "seat": [ann, {"name": "Bo"}, {"name": "Cy"}]}
    game, sale = situations.lay_out(convert(laid, Situation)), parse("sell bow-with-ribbons horny-helmet")
    game.apply(0, "play sentimental-value on horny-helmet")
    while game.view(None).window:
        game.apply(game.waiting_for[0], "pass")
    plain = situations.lay_out(convert(laid, Situation))
    labels = [worded([sale], each.view(0))[0].label for each in (plain, game)]
    assert labels == [label(sale, each.view(0)) for each in (plain, game)]
    assert labels[0] != labels[1]


def test_pages_of_one_table_share_no_words_across_languages(fight):
    club, ann, bo, _ = fight()
    french = club.open(bo.ticket | {"query": "?lang=fr"})
    ann.act("claim")
    assert french.lines[-1].event == bo.lines[-1].event
    assert (french.lines[-1].text, french.play.stakes) == in_language("fr", bo)
    assert (bo.lines[-1].text, bo.play.stakes) == in_language(ENGLISH, bo)


def in_language(code, page):
    view = page.club.app.state.tables.registry.get(page.table.id).table.match.view
    with speaking(code):
        names = [grammar.player(each.name, each.sex) for each in view.seats]
        return log.line(page.lines[-1].event, names, view.box), stakes(view)
