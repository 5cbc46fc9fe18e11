"""One open page, and what it has been told."""

from collections.abc import Sequence

from doorkick.server import frames, wire
from doorkick.server.outbox import Outlet, send
from doorkick.server.table import Table
from doorkick.store.records import Entry, Member
from doorkick.text.catalogue import say
from doorkick.text.languages import language


class Watcher:
    def __init__(self, member: Member | None, address: str, outlet: Outlet) -> None:
        self.player = member.id if member else None
        self.outlet = outlet
        self.language = language.get()
        """Its own, which is not that of whoever causes a frame."""
        self._token_hash = member.token_hash if member else None
        self._address = address
        self._table: wire.Table | None = None
        self._play: wire.Play | None = None

    def send(self, message: wire.ServerMessage) -> None:
        send(self.outlet, message)

    def update(self, table: Table, entries: Sequence[Entry], now: float) -> None:
        """Tell what has changed for this viewer. If nothing has, even the fact of a frame would tell."""
        seat, match = table.seat_of(self.player), table.match
        if self.player is not None and (
            seat is None or table.record.members[seat].token_hash != self._token_hash
        ):
            self.send(wire.Farewell("no-seat", say("table-no-seat")))
            self.outlet.dismiss()
            return
        shown = frames.table_for(table, self.player, self._address)
        cast = tuple((each.name, each.sex) for each in (match.view.seats if match else table.record.members))
        lines = frames.lines(entries, seat, cast, match.view.box if match else None)
        fresh = self._table is None or self._table.game != shown.game
        last = None if fresh or any(line.event for line in lines) else self._play
        play = frames.play_for(table, match, seat, now, last) if match else None
        new_table = shown if shown != self._table else None
        new_play = play if fresh or play != self._play else None
        self._table, self._play = shown, play
        if new_table or new_play or lines:
            self.send(wire.Update(fresh, now, new_table, new_play, lines))
