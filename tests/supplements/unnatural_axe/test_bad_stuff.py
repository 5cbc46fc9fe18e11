"""What the monsters of Unnatural Axe do to those whom they catch."""

import pytest

from tests.cards.scenes import BO_HELPS, about, asked, owns, spoils
from tests.supplements.scenes import (
    EMPTY_ROOMS,
    THREE_CARDS,
    caught_by,
    deaths,
    foes,
    helper,
    levels,
    meets,
    next_turn,
)
from tests.table import seat


@pytest.mark.parametrize(
    ("card", "lost"),
    [("psycho-squirrel", 1), ("crawling-hand", 2), ("plague-rats", 2), ("scary-clowns", 3), ("m-t-suit", 3)],
)
def test_the_victim_loses_levels(card, lost):
    assert levels(caught_by(card, Ann=seat(6), Bo=seat(6))) == [6 - lost, 6, 1]


@about("pinata")
def test_the_left_neighbour_picks_the_item_that_the_pinata_costs():
    table = caught_by("pinata", Ann=seat(in_play=["spiky-knees"], carried=["huge-rock"]))
    assert asked(table) == ("Bo", ["huge-rock", "spiky-knees"])
    table.play("Bo: choose huge-rock")
    assert (owns(table["Ann"]), owns(table["Bo"])) == (["spiky-knees"], [])


@about("the-mighty-germ")
def test_the_germ_costs_two_cards_from_the_hand():
    table = caught_by("the-mighty-germ", Ann=seat(hand=THREE_CARDS, in_play=["cleric"]))
    assert asked(table) == ("Ann", THREE_CARDS)
    assert table.play("Ann: choose elf", "Ann: choose thief")["Ann"].hand == ["dwarf"]


@about("were-turtle")
def test_the_turtle_takes_one_race_and_nothing_from_a_human():
    table = caught_by("were-turtle", Ann=seat(in_play=["dwarf", "orc", "half-breed", "thief"]))
    assert asked(table) == ("Ann", ["dwarf", "orc"])
    assert owns(table.play("Ann: choose orc")["Ann"]) == ["dwarf", "half-breed", "thief"]
    ann = caught_by("were-turtle", Ann=seat(2, in_play=["thief"], hand=["elf"])).play()["Ann"]
    assert (ann.level, ann.in_play, ann.hand) == (2, ["thief"], ["elf"])


@about("fungus")
@pytest.mark.parametrize(
    ("race", "enhancer", "lost"),
    [("dwarf", "ancient", 1), ("elf", "ancient", 2), ("dwarf", "humongous", 2), ("elf", "humongous", 4)],
)
def test_the_fungus_is_twice_as_bad_for_an_elf_and_twice_if_humongous(race, enhancer, lost):
    table = meets("fungus", dice=[1], Ann=seat(8, in_play=[race]), Bo=seat(hand=[enhancer]))
    assert table.play(f"Bo: play {enhancer}", "Ann: run")["Ann"].level == 8 - lost


@about("teddy-bear")
@pytest.mark.parametrize(("hand", "after"), [([], []), (["elf"], []), (["elf", "thief"], ["huge-rock"])])
def test_the_teddy_takes_the_hand_and_pays_for_two_cards_or_more(hand, after):
    assert caught_by("teddy-bear", treasures=["huge-rock"], Ann=seat(hand=hand)).play()["Ann"].hand == after


@about("giant-cockroach", "knight-light")
def test_the_cockroach_takes_all_the_headgear_that_is_worn():
    ann = seat(in_play=["helm-of-courage", "knight-light", "spiky-knees"], carried=["horny-helmet"])
    assert owns(caught_by("giant-cockroach", Ann=ann).play()["Ann"]) == ["horny-helmet", "spiky-knees"]


@about("grassy-gnoll")
@pytest.mark.parametrize(
    ("answers", "level"),
    [(["no"], 3), (["sleep-potion", "no"], 4), (["sleep-potion", "druid-fluid", "baby-oil"], 6)],
)
def test_each_potion_given_to_the_gnoll_saves_a_level(answers, level):
    ann = seat(6, hand=["sleep-potion", "baby-oil", "magic-missile"], carried=["druid-fluid"])
    table = caught_by("grassy-gnoll", Ann=ann)
    assert asked(table) == ("Ann", ["baby-oil", "druid-fluid", "no", "sleep-potion"])
    assert table.play(*[f"Ann: choose {answer}" for answer in answers])["Ann"].level == level


