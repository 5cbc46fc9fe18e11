"""What is on its way to a page."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Protocol

import msgspec

from doorkick.server import wire


class Outlet(Protocol):
    """The way to a page, whose socket may be in another process."""

    dismissed: bool

    def put(self, text: str) -> None:
        """Never waits, so a slow page holds up nobody."""

    def dismiss(self) -> None:
        """Close the socket, after what has been put."""


def send(outlet: Outlet, message: wire.ServerMessage) -> None:
    outlet.put(msgspec.json.encode(message).decode())


class Outbox:
    """The outlet of a socket of this process."""

    def __init__(self, limit: int) -> None:
        self.dismissed = False
        self.on_overflow: Callable[[], object] = lambda: None
        """Cuts off a page that is more than `limit` behind. It gets a fresh start when it reconnects."""
        self._room = limit
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()

    def put(self, text: str) -> None:
        if self._room < 0:
            self.dismiss()
            self.on_overflow()
        if not self.dismissed:
            self._room -= len(text)
            self._queue.put_nowait(text)

    def dismiss(self) -> None:
        if not self.dismissed:
            self.dismissed = True
            self._queue.put_nowait(None)

    async def outgoing(self) -> AsyncIterator[str]:
        while (text := await self._queue.get()) is not None:
            self._room += len(text)
            yield text
