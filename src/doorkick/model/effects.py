"""What cards can do. In a pack, `do` names the effect."""

from typing import Literal

from msgspec import field

from doorkick.model.conditions import Condition, Filter
from doorkick.model.record import Record

Who = Literal["you", "target", "left", "right", "others", "others_rightward", "highest", "lowest", "everyone"]
"""Living players, seen from "you": whoever plays the card, or the victim of a Curse or Bad Stuff."""


class BaseEffect(Record, frozen=True, tag_field="do", kw_only=True):
    """Happens to each of `who` in turn for whom `when` holds."""

    who: Who = "you"
    when: Condition | None = None


# Control


class If(BaseEffect, frozen=True, tag="if"):
    """Do `then` if `test` holds, and `else` if not."""

    test: Condition
    then: "Effects" = ()
    otherwise: "Effects" = field(default=(), name="else")


class Branch(Record, frozen=True):
    """One option of `choose`; `word` names it in the notation."""

    word: str
    effects: "Effects"


class Choose(BaseEffect, frozen=True, tag="choose"):
    """The player picks an option. One that would do nothing is not offered while another would."""

    options: tuple[Branch, ...]


class Roll(BaseEffect, frozen=True, tag="roll"):
    """Roll the die. Within `then`, the result is "roll"."""

    then: "Effects"


class Vote(BaseEffect, frozen=True, tag="vote"):
    """The other players answer the question. Do `then` if more than half say yes, and `else` if not."""

    question: str
    then: "Effects" = ()
    otherwise: "Effects" = field(default=(), name="else")


# The character


class GainLevels(BaseEffect, frozen=True, tag="gain_levels"):
    """Go up. Only with `can_win` may this be the winning level."""

    count: int = 1
    can_win: bool = False


class LoseLevels(BaseEffect, frozen=True, tag="lose_levels"):
    """Go down, to Level 1 at worst."""

    count: int | Literal["roll"] = 1


class DropToLevel(BaseEffect, frozen=True, tag="drop_to_level"):
    """Go down to this Level, or to the lowest at the table."""

    level: int | Literal["lowest"]


class Die(BaseEffect, frozen=True, tag="die"):
    """Die, and be looted."""


class ChangeSex(BaseEffect, frozen=True, tag="change_sex"):
    """Become the other sex for good."""


class SwapTrait(BaseEffect, frozen=True, tag="swap_trait"):
    """If you have traits of this kind, lose them and get the topmost one in the discards."""

    kind: str


class LiftCurse(BaseEffect, frozen=True, tag="lift_curse"):
    """Cancel the targeted Curse as it lands, or end it if it lasts."""


# Cards


class Draw(BaseEffect, frozen=True, tag="draw"):
    """Draw face down; or, for a card that acts on being drawn, the way that it was drawn."""

    deck: str = "treasure"
    count: int = 1
    keep: int | None = None
    """Keep only so many, and discard the rest. A card that acts on being drawn does so only if kept."""


class DrawFromDiscards(BaseEffect, frozen=True, tag="draw_from_discards"):
    """Take one card of a face-up draw from the top of the discards instead."""


class Fetch(BaseEffect, frozen=True, tag="fetch"):
    """Look through all the discards and take one card."""


class Discard(BaseEffect, frozen=True, tag="discard"):
    """Lose cards. `then` follows if any went, with their gold as "that"; `else` follows if none did."""

    cards: Filter = Filter()
    count: int | Literal["all", "roll"] = 1
    chosen_by: Literal["you", "left", "right"] = "you"
    best: bool = False
    """Only the Items that add most to your strength qualify."""
    optional: bool = False
    """You may refuse, and must if you have too few."""
    then: "Effects" = ()
    otherwise: "Effects" = field(default=(), name="else")


class Destroy(BaseEffect, frozen=True, tag="destroy"):
    """Pick a card that anyone has in play, and discard it."""

    cards: Filter


class PayGold(BaseEffect, frozen=True, tag="pay_gold"):
    """Discard at least one Item, and enough to reach the amount. With too little, lose all and do `short`."""

    amount: int | Literal["that"]
    short: "Effects" = ()


class Surrender(BaseEffect, frozen=True, tag="surrender"):
    """Each of `to` takes one of your cards: a chosen one from play, a random one from the hand."""

    to: Who
    cards: Filter = Filter()
    optional: bool = False
    chosen_by: Literal["taker", "you"] = "taker"
    """If you choose, it is a card in play, and counts as giving."""


class SwapHands(BaseEffect, frozen=True, tag="swap_hands"):
    """Exchange your whole hand for that of another player. If `with` means several, you pick one."""

    with_: Who = field(name="with")


class Steal(BaseEffect, frozen=True, tag="steal"):
    """Take the targeted Item."""


class Seize(BaseEffect, frozen=True, tag="seize"):
    """Take the targeted Item and use it at once. Legal only if that turns the combat into a win."""


class Stay(BaseEffect, frozen=True, tag="stay"):
    """This card stays in play."""


class Attach(BaseEffect, frozen=True, tag="attach"):
    """This card stays on the targeted Item, or a Curse on one that you pick, until the Item leaves you."""

    only_if_unusable: bool = False
    cards: Filter = Filter()
    """The Items that a Curse may go on."""


class Hold(BaseEffect, frozen=True, tag="hold"):
    """This card holds the targeted Item, or lets it go. What it holds is discarded when it leaves you."""


