"""A sheet gives the same pack however it was saved, or a message that names the cause."""

import csv
import io
import re
import tomllib
import unicodedata
import zipfile

import pytest
import xlsxwriter

from doorkick import InputError, Rules, packs, sheets
from doorkick.sheets import files, workbook
from tests.sheets.samples import HERE, TEXT, built, grid, imported, saved

SPELLED = TEXT.replace("1200", '"1,200"').replace(",400,", ",400 gp,").replace(",,5,", ",,+5,")
SAVED = {
    "semicolons": saved(grid(), delimiter=";"),
    "a hint for Excel": "sep=;\n" + saved(grid(), delimiter=";"),
    "tabs in UTF-16": saved(grid(), delimiter="\t").encode("utf-16"),
    "BOM": TEXT.encode("utf-8-sig"),
    "Windows-1252": TEXT.encode("cp1252"),
    "a Mac's accents and line ends": unicodedata.normalize("NFD", TEXT).replace("\n", "\r"),
    "all quoted, with spaces": saved(grid(), quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "stray spaces": saved([f" {cell}\xa0" for cell in row] for row in grid()),
    "a title and empty rows": "Our cards; by us\n,,,\n\n" + TEXT.replace("\n", "\n,,,,\n\n"),
    "columns reversed": saved(row[::-1] for row in grid()),
    "an empty and an extra column": saved(
        ["", *row, "Me" if at else "Author"] for at, row in enumerate(grid())
    ),
    "short rows": "\n".join(line.rstrip(",") for line in TEXT.splitlines()),
    "other headings": TEXT.replace("kind,copies", "Type,Qty").replace(
        "bad stuff,flavor", "Bad_Stuff,Flavour"
    ),
    "numbers and x": SPELLED.replace(",yes,", ",x,").replace(",6,2,", ",6.0,2,"),
    "scientific numbers": TEXT.replace("1200", "1.20E+03")
    .replace(",400,", ',"4,0e+2",')
    .replace(",6,2,", ",6E+00,2,"),
    "other words": TEXT.replace(",head,", ",Headgear,")
    .replace("dwarf", "Dwarves")
    .replace("one-shot", "One Shot"),
    "capitals": TEXT.replace("against Wizards", "AGAINST WIZARDS.")
    .replace("monster", "MONSTER")
    .replace("yes", "Yes"),
    "phrases taken for formulas": TEXT.replace("+3 a", "=+3 a").replace("-1 to", "'\u22121 to"),
    "xlsx": (HERE / "flatmates.xlsx").read_bytes(),
    "ods": (HERE / "flatmates.ods").read_bytes(),
}


@pytest.fixture(scope="module")
def clean():
    return imported(TEXT).text


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_gives_the_same_pack_however_it_was_saved(way, clean):
    assert clean
    assert imported(SAVED[way]).text == clean


def test_only_name_and_kind_are_needed():
    assert imported("Kind,Name\nlevel up,Nap\n").cards[0].kind == "level-up"


@pytest.mark.parametrize(
    ("old", "new", "row", "column", "message"),
    [
        ("1200", "1.200", 11, "gold", "fraction or thousands"),
        ("1200", "1,200", 11, "", "more cells than there are columns"),
        (",6,2,", ",six-ish,2,", 2, "level", "not a whole number"),
        (",6,2,", ",6.5E+00,2,", 2, "level", "not a whole number"),
        (",6,2,", ",6.0000001,2,", 2, "level", "not a whole number"),
        (",6,2,", ",6E+999999999,2,", 2, "level", "not a whole number"),
        (",6,2,", ",6,,", 2, "treasures", 'needs "treasures"'),
        (",6,2,,,", ",6,2,,,300", 2, "gold", "does nothing"),
        (",yes,", ",maybe,", 11, "big", "neither yes nor no"),
        ("dwarf", "dwarrf", 11, "only", "Did you mean"),
        ("enhancer", "enhanser", 8, "kind", 'Did you mean "enhancer"'),
        ("Stubbed Toe,curse,2", "Stubbed Toe,curse,99", 5, "copies", "from 0 to 20"),
        ("Stubbed Toe", "", 5, "name", "needs a name"),
        ("Hangry", "stubbed toe", 8, "name", "row 5"),
        ("lose 2 levels", "lose 2 levles", 2, "bad stuff", 'Did you mean "lose 2 levels"'),
        (",lose 1 level,", ",,", 5, "effect", "does nothing"),
        ("+3 against Wizards", "#NAME?", 2, "effect", "formula"),
        (",bad stuff,", ",bad stuf,", 1, "", 'Did you mean "bad stuff"'),
        (",flavor", ",level", 1, "", "Two columns"),
        ("name,kind", "name,sort", 1, "", 'no column "kind"'),
    ],
)
def test_a_fault_is_named_with_its_row_and_no_pack_is_made(old, new, row, column, message):
    result = imported(TEXT.replace(old, new))
    problem = next(each for each in result.problems if not each.warning)
    assert (result.text, problem.row, problem.column) == ("", row, column)
    assert message in problem.sentence


def test_the_good_rows_still_have_their_cards():
    result = imported(TEXT.replace("death", "mild peril"))
    assert [at for at, card in enumerate(result.cards) if card is None] == [2]
    assert "bathtub" in result.box.cards


def test_what_is_left_out_gets_a_warning():
    result = imported("name,kind,author\nCurses,,\nNap,level-up,Me\n")
    assert [(each.row, each.warning) for each in result.problems] == [(1, True), (2, True)]
    assert result.box.cards["nap"].kind == "level-up"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no row with the names"),
        (b"name,kind\n", "no cards"),
        (b'name,kind\n"Open,curse\nShut,curse\n', "row 2.*quotation marks"),
        (b'{"cards": [{"name": "Nap", "kind": "level-up"}]}', "is JSON"),
        (b'[\n  {\n    "name": "Nap",\n    "kind": "level-up"\n  }\n]', "is JSON"),
        (b'[["name", "kind"],\n["Nap", "level-up"]]', "is JSON"),
        (b"<html><table><tr><td>name</td></tr></table></html>", "is HTML"),
        (b'"Dear" diary,\ntoday', "no row with the names"),
        (b"\x89PNG\0\0", "is PNG. A sheet is CSV, TSV, xlsx or ods"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\0\x81", "is PDF. A sheet is CSV"),
        (b"RIFF\0\0\x81\x01WEBP", "not text.*A sheet is CSV"),
        (b"PK\x03\x04 and no more", "cannot be read as an xlsx"),
        (b"name,kind\n" + b"a,b\n" * 3000, "2,000 different cards"),
        (b"," * 2_000_001, "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_sheet_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        sheets.read(data, "cards")


def book(fill):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as made:
        fill(made)
    return data.getvalue()


def test_every_tab_with_cards_is_read_and_a_failed_formula_is_not_taken_for_empty():
    def fill(made):
        made.add_worksheet("Notes").write(0, 0, "Buy snacks")
        for tab in ("Old", "New"):
            page = made.add_worksheet(tab)
            page.write_row(2, 1, ["name", "kind", "effect"])
            page.write_row(3, 1, [f"{tab} Nap", "level-up"])
        page.write_formula(3, 3, "=lose", None, "#NAME?")

    result = imported(book(fill))
    assert result.cards[0].name == "Old Nap"
    errors = [each for each in result.problems if not each.warning]
    assert [(each.file, each.row, each.column) for each in errors] == [("cards (New)", 4, "effect")]


def rewritten(data, *changes):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for pattern, replacement in changes:
                part = re.sub(pattern, replacement, part)
            new.writestr(name, part)
    return copy.getvalue()


def with_a_formula(made):
    page = made.add_worksheet()
    page.write_row(0, 0, ["name", "kind", "gold"])
    page.write_row(1, 0, ["Mop", "item", "=2*200"])


SAVED_BY_HAND = (b' fullCalcOnLoad="1"', b"")


@pytest.mark.parametrize("result", [b"<v></v>", b"<v />", b"", b"<v>0</v>"])
def test_a_formula_that_was_never_computed_is_refused(result):
    changes = [(b"</f><v>0</v>", b"</f>" + result), *[SAVED_BY_HAND] * (b"0" not in result)]
    with pytest.raises(InputError, match="cell C2 holds a formula whose result is not stored"):
        sheets.read(rewritten(book(with_a_formula), *changes), "cards.xlsx")


def test_a_formula_of_an_ods_file_that_was_never_computed_is_refused():
    cell = (
        rb"(?s)<table:table-cell [^<>]*office:value=.*?</table:table-cell>",
        b'<table:table-cell table:formula="of:=2"/>',
    )
    with pytest.raises(InputError, match=r"cell [A-Z]\d+ holds a formula"):
        sheets.read(rewritten((HERE / "flatmates.ods").read_bytes(), cell), "cards.ods")


def test_a_formula_may_come_to_zero_or_to_empty_text():
    empty = (b'r="C2"><f>2.200</f><v>0</v>', b'r="C2" t="str"><f>A9</f><v></v>')
    for changes, gold in (([], "0"), ([empty], None)):
        data = rewritten(book(with_a_formula), SAVED_BY_HAND, *changes)
        assert sheets.read(data, "cards.xlsx").rows[0].get("gold") == gold


def test_only_a_file_has_rows_to_cite():
    twice = sheets.Sheet(({"name": "Nap", "kind": "level-up"},) * 2)
    assert sheets.to_pack(twice).problems[0].sentence.startswith("Another card has this name")
    assert imported(sheets.to_csv(twice)).problems[0].sentence.startswith("The card of row 2 has")


def test_a_tab_that_is_left_out_is_named_unless_it_is_empty():
    def fill(made):
        made.add_worksheet("Cards").write_row(0, 0, ["name", "kind"])
        made.get_worksheet_by_name("Cards").write_row(1, 0, ["Nap", "level-up"])
        made.add_worksheet("More").write_row(0, 0, ["Cake", "level-up"])
        made.add_worksheet("Blank")
        old = made.add_worksheet("Old")
        old.write_row(0, 0, ["name", "kind"])
        old.write_row(1, 0, ["Tea", "level-up"])
        old.hide()
        chart = made.add_chart({"type": "bar"})
        chart.add_series({"values": "=Cards!$A$1:$A$2"})
        made.add_chartsheet("Chart").set_chart(chart)

    result = imported(book(fill))
    assert [card.name for card in result.cards] == ["Nap"]
    bare, hidden = result.problems
    assert result.text
    assert '"More" has no row with the names' in bare.sentence
    assert '"Old" is hidden' in hidden.sentence


def test_a_card_above_the_header_is_not_taken_for_a_title():
    [problem] = imported("Monsters,\nCake,level-up\nname,kind\nNap,level-up\n").problems
    assert (problem.row, problem.warning) == (2, True)


def test_each_block_of_cards_is_read_by_its_own_header():
    result = imported(
        "name,kind,bonus,gold\nHat,item,1,20\n\nname,kind,gold,bonus,tags\nCap,item,30,2\nTitle,item,0,3,type\n"
    )
    assert [(card.name, card.bonus, card.gold) for card in result.cards] == [
        ("Hat", 1, 20),
        ("Cap", 2, 30),
        ("Title", 3, 0),
    ]


@pytest.mark.parametrize("cell", ["n/a", "None", "-"])
@pytest.mark.parametrize("column", ["copies", "levels"])
def test_none_is_not_taken_for_one(column, cell):
    [problem] = imported(f"name,kind,{column}\nNap,level-up,{cell}\n").problems
    assert (problem.column, problem.warning) == (column, False)
    assert "may mean 0" in problem.sentence


def test_none_is_an_empty_cell_where_that_means_none():
    assert imported("name,kind,levels,bonus,gold,slot\nRock,item,n/a,1,-,none\n").problems == []


@pytest.mark.parametrize("gold", [1100.0000000000002, 1099.9999999999998])
def test_a_formulas_rounding_error_is_no_fraction(gold):
    rows = [["name", "kind", "gold", "hands"], ["Rock", "item", gold, 0.1 + 0.2 - 0.3]]

    def fill(made):
        page = made.add_worksheet()
        page.write_row(0, 0, rows[0])
        page.write_row(1, 0, rows[1][:2])
        page.write_formula(1, 2, "=1000*1.1", None, gold)

    for data in (book(fill), saved(rows), saved(rows, delimiter=";").replace(".", ",")):
        assert imported(data).cards[0].gold == 1100


def test_control_characters_stay_out_of_cards():
    name = "\x1b[1mCaf\u00e9\x07\vof\u202e Doom\x9b"
    for result in (imported(f"name,kind\n{name},level-up\n"), built({"name": name, "kind": "level-up"})):
        assert result.cards[0].name == "Caf\u00e9 of Doom"


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (
            f"[translation.{'a' * 40_000}]\n" + "".join(f"k{n}.a=1\n" for n in range(4000)),
            "larger than the limit",
        ),
        ("#" * 100_001, "may have 100,000 characters"),
    ],
    ids=["repeated in every heading", "long"],
)
def test_a_cell_of_toml_cannot_swell_the_pack(cell, message):
    result = built({"kind": "pack", "toml": cell})
    assert (result.text, [message in each.sentence for each in result.problems]) == ("", [True])


def test_many_warnings_do_not_refuse_a_sheet():
    result = imported("name,kind,bonus,tags\n" + "".join(f"C{n},item,1,undaed\n" for n in range(150)))
    assert result.text
    assert [each.warning for each in result.problems] == [True] * 150


def test_every_bad_row_is_a_problem():
    problems = imported("name,kind,copies\n" + "".join(f"C{n},level-up,few\n" for n in range(2000))).problems
    assert [each.row for each in problems] == list(range(2, 2002))


def ods_with(old, new):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(HERE / "flatmates.ods") as sample,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in sample.namelist():
            copy.writestr(name, sample.read(name).replace(old, new, 1))
    return data.getvalue()


BOMBS = {
    "repeated rows": lambda: ods_with(
        b"<table:table-row ", b'<table:table-row table:number-rows-repeated="1000000" '
    ),
    "repeated spaces": lambda: ods_with(b"Bathtub", b'<text:s text:c="2000000000"/>'),
    "packed text": lambda: ods_with(b"Bathtub", b"a" * 21_000_000),
    "a far corner": lambda: book(lambda made: made.add_worksheet().write(1_000_000, 16_000, "x")),
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_small_workbook_that_unpacks_hugely_is_refused_even_where_memory_cannot_be_capped(bomb):
    data = BOMBS[bomb]()
    with pytest.raises(InputError, match="too big once it is unpacked"):
        sheets.read(data, "cards")
    with pytest.raises(workbook.Huge):
        workbook._measured(data)


def test_a_workbook_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(files, "WORKBOOK_SECONDS", 0)
    with pytest.raises(InputError, match="too big"):
        sheets.read(SAVED["ods"], "cards")


@pytest.mark.parametrize("write", [sheets.to_csv, sheets.to_xlsx])
def test_the_base_set_goes_to_a_sheet_and_back_unchanged(write):
    sheet = sheets.from_pack("base")
    result = imported(write(sheet))
    assert result.problems == []
    pack = packs.PackText("again", result.text)
    # Alone, with no base set beneath it to fill a gap.
    assert packs.load([pack]) == packs.load()
    assert packs.load([pack], Rules(edition="first")) == packs.load(rules=Rules(edition="first"))
    assert {"effect": "+4 against Elves"}.items() <= next(
        r for r in sheet.rows if "Slime" in r["name"]
    ).items()


def test_a_packs_name_and_removals_go_to_a_sheet_and_back():
    text = built({"kind": "pack", "name": "Ours"}, {"kind": "remove", "name": "Curse! Duck of Doom"}).text
    assert tomllib.loads(text) == {"format": 2, "name": "Ours", "remove": ["duck-of-doom"]}
    assert imported(sheets.to_csv(sheets.from_pack(packs.PackText("p", text)))).text == text


@pytest.mark.parametrize(
    "words", ["=1+1", "+SUM(A1)", "-2 x", "@cmd", "'=already", "=+3 of them", "Two\nlines"]
)
def test_no_exported_cell_runs_as_a_formula_and_its_words_come_back(words):
    text = f'[card.nap]\nname = "Nap"\nkind = "level-up"\nflavor = """{words}"""'
    sheet = sheets.from_pack(packs.PackText("p", text))
    cells = [cell for row in csv.reader(io.StringIO(sheets.to_csv(sheet).decode())) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(sheets.to_xlsx(sheet))).read("xl/worksheets/sheet1.xml")
    for data in (sheets.to_csv(sheet), sheets.to_xlsx(sheet)):
        assert imported(data).cards[0].flavor == words
