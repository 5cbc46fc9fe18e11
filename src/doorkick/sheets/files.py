"""Sheets as files: CSV, TSV and workbooks, as people save them."""

import csv
import io
import json
import re
import subprocess
import sys
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

import xlsxwriter
from msgspec.structs import replace
from xlsxwriter.utility import xl_rowcol_to_cell

from doorkick.errors import InputError
from doorkick.packs import MAX_CARDS, PackText, Problem
from doorkick.sheets.exporting import from_pack
from doorkick.sheets.grids import (
    TITLE_ROWS,
    Grid,
    NoHeader,
    Rest,
    first_row,
    has_header,
    headings,
    headings_seen,
    renamed,
    rows_of,
    unguarded,
)
from doorkick.sheets.importing import MAX_ROWS
from doorkick.sheets.sheet import BAD_STUFF, COLUMNS, EFFECT, NOTE, NUMBERS, TOML, Row, Sheet, column_called
from doorkick.sheets.workbook import UNCOMPUTED
from doorkick.text.catalogue import say
from doorkick.text.reading import check_size, decoded, plain, refuse_other_formats

WORKBOOK_SECONDS = 30

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BLANK: list[str] = []
_MAX_NOTES = 200
_MAX_XLSX_CELL = 32_767
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_INTEGER = re.compile(r"-?\d{1,9}")
_WIDTHS = {"name": 30, "kind": 16, EFFECT: 45, BAD_STUFF: 35, "flavor": 30, "icon": 18, TOML: 60}


def read(data: bytes, name: str, columns: Mapping[str, str] | None = None) -> Sheet:
    """The rows of a CSV, TSV, xlsx or ods file, or of a pack if the name ends in .toml. Raises InputError.

    `columns` has the column for each heading that is not known, or "" if it is none. It may wait for another
    process.
    """
    columns = columns or {}
    for column in filter(None, columns.values()):
        if column not in COLUMNS:
            raise InputError(
                say("fit-not-one-of", key="column", word=column[:100], choices=", ".join(COLUMNS))
            )
    check_size(len(data), name)
    if data.startswith(_WORKBOOKS):
        return _sheet(*_workbook(data, name), name, columns)
    text, remark = decoded(data, name)
    if name.lower().endswith(".toml"):
        sheet = from_pack(PackText(name, text))
    else:
        try:
            sheet = _sheet({"": _text(text, name, columns)}, [], name, columns)
        except InputError:
            refuse_other_formats(text, name)
            raise
    return (
        replace(sheet, problems=(Problem(remark, name, warning=True), *sheet.problems)) if remark else sheet
    )


def _sheet(grids: dict[str, Grid], hidden: list[str], name: str, columns: Mapping[str, str]) -> Sheet:
    grids = {tab: renamed(grid, columns) for tab, grid in grids.items()}
    tabs = {tab: grid for tab, grid in grids.items() if tab not in hidden and has_header(grid)}
    if not tabs:
        raise _no_header(next((grid for tab, grid in grids.items() if tab not in hidden), []), name)
    problems = [
        Problem(say("sheet-hidden-tab" if tab in hidden else "sheet-bare-tab", tab=tab), name, warning=True)
        for tab, grid in grids.items()
        if tab not in tabs and any(cell.strip() for cells in grid for cell in cells)
    ]
    found: list[tuple[Row, int, str]] = []
    rest = Rest(problems, {}, [])
    for tab, grid in tabs.items():
        file = f"{name} ({tab})" if len(tabs) > 1 else name
        _refuse_uncomputed(grid, file)
        found += [(row, number, tab) for row, number in islice(rows_of(grid, file, rest), MAX_ROWS + 1)]
        if len(found) > MAX_ROWS or len(problems) > MAX_ROWS:
            raise InputError(say("invalid", where=name, cause=say("pack-too-many-cards", limit=MAX_CARDS)))
    if not found and all(problem.warning for problem in problems):
        raise InputError(say("sheet-no-cards", file=name))
    cards, numbers, places = zip(*found, strict=True) if found else ((), (), ())
    return Sheet(
        cards,
        name,
        numbers,
        places if len(tabs) > 1 else (),
        tuple(problems),
        tuple(rest.unknown.values()),
        tuple(rest.left_out),
    )


