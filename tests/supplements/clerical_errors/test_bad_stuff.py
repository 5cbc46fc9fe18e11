"""What the monsters of Clerical Errors do to those whom they catch."""

import pytest

from tests.cards.scenes import about, asked, owns, spoils
from tests.supplements.scenes import (
    EMPTY_ROOMS,
    THREE_CARDS,
    caught_by,
    deaths,
    helper,
    levels,
    next_turn,
)
from tests.table import seat
from tests.wilds.scenes import attached

OUTFIT = ["boots-of-butt-kicking", "helm-of-courage", "leather-armor"]


@pytest.mark.parametrize(
    ("card", "lost", "level"),
    [
        ("rapier-twit", ["leather-armor"], 6),
        ("lord-yahoo", ["helm-of-courage"], 6),
        ("filthy-geats", ["boots-of-butt-kicking"], 6),
        ("redneck-tree", ["leather-armor"], 4),
        ("over-bear", [], 6),
        ("poison-ivy-kudzu-flytrap", ["helm-of-courage", "leather-armor"], 6),
        ("fowl-fiend", ["helm-of-courage"], 6),
        ("auntie-paladin", ["leather-armor"], 3),
        ("male-chauvinist-pig", [], 5),
    ],
)
def test_a_man_in_a_full_outfit_loses_only_what_he_wears(card, lost, level):
    spares = ["horny-helmet", "sandals-of-protection", "slimy-armor"]
    ann = caught_by(card, Ann=seat(6, in_play=OUTFIT, carried=spares)).play()["Ann"]
    assert (sorted(set(OUTFIT) - set(ann.in_play)), ann.level, ann.carried) == (lost, level, spares)


@pytest.mark.parametrize(("card", "level"), [("over-bear", 5), ("fowl-fiend", 4), ("rapier-twit", 6)])
def test_one_who_wears_nothing_may_pay_in_levels(card, level):
    assert caught_by(card, Ann=seat(6, carried=OUTFIT)).play()["Ann"].level == level


@about("male-chauvinist-pig")
def test_the_pig_takes_a_womans_armor_and_no_level():
    ann = caught_by("male-chauvinist-pig", Ann=seat(6, sex="female", in_play=OUTFIT)).play()["Ann"]
    assert (ann.level, ann.in_play) == (6, OUTFIT[:2])


@about("stick-figure")
def test_a_stick_figure_has_no_sex_until_it_shares_anothers_change():
    ann = seat(6, in_play=["gentlemens-club"], carried=["broad-sword"])
    table = caught_by("stick-figure", Ann=ann, Cy=seat(hand=["change-sex"])).play()
    assert table["Ann"].in_play == []
    assert table.refuses("Ann: equip broad-sword")
    table.play("Cy: play change-sex on Bo", "wait", "Ann: equip broad-sword")
    assert (table["Ann"].sex, table["Ann"].strength) == ("female", 6 + 3 - 5)


@about("stick-figure")
def test_a_stick_figure_may_get_the_old_sex_back():
    table = caught_by("stick-figure", Ann=seat(6), Bo=seat(sex="female", hand=["change-sex"])).play()
    ann = table.play("Bo: play change-sex on Bo")["Ann"]
    assert (ann.sex, ann.strength) == ("male", 1)


@about("tequila-mockingbird")
def test_the_mockingbird_costs_two_cards_from_the_hand():
    table = caught_by("tequila-mockingbird", Ann=seat(hand=THREE_CARDS, in_play=["cleric"]))
    assert asked(table) == ("Ann", THREE_CARDS)
    assert table.play("Ann: choose elf", "Ann: choose thief")["Ann"].hand == ["dwarf"]


@about("bobble-head")
def test_each_orc_takes_a_card_from_the_bobble_heads_victim():
    orc = seat(in_play=["orc"])
    table = caught_by("bobble-head", Ann=seat(hand=THREE_CARDS), Bo=orc, Di=orc).play()
    assert [len(table[name].hand) for name in table.names] == [1, 1, 0, 1]


@about("perfectly-ordinary-bunny-rabbit")
def test_even_an_ordinary_bunny_kills():
    assert deaths(caught_by("perfectly-ordinary-bunny-rabbit").play()) == ["Ann"]


@about("resident-weevil")
def test_the_weevil_costs_any_one_card():
    table = caught_by("resident-weevil", Ann=seat(hand=["elf"], in_play=["thief"]))
    assert asked(table) == ("Ann", ["elf", "thief"])
    ann = table.play("Ann: choose thief")["Ann"]
    assert (ann.hand, ann.in_play) == (["elf"], [])


@about("pack-rat")
def test_the_pack_rat_swaps_the_dearest_item_for_a_treasure_face_up():
    table = caught_by(
        "pack-rat", treasures=["raincoat"], Ann=seat(in_play=["spiky-knees"], carried=["loaded-die"])
    ).play()
    assert (owns(table["Ann"]), table["Ann"].hand) == (["spiky-knees"], ["raincoat"])
    assert table.events("drew-face-up")[0].cards == ("raincoat",)


@about("gothyanki")
def test_each_lower_player_takes_a_level_from_the_gothyankis_victim():
    table = caught_by("gothyanki", Ann=seat(4), Bo=seat(3), Cy=seat(4), Di=seat(1), Ed=seat(7))
    assert levels(table) == [2, 4, 4, 2, 7]
    assert levels(caught_by("gothyanki", Ann=seat(2), Bo=seat(2), Cy=seat(4))) == [2, 2, 4]


