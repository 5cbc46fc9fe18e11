"""The effects that decide what else happens: by a test, a choice, a player picked, or the die."""

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Seat
from doorkick.model.state import DieRoll, Done, State
from doorkick.model.steps import Cue, Option, Perform, Picking, Prompt, Rolled, RollOff
from doorkick.rules.cards import moving
from doorkick.rules.core.basics import by_level, card_of, id_of, players_meant, push, tell, without
from doorkick.rules.core.conditions import amount, cards_of, holds
from doorkick.rules.flow import dice
from doorkick.rules.flow.triggers import note, perform, suffer
from doorkick.rules.flow.waiting import NO, ask, seat_options


def test(state: State, effect: do.If, cue: Cue) -> None:
    passed, number = holds(state, effect.test, cue), effect.test.amount
    cue = cue if number is None else replace(cue, that=amount(state, number, cue))
    perform(state, effect.then if passed else effect.otherwise, cue)


def choose(state: State, effect: do.Choose, cue: Cue) -> None:
    branches = [(at, branch) for at, branch in enumerate(effect.options) if bites(state, branch.effects, cue)]
    options = [Option(branch.word, number=at) for at, branch in branches]
    options += [Option(str(number), number=number) for number in range(1, effect.up_to + 1)]
    if options:
        answers = (NO, *options) if effect.optional else tuple(options)
        ask(state, Prompt(cue.seat, "option", answers, Perform(effect, cue), cue.source))


def chosen(state: State, effect: do.Choose, cue: Cue, option: Option) -> None:
    if option != NO and effect.up_to:
        tell(state, Event("numbered", cue.seat, card=id_of(state, cue.source), amount=option.number))
        perform(state, effect.then, replace(cue, that=option.number))
    elif option != NO:
        effects = effect.options[option.number].effects
        perform(state, effects, cue)
        # An echo repeats what was picked, and does not ask again.
        if Done("played", cue, (effect,)) in state.done:
            note(state, "played", cue, effects)


def bites(state: State, effects: do.Effects, cue: Cue) -> bool:
    """Whether these effects might do anything, as far as everyone can tell."""
    for effect in effects:
        if effect.who != "you":
            return True
        if isinstance(effect, do.LoseLevels):
            harmless = state.players[cue.seat].level == 1
        elif isinstance(effect, do.Move):
            harmless = not moving.might_move(state, effect, cue) and not bites(state, effect.otherwise, cue)
        else:
            harmless = False
        if not harmless:
            return True
    return False


def pick(state: State, effect: do.Pick, cue: Cue) -> None:
    seats = [seat for seat in players_meant(state, effect.among, cue) if holds(state, effect.only, cue, seat)]
    ranks: tuple[tuple[Seat, ...], ...]
    if effect.by == "seat":
        ranks = tuple([(seat,) for seat in seats])
    else:
        ranks = by_level(state, seats) if effect.by == "level" else (tuple(seats),) if seats else ()
    push(state, Picking(effect, cue, ranks))


def picking(state: State, step: Picking) -> None:
    effect, cue = step.effect, step.cue
    if not step.ranks or not bites(state, effect.then, replace(cue, player=step.ranks[0][0])):
        return
    options = seat_options(step.ranks[0])
    if effect.by != "you" and len(options) > 1:
        push(state, RollOff(step))
    else:
        ask(state, Prompt(cue.seat, "pick", (NO, *options) if effect.optional else options, step, cue.source))


def picked(state: State, step: Picking, option: Option) -> None:
    if option == NO:
        return
    if step.effect.each:
        ranks = [without(rank, [option.number]) for rank in step.ranks]
        push(state, replace(step, ranks=tuple([rank for rank in ranks if rank])))
    perform(state, step.effect.then, replace(step.cue, player=option.number))


def roll(state: State, effect: do.Roll, cue: Cue) -> None:
    rivals = [] if effect.against is None else players_meant(state, effect.against, cue)
    then = Rolled(effect.then, cue, rivals[0] if rivals else NOBODY)
    dice.roll_for(state, DieRoll(cue.seat, 0, "card", cue.source), then)


def rolled(state: State, step: Rolled) -> None:
    result = dice.pick_up(state)
    cue = replace(step.cue, number=step.cue.number - result if step.answering else result)
    if step.against == NOBODY:
        perform(state, step.effects, cue)
    else:
        then = Rolled(step.effects, cue, answering=True)
        dice.roll_for(state, DieRoll(step.against, 0, "card", cue.source), then)


def echo(state: State, effect: do.Echo, cue: Cue) -> bool:
    """True if there is a card to repeat."""
    for piece in cards_of(state, cue.seat, effect.cards, cue)[:1]:
        plays = [each for each in state.done if each.what == "played" and each.cue.source == piece]
        if card_of(state, piece).bad_stuff or card_of(state, piece).kind == "monster":
            tell(state, Event("caught", cue.seat, card=id_of(state, piece)))
            suffer(state, card_of(state, piece).bad_stuff, Cue(cue.seat, piece))
            return True
        if plays and state.combat is not None and piece in state.combat.pieces:
            perform(state, plays[-1].effects, plays[-1].cue)
            return True
    return False
