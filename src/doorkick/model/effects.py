"""What cards can do. In a pack, `do` names the effect."""

from typing import Literal

from msgspec import field

from doorkick.model.conditions import Amount, Condition, Filter, Who
from doorkick.model.modifiers import Duration, Modifier, Occasion
from doorkick.model.record import Record


class BaseEffect(Record, frozen=True, tag_field="do", kw_only=True):
    """Happens to each of `who` in turn for whom `when` holds."""

    who: Who = "you"
    """Whom it befalls. Within it that player is "you", but not to the tests that compare with you."""
    when: Condition | None = None
    """It skips a player for whom this does not hold."""


# Control


class If(BaseEffect, frozen=True, tag="if"):
    """Do `then` if `test` holds, and `else` if not. Within them, the test's `amount` is "that"."""

    test: Condition
    """What is asked of the player."""
    then: "Effects" = ()
    """If it holds."""
    otherwise: "Effects" = field(default=(), name="else")
    """If it does not."""


class Branch(Record, frozen=True):
    """One option of `choose`; `word` names it in the notation."""

    word: str
    """Its name in the notation."""
    effects: "Effects"
    """What happens if it is picked."""


class Choose(BaseEffect, frozen=True, tag="choose"):
    """The player picks an option. One that would do nothing is not offered while another would."""

    options: tuple[Branch, ...] = ()
    """What there is to pick from."""
    optional: bool = False
    """The player may pick none."""
    up_to: int = 0
    """Instead of `options`: the player names a number from 1 to this, which is "that" within `then`."""
    then: "Effects" = ()
    """What follows from the number."""


class Pick(BaseEffect, frozen=True, tag="pick"):
    """Single out a player, who is the "target" within `then`."""

    among: Who
    """From whom."""
    then: "Effects"
    """What follows."""
    only: Condition | None = None
    """What must hold for them."""
    by: Literal[
        "you",  # you pick
        "die",  # they all roll, and the lowest roll is the one
        "level",  # the highest Level is the one, and the die settles a tie
        "seat",  # in the order of `among`
    ] = "you"
    """How."""
    each: bool = False
    """Go on to the next, until all have had their turn or nothing more would come of it."""
    optional: bool = False
    """You may stop, or pick nobody."""


class Roll(BaseEffect, frozen=True, tag="roll"):
    """Roll the die. Within `then`, the result is "roll"."""

    then: "Effects"
    """What follows, with the result."""
    against: Who | None = None
    """This player rolls too, and the result is your roll less theirs."""


class Vote(BaseEffect, frozen=True, tag="vote"):
    """The other players answer the question. Do `then` if more than half say yes, and `else` if not."""

    question: str
    """As the table is asked it."""
    then: "Effects" = ()
    """On yes."""
    otherwise: "Effects" = field(default=(), name="else")
    """On no, or a tie."""


class Lasting(BaseEffect, frozen=True, tag="lasting"):
    """The modifiers hold for the player until the end given, and then `then` happens. No card lifts it.

    If `when` asks what the player `has`, the cards found are "those" within it.
    """

    modifiers: tuple[Modifier, ...] = ()
    """As on a card that the player has in play."""
    until: Duration | Occasion = "combat"
    """When it ends."""
    then: "Effects" = ()
    """What happens as it ends."""


class Echo(BaseEffect, frozen=True, tag="echo"):
    """Another card acts once more: a monster does its Bad Stuff to you, a played card what it did."""

    cards: Filter
    """Which: the first that passes."""


# The character


class GainLevels(BaseEffect, frozen=True, tag="gain_levels"):
    """Go up. Only with `can_win` may this be the winning level."""

    count: Amount = 1
    """How many levels."""
    can_win: bool = False
    """It may give the winning level."""
    if_able: bool = False
    """The card may be played even by or on a player who cannot go up."""


class LoseLevels(BaseEffect, frozen=True, tag="lose_levels"):
    """Go down, to Level 1 at worst."""

    count: Amount = 1
    """How many levels."""
    to: Amount | None = None
    """Instead of `count`: down to this Level. A player below it stays there."""


class Die(BaseEffect, frozen=True, tag="die"):
    """Die, and be looted."""

    looted: bool = True
    """With false, the cards that would be looted are all discarded."""


class ChangeSex(BaseEffect, frozen=True, tag="change_sex"):
    """Become the other sex for good."""

    to: Literal["male", "female"] | None = None
    """Become this one instead."""


