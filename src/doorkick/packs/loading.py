"""From the names or paths of packs to the box that a game is played with."""

import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import field

from doorkick.errors import InputError
from doorkick.model.box import DOOR, TREASURE, Box, Deck, Slot, Tag, TraitKind
from doorkick.model.cards import Card
from doorkick.model.options import Rules
from doorkick.model.record import Record
from doorkick.packs.checks import problem_with
from doorkick.packs.kinds import completed
from doorkick.text.catalogue import say
from doorkick.text.reading import card_id, check_format, convert, read_toml, unknown

FORMAT = 1
HOME = Path(__file__).parent
STANDARD = Rules()

PackName = str | os.PathLike[str]


class Changes(Record, frozen=True):
    """Keys that replace those of earlier cards, and decks and tags that replace earlier ones."""

    card: dict[str, dict[str, Any]] = field(default_factory=dict)
    deck: dict[str, Deck] = field(default_factory=dict)
    tag: dict[str, Tag] = field(default_factory=dict)


class PackFile(Record, frozen=True):
    """One TOML file. Cards stay plain until later files and the edition have had their say."""

    format: int = 1
    deck: dict[str, Deck] = field(default_factory=dict)
    slot: dict[str, Slot] = field(default_factory=dict)
    tag: dict[str, Tag] = field(default_factory=dict)
    trait: dict[str, TraitKind] = field(default_factory=dict)
    card: dict[str, dict[str, Any]] = field(default_factory=dict)
    first_edition: Changes = Changes()


def bundled() -> list[str]:
    """The names of the packs that come with Doorkick."""
    return sorted({file.parent.name for file in HOME.glob("*/*.toml")})


def load(packs: Iterable[PackName] = ("base",), rules: Rules = STANDARD) -> Box:
    """Merge packs in order; a later card replaces an earlier one with its id.

    Each pack is a bundled pack's name, a TOML file or a folder of them. Raises InputError.
    """
    files = [file for pack in packs for file in _files_of(pack)]
    stamps = tuple((file, file.stat().st_mtime_ns, file.stat().st_size) for file in files)
    return _merge(stamps, rules.edition == "first", tuple(rules.without))


def _files_of(pack: PackName) -> list[Path]:
    path = HOME / pack if pack in bundled() else Path(pack)
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on an overlong name)
        raise InputError(unknown("pack", str(pack), bundled()))
    files = sorted(path.glob("*.toml")) if path.is_dir() else [path]
    if not files:
        raise InputError(say("pack-empty", file=str(pack)))
    return files


@lru_cache(maxsize=32)
def _merge(stamps: tuple[tuple[Path, int, int], ...], first_edition: bool, without: tuple[str, ...]) -> Box:
    box = Box({}, {}, {}, {}, {})
    designs: dict[str, tuple[Path, dict[str, Any]]] = {}
    files = [(path, _read(path)) for path, _, _ in stamps]
    for path, file in files:
        box.decks.update(file.deck)
        box.slots.update(file.slot)
        box.tags.update(file.tag)
        box.traits.update(file.trait)
        designs.update({name: (path, keys) for name, keys in file.card.items()})
    if not {DOOR, TREASURE} <= box.decks.keys():
        raise InputError(say("pack-no-decks"))
    for path, file in files if first_edition else ():
        box.decks.update(file.first_edition.deck)
        box.tags.update(file.first_edition.tag)
        for name, keys in file.first_edition.card.items():
            designs[name] = (path, designs[_known(name, designs)][1] | keys)
    left_out = {_known(name, designs) for name in without}
    for name, (path, keys) in designs.items():
        # A card that is left out keeps its design, as other cards may name it.
        box.cards[name] = _card(name, keys | {"copies": 0} if name in left_out else keys, path, box)
    return box


def _read(path: Path) -> PackFile:
    data = read_toml(path)
    check_format(data, FORMAT, str(path))
    return convert(data, PackFile, str(path))


def _known(name: str, designs: Iterable[str]) -> str:
    if card_id(name) not in designs:
        raise InputError(unknown("card", name, designs))
    return card_id(name)


def _card(name: str, keys: dict[str, Any], path: Path, box: Box) -> Card:
    try:
        card = completed(convert(keys | {"id": name}, Card, ""), box)
        problem = problem_with(card, box)
    except InputError as error:
        problem = str(error).removeprefix(": ")
    if problem:
        raise InputError(say("invalid", where=say("pack-card", file=str(path), card=name), cause=problem))
    return card
