"""One open page: what it has been told, and what is on its way to it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence

import msgspec

from doorkick.server import frames, wire
from doorkick.server.table import Table
from doorkick.store.records import Entry, Member
from doorkick.text.catalogue import say


class Watcher:
    def __init__(self, member: Member | None, address: str) -> None:
        self.player = member.id if member else None
        self.dismissed = False
        self._token_hash = member.token_hash if member else None
        self._address = address
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._unread = 0
        self._patience: tuple[int, Callable[[], object]] | None = None
        self._table: wire.Table | None = None
        self._play: wire.Play | None = None

    def send(self, message: wire.ServerMessage) -> None:
        """Never waits, so a slow page holds up nobody."""
        if self._patience and self._unread > self._patience[0]:
            self.dismiss()
            self._patience[1]()
        if not self.dismissed:
            text = msgspec.json.encode(message).decode()
            self._unread += len(text)
            self._outbox.put_nowait(text)

    def when_behind(self, limit: int, cut_off: Callable[[], object]) -> None:
        """What to do once this much waits to be sent. The page gets a fresh start when it reconnects."""
        self._patience = limit, cut_off

    def dismiss(self) -> None:
        if not self.dismissed:
            self.dismissed = True
            self._outbox.put_nowait(None)

    async def outgoing(self) -> AsyncIterator[str]:
        while (text := await self._outbox.get()) is not None:
            self._unread -= len(text)
            yield text

    def update(self, table: Table, entries: Sequence[Entry], now: float) -> None:
        """Tell what has changed for this viewer. If nothing has, even the fact of a frame would tell."""
        seat, match = table.seat_of(self.player), table.match
        if self.player is not None and (
            seat is None or table.record.members[seat].token_hash != self._token_hash
        ):
            self.send(wire.Farewell("no-seat", say("table-no-seat")))
            self.dismiss()
            return
        shown = frames.table_for(table, self.player, self._address)
        lines = frames.lines(
            entries, seat, match.deal.names if match else (), match.view.box if match else None
        )
        fresh = self._table is None or self._table.game != shown.game
        last = None if fresh or any(line.event for line in lines) else self._play
        play = frames.play_for(table, match, seat, now, last) if match else None
        new_table = shown if shown != self._table else None
        new_play = play if fresh or play != self._play else None
        self._table, self._play = shown, play
        if new_table or new_play or lines:
            self.send(wire.Update(fresh, now, new_table, new_play, lines))
