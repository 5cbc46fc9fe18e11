"""All that passes between a client and the server, as JSON. docs/protocol.md says what is promised."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from doorkick.model.actions import Action
from doorkick.model.events import Event
from doorkick.model.overrules import Overrule
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.store.records import AskKind, Order, PlayerId, Sex, Skill
from doorkick.store.settings import Settings
from doorkick.text.cards import Face

Stage = Literal["lobby", "playing", "over"]

Presence = Literal["here", "dropped", "away", "stand-in"]
"""A player is "dropped" for the grace period, and then "away" if no bot stands in."""


Phrase = Literal["help", "price", "stop", "sorry", "revenge", "well-played"]


class Sent(Struct, forbid_unknown_fields=True):
    """From the browser."""


class Told(Struct):
    """From the server."""


# Before a table


class Problem(Told):
    reason: str


class Info(Told):
    version: str
    packs: list[str]
    defaults: Settings
    name_limit: int
    chat_limit: int
    shareable: bool
    """Whether links to tables can work on another device."""
    phrases: dict[str, str]
    """Each quick phrase, in words."""


class Catalogue(Told):
    cards: list[Face]


class KindCount(Told):
    kind: str
    name: str
    count: int
    traits: list[str]
    """Their names, if it is a kind of trait such as race."""


class BoxContents(Told):
    """What a bundled pack adds to a game, reprints included."""

    pack: str
    name: str
    count: int
    sampled: int
    """How many of them are Doors and Treasures, of which a table may deal a sample."""
    kinds: list[KindCount]
    sold_as: Literal["game", "expansion"] | None
    """None for a pack of Doorkick's own."""


class NewTable(Sent):
    name: str
    sex: Sex = "male"
    settings: Settings = Settings()
    bots: Annotated[int, Meta(ge=0, le=9)] = 0
    skill: Skill = "casual"
    """Of those bots."""
    start: bool = False
    """Deal at once instead of opening a lobby."""
    guided: bool = False
    """The guided first game, which brings its own bots and settings, and starts at once."""


class Join(Sent):
    """Sit down between games, anew or as a `player` who is away. During a game, take over an `open` seat."""

    name: str = ""
    sex: Sex = "male"
    player: PlayerId | None = None
    wait: bool = False
    """During a game or at a full table: wait for the next game, or for leave to have `player`'s seat."""
    fresh: bool = False
    """While waiting for a seat: a fresh hand will do, so one person's leave is enough."""
    earlier: str | None = None
    """The token that was dealt that seat, if the browser has it."""


class Ticket(Sent):
    """The right to a seat. The table has only the token's hash."""

    table: str
    token: str


class Found(Told):
    table: str


class Kept(Told):
    kept: bool
    """False if the request had no cookie. The answer sets one, so it is worth asking once more."""


class HeldSeat(Told):
    """A ticket that this browser holds. It may have several at one table."""

    token: str
    player: PlayerId
    name: str
    standing: Literal["held", "asked", "displaced"]
    """It may still wait for the table's leave; or someone has taken its seat, which it can take back."""
    number: str
    """As in the `Asked` that it waits for."""


class Result(Told):
    game: str
    winners: list[str]


class Glance(Told):
    """A line of the home page's list."""

    table: str
    stage: Stage
    names: list[str]
    level: int | None
    """Yours, during a game."""
    awaited: list[str]
    """Whose move it is."""
    your_move: bool
    updated: float
    """Seconds since 1970."""


class Glances(Told):
    tables: list[Glance]
    more: bool
    """Whether there is another page."""


# What the socket tells


class Player(Told):
    id: PlayerId
    name: str
    sex: Sex
    bot: bool
    presence: Presence
    open: bool
    """Anyone with the link may take this seat over. A bot plays it while its player is not here."""
    open_asked: bool
    """The host would open this seat, and another player must agree."""
    wins: int
    skill: Skill | None
    """None for a person."""
    sharing: bool
    """They take turns at a device with others."""


class Asked(Told):
    """A request that waits for someone's answer."""

    id: int
    kind: AskKind
    player: PlayerId
    """Whose seat or move it is about, or who would call the game off."""
    by: PlayerId | None
    """None for a browser with no ticket yet. Its screen shows `number`, by which the table can tell it."""
    number: str | None
    waiting: list[PlayerId]
    """Empty if it is agreed, and waits for the end of a card."""
    with_hand: bool
    """Whether the seat would come with its hand."""


