"""What The Wilds holds, and that no card in it goes untested."""

from collections import Counter

import pytest

from doorkick import packs
from tests.census import cards_proven_in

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
    assert cards_proven_in("wilds") == {card.id for card in PIECES}
