"""What a bot makes of its view: what each action would do, and what each card is worth to it.

Cards are judged by their effects alone, so the bot plays any pack.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from doorkick.bots.casual.appraisal import burdens, sizing
from doorkick.bots.casual.appraisal.foresight import foresee, loss_from, settled
from doorkick.bots.casual.appraisal.harm import GOLD, LASTING_BONUS, LEVEL, Forecast
from doorkick.bots.casual.appraisal.purposes import Knack, Purpose, knack, may, purposes, size
from doorkick.bots.casual.appraisal.scenes import Scene, chance
from doorkick.model import effects as do
from doorkick.model.actions import CARRIED, MONSTERS, PLAYERS, Action, card_in, marks_in, seat_in
from doorkick.model.cards import Card, TargetKind, Use
from doorkick.model.matching import matches
from doorkick.model.modifiers import Modifier, Stat
from doorkick.model.record import Seat
from doorkick.model.views import MonsterView, View

_EFFECT_WORTH: dict[Purpose, float] = {
    "remove_monster": 10,
    "clear_room": 10,
    "transfer": 20,
    "double": 8,
    "banish": 10,
    "cancel": 5,
    "tame": 6,
    "bonus": 4,
    "summon": 3,
    "seize": 6,
    "copy_monster": 8,
    "add_monster": 3,
    "attach": 5,
    "stay": 4,
    "lift_curse": 3,
    "escape": 2.5,
    "offer_escape": 2.5,
    "set_roll": 2.5,
    "reroll": 1,
    "void_escape": 1,
    "fetch": 3,
    "deflect": 4,
    "lasting": 3,
    "move": 3,
    "choose": 3,
    "echo": 3,
    "afflict": 3,
    "butt_in": 3,
    "forgo_treasure": 3,
}


def _is_guise(modifier: Modifier) -> bool:
    return (
        modifier.stat == "counts_as" and modifier.seen_by not in ("monsters", "foes") and bool(size(modifier))
    )


class Choice(NamedTuple):
    """A `play` or `use` that has effects, with the card and the use behind it."""

    action: Action
    card: Card
    use: Use
    kinds: frozenset[Purpose]
    """Of the use's effects."""

    def does(self, *kinds: Purpose) -> bool:
        return not self.kinds.isdisjoint(kinds)

    @property
    def uses_something_up(self) -> bool:
        """Any other could be chosen for ever."""
        return self.action.verb == "play" or bool(self.use.cost or self.use.limit)


