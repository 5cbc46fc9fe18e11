"""The reaction period, as far as it does not take a clock."""

import pytest

from doorkick import referee
from tests.table import seat, situation


def troll_wished_away():
    table = situation(
        doors=["net-troll"],
        Ann=seat(hand=["magic-lamp"]),
        Bo=seat(hand=["ancient", "wandering-monster", "pit-bull"]),
    )
    return table.step("Ann: kick", "Ann: play magic-lamp on net-troll", "Ann: claim")


@pytest.mark.rule("F-56")
def test_an_easy_win_still_waits_for_every_rival():
    table = situation(doors=["pit-bull"], Ann=seat(5)).step("Ann: kick", "Ann: claim")
    assert (table.window, table.waiting_for) == ("claim", ["Bo", "Cy"])
    assert table.step("Bo: pass")["Ann"].level == 5
    assert table.step("Cy: pass")["Ann"].level == 6


@pytest.mark.rule("F-57")
def test_waving_a_card_about_does_not_stop_time_running_out():
    table = situation(doors=["pit-bull"], Ann=seat(5), Bo=seat(hand=["ancient"]))
    period = table.step("Ann: kick", "Ann: claim", "Cy: pass").view().window
    table.step("Bo: now show ancient")
    assert (table.view().window, table.waiting_for) == (period, ["Bo"])
    table.step(f"Bo: now {referee.default_move(table.game, table['Bo'].seat)}")
    assert (table["Ann"].level, table["Bo"].hand) == (6, ["ancient"])


@pytest.mark.rule("F-58")
def test_a_removal_has_its_reaction_period_too():
    table = troll_wished_away()
    assert (table.window, table.waiting_for, table["Ann"].hand) == ("claim", ["Bo", "Cy"], [])


@pytest.mark.rule("F-59")
def test_an_empty_room_takes_a_wandering_monster_but_no_enhancer():
    table = troll_wished_away()
    assert table.refuses("Bo: play ancient on net-troll") == "R-REACT-6"
    assert table.play("Bo: now play wandering-monster with pit-bull").combat == (1, 2)


def dowsing():
    table = situation(
        doors=["pit-bull"], door_discards=["elf", "ancient"], Ann=seat(5), Bo=seat(hand=["wand-of-dowsing"])
    )
    return table.step("Ann: kick", "Ann: claim", "Cy: pass")


@pytest.mark.rule("F-60")
def test_the_win_waits_while_a_rival_dowses_for_an_answer():
    table = dowsing().step("Bo: now play wand-of-dowsing")
    assert (table.waiting_for, table["Ann"].level) == (["Bo"], 5)
    assert table.play("Bo: now choose ancient", "Bo: now play ancient on pit-bull").combat == (5, 12)


@pytest.mark.rule("F-60")
def test_a_card_named_with_the_wand_arrives_in_time_to_be_played():
    table = dowsing().step("Bo: now play wand-of-dowsing on ancient")
    assert (table["Bo"].hand, table.window) == (["ancient"], "claim")
    assert table.play("Bo: now play ancient on pit-bull").combat == (5, 12)


@pytest.mark.rule("F-60")
def test_dowsing_alone_does_not_start_the_period_anew():
    table = dowsing()
    period = table.view().window
    table.step("Bo: now play wand-of-dowsing", "Bo: now choose elf")
    assert (table.view().window, table.waiting_for) == (period, ["Bo"])
