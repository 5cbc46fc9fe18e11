"""A table in memory: one change at a time, each stored before anyone is told of it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from doorkick.errors import IllegalAction, InputError
from doorkick.server import attendance, autoplay, commands, frames, wire
from doorkick.server.dealer import Dealer
from doorkick.server.outbox import Outlet
from doorkick.server.refusal import Refusal
from doorkick.server.table import Table
from doorkick.server.timekeeper import Alarm, Timekeeper
from doorkick.server.watcher import Watcher
from doorkick.store.committer import Committer
from doorkick.store.records import Entry
from doorkick.store.store import Change, Store, StoreError
from doorkick.text.catalogue import say

logger = logging.getLogger(__name__)

LOG_TAIL = 400
"""Entries of the log for a page that has just opened."""

RETRY_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Services:
    """What all tables share."""

    store: Store
    committer: Committer
    time: Timekeeper
    dealer: Dealer
    address: str
    """Where links lead, without a final slash."""
    keep_days: int | None = None
    """After so many days without a change a table is deleted."""


class LiveTable:
    def __init__(self, table: Table, revision: int, services: Services) -> None:
        self.table = table
        self._revision = revision
        self._services = services
        self._queue = asyncio.Lock()  # It serves in order of arrival.
        self._watchers: list[Watcher] = []
        self._alarm: Alarm | None = None

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[tuple[Table, float]]:
        """A draft and the time. If the block or the database raises, the table stays as it was."""
        async with self._queue:
            draft, now = self.table.draft(), self._services.time.now()
            yield draft, now
            if draft.record != self.table.record:
                await self._services.committer.commit(self._change_to(draft))
                self._revision += 1
            self.table = draft
            self._tell_all(draft.news, now)

    async def attach(self, token: str | None, outlet: Outlet) -> Watcher | None:
        """Open a page on the table. None if the token holds no seat here."""
        async with self._queue:
            member = None if token is None else self.table.holder_of(token)
            if token is not None and member is None:
                return None
            record = self.table.record
            start = max(record.log_start, record.entries - LOG_TAIL)
            tail = await asyncio.to_thread(self._services.store.log, record.id, start)
            watcher, now = Watcher(member, self._services.address, outlet), self._services.time.now()
            attendance.arrive(self.table, watcher.player, now)
            self._tell_all((), now)
            self._watchers.append(watcher)
            self._tell(watcher, tail, now)
            return watcher

    async def detach(self, watcher: Watcher) -> None:
        async with self._queue:
            self._watchers.remove(watcher)
            now = self._services.time.now()
            attendance.leave(self.table, watcher.player, now)
            self._tell_all((), now)

    async def answer(self, watcher: Watcher, request: wire.Request) -> wire.ServerMessage:
        try:
            return await self._grant(watcher, request)
        except IllegalAction as refusal:
            return wire.Refused(request.id, refusal.reason, refusal.rule, refusal.stale)
        except InputError as error:
            return wire.Refused(request.id, str(error), error.rule if isinstance(error, Refusal) else None)
        except Exception as error:
            self._report(error)
            return wire.Refused(
                request.id, say("server-not-stored" if isinstance(error, StoreError) else "server-fault")
            )

    async def _grant(self, watcher: Watcher, request: wire.Request) -> wire.ServerMessage:
        if isinstance(request.command, wire.Ping):
            return wire.Done(request.id)
        if watcher.player is None:
            raise Refusal("table-watching")
        async with self.changing() as (draft, now):
            seat = draft.seat_of(watcher.player)
            if seat is None or watcher.outlet.dismissed:
                raise Refusal("table-no-seat")
            if isinstance(request.command, wire.Hint):
                return wire.Advice(request.id, frames.hint(draft, seat))
            commands.obey(draft, watcher.player, request, self._services.dealer, now)
        return wire.Done(request.id)

    async def _tick(self) -> None:
        try:
            async with self.changing() as (draft, now):
                autoplay.tick(draft, now)
        except Exception as error:
            self._report(error)
            self._set_alarm(self._services.time.now() + RETRY_SECONDS if self._watchers else None)

    def _change_to(self, draft: Table) -> Change:
        match, new_game = draft.match, draft.record.game != self.table.record.game
        game = match.game if match and match is not self.table.match else None
        return Change(
            draft.record, self._revision + 1, draft.news, game, match.deal if match and new_game else None
        )

    def _tell_all(self, entries: Sequence[Entry], now: float) -> None:
        for watcher in self._watchers:
            self._tell(watcher, entries, now)
        try:
            self._set_alarm(autoplay.next_alarm(self.table))
        except Exception as error:  # The change is stored by now, so its request has not failed.
            self._report(error)

    def _tell(self, watcher: Watcher, entries: Sequence[Entry], now: float) -> None:
        try:
            watcher.update(self.table, entries, now)
        except Exception as error:
            self._report(error)
            watcher.outlet.dismiss()

    def _set_alarm(self, at: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if at is None else self._services.time.alarm(at, self._tick)

    def _report(self, error: Exception) -> None:
        game = self.table.record.game
        if isinstance(error, StoreError):
            logger.error("Game %s: the database failed: %s", game, error)
        else:
            logger.error("Game %s stays at its last good state", game, exc_info=error)
