"""Since when the game has been waiting, and for what (R-TIME-18)."""

from dataclasses import dataclass, field, replace

from doorkick.model.actions import Action
from doorkick.model.events import EventKind, Events
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.pace import open_window
from doorkick.server.stopwatch import Stopwatch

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


@dataclass(slots=True)
class Clocks:
    """None of this is stored: a table that wakes up starts its clocks in full."""

    window: Stopwatch = field(default_factory=Stopwatch)
    progress: float = 0.0
    """When the game last moved on. The turn clock runs from here."""
    shown: float = 0.0
    """When the last thing happened that people need time to read."""
    awaited: dict[Seat, float] = field(default_factory=dict)
    overdue: frozenset[Seat] = frozenset()
    """Seats whose turn clock has run out. They get no more free actions until the game moves on."""
    excused: frozenset[Seat] = frozenset()
    """Seats for whose return this window has begun anew, which it does once for each."""

    def copy(self) -> "Clocks":
        return replace(self, window=self.window.copy())

    def restart(self, now: float) -> None:
        self.window.restart(now)
        self.progress = self.shown = now
        self.overdue = self.excused = frozenset()

    def follow_free_move(self, before: View, after: View, now: float) -> None:
        """A free move may open a window, as `claim` does, but it never prolongs one."""
        if bool(open_window(before)) != bool(open_window(after)):
            self.window.restart(now)
            self.shown = now

    def await_seats(self, seats: list[Seat], now: float) -> None:
        self.awaited = {seat: self.awaited.get(seat, now) for seat in seats}
