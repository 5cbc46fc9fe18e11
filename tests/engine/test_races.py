"""Moves race: one that was chosen on an old view stands only if it still means the same."""

import pytest

from doorkick import IllegalAction
from tests.table import seat, situation

pytestmark = pytest.mark.rule("N-STALE")


def claimed():
    return situation(
        doors=["net-troll"],
        dice=[5],
        Ann=seat(9, in_play=["huge-rock"], hand=["magic-missile"]),
        Bo=seat(hand=["enraged", "sleep-potion", "potion-of-idiotic-bravery"], carried=["leather-armor"]),
        Cy=seat(5, hand=["ancient"]),
    ).step("Ann: kick", "Ann: claim")


def late(table, line, seen):
    """Whether the move is refused as stale."""
    name, _, move = line.partition(": ")
    try:
        table.game.apply(table.names.index(name), move, seen=seen)
    except IllegalAction as refusal:
        if not refusal.stale:
            raise
        return True
    return False


def test_a_pass_for_an_earlier_claim_does_not_count_for_the_next():
    table = claimed()
    seen = table.view().stamp
    table.step("Bo: play sleep-potion on players", "Ann: claim")
    assert late(table, "Cy: pass", seen)
    assert table.waiting_for == ["Bo", "Cy"]


def test_passes_and_a_bystanders_equipping_make_nothing_stale():
    table = claimed()
    seen = table.view().stamp
    table.step("Bo: equip leather-armor", "Bo: pass")
    assert not late(table, "Cy: pass", seen)
    assert table.winners == ["Ann"]


def test_a_card_stays_in_the_hand_if_the_other_side_got_ahead_first():
    table = claimed()
    seen = table.view().stamp
    table.step("Bo: play enraged on net-troll")
    assert late(table, "Cy: play ancient on net-troll", seen)
    assert table["Cy"].hand == ["ancient"]


def test_a_card_stands_if_the_same_side_is_still_ahead():
    table = claimed()
    seen = table.view().stamp
    table.step("Bo: play sleep-potion on players")
    assert not late(table, "Cy: play ancient on net-troll", seen)
    assert table.combat == (14, 20)


def test_nobody_runs_from_a_combat_that_they_have_not_seen():
    table = claimed().step("Bo: play enraged on net-troll")
    seen = table.view().stamp
    table.step("Bo: play sleep-potion on players")
    assert late(table, "Ann: run", seen)


def test_an_offer_that_was_changed_is_not_accepted_by_the_old_answer():
    table = claimed().step("Bo: play enraged on net-troll", "Ann: ask Cy paying 4")
    seen = table.view().stamp
    table.step("Ann: ask Cy paying 1")
    assert late(table, "Cy: accept", seen)
    assert not late(table, "Cy: accept", table.view().stamp)


def test_help_is_not_given_to_a_fight_that_has_grown_meanwhile():
    table = claimed().step("Bo: play enraged on net-troll", "Ann: ask Cy paying 4")
    seen = table.view().stamp
    table.step("Bo: play sleep-potion on monsters")
    assert late(table, "Cy: accept", seen)


def test_a_ring_meant_for_one_curse_does_not_cancel_the_next():
    table = situation(Ann=seat(5, hand=["wishing-ring"]), Bo=seat(hand=["lose-a-level", "duck-of-doom"]))
    seen = table.step("Bo: play lose-a-level on Ann").view().stamp
    table.step("Bo: play duck-of-doom on Ann")
    assert late(table, "Ann: play wishing-ring", seen)
