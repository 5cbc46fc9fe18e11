"""The one-shots, levels and other Treasures of Unnatural Axe."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, BO_HELPS, about, asked, fates, owns, spoils
from tests.supplements.scenes import (
    THREE_CARDS,
    levels,
    meets,
    meets_both,
    situation,
)
from tests.table import seat

ruling = pytest.mark.ruling


@pytest.mark.parametrize(
    ("card", "bonus"),
    [("druid-fluid", 3), ("lemming-juice", 3), ("potion-of-flight", 5), ("your-shoes-untied", 3)],
)
def test_anyone_adds_it_to_either_side_once(card, bonus):
    bo = seat(hand=[card])
    assert situation(Bo=bo).refuses(f"Bo: play {card} on players")
    assert meets("bigfoot", Bo=bo).step(f"Bo: play {card} on players").combat == (1 + bonus, 12)
    table = meets("bigfoot", dice=[6], Bo=bo).step(f"Bo: play {card} on monsters")
    assert table.combat == (1, 12 + bonus)
    assert table.play("Ann: run").discards("treasure") == [card]


@about("baby-oil")
def test_baby_oil_gets_both_away_even_from_what_allows_no_escape():
    table = meets_both("the-shadow-nose", "bigfoot", Bo=seat(hand=["baby-oil"])).step(*BO_HELPS, "Ann: run")
    table.play("Bo: play baby-oil")
    assert sorted(fates(table)) == [
        f"{who} escaped {it}" for who in ("Ann", "Bo") for it in ("bigfoot", "the-shadow-nose")
    ]


@about("baby-oil")
def test_one_combatant_may_do_without_the_oil():
    table = meets("bigfoot", dice=[1], Ann=seat(hand=["baby-oil"])).step(*BO_HELPS, *ANN_GIVES_UP)
    table.play("Ann: play baby-oil", "Ann: choose escape", "Bo: choose bigfoot")
    assert fates(table) == ["Ann escaped bigfoot", "Bo caught bigfoot"]


@about("itching-powder", "coat-of-arms")
@pytest.mark.parametrize("item", ["leather-armor", "coat-of-arms", "cloak-of-obscurity"])
def test_itching_powder_takes_armor_or_clothing_but_no_weapon_or_shield(item):
    ann = seat(in_play=["thief", item, "rat-on-a-stick", "buckler-of-swashing"])
    table = situation(doors=["bigfoot"], Ann=ann, Bo=seat(hand=["itching-powder"]))
    assert table.refuses(f"Bo: play itching-powder on {item}")
    assert table.step("Ann: kick").refuses("Bo: play itching-powder on rat-on-a-stick")
    assert table.refuses("Bo: play itching-powder on buckler-of-swashing")
    assert table.play(f"Bo: play itching-powder on {item}").combat[0] == 4
    assert table.discards("treasure") == [item]


@about("potion-of-cowardice")
def test_cowards_flee_a_fight_that_they_were_winning():
    table = meets("harpies", dice=[6, 6], Bo=seat(8), Cy=seat(hand=["potion-of-cowardice"]))
    table.step(*BO_HELPS, "Ann: claim", "Cy: play potion-of-cowardice")
    assert table.refuses("Ann: claim")
    assert fates(table.play("Ann: run")) == ["Ann escaped harpies", "Bo escaped harpies"]


@about("contemplate-your-navel")
def test_the_navel_gives_two_levels_for_a_whole_hand_of_three():
    def contemplates(hand):
        return situation(Ann=seat(hand=["contemplate-your-navel", *hand])).step(
            "Ann: play contemplate-your-navel"
        )

    ann = contemplates(THREE_CARDS).play("Ann: choose hand")["Ann"]
    assert (ann.level, ann.hand) == (3, [])
    ann = contemplates(THREE_CARDS).play("Ann: choose no")["Ann"]
    assert (ann.level, ann.hand) == (2, THREE_CARDS)
    assert contemplates(["dwarf", "elf"]).prompt is None


@about("switch-character-sheets")
def test_nobody_at_the_top_can_switch_sheets():
    table = situation(Ann=seat(4, hand=["switch-character-sheets"]), Bo=seat(4))
    assert table.refuses("Ann: play switch-character-sheets on Ann")
    assert table.refuses("Ann: play switch-character-sheets on Bo")
    assert levels(table.play("Ann: play switch-character-sheets on Cy")) == [4, 4, 2]


@about("of-doom")
def test_doom_goes_on_ones_own_item_with_a_bonus_and_follows_it():
    ann = seat(in_play=["spiky-knees", "tinfoil-hat"], carried=["magic-missile"], hand=["of-doom"])
    table = situation(Ann=ann, Bo=seat(in_play=["huge-rock"]), Cy=seat(hand=["lose-1-small-item"]))
    for host in ("tinfoil-hat", "magic-missile", "huge-rock"):
        assert table.refuses(f"Ann: play of-doom on {host}")
    assert table.play("Ann: play of-doom on spiky-knees")["Ann"].strength == 4
    table.play("Ann: trade Bo giving spiky-knees", "Bo: accept", "Bo: equip spiky-knees")
    assert (table["Ann"].strength, table["Bo"].strength) == (1, 7)
    assert sorted(table.play("Cy: play lose-1-small-item on Bo").discards("treasure")) == [
        "of-doom",
        "spiky-knees",
    ]


@about("garage-sale")
def test_the_sale_trades_an_item_for_two_discards_that_are_worth_no_more():
    discards = ["horny-helmet", "flaming-armor", "leather-armor", "loaded-die", "boil-an-anthill"]
    table = situation(treasure_discards=discards, Ann=seat(in_play=["knight-light"], hand=["garage-sale"]))
    assert asked(table.step("Ann: play garage-sale")) == (
        "Ann",
        ["flaming-armor", "leather-armor", "loaded-die"],
    )
    ann = table.play("Ann: choose flaming-armor", "Ann: choose loaded-die")["Ann"]
    assert (ann.hand, owns(ann)) == (["flaming-armor", "loaded-die"], [])


@about("garage-sale")
def test_the_sale_needs_an_item_and_ones_own_turn_or_to_be_just_received():
    assert situation(Ann=seat(hand=["garage-sale"])).refuses("Ann: play garage-sale")
    bo = seat(in_play=["knight-light"])
    assert situation(Bo=bo | {"hand": ["garage-sale"]}).refuses("Bo: play garage-sale")
    table = meets(
        "pinata", treasures=["raincoat", "garage-sale"], treasure_discards=["loaded-die"], Ann=seat(4), Bo=bo
    )
    assert table.play("Ann: claim", "wait", "Bo: play garage-sale")["Bo"].hand == ["loaded-die"]


@about("trojan-horse")
def test_the_horse_takes_the_treasure_of_a_won_combat_and_not_the_level():
    table = meets("harpies", Ann=seat(5), Bo=seat(hand=["trojan-horse"]))
    assert table.refuses("Bo: play trojan-horse")
    table.play("Ann: claim", "Bo: play trojan-horse")
    assert (spoils(table["Ann"]), table.combat) == ((6, 0), None)


@about("trojan-horse")
def test_the_monster_in_the_horse_is_fought_for_its_usual_rewards():
    table = meets("harpies", Ann=seat(5), Bo=seat(hand=["trojan-horse", "pit-bull"]))
    assert table.play("Ann: claim", "Bo: play trojan-horse with pit-bull").combat == (6, 2)
    assert spoils(table.play("Ann: claim")["Ann"]) == (7, 1)
    assert table.play("Ann: end").turn == "Bo"


@about("trojan-horse")
@ruling("AXE-9")
def test_the_horse_comes_too_late_for_the_winning_level():
    table = meets("harpies", Ann=seat(9), Bo=seat(hand=["trojan-horse", "plutonium-dragon"])).step(
        "Ann: claim"
    )
    assert table.refuses("Bo: play trojan-horse with plutonium-dragon")
    assert table.step("Bo: pass", "Cy: pass").winners == ["Ann"]
