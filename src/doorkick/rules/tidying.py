"""What follows by itself from any change: limits are restored, and the combat is looked at anew."""

from doorkick.model.record import Seat
from doorkick.model.state import State
from doorkick.model.steps import KeepBig, Tidy
from doorkick.rules.combat import fight
from doorkick.rules.core.basics import push
from doorkick.rules.core.modifiers import restricted
from doorkick.rules.flow import endings
from doorkick.rules.flow.waiting import ask, is_open, window
from doorkick.rules.player import attachments, big_items, items, slots, traits


def tidy(state: State, step: Tidy) -> None:
    """Runs again after any steps that it queues, until all is in order."""
    depth = len(state.stack)
    for seat, player in enumerate(state.players):
        if player.untidy:
            _tidy_character(state, seat)
            if len(state.stack) > depth:
                state.stack.insert(depth, step)
                return
            player.untidy = False
    if state.box.trait_cards.head_counted and state.phase != "setup":
        endings.count_heads(state)
        if len(state.stack) > depth:
            state.stack.insert(depth, step)
            return
    combat = state.combat
    if combat is not None and combat.stage == "fighting":
        top = window(state)
        # In the middle of a card the combat may look different from how it will.
        if not state.stack or (top is not None and is_open(top)):
            fight.review(state, combat)


def _tidy_character(state: State, seat: Seat) -> None:
    box, in_play = state.box, state.players[seat].in_play
    has_traits = not box.trait_cards.pieces.isdisjoint(in_play)
    if not box.trait_cards.doubling.isdisjoint(in_play):
        traits.drop_idle_doublings(state, seat)
    if not box.gear.riders.isdisjoint(in_play):
        attachments.drop_strays(state, seat)
    question = traits.excess_question(state, seat) if has_traits else None
    limited = not box.gear.limited_in_play.isdisjoint(in_play)
    if question is None and (limited or (box.mechanics.restricts_keeping and restricted(state, seat))):
        question = slots.excess_question(state, seat)
    if question is not None:
        ask(state, question)
        return
    items.check_outfit(state, seat)
    if big_items.overloaded(state, seat):
        push(state, KeepBig(seat))
