"""Odd cards that meet in one undecided combat."""

import pytest

from tests.cards.scenes import BO_HELPS, about, fates, meets, meets_both, owns, spoils
from tests.table import seat, situation

HELP = "help-me-out-here"
KNEEPADS = "kneepads-of-allure"
KILL_THE_NOSE = "Ann: play potion-of-halitosis on floating-nose"
PASS_TO_BO = "Ann: play transferral-potion on Bo"
NOSE_KILLER = ["potion-of-halitosis", "transferral-potion"]


@about("transferral-potion")
def test_a_stab_and_a_berserk_stay_with_their_player_through_a_transfer():
    ann = seat(5, in_play=["warrior"], hand=["transferral-potion", "elf", "doppleganger"])
    table = meets("bullrog", Ann=ann, Cy=seat(in_play=["thief"], hand=["dwarf"]))
    table.step("Ann: use berserk with elf", "Cy: use backstab on Ann with dwarf", "Ann: play doppleganger")
    assert table.step(PASS_TO_BO).combat == (1, 18)
    assert table.step("Bo: ask Ann", "Ann: accept").combat == (5, 18)


@about("transferral-potion", "elf")
def test_an_elf_who_helps_the_second_fighter_gains_nothing_for_the_first_ones_kill():
    table = meets_both("floating-nose", "pit-bull", Ann=seat(hand=NOSE_KILLER), Cy=seat(3, in_play=["elf"]))
    table.play(KILL_THE_NOSE, PASS_TO_BO, "Bo: ask Cy", "Cy: accept", "Bo: claim")
    assert [spoils(table[name]) for name in table.names] == [(2, 3), (2, 1), (4, 0)]


@about("transferral-potion")
def test_the_first_fighter_draws_first_and_unshared_even_as_the_second_ones_helper():
    treasures = ["huge-rock", "magic-lamp", "stepladder", "spiky-knees"]
    table = meets_both("floating-nose", "pit-bull", treasures=treasures, Ann=seat(3, hand=NOSE_KILLER))
    table.play(KILL_THE_NOSE, PASS_TO_BO, "Bo: ask Ann", "Ann: accept", "Bo: claim")
    assert (table["Ann"].hand, table["Bo"].hand) == (treasures[:3], ["spiky-knees"])


@about("transferral-potion")
def test_both_fighters_can_win_the_game_from_one_combat():
    table = meets_both("floating-nose", "pit-bull", Ann=seat(9, hand=NOSE_KILLER), Bo=seat(9))
    assert sorted(table.play(KILL_THE_NOSE, PASS_TO_BO, "Bo: claim").winners) == ["Ann", "Bo"]


@about("transferral-potion")
def test_the_first_fighter_loots_the_room_and_the_body_of_the_second():
    table = meets(
        "stoned-golem",
        doors=["elf"],
        dice=[1],
        Ann=seat(2, hand=["transferral-potion"]),
        Bo=seat(hand=["baby"]),
    )
    assert table.play(PASS_TO_BO, "Bo: run", "Ann: loot")["Ann"].hand == ["baby", "elf"]


@about("transferral-potion", "lawyers", "amazon")
@pytest.mark.parametrize(
    ("monster", "bo", "treasures"),
    [("lawyers", seat(in_play=["thief"]), 0), ("amazon", seat(sex="female"), 1)],
)
def test_a_monster_that_will_not_fight_the_new_fighter_leaves(monster, bo, treasures):
    table = meets(monster, doors=["elf"], Ann=seat(hand=["transferral-potion"]), Bo=bo)
    table.play(PASS_TO_BO, "Bo: claim", "Ann: loot")
    assert (spoils(table["Bo"]), table["Ann"].hand) == ((1, treasures), ["elf"])


@about("transferral-potion", "stoned-golem")
def test_an_ignored_golem_wakes_when_passed_to_a_halfling():
    table = meets("stoned-golem", Ann=seat(hand=["transferral-potion"]), Bo=seat(in_play=["halfling"]))
    assert table.step("Ann: use stoned-golem", "Ann: claim", PASS_TO_BO).combat == (1, 14)
    assert table.refuses("Bo: claim") == "R-COMBAT-7"


