"""The lasting Items of Unnatural Axe."""

import pytest

from tests.cards.scenes import BO_HELPS, about, all_pass, asked, fates, owns
from tests.supplements.scenes import (
    EMPTY_ROOMS,
    THREE_CARDS,
    caught_by,
    foes,
    meets,
    next_turn,
    runs_from,
    situation,
)
from tests.table import seat

ruling = pytest.mark.ruling


@pytest.mark.parametrize(
    ("card", "sex", "race", "bonus"),
    [
        ("scary-false-teeth", "male", "elf", 1),
        ("cute-shoulder-dragon", "male", "elf", 2),
        ("cute-shoulder-dragon", "female", "elf", 4),
        ("spiked-codpiece", "male", "elf", 4),
        ("spiked-codpiece", "female", "elf", 2),
        ("skull-helmet", "male", "elf", 2),
        ("skull-helmet", "male", "orc", 4),
    ],
)
def test_an_item_is_for_all_and_may_be_better_for_some(card, sex, race, bonus):
    table = situation(Ann=seat(sex=sex, in_play=[race], hand=[card]))
    assert table.play(f"Ann: play {card}")["Ann"].strength == 1 + bonus


@about("bag-of-caltrops")
def test_caltrops_in_use_help_to_run():
    assert fates(runs_from("bigfoot", dice=[4], Ann=seat(in_play=["bag-of-caltrops"])).play()) == [
        "Ann escaped bigfoot"
    ]
    assert fates(runs_from("bigfoot", dice=[4], Ann=seat(carried=["bag-of-caltrops"])).play()) == [
        "Ann caught bigfoot"
    ]


@about("blessed-mallet")
@pytest.mark.parametrize("classes", [[], ["cleric"]])
def test_the_mallet_turns_the_undead_three_times_in_all_even_for_a_cleric(classes):
    ann = seat(in_play=["blessed-mallet", *classes], hand=[*THREE_CARDS, "orc"])
    assert meets("bigfoot", Ann=ann).refuses("Ann: use turn with orc")
    table = meets("king-tut", Ann=ann).step(*[f"Ann: use turn with {card}" for card in THREE_CARDS])
    assert table.combat[0] == 14
    assert table.refuses("Ann: use turn with orc")
    assert table.refuses("Ann: use blessed-mallet with orc")


DAGGER = seat(in_play=["thief", "boomdagger"])
THIEF = seat(in_play=["thief"], hand=["elf"], carried=["wand-of-dowsing"])
QUIET = ["orc", "orc", *EMPTY_ROOMS, "gnome", "gnome", "bard", "bard"]


def round_the_table(table):
    return next_turn(table.play("Ann: kick", "Ann: loot"), "Ann")


def daggers(table):
    return [name for name in table.names if "boomdagger" in owns(table[name])]


@about("boomdagger")
def test_a_sold_or_cursed_boomdagger_comes_back_as_its_owners_turn_begins():
    table = situation(doors=QUIET, Ann=DAGGER | {"carried": ["wand-of-dowsing"]})
    assert daggers(table.play("Ann: sell boomdagger wand-of-dowsing")) == []
    assert daggers(round_the_table(table)) == ["Ann"]
    table = situation(doors=QUIET, Ann=DAGGER, Bo=seat(hand=["lose-1-small-item"]))
    assert daggers(table.play("Bo: play lose-1-small-item on Ann")) == []
    assert daggers(round_the_table(table)) == ["Ann"]


@about("boomdagger")
@pytest.mark.parametrize("fenced", [[], ["Bo: sell boomdagger wand-of-dowsing"]])
def test_a_stolen_boomdagger_comes_back_and_stays(fenced):
    table = situation(doors=QUIET, dice=[6], Ann=DAGGER, Bo=THIEF)
    table.play("Bo: use steal on boomdagger with elf", "wait", "Ann: kick", "Ann: loot", "Ann: end")
    assert daggers(table) == ["Bo"]
    next_turn(table.play(*fenced, "Bo: kick", "Bo: loot"), "Ann")
    assert daggers(table) == ["Ann"]
    assert daggers(table.play("Ann: kick", "Ann: loot", "Ann: end")) == ["Ann"]


