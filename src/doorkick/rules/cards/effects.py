"""Carrying out a card's effects.

Each group of effects passes on those that are not its own, and returns whether the effect has acted. One that
only asks or decides has not: what follows from it will say so itself.
"""

from typing import Final

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.box import SEXES
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, NOTHING, Seat
from doorkick.model.state import Combat, PaidBonus, State
from doorkick.model.steps import NO_MONSTER, Closing, Cue, DrawUp, Opening, Option, Perform, Prompt
from doorkick.rules.cards import branching, cancelling, moving, voting
from doorkick.rules.combat import arrivals, help, monsters, rewards, run_away, taming
from doorkick.rules.combat.fight import boost, change_sides, transfer
from doorkick.rules.core.basics import (
    card_of,
    combatants,
    id_of,
    players_meant,
    present,
    push,
    tell,
    undecided,
)
from doorkick.rules.core.conditions import amount, cards_of, holds
from doorkick.rules.core.facts import you
from doorkick.rules.core.names import options_in_play
from doorkick.rules.flow import accounting, dice, endings
from doorkick.rules.flow.draws import draw_for, face_down
from doorkick.rules.flow.levels import gain_levels, lose_levels
from doorkick.rules.flow.triggers import begin_lasting, occur
from doorkick.rules.flow.waiting import NO, YES, ask
from doorkick.rules.player import attachments, curses, death, traits, wandering
from doorkick.rules.turn import phases

MAX_STEPS: Final = 2000
"""For one move with all the passes and answers that follow it. Only a card's effects can go on for ever."""

_FACES: Final = tuple([Option(str(face), number=face) for face in range(6, 0, -1)])


def carry_out(state: State, step: Perform) -> None:
    effect, cue = step.effect, step.cue
    if state.steps_run - state.move_began > MAX_STEPS:
        _fizzle(state, cue)
        return
    seats, told, acted = players_meant(state, effect.who, cue), len(state.told), False
    if isinstance(effect, do.GainLevels):
        able = [seat for seat in seats if holds(state, effect.when, cue, seat)]
        gains = {seat: amount(state, effect.count, _for(cue, seat)) for seat in able}
        acted = gain_levels(state, gains, effect.can_win)
    elif effect.who != "you":
        push(state, *[Perform(replace(effect, who="you"), _for(cue, seat)) for seat in seats])
    elif (seats or moving.moves_itself(effect)) and holds(state, effect.when, cue):
        acted = _deciding(state, effect, cue)
        run_away.lose_pursuers(state)
    if acted:
        accounting.credit(state, cue, told)


def _for(cue: Cue, seat: Seat) -> Cue:
    return replace(cue, seat=seat, origin=you(cue))


def _fizzle(state: State, cue: Cue) -> None:
    if not state.fizzled:
        state.fizzled = True
        tell(state, Event("fizzled", card=id_of(state, cue.source)))


def _deciding(state: State, effect: do.Effect, cue: Cue) -> bool:
    match effect:
        case do.Move():
            moving.start(state, effect, cue)
        case do.If():
            branching.test(state, effect, cue)
        case do.Choose():
            branching.choose(state, effect, cue)
        case do.Pick():
            branching.pick(state, effect, cue)
        case do.Roll():
            branching.roll(state, effect, cue)
        case do.Vote():
            voting.call(state, effect, cue)
        case do.AdjustRoll(add=None):
            ask(state, Prompt(cue.seat, "face", _FACES, Perform(effect, cue), cue.source))
        case do.Attach() if cue.piece == NOTHING:
            hosts = options_in_play(state, cue.seat, attachments.hosts(state, effect, cue), best_first=False)
            if hosts:
                ask(state, Prompt(cue.seat, "attach", hosts, Perform(effect, cue), cue.source))
        case _:
            return _on_character(state, effect, cue)
    return False


def _on_character(state: State, effect: do.Effect, cue: Cue) -> bool:
    seat, player = cue.seat, state.players[cue.seat]
    match effect:
        case do.LoseLevels():
            lost = amount(state, effect.count if effect.to is None else effect.to, cue)
            return lose_levels(state, seat, lost if effect.to is None else player.level - lost)
        case do.Die():
            death.die(state, seat, effect.looted)
        case do.ChangeSex() if effect.to == player.sex:
            return False
        case do.ChangeSex():
            player.sex, player.untidy = SEXES[1 - SEXES.index(player.sex)], True
            tell(state, Event("sex-changed", seat, word=player.sex))
            occur(state, "changed_sex", (seat,))
        case do.Become():
            return traits.become(state, effect, cue)
        case do.Lasting():
            if effect.when and effect.when.has and not effect.when.has.reads_hand:
                cue = replace(cue, those=tuple(cards_of(state, cue.seat, effect.when.has, cue)))
            begin_lasting(state, replace(effect, when=None), cue)
        case _:
            return _on_cards(state, effect, cue)
    return True


def _on_cards(state: State, effect: do.Effect, cue: Cue) -> bool:
    match effect:
        case do.Draw():
            return _draw(state, effect, cue)
        case do.Echo():
            return branching.echo(state, effect, cue)
        case do.Stay():
            attachments.stay(state, cue)
        case do.Attach():
            attachments.attach(state, cue)
        case do.Hold():
            attachments.hold(state, cue)
        case do.Cancel():
            _cancel(state, cue)
        case do.Redirect():
            _redirect(state, cue)
        case _:
            return _on_the_table(state, effect, cue)
    return True


