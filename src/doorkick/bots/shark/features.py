"""A player's position in numbers. They speak of effects only, so they mean the same with any pack."""

from collections import Counter
from typing import NamedTuple

from doorkick.bots.casual.appraisal import sizing
from doorkick.bots.casual.appraisal.odds import boost_of
from doorkick.bots.casual.appraisal.purposes import Knack, Purpose, knack, purpose, purposes, roughly, size
from doorkick.model import effects as do
from doorkick.model.cards import Card
from doorkick.model.record import Seat
from doorkick.model.state import State
from doorkick.rules.core.links import freed as is_freed
from doorkick.rules.flow.levels import goal, kills_from
from doorkick.rules.player.selling import GOLD_PER_LEVEL

FAR = 9
"""Levels to go, beyond which it is all the same."""

_TRICKS: dict[Purpose, str] = {
    "remove_monster": "banishers",
    "clear_room": "banishers",
    "banish": "banishers",
    "transfer": "transfers",
    "copy_monster": "copies",
    "add_monster": "wanderers",
    "seize": "grabs",
    "attach": "grabs",
    "fetch": "grabs",
    "cancel": "wards",
    "lift_curse": "wards",
    "escape": "escapes",
    "offer_escape": "escapes",
    "set_roll": "escapes",
}
_POWERS: dict[Knack | Purpose, str] = {
    "helper_levels": "helper_levels",
    "double_sales": "double_sales",
    "wins_ties": "wins_ties",
    "run": "run",
    "roll": "run",
    "muting": "hobbled",
    "compel_help": "compels",
    "remove_monster": "charms",
    "steal": "steals",
    "resurrect": "resurrects",
}
ASSETS = (
    *("gear", "gear_squared", "boosts", "enhancers", "curses", "level_curses", "gold", "spare_levels"),
    *("prey", "more_prey", "big_prey", "monsters", "traits", "cards", "fresh_hand"),
    *dict.fromkeys(_TRICKS.values()),
    *dict.fromkeys(_POWERS.values()),
)


class Position(NamedTuple):
    to_go: int
    assets: dict[str, float]
    """Those of ASSETS that the player has."""
    power: float
    """Strength with every one-shot."""
    lead: float
    """Over the weakest monster in the hand that would win the game; 0 without one."""
    stopping: float
    """How far the player could set a rival's fight back."""


def position(state: State, seat: Seat) -> Position:
    """As it will be once the player has put on their best gear and cashed what they cannot use."""
    player, pieces, box = state.players[seat], state.box.pieces, state.box
    table = [box.index.tamed.get(piece, pieces[piece]) for piece in player.in_play]
    loose = [pieces[piece] for piece in player.hand + player.carried]
    freed = [pieces[each] for each in player.in_play if each in box.gear.items and is_freed(state, each)]
    traits = _traits(state, seat, table, loose)
    items = [card for card in table + loose if card.kind == "item" and card not in freed]
    outfit, _ = sizing.best_outfit(box, items, traits)
    lasting = [card for card in table if card.kind != "item"] + [
        card for card in loose if _does(card, "stay")
    ]
    in_use = outfit + freed + lasting
    gear = sum([_strength(card, traits) for card in in_use])

    gold = sum([card.gold or 0 for card in items]) - sum([card.gold or 0 for card in outfit])
    earned = gold // GOLD_PER_LEVEL + sum([_levels(card) for card in loose])
    level = min(player.level + earned, max(player.level, kills_from(state) - 1))
    to_go = max(1, goal(state) - level)

    assets = _tricks(loose, level + gear) + _powers(in_use)
    prey = _prey(loose, traits, level, level + gear, assets["boosts"])
    found: dict[str, float] = dict(assets)
    found |= {
        "gear": gear / 10,
        "gear_squared": min(max(gear, 0), 20) ** 2 / 200,
        "boosts": min(assets["boosts"], 25) / 10,
        "enhancers": assets["enhancers"] / 10,
        "gold": gold % GOLD_PER_LEVEL / GOLD_PER_LEVEL,
        "spare_levels": min(2, player.level + earned - level),
        "prey": len(prey) > 0,
        "more_prey": min(2, max(0, len(prey) - 1)),
        "big_prey": any(card.levels > 1 for card, _ in prey),
        "traits": sum([name in box.cards for name in traits]),
        "cards": min(len(player.hand), 5) / 5,
        "fresh_hand": player.owed_a_hand,
    }
    lead = max([margin for card, margin in prey if card.levels >= to_go], default=0)
    blunt = assets["banishers"] + assets["transfers"] + assets["level_curses"]
    stopping = assets["enhancers"] + assets["boosts"] / 2 + 8 * (assets["wanderers"] + assets["copies"])
    return Position(to_go, found, level + gear + assets["boosts"], lead, stopping + 15 * blunt)


