"""The stored form of a game: JSON with a format version, the box and the state."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from doorkick.errors import InputError
from doorkick.model.box import Box
from doorkick.model.record import Record
from doorkick.model.state import State
from doorkick.text.caching import per_box
from doorkick.text.catalogue import say
from doorkick.text.reading import check_format

FORMAT = 1

MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""For each older format, the function that turns its plain data into the next."""

_NO_BOX = Box({}, {}, {}, {}, {})


class Save(Record, frozen=True):
    format: int
    state: State


class _Head(msgspec.Struct):
    format: int


def save(state: State) -> bytes:
    return msgspec.json.encode(Save(FORMAT, state))


def load(data: bytes) -> State:
    try:
        version = msgspec.json.decode(data, type=_Head).format
        check_format({"format": version}, FORMAT, say("save") if version != FORMAT else "")
        if version != FORMAT:
            plain = msgspec.json.decode(data)
            for older in range(version, FORMAT):
                plain = MIGRATIONS[older](plain)
            data = msgspec.json.encode(plain)
        return _checked(msgspec.json.decode(data, type=Save).state)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(say("save-damaged", cause=str(error))) from None


@per_box
def _encoded(box: Box) -> bytes:
    return msgspec.json.encode(box)


def split(state: State) -> tuple[bytes, bytes]:
    """The box and the rest apart, so that a store can keep each box once."""
    return _encoded(state.box), save(replace(state, box=_NO_BOX))


def join(box: bytes, rest: bytes) -> State:
    try:
        if msgspec.json.decode(rest, type=_Head).format == FORMAT:
            return _checked(replace(msgspec.json.decode(rest, type=Save).state, box=_shared(box)))
        plain = msgspec.json.decode(rest, type=dict[str, Any])
        plain["state"]["box"] = msgspec.Raw(box)
    except (msgspec.DecodeError, UnicodeError, RecursionError, KeyError, TypeError) as error:
        raise InputError(say("save-damaged", cause=str(error))) from None
    state = load(msgspec.json.encode(plain))
    state.box = _shared(msgspec.json.encode(state.box))
    return state


@lru_cache(maxsize=32)
def _shared(box: bytes) -> Box:
    """One object for all the games that use this box."""
    return msgspec.json.decode(box, type=Box)


def whereabouts(state: State) -> list[int]:
    """Every card that is anywhere, once for each place that holds it."""
    places = [*state.decks.values(), *state.discards.values(), state.aside, state.pool]
    places += [state.table, state.banished]
    places += [cards for each in state.players for cards in (each.hand, each.in_play, each.carried)]
    places += [state.combat.pieces] if state.combat else []
    return sorted(piece for place in places for piece in place)


def _checked(state: State) -> State:
    found = whereabouts(state)
    if len(found) != sum(card.copies for card in state.box.cards.values()) or found != list(
        range(len(found))
    ):
        raise InputError(say("save-cards"))
    return state
