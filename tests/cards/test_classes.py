"""The Classes, and Super Munchkin."""

import pytest

from tests.cards.scenes import (
    ANN_GIVES_UP,
    BO_HELPS,
    about,
    caught_by,
    fates,
    meets,
    meets_both,
    owns,
    spoils,
)
from tests.table import seat, situation

FOUR_CARDS = ["baby", "dwarf", "elf", "halfling"]


def cleric_about_to_draw_two(hand, discards):
    """Ann, a Cleric, has killed the Leperchaun with Bo's help."""
    table = meets(
        "leperchaun",
        treasures=["magic-missile", "sleep-potion"],
        treasure_discards=discards,
        Ann=seat(in_play=["cleric"], hand=hand),
        Bo=seat(5),
    )
    return table.step(*BO_HELPS, "Ann: claim", "Bo: pass", "Cy: pass")


@about("cleric")
def test_a_cleric_kicks_open_the_top_discard_and_pays_afterwards():
    table = situation(door_discards=["pit-bull", "gazebo"], Ann=seat(in_play=["cleric"], hand=["elf"]))
    table.step("Ann: use resurrect with elf")
    assert (table.combat, table.discards("door"), table["Ann"].hand) == ((1, 2), ["elf", "gazebo"], [])


@about("cleric")
def test_resurrection_is_paid_from_a_hand_that_already_holds_the_card():
    table = situation(door_discards=["elf"], Ann=seat(in_play=["cleric", "spiky-knees"]))
    assert table.refuses("Ann: use resurrect with spiky-knees") == "R-ABIL-10"
    assert table.refuses("Ann: use resurrect") == "R-ABIL-10"


@about("cleric")
def test_a_cleric_takes_some_shared_treasure_from_the_discards_and_the_rest_from_the_deck():
    table = cleric_about_to_draw_two(["elf", "baby"], ["huge-rock", "stepladder"])
    assert table.play("Ann: use resurrect with elf")["Ann"].hand == ["baby", "huge-rock", "magic-missile"]


@about("cleric")
def test_what_a_cleric_pays_cannot_be_resurrected_in_the_same_draw():
    table = cleric_about_to_draw_two(["magic-lamp", "spiky-knees"], ["huge-rock", "stepladder"])
    table.play("Ann: use resurrect with magic-lamp", "Ann: now use resurrect with spiky-knees")
    assert table["Ann"].hand == ["huge-rock", "stepladder"]
    assert sorted(table.discards("treasure")) == ["magic-lamp", "spiky-knees"]


@about("cleric")
def test_a_resurrected_card_cannot_pay_for_the_next():
    table = cleric_about_to_draw_two(["elf"], ["huge-rock", "stepladder"]).step("Ann: use resurrect with elf")
    assert table["Ann"].hand == ["huge-rock", "magic-missile"]


@about("cleric")
def test_a_face_down_draw_cannot_be_resurrected():
    ann = seat(3, in_play=["cleric"], hand=["baby"])
    table = meets("pit-bull", treasures=["magic-missile"], treasure_discards=["huge-rock"], Ann=ann)
    assert table.step("Ann: claim", "Bo: pass", "Cy: pass")["Ann"].hand == ["baby", "magic-missile"]
    table = situation(doors=["elf"], door_discards=["dwarf"], Ann=ann).step("Ann: kick")
    assert table.refuses("Ann: use resurrect with baby") == "R-ABIL-10"


@about("cleric")
def test_turning_gives_3_up_to_three_times_and_outlasts_the_undead():
    ann = seat(in_play=["cleric"], hand=[*FOUR_CARDS, "pollymorph-potion"])
    table = meets_both("king-tut", "mr-bones", Ann=ann).step("Ann: use turn with baby dwarf elf")
    assert table.combat == (10, 18)
    assert table.refuses("Ann: use turn with halfling") == "R-ABIL-9"
    table = meets_both("gazebo", "mr-bones", Ann=ann).step("Ann: use turn with baby")
    assert table.step("Ann: play pollymorph-potion on mr-bones").combat == (4, 8)
    assert table.refuses("Ann: use turn with halfling") == "R-ABIL-9"


@pytest.mark.parametrize(
    ("card", "ability", "rule", "bonus"),
    [("cleric", "turn", "R-ABIL-9", 3), ("warrior", "berserk", "R-ABIL-4", 1)],
)
def test_a_combat_ability_serves_a_helper_but_no_bystander(card, ability, rule, bonus):
    table = meets("king-tut", Bo=seat(in_play=[card], hand=["elf"]))
    assert table.refuses(f"Bo: use {ability} with elf") == rule
    assert table.step(*BO_HELPS, f"Bo: use {ability} with elf").combat == (2 + bonus, 16)