def _traits(state: State, seat: Seat, table: list[Card], loose: list[Card]) -> list[str]:
    traits = [state.players[seat].sex]
    for name, kind in state.box.traits.items():
        own = [card.id for card in table if card.kind == name]
        traits += own or [card.id for card in loose if card.kind == name][:1] or [kind.default or ""]
    return traits


def _does(card: Card, kind: Purpose) -> bool:
    return any(kind in purposes(use) for use in card.plays)


def _levels(card: Card) -> int:
    return sum(
        [roughly(each.count) for use in card.plays for each in use.effects if isinstance(each, do.GainLevels)]
    )


def _strength(card: Card, traits: list[str]) -> int:
    adds = [
        size(each)
        for each in card.modifiers
        if knack(each) == "strength" and sizing.about_traits(each.when, traits)
    ]
    # What lasts for one combat is a third as bad, or good.
    return (card.bonus or 0) + sum(adds) // (3 if card.lasts == "next_combat" else 1)


def _tricks(loose: list[Card], strength: int) -> Counter[str]:
    found: Counter[str] = Counter()
    for card in loose:
        if card.kind == "monster":
            found["monsters"] += 1
        elif card.kind == "curse":
            found[
                "level_curses" if any(isinstance(each, do.LoseLevels) for each in card.curse) else "curses"
            ] += 1
        elif card.plays and card.plays[0].effects:
            found["boosts"] += boost_of(card, strength)
            found["enhancers"] += max(0, card.bonus or 0) * _does(card, "enhance")
            if trick := _TRICKS.get(purposes(card.plays[0])[-1]) or _TRICKS.get(purposes(card.plays[0])[0]):
                found[trick] += 1
    return found


def _powers(in_use: list[Card]) -> Counter[str]:
    found: Counter[str] = Counter()
    for card in in_use:
        for modifier in card.modifiers:
            if knack(modifier) in _POWERS:
                found[_POWERS[knack(modifier)]] += size(modifier)
        for use in card.abilities:
            ends = [purpose(each, use) for each in do.flattened(use.effects)]
            found.update([_POWERS[end] for end in ends if end in _POWERS])
    return found


def _prey(
    loose: list[Card], traits: list[str], level: int, strength: int, boosts: int
) -> list[tuple[Card, int]]:
    """The monsters in the hand that the player could beat, each with the margin."""
    monsters = [card for card in loose if card.kind == "monster" and not sizing.leaves_for(card, traits)]
    margins = [
        (card, strength + boosts - sizing.monster_strength(card, traits, level, strength))
        for card in monsters
    ]
    return [(card, margin) for card, margin in margins if margin > 0]


def features(state: State, positions: list[Position], seat: Seat) -> dict[str, float]:
    """What an asset is worth depends on how near the player is to the goal, and how near the rivals are."""
    me, size = positions[seat], len(positions)
    rivals = positions[:seat] + positions[seat + 1 :]
    near, last = _nearness(me.to_go), float(me.to_go == 1)
    pressed = _nearness(min([each.to_go for each in rivals]))
    next_up = state.active + (state.phase not in ("door", "room"))
    soon = 1 - (seat - next_up) % size / (size - 1)
    stopping = sum([each.stopping for each in rivals])
    found = {
        "levels": -me.to_go / FAR,
        "levels late": -min(me.to_go, FAR) / FAR * max(near, pressed),
        f"to go {min(me.to_go, 5)}": 1.0,
        "soon": soon,
        "soon near": soon * near**3,
        "soon armed": soon * (me.lead > 0),
        "armed": float(me.lead > 0),
        "armed lead": min(me.lead, 30) / 10,
        "armed unstoppable": (me.lead > 0) * _ramp(me.lead - stopping),
        "armed unstoppable soon": (me.lead > 0) * _ramp(me.lead - stopping) * soon,
        "last unstoppable": last * _ramp(me.power - 8 - stopping),
        "near unstoppable": near**3 * _ramp(me.power - 8 - stopping),
    }
    for name, amount in me.assets.items():
        if amount:
            found[name] = amount
            found[name + " near"] = amount * near
            found[name + " last"] = amount * last
            found[name + " pressed"] = amount * pressed
    return found


def _nearness(to_go: int) -> float:
    """1 with one level to go, and 0 when far."""
    return max(0, FAR - to_go) / (FAR - 1)


def _ramp(points: float) -> float:
    """From 0 when far behind to 1 when well ahead."""
    return min(1, max(0, points + 30) / 40)