class Become(BaseEffect, frozen=True, tag="become"):
    """Put a trait that you lack into play, of your choice if several pass. Without room, discard another."""

    cards: Filter
    """Which, and from where: the "discards", the "reserve" or your "hand"."""
    replacing: Literal[
        "if_full",  # one of its kind, if there is no room
        "one",  # one of its kind, if you have any
        "all",  # all of its kind, and what doubles them, even if none passes. Without any, nothing happens
    ] = "if_full"
    """What you lose for it."""
    optional: bool = False
    """You may refuse."""


# Cards


class Draw(BaseEffect, frozen=True, tag="draw"):
    """Draw face down; or, for a card that acts on being drawn or on a reward, the way that was drawn."""

    deck: str = "treasure"
    """From which deck."""
    count: Amount = 1
    """How many cards."""
    keep: int | None = None
    """Keep only so many, and discard the rest. A card that acts on being drawn does so only if kept."""
    face_up: bool = False
    """Everyone sees them."""


Place = Literal[
    "discards",  # their piles
    "out",  # out of the game, with the `whole`
    "deck",  # back on top of their deck, the first picked topmost
    "draw",  # the face-up draw that is due, in place of one of its cards
]


class Move(BaseEffect, frozen=True, tag="move"):
    """Move cards. `then` follows if any went, and they are "those" within it; `else` follows if none did."""

    to: Place | Who
    """Where they go. If it means several players, each gets `count` in turn."""
    cards: Filter = Filter()
    """Which qualify, and from where; Items in play if left out."""
    owner: Who = "you"
    """Whose they are. If it means several players, the picker has the choice of all their cards."""
    count: Amount | Literal["all"] = 1
    """How many."""
    worth: Amount | None = None
    """Instead of `count`: one or more, to reach this much gold. With too little, all go, then `else`."""
    picker: Who | Literal["owner", "taker", "chance"] = "taker"
    """Who picks them. If no player takes them, "taker" is the owner. From another's hand it is random."""
    optional: bool = False
    """The picker may refuse, and must if there are too few."""
    up_to: bool = False
    """The picker may stop at any number."""
    again: bool = False
    """If any went, it all happens once more."""
    shown: bool = False
    """The hand is shown to all first, so that its cards can be picked by their faces."""
    into: Literal[
        "same",  # from play into play, unequipped; from anywhere else into the hand
        "hand",  # the hand
        "play",  # into play, unequipped
        "use",  # an Item is equipped at once, and a one-shot is played for the players' side
    ] = "same"
    """Where a player gets them."""
    to_win: bool = False
    """With `into = "use"`: it is legal only if that turns the combat into a win."""
    swap: bool = False
    """The taker's cards that qualify come back in exchange."""
    whole: bool = False
    """With all that is attached to them, or played on them."""
    then: "Effects" = ()
    """If any card went."""
    otherwise: "Effects" = field(default=(), name="else")
    """If none did."""


class Stay(BaseEffect, frozen=True, tag="stay"):
    """This card stays in play."""


class Attach(BaseEffect, frozen=True, tag="attach"):
    """This card stays on the targeted card, or on one of `cards` that you pick, until that leaves play."""

    only_if_unusable: bool = False
    """The Item must be one that you could not otherwise use."""
    cards: Filter = Filter()
    """Without a target: the Items that it may go on."""


class Hold(BaseEffect, frozen=True, tag="hold"):
    """This card holds the targeted Item, or lets it go. What it holds is discarded when it leaves you."""


class Cancel(BaseEffect, frozen=True, tag="cancel"):
    """Cancel the targeted Curse, or card being played or drawn; or else the Curse or escape at hand."""


class Redirect(BaseEffect, frozen=True, tag="redirect"):
    """A landing Curse, or else the combat, goes to the targeted player; a targeted one-shot changes sides."""


class Summon(BaseEffect, frozen=True, tag="summon"):
    """Take a wandering card, wherever it is: the one named, or else this one."""

    card: str = ""
    """The wandering card's id."""


# The table


class Open(BaseEffect, frozen=True, tag="open"):
    """Lay the top card of a side deck on the table, where it bears on everyone."""

    deck: str
    """The side deck."""


class Close(BaseEffect, frozen=True, tag="close"):
    """Pick open cards of a side deck, and discard them."""

    deck: str
    """The side deck."""
    count: int | Literal["all"] = 1
    """How many of its open cards."""


class EndTurn(BaseEffect, frozen=True, tag="end_turn"):
    """If it is your turn, it ends at once, and with it any combat, for no reward."""

    charity: bool = True
    """Charity is still owed."""


class EndGame(BaseEffect, frozen=True, tag="end_game"):
    """The game ends. The highest Level wins, or the most bonuses in play."""

    by: Literal["level", "bonuses"] = "level"
    """What the winner has most of."""


# Combat