def gummed(door, dice=()):
    """Bo has kicked open the door after Ann's."""
    table = caught_by("gummi-golem", doors=[door], dice=dice, Ann=seat(3)).play()
    return table.play("Ann: end", "Bo: kick")


@about("gummi-golem")
def test_the_golems_victim_helps_whoever_wants_it_for_nothing():
    table = gummed("pit-bull")
    assert helper(table) is None
    assert helper(table.step("Bo: ask Ann paying 1")) == "Ann"
    table.play("Bo: claim")
    assert (spoils(table["Bo"]), spoils(table["Ann"])) == ((2, 1), (3, 0))
    assert table["Ann"].lasting


@about("gummi-golem")
def test_the_golems_victim_is_free_after_losing_a_combat():
    assert gummed("bigfoot", dice=[6]).play("Bo: run")["Ann"].lasting
    assert not gummed("bigfoot", dice=[6, 6]).play("Bo: ask Ann", "Bo: run")["Ann"].lasting


@about("gummi-golem")
def test_the_golems_victim_may_ask_no_pay_but_may_offer_it():
    assert gummed("pit-bull").refuses("Ann: volunteer for 1")
    table = next_turn(caught_by("gummi-golem", doors=[*EMPTY_ROOMS, "harpies"], Bo=seat(5)).play(), "Ann")
    table.play("Ann: kick", "Ann: ask Bo paying 1", "Bo: accept", "Ann: claim")
    assert spoils(table["Bo"]) == (5, 1)


@about("bad-ass")
def test_the_bad_ass_sees_the_hand_and_takes_its_monsters_and_enhancers():
    hand = ["ancient", "crabs", "elf", "mate"]
    table = caught_by("bad-ass", Ann=seat(hand=hand)).play()
    assert (sorted(table.events("showed")[0].cards), table["Ann"].hand) == (hand, ["elf", "mate"])


@pytest.mark.parametrize(("card", "level", "kept"), [("barrel-of-monkeys", 3, 3), ("dopplegangsters", 4, 2)])
def test_the_victim_picks_small_items_to_lose(card, level, kept):
    table = caught_by(card, Ann=seat(4, carried=[*OUTFIT, "huge-rock"]))
    assert asked(table) == ("Ann", OUTFIT)
    ann = table.play()["Ann"]
    assert (ann.level, len(ann.carried)) == (level, kept)


@about("kamikaze-kobolds")
def test_the_kobolds_cost_the_victim_two_items_and_everyone_else_one():
    table = caught_by(
        "kamikaze-kobolds", Ann=seat(carried=OUTFIT), Bo=seat(carried=["huge-rock", "raincoat"])
    )
    table.play("Ann: choose leather-armor", "Ann: choose helm-of-courage", "Bo: choose huge-rock")
    assert [owns(table[name]) for name in table.names] == [OUTFIT[:1], ["raincoat"], []]


@about("dryad")
def test_the_dryad_takes_what_gives_3_or_more_as_things_stand():
    ann = attached(
        "blessed",
        "spiky-knees",
        in_play=["huge-rock", "spiked-codpiece", "cute-shoulder-dragon"],
        carried=["chainmail-bikini"],
    )
    assert owns(caught_by("dryad", Ann=ann).play()["Ann"]) == ["chainmail-bikini", "cute-shoulder-dragon"]


@about("the-dead-sea-trolls")
def test_the_trolls_cost_a_die_of_levels():
    assert caught_by("the-dead-sea-trolls", dice=[4], Ann=seat(7)).play()["Ann"].level == 3


@about("redneck-tree")
@pytest.mark.parametrize(
    ("monster", "strength"), [("potted-plant", -4), ("poison-ivy-kudzu-flytrap", -4), ("pit-bull", 6)]
)
def test_the_trees_victim_is_weak_against_plants_for_good(monster, strength):
    table = caught_by("redneck-tree", doors=[*EMPTY_ROOMS, monster], Ann=seat(8)).play()
    assert next_turn(table, "Ann").step("Ann: kick").combat[0] == strength


@about("seven-year-lich")
def test_the_lich_takes_a_life_and_a_level():
    table = caught_by("seven-year-lich", Ann=seat(5)).play()
    assert (deaths(table), table["Ann"].level) == (["Ann"], 4)


@about("medusa")
def test_nobody_loots_a_statue():
    table = caught_by("medusa", Ann=seat(hand=["elf"], in_play=["huge-rock"])).play()
    assert (deaths(table), table["Bo"].hand, table["Cy"].hand) == (["Ann"], [], [])
    assert table.discards("treasure") == ["huge-rock"]


@about("kali")
def test_kalis_victim_dies_and_misses_one_turn():
    table = caught_by("kali", doors=[*EMPTY_ROOMS, *["orc"] * 4, *["gnome"] * 4]).play()
    assert deaths(table) == ["Ann"]
    assert next_turn(table, "Cy").play("Cy: kick", "Cy: loot", "Cy: end").turn == "Bo"
    next_turn(table.play("Bo: kick", "Bo: loot"), "Ann")
    assert (len(table["Ann"].hand), "kick" in table.moves("Ann")) == (8, True)
