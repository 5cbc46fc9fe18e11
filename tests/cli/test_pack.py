"""`doorkick pack`, as its user types it."""

import json
from pathlib import Path

import pytest

from doorkick.cli import main
from tests.sheets.samples import TEXT


@pytest.fixture
def doorkick(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("ours.csv").write_text(TEXT, encoding="utf-8")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_a_new_pack_passes_its_check(doorkick):
    assert "doorkick pack check my-cards.toml" in doorkick("pack new")[1]
    assert doorkick("pack check my-cards.toml") == (
        0,
        "my-cards.toml is ready to play: 5 different cards.\n",
        "",
    )


def test_a_new_sheet_imports(doorkick):
    assert doorkick("pack new start.xlsx")[0] == doorkick("pack import start.xlsx")[0] == 0
    assert "Sock Gremlin" in doorkick("cards --pack start.toml")[1]


def test_from_a_sheet_to_cards_and_back(doorkick):
    assert "Wrote 12 different cards to p.toml" in doorkick("pack import ours.csv --out p.toml")[1]
    assert "+3 against Wizards" in doorkick("cards laundry --pack p.toml")[1]
    assert doorkick("pack export p.toml --out back.csv")[0] == doorkick("pack import back.csv")[0] == 0
    assert doorkick("cards --json --pack back.toml") == doorkick("cards --json --pack p.toml")


def test_a_bad_sheet_lists_all_its_problems_and_writes_nothing(doorkick):
    Path("bad.csv").write_text(TEXT.replace("death", "deth\x1b").replace("1200", "a lot"), encoding="utf-8")
    status, out, err = doorkick("pack import bad.csv")
    assert (status, out, Path("bad.toml").exists()) == (1, "", False)
    assert err.splitlines() == [
        'bad.csv, row 4, card "landlords-ghost", column "bad stuff": "deth" is not understood: the word'
        ' "deth" is not known. A line that does nothing goes under "flavor". Did you mean "death"?',
        "    deth",
        "    ^^^^",
        'bad.csv, row 11, card "bathtub", column "gold": "a lot" is not a whole number.',
        "2 problems in bad.csv.",
    ]
    assert doorkick("pack check bad.csv") == (1, err, "")


@pytest.mark.parametrize(
    "line", ["new mine.toml", "import ours.csv --out mine.toml", "export p.toml --out mine.csv"]
)
def test_no_file_is_replaced_unless_forced(doorkick, line):
    doorkick("pack new p.toml")
    mine = Path(line.split()[-1])
    mine.write_text("Hours of work")
    status, _, err = doorkick(f"pack {line}")
    assert (status, "--force" in err, mine.read_text()) == (2, True, "Hours of work")
    assert doorkick(f"pack {line} --force")[0] == 0
    assert mine.read_bytes() != b"Hours of work"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import nowhere.csv", "Cannot read"),
        ("import ours.csv --out ours.csv --force", "the file being read"),
        ("import ours.csv --out no/where.toml", "Cannot write"),
        ("export base --out cards.pdf", ".csv or .xlsx"),
        ("check nowhere.toml", "no pack"),
    ],
)
def test_a_file_that_cannot_be_used_gets_one_line(doorkick, line, message):
    status, out, err = doorkick(f"pack {line}")
    assert (status, out, err.count("\n"), message in err) == (2, "", 1, True)


@pytest.mark.parametrize(
    ("copies", "last"),
    [("few", "2,000 problems in bad.csv."), ("99", "Checking stopped at problem 100 in bad.csv.")],
)
def test_the_count_of_problems_is_true(doorkick, copies, last):
    rows = "".join(f"Card {n},level-up,{copies}\n" for n in range(2000))
    Path("bad.csv").write_text(f"name,kind,copies\n{rows}", encoding="utf-8")
    status, out, _ = doorkick("pack check bad.csv")
    assert (status, out.splitlines()[-1]) == (1, last)


def test_a_sheet_in_a_code_page_is_imported_and_the_code_page_is_named(doorkick):
    Path("ours.csv").write_text('name;kind\n"Лютий Гоблін";level-up\n', encoding="cp1251")
    status, _, err = doorkick("pack import ours.csv")
    assert (status, "Windows-1251" in err) == (0, True)
    assert '"Лютий Гоблін"' in Path("ours.toml").read_text(encoding="utf-8")


def test_the_schema_is_json(doorkick):
    assert "card" in json.loads(doorkick("pack schema")[1])["properties"]


def test_a_sheet_builds_on_another_pack(doorkick):
    Path("more.csv").write_text("name,kind,only\nStamp,item,Librarian\n", encoding="utf-8")
    Path("first.csv").write_text("name,kind,bonus\nLibrarian,class,1\n", encoding="utf-8")
    assert (doorkick("pack import first.csv")[0], doorkick("pack import more.csv")[0]) == (0, 1)
    assert doorkick("pack import more.csv --pack first.toml")[0] == 0
    assert "Librarian only" in doorkick("cards stamp --pack more.toml")[1]


def test_the_base_set_can_be_left_out(doorkick):
    listed = {card["id"] for card in json.loads(doorkick("cards --json --no-base --pack wilds")[1])}
    assert ("ember-pony" in listed, "elf" in listed) == (True, False)
    report = doorkick("simulate --no-base --pack rift --games 2 --jobs 1 --cards")[1]
    assert ("Passport Control" in report, "Potted Plant" in report) == (True, False)
    assert doorkick("simulate --no-base") == (2, "", "doorkick: No box is chosen. Name at least one pack.\n")
