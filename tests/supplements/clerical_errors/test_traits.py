"""The Gnome and the Bard."""

import pytest

from tests.cards.scenes import BO_HELPS, about, all_pass, asked, fates, spoils
from tests.supplements.scenes import (
    THREE_CARDS,
    foes,
    helper,
    meets,
    situation,
)
from tests.table import seat


@about("gnome")
def test_a_gnome_alone_adds_the_level_of_one_monster_from_the_hand():
    gnome = seat(in_play=["gnome"], hand=["harpies", "crabs", "elf"])
    table = meets("plutonium-dragon", Ann=gnome)
    assert table.refuses("Ann: use illusionist with elf")
    assert table.step("Ann: use illusionist with harpies").combat == (5, 20)
    assert table.refuses("Ann: use illusionist with crabs")
    table = meets("plutonium-dragon", Ann=gnome, Bo=gnome | {"hand": ["pit-bull"]})
    assert table.refuses("Bo: use illusionist with pit-bull")
    assert table.step(*BO_HELPS).refuses("Ann: use illusionist with crabs")


@about("gnome")
def test_items_in_g_give_a_gnome_1_more():
    ann = seat(
        in_play=["gentlemens-club", "ghoul-lash", "spiky-knees"], carried=["gnomex-suit"], hand=["gnome"]
    )
    table = situation(Ann=ann)
    assert table["Ann"].strength == 8
    assert table.play("Ann: play gnome")["Ann"].strength == 10


@about("gnome")
def test_monsters_take_a_gnome_for_a_halfling_and_items_do_not():
    assert meets("pterodactyl", Ann=seat(in_play=["gnome"])).combat[1] == 16
    assert (
        meets("the-mighty-germ", Ann=seat(in_play=["gnome"]))
        .play("Ann: use the-mighty-germ", "Ann: claim")["Ann"]
        .level
        == 2
    )
    assert situation(Ann=seat(in_play=["gnome"], carried=["barbecue-fork"])).refuses(
        "Ann: equip barbecue-fork"
    )


@about("gnome")
@pytest.mark.parametrize(
    ("cards", "strength"),
    [(["elf", "half-breed"], 15), (["half-breed"], 5), (["fake-beard"], 5)],
)
def test_a_gnome_passes_for_a_halfling_as_a_halfling_would(cards, strength):
    assert meets("lord-yahoo", Ann=seat(in_play=["gnome", *cards])).combat[1] == strength


@about("gnome")
@pytest.mark.parametrize("nose", ["floating-nose", "the-shadow-nose"])
def test_a_nose_lets_a_gnome_go_and_not_the_helper(nose):
    table = meets(nose, dice=[1], Ann=seat(in_play=["gnome"])).play(*BO_HELPS, "Ann: run")
    assert fates(table) == [f"Ann escaped {nose}", f"Bo caught {nose}"]
    assert foes(meets("crabs", Ann=seat(in_play=["gnome"])))[0].escape_on is None


BARD = seat(in_play=["bard"], hand=THREE_CARDS)


@about("bard")
def test_a_bard_who_outrolls_a_rival_gets_a_helper_for_nothing():
    table = meets("harpies", dice=[3, 3, 4, 3], Ann=BARD, Cy=seat(5))
    assert helper(table.play("Ann: use enthrall on Bo with elf")) is None
    assert table.refuses("Ann: use enthrall on Bo with dwarf")
    assert helper(table.play("Ann: use enthrall on Cy with dwarf")) == "Cy"
    assert table.refuses("Ann: use enthrall on Bo with thief")
    table.play("Ann: claim")
    assert (spoils(table["Ann"]), spoils(table["Cy"])) == ((2, 2), (5, 0))


@about("bard")
def test_a_bard_enthralls_only_on_their_own_turn_and_never_for_the_game():
    assert meets("bigfoot", Ann=BARD | {"level": 9}, Bo=seat(5)).refuses("Ann: use enthrall on Bo with elf")
    table = meets("bigfoot", Ann=seat(hand=["transferral-potion"]), Bo=BARD)
    assert table.refuses("Bo: use enthrall on Cy with elf")
    assert table.play("Ann: play transferral-potion on Bo").refuses("Bo: use enthrall on Cy with elf")


LOOT = ["huge-rock", "loaded-die", "raincoat"]


@about("bard")
def test_a_winning_bard_draws_one_more_and_discards_one_of_those():
    table = all_pass(
        meets("harpies", treasures=LOOT, Ann=seat(5, in_play=["bard"], hand=["elf"])).step("Ann: claim")
    )
    assert asked(table) == ("Ann", LOOT)
    assert table.play("Ann: choose loaded-die")["Ann"].hand == ["elf", "huge-rock", "raincoat"]


@about("bard")
def test_a_bard_has_no_luck_as_a_helper_or_out_of_turn():
    bard = seat(5, in_play=["bard"])
    assert meets("harpies", Bo=bard).play(*BO_HELPS, "Ann: claim").discards("treasure") == []
    table = meets("harpies", treasures=LOOT, Ann=seat(hand=["transferral-potion"]), Bo=bard)
    table.play("Ann: play transferral-potion on Bo", "Bo: claim")
    assert (table["Bo"].hand, table.discards("treasure")) == (LOOT[:2], ["transferral-potion"])


@about("bard", "deus-ex-machinegun")
def test_a_bard_makes_nothing_of_no_treasure():
    table = meets("harpies", treasures=LOOT, Ann=seat(in_play=["bard"], hand=["deus-ex-machinegun"]))
    assert table.play("Ann: play deus-ex-machinegun", "Ann: claim")["Ann"].hand == []


@about("gnome", "bard")
@pytest.mark.parametrize(("level", "escape_on", "helped"), [(9, 5, 10), (10, 3, 14)])
def test_an_epic_gnome_runs_better_and_an_epic_bard_is_stronger_in_company(level, escape_on, helped):
    ann = seat(level, in_play=["gnome", "bard"])
    table = meets("plutonium-dragon", doors=["elf"], epic=True, Ann=ann).play()
    assert (table.combat[0], foes(table)[0].escape_on) == (level, escape_on)
    assert table.step(*BO_HELPS).combat[0] == helped
