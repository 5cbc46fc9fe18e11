"""A page's WebSocket."""

import asyncio
import logging
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from doorkick.errors import InputError
from doorkick.server import typed, wire
from doorkick.server.gate import Gate, client_of, gate_of
from doorkick.server.hall import Hall
from doorkick.server.live import LiveTable
from doorkick.server.reading import decode
from doorkick.server.refusal import NotFound, TooMany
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
    gate, client = gate_of(socket), client_of(socket)
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            gate.spend("requests", client)
            with gate.holding("all_sockets"), gate.holding("sockets", client):
                await _greet(socket, gate)
        except TooMany as refusal:
            await _turn_away(socket, wire.Refused("", str(refusal)), TRY_AGAIN)


async def _greet(socket: WebSocket, gate: Gate) -> None:
    try:
        data = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
        token = decode(data, wire.Hello, gate.limits.nesting).token
    except (InputError, TimeoutError):
        await _turn_away(socket, wire.Refused("", say("server-hello-first")), BAD_MESSAGE)
        return
    table = socket.path_params["table"]
    with gate.holding("spectators" if token is None else "pages", (table, token)):
        await _attend(socket, table, token)


async def _attend(socket: WebSocket, table: str, token: str | None) -> None:
    hall: Hall = socket.app.state.hall
    try:
        async with hall.visit(table) as live:
            if watcher := await live.attach(token):
                await _converse(socket, live, watcher)
            else:
                await _turn_away(socket, wire.Farewell("no-seat", say("table-no-seat")))
    except NotFound as error:
        await _turn_away(socket, wire.Farewell("no-table", str(error)))
    except TooMany:
        raise
    except (StoreError, InputError) as error:
        logger.error("A table could not be read: %s", error)
        await _turn_away(socket, wire.Refused("", say("server-not-stored")), TRY_AGAIN)


async def _converse(socket: WebSocket, live: LiveTable, watcher: Watcher) -> None:
    """Until the page leaves, is dismissed, falls too far behind or talks too fast."""
    answering = asyncio.Lock()
    reader = asyncio.create_task(_read(socket, live, watcher, answering))
    writer = asyncio.create_task(_write(socket, watcher))
    watcher.when_behind(gate_of(socket).limits.backlog_bytes, writer.cancel)
    try:
        await asyncio.wait((reader, writer), return_when=asyncio.FIRST_COMPLETED)
        if reader.done():
            reader.result()
    finally:
        writer.cancel()
        async with answering:  # A change that may be half stored must not be interrupted.
            reader.cancel()
        await live.detach(watcher)


async def _read(socket: WebSocket, live: LiveTable, watcher: Watcher, answering: asyncio.Lock) -> None:
    gate, client = gate_of(socket), client_of(socket)
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            data = await _receive(socket)
            gate.spend("messages", client)
            async with answering:
                watcher.send(await _answer(data, live, watcher, socket))
            await asyncio.sleep(0)  # Or a page that has sent many at once would keep everyone waiting.


async def _answer(
    data: str | bytes, live: LiveTable, watcher: Watcher, socket: WebSocket
) -> wire.ServerMessage:
    gate = gate_of(socket)
    try:
        request = decode(data, wire.Request, gate.limits.nesting)
        match request.command:
            case wire.Chat(text) as chat:
                chat.text = typed.chat(text, gate.limits.chat_length)
                gate.spend("chats", (socket.path_params["table"], watcher.player))
            case wire.Introduce(name) as introduction:
                introduction.name = typed.name(name, gate.limits.name_length)
    except InputError as error:
        with suppress(InputError):
            return wire.Refused(decode(data, _Labelled, gate.limits.nesting).id, str(error))
        return wire.Refused("", str(error))
    return await live.answer(watcher, request)


async def _write(socket: WebSocket, watcher: Watcher) -> None:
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


async def _turn_away(socket: WebSocket, why: wire.Farewell | wire.Refused, code: int = 1000) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(HELLO_SECONDS):  # It may not be reading.
            await socket.send_text(msgspec.json.encode(why).decode())
            await socket.close(code)
