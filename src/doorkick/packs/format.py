"""The pack file."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct, field, structs

from doorkick.model.box import Deck, Slot, Tag, TraitKind
from doorkick.model.record import Record
from doorkick.text import toml
from doorkick.text.toml import KeyPath

FORMAT = 1

REFERENCES = {
    "kind": "kind",
    "deck": "deck",
    "id": "card",
    **dict.fromkeys(("slot", "lost_with"), "slot"),
    **dict.fromkeys(("tag", "facing", "using"), "tag"),
    **dict.fromkeys(("is", "against", "side_has", "only", "not", "per", "acts_as"), "character"),
}
"""The keys whose text names something in the box, and what it names."""

IDS = frozenset([*REFERENCES, "tags", "icon", "word", "default", "remove", "of", "same_as"])
"""The keys whose text is an id, however it was typed."""


class PackText(Record, frozen=True):
    """A pack that is not a file. `name` is only for messages."""

    name: str
    text: str


class Changes(Record, frozen=True):
    """Keys that replace those of earlier cards, and decks and tags that replace earlier ones."""

    card: dict[str, dict[str, Any]] = field(default_factory=dict)
    deck: dict[str, Deck] = field(default_factory=dict)
    tag: dict[str, Tag] = field(default_factory=dict)


class PackFile(Record, frozen=True):
    """One TOML file of a pack."""

    format: int = 1
    """The version of the pack format."""
    name: str = ""
    """What the lobby calls the pack."""
    language: str = ""
    """The code of the language in which the pack is written; English if it gives none."""
    remove: tuple[str, ...] = ()
    """Ids of cards of earlier packs to take out of the box."""
    deck: dict[str, Deck] = field(default_factory=dict)
    slot: dict[str, Slot] = field(default_factory=dict)
    tag: dict[str, Tag] = field(default_factory=dict)
    trait: dict[str, TraitKind] = field(default_factory=dict)
    card: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The cards by id. One with the id of an earlier pack's card replaces it."""
    first_edition: Changes = Changes()
    """What is different at a table that plays the first edition."""
    translation: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By a language's code, and then by a name, flavor line or question as the pack has it."""


_INLINE_BELOW = ("card", "first_edition.card", "translation")

_fields = cache(structs.fields)


def written(data: dict[str, Any], path: str = "") -> str:
    """A pack's plain data as its text, with a heading for each table and each card."""
    tables = {key: value for key, value in data.items() if isinstance(value, dict)}
    if path.rpartition(".")[0] in _INLINE_BELOW or path in ("deck", "slot", "tag", "trait"):
        tables = {}
    own = toml.lines({key: value for key, value in data.items() if key not in tables})
    blocks = [f"[{path}]\n{own}" if path and (own or not tables) else own]
    blocks += [written(table, f"{path}.{toml.bare(key)}".lstrip(".")) for key, table in tables.items()]
    return "\n\n".join(filter(None, blocks))


def parts(value: object, path: KeyPath = (), owner: object = None) -> Iterator[tuple[KeyPath, Any, Any]]:
    """All but defaults in a record, at any depth: the path as a pack spells it, the value, and its record."""
    yield path, value, owner
    if isinstance(value, Struct):
        for known, each in zip(_fields(type(value)), structs.astuple(value), strict=True):
            if each != known.default:
                yield from parts(each, (*path, known.encode_name), value)
    elif isinstance(value, tuple):
        for at, each in enumerate(value):
            yield from parts(each, (*path, at), owner)
