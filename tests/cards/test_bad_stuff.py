"""What each monster does to those it catches."""

import pytest

from tests.cards.scenes import about, all_pass, asked, caught_by, meets, owns
from tests.table import seat

HORROR = "unspeakably-awful-indescribable-horror"


def overpowered_by(monster, dice=(), **layout):
    """Like `caught_by`, for a victim who would beat the monster if Cy did not make it Ancient."""
    table = meets(monster, dice=[1, *dice], Cy=seat(hand=["ancient"]), **layout)
    return all_pass(table.step(f"Cy: play ancient on {monster}", "Ann: run", f"Ann: choose {monster}"))


@pytest.mark.parametrize(
    ("card", "levels"),
    [
        ("drooling-slime", 1),
        ("lame-goblin", 1),
        ("maul-rat", 1),
        ("flying-frogs", 2),
        ("large-angry-chicken", 1),
        ("mr-bones", 2),
        ("pit-bull", 2),
        ("harpies", 2),
        ("undead-horse", 2),
        ("amazon", 3),
        ("face-sucker", 1),
        ("gazebo", 3),
        ("floating-nose", 3),
        ("wannabe-vampire", 3),
    ],
)
def test_it_costs_levels_and_nothing_else(card, levels):
    table = overpowered_by(card, Ann=seat(7, in_play=["leather-armor"], hand=["elf"]))
    assert (table["Ann"].level, owns(table["Ann"]), table["Ann"].hand) == (
        7 - levels,
        ["leather-armor"],
        ["elf"],
    )
    assert table.combat is None


@pytest.mark.parametrize("card", ["stoned-golem", HORROR, "bullrog", "squidzilla", "plutonium-dragon"])
def test_it_kills(card):
    table = caught_by(card, Ann=seat(6, in_play=["leather-armor"]), Bo=seat(2))
    assert [table.names[death.seat] for death in table.events("died")] == ["Ann"]
    assert (table["Ann"].level, owns(table["Ann"]), table["Bo"].hand) == (6, [], ["leather-armor"])


@about("crabs")
def test_crabs_take_all_armor_and_whatever_is_worn_below_the_waist():
    below = ["boots-of-butt-kicking", "pantyhose-of-giant-strength", "spiky-knees", "kneepads-of-allure"]
    ann = seat(2, in_play=[*below, "leather-armor", "helm-of-courage"], carried=["slimy-armor"])
    table = overpowered_by("crabs", Ann=ann)
    assert (table["Ann"].level, owns(table["Ann"])) == (2, ["helm-of-courage"])


@about("crabs")
def test_crabs_leave_legwear_that_is_only_carried_and_a_thiefs_cloak():
    legwear = ["boots-of-butt-kicking", "kneepads-of-allure", "pantyhose-of-giant-strength", "spiky-knees"]
    ann = seat(in_play=["thief", "cloak-of-obscurity"], carried=legwear, hand=["slimy-armor"])
    table = overpowered_by("crabs", Ann=ann)
    assert owns(table["Ann"]) == sorted([*legwear, "thief", "cloak-of-obscurity"])
    assert table["Ann"].hand == ["slimy-armor"]


@about("drooling-slime")
def test_the_slime_eats_worn_footgear_instead_of_a_level():
    table = overpowered_by("drooling-slime", Ann=seat(3, in_play=["sandals-of-protection"]))
    assert (table["Ann"].level, owns(table["Ann"])) == (3, [])


@about("drooling-slime")
def test_carried_footgear_does_not_satisfy_the_slime():
    table = overpowered_by("drooling-slime", Ann=seat(3, carried=["sandals-of-protection"]))
    assert (table["Ann"].level, owns(table["Ann"])) == (2, ["sandals-of-protection"])


@about("gelatinous-octahedron")
def test_the_octahedron_takes_every_big_item_in_play():
    ann = seat(
        2, in_play=["dwarf", "mithril-armor"], carried=["huge-rock", "spiky-knees"], hand=["stepladder"]
    )
    table = overpowered_by("gelatinous-octahedron", Ann=ann)
    assert (owns(table["Ann"]), table["Ann"].hand) == (["dwarf", "spiky-knees"], ["stepladder"])
    assert table["Ann"].level == 2