@about("boomdagger")
def test_a_boomdagger_given_away_or_lost_to_a_monster_or_to_death_is_gone():
    table = situation(doors=QUIET, Ann=DAGGER).play("Ann: trade Bo giving boomdagger", "Bo: accept")
    assert daggers(round_the_table(table)) == ["Bo"]
    for monster in ("pinata", "judge-fredd"):
        assert daggers(next_turn(caught_by(monster, doors=QUIET, Ann=DAGGER).play(), "Ann")) == []


@about("coat-of-arms")
def test_the_coat_gives_two_more_hands():
    ann = seat(in_play=["coat-of-arms", "huge-rock"], carried=["eleven-foot-pole", "rat-on-a-stick"])
    table = situation(Ann=ann).play("Ann: equip eleven-foot-pole")
    assert table.refuses("Ann: equip rat-on-a-stick")
    assert table.play("Ann: unequip coat-of-arms")["Ann"].in_play == ["huge-rock"]


@about("fake-beard")
@ruling("AXE-3")
def test_monsters_see_a_dwarf_behind_the_beard_and_not_the_real_race():
    ann = seat(in_play=["elf", "fake-beard"])
    assert [meets(monster, Ann=ann).combat[1] for monster in ("jabberwock", "snot-elemental", "santa")] == [
        20,
        13,
        9,
    ]


@about("fake-beard")
def test_the_beard_gives_dwarf_items_and_no_dwarf_ability():
    table = situation(
        Ann=seat(in_play=["elf", "fake-beard"], hand=["lawn-roller", "tweezers-of-terror", "huge-rock"])
    )
    table.play("Ann: play lawn-roller", "Ann: play tweezers-of-terror")
    assert (table["Ann"].strength, table["Ann"].hand_limit) == (8, 5)
    assert table.refuses("Ann: carry huge-rock")


@about("helm-of-peripheral-vision")
def test_nobody_robs_or_backstabs_the_helms_wearer_but_the_helper_is_fair_game():
    ann = seat(in_play=["helm-of-peripheral-vision"], carried=["loaded-die"])
    table = situation(doors=["bigfoot"], Ann=ann, Cy=seat(in_play=["thief"], hand=["elf"]))
    assert table.refuses("Cy: use steal on loaded-die with elf")
    assert table.step("Ann: kick", *BO_HELPS).refuses("Cy: use backstab on Ann with elf")
    assert table.step("Cy: use backstab on Bo with elf").combat[0] == 2


@pytest.mark.parametrize(
    ("card", "first", "second", "curse"),
    [
        ("knight-light", "helm-of-courage", "horny-helmet", "lose-the-headgear-you-are-wearing"),
        ("raincoat", "leather-armor", "slimy-armor", "lose-the-armor-you-are-wearing"),
    ],
)
def test_it_is_worn_with_one_other_and_lost_with_it(card, first, second, curse):
    table = situation(doors=[curse], Ann=seat(in_play=[first], carried=[card, second])).play(
        f"Ann: equip {card}"
    )
    assert table.refuses(f"Ann: equip {second}")
    assert owns(table.play("Ann: kick")["Ann"]) == [second]


@about("raincoat")
def test_the_raincoat_keeps_off_others_potions_while_its_wearer_fights_alone():
    cy = seat(hand=["sleep-potion", "magic-missile", "transferral-potion"])
    table = meets("bigfoot", Ann=seat(in_play=["raincoat"], hand=["druid-fluid"]), Cy=cy)
    for move in ("sleep-potion on monsters", "sleep-potion on players", "transferral-potion on Bo"):
        assert table.refuses(f"Cy: play {move}")
    table.step("Cy: play magic-missile on monsters", "Ann: play druid-fluid on players")
    assert table.step(*BO_HELPS, "Cy: play sleep-potion on monsters").combat == (5, 19)


