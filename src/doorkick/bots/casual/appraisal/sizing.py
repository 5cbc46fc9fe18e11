"""Sizing up gear and monsters for a character with these traits. The traits include the sex."""

from collections.abc import Collection, Sequence
from itertools import combinations

from doorkick.bots.casual.appraisal.burdens import merit
from doorkick.bots.casual.appraisal.purposes import knack, size
from doorkick.model import effects as do
from doorkick.model.box import Box
from doorkick.model.cards import Card
from doorkick.model.conditions import Condition

HANDS = 2

_ALONE = Condition(alone=True)
_FAVOURS: dict[type, float] = {do.Bonus: 3, do.Cancel: 1, do.Redirect: 1}
"""What a card is worth that does such a thing by itself."""

Traits = Collection[str]


def about_traits(when: Condition | None, traits: Traits) -> bool:
    """Whether it holds for a character who fights alone, as far as their traits tell."""
    if when is None or when.anyone is not None:
        return when is None or about_traits(when.anyone, traits)
    if when.any_:
        return any(about_traits(each, traits) for each in when.any_)
    if when.not_ is not None and len(when.tests) == 1 and (trait := when.not_.is_ or when.not_.against):
        return trait not in traits
    return (when.is_ or when.against or when.side_has) in traits or when == _ALONE


def raw_gear(card: Card, traits: Traits) -> float:
    """What a lasting card adds, whoever may use it. Powers other than strength count as fractions."""
    value: float = (card.bonus or 0) + max(0, -card.hands) + bool(card.acts_as)
    for modifier in card.modifiers:
        if about_traits(modifier.when, traits):
            value += merit(modifier, size(modifier))
        elif (
            modifier.stat != "strength" and modifier.when and not (modifier.when.is_ or modifier.when.against)
        ):
            value += merit(modifier, size(modifier)) / 2
    for trigger in card.triggers:
        value += _favour(trigger.effects)
    for ability in card.abilities:  # It mostly has a price.
        value += max(_favour(ability.effects), 1) / 2
    return value


def _favour(effects: do.Effects) -> float:
    return max([_FAVOURS.get(type(each), 0) for each in do.flattened(effects)], default=0)


def gear(card: Card, traits: Traits) -> float:
    """What a lasting card adds when in use, in points of strength; 0 if the character cannot use it."""
    if card.only and not any(each in traits for each in card.only):
        return 0
    if card.not_ and any(each in traits for each in card.not_):
        return 0
    return raw_gear(card, traits)


def best_outfit(box: Box, items: Sequence[Card], traits: Traits) -> tuple[list[Card], float]:
    """The best of these Items that can be equipped together. Of equals, the first listed."""
    value = {card.id: gear(card, traits) for card in items}
    useful = sorted([card for card in items if value[card.id] > 0], key=lambda card: -value[card.id])
    for tag, most in (box.gear.in_play_limits | box.gear.equipped_limits).items():
        names = {tag, *[name for name, each in box.tags.items() if each.same_as == tag]}
        spare = [card for card in useful if names.intersection(card.tags)][most:]
        useful = [card for card in useful if card not in spare] if spare else useful
    outfit = [card for card in useful if not card.slot and card.hands <= 0]
    for name, slot in box.slots.items():
        outfit += [card for card in useful if card.slot == name][: slot.limit]
    hands = HANDS - sum([card.hands for card in outfit])
    held = [card for card in useful if not card.slot and card.hands > 0][:6]
    if sum([card.hands for card in held]) > hands:
        grips = [grip for count in range(hands + 1) for grip in combinations(held, count)]
        fitting = [grip for grip in grips if sum([card.hands for card in grip]) <= hands]
        held = list(max(fitting, key=lambda grip: sum([value[card.id] for card in grip]), default=()))
    outfit += held
    return outfit, sum([value[card.id] for card in outfit])


def monster_strength(card: Card, traits: Traits, level: int, strength: int) -> int:
    """What a character's usual strength must beat, with the monster's special rules folded in."""
    total = card.level or 0
    for modifier in card.modifiers:
        if about_traits(modifier.when, traits) and not (
            modifier.unless and about_traits(modifier.unless, traits)
        ):
            if modifier.stat == "strength":
                total += -size(modifier) if modifier.on == "combatants" else size(modifier)
            elif knack(modifier) == "no_levels":
                total += level
            elif knack(modifier) == "muting":
                few = modifier.cards is not None and any(key != "item" for key, _ in modifier.cards.tests)
                total += (strength - level) // (3 if few else 1)
    return total


def leaves_for(card: Card, traits: Traits) -> bool:
    """Whether this monster goes away rather than fight this character."""
    met = [each for each in card.triggers if each.on == "facing" and about_traits(each.when, traits)]
    return any(isinstance(effect, do.RemoveMonster) for each in met for effect in each.effects)
