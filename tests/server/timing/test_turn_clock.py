"""Nobody holds up play (R-TIME-18)."""

import pytest

pytestmark = pytest.mark.rule("R-TIME-18")


def test_without_a_turn_clock_a_decision_takes_as_long_as_it_takes(fight):
    club, ann, *_ = fight()
    club.wait(3600)
    assert (ann.window, ann.view.awaited, ann.play.countdown) == (None, [0], None)


@pytest.mark.parametrize(("level", "window"), [(3, "claim"), (1, "run")])
def test_a_silent_fighter_claims_if_winning_and_runs_if_not(fight, level, window):
    club, _, bo, _ = fight(ann={"level": level}, turn_clock=30)
    club.wait(29.9)
    assert (bo.window, bo.play.countdown.held_by, bo.seconds_left) == (None, None, 0.1)
    club.wait(0.2)
    assert (bo.window, bo.notices[-1]) == (window, "Ann runs out of time.")


def test_a_table_of_silent_players_goes_on_by_defaults(club):
    ann, *_ = club.game("Ann", "Bo", "Cy", turn_clock=10)
    club.wait(400)
    assert ann.view.turn_number > 3


@pytest.mark.parametrize(
    ("doors", "moves"),
    [
        (["elf"], ["unequip huge-rock", "equip huge-rock"]),
        (["elf"], ["trade Bo giving huge-rock", "withdraw"]),
        (["bigfoot"], ["ask Bo paying 1", "withdraw"]),
        (["stoned-golem"], ["use stoned-golem", "use stoned-golem"]),
    ],
)
def test_free_actions_do_not_restart_the_turn_clock(fight, doors, moves):
    club, ann, *_ = fight(ann={"in_play": ["huge-rock"]}, doors=doors, turn_clock=30)
    for _ in range(2):
        club.wait(10)
        ann.act(*moves)
    assert ann.seconds_left == 10
    club.wait(10)
    assert "Ann runs out of time." in ann.notices


def test_an_offer_lapses_with_the_clock_of_whoever_made_it(fight):
    club, ann, *_ = fight(doors=["harpies"], turn_clock=30)
    club.wait(29)
    ann.act("ask Bo paying 1")
    club.wait(1)
    assert (ann.window, ann.notices) == ("run", ["Ann runs out of time."])


def test_a_real_play_restarts_the_turn_clock(fight):
    club, ann, bo, _ = fight(bo={"hand": ["enraged"]}, turn_clock=30)
    club.wait(29)
    bo.act("play enraged on pit-bull")
    assert ann.seconds_left == 30


def test_a_bystanders_free_actions_do_not_prolong_a_window(fight):
    club, ann, bo, _ = fight(bo={"in_play": ["huge-rock"]})
    ann.act("claim")
    club.wait(7)
    bo.act("unequip huge-rock", "equip huge-rock")
    club.wait(1)
    assert ann.levels[0] == 4


def test_a_fighter_out_of_time_cannot_reopen_the_fight_for_free(fight):
    club, ann, *_ = fight(doors=["stoned-golem"], turn_clock=30)
    club.wait(30)
    assert ann.window == "run"
    assert ann.refused("act", move="use stoned-golem").rule == "R-TIME-18"
    assert ann.window == "run"


def test_clocks_allow_for_handing_a_device_on_while_someone_shares_one(fight):
    club, ann, bo, cy = fight(turn_clock=30)
    bo.do("share-device")
    assert cy.seconds_left == 35
    ann.act("claim")
    club.wait(12)
    assert (cy.window, cy.seconds_left) == ("claim", 1)
    bo.do("hold")
    bo.act("pass")
    assert cy.seconds_left == 6
    bo.drop()
    club.wait(1)
    assert cy.window is None


def test_those_who_share_a_device_each_get_the_time_to_get_ready(club):
    ann, bo, cy = club.game("Ann", "Bo", "Cy", turn_clock=30)
    ann.do("share-device")
    bo.do("share-device")
    club.wait(69)
    assert (cy.window, cy.seconds_left) == ("setup", 1)
