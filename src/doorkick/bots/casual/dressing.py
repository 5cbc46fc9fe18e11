"""Putting on the best gear, and putting cards on it."""

from msgspec.structs import replace

from doorkick.bots.casual.appraisal.outlook import Outlook
from doorkick.bots.casual.appraisal.purposes import has_knack
from doorkick.bots.casual.appraisal.sizing import best_outfit, raw_gear
from doorkick.model.actions import Action, card_in, seat_in
from doorkick.model.cards import ENHANCERS, Card

FIXED = 99
"""Added to the bonus of an Item that cannot come off, so that every outfit includes it."""


def dress(look: Outlook) -> Action | None:
    """Work towards the best outfit, one Item at a time."""
    ready = {card_in(each.card): each for each in look.listed("swap", "play", "equip")}
    ready = {
        name: action
        for name, action in ready.items()
        if look.cards[name].kind == "item" and name not in look.me.in_play and not action.on
    }
    if not any(look.gear(look.cards[name]) > 0 for name in ready):
        return None
    unequips = {card_in(each.card): each for each in look.listed("unequip")}
    worn = _worn(look, unequips)
    outfit, value = best_outfit(look.view.box, worn + [look.cards[name] for name in ready], look.traits)
    wanted = [card for card in outfit if card.id in ready]
    if not wanted or value <= sum(map(look.gear, worn)):
        return _extra(look, ready)
    card = max(wanted, key=look.gear)
    rationed = look.view.box.gear.equipped_limits.keys() & card.tags
    for other in worn if ready[card.id].verb != "play" else ():
        clashes = (card.slot and other.slot == card.slot) or (card.hands > 0 and other.hands > 0)
        if (clashes or rationed.intersection(other.tags)) and other not in outfit and other.id in unequips:
            return unequips[other.id]
    return ready[card.id] if ready[card.id].verb != "swap" else None


def _worn(look: Outlook, unequips: dict[str, Action]) -> list[Card]:
    """The equipped Items that take up room, each with the bonus of the cards on it."""
    worn = []
    for name in look.me.in_play:
        card = look.cards[name]
        riders = [look.card(word) for word, host in look.me.links.items() if host == name]
        if card.kind == "item" and not any(has_knack(rider, "frees_item") for rider in riders):
            fixed = name not in unequips and look.view.box.gear.always_in_use.isdisjoint(
                look.view.box.copies[name]
            )
            extra = sum([rider.bonus or 0 for rider in riders]) + FIXED * fixed
            worn.append(replace(card, bonus=(card.bonus or 0) + extra) if extra else card)
    return worn


def _extra(look: Outlook, ready: dict[str, Action]) -> Action | None:
    """An Item for which the rules find room beyond the usual outfit."""
    for name, action in ready.items():
        card = look.cards[name]
        fits = action.verb == "play" or (action.verb == "equip" and not look.view.rules.cheating)
        if fits and look.gear(card) > 0 and look.room_for(card):
            return action
    return None


def free_item(look: Outlook) -> Action | None:
    """Put a card that lifts an Item's limits on the best Item that is lying idle."""
    idle = [
        (raw_gear(look.card(choice.action.on), look.traits), choice)
        for choice in look.doing("attach", "hold")
        if choice.card.kind not in ENHANCERS
        and choice.use.target == "own_item"
        and choice.card.id not in look.me.links
        and card_in(choice.action.on) not in look.me.in_play
    ]
    value, best = max(idle, key=lambda each: each[0], default=(0, None))
    return best.action if best and value >= (2 if best.action.verb == "play" else 1) else None


def enhance(look: Outlook) -> Action | None:
    """Put an enhancer on the best card in use that takes it, which is the likeliest to stay."""
    plays = [
        choice.action
        for choice in look.doing("attach")
        if choice.card.kind in ENHANCERS
        and seat_in(choice.action.on) in (None, look.seat)
        and (choice.card.bonus or 0) >= 0
        and card_in(choice.action.on) not in look.me.carried
    ]
    return max(plays, key=lambda action: look.worth(action.on), default=None)
