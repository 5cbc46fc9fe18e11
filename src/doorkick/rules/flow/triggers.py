"""Queueing effects: of a play, of the triggers that an event sets off, and of lasting effects that end."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.cards import Trigger
from doorkick.model.conditions import Deed
from doorkick.model.events import Event
from doorkick.model.modifiers import Occasion
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.state import Combat, Done, InForce, State
from doorkick.model.steps import NO_MONSTER, Cue, Perform
from doorkick.rules.core.basics import card_of, cards_in_effect, combat_of, combatants, id_of, leftward, tell
from doorkick.rules.core.character import works
from doorkick.rules.core.conditions import holds
from doorkick.rules.core.filters import passes
from doorkick.rules.core.reach import monster_pieces
from doorkick.rules.flow import accounting

_OF_ONE_CARD: Final = frozenset(["drawn", "gained", "lost"])
"""A trigger on these is about its own card, unless it has `cards`."""
_OF_THEIR_OWN: Final = frozenset(["opened", "one_left", "none_left", "facing"])


def perform(state: State, effects: do.Effects, cue: Cue) -> None:
    for effect in reversed(effects):
        state.stack.append(Perform(effect, cue))


def set_off(state: State, trigger: Trigger, cue: Cue) -> None:
    """Nothing announces a trigger. But once the table has seen a roll or voted, it waits for the outcome."""
    if any(type(each) in (do.Roll, do.Vote) and each.when is None for each in trigger.effects):
        accounting.expect(state, trigger.effects, cue)
    perform(state, trigger.effects, cue)


def suffer(state: State, effects: do.Effects, cue: Cue) -> None:
    """Queue a Curse's effects, or Bad Stuff."""
    cue = replace(cue, harm=True)
    accounting.expect(state, effects, cue)
    perform(state, effects, cue)


def fire(state: State, on: str, cue: Cue, how: str = "") -> None:
    """Queue the triggers with which the cue's card answers to this event of its own."""
    for trigger in reversed(card_of(state, cue.source).triggers):
        own = trigger.on == on and (trigger.cards is None or on not in _OF_ONE_CARD)
        if own and (not trigger.how or how in trigger.how) and holds(state, trigger.when, cue):
            set_off(state, trigger, cue)


def fire_monster(state: State, on: str, cue: Cue) -> None:
    """Likewise for the cue's monster, with its enhancers."""
    if on in state.box.mechanics.events:
        combat = combat_of(state)
        for piece in monster_pieces(combat, combat.monsters[cue.monster])[::-1]:
            fire(state, on, replace(cue, source=piece))


def occur(state: State, on: str, seats: Sequence[Seat], about: Cue | None = None, how: str = "") -> None:
    """Something happens to these players: set off all the cards in play and lasting effects that wait for it.

    The cards that it is `about` are that cue's `those`. The triggers of the first player come first.
    """
    if on not in state.box.mechanics.events:
        return
    about = about or Cue(NOBODY, NOTHING)
    for held in state.lasting:
        until = held.effect.until
        if isinstance(until, Occasion) and _answers(state, until, on, seats, held.cue, about, how):
            wear_off(state, held, _joined(until, seats, held.cue, about))
    waiting = state.box.powers.waiting_for[on]
    for owner in (seats[0], *leftward(len(state.players), seats[0]))[::-1]:
        if not state.table and waiting.isdisjoint(state.players[owner].in_play):
            continue
        for piece in filter(waiting.__contains__, cards_in_effect(state, owner)):
            for trigger in card_of(state, piece).triggers[::-1]:
                cue = Cue(owner, piece)
                watching = trigger.on not in _OF_THEIR_OWN and (trigger.cards or on not in _OF_ONE_CARD)
                if (
                    watching
                    and _answers(state, trigger, on, seats, cue, about, how)
                    and works(state, owner, piece)
                ):
                    set_off(state, trigger, _joined(trigger, seats, cue, about))


def gained(state: State, seat: Seat, piece: Piece, how: str) -> None:
    if "gained" in state.box.mechanics.events:
        fire(state, "gained", Cue(seat, piece), how)
        occur(state, "gained", (seat,), Cue(seat, NOTHING, those=(piece,)), how)


def _joined(occasion: Occasion, seats: Sequence[Seat], cue: Cue, about: Cue) -> Cue:
    """The cue for what follows from an event."""
    player = cue.player if occasion.whose == "you" else seats[0]
    monster = cue.monster if about.monster == NO_MONSTER else about.monster
    return replace(cue, player=player, monster=monster, those=about.those or cue.those, face_up=about.face_up)


def _answers(
    state: State, occasion: Occasion, on: str, seats: Sequence[Seat], cue: Cue, about: Cue, how: str
) -> bool:
    if occasion.on != on or (occasion.how and how not in occasion.how):
        return False
    if occasion.whose != "anyone" and (occasion.whose == "you") != (cue.seat in seats):
        return False
    wanted = occasion.cards
    if wanted is not None and not any(passes(state, wanted, piece, cue) for piece in about.those):
        return False
    joined = _joined(occasion, seats, cue, about)
    return holds(state, occasion.when, replace(joined, those=cue.those) if cue.those else joined)


def note(
    state: State, what: Deed | Literal["played", "discarded"], cue: Cue, effects: do.Effects = ()
) -> None:
    if state.box.mechanics.asks_history:
        state.done += (Done(what, cue, effects),)


# Lasting effects


def begin_lasting(state: State, effect: do.Lasting, cue: Cue) -> None:
    """A card that is waiting to go back to one player does not wait to go back to another as well."""
    returns = any(isinstance(it, do.Move) and it.cards.zones == ("this",) for it in effect.then)
    if returns and any(it.effect == effect and it.cue.source == cue.source for it in state.lasting):
        return
    held = InForce(effect, cue, begun=effect.until == "combat" and state.combat is not None)
    state.lasting += (held,)
    _tell_of(state, "lasting", held)


def wear_off(state: State, held: InForce, cue: Cue) -> None:
    at = state.lasting.index(held)
    state.lasting = state.lasting[:at] + state.lasting[at + 1 :]
    _tell_of(state, "wore-off", held)
    perform(state, held.effect.then, cue)


def number_of(state: State, held: InForce) -> int:
    """Which of its card's lasting effects it is."""
    printed = state.box.lasting[id_of(state, held.cue.source)]
    return [replace(each, who="you", when=None) for each in printed].index(held.effect)


def _tell_of(state: State, kind: Literal["lasting", "wore-off"], held: InForce) -> None:
    for player in state.players:
        player.untidy = True
    tell(state, Event(kind, held.cue.seat, card=id_of(state, held.cue.source), amount=number_of(state, held)))


def enter_combat(state: State, combat: Combat) -> None:
    """What lasts through a combatant's next combat now ends with this one."""
    state.lasting = tuple(
        [
            replace(held, begun=True)
            if held.effect.until in ("combat", "next_combat") and held.cue.seat in combatants(combat)
            else held
            for held in state.lasting
        ]
    )


def end_of(state: State, span: Literal["combat", "turn"]) -> None:
    for held in state.lasting[::-1]:
        if held.begun if span == "combat" else held.effect.until == "turn":
            wear_off(state, held, held.cue)
