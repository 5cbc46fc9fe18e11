"""One open page."""

from doorkick.server.common import protocol
from doorkick.server.frames.build import Viewer
from doorkick.server.frames.shared import Shared
from doorkick.server.live.outbox import Outlet, send
from doorkick.store.records import Member
from doorkick.text.catalogue import say
from doorkick.text.languages import language

_PARTINGS = {
    "notice-removed": "table-you-were-removed",
    "notice-left": "table-you-left",
    "notice-seat-taken": "table-your-seat-taken",
    "notice-seat-taken-by": "table-your-seat-taken",
    "notice-new-device": "table-your-seat-moved",
}
"""What the table is told, and what the player who has lost the seat is."""


class Subscriber:
    def __init__(self, member: Member | None, outlet: Outlet) -> None:
        self.player = member.id if member else None
        self.outlet = outlet
        self.language = language.get()
        """Its own, which is not that of whoever causes a frame."""
        self._token_hash = member.token_hash if member else None
        self._viewer = Viewer(self.player, outlet.brief)

    def send(self, message: protocol.ServerMessage) -> None:
        send(self.outlet, message)

    def update(self, shared: Shared) -> None:
        if self.player is not None and shared.table.holder(self._token_hash) is None:
            told = [_PARTINGS[notice] for notice in shared.noticed() if notice in _PARTINGS]
            self.send(protocol.Farewell("no-seat", say(told[0] if told else "table-no-seat")))
            self.outlet.dismiss()
        elif update := self._viewer.update(shared):
            self.send(update)
