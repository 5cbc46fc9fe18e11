"""Running Away."""

from typing import Final

from msgspec.structs import replace

from doorkick.model.events import Event
from doorkick.model.record import NOBODY, NOTHING, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Combat, DieRoll, Running, State
from doorkick.model.steps import (
    NO_MONSTER,
    Cue,
    EndCombat,
    Flee,
    Lose,
    Option,
    Outcome,
    Prompt,
    Reward,
    SettleAttempt,
    StartRunning,
    Tidy,
)
from doorkick.rules.core.basics import (
    card_of,
    combat_of,
    combatants,
    id_of,
    push,
    seat_or_none,
    tell,
    without,
)
from doorkick.rules.core.modifiers import of_character, rule_against
from doorkick.rules.core.names import monster_word
from doorkick.rules.flow import dice
from doorkick.rules.flow.triggers import fire_monster, note, occur, suffer
from doorkick.rules.flow.waiting import ask, cancel_window, open_window

ESCAPE_ON: Final = 5


def running_of(state: State) -> Running:
    running = combat_of(state).running
    assert running is not None
    return running


def inescapable(state: State, combat: Combat, at: int, seat: Seat) -> bool:
    return bool(rule_against(state, combat, combat.monsters[at], "no_escape", seat))


def sure_escape(state: State, seat: Seat) -> str:
    """The card by which no escape of this player's can be undone, or ""."""
    lives = [it for it in of_character(state, seat, "no_escape") if it.modifier.of == "all"]
    return next((id_of(state, it.cue.source) for it in lives if it.modifier.at_most == 0), "")


def face_needed(state: State, combat: Combat, at: int, seat: Seat) -> int | None:
    """The lowest face that escapes this monster: 0 if it does not pursue, None if nothing does."""
    if inescapable(state, combat, at, seat):
        return None
    must_roll = combat.running is not None and at in combat.running.must_roll
    if not must_roll and rule_against(state, combat, combat.monsters[at], "no_pursuit", seat):
        return 0
    return max(1, ESCAPE_ON - dice.run_modifier(state, seat, at))


def escaping(state: State) -> bool:
    """Whether the attempt under way succeeds as things stand."""
    return running_of(state).automatic or (
        state.roll is not None and dice.result(state, state.roll) >= ESCAPE_ON
    )


def pursuers(combat: Combat) -> list[int]:
    """The monsters that the runner has yet to face; before anyone runs, all that are being fought."""
    left = range(len(combat.monsters)) if combat.running is None else combat.running.pending
    return [at for at in left if combat.monsters[at].status == "fighting"]


def escape_refusal(state: State, at: int, seat: Seat) -> Refusal | None:
    """What stops a card from getting this player away from this monster without a roll."""
    combat = combat_of(state)
    name = id_of(state, combat.monsters[at].piece)
    if at not in pursuers(combat):
        return Refusal("R-RUN-5", "not-pursuing", name)
    if inescapable(state, combat, at, seat):
        return Refusal("R-RUN-10", "no-escape", name)
    running = combat.running
    glued = running is not None and at in running.must_roll and not running.attempt
    return Refusal("R-RUN-13", "must-roll", name) if glued and not sure_escape(state, seat) else None


def escapable(state: State, seat: Seat) -> list[int]:
    return [at for at in pursuers(combat_of(state)) if escape_refusal(state, at, seat) is None]


def anyone_could_escape(state: State, combat: Combat) -> bool:
    """Whether an escape without a roll would do the runner any good, or a helper who has yet to run."""
    runner = combat.fighter if combat.running is None else combat.running.seat
    if escapable(state, runner):
        return True
    fought = [at for at, monster in enumerate(combat.monsters) if monster.status == "fighting"]
    waiting = combat.helper not in (NOBODY, runner)
    return waiting and not all(inescapable(state, combat, at, combat.helper) for at in fought)


def lose(state: State, step: Lose) -> None:
    combat = combat_of(state)
    combat.stage = "lost"
    if combat.may_escape:  # The offer may date from before a helper joined.
        combat.may_escape = combatants(combat)
    tell(state, Event("combat-lost", combat.fighter, seat_or_none(combat.helper)))
    push(state, *[StartRunning(seat) for seat in combatants(combat)], Reward(), EndCombat())
    occur(state, "defeated", combatants(combat))
    for at in pursuers(combat):
        fire_monster(state, "defeated", Cue(combat.fighter, NOTHING, monster=at))


def start_running(state: State, step: StartRunning) -> None:
    combat = combat_of(state)
    combat.running = Running(step.seat, tuple(range(len(combat.monsters))))
    push(state, Tidy(), Flee())