class Table(Told):
    id: str
    code: str
    link: str
    stage: Stage
    players: list[Player]
    """In order of seat."""
    regulars: list[Player]
    """Those without a seat just now. One who is here waits for the next game."""
    next_game: list[PlayerId]
    """Between games, whom a deal would seat."""
    gearing_up: list[PlayerId]
    """Before the first turn, who is not ready. In no other window is that told."""
    asks: list[Asked]
    you: PlayerId | None
    """None for a spectator."""
    host: PlayerId
    spectators: int
    settings: Settings
    min_players: int
    max_players: int
    guided: bool
    paused: bool
    take_back: PlayerId | None
    """Who is asking the host to take a move back. Play waits for the answer, though not for long."""
    game: str | None
    seed_hash: str | None
    earlier_games: list[str]
    """Finished games of this table, oldest first."""


class Option(Told):
    """An answer to a prompt."""

    word: str
    label: str


class Move(Told, omit_defaults=True):
    """A legal move. Send its `notation` back."""

    notation: str
    label: str
    names: dict[str, str] | None = None
    """For an ability that costs a card: what to call its target, and a copy that differs from others."""


class Countdown(Told, omit_defaults=True):
    seconds: float
    """Its full length."""
    ends: float
    """On the clock of `Update.now`."""
    stopped_at: float | None
    """While it is held, the moment at which it stopped."""
    held_by: list[Seat] | None = None
    """None for the turn clock, which cannot be held."""


class Lesson(Told):
    """What the guided game teaches at this point."""

    number: int
    of: int
    title: str
    text: str
    move: Move | None
    """The move to point at."""


class Play(Told, omit_defaults=True):
    """The game as you see it, and all that you can do in it."""

    view: View
    moves: list[Move]
    question: str | None
    """For `view.prompt`."""
    options: list[Option]
    """For a prompt of yours, the default first. Answer with `choose` and one or several words."""
    countdown: Countdown | None
    order: Order
    may_take_back: bool
    receivers: list[Seat] | None = None
    """For your "charity" prompt. If several, `choose` all the cards and then a receiver for each."""
    stakes: str | None = None
    """For `view.window`."""
    wait_left: float | None = None
    """While a window's clock runs: your seconds of "Wait!", not counting a hold in progress."""
    peeked: bool = False
    """The latest move is yours, and cannot be taken back for what it showed you."""
    lesson: Lesson | None = None
    shares: str | None = None
    """Who gets what under the combat's deal."""
    auto_pass: bool = False
    """The table is about to pass this window for you, and a pass of your own would not hurry it."""
    same_seats: list[Seat] | None = None
    """For a `brief` client: the seats that are as in the last `play`, and left out of `view.seats`."""
    same_moves: bool = False
    """For a `brief` client: `moves` is as in the last `play`, and left empty."""


class Line(Told):
    """A line of the log."""

    kind: Literal["event", "notice", "chat"]
    text: str
    event: Event | None = None
    speaker: str | None = None
    entry: int | UnsetType = UNSET
    """For chat: its place in the table's log, by which a page knows what it has read."""
    undoes: bool | UnsetType = UNSET
    """True for the notice that the latest move has been taken back."""


class Update(Told, tag="update"):
    """A part that is null has not changed. In the lobby there is no `play`."""

    fresh: bool
    """Forget all that came before: `lines` is the latest of the log, with nothing to animate."""
    now: float
    """The server's clock, in seconds."""
    table: Table | None
    play: Play | None
    lines: list[Line]


class Done(Told, tag="done"):
    id: str


class Refused(Told, tag="refused"):
    id: str
    reason: str
    rule: str | None = None
    stale: bool = False
    """The table moved on: ask the player again."""


class Advice(Told, tag="advice"):
    id: str
    move: Move | None


class Doubt(Told, tag="doubt"):
    """The move would throw the game away, and has not been made."""

    id: str
    reason: str


class Price(Told):
    word: str
    """`hand/ID` for a card in your hand, or else the owner and the copy, as in `@2/cap+gilding`."""
    gold: int
    bonus: int


class Sale(Told):
    gold: int
    levels: int
    short: int
    """The gold that is missing for a first level."""
    doubled: str
    """The word of the Item that counts twice, or ""."""


class Appraisal(Told, tag="appraisal"):
    id: str
    prices: list[Price]
    sale: Sale


class Outfit(Told, tag="outfit"):
    id: str
    moves: list[str]
    """In order. Empty if the best gear is on."""
    gain: int
    takes_off: list[str]
    """The Items with a power that would no longer be worn."""


class Shortcuts(Told, tag="shortcuts"):
    id: str
    moves: list[str]


class Farewell(Told, tag="farewell"):
    """The table does not exist, or the token no longer holds a seat there.

    After "damaged" the ticket is still worth keeping.
    """

    cause: Literal["no-table", "no-seat", "damaged"]
    reason: str


ServerMessage = Update | Done | Refused | Advice | Doubt | Appraisal | Outfit | Shortcuts | Farewell


# What a player asks for


