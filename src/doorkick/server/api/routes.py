"""The HTTP routes. Those without `async` block, and Starlette gives them a thread."""

import asyncio
from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from doorkick import packs
from doorkick.model.box import Box
from doorkick.model.options import Rules
from doorkick.server import VERSION
from doorkick.server.api import boxes, seats
from doorkick.server.api.rate_limits import client_of, job, limiter_of
from doorkick.server.api.requests import body, message
from doorkick.server.api.responses import json, qr_picture
from doorkick.server.api.sockets import table_socket
from doorkick.server.api.tables import tables_of
from doorkick.server.common import addresses, protocol, tokens, user_text
from doorkick.server.common.errors import NotFound, Refusal
from doorkick.server.frames.tables import link
from doorkick.server.replays import record, replay, sandbox
from doorkick.store.results import winners_at
from doorkick.store.settings import Settings
from doorkick.text import rulebook
from doorkick.text.catalogue import say
from doorkick.text.languages import language
from doorkick.text.reading import convert


async def health(request: Request) -> Response:
    return PlainTextResponse("ok")


def info(request: Request) -> Response:
    shareable = not addresses.is_local(tables_of(request).services.address.url)
    limits = limiter_of(request).limits
    lengths = limits.name_length, limits.chat_length
    phrases = {phrase: say("chat-phrase", phrase=phrase) for phrase in get_args(protocol.Phrase)}
    return json(protocol.Info(VERSION, packs.bundled(), Settings(), *lengths, shareable, phrases))


def bundled_boxes(request: Request) -> Response:
    return json(boxes.contents())


async def cards(request: Request) -> Response:
    return await run_in_threadpool(_catalogue, await _asked_box(request))


async def search_rules(request: Request) -> Response:
    query, box = request.query_params.get("q", ""), await _asked_box(request)
    return json(await run_in_threadpool(rulebook.search, query, box))


async def rule(request: Request) -> Response:
    entry = await run_in_threadpool(rulebook.lookup, request.path_params["rule"], await _asked_box(request))
    if entry is None:
        raise NotFound("rule-unknown")
    return json(entry)


async def new_table(request: Request) -> Response:
    limiter, wish = limiter_of(request), await message(request, protocol.NewTable)
    wish.name = user_text.name(wish.name, limiter.limits.name_length)
    limiter.spend("tables", client_of(request))
    async with limiter.loading(client_of(request), wish.settings.packs):
        return json(await tables_of(request).new_table(wish), 201)


async def join(request: Request) -> Response:
    wish = await message(request, protocol.Join)
    if wish.player is None:
        wish.name = user_text.name(wish.name, limiter_of(request).limits.name_length)
    return json(await tables_of(request).join(request.path_params["table"], wish), 201)


async def table_cards(request: Request) -> Response:
    table = await tables_of(request).read(request.path_params["table"])
    match, settings = table.match, table.record.settings
    box = match.view.box if match else await _box(request, settings.packs, settings.rules)
    return await run_in_threadpool(_catalogue, box)


async def qr_code(request: Request) -> Response:
    table = await tables_of(request).read(request.path_params["table"])
    return qr_picture(link(tables_of(request).services.address.url, table.record.id))


async def results(request: Request) -> Response:
    tables = tables_of(request)
    table = await tables.read(request.path_params["table"])
    winners = await asyncio.to_thread(winners_at, tables.services.store, table.record.id)
    return json([protocol.Result(game, winners.get(game, [])) for game in table.record.finished])


async def find_code(request: Request) -> Response:
    """Past a limit the right code is refused too, or the refusal would be just another miss."""
    limiter, code = limiter_of(request), tokens.typed_code(request.path_params["code"])
    with limiter.attempt("misses", client_of(request)), limiter.attempt("all_misses"):
        table = await asyncio.to_thread(tables_of(request).services.store.table_with_code, code)
        if table is None:
            raise NotFound("table-code-unknown")
    return json(protocol.Found(table))


@job
def summary(request: Request) -> Response:
    found = replay.summary(_asked_record(request))
    if found is None:
        raise Refusal("game-not-over")
    return json(found)


@job
def stored_replay(request: Request) -> Response:
    return json(replay.replay(_asked_record(request)))


@job
def download(request: Request) -> Response:
    record = _asked_record(request)
    response = json(record)
    response.headers["Content-Disposition"] = f'attachment; filename="doorkick-{record.deal.id}.json"'
    return response


async def upload(request: Request) -> Response:
    limiter, client = limiter_of(request), client_of(request)
    limiter.spend("jobs", client)
    with limiter.holding("uploads", client), limiter.holding("all_uploads"):
        data = await body(request, limiter.limits.upload_bytes)
        async with limiter.sandbox:
            return json(msgspec.Raw(await sandbox.replay_of(data, limiter.limits)))


def _catalogue(box: Box) -> Response:
    return json(_worded(msgspec.json.encode(box), language.get()))


@lru_cache(maxsize=32)
def _worded(box: bytes, _language: str) -> msgspec.Raw:
    """Every page asks for its box's text, which takes as long to write as many moves take to play."""
    return msgspec.Raw(
        msgspec.json.encode(protocol.Catalogue(replay.faces(msgspec.json.decode(box, type=Box))))
    )


async def _asked_box(request: Request) -> Box:
    names = tuple(dict.fromkeys(request.query_params.getlist("pack"))) or Settings().packs
    edition = request.query_params.get("edition", Rules().edition)
    return await _box(request, names, convert({"edition": edition}, Rules, "edition"))


async def _box(request: Request, names: Sequence[str], rules: Rules) -> Box:
    async with limiter_of(request).loading(client_of(request), names):
        return await run_in_threadpool(tables_of(request).services.dealer.box, names, rules)


def _asked_record(request: Request) -> record.GameRecord:
    history = tables_of(request).services.store.history(request.path_params["game"])
    if history is None:
        raise NotFound("game-unknown")
    return record.record_of(history)


ROUTES: list[BaseRoute] = [
    Route("/info", info),
    Route("/boxes", bundled_boxes),
    Route("/cards", cards),
    Route("/rules", search_rules),
    Route("/rules/{rule}", rule),
    Route("/tables", new_table, methods=["POST"]),
    Route("/tables/{table}/players", join, methods=["POST"]),
    Route("/tables/{table}/cards", table_cards),
    Route("/tables/{table}/results", results),
    Route("/tables/{table}/qr.svg", qr_code),
    WebSocketRoute("/tables/{table}/socket", table_socket),
    Route("/codes/{code}", find_code),
    *seats.ROUTES,
    Route("/games/{game}/summary", summary),
    Route("/games/{game}/replay", stored_replay),
    Route("/games/{game}/record", download),
    Route("/records", upload, methods=["POST"]),
]
