"""Group commit: changes that arrive while the disk is busy share the next transaction."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from doorkick.store.store import Change, InDoubt, Outage, Store


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Change, asyncio.Future[Exception | None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1)  # Its own, so that no long read holds up the moves.

    async def commit(self, change: Change) -> None:
        """Return once the change is durable, or raise what kept it from being stored.

        After InDoubt, nobody can tell yet which it was.
        """
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        if error := await outcome:
            raise error

    async def idle(self) -> None:
        if self._writer:
            await self._writer

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _ in batch]
            errors = await asyncio.get_running_loop().run_in_executor(self._thread, self._write, changes)
            for (_, outcome), error in zip(batch, errors, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(error)

    def _write(self, changes: Sequence[Change]) -> list[Exception | None]:
        try:
            self._store.write(changes)
        except InDoubt as doubt:
            return [self._settle(change, doubt) for change in changes]
        except Outage as outage:
            return [outage] * len(changes)
        except Exception as error:
            if len(changes) == 1:
                return [error]
            # One table's fault must not cost the others their moves.
            return [self._write([change])[0] for change in changes]
        return [None] * len(changes)

    def _settle(self, change: Change, doubt: InDoubt) -> Exception | None:
        try:
            return None if self._store.holds(change) else Outage(str(doubt))
        except Exception:
            return doubt
