"""What a bot makes of its view: what each action would do, and what each card is worth to it.

Cards are judged by their effects alone, so the bot plays any pack. A worth of 1 is about a point of
strength for one combat.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from doorkick.model import effects as do
from doorkick.model.actions import Action, card_in
from doorkick.model.cards import Card, Stat, Use
from doorkick.model.conditions import Condition
from doorkick.model.record import Seat
from doorkick.model.views import MonsterView, SeatView, View

LEVEL = 7.0
LASTING_BONUS = 2.5
GOLD = 1 / 300

_EFFECT_WORTH: dict[type, float] = {
    do.RemoveMonster: 6,
    do.ClearRoom: 6,
    do.Transfer: 5,
    do.Double: 6,
    do.Seize: 6,
    do.CopyMonster: 5,
    do.AddMonster: 2.5,
    do.Attach: 5,
    do.Stay: 4,
    do.LiftCurse: 3,
    do.Escape: 2.5,
    do.OfferEscape: 2.5,
    do.SetRoll: 2.5,
    do.VoidEscape: 1,
    do.Fetch: 2,
}


class Choice(NamedTuple):
    """A `play` or `use` that has effects, with the card and the use behind it."""

    action: Action
    card: Card
    use: Use

    def does(self, *kinds: type) -> bool:
        return any(isinstance(effect, kinds) for effect in self.use.effects)


class Outlook:
    def __init__(self, view: View, actions: Sequence[Action]) -> None:
        assert view.seat is not None
        self.view = view
        self.actions = actions
        self.seat: Seat = view.seat
        self.me = view.seats[view.seat]
        self.cards = view.box.cards

    def card(self, word: str) -> Card:
        return self.cards[card_in(word)]

    def listed(self, *verbs: str) -> list[Action]:
        return [action for action in self.actions if action.verb in verbs]

    @cached_property
    def choices(self) -> list[Choice]:
        found: list[Choice] = []
        for action in self.listed("play", "use"):
            if action.verb == "play":
                card = self.card(action.card)
                uses = [(card, use) for use in card.plays]
            else:
                uses = [(card, use) for card, use in self._abilities if use.id == action.card]
            if uses:
                found.append(
                    Choice(action, *next((each for each in uses if _fits(action, each[1])), uses[0]))
                )
        return found

    @cached_property
    def _abilities(self) -> list[tuple[Card, Use]]:
        foes = [foe.card for foe in self.view.combat.foes] if self.view.combat else []
        cards = [self.cards[name] for name in (*self.me.in_play, *self.me.carried, *foes)]
        return [(card, use) for card in cards for use in card.abilities]

    def doing(self, *kinds: type) -> list[Choice]:
        return [choice for choice in self.choices if choice.does(*kinds)]

    def foe(self, word: str) -> MonsterView | None:
        return (
            next((foe for foe in self.view.combat.foes if foe.word == word), None)
            if self.view.combat
            else None
        )

    @cached_property
    def leader(self) -> Seat:
        """The rival nearest to winning."""
        seats = self.view.seats
        rivals = [seat for seat in range(len(seats)) if seat != self.seat]
        return max(rivals, key=lambda seat: (not seats[seat].dead, seats[seat].level, seats[seat].strength))

    def levels_to_go(self, seat: Seat) -> int:
        return self.view.winning_level - self.view.seats[seat].level

    def stat(self, seat: Seat, name: Stat) -> int:
        cards = [self.cards[each] for each in self.view.seats[seat].in_play]
        return sum(modifier.add for card in cards for modifier in card.modifiers if modifier.stat == name)

    # Worth

    def gear(self, card: Card, traits: Sequence[str] | None = None) -> float:
        """What a lasting card adds when in use, in points of strength; 0 if the character cannot use it."""
        mine = [*(self.me.traits if traits is None else traits), self.me.sex]
        if (card.only and not any(each in mine for each in card.only)) or any(
            each in mine for each in card.not_
        ):
            return 0
        return raw_gear(card, mine)

    def worth(self, word: str) -> float:
        """What it would cost the player to lose this card of theirs, or gain them to get it."""
        card = self.card(word)
        in_use = card.id in self.me.in_play and not word.startswith("hand/")
        gold = (card.gold or 0) * GOLD
        if card.kind == "item":
            if in_use:
                return gold + LASTING_BONUS * raw_gear(card, self.me.traits)
            return gold + LASTING_BONUS * max(0, self.gear(card) - self._displaced(card))
        if card.kind == "monster":
            return 3 if self.monster_strength(card, self.me) < self.me.strength else (card.level or 0) / 16
        if card.kind == "curse":
            return 1 + self.harm(card.curse, self.leader) / 4 + bool(card.lasts)
        if card.kind in self.view.box.traits or card.doubles:
            return (
                7
                if in_use
                else 1
                if any(self.cards[each].kind == card.kind for each in self.me.in_play)
                else 3
            )
        effects = [effect for use in card.plays for effect in use.effects]
        if any(isinstance(effect, do.GainLevels) for effect in effects):
            return LEVEL if self.levels_to_go(self.seat) > 1 else 0.5
        bonus = abs(card.bonus or 0) * (0.6 if card.kind == "enhancer" else 1)
        return gold + bonus + max((_EFFECT_WORTH.get(type(effect), 0) for effect in effects), default=0)

    def _displaced(self, card: Card) -> float:
        worn = [self.cards[name] for name in self.me.in_play]
        rivals = [
            each for each in worn if (card.slot and each.slot == card.slot) or (card.hands and each.hands)
        ]
        if card.hands and sum(each.hands for each in rivals) + card.hands <= 2:
            return 0
        values = [self.gear(each) for each in rivals]
        return sum(values) if card.hands > 1 else min(values, default=0)

    def price(self, choice: Choice) -> float:
        """The worth of all that this choice uses up."""
        cost = choice.use.cost
        spent = list(choice.action.cards)
        if choice.action.verb == "play" or (cost and cost.this):
            spent.append(choice.card.id)
        if cost and cost.hand_of_at_least:
            spent += [f"hand/{name}" for name in self.view.hand]
        return sum(self.worth(word) for word in spent)

    def monster_strength(self, card: Card, fighter: SeatView) -> int:
        """What a character's usual strength must beat, with the monster's special rules folded in."""
        traits = [*fighter.traits, fighter.sex]
        strength = card.level or 0
        for modifier in card.modifiers:
            if modifier.when is None or _about_traits(modifier.when, traits):
                strength += {
                    "strength": modifier.add,
                    "combatant_strength": -modifier.add,
                    "no_levels": fighter.level,
                    "no_bonuses": fighter.strength - fighter.level,
                    "no_item_bonuses": fighter.strength - fighter.level,
                }.get(modifier.stat, 0)
        return strength

    def harm(self, effects: do.Effects, seat: Seat) -> float:
        """How much these effects would hurt this player."""
        victim = self.view.seats[seat]
        gear = LASTING_BONUS * max(0, victim.strength - victim.level)
        total = 0.0
        for effect in effects:
            match effect:
                case do.Die():
                    total += gear + 2
                case do.LoseLevels():
                    total += LEVEL * min(victim.level - 1, 3 if effect.count == "roll" else effect.count)
                case do.DropToLevel():
                    lowest = min(each.level for each in self.view.seats)
                    total += LEVEL * max(
                        0, victim.level - (lowest if effect.level == "lowest" else effect.level)
                    )
                case do.Discard() | do.Surrender() | do.PayGold():
                    total += 3 + gear / 5
                case do.If():
                    total += (self.harm(effect.then, seat) + self.harm(effect.otherwise, seat)) / 2
                case do.Choose():
                    total += min(self.harm(option.effects, seat) for option in effect.options)
                case do.Roll():
                    total += self.harm(effect.then, seat)
                case _:
                    total += 2
        return total


def raw_gear(card: Card, traits: Sequence[str]) -> float:
    """What a lasting card adds, whoever may use it. Powers other than strength count as fractions."""
    value = (card.bonus or 0) + 0.5 * len(card.abilities)
    for modifier in card.modifiers:
        if modifier.when is None or _about_traits(modifier.when, traits):
            value += modifier.add * (1 if modifier.stat == "strength" else 0.4)
    return value


def leaves_for(card: Card, player: SeatView) -> bool:
    """Whether this monster goes away rather than fight this character."""
    traits = [*player.traits, player.sex]
    return any(
        each.on == "facing" and each.when and _about_traits(each.when, traits) for each in card.triggers
    )


def _about_traits(when: Condition, traits: Sequence[str]) -> bool:
    return (when.is_ or when.against) in traits


def _fits(action: Action, use: Use) -> bool:
    on_side = action.on in ("players", "monsters")
    return bool(action.on) == bool(use.target) and on_side == (use.target in ("side", "players"))