@about("leperchaun")
def test_the_left_and_then_the_right_neighbour_each_throw_away_an_item_for_the_leperchaun():
    ann = seat(
        in_play=["spiky-knees", "hireling"], carried=["huge-rock", "sleep-potion"], hand=["stepladder"]
    )
    table = caught_by("leperchaun", Ann=ann, Di=seat())
    assert asked(table) == ("Bo", ["huge-rock", "sleep-potion", "spiky-knees"])
    table.step("Bo: choose spiky-knees")
    assert asked(table) == ("Di", ["huge-rock", "sleep-potion"])
    table.play("Di: choose huge-rock")
    assert owns(table["Ann"]) == ["hireling", "sleep-potion"]
    assert table.discards("treasure") == ["huge-rock", "spiky-knees"]


@about("snails-on-speed")
def test_the_snails_take_as_many_items_and_hand_cards_as_the_die_shows():
    ann = seat(in_play=["warrior", "spiky-knees"], carried=["huge-rock"], hand=["elf", "baby"])
    table = caught_by("snails-on-speed", dice=[3], Ann=ann)
    assert asked(table) == ("Ann", ["baby", "elf", "huge-rock", "spiky-knees"])
    table.play("Ann: choose baby huge-rock spiky-knees")
    assert (owns(table["Ann"]), table["Ann"].hand) == (["warrior"], ["elf"])


@about("snails-on-speed")
def test_the_snails_take_what_there_is_when_the_die_asks_for_more():
    ann = seat(2, in_play=["warrior", "spiky-knees"], hand=["elf"])
    table = caught_by("snails-on-speed", dice=[6], Ann=ann).play()
    assert (table["Ann"].level, owns(table["Ann"]), table["Ann"].hand) == (2, ["warrior"], [])


@about("lawyers")
def test_the_lawyers_hand_a_card_to_each_rival_and_shred_the_rest():
    table = caught_by("lawyers", Ann=seat(in_play=["spiky-knees"], hand=["elf"] * 3)).play()
    assert [table[name].hand for name in ("Ann", "Bo", "Cy")] == [[], ["elf"], ["elf"]]
    assert (owns(table["Ann"]), table.discards("door")) == (["spiky-knees"], ["lawyers", "elf"])


@about("lawyers")
def test_the_lawyers_serve_the_left_neighbour_first():
    table = caught_by("lawyers", Ann=seat(hand=["elf"])).play()
    assert (table["Bo"].hand, table["Cy"].hand) == (["elf"], [])


@about("platycore")
@pytest.mark.parametrize(
    ("level", "choice", "left"),
    [(5, "levels", (3, ["elf"])), (5, "hand", (5, [])), (2, "levels", (1, ["elf"]))],
)
def test_the_platycore_takes_two_levels_or_the_hand(level, choice, left):
    table = caught_by("platycore", Ann=seat(level, hand=["elf"]))
    assert asked(table) == ("Ann", ["hand", "levels"])
    table.play(f"Ann: choose {choice}")
    assert (table["Ann"].level, table["Ann"].hand) == left


@about("platycore")
def test_the_platycore_allows_no_choice_that_costs_nothing():
    assert caught_by("platycore", Ann=seat(1, hand=["elf"]))["Ann"].hand == []
    assert caught_by("platycore", Ann=seat(5))["Ann"].level == 3
    assert caught_by("platycore", Ann=seat(1)).play().combat is None


@about("pukachu")
def test_pukachu_takes_the_whole_hand():
    table = caught_by("pukachu", Ann=seat(3, in_play=["spiky-knees"], hand=["elf", "huge-rock"]))
    assert (table["Ann"].level, owns(table["Ann"]), table["Ann"].hand) == (3, ["spiky-knees"], [])


@about("shrieking-geek")
def test_the_geek_leaves_a_plain_human():
    traits = ["half-breed", "elf", "dwarf", "super-munchkin", "thief", "wizard"]
    table = caught_by("shrieking-geek", Ann=seat(3, in_play=[*traits, "spiky-knees"], hand=["cleric"]))
    assert (table["Ann"].level, owns(table["Ann"]), table["Ann"].hand) == (3, ["spiky-knees"], ["cleric"])


@about("amazon")
@pytest.mark.parametrize(
    "classes", [["thief"], ["super-munchkin", "thief"], ["super-munchkin", "thief", "wizard"]]
)
def test_the_amazon_takes_every_class_instead_of_levels(classes):
    table = caught_by("amazon", Ann=seat(5, in_play=["elf", *classes]))
    assert (table["Ann"].level, owns(table["Ann"])) == (5, ["elf"])


@pytest.mark.parametrize(("card", "level"), [("face-sucker", 3), ("bigfoot", 4)])
def test_it_takes_the_headgear_that_is_worn(card, level):
    table = caught_by(card, Ann=seat(4, in_play=["helm-of-courage", "spiky-knees"], carried=["horny-helmet"]))
    assert (table["Ann"].level, owns(table["Ann"])) == (level, ["horny-helmet", "spiky-knees"])