class Cancel(BaseEffect, frozen=True, tag="cancel"):
    """The card being played is discarded instead. A card played with it goes back to the hand."""


class Banish(BaseEffect, frozen=True, tag="banish"):
    """The targeted card leaves the game."""


class Summon(BaseEffect, frozen=True, tag="summon"):
    """Take a wandering card, wherever it is: the one named, or else this one."""

    card: str = ""


# The table


class Open(BaseEffect, frozen=True, tag="open"):
    """Lay the top card of a side deck on the table, where it bears on everyone."""

    deck: str


class Close(BaseEffect, frozen=True, tag="close"):
    """Pick open cards of a side deck, and discard them."""

    deck: str
    count: int | Literal["all"] = 1


class EndGame(BaseEffect, frozen=True, tag="end_game"):
    """The game ends. The highest Level wins, or the most bonuses in play."""

    by: Literal["level", "bonuses"] = "level"


# Combat


class Boost(BaseEffect, frozen=True, tag="boost"):
    """Add this card's bonus to the targeted side; with `per`, once for each combatant with that trait."""

    per: str | None = None


class Double(BaseEffect, frozen=True, tag="double"):
    """Double the players' strength until a helper joins."""


class Bonus(BaseEffect, frozen=True, tag="bonus"):
    """Change a combatant's strength for the rest of the combat."""

    add: int


class Enhance(BaseEffect, frozen=True, tag="enhance"):
    """Add this card's bonus, Treasures and modifiers to the targeted monster."""


class AddMonster(BaseEffect, frozen=True, tag="add_monster"):
    """The monster played with this card joins the combat."""


class CopyMonster(BaseEffect, frozen=True, tag="copy_monster"):
    """This card becomes a second monster like the targeted one. The two share their enhancers."""


class RemoveMonster(BaseEffect, frozen=True, tag="remove_monster"):
    """The targeted monster, or this one, leaves unkilled. "if_sole": its Treasure, if it fought alone."""

    treasures: int | Literal["its", "if_sole"] = "its"


class KillMonster(BaseEffect, frozen=True, tag="kill_monster"):
    """Kill the targeted monster and its copies outright."""


class Tame(BaseEffect, frozen=True, tag="tame"):
    """Keep the targeted monster, for a card from the hand per Treasure. That number is its bonus."""


class ForgoTreasure(BaseEffect, frozen=True, tag="forgo_treasure"):
    """You may give up the Treasure of the combat that you have just won. If you do, `then` follows."""

    then: "Effects" = ()


class ClearRoom(BaseEffect, frozen=True, tag="clear_room"):
    """All monsters leave. This many Treasures replace those of every monster beaten so far."""

    treasures: int = 0


class IgnoreMonster(BaseEffect, frozen=True, tag="ignore_monster"):
    """Walk past this monster, or face it after all. A `must_fight` modifier forbids it."""


class Transfer(BaseEffect, frozen=True, tag="transfer"):
    """The targeted player becomes the fighter."""


class CompelHelp(BaseEffect, frozen=True, tag="compel_help"):
    """The targeted player helps for nothing. Only with `can_win` may the combat win you the game."""

    can_win: bool = False


class AllowLooting(BaseEffect, frozen=True, tag="allow_looting"):
    """After this combat the active player may Loot The Room."""

    if_won: bool = False


# Dice and Running Away


class Escape(BaseEffect, frozen=True, tag="escape"):
    """Get away without a roll, or in spite of one: from one monster, or from all."""

    all: bool = False


class OfferEscape(BaseEffect, frozen=True, tag="offer_escape"):
    """Each combatant may get away from all the monsters without a roll."""


class VoidEscape(BaseEffect, frozen=True, tag="void_escape"):
    """The escape just made does not count, and the runner must roll for it."""


class AdjustRoll(BaseEffect, frozen=True, tag="adjust_roll"):
    """Add to the Run Away roll just made, or about to be made."""

    add: int


class Reroll(BaseEffect, frozen=True, tag="reroll"):
    """Roll the die again."""


class SetRoll(BaseEffect, frozen=True, tag="set_roll"):
    """Pick the face of the die just rolled. With `final`, no modifier applies to it."""

    final: bool = False


Effect = (
    If | Choose | Roll | Vote
    | GainLevels | LoseLevels | DropToLevel | Die | ChangeSex | SwapTrait | LiftCurse
    | Draw | DrawFromDiscards | Fetch | Discard | Destroy | PayGold | Surrender | SwapHands
    | Steal | Seize | Stay | Attach | Hold | Cancel | Banish | Summon
    | Open | Close | EndGame
    | Boost | Double | Bonus | Enhance | AddMonster | CopyMonster | RemoveMonster | KillMonster | ClearRoom
    | IgnoreMonster | Transfer | CompelHelp | AllowLooting | Tame | ForgoTreasure
    | Escape | OfferEscape | VoidEscape | AdjustRoll | Reroll | SetRoll
)  # fmt: skip
Effects = tuple[Effect, ...]


def flattened(effects: Effects) -> list[Effect]:
    """These effects and all that are nested in them."""
    found: list[Effect] = []
    for effect in effects:
        found.append(effect)
        for name in ("then", "otherwise", "short"):
            found += flattened(getattr(effect, name, ()))
        if isinstance(effect, Choose):
            for option in effect.options:
                found += flattened(option.effects)
    return found
