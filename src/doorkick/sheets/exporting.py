"""From a pack to a sheet: phrases for all that they can say, and TOML for the rest."""

from collections.abc import Iterator
from typing import Any

from doorkick.model.box import Box
from doorkick.model.cards import Card
from doorkick.packs import load
from doorkick.packs.format import BASE, FORMAT, IDS
from doorkick.packs.kinds import completed
from doorkick.packs.loading import PackName, library, sources
from doorkick.packs.migration import for_a_cell
from doorkick.sheets import rows
from doorkick.sheets.cells import has_only_known_words
from doorkick.sheets.meaning.plays import as_data
from doorkick.sheets.nodes import Keys
from doorkick.sheets.sheet import BAD_STUFF, EFFECT, PACK, REMOVE, REPLACES, TOML, Row, Sheet, columns_of
from doorkick.sheets.terms import Lexicon
from doorkick.text import toml
from doorkick.text.cards import face
from doorkick.text.catalogue import say
from doorkick.text.fitting import fit
from doorkick.text.languages import ENGLISH, speaking
from doorkick.text.reading import card_id

_PHRASED = {
    BAD_STUFF: ("bad_stuff",),
    EFFECT: ("curse", "modifiers", "triggers", "abilities", "plays", "lasts"),
}
_LONGEST_TEXT = 100
"""Longer ones take a while to parse, and seldom read back."""
_TRANSLATIONS_A_CELL = 40


def from_pack(pack: PackName) -> Sheet:
    """The sheet that `to_pack` turns into the same cards. Raises InputError for a pack that does not load."""
    files = sources(pack)
    box, bundled = load([BASE, pack]), library()
    lexicon = rows.lexicon_for(box, bundled)
    # Format 1 asks to replace with every card, which is worth a cell only where there is one to replace.
    replacing = {
        name for file in files for name in file.contents.replace if name in bundled.cards or not file.migrated
    }
    found: list[Row] = []
    for file in files:
        for keys in [{"id": name} | keys for name, keys in file.contents.card.items()]:
            card, _ = fit(keys, Card, IDS)
            assert card is not None
            found.append(
                _row(card, box, lexicon) | ({REPLACES: "yes"} if card.id in replacing or pack == BASE else {})
            )
        for name, copies in file.contents.reprint.items():
            card = box.cards[card_id(name)]
            found.append({"name": card.name, "kind": card.kind, "copies": str(copies)} | _id_cell(card))
    for file in files:
        for name in file.contents.remove:
            card = box.cards.get(name) or bundled.card(name)
            found.append({"name": card.name if card else name, "kind": REMOVE, "id": name})
        found += _pack_rows(as_data(file.contents))
    return Sheet(tuple(found), files[0].name)


def _id_cell(card: Card) -> Row:
    return {} if card.id == card_id(card.name) else {"id": card.id}


def _pack_rows(data: dict[str, Any]) -> Iterator[Row]:
    if "name" in data:
        yield {"name": data["name"], "kind": PACK}
    for key, value in data.items():
        if key == "translation":
            for code, entries in value.items():
                pairs = list(entries.items())
                for at in range(0, len(pairs), _TRANSLATIONS_A_CELL):
                    some = dict(pairs[at : at + _TRANSLATIONS_A_CELL])
                    yield {"kind": PACK, TOML: _toml({key: {code: some}})}
        elif key == "tag":
            replacing = [name for name in map(card_id, value) if name in data.get("replace", ())]
            yield {
                "kind": PACK,
                TOML: _toml({"format": FORMAT, key: value} | ({"replace": replacing} if replacing else {})),
            }
        elif key == "language" or (isinstance(value, dict) and value and key not in ("card", "reprint")):
            yield {"kind": PACK, TOML: _toml({key: value})}


def _row(card: Card, box: Box, lexicon: Lexicon) -> Row:
    """All starts as TOML. A key moves to a cell only if the row then still reads as the same card."""
    whole = completed(card, box)
    raw: Keys = as_data(card) | {"icon": whole.icon}
    row = {"name": raw.pop("name"), "kind": raw.pop("kind"), "icon": raw.pop("icon")}
    row |= _id_cell(card)
    del raw["id"]

    def move(keys: list[str], cells: Row) -> None:
        rest = {other: value for other, value in raw.items() if other not in keys}
        if _read_back(row | cells | {TOML: _toml(for_a_cell(rest, card.kind))}, box, lexicon) == whole:
            row.update(cells)
            for key in keys:
                del raw[key]

    plain = {key: _cell(value) for key, value in raw.items() if key in columns_of(card.kind)}
    rest = {key: value for key, value in raw.items() if key not in plain}
    if _read_back(row | plain | {TOML: _toml(for_a_cell(rest, card.kind))}, box, lexicon) == whole:
        row, raw = row | plain, rest
    for key in [key for key in plain if key in raw]:
        move([key], {key: plain[key]})
    for column, phrased in _PHRASED.items():
        keys = [key for key in phrased if key in raw]
        text = _text(keys, card, box) if keys else ""
        if keys and len(text) <= _LONGEST_TEXT and has_only_known_words(text, lexicon):
            move(keys, {column: text})
    row[TOML] = _toml(for_a_cell(raw, card.kind))
    return {column: cell for column, cell in row.items() if cell}


def _toml(keys: Keys) -> str:
    return toml.written(keys, say("sheet-this-cell")).strip()


def _cell(value: object) -> str:
    return "yes" if value is True else ", ".join(value) if isinstance(value, list) else str(value)


def _text(keys: list[str], card: Card, box: Box) -> str:
    """What a card with only these keys says, which the grammar may be able to read."""
    part = Card(
        id=card.id,
        name=card.name,
        kind=card.kind,
        bonus=card.bonus,
        **{key: getattr(card, key) for key in keys},
    )
    with speaking(ENGLISH):
        shown = face(completed(part, box), box)
    return (shown.bad_stuff if keys == ["bad_stuff"] else shown.rules).removesuffix(".")


def _read_back(row: Row, box: Box, lexicon: Lexicon) -> Card | None:
    keys, complaints = rows.keys_of(rows.tidy(row), box, lexicon)
    card, _ = fit(keys | {"id": row.get("id") or card_id(row["name"])}, Card, IDS)
    return None if complaints or card is None else completed(card, box)
