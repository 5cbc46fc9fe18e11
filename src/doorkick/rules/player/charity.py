"""Getting down to the hand limit."""

from typing import Final

from msgspec.structs import replace

from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Seat
from doorkick.model.state import State
from doorkick.model.steps import Charity, Option, Prompt
from doorkick.rules.core.basics import living, lowest, push, tell, tell_privately
from doorkick.rules.core.modifiers import stat
from doorkick.rules.core.names import public_options
from doorkick.rules.flow.discards import discard, lift
from doorkick.rules.flow.draws import receive
from doorkick.rules.flow.waiting import ask, seat_options

HAND_LIMIT: Final = 5


def hand_limit(state: State, seat: Seat) -> int:
    return max(0, stat(state, seat, "hand_limit", HAND_LIMIT))


def begin(state: State) -> None:
    seat = state.active
    excess = len(state.players[seat].hand) - hand_limit(state, seat)
    if excess > 0:
        poorest = lowest(state, living(state))
        tell(state, Event("charity", seat, amount=excess))
        push(state, Charity(() if seat in poorest else tuple(poorest), excess))


def charity(state: State, step: Charity) -> None:
    seat = state.active
    if step.due > 0:
        left = [piece for piece in state.players[seat].hand if piece not in step.picked]
        options = public_options(state, left, best_first=False)
        question = Prompt(
            seat, "charity" if step.receivers else "charity-discard", options, step, amount=step.due
        )
        ask(state, question, insist=True)
    elif not step.receivers:
        discard(state, seat, step.picked)
    elif len(step.given_to) < len(step.picked):
        subject = step.picked[len(step.given_to)]
        # Asked even when the shares leave no choice, so that a player may name a receiver for every card.
        question = Prompt(seat, "receiver", seat_options(_may_get_more(step)), step, subject=subject)
        ask(state, question, insist=len(step.receivers) > 1)
    else:
        _give(state, seat, step)


def _may_get_more(step: Charity) -> list[Seat]:
    """The receivers who can get the next card with all shares still ending within one of each other."""
    even, larger = divmod(len(step.picked), len(step.receivers))
    shares = [step.given_to.count(receiver) for receiver in step.receivers]
    most = even + 1 if sum([share > even for share in shares]) < larger else even
    return [receiver for receiver, share in zip(step.receivers, shares, strict=True) if share < most]


def chosen(state: State, step: Charity, option: Option) -> None:
    if option.piece == NOTHING:
        push(state, replace(step, given_to=(*step.given_to, option.number)))
    else:
        push(state, replace(step, due=step.due - 1, picked=(*step.picked, option.piece)))


def _give(state: State, seat: Seat, step: Charity) -> None:
    lift(state, seat, step.picked)
    for receiver in step.receivers:
        pieces = [piece for piece, to in zip(step.picked, step.given_to, strict=True) if to == receiver]
        tell_privately(state, Event("gave", seat, receiver, word="charity"), pieces)
        receive(state, receiver, pieces)
