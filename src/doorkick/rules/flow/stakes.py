"""What a combat is worth in levels and Treasures, and how it stands."""

from typing import Final

from doorkick.model.modifiers import Stat
from doorkick.model.record import NOBODY, Seat
from doorkick.model.state import Combat, Monster, Standing, State
from doorkick.rules.core.basics import card_of, combatants
from doorkick.rules.core.modifiers import changed, of_monster, stat
from doorkick.rules.core.reach import monster_pieces
from doorkick.rules.core.strength import SCALES, totals
from doorkick.rules.flow.levels import goal
from doorkick.rules.flow.waiting import busy_refusal

REWARDS: Final = ("levels", "treasures")
"""The only stats that may depend on who is winning."""


def _reward(state: State, combat: Combat, monster: Monster, name: Stat, usual: int) -> int:
    lives = of_monster(state, combat, monster, name, NOBODY, SCALES)
    return changed(state, usual, lives, SCALES) if lives else usual


def treasures_of(state: State, combat: Combat, monster: Monster) -> int:
    """What the monster leaves if the combat is won as it stands."""
    if monster.status != "fighting":
        return 0 if monster.only_if_sole and len(combat.monsters) > 1 else monster.treasures
    count = state.box.index.foes[monster.piece].treasures or 0
    if combat.enhancers:
        more = [card_of(state, piece).treasures or 0 for piece in monster_pieces(combat, monster)[1:]]
        count = max(count + sum(more), min(count, 1))
    return max(0, _reward(state, combat, monster, "treasures", count))


def treasures_for(state: State, combat: Combat, owed_to: Seat = NOBODY) -> int:
    """The fighter's Treasures if the combat is won as it stands, or those owed to an earlier fighter."""
    count = 0
    for monster in combat.monsters:
        if monster.owed_to == owed_to:
            count += treasures_of(state, combat, monster)
    for seat in combatants(combat) if owed_to == NOBODY and combat.stage != "lost" else ():
        count = stat(state, seat, "treasures", count, SCALES)
    return max(0, count)


def levels_of(state: State, combat: Combat, monster: Monster) -> int:
    """What killing the monster is worth if the combat is won as it stands."""
    if monster.status != "fighting":
        return monster.levels
    return max(0, _reward(state, combat, monster, "levels", state.box.index.pieces[monster.piece].levels))


def level_gains(state: State, combat: Combat, won: bool = True) -> dict[Seat, int]:
    """Who gains how many levels from this combat, the fighter first (R-REWARD-9, R-HELP-10)."""
    gains = {combat.fighter: 0} if combat.helper == NOBODY else {combat.fighter: 0, combat.helper: 0}
    for monster in combat.monsters:
        if monster.owed_to != NOBODY:
            if not state.players[monster.owed_to].died:
                gains[monster.owed_to] = gains.get(monster.owed_to, 0) + monster.levels
        elif won and monster.status in ("fighting", "killed"):
            gains[combat.fighter] += levels_of(state, combat, monster)
    for seat in combatants(combat) if won else ():
        gains[seat] = stat(state, seat, "levels", gains[seat], SCALES)
    return gains


def weigh(state: State, combat: Combat) -> Standing:
    players, foes, winning = totals(state, combat)
    statuses = tuple([monster.status for monster in combat.monsters])
    gains = level_gains(state, combat)
    levels = tuple([(seat, state.players[seat].level, gain) for seat, gain in gains.items()])
    plays = len(combat.enhancers) + len(combat.boosts) + len(combat.bonuses)
    return Standing(players, foes, winning, statuses, plays, levels, treasures_for(state, combat))


def between_moves(state: State, combat: Combat) -> Standing:
    """How an undecided combat stands while the game waits. If play is open, it has just been reviewed."""
    reviewed = combat.standing
    if reviewed is None or state.winners or (state.stack and busy_refusal(state) is not None):
        return weigh(state, combat)
    return reviewed


def would_win(state: State, combat: Combat) -> list[Seat]:
    """Who reaches the winning level if the combat is won as it stands."""
    needed = goal(state)
    return [
        seat
        for seat, gain in level_gains(state, combat).items()
        if state.players[seat].level + gain >= needed
    ]
