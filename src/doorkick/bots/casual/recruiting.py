"""Cults, whose last convert ends the game (X-ENDING)."""

from doorkick.bots.casual.appraisal.foresight import leaders, struck
from doorkick.bots.casual.appraisal.outlook import Outlook
from doorkick.bots.casual.appraisal.purposes import roughly
from doorkick.model import effects as do
from doorkick.model.actions import Action, seat_in
from doorkick.model.cards import Card
from doorkick.model.record import Seat


def wary_of_cults(look: Outlook) -> tuple[Action | None, Outlook]:
    """A conversion that wins the game, if there is one, and an outlook without those that would lose it."""
    converts = {action: converts_of(look, action) for action in look.listed("play", "equip", "swap")}
    for choice in look.choices:
        converts[choice.action] = converts.get(choice.action, []) + look.forecast(choice).traits
    wins = {action: winners_by(look, each) for action, each in converts.items()}
    winning = next((action for action, seats in wins.items() if look.seat in seats), None)
    if winning is not None or not any(wins.values()):
        return winning, look
    return None, Outlook(look.view, [action for action in look.actions if not wins.get(action)])


def converts_of(look: Outlook, action: Action, by: Seat | None = None) -> list[tuple[Seat, str]]:
    """Who would join which cult, because the card comes into play or strikes them."""
    card, victim = look.card(action.card), seat_in(action.on)
    convert = victim if card.kind == "curse" else look.seat if by is None else by
    if convert is None:
        return []
    joined = [(convert, cult) for cult in look.view.box.trait_cards.head_counted if _converts(card, cult)]
    return joined + (struck(look.view, card, convert).traits if card.kind == "curse" else [])


def winners_by(look: Outlook, converts: list[tuple[Seat, str]]) -> list[Seat]:
    """Who would win at once, if these players took these traits."""
    seats = look.view.seats
    for cult in look.view.box.trait_cards.head_counted if converts else ():
        outsiders = [at for at in range(len(seats)) if not _belongs(look, at, cult)]
        left = [at for at in outsiders if (at, cult) not in converts]
        if left == outsiders or len(left) > 1:
            continue
        moment = "one_left" if left else "none_left"
        for effect in [e for each in look.cards[cult].triggers if each.on == moment for e in each.effects]:
            if isinstance(effect, do.EndGame):
                return leaders(look.view, effect)
            if isinstance(effect, do.GainLevels) and effect.can_win:
                return [at for at in left if look.levels_to_go(at) <= roughly(effect.count)]
    return []


def _converts(card: Card, cult: str) -> bool:
    return card.id == cult or any(
        (each.stat, each.of, each.seen_by) == ("counts_as", cult, "all") for each in card.modifiers
    )


def _belongs(look: Outlook, seat: Seat, cult: str) -> bool:
    return any(_converts(look.cards[name], cult) for name in look.view.seats[seat].in_play)