@pytest.mark.parametrize("card", ["face-sucker", "bigfoot"])
@pytest.mark.parametrize("headgear", [[], ["helm-of-courage"]])
def test_it_takes_the_chicken_with_or_without_headgear(card, headgear):
    assert owns(caught_by(card, Ann=seat(in_play=["chicken-on-your-head", *headgear]))["Ann"]) == []


@about("ghoulfiends")
@pytest.mark.parametrize(("level", "after"), [(7, 3), (2, 2)])
def test_the_ghoulfiends_drag_the_victim_down_to_the_lowest_level_at_the_table(level, after):
    assert caught_by("ghoulfiends", Ann=seat(level), Bo=seat(5), Cy=seat(3))["Ann"].level == after


@about("3872-orcs")
@pytest.mark.parametrize(("face", "level", "deaths"), [(1, 8, 1), (2, 8, 1), (3, 5, 0), (6, 2, 0)])
def test_the_orcs_kill_on_a_low_roll_and_take_levels_on_a_high_one(face, level, deaths):
    table = caught_by("3872-orcs", dice=[face], Ann=seat(8))
    assert (table["Ann"].level, len(table.events("died"))) == (level, deaths)


@about("3872-orcs", "chicken-on-your-head")
@pytest.mark.parametrize(("face", "level", "deaths"), [(1, 8, 1), (3, 8, 1), (4, 5, 0)])
def test_the_chicken_lowers_the_roll_for_the_orcs(face, level, deaths):
    table = caught_by("3872-orcs", dice=[face], Ann=seat(8, in_play=["chicken-on-your-head"]))
    assert (table["Ann"].level, len(table.events("died"))) == (level, deaths)


@about("3872-orcs")
def test_a_run_away_bonus_does_not_help_with_the_roll_for_the_orcs():
    assert len(caught_by("3872-orcs", dice=[2], Ann=seat(8, in_play=["elf"])).events("died")) == 1


@about("net-troll")
def test_the_troll_gives_an_item_to_the_highest_rival_even_if_the_victim_is_higher():
    ann = seat(7, in_play=["spiky-knees", "hireling"], carried=["sleep-potion"], hand=["huge-rock"])
    table = caught_by("net-troll", Ann=ann, Bo=seat(2), Cy=seat(4))
    assert asked(table) == ("Cy", ["sleep-potion", "spiky-knees"])
    table.play("Cy: choose spiky-knees")
    assert (table["Cy"].carried, owns(table["Bo"])) == (["spiky-knees"], [])
    assert (table["Ann"].level, owns(table["Ann"])) == (7, ["hireling", "sleep-potion"])


@about("net-troll")
def test_the_trolls_victim_says_which_of_the_highest_picks_first():
    table = caught_by("net-troll", Ann=seat(carried=["spiky-knees", "huge-rock"]), Bo=seat(4), Cy=seat(4))
    table.step("Ann: now choose Cy", "Cy: now choose huge-rock").play()
    assert (table["Cy"].carried, table["Bo"].carried) == (["huge-rock"], ["spiky-knees"])


@about("net-troll")
def test_a_second_big_item_taken_from_the_trolls_victim_is_passed_on():
    table = caught_by("net-troll", Ann=seat(3, carried=["huge-rock"]), Bo=seat(5, carried=["stepladder"]))
    table.play("Bo: choose huge-rock")
    assert (table["Bo"].carried, table["Cy"].carried) == (["huge-rock"], ["stepladder"])


@about("tongue-demon")
@pytest.mark.parametrize(("traits", "level"), [([], 4), (["elf"], 3), (["half-breed", "elf"], 4)])
def test_the_tongue_demon_takes_two_levels_and_three_from_a_true_elf(traits, level):
    assert caught_by("tongue-demon", Ann=seat(6, in_play=traits))["Ann"].level == level


@about("insurance-salesman")
def test_the_salesman_takes_items_of_the_victims_choice_until_he_has_1000_gold():
    ann = seat(3, carried=["magic-lamp", "broad-sword", "spiky-knees", "pollymorph-potion"])
    table = caught_by("insurance-salesman", Ann=ann).step("Ann: choose magic-lamp broad-sword")
    assert asked(table) == ("Ann", ["pollymorph-potion", "spiky-knees"])
    table.play("Ann: choose spiky-knees")
    assert (table["Ann"].level, owns(table["Ann"])) == (3, ["pollymorph-potion"])


