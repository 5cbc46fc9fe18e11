"""Finding the headers and the cards in a grid of cells. Whatever is left out is told."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from rapidfuzz import fuzz, process, utils

from doorkick.errors import InputError
from doorkick.packs import MAX_CARDS, Problem
from doorkick.packs.kinds import KINDS
from doorkick.sheets import migration, rows
from doorkick.sheets.importing import MAX_ROWS
from doorkick.sheets.sheet import COLUMNS, NOTE, Heading, Row, column_called, kind_of
from doorkick.text.catalogue import say
from doorkick.text.reading import squashed

TITLE_ROWS = 50

Grid = list[list[str]]

_Line = tuple[int, list[str]]
"""A row's number and its cells."""
_MAX_COLUMNS = 200
_NEEDED = {"name", "kind"}
_SHOWN = 30


class Rest(NamedTuple):
    """All that a file has but its cards. See `Sheet`."""

    problems: list[Problem]
    unknown: dict[str, Heading]
    left_out: list[Row]


class NoHeader(InputError):
    """No row is known to be the header. It may be the one with these `headings`."""

    headings: tuple[Heading, ...] = ()


def headings(cells: list[str]) -> set[str]:
    """The columns that these cells are names of."""
    return {column for cell in cells[:_MAX_COLUMNS] if (column := column_called(cell))}


def headings_seen(cells: list[str]) -> str:
    shown = [f'"{cell.strip().removeprefix(NOTE)[:40]}"' for cell in cells[:_SHOWN] if cell.strip()]
    return say("sheet-headings", headings=", ".join(shown))


def renamed(grid: Grid, columns: Mapping[str, str]) -> Grid:
    """With each of these headings changed to its column. For "", it is only kept."""
    names = {squashed(heading): column for heading, column in columns.items()}
    counts = [
        sum(squashed(cell[:100]) in names for cell in cells[:_MAX_COLUMNS]) for cells in grid[:TITLE_ROWS]
    ]
    if not any(counts):
        return grid
    top = counts.index(max(counts))
    header = [names.get(squashed(cell[:100]), cell) or (cell and NOTE + cell.strip()) for cell in grid[top]]
    return [*grid[:top], header, *grid[top + 1 :]]


def first_row(grid: Grid) -> list[Heading]:
    """The likely header of a grid that has no known one: its first row of several cells, if more follow."""
    full = list(islice((cells for cells in grid[:TITLE_ROWS] if sum(map(bool, cells)) > 1), 2))
    pairs = zip_longest(*full, fillvalue="") if len(full) == 2 else ()
    return [
        Heading(text.strip()[:100], sample[:100])
        for text, sample in islice(pairs, _MAX_COLUMNS)
        if text.strip()
    ]


def has_header(grid: Grid) -> bool:
    return any(len(headings(cells)) >= 2 for cells in grid[:TITLE_ROWS])


def rows_of(grid: Grid, file: str, rest: Rest) -> Iterator[tuple[Row, int]]:
    """Each card with its row's number, read by the nearest header above it."""
    filled = ((number, cells) for number, cells in enumerate(grid, 1) if "".join(cells).strip())
    lines = list(islice(filled, 2 * MAX_ROWS + 1))
    if len(lines) > 2 * MAX_ROWS:
        raise InputError(say("invalid", where=file, cause=say("pack-too-many-cards", limit=MAX_CARDS)))
    named = [headings(cells) for _, cells in lines]
    fullest = max(range(len(named[:TITLE_ROWS])), key=lambda at: len(named[at]))
    # A card may be called "Title", and have the tag "type".
    tops = [
        at
        for at, columns in enumerate(named)
        if at == fullest or (columns >= _NEEDED and not _is_card(lines[at][1]))
    ]
    rest.problems.extend(
        [
            Problem(say("sheet-above-header"), file, row=number, warning=True)
            for number, cells in lines[: tops[0]]
            if _is_card(cells)
        ]
    )
    for top, end in pairwise([*tops, len(lines)]):
        found = list(_under(lines[top], lines[top + 1 : end], file, rest))
        migrated = migration.to_format_2([row for row, _ in found], named[top])
        yield from zip(migrated, (number for _, number in found), strict=True)


def _is_card(cells: list[str]) -> bool:
    """Whether it has a kind of card and something more, as neither a title nor a header has."""
    filled = [cell for cell in cells[:_MAX_COLUMNS] if cell.strip()]
    return len(filled) > 1 and any(
        kind_of({"kind": cell}) in KINDS for cell in filled if not column_called(cell)
    )


def _under(top: _Line, body: list[_Line], file: str, rest: Rest) -> Iterator[tuple[Row, int]]:
    problems = rest.problems
    header = [heading.strip() for heading in top[1][:_MAX_COLUMNS]]
    columns = [column_called(heading) for heading in header]
    used = {at for _, cells in body for at, cell in enumerate(cells[: len(header)]) if cell.strip()}
    problems += [Problem(text, file, row=top[0], warning=mild) for text, mild in _faults(header, used)]
    others = {at: header[at].removeprefix(NOTE)[:100] for at in sorted(used) if not columns[at]}
    for at in (at for at in others if header[at] and not header[at].startswith(NOTE)):
        sample = next(cells[at] for _, cells in body if at < len(cells) and cells[at].strip())
        rest.unknown.setdefault(others[at], Heading(others[at], sample[:100]))
    for number, cells in body if set(columns) >= _NEEDED else ():
        pairs = zip(columns, cells, strict=False)
        row = rows.tidy({column: unguarded(cell) for column, cell in pairs if column and cell.strip()})
        notes = _notes(others, cells)
        if "".join(cells[len(header) :]).strip():
            rest.left_out.append({"name": row.get("name", ""), "flavor": ", ".join(cells)})
            problems.append(Problem(say("sheet-long-row"), file, row=number))
        elif row.keys() == {"name"}:
            problems.append(
                Problem(say("sheet-only-name", name=row["name"][:100]), file, row=number, warning=True)
            )
        elif row:
            yield row | notes, number


def _notes(others: dict[int, str], cells: list[str]) -> Row:
    """A column that has no heading, or shares one, goes by its number."""
    names = list(others.values())
    return {
        NOTE + (name if name and names.count(name) == 1 else f"{name} {at + 1}".strip()): unguarded(cells[at])
        for at, name in others.items()
        if at < len(cells) and cells[at].strip()
    }


def _faults(header: list[str], used: set[int]) -> Iterator[tuple[str, bool]]:
    """What is wrong with the header, and whether it is only worth a warning."""
    columns = [column_called(heading) for heading in header]
    for needed in ("name", "kind"):
        if needed not in columns:
            yield f"{say('sheet-needs-column', column=needed)} {headings_seen(header)}", False
    absent = [column for column in COLUMNS if column not in columns and len(column) > 3]
    for at in (at for at in sorted(used) if not header[at].startswith(NOTE)):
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


def unguarded(cell: str) -> str:
    """Also undoes a spreadsheet's taking "+3 against Elves" for a formula."""
    cell = cell.strip()
    return cell[1:] if re.match(r"'+\s*[=+\-@]|=[+-]\d", cell) else cell
