"""The casual bot: rules of thumb, with no memory and no search."""

from collections.abc import Sequence

from doorkick.bots.base import Bot
from doorkick.bots.casual import answers, bargaining, fighting, fleeing, meddling, outfitting
from doorkick.bots.casual.outlook import Outlook
from doorkick.model import effects as do
from doorkick.model.actions import Action, seat_word
from doorkick.model.box import DOOR
from doorkick.model.views import OfferView, View, WindowView

RICH_DISCARDS = 10


class CasualBot(Bot):
    """Every move that it makes uses something up or improves its lot, so it never goes round in circles."""

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        look = Outlook(view, actions)
        offer = next((each for each in view.offers if each.to == view.seat), None)
        if offer is not None and look.listed("decline"):
            return _respond(look, offer)
        if view.prompt is not None and view.prompt.seat == view.seat:
            running = view.prompt.question == "flee"
            escape = fleeing.before_rolling(look, view.combat) if running and view.combat else None
            return escape or answers.answer(look, view.prompt)
        move = _take_turn(look) if view.window is None else _react(look, view.window)
        return move or actions[0]


def _respond(look: Outlook, offer: OfferView) -> Action:
    decline = Action("decline", player=seat_word(offer.by))
    if offer.kind != "trade" and look.view.combat is not None:
        return bargaining.answer_about_help(look, look.view.combat, offer) or decline
    gain = sum(map(look.worth, offer.giving)) - sum(map(look.worth, offer.taking))
    welcome = not offer.taking or (gain > 0 and look.levels_to_go(offer.by) > 1)
    return Action("accept", player=seat_word(offer.by)) if welcome else decline


def _react(look: Outlook, window: WindowView) -> Action | None:
    combat, mine = look.view.combat, window.seat == look.seat
    if window.kind == "curse":
        return meddling.ward_off(look) if mine else None
    if window.kind == "escape":
        if window.escaping:
            return meddling.trip_up(look)
        return fleeing.after_failing(look) if mine else None
    if window.kind in ("setup", "turn-end"):
        return outfitting.improve(look)
    if combat is not None and window.kind == "claim":
        return meddling.spoil(look, combat)
    if combat is not None and window.kind == "run" and combat.helper == look.seat:
        return fighting.turn_the_fight(look, combat)
    return None


def _take_turn(look: Outlook) -> Action | None:
    view = look.view
    if view.combat is not None:
        fights = view.combat.fighter == look.seat and not view.combat.winning
        return fighting.turn_the_fight(look, view.combat) if fights else None
    move = outfitting.improve(look) or meddling.steal(look) or _rummage(look)
    if move is not None:
        return move
    if view.phase == "door":
        return next(iter(answers.resurrections(look, DOOR)), None)
    if view.phase == "room":
        return fighting.pick_trouble(look)
    must_shed = view.phase == "charity" and len(view.hand) > look.me.hand_limit
    return (outfitting.lighten_hand(look) if must_shed else None) or meddling.curse_leader(look, must_shed)


def _rummage(look: Outlook) -> Action | None:
    worthwhile = sum(pile.discards for pile in look.view.piles) >= RICH_DISCARDS
    return next((choice.action for choice in look.doing(do.Fetch) if worthwhile), None)
