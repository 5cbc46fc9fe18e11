"""Deleting what nobody has touched for long. Only a host's retention time leads here."""

import re
from collections.abc import Collection

from sqlalchemy import select

from doorkick.store import cluster
from doorkick.store.schema import boxes, games, packs, rooms, tables
from doorkick.store.store import Store

_HASH = re.compile(rb"[0-9a-f]{64}")
"""Looked for in the bytes, so that a damaged table keeps its packs too."""


def stale_tables(store: Store, before: float) -> Collection[str]:
    with store.transaction() as connection:
        return connection.scalars(select(tables.c.id).where(tables.c.updated < before)).all()


def delete_table(store: Store, table_id: str, before: float) -> None:
    """With its games and its log, unless it has changed meanwhile or another process has it open."""
    stale = tables.delete().where(tables.c.id == table_id, tables.c.updated < before)
    with store.transaction() as connection:
        connection.execute(stale if store.file else stale.where(cluster.UNOWNED))


def delete_leftovers(store: Store, before: float) -> None:
    """The counter's old rooms, boxes that no game uses, and old uploaded packs that no table names."""
    with store.transaction() as connection:
        connection.execute(rooms.delete().where(rooms.c.updated < before))
        connection.execute(boxes.delete().where(boxes.c.hash.not_in(select(games.c.box_hash))))
    with store.transaction() as connection:
        unused = set(connection.scalars(select(packs.c.hash).where(packs.c.kept < before)))
        for record in connection.scalars(select(tables.c.record)) if unused else ():
            unused.difference_update(name.decode() for name in _HASH.findall(record))
    for name in unused:
        with store.transaction() as connection:
            connection.execute(packs.delete().where(packs.c.hash == name, packs.c.kept < before))
