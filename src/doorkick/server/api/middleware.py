"""What every request passes first: its origin, rate and language. Every answer gains strict headers."""

import logging

from starlette.datastructures import Headers, QueryParams
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doorkick.server.api.rate_limits import client_of, limiter_of
from doorkick.server.api.responses import json, problem
from doorkick.server.common.error_log import trace
from doorkick.server.common.errors import Foreign, NotFound, Refusal
from doorkick.server.common.protocol import Problem
from doorkick.text.catalogue import say
from doorkick.text.languages import known, speaking

logger = logging.getLogger(__name__)

UNCOUNTED = ("/healthz", "/icons/")
"""A page asks for hundreds of icons, and each is tiny."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
    (b"referrer-policy", b"no-referrer"),  # A table's path is its secret.
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
]

# Over plain HTTP browsers ignore these, and complain of it.
SECURE_HEADERS = [
    *HEADERS,
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"strict-transport-security", b"max-age=31536000"),
]


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, address: str) -> None:
        self._app = app
        self._origin = _origin_of(address)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            with speaking(_language_of(scope)):
                await self._request(HTTPConnection(scope), receive, send)
        elif scope["type"] == "websocket":
            with speaking(_language_of(scope)):
                await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._is_foreign(scope) or "\0" in scope["path"]:
            await send({"type": "websocket.close"})
            return
        try:
            await self._app(scope, receive, send)
        except Exception as error:  # uvicorn would log its message, which may quote a card.
            logger.error("A socket failed\n%s", trace(error))

    async def _request(self, request: HTTPConnection, receive: Receive, send: Send) -> None:
        added = SECURE_HEADERS if request["scheme"] == "https" else HEADERS
        begun = False

        async def send_with_headers(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        app = self._app
        try:
            if request["method"] not in ("GET", "HEAD") and self._is_foreign(request.scope):
                raise Foreign("server-foreign")
            if "\0" in request["path"]:  # Neither a file system nor PostgreSQL can be asked about it.
                raise NotFound("server-no-route")
            if not request["path"].startswith(UNCOUNTED):
                limiter_of(request).spend("requests", client_of(request))
        except Refusal as refusal:
            app = problem(request, refusal)
        try:
            await app(request.scope, receive, send_with_headers)
        except Exception as error:
            logger.error("A request failed\n%s", trace(error))
            if not begun:
                await json(Problem(say("server-fault")), 500)(request.scope, receive, send_with_headers)

    def _is_foreign(self, scope: Scope) -> bool:
        """Whether another site's page sent it. Only a browser names an origin, and no page can forge one."""
        headers = Headers(scope=scope)
        origin = headers.get("origin")
        if origin in (None, self._origin) or headers.get("sec-fetch-site") == "same-origin":
            return False
        # Anyone on the way could have written a plain HTTP page of this host.
        schemes = ("https",) if scope["scheme"] in ("https", "wss") else ("http", "https")
        return origin not in (f"{scheme}://{headers.get('host')}" for scheme in schemes)


def _language_of(scope: Scope) -> str:
    return known(QueryParams(scope["query_string"]).get("lang"))


def _origin_of(address: str) -> str:
    """As a browser spells it."""
    usual_port = ":443" if address.startswith("https:") else ":80"
    return address.lower().removesuffix(usual_port)
