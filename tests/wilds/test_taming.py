"""The Wrangler."""

import pytest

from tests.cards.scenes import about, owns, spoils
from tests.table import seat
from tests.wilds.scenes import THREE_CARDS, cursed_by, meets, meets_both, situation

WRANGLER = seat(in_play=["wrangler"], hand=THREE_CARDS)
RIDER = seat(3, in_play=["wrangler", "gazebo"])


@about("wrangler")
@pytest.mark.ruling("RANGER-1")
def test_taming_costs_a_card_per_treasure_and_earns_only_the_steed():
    ann = meets("gazebo", Ann=WRANGLER).play("Ann: use tame").play("Ann: claim")["Ann"]
    assert (spoils(ann), len(ann.hand)) == ((1, 0), 1)
    assert (owns(ann), ann.strength) == (["gazebo", "wrangler"], 3)
    assert meets("bullrog", Ann=WRANGLER).refuses("Ann: use tame") == "X-TAME"


@pytest.mark.ruling("RANGER-2")
def test_the_new_steed_fights_its_old_friends():
    table = meets_both("net-troll", "pit-bull", Ann=WRANGLER).play("Ann: use tame on net-troll")
    assert table.combat == (4, 2)
    assert spoils(table.play("Ann: claim")["Ann"]) == (2, 1)


@pytest.mark.ruling("RANGER-3")
def test_the_old_steed_makes_way():
    table = meets("gazebo", Ann=seat(in_play=["wrangler", "ember-pony"], hand=THREE_CARDS))
    assert owns(table.play("Ann: use tame")["Ann"]) == ["gazebo", "wrangler"]
    assert "ember-pony" in table.discards("door")


@pytest.mark.ruling("RANGER-4")
@pytest.mark.parametrize(
    ("curse", "stays"), [("lose-1-big-item", True), ("lose-1-small-item", True), ("wheel-clamp", False)]
)
def test_a_tamed_monster_is_a_steed_but_no_item(curse, stays):
    assert ("gazebo" in owns(cursed_by(curse, Ann=RIDER)["Ann"])) == stays


@pytest.mark.ruling("RANGER-5")
def test_a_discarded_steed_goes_back_to_its_old_ways():
    ann = seat(in_play=["gazebo"], hand=["ember-pony", "wand-of-dowsing"])
    table = meets("elf", Ann=ann).play("Ann: play ember-pony")
    assert table.discards("door") == ["gazebo"]
    assert table.play("Ann: play wand-of-dowsing on gazebo").step("Ann: fight gazebo").combat == (3, 8)


@pytest.mark.ruling("RANGER-6")
def test_a_retired_wrangler_keeps_the_steed():
    ann = situation(Ann=RIDER).play("Ann: discard wrangler")["Ann"]
    assert (owns(ann), ann.strength) == (["gazebo"], 5)


@pytest.mark.ruling("RANGER-7")
def test_what_was_played_on_a_monster_does_not_come_home_with_it():
    bo = seat(hand=["ancient", "jar-of-bees"])
    meddling = ("Bo: play ancient on gazebo", "Bo: play jar-of-bees on monsters", "Ann: use tame on gazebo")
    table = meets("gazebo", Ann=WRANGLER, Bo=bo).play(*meddling).play("Ann: claim")
    assert (table["Ann"].strength, table.discards("treasure")) == (3, ["jar-of-bees"])
    assert "ancient" in table.discards("door")
    assert meets_both("gazebo", "pit-bull", Ann=WRANGLER, Bo=bo).play(*meddling).combat == (3, 2 + 3)


@about("wrangler")
@pytest.mark.parametrize(("level", "steeds"), [(9, ["high-horse"]), (10, ["ember-pony", "high-horse"])])
def test_an_epic_wrangler_rides_two(level, steeds):
    table = situation(epic=True, Ann=seat(level, in_play=["wrangler", "ember-pony"], hand=["high-horse"]))
    assert owns(table.play("Ann: play high-horse")["Ann"]) == [*steeds, "wrangler"]
