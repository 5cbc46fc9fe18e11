"""The enhancers and other Door cards of Unnatural Axe."""

import pytest

from tests.cards.scenes import about, asked, owns, spoils
from tests.supplements.scenes import (
    THREE_CARDS,
    cursed_by,
    foes,
    meets,
    meets_both,
    situation,
)
from tests.table import seat
from tests.wilds.scenes import attached

ruling = pytest.mark.ruling


@pytest.mark.parametrize(
    ("card", "strength", "treasures"), [("brood", 22, 5), ("sleeping", 7, 2), ("undead", 17, 5)]
)
def test_an_enhancer_changes_one_monster_and_its_treasure(card, strength, treasures):
    table = meets("bigfoot", Bo=seat(hand=[card])).step(f"Bo: play {card}")
    assert [(foe.strength, foe.treasures, foe.levels) for foe in foes(table)] == [(strength, treasures, 1)]


@about("sleeping")
def test_a_sleeping_monster_still_leaves_a_treasure():
    assert spoils(
        meets("pit-bull", Ann=seat(hand=["sleeping"])).play("Ann: play sleeping", "Ann: claim")["Ann"]
    ) == (2, 1)


@about("sleeping", "friendly")
@pytest.mark.parametrize("first", ["sleeping", "enraged", "friendly"])
def test_sleeping_enraged_and_friendly_bar_each_other(first):
    moods = ["sleeping", "enraged", "friendly"]
    table = meets_both("bigfoot", "pit-bull", dice=[1, 1], Bo=seat(hand=moods))
    table.play(
        *(
            ["Bo: play friendly", "Ann: choose fight"]
            if first == "friendly"
            else [f"Bo: play {first} on bigfoot"]
        )
    )
    assert not [move for move in table.moves("Bo") if move.startswith("play")]


@about("undead")
@ruling("MIX-9", "MIX-10")
def test_a_monster_made_undead_can_be_turned_and_draws_the_undead_while_it_is_there():
    ann = seat(in_play=["cleric"], hand=["elf", "dead", "potion-of-disbelief"])
    table = meets_both(
        "bigfoot", "pit-bull", Ann=ann, Bo=seat(hand=["undead", "undead", "mr-bones", "king-tut"])
    )
    assert table.refuses("Bo: play mr-bones")
    table.step("Bo: play undead on bigfoot", "Bo: play mr-bones", "Ann: use turn with elf")
    assert table.combat == (4, 21)
    assert table.refuses("Bo: play undead on bigfoot")
    assert table.refuses("Bo: play undead on mr-bones")
    table.step("Ann: play dead on bigfoot", "Ann: play potion-of-disbelief on mr-bones")
    assert table.refuses("Bo: play king-tut")


ANNIHILATOR = {"annihilation": True, "Cy": seat(hand=["annihilation"])}


def is_gone(table, card):
    places = [*table.discards("door"), *table.discards("treasure")]
    places += [each for name in table.names for each in table[name].hand + owns(table[name])]
    return card not in places and card in [event.card for event in table.events("banished")]


@about("annihilation")
def test_a_card_annihilated_as_it_is_played_does_nothing():
    table = situation(Ann=seat(hand=["boil-an-anthill"]), **ANNIHILATOR)
    table.play("Ann: play boil-an-anthill", "Cy: play annihilation on boil-an-anthill")
    assert (table["Ann"].level, table.discards("door")) == (1, ["annihilation"])
    assert is_gone(table, "boil-an-anthill")


@about("annihilation", "of-doom")
def test_an_item_is_annihilated_with_its_enhancers():
    table = situation(Ann=attached("of-doom", "huge-rock"), **ANNIHILATOR).play(
        "Cy: play annihilation on huge-rock"
    )
    assert is_gone(table, "huge-rock")
    assert is_gone(table, "of-doom")


@about("annihilation")
def test_what_an_annihilated_curse_has_done_stands():
    table = cursed_by("change-sex", **ANNIHILATOR).play("Cy: play annihilation on change-sex")
    assert (table["Ann"].sex, table["Ann"].strength) == ("female", 1)
    assert is_gone(table, "change-sex")


@about("annihilation")
def test_a_one_shot_annihilated_in_a_combat_stops_counting():
    table = meets("bigfoot", Ann=seat(hand=["magic-missile"]), **ANNIHILATOR)
    assert table.play("Ann: play magic-missile on players").combat == (6, 12)
    assert table.play("Cy: play annihilation on magic-missile").combat == (1, 12)


@about("annihilation")
@ruling("AXE-8")
def test_to_annihilate_the_monster_behind_the_door_is_all_of_the_turn():
    table = meets(
        "bigfoot", annihilation=True, Ann=seat(hand=["annihilation", "pit-bull"]), Bo=seat(hand=["ancient"])
    )
    table.play("Bo: play ancient", "wait", "Ann: play annihilation on bigfoot", "wait", "Ann: claim")
    assert spoils(table["Ann"]) == (1, 0)
    assert is_gone(table, "bigfoot")
    assert is_gone(table, "ancient")
    for move in ("kick", "loot", "fight pit-bull"):
        assert table.refuses(f"Ann: {move}")


@about("annihilation")
@ruling("AXE-10")
@pytest.mark.parametrize(
    ("gone", "back"), [("wandering-monster", "pit-bull"), ("pit-bull", "wandering-monster")]
)
def test_the_other_card_of_an_annihilated_pair_goes_back(gone, back):
    table = meets("bigfoot", Bo=seat(hand=["wandering-monster", "pit-bull"]), **ANNIHILATOR)
    table.play("Bo: play wandering-monster with pit-bull", f"Cy: play annihilation on {gone}")
    assert (table.combat, table["Bo"].hand) == ((1, 12), [back])
    assert is_gone(table, gone)