@about("raincoat")
def test_a_bystanders_raincoat_keeps_off_nothing():
    table = meets("bigfoot", Bo=seat(in_play=["raincoat"]), Cy=seat(hand=["sleep-potion"]))
    assert table.step("Cy: play sleep-potion on monsters").combat == (1, 14)


@about("siege-engine")
@ruling("AXE-7")
@pytest.mark.parametrize(
    ("first", "second"), [("siege-engine", "mithril-armor"), ("mithril-armor", "siege-engine")]
)
def test_the_siege_engine_is_big_but_does_not_count_against_the_limit(first, second):
    table = situation(
        doors=["lose-1-big-item"], Ann=seat(hand=[first, second, "stepladder", "rat-on-a-stick"])
    )
    table.play(f"Ann: play {first}", f"Ann: play {second}")
    assert table.refuses("Ann: carry stepladder")
    assert table.refuses("Ann: equip rat-on-a-stick")
    assert asked(all_pass(table.step("Ann: kick"))) == ("Ann", ["mithril-armor", "siege-engine"])


@about("siege-engine")
@ruling("AXE-7")
@pytest.mark.parametrize(("answer", "strength", "escape_on"), [("yes", 5, 6), ("no", 1, 5)])
def test_the_siege_engine_is_used_or_not_as_the_combat_begins(answer, strength, escape_on):
    table = meets("bigfoot", Ann=seat(in_play=["siege-engine", "mithril-armor"]))
    assert asked(table) == ("Ann", ["no", "yes"])
    table.step(f"Ann: choose {answer}")
    assert (table.combat[0] - 3, foes(table)[0].escape_on, table.prompt) == (strength, escape_on, None)


SWORD = "sword-of-slaying-everything-except-squid"


@about(SWORD)
@ruling("AXE-2")
def test_the_swords_user_runs_from_squidzilla_before_any_card_is_played():
    ann = seat(9, in_play=[SWORD, "wizard"], hand=["illusion", "crabs", "magic-missile"])
    assert meets("bigfoot", Ann=ann).combat[0] == 13
    table = meets("squidzilla", dice=[6], Ann=ann, Bo=seat(hand=["dead"]))
    assert table.combat[0] == 9
    for line in (
        "Ann: play illusion with crabs",
        "Ann: play magic-missile on players",
        "Ann: use charm",
        "Ann: ask Bo",
        "Bo: play dead",
    ):
        assert table.refuses(line)
    assert fates(table.play("Ann: run")) == ["Ann escaped squidzilla"]


@about(SWORD)
def test_a_helper_with_the_sword_must_run_too():
    ann = seat(9, in_play=["huge-rock"])
    table = meets("squidzilla", dice=[6, 6], Ann=ann, Bo=seat(9, in_play=[SWORD])).step(*BO_HELPS)
    assert table.combat == (21, 18)
    assert table.refuses("Ann: claim")
    assert fates(table.play("Ann: run")) == ["Ann escaped squidzilla", "Bo escaped squidzilla"]
    assert (
        meets("squidzilla", Ann=seat(carried=[SWORD], hand=["dead"]))
        .play("Ann: play dead", "Ann: claim")["Ann"]
        .hand
    )


@about("tinfoil-hat")
def test_tinfoil_stops_the_curses_of_players_and_not_those_of_the_door():
    table = situation(
        doors=["lose-a-level"], Ann=seat(5, in_play=["tinfoil-hat"]), Bo=seat(hand=["duck-of-doom"])
    )
    assert table.play("Bo: play duck-of-doom on Ann")["Ann"].level == 5
    assert table.play("Ann: kick")["Ann"].level == 4
