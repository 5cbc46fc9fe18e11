"""Time that players can hold up, at a cost."""

from dataclasses import dataclass, field

from doorkick.model.record import Seat

WAIT_BUDGET = 30.0
"""Seconds of "Wait!" that a player has from one of their turns to the next."""


@dataclass(slots=True)
class Stopwatch:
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