@pytest.mark.parametrize("card", ["dead", "potion-of-disbelief"])
def test_a_removed_monster_leaves_its_treasure_to_whoever_beats_the_rest(card):
    assert situation(Ann=seat(hand=[card])).refuses(f"Ann: play {card}")
    table = meets_both("bigfoot", "pit-bull", Ann=seat(3, hand=[card]))
    assert spoils(table.play(f"Ann: play {card} on bigfoot", "Ann: claim")["Ann"]) == (4, 4)
    table = meets_both("bigfoot", "pit-bull", dice=[6], Ann=seat(hand=[card]))
    assert spoils(table.play(f"Ann: play {card} on bigfoot", "Ann: run")["Ann"]) == (1, 0)


@about("dead-broke")
def test_a_broke_monster_leaves_nothing_whatever_is_on_it_and_the_others_pay():
    table = meets_both(
        "maul-rat", "pit-bull", Ann=seat(8, in_play=["huge-rock"]), Bo=seat(hand=["dead-broke", "enraged"])
    )
    table.play("Bo: play dead-broke on maul-rat", "Bo: play enraged on maul-rat")
    assert [(foe.treasures, foe.levels) for foe in foes(table)] == [(0, 1), (1, 1)]


@about("deck-of-too-many-things")
@pytest.mark.parametrize(
    ("deck", "drawn"), [("doors", ["bigfoot", "crabs"]), ("treasures", ["huge-rock", "raincoat"])]
)
def test_discards_are_replaced_face_down_from_one_deck(deck, drawn):
    ann = seat(hand=["deck-of-too-many-things", *THREE_CARDS])
    table = situation(doors=["bigfoot", "crabs"], treasures=["huge-rock", "raincoat"], Ann=ann)
    table.play(
        "Ann: play deck-of-too-many-things", *[f"Ann: choose {it}" for it in ("elf", "dwarf", "no", deck)]
    )
    assert table["Ann"].hand == [*drawn, "thief"]
    assert [event.cards for event in table.events("drew", seen_by="Bo")] == [()]


@pytest.mark.parametrize("card", ["deck-of-too-many-things", "find-a-map"])
def test_it_is_for_ones_own_turn(card):
    assert situation(Bo=seat(hand=[card, "elf"])).refuses(f"Bo: play {card}")


@about("find-a-map")
def test_the_map_puts_three_doors_in_any_order_and_nobody_else_sees_them():
    table = situation(doors=[*THREE_CARDS, "crabs"], Ann=seat(hand=["find-a-map"])).step(
        "Ann: play find-a-map"
    )
    assert asked(table) == ("Ann", THREE_CARDS)
    assert not table.view("Bo").prompt.options
    table.play("Ann: choose thief", "Ann: choose dwarf")
    assert not any(card in str(table.events(seen_by="Bo")) for card in THREE_CARDS)
    assert table.play("Ann: kick", "Ann: loot")["Ann"].hand == ["dwarf", "thief"]
    assert table.play("Ann: end", "Bo: kick")["Bo"].hand == ["elf"]


@about("friendly")
def test_the_fighter_takes_the_friendly_monsters_treasure_or_fights_them_at_two_dice_more():
    table = meets_both("bigfoot", "pit-bull", Bo=seat(hand=["friendly"])).step("Bo: play friendly")
    assert asked(table) == ("Ann", ["fight", "leave"])
    assert spoils(table.play("Ann: choose leave", "Ann: claim")["Ann"]) == (1, 4)
    table = meets_both("bigfoot", "pit-bull", dice=[2, 5], Bo=seat(hand=["friendly"]))
    assert [foe.strength for foe in foes(table.play("Bo: play friendly", "Ann: choose fight"))] == [19, 9]


def figures(table):
    return [(foe.strength, foe.treasures, foe.levels) for foe in foes(table)]


@about("mommy")
def test_mommy_is_10_levels_higher_with_the_enhancers_and_the_bad_stuff():
    table = meets("plague-rats", dice=[1, 1], Ann=seat(8), Bo=seat(hand=["mommy", "enraged"]))
    assert figures(table.step("Bo: play enraged", "Bo: play mommy")) == [(10, 3, 1), (20, 4, 2)]
    assert table.play("Ann: run")["Ann"].level == 4


@about("mommy")
def test_above_level_5_only_a_baby_has_a_mommy_and_she_is_no_baby():
    table = meets("platycore", Bo=seat(hand=["mommy", "baby"]))
    assert table.refuses("Bo: play mommy")
    assert figures(table.step("Bo: play baby", "Bo: play mommy")) == [(1, 1, 1), (16, 3, 2)]


@about("sleeping")
@pytest.mark.parametrize("mood", ["sleeping", "very-depressed"])
def test_enraged_stays_barred_when_the_calm_monster_has_left(mood):
    table = meets_both("bigfoot", "pit-bull", Bo=seat(hand=[mood, "dead", "enraged", "transferral-potion"]))
    table.play(f"Bo: play {mood} on bigfoot", "Bo: play dead on bigfoot")
    assert table.refuses("Bo: play enraged on pit-bull") == mood
    assert table.play("Bo: play transferral-potion on Cy").refuses("Bo: play enraged on pit-bull") == mood
