"""Answering a card or an escape at the moment when it happens."""

from doorkick.bots.casual.harm import LEVEL
from doorkick.bots.casual.outlook import Outlook
from doorkick.model import effects as do
from doorkick.model.actions import MONSTERS, PLAYERS, Action, seat_in
from doorkick.model.cards import Card
from doorkick.model.views import WindowView

NEAR = 2
"""Levels to go, within which a rival's gain is worth a card to stop."""


def ward_off(look: Outlook, window: WindowView) -> Action | None:
    """Cancel a Curse that is landing on the player, if it hurts."""
    curse = look.cards[window.cards[0]]
    harm = look.harm(curse.curse, look.seat) + LEVEL * bool(curse.lasts)
    wards = [each for each in look.doing(do.LiftCurse, do.Banish) if look.price(each) < harm]
    return min(wards, key=look.price).action if wards else None


def trip_up(look: Outlook, window: WindowView) -> Action | None:
    """Void the leader's escape, if the Bad Stuff is bad."""
    harm = sum(look.harm(look.cards[name].bad_stuff, look.leader) for name in window.cards)
    choices = look.doing(do.VoidEscape) if window.seat == look.leader and harm >= LEVEL else []
    return next((choice.action for choice in choices), None)


def cancel(look: Outlook, window: WindowView) -> Action | None:
    """Stop a card that spoils the player's fight, or that brings a rival to the goal."""
    choices = look.doing(do.Cancel, do.Banish)
    if not choices or window.seat is None or not window.cards:
        return None
    card, combat = look.cards[window.cards[0]], look.view.combat
    side = () if combat is None else (combat.fighter, combat.helper)
    if combat is not None and look.seat in side:
        unwelcome = window.seat not in side and combat.winning and window.on != PLAYERS and _meddles(card)
    elif combat is not None and combat.would_win:
        unwelcome = window.seat in combat.would_win and window.on != MONSTERS
    else:
        gainer = window.seat if seat_in(window.on) is None else seat_in(window.on) or 0
        unwelcome = card.kind == "level-up" and gainer != look.seat and look.levels_to_go(gainer) <= NEAR
    return min(choices, key=look.price).action if unwelcome else None


def _meddles(card: Card) -> bool:
    return card.kind == "monster" or any("combat" in use.timing for use in card.plays)
