"""The bases of all records, and the two numbers that everything refers to."""

from typing import Any, Final, NoReturn, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

Seat = int
"""A player's place at the table, from 0, in turn order."""

NOBODY: Final = -1

Piece = int
"""One physical card: an index into `Box.pieces`. It never leaves the engine, as it could track a card."""

NOTHING: Final = -1

_Value = TypeVar("_Value")


class FrozenDict(dict[str, _Value]):
    """For what many games share. Unlike a mapping proxy, it can be encoded and pickled."""

    def _refuse(self, *args: Any, **keys: Any) -> NoReturn:
        raise TypeError("Every game with these cards shares this mapping. Change a copy of it.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[str, _Value]]]:
        return FrozenDict, (dict(self),)


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable record. Defaults are not stored, so changing one changes the stored formats."""


class Sheet(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A record that the rules change in place. Nothing in it may refer back to it."""


_Kind = TypeVar("_Kind", bound=Record)


def records_in(value: object, kind: type[_Kind]) -> list[_Kind]:
    """The records of this kind in a record or a tuple, at any depth, outermost first."""
    found: list[_Kind] = []
    pending = [value]
    while pending:
        part = pending.pop()
        if isinstance(part, kind):
            found.append(part)
        inner = astuple(part) if isinstance(part, Record) else part if isinstance(part, tuple) else ()
        pending += filter(None, reversed(inner))  # Most keys are not given.
    return found
