"""From one row to the keys of its card."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from doorkick.errors import InputError
from doorkick.model.box import Box
from doorkick.model.cards import Card
from doorkick.packs.format import IDS
from doorkick.packs.kinds import KINDS, completed
from doorkick.packs.library import Library
from doorkick.packs.limits import MAX_DECLARED, MAX_TAGS, range_of
from doorkick.packs.migration import cell_to_format_2
from doorkick.sheets import cells
from doorkick.sheets.icons import icon_for
from doorkick.sheets.meaning.card import keys_for, place_of
from doorkick.sheets.nodes import Keys
from doorkick.sheets.sheet import (
    BAD_STUFF,
    COLUMNS,
    EFFECT,
    NUMBERS,
    REPLACES,
    SLOT_WORDS,
    TOML,
    Row,
    columns_of,
    id_of,
    kind_of,
    slot_of_kind,
)
from doorkick.sheets.terms import Lexicon, plural_of
from doorkick.text import toml
from doorkick.text.cards import face
from doorkick.text.catalogue import say
from doorkick.text.fitting import fit, tidied
from doorkick.text.names import spelt_out
from doorkick.text.reading import card_id, plain, unknown, whole_number, yes_or_no

MAX_TOML = 100_000
"""Characters in a cell of TOML."""


class Complaint(NamedTuple):
    """As a `Problem` has them."""

    column: str
    sentence: str
    warning: bool = False
    unread: tuple[str, ...] = ()


_NOTHING = ("", "-", "\N{EN DASH}", "\N{EM DASH}", "n/a", "none")
_SEX_WORDS = {"male": ("men", "man", "boy", "guy"), "female": ("women", "woman", "girl", "lady")}
_TAG_WORDS = {"fire": ("flame", "flaming"), "clothing": ("clothes",)}
_FAILED_FORMULA = re.compile(r"#(?:NAME\?|ERROR!|VALUE!|REF!|DIV/0!|N/A|NUM!|NULL!)|Err:\d+")


def lexicon_of(box: Box, rows: Iterable[Row] = ()) -> Lexicon:
    """All that a phrase may name: what is in the box, and what the rows add."""
    lexicon = Lexicon({}, {})
    for sex, words in _SEX_WORDS.items():
        lexicon.learn("trait", sex, *words)
    for name in box.default_traits:
        lexicon.learn("trait", name, name.title())
    for name, slot in box.slots.items():
        lexicon.learn("slot", name, slot.name.lower(), *SLOT_WORDS.get(name, ()))
    for name, kind in box.traits.items():
        lexicon.learn("kind", name, kind.name.lower())
    for name, tag in box.tags.items():
        lexicon.learn("tag", name, tag.name, *_TAG_WORDS.get(name, ()))
    for card in box.cards.values():
        if card.kind in box.traits:
            lexicon.learn("trait", card.id, card.plural or plural_of(card.name), card.name)
        for word in card.tags:
            if len(lexicon.spellings["tag"]) < MAX_DECLARED and not lexicon.find("tag", word):
                lexicon.learn("tag", word, spelt_out(word))
    for row in rows:
        if kind_of(row) in box.traits and (name := row.get("name", "")[:100]):
            lexicon.learn("trait", id_of(row), row.get("plural", "")[:100] or plural_of(name), name)
        for word in _listed(row.get("tags", "")[: cells.MAX_CELL]):
            if len(lexicon.spellings["tag"]) < MAX_DECLARED and not lexicon.find("tag", word):
                lexicon.learn("tag", card_id(word), word)
    return lexicon


def lexicon_for(box: Box, library: Library, rows: Iterable[Row] = ()) -> Lexicon:
    """The same, and then the words of the bundled packs that are not in the box."""
    own, more = lexicon_of(box, rows), lexicon_of(replace(library.box, cards=library.traits))
    for what, ids in more.ids.items():
        own.ids[what] = ids | own.ids.get(what, {})
        own.spellings[what] = more.spellings[what] | own.spellings.get(what, {})
    return own


def tidy(row: Row) -> Row:
    """Without empty cells and stray spaces, and with kinds, numbers and yes or no spelled one way."""
    tidied_row = {}
    for column in COLUMNS:
        cell = plain(row.get(column, "")).strip()
        if column not in (TOML, EFFECT, BAD_STUFF):
            cell = " ".join(cell.split())
        if (
            column not in ("name", "flavor")
            and cell.casefold() in _NOTHING
            and not _is_one_if_empty(column, row)
        ):
            continue
        if column in NUMBERS and (number := whole_number(cell)) is not None:
            cell = str(number)
        elif column == "gold" and cell.casefold() == "no value":
            cell = "0"
        elif column == "big" and (big := cell.casefold() == "big" or yes_or_no(cell)) is not None:
            cell = "yes" if big else ""
        elif column == REPLACES and (asked := yes_or_no(cell)) is not None:
            cell = "yes" if asked else ""
        elif column == "kind":
            cell = kind_of(row) or cell
        tidied_row[column] = cell
    tidied_row["slot"] = tidied_row.get("slot") or slot_of_kind(row)
    return {column: cell for column, cell in tidied_row.items() if cell}


def _is_one_if_empty(column: str, row: Row) -> bool:
    """There, "none" must not pass for an empty cell."""
    return column in ("copies", "levels") and column in columns_of(kind_of(row))


def keys_of(row: Row, box: Box, lexicon: Lexicon) -> tuple[Keys, list[Complaint]]:
    """The card of a tidy row, as a pack would hold it. It is whole only if there is no complaint."""
    kinds = [*KINDS, *box.traits, *box.side_decks]
    if row.get("kind") not in kinds:
        cause = unknown("kind", row["kind"], kinds) if "kind" in row else say("sheet-no-kind")
        return {}, [Complaint("kind", say("sheet-kinds", cause=cause, kinds=", ".join(kinds)))]
    keys: Keys = {"name": row.get("name", ""), "kind": row["kind"], "id": id_of(row)}
    complaints: list[Complaint] = []
    for column, cell in row.items():
        try:
            phrased = column == EFFECT or (column == BAD_STUFF and row["kind"] in ("monster", "curse"))
            if phrased and not _FAILED_FORMULA.fullmatch(cell):
                complaints += _take_phrases(column, cell, keys, box, lexicon)
            else:
                complaints += [Complaint(column, each) for each in _take(column, cell, keys, lexicon)]
        except InputError as error:
            complaints.append(Complaint(column, str(error)))
    if EFFECT not in row and TOML not in row:
        keys |= keys_for([], place_of(row["kind"]), keys)
    return _finished(keys, row, box), complaints


def copies_of(row: Row) -> tuple[Keys, list[Complaint]]:
    """The same for a row that says no more than how many."""
    try:
        copies = _number(row.get("copies", "1"))
    except InputError as error:
        return {}, [Complaint("copies", str(error))]
    least, most = range_of("copies")
    if not least <= copies <= most:
        return {}, [Complaint("copies", say("pack-range", key="copies", least=least, most=most))]
    return {"copies": copies}, []


def _take(column: str, cell: str, keys: Keys, lexicon: Lexicon) -> Iterator[str]:
    """Add what a cell says to the keys, and yield what is wrong with it."""
    kind = keys["kind"]
    if _FAILED_FORMULA.fullmatch(cell):
        yield say("sheet-formula", cell=cell)
    elif column not in columns_of(kind):
        if cell != "0" and (column, cell) != ("levels", "1"):
            yield say("pack-idle-key", key=column, kind=kind)
    elif column in NUMBERS:
        keys[column] = _number(cell)
    elif column in ("big", REPLACES):
        if cell != "yes":
            yield say("sheet-not-flag", cell=cell[:100])
        keys |= {column: True} if column == "big" else {}
    elif column == "slot":
        keys |= _slot(cell, lexicon)
    elif column in ("only", "not", "tags") and len(_listed(cell)) > MAX_TAGS:
        yield say("pack-long-list", key=column, limit=MAX_TAGS)
    elif column in ("only", "not"):
        keys[column] = [_named("trait", word, lexicon) for word in _listed(cell)]
    elif column == "tags":
        keys[column] = [lexicon.find("tag", word) or card_id(word) for word in _listed(cell)]
    elif column == TOML:
        yield from _take_toml(cell, keys)
    elif column in ("flavor", "plural", "icon"):
        keys[column] = cell


def _number(cell: str) -> int:
    if cell.casefold() in _NOTHING:
        raise InputError(say("sheet-none-or-one", cell=cell))
    number = whole_number(cell)
    if number is None:
        dotted = re.fullmatch(r"\d{1,3}\.\d{3}\D*", cell)
        raise InputError(say("sheet-dotted" if dotted else "sheet-not-number", cell=cell[:100]))
    return number


def _listed(cell: str) -> list[str]:
    words = re.split(r"(?i)[,;/&]| (?:or|and) ", re.sub(r"(?i) only$", "", cell))
    return [word.strip() for word in words if word.strip()]


def _named(what: str, word: str, lexicon: Lexicon) -> str:
    name = lexicon.find(what, word[:100])
    if name is None:
        raise InputError(unknown("character" if what == "trait" else what, word, lexicon.spellings[what]))
    return name


def _slot(cell: str, lexicon: Lexicon) -> Keys:
    if hands := re.fullmatch(r"(?i)(1|one|2|two)[ -]?hand(?:s|ed)?", cell):
        return {"hands": 1 if hands[1].lower() in ("1", "one") else 2}
    return {"slot": _named("slot", cell, lexicon)}


def _take_phrases(column: str, cell: str, keys: Keys, box: Box, lexicon: Lexicon) -> list[Complaint]:
    place = BAD_STUFF if (column, keys["kind"]) == (BAD_STUFF, "monster") else place_of(keys["kind"])
    said, faults = cells.read(cell, place, keys, lexicon, lambda more: _worded(keys, more, box))
    complaints = [Complaint(column, each.sentence, each.warning, each.unread) for each in faults]
    if {"stat": "strength", "add": keys.get("bonus")} in said.get("modifiers", []):
        sentence = say("sheet-adds-up", bonus=keys["bonus"], total=2 * keys["bonus"])
        complaints.append(Complaint(column, sentence, warning=True))
    _join(keys, said)
    return complaints


def _worded(keys: Keys, more: Keys, box: Box) -> str:
    """What a card would say with these keys."""
    card, _ = fit(
        {key: keys[key] for key in ("id", "name", "kind", "bonus") if key in keys} | more, Card, IDS
    )
    shown = face(completed(card, box), box) if card else None
    return "" if shown is None else (shown.bad_stuff if "bad_stuff" in more else shown.rules).rstrip(".")


def toml_in(cell: str) -> Keys:
    """Raises InputError."""
    if len(cell) > MAX_TOML:
        raise InputError(say("pack-too-long", key=TOML, limit=MAX_TOML, count=len(cell)))
    return toml.parse(cell, say("sheet-this-cell")).data


def _take_toml(cell: str, keys: Keys) -> Iterator[str]:
    given = cell_to_format_2(toml_in(cell), keys["kind"])
    raw, faults = tidied({"name": "", "kind": ""} | given, Card, IDS)
    yield from (fault.sentence for fault in faults)
    for key in raw.keys() & keys.keys() & given.keys():
        if key != "lasts" and not isinstance(keys[key], list) and keys[key] != raw[key]:
            yield say("fit-twice", key=key)
    if not faults:
        _join(keys, {key: value for key, value in raw.items() if key not in ("name", "kind")})


def _join(keys: Keys, more: dict[str, Any]) -> None:
    for key, value in more.items():
        keys[key] = keys.get(key, []) + value if isinstance(value, list) else value


def _finished(keys: Keys, row: Row, box: Box) -> Keys:
    """With what people leave out filled in, and without what goes without saying."""
    kind, name = keys["kind"], keys["name"]
    if kind in ("item", "one-shot"):
        keys.setdefault("gold", 0)
    if kind == "level-up" and "levels" in row:
        keys.pop("levels", None)
    # A card with an icon has been a pack's, or has been looked at: its plural is as its author wants it.
    if kind in box.traits and "icon" not in keys and plural_of(name) != f"{name}s":
        keys.setdefault("plural", plural_of(name))
    keys["icon"] = keys.get("icon") or icon_for(name, keys.get("slot"), keys.get("hands", 0))
    usual = {"id": keys["id"], "icon": "", "copies": 1, "levels": 1, "hands": 0}
    return {key: value for key, value in keys.items() if value != [] and value != usual.get(key)}
