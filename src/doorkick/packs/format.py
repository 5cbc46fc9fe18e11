"""The pack file."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from msgspec import Struct, field, structs

from doorkick.model.declarations import Deck, Slot, Tag, TraitKind
from doorkick.model.record import Record
from doorkick.text.toml import KeyPath

FORMAT = 2

BASE = "base"

DECLARED = {"deck": "decks", "slot": "slots", "tag": "tags", "trait": "traits"}
"""What a pack may declare: its key there, and in the box."""

REFERENCES: dict[str, tuple[str, ...]] = {
    **{key: (key,) for key in ("kind", "deck", "slot", "tag", "card")},
    "id": ("card",),
    "lost_with": ("slot",),
    "needs": ("trait",),
    **dict.fromkeys(("is", "against", "side_has"), ("character", "trait")),
    **dict.fromkeys(("only", "not", "acts_as"), ("character",)),
}
"""The keys whose text names something in the box, and what it names."""

IDS = frozenset([*REFERENCES, "tags", "icon", "word", "default", "remove", "replace", "of", "same_as"])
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
    """The version of the pack format. In a folder, one file may give it for all."""
    name: str = ""
    """What the lobby calls the pack."""
    sold_as: Literal["game", "expansion"] | None = None
    """If a bundled pack is a published box, which sort. The lobby calls the others Doorkick's own."""
    language: str = ""
    """The code of the language in which the pack is written; English if it gives none."""
    remove: tuple[str, ...] = ()
    """Ids of cards of earlier packs to take out of the box."""
    replace: tuple[str, ...] = ()
    """Ids of this pack's cards and tags that take the place of an earlier pack's, with all their copies."""
    reprint: dict[str, int] = field(default_factory=dict)
    """So many more copies of a card of a bundled pack, or of another pack in the game, by its id."""
    deck: dict[str, Deck] = field(default_factory=dict)
    slot: dict[str, Slot] = field(default_factory=dict)
    tag: dict[str, Tag] = field(default_factory=dict)
    trait: dict[str, TraitKind] = field(default_factory=dict)
    card: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The cards by id. One that another pack has too adds copies, and must be the same or be in `replace`."""
    first_edition: Changes = Changes()
    """What is different at a table that plays the first edition."""
    translation: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By a language's code, and then by a name, flavor line or question as the pack has it."""


_fields = cache(structs.fields)


def parts(
    value: object, path: KeyPath = (), owner: object = None, depth: int = -1
) -> Iterator[tuple[KeyPath, Any, Any]]:
    """All but defaults in a record, down to `depth`: the path as a pack spells it, the value, its record."""
    yield path, value, owner
    if depth and isinstance(value, Struct):
        for known, each in zip(_fields(type(value)), structs.astuple(value), strict=True):
            if each != known.default:
                yield from parts(each, (*path, known.encode_name), value, depth - 1)
    elif depth and isinstance(value, tuple):
        for at, each in enumerate(value):
            yield from parts(each, (*path, at), owner, depth - 1)
