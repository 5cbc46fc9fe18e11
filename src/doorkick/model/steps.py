"""Pending work, as plain data: a game can be saved or copied in the middle of any of it."""

from typing import Final, Literal

from doorkick.model import effects as do
from doorkick.model.actions import Action
from doorkick.model.cards import Use
from doorkick.model.modifiers import Modifier
from doorkick.model.record import NOBODY, NOTHING, Piece, Record, Seat
from doorkick.model.views import Question, WindowKind

NO_MONSTER: Final = -1


class Cue(Record, frozen=True, gc=False):
    """The circumstances of an effect: whom it is about, its cause, and what it was aimed at."""

    seat: Seat
    source: Piece
    player: Seat = NOBODY
    """The targeted player, or the owner of the targeted card."""
    piece: Piece = NOTHING
    monster: int = NO_MONSTER
    """An index into `Combat.monsters`."""
    side: str = ""
    given: Piece = NOTHING
    """The card named after `with`: a cost, or a monster brought along."""
    wanted: str = ""
    """The card named for a search of the discards (F-60)."""
    number: int = 0
    """A roll's result."""
    harm: bool = False
    """The cause is a Curse or Bad Stuff."""
    face_up: bool = False
    origin: Seat = NOBODY
    """Who played the card or was its victim, once `seat` has moved on to another whom it befalls."""
    those: tuple[Piece, ...] = ()
    """The cards just moved, paid or drawn."""
    that: int = 0
    gold: int = 0
    """What `those` were worth as they went."""


class Live(Record, frozen=True, gc=False):
    """A modifier where it lies."""

    modifier: Modifier
    cue: Cue
    """Its card, and the player that its conditions are about: its owner, or else whom it bears on."""
    owner: Seat = NOBODY
    """NOBODY for a monster, or a card on the table."""


class Option(Record, frozen=True, gc=False):
    """One answer to a prompt. `number` is a seat, a monster, a face or a branch."""

    word: str
    piece: Piece = NOTHING
    number: int = -1


class BaseStep(Record, frozen=True, tag_field="step"):
    pass


# Waiting


class Window(BaseStep, frozen=True, tag="window"):
    """Anyone may react. When all the awaited have passed, `then` follows."""

    kind: WindowKind
    awaited: tuple[Seat, ...]
    stamp: int
    then: "Step"
    seat: Seat = NOBODY


class Prompt(BaseStep, frozen=True, tag="prompt"):
    """One player must pick an option, the first being the default. `then` receives it."""

    seat: Seat
    question: Question
    options: tuple[Option, ...]
    then: "Step"
    source: Piece = NOTHING
    about: Seat = NOBODY
    amount: int = 0
    subject: Piece = NOTHING


class Answer(BaseStep, frozen=True, tag="answer"):
    then: "Step"
    option: Option


class Tidy(BaseStep, frozen=True, tag="tidy"):
    """Put right whatever the last change made illegal."""


# The turn


class StartPlay(BaseStep, frozen=True, tag="start-play"):
    """Setup is over: cards that waited for it act, and all roll for the first turn."""


class Dealt(BaseStep, frozen=True, tag="dealt"):
    """The active player has their new hand after a death."""


class Ready(BaseStep, frozen=True, tag="ready"):
    """The active player has rebuilt their character: cards that waited for that act."""


class FirstTurn(BaseStep, frozen=True, tag="first-turn"):
    ranks: tuple[tuple[Seat, ...], ...]


class NextTurn(BaseStep, frozen=True, tag="next-turn"):
    pass


class Doors(BaseStep, frozen=True, tag="doors"):
    """Meet what lies behind the door, after opening `due` more. `foes` will be fought together."""

    pieces: tuple[Piece, ...]
    foes: tuple[Piece, ...] = ()
    due: int = 0


class Kick(BaseStep, frozen=True, tag="kick"):
    """Turn up the door, now that the cards which wait for that have acted."""


