"""Cheat!, Divine Intervention and Help Me Out Here!"""

import pytest

from tests.cards.scenes import BO_HELPS, about, asked, caught_by, cursed_by, first_deal, meets, owns
from tests.table import seat, situation

HELP = "help-me-out-here"
CHEATED_BOW = {"in_play": ["cheat", "bow-with-ribbons"]}


@about("cheat")
@pytest.mark.parametrize(
    ("worn", "item", "strength"),
    [
        ([], "bow-with-ribbons", 5),
        ([], "staff-of-napalm", 6),
        ([], "broad-sword", 4),
        (["wizard"], "mithril-armor", 4),
        (["helm-of-courage"], "bad-ass-bandana", 5),
        (["eleven-foot-pole"], "buckler-of-swashing", 4),
        (["mithril-armor"], "huge-rock", 7),
        ([], "spiky-knees", 2),
    ],
)
def test_a_cheated_item_ignores_every_limit(worn, item, strength):
    table = situation(Ann=seat(in_play=worn, hand=["cheat", item])).step(f"Ann: play cheat on {item}")
    assert (table["Ann"].strength, table["Ann"].links) == (strength, {"cheat": item})


@about("cheat")
def test_a_cheated_item_leaves_room_for_the_others():
    ann = seat(in_play=["huge-rock"], hand=["cheat", "chainsaw-of-bloody-dismemberment"])
    table = situation(Ann=ann).step(
        "Ann: play cheat on huge-rock", "Ann: play chainsaw-of-bloody-dismemberment"
    )
    assert table["Ann"].strength == 7


@about("cheat")
def test_a_cheated_helmet_makes_nobody_an_elf():
    table = situation(Ann=seat(hand=["cheat", "horny-helmet"])).step("Ann: play cheat on horny-helmet")
    assert table["Ann"].strength == 2


@about("cheat")
def test_a_cheated_big_item_is_still_big_for_a_curse_and_a_thief():
    ann = seat(in_play=["cheat", "stepladder"])
    assert owns(cursed_by("lose-1-big-item", Ann=ann)["Ann"]) == []
    table = situation(Ann=ann, Bo=seat(in_play=["thief"], hand=["elf"]))
    assert table.refuses("Bo: use steal on Ann/stepladder with elf") == "R-ABIL-8"


@about("cheat")
@pytest.mark.parametrize(
    "lines",
    [
        ["Ann: sell bow-with-ribbons spiky-knees"],
        ["Ann: trade Bo giving bow-with-ribbons", "Bo: accept"],
        ["Bo: use steal on Ann/bow-with-ribbons with elf"],
    ],
)
def test_cheat_is_discarded_when_its_item_leaves(lines):
    table = situation(
        dice=[6], Ann=seat(**CHEATED_BOW, hand=["spiky-knees"]), Bo=seat(in_play=["thief"], hand=["elf"])
    )
    assert (owns(table.play(*lines)["Ann"]), table.discards("door")[0]) == ([], "cheat")


@about("cheat")
def test_cheat_and_its_item_are_looted_apart():
    table = caught_by("stoned-golem", Ann=seat(**CHEATED_BOW), Bo=seat(2)).play("Bo: choose cheat")
    assert (table["Bo"].hand, table["Cy"].hand) == (["cheat"], ["bow-with-ribbons"])


@about("cheat")
def test_cheat_never_moves_and_goes_on_no_one_shot_and_no_rivals_item():
    table = situation(Ann=seat(**CHEATED_BOW, carried=["broad-sword"]))
    assert table.refuses("Ann: play cheat on broad-sword") == "R-ITEM-16"
    table = situation(Ann=seat(hand=["cheat"], carried=["sleep-potion"]), Bo=seat(carried=["broad-sword"]))
    assert table.refuses("Ann: play cheat on sleep-potion") == "R-ITEM-15"
    assert table.refuses("Ann: play cheat on Bo/broad-sword") == "R-ITEM-15"


@about("cheat")
def test_in_combat_cheat_revives_an_equipped_item_but_equips_none():
    table = meets(
        "gazebo", Ann=seat(in_play=["elf", "bow-with-ribbons"], carried=["broad-sword"], hand=["cheat"])
    )
    assert table.refuses("Ann: play cheat on broad-sword") == "R-TIME-16"
    assert table.step("Ann: discard elf", "Ann: play cheat on bow-with-ribbons").combat == (5, 8)


@about("divine-intervention")
@pytest.mark.parametrize(
    ("doors", "lines"),
    [(["divine-intervention"], ["Ann: kick"]), (["elf", "divine-intervention"], ["Ann: kick", "Ann: loot"])],
)
def test_every_cleric_gains_a_level_however_the_intervention_is_drawn(doors, lines):
    cleric = seat(3, in_play=["cleric"])
    table = situation(doors=doors, Ann=seat(hand=["cleric"]), Bo=cleric, Cy=cleric).play(*lines)
    assert [table[name].level for name in table.names] == [1, 4, 4]
    assert table.discards("door") == ["divine-intervention"]


@about("divine-intervention")
def test_the_intervention_can_win_the_game_for_several_clerics():
    cleric = seat(9, in_play=["cleric"])
    assert situation(doors=["divine-intervention"], Bo=cleric, Cy=cleric).play("Ann: kick").winners == [
        "Bo",
        "Cy",
    ]


