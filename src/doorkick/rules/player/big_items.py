"""Getting rid of Big Items beyond the limit (R-ITEM-13)."""

from doorkick.model.record import Seat
from doorkick.model.state import State
from doorkick.model.steps import KeepBig, Option, Prompt, ShedBig
from doorkick.rules.core.basics import lowest, others, push
from doorkick.rules.core.names import options_in_play
from doorkick.rules.flow.discards import discard
from doorkick.rules.flow.waiting import ask, seat_options
from doorkick.rules.player.items import BIG_ITEMS, big_limit, big_refusal, counted_big, give, too_many_big


def overloaded(state: State, seat: Seat) -> bool:
    player, box = state.players[seat], state.box
    always_allowed = 0 if "big" in box.mechanics.varying else BIG_ITEMS
    if len(box.gear.big.intersection(player.in_play + player.carried)) <= always_allowed:
        return False
    count = len(counted_big(state, seat))
    return count > 0 and too_many_big(state, seat, count)


def keep_big(state: State, step: KeepBig) -> None:
    if not overloaded(state, step.seat):
        return
    carried = counted_big(state, step.seat)
    rest = [piece for piece in carried if piece not in step.kept]
    if len(carried) - len(rest) < big_limit(state, step.seat):
        ask(state, Prompt(step.seat, "keep-big", options_in_play(state, step.seat, rest), step))
    else:
        push(state, *[ShedBig(step.seat, piece) for piece in rest])


def kept_big(state: State, step: KeepBig, option: Option) -> None:
    push(state, KeepBig(step.seat, (*step.kept, option.piece)))


def shed_big(state: State, step: ShedBig) -> None:
    able = [seat for seat in others(state, step.seat) if big_refusal(state, seat, step.piece) is None]
    if able:
        ask(state, Prompt(step.seat, "receiver", seat_options(lowest(state, able)), step, subject=step.piece))
    else:
        discard(state, step.seat, [step.piece], why="big")


def give_big(state: State, step: ShedBig, option: Option) -> None:
    give(state, step.seat, option.number, [step.piece], why="big")
