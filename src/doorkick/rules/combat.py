"""A combat, from the first monster to the claim of a win or the decision to run."""

from msgspec.structs import replace

from doorkick.model.actions import MONSTERS, PLAYERS, Action
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Piece, Seat
from doorkick.model.refusals import Refusal, require
from doorkick.model.state import Combat, SideBoost, State, Usage
from doorkick.model.steps import NO_MONSTER, Cue, Lose, Tidy, Win
from doorkick.rules import help, monsters, strength
from doorkick.rules.conditions import holds
from doorkick.rules.draws import fire, perform
from doorkick.rules.table import card_of, combat_of, combatants, in_combat, new_stamp, present, push, tell
from doorkick.rules.waiting import busy_refusal, open_window, window


def start(state: State, piece: Piece) -> None:
    state.combat = Combat(state.active)
    state.phase = "combat"
    monsters.enter(state.combat, piece)
    fire(state, "combat_start", Cue(state.active, piece, monster=0))


def boost(state: State, cue: Cue, per: str | None = None, doubles: bool = False) -> None:
    """Add a one-shot to a side. A combatant whose Items do not count wastes it."""
    combat = combat_of(state)
    side = cue.side or PLAYERS
    if side == PLAYERS and in_combat(state, cue.seat) and strength.only_slot(state, cue.seat) is not None:
        return
    on = [cue.monster] if cue.monster != NO_MONSTER else present(combat)
    combat.boosts += (SideBoost(cue.source, side, per, combat.monsters[on[0]].brood if on else -1, doubles),)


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
    if _provoke(state, combat):
        return
    for at in present(combat):
        if combat.monsters[at].status == "ignored" and monsters.must_fight(state, combat, at):
            monsters.ignore_or_face(state, combat, at)
    if combat.helper != NOBODY and (
        state.players[combat.helper].died
        or help.forbidder(state, combat) is not None
        or (combat.compelled and combat.fighter in strength.would_win(state, combat))
    ):
        help.dismiss(state, combat)
        push(state, Tidy())  # Out of combat, the helper has Items to put right.
        return
    for seat in combatants(combat):
        for piece in state.players[seat].in_play:
            if card_of(state, piece).lasts == "next_combat" and piece not in combat.spent_curses:
                combat.spent_curses += (piece,)
    last_was_removed = _note_change(state, combat)
    if state.players[combat.fighter].died or (last_was_removed and state.rules.removal_ends_combat):
        _withdraw_declaration(state, combat)
        push(state, Lose() if state.players[combat.fighter].died else Win())


def _provoke(state: State, combat: Combat) -> bool:
    """Fire the first "facing" trigger that holds. Each monster's fires once."""
    for at in present(combat):
        piece = combat.monsters[at].piece
        for trigger in card_of(state, piece).triggers:
            fired = Usage(NOBODY, "facing", "monster", at)
            if trigger.on == "facing" and fired not in state.usages:
                for seat in combatants(combat):
                    if holds(state, trigger.when, seat):
                        state.usages += (fired,)
                        push(state, Tidy())
                        perform(state, trigger.effects, Cue(seat, piece, monster=at))
                        return True
    return False


def _note_change(state: State, combat: Combat) -> bool:
    """If the combat has changed, say so and reopen it (R-REACT-5). True if a removal just emptied it."""
    players = strength.total(strength.player_parts(state, combat))
    foes = strength.total(strength.monster_parts(state, combat))
    winning = strength.ahead(state, combat, players, foes)
    statuses = [monster.status for monster in combat.monsters]
    before = combat.standing
    combat.standing = (
        *(
            int(winning),
            players,
            foes,
            statuses.count("removed"),
            statuses.count("killed"),
            statuses.count("ignored"),
        ),
        *(len(statuses), len(combat.enhancers), len(combat.boosts), len(combat.bonuses)),
        *(combat.fighter, combat.helper, *[state.players[seat].level for seat in combatants(combat)]),
    )
    if combat.standing == before:
        return False
    combat.stamp = new_stamp(state)
    if combat.standing[:1] != before[:1]:
        combat.lead_stamp = combat.stamp
    if combat.standing[:3] != before[:3]:
        tell(state, Event("totals", amount=players, total=foes, word=PLAYERS if winning else MONSTERS))
    _withdraw_declaration(state, combat)
    return not present(combat) and statuses.count("removed") > (before[3] if before else 0)


def _withdraw_declaration(state: State, combat: Combat) -> None:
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
        return Refusal("R-RUN-14", "fight-over")
    if seat != combat.fighter:
        return Refusal("R-COMBAT-19", "not-fighter")
    return busy_refusal(state) or (Refusal("R-REACT-1", "declared") if state.stack else None)


def claim(state: State, seat: Seat, action: Action) -> None:
    require(declaration_refusal(state, seat))
    require(None if strength.winning(state, combat_of(state)) else Refusal("R-COMBAT-7", "not-winning"))
    tell(state, Event("claimed", seat))
    open_window(state, "claim", Win(), seat)


def run(state: State, seat: Seat, action: Action) -> None:
    require(declaration_refusal(state, seat))
    require(Refusal("R-COMBAT-18", "winning") if strength.winning(state, combat_of(state)) else None)
    tell(state, Event("gave-up", seat))
    open_window(state, "run", Lose(), seat)