@about("transferral-potion", "large-angry-chicken")
def test_fire_thrown_before_a_transfer_fries_nothing():
    table = meets(
        "large-angry-chicken", Ann=seat(hand=["flaming-poison-potion", "transferral-potion"]), Bo=seat(3)
    )
    assert table.play("Ann: play flaming-poison-potion on players", PASS_TO_BO, "Bo: claim")["Bo"].level == 4


@about("transferral-potion", "out-to-lunch")
def test_lunch_money_earned_before_a_transfer_goes_to_the_first_fighter():
    ann = seat(hand=["out-to-lunch", "wandering-monster", "pit-bull", "transferral-potion"])
    table = meets("bullrog", Ann=ann, Bo=seat(3))
    table.play("Ann: play out-to-lunch", "Ann: play wandering-monster with pit-bull", PASS_TO_BO, "Bo: claim")
    assert (spoils(table["Ann"]), spoils(table["Bo"])) == ((1, 2), (4, 1))


@about("transferral-potion", "malign-mirror", "change-sex")
def test_a_transferred_combat_spends_the_curses_of_both_fighters():
    ann = seat(in_play=["change-sex"], hand=["transferral-potion"])
    table = meets("pit-bull", Ann=ann, Bo=seat(3, in_play=["malign-mirror", "huge-rock"]))
    assert table.step(PASS_TO_BO).combat == (3, 2)
    table.play("Bo: claim")
    assert (owns(table["Ann"]), owns(table["Bo"])) == ([], ["huge-rock"])


@about("transferral-potion", KNEEPADS)
def test_the_new_fighter_may_compel_the_old_one():
    table = meets("net-troll", Ann=seat(5, hand=["transferral-potion"]), Bo=seat(in_play=[KNEEPADS]))
    assert table.step(PASS_TO_BO, "Bo: ask Ann").combat == (6, 10)


@about("stoned-golem")
def test_the_golem_follows_the_fighters_change_of_race():
    table = meets("stoned-golem", Ann=seat(hand=["halfling"])).step("Ann: use stoned-golem", "Ann: claim")
    assert (table.step("Ann: now play halfling").combat, table.window) == ((1, 14), None)
    assert fates(table.play("Ann: discard halfling", "Ann: use stoned-golem", "Ann: claim")) == []


@about("stoned-golem", "elf")
def test_an_elf_gains_no_level_for_an_ignored_golem():
    table = meets_both("pit-bull", "stoned-golem", Bo=seat(3, in_play=["elf"]))
    assert table.play(*BO_HELPS, "Ann: use stoned-golem", "Ann: claim")["Bo"].level == 4


@about("doppleganger", "malign-mirror")
def test_a_doppleganger_adds_nothing_in_the_mirror_unless_it_came_first():
    ann, bo = seat(4, in_play=["huge-rock"], hand=["doppleganger"]), seat(hand=["malign-mirror"])
    curse, double = "Bo: play malign-mirror on Ann", "Ann: play doppleganger"
    assert meets("bullrog", Ann=ann, Bo=bo).play(curse, double).combat == (4, 18)
    assert meets("bullrog", Ann=ann, Bo=bo).play(double, curse).combat == (8, 18)


@about("malign-mirror", "hireling", "cheat")
def test_the_mirror_sees_through_cheat_and_the_hireling():
    worn = ["malign-mirror", "cheat", "hireling", "bow-with-ribbons", "short-wide-armor"]
    links = {"cheat": "short-wide-armor", "hireling": "bow-with-ribbons"}
    assert meets("bullrog", Ann=seat(in_play=worn, links=links)).combat == (5, 18)


@about("malign-mirror", HELP)
def test_in_the_mirror_only_armor_can_be_taken_to_win():
    bo = seat(carried=["gentlemens-club", "magic-missile", "mithril-armor"])
    table = meets("harpies", Ann=seat(2, in_play=["malign-mirror"], hand=[HELP]), Bo=bo)
    assert table.refuses(f"Ann: play {HELP} on Bo/gentlemens-club") == HELP
    assert table.refuses(f"Ann: play {HELP} on Bo/magic-missile") == HELP
    assert table.step(f"Ann: play {HELP} on Bo/mithril-armor").combat == (5, 4)


