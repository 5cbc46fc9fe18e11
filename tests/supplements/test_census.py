"""That each box holds what its figures say, and that no card in it goes untested."""

from collections import Counter

import pytest

from doorkick import packs
from tests.census import cards_proven_in
from tests.supplements.clerical_errors import figures as clerical_errors
from tests.supplements.unnatural_axe import figures as unnatural_axe

BOXES = (unnatural_axe, clerical_errors)
each_box = pytest.mark.parametrize("box", BOXES, ids=lambda box: box.PACK)


def designs(box):
    return packs.load(["base", box.PACK]).cards


def added_by(box):
    """How many copies of each card it adds to the base set."""
    mixed, base = (
        Counter(card.id for card in packs.load(it).pieces) for it in (["base", box.PACK], ["base"])
    )
    return mixed - base


def new_in(box, kind=None):
    cards = [designs(box)[name] for name in added_by(box) if name not in box.REPRINTS]
    return [card for card in cards if kind in (None, card.kind)]


@each_box
def test_each_deck_grows_by_its_share(box):
    assert Counter(designs(box)[name].deck for name in added_by(box).elements()) == box.DECKS


@each_box
def test_the_reprints_add_copies_and_few_new_cards_come_more_than_once(box):
    added = added_by(box)
    assert {name: added[name] for name in box.REPRINTS} == box.REPRINTS
    assert {card.id: added[card.id] for card in new_in(box) if added[card.id] > 1} == box.COPIES


@each_box
def test_the_figures_of_the_monsters(box):
    found = {it.id: (it.level, it.treasures, it.levels, "undead" in it.tags) for it in new_in(box, "monster")}
    assert found == box.MONSTERS


@each_box
def test_the_figures_of_the_items(box):
    items = new_in(box, "item")
    assert {
        it.id: (it.bonus, it.gold, it.slot, it.big, " ".join(it.only) or None) for it in items
    } == box.ITEMS
    assert {card.id: card.hands for card in items if card.hands} == box.HANDS
    assert {card.id: (card.bonus, card.gold) for card in new_in(box, "one-shot")} == box.ONE_SHOTS


@each_box
def test_every_card_has_a_picture_of_its_own(box):
    uses = Counter(card.icon for card in designs(box).values())
    assert [card.id for card in new_in(box) if not card.icon or uses[card.icon] > 1] == []


def test_every_new_card_has_a_test_and_every_test_names_a_new_card():
    assert cards_proven_in("supplements") == {card.id for box in BOXES for card in new_in(box)}
