"""Sharing out a job's games among workers, whatever becomes of the workers."""

import time
from collections import deque
from collections.abc import Iterator
from typing import Protocol

from doorkick.sim.games import Job
from doorkick.sim.tally import Tally, failed
from doorkick.text.catalogue import say

BATCH_SECONDS = 0.5
"""Long enough to be worth sending, and short enough that little is lost when a run is stopped."""
LARGEST_BATCH = 200

Outcome = tuple[range, tuple[Tally, ...] | None]
"""A batch, with what `play_batch` gave, or with None if its worker died."""


class Crew(Protocol):
    """Those who play the games."""

    def size(self) -> int:
        """How many batches it can have in hand at once."""

    def start(self, job: Job, batch: range) -> None: ...

    def collect(self) -> Outcome:
        """Wait until a batch has ended."""

    def close(self) -> None:
        """Stop at once."""


def results(job: Job, crew: Crew) -> Iterator[Tally]:
    """Tallies that add up to the whole job, as they come in. Each unfinished game has one of its own."""
    dealt, done, busy, began = 0, 0, 0, time.monotonic()
    again: deque[range] = deque()
    suspects: set[int] = set()
    while done < job.games:
        size = crew.size()
        while busy < size and (again or dealt < job.games):
            if again:
                batch = again.popleft()
            else:
                rate = done / size / max(time.monotonic() - began, BATCH_SECONDS)
                count = min(int(rate * BATCH_SECONDS), LARGEST_BATCH, (job.games - dealt) // size)
                batch = range(dealt, dealt + max(count, 1))
                dealt = batch.stop
            crew.start(job, batch)
            busy += 1
        batch, tallies = crew.collect()
        busy -= 1
        if tallies is None and batch.start not in suspects:
            # The worker may have been unlucky, or one game may kill it: play each again by itself.
            suspects.update(batch)
            again.extend(range(game, game + 1) for game in batch)
            continue
        suspects.discard(batch.start)
        done += len(batch)
        yield from tallies or [failed(batch.start, say("simulate-worker-died"))]
