"""What is on its way to a page."""

import asyncio
from typing import Protocol

import msgspec
from websockets.frames import Frame, Opcode

from doorkick.server.common import protocol

_encode = msgspec.json.Encoder().encode


class Outlet(Protocol):
    """The way to a page, whose socket may be in another process."""

    dismissed: bool
    brief: bool
    """As in the page's `Hello`."""

    def put(self, json: bytes) -> None:
        """Never waits, so a slow page holds up nobody."""

    def dismiss(self) -> None:
        """Close the socket, after what has been put."""


def send(outlet: Outlet, message: protocol.Told) -> None:
    outlet.put(_encode(message))


class Outbox:
    """The outlet of a socket of this process. It writes past ASGI, which would wake a task for each frame."""

    def __init__(self, transport: asyncio.Transport, limit: int, brief: bool = False) -> None:
        self.dismissed, self.brief = False, brief
        self._transport, self._limit = transport, limit
        self._loop = asyncio.get_running_loop()
        self._frames: list[bytes] = []
        self.emptied: asyncio.Future[None] = self._loop.create_future()
        """Done once it is dismissed, and has handed all of its frames to the transport."""

    def put(self, json: bytes) -> None:
        if not self.dismissed:
            if not self._frames:  # An update and the answer that follows it share one write.
                self._loop.call_soon(self._flush)
            self._frames.append(Frame(Opcode.TEXT, json).serialize(mask=False))

    def dismiss(self) -> None:
        if not self.dismissed:
            self.dismissed = True
            self._flush()
            self.emptied.set_result(None)

    def _flush(self) -> None:
        frames, self._frames = self._frames, []
        if not frames or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._limit:
            self._transport.abort()  # The page gets a fresh start when it reconnects.
        else:
            self._transport.write(b"".join(frames))
