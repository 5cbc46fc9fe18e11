"""The Races, and Half-Breed."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, BO_HELPS, about, caught_by, fates, meets, meets_both, owns
from tests.table import seat, situation


@about("dwarf")
def test_a_dwarf_carries_any_number_of_big_items():
    table = situation(Ann=seat(in_play=["dwarf", "huge-rock"], hand=["mithril-armor", "stepladder"]))
    table.play("Ann: play mithril-armor", "Ann: carry stepladder")
    assert owns(table["Ann"]) == ["dwarf", "huge-rock", "mithril-armor", "stepladder"]


@about("dwarf")
@pytest.mark.parametrize(("race", "kept"), [("dwarf", 6), ("elf", 5)])
def test_a_dwarf_keeps_one_more_card(race, kept):
    table = situation(doors=["baby", "ancient"], Ann=seat(in_play=[race], hand=["thief", "cleric"] * 3))
    assert len(table.play("Ann: kick", "Ann: loot", "Ann: end")["Ann"].hand) == kept


@about("elf")
@pytest.mark.parametrize(("face", "fate"), [(4, "escaped"), (3, "caught")])
def test_an_elf_runs_at_plus_1(face, fate):
    assert fates(meets("gazebo", dice=[face], Ann=seat(in_play=["elf"])).play("Ann: run")) == [
        f"Ann {fate} gazebo"
    ]


@about("elf")
def test_an_elf_who_helps_gains_one_level_per_monster_killed():
    bo = seat(6, in_play=["elf", "bow-with-ribbons", "mithril-armor", "really-impressive-title"])
    table = meets_both("hippogriff", "pit-bull", Ann=seat(3), Bo=bo).play(*BO_HELPS, "Ann: claim")
    assert (table["Ann"].level, table["Bo"].level) == (6, 8)


@about("elf")
def test_an_elf_gains_nothing_for_a_removed_monster_or_as_the_fighter():
    table = meets("gazebo", Ann=seat(7, in_play=["elf", "huge-rock"]))
    assert table.play("Ann: claim")["Ann"].level == 8
    table = meets("net-troll", Bo=seat(in_play=["elf"], hand=["pollymorph-potion"]))
    assert table.play(*BO_HELPS, "Bo: play pollymorph-potion", "Ann: claim")["Bo"].level == 1


@about("elf")
def test_an_elf_can_win_by_helping():
    assert meets("pit-bull", Bo=seat(9, in_play=["elf"])).play(*BO_HELPS, "Ann: claim").winners == ["Bo"]


@about("halfling")
def test_a_halfling_sells_one_item_for_double_once_in_each_turn():
    ann = seat(in_play=["halfling"], hand=["broad-sword", "spiky-knees", "magic-lamp"])
    table = situation(doors=["elf", "elf", "elf", "dwarf", "dwarf", "dwarf"], Ann=ann)
    assert table.refuses("Ann: sell broad-sword spiky-knees doubling spiky-knees") == "R-SELL-3"
    assert table.play("Ann: sell broad-sword spiky-knees doubling broad-sword")["Ann"].level == 2
    assert table.refuses("Ann: sell magic-lamp doubling magic-lamp") == "R-ABIL-3"
    for name in table.names:
        table.play(f"{name}: kick", f"{name}: loot", f"{name}: end")
    assert table.play("Ann: sell magic-lamp doubling magic-lamp")["Ann"].level == 3


@about("halfling")
def test_a_halfling_pays_a_card_for_one_more_roll_against_each_monster():
    ann = seat(5, in_play=["halfling"], hand=["elf", "thief", "baby"])
    table = meets_both("gazebo", "pit-bull", dice=[1, 4, 1, 5], Ann=ann)
    table.step("Ann: run", "Ann: choose gazebo", "Ann: now use second-try with elf")
    assert table.refuses("Ann: use second-try with thief") == "R-ABIL-3"
    table.play("Ann: choose pit-bull", "Ann: now use second-try with thief")
    assert (fates(table), table["Ann"].hand) == (["Ann caught gazebo", "Ann escaped pit-bull"], ["baby"])


@about("halfling")
def test_a_halfling_has_no_second_try_without_a_failed_roll():
    ann = seat(in_play=["halfling"], hand=["elf"])
    table = meets("gazebo", dice=[5], Ann=ann).step("Ann: run", "Ann: choose gazebo")
    assert table.refuses("Ann: use second-try with elf") == "R-ABIL-3"
    assert fates(table.play()) == ["Ann escaped gazebo"]
    table = meets("crabs", Ann=ann).step(*ANN_GIVES_UP)
    assert table.refuses("Ann: use second-try with elf") == "R-ABIL-3"
    assert fates(table.step("Ann: choose crabs")) == ["Ann caught crabs"]


@about("half-breed")
def test_half_breed_needs_a_race_and_comes_once():
    table = situation(Ann=seat(hand=["half-breed", "half-breed", "elf"]))
    assert table.refuses("Ann: play half-breed") == "R-DUAL-1"
    assert owns(table.step("Ann: play half-breed with elf")["Ann"]) == ["elf", "half-breed"]
    assert table.refuses("Ann: play half-breed") == "R-DUAL-9"


@about("half-breed")
def test_two_races_bring_the_good_and_the_bad_of_both():
    ann = seat(in_play=["half-breed", "elf"], hand=["dwarf", "rapier-of-unfairness", "hammer-of-kneecapping"])
    table = situation(doors=["drooling-slime"], Ann=ann, Bo=seat(hand=["wandering-monster", "undead-horse"]))
    table.step(
        "Ann: play dwarf", "Ann: play rapier-of-unfairness", "Ann: play hammer-of-kneecapping", "Ann: kick"
    )
    assert table.step("Bo: play wandering-monster with undead-horse").combat == (8, 14)


@about("half-breed")
def test_one_race_brings_only_the_good():
    table = meets(
        "drooling-slime", Ann=seat(in_play=["half-breed", "elf", "bow-with-ribbons", "horny-helmet"])
    )
    assert table.combat == (8, 1)
    table = meets("squidzilla", Ann=seat(4, in_play=["half-breed", "elf"]))
    assert table.combat == (4, 18)
    assert fates(table.play("Ann: run")) == ["Ann escaped squidzilla"]


@about("half-breed", "stoned-golem")
def test_a_half_halfling_may_walk_past_the_golem():
    table = meets("stoned-golem", Ann=seat(in_play=["half-breed", "halfling"]))
    assert table.play("Ann: use stoned-golem", "Ann: claim").combat is None


@about("half-breed")
def test_a_half_breed_is_not_human_enough_for_human_items():
    table = situation(Ann=seat(in_play=["half-breed", "elf"], carried=["bad-ass-bandana"]))
    assert table.refuses("Ann: equip bad-ass-bandana") == "R-DUAL-5"


@about("half-breed")
def test_half_breed_survives_a_swap_and_death_but_not_the_last_race():
    table = situation(Ann=seat(in_play=["half-breed", "elf"], hand=["dwarf"])).step("Ann: play dwarf on elf")
    assert owns(table["Ann"]) == ["dwarf", "half-breed"]
    assert owns(table.step("Ann: discard dwarf")["Ann"]) == []
    assert owns(caught_by("stoned-golem", Ann=seat(in_play=["half-breed", "elf"]))["Ann"]) == [
        "elf",
        "half-breed",
    ]
