import asyncio
import hashlib
import sqlite3
import threading
from contextlib import closing

import msgspec
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from msgspec.structs import replace

from doorkick import Game, Rules, bots, referee
from doorkick.errors import InputError
from doorkick.store import database, log
from doorkick.store.committer import Committer
from doorkick.store.records import Deal, Moved, Said, Snapshot, TableRecord
from doorkick.store.schema import metadata
from doorkick.store.settings import Settings
from doorkick.store.store import Change, Store, StoreError

NAMES = ("Ann", "Bo", "Cy")


@pytest.fixture
def store(either):
    with closing(Store(database.connect(str(either)))) as opened:
        yield opened


@pytest.fixture
def on_file(path):
    with closing(Store(database.connect(str(path)))) as opened:
        yield opened


def table(name, **fields):
    return TableRecord(id=name, code=name.upper(), settings=Settings(), **fields)


def dealt(name):
    deal = Deal(f"{name}-1", NAMES, ("base",), Rules(), "1", "hash")
    return Change(table(name, game=deal.id), 1, game=Game.new(NAMES, seed=1), deal=deal)


def ask(path, query):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(query).fetchall()


def test_a_game_comes_back_as_it_was_last_stored(store):
    first = dealt("a")
    moved = first.game.copy()
    moved.apply(0, "pass")
    store.write([first, Change(replace(first.record, entries=1), 2, log.pack([Said("Ann", "Hi")])[0], moved)])
    stored = store.table("a")
    assert (stored.revision, stored.current.deal, stored.current.game.save()) == (2, first.deal, moved.save())
    assert (store.log("a", 0), store.log("a", 1), store.table("b")) == ([Said("Ann", "Hi")], [], None)


def test_a_box_is_stored_once_in_a_wal_database(on_file, path):
    on_file.write([dealt("a"), dealt("b")])
    assert (ask(path, "SELECT count(*) FROM boxes"), ask(path, "PRAGMA journal_mode")) == ([(1,)], [("wal",)])


def test_the_second_writer_of_a_revision_stores_nothing(store):
    store.write([Change(table("a"), 1), Change(table("a", host=1), 2)])
    with pytest.raises(StoreError):
        store.write([Change(table("b"), 1), Change(table("a", host=2), 2)])
    assert (store.table("a").record.host, store.table("b")) == (1, None)


def test_changes_share_a_commit_and_a_faulty_one_fails_alone(store, monkeypatch):
    batches, write, disk_free = [], store.write, threading.Event()

    def slow_write(changes):
        batches.append(len(changes))
        disk_free.wait(10)
        write(changes)

    async def rush():
        committer = Committer(store)
        first = asyncio.create_task(committer.commit(Change(table("a"), 1)))
        while not batches:
            await asyncio.sleep(0.001)
        changes = [Change(table("b"), 1), Change(table("a"), 9), Change(table("c"), 1)]
        rest = [asyncio.create_task(committer.commit(change)) for change in changes]
        await asyncio.sleep(0)
        disk_free.set()
        return await asyncio.gather(first, *rest, return_exceptions=True)

    monkeypatch.setattr(store, "write", slow_write)
    outcomes = asyncio.run(rush())
    assert batches[:2] == [1, 3]
    assert [isinstance(outcome, StoreError) for outcome in outcomes] == [False, False, True, False]
    assert all(store.table(name) for name in "abc")


def test_the_migrations_build_the_schema(either):
    engine = database.connect(str(either))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_of_a_later_release_is_refused_untouched(on_file, path):
    ask(path, "UPDATE alembic_version SET version_num = '99'")
    on_file.close()
    with pytest.raises(InputError, match=r"format 99.*newer Doorkick"):
        database.connect(str(path))
    assert ask(path, "SELECT * FROM alembic_version") == [("99",)]


def test_an_unknown_field_is_an_error_and_not_dropped(on_file, path):
    on_file.write([Change(table("a"), 1)])
    ask(path, """UPDATE tables SET record = CAST(json_set(CAST(record AS TEXT), '$.novelty', 1) AS BLOB)""")
    with pytest.raises(StoreError, match="novelty"):
        on_file.table("a")


def test_a_pack_is_kept_once_under_its_hash(store):
    text = 'name = "Хаан\0"'
    name = store.keep_pack(text)
    assert (store.keep_pack(text), store.pack(name)) == (hashlib.sha256(text.encode()).hexdigest(), text)


def test_nothing_is_found_under_an_odd_name(store):
    asks = (store.table, store.table_with_code, store.history, store.pack)
    assert {ask(name) for ask in asks for name in ("b", "a\0", "\ud800")} == {None}


def test_snapshots_shrink_to_their_differences_and_damage_spreads_only_to_the_next_whole_one():
    game, bot, moves = Game.new(NAMES, seed=1), bots.make("casual", seed=1), []
    for _ in range(100):
        seat = game.waiting_for[0]
        events = game.apply(seat, bot.choose(game.view(seat), game.legal_actions(seat)))
        moves.append(Moved(events, seat, after=Snapshot(game.view(None), referee.open_hands(game))))
    rows = log.pack(moves[:60])[0] + log.pack(moves[60:])[0]
    assert list(log.unpack(rows)) == moves
    assert 10 * sum(len(row.snapshot) for row in rows) < len(msgspec.json.encode([m.after for m in moves]))
    rows[50] = rows[50]._replace(snapshot=rows[50].snapshot[:9])
    assert list(log.unpack(rows)) == [*moves[:50], *[None] * 10, *moves[60:]]


def test_without_its_driver_postgresql_is_explained(monkeypatch):
    monkeypatch.setattr(database, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"\[postgresql\]"):
        database.connect("postgres:///games")
