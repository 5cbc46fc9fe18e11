"""The tickets that each browser holds. A browser is known by the hash of its cookie."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import func, literal, select

from doorkick.store.schema import tables, tickets
from doorkick.store.store import Store, insert_into, key


class Sealed(NamedTuple):
    """A ticket that only its browser's cookie opens."""

    table_id: str
    token_hash: str
    token: bytes


def keep(store: Store, browser: str, sealed: Iterable[Sealed]) -> None:
    """One that is kept already, or whose table is gone, changes nothing."""
    with store.transaction() as connection:
        for each in sealed:
            values = (browser, each.token_hash, each.token, time.time())
            row = select(tables.c.id, *map(literal, values)).where(tables.c.id == key(each.table_id))
            columns = ["table_id", "browser", "token_hash", "token", "kept"]
            connection.execute(
                insert_into(connection, tickets).from_select(columns, row).on_conflict_do_nothing()
            )


def at_table(store: Store, browser: str, table_id: str) -> list[Sealed]:
    """Oldest first."""
    wanted = select(tickets.c.table_id, tickets.c.token_hash, tickets.c.token).order_by(tickets.c.kept)
    with store.transaction() as connection:
        rows = connection.execute(
            wanted.where(tickets.c.browser == browser, tickets.c.table_id == key(table_id))
        )
        return [Sealed(*row) for row in rows]


def latest_tables(store: Store, browser: str, skip: int, most: int) -> list[str]:
    """Those at which it has had a seat, the one that changed last first."""
    mine = select(tables.c.id).join_from(tickets, tables).where(tickets.c.browser == browser)
    wanted = mine.group_by(tables.c.id).order_by(func.max(tables.c.updated).desc(), tables.c.id)
    with store.transaction() as connection:
        return list(connection.scalars(wanted.offset(skip).limit(most)))


def forget(store: Store, browser: str, table_id: str) -> None:
    with store.transaction() as connection:
        connection.execute(
            tickets.delete().where(tickets.c.browser == browser, tickets.c.table_id == key(table_id))
        )
