"""What a bot makes of its view: what each action would do, and what each card is worth to it.

Cards are judged by their effects alone, so the bot plays any pack.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from doorkick.bots.casual import sizing
from doorkick.bots.casual.harm import GOLD, LASTING_BONUS, LEVEL, loss_from
from doorkick.model import effects as do
from doorkick.model.actions import Action, card_in
from doorkick.model.cards import Card, Stat, Use
from doorkick.model.record import Seat
from doorkick.model.views import MonsterView, View

ONE_SHOT = 1.0
"""The worth of each point of a one-shot's bonus."""
STOPPER = 1.0
CURSE = 1.0

_EFFECT_WORTH: dict[type, float] = {
    do.RemoveMonster: 10,
    do.ClearRoom: 10,
    do.Transfer: 20,
    do.Double: 8,
    do.Seize: 6,
    do.CopyMonster: 8,
    do.AddMonster: 3,
    do.Attach: 5,
    do.Stay: 4,
    do.LiftCurse: 3,
    do.Escape: 2.5,
    do.OfferEscape: 2.5,
    do.SetRoll: 2.5,
    do.VoidEscape: 1,
    do.Fetch: 3,
}


class Choice(NamedTuple):
    """A `play` or `use` that has effects, with the card and the use behind it."""

    action: Action
    card: Card
    use: Use
    kinds: frozenset[type]
    """Of the use's effects."""

    def does(self, *kinds: type) -> bool:
        return not self.kinds.isdisjoint(kinds)


class Outlook:
    def __init__(self, view: View, actions: Sequence[Action], seat: Seat | None = None) -> None:
        """With `seat`, it is what the viewer supposes another player to think of things on the table."""
        seat = view.seat if seat is None else seat
        assert seat is not None
        self.view = view
        self.actions = actions
        self.seat: Seat = seat
        self.me = view.seats[seat]
        self.traits = (*self.me.traits, self.me.sex)
        self.cards = view.box.cards
        self._worths: dict[str, float] = {}

    def card(self, word: str) -> Card:
        return self.cards.get(word) or self.cards[card_in(word)]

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
                fitting = (
                    uses if len(uses) == 1 else [each for each in uses if _fits(action, each[1])] or uses
                )
                card, use = fitting[0]
                found.append(Choice(action, card, use, frozenset(map(type, use.effects))))
        return found

    @cached_property
    def _abilities(self) -> list[tuple[Card, Use]]:
        foes = [foe.card for foe in self.view.combat.foes] if self.view.combat else []
        cards = [self.cards[name] for name in (*self.me.in_play, *self.me.carried, *foes)]
        return [(card, use) for card in cards for use in card.abilities]

    def doing(self, *kinds: type) -> list[Choice]:
        return [choice for choice in self.choices if not choice.kinds.isdisjoint(kinds)]

    def foe(self, word: str) -> MonsterView | None:
        combat = self.view.combat
        return next((foe for foe in combat.foes if foe.word == word), None) if combat else None

    @cached_property
    def rivals(self) -> list[Seat]:
        return [seat for seat in range(len(self.view.seats)) if seat != self.seat]

    @cached_property
    def leader(self) -> Seat:
        """The rival nearest to winning."""
        seats = self.view.seats
        return max(self.rivals, key=lambda at: (not seats[at].dead, seats[at].level, seats[at].strength))

    def levels_to_go(self, seat: Seat) -> int:
        return self.view.winning_level - self.view.seats[seat].level

    def stat(self, seat: Seat, name: Stat) -> int:
        cards, in_play = self.cards, self.view.seats[seat].in_play
        return sum([each.add for card in in_play for each in cards[card].modifiers if each.stat == name])

    def monster_strength(self, card: Card, fighter: Seat) -> int:
        player = self.view.seats[fighter]
        return sizing.monster_strength(card, (*player.traits, player.sex), player.level, player.strength)

    def harm(self, effects: do.Effects, seat: Seat) -> float:
        """How much these effects would hurt this player."""
        return loss_from(self.view, effects, seat).harm

    # Worth

    def gear(self, card: Card) -> float:
        return sizing.gear(card, self.traits)

    def worth(self, word: str) -> float:
        """What it would cost the player to lose this card of theirs, or gain them to get it."""
        worth = self._worths.get(word)
        if worth is None:
            card = self.card(word)
            in_use = card.id in self.me.in_play and not word.startswith("hand/")
            worth = self._worths[word] = (card.gold or 0) * GOLD + self._use_of(card, in_use)
        return worth

    def _use_of(self, card: Card, in_use: bool) -> float:
        if card.kind == "item":
            gain = sizing.raw_gear(card, self.traits) if in_use else self.gear(card) - self._displaced(card)
            return LASTING_BONUS * max(0, gain)
        if card.kind == "monster":
            beaten = self.monster_strength(card, self.seat) < self.me.strength + 2
            return 4 + 0.3 * (card.treasures or 0) if beaten else 1 + (card.level or 0) / 20
        if card.kind == "curse":
            return CURSE * (1.5 + self.harm(card.curse, self.leader) / 4 + bool(card.lasts))
        if card.kind in self.view.box.traits or card.doubles:
            has_one = any(self.cards[each].kind == card.kind for each in self.me.in_play)
            return 7 if in_use else 1 if has_one else 3
        kinds = [type(effect) for use in card.plays for effect in use.effects]
        if do.GainLevels in kinds:
            return LEVEL if self.levels_to_go(self.seat) > 1 else 3
        if in_use:
            return 2 + LASTING_BONUS * (card.bonus or 0)
        bonus = abs(card.bonus or 0) * (0.6 if card.kind == "enhancer" else ONE_SHOT)
        return bonus + STOPPER * max([_EFFECT_WORTH.get(kind, 0) for kind in kinds], default=0)

    def _displaced(self, card: Card) -> float:
        worn = [self.cards[name] for name in self.me.in_play]
        rivals = [
            each for each in worn if (card.slot and each.slot == card.slot) or (card.hands and each.hands)
        ]
        if card.hands and sum([each.hands for each in rivals]) + card.hands <= sizing.HANDS:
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
        return sum([self.worth(word) for word in spent]) + (LEVEL * cost.levels if cost else 0)


def _fits(action: Action, use: Use) -> bool:
    on_side = action.on in ("players", "monsters")
    return bool(action.on) == bool(use.target) and on_side == (use.target in ("side", "players"))
