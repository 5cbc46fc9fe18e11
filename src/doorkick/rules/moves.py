"""Applying a player's move."""

from collections.abc import Callable
from typing import Final

from doorkick.model.actions import Action, Verb, card_in
from doorkick.model.record import Seat
from doorkick.model.refusals import Refusal, Refused
from doorkick.model.state import State
from doorkick.model.steps import Tidy
from doorkick.rules import choosing, offers
from doorkick.rules.cards import playing
from doorkick.rules.combat import fight
from doorkick.rules.core.basics import undecided
from doorkick.rules.flow.waiting import YES, audience, busy_refusal, is_open, let_pass, prompt, window
from doorkick.rules.loop import settle
from doorkick.rules.player import cheating, items, selling, traits
from doorkick.rules.turn import phases

STALE: Final = Refusal("N-STALE", "stale")

_MOVES: Final[dict[Verb, Callable[[State, Seat, Action], None]]] = {
    "kick": phases.kick,
    "fight": phases.look_for_trouble,
    "loot": phases.loot,
    "end": phases.end,
    "play": playing.play,
    "use": playing.use,
    "show": playing.show,
    "carry": items.carry,
    "equip": items.equip,
    "swap": items.swap,
    "unequip": items.unequip,
    "discard": traits.drop,
    "sell": selling.sell,
    "accuse": cheating.accuse,
    "ask": offers.ask,
    "volunteer": offers.volunteer,
    "trade": offers.trade,
    "accept": offers.accept,
    "decline": offers.decline,
    "withdraw": offers.withdraw,
    "claim": fight.claim,
    "run": fight.run,
}

_ANSWERING: Final = frozenset(["pass", "choose", "use", "loot"])
"""These may answer a window or a prompt."""
_TALK: Final = frozenset(["show", "ask", "volunteer", "trade", "decline", "withdraw"])
"""Unless they queue a step, these change nothing but the offers, so there is nothing to tidy after them."""


def apply(state: State, seat: Seat, action: Action, seen: int | None = None) -> State:
    """Make the move and run the rules until someone must decide. Returns the state, which may be a new one.

    Raises Refused, with `state` unchanged. `seen` is the stamp of the view on which the move was chosen.
    """
    if state.winners:
        raise Refused(Refusal("R-WIN-1", "game-over"))
    if seen is not None and _overtaken(state, seat, action, seen):
        raise Refused(STALE)
    verb = action.verb
    if verb in _ANSWERING:
        if verb == "pass":
            _pass(state, seat)
            return state
        if verb == "choose" or (verb == "use" and choosing.pays_prompt(state, action)):
            return choosing.choose(state, seat, action.cards)
        if verb == "loot" and choosing.offers_loot(state, seat):
            return choosing.choose(state, seat, (YES.word,))
    if state.players[seat].dead:
        raise Refused(Refusal("R-DEATH-14", "you-are-dead"))
    depth = len(state.stack)
    question = prompt(state) if depth else None
    if (
        verb == "play"
        and "card_played" in state.box.mechanics.timings
        and playing.announce(state, seat, action)
    ):
        question = None
    else:
        _MOVES[verb](state, seat, action)
    if verb in _TALK and question is None and len(state.stack) == depth:
        return state
    state.move_began, state.fizzled = state.steps_run, False
    if question is not None:  # The move may have changed the options, so ask anew.
        state.stack[depth - 1 : depth] = [question.then, Tidy()]
    # A declaration only opens a window, on a combat that has just been reviewed.
    settle(state, tidy=verb == "run" or (verb == "claim" and not state.box.mechanics.asks_for_claim))
    return state


def _overtaken(state: State, seat: Seat, action: Action, seen: int) -> bool:
    top, combat = window(state), undecided(state)
    if action.verb == "pass":
        if top is None:
            return seen < state.stamp
        # A pass leaves the stamp as it is, or everyone would learn of it.
        return seen < top.stamp or (seat not in top.awaited and seat in audience(state, top.kind, top.seat))
    if action.verb in ("claim", "run"):
        return combat is not None and seen < combat.stamp
    if action.verb == "accept":
        offer = offers.answered_by(state, seat, action)
        return seen < offer.stamp or (offer.kind != "trade" and combat is not None and seen < combat.stamp)
    if action.verb not in ("play", "use") or _is_equipping(state, action):
        return False
    if top is not None and not is_open(top):
        return seen < top.stamp
    return combat is not None and seen < combat.lead_stamp


def _is_equipping(state: State, action: Action) -> bool:
    card = state.box.cards.get(card_in(action.card))
    return action.verb == "play" and card is not None and card.kind == "item"


def _pass(state: State, seat: Seat) -> None:
    top = window(state)
    if top is None:
        raise Refused(busy_refusal(state) or Refusal("R-REACT-3", "nothing-to-pass"))
    if seat not in top.awaited:
        raise Refused(Refusal("R-REACT-3", "not-awaited"))
    let_pass(state, top, seat)
    if len(top.awaited) == 1:
        settle(state, tidy=True)
