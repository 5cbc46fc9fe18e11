"""The counter's routes, and a room's socket."""

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from doorkick.errors import InputError
from doorkick.server.api import sockets
from doorkick.server.api.rate_limits import client_of, limiter_of
from doorkick.server.api.requests import decode, message
from doorkick.server.api.responses import json, qr_picture
from doorkick.server.common import tokens
from doorkick.server.common.errors import NotFound, Refusal
from doorkick.server.common.limits import Limits
from doorkick.server.common.protocol import Done, Hello, Ping, Refused
from doorkick.server.counter import almanac, protocol, tallies
from doorkick.server.counter.rooms import Phone, Rooms
from doorkick.server.live.outbox import Outbox, send
from doorkick.store.rooms import revisions
from doorkick.text.catalogue import say


def known(request: Request) -> Response:
    return json(almanac.encoded(limiter_of(request).limits.name_length))


async def new_room(request: Request) -> Response:
    limiter, wish = limiter_of(request), await message(request, protocol.NewRoom)
    tally = tallies.tidied(wish.tally, limiter.limits.name_length)
    limiter.spend("tables", client_of(request))
    return json(protocol.RoomMade(await _rooms(request).open(tokens.digest(wish.token), tally)), 201)


def qr_code(request: Request) -> Response:
    rooms, room_id = _rooms(request), request.path_params["room"]
    if not revisions(rooms.store, [room_id]):
        raise NotFound("room-unknown")
    return qr_picture(rooms.link(room_id))


async def room_socket(socket: WebSocket) -> None:
    await sockets.admit(socket, _attend)


async def _attend(socket: WebSocket, hello: Hello) -> None:
    """If the database fails, the socket closes. The page then asks again, and no change counts twice."""
    limiter, rooms, room_id = limiter_of(socket), _rooms(socket), socket.path_params["room"]
    outbox = Outbox(limiter.limits.backlog_bytes)
    phone = Phone(None if hello.token is None else tokens.digest(hello.token), outbox)

    async def answer(data: str | bytes) -> None:
        try:
            send(outbox, await _granted(rooms, room_id, phone, data, limiter.limits))
        except InputError as error:
            send(outbox, sockets.refusal_of(data, error, limiter.limits.nesting))

    with limiter.holding("spectators", room_id, "room-full"):
        async with rooms.attend(room_id, phone):
            await sockets.converse(socket, outbox, answer)


async def _granted(
    rooms: Rooms, room_id: str, phone: Phone, data: str | bytes, limits: Limits
) -> Done | Refused:
    request = decode(data, protocol.RoomRequest, limits.nesting)
    if isinstance(request.command, Ping):
        return Done(request.id)
    if phone.keeper is None:
        raise Refusal("room-watching")
    tally = tallies.tidied(request.command.tally, limits.name_length)
    if await rooms.recount(room_id, phone.keeper, request.id, request.command.revision, tally):
        return Done(request.id)
    return Refused(request.id, say("room-stale"), stale=True)


def _rooms(connection: HTTPConnection) -> Rooms:
    rooms: Rooms = connection.app.state.rooms
    return rooms


ROUTES: list[BaseRoute] = [
    Route("/almanac", known),
    Route("/rooms", new_room, methods=["POST"]),
    Route("/rooms/{room}/qr.svg", qr_code),
    WebSocketRoute("/rooms/{room}/socket", room_socket),
]
