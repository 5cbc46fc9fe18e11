"""What Rift adds to the box, and that none of it goes untested."""

from collections import Counter

import pytest

from doorkick.text.cards import face
from tests.cards.test_census import BOX as BASE
from tests.census import cards_proven_in
from tests.rift.scenes import situation

BOX = situation().view().box
RIFT = [card for card in BOX.pieces if card.id not in BASE.cards]


def test_it_adds_to_the_base_set_and_replaces_nothing():
    assert Counter(card.deck for card in RIFT) == {"door": 64, "treasure": 40, "seal": 8}
    assert {name: BOX.cards[name] for name in BASE.cards} == BASE.cards


def test_it_shares_no_id_with_wilds():
    wilds, both = (situation(packs=packs).view().box for packs in (["wilds"], ["wilds", "rift"]))
    assert len(both.pieces) == len(wilds.pieces) + len(RIFT)


def test_about_as_many_doors_hide_a_monster_as_in_the_base_set():
    def share(box):
        doors = [card for card in box.pieces if card.deck == "door"]
        return sum(card.kind == "monster" for card in doors) / len(doors)

    assert abs(share(BOX) - share(BASE)) < 0.02


def test_every_card_has_a_flavor_line_of_its_own():
    flavors = {card.id: card.flavor for card in RIFT}
    assert len(set(flavors.values()) - {""}) == len(flavors)


def test_every_class_has_an_epic_power():
    assert {bool(card.epic) for card in RIFT if card.kind == "class"} == {True}


def test_every_card_has_a_test_and_every_test_names_a_real_card():
    assert cards_proven_in("rift") == {card.id for card in RIFT}


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("the-upline", "Bad Stuff: unless you are a Brand Ambassador, you die. If you are a Brand Amb"),
        ("warranty-seal", "If you are the one who opens it, lose an Item."),
        ("seal-of-approval", "If you are the one who opens it, go up a level"),
        ("seal-of-disapproval", "When it opens, all players of Level 5 or higher lose a level."),
        ("tear-here-seal", "When it opens, open a Seal."),
    ],
)
def test_the_text_says_whom_a_card_befalls(card, words):
    assert words in face(BOX.cards[card], BOX).text
