"""The Hirelings."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, about, fates, owns
from tests.table import seat
from tests.wilds.scenes import foe, meets, meets_both, situation

HIRELINGS = ["food-taster", "porter", "squire", "torchbearer"]


@pytest.mark.ruling("MIX-1")
@pytest.mark.parametrize("card", HIRELINGS)
def test_a_hireling_of_either_set_replaces_the_other(card):
    for old, new in (("hireling", card), (card, "hireling")):
        table = situation(Ann=seat(in_play=[old], hand=[new])).play(f"Ann: play {new}")
        assert (owns(table["Ann"]), table.discards("treasure")) == ([new], [old])


@pytest.mark.ruling("MIX-2")
@pytest.mark.parametrize("card", HIRELINGS)
def test_any_hireling_can_be_left_behind_to_hold_up_every_monster(card):
    table = meets_both("gazebo", "pit-bull", Ann=seat(in_play=[card])).step(*ANN_GIVES_UP)
    table.play(f"Ann: use {card}")
    assert sorted(fates(table)) == ["Ann escaped gazebo", "Ann escaped pit-bull"]
    assert table.discards("treasure") == [card]


@about("squire")
@pytest.mark.ruling("MIX-2")
def test_a_hireling_has_none_of_another_hirelings_powers():
    table = situation(Ann=seat(in_play=["squire"], carried=["short-wide-armor"]))
    assert table["Ann"].strength == 1
    assert [move for move in table.moves("Ann") if move.startswith("use")] == []


@about("porter")
def test_the_porter_holds_what_you_cannot_and_takes_it_with_him():
    table = situation(Ann=seat(in_play=["porter"], carried=["short-wide-armor"], hand=["squire"]))
    ann = table.step("Ann: use porter on short-wide-armor")["Ann"]
    assert (ann.strength, ann.hand_limit) == (4, 6)
    assert owns(table.play("Ann: play squire")["Ann"]) == ["squire"]


@about("porter", "squire")
def test_only_a_hireling_with_a_value_can_be_stolen():
    ann = seat(in_play=["thief"], hand=["elf"])
    table = situation(dice=[6], Ann=ann, Bo=seat(in_play=["porter"]), Cy=seat(in_play=["squire"]))
    assert table.refuses("Ann: use steal on Bo/porter with elf") == "R-ABIL-8"
    assert table.play("Ann: use steal on Cy/squire with elf")["Ann"].in_play == ["thief", "squire"]


@about("food-taster")
def test_the_food_taster_takes_a_curse_for_you_once():
    table = situation(doors=["duck-of-doom"], Ann=seat(3, in_play=["food-taster"]))
    ann = table.play("Ann: kick", "Ann: now use food-taster")["Ann"]
    assert (ann.level, owns(ann)) == (3, [])


@about("torchbearer")
def test_the_torchbearer_adds_2_and_fire():
    table = meets("gorgonzola", Ann=seat(in_play=["torchbearer"]))
    assert (table["Ann"].strength, foe(table).strength) == (3, 9)
