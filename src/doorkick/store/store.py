"""Reading and writing tables. Every method blocks, and may be called from any thread."""

import hashlib
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, Engine, bindparam, select
from sqlalchemy.exc import SQLAlchemyError

from doorkick import referee
from doorkick.game import Game
from doorkick.model.box import Box
from doorkick.store.database import cause_of
from doorkick.store.records import Deal, Entry, TableRecord
from doorkick.store.schema import boxes, entries, games, packs, tables

_encode = msgspec.json.encode
_decode_entry = msgspec.json.Decoder(Entry).decode

_UPDATE_TABLE = tables.update().where(
    tables.c.id == bindparam("table"), tables.c.revision == bindparam("was")
)
_UPDATE_GAME = games.update().where(games.c.id == bindparam("game"))


class StoreError(Exception):
    """The database could not be read, or took nothing of a write."""


@dataclass(frozen=True, slots=True)
class Change:
    """One step of one table, stored wholly or not at all."""

    record: TableRecord
    revision: int
    """1 for a new table, and one more with each change. Of two writers of one revision, the second fails."""
    entries: Sequence[Entry] = ()
    """The end of the log, whose new length is in `record`."""
    game: Game | None = None
    """If it changed."""
    deal: Deal | None = None
    """If the game is new."""


@dataclass(frozen=True, slots=True)
class StoredGame:
    deal: Deal
    game: Game


@dataclass(frozen=True, slots=True)
class StoredTable:
    record: TableRecord
    revision: int
    updated: float
    current: StoredGame | None


@dataclass(frozen=True, slots=True)
class History:
    """A game with all of its log."""

    deal: Deal
    box: Box
    over: bool
    log: list[Entry]


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def close(self) -> None:
        self._engine.dispose()

    def write(self, changes: Sequence[Change]) -> None:
        """Store all of these durably in one transaction."""
        with self._transaction() as connection:
            for change in changes:
                _write_table(connection, change)
                _write_game(connection, change)
            if rows := [row for change in changes for row in _entry_rows(change)]:
                connection.execute(entries.insert(), rows)

    def table(self, table_id: str) -> StoredTable | None:
        with self._transaction() as connection:
            row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
            if row is None:
                return None
            record = msgspec.json.decode(row.record, type=TableRecord)
            current = _read_game(connection, record.game) if record.game else None
        return StoredTable(record, row.revision, row.updated, current)

    def table_with_code(self, code: str) -> str | None:
        with self._transaction() as connection:
            found: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
        return found

    def log(self, table_id: str, start: int) -> list[Entry]:
        """A table's log from this entry on."""
        wanted = select(entries.c.entry).where(entries.c.table_id == table_id, entries.c.number >= start)
        with self._transaction() as connection:
            return [_decode_entry(data) for data in connection.scalars(wanted.order_by(entries.c.number))]

    def history(self, game_id: str) -> History | None:
        """A game as it stands, with all of its log."""
        wanted = select(entries.c.entry).where(entries.c.game_id == game_id).order_by(entries.c.number)
        with self._transaction() as connection:
            stored = _read_game(connection, game_id)
            log = [_decode_entry(data) for data in connection.scalars(wanted)]
        return History(stored.deal, stored.game.view(None).box, stored.game.over, log) if stored else None

    def keep_pack(self, text: str) -> str:
        """Store an uploaded pack, once, and give the SHA-256 that it is known by."""
        data = text.encode()
        name = hashlib.sha256(data).hexdigest()
        with self._transaction() as connection:
            if not connection.execute(
                packs.update().where(packs.c.hash == name), {"kept": time.time()}
            ).rowcount:
                connection.execute(packs.insert(), {"hash": name, "kept": time.time(), "text": data})
        return name

    def pack(self, name: str) -> str | None:
        with self._transaction() as connection:
            data: bytes | None = connection.scalar(select(packs.c.text).where(packs.c.hash == name))
        return None if data is None else data.decode()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except (SQLAlchemyError, msgspec.DecodeError) as error:
            raise StoreError(cause_of(error)) from error


def _write_table(connection: Connection, change: Change) -> None:
    record = change.record
    values = {"revision": change.revision, "updated": time.time(), "record": _encode(record)}
    if change.revision == 1:
        connection.execute(tables.insert(), {"id": record.id, "code": record.code, **values})
        return
    done = connection.execute(_UPDATE_TABLE, {"table": record.id, "was": change.revision - 1, **values})
    if not done.rowcount:
        raise StoreError("another process has changed this table")


def _write_game(connection: Connection, change: Change) -> None:
    if change.game is None:
        return
    box, state = referee.split(change.game)
    if change.deal is None:
        connection.execute(_UPDATE_GAME, {"game": change.record.game, "state": state})
        return
    box_hash = hashlib.sha256(box).hexdigest()
    if not connection.scalar(select(boxes.c.hash).where(boxes.c.hash == box_hash)):
        connection.execute(boxes.insert(), {"hash": box_hash, "box": box})
    names = {"id": change.deal.id, "table_id": change.record.id, "box_hash": box_hash}
    connection.execute(games.insert(), {**names, "deal": _encode(change.deal), "state": state})


def _entry_rows(change: Change) -> Iterator[dict[str, object]]:
    record = change.record
    for number, entry in enumerate(change.entries, record.entries - len(change.entries)):
        yield {"table_id": record.id, "number": number, "game_id": record.game, "entry": _encode(entry)}


def _read_game(connection: Connection, game_id: str) -> StoredGame | None:
    wanted = select(games.c.deal, games.c.state, boxes.c.box).join_from(games, boxes)
    row = connection.execute(wanted.where(games.c.id == game_id)).first()
    if row is None:
        return None
    return StoredGame(msgspec.json.decode(row.deal, type=Deal), referee.join(row.box, row.state))
