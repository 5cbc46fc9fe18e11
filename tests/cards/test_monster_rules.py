"""Monsters that change how the combat is fought or won."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, BO_HELPS, about, asked, fates, meets, meets_both, owns, spoils
from tests.table import seat, situation


@about("potted-plant")
@pytest.mark.parametrize(("ann", "bo"), [(["elf"], []), ([], ["elf"]), (["elf"], ["elf"])])
def test_the_plant_gives_the_fighter_one_more_treasure_if_any_combatant_is_an_elf(ann, bo):
    table = meets("potted-plant", Ann=seat(in_play=ann), Bo=seat(in_play=bo)).play(*BO_HELPS, "Ann: claim")
    assert (spoils(table["Ann"]), table["Bo"].hand) == ((2, 2), [])


@about("potted-plant")
def test_the_plant_gives_an_elf_the_extra_treasure_when_it_is_only_removed():
    table = meets("potted-plant", Ann=seat(in_play=["half-breed", "elf"], hand=["pollymorph-potion"]))
    assert spoils(table.play("Ann: play pollymorph-potion", "Ann: claim")["Ann"]) == (1, 2)


@about("large-angry-chicken", "flaming-armor", "staff-of-napalm")
@pytest.mark.parametrize(
    ("cards", "level"),
    [
        ({"in_play": ["flaming-armor"]}, 5),
        ({"in_play": ["wizard", "staff-of-napalm"]}, 5),
        ({"in_play": ["wizard", "staff-of-napalm", "flaming-armor"]}, 5),
        ({"carried": ["flaming-armor", "flaming-poison-potion"]}, 4),
    ],
)
def test_the_chicken_gives_one_more_level_when_fried_by_equipped_fire(cards, level):
    assert meets("large-angry-chicken", Ann=seat(3, **cards)).play("Ann: claim")["Ann"].level == level


@about("large-angry-chicken", "flaming-poison-potion")
@pytest.mark.parametrize(("side", "level"), [("players", 8), ("monsters", 7)])
def test_the_flaming_potion_fries_the_chicken_only_from_the_players_side(side, level):
    table = meets("large-angry-chicken", Ann=seat(6), Cy=seat(hand=["flaming-poison-potion"]))
    assert table.play(f"Cy: play flaming-poison-potion on {side}", "Ann: claim")["Ann"].level == level


@about("large-angry-chicken")
def test_a_helpers_fire_earns_the_fighter_the_extra_level():
    table = meets("large-angry-chicken", Bo=seat(in_play=["elf", "flaming-armor"]))
    table.play(*BO_HELPS, "Ann: claim")
    assert (table["Ann"].level, table["Bo"].level) == (3, 2)


@about("large-angry-chicken")
def test_a_staff_that_has_stopped_working_fries_nothing():
    table = meets("large-angry-chicken", Ann=seat(3, in_play=["wizard", "staff-of-napalm"]))
    assert table.play("Ann: discard wizard", "Ann: claim")["Ann"].level == 4


@about("lawyers")
def test_the_lawyers_leave_a_thief_with_no_level_no_treasure_and_no_room_to_loot():
    table = meets("lawyers", Ann=seat(9, in_play=["thief"], hand=["pit-bull"])).play("Ann: claim")
    assert spoils(table["Ann"]) == (9, 0)
    assert (table.refuses("Ann: loot"), table.refuses("Ann: fight pit-bull")) == ("R-TURN-7", "R-TURN-7")


@about("lawyers")
def test_a_thief_swaps_two_treasures_with_the_lawyers_at_once_whatever_else_is_fought():
    ann = seat(in_play=["thief", "really-impressive-title"], hand=["huge-rock", "stepladder", "elf"])
    table = meets_both("net-troll", "lawyers", treasures=["magic-missile", "sleep-potion"], Ann=ann)
    assert asked(table) == ("Ann", ["huge-rock", "no", "really-impressive-title", "stepladder"])
    table.step("Ann: choose huge-rock")
    assert asked(table) == ("Ann", ["really-impressive-title", "stepladder"])
    table.step("Ann: choose really-impressive-title")
    assert (table["Ann"].hand, table.combat) == (
        ["elf", "magic-missile", "sleep-potion", "stepladder"],
        (1, 10),
    )
    assert table.events("drew", seen_by="Bo")[0].cards == ()
    assert table.prompt is None


@about("lawyers")
def test_the_lawyers_swap_takes_two_treasures_and_is_offered_once():
    assert meets("lawyers", Ann=seat(in_play=["thief"], hand=["huge-rock"])).play()["Ann"].hand == [
        "huge-rock"
    ]
    table = meets("lawyers", Ann=seat(in_play=["thief"], hand=["huge-rock", "stepladder", "thief"])).step(
        "Ann: choose no"
    )
    assert table.step("Ann: discard thief", "Ann: play thief").prompt is None
    assert table.play("Ann: claim")["Ann"].hand == ["huge-rock", "stepladder"]


@about("lawyers")
def test_a_thief_who_helps_sends_the_lawyers_off_and_gets_the_swap():
    bo = seat(in_play=["thief"], hand=["huge-rock", "stepladder"])
    table = meets("lawyers", treasures=["magic-missile", "sleep-potion"], Bo=bo)
    table.play(*BO_HELPS, "Bo: choose huge-rock stepladder", "Ann: claim")
    assert (spoils(table["Ann"]), table["Bo"].hand) == ((1, 0), ["magic-missile", "sleep-potion"])


@about("lawyers")
def test_the_lawyers_leave_when_the_fighter_turns_thief_and_take_their_enhancers_treasure_along():
    table = meets("lawyers", Ann=seat(hand=["thief", "ancient"]))
    assert spoils(table.play("Ann: play ancient", "Ann: play thief", "Ann: claim")["Ann"]) == (1, 0)


@about("pukachu")
@pytest.mark.parametrize(
    ("ann", "level"),
    [
        (seat(7), 9),
        (seat(7, in_play=["huge-rock"]), 9),
        (seat(6, in_play=["warrior"]), 8),
        (seat(6, in_play=["huge-rock"]), 7),
    ],
)
def test_pukachu_gives_one_more_level_if_the_bare_level_wins(ann, level):
    assert meets("pukachu", Ann=ann).play("Ann: claim")["Ann"].level == level


@about("pukachu", "baby")
def test_a_baby_pukachu_counts_as_beaten_barehanded_and_an_enraged_one_does_not():
    assert meets("pukachu", Ann=seat(2, hand=["baby"])).play("Ann: play baby", "Ann: claim")["Ann"].level == 4
    table = meets("pukachu", Ann=seat(7, in_play=["huge-rock", "flaming-armor"], hand=["enraged"]))
    assert table.play("Ann: play enraged", "Ann: claim")["Ann"].level == 8


@about("pukachu")
def test_pukachu_gives_no_extra_level_with_a_helper_even_one_not_needed():
    table = meets("pukachu", Ann=seat(3, hand=["baby"])).play(*BO_HELPS, "Ann: play baby", "Ann: claim")
    assert table["Ann"].level == 4


@about("amazon")
def test_the_amazon_gives_a_woman_one_treasure_and_no_fight():
    assert spoils(meets("amazon", Ann=seat(9, sex="female")).play("Ann: claim")["Ann"]) == (9, 1)


@about("amazon")
def test_a_female_helper_is_enough_and_enhancers_do_not_raise_the_amazons_gift():
    table = meets("amazon", Bo=seat(sex="female"), Cy=seat(hand=["ancient"]))
    table.play("Cy: play ancient", *BO_HELPS, "Ann: claim")
    assert (spoils(table["Ann"]), table["Bo"].hand) == ((1, 1), [])


@about("amazon", "change-sex")
def test_the_amazon_leaves_when_the_fighter_is_turned_into_a_woman():
    table = meets("amazon", Ann=seat(hand=["change-sex"])).play("Ann: play change-sex on Ann", "Ann: claim")
    assert spoils(table["Ann"]) == (1, 1)


@about("gazebo")
def test_the_gazebo_is_fought_alone_but_cards_still_fly():
    table = meets("gazebo", Bo=seat(hand=["magic-missile", "sleep-potion"]))
    assert (table.refuses("Ann: ask Bo"), table.refuses("Bo: volunteer")) == ("gazebo", "gazebo")
    assert table.step("Bo: play magic-missile on players", "Bo: play sleep-potion on monsters").combat == (
        6,
        10,
    )


@about("gazebo")
def test_a_wandering_gazebo_sends_the_helper_home_until_it_is_gone():
    table = meets("pit-bull", Bo=seat(5), Cy=seat(hand=["wandering-monster", "gazebo", "pollymorph-potion"]))
    assert table.step(*BO_HELPS, "Cy: play wandering-monster with gazebo").combat == (1, 10)
    assert table.step("Cy: play pollymorph-potion on gazebo").combat == (1, 2)
    assert table.step(*BO_HELPS).combat == (6, 2)


@about("ghoulfiends")
def test_only_levels_count_against_the_ghoulfiends():
    bonuses = ["warrior", "huge-rock", "hireling", "really-impressive-title"]
    ann = seat(3, in_play=bonuses, hand=["magic-missile", "doppleganger", "elf"])
    table = meets("ghoulfiends", Ann=ann, Bo=seat(2, in_play=["leather-armor"]))
    table.step("Ann: play magic-missile on players", "Ann: use berserk with elf", "Ann: play doppleganger")
    assert table.combat == (3, 8)
    assert table.step(*BO_HELPS).combat == (5, 8)


@about("ghoulfiends")
def test_penalties_and_the_monsters_bonuses_still_count_against_the_ghoulfiends():
    bo = seat(in_play=["thief"], hand=["elf", "baby", "sleep-potion"])
    table = meets("ghoulfiends", Ann=seat(9, in_play=["change-sex"]), Bo=bo)
    table.step("Bo: use backstab on Ann with elf", "Bo: play baby", "Bo: play sleep-potion on monsters")
    assert table.combat == (2, 5)


@about("ghoulfiends")
def test_the_ghoulfiends_can_be_removed_or_escaped_by_a_card():
    ann = seat(in_play=["huge-rock", "hireling"], hand=["pollymorph-potion"])
    assert meets_both("pit-bull", "ghoulfiends", Ann=ann).step(
        "Ann: play pollymorph-potion on ghoulfiends"
    ).combat == (5, 2)
    assert fates(meets("ghoulfiends", Ann=ann).play(*ANN_GIVES_UP, "Ann: use hireling")) == [
        "Ann escaped ghoulfiends"
    ]


@about("ghoulfiends", "insurance-salesman")
def test_nothing_counts_against_ghoulfiends_who_bring_the_salesman():
    assert meets_both("ghoulfiends", "insurance-salesman", Ann=seat(9, in_play=["huge-rock"])).combat == (
        0,
        22,
    )


@about("insurance-salesman")
def test_only_bonuses_and_penalties_count_against_the_salesman():
    ann = seat(9, in_play=["huge-rock", "really-impressive-title"], hand=["magic-missile"])
    table = meets("insurance-salesman", Ann=ann, Bo=seat(8, in_play=["leather-armor", "change-sex"]))
    assert table.step("Ann: play magic-missile on players").combat == (11, 14)
    assert table.step(*BO_HELPS).combat == (7, 14)


@about("floating-nose")
def test_the_nose_takes_a_bribe_of_200_gold_and_leaves_nothing():
    table = meets("floating-nose", Ann=seat(carried=["spiky-knees"]))
    table.play("Ann: use floating-nose with spiky-knees", "Ann: claim")
    assert (spoils(table["Ann"]), owns(table["Ann"])) == ((1, 0), [])


@about("floating-nose")
def test_the_noses_bribe_is_a_dear_enough_item_on_the_fighters_table_before_fleeing():
    ann = seat(carried=["sleep-potion", "spiky-knees"], hand=["broad-sword"])
    table = meets("floating-nose", Ann=ann, Bo=seat(carried=["stepladder"])).step(*BO_HELPS)
    assert table.refuses("Ann: use floating-nose with sleep-potion") == "floating-nose"
    assert table.refuses("Ann: use floating-nose with broad-sword") == "floating-nose"
    assert table.refuses("Bo: use floating-nose with stepladder") == "floating-nose"
    assert table.step(*ANN_GIVES_UP).refuses("Ann: use floating-nose with spiky-knees") == "R-RUN-14"


@about("bigfoot")
def test_bigfoots_two_grudges_add_up():
    assert meets("bigfoot", Ann=seat(in_play=["half-breed", "dwarf", "halfling"])).combat[1] == 18
    assert (
        meets("bigfoot", Ann=seat(in_play=["dwarf"]), Bo=seat(in_play=["halfling"])).step(*BO_HELPS).combat[1]
        == 18
    )


@about("tongue-demon")
def test_the_tongue_demon_takes_an_item_before_anyone_can_play():
    ann = seat(in_play=["spiky-knees", "hireling"], carried=["sleep-potion"], hand=["huge-rock"])
    table = meets("tongue-demon", Ann=ann, Bo=seat(hand=["ancient"]))
    assert asked(table) == ("Ann", ["sleep-potion", "spiky-knees"])
    assert table.refuses("Ann: play sleep-potion on players") == "R-TIME-13"
    assert table.refuses("Bo: play ancient") == "R-TIME-13"
    assert owns(table.step("Ann: choose sleep-potion")["Ann"]) == ["hireling", "spiky-knees"]


@about("tongue-demon")
def test_the_tongue_demon_takes_its_item_from_one_who_looks_for_trouble_too():
    table = situation(doors=["elf"], Ann=seat(carried=["huge-rock"], hand=["tongue-demon"]))
    assert owns(table.play("Ann: kick", "Ann: fight tongue-demon")["Ann"]) == []


@about("tongue-demon")
def test_the_tongue_demon_takes_nothing_when_it_wanders_in_or_is_passed_on():
    assert owns(meets_both("pit-bull", "tongue-demon", Ann=seat(carried=["huge-rock"])).play()["Ann"]) == [
        "huge-rock"
    ]
    table = meets("tongue-demon", Ann=seat(hand=["transferral-potion"]), Bo=seat(carried=["huge-rock"]))
    assert owns(table.play("Ann: play transferral-potion on Bo")["Bo"]) == ["huge-rock"]


@about("wannabe-vampire")
def test_a_cleric_may_shoo_the_vampire_away_from_its_treasure():
    table = meets("wannabe-vampire", Ann=seat(in_play=["cleric"]))
    assert table.combat == (1, 12)
    assert spoils(table.play("Ann: use wannabe-vampire", "Ann: claim")["Ann"]) == (1, 3)


@about("wannabe-vampire")
def test_a_cleric_must_join_the_combat_to_shoo_the_vampire_and_the_fighter_draws():
    table = meets("wannabe-vampire", Bo=seat(in_play=["cleric"]))
    assert table.refuses("Ann: use wannabe-vampire") == "wannabe-vampire"
    assert table.refuses("Bo: use wannabe-vampire") == "wannabe-vampire"
    table.play(*BO_HELPS, "Bo: use wannabe-vampire", "Ann: claim")
    assert (spoils(table["Ann"]), table["Bo"].hand) == ((1, 3), [])


@about("stoned-golem")
def test_the_golem_can_be_walked_past_for_no_reward():
    table = meets("stoned-golem").play("Ann: use stoned-golem", "Ann: claim")
    assert (spoils(table["Ann"]), fates(table), table.discards("door")) == ((1, 0), [], ["stoned-golem"])


@about("stoned-golem")
def test_an_ignored_golem_neither_fights_nor_pays_nor_chases():
    table = meets_both("pit-bull", "stoned-golem", Ann=seat(3)).step("Ann: use stoned-golem")
    assert table.combat == (3, 2)
    assert spoils(table.play("Ann: claim")["Ann"]) == (4, 1)
    table = meets_both("pit-bull", "stoned-golem", dice=[1]).play("Ann: use stoned-golem", "Ann: run")
    assert fates(table) == ["Ann caught pit-bull"]


@about("stoned-golem")
def test_turning_back_to_face_the_golem_withdraws_the_claim():
    table = meets("stoned-golem").step("Ann: use stoned-golem", "Ann: claim", "Ann: now use stoned-golem")
    assert (table.window, table.combat) == (None, (1, 14))
    assert table.step(*ANN_GIVES_UP).refuses("Ann: use stoned-golem") == "R-RUN-14"


@about("stoned-golem")
def test_a_halfling_on_the_players_side_must_fight_the_golem():
    assert (
        meets("stoned-golem", Ann=seat(in_play=["halfling"])).refuses("Ann: use stoned-golem")
        == "stoned-golem"
    )
    table = meets_both("pit-bull", "stoned-golem", Bo=seat(in_play=["halfling"])).step(
        "Ann: use stoned-golem"
    )
    assert table.step(*BO_HELPS).combat == (2, 16)
    assert table.refuses("Ann: use stoned-golem") == "stoned-golem"


@about("stoned-golem")
def test_only_the_fighter_decides_about_the_golem():
    assert meets("stoned-golem").step(*BO_HELPS).refuses("Bo: use stoned-golem") == "stoned-golem"


@about("squidzilla")
def test_each_elf_fights_squidzilla_at_minus_4():
    table = meets("squidzilla", Ann=seat(6, in_play=["elf"]), Bo=seat(5, in_play=["elf"]))
    assert table.combat == (2, 18)
    assert table.step(*BO_HELPS).combat == (3, 18)