class TurnedUp(BaseStep, frozen=True, tag="turned-up"):
    """Nobody has cancelled the door, which waits aside; or, with NOTHING, any of the pool."""

    piece: Piece = NOTHING


class Ending(BaseStep, frozen=True, tag="ending"):
    """The active player is done. `announced`: the cards that wait for that have acted."""

    charity: bool = True
    announced: bool = False


class EndTurn(BaseStep, frozen=True, tag="end-turn"):
    pass


class Charity(BaseStep, frozen=True, tag="charity"):
    """Pick the `due` excess cards, then a receiver for each. With no receivers they are discarded."""

    receivers: tuple[Seat, ...]
    due: int
    picked: tuple[Piece, ...] = ()
    given_to: tuple[Seat, ...] = ()


class RollOff(BaseStep, frozen=True, tag="roll-off"):
    """Split the first of `then`'s ranks by a roll each."""

    then: "FirstTurn | LootBody | Haunt | Picking"
    totals: tuple[int, ...] = ()


# Cards


class DrawDown(BaseStep, frozen=True, tag="draw-down"):
    seat: Seat
    decks: tuple[str, ...]
    """One for each card."""
    looting: bool = False
    reward: bool = False


class DrawUp(BaseStep, frozen=True, tag="draw-up"):
    """Draw into the pool that is to be shared."""

    seat: Seat
    deck: str
    due: int
    taken: tuple[Piece, ...] = ()
    paid: tuple[Piece, ...] = ()


class Keep(BaseStep, frozen=True, tag="keep"):
    """Keep `due` of these cards, which wait in the hand, and discard the rest."""

    seat: Seat
    pieces: tuple[Piece, ...]
    due: int


class Act(BaseStep, frozen=True, tag="act"):
    """A card that acts on being drawn does so."""

    cue: Cue


class Spend(BaseStep, frozen=True, tag="spend"):
    """Discard a resolved card, unless it has found a place."""

    piece: Piece


class Order(BaseStep, frozen=True, tag="order"):
    """Choose how discards lie. `top` is settled, topmost first."""

    seat: Seat
    pieces: tuple[Piece, ...]
    top: tuple[Piece, ...] = ()


class PayCost(BaseStep, frozen=True, tag="pay-cost"):
    use: Use
    cue: Cue


class KeepBig(BaseStep, frozen=True, tag="keep-big"):
    seat: Seat
    kept: tuple[Piece, ...] = ()


class ShedBig(BaseStep, frozen=True, tag="shed-big"):
    seat: Seat
    piece: Piece


class DropTrait(BaseStep, frozen=True, tag="drop-trait"):
    seat: Seat


class Resolve(BaseStep, frozen=True, tag="resolve"):
    """Make a play that nobody has cancelled. Its cards wait aside; `carried`: the first was in play."""

    seat: Seat
    action: Action
    pieces: tuple[Piece, ...]
    carried: bool = False


class Haunt(BaseStep, frozen=True, tag="haunt"):
    """Wandering cards go to one of those who have died."""

    ranks: tuple[tuple[Seat, ...], ...]


class Opening(BaseStep, frozen=True, tag="opening"):
    seat: Seat
    deck: str
    for_death: bool = False


class Closing(BaseStep, frozen=True, tag="closing"):
    cue: Cue
    deck: str
    due: int


# Effects


class Perform(BaseStep, frozen=True, tag="perform"):
    effect: do.Effect
    cue: Cue


class NoEffect(BaseStep, frozen=True, tag="no-effect"):
    """Say that nothing came of the cue's card. It waits below the effects, and any that acts removes it."""

    cue: Cue


class Rolled(BaseStep, frozen=True, tag="rolled"):
    """`against` has yet to roll; with `answering`, this is their roll."""

    effects: do.Effects
    cue: Cue
    against: Seat = NOBODY
    answering: bool = False


class Picking(BaseStep, frozen=True, tag="picking"):
    """`ranks` lists those yet to be picked, those who tie together."""

    effect: do.Pick
    cue: Cue
    ranks: tuple[tuple[Seat, ...], ...]


