"""From a sheet to a pack."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from doorkick.errors import InputError
from doorkick.model.box import Box
from doorkick.model.cards import Card
from doorkick.packs import MAX_CARDS, PackText, Problem, load
from doorkick.packs.format import BASE, DECLARED, FORMAT
from doorkick.packs.library import alike, printed
from doorkick.packs.loading import PackName, survey
from doorkick.packs.problems import Unchecked
from doorkick.packs.sources import in_newest_format
from doorkick.sheets import rows
from doorkick.sheets.others import Original, Others, with_copies
from doorkick.sheets.sheet import (
    BAD_STUFF,
    COLUMNS,
    EFFECT,
    PACK,
    REMOVE,
    REPLACES,
    TOML,
    Row,
    Sheet,
    id_of,
    is_bare,
)
from doorkick.text import toml
from doorkick.text.catalogue import say
from doorkick.text.reading import MAX_FILE_BYTES, squashed, unknown

MAX_ROWS = MAX_CARDS + 500
"""Rows may also remove cards."""
MAX_PROBLEMS = 2 * MAX_ROWS
MAX_PHRASES = 200_000
"""Characters of phrases in a whole sheet."""

_DECLARED = ("format", *DECLARED)
_QUOTED = re.compile(r'["«“„”]\s?([\w:-]+)\s?["»“”]')
"""An id, in the quotation marks of any language."""


class Built(NamedTuple):
    text: str
    """The pack; "" if any problem is more than a warning."""
    problems: list[Problem]
    cards: list[Card | None]
    """Of each row; None if it is at fault, or is no card."""
    box: Box
    """The packs under it, and the cards that have no fault."""


def to_pack(sheet: Sheet, under: Sequence[PackName] = (BASE,)) -> Built:
    """The pack that the sheet describes, and all that is wrong with it.

    It raises InputError for a pack `under` it that does not load, and never for bad content.
    """
    ground = load(under or (BASE,))
    try:
        _check_limits(sheet)
        draft = _Draft(sheet, under)
        text = toml.written(draft.data, draft.name)
    except InputError as error:
        return Built("", [Problem(str(error), sheet.name)], [None] * len(sheet.rows), ground)
    box, found = survey(PackText(draft.name, text), under)
    problems = [*sheet.problems, *draft.problems]
    lacking = any(not each.warning for each in problems)
    # While a row is left out for its faults, others may name it, and the pack may be empty.
    problems += [draft.placed(each) for each in found if not (lacking and draft.is_echo(each))]
    faulty = {each.card for each in problems if not each.warning and each.card not in draft.doubled}
    cards: list[Card | None] = [None] * len(sheet.rows)
    for name, at in draft.row_of.items():
        if name in box.cards and name not in faulty:
            cards[at] = replace(box.cards[name], copies=draft.copies[name])
    problems.sort(key=lambda each: (not each.row, each.file, each.row))
    sound = all(each.warning for each in problems)
    return Built(text if sound else "", problems, cards, box if box.cards else ground)


def _check_limits(sheet: Sheet) -> None:
    if len(sheet.rows) > MAX_ROWS:
        raise InputError(say("pack-too-many-cards", limit=MAX_CARDS))
    if sum(len(cell) for row in sheet.rows for cell in row.values()) > MAX_FILE_BYTES:
        raise InputError(say("sheet-too-much", limit=MAX_FILE_BYTES))
    if sum(len(row.get(column, "")) for row in sheet.rows for column in (EFFECT, BAD_STUFF)) > MAX_PHRASES:
        raise InputError(say("sheet-too-many-phrases", limit=MAX_PHRASES))


class _Draft:
    """The data of the pack, from the rows that can be read."""

    def __init__(self, sheet: Sheet, under: Sequence[PackName]) -> None:
        self.sheet = sheet
        self.name = sheet.name or say("sheet-unnamed")
        self.data: dict[str, Any] = {"format": FORMAT}
        self.problems: list[Problem] = []
        self.row_of: dict[str, int] = {}
        self.copies: dict[str, int] = {}
        self.others = Others(under)
        self.doubled: set[str] = set()
        self.rows = [rows.tidy(row) for row in sheet.rows]
        for at, row in enumerate(self.rows):
            if row.get("kind") == PACK and len(self.problems) < MAX_PROBLEMS:
                self._declare(at, row)
        declared = {key: value for key, value in self.data.items() if key in _DECLARED}
        alone = len(declared) == 1 and under
        self.box = (
            load(under) if alone else survey(PackText(self.name, toml.written(declared, self.name)), under)[0]
        )
        self.box = self.others.with_bundled_traits(self.box)
        self.lexicon = rows.lexicon_for(self.box, self.others.bundled, self.rows)
        for at, row in enumerate(self.rows):
            if self.lexicon.patience < 0 or len(self.problems) >= MAX_PROBLEMS:
                self.problems.append(Unchecked(say("pack-too-many-problems"), sheet.name))
                break
            if row.get("kind") == REMOVE:
                self._remove(at, row)
            elif row and row.get("kind") != PACK:
                self._add(at, row)
        self.others.lend_to(self.data)

    def _complain(self, at: int, column: str, sentence: str) -> None:
        self.problems.append(self.sheet.problem(at, column, sentence))

    def _declare(self, at: int, row: Row) -> None:
        try:
            data, faults = in_newest_format(rows.toml_in(row.get(TOML, "")), self.name)
        except InputError as error:
            self._complain(at, TOML, str(error))
            return
        for fault in faults:
            self._complain(at, TOML, fault.sentence)
        if not faults:
            _merge(self.data, ({"name": row["name"]} if "name" in row else {}) | data)

    def _remove(self, at: int, row: Row) -> None:
        names = self.others.ids
        if name := names.get(squashed(id_of(row))):
            self.data.setdefault("remove", []).append(name)
        else:
            self._complain(at, "name", unknown("card", row.get("id") or row.get("name", ""), names.values()))

    def _add(self, at: int, row: Row) -> None:
        name = id_of(row)
        original = None if REPLACES in row else self.others.original(name)
        reprint = original is not None and is_bare(row) and row.get("kind") == original.card.kind
        keys, complaints = rows.copies_of(row) if reprint else rows.keys_of(row, self.box, self.lexicon)
        if not squashed(name):
            complaints.insert(0, rows.Complaint("name", say("sheet-no-name")))
        elif name in self.row_of:
            message = "sheet-same-name" if self.sheet.numbers else "sheet-name-taken"  # Only a file has rows.
            complaints.insert(
                0, rows.Complaint("name", say(message, row=self.sheet.number(self.row_of[name])))
            )
            self.doubled.add(name)
        self.problems += [self.sheet.problem(at, *complaint) for complaint in complaints]
        if any(not each.warning for each in complaints) or (
            original and not self._may_join(at, original, None if reprint else keys)
        ):
            return
        self.row_of[name], self.copies[name] = at, keys.get("copies", 1)
        if original and original.under and not self.copies[name]:
            self.problems.append(self.sheet.problem(at, "copies", say("sheet-no-copies"), warning=True))
        if original and reprint and original.bundled:
            self.data.setdefault("reprint", {})[name] = self.copies[name]
        elif original and reprint:  # Written out, so that the pack plays without the other.
            self.data.setdefault("card", {})[name] = with_copies(original.card, self.copies[name])
        else:
            self.data.setdefault("card", {})[name] = keys
        if REPLACES in row:
            self.data.setdefault("replace", []).append(name)

    def _may_join(self, at: int, original: Original, keys: dict[str, Any] | None) -> bool:
        """Whether a row with another pack's id can stand. Without keys, it asks for more copies."""
        card = keys and printed(original.card.id, keys, self.box)
        differs = bool(card and card.copies and not alike(card, original.card))
        refused = differs and original.under
        if differs or (keys is None and not original.under):
            message = "sheet-clash" if refused else "sheet-namesake" if differs else "sheet-reprints"
            sentence = say(message, name=original.card.name, pack=original.pack)
            self.problems.append(self.sheet.problem(at, "name", sentence, warning=not refused))
        return not refused

    def is_echo(self, problem: Problem) -> bool:
        missing = {each.card for each in self.problems if each.card not in self.row_of}
        return (problem.warning and not problem.card) or not missing.isdisjoint(
            _QUOTED.findall(problem.sentence)
        )

    def placed(self, problem: Problem) -> Problem:
        """A problem of the pack, at the cell that it comes from."""
        if problem.card not in self.row_of:
            return replace(problem, file=self.sheet.name if problem.file else "", line=0, card="", column="")
        at, key = self.row_of[problem.card], problem.column
        column = key.replace("_", " ") or "name"
        if column not in self.rows[at] and key and key in self.rows[at].get(TOML, ""):
            column = TOML
        return self.sheet.problem(
            at, column if column in COLUMNS else EFFECT, problem.sentence, problem.warning
        )


def _merge(data: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(data.get(key), dict):
            _merge(data[key], value)
        elif key == "replace":
            data |= {key: data.get(key, []) + value} if value else {}
        else:
            data[key] = value
