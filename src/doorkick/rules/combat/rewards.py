"""The end of a combat: levels, Treasure, the helper's share, and clearing up."""

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.box import TREASURE
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.state import Combat, Offer, State
from doorkick.model.steps import (
    NO_MONSTER,
    Cue,
    DrawUp,
    EndCombat,
    EndTurn,
    Option,
    Perform,
    Pooled,
    Prompt,
    Reward,
    Share,
    Spoils,
    Step,
    TurnedUp,
    Win,
)
from doorkick.rules.combat import monsters
from doorkick.rules.core.basics import combat_of, combatants, ids, present, push, seat_or_none, tell, without
from doorkick.rules.core.character import items_of
from doorkick.rules.core.names import public_options
from doorkick.rules.flow.discards import discard, to_piles_in_any_order
from doorkick.rules.flow.draws import face_down, receive, refuses, reward_drawn, room_loot
from doorkick.rules.flow.levels import gain_levels, room_to_grow
from doorkick.rules.flow.stakes import level_gains, treasures_for
from doorkick.rules.flow.triggers import end_of, fire_monster, note, occur, perform
from doorkick.rules.flow.waiting import NO, YES, ask, open_window
from doorkick.rules.player.items import give


def win(state: State, step: Win) -> None:
    combat = combat_of(state)
    monsters.kill(state, combat, [at for at in present(combat) if combat.monsters[at].status == "fighting"])
    combat.stage = "won"
    how = None if any(monster.status == "killed" for monster in combat.monsters) else "no-kill"
    tell(state, Event("combat-won", combat.fighter, seat_or_none(combat.helper), word=how))
    for seat in combatants(combat):
        note(state, "won", Cue(seat, NOTHING))
    push(state, Reward(), EndCombat())


def reward(state: State, step: Reward) -> None:
    combat = combat_of(state)
    gains = level_gains(state, combat, won=combat.stage == "won")
    gain_levels(state, gains, can_win=True, by_kill=True)
    if state.winners:
        return
    push(state, Spoils())
    killed = [at for at, monster in enumerate(combat.monsters) if monster.status == "killed"]
    if killed and combat.stage == "won":
        for at in killed[::-1]:
            fire_monster(state, "won", Cue(combat.fighter, NOTHING, monster=at))
        about = Cue(combat.fighter, NOTHING, those=tuple([combat.monsters[at].token for at in killed]))
        occur(state, "won", combatants(combat), about)


def spoils(state: State, step: Spoils) -> None:
    combat = combat_of(state)
    won = combat.stage == "won"
    due = (
        won
        and not combat.forgone
        and "spoils" in state.box.mechanics.timings
        and treasures_for(state, combat) > 0
    )
    if due and not step.announced:
        open_window(state, "spoils", Spoils(announced=True), combat.fighter)
    else:
        _hand_out(state, combat, list(level_gains(state, combat, won)))


def offer_to_forgo(state: State, combat: Combat, effect: do.ForgoTreasure, cue: Cue) -> None:
    """Not if a helper has a share, nor if all that it would bring is a level that needs a kill."""
    count = 0 if combat.forgone or combat.stage != "won" else treasures_for(state, combat)
    shared = combat.deal is not None and combat.deal.treasures > 0
    levels = [isinstance(each, do.GainLevels) and not each.can_win for each in effect.then]
    in_vain = all(levels) and room_to_grow(state, cue.seat) < 1
    if count > 0 and effect.forced:
        forgo(state, effect, cue)
    elif count > 0 and cue.seat == combat.fighter and not shared and not in_vain:
        ask(state, Prompt(cue.seat, "forgo", (NO, YES), Perform(effect, cue), cue.source, amount=count))


def forgo(state: State, effect: do.ForgoTreasure, cue: Cue) -> None:
    combat = combat_of(state)
    combat.forgone = True
    tell(state, Event("treasure-forgone", combat.fighter, amount=treasures_for(state, combat)))
    perform(state, effect.then, cue)


