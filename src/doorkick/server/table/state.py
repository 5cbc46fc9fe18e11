"""All that the server knows of one table. It is changed as a draft, which counts once it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct, structs

from doorkick.bots.memory import Memory
from doorkick.game import Game, shared_view
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.common.errors import Refusal
from doorkick.server.common.protocol import Stage
from doorkick.server.table import pace
from doorkick.server.table.clocks import Clocks
from doorkick.server.table.presence import Presence
from doorkick.store.records import Deal, Entry, Member, Noticed, PlayerId, TableRecord


class Match(Struct, frozen=True):
    """A game at one moment. Moves are made on a copy of `game`, never on it."""

    deal: Deal
    game: Game
    view: View
    """A spectator's."""

    @classmethod
    def of(cls, deal: Deal, game: Game) -> "Match":
        return cls(deal, game, shared_view(game, None))


@dataclass(frozen=True, slots=True)
class Undo:
    """How things stood before the latest move, while that may be taken back."""

    seat: Seat
    match: Match
    claimant: Seat | None
    asked: float | None = None
    """When the host was asked."""


@dataclass(slots=True)
class Table:
    record: TableRecord
    match: Match | None = None
    undo: Undo | None = None
    clocks: Clocks = field(default_factory=Clocks)
    presence: Presence = field(default_factory=Presence)
    news: list[Entry] = field(default_factory=list)
    """What this draft adds to the log."""
    memories: Mapping[Seat, Memory] = field(default_factory=dict)
    """What each bot has seen since the table was loaded. Replaced, never changed."""
    peeked: Seat | None = None
    """Who made the latest move, if it cannot be taken back for what it showed them."""

    def draft(self) -> "Table":
        clocks, presence = self.clocks.copy(), self.presence.copy()
        return Table(self.record, self.match, self.undo, clocks, presence, [], self.memories, self.peeked)

    @property
    def stage(self) -> Stage:
        return "lobby" if self.match is None else "over" if self.match.game.over else "playing"

    @property
    def people(self) -> list[Member]:
        return [member for member in self.record.members if member.token_hash is not None]

    @property
    def awake(self) -> bool:
        """With no player here nothing happens by itself, so a game can be left for another day."""
        return any(self.presence.here(member.id) and not member.bot for member in self.record.members)

    @property
    def solo(self) -> bool:
        return len(self.people) == 1

    @property
    def halted(self) -> bool:
        """Whether clocks and bots stand still."""
        return self.record.paused or bool(self.undo and self.undo.asked is not None)

    @property
    def window_limits(self) -> pace.Limits | None:
        """None unless a window with a clock is open. Alone with bots there is no clock."""
        if self.match is None or not self.clocks.timed_view(self.match.view) or self.solo or self.halted:
            return None
        return (pace.SHARED_LIMITS if self.presence.sharing else pace.LIMITS).get(self.record.settings.pace)

    @property
    def turn_clock(self) -> int | None:
        """Those who share a device get ready one after another, on the one clock."""
        seconds, sharing = self.record.settings.turn_clock, len(self.presence.sharing)
        if not (seconds and sharing and self.match):
            return seconds
        return (seconds + pace.HANDING_ON) * (sharing if self.match.view.phase == "setup" else 1)

    def playing(self) -> Match:
        """The game in progress, for a request that needs one."""
        if self.match is None or self.match.game.over:
            raise Refusal("table-no-game")
        return self.match

    def seat_of(self, player: PlayerId | None) -> Seat | None:
        for seat, member in enumerate(self.record.members):
            if member.id == player:
                return seat
        return None

    def member(self, player: PlayerId) -> Member:
        seat = self.seat_of(player)
        if seat is None:
            raise Refusal("table-no-player")
        return self.record.members[seat]

    def holder(self, token_hash: str | None) -> Member | None:
        for member in self.record.members:
            if member.token_hash == token_hash and token_hash is not None:
                return member
        return None

    def stood_in_for(self, member: Member) -> bool:
        """Whether a bot is playing this person's seat."""
        if member.bot or self.presence.here(member.id):
            return False
        return member.open or (member.id in self.presence.gone and self.record.settings.stand_ins)

    def amend(self, **changes: object) -> None:
        self.record = structs.replace(self.record, **changes)

    def amend_member(self, player: PlayerId, **changes: object) -> None:
        members = self.record.members
        self.amend(members=tuple(structs.replace(m, **changes) if m.id == player else m for m in members))

    def log(self, entry: Entry) -> None:
        self.news.append(entry)
        self.amend(entries=self.record.entries + 1)

    def announce(self, message_id: str, **args: str) -> None:
        self.log(Noticed(message_id, args))
