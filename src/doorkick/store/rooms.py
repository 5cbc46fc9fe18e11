"""The counter's rooms. No process owns one: of two writers of one revision, the second fails."""

import time
from collections.abc import Collection
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, field
from sqlalchemy import select

from doorkick.model.record import Record
from doorkick.store import cluster
from doorkick.store.records import Sex
from doorkick.store.schema import rooms
from doorkick.store.store import Damaged, Store, key

BOUNDS = {"number": 999, "rows": 12, "foes": 8, "trait": 40}

Label = Annotated[str, Meta(min_length=1, max_length=40)]
Level = Annotated[int, Meta(ge=1, le=BOUNDS["number"])]
Reward = Annotated[int, Meta(ge=0, le=BOUNDS["number"])]
Bonus = Annotated[int, Meta(ge=-BOUNDS["number"], le=BOUNDS["number"])]


class CounterRow(Record, frozen=True):
    id: Label
    keeper: Annotated[str, Meta(max_length=64)]
    """The hash of the token of the phone that counts for this player."""
    name: str
    sex: Sex
    race: str
    class_: str = field(name="class")
    level: Level
    gear: Bonus


class CounterFoe(Record, frozen=True):
    id: Label
    card: Annotated[str, Meta(max_length=100)] | None
    """The known monster that its numbers were taken from."""
    level: Reward
    bonus: Bonus
    levels: Reward
    treasures: Reward


class CounterFight(Record, frozen=True):
    fighter: Label
    helper: Label | None
    bonus: Bonus
    wins_ties: bool
    helper_climbs: bool
    """Whether the helper goes up a level for each monster."""
    foes: Annotated[tuple[CounterFoe, ...], Meta(max_length=BOUNDS["foes"])]


class Tally(Record, frozen=True):
    """All that a counter shows."""

    goal: Annotated[int, Meta(ge=2, le=BOUNDS["number"])]
    rows: Annotated[tuple[CounterRow, ...], Meta(max_length=BOUNDS["rows"])]
    fight: CounterFight | None


class RoomRecord(Record, frozen=True):
    host: str
    """The hash of the token of the phone that opened the room."""
    tally: Tally
    requests: tuple[str, ...] = ()
    """The ids of the latest changes, so that one sent twice counts once."""


class StoredRoom(NamedTuple):
    record: RoomRecord
    revision: int
    """1 for a new room, and one more with each change."""


def read(store: Store, room_id: str) -> StoredRoom | None:
    with store.transaction() as connection:
        row = connection.execute(select(rooms).where(rooms.c.id == key(room_id))).first()
    try:
        return StoredRoom(msgspec.json.decode(row.record, type=RoomRecord), row.revision) if row else None
    except (ValueError, TypeError) as error:
        raise Damaged(None, error) from None


def write(store: Store, room_id: str, room: StoredRoom) -> bool:
    """Store it durably, or say that another writer came first."""
    values = {"revision": room.revision, "updated": time.time(), "record": msgspec.json.encode(room.record)}
    follows = rooms.update().where(rooms.c.id == room_id, rooms.c.revision == room.revision - 1)
    with store.transaction() as connection:
        if not store.file:
            cluster.check_format(connection)
        if room.revision > 1:
            return connection.execute(follows, values).rowcount == 1
        connection.execute(rooms.insert(), {"id": room_id, **values})
        return True


def touch(store: Store, room_id: str, before: float) -> None:
    """Count the room as used now, if it was last used before this time."""
    with store.transaction() as connection:
        old = rooms.update().where(rooms.c.id == key(room_id), rooms.c.updated < before)
        connection.execute(old.values(updated=time.time()))


def revisions(store: Store, room_ids: Collection[str]) -> dict[str, int]:
    """Of those that exist."""
    wanted = select(rooms.c.id, rooms.c.revision).where(rooms.c.id.in_([*map(key, room_ids)]))
    with store.transaction() as connection:
        return {row.id: row.revision for row in connection.execute(wanted)}
