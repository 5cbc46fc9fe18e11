"""A page's WebSocket."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from doorkick.errors import InputError
from doorkick.server.api.rate_limits import RateLimiter, client_of, limiter_of
from doorkick.server.api.requests import decode
from doorkick.server.api.tables import Tables
from doorkick.server.common import error_log, protocol, user_text
from doorkick.server.common.errors import TooMany
from doorkick.server.live.connection import TurnedAway
from doorkick.server.live.outbox import Outbox, send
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


async def admit(socket: WebSocket, attend: Callable[[WebSocket, protocol.Hello], Awaitable[None]]) -> None:
    """Hold a new socket to the limits, and hand it on once it has said hello."""
    await socket.accept()
    limiter, client = limiter_of(socket), client_of(socket)
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            limiter.spend("requests", client)
            with limiter.holding("all_sockets"), limiter.holding("sockets", client):
                if hello := await _greet(socket, limiter):
                    await attend(socket, hello)
        except TooMany as refusal:
            await _turn_away(socket, protocol.Refused("", str(refusal)), TRY_AGAIN)
        except TurnedAway as error:
            await _turn_away(socket, error.farewell)
        except StoreError as error:
            error_log.report(None, error)
            await _turn_away(socket, protocol.Refused("", say("server-not-stored")), TRY_AGAIN)


async def _greet(socket: WebSocket, limiter: RateLimiter) -> protocol.Hello | None:
    try:
        data = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
        return decode(data, protocol.Hello, limiter.limits.nesting)
    except (InputError, TimeoutError):
        await _turn_away(socket, protocol.Refused("", say("server-hello-first")), BAD_MESSAGE)
        return None


async def _attend(socket: WebSocket, hello: protocol.Hello) -> None:
    tables: Tables = socket.app.state.tables
    limiter, table = limiter_of(socket), socket.path_params["table"]
    outbox, seat = Outbox(limiter.limits.backlog_bytes, hello.brief), (table, hello.token)

    async def answer(data: str | bytes) -> None:
        request = _request(data, limiter, seat)
        if isinstance(request, protocol.Refused):
            send(outbox, request)
        elif isinstance(request.command, protocol.Configure):
            try:
                async with limiter.loading(client_of(socket), request.command.settings.packs):
                    await connection.ask(request)
            except TooMany as refusal:
                send(outbox, protocol.Refused(request.id, str(refusal)))
        else:
            await connection.ask(request)

    with limiter.holding("spectators" if hello.token is None else "pages", seat):
        async with tables.attend(table, hello, outbox) as connection:
            await converse(socket, outbox, answer)


async def converse(
    socket: WebSocket, outbox: Outbox, answer: Callable[[str | bytes], Awaitable[None]]
) -> None:
    """Until the page leaves, is dismissed, falls too far behind or talks too fast."""
    limiter, client, answering = limiter_of(socket), client_of(socket), asyncio.Lock()

    async def read() -> None:
        while True:
            data = await _receive(socket)
            limiter.spend("messages", client)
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


def _request(data: str | bytes, limiter: RateLimiter, seat: Hashable) -> protocol.Request | protocol.Refused:
    """With names and chat tidied, and within their limits."""
    limits = limiter.limits
    try:
        request = decode(data, protocol.Request, limits.nesting)
        match request.command:
            case protocol.Chat(text) as chat:
                chat.text = user_text.chat(text, limits.chat_length)
                limiter.spend("chats", seat)
            case protocol.SayPhrase():
                limiter.spend("chats", seat)
            case protocol.Introduce(name) as introduction:
                introduction.name = user_text.name(name, limits.name_length)
    except InputError as error:
        return refusal_of(data, error, limits.nesting)
    return request


def refusal_of(data: str | bytes, error: InputError, nesting: int) -> protocol.Refused:
    with suppress(InputError):
        return protocol.Refused(decode(data, _Labelled, nesting).id, str(error))
    return protocol.Refused("", str(error))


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


async def _turn_away(socket: WebSocket, why: protocol.Farewell | protocol.Refused, code: int = 1000) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(HELLO_SECONDS):  # It may not be reading.
            await socket.send_text(msgspec.json.encode(why).decode())
            await socket.close(code)
