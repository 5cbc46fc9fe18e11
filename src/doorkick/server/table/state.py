"""All that the server knows of one table. It is changed as a draft, which counts once it is stored."""

from collections.abc import Callable, Mapping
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
from doorkick.store.records import Ask, AskKind, Deal, Entry, Member, Noticed, PlayerId, TableRecord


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
    def everyone(self) -> list[Member]:
        """The people with a seat, and then those without."""
        return [*self.people, *(member for member in self.record.regulars if not member.bot)]

    @property
    def company(self) -> list[Member]:
        """Those who have a say: during a game its people, and between games everyone."""
        return self.everyone if self.record.regulars and self.stage != "playing" else self.people

    @property
    def around(self) -> list[Member]:
        """The people with a seat who are here, or were within their grace period."""
        return [member for member in self.people if self.presence.around(member.id)]

    @property
    def awake(self) -> bool:
        """With no player here nothing happens by itself, so a game can be left for another day."""
        members = self.company if self.record.regulars else self.record.members
        return any(self.presence.here(member.id) and not member.bot for member in members)

    @property
    def solo(self) -> bool:
        return len(self.people) == 1

    @property
    def halted(self) -> bool:
        """Whether clocks and bots stand still."""
        return self.record.paused or bool(self.record.asks and self.ask("take-back"))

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
        if seat is not None:
            return self.record.members[seat]
        for member in self.record.regulars:
            if member.id == player:
                return member
        raise Refusal("table-no-player")

    def holder(self, token_hash: str | None) -> Member | None:
        for member in self.record.members + self.record.regulars:
            if member.token_hash == token_hash and token_hash:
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
        part = "regulars" if self.record.regulars and self.seat_of(player) is None else "members"
        members: tuple[Member, ...] = getattr(self.record, part)
        self.amend(**{part: tuple(structs.replace(m, **changes) if m.id == player else m for m in members)})

    def ask(self, kind: AskKind, player: PlayerId | None = None) -> Ask | None:
        found = (ask for ask in self.record.asks if ask.kind == kind and player in (None, ask.player))
        return next(found, None)

    def put_ask(self, ask: Ask) -> None:
        """In place of any of its kind about the same player."""
        others = [each for each in self.record.asks if (each.kind, each.player) != (ask.kind, ask.player)]
        self.amend(asks=tuple(sorted([*others, ask], key=lambda each: each.id)))

    def drop_asks(self, unwanted: Callable[[Ask], bool]) -> None:
        self.amend(asks=tuple(ask for ask in self.record.asks if not unwanted(ask)))

    def forget_undo(self) -> None:
        self.undo = None
        self.drop_asks(lambda ask: ask.kind == "take-back")

    def log(self, entry: Entry) -> None:
        self.news.append(entry)
        self.amend(entries=self.record.entries + 1)

    def announce(self, message_id: str, **args: str) -> None:
        self.log(Noticed(message_id, args))
