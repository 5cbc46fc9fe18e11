"""Hirelings, Steeds, slots and taming."""

import pytest

from tests.expansions.scenes import situation
from tests.table import seat
from tests.table import situation as base_situation


@pytest.mark.rule("X-LIMIT", "X-NAMES")
def test_a_new_steed_replaces_the_old_by_whichever_name():
    table = situation(Ann=seat(in_play=["mule", "huge-rock"], hand=["handcart"]))
    assert table.refuses("Ann: unequip mule") == table.refuses("Ann: carry handcart") == "X-LIMIT"
    table.step("Ann: play handcart")
    assert (table["Ann"].in_play, table.discards("door")) == (["huge-rock", "handcart"], ["mule"])


def test_whoever_is_handed_one_steed_too_many_picks_which_goes():
    table = situation(Ann=seat(in_play=["mule"]), Bo=seat(in_play=["handcart"]))
    table.step("Bo: trade Ann giving handcart", "Ann: accept")
    assert table.prompt == ("Ann", "too-many", ["mule", "handcart"])
    table.step("Ann: choose handcart")
    assert table["Ann"].in_play == ["mule"]


def test_a_second_steed_stays_only_while_a_card_allows_it():
    table = situation(Ann=seat(in_play=["mule", "long-reins"], hand=["handcart"]))
    assert table.step("Ann: play handcart")["Ann"].strength == 4
    assert table.play("Ann: unequip long-reins")["Ann"].in_play == ["handcart"]


@pytest.mark.ruling("MIX-3")
def test_a_hireling_has_a_limit_only_among_packs_that_set_one():
    assert base_situation().view().box.tags["hireling"].in_play is None
    table = situation(Ann=seat(in_play=["intern"], hand=["hireling"])).step("Ann: play hireling")
    assert table["Ann"].in_play == ["hireling"]


@pytest.mark.rule("X-STEED")
def test_a_steed_behind_the_door_is_kept_or_fought_without_its_powers():
    table = situation(doors=["mule"]).step("Ann: kick")
    assert table.prompt == ("Ann", "fight-or-keep", ["keep", "fight"])
    table.step("Ann: choose fight")
    assert (table.combat, table.view().combat.foes[0].escape_on) == ((1, 4), 5)
    kept = situation(doors=["mule"]).play("Ann: kick")
    assert (kept["Ann"].hand, kept.refuses("Ann: fight mule")) == (["mule"], "R-TURN-9")


@pytest.mark.rule("X-TAME")
def test_a_tamed_monster_is_a_steed_and_nothing_else():
    ann = seat(in_play=["drover", "mule"], hand=["elf", "dwarf", "thief"])
    table = situation(doors=["flying-frogs"], Ann=ann).play("Ann: kick", "Ann: use tame")
    assert table["Ann"].in_play == ["drover", "flying-frogs"]
    assert (table["Ann"].strength, len(table["Ann"].hand)) == (2, 2)
    table.play("Ann: claim")
    assert (table["Ann"].level, len(table["Ann"].hand)) == (1, 2)
    assert table.refuses("Ann: sell flying-frogs") == "R-SELL-5"


def mate_left_behind(monster):
    ann = seat(2, in_play=["drover", "super-munchkin", "wizard"], hand=["elf", "dwarf", "thief"])
    table = situation(doors=[monster], Ann=ann, Bo=seat(hand=["mate"]))
    return table.play("Ann: kick", "Bo: play mate", f"Ann: use tame on {monster}")


def test_the_mate_of_a_tamed_monster_keeps_its_rules():
    assert mate_left_behind("harpies").combat == (4, 9)
    assert mate_left_behind("gazebo").refuses("Ann: ask Bo") == "gazebo"


def test_a_tamed_monster_cannot_be_fought_again():
    table = situation(doors=["elf"], Ann=seat(in_play=["harpies"])).step("Ann: kick")
    assert table.refuses("Ann: fight harpies") == "R-TURN-9"


def test_taming_takes_a_card_for_each_treasure():
    table = situation(doors=["harpies"], Ann=seat(in_play=["drover"], hand=["elf"])).step("Ann: kick")
    assert table.refuses("Ann: use tame") == "X-TAME"


def test_an_extra_hand_goes_with_the_card_that_gave_it():
    weapons = ["huge-rock", "sneaky-bastard-sword"]
    table = situation(Ann=seat(in_play=["intern", *weapons])).play(
        "Ann: trade Bo giving intern", "Bo: accept"
    )
    assert (table["Ann"].in_play, table["Ann"].carried) == (weapons[:1], weapons[1:])


def test_an_item_may_bring_room_for_itself():
    table = situation(Ann=seat(in_play=["leather-armor"], hand=["poncho", "slimy-armor"]))
    table.step("Ann: play poncho", "Ann: play slimy-armor")
    assert (table["Ann"].in_play, table["Ann"].carried) == (["leather-armor", "poncho"], ["slimy-armor"])


def test_one_complex_item_is_equipped_and_the_rest_are_carried():
    table = situation(Ann=seat(in_play=["abacus"], hand=["abacus"])).step("Ann: play hand/abacus")
    assert (table["Ann"].carried, table.refuses("Ann: equip abacus")) == (["abacus"], "X-LIMIT")


def test_the_parts_of_a_compound_weapon_share_their_hands():
    table = situation(Ann=seat(in_play=["lens"], hand=["lens", "sneaky-bastard-sword"]))
    table.step("Ann: play hand/lens", "Ann: play sneaky-bastard-sword")
    assert (table["Ann"].strength, table["Ann"].carried) == (5, ["sneaky-bastard-sword"])
    assert table.step("Ann: swap sneaky-bastard-sword")["Ann"].carried == ["lens", "lens"]
