"""A card as a pack describes it."""

from typing import Literal

from msgspec import field

from doorkick.model.conditions import Condition, Filter
from doorkick.model.effects import Effects
from doorkick.model.record import Record

Stat = Literal[
    # Of a character or a monster
    "strength",
    "run",  # Run Away rolls: the owner's, or those against the monster
    # Of a character
    "roll",  # every die roll
    "hand_limit",
    "big_items",  # how many more may be carried
    "any_big_items",
    "wins_ties",
    "helper_levels",  # levels per monster killed as the helper
    "double_sales",  # Items per turn that sell for double
    "door_curse_immunity",
    "only_slot",  # no Item adds strength but those in `slot`
    "frees_item",  # the Item that this card is on, or holds, ignores all limits
    "limit",  # how many more of a slot, tag or kind of trait, named by `of`
    "counts_as",  # cards treat you as the trait `of` too, though you lack its abilities
    "disguise",  # monsters see the trait `of` instead of your own of its kind
    "item_bonus",  # added to the bonus of each equipped Item that passes `cards`
    # Of the Item that this card is on
    "cancels_item",  # it gives nothing, but fills its slot
    "reverses_item",  # its bonus is a penalty
    "binds_item",  # it cannot be taken off or traded, and stays through Bad Stuff and death
    "shrinks_item",  # it is not Big
    # Of the game, on a card that lies on the table
    "goal",  # the winning level
    "monster_strength",  # every monster's
    # Of a monster
    "treasures",
    "levels",
    "combatant_strength",  # counted for each combatant
    "no_pursuit",
    "no_escape",
    "no_helper",
    "no_levels",
    "no_bonuses",
    "no_item_bonuses",
    "must_fight",
    "shares_boosts",  # one-shots played on it count for each copy
]

MONSTER_STATS: tuple[Stat, ...] = (
    "treasures", "levels", "combatant_strength", "no_pursuit", "no_escape", "no_helper", "no_levels",
    "no_bonuses", "no_item_bonuses", "must_fight", "shares_boosts",
)  # fmt: skip

Timing = Literal[
    "any",
    "idle",  # neither you nor your target is in combat
    "peace",  # there is no combat at all
    "item",  # when an Item could be played
    "combat",  # undecided
    "before_running",  # Running Away is declared, and nobody has rolled yet
    "running",  # before anyone's attempt, or after a failed roll
    "before_run_roll",  # your own
    "run_roll",  # just after your own
    "failed_run",  # just after your own
    "escape",  # just after anyone's
    "roll",  # just after any roll of your own
    "curse",  # as one lands on anyone
    "face_up_draw",  # your own
    "trait",  # when a trait could be played
    "card_played",  # as someone else plays a card
    "door_opened",  # by someone else, until they have left the room
]

TargetKind = Literal[
    "player", "rival", "rival_combatant", "side", "players", "monster", "curse", "own_item", "rival_item",
    "own_card", "played",
]  # fmt: skip


class Modifier(Record, frozen=True):
    """A standing change to a number, or a standing rule.

    On a monster it counts once if `when` holds for either combatant; in Running Away, for the runner.
    """

    stat: Stat
    add: int = 1
    when: Condition | None = None
    unless: Condition | None = None
    slot: str | None = None
    of: str | None = None
    cards: Filter | None = None
    per: str | None = None
    """Counted once for each other player who has this trait."""


class Cost(Record, frozen=True):
    """What is given up to use an ability: one of `card`, the card itself, the whole hand, or levels."""

    card: Filter | None = None
    optional: bool = False
    this: bool = False
    hand_of_at_least: int = 0
    levels: int = 0


class Limit(Record, frozen=True):
    """How often one player may use an ability. "target" and "monster" count within one combat."""

    count: int
    per: Literal["turn", "combat", "target", "monster", "roll"]


