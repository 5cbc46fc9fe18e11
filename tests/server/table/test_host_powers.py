"""The host's powers, and taking a move back."""

import pytest

from doorkick.server.common import protocol

LEVEL = {"type": "level", "seat": 1, "level": 5}


@pytest.mark.rule("R-OVER-7")
def test_the_host_corrects_a_level_a_total_and_a_card_for_all_to_see(fight):
    _, ann, _, cy = fight(bo={"in_play": ["huge-rock"]})
    ann.do("overrule", overrule=LEVEL)
    ann.do("overrule", overrule={"type": "total", "side": "monsters", "add": 4})
    ann.do("overrule", overrule={"type": "card", "seat": 1, "card": "huge-rock", "to": 2})
    own = cy.view.seats[2]
    assert (cy.levels[1], cy.view.combat.monsters, own.in_play + own.carried) == (5, 6, ["huge-rock"])
    assert {"overruled-level", "overruled-total", "overruled-card"} <= set(cy.events)


@pytest.mark.rule("R-OVER-7")
@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("overrule", {"overrule": LEVEL}),
        ("pause", {}),
        ("configure", {"settings": {"pace": "untimed"}}),
        ("make-host", {"player": 1}),
        ("answer-take-back", {"allow": True}),
        ("remove", {"player": 2}),
        ("open-seat", {"player": 2}),
        ("add-bot", {}),
        ("start", {}),
        ("lobby", {}),
    ],
)
def test_only_the_host_has_the_hosts_powers(fight, command, fields):
    _, _, bo, _ = fight()
    assert bo.refused(command, **fields).reason == "Only the host can do that."


@pytest.mark.rule("R-OVER-7")
def test_the_host_cannot_reach_or_probe_a_hand(fight):
    _, ann, *_ = fight(bo={"hand": ["huge-rock"]})
    held, absent = (
        ann.refused("overrule", overrule={"type": "card", "seat": 1, "card": card, "to": 0}).reason
        for card in ("huge-rock", "stepladder")
    )
    assert held.replace("Huge Rock", "Stepladder").replace("huge-rock", "stepladder") == absent


@pytest.mark.parametrize(
    "overrule",
    [
        {"type": "level", "seat": 9, "level": 2},
        {"type": "level", "seat": -1, "level": 2},
        {"type": "level", "seat": 0, "level": 10},
        {"type": "level", "seat": 0, "level": 0},
        {"type": "total", "side": "players", "add": 10**30},
        {"type": "card", "seat": 1, "card": "huge-rock", "to": 7},
        {"type": "card", "seat": 1, "card": "no-such-card"},
    ],
)
def test_an_impossible_correction_is_refused(fight, overrule):
    _, ann, *_ = fight(bo={"in_play": ["huge-rock"]})
    assert "went wrong" not in ann.refused("overrule", overrule=overrule).reason


def test_a_pause_stops_moves_and_clocks(fight):
    club, ann, bo, _ = fight()
    ann.act("claim")
    club.wait(7)
    ann.do("pause")
    club.wait(3600)
    assert (bo.table.paused, bo.window, bo.play.countdown) == (True, "claim", None)
    assert bo.refused("act", move="pass").reason == "The game is paused."
    ann.do("pause", on=False)
    assert bo.seconds_left == 8


@pytest.mark.rule("R-OVER-7")
@pytest.mark.parametrize("allow", [True, False])
def test_the_host_decides_whether_a_move_is_taken_back(fight, allow):
    _, ann, bo, cy = fight(bo={"in_play": ["huge-rock"]})
    bo.act("unequip huge-rock")
    assert (bo.play.may_take_back, cy.play.may_take_back) == (True, False)
    bo.do("take-back")
    assert cy.table.take_back == bo.table.you
    assert "deciding" in ann.refused("act", move="claim").reason
    ann.do("answer-take-back", allow=allow)
    assert cy.view.seats[1].in_play == (["huge-rock"] if allow else [])
    assert cy.notices[-1] == ("Bo takes a move back." if allow else "Bo's move stands.")
    assert (cy.lines[-1].undoes is True) == allow
    assert (cy.table.take_back, bo.play.may_take_back) == (None, False)


def test_the_log_has_the_totals_as_they_are_after_a_move_is_taken_back(fight):
    _, ann, bo, cy = fight(bo={"hand": ["enraged"]})
    bo.act("play enraged on pit-bull")
    bo.do("take-back")
    ann.do("answer-take-back", allow=True)
    totals = [line.event for line in cy.lines if line.event and line.event.kind == "totals"]
    assert [(each.amount, each.total) for each in totals] == [(3, 2), (3, 7), (3, 2)]
    assert totals[0] == totals[-1]


def test_a_request_that_the_host_ignores_lapses(fight):
    club, ann, bo, _ = fight(bo={"in_play": ["huge-rock"]})
    bo.act("unequip huge-rock")
    bo.do("take-back")
    club.wait(20)
    assert ann.notices[-1] == "Bo's move stands."
    ann.act("claim")


def test_a_claim_taken_back_is_not_renewed_and_stays_so_after_a_restart(fight):
    club, ann, bo, _ = fight(ann={"hand": ["magic-missile"]})
    ann.act("claim")
    bo.act("pass")
    ann.do("take-back")
    club.restart()
    ann = ann.reopen()
    ann.act("play magic-missile on players")
    assert ann.window is None


def test_a_look_through_the_discards_stands(fight):
    _, ann, *_ = fight(ann={"hand": ["wand-of-dowsing"]}, table={"door_discards": ["elf", "humongous"]})
    ann.act("play wand-of-dowsing")
    assert (ann.view.prompt.question, ann.refused("take-back").rule) == ("fetch", "R-OVER-7")


def test_the_page_is_told_when_what_a_move_showed_is_why_it_stands(fight):
    _, ann, bo, _ = fight(bo={"in_play": ["huge-rock"]})
    assert (ann.play.peeked, bo.play.peeked) == (True, False)
    bo.act("unequip huge-rock")
    assert (ann.play.peeked, ann.play.may_take_back, bo.play.peeked) == (False, False, False)


def test_a_move_that_drew_or_was_answered_stands(fight):
    _, ann, bo, _ = fight(bo={"hand": ["enraged"]})
    assert ann.refused("take-back").rule == "R-OVER-7"
    ann.act("claim")
    bo.act("play enraged on pit-bull")
    assert isinstance(ann.refused("take-back"), protocol.Refused)


def test_a_move_chosen_before_a_take_back_is_stale_if_it_no_longer_fits(fight):
    _, ann, *_ = fight(ann={"hand": ["warrior"]})
    ann.act("play warrior")
    seen = ann.view.stamp
    ann.do("take-back")
    ann.act("claim")
    assert ann.refused("act", move="discard warrior", seen=seen).stale