@about("thief")
def test_each_thief_may_stab_each_combatant_once_but_not_themselves():
    thief = seat(5, in_play=["thief"], hand=["elf", "dwarf", "halfling"])
    table = meets("bullrog", Ann=seat(5), Bo=thief, Cy=thief)
    assert table.refuses("Cy: use backstab on Bo with elf") == "R-ABIL-7"
    table.step(*BO_HELPS, "Cy: use backstab on Ann with elf", "Cy: use backstab on Bo with dwarf")
    assert table.step("Bo: use backstab on Ann with elf").combat == (4, 18)
    assert table.refuses("Cy: use backstab on Ann with halfling") == "R-ABIL-7"
    assert table.refuses("Bo: use backstab on Bo with halfling") == "R-ABIL-7"


@about("thief")
def test_a_stab_lasts_for_one_combat():
    table = meets("pit-bull", doors=["net-troll"], Ann=seat(5), Bo=seat(in_play=["thief"], hand=["elf"]))
    table.play("Bo: use backstab on Ann with elf", "Ann: claim", "Ann: end")
    assert table.step("Bo: kick", "Bo: ask Ann", "Ann: accept").combat == (7, 10)


@about("thief")
def test_a_thief_steals_on_4_loses_a_level_on_3_and_may_keep_trying_on_anyones_turn():
    bo = seat(2, in_play=["thief"], hand=FOUR_CARDS)
    table = situation(dice=[3, 3, 4], Bo=bo, Cy=seat(in_play=["spiky-knees"]))
    assert table.play("Bo: use steal on Cy/spiky-knees with elf")["Bo"].level == 1
    table.play("Bo: use steal on Cy/spiky-knees with dwarf").play("Bo: use steal on Cy/spiky-knees with baby")
    assert (table["Bo"].level, table["Bo"].carried, table["Bo"].hand) == (1, ["spiky-knees"], ["halfling"])
    assert owns(table["Cy"]) == []


@about("thief", "hireling", "really-impressive-title")
@pytest.mark.parametrize("prize", ["huge-rock", "hireling", "really-impressive-title", "magic-lamp"])
def test_a_thief_steals_only_small_items_on_the_table(prize):
    bo = seat(in_play=["huge-rock", "hireling", "really-impressive-title"], hand=["magic-lamp"])
    table = situation(Ann=seat(in_play=["thief"], hand=["elf"]), Bo=bo)
    assert table.refuses(f"Ann: use steal on Bo/{prize} with elf") == "R-ABIL-8"


@about("thief")
def test_there_is_no_theft_by_or_from_one_who_fights_or_flees():
    ann = seat(in_play=["thief", "spiky-knees"], hand=["elf"])
    table = meets("gazebo", Ann=ann, Bo=seat(in_play=["thief", "slimy-armor"], hand=["elf"]))
    for lines in ((), ANN_GIVES_UP):
        table.step(*lines)
        assert table.refuses("Ann: use steal on Bo/slimy-armor with elf") == "R-ABIL-8"
        assert table.refuses("Bo: use steal on Ann/spiky-knees with elf") == "R-ABIL-8"


@about("warrior")
def test_a_warrior_berserks_three_times_and_wins_the_tie():
    table = meets("leperchaun", Ann=seat(in_play=["warrior"], hand=FOUR_CARDS))
    assert table.step("Ann: use berserk with baby dwarf elf").combat == (4, 4)
    assert table.refuses("Ann: use berserk with halfling") == "R-ABIL-4"
    assert spoils(table.play("Ann: claim")["Ann"]) == (2, 2)


@about("warrior")
def test_a_warrior_who_helps_wins_the_tie_too():
    assert meets("pit-bull", Bo=seat(in_play=["warrior"])).play(*BO_HELPS, "Ann: claim")["Ann"].level == 2


@about("wizard")
def test_a_wizard_adds_up_to_3_to_each_run_away_roll_after_seeing_it():
    ann = seat(5, in_play=["wizard"], hand=[*FOUR_CARDS, "thief", "cleric"])
    table = meets_both("gazebo", "pit-bull", dice=[1, 2], Ann=ann).step(*ANN_GIVES_UP)
    assert table.refuses("Ann: use flight with baby") == "R-ABIL-5"
    table.step("Ann: choose gazebo", "Ann: now use flight with baby dwarf elf")
    assert table.refuses("Ann: use flight with halfling") == "R-ABIL-5"
    table.play("Ann: choose pit-bull", "Ann: now use flight with halfling thief cleric")
    assert fates(table) == ["Ann caught gazebo", "Ann escaped pit-bull"]


@about("wizard")
def test_a_wizard_cannot_fly_for_another():
    table = meets("net-troll", dice=[4], Bo=seat(in_play=["wizard"], hand=["elf"]))
    assert (
        table.step(*BO_HELPS, "Ann: run", "Ann: choose net-troll").refuses("Bo: use flight with elf")
        == "R-ABIL-5"
    )