class Use(Record, frozen=True):
    """One way to play a card, or an ability that it gives."""

    effects: Effects
    timing: tuple[Timing, ...] = ("any",)
    id: str = ""
    """The ability's word in the notation; the card's id if left out."""
    name: str = ""
    when: Condition | None = None
    target: TargetKind | None = None
    target_when: Condition | None = None
    target_cards: Filter | None = None
    cost: Cost | None = None
    limit: Limit | None = None
    carried: bool = False
    """Works even while its Item is not equipped."""
    rule: str = ""
    """The rule to cite when it refuses a move; else the card is cited."""


class Trigger(Record, frozen=True):
    """Something that happens by itself."""

    on: Literal[
        "drawn",  # this card reaches a player
        "combat_start",  # this monster opens a combat
        "facing",  # `when` holds for a combatant who faces this monster
        "fled",  # a runner's attempt against this monster ends, either way
        "escaped",  # a runner gets away from this monster
        "gave",  # this card's owner gives an Item away, of their own will or not
        "got_away",  # this card's owner escapes every monster of a combat
        "opened",  # this card comes to the table, or a helper enters this Room
        "closed",  # this card leaves the table
        "turn_start",  # this card's owner begins a turn
        "won",  # this card's owner has killed a monster, and no Treasure is drawn yet
        "foiled",  # a combat is lost that this card's owner made harder from outside
        "gained",  # this wandering card reaches a player other than by a trade or gift
        "one_left",  # all players but one now have this trait; "you" is that one
        "none_left",  # all players now have this trait
    ]
    effects: Effects
    when: Condition | None = None
    waits_for_setup: bool = False
    """Dealt in an opening hand, it acts only when everyone has built their character."""


class Doubling(Record, frozen=True):
    """Allows a second trait of one kind."""

    kind: str
    single: Literal["shielded", "mixed", "forbidden"] = "shielded"
    """With one trait only: none of its drawbacks; also counts as the default trait; not allowed."""


class Powers(Record, frozen=True):
    """What a card gains in Epic play, for an owner of Level 10 or more."""

    modifiers: tuple[Modifier, ...] = ()
    abilities: tuple[Use, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Card(Record, frozen=True, kw_only=True):
    """One design, of which the box holds `copies`."""

    id: str = ""
    name: str
    kind: str
    deck: str = ""
    copies: int = 1
    icon: str = ""
    flavor: str = ""
    plural: str = ""
    tags: tuple[str, ...] = ()

    level: int | None = None
    """A card that has a Level but is no monster may be fought if it is found behind the door."""
    treasures: int | None = None
    levels: int = 1
    bad_stuff: Effects = ()

    bonus: int | None = None
    gold: int | None = None
    """A card with a value, even 0, is an Item (R-ITEM-1)."""
    slot: str | None = None
    hands: int = 0
    big: bool = False
    only: tuple[str, ...] = ()
    not_: tuple[str, ...] = field(default=(), name="not")

    curse: Effects = ()
    lasts: Literal["forever", "next_combat"] | None = None
    stacks: bool = True
    """Whether a second copy of a lasting Curse stays too."""
    lost_with: str | None = None
    """A slot: this Curse goes when harm or death takes what is worn there."""
    binds_in_combat: bool = False
    """This "next_combat" Curse cannot be lifted once that combat has begun."""

    rank: int = 1
    """What this trait takes up of a limit of "level"."""
    sticks: bool = False
    """This trait cannot be dropped or replaced at will."""
    acts_as: str | None = None
    """A trait that this card makes you too, with all its powers."""
    optional: bool = False
    """As you enter a combat, you choose whether to use it there."""
    wanders: bool = False
    """It is never in a hand, others may lure it away with `summon`, and it seeks out the dead."""

    doubles: Doubling | None = None
    modifiers: tuple[Modifier, ...] = ()
    plays: tuple[Use, ...] = ()
    abilities: tuple[Use, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    epic: Powers | None = None