class Voting(BaseStep, frozen=True, tag="voting"):
    """`voters` have yet to answer, in order, and `needed` more of them must say yes."""

    effect: do.Vote
    cue: Cue
    voters: tuple[Seat, ...]
    needed: int


class Moving(BaseStep, frozen=True, tag="moving"):
    """`due` is in cards, or in gold."""

    effect: do.Move
    cue: Cue
    due: int
    taker: Seat = NOBODY
    moved: tuple[Piece, ...] = ()


class Queueing(BaseStep, frozen=True, tag="queueing"):
    """`takers` have yet to get their cards, in order; or, unless `ordered`, as the cue's player chooses."""

    effect: do.Move
    cue: Cue
    takers: tuple[Seat, ...]
    ordered: bool


class Strike(BaseStep, frozen=True, tag="strike"):
    """A Curse that nobody cancelled takes effect. `announced`: the cards that wait for that have acted."""

    seat: Seat
    piece: Piece
    kicked: bool = False
    announced: bool = False


class Levy(Strike, frozen=True, tag="levy", kw_only=True):
    """A Curse goes on to the other players, now that its victim has `named` what `effect` takes."""

    effect: do.Move
    cue: Cue
    named: tuple[Piece, ...]


# Combat


class UseOrRest(BaseStep, frozen=True, tag="use-or-rest"):
    seat: Seat
    piece: Piece


class Inviting(BaseStep, frozen=True, tag="inviting"):
    """Each of `seats` in turn may add a monster with this tag, until one does."""

    tag: str
    seats: tuple[Seat, ...]
    source: Piece


class Win(BaseStep, frozen=True, tag="win"):
    pass


class Lose(BaseStep, frozen=True, tag="lose"):
    pass


class StartRunning(BaseStep, frozen=True, tag="start-running"):
    seat: Seat


class Flee(BaseStep, frozen=True, tag="flee"):
    """The runner makes their next attempt."""


class SettleAttempt(BaseStep, frozen=True, tag="settle-attempt"):
    pass


class Outcome(BaseStep, frozen=True, tag="outcome"):
    monster: int
    result: Literal["escaped", "caught"]


class Reward(BaseStep, frozen=True, tag="reward"):
    pass


class Spoils(BaseStep, frozen=True, tag="spoils"):
    """Draw the Treasure, now that the levels are gained. `announced`: nobody has stepped in."""

    announced: bool = False


class Pooled(BaseStep, frozen=True, tag="pooled"):
    """The Treasure to share lies face up."""


class Share(BaseStep, frozen=True, tag="share"):
    """Divide the pool; `picked` cards have gone so far."""

    picked: int = 0


class EndCombat(BaseStep, frozen=True, tag="end-combat"):
    """`announced`: the cards that wait for it have acted."""

    announced: bool = False


class LootBody(BaseStep, frozen=True, tag="loot-body"):
    """`ranks` lists the looters yet to pick, those who tie together."""

    dead: Seat
    pieces: tuple[Piece, ...]
    ranks: tuple[tuple[Seat, ...], ...]
    riders: tuple[tuple[Piece, Piece], ...] = ()
    """The cards that cling to one of `pieces`, each with its Item."""


class Revive(BaseStep, frozen=True, tag="revive"):
    seat: Seat


Step = (
    Window | Prompt | Answer | Tidy
    | StartPlay | Dealt | Ready | FirstTurn | NextTurn | Kick | TurnedUp | Doors
    | Ending | EndTurn | Charity | RollOff
    | DrawDown | DrawUp | Keep | Act | Spend | Order | PayCost | KeepBig | ShedBig | DropTrait
    | Resolve | Haunt | Opening | Closing
    | Perform | NoEffect | Rolled | Picking | Voting | Moving | Queueing | Strike | Levy
    | UseOrRest | Inviting | Win | Lose | StartRunning | Flee | SettleAttempt | Outcome
    | Reward | Spoils | Pooled | Share | EndCombat
    | LootBody | Revive
)  # fmt: skip
