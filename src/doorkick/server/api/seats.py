"""The routes by which the server keeps a browser's tickets, and hands them back.

A page also sends the tickets that it still has itself, so that it works where cookies are refused.
"""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from doorkick.server.api.browsers import Browser, by_browser
from doorkick.server.api.rate_limits import client_of, limiter_of
from doorkick.server.api.requests import message
from doorkick.server.api.responses import json
from doorkick.server.api.tables import tables_of
from doorkick.server.common import error_log, protocol, tokens
from doorkick.server.common.errors import NotFound, Refusal
from doorkick.server.frames.tables import glance, held_seats
from doorkick.server.live.registry import Unreadable, restore
from doorkick.store import tickets
from doorkick.store.store import Store

TICKET_LIMIT = 50
TABLES_A_PAGE = 10

_PAGE = re.compile("[0-9]{1,5}")


@by_browser
async def keep(request: Request, browser: Browser) -> Response:
    given, tables, sealed = await _tickets(request), tables_of(request), []
    limiter_of(request).spend("jobs", client_of(request))
    for ticket in given if browser.known else ():
        try:
            if held_seats(await tables.read(ticket.table), [ticket.token]):
                sealed.append(browser.seal(ticket))
        except Unreadable:  # The table may yet be restored.
            sealed.append(browser.seal(ticket))
        except NotFound:
            continue
    await asyncio.to_thread(tickets.keep, tables.services.store, browser.id, sealed)
    for table_id in {each.table_id for each in sealed}:
        held = await asyncio.to_thread(tickets.at_table, tables.services.store, browser.id, table_id)
        if len(held) > 1:
            with suppress(NotFound, Unreadable):
                await tables.share_browser(table_id, [each.token_hash for each in held])
    return json(protocol.Kept(browser.known))


@by_browser
async def seats(request: Request, browser: Browser) -> Response:
    given, tables = await _tickets(request), tables_of(request)
    table = await tables.read(request.path_params["table"])
    held = await asyncio.to_thread(_tokens, tables.services.store, browser, table.record.id, given)
    return json(held_seats(table, held))


@by_browser
async def glances(request: Request, browser: Browser) -> Response:
    given, page = await _tickets(request), request.query_params.get("page", "")
    limiter_of(request).spend("jobs", client_of(request))
    store = tables_of(request).services.store
    return json(
        await asyncio.to_thread(_glances, store, browser, given, int(page) if _PAGE.fullmatch(page) else 0)
    )


@by_browser
async def forget(request: Request, browser: Browser) -> Response:
    store = tables_of(request).services.store
    await asyncio.to_thread(tickets.forget, store, browser.id, request.path_params["table"])
    return json(protocol.Kept(False))


async def _tickets(request: Request) -> list[protocol.Ticket]:
    given = await message(request, list[protocol.Ticket])
    if len(given) > TICKET_LIMIT:
        raise Refusal("server-too-many-tickets", limit=TICKET_LIMIT)
    return [ticket for ticket in given if ticket.table.isalnum() and len(ticket.token) <= tokens.LENGTH]


def _tokens(store: Store, browser: Browser, table_id: str, given: Sequence[protocol.Ticket]) -> list[str]:
    """Oldest first."""
    kept = map(browser.unseal, tickets.at_table(store, browser.id, table_id))
    return list(dict.fromkeys([*kept, *(ticket.token for ticket in given if ticket.table == table_id)]))


def _glances(store: Store, browser: Browser, given: Sequence[protocol.Ticket], page: int) -> protocol.Glances:
    """It reads the database, which is never behind what players have seen."""
    kept = tickets.latest_tables(store, browser.id, page * TABLES_A_PAGE, TABLES_A_PAGE + 1)
    found = []
    for table_id in {*kept[:TABLES_A_PAGE], *(ticket.table for ticket in given if not page)}:
        with suppress(Refusal):  # One table that is gone or damaged must not hide the rest.
            table, stored = restore(store, table_id)
            held = held_seats(table, _tokens(store, browser, table_id, given))
            held = [each for each in held if each.standing == "held"]
            if held or table_id in kept:  # With the seat gone, its link is still worth having.
                with error_log.contained(table.record.game):
                    found.append(glance(table, held, stored.updated))
    return protocol.Glances(sorted(found, key=lambda each: -each.updated), len(kept) > TABLES_A_PAGE)


ROUTES: list[BaseRoute] = [
    Route("/tickets", keep, methods=["POST"]),
    Route("/glances", glances, methods=["POST"]),
    Route("/tables/{table}/seats", seats, methods=["POST"]),
    Route("/tables/{table}/forget", forget, methods=["POST"]),
]