@about("divine-intervention")
def test_a_dead_cleric_is_past_intervention():
    bo = seat(in_play=["cleric"])
    table = meets(
        "stoned-golem",
        dice=[6, 1],
        door_discards=["divine-intervention"],
        Ann=seat(hand=["wand-of-dowsing"]),
        Bo=bo,
    )
    table.play(*BO_HELPS, "Ann: run").play("Ann: play wand-of-dowsing", "Ann: choose divine-intervention")
    assert (table["Bo"].dead, table["Bo"].level) == (True, 1)


@about("divine-intervention")
def test_an_intervention_in_the_deal_waits_for_the_clerics_to_be_played():
    table = first_deal(
        lambda table: "divine-intervention" in table.view().aside and "cleric" in table["Ann"].hand
    )
    table.play("Ann: now play cleric")
    assert [table[name].level for name in table.names] == [2, 1, 1]
    assert table.discards("door") == ["divine-intervention"]


@about(HELP)
@pytest.mark.parametrize("place", ["in_play", "carried"])
def test_a_loser_takes_the_item_that_wins_and_keeps_it(place):
    table = meets("harpies", Ann=seat(2, hand=[HELP]), Bo=seat(**{place: ["huge-rock"]}))
    assert table.step(f"Ann: play {HELP} on Bo/huge-rock").combat == (5, 4)
    table.play("Ann: claim")
    assert (table["Ann"].in_play, owns(table["Bo"])) == (["huge-rock"], [])


@about(HELP)
def test_a_one_shot_taken_to_win_is_used_at_once():
    table = meets("harpies", Ann=seat(hand=[HELP]), Bo=seat(carried=["magic-missile"]))
    assert table.step(f"Ann: play {HELP} on Bo/magic-missile").combat == (6, 4)
    assert table.play("Ann: claim").discards("treasure") == ["magic-missile"]


@about(HELP)
@pytest.mark.parametrize(
    "prize", ["huge-rock", "pollymorph-potion", "magic-lamp", "really-impressive-title", "magic-missile"]
)
def test_nothing_is_taken_that_is_not_an_item_on_the_table_winning_by_strength(prize):
    bo = seat(
        in_play=["huge-rock", "really-impressive-title"],
        carried=["pollymorph-potion", "magic-lamp"],
        hand=["magic-missile"],
    )
    level = 2 if prize == "really-impressive-title" else 1
    assert (
        meets("harpies", Ann=seat(level, hand=[HELP]), Bo=bo).refuses(f"Ann: play {HELP} on Bo/{prize}")
        == HELP
    )


@about(HELP)
def test_only_a_losing_combatant_may_be_helped_out():
    cy = seat(carried=["magic-missile"])
    assert (
        meets("harpies", Ann=seat(5, hand=[HELP]), Cy=cy).refuses(f"Ann: play {HELP} on Cy/magic-missile")
        == HELP
    )
    table = meets("harpies", Bo=seat(hand=[HELP]), Cy=cy)
    assert table.refuses(f"Bo: play {HELP} on Cy/magic-missile") == HELP
    assert table.step(*BO_HELPS, f"Bo: play {HELP} on Cy/magic-missile").combat == (7, 4)


@about(HELP)
@pytest.mark.parametrize(
    ("cards", "prize", "rule"),
    [
        ({}, "staff-of-napalm", "R-ITEM-7"),
        ({"in_play": ["helm-of-courage"]}, "bad-ass-bandana", "R-ITEM-5"),
        ({"in_play": ["rat-on-a-stick"]}, "huge-rock", "R-ITEM-5"),
        ({"carried": ["stepladder"]}, "huge-rock", "R-ITEM-11"),
    ],
)
def test_the_item_taken_must_fit(cards, prize, rule):
    table = meets("harpies", Ann=seat(2, hand=[HELP], **cards), Bo=seat(carried=[prize]))
    assert table.refuses(f"Ann: play {HELP} on Bo/{prize}") == rule


@about(HELP)
def test_one_card_may_be_discarded_to_make_room_and_its_bonus_goes_with_it():
    bo = seat(carried=["bad-ass-bandana"])
    table = meets("harpies", Ann=seat(2, in_play=["helm-of-courage"], hand=[HELP]), Bo=bo)
    table.step(f"Ann: play {HELP} on Bo/bad-ass-bandana with helm-of-courage")
    assert (table.combat, table.discards("treasure")) == ((5, 4), ["helm-of-courage"])
    table = meets("harpies", Ann=seat(1, in_play=["helm-of-courage"], hand=[HELP]), Bo=bo)
    assert table.refuses(f"Ann: play {HELP} on Bo/bad-ass-bandana with helm-of-courage") == HELP


@about(HELP, "kneepads-of-allure")
def test_kneepads_may_be_taken_to_compel_a_helper_who_wins_the_combat():
    layout = {
        "Ann": seat(hand=[HELP]),
        "Bo": seat(5, carried=["kneepads-of-allure"]),
        "Cy": seat(2),
        "Di": seat(4),
    }
    table = meets("harpies", **layout).step(f"Ann: play {HELP} on Bo/kneepads-of-allure")
    assert asked(table) == ("Ann", ["@1", "@3"])
    assert table.step("Ann: choose Di").combat == (5, 4)
    assert meets("net-troll", **layout).refuses(f"Ann: play {HELP} on Bo/kneepads-of-allure") == HELP


@about(HELP)
def test_a_winner_cannot_discard_their_way_into_being_helped_out():
    table = meets(
        "harpies", Ann=seat(2, in_play=["huge-rock"], hand=[HELP]), Bo=seat(carried=["magic-missile"])
    )
    assert table.refuses(f"Ann: play {HELP} on Bo/magic-missile with huge-rock") == HELP
