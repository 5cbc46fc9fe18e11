"""What the box holds, and that no card in it goes untested."""

from collections import Counter
from importlib import import_module
from pathlib import Path

from tests.table import situation

BOX = situation().view().box


def test_the_decks_hold_95_doors_and_73_treasures():
    assert {pile.deck: pile.size for pile in situation().view().piles} == {"door": 95, "treasure": 73}


def test_each_kind_has_its_share_of_its_deck():
    assert Counter((card.deck, card.kind) for card in BOX.pieces) == {
        ("door", "monster"): 37,
        ("door", "curse"): 19,
        ("door", "race"): 9,
        ("door", "class"): 12,
        ("door", "enhancer"): 5,
        ("door", "door-special"): 13,
        ("treasure", "item"): 37,
        ("treasure", "one-shot"): 23,
        ("treasure", "level-up"): 9,
        ("treasure", "treasure-special"): 4,
    }


def test_only_these_cards_come_more_than_once():
    twice = ["lose-1-small-item", "lose-a-level", "half-breed", "super-munchkin", "wishing-ring"]
    thrice = ["dwarf", "elf", "halfling", "cleric", "thief", "warrior", "wizard", "wandering-monster"]
    copies = Counter(card.id for card in BOX.pieces)
    repeated = {card: count for card, count in copies.items() if count > 1}
    assert repeated == dict.fromkeys(twice, 2) | dict.fromkeys(thrice, 3)


def cards_named_by(mark):
    if mark.name == "card":
        return mark.args
    if mark.name == "parametrize" and mark.args[0] == "card":
        return mark.args[1]
    if mark.name == "parametrize" and mark.args[0][0] == "card":
        return [row[0] for row in mark.args[1]]
    return []


def test_every_card_has_a_test_and_every_test_names_a_real_card():
    # The modules are read, not the collected tests, so that the check holds when it is run alone.
    modules = [import_module(f"tests.cards.{path.stem}") for path in Path(__file__).parent.glob("test_*.py")]
    tests = [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]
    marks = [mark for test in tests for mark in getattr(test, "pytestmark", [])]
    assert {card for mark in marks for card in cards_named_by(mark)} == set(BOX.cards)
