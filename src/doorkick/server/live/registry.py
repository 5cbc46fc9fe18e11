"""The tables in this process's memory. One is there only while a page or a request is using it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Protocol

from doorkick.server.common import error_log, protocol
from doorkick.server.common.errors import NotFound, Refusal
from doorkick.server.live.connection import Channel, Lost, TurnedAway
from doorkick.server.live.outbox import Outlet
from doorkick.server.live.subscriber import Subscriber
from doorkick.server.live.table import LiveTable, Services
from doorkick.server.table import create
from doorkick.server.table.state import Match, Table
from doorkick.store.store import Damaged, Store, StoredTable


class Unreadable(Refusal):
    """A table that is damaged. The log has the details."""


class Leases(Protocol):
    """Who may have a table in memory, where processes share a database."""

    async def claim(self, table_id: str) -> int:
        """The lease's epoch. It raises if the table is not to be had."""

    def release(self, table_id: str, epoch: int) -> None: ...


def restore(store: Store, table_id: str) -> tuple[Table, StoredTable]:
    """It blocks. Raises NotFound, Unreadable or StoreError."""
    try:
        stored = store.table(table_id)
    except Damaged as error:
        error_log.report(None, error)
        raise Unreadable("store-damaged") from None
    if stored is None:
        raise NotFound("table-unknown")
    try:
        match = Match.of(stored.current.deal, stored.current.game) if stored.current else None
    except Exception as error:
        error_log.report(stored.record.game, error)
        raise Unreadable("store-damaged") from None
    return Table(stored.record, match), stored


@dataclass(frozen=True, slots=True)
class _LocalChannel:
    live: LiveTable
    subscriber: Subscriber

    @property
    def lost(self) -> asyncio.Event:
        return self.live.retired

    async def ask(self, request: protocol.Request) -> None:
        self.subscriber.send(await self.live.answer(self.subscriber, request))


class Registry:
    def __init__(self, services: Services) -> None:
        self.leases: Leases | None = None
        self.users: Counter[str] = Counter()
        self._services = services
        self._loads: dict[str, asyncio.Task[LiveTable]] = {}
        self._retirements = 0

    def __len__(self) -> int:
        return len(self._loads)

    def get(self, table_id: str) -> LiveTable | None:
        load = self._loads.get(table_id)
        if load is None or not load.done() or load.cancelled() or load.exception():
            return None
        return None if load.result().retired.is_set() else load.result()

    def refresh_pages(self) -> None:
        for live in filter(None, map(self.get, self._loads)):
            live.refresh_pages()

    def retire_all(self) -> None:
        self._retirements += 1
        for live in filter(None, map(self.get, self._loads)):
            live.retire()

    @asynccontextmanager
    async def channel(self, table_id: str, token_hash: str | None, outlet: Outlet) -> AsyncIterator[Channel]:
        try:
            async with self._use(table_id) as live:
                subscriber = await live.attach(token_hash, outlet)
                try:
                    yield _LocalChannel(live, subscriber)
                finally:
                    await live.detach(subscriber)
        except NotFound as error:
            raise TurnedAway(protocol.Farewell("no-table", str(error))) from None
        except Unreadable as error:
            raise TurnedAway(protocol.Farewell("damaged", str(error))) from None

    async def admit(self, table_id: str, wish: create.Arrival, token_hash: str) -> None:
        async with self._use(table_id) as live, live.changing() as (draft, now):
            with error_log.contained(draft.record.game):
                create.admit(draft, wish, token_hash, now)

    @asynccontextmanager
    async def _use(self, table_id: str) -> AsyncIterator[LiveTable]:
        """Everyone who uses a table at one time gets the same one."""
        load = self._loads.get(table_id)
        if load is None or (load.done() and self.get(table_id) is None):
            load = self._loads[table_id] = asyncio.create_task(self._load(table_id))
        self.users[table_id] += 1
        try:
            yield await asyncio.shield(load)
        finally:
            self.users[table_id] -= 1
            if not self.users[table_id]:
                if live := self.get(table_id):
                    live.retire()
                    if self.leases:
                        self.leases.release(table_id, live.epoch)
                del self.users[table_id], self._loads[table_id]

    async def _load(self, table_id: str) -> LiveTable:
        retirements = self._retirements
        epoch = await self.leases.claim(table_id) if self.leases else 0
        table, stored = await asyncio.to_thread(restore, self._services.store, table_id)
        if retirements != self._retirements:
            raise Lost  # So is the lease.
        return LiveTable(table, stored.revision, self._services, epoch)
