"""A combat, from the first monster to the claim of a win or the decision to run."""

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.actions import MONSTERS, PLAYERS, Action
from doorkick.model.conditions import Count
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import Combat, SideBoost, State
from doorkick.model.steps import NO_MONSTER, Cue, Lose, Tidy, Win
from doorkick.rules.combat import help, monsters, stirring
from doorkick.rules.core import strength
from doorkick.rules.core.basics import (
    combat_of,
    combatants,
    id_of,
    in_combat,
    new_stamp,
    present,
    push,
    tell,
    too_late,
)
from doorkick.rules.core.conditions import amount
from doorkick.rules.core.modifiers import rule_against, rule_of_combat
from doorkick.rules.flow import stakes, table_cards
from doorkick.rules.flow.triggers import enter_combat, fire, note
from doorkick.rules.flow.waiting import busy_refusal, open_window, window


def start(state: State, piece: Piece, fighter: Seat) -> None:
    state.combat = Combat(fighter)
    state.phase = "combat"
    monsters.enter(state, piece, fighter)
    fire(state, "combat_start", Cue(fighter, piece, monster=0))


def boost(state: State, effect: do.Boost, cue: Cue) -> None:
    """Add a one-shot to a side. A combatant for whom it does not count wastes it."""
    combat = combat_of(state)
    side = cue.side or PLAYERS
    if side == PLAYERS and in_combat(state, cue.seat) and strength.wastes(state, cue.seat, cue.source):
        return
    sharing = [
        at for at in present(combat) if rule_against(state, combat, combat.monsters[at], "shares_boosts")
    ]
    on = [cue.monster] if cue.monster != NO_MONSTER else sharing or present(combat)
    brood = combat.monsters[on[0]].brood if on else -1
    times = (
        effect.times
        if isinstance(effect.times, Count) and not effect.times.of
        else amount(state, effect.times, cue)
    )
    combat.boosts += (SideBoost(cue.source, side, times, brood, effect.doubles, effect.add),)


def change_sides(state: State, combat: Combat, piece: Piece, seat: Seat) -> None:
    boosts = [boost for boost in combat.boosts if boost.piece == piece and not boost.doubles]
    for side in [MONSTERS if boost.side == PLAYERS else PLAYERS for boost in boosts[:1]]:
        combat.boosts = tuple([replace(it, side=side) if it in boosts else it for it in combat.boosts])
        tell(state, Event("redirected", card=id_of(state, piece), word=side))
        note(state, "played", Cue(seat, piece, side=side), (do.Boost(boosts[0].times, boosts[0].add),))


def transfer(state: State, fighter: Seat) -> None:
    """R-COMBAT-22."""
    combat = combat_of(state)
    help.dismiss(state, combat)
    tell(state, Event("transferred", fighter, combat.fighter))
    combat.monsters = tuple(
        [
            replace(monster, owed_to=combat.fighter)
            if at not in present(combat) and monster.owed_to == NOBODY
            else monster
            for at, monster in enumerate(combat.monsters)
        ]
    )
    combat.boosts = tuple([each for each in combat.boosts if each.side == MONSTERS])
    state.players[combat.fighter].untidy = True
    state.offers = tuple([offer for offer in state.offers if offer.kind == "trade"])
    combat.fighter, combat.declined = fighter, ()


def review(state: State, combat: Combat) -> None:
    """Apply the monsters' standing rules after a play, and see whether the combat has changed."""
    if state.table and table_cards.enter_room(state, combat):
        return
    if stirring.stir(state, combat):
        return
    for at, monster in enumerate(combat.monsters):
        if monster.status == "ignored" and monsters.must_fight(state, combat, at):
            monsters.ignore_or_face(state, combat, at)
    if combat.helper != NOBODY and (
        help.helper_refusal(state, combat.helper) is not None
        or rule_of_combat(state, combat, "no_helper")
        or (combat.compelled and combat.fighter in stakes.would_win(state, combat))
    ):
        help.dismiss(state, combat)
        push(state, Tidy())  # Out of combat, the helper has Items to put right.
        return
    cards = state.box.index.pieces
    for seat in combatants(combat):
        for piece in state.players[seat].in_play:
            if cards[piece].lasts == "next_combat" and piece not in combat.spent_curses:
                combat.spent_curses += (piece,)
    if state.lasting:
        enter_combat(state, combat)
    emptied = _note_change(state, combat)
    if state.players[combat.fighter].died or (emptied and state.rules.removal_ends_combat):
        withdraw_declaration(state, combat)
        push(state, Lose() if state.players[combat.fighter].died else Win())


def note_play(state: State, seat: Seat) -> None:
    """Whatever changes in the combat before its next review is this player's doing."""
    if state.combat is not None and "defeated" in state.box.mechanics.events:
        state.combat.mover = NOBODY if in_combat(state, seat) else seat


def _note_change(state: State, combat: Combat) -> bool:
    """If the combat has changed, say so and reopen it (R-REACT-5). True if a card just emptied it."""
    before, now = combat.standing, stakes.weigh(state, combat)
    if combat.mover != NOBODY:
        harder = before is not None and now.players - now.monsters < before.players - before.monsters
        if harder and combat.mover not in combat.meddlers:
            combat.meddlers += (combat.mover,)
        combat.mover = NOBODY
    if now == before:
        return False
    combat.standing, combat.stamp = now, new_stamp(state)
    new_lead = before is None or before.winning != now.winning
    if new_lead:
        combat.lead_stamp = combat.stamp
    if before is None or new_lead or (before.players, before.monsters) != (now.players, now.monsters):
        ahead = PLAYERS if now.winning else MONSTERS
        tell(state, Event("totals", amount=now.players, total=now.monsters, word=ahead))
    withdraw_declaration(state, combat)
    return not present(combat) and (before is None or before.statuses != now.statuses)


def withdraw_declaration(state: State, combat: Combat) -> None:
    top = window(state)
    if top is not None:
        state.stack.pop()
        tell(state, Event("reopened", combat.fighter, word=top.kind))


# Moves


def declaration_refusal(state: State, seat: Seat) -> Refusal | None:
    """What stops this player from claiming or running, whoever is ahead."""
    combat = state.combat
    if combat is None:
        return Refusal("R-COMBAT-1", "no-combat")
    if combat.stage != "fighting":
        return too_late(combat)
    if seat != combat.fighter:
        return Refusal("R-COMBAT-19", "not-fighter")
    return busy_refusal(state) or (Refusal("R-REACT-1", "declared") if state.stack else None)


def claim(state: State, seat: Seat, action: Action) -> None:
    require(declaration_refusal(state, seat))
    if not stakes.between_moves(state, combat_of(state)).winning:
        raise Refused(Refusal("R-COMBAT-7", "not-winning"))
    tell(state, Event("claimed", seat))
    open_window(state, "claim", Win(), seat)


def run(state: State, seat: Seat, action: Action) -> None:
    require(declaration_refusal(state, seat))
    if stakes.between_moves(state, combat_of(state)).winning:
        raise Refused(Refusal("R-COMBAT-18", "winning"))
    tell(state, Event("gave-up", seat))
    open_window(state, "run", Lose(), seat)
