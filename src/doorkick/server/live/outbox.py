"""What is on its way to a page."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

import msgspec

from doorkick.server.common import protocol


class Outlet(Protocol):
    """The way to a page, whose socket may be in another process."""

    dismissed: bool
    brief: bool
    """As in the page's `Hello`."""

    def put(self, text: str) -> None:
        """Never waits, so a slow page holds up nobody."""

    def dismiss(self) -> None:
        """Close the socket, after what has been put."""


def send(outlet: Outlet, message: protocol.Told) -> None:
    outlet.put(msgspec.json.encode(message).decode())


class Outbox:
    """The outlet of a socket of this process."""

    def __init__(self, limit: int, brief: bool = False) -> None:
        self.dismissed, self.brief = False, brief
        self.on_overflow: Callable[[], object] = lambda: None
        """Cuts off a page that is more than `limit` behind. It gets a fresh start when it reconnects."""
        self._room = limit
        # An asyncio.Queue would take 3 KB for each socket.
        self._waiting: list[str] = []
        self._news: asyncio.Future[None] | None = None

    def put(self, text: str) -> None:
        if self._room < 0:
            self.dismiss()
            self.on_overflow()
        if not self.dismissed:
            self._room -= len(text)
            self._waiting.append(text)
            self._wake()

    def dismiss(self) -> None:
        self.dismissed = True
        self._wake()

    async def pour(self, write: Callable[[str], Awaitable[None]]) -> None:
        """Until it is dismissed and empty. It holds on to nothing that has been written."""
        while self._waiting or not self.dismissed:
            if self._waiting:
                self._room += len(self._waiting[0])
                await write(self._waiting.pop(0))
            else:
                self._news = asyncio.get_running_loop().create_future()
                await self._news

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)
