"""Lasting Items that do more than add a bonus."""

import pytest

from tests.cards.scenes import (
    ANN_GIVES_UP,
    BO_HELPS,
    about,
    cursed_by,
    fates,
    meets,
    meets_both,
    owns,
    spoils,
)
from tests.table import seat, situation

KNEEPADS = "kneepads-of-allure"


@about("horny-helmet")
def test_the_horny_helmet_is_worth_3_while_its_wearer_is_an_elf():
    table = meets("gazebo", Ann=seat(in_play=["elf", "horny-helmet"]))
    assert table.combat == (4, 8)
    assert table.step("Ann: discard elf").combat == (2, 8)


@pytest.mark.parametrize(("card", "bonus"), [("boots-of-running-really-fast", 2), ("tuba-of-charm", 3)])
def test_it_helps_running_away_while_equipped(card, bonus):
    for place, face, fate in (
        ("in_play", 5 - bonus, "escaped"),
        ("in_play", 4 - bonus, "caught"),
        ("carried", 4, "caught"),
    ):
        table = meets("gazebo", dice=[face], Ann=seat(**{place: [card]})).play("Ann: run")
        assert fates(table) == [f"Ann {fate} gazebo"]


@about("sandals-of-protection")
def test_worn_sandals_ward_off_a_curse_behind_the_door_and_the_turn_goes_on():
    table = cursed_by("duck-of-doom", doors=["elf"], Ann=seat(5, in_play=["sandals-of-protection"]))
    assert (table["Ann"].level, table.discards("door")) == (5, ["duck-of-doom"])
    assert table.play("Ann: loot")["Ann"].hand == ["elf"]


@about("sandals-of-protection")
def test_sandals_do_nothing_when_carried_or_against_a_curse_from_a_hand():
    assert cursed_by("duck-of-doom", Ann=seat(5, carried=["sandals-of-protection"]))["Ann"].level == 3
    table = situation(Ann=seat(5, in_play=["sandals-of-protection"]), Bo=seat(hand=["duck-of-doom"]))
    assert table.play("Bo: play duck-of-doom on Ann")["Ann"].level == 3


@about("rat-on-a-stick")
@pytest.mark.parametrize("place", ["in_play", "carried"])
def test_the_rat_buys_off_one_monster_of_printed_level_8_or_lower(place):
    table = meets_both(
        "gazebo", "pit-bull", dice=[1], Ann=seat(**{place: ["rat-on-a-stick"]}, hand=["ancient"])
    )
    table.play("Ann: play ancient on gazebo", *ANN_GIVES_UP, "Ann: use rat-on-a-stick on gazebo")
    assert (fates(table), owns(table["Ann"])) == (["Ann escaped gazebo", "Ann caught pit-bull"], [])


@about("rat-on-a-stick")
def test_the_rat_is_no_use_from_the_hand_after_the_roll_or_against_a_baby_of_level_10():
    table = meets("gazebo", Ann=seat(hand=["rat-on-a-stick"])).step(*ANN_GIVES_UP)
    assert table.refuses("Ann: use rat-on-a-stick") == "rat-on-a-stick"
    ann = seat(carried=["rat-on-a-stick"], hand=["baby"])
    table = meets("net-troll", Ann=ann).step("Ann: play baby", *ANN_GIVES_UP)
    assert table.refuses("Ann: use rat-on-a-stick") == "rat-on-a-stick"
    table = meets("gazebo", dice=[1], Ann=ann).step("Ann: run", "Ann: choose gazebo")
    assert table.refuses("Ann: use rat-on-a-stick") == "R-RUN-15"


@about("tuba-of-charm")
@pytest.mark.parametrize(("dice", "treasures"), [([2, 2], 1), ([2, 1], 0), ([1, 2], 0)])
def test_the_tuba_earns_one_face_down_treasure_for_escaping_every_monster(dice, treasures):
    table = meets_both("gazebo", "pit-bull", dice=dice, Ann=seat(in_play=["tuba-of-charm"])).play("Ann: run")
    assert spoils(table["Ann"]) == (1, treasures)
    assert [card for event in table.events(seen_by="Bo") for card in event.cards] == []


@about("tuba-of-charm")
def test_the_tuba_pays_a_helper_and_for_an_automatic_escape_but_only_while_equipped():
    table = meets("bullrog", Bo=seat(in_play=["tuba-of-charm"])).play(*BO_HELPS, "Ann: run")
    assert (spoils(table["Ann"]), spoils(table["Bo"])) == ((1, 0), (1, 1))
    assert meets("bullrog", Ann=seat(carried=["tuba-of-charm"])).play("Ann: run")["Ann"].hand == []


@about(KNEEPADS)
def test_the_kneepads_compel_a_higher_player_to_help_for_nothing():
    table = meets("harpies", Ann=seat(in_play=[KNEEPADS]), Bo=seat(4)).play(
        "Ann: ask Bo paying 2", "Ann: claim"
    )
    assert (spoils(table["Ann"]), spoils(table["Bo"])) == ((2, 2), (4, 0))


@about(KNEEPADS)
@pytest.mark.parametrize(("place", "level"), [("in_play", 3), ("in_play", 2), ("carried", 4)])
def test_the_kneepads_compel_nobody_who_is_not_higher_and_nobody_when_carried(place, level):
    table = meets("harpies", Ann=seat(3, **{place: [KNEEPADS]}), Bo=seat(level))
    assert table.play("Ann: ask Bo", "Bo: decline").combat == (3, 4)


@about(KNEEPADS)
def test_a_compelled_helper_may_play_against_the_wearer_and_stays_when_the_kneepads_go():
    table = meets("harpies", Ann=seat(in_play=[KNEEPADS]), Bo=seat(4, hand=["enraged", "lose-1-small-item"]))
    table.play("Ann: ask Bo", "Bo: play enraged", "Bo: play lose-1-small-item on Ann")
    assert (table.combat, owns(table["Ann"])) == ((5, 9), [])


@about(KNEEPADS)
def test_the_kneepads_compel_nobody_into_the_winning_combat():
    table = meets("hippogriff", Ann=seat(8, in_play=[KNEEPADS]), Bo=seat(9))
    assert table.refuses(f"Ann: use {KNEEPADS} on Bo") == "R-HELP-3"
    assert table.step("Ann: ask Bo").combat == (8, 16)
    assert table.play("Bo: accept", "Ann: claim").winners == ["Ann"]


@about(KNEEPADS)
@pytest.mark.parametrize("line", ["Ann: play boil-an-anthill", "Ann: play mate"])
def test_a_compelled_helper_leaves_when_the_combat_comes_to_be_the_winning_one(line):
    table = meets("net-troll", Ann=seat(8, in_play=[KNEEPADS], hand=["boil-an-anthill", "mate"]), Bo=seat(9))
    assert table.step("Ann: ask Bo").combat == (17, 10)
    assert table.step(line).view().combat.helper is None