@about("grassy-gnoll")
def test_with_nothing_to_give_the_gnoll_takes_three_levels():
    assert caught_by("grassy-gnoll", Ann=seat(6)).play()["Ann"].level == 3


@about("monster-the-gm-made-up-himself")
@pytest.mark.parametrize(
    ("sex", "races", "level", "cards"),
    [
        ("female", ["halfling"], 5, 4),
        ("female", ["elf"], 4, 4),
        ("male", [], 5, 2),
        ("male", ["elf", "halfling", "half-breed"], 2, 5),
        ("female", [], 6, 1),
    ],
)
def test_all_of_the_gms_bad_stuff_that_applies_adds_up(sex, races, level, cards):
    ann = seat(6, sex=sex, in_play=races, hand=["cleric", "thief", "wizard"])
    ann = meets("monster-the-gm-made-up-himself", dice=[1], Ann=ann).play("wait", "Ann: run")["Ann"]
    assert (ann.level, len(ann.hand + ann.in_play)) == (level, cards)


@about("moon-maidens")
def test_everyone_may_pick_a_card_of_the_hand_that_the_maidens_show():
    table = caught_by("moon-maidens", Ann=seat(hand=THREE_CARDS))
    assert sorted(table.events("showed")[0].cards) == THREE_CARDS
    assert asked(table) == ("Bo", ["dwarf", "elf", "no", "thief"])
    table.play("Bo: choose thief", "Cy: choose no")
    assert [table[name].hand for name in table.names] == [["dwarf", "elf"], ["thief"], []]


@about("cat-girl")
def test_the_cat_girl_costs_a_die_of_cards_from_the_hand():
    ann = caught_by("cat-girl", dice=[2], Ann=seat(hand=THREE_CARDS, in_play=["cleric"])).play()["Ann"]
    assert (len(ann.hand), ann.in_play) == (1, ["cleric"])


def sprayed(**ann):
    """It is Ann's next turn, and a Bigfoot is behind the door."""
    table = caught_by("giant-skunk", doors=[*EMPTY_ROOMS, "bigfoot"], Ann=seat(**ann)).play()
    return next_turn(table, "Ann")


@about("giant-skunk")
def test_nobody_helps_the_skunks_victim_until_all_the_clothes_are_gone():
    ann = {"in_play": ["warrior", "leather-armor", "coat-of-arms"], "carried": ["slimy-armor"]}
    table = sprayed(**ann).step("Ann: kick")
    assert table.refuses("Ann: ask Bo")
    assert table.step("Ann: use berserk with leather-armor").refuses("Ann: ask Bo")
    assert helper(table.step("Ann: use berserk with coat-of-arms", *BO_HELPS)) == "Bo"


@about("giant-skunk")
def test_it_is_no_use_to_take_the_clothes_off_and_lose_something_else():
    table = sprayed(in_play=["warrior", "leather-armor"], carried=["huge-rock"])
    table.step("Ann: unequip leather-armor", "Ann: kick", "Ann: use berserk with huge-rock")
    assert table.refuses("Ann: ask Bo")


@about("giant-skunk")
def test_sprayed_clothes_fetch_half_and_the_naked_do_not_smell():
    table = sprayed(in_play=["mithril-armor", "sneaky-bastard-sword"], carried=["loaded-die"])
    assert table.refuses("Ann: sell mithril-armor sneaky-bastard-sword")
    assert table.step("Ann: sell mithril-armor sneaky-bastard-sword loaded-die")["Ann"].level == 2
    assert helper(sprayed(in_play=["huge-rock"]).step("Ann: kick", *BO_HELPS)) == "Bo"


def naughty(door, **layout):
    table = caught_by("santa", doors=[*EMPTY_ROOMS, door], **layout).play()
    return next_turn(table, "Ann")


@about("santa")
def test_santas_victim_gets_no_treasure_from_players_or_with_a_helper():
    table = naughty("pit-bull", Bo=seat(5, carried=["huge-rock"]))
    assert table.refuses("Bo: trade Ann giving huge-rock")
    table.play("Ann: kick", *BO_HELPS, "Ann: claim")
    assert spoils(table["Ann"]) == (2, 0)
    assert table["Ann"].lasting


@about("santa")
def test_a_kill_without_help_ends_santas_grudge():
    ann = naughty("pit-bull", Ann=seat(3)).play("Ann: kick", "Ann: claim")["Ann"]
    assert (spoils(ann), ann.lasting) == ((4, 1), ())


