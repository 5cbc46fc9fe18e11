"""The Curses, enhancers and other Door cards of Clerical Errors."""

import pytest

from tests.cards.scenes import BO_HELPS, about, all_pass, asked, owns, spoils
from tests.supplements.scenes import (
    EMPTY_ROOMS,
    THREE_CARDS,
    cursed_by,
    deaths,
    foes,
    meets,
    meets_both,
    next_turn,
    situation,
)
from tests.table import seat


@about("clerical-error")
def test_the_topmost_discarded_monster_rises_undead_against_the_victim():
    table = cursed_by(
        "clerical-error", door_discards=["elf", "pit-bull", "crabs"], Ann=seat(5), Bo=seat(hand=["mr-bones"])
    )
    assert table.combat == (5, 2)
    assert spoils(table.play("Bo: play mr-bones", "Ann: claim")["Ann"]) == (7, 2)
    assert table.refuses("Ann: loot")
    assert "clerical-error" in table.discards("door")


@about("clerical-error")
def test_the_risen_monster_is_fought_out_of_turn_or_joins_a_combat():
    layout = {"door_discards": ["pit-bull"], "Bo": seat(5), "Cy": seat(hand=["clerical-error"])}
    table = situation(**layout).play("Cy: play clerical-error on Bo", "wait", "Bo: claim")
    assert (spoils(table["Bo"]), "kick" in table.moves("Ann")) == ((6, 1), True)
    assert meets("bigfoot", **layout).play("Cy: play clerical-error on Bo").combat == (1, 14)
    assert cursed_by("clerical-error", door_discards=["elf"]).combat is None


@about("dwarven-ale")
@pytest.mark.parametrize(("traits", "strength"), [([], 2), (["dwarf"], 10), (["fake-beard"], 2)])
def test_the_ale_is_good_only_for_a_dwarf_and_for_one_combat(traits, strength):
    table = cursed_by("dwarven-ale", Ann=seat(6, in_play=traits, hand=["maul-rat"])).step(
        "Ann: fight maul-rat"
    )
    assert table.combat[0] == strength
    assert table.play("Ann: claim")["Ann"].in_play == traits


@about("dying-curse")
def test_the_topmost_discarded_monster_does_its_bad_stuff_without_a_roll():
    assert (
        cursed_by("dying-curse", door_discards=["elf", "scary-clowns", "medusa"], Ann=seat(5))
        .play()["Ann"]
        .level
        == 2
    )
    assert deaths(cursed_by("dying-curse", door_discards=["medusa"]).play()) == ["Ann"]
    assert cursed_by("dying-curse", door_discards=["elf"], Ann=seat(5)).play()["Ann"].level == 5


@about("exploding-kneecaps")
@pytest.mark.parametrize(
    ("worn", "carried", "level"),
    [
        ([], ["spiky-knees"], 4),
        (["spiky-knees"], [], 3),
        (["kneepads-of-allure"], [], 3),
        (["spiky-knees", "kneepads-of-allure"], [], 3),
    ],
)
def test_what_is_worn_on_the_knees_explodes_for_a_second_level(worn, carried, level):
    ann = seat(5, in_play=[*worn, "pantyhose-of-giant-strength"], carried=carried)
    ann = cursed_by("exploding-kneecaps", Ann=ann).play()["Ann"]
    assert (ann.level, owns(ann)) == (level, ["pantyhose-of-giant-strength", *carried])


@about("hungry-backpack")
@pytest.mark.parametrize(
    ("face", "hand", "given", "curse"),
    [(2, 5, 0, ["hungry-backpack"]), (5, 2, 0, ["hungry-backpack"]), (6, 5, 2, [])],
)
def test_the_backpack_eats_before_charity_until_a_6(face, hand, given, curse):
    ann = seat(2, hand=[*THREE_CARDS, *THREE_CARDS])
    table = cursed_by("hungry-backpack", doors=["orc", *EMPTY_ROOMS], dice=[face], Ann=ann)
    next_turn(table.play("Ann: loot"), "Bo")
    assert (len(table["Ann"].hand), table["Ann"].in_play) == (hand, curse)
    assert len(table["Bo"].hand + table["Cy"].hand) == given
    assert len(next_turn(table.play("Bo: kick", "Bo: loot"), "Ann").events("rolled")) == 1


@about("temporary-amnesia")
def test_an_amnesiac_keeps_the_cards_but_is_a_human_without_a_class():
    ann = seat(
        in_play=["elf", "warrior", "tweezers-of-terror"],
        carried=["bad-ass-bandana"],
        hand=["grassy-gnoll", "orc"],
    )
    table = cursed_by("temporary-amnesia", Ann=ann).play(
        "Ann: equip bad-ass-bandana", "Ann: fight grassy-gnoll"
    )
    assert {"elf", "warrior"} < set(table["Ann"].in_play)
    assert (table.combat, foes(table)[0].escape_on) == ((4, 12), 5)
    assert table.refuses("Ann: use berserk with orc")


@about("temporary-amnesia")
def test_a_kill_as_fighter_or_helper_ends_the_amnesia():
    ill = seat(3, in_play=["temporary-amnesia"], hand=["dead"])
    assert meets("pit-bull", Ann=ill).play("Ann: claim")["Ann"].in_play == []
    assert meets("pit-bull", Bo=ill).play(*BO_HELPS, "Ann: claim")["Bo"].in_play == []
    assert meets("pit-bull", Ann=ill).play("Ann: play dead", "Ann: claim")["Ann"].in_play
    assert meets("pit-bull", Ann=seat(3), Bo=ill).play("Ann: claim")["Bo"].in_play


