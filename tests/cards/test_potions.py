"""One-shots that are played into an undecided combat."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, BO_HELPS, about, fates, meets, meets_both, owns, spoils
from tests.table import seat, situation

each_bonus = pytest.mark.parametrize(
    ("card", "bonus"),
    [
        ("cotion-of-ponfusion", 3),
        ("electric-radioactive-acid-potion", 5),
        ("flaming-poison-potion", 3),
        ("freezing-explosive-potion", 3),
        ("magic-missile", 5),
        ("nasty-tasting-sports-drink", 2),
        ("potion-of-halitosis", 2),
        ("potion-of-idiotic-bravery", 2),
        ("pretty-balloons", 5),
        ("sleep-potion", 2),
    ],
)
KILL_THE_NOSE = "Ann: play potion-of-halitosis on floating-nose"
PASS_TO_BO = "Ann: play transferral-potion on Bo"


@each_bonus
def test_anyone_adds_the_bonus_to_either_side_from_hand_or_table(card, bonus):
    assert meets("gazebo", Ann=seat(hand=[card])).step(f"Ann: play {card} on players").combat == (
        1 + bonus,
        8,
    )
    table = meets("gazebo", dice=[6], Bo=seat(carried=[card])).step(f"Bo: play {card} on monsters")
    assert (table.combat, owns(table["Bo"]), table.discards("treasure")) == ((1, 8 + bonus), [], [])
    assert table.play("Ann: run").discards("treasure") == [card]


@each_bonus
def test_a_bonus_needs_an_undecided_combat(card, bonus):
    assert situation(Ann=seat(carried=[card])).refuses(f"Ann: play {card} on players") == "R-TIME-6"
    table = meets("gazebo", Ann=seat(hand=[card])).step(*ANN_GIVES_UP)
    assert table.refuses(f"Ann: play {card} on players") == "R-RUN-14"


@pytest.mark.parametrize(
    "card", ["doppleganger", "friendship-potion", "pollymorph-potion", "transferral-potion", "yuppie-water"]
)
def test_it_comes_too_late_once_the_running_starts(card):
    table = meets("gazebo", Ann=seat(in_play=["elf"], hand=[card])).step(*ANN_GIVES_UP)
    assert table.refuses(f"Ann: play {card}") == "R-RUN-14"


@about("potion-of-halitosis", "floating-nose", "mate")
def test_halitosis_kills_the_nose_and_its_mate():
    table = meets("floating-nose", Ann=seat(hand=["potion-of-halitosis"]), Bo=seat(hand=["mate"]))
    assert spoils(table.play("Bo: play mate", KILL_THE_NOSE, "Ann: claim")["Ann"]) == (3, 6)


@about("potion-of-halitosis")
def test_the_dead_nose_pays_only_once_the_other_monsters_are_beaten():
    for level, end, reward in ((3, "claim", (5, 4)), (1, "run", (1, 0))):
        table = meets_both(
            "floating-nose", "pit-bull", dice=[6], Ann=seat(level, hand=["potion-of-halitosis"])
        )
        assert table.step(KILL_THE_NOSE).combat == (level, 2)
        assert spoils(table.play(f"Ann: {end}")["Ann"]) == reward


@about("potion-of-halitosis")
def test_halitosis_may_be_a_mere_bonus_against_the_nose_and_kills_nothing_else():
    ann = seat(hand=["potion-of-halitosis"])
    assert meets("floating-nose", Ann=ann).step("Ann: play potion-of-halitosis on players").combat == (3, 10)
    assert meets("gazebo", Ann=ann).step("Ann: play potion-of-halitosis on gazebo").combat == (1, 10)


@about("yuppie-water")
def test_yuppie_water_gives_2_for_each_elf_as_the_combat_changes():
    table = meets(
        "bullrog", Ann=seat(in_play=["elf"]), Bo=seat(in_play=["elf"]), Cy=seat(hand=["yuppie-water"])
    )
    assert table.step("Cy: play yuppie-water").combat == (3, 18)
    assert table.step(*BO_HELPS).combat == (6, 18)
    assert table.step("Ann: discard elf", "Bo: discard elf").combat == (2, 18)


@about("yuppie-water")
def test_yuppie_water_needs_an_elf_combatant_and_never_helps_the_monsters():
    table = meets("bullrog", Bo=seat(in_play=["elf"], hand=["yuppie-water"]))
    assert table.refuses("Bo: play yuppie-water on players") == "yuppie-water"
    assert table.step(*BO_HELPS).refuses("Bo: play yuppie-water on monsters") == "R-INT-2"


@about("doppleganger")
def test_a_doppleganger_doubles_all_that_comes_before_or_after():
    ann = seat(3, in_play=["huge-rock"], hand=["doppleganger", "sleep-potion"])
    table = meets("bullrog", Ann=ann, Bo=seat(in_play=["thief"], hand=["magic-missile", "elf"]))
    assert table.step("Ann: play sleep-potion on players", "Ann: play doppleganger").combat == (16, 18)
    assert table.step("Bo: play magic-missile on players").combat == (26, 18)
    assert table.step("Bo: use backstab on Ann with elf").combat == (22, 18)


@about("doppleganger")
def test_a_doppleganger_is_for_a_fighter_alone_but_is_no_helper():
    table = meets("bullrog", Bo=seat(hand=["doppleganger"]))
    assert table.refuses("Bo: play doppleganger") == "doppleganger"
    table = meets("bullrog", Ann=seat(hand=["doppleganger"])).step(*BO_HELPS)
    assert table.refuses("Ann: play doppleganger") == "doppleganger"
    assert meets("gazebo", Ann=seat(5, hand=["doppleganger"])).step("Ann: play doppleganger").combat == (
        10,
        8,
    )


@about("doppleganger")
def test_a_helper_ends_the_doppleganger_for_good():
    table = meets(
        "net-troll", Ann=seat(4, hand=["doppleganger"]), Cy=seat(hand=["wandering-monster", "gazebo"])
    )
    assert table.step("Ann: play doppleganger", *BO_HELPS).combat == (5, 10)
    assert table.step("Cy: play wandering-monster with gazebo").combat == (4, 18)


@about("friendship-potion")
def test_friends_leave_no_treasure_but_the_room_may_be_looted():
    table = meets_both("bullrog", "gazebo", doors=["elf"], Bo=seat(hand=["friendship-potion"]))
    assert table.step("Bo: play friendship-potion", "Ann: claim").window == "claim"
    assert table.play("Ann: loot")["Ann"].hand == ["elf"]
    assert (table["Ann"].level, table.refuses("Ann: loot")) == (1, "R-TURN-7")


@about("friendship-potion")
def test_the_room_need_not_be_looted_and_no_trouble_may_be_sought():
    table = meets("bullrog", Ann=seat(hand=["friendship-potion", "pit-bull"]))
    assert (
        table.play("Ann: play friendship-potion", "Ann: claim").refuses("Ann: fight pit-bull") == "R-TURN-14"
    )
    assert table.play("Ann: end").turn == "Bo"


@about("friendship-potion")
def test_friendship_spoils_earlier_treasure_but_not_the_level_of_an_outright_kill():
    table = meets_both(
        "floating-nose", "bullrog", Ann=seat(hand=["potion-of-halitosis", "friendship-potion"])
    )
    assert spoils(table.play(KILL_THE_NOSE, "Ann: play friendship-potion", "Ann: claim")["Ann"]) == (2, 0)


@about("friendship-potion")
def test_a_monster_that_joins_the_friends_pays_its_own_and_must_be_beaten_before_looting():
    layout = {
        "doors": ["elf"],
        "dice": [6],
        "Bo": seat(hand=["friendship-potion", "wandering-monster", "pit-bull"]),
    }
    lines = ["Bo: play friendship-potion", "Ann: claim", "Bo: play wandering-monster with pit-bull"]
    table = meets("bullrog", Ann=seat(3), **layout).play(*lines, "Ann: claim", "Ann: loot")
    assert (spoils(table["Ann"]), "elf" in table["Ann"].hand) == ((4, 1), True)
    assert meets("bullrog", **layout).play(*lines, "Ann: run").refuses("Ann: loot") == "R-TURN-7"


@about("pollymorph-potion")
def test_a_pollymorphed_monster_leaves_its_treasure_to_the_fighter():
    table = meets("bullrog", Bo=seat(hand=["pollymorph-potion"])).play(
        "Bo: play pollymorph-potion", "Ann: claim"
    )
    assert (spoils(table["Ann"]), table["Bo"].hand) == ((1, 5), [])


@about("transferral-potion")
def test_the_new_fighter_gets_the_rewards_and_the_first_keeps_the_turn_and_loots():
    table = meets("harpies", doors=["elf"], Bo=seat(5, hand=["transferral-potion"]))
    assert table.step("Bo: play transferral-potion on Bo").combat == (5, 4)
    table.play("Bo: claim", "Ann: loot")
    assert (spoils(table["Bo"]), table["Ann"].level, table["Ann"].hand, table.turn) == (
        (6, 2),
        1,
        ["elf"],
        "Ann",
    )


@about("transferral-potion")
def test_the_new_fighter_flees_alone_and_the_first_still_loots():
    table = meets("harpies", doors=["elf"], dice=[1], Ann=seat(hand=["transferral-potion"]))
    table.play(*BO_HELPS, "Ann: play transferral-potion on Cy", "Cy: run", "Ann: loot")
    assert (fates(table), table["Ann"].hand) == (["Cy caught harpies"], ["elf"])


@about("transferral-potion")
def test_the_monsters_keep_their_cards_and_the_old_fighter_may_be_asked_to_help():
    table = meets(
        "harpies",
        dice=[6, 6],
        Ann=seat(3, hand=["transferral-potion", "enraged", "sleep-potion", "magic-missile"]),
    )
    table.step(
        "Ann: play enraged", "Ann: play sleep-potion on monsters", "Ann: play magic-missile on players"
    )
    assert (table.step(PASS_TO_BO).combat, table.discards("treasure")) == ((1, 11), [])
    assert table.step("Bo: ask Ann", "Ann: accept").combat == (4, 11)
    assert "magic-missile" in table.play("Bo: run").discards("treasure")


@about("transferral-potion")
def test_a_transfer_needs_a_monster_and_someone_new():
    table = meets("harpies", Ann=seat(hand=["transferral-potion", "pollymorph-potion"]))
    assert table.refuses("Ann: play transferral-potion on Ann") == "transferral-potion"
    assert table.step("Ann: play pollymorph-potion").refuses(PASS_TO_BO) == "R-REACT-6"


@about("transferral-potion")
@pytest.mark.parametrize(("level", "end", "reward"), [(3, "claim", (4, 1)), (1, "run", (1, 0))])
def test_the_first_fighter_collects_for_what_was_beaten_before_the_transfer(level, end, reward):
    ann = seat(hand=["potion-of-halitosis", "transferral-potion"])
    table = meets_both("floating-nose", "pit-bull", dice=[1], Ann=ann, Bo=seat(level)).step(
        KILL_THE_NOSE, PASS_TO_BO
    )
    assert spoils(table["Ann"]) == (1, 0)
    table.play(f"Bo: {end}")
    assert (spoils(table["Ann"]), spoils(table["Bo"])) == ((2, 3), reward)


@about("transferral-potion")
@pytest.mark.parametrize(("card", "treasures"), [("out-to-lunch", 2), ("friendship-potion", 0)])
def test_what_the_first_fighter_is_owed_stands_when_the_room_is_cleared(card, treasures):
    ann = seat(hand=["potion-of-halitosis", "transferral-potion"])
    table = meets_both("floating-nose", "bullrog", Ann=ann, Bo=seat(hand=[card]))
    table.play(KILL_THE_NOSE, PASS_TO_BO, f"Bo: play {card}", "Bo: claim", "Ann: loot")
    assert (spoils(table["Ann"]), spoils(table["Bo"])) == ((2, 3), (1, treasures))
    assert (table.refuses("Ann: loot"), table.refuses("Bo: loot")) == ("R-TURN-7", "R-TURN-1")


@about("transferral-potion")
def test_a_first_fighter_who_dies_helping_gets_neither_rewards_nor_loot():
    ann = seat(hand=["potion-of-halitosis", "transferral-potion"])
    table = meets_both("floating-nose", "stoned-golem", dice=[6, 1], Ann=ann)
    table.play(KILL_THE_NOSE, PASS_TO_BO, "Bo: ask Ann", "Ann: accept", "Bo: run")
    assert (table["Ann"].level, table["Ann"].hand, table.turn) == (1, [], "Bo")
