"""All the tables. One is in memory only while a page or a request is using it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from doorkick.server import frames, opening, tokens, wire
from doorkick.server.live import LiveTable, Services
from doorkick.server.outbox import Outlet
from doorkick.server.refusal import NotFound
from doorkick.server.table import Match, Table
from doorkick.server.visit import TurnedAway, Visit
from doorkick.store.store import StoredTable
from doorkick.text.catalogue import say


class Hall:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._tables: dict[str, asyncio.Task[LiveTable]] = {}
        self._visitors: Counter[str] = Counter()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """For as long as the server runs."""
        yield
        await self.services.committer.idle()

    @asynccontextmanager
    async def attend(self, table_id: str, hello: wire.Hello, outlet: Outlet) -> AsyncIterator[Visit]:
        """Open a page on a table. Raises TurnedAway, or StoreError if it is worth trying again."""
        try:
            async with self._use(table_id) as live:
                watcher = await live.attach(hello.token, outlet)
                if watcher is None:
                    raise TurnedAway(wire.Farewell("no-seat", say("table-no-seat")))
                try:
                    yield Visit(live, watcher)
                finally:
                    await live.detach(watcher)
        except NotFound as error:
            raise TurnedAway(wire.Farewell("no-table", str(error))) from None

    async def read(self, table_id: str) -> Table:
        """The table as it stands, to look at. Raises NotFound."""
        async with self._use(table_id) as live:
            return live.table

    @asynccontextmanager
    async def _use(self, table_id: str) -> AsyncIterator[LiveTable]:
        """Everyone who visits a table at one time gets the same one. Raises NotFound."""
        if table_id not in self._tables:
            self._tables[table_id] = asyncio.create_task(self._load(table_id))
        self._visitors[table_id] += 1
        try:
            yield await asyncio.shield(self._tables[table_id])
        finally:
            self._visitors[table_id] -= 1
            if not self._visitors[table_id]:
                del self._visitors[table_id], self._tables[table_id]

    async def new_table(self, wish: wire.NewTable) -> wire.Ticket:
        code, token = tokens.new_code(), tokens.new_token()
        while await asyncio.to_thread(self.services.store.table_with_code, code):
            code = tokens.new_code()
        async with LiveTable(opening.empty_table(code), 0, self.services).changing() as (draft, now):
            opening.found(draft, wish, token, self.services.dealer, now)
        return wire.Ticket(draft.record.id, token)

    async def join(self, table_id: str, wish: wire.Join) -> wire.Ticket:
        token = tokens.new_token()
        async with self._use(table_id) as live, live.changing() as (draft, now):
            opening.admit(draft, wish, token, now)
        return wire.Ticket(table_id, token)

    def glances(self, tickets: list[wire.Ticket]) -> list[wire.Glance]:
        """Latest first. It blocks, and reads the database, which is never behind what players have seen."""
        found = []
        for ticket in tickets:
            if stored := self.services.store.table(ticket.table):
                table = _restored(stored)
                if member := table.holder_of(ticket.token):
                    found.append(frames.glance(table, table.record.members.index(member), stored.updated))
        return sorted(found, key=lambda glance: -glance.updated)

    async def _load(self, table_id: str) -> LiveTable:
        stored = await asyncio.to_thread(self.services.store.table, table_id)
        if stored is None:
            raise NotFound("table-unknown")
        return LiveTable(_restored(stored), stored.revision, self.services)


def _restored(stored: StoredTable) -> Table:
    current = stored.current
    return Table(stored.record, Match.of(current.deal, current.game) if current else None)
