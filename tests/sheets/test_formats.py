"""Sheets of the first release, and sheets that hold the words of either pack format."""

import gzip
import json
from pathlib import Path

import pytest

from doorkick import packs, sheets
from doorkick.packs import PackText
from tests.sheets.samples import built

RELEASED = json.loads(gzip.decompress(Path(__file__).with_name("released.json.gz").read_bytes()))
"""Rows, and the pack that the first release made of them: of every phrase, and of packs that it exported."""


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_sheet_gives_the_cards_that_it_gave(name):
    result, pack = built(*RELEASED[name]["rows"]), PackText("p", RELEASED[name]["pack"])
    assert [each for each in result.problems if not each.warning] == []
    then = packs.load(["base", pack]).cards
    assert list(filter(None, result.cards)) == [then[card] for card in packs.own_cards(pack)]


@pytest.mark.parametrize("pack", [name for name in packs.bundled() if name != "base"])
def test_a_bundled_pack_goes_to_a_sheet_and_back(pack):
    result = sheets.to_pack(sheets.from_pack(pack))
    assert [each for each in result.problems if not each.warning] == []
    assert packs.load(["base", PackText("again", result.text)]).cards == packs.load(["base", pack]).cards


def test_a_cell_says_its_format_only_where_that_changes_its_meaning():
    rooms = [
        f'[card.vault-{whom}]\nname = "Vault"\nkind = "room"\n'
        f'modifiers = [{{ stat = "levels", add = 1, on = "{whom}" }}]'
        for whom in ("own", "monsters")
    ]
    sheet = sheets.from_pack(PackText("p", "\n".join(["format = 2", *rooms])))
    assert ["format = 2" in row["toml"] for row in sheet.rows] == [True, False]
    assert [card.modifiers[0].on for card in sheets.to_pack(sheet).cards] == ["own", "monsters"]
