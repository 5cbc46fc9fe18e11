"""Applying a player's move."""

from collections.abc import Callable

from doorkick.model.actions import Action, Verb, card_in
from doorkick.model.record import NOTHING, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State
from doorkick.model.steps import Answer, Discarding, Tidy
from doorkick.rules import cheating, combat, items, offers, playing, selling, traits, turn
from doorkick.rules.loop import settle
from doorkick.rules.table import id_of, undecided
from doorkick.rules.waiting import busy_refusal, is_open, let_pass, prompt, window
from doorkick.rules.words import find_option

STALE = Refusal("N-STALE", "stale")

_MOVES: dict[Verb, Callable[[State, Seat, Action], None]] = {
    "kick": turn.kick,
    "fight": turn.fight,
    "loot": turn.loot,
    "end": turn.end,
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
    "claim": combat.claim,
    "run": combat.run,
}


def apply(state: State, seat: Seat, action: Action, seen: int | None = None) -> State:
    """Make the move and run the rules until someone must decide. Returns the state, which may be a new one.

    Raises Refused, with `state` unchanged. `seen` is the stamp of the view on which the move was chosen.
    """
    if state.winners:
        raise Refused(Refusal("R-WIN-1", "game-over"))
    if seen is not None and _overtaken(state, seat, action, seen):
        raise Refused(STALE)
    if action.verb == "pass":
        _pass(state, seat)
        return state
    if action.verb == "choose" or _pays_prompt(state, action):
        return _choose(state, seat, action.cards)
    if state.players[seat].dead:
        raise Refused(Refusal("R-DEATH-14", "you-are-dead"))
    question, depth = prompt(state), len(state.stack)
    _MOVES[action.verb](state, seat, action)
    if question is not None:  # The move may have changed the options, so ask anew.
        state.stack[depth - 1 : depth] = [question.then, Tidy()]
    settle(state)
    return state


def _overtaken(state: State, seat: Seat, action: Action, seen: int) -> bool:
    top, fight = window(state), undecided(state)
    if action.verb == "pass":
        return seen < (state.stamp if top is None else top.stamp)
    if action.verb in ("claim", "run"):
        return fight is not None and seen < fight.stamp
    if action.verb == "accept":
        offer = offers.answered_by(state, seat, action)
        return seen < offer.stamp or (offer.kind != "trade" and fight is not None and seen < fight.stamp)
    if action.verb not in ("play", "use") or _is_equipping(state, action):
        return False
    if top is not None and not is_open(top):
        return seen < top.stamp
    return fight is not None and seen < fight.lead_stamp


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
    settle(state, tidy=True)


def _pays_prompt(state: State, action: Action) -> bool:
    """An optional discard that a card offers may be written as `use CARD with ...` too."""
    question = prompt(state)
    if action.verb != "use" or question is None or question.source == NOTHING:
        return False
    offered = isinstance(question.then, Discarding) and question.then.effect.optional
    return offered and id_of(state, question.source) == action.card


def _choose(state: State, seat: Seat, words: tuple[str, ...]) -> State:
    """Several answers are tried on a copy, so that a bad one undoes those before it."""
    require(None if words else Refusal("N-WAIT", "choose-what"))
    trial = state.copy() if len(words) > 1 else state
    for at, word in enumerate(words):
        question = prompt(trial)
        # Answers sent ahead must not run into anything new, or a refusal would give a look at it.
        if at and (
            question is None
            or question.seat != seat
            or (trial.counter, trial.decks) != (state.counter, state.decks)
        ):
            raise Refused(Refusal("N-WAIT", "too-many-answers", amount=at))
        if question is None or question.seat != seat:
            raise Refused(Refusal("N-WAIT", "no-question"))
        option = find_option(trial, question.options, word)
        trial.stack[-1] = Answer(question.then, option)
        settle(trial)
    return trial
