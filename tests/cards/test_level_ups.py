"""The cards that give a level."""

import pytest

from tests.cards.scenes import BO_HELPS, about, meets, owns
from tests.table import seat, situation

PLAIN = [
    "1000-gold-pieces",
    "boil-an-anthill",
    "bribe-gm-with-food",
    "convenient-addition-error",
    "invoke-obscure-rules",
    "potion-of-general-studliness",
]


@pytest.mark.parametrize("card", PLAIN)
def test_it_gives_a_level_to_anyone_at_any_time_but_never_the_last(card):
    table = situation(Bo=seat(8, hand=[card])).play(f"Bo: play {card}")
    assert (table["Bo"].level, table.discards("treasure")) == (9, [card])
    assert meets("gazebo", Bo=seat(hand=[card])).step(f"Bo: play {card} on Ann").combat == (2, 8)
    assert situation(Ann=seat(9, hand=[card])).refuses(f"Ann: play {card}") == "R-TIME-9"


@pytest.mark.parametrize(
    "card", [*PLAIN, "kill-the-hireling", "mutilate-the-bodies", "whine-at-the-gm", "steal-a-level"]
)
def test_it_cannot_be_sold(card):
    table = situation(Ann=seat(hand=[card, "pollymorph-potion"]))
    assert table.refuses(f"Ann: sell {card} pollymorph-potion") == "R-SELL-5"


@pytest.mark.parametrize("card", ["kill-the-hireling", "mutilate-the-bodies"])
def test_a_condition_met_does_not_allow_the_last_level(card):
    table = meets("pit-bull", Ann=seat(8, in_play=["hireling"], hand=[card])).play("Ann: claim")
    assert table.refuses(f"Ann: play {card}") == "R-TIME-9"


@about("kill-the-hireling")
def test_anyones_hireling_dies_for_the_level_and_drops_his_load():
    table = situation(Ann=seat(hand=["kill-the-hireling"]), Cy=seat(in_play=["hireling", "bow-with-ribbons"]))
    table.play("Ann: play kill-the-hireling on Bo")
    assert ([table[name].level for name in table.names], owns(table["Cy"])) == ([1, 2, 1], [])


@about("kill-the-hireling")
def test_only_a_hireling_in_play_can_be_killed():
    table = situation(Ann=seat(hand=["kill-the-hireling", "hireling"]))
    assert table.refuses("Ann: play kill-the-hireling") == "kill-the-hireling"
    assert table.play("Ann: play hireling", "Ann: play kill-the-hireling")["Ann"].level == 2


@about("mutilate-the-bodies")
def test_bodies_are_mutilated_after_anyones_combat_even_a_lost_one():
    table = situation(doors=["gazebo"], dice=[6], Bo=seat(hand=["mutilate-the-bodies"]))
    assert table.refuses("Bo: play mutilate-the-bodies") == "mutilate-the-bodies"
    assert table.step("Ann: kick").refuses("Bo: play mutilate-the-bodies") == "mutilate-the-bodies"
    assert table.play("Ann: run", "Ann: end", "Bo: now play mutilate-the-bodies")["Bo"].level == 2


@about("mutilate-the-bodies")
def test_the_bodies_may_be_those_that_yielded_the_card_but_not_last_turns():
    layout = {"treasures": ["mutilate-the-bodies"], "Ann": seat(3)}
    assert meets("pit-bull", **layout).play("Ann: claim", "Ann: play mutilate-the-bodies")["Ann"].level == 5
    table = meets("pit-bull", **layout).play("Ann: claim", "Ann: end")
    assert table.refuses("Ann: play mutilate-the-bodies") == "mutilate-the-bodies"


@about("whine-at-the-gm")
def test_whining_helps_only_one_who_is_behind():
    table = situation(Ann=seat(4, hand=["whine-at-the-gm"]), Bo=seat(4), Cy=seat(3))
    assert table.refuses("Ann: play whine-at-the-gm") == "whine-at-the-gm"
    assert table.play("Ann: play whine-at-the-gm on Cy")["Cy"].level == 4
    table = situation(Ann=seat(3, hand=["whine-at-the-gm"]), Bo=seat(4))
    assert table.refuses("Ann: play whine-at-the-gm on Bo") == "whine-at-the-gm"
    assert table.play("Ann: play whine-at-the-gm")["Ann"].level == 4


@about("steal-a-level")
def test_a_level_is_stolen_at_any_time():
    table = meets("gazebo", Ann=seat(9), Bo=seat(8, hand=["steal-a-level"])).step(
        "Bo: play steal-a-level on Ann"
    )
    assert (table.combat, table["Bo"].level, table.discards("treasure")) == ((8, 8), 9, ["steal-a-level"])


@about("steal-a-level")
def test_no_level_is_stolen_from_oneself_from_level_1_or_for_level_10():
    table = situation(Ann=seat(5, hand=["steal-a-level"]))
    assert table.refuses("Ann: play steal-a-level on Bo") == "steal-a-level"
    assert table.refuses("Ann: play steal-a-level on Ann") == "steal-a-level"
    table = situation(Ann=seat(9, hand=["steal-a-level"]), Bo=seat(5))
    assert table.refuses("Ann: play steal-a-level on Bo") == "R-WIN-4"


@about("boil-an-anthill", "steal-a-level", "whine-at-the-gm")
def test_the_dead_neither_gain_nor_give_nor_outrank():
    ann = seat(hand=["boil-an-anthill", "steal-a-level", "whine-at-the-gm"])
    table = meets("bullrog", dice=[1], Ann=ann, Bo=seat(5)).play(*BO_HELPS, "Ann: run")
    assert table.refuses("Ann: play boil-an-anthill on Bo") == "R-DEATH-10"
    assert table.refuses("Ann: play steal-a-level on Bo") == "R-DEATH-14"
    assert table.refuses("Ann: play whine-at-the-gm") == "whine-at-the-gm"


@about("kill-the-hireling")
def test_no_other_card_is_mistaken_for_the_hireling():
    ann = seat(in_play=["really-impressive-title"], hand=["kill-the-hireling"])
    assert situation(Ann=ann).refuses("Ann: play kill-the-hireling") == "kill-the-hireling"
    table = situation(Ann=ann, Bo=seat(in_play=["hireling", "elf"])).step("Ann: play kill-the-hireling")
    assert (owns(table["Ann"]), owns(table["Bo"])) == (["really-impressive-title"], ["elf"])


@about("steal-a-level")
def test_level_2_is_high_enough_to_be_robbed():
    table = situation(Ann=seat(hand=["steal-a-level"]), Bo=seat(2)).play("Ann: play steal-a-level on Bo")
    assert (table["Ann"].level, table["Bo"].level) == (2, 1)
