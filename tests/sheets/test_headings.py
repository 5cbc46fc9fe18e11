"""Sheets with headings of their own."""

import pytest

from doorkick import InputError, sheets
from doorkick.server.workshop import drafts

OWN = (
    b"Who;Sort of card;Strength;Card Text;If you lose;Loot;Combat Bonus;Gold Value;Made by\n"
    b"The Late Guest;Monster;6;+3 against Wizards;Lose a level;2;;;the host\n"
    b"Party Hat;Headgear;;+1 to run away;;;2;300;\n"
)
ANSWERS = {"Who": "name", "Strength": "level", "Made by": ""}


def test_the_workshop_asks_about_unknown_columns_and_gives_back_the_unused():
    assert [each.heading for each in drafts.read(OWN, "a.csv").unknown] == list(ANSWERS)
    opened = drafts.read(OWN, "a.csv", ANSWERS)
    assert (opened.unknown, opened.remarks) == ([], [])
    guest, hat = sheets.to_pack(sheets.Sheet(tuple(opened.draft.rows))).cards
    assert (guest.level, guest.treasures, hat.slot, hat.bonus, hat.gold) == (6, 2, "head", 2, 300)
    for form in ("csv", "xlsx"):
        assert list(sheets.read(drafts.WRITERS[form](opened.draft), "b").rows) == opened.draft.rows


def test_a_sheet_with_no_known_heading_names_them_and_takes_a_mapping():
    data = b"Who,What\nNap,level-up\n"
    with pytest.raises(InputError, match='headings are "Who", "What"'):
        sheets.read(data, "a.csv")
    assert [each.heading for each in drafts.read(data, "a.csv").unknown] == ["Who", "What"]
    assert sheets.read(data, "a.csv", {"who": "name", "what": "kind"}).rows == (
        {"name": "Nap", "kind": "level-up"},
    )


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Type;Bonus;Or;Gros\nMop;Objet;3;300;VRAI",
        "Namn;Typ;Bonus;Guld;Stort\nMop;Föremål;3;300;SANT",
        "Назва;Вид;Бонус;Золото;Велика\nMop;Річ;3;300;Так",
        "Нэр;Төрөл;Нэмэгдэл;Алт;Том\nMop;Эд зүйл;3;300;Тийм",
    ],
)
def test_headings_kinds_and_yes_are_known_in_every_language(text):
    [row] = sheets.read(text.encode(), "a.csv").rows
    assert row == {"name": "Mop", "kind": "item", "bonus": "3", "gold": "300", "big": "yes"}


def test_the_workshop_keeps_and_marks_a_row_that_cannot_be_read():
    draft = drafts.read(b"name,kind,gold\nMop,item,1,200\nNap,level-up,\n", "a.csv").draft
    assert draft.rows[1] == {"name": "Mop", "flavor": "Mop, item, 1, 200"}
    assert [bool(proof.faults) for proof in drafts.proofs(draft).cards] == [False, True]
