"""All the tables, as sockets and routes reach them, whichever process has them in memory."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from starlette.requests import HTTPConnection

from doorkick.server.cluster.ownership import Ownership
from doorkick.server.cluster.rpc import Elsewhere
from doorkick.server.common import error_log, protocol, tokens
from doorkick.server.live.connection import Channel, Connection, Lost, retried
from doorkick.server.live.outbox import Outlet
from doorkick.server.live.registry import Registry, restore
from doorkick.server.live.table import LiveTable, Services
from doorkick.server.table import create
from doorkick.server.table.state import Table
from doorkick.store import retention
from doorkick.store.store import Outage, StoreError

SWEEP_SECONDS = 3600
DAY = 24 * 3600


class Tables:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.registry = Registry(services)
        self._ownership = None if services.store.file else Ownership(services.store, self.registry)
        self.registry.leases = self._ownership

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self.registry)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """For as long as the server runs. At the end, what is being stored is stored before leases go."""
        async with AsyncExitStack() as at_the_end:
            if self._ownership:
                at_the_end.push_async_callback(self._ownership.close)
            at_the_end.push_async_callback(self.services.bot_pool.close)
            at_the_end.push_async_callback(self.services.committer.idle)
            at_the_end.callback(self.registry.retire_all)
            at_the_end.enter_context(self.services.address.watched(self.registry.refresh_pages))
            if self.services.keep_days:
                at_the_end.callback(asyncio.create_task(self._keep_sweeping(self.services.keep_days)).cancel)
            yield

    def attend(
        self, table_id: str, hello: protocol.Hello, outlet: Outlet
    ) -> AbstractAsyncContextManager[Connection]:
        """Open a page on a table. Raises TurnedAway, or StoreError if it is worth trying again."""
        token_hash = None if hello.token is None else tokens.digest(hello.token)
        channel = self._channel if self._ownership else self.registry.channel
        return Connection(lambda: channel(table_id, token_hash, outlet), outlet).opened()

    async def read(self, table_id: str) -> Table:
        """The table as it stands, to look at. Raises NotFound."""
        if live := self.registry.get(table_id):
            return live.table
        return (await asyncio.to_thread(restore, self.services.store, table_id))[0]

    async def new_table(self, wish: protocol.NewTable) -> protocol.Ticket:
        code, token = tokens.new_code(), tokens.new_token()
        while await asyncio.to_thread(self.services.store.table_with_code, code):
            code = tokens.new_code()
        try:
            async with LiveTable(create.empty_table(code), 0, self.services).changing() as (draft, now):
                with error_log.contained(None):
                    await asyncio.to_thread(create.found, draft, wish, token, self.services.dealer, now)
        except Lost:
            raise Outage("a new table went unconfirmed") from None
        return protocol.Ticket(draft.record.id, token)

    async def join(self, table_id: str, wish: protocol.Join) -> protocol.Ticket:
        token = tokens.new_token()
        wish.earlier = wish.earlier and tokens.digest(wish.earlier)
        await retried(lambda: self._admit(table_id, wish, tokens.digest(token)))
        return protocol.Ticket(table_id, token)

    async def share_browser(self, table_id: str, token_hashes: list[str]) -> None:
        await retried(lambda: self._admit(table_id, create.Together(token_hashes[1:]), token_hashes[0]))

    async def sweep(self, before: float) -> None:
        """Delete the tables that last changed before this time, one by one so that moves get in between."""
        store = self.services.store
        for table_id in await asyncio.to_thread(retention.stale_tables, store, before):
            if table_id not in self.registry.users:
                await asyncio.to_thread(retention.delete_table, store, table_id, before)
        await asyncio.to_thread(retention.delete_leftovers, store, before)

    async def _keep_sweeping(self, days: int) -> None:
        while True:
            try:
                await self.sweep(time.time() - days * DAY)
            except StoreError as error:
                error_log.report(None, error)
            await asyncio.sleep(SWEEP_SECONDS)

    @asynccontextmanager
    async def _channel(self, table_id: str, token_hash: str | None, outlet: Outlet) -> AsyncIterator[Channel]:
        async with AsyncExitStack() as stack:
            try:
                channel = await stack.enter_async_context(self.registry.channel(table_id, token_hash, outlet))
            except Elsewhere as owner:
                channel = await stack.enter_async_context(owner.channel(table_id, token_hash, outlet))
            yield channel

    async def _admit(self, table_id: str, wish: create.Arrival, token_hash: str) -> None:
        try:
            await self.registry.admit(table_id, wish, token_hash)
        except Elsewhere as owner:
            await owner.admit(table_id, wish, token_hash)


def tables_of(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables
