"""Everyday wordings, each with the card that it must give."""

import csv
import json

import pytest

from doorkick.sheets.meaning.plays import as_data
from tests.sheets.samples import HERE, built, row_of

PRINTED = ("id", "name", "kind", "deck", "icon", "level", "treasures", "gold")


def cards_of(wordings):
    rows = (row_of(each["kind"], each["wording"], each["field"], at) for at, each in enumerate(wordings))
    cards = [card and as_data(card) for card in built(*rows).cards]
    return [card and {key: value for key, value in card.items() if key not in PRINTED} for card in cards]


@pytest.mark.parametrize("name", ["wordings.csv", pytest.param("wordings-aside.csv", marks=pytest.mark.long)])
def test_each_wording_gives_its_card_or_none(name):
    wordings = list(csv.DictReader((HERE / name).read_text(encoding="utf-8").splitlines()[1:]))
    for each, card in zip(wordings, cards_of(wordings), strict=True):
        assert card == json.loads(each["card"] or "null"), each["wording"]