@about("pterodactyl")
@pytest.mark.parametrize(
    ("choice", "hand", "items"),
    [("hand", [], ["huge-rock", "loaded-die", "spiky-knees"]), ("items", ["elf"], ["huge-rock"])],
)
def test_the_pterodactyl_takes_the_hand_or_the_small_items(choice, hand, items):
    ann = seat(hand=["elf"], in_play=["huge-rock", "spiky-knees"], carried=["loaded-die"])
    ann = caught_by("pterodactyl", Ann=ann).play(f"Ann: choose {choice}")["Ann"]
    assert (ann.hand, owns(ann)) == (hand, items)


@about("lust-monster")
def test_after_the_lust_monster_what_is_held_gives_nothing_for_one_combat():
    ann = seat(3, in_play=["sneaky-bastard-sword", "tuba-of-charm", "two-handed-sword", "spiky-knees"])
    table = caught_by("lust-monster", doors=[*EMPTY_ROOMS, "maul-rat"], Ann=ann).play()
    next_turn(table, "Ann").step("Ann: kick")
    assert (table["Ann"].level, table.combat[0], foes(table)[0].escape_on) == (2, 3, 5)
    assert table.play("Ann: claim")["Ann"].strength == 8


@about("snot-elemental")
def test_the_snot_takes_what_depends_on_the_victims_race():
    ann = seat(
        in_play=["elf", "thief", "horny-helmet", "tweezers-of-terror", "boomdagger"], carried=["slug-thrower"]
    )
    assert owns(caught_by("snot-elemental", Ann=ann).play()["Ann"]) == [
        "boomdagger",
        "elf",
        "slug-thrower",
        "thief",
    ]


@about("thing-with-a-name-so-long")
def test_the_thing_takes_what_depends_on_the_victims_class():
    ann = seat(in_play=["elf", "wizard", "familiar", "tweezers-of-terror"], carried=["very-holy-book"])
    ann = caught_by("thing-with-a-name-so-long", Ann=ann).play()["Ann"]
    assert owns(ann) == ["elf", "tweezers-of-terror", "very-holy-book", "wizard"]


@about("frost-giant")
def test_the_frost_giant_puts_out_every_fire_in_play():
    ann = seat(in_play=["flaming-armor", "spiky-knees"], carried=["oil-of-boiling"], hand=["staff-of-napalm"])
    ann = caught_by("frost-giant", Ann=ann).play()["Ann"]
    assert (owns(ann), ann.hand) == (["spiky-knees"], ["staff-of-napalm"])


@about("hydrant")
def test_the_hydrant_costs_a_die_of_levels():
    assert caught_by("hydrant", dice=[4], Ann=seat(7)).play()["Ann"].level == 3


@about("tentacle-demon")
def test_the_demon_kills_and_the_body_is_looted():
    table = caught_by("tentacle-demon", Ann=seat(3, hand=["elf"]), Bo=seat(2)).play()
    assert (deaths(table), table["Bo"].hand) == (["Ann"], ["elf"])


@about("jabberwock")
@pytest.mark.parametrize(("choice", "level", "items"), [("levels", 1, 2), ("items", 6, 0)])
def test_the_jabberwock_takes_all_the_levels_or_all_the_items(choice, level, items):
    table = caught_by("jabberwock", Ann=seat(6, in_play=["huge-rock"], carried=["loaded-die"], hand=["elf"]))
    ann = table.play(f"Ann: choose {choice}")["Ann"]
    assert (ann.level, len(owns(ann)), ann.hand) == (level, items, ["elf"])


@about("judge-fredd")
def test_the_judge_kills_and_confiscates():
    table = caught_by("judge-fredd", Ann=seat(hand=["elf"], in_play=["huge-rock"])).play()
    assert (deaths(table), table["Bo"].hand, table["Cy"].hand) == (["Ann"], [], [])
    assert table.discards("treasure") == ["huge-rock"]


@about("giant-skunk")
def test_every_sprayed_garment_must_go_even_if_it_was_taken_off():
    table = sprayed(in_play=["warrior", "leather-armor", "horny-helmet"])
    table.step("Ann: unequip leather-armor", "Ann: unequip horny-helmet", "Ann: kick")
    assert table.step("Ann: use berserk with leather-armor").refuses("Ann: ask Bo")
    assert helper(table.step("Ann: use berserk with horny-helmet", *BO_HELPS)) == "Bo"