def _hand_out(state: State, combat: Combat, fighters: list[Seat]) -> None:
    steps: list[Step] = [
        face_down(state, seat, TREASURE, treasures_for(state, combat, seat))
        for seat in fighters
        if not state.players[seat].died
    ]
    sole_monster_left = len(combat.monsters) == 1 and not present(combat)  # R-RUN-16
    if combat.stage == "won" or sole_monster_left:
        count = 0 if combat.forgone else treasures_for(state, combat)
        if combat.deal is None or any(state.players[seat].died for seat in combatants(combat)):
            steps.append(replace(face_down(state, combat.fighter, TREASURE, count), reward=True))
        else:
            promised = [piece for piece in combat.deal.giving if piece in items_of(state, combat.fighter)]
            give(state, combat.fighter, combat.helper, promised, why="pay")
            steps += [DrawUp(combat.fighter, TREASURE, count), Pooled(), Share()]
    push(state, *steps)


def pooled(state: State, step: Pooled) -> None:
    fighter = combat_of(state).fighter
    if state.pool:
        reward_drawn(state, Cue(fighter, NOTHING, those=state.pool, face_up=True))
        if "card_drawn" in state.box.mechanics.timings:
            open_window(state, "drawn", TurnedUp(), fighter)


def _pickers(deal: Offer, count: int) -> list[Seat]:
    """Who takes each of `count` Treasures, in order (R-HELP-6, R-HELP-8)."""
    fighter, helper, due = deal.by, deal.to, deal.treasures
    # With too few to keep the promise, the agreed order is followed until they run out.
    own = count - due if count >= due or deal.picks == "last" else count
    if deal.picks in ("first", "last"):
        pickers = [helper] * due + [fighter] * own
        return (pickers if deal.picks == "first" else pickers[::-1])[:count]
    rounds = [[helper] * (at < due) + [fighter] * (at < own) for at in range(count)]
    return [seat for each in rounds for seat in (each if deal.picks == "alternately" else each[::-1])][:count]


def _pickers_left(state: State, step: Share) -> list[Seat]:
    deal = combat_of(state).deal
    assert deal is not None
    pickers = _pickers(deal, step.picked + len(state.pool))[step.picked :]
    able = [seat for seat in (deal.by, deal.to) if not any(refuses(state, seat, it) for it in state.pool)]
    return able * len(pickers) if len(able) == 1 else pickers


def share(state: State, step: Share) -> None:
    pickers = _pickers_left(state, step)
    if len(set(pickers)) > 1:
        options = public_options(state, state.pool)
        ask(state, Prompt(pickers[0], "share", options, step, amount=pickers.count(pickers[0])))
    elif pickers:
        _pick(state, pickers[0], state.pool)


def picked(state: State, step: Share, option: Option) -> None:
    picker = _pickers_left(state, step)[0]
    push(state, Share(step.picked + 1))
    _pick(state, picker, (option.piece,))


def _pick(state: State, seat: Seat, pieces: tuple[Piece, ...]) -> None:
    tell(state, Event("picked", seat, cards=ids(state, pieces)))
    state.pool = without(state.pool, pieces)
    receive(state, seat, pieces)


def end_combat(state: State, step: EndCombat) -> None:
    combat = combat_of(state)
    if not step.announced:
        push(state, EndCombat(announced=True))
        end_of(state, "combat")
        occur(state, "combat_end", combatants(combat))
        for at in range(len(combat.monsters)):
            fire_monster(state, "combat_end", Cue(combat.fighter, NOTHING, monster=at))
        return
    if state.lasting:
        state.lasting = tuple([replace(it, cue=replace(it.cue, monster=NO_MONSTER)) for it in state.lasting])
    for seat, player in enumerate(state.players):
        discard(state, seat, [piece for piece in combat.spent_curses if piece in player.in_play], why="spent")
    for seat in combatants(combat):
        state.players[seat].untidy = True
    winner = combat.fighter if combat.winner_loots and combat.stage == "won" else NOBODY
    state.phase = combat.resumes or ("spoils" if combat.active_loots or winner == state.active else "charity")
    if state.phase == "ending":
        state.stack.insert(0, EndTurn())
    if winner not in (NOBODY, state.active) and not state.players[winner].died:  # R-TURN-14
        ask(state, Prompt(winner, "loot-room", (YES, NO), room_loot(state, winner)))
    state.combat, state.fought = None, True
    state.usages = tuple([usage for usage in state.usages if usage.per == "turn"])
    to_piles_in_any_order(state, state.active, combat.pieces)
