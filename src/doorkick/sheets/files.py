"""Sheets as files: CSV, TSV and workbooks, as people save them."""

import csv
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import xlsxwriter
from rapidfuzz import fuzz, process, utils

from doorkick.errors import InputError
from doorkick.packs import MAX_CARDS, PackText, Problem
from doorkick.sheets import rows
from doorkick.sheets.exporting import from_pack
from doorkick.sheets.importing import MAX_ROWS
from doorkick.sheets.sheet import BAD_STUFF, COLUMNS, EFFECT, NUMBERS, TOML, Row, Sheet, column_called
from doorkick.text.catalogue import say
from doorkick.text.reading import check_size, decoded, plain

WORKBOOK_SECONDS = 30

Grid = list[list[str]]

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BLANK: list[str] = []
_TITLE_ROWS = 50
_MAX_COLUMNS = 200
_MAX_XLSX_CELL = 32_767
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_INTEGER = re.compile(r"-?\d{1,9}")
_WIDTHS = {"name": 30, "kind": 16, EFFECT: 45, BAD_STUFF: 35, "flavor": 30, "icon": 18, TOML: 60}


def read(data: bytes, name: str) -> Sheet:
    """The rows of a CSV, TSV, xlsx or ods file, or of a pack if the name ends in .toml. Raises InputError.

    It may wait for another process.
    """
    check_size(len(data), name)
    if name.lower().endswith(".toml"):
        return from_pack(PackText(name, decoded(data, name)))
    tabs = _workbook(data, name) if data.startswith(_WORKBOOKS) else {"": _text(decoded(data, name), name)}
    tabs = {tab: grid for tab, grid in tabs.items() if _header_in(grid) is not None}
    if not tabs:
        raise InputError(say("sheet-no-header", file=name))
    found: list[tuple[Row, int, str]] = []
    problems: list[Problem] = []
    for tab, grid in tabs.items():
        file = f"{name} ({tab})" if len(tabs) > 1 else name
        found += [(row, number, tab) for row, number in islice(_rows(grid, file, problems), MAX_ROWS + 1)]
        if len(found) > MAX_ROWS or len(problems) > MAX_ROWS:
            raise InputError(say("invalid", where=name, cause=say("pack-too-many-cards", limit=MAX_CARDS)))
    if not found and all(problem.warning for problem in problems):
        raise InputError(say("sheet-no-cards", file=name))
    cards, numbers, places = zip(*found, strict=True) if found else ((), (), ())
    return Sheet(cards, name, numbers, places if len(tabs) > 1 else (), tuple(problems))


def _workbook(data: bytes, name: str) -> dict[str, Grid]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=WORKBOOK_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise InputError(say("sheet-workbook-huge", file=name)) from None
    # A process that runs out of memory is aborted, and says nothing.
    answer = json.loads(done.stdout) if done.returncode == 0 else "huge"
    if isinstance(answer, str):
        raise InputError(say(f"sheet-workbook-{answer}", file=name))
    return dict(answer)


def _text(text: str, name: str) -> Grid:
    """Split by whichever delimiter gives the fullest header."""
    text = plain(text)
    top = [line[:5000] for line in text.split("\n", _TITLE_ROWS)[:_TITLE_ROWS]]
    delimiter = max(",;\t|", key=lambda mark: max(_known(line.split(mark)) for line in top))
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
            return _text(trimmed, name)
        raise InputError(say("sheet-quotes", file=name, row=len(grid) + 1)) from None
    return grid


def _known(cells: list[str]) -> int:
    return len(set(map(column_called, cells[:_MAX_COLUMNS])) - {None})


def _header_in(grid: Grid) -> int | None:
    """The row with the most names of columns."""
    at = max(range(min(len(grid), _TITLE_ROWS)), key=lambda at: _known(grid[at]), default=None)
    return at if at is not None and _known(grid[at]) >= 2 else None


def _rows(grid: Grid, file: str, problems: list[Problem]) -> Iterator[tuple[Row, int]]:
    top = _header_in(grid) or 0
    header = [heading.strip() for heading in grid[top][:_MAX_COLUMNS]]
    columns = [column_called(heading) for heading in header]
    body = [
        (number, cells) for number, cells in enumerate(grid[top + 1 :], top + 2) if "".join(cells).strip()
    ]
    if len(body) > 2 * MAX_ROWS:
        raise InputError(say("invalid", where=file, cause=say("pack-too-many-cards", limit=MAX_CARDS)))
    used = {at for _, cells in body for at, cell in enumerate(cells[: len(header)]) if cell.strip()}
    problems += [Problem(text, file, row=top + 1, warning=mild) for text, mild in _faults(header, used)]
    for number, cells in body if {"name", "kind"} <= set(columns) else ():
        pairs = zip(columns, cells, strict=False)
        row = rows.tidy({column: _unguarded(cell) for column, cell in pairs if column and cell.strip()})
        if "".join(cells[len(header) :]).strip():
            problems.append(Problem(say("sheet-long-row"), file, row=number))
        elif row.keys() == {"name"}:
            problems.append(
                Problem(say("sheet-only-name", name=row["name"][:100]), file, row=number, warning=True)
            )
        elif row and (column_called(row.get("name", "")), column_called(row.get("kind", ""))) != (
            "name",
            "kind",
        ):
            yield row, number


def _faults(header: list[str], used: set[int]) -> Iterator[tuple[str, bool]]:
    """What is wrong with the header, and whether it is only worth a warning."""
    columns = [column_called(heading) for heading in header]
    for needed in ("name", "kind"):
        if needed not in columns:
            yield say("sheet-needs-column", column=needed), False
    absent = [column for column in COLUMNS if column not in columns and len(column) > 3]
    for at in sorted(used):
        heading, column = header[at][:100], columns[at]
        if column is None:
            near = process.extractOne(
                heading, absent, scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=80
            )
            if near:
                yield say("sheet-misspelt-column", heading=heading, guess=near[0]), False
            else:
                yield (
                    say(
                        "sheet-extra-column" if heading else "sheet-bare-column",
                        heading=heading,
                        number=at + 1,
                    ),
                    True,
                )
        elif any(columns[other] == column for other in used if other < at):
            yield say("sheet-column-twice", column=column), False


def guarded(cell: str) -> str:
    """A CSV cell that no spreadsheet will run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _INTEGER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    """Also undoes a spreadsheet's taking "+3 against Elves" for a formula."""
    cell = cell.strip()
    return cell[1:] if re.match(r"'+\s*[=+\-@]|=[+-]\d", cell) else cell


def _grid(sheet: Sheet) -> Grid:
    return [list(COLUMNS), *([row.get(column, "") for column in COLUMNS] for row in sheet.rows)]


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
                    raise InputError(say("sheet-xlsx-cell", row=number + 1, limit=_MAX_XLSX_CELL))
                if COLUMNS[at] in NUMBERS and _INTEGER.fullmatch(cell):
                    page.write_number(number, at, int(cell))
                elif cell:
                    kept = cell if _unguarded(cell) == cell.strip() else f"'{cell}"
                    page.write_string(number, at, kept, None if number else bold)
    return data.getvalue()
