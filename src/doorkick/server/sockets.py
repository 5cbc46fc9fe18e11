"""A page's WebSocket."""

import asyncio
import logging
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from doorkick.errors import InputError
from doorkick.server import wire
from doorkick.server.hall import Hall
from doorkick.server.live import LiveTable
from doorkick.server.reading import decode
from doorkick.server.refusal import NotFound
from doorkick.server.watcher import Watcher
from doorkick.store.store import StoreError
from doorkick.text.catalogue import say

logger = logging.getLogger(__name__)

HELLO_SECONDS = 20
BAD_MESSAGE = 1008
TRY_AGAIN = 1013


class _Labelled(msgspec.Struct):
    """As much of a faulty request as it takes to refuse it."""

    id: str = ""


async def table_socket(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = decode(await asyncio.wait_for(_receive(socket), HELLO_SECONDS), wire.Hello)
        except (InputError, TimeoutError):
            await socket.close(BAD_MESSAGE, say("server-hello-first"))
            return
        hall: Hall = socket.app.state.hall
        try:
            async with hall.visit(socket.path_params["table"]) as live:
                if watcher := await live.attach(hello.token):
                    await _converse(socket, live, watcher)
                else:
                    await _turn_away(socket, wire.Farewell("no-seat", say("table-no-seat")))
        except NotFound as error:
            await _turn_away(socket, wire.Farewell("no-table", str(error)))
        except (StoreError, InputError) as error:
            logger.error("A table could not be read: %s", error)
            await socket.close(TRY_AGAIN)


async def _converse(socket: WebSocket, live: LiveTable, watcher: Watcher) -> None:
    writer = asyncio.create_task(_write(socket, watcher))
    try:
        while True:
            watcher.send(await _answer(await _receive(socket), live, watcher))
    finally:
        writer.cancel()
        await live.detach(watcher)


async def _answer(data: str | bytes, live: LiveTable, watcher: Watcher) -> wire.ServerMessage:
    try:
        request = decode(data, wire.Request)
    except InputError as error:
        with suppress(InputError):
            return wire.Refused(decode(data, _Labelled).id, str(error))
        return wire.Refused("", str(error))
    return await live.answer(watcher, request)


async def _write(socket: WebSocket, watcher: Watcher) -> None:
    # Starlette raises RuntimeError for a socket that has closed meanwhile. The reader sees to the rest.
    with suppress(WebSocketDisconnect, RuntimeError):
        async for text in watcher.outgoing():
            await socket.send_text(text)
        await socket.close()


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


async def _turn_away(socket: WebSocket, farewell: wire.Farewell) -> None:
    await socket.send_text(msgspec.json.encode(farewell).decode())
    await socket.close()
