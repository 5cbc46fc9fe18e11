"""A sheet of cards: its columns, and the words that people use for them."""

import tomllib
from importlib.resources import files

from doorkick.model.record import Record
from doorkick.packs import Problem
from doorkick.packs.kinds import KINDS
from doorkick.text.reading import card_id, squashed

Row = dict[str, str]
"""Cells by column. A missing one is empty."""

EFFECT, BAD_STUFF, REPLACES, TOML = "effect", "bad stuff", "replaces", "toml"
NUMBERS = ("copies", "level", "treasures", "levels", "bonus", "gold", "hands")
COLUMNS = (
    "name", "kind", "copies", "level", "treasures", "levels", "bonus", "gold", "slot", "hands", "big", "only",
    "not", "tags", EFFECT, BAD_STUFF, "flavor", "icon", "plural", "id", REPLACES, TOML,
)  # fmt: skip
REMOVE, PACK = "remove", "pack"
"""The kinds of row that are not cards."""

_OF_EVERY_CARD = ("name", "kind", "copies", "tags", EFFECT, "flavor", "icon", "id", REPLACES, TOML)
_OF_KINDS = {
    "monster": ("level", "treasures", "levels", BAD_STUFF),
    "curse": ("bonus",),
    "enhancer": ("treasures", "bonus"),
    "door-special": ("bonus",),
    "item": ("bonus", "gold", "slot", "hands", "big", "only", "not"),
    "one-shot": ("bonus", "gold", "big", "only", "not"),
    "level-up": ("levels",),
    "treasure-special": ("bonus",),
}
_OF_TRAITS = ("bonus", "plural")

NOTE = "note:"
"""In front of the heading of a column that cards do not have. Its cells are kept, and mean nothing."""

_WORDS = tomllib.loads(files(__package__).joinpath("headings.toml").read_text(encoding="utf-8"))
SLOT_WORDS: dict[str, list[str]] = _WORDS["slot"]
_COLUMN_OF = {
    squashed(word): column for column in COLUMNS for word in (column, *_WORDS["column"].get(column, ()))
}
_SLOT_OF = {squashed(word): slot for slot, words in SLOT_WORDS.items() for word in (slot, *words)}
_KIND_OF = dict.fromkeys(_SLOT_OF, "item") | {
    squashed(word) + ending: kind
    for kind in (*KINDS, "race", "class")
    for word in (kind, *_WORDS["kind"].get(kind, ()))
    for ending in ("", "s", "es")
}


class Heading(Record, frozen=True):
    """Of a column that is not known."""

    text: str
    sample: str
    """Its first cell."""


class Sheet(Record, frozen=True):
    rows: tuple[Row, ...]
    name: str = ""
    numbers: tuple[int, ...] = ()
    """Where each row was in its file. Without them, rows count from 1."""
    tabs: tuple[str, ...] = ()
    """The tab of each row, if a workbook had cards on several."""
    problems: tuple[Problem, ...] = ()
    """What was wrong with the file, apart from its cards."""
    unknown: tuple[Heading, ...] = ()
    left_out: tuple[Row, ...] = ()
    """What there is of the rows that could not be read."""

    def problem(
        self, at: int, column: str, sentence: str, warning: bool = False, unread: tuple[str, ...] = ()
    ) -> Problem:
        file = f"{self.name} ({self.tabs[at]})" if self.tabs else self.name
        return Problem(sentence, file, 0, self.number(at), id_of(self.rows[at]), column, warning, unread)

    def number(self, at: int) -> int:
        return self.numbers[at] if self.numbers else at + 1


def columns_of(kind: str) -> tuple[str, ...]:
    """The columns that mean something in a row of this kind."""
    if kind in (REMOVE, PACK):
        return ("name", "kind", TOML) if kind == PACK else ("name", "kind", "id")
    own = (*_OF_EVERY_CARD, *_OF_KINDS.get(kind, _OF_TRAITS))
    return tuple(column for column in COLUMNS if column in own)


def column_called(heading: str) -> str | None:
    return _COLUMN_OF.get(squashed(heading))


def kind_of(row: Row) -> str:
    typed = row.get("kind", "")
    return _KIND_OF.get(squashed(typed)) or card_id(typed)


def slot_of_kind(row: Row) -> str:
    """Where an Item of the kind "Headgear" is worn."""
    return _SLOT_OF.get(squashed(row.get("kind", "")), "")


def is_bare(row: Row) -> bool:
    """Whether it says only which card it is, and how many."""
    return {column for column, cell in row.items() if cell.strip() and column in COLUMNS} <= {
        "name",
        "kind",
        "copies",
        "id",
    }


def id_of(row: Row) -> str:
    return card_id(row.get("id", "").strip() or row.get("name", ""))
