"""Knowing a browser again, by a cookie. Safari purges what scripts store, but not what a server sets.

Only POST routes may heed the cookie, since the middleware refuses those from other sites. No socket does.
"""

import hashlib
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from doorkick.server.common import protocol, tokens
from doorkick.store.tickets import Sealed

LIFETIME = 400 * 24 * 3600
"""The longest that browsers allow. Each visit starts it anew."""

_SECRET = re.compile("[0-9a-f]{40}")


@dataclass(frozen=True, slots=True, repr=False)
class Browser:
    secret: str
    known: bool
    """Whether it sent the cookie. If not it may refuse cookies, so nothing is stored for it yet."""

    @property
    def id(self) -> str:
        """What the database calls it."""
        return tokens.digest(self.secret)

    def seal(self, ticket: protocol.Ticket) -> Sealed:
        """So that a copy of the database gives nobody a seat."""
        token_hash = tokens.digest(ticket.token)
        return Sealed(ticket.table, token_hash, self._masked(ticket.token.encode(), token_hash))

    def unseal(self, sealed: Sealed) -> str:
        return self._masked(sealed.token, sealed.token_hash).decode(errors="replace")

    def _masked(self, data: bytes, token_hash: str) -> bytes:
        """No two tokens share a mask, and none can be made without the cookie."""
        mask = hashlib.shake_256(f"{self.secret}{token_hash}".encode()).digest(len(data))
        return bytes(a ^ b for a, b in zip(data, mask, strict=True))


def by_browser(
    route: Callable[[Request, Browser], Awaitable[Response]],
) -> Callable[[Request], Awaitable[Response]]:
    """Tell a route which browser asks, and set or renew the cookie with its answer."""

    @wraps(route)
    async def recognising(request: Request) -> Response:
        secure = _is_secure(request)
        name = (
            "__Host-doorkick" if secure else "doorkick"
        )  # The prefix keeps sibling domains from setting it.
        sent = request.cookies.get(name, "")
        browser = Browser(sent, True) if _SECRET.fullmatch(sent) else Browser(tokens.new_token(), False)
        response = await route(request, browser)
        response.set_cookie(name, browser.secret, LIFETIME, secure=secure, httponly=True, samesite="strict")
        return response

    return recognising


def _is_secure(request: Request) -> bool:
    """Behind a proxy that is not trusted, only the public address tells."""
    public = urlsplit(request.app.state.tables.services.address.url)
    return request.url.scheme == "https" or (public.scheme, public.netloc) == ("https", request.url.netloc)
