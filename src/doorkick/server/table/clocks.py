"""Since when the game has been waiting, and for what (R-TIME-18)."""

from msgspec import Struct, field
from msgspec.structs import replace

from doorkick.bots.repeats import Repeats
from doorkick.model.actions import Action
from doorkick.model.events import EventKind, Events
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.table import dwell
from doorkick.server.table.pace import invited, open_window

WAIT_BUDGET = 30.0
"""Seconds of "Wait!" that a player has from one of their turns to the next."""

FREE_EVENTS: frozenset[EventKind] = frozenset({
    "carried", "equipped", "unequipped", "showed", "gave", "totals",
    "asked", "volunteered", "trade-offered", "declined", "withdrew",
    "monster-ignored", "monster-faced", "claimed", "gave-up", "reopened",
})  # fmt: skip
"""What a player can bring about again and again at no cost. So can an ability that discards nothing."""


def is_free(action: Action, events: Events, before: View, after: View) -> bool:
    """Whether the move leaves the game no further on, so that it restarts no clock."""
    if action.verb in ("kick", "loot", "end", "choose"):
        return False
    if action.verb == "pass" and (before.window, before.prompt) != (after.window, after.prompt):
        return False
    seen = events.seen_by(None)
    return all(event.kind in FREE_EVENTS or (event.kind == "used" and not event.cards) for event in seen)


class Stopwatch(Struct):
    """Measures a window. It stands still while anyone holds it."""

    started: float = 0.0
    """Moved on by the length of each stop."""
    stopped: float | None = None
    holders: dict[Seat, float] = field(default_factory=dict)
    """Since when each holds it."""
    spent: dict[Seat, float] = field(default_factory=dict)

    def copy(self) -> "Stopwatch":
        return Stopwatch(self.started, self.stopped, dict(self.holders), dict(self.spent))

    def restart(self, now: float) -> None:
        for seat in list(self.holders):
            self.release(seat, now)
        self.started = now

    def budget(self, seat: Seat) -> float:
        return max(0.0, WAIT_BUDGET - self.spent.get(seat, 0.0))

    def refill(self, seat: Seat) -> None:
        self.spent.pop(seat, None)

    def hold(self, seat: Seat, now: float) -> None:
        self.holders.setdefault(seat, now)
        if self.stopped is None:
            self.stopped = now

    def release(self, seat: Seat, now: float) -> None:
        if seat not in self.holders:
            return
        used_up = now >= self.hold_ends(seat)
        held_for = now - self.holders.pop(seat)
        self.spent[seat] = WAIT_BUDGET if used_up else self.spent.get(seat, 0.0) + held_for
        if not self.holders and self.stopped is not None:
            self.started += now - self.stopped
            self.stopped = None

    def hold_ends(self, seat: Seat) -> float:
        """When this holder's budget runs out."""
        return self.holders[seat] + self.budget(seat)


class Clocks(Struct):
    """None of this is stored: a table that wakes up starts its clocks in full."""

    window: Stopwatch = field(default_factory=Stopwatch)
    progress: float = 0.0
    """When the game last moved on. The turn clock runs from here."""
    shown: float = 0.0
    """When the last thing happened that people need time to read."""
    dwell: float = 0.0
    """How long they need for it."""
    awaited: dict[Seat, float] = field(default_factory=dict)
    overdue: frozenset[Seat] = frozenset()
    """Seats whose turn clock has run out. They get no more free actions until the game moves on."""
    excused: frozenset[Seat] = frozenset()
    """Seats for whose return this window has begun anew, which it does once for each."""
    browsed: View | None = None
    """The window in which someone began to look through the discards. That stops no clock (F-60)."""
    remarked: int | None = None
    """The turn in which a bot last spoke."""
    asked: float = 0.0
    """When the host was asked to allow a move to be taken back."""
    repeats: dict[Seat, Repeats] = field(default_factory=dict)
    """What has been played for each seat in this turn, by a bot or a stand-in. Replaced, never changed."""

    def copy(self) -> "Clocks":
        return replace(self, window=self.window.copy())

    def restart(self, now: float) -> None:
        self.restart_window(now)
        self._move_on(now)
        self.dwell = dwell.NEWS

    def restart_window(self, now: float) -> None:
        self.window.restart(now)
        self.shown, self.excused = now, frozenset()

    def timed_view(self, view: View) -> View | None:
        """A view of the window whose clock runs, if one does."""
        if open_window(view) or invited(view) is not None:
            return view
        return self.browsed if _browsing(view) else None

    def follow(
        self, seat: Seat, action: Action, events: Events, before: View, after: View, now: float
    ) -> None:
        """A window begins anew when all must pass again (R-REACT-4), or a card is fetched by name (F-60)."""
        was = self.timed_view(before)
        self.browsed = was if _browsing(after) and was and not was.prompt else None
        now_open = self.timed_view(after)
        self.window.release(seat, now)
        free = is_free(action, events, before, after)
        if events.happenings or not free:
            self.dwell = dwell.after_move(events, before, after)
        if free:
            # It may open a window, as `claim` does, but never prolongs one.
            if bool(was) != bool(now_open):
                self.restart_window(now)
            return
        self._move_on(now)
        by_name = action.verb != "choose" and any(each.event.kind == "fetched" for each in events.happenings)
        if by_name or not (
            was and now_open and (was.window, was.prompt) == (now_open.window, now_open.prompt)
        ):
            self.restart_window(now)

    def await_seats(self, seats: list[Seat], now: float) -> None:
        self.awaited = {seat: self.awaited.get(seat, now) for seat in seats}

    def repeats_of(self, seat: Seat) -> Repeats:
        return self.repeats.get(seat) or Repeats()

    def _move_on(self, now: float) -> None:
        self.progress = self.shown = now
        self.overdue = frozenset()


def _browsing(view: View) -> bool:
    return view.prompt is not None and view.prompt.question == "fetch"