@about("change-sex", "wand-of-dowsing")
def test_a_curse_lifted_in_combat_and_thrown_at_a_bystander_waits_for_their_own_combat():
    ann = seat(3, in_play=["change-sex"], hand=["wishing-ring", "wand-of-dowsing"])
    table = meets("pit-bull", Ann=ann).step(
        "Ann: play wishing-ring", "Ann: play wand-of-dowsing", "Ann: choose change-sex"
    )
    assert table.play("Ann: play change-sex on Bo", "Ann: claim")["Bo"].in_play == ["change-sex"]


@about(HELP, "cheat", "hireling")
@pytest.mark.parametrize(("holder", "left"), [("cheat", []), ("hireling", ["hireling"])])
def test_an_item_is_taken_without_the_card_that_freed_it(holder, left):
    bo = seat(in_play=[holder, "bow-with-ribbons"])
    assert (
        meets("harpies", Ann=seat(hand=[HELP]), Bo=bo).refuses(f"Ann: play {HELP} on Bo/bow-with-ribbons")
        == "R-ITEM-7"
    )
    table = meets("harpies", Ann=seat(in_play=["elf"], hand=[HELP]), Bo=bo).step(
        f"Ann: play {HELP} on Bo/bow-with-ribbons"
    )
    assert (table.combat, owns(table["Bo"])) == ((5, 4), left)


@about(HELP, "doppleganger", "warrior")
def test_a_warrior_may_take_a_doppleganger_that_only_makes_a_tie():
    table = meets("gazebo", Ann=seat(4, in_play=["warrior"], hand=[HELP]), Bo=seat(carried=["doppleganger"]))
    assert table.play(f"Ann: play {HELP} on Bo/doppleganger", "Ann: claim")["Ann"].level == 5


@about(HELP)
@pytest.mark.parametrize(
    ("monster", "prize"),
    [("ghoulfiends", "magic-missile"), ("floating-nose", "potion-of-halitosis"), ("gazebo", KNEEPADS)],
)
def test_nothing_is_taken_that_cannot_add_the_strength_against_this_monster(monster, prize):
    table = meets(monster, Ann=seat(5, hand=[HELP]), Bo=seat(9, carried=[prize]))
    assert table.refuses(f"Ann: play {HELP} on Bo/{prize}") == HELP


@about(HELP)
def test_an_item_that_the_helper_already_uses_wins_nothing():
    table = meets("amazon", Ann=seat(2, hand=[HELP]), Bo=seat(in_play=["huge-rock"])).step(*BO_HELPS)
    assert table.refuses(f"Ann: play {HELP} on Bo/huge-rock") == HELP


@about(HELP, KNEEPADS)
@pytest.mark.parametrize(
    ("monster", "ann", "bo"),
    [
        ("amazon", seat(hand=[HELP]), seat(2, sex="female", carried=[KNEEPADS])),
        ("lawyers", seat(hand=[HELP]), seat(2, in_play=["thief"], carried=[KNEEPADS])),
        ("hippogriff", seat(8, hand=[HELP]), seat(9, carried=[KNEEPADS])),
    ],
)
def test_kneepads_are_not_taken_for_a_helper_who_only_sends_the_monster_off_or_cannot_be_compelled(
    monster, ann, bo
):
    assert meets(monster, Ann=ann, Bo=bo).refuses(f"Ann: play {HELP} on Bo/{KNEEPADS}") == HELP


@about(KNEEPADS, "cheat")
def test_a_cleric_compels_only_in_cheated_kneepads():
    table = meets("net-troll", Ann=seat(in_play=[KNEEPADS], hand=["cleric", "cheat"]), Bo=seat(5))
    assert table.step("Ann: play cleric", "Ann: ask Bo", "Bo: decline").combat == (1, 10)
    assert table.step(f"Ann: play cheat on {KNEEPADS}", "Ann: ask Bo").combat == (6, 10)


@about(KNEEPADS, "elf")
def test_a_compelled_elf_may_win_the_game():
    table = meets("harpies", Ann=seat(in_play=[KNEEPADS]), Bo=seat(9, in_play=["elf"]))
    assert table.play("Ann: ask Bo", "Ann: claim").winners == ["Bo"]


