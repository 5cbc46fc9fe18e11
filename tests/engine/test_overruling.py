"""The owner's corrections, as the engine carries them out."""

import pytest

from doorkick import IllegalAction, referee
from doorkick.model.events import Event
from doorkick.model.overrules import AdjustTotal, MoveCard, SetLevel
from tests.table import seat, situation

pytestmark = pytest.mark.rule("R-OVER-7")


def table_with_gear(**layout):
    ann = seat(3, in_play=["elf", "huge-rock"], hand=["wishing-ring"])
    return situation(
        doors=["net-troll"], Ann=ann, Bo=seat(in_play=["elf"], carried=["wishing-ring"]), **layout
    )


def overrule(table, ruling):
    return referee.overrule(table.game, ruling).seen_by(None)


@pytest.mark.parametrize("level", [1, 9])
def test_a_level_can_be_set_to_any_short_of_winning(level):
    table = table_with_gear()
    assert overrule(table, SetLevel(0, level)) == [Event("overruled-level", 0, total=level)]
    assert table["Ann"].level == level


@pytest.mark.parametrize(("side", "totals"), [("players", (1004, 10)), ("monsters", (6, 1008))])
def test_adjustments_to_a_side_add_up(side, totals):
    table = table_with_gear().step("Ann: kick")
    overrule(table, AdjustTotal(side, 999))
    assert overrule(table, AdjustTotal(side, -1))[0] == Event("overruled-total", word=side, amount=-1)
    assert table.combat == totals


def test_a_card_in_play_can_go_to_another_player_or_to_the_discards():
    table = table_with_gear()
    assert overrule(table, MoveCard(0, "huge-rock", 1)) == [Event("overruled-card", 0, 1, "huge-rock")]
    overrule(table, MoveCard(0, "elf", 2))
    overrule(table, MoveCard(1, "wishing-ring"))
    assert (table["Ann"].in_play, table["Bo"].carried, table["Cy"].in_play) == ([], ["huge-rock"], ["elf"])
    assert table.discards("treasure") == ["wishing-ring"]


def test_a_correction_before_a_roll_leaves_the_runner_their_roll():
    table = table_with_gear(dice=[4]).step("Ann: kick", "Ann: run", "Bo: pass", "Cy: pass")
    overrule(table, MoveCard(0, "elf"))
    assert table.prompt == ("Ann", "flee", ["net-troll"])
    assert len(table.play().events("caught")) == 1
    assert table.combat is None


@pytest.mark.parametrize(
    ("ruling", "rule", "words"),
    [
        (SetLevel(0, 0), "R-OVER-5", "from 1 to 9"),
        (SetLevel(0, 10), "R-OVER-5", "from 1 to 9"),
        (SetLevel(3, 2), "N-WORD", 'no player called "3"'),
        (AdjustTotal("players", -1000), "R-OVER-7", "at most 999"),
        (MoveCard(0, "wishing-ring"), "R-OVER-7", "Ann does not have Wishing Ring in play"),
        (MoveCard(0, "elf", 1), "R-OVER-7", "Elf is already in play"),
        (MoveCard(0, "elf", -1), "N-WORD", "no player"),
    ],
)
def test_a_correction_that_makes_no_sense_changes_nothing(ruling, rule, words):
    table = table_with_gear().step("Ann: kick")
    before = table.game.copy()
    with pytest.raises(IllegalAction, match=words) as refusal:
        overrule(table, ruling)
    assert (refusal.value.rule, table.game) == (rule, before)


def test_there_is_no_total_to_adjust_outside_a_combat():
    with pytest.raises(IllegalAction, match="no combat"):
        overrule(table_with_gear(), AdjustTotal("players", 1))


def test_the_owner_waits_for_a_curse_to_land_and_cannot_reopen_a_won_game():
    cursed = situation(doors=["duck-of-doom"]).step("Ann: kick")
    won = situation(doors=["crabs"], Ann=seat(9)).play("Ann: kick", "Ann: claim")
    for table, rule in ((cursed, "R-CURSE-5"), (won, "R-WIN-1")):
        with pytest.raises(IllegalAction) as refusal:
            overrule(table, SetLevel(0, 5))
        assert refusal.value.rule == rule


def test_the_dead_get_no_card_from_the_owner_either():
    table = situation(doors=["stoned-golem"], dice=[1], Bo=seat(in_play=["huge-rock"]))
    table.step("Ann: kick", "Ann: run", "Ann: choose stoned-golem", "Ann: pass", "Bo: pass", "Cy: pass")
    with pytest.raises(IllegalAction, match="Ann died"):
        overrule(table, MoveCard(1, "huge-rock", 0))
