"""Taking a rival's Item in order to win a combat. Whether it would is tried out on a copy of the game."""

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import State
from doorkick.model.steps import Cue, Perform, Prompt
from doorkick.rules.combat import fight, help
from doorkick.rules.core.basics import card_of, combat_of, id_of, others, owner_of, tell
from doorkick.rules.core.conditions import holds
from doorkick.rules.core.links import going_along
from doorkick.rules.core.strength import winning
from doorkick.rules.flow.discards import discard, take_from
from doorkick.rules.flow.waiting import ask, seat_options
from doorkick.rules.player import items


def _wins(state: State) -> bool:
    return winning(state, combat_of(state))


def _take_and_use(state: State, cue: Cue) -> None:
    card = card_of(state, cue.piece)
    tell(state, Event("took", cue.seat, cue.player, cards=(card.id,), along=going_along(state, [cue.piece])))
    items.hand_over(state, cue.player, cue.seat, [cue.piece], how="taken")
    if owner_of(state, cue.piece) != cue.seat:
        return
    if card.kind != "one-shot":
        items.put_on(state, cue.seat, cue.piece)
        return
    take_from(state, cue.seat, [cue.piece])
    combat_of(state).pieces += (cue.piece,)
    played = Cue(cue.seat, cue.piece)
    ways = [use for use in card.plays if use.target != "monsters" and holds(state, use.when, played)]
    boosts = [each for use in ways for each in do.flattened(use.effects) if isinstance(each, do.Boost)]
    for effect in boosts[:1]:
        fight.boost(state, effect, played)


def _compulsion(state: State, cue: Cue) -> tuple[do.CompelHelp, list[Seat]] | None:
    """The seized Item's power to compel, with the helpers who would win the combat (F-167)."""
    for use in card_of(state, cue.piece).abilities:
        for effect in use.effects:
            if isinstance(effect, do.CompelHelp) and use.cost is None:
                helpers = [
                    seat
                    for seat in others(state, cue.seat)
                    if holds(state, use.target_when, cue, seat)
                    and help.compel_refusal(state, cue.seat, seat, effect) is None
                    and help.strong_enough(state, seat)
                ]
                return (effect, helpers) if helpers else None
    return None


def seize_refusal(state: State, cue: Cue, to_win: bool) -> Refusal | None:
    paid = state
    if cue.given != NOTHING:
        paid = state.copy()
        discard(paid, cue.seat, [cue.given])
    links = [it for it in paid.links if it.item != cue.piece or it.piece in state.box.gear.riders]
    trial = replace(paid, links=tuple(links))
    worn = card_of(state, cue.piece).kind != "one-shot"
    refusal = items.big_refusal(trial, cue.seat, cue.piece) or (
        items.fit_refusal(trial, cue.seat, cue.piece) if worn else None
    )
    if refusal is not None:
        return replace(refusal, reason="no-room") if refusal.rule in ("R-ITEM-5", "R-ITEM-11") else refusal
    if not to_win:
        return None
    trial = trial.copy()
    _take_and_use(trial, cue)
    turns_it = (_wins(trial) or _compulsion(trial, cue) is not None) and not _wins(paid)
    return None if turns_it else Refusal(id_of(state, cue.source), "would-not-win", id_of(state, cue.piece))


def seize(state: State, cue: Cue) -> None:
    _take_and_use(state, cue)
    compulsion = _compulsion(state, cue)
    if compulsion is not None:
        effect, helpers = compulsion
        ask(state, Prompt(cue.seat, "compel", seat_options(helpers), Perform(effect, cue), cue.piece))