@about("cheat", "warrior")
@pytest.mark.parametrize("items", [["huge-rock", "eleven-foot-pole"], ["bad-ass-bandana", "helm-of-courage"]])
def test_cheat_spent_on_a_berserk_no_longer_lets_two_items_share_a_place(items):
    ann = seat(in_play=["warrior", "cheat", *items], links={"cheat": items[1]})
    table = meets("bullrog", Ann=ann)
    assert table.combat == (5, 18)
    assert table.step("Ann: use berserk with cheat").combat == (5, 18)


@about("hireling", "warrior")
def test_a_hireling_spent_on_a_berserk_takes_his_load_along():
    table = meets("bullrog", Ann=seat(in_play=["warrior", "hireling", "bow-with-ribbons"]))
    assert (table.step("Ann: use berserk with hireling").combat, owns(table["Ann"])) == ((2, 18), ["warrior"])


@about("hoard", "lawyers")
def test_a_hoard_from_the_lawyers_is_opened_in_mid_combat():
    ann = seat(in_play=["thief"], hand=["huge-rock", "stepladder", "elf"])
    table = meets_both("net-troll", "lawyers", treasures=["hoard"], Ann=ann).play("Ann: choose huge-rock")
    assert (spoils(table["Ann"]), table.combat) == ((1, 4), (1, 10))


@about("hoard", "cleric")
def test_a_cleric_resurrects_the_hoard_once_and_then_what_paid_for_it():
    ann = seat(in_play=["cleric"], hand=["huge-rock", "elf"])
    table = meets(
        "pit-bull", treasures=["magic-lamp", "stepladder"], treasure_discards=["hoard"], Ann=ann, Bo=seat(3)
    )
    table.play(
        *BO_HELPS, "Ann: claim", "Ann: use resurrect with huge-rock", "Ann: now use resurrect with elf"
    )
    assert (table["Ann"].hand, table.discards("treasure")) == (
        ["huge-rock", "magic-lamp", "stepladder"],
        ["hoard"],
    )


@about("cleric")
def test_a_cleric_who_only_helps_resurrects_nothing():
    table = meets(
        "pit-bull",
        treasures=["magic-lamp"],
        treasure_discards=["huge-rock"],
        Bo=seat(3, in_play=["cleric"], hand=["elf"]),
    )
    table.step("Ann: ask Bo paying 1", "Bo: accept", "Ann: claim", "Bo: pass", "Cy: pass")
    assert table["Bo"].hand == ["elf", "magic-lamp"]


@about("cleric", "divine-intervention")
def test_a_cleric_at_level_9_wins_by_resurrecting_the_intervention():
    table = situation(door_discards=["divine-intervention"], Ann=seat(9, in_play=["cleric"], hand=["elf"]))
    assert table.play("Ann: use resurrect with elf").winners == ["Ann"]


@about("cleric", "sandals-of-protection")
@pytest.mark.parametrize(("footgear", "level"), [([], 3), (["sandals-of-protection"], 5)])
def test_a_resurrected_curse_counts_as_found_behind_the_door(footgear, level):
    table = situation(
        door_discards=["duck-of-doom"], Ann=seat(5, in_play=["cleric", *footgear], hand=["elf"])
    )
    assert table.play("Ann: use resurrect with elf")["Ann"].level == level


@about("cheat", "warrior")
def test_a_second_big_item_goes_at_once_when_its_cheat_is_spent():
    ann = seat(3, in_play=["warrior", "cheat", "huge-rock", "mithril-armor"])
    table = meets("bullrog", Ann=ann, Bo=seat(2)).play("Ann: use berserk with cheat", "Ann: choose huge-rock")
    assert (table.combat, table["Cy"].carried) == ((7, 18), ["mithril-armor"])


@about("lawyers", "hireling")
def test_the_lawyers_swap_costs_two_cards_even_if_the_hireling_drops_a_third():
    ann = seat(in_play=["thief", "hireling", "bow-with-ribbons"], hand=["huge-rock", "stepladder"])
    table = meets("lawyers", Ann=ann).step("Ann: choose hireling")
    assert table.prompt[2] == ["huge-rock", "stepladder"]
    assert spoils(table.play("Ann: choose huge-rock")["Ann"]) == (1, 3)