class Boost(BaseEffect, frozen=True, tag="boost"):
    """Add this card's bonus to the targeted side."""

    times: Amount = 1
    """So many times. A count is made anew whenever the combat changes."""
    add: int = 0
    """And this much more."""
    doubles: bool = False
    """Instead, double the players' strength until a helper joins."""


class Bonus(BaseEffect, frozen=True, tag="bonus"):
    """Change a combatant's strength for the rest of the combat."""

    add: Amount
    """By how much."""


class Enhance(BaseEffect, frozen=True, tag="enhance"):
    """Add this card's bonus, Treasures, tags, modifiers and triggers to the targeted monster."""


class AddMonster(BaseEffect, frozen=True, tag="add_monster"):
    """The monster played with this card joins the combat. If none is undecided, you must fight it next."""

    cards: Filter | None = None
    """Instead of one from the hand: the first such monster in the discards."""
    optional: bool = False
    """The card may be played without a monster."""
    enhanced: bool = False
    """This card goes on it as an enhancer."""
    heir: bool = False
    """It gets the enhancers of the targeted monster."""


class CopyMonster(BaseEffect, frozen=True, tag="copy_monster"):
    """This card becomes a second monster like the targeted one. The two share their enhancers."""

    enhancers: Filter | None = None
    """Instead, the copy starts with those that pass this, and this card changes the copy alone."""


class RemoveMonster(BaseEffect, frozen=True, tag="remove_monster"):
    """The targeted monster, or this one, leaves unkilled. "if_sole": its Treasure, if it fought alone."""

    treasures: int | Literal["its", "if_sole"] = "its"
    """How many it leaves."""
    all: bool = False
    """Every monster leaves. A number of Treasures then replaces those of all the monsters beaten so far."""
    for_now: bool = False
    """You only walk past it, or face it after all. A `must_fight` modifier forbids it."""


class KillMonster(BaseEffect, frozen=True, tag="kill_monster"):
    """Kill the targeted monster, or this one, and its copies outright."""


class Tame(BaseEffect, frozen=True, tag="tame"):
    """Keep the monster, for a card from the hand per Treasure. That number is its bonus.

    A monster with a `bonus` of its own costs nothing, and becomes a Small Item with that bonus.
    """


class ForgoTreasure(BaseEffect, frozen=True, tag="forgo_treasure"):
    """You may give up the Treasure of the combat that you have just won. If you do, `then` follows."""

    then: "Effects" = ()
    """What you get instead."""
    forced: bool = False
    """Nobody is asked, and it is lost whoever was to share it."""


class CompelHelp(BaseEffect, frozen=True, tag="compel_help"):
    """A player helps for nothing. Only with `can_win` may the combat win the fighter the game."""

    can_win: bool = False
    """It works even in a combat for the winning level."""
    helper: Literal["target", "you"] = "target"
    """The fighter compels the "target"; or "you" thrust your help on the fighter, in place of any helper."""


class AllowLooting(BaseEffect, frozen=True, tag="allow_looting"):
    """After this combat the active player may Loot The Room."""

    if_won: bool = False
    """Only if the combat is won, and then for whoever is the fighter."""


# Dice and Running Away


class Escape(BaseEffect, frozen=True, tag="escape"):
    """Get away without a roll, or in spite of one: from one monster, or from all."""

    all: bool = False
    """From every monster of the combat."""
    offered: bool = False
    """Instead, each combatant may get away from all the monsters when their time comes."""


class AdjustRoll(BaseEffect, frozen=True, tag="adjust_roll"):
    """Add to the Run Away roll just made or about to be made. Without `add`, pick the face of any roll."""

    add: int | None = None
    """By how much."""
    final: bool = False
    """No modifier applies to the face picked."""


class Reroll(BaseEffect, frozen=True, tag="reroll"):
    """The die is rolled again."""


Effect = (
    If | Choose | Pick | Roll | Vote | Lasting | Echo
    | GainLevels | LoseLevels | Die | ChangeSex | Become
    | Draw | Move | Stay | Attach | Hold | Cancel | Redirect | Summon
    | Open | Close | EndTurn | EndGame
    | Boost | Bonus | Enhance | AddMonster | CopyMonster | RemoveMonster | KillMonster
    | CompelHelp | AllowLooting | Tame | ForgoTreasure
    | Escape | AdjustRoll | Reroll
)  # fmt: skip
Effects = tuple[Effect, ...]


def flattened(effects: Effects) -> list[Effect]:
    """These effects and all that are nested in them."""
    found: list[Effect] = []
    for effect in effects:
        found.append(effect)
        for name in ("then", "otherwise"):
            found += flattened(getattr(effect, name, ()))
        if isinstance(effect, Choose):
            for option in effect.options:
                found += flattened(option.effects)
    return found
