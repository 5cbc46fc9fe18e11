"""JSON from strangers."""

from typing import TypeVar

import msgspec
from starlette.requests import Request

from doorkick.server.refusal import Refusal

T = TypeVar("T")

MESSAGE_LIMIT = 64_000
"""Bytes in a socket message or in a request's body, a game's record aside."""


class TooLarge(Refusal):
    pass


def decode(data: str | bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("server-bad-message", cause=" ".join(str(error).split())[:200]) from None


async def body(request: Request, limit: int = MESSAGE_LIMIT) -> bytes:
    """Refused as soon as it passes the limit, whatever length it declares."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limit:
            raise TooLarge("server-too-large", limit=limit)
    return bytes(data)
