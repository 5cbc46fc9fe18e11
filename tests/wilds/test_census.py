"""What The Wilds holds, and that no card in it goes untested."""

from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from doorkick import packs
from tests.cards.test_census import cards_named_by

BASE = packs.load()
BOX = packs.load(["base", "wilds"])
PIECES = [card for card in BOX.pieces if card.id not in BASE.cards]


def share(pieces, deck, kind):
    return sum(card.kind == kind for card in pieces) / sum(card.deck == deck for card in pieces)


def test_it_adds_110_cards_and_replaces_none():
    assert Counter(card.deck for card in PIECES) == {"door": 54, "treasure": 39, "dungeon": 10, "spell": 7}
    assert {name: BOX.cards[name] for name in BASE.cards} == BASE.cards


@pytest.mark.parametrize(
    ("deck", "kind"),
    [("door", "monster"), ("door", "curse"), ("treasure", "one-shot"), ("treasure", "level-up")],
)
def test_the_decks_keep_the_proportions_of_the_base_set(deck, kind):
    assert share(BOX.pieces, deck, kind) == pytest.approx(share(BASE.pieces, deck, kind), abs=0.02)


def test_every_card_has_a_joke_and_a_picture_of_its_own():
    cards = {card.id: card for card in PIECES}.values()
    assert len({card.flavor for card in cards} - {""}) == len({card.icon for card in cards}) == len(cards)


def test_every_card_has_a_test_and_every_test_names_a_real_card():
    modules = [import_module(f"tests.wilds.{path.stem}") for path in Path(__file__).parent.glob("test_*.py")]
    tests = [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]
    marks = [mark for test in tests for mark in getattr(test, "pytestmark", [])]
    assert {card for mark in marks for card in cards_named_by(mark)} == {card.id for card in PIECES}
