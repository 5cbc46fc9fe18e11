"""A page's stay at a table. It outlasts the table's moves from one process, or one loading, to the next."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Protocol, TypeVar

from doorkick.server import wire
from doorkick.server.outbox import Outlet, send
from doorkick.store.store import Outage, StoreError
from doorkick.text.catalogue import say

REDIAL_SECONDS = 1.0
ATTEMPTS = 3

T = TypeVar("T")


class TurnedAway(Exception):
    def __init__(self, farewell: wire.Farewell) -> None:
        self.farewell = farewell


class Lost(Exception):
    """The table is no longer where it was. What was asked of it may or may not have counted."""


class Line(Protocol):
    """Joins a page to a table in memory, here or in another process."""

    @property
    def lost(self) -> asyncio.Event: ...

    async def ask(self, request: wire.Request) -> None:
        """Returns once the answer is in the page's outlet. Raises Lost."""


Dial = Callable[[], AbstractAsyncContextManager[Line]]


async def insist(attempt: Callable[[], Awaitable[T]]) -> T:
    """For what may safely be done twice."""
    for _ in range(ATTEMPTS):
        try:
            return await attempt()
        except Lost:
            continue
    raise Outage("the table's process cannot reach it")


class Visit:
    def __init__(self, dial: Dial, outlet: Outlet) -> None:
        self._dial, self._outlet = dial, outlet
        self._line: Line | None = None
        self._open = AsyncExitStack()
        self._dialling = asyncio.Lock()

    @asynccontextmanager
    async def lasting(self) -> AsyncIterator["Visit"]:
        async with self._open:
            await self._connected()
            keeper = asyncio.create_task(self._keep_connected())
            try:
                yield self
            finally:
                keeper.cancel()
                await asyncio.wait([keeper])

    async def ask(self, request: wire.Request) -> None:
        """Returns once the answer is in the page's outlet. Repeating is safe: an id counts once."""
        reason = "server-not-stored"
        for _ in range(ATTEMPTS):
            if (line := await self._redial()) is None:
                break
            try:
                await line.ask(request)
                return
            except Lost:
                reason = "store-in-doubt"
        ping = isinstance(request.command, wire.Ping)
        send(self._outlet, wire.Done(request.id) if ping else wire.Refused(request.id, say(reason)))

    async def _keep_connected(self) -> None:
        """So that clocks go on, and the page hears of it, without anyone having to ask."""
        while not self._outlet.dismissed:
            line = await self._redial()
            await (line.lost.wait() if line else asyncio.sleep(REDIAL_SECONDS))

    async def _redial(self) -> Line | None:
        try:
            return await self._connected()
        except TurnedAway as error:
            send(self._outlet, error.farewell)
            self._outlet.dismiss()
        except StoreError:
            pass  # Whatever lost the line has logged why.
        return None

    async def _connected(self) -> Line:
        async with self._dialling:
            if self._line is None or self._line.lost.is_set():
                await self._open.aclose()
                self._line = await insist(lambda: self._open.enter_async_context(self._dial()))
            return self._line
