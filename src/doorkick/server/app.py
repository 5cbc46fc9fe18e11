"""The web application."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from doorkick.errors import InputError
from doorkick.server import routes, wire
from doorkick.server.client_files import BUILT, ClientFiles
from doorkick.server.dealer import Dealer
from doorkick.server.hall import Hall
from doorkick.server.live import Services
from doorkick.server.reading import TooLarge
from doorkick.server.refusal import NotFound
from doorkick.server.timekeeper import Timekeeper
from doorkick.store.committer import Committer
from doorkick.store.store import Store, StoreError
from doorkick.text.catalogue import say

logger = logging.getLogger(__name__)


def application(
    store: Store, address: str, dealer: Dealer, time: Timekeeper, client: Path = BUILT
) -> Starlette:
    committer = Committer(store)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        yield
        await committer.idle()

    app = Starlette(
        routes=[
            Route("/healthz", routes.health),
            Mount("/api", routes=routes.ROUTES),
            Mount("/", ClientFiles(client)),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers=dict.fromkeys((InputError, StoreError, HTTPException, ClientDisconnect), _problem),
        lifespan=lifespan,
    )
    app.state.hall = Hall(Services(store, committer, time, dealer, address))
    return app


def _problem(request: Request, error: Exception) -> Response:
    if isinstance(error, StoreError):
        logger.error("The database failed: %s", error)
        return routes.json(wire.Problem(say("server-not-stored")), 503)
    if isinstance(error, HTTPException):
        return routes.json(wire.Problem(say("server-no-route")), error.status_code)
    status = 404 if isinstance(error, NotFound) else 413 if isinstance(error, TooLarge) else 400
    return routes.json(wire.Problem(str(error)), status)
