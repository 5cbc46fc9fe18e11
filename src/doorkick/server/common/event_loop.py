"""An event loop for Windows that outlives its clients. Windows's other loop cannot start processes."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

RETRY_SECONDS = 0.005

T = TypeVar("T")


async def next_client(listener: socket.socket, accept: Callable[[socket.socket], Awaitable[T]]) -> T:
    """asyncio closes the listener at any error, such as a phone that has given up (CPython issue 93821)."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(RETRY_SECONDS)


def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A client that vanishes is no fault of ours, but would put a stack in the host's window."""
    accepting = "IocpProactor.accept" in repr(context.get("future"))
    if not isinstance(context.get("exception"), OSError if accepting else ConnectionError):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_client(listener, super().accept))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report)
        return loop
