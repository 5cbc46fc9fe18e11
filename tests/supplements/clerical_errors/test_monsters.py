"""The monsters of Clerical Errors, up to the end of the fight."""

import pytest

from tests.cards.scenes import BO_HELPS, about, fates, spoils
from tests.supplements.scenes import (
    cursed_by,
    deaths,
    foes,
    helper,
    meets,
    runs_from,
)
from tests.table import seat


@about("auntie-paladin")
def test_auntie_dislikes_men():
    table = meets("auntie-paladin", Ann=seat(sex="female"))
    assert table.combat[1] == 18
    assert table.step(*BO_HELPS).combat[1] == 23


@about("goldfish")
def test_the_goldfish_catches_nobody_and_has_no_bad_stuff():
    assert fates(runs_from("goldfish", Ann=seat(8)).play()) == ["Ann escaped goldfish"]
    ann = cursed_by("dying-curse", door_discards=["goldfish"], Ann=seat(5, hand=["elf"])).play()["Ann"]
    assert (ann.level, ann.hand) == (5, ["elf"])


@about("the-dead-sea-trolls", "seven-year-lich")
def test_the_trolls_are_slow_and_the_lich_lets_level_2_go():
    assert foes(meets("the-dead-sea-trolls"))[0].escape_on == 4
    assert [foes(meets("seven-year-lich", Ann=seat(level)))[0].escape_on for level in (2, 3)] == [0, 5]


@about("bobble-head")
def test_no_elf_fights_the_bobble_head_or_helps_against_it():
    assert spoils(meets("bobble-head", Ann=seat(5, in_play=["elf"])).play("Ann: claim")["Ann"]) == (5, 0)
    table = meets("bobble-head", Bo=seat(in_play=["elf"]))
    assert table.refuses("Ann: ask Bo")
    assert table.step("Ann: ask Cy", "Cy: accept").combat == (2, 2)


@about("bobble-head")
def test_an_elf_stops_helping_when_the_bobble_head_wanders_in():
    table = meets("bigfoot", Bo=seat(in_play=["elf"]), Cy=seat(hand=["wandering-monster", "bobble-head"]))
    table.step(*BO_HELPS, "Cy: play wandering-monster with bobble-head")
    assert (helper(table), table.combat) == (None, (1, 14))


BUNNY = "perfectly-ordinary-bunny-rabbit"


@about(BUNNY)
@pytest.mark.parametrize(("face", "level"), [(5, 2), (6, 15)])
def test_the_die_shows_what_the_bunny_is_once_a_helper_has_joined(face, level):
    table = meets(BUNNY, dice=[face], Bo=seat(3))
    assert not table.events("rolled")
    assert table.play(*BO_HELPS).combat == (4, level)
    assert table.refuses("Bo: withdraw")


@about(BUNNY)
def test_to_claim_alone_against_the_bunny_is_to_do_without_a_helper():
    assert spoils(meets(BUNNY, dice=[5], Ann=seat(3)).play("Ann: claim")["Ann"]) == (4, 1)
    table = meets(BUNNY, dice=[6, 1], Ann=seat(3)).play("Ann: claim")
    assert table.combat == (3, 15)
    assert table.refuses("Ann: ask Bo")
    assert deaths(table.play("Ann: run")) == ["Ann"]


@about("resident-weevil")
def test_the_weevil_is_stronger_if_either_combatant_has_no_class():
    assert meets("resident-weevil").combat[1] == 5
    table = meets("resident-weevil", Ann=seat(in_play=["thief"]))
    assert table.combat[1] == 2
    assert table.step(*BO_HELPS).combat[1] == 5


@about("pack-rat")
def test_the_pack_rat_gives_one_of_two_treasures_to_a_fighter_with_no_items():
    assert meets("pack-rat", Ann=seat(carried=["loaded-die"])).refuses("Ann: use pack-rat")
    assert meets("pack-rat").step(*BO_HELPS).refuses("Bo: use pack-rat")
    table = meets("pack-rat", treasures=["huge-rock", "raincoat"]).step("Ann: use pack-rat")
    assert table.events("drew-face-up")[0].cards == ("huge-rock", "raincoat")
    ann = table.play("Ann: choose raincoat", "Ann: claim")["Ann"]
    assert (ann.level, ann.hand, table.discards("treasure")) == (1, ["raincoat"], ["huge-rock"])


@about("rapier-twit")
def test_each_enhancer_counts_twice_on_the_twit_and_a_potion_once():
    table = meets("rapier-twit", Bo=seat(hand=["ancient", "baby", "sleep-potion"]))
    assert table.step("Bo: play ancient").combat[1] == 23
    assert table.step("Bo: play baby").combat[1] == 13
    assert table.step("Bo: play sleep-potion on monsters").combat[1] == 15


@about("gummi-golem")
def test_only_levels_count_against_the_golem():
    ann = seat(2, in_play=["warrior", "huge-rock"], hand=["magic-missile", "elf"])
    table = meets("gummi-golem", Ann=ann, Bo=seat(3, in_play=["spiky-knees"]))
    table.step("Ann: play magic-missile on players", "Ann: use berserk with elf", *BO_HELPS)
    assert table.combat == (5, 4)


@about("male-chauvinist-pig")
def test_the_pig_is_stronger_against_women_and_pays_for_each():
    def figures(table):
        return foes(table)[0].strength, foes(table)[0].treasures

    assert figures(meets("male-chauvinist-pig")) == (8, 2)
    table = meets("male-chauvinist-pig", Ann=seat(7, sex="female"), Bo=seat(7, sex="female"))
    assert figures(table) == (13, 3)
    assert figures(table.step(*BO_HELPS)) == (13, 4)
    assert spoils(table.play("Ann: claim")["Ann"]) == (8, 4)


@about("dryad")
def test_each_wizard_who_faces_the_dryad_stops_being_one():
    wizard = seat(in_play=["wizard"], hand=["wizard"])
    table = meets("dryad", Ann=wizard, Bo=wizard, Cy=seat(in_play=["wizard"]))
    assert [table[name].in_play for name in table.names] == [[], ["wizard"], ["wizard"]]
    assert table.step(*BO_HELPS)["Bo"].in_play == []
    assert table.play("Ann: play wizard")["Ann"].in_play == []


@about("dryad")
@pytest.mark.parametrize("shield", ["super-munchkin", "temporary-amnesia"])
def test_the_dryad_spares_one_who_has_no_wizards_drawbacks(shield):
    assert "wizard" in meets("dryad", Ann=seat(in_play=["wizard", shield]))["Ann"].in_play


@about("fowl-fiend")
def test_the_fiend_goes_off_with_the_chicken_and_leaves_two_treasures():
    chicken = seat(in_play=["chicken-on-your-head"])
    ann = meets("fowl-fiend", Ann=chicken).play("Ann: claim")["Ann"]
    assert (spoils(ann), ann.in_play) == ((1, 2), [])
    table = meets("fowl-fiend", Bo=chicken)
    assert table.combat == (1, 16)
    table.play(*BO_HELPS, "Ann: claim")
    assert (spoils(table["Ann"]), table["Bo"].in_play) == ((1, 2), [])


@about("kali")
def test_kali_respects_two_weapons_in_use_between_both_combatants():
    ann = seat(in_play=["rat-on-a-stick", "buckler-of-swashing"], carried=["huge-rock"])
    table = meets("kali", Ann=ann, Bo=seat(in_play=["sneaky-bastard-sword"]))
    assert table.combat[1] == 25
    assert table.step(*BO_HELPS).combat[1] == 20
