"""A table in memory: one change at a time, each stored before anyone is told of it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from doorkick.errors import IllegalAction, InputError
from doorkick.model.record import Seat
from doorkick.server.common import error_log, protocol
from doorkick.server.common.addresses import LinkAddress
from doorkick.server.common.clock import Alarm, Clock
from doorkick.server.common.errors import Doubt, Refusal
from doorkick.server.frames import advice
from doorkick.server.frames.lines import Talk, talk_in
from doorkick.server.frames.shared import Shared
from doorkick.server.live import bot_search
from doorkick.server.live.bot_pool import BotPool
from doorkick.server.live.connection import Lost, TurnedAway
from doorkick.server.live.outbox import Outlet
from doorkick.server.live.subscriber import Subscriber
from doorkick.server.table import commands, handover
from doorkick.server.table.dealer import Dealer
from doorkick.server.table.state import Table
from doorkick.server.timing import autoplay, disconnects
from doorkick.store import log
from doorkick.store.committer import Committer
from doorkick.store.records import Entry, Member
from doorkick.store.store import Change, InDoubt, Outdated, Store, StoreError
from doorkick.text.catalogue import say
from doorkick.text.languages import language

LOG_TAIL = 400
"""Entries of the log for a page that has just opened, and for a hint."""

RETRY_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Services:
    """What all tables share."""

    store: Store
    committer: Committer
    time: Clock
    dealer: Dealer
    address: LinkAddress
    keep_days: int | None = None
    """After so many days without a change a table is deleted."""
    bot_pool: BotPool = field(default_factory=BotPool)


class LiveTable:
    def __init__(self, table: Table, revision: int, services: Services, epoch: int = 0) -> None:
        self.table = table
        self.epoch = epoch
        self.retired = asyncio.Event()
        """Set once this is no longer the table. Its pages then ask for it anew."""
        self._revision = revision
        self._services = services
        self._queue = asyncio.Lock()  # It serves in order of arrival.
        self._subscribers: list[Subscriber] = []
        self._alarm: Alarm | None = None
        self._searches = bot_search.BotSearches(services.bot_pool)
        self._snapshot = b""
        self._interrupted = False
        """Whether the database failed the latest change. No clock may run out while nobody can move."""
        self._stuck = False

    def retire(self) -> None:
        self.retired.set()
        self._subscribers.clear()
        self._searches.forget()
        self._set_alarm(None)

    def refresh_pages(self) -> None:
        self._tell(self._subscribers, (), self._services.time.now())

    @asynccontextmanager
    async def changing(self, store_anyway: bool = False) -> AsyncIterator[tuple[Table, float]]:
        """A draft and the time. If the block or the database raises, the table stays as it was."""
        async with self._queue:
            self._check_current()
            draft, now = self.table.draft(), self._services.time.now()
            if self._interrupted:
                draft.clocks.restart(now)
            yield draft, now
            # Pages start their log anew with each game, but the conversation goes on.
            anew = draft.record.game != self.table.record.game
            talk = await self._talk_before(self.table.record.entries) if anew else ()
            if store_anyway or draft.record != self.table.record:
                await self._commit(draft)
            self.table = draft
            self._tell_all(draft.news, now, talk)

    async def attach(self, token_hash: str | None, outlet: Outlet) -> Subscriber:
        """Open a page on the table: a player's, or with no token a spectator's."""
        async with self._queue:
            member = self.table.holder(token_hash)
            if token_hash is not None and member is None:
                raise TurnedAway(protocol.Farewell("no-seat", say("table-no-seat")))
            tail, talk = await self._log_tail(member), await self._talk_before(self.table.record.log_start)
            self._check_current()
            subscriber, now = Subscriber(member, outlet), self._services.time.now()
            disconnects.arrive(self.table, subscriber.player, now)
            self._tell_all((), now)
            self._subscribers.append(subscriber)
            self._tell([subscriber], tail, now, talk, first=True)
            return subscriber

    async def detach(self, subscriber: Subscriber) -> None:
        async with self._queue:
            if self.retired.is_set():
                return
            self._subscribers.remove(subscriber)
            now = self._services.time.now()
            disconnects.leave(self.table, subscriber.player, now)
            self._tell_all((), now)

    async def answer(self, subscriber: Subscriber, request: protocol.Request) -> protocol.ServerMessage:
        """Raises only Lost."""
        try:
            return await self._grant(subscriber, request)
        except Lost:
            raise
        except IllegalAction as refusal:
            return protocol.Refused(request.id, refusal.reason, refusal.rule, refusal.stale)
        except Doubt as doubt:
            return protocol.Doubt(request.id, str(doubt))
        except InputError as error:
            return protocol.Refused(
                request.id, str(error), error.rule if isinstance(error, Refusal) else None
            )
        except Exception as error:
            self._report(error)
            return protocol.Refused(
                request.id, say("server-not-stored" if isinstance(error, StoreError) else "server-fault")
            )

    async def _grant(self, subscriber: Subscriber, request: protocol.Request) -> protocol.ServerMessage:
        if isinstance(request.command, protocol.Ping):
            return protocol.Done(request.id)
        if subscriber.player is None:
            raise Refusal("table-watching")
        if isinstance(request.command, protocol.Hint):  # It takes a while, so it keeps out of the queue.
            self._check_current()
            table, seat = self.table, _seat_of(self.table, subscriber)
            seen = await self._log_tail(table.record.members[seat])
            return protocol.Advice(
                request.id, await bot_search.hint(table, seat, seen, self._services.bot_pool)
            )
        if isinstance(query := request.command, protocol.Query):
            self._check_current()
            return advice.answer(self.table, _seat_of(self.table, subscriber), request.id, query)
        async with self.changing() as (draft, now):
            if subscriber.outlet.dismissed:
                raise Refusal("table-no-seat")
            obey = partial(commands.obey, draft, subscriber.player, request, self._services.dealer, now)
            if isinstance(request.command, protocol.Configure | protocol.Start):
                await asyncio.to_thread(obey)  # These may have packs to read.
            else:
                obey()
        return protocol.Done(request.id)

    async def _log_tail(self, reader: Member | None) -> list[Entry]:
        record = self.table.record
        start = max(record.log_start, record.entries - LOG_TAIL)
        tail = await asyncio.to_thread(self._services.store.log, record.id, start)
        return handover.witnessed(tail, start, reader)

    async def _talk_before(self, end: int) -> Talk:
        record = self.table.record
        start = max(0, record.entries - LOG_TAIL)
        if start >= end:
            return ()
        tail = await asyncio.to_thread(self._services.store.log, record.id, start)
        return talk_in(tail[: end - start], start)

    async def _tick(self) -> None:
        try:
            # After an interruption, a write that goes through shows that the clocks may run again.
            async with self.changing(store_anyway=self._interrupted) as (draft, now):
                autoplay.tick(draft, now, self._searches.ready())
            self._stuck = False
        except Lost:
            pass
        except Exception as error:
            if not self._stuck:  # Once is enough for the log.
                self._report(error)
            self._stuck = True
            self._retry_later()

    async def _commit(self, draft: Table) -> None:
        match, new_game = draft.match, draft.record.game != self.table.record.game
        game = match.game if match and match is not self.table.match else None
        deal = match.deal if match and new_game else None
        entries, snapshot = log.pack(draft.news, b"" if new_game else self._snapshot)
        try:
            await self._services.committer.commit(
                Change(draft.record, self._revision + 1, entries, game, deal, self.epoch)
            )
        except (InDoubt, Outdated) as error:  # Only the database knows how the table stands now.
            self._report(error)
            self.retire()
            raise Lost from None
        except StoreError:
            self._interrupted = True
            self._retry_later()
            raise
        self._revision, self._snapshot, self._interrupted = self._revision + 1, snapshot, False

    def _check_current(self) -> None:
        if self.retired.is_set():
            raise Lost

    def _tell_all(self, entries: Sequence[Entry], now: float, talk: Talk = ()) -> None:
        self._tell(self._subscribers, entries, now, talk)
        if self._interrupted:
            self._retry_later()
            return
        try:
            self._set_alarm(autoplay.next_alarm(self.table))
            self._searches.follow(self.table, now)
        except Exception as error:  # The change is stored by now, so its request has not failed.
            self._report(error)

    def _tell(
        self,
        pages: list[Subscriber],
        entries: Sequence[Entry],
        now: float,
        talk: Talk = (),
        first: bool = False,
    ) -> None:
        shared = None
        for subscriber in pages:
            asker = language.set(subscriber.language)
            try:
                shared = shared or Shared(self.table, entries, self._services.address.url, now, talk)
                subscriber.update(shared)
            except Exception as error:
                self._report(error)
                if first:  # Otherwise the page comes back for a fresh start, which may work.
                    subscriber.send(protocol.Farewell("damaged", say("store-damaged")))
                subscriber.outlet.dismiss()
            finally:
                language.reset(asker)

    def _retry_later(self) -> None:
        self._set_alarm(self._services.time.now() + RETRY_SECONDS if self._subscribers else None)

    def _set_alarm(self, at: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = (
            None if at is None or self.retired.is_set() else self._services.time.alarm(at, self._tick)
        )

    def _report(self, error: Exception) -> None:
        error_log.report(self.table.record.game, error)


def _seat_of(table: Table, subscriber: Subscriber) -> Seat:
    seat = table.seat_of(subscriber.player)
    if seat is None or subscriber.outlet.dismissed:
        raise Refusal("table-no-seat" if subscriber.outlet.dismissed else "table-watching")
    return seat
