"""A page's WebSocket."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from doorkick.errors import InputError
from doorkick.server import faults, typed, wire
from doorkick.server.gate import Gate, client_of, gate_of
from doorkick.server.hall import Hall
from doorkick.server.outbox import Outbox, send
from doorkick.server.reading import decode
from doorkick.server.refusal import TooMany
from doorkick.server.visit import TurnedAway
from doorkick.store.store import StoreError
from doorkick.text.catalogue import say

HELLO_SECONDS = 20
BAD_MESSAGE = 1008
TRY_AGAIN = 1013


class _Labelled(msgspec.Struct):
    """As much of a faulty request as it takes to refuse it."""

    id: str = ""


async def table_socket(socket: WebSocket) -> None:
    await admit(socket, _attend)


async def admit(socket: WebSocket, attend: Callable[[WebSocket, wire.Hello], Awaitable[None]]) -> None:
    """Hold a new socket to the limits, and hand it on once it has said hello."""
    await socket.accept()
    gate, client = gate_of(socket), client_of(socket)
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            gate.spend("requests", client)
            with gate.holding("all_sockets"), gate.holding("sockets", client):
                if hello := await _greet(socket, gate):
                    await attend(socket, hello)
        except TooMany as refusal:
            await _turn_away(socket, wire.Refused("", str(refusal)), TRY_AGAIN)
        except TurnedAway as error:
            await _turn_away(socket, error.farewell)
        except StoreError as error:
            faults.report(None, error)
            await _turn_away(socket, wire.Refused("", say("server-not-stored")), TRY_AGAIN)


async def _greet(socket: WebSocket, gate: Gate) -> wire.Hello | None:
    try:
        data = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
        return decode(data, wire.Hello, gate.limits.nesting)
    except (InputError, TimeoutError):
        await _turn_away(socket, wire.Refused("", say("server-hello-first")), BAD_MESSAGE)
        return None


async def _attend(socket: WebSocket, hello: wire.Hello) -> None:
    hall: Hall = socket.app.state.hall
    gate, table = gate_of(socket), socket.path_params["table"]
    outbox, seat = Outbox(gate.limits.backlog_bytes), (table, hello.token)

    async def answer(data: str | bytes) -> None:
        request = _request(data, gate, seat)
        if isinstance(request, wire.Refused):
            send(outbox, request)
        elif isinstance(request.command, wire.Configure):
            try:
                async with gate.loading(client_of(socket), request.command.settings.packs):
                    await visit.ask(request)
            except TooMany as refusal:
                send(outbox, wire.Refused(request.id, str(refusal)))
        else:
            await visit.ask(request)

    with gate.holding("spectators" if hello.token is None else "pages", seat):
        async with hall.attend(table, hello, outbox) as visit:
            await converse(socket, outbox, answer)


async def converse(
    socket: WebSocket, outbox: Outbox, answer: Callable[[str | bytes], Awaitable[None]]
) -> None:
    """Until the page leaves, is dismissed, falls too far behind or talks too fast."""
    gate, client, answering = gate_of(socket), client_of(socket), asyncio.Lock()

    async def read() -> None:
        while True:
            data = await _receive(socket)
            gate.spend("messages", client)
            async with answering:
                await answer(data)
            await asyncio.sleep(0)  # Or a page that has sent many at once would keep everyone waiting.

    reader, writer = asyncio.create_task(read()), asyncio.create_task(_write(socket, outbox))
    outbox.on_overflow = writer.cancel
    try:
        await asyncio.wait((reader, writer), return_when=asyncio.FIRST_COMPLETED)
    finally:
        writer.cancel()
        async with answering:  # A change that may be half stored must not be interrupted.
            reader.cancel()
    if reader.done():
        reader.result()


def _request(data: str | bytes, gate: Gate, seat: Hashable) -> wire.Request | wire.Refused:
    """With names and chat tidied, and within their limits."""
    limits = gate.limits
    try:
        request = decode(data, wire.Request, limits.nesting)
        match request.command:
            case wire.Chat(text) as chat:
                chat.text = typed.chat(text, limits.chat_length)
                gate.spend("chats", seat)
            case wire.Introduce(name) as introduction:
                introduction.name = typed.name(name, limits.name_length)
    except InputError as error:
        return refusal_of(data, error, limits.nesting)
    return request


def refusal_of(data: str | bytes, error: InputError, nesting: int) -> wire.Refused:
    with suppress(InputError):
        return wire.Refused(decode(data, _Labelled, nesting).id, str(error))
    return wire.Refused("", str(error))


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await outbox.pour(socket.send_text)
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
