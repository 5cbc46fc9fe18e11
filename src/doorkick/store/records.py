"""What is stored, as JSON. To change its shape, raise `FORMAT` and add a migration."""

import hashlib
from typing import Literal

from doorkick.model.events import Events
from doorkick.model.options import Rules
from doorkick.model.record import Record, Seat
from doorkick.model.views import View
from doorkick.store.settings import Settings

FORMAT = 2

PlayerId = int
"""A player's number at a table. Unlike their seat, it stays the same when others come and go."""

Sex = Literal["male", "female"]

Order = Literal["ask", "skip-fight", "skip-cards", "concerns-me"]
"""A standing order for windows. None skips a game-winning window.

"skip-fight" lapses with the combat, and "skip-cards", for the minor windows, with the player's next turn.
"""

Skill = Literal["rookie", "casual", "shark"]

Tenure = Literal["dealt", "taken", "left"]
"""How a seat stands in this game: as it was dealt, taken over since, or left by its player to a bot.

Whoever has taken one over may be another player in a second tab, and so is no witness.
"""

NO_TICKET = ""
"""The `token_hash` of someone who has left the table. No token has it."""


class Member(Record, frozen=True):
    """A person or a bot with a place at a table."""

    id: PlayerId
    name: str
    sex: Sex
    token_hash: str | None = None
    """None for a bot."""
    open: bool = False
    wins: int = 0
    order: Order = "ask"
    requests: tuple[str, ...] = ()
    """Ids of their latest requests, so that one sent twice counts once."""
    skill: Skill = "casual"
    """How a bot plays this seat."""
    tenure: Tenure = "dealt"
    vouched: bool = False
    """While `open`: whether whoever takes the seat may have its hand."""
    redealt: int | None = None
    """Where in this game's log the seat got a fresh hand. What it saw before then was another person's."""
    fresh_hands: int = 0
    """How many times in this game."""
    dealt_to: str | None = None
    """The hash of the ticket of the deal, if the seat was taken from it with nobody to vouch for that."""
    party: PlayerId | None = None
    """The same for all whose tickets one browser has held."""

    @property
    def witness_id(self) -> PlayerId:
        return self.id if self.party is None else self.party

    @property
    def bot(self) -> bool:
        return self.token_hash is None

    @property
    def shark(self) -> bool:
        return self.bot and self.skill == "shark"


AskKind = Literal["seat", "open", "take-back", "call-off"]


class Ask(Record, frozen=True):
    """A request that waits for someone's answer."""

    id: int
    kind: AskKind
    player: PlayerId
    """Whose seat or move it is about, or who would call the game off."""
    by: PlayerId | None
    """None for someone who has no ticket yet."""
    agreed: tuple[PlayerId, ...] = ()
    token_hash: str | None = None
    """The ticket that will hold the seat, if `by` is None."""
    fresh: bool = False
    """Whether the seat is to have a fresh hand, whoever agrees."""
    state: bytes = b""
    """The game before the move that would be taken back, without its box."""
    claimant: Seat | None = None
    """As it was then."""


class TableRecord(Record, frozen=True, kw_only=True):
    """All that outlasts a single game, and the little that the table adds to the one in progress."""

    id: str
    code: str
    settings: Settings
    members: tuple[Member, ...] = ()
    """In order of seat."""
    regulars: tuple[Member, ...] = ()
    """Those without a seat just now: they are away, or wait for the next game."""
    host: PlayerId = 0
    absent_host: PlayerId | None = None
    """Who has lost the role by being away, and gets it back on their return."""
    asks: tuple[Ask, ...] = ()
    ousting: bool = False
    """Whether the host has removed someone from this game."""
    joined: int = 0
    """How many have ever sat down, which numbers the next."""
    game: str | None = None
    """None in the lobby."""
    finished: tuple[str, ...] = ()
    paused: bool = False
    claimant: Seat | None = None
    """A fighter whose claim is renewed for as long as they stay ahead."""
    lesson: int | None = None
    """How far the guided game has come; None in any other."""
    entries: int = 0
    """The length of the log."""
    log_start: int = 0
    """Where in the log this game, or this stay in the lobby, began."""


class Deal(Record, frozen=True):
    """How a game began."""

    id: str
    names: tuple[str, ...]
    packs: tuple[str, ...]
    rules: Rules
    seed: str
    """A whole number, as text because JSON readers round large ones."""
    seed_hash: str


def log_name(game: str) -> str:
    """What the server's log calls a game. The id itself would let any reader of the log fetch its record."""
    return hashlib.sha256(game.encode()).hexdigest()[:12]


class Snapshot(Record, frozen=True):
    """The table after a move, kept so that a replay never has to run the rules."""

    view: View
    hands: list[list[str]] | None


class Moved(Record, frozen=True, tag="moved"):
    """A change to the game. The deal, an overrule and a take-back have no seat and no move."""

    events: Events
    seat: Seat | None = None
    move: str | None = None
    after: Snapshot | None = None
    """None if nobody could see a change."""
    bots: tuple[Seat, ...] = ()
    """With the move that ends the game, the seats that bots had by then."""


class Noticed(Record, frozen=True, tag="noticed"):
    """News of the table, as a message of the catalogue so that it can be told in any language."""

    message: str
    args: dict[str, str]


class Said(Record, frozen=True, tag="said"):
    speaker: str
    text: str


class Remarked(Said, frozen=True, tag="remarked"):
    """A bot's remark or a quick phrase. Its `text` is a message of the catalogue, for any language."""

    args: dict[str, str]


Entry = Moved | Noticed | Said | Remarked
