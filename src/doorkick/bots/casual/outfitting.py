"""Building the character: traits, gear, levels from cards, and sales."""

from doorkick.bots.casual.outlook import Outlook
from doorkick.bots.casual.selling import sell
from doorkick.bots.casual.sizing import best_outfit, raw_gear
from doorkick.model import effects as do
from doorkick.model.actions import Action, card_in, seat_in, seat_word
from doorkick.model.cards import Card

_EARNING = {"helper_levels": 2.0, "double_sales": 0.5, "wins_ties": 0.5}
EARN = 1
CARRY = 1


def improve(look: Outlook) -> Action | None:
    """The next move that makes the character better, if there is one."""
    return go_up(look) or take_trait(look) or keep(look) or _dress(look) or _free_item(look) or sell(look)


def go_up(look: Outlook) -> Action | None:
    for choice in look.doing(do.GainLevels):
        for_target = any(
            isinstance(each, do.GainLevels) and each.who == "target" for each in choice.use.effects
        )
        if choice.action.on in ("", seat_word(look.seat if for_target else look.leader)):
            return choice.action
    return None


def keep(look: Outlook) -> Action | None:
    lifting = [each for each in look.doing(do.LiftCurse) if seat_in(each.action.on) == look.seat]
    return next((choice.action for choice in look.doing(do.Stay) + lifting), None)


def take_trait(look: Outlook) -> Action | None:
    plays = [(action, look.card(action.card)) for action in look.listed("play")]
    for action, card in plays:
        if card.doubles and not action.cards:
            return action
    kinds = look.view.box.traits
    new = [(action, card) for action, card in plays if card.kind in kinds and card.id not in look.me.traits]
    if look.view.combat is not None:  # Gear cannot be changed now, so no trait is given up.
        held = {look.cards[name].kind for name in look.me.in_play}
        defaults = {kinds[card.kind].default for _, card in new}
        needed = any(defaults.intersection(look.cards[name].only) for name in look.me.in_play)
        new = [(action, card) for action, card in new if card.kind not in held and not needed]
    gains = {action: _trait_gain(look, action, card) for action, card in new}
    return max((action for action in gains if gains[action] > 0), key=gains.__getitem__, default=None)


def _trait_gain(look: Outlook, action: Action, card: Card) -> float:
    me = look.me
    same_kind = [name for name in me.in_play if look.cards[name].kind == card.kind]
    doubled = any(
        each and each.kind == card.kind for each in (look.cards[name].doubles for name in me.in_play)
    )
    lost = [action.on] if action.on else [] if doubled else same_kind
    gone = [*lost, look.view.box.traits[card.kind].default]
    items = [look.cards[name] for name in (*me.in_play, *me.carried, *look.view.hand)]
    items = [each for each in items if each.kind == "item"]
    traits = [name for name in look.traits if name not in gone] + [card.id]
    gear = best_outfit(look.view.box, items, traits)[1] - best_outfit(look.view.box, items, look.traits)[1]
    return gear + _talent(look, card) - sum([_talent(look, look.card(word)) + 0.5 for word in lost])


def _talent(look: Outlook, card: Card) -> float:
    """What a trait is worth by itself, in points of strength."""
    earns = sum([_EARNING.get(modifier.stat, 0) * modifier.add for modifier in card.modifiers])
    digs = any(isinstance(each, do.DrawFromDiscards) for use in card.abilities for each in use.effects)
    return 1.5 + EARN * (earns + 2 * digs)


def _dress(look: Outlook) -> Action | None:
    """Work towards the best outfit, one Item at a time."""
    ready = {card_in(each.card): each for each in look.listed("swap", "play", "equip")}
    ready = {name: action for name, action in ready.items() if look.cards[name].kind == "item"}
    if not ready:
        return None
    worn = {card_in(each.card): each for each in look.listed("unequip")}
    worn = {name: action for name, action in worn.items() if name not in look.me.links.values()}
    outfit, value = best_outfit(look.view.box, [look.cards[name] for name in worn | ready], look.traits)
    wanted = [card for card in outfit if card.id not in worn and card.id not in look.me.in_play]
    if not wanted or value <= sum(look.gear(look.cards[name]) for name in worn):
        return None
    card = max(wanted, key=look.gear)
    for name, unequip in worn.items():
        other = look.cards[name]
        clashes = (card.slot and other.slot == card.slot) or (card.hands > 0 and other.hands > 0)
        if clashes and other not in outfit:
            return unequip
    return ready[card.id] if ready[card.id].verb != "swap" else None


def _free_item(look: Outlook) -> Action | None:
    """Put a card that lifts an Item's limits on the best Item that is lying idle."""
    idle = [
        (raw_gear(look.card(choice.action.on), look.me.traits), choice)
        for choice in look.doing(do.Attach, do.Hold)
        if choice.card.id not in look.me.links and card_in(choice.action.on) not in look.me.in_play
    ]
    value, best = max(idle, key=lambda each: each[0], default=(0, None))
    return best.action if best and value >= (2 if best.action.verb == "play" else 1) else None


def lay_out_wares(look: Outlook) -> Action | None:
    """Idle Items lie on the table, where they can be traded, and lost in place of better ones."""
    wares = [each for each in look.listed("carry") if look.card(each.card).kind == "item" and CARRY]
    return next((each for each in wares if not look.card(each.card).big), None)


def lighten_hand(look: Outlook) -> Action | None:
    """Before Charity, lay down what can be kept on the table."""
    small = [action for action in look.listed("carry") if not look.card(action.card).big]
    return next(iter(small), None)
