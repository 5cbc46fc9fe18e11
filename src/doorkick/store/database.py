"""Opening a database, and bringing it up to this release's format."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, false, make_url
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from doorkick.errors import InputError
from doorkick.store.records import FORMAT
from doorkick.store.schema import tables
from doorkick.text.catalogue import say


def default_path() -> Path:
    return user_data_path("doorkick", appauthor=False) / "doorkick.sqlite"


def connect(where: str) -> Engine:
    """The database at a URL or in a SQLite file, created if need be, and known to take writes."""
    try:
        url = make_url(where) if "://" in where else URL.create("sqlite", database=where)
    except (SQLAlchemyError, ValueError):
        raise InputError(say("database-bad-url")) from None
    sqlite = url.get_backend_name() == "sqlite"
    name = str(url.database or "") if sqlite else url.render_as_string(hide_password=True)
    if sqlite and name in ("", ":memory:"):
        raise InputError(say("database-in-memory"))
    try:
        # Parameters hold hands and seeds, which must not reach a log by way of an error.
        engine = create_engine(url, hide_parameters=True)
        if sqlite:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            event.listen(engine, "connect", _tune_sqlite)
            event.listen(engine, "begin", _begin_sqlite)
        with engine.begin() as connection:
            _migrate(connection, name)
            connection.execute(tables.update().where(false()).values(revision=0))
    except (SQLAlchemyError, OSError, ImportError) as error:
        raise InputError(say("database-unusable", database=name, cause=cause_of(error))) from None
    return engine


def cause_of(error: Exception) -> str:
    """One line, without the SQL."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own transactions leave out reads and CREATE TABLE, so `_begin_sqlite` takes over.
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection, name: str) -> None:
    """Alembic's revisions are the format's numbers."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found not in (None, *map(str, range(1, FORMAT + 1))):
        raise InputError(say("format-unknown", where=name, format=found, newest=FORMAT))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "doorkick.store:migrations")
    command.upgrade(config, str(FORMAT))
