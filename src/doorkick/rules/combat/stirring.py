"""What a combat sets off by itself as players and monsters enter it. Each happens once per cause."""

from msgspec.structs import replace

from doorkick.model.cards import Trigger
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Piece
from doorkick.model.state import Combat, State, Usage
from doorkick.model.steps import Cue, Inviting, Option, Prompt, Tidy, UseOrRest
from doorkick.rules.combat import monsters
from doorkick.rules.core.basics import (
    PRESENT,
    card_of,
    cards_in_effect,
    combat_of,
    combatants,
    id_of,
    others,
    present,
    push,
    tell,
)
from doorkick.rules.core.character import works
from doorkick.rules.core.conditions import holds
from doorkick.rules.core.filters import passes
from doorkick.rules.core.modifiers import play_refusal
from doorkick.rules.core.names import public_options
from doorkick.rules.core.reach import monster_pieces
from doorkick.rules.flow.discards import lift
from doorkick.rules.flow.triggers import note, occur, set_off
from doorkick.rules.flow.waiting import NO, YES, ask


def stir(state: State, combat: Combat) -> bool:
    """Queue the first thing that is due. True if there is one."""
    return (
        _offer_options(state, combat)
        or _enter(state, combat)
        or ("facing" in state.box.mechanics.events and (_provoke(state, combat) or _confront(state, combat)))
        or _invite(state, combat)
    )


def _once(state: State, usage: Usage) -> bool:
    """True the first time, when the combat is to be looked at again after what follows."""
    if usage in state.usages:
        return False
    state.usages += (usage,)
    push(state, Tidy())
    return True


def _offer_options(state: State, combat: Combat) -> bool:
    for seat in combatants(combat):
        for piece in filter(state.box.powers.optional.__contains__, state.players[seat].in_play):
            if works(state, seat, piece) and _once(state, Usage(seat, "optional", "combat", piece)):
                ask(state, Prompt(seat, "use-item", (YES, NO), UseOrRest(seat, piece), piece))
                return True
    return False


def use_or_rest(state: State, step: UseOrRest, option: Option) -> None:
    if option == NO:
        combat_of(state).resting += (step.piece,)
        state.players[step.seat].untidy = True
        tell(state, Event("rested", step.seat, card=id_of(state, step.piece)))


def _enter(state: State, combat: Combat) -> bool:
    for seat in combatants(combat) if state.box.mechanics.watches_combats else ():
        if _once(state, Usage(seat, "entered", "combat")):
            occur(state, "combat_start", (seat,))
            return True
    return False


def _on_facing(state: State, pieces: list[Piece]) -> list[tuple[Piece, Trigger]]:
    return [
        (it, each)
        for it in dict.fromkeys(pieces)
        for each in card_of(state, it).triggers
        if each.on == "facing"
    ]


def _provoke(state: State, combat: Combat) -> bool:
    """The monsters' own "facing" triggers."""
    for at, monster in enumerate(combat.monsters):
        pieces = monster_pieces(combat, monster)
        if monster.status not in PRESENT or state.box.powers.waiting_for["facing"].isdisjoint(pieces):
            continue
        for number, (piece, trigger) in enumerate(_on_facing(state, pieces)):
            for seat in combatants(combat):
                name = f"facing-{number}" if number else "facing"
                fired, cue = (
                    Usage(seat if trigger.each else NOBODY, name, "monster", at),
                    Cue(seat, piece, monster=at),
                )
                if fired in state.usages:
                    if trigger.each and not holds(state, trigger.when, cue):  # It may come to hold anew.
                        state.usages = tuple([usage for usage in state.usages if usage != fired])
                elif holds(state, trigger.when, cue) and _once(state, fired):
                    set_off(state, trigger, cue)
                    return True
    return False


def _confront(state: State, combat: Combat) -> bool:
    """The "facing" triggers of the combatants' cards."""
    for seat in combatants(combat) if state.box.mechanics.watches_combats else ():
        watching = state.box.powers.waiting_for["facing"]
        for piece in filter(watching.__contains__, cards_in_effect(state, seat)):
            for number, trigger in enumerate(card_of(state, piece).triggers):
                for at in present(combat) if trigger.on == "facing" and works(state, seat, piece) else []:
                    cue = Cue(seat, piece, monster=at)
                    meant = trigger.cards is None or passes(
                        state, trigger.cards, combat.monsters[at].token, cue
                    )
                    fired = Usage(seat, f"facing-{piece}-{number}", "monster", at)
                    if meant and holds(state, trigger.when, cue) and _once(state, fired):
                        set_off(state, trigger, cue)
                        return True
    return False


def _invite(state: State, combat: Combat) -> bool:
    for at, monster in enumerate(combat.monsters):
        if monster.inviter != NOBODY:
            monsters.put(combat, at, replace(monster, inviter=NOBODY))
            if monster.status in PRESENT:
                seats = (monster.inviter, *others(state, monster.inviter))
                push(
                    state, Inviting(monsters.inviting_tag(state, monster.piece), seats, monster.piece), Tidy()
                )
                return True
    return False


def inviting(state: State, step: Inviting) -> None:
    """Whoever has a Door card in hand is asked, since the backs are all that the others know."""
    for at, seat in enumerate(step.seats):
        hand = state.players[seat].hand
        if any(card_of(state, piece).deck == card_of(state, step.source).deck for piece in hand):
            able = [
                piece
                for piece in hand
                if card_of(state, piece).kind == "monster"
                and step.tag in card_of(state, piece).tags
                and play_refusal(state, seat, piece, ["harm"], into_combat=True) is None
            ]
            rest = replace(step, seats=step.seats[at:])
            ask(
                state,
                Prompt(seat, "invite", (NO, *public_options(state, able)), rest, step.source),
                insist=True,
            )
            return


def invited(state: State, step: Inviting, option: Option) -> None:
    if option == NO:
        push(state, replace(step, seats=step.seats[1:]))
        return
    tell(state, Event("played", step.seats[0], card=id_of(state, option.piece)))
    note(state, "played", Cue(step.seats[0], option.piece))
    lift(state, step.seats[0], [option.piece])
    monsters.join(state, option.piece, NOBODY)
