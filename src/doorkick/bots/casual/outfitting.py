"""Building the character: traits, gear, levels from cards, and sales."""

from itertools import combinations

from doorkick.bots.casual.outlook import GOLD, LEVEL, Outlook, raw_gear
from doorkick.model import effects as do
from doorkick.model.actions import Action, card_in, seat_in, seat_word
from doorkick.model.cards import Card


def improve(look: Outlook) -> Action | None:
    """The next move that makes the character better, if there is one."""
    return go_up(look) or take_trait(look) or _keep(look) or _dress(look) or _free_item(look) or _sell(look)


def go_up(look: Outlook) -> Action | None:
    for choice in look.doing(do.GainLevels):
        for_target = any(
            isinstance(each, do.GainLevels) and each.who == "target" for each in choice.use.effects
        )
        if choice.action.on in ("", seat_word(look.seat if for_target else look.leader)):
            return choice.action
    return None


def _keep(look: Outlook) -> Action | None:
    lifting = [each for each in look.doing(do.LiftCurse) if seat_in(each.action.on) == look.seat]
    return next((choice.action for choice in look.doing(do.Stay) + lifting), None)


def _best_outfit(
    look: Outlook, items: list[Card], traits: list[str] | None = None
) -> tuple[list[Card], float]:
    """The best of these Items that can be equipped together. Of equals, the first listed."""
    value = {card.id: look.gear(card, traits) for card in items}
    useful = sorted((card for card in items if value[card.id] > 0), key=lambda card: -value[card.id])
    outfit = [card for card in useful if not card.slot and card.hands <= 0]
    for name, slot in look.view.box.slots.items():
        outfit += [card for card in useful if card.slot == name][: slot.limit]
    hands = 2 - sum(card.hands for card in outfit)
    held = [card for card in useful if not card.slot and card.hands > 0][:6]
    grips = [grip for count in range(hands + 1) for grip in combinations(held, count)]
    fitting = [grip for grip in grips if sum(card.hands for card in grip) <= hands]
    outfit += max(fitting, key=lambda grip: sum(value[card.id] for card in grip), default=())
    return outfit, sum(value[card.id] for card in outfit)


def take_trait(look: Outlook) -> Action | None:
    plays = [(action, look.card(action.card)) for action in look.listed("play")]
    for action, card in plays:
        if card.doubles and not action.cards:
            return action
    kinds = look.view.box.traits
    new = [(action, card) for action, card in plays if card.kind in kinds and card.id not in look.me.traits]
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
    after = _best_outfit(look, items, [name for name in me.traits if name not in gone] + [card.id])[1]
    return after - _best_outfit(look, items)[1] + (-0.5 if lost else 1.5)


def _dress(look: Outlook) -> Action | None:
    """Work towards the best outfit, one Item at a time."""
    ready = {card_in(each.card): each for each in look.listed("swap", "play", "equip")}
    ready = {name: action for name, action in ready.items() if look.cards[name].kind == "item"}
    if not ready:
        return None
    worn = {card_in(each.card): each for each in look.listed("unequip")}
    worn = {name: action for name, action in worn.items() if name not in look.me.links.values()}
    outfit, value = _best_outfit(look, [look.cards[name] for name in dict.fromkeys([*worn, *ready])])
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


def _sell(look: Outlook) -> Action | None:
    def loss(sale: Action) -> float:
        return sum(look.worth(word) - (look.card(word).gold or 0) * GOLD for word in sale.cards)

    sale = min(look.listed("sell"), key=loss, default=None)
    return sale if sale is not None and loss(sale) < LEVEL else None


def lighten_hand(look: Outlook) -> Action | None:
    """Before Charity, lay down what can be kept on the table."""
    small = [action for action in look.listed("carry") if not look.card(action.card).big]
    return next(iter(small), None)
