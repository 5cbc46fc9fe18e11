"""A table after one change, with all that is the same for several viewers worked out once."""

from collections.abc import Sequence

from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.common import protocol
from doorkick.server.frames.lines import Talk, lines
from doorkick.server.frames.tables import table_for
from doorkick.server.table import handover, pace
from doorkick.server.table.state import Table
from doorkick.server.timing.deadlines import countdown
from doorkick.store.records import Entry, Moved, Noticed
from doorkick.text import grammar
from doorkick.text.languages import language
from doorkick.text.moves import stakes


class Shared:
    """What viewers share is always a spectator's version, so none of them can get another's."""

    def __init__(
        self, table: Table, entries: Sequence[Entry], address: str, now: float, talk: Talk = ()
    ) -> None:
        self.table, self.now = table, now
        self.shown = table_for(table, address)
        self._entries, self._talk = entries, talk
        moves = [entry for entry in entries if isinstance(entry, Moved)]
        self._concerned = {None if move.after else move.seat for move in moves}
        """None stands for everyone."""
        self._witnesses = {
            seat for move in moves for each in move.events.happenings for seat in each.witnesses
        }
        timed = table.clocks.timed_view(table.match.view) if table.match else None
        self._subject = pace.subject(timed) if timed else None
        self._countdown = countdown(table, None, now)
        self._lines: dict[tuple[str, Seat | None], list[protocol.Line]] = {}
        self._stakes: dict[str, str] = {}

    def concerns(self, seat: Seat | None) -> bool:
        """Whether the game has changed for them. A pass that closes no window concerns only its seat."""
        return None in self._concerned or seat in self._concerned

    def noticed(self) -> set[str]:
        """The messages of this change's notices."""
        return {entry.message for entry in self._entries if isinstance(entry, Noticed)}

    def lines(self, seat: Seat | None) -> list[protocol.Line]:
        reader = (language.get(), seat if seat in self._witnesses else None)
        if reader not in self._lines:
            match = self.table.match
            people = match.view.seats if match else self.table.record.members
            names = [grammar.player(each.name, each.sex) for each in people]
            box, first = match.view.box if match else None, self.table.record.entries - len(self._entries)
            member = None if reader[1] is None else self.table.record.members[reader[1]]
            entries = handover.witnessed(self._entries, first, member)
            earlier = [line for at, said in self._talk for line in lines([said], None, names, None, at)]
            self._lines[reader] = earlier + lines(entries, reader[1], names, box, first)
        return self._lines[reader]

    def countdown(self, seat: Seat | None) -> protocol.Countdown | None:
        """Only whoever rolled or was cursed has a clock of their own."""
        own = seat is not None and seat == self._subject
        return countdown(self.table, seat, self.now) if own else self._countdown

    def stakes(self, view: View) -> str | None:
        if view.window is None or self.table.match is None:
            return None
        if view.window.on:  # The target may be the viewer.
            return stakes(view)
        if (code := language.get()) not in self._stakes:
            self._stakes[code] = stakes(self.table.match.view)
        return self._stakes[code]
