"""The one loop that runs pending steps until somebody must decide."""

from collections.abc import Callable
from typing import Any, Final

from doorkick.model import steps as step
from doorkick.model.state import State
from doorkick.model.steps import Prompt, Tidy, Window
from doorkick.rules import offers, tidying
from doorkick.rules.cards import branching, effects, moving, playing, uses, voting
from doorkick.rules.combat import arrivals, rewards, run_away, stirring
from doorkick.rules.core.basics import push
from doorkick.rules.flow import accounting, dice, discards, draws, table_cards
from doorkick.rules.player import big_items, charity, curses, death, traits, wandering
from doorkick.rules.turn import doors, phases, setup

_TIDY: Final = step.Tidy()


def _answer(state: State, answer: step.Answer) -> None:
    _ANSWER[type(answer.then)](state, answer.then, answer.option)


_RUN: Final[dict[type, Callable[[State, Any], None]]] = {
    step.Answer: _answer,
    step.Tidy: tidying.tidy,
    step.StartPlay: setup.start_play,
    step.Dealt: phases.dealt,
    step.Ready: phases.ready,
    step.FirstTurn: setup.first_turn,
    step.NextTurn: phases.next_turn,
    step.Kick: phases.kicking,
    step.TurnedUp: doors.turned_up,
    step.Doors: doors.doors,
    step.Ending: phases.ending,
    step.EndTurn: phases.end_turn,
    step.Charity: charity.charity,
    step.RollOff: dice.roll_off,
    step.DrawDown: draws.draw_down,
    step.DrawUp: draws.draw_up,
    step.Keep: draws.keep,
    step.Act: draws.act,
    step.Spend: discards.spend,
    step.Order: discards.order,
    step.KeepBig: big_items.keep_big,
    step.ShedBig: big_items.shed_big,
    step.Resolve: playing.resolve,
    step.Haunt: wandering.haunt,
    step.Opening: table_cards.opening,
    step.Closing: table_cards.closing,
    step.Perform: effects.carry_out,
    step.NoEffect: accounting.no_effect,
    step.Rolled: branching.rolled,
    step.Picking: branching.picking,
    step.Voting: voting.voting,
    step.Moving: moving.moving,
    step.Queueing: moving.queueing,
    step.Strike: curses.strike,
    step.Levy: moving.levy,
    step.Inviting: stirring.inviting,
    step.Win: rewards.win,
    step.Lose: run_away.lose,
    step.StartRunning: run_away.start_running,
    step.Flee: run_away.flee,
    step.SettleAttempt: run_away.settle_attempt,
    step.Outcome: run_away.outcome,
    step.Reward: rewards.reward,
    step.Spoils: rewards.spoils,
    step.Pooled: rewards.pooled,
    step.Share: rewards.share,
    step.EndCombat: rewards.end_combat,
    step.LootBody: death.loot_body,
    step.Revive: death.revive,
}

_ANSWER: Final[dict[type, Callable[[State, Any, step.Option], None]]] = {
    step.Doors: doors.answered,
    step.Charity: charity.chosen,
    step.DrawDown: draws.draw_if_wanted,
    step.DrawUp: draws.draw_rest_up,
    step.Keep: draws.kept,
    step.Order: discards.ordered,
    step.PayCost: uses.cost_chosen,
    step.KeepBig: big_items.kept_big,
    step.ShedBig: big_items.give_big,
    step.DropTrait: traits.dropped,
    step.Closing: table_cards.closed,
    step.Perform: effects.answered,
    step.Voting: voting.voted,
    step.Picking: branching.picked,
    step.Moving: moving.picked,
    step.Queueing: moving.queued,
    step.UseOrRest: stirring.use_or_rest,
    step.Inviting: stirring.invited,
    step.Flee: run_away.attempt,
    step.Share: rewards.picked,
    step.LootBody: death.looted,
}


def settle(state: State, tidy: bool = False) -> None:
    """Run steps until the game is over or waits. `tidy`: nothing has changed since it last waited."""
    stack = state.stack
    state.stamp += 1
    while not state.winners:
        state.steps_run += 1
        top = stack[-1] if stack else None
        if type(top) is Prompt:
            break
        if top is not None and type(top) is not Window:
            stack.pop()
            _RUN[type(top)](state, top)
            tidy = type(top) is Tidy
        elif not tidy:
            tidying.tidy(state, _TIDY)
            tidy = True
        elif state.ambushes and arrivals.is_due(state):
            arrivals.spring(state)
            tidy = False
        elif type(top) is Window and not top.awaited:
            stack[-1] = top.then
        elif top is None and state.combat is None and state.players[state.active].died:  # R-DEATH-13
            push(state, step.EndTurn())
        else:
            break
    if state.offers:
        offers.lapse(state)