class Act(Sent, tag="act"):
    """In a composed `Action` a player is `@2`, your card `hand/ID` or `play/ID`, and another's `@2/ID`."""

    move: Action | Annotated[str, Meta(max_length=2000)]
    seen: int | None = None
    """The `stamp` of the view on which it was decided."""
    careful: bool = False
    """Answer with a `Doubt`, if there is one, in place of making the move."""


class Hold(Sent, tag="hold"):
    """For "Wait!" and for starting to choose a card: stop the window's clock until you move or let go."""

    on: bool = True


class SetOrder(Sent, tag="order"):
    order: Order


class ShareDevice(Sent, tag="share-device"):
    """You take turns at a device with others. Until you drop, the table's clocks allow for handing it on."""


class Hint(Sent, tag="hint"):
    pass


class Why(Sent, tag="why"):
    """About a card of yours. If it has no move just now, the answer is a refusal that says why."""

    card: Annotated[str, Meta(max_length=200)]
    zone: Literal["hand", "play"]


class Check(Sent, tag="check"):
    """Ask for the `Doubt` about a move, without making it."""

    move: Action


class Appraise(Sent, tag="appraise"):
    """Ask what every Item in sight is worth, and what these cards of yours would sell for."""

    cards: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=200)] = ()
    double: bool = False


class BestGear(Sent, tag="best-gear"):
    pass


class Harmless(Sent, tag="harmless"):
    pass


class Chat(Sent, tag="chat"):
    text: str


class SayPhrase(Sent, tag="phrase"):
    """Chat that everyone reads in their own language."""

    phrase: Phrase


class Introduce(Sent, tag="introduce"):
    """Between games only (R-SETUP-6)."""

    name: str
    sex: Sex | None = None


class AskTakeBack(Sent, tag="take-back"):
    """The host's own is granted at once."""


class OpenSeat(Sent, tag="open-seat"):
    """Hand a seat on during a game: your own, or as host that of a bot or of someone who is away.

    The host's wish needs a second player's, if there is one at the table: whoever takes a seat sees its hand.
    """

    player: PlayerId
    on: bool = True


class AskSeat(Sent, tag="ask-seat"):
    """From someone who waits for the next game: to play this one in a bot's seat, or in an open one."""

    player: PlayerId


class Respond(Sent, tag="answer"):
    ask: int
    yes: bool


class Remove(Sent, tag="remove"):
    """Leave, or as host remove anyone. During a game a bot takes the seat."""

    player: PlayerId


class Ping(Sent, tag="ping"):
    """Answered by `Done`, for spectators too: it tells a page that wakes up whether its socket is alive."""


# What only the host asks for


class Configure(Sent, tag="configure"):
    settings: Settings


class AddBot(Sent, tag="add-bot"):
    pass


class SetSkill(Sent, tag="skill"):
    """Of a bot, at any time."""

    player: PlayerId
    skill: Skill


class Start(Sent, tag="start"):
    """Deal: from the lobby, or for a rematch when the game is over."""


class ToLobby(Sent, tag="lobby"):
    """Put the cards away. A game that is under way is called off only if the others agree."""


class Pause(Sent, tag="pause"):
    on: bool = True


class MakeHost(Sent, tag="make-host"):
    player: PlayerId


class Correct(Sent, tag="overrule"):
    overrule: Overrule


class AnswerTakeBack(Sent, tag="answer-take-back"):
    allow: bool


Query = Why | Check | Appraise | BestGear | Harmless
PlayerCommand = (
    Act
    | Hold
    | SetOrder
    | ShareDevice
    | Hint
    | Query
    | Chat
    | SayPhrase
    | Introduce
    | AskTakeBack
    | OpenSeat
    | AskSeat
    | Respond
    | Remove
    | Ping
)
HostCommand = Configure | AddBot | SetSkill | Start | ToLobby | Pause | MakeHost | Correct | AnswerTakeBack


class Hello(Sent):
    token: str | None = None
    """None to watch."""
    brief: bool = False
    """The client fills in a `play` from the one before."""


class Request(Sent):
    id: Annotated[str, Meta(min_length=1, max_length=40)]
    """Made up by the client, and never used for another request. One sent twice counts once."""
    command: PlayerCommand | HostCommand


# Afterwards


class Feats(Told):
    """One player's game in figures."""

    name: str
    bot: bool
    levels: list[int]
    """At the start, and after each turn."""
    kills: int
    escapes: int
    deaths: int
    curses: int
    helps: int


class Summary(Told):
    winners: list[Seat]
    players: list[Feats]
    seed: str
    seed_hash: str
    """The SHA-256 of the text of `seed`, as shown since the deal."""
    seed_matches: bool


class Scene(Told):
    """The table after one move."""

    view: View
    """A spectator's."""
    hands: list[list[str]] | None
    lines: list[Line]


class Replay(Told):
    cards: list[Face]
    scenes: list[Scene]
    summary: Summary | None