def flee(state: State, step: Flee) -> None:
    combat, running = combat_of(state), running_of(state)
    player = state.players[running.seat]
    left = pursuers(combat)
    if player.died:
        return
    if left:
        options = [Option(monster_word(state, combat, at), combat.monsters[at].token, at) for at in left]
        if running.seat in combat.may_escape and escapable(state, running.seat):
            options.insert(0, Option("escape", number=NO_MONSTER))
        ask(state, Prompt(running.seat, "flee", tuple(options), step), insist=True)
    elif running.escaped and not running.caught:
        occur(state, "got_away", (running.seat,))


def attempt(state: State, step: Flee, option: Option) -> None:
    combat, running = combat_of(state), running_of(state)
    seat, at = running.seat, option.number
    push(state, Tidy(), step)
    needed = 0 if at == NO_MONSTER else face_needed(state, combat, at, seat)
    if needed is None:
        combat.running = replace(running, pending=without(running.pending, [at]))
        push(state, Outcome(at, "caught"))
        return
    if needed > 0 or at == NO_MONSTER:
        combat.may_escape = without(combat.may_escape, [seat])
    if needed == 0:
        escape(state, escapable(state, seat) if at == NO_MONSTER else [at])
    else:
        combat.running, combat.rolled = replace(running, attempt=(at,)), True
        dice.roll_for(state, DieRoll(seat, 0, "run", combat.monsters[at].piece), SettleAttempt())


def escape(state: State, monsters: list[int]) -> None:
    """Get away from these without a roll, or in spite of the one just made."""
    combat, running = combat_of(state), running_of(state)
    combat.running = replace(
        running, attempt=tuple(dict.fromkeys([*running.attempt, *monsters])), automatic=True
    )
    if not running.attempt:
        open_window(state, "escape", SettleAttempt(), running.seat)


def forget_roll(state: State) -> None:
    """What was paid for one roll does not carry over to the next."""
    state.usages = tuple([usage for usage in state.usages if usage.per != "roll"])
    if state.combat is not None and state.combat.running is not None:
        state.combat.running = replace(state.combat.running, bonus=0)


def _end_attempt(state: State) -> None:
    state.roll = None
    forget_roll(state)
    combat_of(state).running = replace(running_of(state), attempt=(), automatic=False)


def _call_off_attempt(state: State) -> None:
    cancel_window(state)
    _end_attempt(state)


def lose_pursuers(state: State) -> None:
    """A monster that vanishes once an attempt has begun still takes its toll of the runner (R-RUN-8)."""
    combat = state.combat
    if combat is None or combat.running is None:
        return
    running = combat.running
    tried = [at for at in running.pending if at in running.attempt or at in running.must_roll]
    gone = [at for at in tried if combat.monsters[at].status != "fighting"]
    if not gone:
        return
    left = without(running.attempt, gone)
    combat.running = replace(running, pending=without(running.pending, gone), attempt=left)
    if running.attempt and not left:
        _call_off_attempt(state)
    for at in gone[::-1]:
        for moment in ("escaped", "fled"):
            _fire_all(state, moment, running.seat, at)


def void_escape(state: State) -> None:
    """The roll that it forces is a new attempt, at which the runner's abilities are new too (R-ABIL-3)."""
    running = running_of(state)
    state.usages = tuple(
        [
            usage
            for usage in state.usages
            if (usage.seat, usage.per) != (running.seat, "monster") or usage.key not in running.attempt
        ]
    )
    tell(state, Event("escape-voided", running.seat))
    combat_of(state).running = replace(running, must_roll=running.must_roll + running.attempt)
    _call_off_attempt(state)


def settle_attempt(state: State, step: SettleAttempt) -> None:
    running = running_of(state)
    got_away = escaping(state)
    combat_of(state).running = replace(running, pending=without(running.pending, running.attempt))
    _end_attempt(state)
    push(state, *[Outcome(at, "escaped" if got_away else "caught") for at in running.attempt])


def outcome(state: State, step: Outcome) -> None:
    combat, running = combat_of(state), running_of(state)
    if state.players[running.seat].died:
        return
    piece = combat.monsters[step.monster].piece
    cue = Cue(running.seat, piece, monster=step.monster)
    tell(state, Event(step.result, running.seat, card=id_of(state, piece)))
    note(state, step.result, cue)
    if step.result == "caught":
        combat.running = replace(running, caught=True)
        suffer(state, card_of(state, piece).bad_stuff, cue)
    else:
        combat.running = replace(running, escaped=True)
        _fire_all(state, "escaped", running.seat, step.monster)
    _fire_all(state, "fled", running.seat, step.monster)


def _fire_all(state: State, on: str, seat: Seat, at: int) -> None:
    cue = Cue(seat, NOTHING, monster=at)
    occur(state, on, (seat,), replace(cue, those=(combat_of(state).monsters[at].token,)))
    fire_monster(state, on, cue)