def _no_header(grid: Grid, name: str) -> NoHeader:
    first = first_row(grid)
    seen = [headings_seen([each.text for each in first])] if first else []
    error = NoHeader(" ".join([say("sheet-no-header", file=name), *seen]))
    error.headings = tuple(
        each for each in first if not column_called(each.text) and not each.text.startswith(NOTE)
    )
    return error


def _refuse_uncomputed(grid: Grid, file: str) -> None:
    for number, cells in enumerate(grid):
        if UNCOMPUTED in cells:
            cell = xl_rowcol_to_cell(number, cells.index(UNCOMPUTED))
            raise InputError(say("sheet-uncomputed", file=file, cell=cell))


def _workbook(data: bytes, name: str) -> tuple[dict[str, Grid], list[str]]:
    """Its tabs, and the names of the hidden ones."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=WORKBOOK_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise InputError(say("sheet-workbook-huge", file=name)) from None
    # A process that runs out of memory is aborted, and says nothing.
    answer = json.loads(done.stdout) if done.returncode == 0 else "huge"
    if isinstance(answer, str):
        raise InputError(say(f"sheet-workbook-{answer}", file=name))
    return answer["tabs"], answer["hidden"]


def _text(text: str, name: str, columns: Mapping[str, str]) -> Grid:
    """Split by whichever delimiter gives the fullest header."""
    text = plain(text)
    top = [line[:5000] for line in text.split("\n", TITLE_ROWS)[:TITLE_ROWS]]
    tops = {mark: renamed([line.split(mark) for line in top], columns) for mark in ",;\t|"}
    delimiter = max(tops, key=lambda mark: max(len(headings(cells)) for cells in tops[mark]))
    if not has_header(tops[delimiter]):
        widest = max(tops.values(), key=lambda grid: len(first_row(grid)))
        raise _no_header([[cell.strip('" ') for cell in cells] for cells in widest], name)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    grid: Grid = []
    try:
        grid.extend(cells if any(cells) else _BLANK for cells in reader)
    except csv.Error:
        if delimiter == "\t":  # Some programs write TSV with no quoting at all.
            return [line.split("\t") for line in text.split("\n")]
        # Spaces after a closing quote are harmless; a quote that never closes would swallow rows.
        trimmed = re.sub(rf'" ++(?=[{delimiter}\n]|\Z)', '"', text)
        if trimmed != text:
            return _text(trimmed, name, columns)
        raise InputError(say("sheet-quotes", file=name, row=len(grid) + 1)) from None
    return grid


def guarded(cell: str) -> str:
    """A CSV cell that no spreadsheet will run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _INTEGER.fullmatch(cell) else cell


def _grid(sheet: Sheet) -> Grid:
    notes = dict.fromkeys(column for row in sheet.rows for column in row if column.startswith(NOTE))
    columns = [*COLUMNS, *list(notes)[:_MAX_NOTES]]
    # A note that is headed like a column keeps its mark, or it would come back as that column.
    header = [each if column_called(each.removeprefix(NOTE)) else each.removeprefix(NOTE) for each in columns]
    return [header, *([row.get(column, "") for column in columns] for row in sheet.rows)]


def to_csv(sheet: Sheet) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows([guarded(cell) for cell in cells] for cells in _grid(sheet))
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(sheet: Sheet) -> bytes:
    """Raises InputError for a cell that is too long for a workbook."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        page = book.add_worksheet(say("sheet-tab"))
        # In a column of text, "+3 against Elves" can be typed without becoming a formula.
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        for at, column in enumerate(COLUMNS):
            page.set_column(at, at, _WIDTHS.get(column, 9), None if column in NUMBERS else text)
        page.freeze_panes(1, 1)
        for number, cells in enumerate(_grid(sheet)):
            for at, cell in enumerate(cells):
                if len(cell) >= _MAX_XLSX_CELL:
                    raise InputError(say("sheet-xlsx-cell", name=cells[0][:60], limit=_MAX_XLSX_CELL))
                if at < len(COLUMNS) and COLUMNS[at] in NUMBERS and _INTEGER.fullmatch(cell):
                    page.write_number(number, at, int(cell))
                elif cell:
                    kept = cell if unguarded(cell) == cell.strip() else f"'{cell}"
                    page.write_string(number, at, kept, None if number else bold)
    return data.getvalue()
