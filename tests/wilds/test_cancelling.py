"""Never Happened, and the Oubliette."""

from functools import partial

import pytest

from tests.cards.scenes import about, owns, spoils
from tests.table import seat
from tests.wilds import scenes

situation = partial(scenes.situation, cancelling=True)
meets = partial(scenes.meets, cancelling=True)


@about("never-happened")
def test_a_card_that_never_happened_is_discarded():
    table = situation(Ann=seat(hand=["stand-on-a-box"]), Bo=seat(hand=["never-happened"]))
    table.play("Ann: play stand-on-a-box", "Bo: now play never-happened")
    assert (table["Ann"].level, table["Ann"].hand) == (1, [])
    assert (table.discards("treasure"), table.view().banished) == (["stand-on-a-box"], [])


@pytest.mark.parametrize(("card", "banished"), [("never-happened", []), ("oubliette", ["duck-of-doom"])])
def test_a_curse_is_stopped_as_it_lands(card, banished):
    table = situation(Ann=seat(3, hand=[card]), Bo=seat(hand=["duck-of-doom"]))
    table.play("Bo: play duck-of-doom on Ann", f"Ann: now play {card} on duck-of-doom")
    assert (table["Ann"].level, table.view().banished) == (3, banished)


@about("never-happened")
def test_it_is_too_late_for_a_curse_that_has_happened():
    table = situation(Ann=seat(in_play=["squeaky-knees"], hand=["never-happened"]))
    assert [move for move in table.moves("Ann") if move.startswith("play")] == []


@about("oubliette")
def test_a_rivals_item_goes_down_the_oubliette():
    table = situation(Ann=seat(hand=["oubliette"]), Bo=seat(in_play=["huge-rock"]))
    table.play("Ann: play oubliette on Bo/huge-rock")
    assert (owns(table["Bo"]), table.discards("treasure"), table.view().banished) == ([], [], ["huge-rock"])


@about("oubliette")
@pytest.mark.ruling("AXE-8")
def test_forgetting_the_monster_behind_the_door_leaves_nothing_to_do():
    table = meets("gazebo", Ann=seat(hand=["oubliette", "crabs"]))
    table.play("Ann: play oubliette on gazebo").play("Ann: claim")
    assert (table.view().banished, table.discards("door")) == (["gazebo"], ["oubliette"])
    assert spoils(table["Ann"]) == (1, 0)
    assert {"kick", "fight crabs", "loot", "end"} & set(table.moves("Ann")) == {"end"}


@about("oubliette")
@pytest.mark.ruling("AXE-10")
@pytest.mark.parametrize(("gone", "back"), [("gazebo", "wandering-monster"), ("wandering-monster", "gazebo")])
def test_half_of_a_wandering_monster_goes_back_to_the_hand(gone, back):
    table = meets("crabs", Ann=seat(hand=["oubliette"]), Bo=seat(hand=["wandering-monster", "gazebo"]))
    table.play("Bo: play wandering-monster with gazebo", f"Ann: now play oubliette on {gone}")
    assert (table.view().banished, table["Bo"].hand, table.combat) == ([gone], [back], (1, 1))
