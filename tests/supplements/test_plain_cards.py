"""The cards of both boxes that differ only in their figures."""

import pytest

from tests.cards.scenes import BO_HELPS
from tests.supplements.scenes import levels, meets, situation
from tests.table import seat


@pytest.mark.parametrize(
    ("card", "traits", "usual", "strength"),
    [
        ("teddy-bear", ["orc"], 5, 10),
        ("cat-girl", ["orc"], 9, 14),
        ("santa", ["elf"], 9, 4),
        ("scary-clowns", ["halfling"], 9, 14),
        ("m-t-suit", ["wizard"], 11, 16),
        ("m-t-suit", ["thief"], 11, 16),
        ("m-t-suit", ["wizard", "thief", "super-munchkin"], 11, 21),
        ("pterodactyl", ["halfling"], 11, 16),
        ("snot-elemental", ["elf"], 13, 17),
        ("thing-with-a-name-so-long", ["warrior"], 13, 18),
        ("tentacle-demon", ["cleric"], 15, 20),
        ("jabberwock", ["dwarf"], 17, 20),
        ("jabberwock", ["wizard"], 17, 20),
        ("jabberwock", ["dwarf", "wizard"], 17, 23),
        ("judge-fredd", ["thief"], 17, 22),
        ("stick-figure", ["halfling"], 1, 5),
        ("tequila-mockingbird", ["bard"], 1, 6),
        ("gothyanki", ["thief", "super-munchkin"], 4, 9),
        ("gothyanki", ["elf", "half-breed"], 4, 9),
        ("gothyanki", ["thief", "super-munchkin", "elf", "half-breed"], 4, 14),
        ("bad-ass", ["orc"], 5, 10),
        ("lord-yahoo", ["elf"], 5, 10),
        ("lord-yahoo", ["bard"], 5, 10),
        ("lord-yahoo", ["halfling", "bard"], 5, 15),
        ("barrel-of-monkeys", ["halfling"], 6, 8),
        ("kamikaze-kobolds", ["wizard"], 7, 10),
        ("dopplegangsters", ["bard"], 10, 13),
        ("filthy-geats", ["bard"], 11, 8),
        ("the-dead-sea-trolls", ["elf"], 12, 17),
        ("redneck-tree", ["orc"], 13, 18),
        ("redneck-tree", ["orc", "warrior"], 13, 23),
        ("over-bear", ["halfling"], 14, 19),
        ("over-bear", ["dwarf"], 14, 19),
        ("poison-ivy-kudzu-flytrap", ["elf"], 15, 11),
        ("fowl-fiend", ["cleric"], 16, 21),
        ("fowl-fiend", ["wizard"], 16, 19),
        ("seven-year-lich", ["warrior"], 17, 22),
        ("auntie-paladin", ["cleric"], 23, 28),
        ("medusa", ["elf"], 19, 23),
        ("kali", ["cleric"], 25, 30),
    ],
)
def test_a_monster_minds_a_trait_in_either_combatant_and_only_once(card, traits, usual, strength):
    assert meets(card).combat[1] == usual
    assert meets(card, Ann=seat(in_play=traits)).combat[1] == strength
    assert meets(card, Bo=seat(in_play=traits)).step(*BO_HELPS).combat[1] == strength
    assert (
        meets(card, Ann=seat(in_play=traits), Bo=seat(in_play=traits)).step(*BO_HELPS).combat[1] == strength
    )


@pytest.mark.parametrize(
    ("card", "trait", "bonus"),
    [
        ("barbecue-fork", "halfling", 3),
        ("boomdagger", "thief", 1),
        ("familiar", "wizard", 3),
        ("funny-looking-sword", "orc", 4),
        ("lawn-roller", "dwarf", 4),
        ("slug-thrower", "orc", 5),
        ("tweezers-of-terror", "elf", 3),
        ("unnatural-axe", "warrior", 5),
        ("very-holy-book", "cleric", 3),
        ("big-fat-lyre", "bard", 4),
        ("slay-bells", "bard", 3),
        ("joy-buzzer", "gnome", 5),
        ("gnomex-suit", "gnome", 4 + 1),
    ],
)
def test_an_item_is_only_for_one_trait(card, trait, bonus):
    table = situation(Ann=seat(carried=[card], hand=[trait]))
    assert table.refuses(f"Ann: equip {card}")
    assert table.play(f"Ann: play {trait}", f"Ann: equip {card}")["Ann"].strength == 1 + bonus


@pytest.mark.parametrize(
    "card",
    [
        "contemplate-your-navel",
        "fold-spindle-and-mutilate",
        "pay-for-the-pizza",
        "promise-the-gm",
        "unnecessary-roughness",
        "wash-the-gms-car",
        "illustrate-your-character",
        "remember-the-gms-birthday",
        "rewrite-that-dirty-old-character-sheet",
        "senseless-act-of-kindness",
        "shiny-dice-spinning-spinning",
        "threaten-to-switch-systems",
    ],
)
def test_it_gives_anyone_a_level_but_not_the_last(card):
    table = situation(Ann=seat(9), Bo=seat(hand=[card]))
    assert table.refuses(f"Bo: play {card} on Ann")
    assert levels(table.play(f"Bo: play {card} on Cy")) == [9, 1, 2]