@about("tourist-trap")
def test_a_tourist_looks_for_no_trouble_until_helping_to_win():
    assert cursed_by("tourist-trap", Ann=seat(hand=["crabs"])).refuses("Ann: fight crabs")
    tourist = seat(3, in_play=["tourist-trap"])
    assert meets("pit-bull", Ann=tourist).play("Ann: claim")["Ann"].in_play
    assert meets("bigfoot", dice=[6, 6], Bo=tourist).play(*BO_HELPS, "Ann: run")["Bo"].in_play
    assert meets("pit-bull", Bo=tourist).play(*BO_HELPS, "Ann: claim")["Bo"].in_play == []


@about("trip-over-your-own-chest")
def test_the_dearest_item_is_lost_and_the_victim_settles_a_tie():
    ann = seat(
        in_play=["huge-rock", "horny-helmet"],
        carried=["ghoul-lash", "chainmail-bikini"],
        hand=["wand-of-dowsing"],
    )
    table = cursed_by("trip-over-your-own-chest", Ann=ann)
    assert asked(table) == ("Ann", ["chainmail-bikini", "horny-helmet"])
    assert table.play("Ann: choose horny-helmet").discards("treasure") == ["horny-helmet"]


@pytest.mark.parametrize(
    ("card", "strength", "treasures"),
    [
        ("from-hell", 17, 4),
        ("big-honking-sword-of-character-whupping", 22, 5),
        ("underdressed", 17, 4),
        ("very-depressed", 7, 2),
    ],
)
def test_an_enhancer_changes_a_monster_and_its_treasure_and_is_discarded(card, strength, treasures):
    table = meets("bigfoot", Bo=seat(hand=[card, "dead"])).step(f"Bo: play {card}")
    assert table.combat[1] == strength
    assert spoils(table.play("Bo: play dead", "Ann: claim")["Ann"])[1] == treasures
    assert card in table.discards("door")


@about("from-hell")
def test_a_monster_from_hell_hates_clerics():
    table = meets("bigfoot", Bo=seat(in_play=["cleric"], hand=["from-hell"])).step("Bo: play from-hell")
    assert table.step(*BO_HELPS).combat[1] == 22


@about("very-depressed")
@pytest.mark.parametrize(("first", "second"), [("very-depressed", "enraged"), ("enraged", "very-depressed")])
def test_no_combat_has_both_depression_and_rage(first, second):
    table = meets_both("bigfoot", "pit-bull", Bo=seat(hand=[first, second, "dead"])).step(
        f"Bo: play {first} on pit-bull"
    )
    assert foes(table)[1].treasures >= 1
    assert table.refuses(f"Bo: play {second} on bigfoot")


LOOT = ["huge-rock", "raincoat", "loaded-die", "spiky-knees", "slimy-armor", "magic-missile"]


@about("filthy-rich")
def test_each_treasure_of_the_rich_may_be_exchanged_once():
    table = meets("harpies", treasures=LOOT, Ann=seat(5, hand=["filthy-rich", "elf"]))
    all_pass(table.step("Ann: play filthy-rich", "Ann: claim"))
    assert asked(table) == ("Ann", ["huge-rock", "no", "raincoat"])
    assert not table.view("Bo").prompt.options
    table.step("Ann: choose raincoat", "Ann: choose no")
    assert (table["Ann"].hand, table.prompt) == (["elf", "huge-rock", "loaded-die"], None)


@about("filthy-rich")
def test_what_enhancers_add_to_the_rich_may_be_exchanged_too_but_no_more():
    ann = seat(7, in_play=["chainmail-bikini"], hand=["filthy-rich", "enraged"])
    table = meets_both("maul-rat", "pit-bull", treasures=LOOT, Ann=ann)
    table.step("Ann: play filthy-rich on maul-rat", "Ann: play enraged on maul-rat", "Ann: claim")
    table.step("Ann: choose huge-rock", "Ann: choose raincoat")
    assert (table["Ann"].hand, table.prompt) == (["loaded-die", "slimy-armor", "spiky-knees"], None)


@about("filthy-rich")
def test_shared_treasure_is_exchanged_before_it_is_shared():
    table = meets("harpies", treasures=LOOT, Ann=seat(hand=["filthy-rich"]), Bo=seat(5))
    table.step("Ann: play filthy-rich", "Ann: ask Bo paying 1", "Bo: accept", "Ann: claim")
    table.play("Ann: choose raincoat", "Ann: choose no", "Ann: choose loaded-die")
    assert (table["Ann"].hand, table["Bo"].hand) == (["loaded-die"], ["huge-rock"])


@about("monsters-are-busy")
def test_while_the_monsters_are_busy_anyone_trades_levels_for_two_treasures_each():
    bo = seat(hand=["monsters-are-busy", "boil-an-anthill", "pay-for-the-pizza"])
    table = meets_both("bigfoot", "crabs", treasures=LOOT, Ann=seat(hand=["wash-the-gms-car"]), Bo=bo)
    table.step("Bo: play monsters-are-busy")
    table.play("Bo: choose boil-an-anthill", "Bo: choose pay-for-the-pizza", "wait", "Ann: claim")
    assert (table["Bo"].level, table["Bo"].hand) == (1, sorted(LOOT[:4]))
    assert (table["Ann"].level, table["Ann"].hand) == (1, ["wash-the-gms-car"])


@about("typographical-error")
def test_a_misprinted_monster_is_level_1_and_otherwise_itself():
    table = meets("jabberwock", Ann=seat(5, in_play=["dwarf"], hand=["typographical-error"]))
    assert table.step("Ann: play typographical-error").combat == (5, 4)
    assert spoils(table.play("Ann: claim")["Ann"]) == (7, 4)
    table = meets("bigfoot", Bo=seat(hand=["typographical-error", "mommy"]))
    assert table.step("Bo: play typographical-error", "Bo: play mommy").combat[1] == 12
