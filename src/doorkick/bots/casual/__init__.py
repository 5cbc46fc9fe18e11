"""The casual bot: rules of thumb, with no search."""

from collections.abc import Sequence

from doorkick.bots.base import Schemer
from doorkick.bots.casual import (
    answers,
    bargaining,
    fighting,
    fleeing,
    meddling,
    opportunities,
    outfitting,
    recruiting,
    thwarting,
    trading,
)
from doorkick.bots.casual.appraisal.outlook import Outlook
from doorkick.bots.memory import Memory
from doorkick.model.actions import Action, seat_word
from doorkick.model.box import DOOR
from doorkick.model.views import OfferView, View, WindowView


class CasualBot(Schemer):
    def __init__(self, seed: int | None = None, memory: Memory | None = None) -> None:
        super().__init__(seed)
        self._memory = memory or Memory()

    def pick(self, view: View, actions: Sequence[Action]) -> Action:
        return rule_of_thumb(Outlook(view, actions), self._memory)


def rule_of_thumb(look: Outlook, memory: Memory | None) -> Action:
    """Without a memory of what it has offered, it offers no trades."""
    view = look.view
    if view.box.trait_cards.head_counted:
        conversion, look = recruiting.wary_of_cults(look)
        if conversion is not None:
            return conversion
    offer = next((each for each in view.offers if each.to == view.seat), None)
    if offer is not None and look.listed("decline"):
        reply = _respond(look, memory, offer)
        barred = reply is not None and reply.verb == "accept" and reply not in look.actions
        return Action("decline", player=seat_word(offer.by)) if reply is None or barred else reply
    if view.prompt is not None and view.prompt.seat == view.seat:
        running = view.prompt.question == "flee"
        escape = fleeing.before_rolling(look, view.combat) if running and view.combat else None
        return escape or answers.answer(look, view.prompt)
    move = _take_turn(look, memory) if view.window is None else _react(look, view.window)
    if move is None and view.window is not None and view.window.kind != "setup":
        move = opportunities.best(look)
    return move or look.actions[0]


def _respond(look: Outlook, memory: Memory | None, offer: OfferView) -> Action | None:
    if offer.kind != "trade" and look.view.combat is not None:
        return bargaining.answer_about_help(look, look.view.combat, offer)
    return trading.respond(look, memory, offer)


def _react(look: Outlook, window: WindowView) -> Action | None:
    combat, mine = look.view.combat, window.seat == look.seat
    if window.kind == "curse":
        return thwarting.ward_off(look, window)
    if window.kind == "card":
        return thwarting.cancel(look, window)
    if window.kind == "drawn":
        return thwarting.turn_away(look, window)
    if window.kind == "escape":
        if window.escaping:
            return thwarting.trip_up(look, window)
        return fleeing.after_failing(look) if mine else None
    if window.kind in ("setup", "turn-end"):
        return outfitting.improve(look)
    if combat is not None and window.kind == "claim":
        move = meddling.snatch(look, combat) or meddling.spoil(look, combat) or meddling.furnish(look, combat)
        return move or meddling.rummage(look)
    if combat is not None and window.kind == "run":
        if combat.helper == look.seat:
            return fighting.turn_the_fight(look, combat)
        return meddling.snatch(look, combat) or meddling.furnish(look, combat)
    return None


def _take_turn(look: Outlook, memory: Memory | None) -> Action | None:
    view = look.view
    if view.combat is not None:
        if view.combat.fighter != look.seat:
            return None
        move = (fighting.press_on if view.combat.winning else fighting.turn_the_fight)(look, view.combat)
        return move or opportunities.best(look)
    must_shed = view.phase == "charity" and len(view.hand) > look.me.hand_limit
    move = (
        outfitting.improve(look)
        or meddling.steal(look)
        or outfitting.cash_in(look, must_shed)
        or opportunities.best(look, must_shed)
        or outfitting.lay_out_wares(look)
    )
    if move is not None:
        return move
    if view.phase == "door":
        trade = trading.propose(look, memory) if memory else None
        return trade or next(iter(answers.resurrections(look, DOOR)), None)
    if view.phase == "room":
        return fighting.pick_trouble(look)
    return (outfitting.lighten_hand(look) if must_shed else None) or meddling.curse_leader(look, must_shed)
