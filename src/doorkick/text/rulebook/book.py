"""The rules and rulings, which ship as data beside this file."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from msgspec import Struct, convert

from doorkick.model.box import Box
from doorkick.model.cards import Card
from doorkick.model.record import Record
from doorkick.text.caching import per_box
from doorkick.text.cards import face, figures
from doorkick.text.names import name_of
from doorkick.text.reading import card_id
from doorkick.text.words import sentences

EntryKind = Literal["rule", "ruling", "card"]

_FILES: dict[str, EntryKind] = {
    "rules.toml": "rule",
    "options.toml": "rule",
    "mechanics.toml": "rule",
    "rulings.toml": "ruling",
}


class Entry(Struct, frozen=True):
    """A rule, a ruling or a card, as a player looks it up."""

    id: str
    kind: EntryKind
    title: str
    section: str
    """The chapter of a rule or ruling; the kind of a card."""
    text: str
    see: list[str]
    """Ids of the rules behind it."""


class _Stored(Record, frozen=True):
    title: str
    text: str
    see: tuple[str, ...] = ()


@cache
def _by_id() -> dict[str, Entry]:
    found = {}
    for name, kind in _FILES.items():
        data = tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))
        for section, stored in convert(data, dict[str, dict[str, _Stored]]).items():
            for entry_id, each in stored.items():
                found[entry_id] = Entry(entry_id, kind, each.title, section, each.text, [*each.see])
    return found


def entries() -> list[Entry]:
    """Every rule and ruling, in the order of the book."""
    return list(_by_id().values())


def lookup(entry_id: str, box: Box | None = None) -> Entry | None:
    """The rule or ruling with this id, in any letter case; or the card of the box with this id or name."""
    if rule := _by_id().get(entry_id.strip().upper()):
        return rule
    if box is None:
        return None
    card = box.cards.get(card_id(entry_id)) or _by_name(box).get(card_id(entry_id))
    return card_entry(card, box) if card else None


@per_box
def _by_name(box: Box) -> dict[str, Card]:
    return {card_id(name_of(card, box)): card for card in box.cards.values()}


def card_entry(card: Card, box: Box) -> Entry:
    shown = face(card, box)
    uses = (*card.plays, *card.abilities)
    see = list(dict.fromkeys(use.rule for use in uses if use.rule in _by_id()))
    text = sentences(filter(None, [", ".join(figures(shown)), shown.text, shown.epic]))
    return Entry(card.id, "card", shown.name, shown.kind_name, text, see)
