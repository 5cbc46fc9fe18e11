"""Reading and writing tables. Every method blocks, and may be called from any thread."""

import hashlib
import logging
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, Engine, Table, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from doorkick import referee, saves
from doorkick.errors import InputError
from doorkick.game import Game
from doorkick.model.box import Box
from doorkick.store.database import cause_of, file_of
from doorkick.store.log import Packed, unpack
from doorkick.store.records import Deal, Entry, Moved, TableRecord, log_name
from doorkick.store.schema import boxes, entries, games, packs, tables
from doorkick.store.sqlite_guard import SqliteGuard

logger = logging.getLogger(__name__)

_encode = msgspec.json.encode

# Every move runs these, and SQLAlchemy would take longer over their parameters than SQLite over the rows.
_UPDATE_TABLE = (
    "UPDATE tables SET revision = ?, updated = ?, record = ? WHERE id = ? AND revision = ? AND epoch = ?"
)
_UPDATE_GAME = "UPDATE games SET state = ? WHERE id = ?"
_ADD_ENTRY = "INSERT INTO entries (table_id, number, game_id, entry, snapshot) VALUES (?, ?, ?, ?, ?)"


class StoreError(Exception):
    """The database could not be read, or did not take a write. Its text is fit for the log."""


class Outage(StoreError):
    """The trouble is the database's, and no one table's."""


class InDoubt(Outage):
    """A commit went unanswered, so that it may have been stored."""


class Outdated(StoreError):
    """The table has changed, changed hands or gone since its writer read it."""


class Damaged(StoreError):
    """A table or game that is there, but cannot be read."""

    def __init__(self, game: str | None, error: Exception) -> None:
        # The decoders' messages name a field. Any other might name a card.
        telling = isinstance(error, msgspec.DecodeError | InputError)
        super().__init__(f"its data is damaged: {error if telling else type(error).__name__}")
        self.game = game


class Change(msgspec.Struct, frozen=True):
    """One step of one table, stored wholly or not at all."""

    record: TableRecord
    revision: int
    """1 for a new table, and one more with each change. Of two writers of one revision, the second fails."""
    entries: Sequence[Packed] = ()
    """The end of the log, whose new length is in `record`."""
    game: Game | None = None
    """If it changed."""
    deal: Deal | None = None
    """If the game is new."""
    epoch: int = 0
    """Of the writer's lease on the table. It fails once another process has taken over."""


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
    log: list[Entry]

    @property
    def over(self) -> bool:
        views = (entry.after.view for entry in reversed(self.log) if isinstance(entry, Moved) and entry.after)
        return (last := next(views, None)) is not None and bool(last.winners)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.file = file_of(engine.url)
        """None for PostgreSQL, which several processes may share."""
        self._guard = SqliteGuard(engine, self.file) if self.file else None

    def close(self) -> None:
        if self._guard:
            self._guard.close()
        self.engine.dispose()

    def write(self, changes: Sequence[Change]) -> None:
        """Store all of these durably in one transaction, with a few statements however many they are."""
        with self.transaction() as connection:
            _write_tables(connection, changes)
            _write_games(connection, changes)
            _for_each(connection, _ADD_ENTRY, [row for change in changes for row in _entry_rows(change)])

    def holds(self, change: Change) -> bool:
        """Whether a write that was in doubt took place. Raises Outdated if another writer has come since."""
        wanted = select(tables.c.revision, tables.c.epoch).where(tables.c.id == change.record.id)
        with self.transaction() as connection:
            # Asking for the row's lock waits for a commit that is still under way.
            revision, epoch = connection.execute(wanted.with_for_update()).first() or (0, 0)
        if epoch != change.epoch or revision not in (change.revision - 1, change.revision):
            raise Outdated("another process has changed this table")
        return revision == change.revision

    def table(self, table_id: str) -> StoredTable | None:
        with self.transaction() as connection:
            row = connection.execute(select(tables).where(tables.c.id == key(table_id))).first()
            if row is None:
                return None
            with _reading(lambda: connection.scalar(select(games.c.id).where(games.c.table_id == table_id))):
                record = msgspec.json.decode(row.record, type=TableRecord)
            current = _read_game(connection, record.game) if record.game else None
        return StoredTable(record, row.revision, row.updated, current)

    def table_with_code(self, code: str) -> str | None:
        with self.transaction() as connection:
            found: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == key(code)))
        return found

    def log(self, table_id: str, start: int) -> list[Entry]:
        """A table's log from this entry on, without the snapshots."""
        wanted = select(entries.c.game_id, entries.c.entry).order_by(entries.c.number)
        with self.transaction() as connection:
            rows = connection.execute(
                wanted.where(entries.c.table_id == table_id, entries.c.number >= start)
            ).all()
        return _sound([Packed(row.entry, None) for row in rows], rows[-1].game_id) if rows else []

    def history(self, game_id: str) -> History | None:
        """It needs nothing of the game's state, so a game that cannot be played on can still be told."""
        wanted = select(games.c.table_id, games.c.deal, boxes.c.box).join_from(games, boxes)
        log = select(entries.c.entry, entries.c.snapshot).order_by(entries.c.number)
        with self.transaction() as connection:
            game = connection.execute(wanted.where(games.c.id == key(game_id))).first()
            if game is None:
                return None
            mine = log.where(entries.c.table_id == game.table_id, entries.c.game_id == game_id)
            rows = [Packed(*row) for row in connection.execute(mine)]
        with _reading(lambda: game_id):
            deal, box = msgspec.json.decode(game.deal, type=Deal), saves.load_box(game.box)
        return History(deal, box, _sound(rows, game_id))

    def game_logged_as(self, name: str) -> str | None:
        with self.transaction() as connection:
            return next(
                (game for game in connection.scalars(select(games.c.id)) if log_name(game) == name), None
            )

    def keep_pack(self, text: str) -> str:
        """Store an uploaded pack, once, and give the SHA-256 that it is known by."""
        data, now = text.encode(), time.time()
        name = hashlib.sha256(data).hexdigest()
        with self.transaction() as connection:
            insert = insert_into(connection, packs).values(hash=name, kept=now, text=data)
            connection.execute(insert.on_conflict_do_update(index_elements=["hash"], set_={"kept": now}))
        return name

    def pack(self, name: str) -> str | None:
        with self.transaction() as connection:
            data: bytes | None = connection.scalar(select(packs.c.text).where(packs.c.hash == key(name)))
        return None if data is None else data.decode()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        committing = False
        try:
            with self._guard.using() if self._guard else nullcontext(), self.engine.begin() as connection:
                yield connection
                committing = True
            if self._guard:
                self._guard.check()  # A file may have gone while the commit was under way.
        except (SQLAlchemyError, sqlite3.Error) as error:
            outage = isinstance(error, OperationalError | sqlite3.Error)
            raise (InDoubt if committing else Outage if outage else StoreError)(cause_of(error)) from None


