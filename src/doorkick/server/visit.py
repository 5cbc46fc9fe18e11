"""A page's stay at a table."""

from doorkick.server import wire
from doorkick.server.live import LiveTable
from doorkick.server.watcher import Watcher


class TurnedAway(Exception):
    def __init__(self, farewell: wire.Farewell) -> None:
        self.farewell = farewell


class Visit:
    def __init__(self, live: LiveTable, watcher: Watcher) -> None:
        self._live, self._watcher = live, watcher

    async def ask(self, request: wire.Request) -> None:
        """Returns once the answer is in the page's outlet."""
        self._watcher.send(await self._live.answer(self._watcher, request))
