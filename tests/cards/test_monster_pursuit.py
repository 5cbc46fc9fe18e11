"""Monsters that change how they are fled."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, BO_HELPS, about, fates, meets, meets_both, owns
from tests.table import seat


@pytest.mark.parametrize("card", ["crabs", "floating-nose"])
def test_it_catches_both_combatants_without_a_roll(card):
    table = meets(card, Cy=seat(hand=["ancient"])).play(f"Cy: play ancient on {card}", *BO_HELPS, "Ann: run")
    assert fates(table) == [f"Ann caught {card}", f"Bo caught {card}"]


@pytest.mark.parametrize("card", ["crabs", "floating-nose"])
def test_no_card_gets_anyone_away_from_it(card):
    ann = seat(in_play=["hireling"], hand=["instant-wall", "magic-lamp"], carried=["rat-on-a-stick"])
    table = meets(card, Ann=ann, Cy=seat(hand=["ancient"])).step(f"Cy: play ancient on {card}", *ANN_GIVES_UP)
    assert table.refuses("Ann: play instant-wall") == "R-RUN-10"
    assert table.refuses("Ann: use hireling") == "R-RUN-10"
    assert table.refuses("Ann: use rat-on-a-stick") == ("R-RUN-10" if card == "crabs" else "rat-on-a-stick")
    assert table.refuses(f"Ann: play magic-lamp on {card}") == "R-RUN-16"


@about("crabs")
def test_the_crabs_ban_on_fleeing_does_not_cover_their_company():
    table = meets_both("crabs", "pit-bull", dice=[5]).play("Ann: run")
    assert fates(table) == ["Ann caught crabs", "Ann escaped pit-bull"]


@about("lame-goblin", "flying-frogs")
def test_a_run_away_modifier_counts_only_against_its_own_monster():
    table = meets_both("lame-goblin", "flying-frogs", dice=[4, 5]).play("Ann: run")
    assert fates(table) == ["Ann escaped lame-goblin", "Ann caught flying-frogs"]


@about("potted-plant")
def test_the_plant_catches_nobody():
    assert fates(meets("potted-plant").play("Ann: run")) == ["Ann escaped potted-plant"]


@about("mr-bones")
@pytest.mark.parametrize(
    "escape", ["choose mr-bones", "use hireling", "use rat-on-a-stick", "play instant-wall"]
)
def test_any_escape_from_mr_bones_costs_a_level(escape):
    ann = seat(4, in_play=["hireling"], carried=["rat-on-a-stick", "instant-wall"])
    table = meets("mr-bones", dice=[6], Ann=ann, Bo=seat(hand=["ancient"]))
    table.play("Bo: play ancient", *ANN_GIVES_UP, f"Ann: {escape}")
    assert (fates(table), table["Ann"].level) == (["Ann escaped mr-bones"], 3)


@about("pit-bull")
@pytest.mark.parametrize(
    "card", ["eleven-foot-pole", "staff-of-napalm", "swiss-army-polearm", "wand-of-dowsing"]
)
def test_the_pit_bull_runs_after_a_stick(card):
    table = meets("pit-bull", Ann=seat(2, carried=[card])).play(
        *ANN_GIVES_UP, f"Ann: use pit-bull with {card}"
    )
    assert (fates(table), owns(table["Ann"])) == (["Ann escaped pit-bull"], [])


@about("pit-bull")
def test_the_stick_must_be_a_stick_on_the_table_and_the_fight_lost():
    table = meets(
        "pit-bull", Ann=seat(carried=["rat-on-a-stick", "staff-of-napalm"], hand=["eleven-foot-pole"])
    )
    assert table.refuses("Ann: use pit-bull with staff-of-napalm") == "R-RUN-15"
    table.step(*ANN_GIVES_UP)
    assert table.refuses("Ann: use pit-bull with rat-on-a-stick") == "pit-bull"
    assert table.refuses("Ann: use pit-bull with eleven-foot-pole") == "pit-bull"


@about("pit-bull")
def test_the_stick_saves_one_combatant_from_one_monster():
    table = meets_both("gazebo", "pit-bull", dice=[6], Ann=seat(carried=["eleven-foot-pole"]))
    table.play(*ANN_GIVES_UP, "Ann: use pit-bull with eleven-foot-pole")
    assert (fates(table), len(table.events("rolled"))) == (["Ann escaped pit-bull", "Ann escaped gazebo"], 1)
    table = meets("pit-bull", dice=[1], Ann=seat(carried=["eleven-foot-pole"]))
    table.play(*BO_HELPS, *ANN_GIVES_UP, "Ann: use pit-bull with eleven-foot-pole")
    assert fates(table) == ["Ann escaped pit-bull", "Bo caught pit-bull"]


@pytest.mark.parametrize("card", ["king-tut", "wight-brothers"])
@pytest.mark.parametrize("escape", ["choose {}", "use hireling"])
def test_getting_away_from_it_costs_two_levels_from_level_4_up(card, escape):
    for level, after in ((3, 3), (4, 2), (7, 5)):
        table = meets(card, dice=[6], Ann=seat(level, in_play=["hireling"]))
        table.play(*ANN_GIVES_UP, "Ann: " + escape.format(card))
        assert (fates(table), table["Ann"].level) == ([f"Ann escaped {card}"], after)


@about("king-tut", "wight-brothers")
def test_the_level_is_judged_when_the_attempt_against_each_begins():
    table = meets_both("king-tut", "wight-brothers", dice=[6], Ann=seat(5)).play("Ann: run")
    assert (fates(table), table["Ann"].level) == (["Ann escaped king-tut", "Ann escaped wight-brothers"], 3)


@about("squidzilla")
def test_squidzilla_chases_an_elf_of_any_level():
    assert fates(meets("squidzilla", dice=[1], Ann=seat(in_play=["elf"])).play("Ann: run")) == [
        "Ann caught squidzilla"
    ]