def key(text: str) -> str:
    """A name from outside, in a form that both databases can look for. None of ours has odd characters."""
    return text if text.isascii() and text.isprintable() else ""


def insert_into(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _for_each(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
    """How many rows it changed."""
    if connection.dialect.name != "sqlite":
        statement = statement.replace("?", "%s")
    return connection.exec_driver_sql(statement, list(rows)).rowcount if rows else 0


def _write_tables(connection: Connection, changes: Sequence[Change]) -> None:
    now, updates = time.time(), []
    for change in changes:
        record, revision = change.record, change.revision
        if revision == 1:
            names = {"id": record.id, "code": record.code}
            connection.execute(
                tables.insert(), {**names, "revision": 1, "updated": now, "record": _encode(record)}
            )
        else:
            updates.append((revision, now, _encode(record), record.id, revision - 1, change.epoch))
    if _for_each(connection, _UPDATE_TABLE, updates) != len(updates):
        raise Outdated("another process has changed this table")


def _write_games(connection: Connection, changes: Sequence[Change]) -> None:
    updates = []
    for change in changes:
        if change.game is None:
            continue
        box, state = referee.split(change.game)
        if change.deal is None:
            updates.append((state, change.record.game))
            continue
        box_hash = hashlib.sha256(box).hexdigest()
        connection.execute(
            insert_into(connection, boxes).on_conflict_do_nothing(), {"hash": box_hash, "box": box}
        )
        names = {"id": change.deal.id, "table_id": change.record.id, "box_hash": box_hash}
        connection.execute(games.insert(), {**names, "deal": _encode(change.deal), "state": state})
    _for_each(connection, _UPDATE_GAME, updates)


def _entry_rows(change: Change) -> Iterator[tuple[object, ...]]:
    record = change.record
    for number, row in enumerate(change.entries, record.entries - len(change.entries)):
        yield record.id, number, record.game, row.entry, row.snapshot


def _read_game(connection: Connection, game_id: str) -> StoredGame:
    wanted = select(games.c.deal, games.c.state, boxes.c.box).join_from(games, boxes)
    rows = connection.execute(wanted.where(games.c.id == game_id)).all()
    with _reading(lambda: game_id):
        return StoredGame(
            msgspec.json.decode(rows[0].deal, type=Deal), referee.join(rows[0].box, rows[0].state)
        )


@contextmanager
def _reading(game: Callable[[], str | None]) -> Iterator[None]:
    """Damaged data can go wrong in any way at all."""
    try:
        yield
    except Exception as error:
        raise Damaged(game(), error) from None


def _sound(rows: Iterable[Packed], game: str | None) -> list[Entry]:
    """A damaged entry is a gap in the story, and no reason to stop the game."""
    log = list(unpack(rows))
    sound = [entry for entry in log if entry is not None]
    if len(sound) < len(log):
        logger.error(
            "Game %s: %d entries of its log are damaged", log_name(game or ""), len(log) - len(sound)
        )
    return sound
