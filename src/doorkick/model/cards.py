"""A card as a pack describes it."""

from functools import cached_property
from typing import Literal

from msgspec import field

from doorkick.model.conditions import Condition, Filter
from doorkick.model.effects import AddMonster, Effects
from doorkick.model.modifiers import Duration, Modifier, Occasion
from doorkick.model.record import Record

ENHANCERS = ("enhancer", "item-enhancer", "trait-enhancer")

Timing = Literal[
    "any",  # at any time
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
    "any_roll",  # just after anyone's roll
    "spoils",  # a combat is won, and its Treasure is not yet drawn
    "curse",  # as one lands on anyone
    "face_up_draw",  # your own
    "trait",  # when a trait could be played
    "card_played",  # as someone else plays a card
    "card_drawn",  # as anyone turns up a door, or draws Treasures to share
    "door_opened",  # by someone else, until they have left the room
]

TargetKind = Literal[
    "player",  # anyone, yourself too
    "rival",  # another player
    "rival_combatant",  # another player who is in the combat
    "side",  # the players or the monsters
    "players",  # the players' side only
    "monsters",  # the monsters' side only
    "monster",  # one in the combat
    "curse",  # one that is landing, or else one that lasts
    "own_item",  # an Item of yours
    "rival_item",  # an Item that another player has in play
    "own_card",  # a card that you have in play
    "card",  # a card that anyone has in play
    "played",  # the card that someone is playing, or has just drawn face up
    "in_combat",  # a card that has been played into the combat, and is no monster
]


class Cost(Record, frozen=True):
    """What is given up to use an ability: one of `card`, the card itself, the whole hand, or levels."""

    card: Filter | None = None
    """Discard one such card."""
    optional: bool = False
    """The card need not be discarded."""
    this: bool = False
    """Discard this card."""
    hand_of_at_least: int = 0
    """Discard the whole hand, which must have so many cards."""
    levels: int = 0
    """Lose so many levels. Level 1 cannot be spent."""


class Limit(Record, frozen=True):
    """How often one player may use an ability. "target" and "monster" count within one combat."""

    count: int
    """How many times."""
    per: Literal[
        "turn",  # in one turn, whoever's it is
        "combat",  # in one combat
        "target",  # on one player in one combat
        "monster",  # on one monster
        "roll",  # on one roll
    ]
    """In what."""


class Use(Record, frozen=True, dict=True):
    """One way to play a card, or an ability that it gives."""

    effects: Effects
    """What it does, in order."""
    timing: tuple[Timing, ...] = ("any",)
    """The moments at which it is allowed. Any one will do."""
    id: str = ""
    """The ability's word in the notation; the card's id if left out."""
    name: str = ""
    """The ability's name; the card's if left out."""
    when: Condition | None = None
    """What must hold for the player who uses it."""
    target: TargetKind | None = None
    """What it is aimed at."""
    target_when: Condition | None = None
    """What must hold for the targeted player, or for the targeted card's owner."""
    target_cards: Filter | None = None
    """What the targeted card must be."""
    cost: Cost | None = None
    """What is given up for it."""
    limit: Limit | None = None
    """How often it may be used."""
    carried: bool = False
    """Works even while its Item is not equipped."""
    rule: str = ""
    """The rule to cite when it refuses a move; else the card is cited."""

    @cached_property
    def brings_monster(self) -> bool:
        """Whether the card named after `with` is a monster that comes along."""
        return any(type(effect) is AddMonster and effect.cards is None for effect in self.effects)

    @cached_property
    def needs_card(self) -> bool:
        return self.cost is not None and self.cost.card is not None and not self.cost.optional


class Trigger(Occasion, frozen=True, kw_only=True):
    """Something that a card does by itself."""

    effects: Effects
    """What happens, in order."""
    each: bool = False
    """For "facing": once for each combatant, and not once in all."""
    waits_for_setup: bool = False
    """Dealt in an opening hand or after a death, it acts only when the characters are built."""


class Doubling(Record, frozen=True):
    """Allows a second trait of one kind."""

    kind: str
    """The kind of trait, such as "race"."""
    single: Literal[
        "shielded",  # the trait has none of its drawbacks
        "mixed",  # the character counts as the default trait too
        "forbidden",  # the card cannot be played or kept
    ] = "shielded"
    """What holds with only one trait."""