class Outlook:
    def __init__(self, view: View, actions: Sequence[Action], seat: Seat | None = None) -> None:
        """With `seat`, it is what the viewer supposes another player to think of things on the table."""
        seat = view.seat if seat is None else seat
        assert seat is not None
        self.view = view
        self.actions = actions
        self.seat: Seat = seat
        self.me = view.seats[seat]
        self.cards = view.box.cards
        self.traits = (*self.me.traits, self.me.sex, *self._guises())
        self._worths: dict[str, float] = {}

    def _guises(self) -> list[str]:
        """The traits that cards let the character count as."""
        table = [self.cards[name] for name in self.me.in_play] if self.view.box.mechanics.limits_vary else []
        counted = [each.of for card in table for each in card.modifiers if _is_guise(each)]
        return [trait for trait in (*counted, *[card.acts_as for card in table]) if trait]

    def _as_played(self, name: str) -> Card:
        """With the plays and abilities that the rest of the box gives it."""
        card, box = self.cards[name], self.view.box
        return box.pieces[min(box.copies[name])] if card.kind == "enhancer" or card.acts_as else card

    def card(self, word: str) -> Card:
        return self.cards.get(word) or self.cards[card_in(word)]

    def listed(self, *verbs: str) -> list[Action]:
        return [action for action in self.actions if action.verb in verbs]

    @cached_property
    def choices(self) -> list[Choice]:
        """A card that lets its player pick an option is here once for each."""
        found: list[Choice] = []
        for action in self.listed("play", "use"):
            if action.verb == "play":
                card = self._as_played(self.card(action.card).id)
                uses = [(card, use) for use in card.plays]
            else:
                uses = [(card, use) for card, use in self._abilities if use.id == action.card]
            if uses:
                card, use = (
                    uses[0] if len(uses) == 1 else max(uses, key=lambda each: self._fit(action, *each))
                )
                for way in self._ways(action, card, use):
                    found.append(Choice(action, card, way, frozenset(purposes(way))))
        return found

    def _ways(self, action: Action, card: Card, use: Use) -> list[Use]:
        if not any(isinstance(each, do.If | do.Choose) for each in use.effects):
            return [use]
        scene = self._scene(action, card)
        return [replace(use, effects=effects) for effects in settled(scene, use.effects)]

    def _scene(self, action: Action, card: Card) -> Scene:
        on, window = action.on, self.view.window
        foe, target = self.foe(on), seat_in(on)
        aimed = self.cards[foe.card] if foe else self.cards.get(card_in(on))
        if target is None and foe is None and aimed and aimed.id in self.me.in_play + self.me.carried:
            target = self.seat
        elif target is None and window is not None:
            target = window.seat
        those = tuple(map(self.card, action.cards))
        return Scene(self.view, self.seat, self.seat, target, card, aimed, on, those, worth=self.worth)

    def forecast(self, choice: Choice) -> Forecast:
        scene = self._scene(choice.action, choice.card)
        return foresee(
            scene._replace(side=MONSTERS) if choice.use.target == "monsters" else scene, choice.use.effects
        )

    @cached_property
    def _abilities(self) -> list[tuple[Card, Use]]:
        foes = [foe.card for foe in self.view.combat.foes] if self.view.combat else []
        cards = [
            self._as_played(name) for name in (*self.me.in_play, *self.me.carried, *foes, *self.view.table)
        ]
        cards += [self.view.box.pieces[piece] for piece in self.view.box.index.wandering]
        return [(card, use) for card in cards for use in card.abilities]

    def _fit(self, action: Action, card: Card, use: Use) -> tuple[bool, ...]:
        """How well this use of the card suits the action. The rules take the first that does."""
        scene, window = self._scene(action, card), self.view.window
        answering = window is not None and window.kind in ("card", "drawn")
        aimed = (
            use.target_cards is None
            or scene.aimed is None
            or matches(scene.view.box.tagged(scene.aimed), use.target_cards)
        )
        return (
            answering == (use.target == "played"),
            use.target in self._targets(action.on),
            aimed and chance(scene, use.when) > 0,
            not action.cards or use.cost is not None or may(use, "add_monster"),
        )

    def _targets(self, word: str) -> tuple[TargetKind | None, ...]:
        """The kinds of target that the word could name."""
        if word in ("", PLAYERS, MONSTERS):
            return ("side", "players" if word == PLAYERS else "monsters") if word else (None,)
        if self.foe(word) is not None:
            return ("monster",)
        if seat_in(word) is None:
            return ("own_item", "own_card", "card", "in_combat")
        if "/" in word:
            return ("curse" if self.card(word).kind == "curse" else "rival_item", "card")
        return ("player", "rival", "rival_combatant")

    def doing(self, *kinds: Purpose) -> list[Choice]:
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

    def stat(self, seat: Seat, name: Knack) -> int:
        cards, in_play = self.cards, self.view.seats[seat].in_play
        return sum([size(each) for card in in_play for each in cards[card].modifiers if knack(each) == name])

    def is_under(self, seat: Seat, *stats: Stat) -> bool:
        """Whether a card or a lasting effect anywhere on the table may change one of these for the player."""
        view = self.view
        if view.box.mechanics.stats.isdisjoint(stats):
            return False
        found = [each for name in view.table for each in self.cards[name].modifiers]
        for at, player in enumerate(view.seats):
            own = [each for name in player.in_play for each in self.cards[name].modifiers]
            own += [each for it in player.lasting for each in view.box.lasting[it.card][it.number].modifiers]
            found += [each for each in own if at == seat or each.on != "own"]
        return any(modifier.stat in stats for modifier in found)

    def more_of(self, thing: str) -> int:
        """How many more of a slot, tag or kind of trait the character's cards allow."""
        modifiers = [each for name in self.me.in_play for each in self.cards[name].modifiers]
        return sum([size(each) for each in modifiers if each.stat == "limit" and each.of == thing])

    def crowding(self, card: Card) -> list[Card]:
        """The cards in play of which one would have to go for this one, as a Steed does for a Steed."""
        box = self.view.box
        for tag in box.gear.in_play_limits.keys() & self._tags(card):
            table = [self.cards[name] for name in self.me.in_play]
            same = [each for each in table if tag in self._tags(each)]
            if len(same) >= box.gear.in_play_limits[tag] + self.more_of(tag):
                return same
        return []

    def room_for(self, card: Card) -> bool:
        return not self.crowding(card)

    def _tags(self, card: Card) -> tuple[str, ...]:
        piece = min(self.view.box.copies[card.id])
        return self.view.box.index.tamed.get(piece, self.view.box.pieces[piece]).tags

    def monster_strength(self, card: Card, fighter: Seat) -> int:
        player = self.view.seats[fighter]
        return sizing.monster_strength(card, (*player.traits, player.sex), player.level, player.strength)

    def harm(self, effects: do.Effects, seat: Seat) -> float:
        """How much these effects would hurt this player."""
        return loss_from(self.view, effects, seat).harm

    def curse_harm(self, curse: Card, victim: Seat, lasting: float) -> float:
        """`lasting` is the harm of a Curse that stays, unless it is a blessing to this victim."""
        boon = burdens.points(Scene(self.view, victim, victim, card=curse), curse.modifiers)
        return self.harm(curse.curse, victim) + (0 if not curse.lasts else -boon if boon > 1 else lasting)

    # Worth

    def gear(self, card: Card) -> float:
        return sizing.gear(card, self.traits)

    def worth(self, word: str) -> float:
        """What it would cost the player to lose this card of theirs, or gain them to get it."""
        worth = self._worths.get(word)
        if worth is None:
            card, marks = self.card(word), marks_in(word)
            in_use = card.id in self.me.in_play and not word.startswith("hand/")
            worth = (card.gold or 0) * GOLD + self._use_of(card, in_use and CARRIED not in marks)
            along = [self.cards[name] for name in marks if name in self.cards]
            worth += sum([self.worth(each.id) for each in along if each.kind == "item-enhancer"])
            self._worths[word] = worth
        return worth

    def _use_of(self, card: Card, in_use: bool) -> float:
        if card.kind in ("item-enhancer", "trait-enhancer"):
            return 1 + LASTING_BONUS * sizing.raw_gear(card, self.traits)
        if card.kind == "monster" and in_use:
            return LASTING_BONUS * (card.treasures or 0)
        if card.kind == "item":
            gain = sizing.raw_gear(card, self.traits) if in_use else self.gear(card) - self._displaced(card)
            return LASTING_BONUS * max(0, gain)
        if card.kind == "monster":
            beaten = self.monster_strength(card, self.seat) < self.me.strength + 2
            return 4 + 0.3 * (card.treasures or 0) if beaten else 1 + (card.level or 0) / 20
        if card.kind == "curse":
            return 1.5 + self.harm(card.curse, self.leader) / 4 + bool(card.lasts)
        if card.kind in self.view.box.traits or card.doubles:
            has_one = any(self.cards[each].kind == card.kind for each in self.me.in_play)
            return 7 if in_use else 1 if has_one else 3
        uses = [use for use in card.plays if not (use.when and use.when.is_) or use.when.is_ in self.traits]
        kinds = [kind for use in uses for kind in purposes(use)]
        if "gain_levels" in kinds and "end_turn" not in kinds:
            return LEVEL if self.levels_to_go(self.seat) > 1 else 3
        if in_use:
            return 2 + LASTING_BONUS * (card.bonus or 0)
        bonus = abs(card.bonus or 0) * (0.6 if card.kind == "enhancer" else 1)
        lasting = [each for effect in self.view.box.lasting.get(card.id, ()) for each in effect.modifiers]
        if any(modifier.stat == "no_winning" for modifier in lasting):
            return _EFFECT_WORTH["remove_monster"]
        return bonus + max([_EFFECT_WORTH.get(kind, 0) for kind in kinds], default=0)

    def _displaced(self, card: Card) -> float:
        worn = [self.cards[name] for name in self.me.in_play]
        rivals = [
            each for each in worn if (card.slot and each.slot == card.slot) or (card.hands and each.hands)
        ]
        if crowd := self.crowding(card):
            return min(map(self.gear, crowd))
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
        if choice.does("tame") and (foe := self.foe(choice.action.on)):
            hand = sorted([f"hand/{name}" for name in self.view.hand], key=self.worth)
            spent += hand[: self.cards[foe.card].treasures]
        return sum([self.worth(word) for word in spent]) + (LEVEL * cost.levels if cost else 0)
