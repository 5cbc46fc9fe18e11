"""What the box holds, and that no card in it goes untested."""

from collections import Counter

from tests.census import cards_proven_in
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


def test_every_card_has_a_test_and_every_test_names_a_real_card():
    assert cards_proven_in("cards") == set(BOX.cards)
