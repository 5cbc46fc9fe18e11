"""The windows that open only for the sake of a card or two."""

import pytest

from doorkick import Game, bots, referee
from doorkick.server.table.pace import cannot_answer
from tests.server.harness import seat

MYTHOS = {"doors": ["polly-polyp"], "table": {"packs": ["cthulhu"]}}


@pytest.mark.parametrize("card", ["o-rlyeh", "froggoth"])
@pytest.mark.parametrize(("door", "seconds"), [("polly-polyp", 2), ("professor", 1.2)])
def test_a_draw_waits_as_long_as_the_card_deserves_whatever_the_hand(fight, card, door, seconds):
    club, ann, bo, _ = fight(bo={"hand": [card]}, **MYTHOS | {"doors": [door]})
    club.wait(seconds - 0.1)
    assert (ann.window, bo.view.awaited) == ("drawn", [1])
    club.wait(0.2)
    assert ann.window is None


def test_a_bot_does_not_pause_again_for_what_a_window_has_kept_on_show(start_club):
    seats = [seat("Ann", hand=["froggoth"]), seat("Bo"), seat("Cy")]
    doors = ["raving", "foggoth", "professor"]
    club = start_club(situation={"seat": seats, "doors": doors, "packs": ["cthulhu"]})
    ann = club.host(bots=1)
    club.join(ann, "Cy")
    ann.do("start")
    ann.act("kick", "pass")
    club.wait(2)
    ann.act("loot", "end")
    club.wait(5)
    moments = {line.event.kind: update.now for update in ann.updates for line in update.lines if line.event}
    assert moments["announced"] - moments["kicked"] == pytest.approx(1.2)


@pytest.mark.parametrize("pace", ["standard", "untimed"])
def test_nobody_is_waited_for_whose_card_backs_show_that_they_cannot_answer(fight, pace):
    club, ann, _, _ = fight(bo={"hand": ["tommy-gun"]}, pace=pace, **MYTHOS)
    club.wait(0)
    assert ann.view.combat is not None


def test_nobody_is_waited_for_once_the_only_answer_has_been_discarded(fight):
    table = {"packs": ["cthulhu"], "door_discards": ["foggoth", "o-rlyeh"]}
    club, ann, _, _ = fight(bo={"hand": ["froggoth"]}, doors=["polly-polyp"], table=table)
    club.wait(0)
    assert ann.view.combat is not None


def test_nobody_is_waited_for_whose_answer_would_need_a_helper_in_the_fight(fight):
    club, ann, _, _ = fight(ann={"level": 5}, bo={"hand": ["solar-eclipse"]}, **MYTHOS)
    club.wait(0)
    ann.act("claim")
    club.wait(8)
    assert ann.view.combat is None


def test_whoever_is_passed_for_has_no_play():
    game = Game.new(["Ann", "Bo", "Cy"], seed=3, packs=["cthulhu", "unnatural-axe"])
    bot, passed = bots.make("random", seed=3), 0
    for _ in range(600):
        if game.over:
            break
        at = game.waiting_for[0]
        actions = game.legal_actions(at)
        if cannot_answer(game.view(None), at, referee.discards(game)):
            assert {action.verb for action in actions} <= {"pass", "show"}
            passed += 1
        game.apply(at, bot.choose(game.view(at), actions))
    assert passed


def test_only_its_holder_is_told_which_card_could_answer(fight):
    _, _, bo, cy = fight(bo={"hand": ["o-rlyeh"]}, cy={"hand": ["froggoth"]}, **MYTHOS)
    assert bo.play.stakes == "Ann has turned up Polly Polyp. You could answer with O R'lyeh?"
    assert cy.play.stakes == "Ann has turned up Polly Polyp"


def test_an_order_skips_them_and_no_other_window_until_ones_next_turn(fight):
    club, ann, bo, _ = fight(ann={"level": 5}, bo={"hand": ["o-rlyeh"]}, **MYTHOS)
    bo.do("order", order="skip-cards")
    club.wait(0)
    ann.act("claim")
    club.wait(7)
    assert (bo.window, bo.view.awaited) == ("claim", [1])
    club.wait(5)
    ann.act("end")
    assert bo.play.order == "skip-cards"
    club.wait(2)
    assert (bo.view.turn, bo.play.order) == (1, "ask")