@about("wizard")
def test_a_charm_costs_the_whole_hand_and_removes_one_monster_but_not_its_treasure():
    table = meets_both("net-troll", "pit-bull", Ann=seat(3, in_play=["wizard"], hand=FOUR_CARDS))
    table.step("Ann: use charm on net-troll")
    assert (table.combat, table["Ann"].hand) == ((3, 2), [])
    assert spoils(table.play("Ann: claim")["Ann"]) == (4, 4)


@about("wizard")
def test_a_charm_takes_a_combatant_with_three_cards_in_an_undecided_combat():
    wizard = seat(in_play=["wizard", "spiky-knees"], hand=["elf", "dwarf"])
    assert meets("gazebo", Ann=wizard).refuses("Ann: use charm") == "R-ABIL-6"
    wizard = seat(in_play=["wizard"], hand=["elf", "dwarf", "thief"])
    table = meets("gazebo", Ann=wizard, Bo=wizard)
    assert table.refuses("Bo: use charm") == "R-ABIL-6"
    assert table.step(*ANN_GIVES_UP).refuses("Ann: use charm") == "R-RUN-14"


@about("wizard")
def test_the_treasure_of_a_helpers_charm_is_shared_as_agreed():
    table = meets("net-troll", Bo=seat(in_play=["wizard"], hand=["elf", "dwarf", "thief"]))
    table.play("Ann: ask Bo paying 1", "Bo: accept", "Bo: use charm", "Ann: claim")
    assert (spoils(table["Ann"]), spoils(table["Bo"])) == ((1, 2), (1, 1))


@about("super-munchkin")
def test_super_munchkin_needs_a_class_and_comes_once():
    table = situation(Ann=seat(hand=["super-munchkin", "super-munchkin", "thief"]))
    assert table.refuses("Ann: play super-munchkin") == "R-DUAL-1"
    assert owns(table.step("Ann: play super-munchkin with thief")["Ann"]) == ["super-munchkin", "thief"]
    assert table.refuses("Ann: play super-munchkin") == "R-DUAL-9"


@about("super-munchkin")
def test_one_class_brings_only_the_good_and_a_second_brings_all_the_bad():
    ann = seat(
        in_play=["super-munchkin", "wizard", "staff-of-napalm", "mithril-armor"], hand=["warrior", "elf"]
    )
    table = meets_both("harpies", "shrieking-geek", Ann=ann)
    assert table.combat == (9, 10)
    assert table.step("Ann: play warrior", "Ann: use berserk with elf").combat == (7, 21)


@about("super-munchkin", "lawyers")
def test_the_lawyers_leave_a_super_munchkin_thief_alone_as_well():
    assert meets("lawyers", Ann=seat(in_play=["super-munchkin", "thief"])).play("Ann: claim").combat is None


@about("super-munchkin")
def test_super_munchkin_survives_a_swap_and_death_but_not_the_last_class():
    ann = seat(in_play=["super-munchkin", "thief"], hand=["wizard"])
    table = situation(Ann=ann).step("Ann: play wizard on thief")
    assert owns(table["Ann"]) == ["super-munchkin", "wizard"]
    assert owns(table.step("Ann: discard wizard")["Ann"]) == []
    assert owns(caught_by("stoned-golem", Ann=ann, Bo=seat(2))["Ann"]) == ["super-munchkin", "thief"]


@pytest.mark.parametrize(
    ("card", "lines", "ability"),
    [
        ("cleric", ["Ann: kick"], "turn"),
        ("warrior", ["Ann: kick"], "berserk"),
        ("thief", [], "steal on Bo/slimy-armor"),
        ("thief", ["Ann: kick", *BO_HELPS], "backstab on Bo"),
        ("wizard", ["Ann: kick", "Ann: run", "Ann: choose king-tut"], "flight"),
        ("halfling", ["Ann: kick", "Ann: run", "Ann: choose king-tut"], "second-try"),
    ],
)
def test_an_ability_is_paid_from_the_table_too_but_not_with_its_own_card_or_a_curse(card, lines, ability):
    ann = seat(5, in_play=[card, "spiky-knees", "malign-mirror"])
    table = situation(doors=["king-tut"], dice=[1, 1], Ann=ann, Bo=seat(carried=["slimy-armor"])).step(*lines)
    assert table.refuses(f"Ann: use {ability} with {card}") == "R-CLASS-5"
    assert table.refuses(f"Ann: use {ability} with malign-mirror") == "R-CURSE-9"
    assert table.step(f"Ann: now use {ability} with spiky-knees").discards("treasure") == ["spiky-knees"]
