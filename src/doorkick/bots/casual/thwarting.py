"""Answering a card or an escape at the moment when it happens."""

from msgspec.structs import replace

from doorkick.bots.casual.appraisal.foresight import foresee
from doorkick.bots.casual.appraisal.harm import GAME, LEVEL
from doorkick.bots.casual.appraisal.outlook import Outlook
from doorkick.bots.casual.appraisal.purposes import roughly
from doorkick.bots.casual.appraisal.scenes import Scene
from doorkick.bots.casual.appraisal.weighing import threat
from doorkick.bots.casual.doors import door_worth
from doorkick.bots.casual.recruiting import converts_of, winners_by
from doorkick.model import effects as do
from doorkick.model.actions import MONSTERS, PLAYERS, Action, seat_in, seat_word
from doorkick.model.cards import Card
from doorkick.model.record import Seat
from doorkick.model.views import WindowView

NEAR = 2
"""Levels to go, within which a rival's gain is worth a card to stop."""


def ward_off(look: Outlook, window: WindowView) -> Action | None:
    """Cancel a Curse that is landing on the player, or is about to spread to them, if it hurts."""
    curse, named = look.cards[window.cards[0]], window.cards[1:]
    if window.seat != look.seat:
        harm = _levy_harm(look, curse, named)
    elif named:
        harm = sum(map(look.worth, named))
    else:
        harm = look.curse_harm(curse, look.seat, LEVEL)
    if _loses_the_game(look, curse, look.seat, window.seat):
        harm = GAME
    gains = [(harm - look.price(each), each) for each in look.doing("lift_curse", "banish", "cancel")]
    for choice in look.doing("deflect"):
        victim = seat_in(choice.action.on)
        if victim is not None and victim != look.seat and not _loses_the_game(look, curse, look.seat, victim):
            passed_on = threat(look, victim) * look.curse_harm(curse, victim, LEVEL)
            gains.append((harm + passed_on - look.price(choice), choice))
    gain, best = max(gains, key=lambda each: each[0], default=(0, None))
    return best.action if best and gain > 0 else None


def _loses_the_game(look: Outlook, card: Card, by: Seat, on: Seat | None) -> bool:
    """Whether the card would make a convert who gives others the game."""
    if not look.view.box.trait_cards.head_counted:
        return False
    converts = converts_of(look, Action("play", card.id, "" if on is None else seat_word(on)), by)
    for use in card.plays:
        converts += foresee(Scene(look.view, by, by, on, card), use.effects).traits
    winners = winners_by(look, converts)
    return bool(winners) and look.seat not in winners


def _levy_harm(look: Outlook, curse: Card, named: list[str]) -> float:
    """What another's Curse will cost the player, now that its victim has named these cards."""
    gold = sum([look.cards[name].gold or 0 for name in named])
    goods = [name for name in look.me.in_play + look.me.carried if look.cards[name].gold is not None]
    owned, harm = sum([look.cards[name].gold or 0 for name in goods]), 0.0
    for effect in do.flattened(curse.curse) if named else ():
        if isinstance(effect, do.Move) and effect.worth is not None and effect.who != "you":
            due = gold if effect.worth == "gold" else roughly(effect.worth)
            harm += sum(map(look.worth, goods)) * min(1, due / max(owned, 1))
            harm += look.harm(effect.otherwise, look.seat) if owned < due else 0
        elif effect.who != "you":
            harm += look.harm((replace(effect, who="you"),), look.seat)
    return harm


def trip_up(look: Outlook, window: WindowView) -> Action | None:
    """Void the leader's escape, if the Bad Stuff is bad."""
    harm = sum(look.harm(look.cards[name].bad_stuff, look.leader) for name in window.cards)
    choices = look.doing("void_escape", "reroll") if window.seat == look.leader and harm >= LEVEL else []
    return next((choice.action for choice in choices), None)


def cancel(look: Outlook, window: WindowView) -> Action | None:
    """Stop a card that spoils the player's fight, or that brings a rival to the goal."""
    choices = look.doing("cancel", "banish")
    if not choices or window.seat is None or not window.cards:
        return None
    card, combat = look.cards[window.cards[0]], look.view.combat
    side = () if combat is None else (combat.fighter, combat.helper)
    if _loses_the_game(look, card, window.seat, seat_in(window.on)):
        unwelcome = True
    elif combat is not None and look.seat in side:
        unwelcome = window.seat not in side and combat.winning and window.on != PLAYERS and _meddles(card)
    elif combat is not None and combat.would_win:
        unwelcome = window.seat in combat.would_win and window.on != MONSTERS
    else:
        gainer = window.seat if seat_in(window.on) is None else seat_in(window.on) or 0
        unwelcome = card.kind == "level-up" and gainer != look.seat and look.levels_to_go(gainer) <= NEAR
    return min(choices, key=look.price).action if unwelcome else None


def turn_away(look: Outlook, window: WindowView) -> Action | None:
    """Cancel a door: one that would hurt the player, or one that would give a rival the game."""
    choices, seat = look.doing("cancel"), window.seat
    if not choices or seat is None or len(window.cards) != 1 or look.view.combat is not None:
        return None
    card, best = look.cards[window.cards[0]], min(choices, key=look.price)
    if seat == look.seat:
        unwelcome = -door_worth(look, card, seat) > look.price(best)
    else:
        unwelcome = (
            card.kind == "monster"
            and card.levels >= look.levels_to_go(seat)
            and door_worth(look, card, seat) > 0
        )
    return (
        best.action
        if unwelcome or (card.kind == "curse" and _loses_the_game(look, card, seat, seat))
        else None
    )


def _meddles(card: Card) -> bool:
    return card.kind == "monster" or any("combat" in use.timing for use in card.plays)
