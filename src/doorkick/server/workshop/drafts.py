"""Checking, reading and writing a pack in the making. All of it blocks."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Final

from doorkick import sheets
from doorkick.errors import InputError
from doorkick.server.common.errors import Refusal
from doorkick.server.workshop.protocol import Draft, Fault, Opened, Proof, Proofs, Row, UnknownColumn
from doorkick.sheets import Sheet, migration
from doorkick.sheets.grids import NoHeader
from doorkick.sheets.sheet import PACK, TOML
from doorkick.text.cards import face
from doorkick.text.catalogue import say
from doorkick.text.languages import ENGLISH, language
from doorkick.text.reading import plain

FORMAT: Final = 2
NAME_LIMIT = 60
REMARKS_SHOWN = 10


def upgraded(draft: Draft) -> Draft:
    return Draft(draft.name, migration.to_format_2(draft.rows) if draft.format == 1 else draft.rows, FORMAT)


def proofs(draft: Draft) -> Proofs:
    built = sheets.to_pack(Sheet(tuple(draft.rows)))
    faults: defaultdict[int, list[Fault]] = defaultdict(list)
    for problem in built.problems:
        faults[problem.row].append(
            Fault(problem.column, problem.sentence, problem.warning, [*problem.unread])
        )
    # So that one mistyped phrase does not blank the whole card.
    usable = [_without_faults(row, faults[number]) for number, row in enumerate(draft.rows, 1)]
    if usable != draft.rows:
        built = sheets.to_pack(Sheet(tuple(usable)))
    faces = [face(card, built.box) if card else None for card in built.cards]
    return Proofs(
        [Proof(shown, faults[number]) for number, shown in enumerate(faces, 1)],
        [fault.reason for fault in faults[0] if not fault.warning],
    )


def _without_faults(row: Row, faults: list[Fault]) -> Row:
    bad = {fault.column for fault in faults if not fault.warning}
    return {column: cell for column, cell in row.items() if column not in bad}


def read(data: bytes, file: str, columns: dict[str, str] | None = None) -> Opened:
    """A pack without a name of its own takes its file's."""
    try:
        sheet = sheets.read(data, file, columns)
    except NoHeader as error:
        if columns or not error.headings:
            raise
        sheet = Sheet((), unknown=error.headings)
    unknown = [] if columns else [UnknownColumn(each.text, each.sample) for each in sheet.unknown]
    titles = [row for row in sheet.rows if row.get("kind") == PACK and row.keys() == {"name", "kind"}]
    rows = [row for row in sheet.rows if row.get("kind") != PACK or row not in titles]
    if not rows and not unknown:
        errors = [problem for problem in sheet.problems if not problem.warning]
        raise InputError(str(errors[0])) if errors else Refusal("workshop-no-cards")
    name = titles[0]["name"] if titles else plain(PurePosixPath(file).stem)
    # Errors first, then what is about the whole file.
    problems = sorted(sheet.problems, key=lambda problem: (problem.warning, bool(problem.row)))
    remarks = [str(problem) for problem in problems[:REMARKS_SHOWN]]
    if len(problems) > REMARKS_SHOWN:
        remarks.append(say("workshop-more-remarks", count=len(problems) - REMARKS_SHOWN))
    return Opened(Draft(name[:NAME_LIMIT], [*rows, *sheet.left_out], FORMAT), unknown, remarks)


def pack_text(draft: Draft) -> str:
    """Raises InputError with the first fault, as only a sheet can hold those."""
    if not draft.rows:
        raise Refusal("workshop-no-cards")
    rows = (*draft.rows, {"kind": PACK, "name": draft.name[:NAME_LIMIT]} | _language(draft))
    built = sheets.to_pack(Sheet(rows))
    for problem in built.problems:
        if problem.warning:
            continue
        if not problem.row:
            raise InputError(problem.sentence)
        name = rows[problem.row - 1].get("name", "")[:NAME_LIMIT]
        raise Refusal("workshop-fix-first", name=name, reason=problem.sentence)
    return built.text


def _language(draft: Draft) -> Row:
    """Cards are taken to be in their maker's language, unless the pack has more to say about itself."""
    stated = any(row.get("kind") == PACK and "language" in row.get(TOML, "") for row in draft.rows)
    return {} if stated or language.get() == ENGLISH else {TOML: f'language = "{language.get()}"'}


WRITERS: dict[str, Callable[[Draft], bytes]] = {
    "toml": lambda draft: pack_text(draft).encode(),
    "csv": lambda draft: sheets.to_csv(Sheet(tuple(draft.rows))),
    "xlsx": lambda draft: sheets.to_xlsx(Sheet(tuple(draft.rows))),
}