@about("insurance-salesman")
def test_the_salesman_takes_all_the_items_of_a_poor_victim_and_nothing_more():
    kept = ["elf", "hireling", "really-impressive-title"]
    ann = seat(3, in_play=[*kept, "spiky-knees"], carried=["huge-rock"], hand=["pollymorph-potion"])
    table = caught_by("insurance-salesman", Ann=ann).play()
    assert (table["Ann"].level, owns(table["Ann"]), table["Ann"].hand) == (3, kept, ["pollymorph-potion"])


@about(HORROR)
@pytest.mark.parametrize(
    ("classes", "left"),
    [
        (["wizard"], []),
        (["super-munchkin", "wizard"], []),
        (["super-munchkin", "thief", "wizard"], ["super-munchkin", "thief"]),
    ],
)
def test_the_horror_only_unfrocks_a_wizard(classes, left):
    table = caught_by(HORROR, Ann=seat(4, in_play=["spiky-knees", *classes], hand=["wizard"]))
    assert (table["Ann"].level, owns(table["Ann"]), table["Ann"].hand) == (
        4,
        ["spiky-knees", *left],
        ["wizard"],
    )


@about("hippogriff")
def test_each_rival_going_rightward_may_take_a_treasure_card_from_the_hippogriffs_victim():
    ann = seat(4, in_play=["elf", "really-impressive-title", "spiky-knees"], hand=["baby", "huge-rock"])
    table = caught_by("hippogriff", Ann=ann, Di=seat())
    assert asked(table) == ("Di", ["hand", "no", "really-impressive-title", "spiky-knees"])
    table.step("Di: choose really-impressive-title", "Cy: now choose hand", "Bo: now choose no").play()
    assert (table["Di"].strength, table["Cy"].hand, owns(table["Bo"])) == (4, ["huge-rock"], [])
    assert (table["Ann"].level, owns(table["Ann"]), table["Ann"].hand) == (
        4,
        ["elf", "spiky-knees"],
        ["baby"],
    )


@about("hippogriff")
def test_the_hippogriff_scatters_no_door_cards():
    table = caught_by("hippogriff", Ann=seat(4, in_play=["elf"], hand=["baby"])).play()
    assert (owns(table["Ann"]), table["Ann"].hand) == (["elf"], ["baby"])


@about("king-tut")
def test_king_tut_takes_every_item_and_the_hand_on_top_of_two_levels():
    kept = ["elf", "hireling", "really-impressive-title"]
    ann = seat(6, in_play=[*kept, "spiky-knees"], carried=["sleep-potion"], hand=["baby", "huge-rock"])
    table = caught_by("king-tut", Ann=ann)
    assert (table["Ann"].level, owns(table["Ann"]), table["Ann"].hand) == (4, kept, [])


@about("wight-brothers")
def test_the_wight_brothers_send_the_victim_back_to_level_1():
    table = caught_by("wight-brothers", Ann=seat(9, in_play=["spiky-knees"]), Bo=seat(4), Cy=seat(4))
    assert (table["Ann"].level, owns(table["Ann"])) == (1, ["spiky-knees"])


@about("lawyers", "platycore")
def test_all_that_is_left_of_a_large_hand_is_discarded():
    ann = seat(3, hand=["elf", "dwarf", "thief", "cleric", "huge-rock"])
    assert caught_by("lawyers", Ann=ann).play()["Ann"].hand == []
    assert caught_by("platycore", Ann=ann).play("Ann: choose hand")["Ann"].hand == []


@pytest.mark.parametrize(
    ("card", "pair"),
    [
        ("crabs", ["boots-of-butt-kicking", "sandals-of-protection"]),
        ("drooling-slime", ["boots-of-butt-kicking", "sandals-of-protection"]),
        ("face-sucker", ["helm-of-courage", "horny-helmet"]),
        ("bigfoot", ["helm-of-courage", "horny-helmet"]),
    ],
)
def test_it_takes_both_items_that_a_cheat_wears_in_one_slot(card, pair):
    assert owns(overpowered_by(card, Ann=seat(in_play=["cheat", *pair])).play()["Ann"]) == []


@about("insurance-salesman")
def test_exactly_1000_gold_satisfies_the_salesman():
    table = caught_by("insurance-salesman", Ann=seat(carried=["magic-lamp", "wishing-ring", "spiky-knees"]))
    assert owns(table.play("Ann: choose magic-lamp wishing-ring")["Ann"]) == ["spiky-knees"]