def _draw(state: State, effect: do.Draw, cue: Cue) -> bool:
    count = min(amount(state, effect.count, cue), len(state.box.index.pieces))
    if effect.keep is not None or (effect.face_up and not cue.face_up):
        draw_for(state, effect, count, cue.seat)
    elif cue.face_up:
        push(state, DrawUp(cue.seat, effect.deck, count))
    else:
        push(state, face_down(state, cue.seat, effect.deck, count))
    return count > 0


def _cancel(state: State, cue: Cue) -> None:
    strike, combat = curses.about_to_strike(state), state.combat
    if cue.piece in cancelling.just_drawn(state):
        cancelling.cancel(state, cue.piece)
    elif cue.piece != NOTHING:
        if card_of(state, cue.piece).afflicts:
            curses.lift_curse(state, cue.player, cue.piece, cue)
        cancelling.cancel(state, cue.piece)
    elif strike is not None:
        curses.lift_curse(state, strike.seat, strike.piece, cue)
    elif combat is not None and combat.running is not None and combat.running.attempt:
        run_away.void_escape(state)


def _redirect(state: State, cue: Cue) -> None:
    strike, combat = curses.about_to_strike(state), undecided(state)
    if cue.piece != NOTHING:
        if combat is not None:
            change_sides(state, combat, cue.piece, cue.seat)
    elif cue.player != NOBODY and strike is not None:
        curses.redirect(state, strike, cue.player, cue.source)
    elif cue.player != NOBODY and combat is not None and cue.player != combat.fighter:
        transfer(state, cue.player)


def _on_the_table(state: State, effect: do.Effect, cue: Cue) -> bool:
    match effect:
        case do.Open():
            push(state, Opening(cue.seat, effect.deck))
        case do.Close():
            push(
                state, Closing(cue, effect.deck, len(state.table) if effect.count == "all" else effect.count)
            )
        case do.EndTurn():
            phases.cut_short(state, effect, cue)
        case do.EndGame():
            endings.end_game(state, effect.by, cue.source)
        case do.Summon():
            wandering.summon(state, effect, cue)
        case do.AddMonster():
            return arrivals.bring(state, effect, cue)
        case do.Reroll() if state.roll is not None:
            run_away.forget_roll(state)
            dice.throw(state, state.roll)
        case _:
            return state.combat is not None and _in_combat(state, state.combat, effect, cue)
    return True


def _in_combat(state: State, combat: Combat, effect: do.Effect, cue: Cue) -> bool:
    match effect:
        case do.Boost():
            boost(state, effect, cue)
        case do.Bonus():
            combat.bonuses += (PaidBonus(cue.seat, amount(state, effect.add, cue), id_of(state, cue.source)),)
        case do.RemoveMonster(all=True):
            monsters.clear_room(state, combat, effect.treasures)
        case do.CompelHelp():
            helper = cue.player if effect.helper == "target" else cue.seat
            if helper == NOBODY or help.compel_refusal(state, cue.seat, helper, effect) is not None:
                return False
            help.compel(state, helper, effect.can_win)
        case do.AllowLooting() if effect.if_won:
            combat.winner_loots = True
        case do.AllowLooting():
            combat.active_loots = True
        case do.Escape(offered=True):
            combat.may_escape = combatants(combat)
        case do.Escape() if combat.running is not None:
            run_away.escape(state, escape_from(state, effect, cue))
        case do.AdjustRoll() if combat.running is not None:
            combat.running = replace(combat.running, bonus=combat.running.bonus + (effect.add or 0))
            dice.tell_change(state)
        case do.ForgoTreasure():
            rewards.offer_to_forgo(state, combat, effect, cue)
        case _ if cue.monster in present(combat):
            _on_monster(state, combat, effect, cue)
        case _:
            return False
    return True


def escape_from(state: State, effect: do.Escape, cue: Cue) -> list[int]:
    """The monsters that this effect would get the runner away from."""
    able = run_away.escapable(state, cue.seat)
    if effect.all:
        return able
    meant = (
        [cue.monster] if cue.monster != NO_MONSTER else list(run_away.running_of(state).attempt) or able[:1]
    )
    return [at for at in meant if at in able]


def _on_monster(state: State, combat: Combat, effect: do.Effect, cue: Cue) -> None:
    at = cue.monster
    match effect:
        case do.Enhance():
            monsters.enhance(state, combat, at, cue.source)
        case do.CopyMonster():
            monsters.copy(state, effect, cue)
        case do.RemoveMonster(for_now=True):
            monsters.ignore_or_face(state, combat, at)
        case do.RemoveMonster():
            monsters.remove(state, combat, at, effect.treasures)
        case do.KillMonster():
            brood = combat.monsters[at].brood
            monsters.kill(
                state, combat, [each for each in present(combat) if combat.monsters[each].brood == brood]
            )
        case do.Tame():
            taming.tame(state, combat, cue)


def answered(state: State, step: Perform, option: Option) -> None:
    """Finish an effect that asked one question."""
    effect, cue, told = step.effect, step.cue, len(state.told)
    match effect:
        case do.Choose():
            branching.chosen(state, effect, cue, option)
            return
        case do.AdjustRoll() if state.roll is not None:
            state.roll = replace(state.roll, face=option.number, final=effect.final)
            dice.tell_change(state)
        case do.Attach():
            attachments.attach(state, replace(cue, player=cue.seat, piece=option.piece))
        case do.Become() if option != NO:
            traits.became(state, effect, cue.seat, option.piece)
        case do.ForgoTreasure() if option == YES:
            rewards.forgo(state, effect, cue)
        case do.CompelHelp():
            help.compel(state, option.number, effect.can_win)
        case _:
            return
    accounting.credit(state, cue, told)
