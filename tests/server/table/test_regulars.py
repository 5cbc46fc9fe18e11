"""A table is the group's place: it outlasts its games, its host's absence and everyone's tickets."""

import pytest


@pytest.fixture
def finished(fight):
    """Ann has won."""
    club, ann, *others = fight(ann={"level": 9})
    ann.act("claim")
    club.wait(20)
    assert ann.table.stage == "over"
    return club, ann, *others


def names(players):
    return [player.name for player in players]


def tally(page):
    return {each.name: each.wins for each in page.table.players + page.table.regulars}


def test_a_changed_line_up_plays_on_with_no_ticket_left_and_the_tally_whole(finished):
    club, ann, bo, _ = finished
    club.restart()
    di = club.join(ann, "Di")
    club.wait(0)
    assert (di.table.host, di.notices[-1]) == (di.table.you, "Di is now the host.")
    new_bo = club.join(di, player=bo.table.you)
    assert bo.reopen().farewell.cause == "no-seat"
    assert "needs 3" in di.refused("start").reason
    di.do("add-bot")
    di.do("start")
    assert names(new_bo.table.players) == ["Bo", "Brunhild", "Di"]
    assert new_bo.notices == [f"{name} is not here, and is not dealt in." for name in ("Ann", "Cy")]
    assert tally(di) == {"Ann": 1, "Bo": 0, "Cy": 0, "Di": 0, "Brunhild": 0}
    assert [each["winners"] for each in club.get(f"/tables/{ann.table.id}/results")] == [["Ann"]]


def test_a_regular_who_comes_back_waits_and_is_dealt_in_before_a_bot(club):
    ann, bo = club.game("Ann", "Bo", bots=4)
    ann.do("lobby")
    bo.drop()
    ann.do("add-bot")
    ann.do("start")
    bo = bo.reopen()
    assert (bo.view.seat, names(bo.table.regulars), bo.table.regulars[0].presence) == (None, ["Bo"], "here")
    ann.do("lobby")
    ann.do("start")
    assert (bo.view.seat, bo.table.regulars) == (5, [])


def test_nobody_sits_down_as_someone_who_is_here(finished):
    club, ann, *_ = finished
    for wish, reason in (({"player": 0}, "still playing"), ({"name": "ann"}, "already called")):
        assert reason in club.http.post(f"/api/tables/{ann.table.id}/players", json=wish).json()["reason"]


def test_wins_stay_with_someone_who_leaves_and_comes_back(finished):
    club, ann, bo, _ = finished
    ann.send("remove", player=0)
    club.catch_up()
    assert (bo.table.stage, ann.farewell.cause) == ("over", "no-seat")
    bo.do("lobby")
    assert (names(bo.table.regulars), tally(bo)["Ann"]) == (["Ann"], 1)
    back = club.join(bo, "ANN")
    assert (names(back.table.players), tally(back)["Ann"]) == (["Bo", "Cy", "Ann"], 1)


def test_a_bot_that_takes_over_is_shown_as_one_and_wins_for_itself(finished):
    club, ann, bo, _ = finished
    ann.do("start")
    ann.act("kick")
    ann.send("remove", player=0)
    club.wait(60)
    summary = club.get(f"/games/{bo.table.game}/summary")
    assert [(each["name"], each["bot"]) for each in summary["players"]] == [
        ("Ann", True),
        ("Bo", False),
        ("Cy", False),
    ]
    assert "A bot plays on in Ann's seat." in bo.notices
    bo.do("lobby")
    assert tally(bo) == {"Brunhild": 1, "Bo": 0, "Cy": 0, "Ann": 1}
    bo.do("remove", player=0)
    bo.do("add-bot")
    assert (bo.table.players[-1].name, bo.table.players[-1].wins) == ("Brunhild", 1)


def test_whoever_takes_a_leavers_seat_under_their_name_is_that_regular(finished):
    club, ann, bo, cy = finished
    ann.do("start")
    ann.do("make-host", player=1)
    ann.send("remove", player=0)
    bo.do("open-seat", player=0)
    cy.do("open-seat", player=0)
    club.join(bo, player=0)
    assert (bo.table.regulars, tally(bo)["Ann"]) == ([], 1)


def test_the_table_names_those_who_are_still_gearing_up(club):
    ann, bo, _ = club.game("Ann", "Bo", "Cy")
    bo.act("pass")
    assert ann.table.gearing_up == [0, 2]


def test_renaming_keeps_the_sex(club):
    ann = club.host(sex="female")
    ann.do("introduce", name="Annie")
    assert (ann.table.players[0].name, ann.table.players[0].sex) == ("Annie", "female")


def test_those_present_have_a_host_while_the_host_is_off_sending_the_link(club):
    ann = club.host()
    bo = club.join(ann, "Bo")
    ann.drop()
    club.wait(2)
    assert bo.table.host == ann.table.you
    club.wait(1)
    bo.do("add-bot")
    ann.reopen().do("start")
    assert bo.table.host == ann.table.you
