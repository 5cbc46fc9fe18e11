"""The routes that `protocol` lists. The work of each is done in a thread, away from the tables."""

import asyncio
import base64
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from doorkick import packs
from doorkick.server.api.rate_limits import client_of, job, limiter_of
from doorkick.server.api.requests import body, decode
from doorkick.server.api.responses import json
from doorkick.server.live.table import Services
from doorkick.server.workshop import drafts, form, protocol
from doorkick.store.settings import Settings
from doorkick.text.cards import face
from doorkick.text.reading import MAX_FILE_BYTES

T = TypeVar("T")

DRAFT_BYTES = 2 * MAX_FILE_BYTES
"""As JSON, every row repeats the names of its columns."""
SMALL_DRAFT_BYTES = 32_000
FILE_NAME_LIMIT = 200

_proofreader = ThreadPoolExecutor(1, "proofreader")
"""Small drafts are checked as people type, more often than the limiter allows jobs. They share one thread."""


def guide(request: Request) -> Response:
    return json(form.guide())


async def check(request: Request) -> Response:
    data = await body(request, DRAFT_BYTES)
    if len(data) > SMALL_DRAFT_BYTES:
        return json(await _work_on(request, data, drafts.proofs))
    draft = decode(data, protocol.Draft, limiter_of(request).limits.nesting)
    proofs = _proofreader.submit(copy_context().run, lambda: drafts.proofs(drafts.upgraded(draft)))
    return json(await asyncio.wrap_future(proofs))


async def upgrade(request: Request) -> Response:
    return json(await _work_on(request, await body(request, DRAFT_BYTES), drafts.upgraded))


async def read(request: Request) -> Response:
    name = request.query_params.get("name", "")[-FILE_NAME_LIMIT:]
    query = request.query_params
    columns = dict(zip(query.getlist("heading"), query.getlist("column"), strict=False))
    data = await body(request, MAX_FILE_BYTES)
    async with limiter_of(request).job(client_of(request)):
        return json(await asyncio.to_thread(drafts.read, data, name, columns))


async def write(request: Request) -> Response:
    writer = drafts.WRITERS.get(request.path_params["format"])
    if writer is None:
        raise HTTPException(404)
    written = await _work_on(request, await body(request, DRAFT_BYTES), writer)
    return json(protocol.Written(base64.b64encode(written).decode()))


async def shelve(request: Request) -> Response:
    text = await _work_on(request, await body(request, DRAFT_BYTES), drafts.pack_text)
    limiter_of(request).spend("tables", client_of(request))
    return json(protocol.Shelved(await asyncio.to_thread(_services(request).store.keep_pack, text)), 201)


@job
def pack_cards(request: Request) -> Response:
    dealer, name, usual = _services(request).dealer, request.path_params["pack"], Settings()
    pack = dealer.upload(name)
    box = dealer.box((*usual.packs, name), usual.rules)
    return json(
        protocol.PackCards(packs.title(pack), [face(box.cards[card], box) for card in packs.own_cards(pack)])
    )


async def _work_on(request: Request, data: bytes, work: Callable[[protocol.Draft], T]) -> T:
    limiter = limiter_of(request)
    async with limiter.job(client_of(request)):
        return await asyncio.to_thread(
            lambda: work(drafts.upgraded(decode(data, protocol.Draft, limiter.limits.nesting)))
        )


def _services(request: Request) -> Services:
    services: Services = request.app.state.tables.services
    return services


ROUTES: list[BaseRoute] = [
    Route("/guide", guide),
    Route("/check", check, methods=["POST"]),
    Route("/upgrade", upgrade, methods=["POST"]),
    Route("/read", read, methods=["POST"]),
    Route("/write/{format}", write, methods=["POST"]),
    Route("/packs", shelve, methods=["POST"]),
    Route("/packs/{pack}", pack_cards),
]