class Powers(Record, frozen=True):
    """What a card gains in Epic play, for an owner of Level 10 or more."""

    modifiers: tuple[Modifier, ...] = ()
    """As on a card."""
    abilities: tuple[Use, ...] = ()
    """As on a card."""
    triggers: tuple[Trigger, ...] = ()
    """As on a card."""


class Card(Record, frozen=True, kw_only=True):
    """One design, of which the box holds `copies`."""

    id: str = ""
    name: str
    """As it is printed."""
    kind: str
    """Such as "monster", "curse" or "item", or a kind of trait or a side deck. It implies the usual plays."""
    deck: str = ""
    """If it is not the usual one for its kind."""
    copies: int = 1
    """How many the box holds. With 0, the card is left out."""
    icon: str = ""
    """The name of a picture from game-icons.net."""
    flavor: str = ""
    """A line that does nothing."""
    plural: str = ""
    """Of a trait, if it is not the name with an s."""
    tags: tuple[str, ...] = ()
    """Words by which other cards pick it out, such as "undead" or "fire"."""

    level: int | None = None
    """A card that has a Level but is no monster may be fought if it is found behind the door."""
    treasures: int | None = None
    """What a monster gives, or what an enhancer adds to that."""
    levels: int = 1
    """What killing this monster gives."""
    bad_stuff: Effects = ()
    """What befalls a runner whom this monster catches."""

    bonus: int | None = None
    """Strength: while the card is in use, or for the combat that it is played into. A monster's: if tamed."""
    gold: int | None = None
    """A card with a value, even 0, is an Item (R-ITEM-1)."""
    slot: str | None = None
    """Where it is worn."""
    hands: int = 0
    """How many it takes. Below 0, it gives so many; on an enhancer, its Item takes so many fewer."""
    big: bool = False
    """It is a Big Item."""
    only: tuple[str, ...] = ()
    """It works only for one of these traits or sexes."""
    not_: tuple[str, ...] = field(default=(), name="not")
    """It does not work for these traits."""

    curse: Effects = ()
    """What befalls the victim as this Curse lands."""
    lasts: Duration | Occasion | None = None
    """This Curse stays with its victim until then. Another card that stays is lifted as a Curse is."""
    stacks: bool = True
    """Whether a second copy of a lasting Curse stays too."""
    lost_with: str | None = None
    """A slot: this Curse goes when harm or death takes what is worn there."""
    binds_in_combat: bool = False
    """This "next_combat" Curse cannot be lifted once that combat has begun."""

    rank: int = 1
    """What this trait takes up of a limit of "level"."""
    sticks: bool = False
    """This trait cannot be dropped or replaced at will; this Curse cannot be lifted once it has struck."""
    last_stays: bool = False
    """While only one player, dead or alive, has this trait in play, no other card takes it from them."""
    own_pile: bool = False
    """It is discarded to the reserve, which is never reshuffled or searched with the discards."""
    clings: bool = False
    """Attached to an Item, it goes with that even when its owner dies and is looted."""
    acts_as: str | None = None
    """A trait that this card makes you too, with all its powers."""
    optional: bool = False
    """As you enter a combat, you choose whether to use it there."""
    wanders: bool = False
    """It is never in a hand, others may lure it away with `summon`, and it seeks out the dead."""

    doubles: Doubling | None = None
    """It allows a second trait, as Half-Breed does."""
    modifiers: tuple[Modifier, ...] = ()
    """What holds while it is in use."""
    plays: tuple[Use, ...] = ()
    """The ways to play it from the hand, in place of its kind's usual way."""
    abilities: tuple[Use, ...] = ()
    """What its owner, or whoever faces this monster, may do."""
    triggers: tuple[Trigger, ...] = ()
    """What it does by itself."""
    epic: Powers | None = None
    """What it gains in Epic play."""

    @property
    def afflicts(self) -> bool:
        """Whether it is a Curse, or lasts as one does. In play, it is not among its victim's belongings."""
        return self.kind == "curse" or self.lasts is not None
