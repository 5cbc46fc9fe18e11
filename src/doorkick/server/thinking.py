"""Sharks think during the pause that every bot makes anyway. Nothing waits for them, not even their moves."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from doorkick.bots.memory import Memory
from doorkick.model.actions import Action
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server import advisers, frames, wire
from doorkick.server.deadlines import deadlines
from doorkick.server.table import Table
from doorkick.server.thinkers import Thinkers
from doorkick.store.records import Entry, Moved

MOST_SECONDS = 0.8


class Thoughts:
    """Those of one table's sharks, about the game as it stands."""

    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._about: View | None = None
        self._tasks: dict[Seat, asyncio.Task[Action | None]] = {}

    def follow(self, table: Table, now: float) -> None:
        """Forget what the table has overtaken, and set each shark that it waits for thinking."""
        view, members = table.match.view if table.match else None, table.record.members
        if self._tasks and view != self._about:
            self.forget()
        self._about = view
        if not any(member.shark for member in members) or not table.awake:
            return
        self._thinkers.warm_up()
        for at, seat, cause in deadlines(table):
            due = cause == "bot" and members[seat].shark and seat not in self._tasks
            if due and (puzzle := advisers.puzzle(table, seat)):
                seconds = min(MOST_SECONDS, at - now)
                self._tasks[seat] = asyncio.create_task(self._thinkers.solve(puzzle, seconds))

    def forget(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    def ready(self) -> dict[Seat, Action]:
        return {seat: move for seat, task in self._tasks.items() if task.done() and (move := task.result())}


async def hint(table: Table, seat: Seat, log: Iterable[Entry], thinkers: Thinkers) -> wire.Move | None:
    """What the shark would do in this seat, knowing no more than its player can read in the log."""
    if table.match is None or seat not in table.match.game.waiting_for:
        return None
    memory = Memory(turn=table.match.view.turn_number)
    memory.note([event for entry in log if isinstance(entry, Moved) for event in entry.events.seen_by(seat)])
    table = replace(table, memories={seat: memory})
    puzzle = advisers.puzzle(table, seat) if table.record.lesson is None else None
    return frames.hint(table, seat, await thinkers.solve(puzzle, MOST_SECONDS) if puzzle else None)
