"""Testing conditions and working out amounts.

Strength depends on these, so what takes strength to answer comes through the `Scales` that are handed in.
Without them, such a test passes, and a bonus is the printed one.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from doorkick.model.conditions import OWN_ZONES, Amount, Condition, Deed, Filter, Number, Role, Stage, Zone
from doorkick.model.record import NOBODY, Piece, Seat
from doorkick.model.state import Combat, State
from doorkick.model.steps import NO_MONSTER, Cue, Strike, Window
from doorkick.rules.core import filters
from doorkick.rules.core.basics import card_of, combat_of, combatants, in_combat, living, others
from doorkick.rules.core.character import borrows, disguised_as, exposed, has_trait, is_named
from doorkick.rules.core.filters import Bonus, bonus_now, passes, seen, shared
from doorkick.rules.core.links import worth


class Scales(NamedTuple):
    bonus: Bonus
    winning: Callable[[State, Combat], bool]
    beats: Callable[[State, Combat, int], bool]
    lead: Callable[[State, Combat], int]


def amount_of(state: State, amount: Amount, seat: Seat, cue: Cue, scales: Scales | None = None) -> int:
    if isinstance(amount, int):
        return amount
    if isinstance(amount, str):
        return _number(state, amount, seat, cue, scales)
    if amount.cards is not None:
        count = _counted(state, amount.cards, amount.sum, seat, cue, scales)
    elif amount.players is not None:
        seats = [at for at, player in enumerate(state.players) if amount.dead_too or not player.dead]
        count = sum([not unmet(state, amount.players, each, cue, scales) for each in seats])
    else:
        count = 0 if amount.of is None else _number(state, amount.of, seat, cue, scales)
    return count * amount.times // max(amount.over, 1) + amount.plus


def _number(state: State, word: Number, seat: Seat, cue: Cue, scales: Scales | None) -> int:
    if word == "level":
        return state.players[seat].level
    if word == "lowest_level":
        return min([player.level for player in state.players if not player.dead], default=1)
    if word == "lead":
        return 0 if scales is None or state.combat is None else scales.lead(state, state.combat)
    return cue.number if word == "roll" else cue.that if word == "that" else cue.gold


def _in_sight(state: State, wanted: Filter, seat: Seat, cue: Cue, scales: Scales | None) -> list[Piece]:
    """It never looks at the faces of a hand or a deck, since everyone sees what comes of the answer."""
    if wanted.reads_hand or "deck" in wanted.zones:
        wanted = replace(wanted, zones=tuple([it for it in wanted.zones if it not in ("hand", "deck")]))
    return filters.found(state, wanted, seat, cue, None if scales is None else scales.bonus)


def _has(state: State, wanted: Filter, seat: Seat, cue: Cue, scales: Scales | None) -> bool:
    if not wanted.against_you and OWN_ZONES.issuperset(wanted.zones):
        index, owned = state.box.index, state.players[seat].in_play + state.players[seat].carried
        if wanted.tag is not None and index.tagged[wanted.tag].isdisjoint(owned):
            return False
        if wanted.id is not None and index.copies.get(wanted.id, frozenset()).isdisjoint(owned):
            return False
    return bool(_in_sight(state, wanted, seat, cue, scales))


def _counted(
    state: State, wanted: Filter, figure: str | None, seat: Seat, cue: Cue, scales: Scales | None
) -> int:
    pieces = _in_sight(state, wanted, seat, cue, scales)
    if figure is None:
        return len(pieces)
    pieces = [piece for piece in pieces if not any(piece in player.hand for player in state.players)]
    if figure == "gold":
        return sum([worth(state, piece) for piece in pieces])
    if figure == "bonus":
        return sum([bonus_now(state, piece, None if scales is None else scales.bonus) for piece in pieces])
    cards = [seen(state, piece) for piece in pieces]
    return sum([(card.level if figure == "level" else card.treasures) or 0 for card in cards])


def unmet(state: State, when: Condition, seat: Seat, cue: Cue, scales: Scales | None = None) -> str:
    """The key of the first test that fails for `seat`, or "" if all hold."""
    for key, value in when.tests:
        if key in _OF_COMBAT and state.combat is None:
            return "combat"
        if key == "amount":
            if not _compares(state, when, amount_of(state, value, seat, cue, scales), seat, cue, scales):
                return key
        elif key in _TESTS and not _TESTS[key](state, value, seat, cue, scales):
            return key
    return ""


def _compares(
    state: State, when: Condition, number: int, seat: Seat, cue: Cue, scales: Scales | None
) -> bool:
    if when.at_least is not None and number < amount_of(state, when.at_least, seat, cue, scales):
        return False
    if when.at_most is not None and number > amount_of(state, when.at_most, seat, cue, scales):
        return False
    return when.even is None or when.even == (number % 2 == 0)


def you(cue: Cue) -> Seat:
    return cue.seat if cue.origin == NOBODY else cue.origin


def _is(state: State, trait: str, seat: Seat, cue: Cue, harm: bool = False) -> bool:
    """Whether the cue's card takes this player to have the trait. A monster can be fooled."""
    if borrows(state, seat) and card_of(state, cue.source).kind in ("monster", "enhancer"):
        masked = disguised_as(state, seat, trait, harm)
        if masked is not None:
            return masked
    return exposed(state, seat, trait) if harm else has_trait(state, seat, trait, "friends")


def _has_role(state: State, role: Role, seat: Seat) -> bool:
    if not in_combat(state, seat):
        return role == "bystander"
    return role == "combatant" or role == ("fighter" if seat == combat_of(state).fighter else "helper")


def _is_at(state: State, stage: Stage, seat: Seat) -> bool:
    combat = state.combat
    if stage == "trapped":  # In its window, or after it while triggers answer to it.
        steps = (step.then if isinstance(step, Window) else step for step in state.stack[::-1])
        strike = next((step for step in steps if isinstance(step, Strike)), None)
        return strike is not None and strike.kicked and strike.seat == seat
    if stage == "claim":
        top = next((step for step in state.stack[::-1] if isinstance(step, Window)), None)
        return top is not None and top.kind == "claim"
    if stage == "next":
        return state.phase == "ending" and seat == (state.active + 1) % len(state.players)
    if combat is None:
        return stage == "door" and state.phase == "door"
    return (stage, combat.stage) in (("fighting", "fighting"), ("running", "lost"))


def _did(state: State, deed: Deed, seat: Seat, cue: Cue) -> bool:
    if deed == "meddled":
        return state.combat is not None and seat in state.combat.meddlers and not in_combat(state, seat)
    deeds = [it.cue for it in state.done if it.what == deed and it.cue.seat == seat]
    if deed != "caught" or card_of(state, cue.source).kind != "monster":
        return bool(deeds)
    return any(it.source == cue.source and cue.monster in (NO_MONSTER, it.monster) for it in deeds)


def _level(state: State, seat: Seat) -> int:
    return state.players[seat].level


def _unrewarded(state: State, seat: Seat) -> int:
    """The Level, without what the combat that is ending has added to it."""
    combat = state.combat
    before = combat.standing.levels if combat and combat.stage == "won" and combat.standing else ()
    return next((level for each, level, _ in before if each == seat), _level(state, seat))


def _rivals_levels(state: State, seat: Seat) -> list[int]:
    """With the player's own, so that there is always one."""
    return [_level(state, each) for each in (seat, *others(state, seat))]


def _among(state: State, zone: Zone, wanted: Filter, cue: Cue) -> bool:
    return any(passes(state, wanted, piece, cue) for piece in shared(state, zone, cue))


def _winning(state: State, scales: Scales) -> bool:
    return scales.winning(state, combat_of(state))


def _level_suffices(state: State, scales: Scales) -> bool:
    combat = combat_of(state)
    return scales.beats(state, combat, _level(state, combat.fighter))


_OF_COMBAT: Final = frozenset(["alone", "losing", "level_suffices", "side_has", "facing", "using"])

_TESTS: Final[dict[str, Callable[[State, Any, Seat, Cue, Scales | None], bool]]] = {
    "role": lambda state, role, seat, cue, scales: _has_role(state, role, seat),
    "is_": lambda state, trait, seat, cue, scales: _is(state, trait, seat, cue),
    "against": lambda state, trait, seat, cue, scales: _is(state, trait, seat, cue, True),
    "named": lambda state, name, seat, cue, scales: is_named(state.players[seat].name, name),
    "you": lambda state, yes, seat, cue, scales: yes == (seat == you(cue)),
    "level_at_least": lambda state, level, seat, cue, scales: _level(state, seat) >= level,
    "level_at_most": lambda state, level, seat, cue, scales: _level(state, seat) <= level,
    "outranked": lambda state, yes, seat, cue, scales: (
        yes == (max(_rivals_levels(state, seat)) > _level(state, seat))
    ),
    "last": lambda state, yes, seat, cue, scales: (
        yes == (min(_rivals_levels(state, seat)) == _level(state, seat))
    ),
    "outranks_you": lambda state, yes, seat, cue, scales: (
        yes == (_level(state, seat) > _level(state, you(cue)))
    ),
    "below_you": lambda state, yes, seat, cue, scales: (
        yes == (_unrewarded(state, seat) < _unrewarded(state, you(cue)))
    ),
    "own_turn": lambda state, yes, seat, cue, scales: yes == (seat == state.active),
    "stage": lambda state, stage, seat, cue, scales: _is_at(state, stage, seat),
    "after_combat": lambda state, yes, seat, cue, scales: yes == state.fought,
    "did": lambda state, deed, seat, cue, scales: _did(state, deed, seat, cue),
    "has": _has,
    "roll_at_least": lambda state, least, seat, cue, scales: cue.number >= least,
    "roll_at_most": lambda state, most, seat, cue, scales: cue.number <= most,
    "alone": lambda state, yes, seat, cue, scales: yes == (combat_of(state).helper == NOBODY),
    "losing": lambda state, yes, seat, cue, scales: scales is None or yes != _winning(state, scales),
    "level_suffices": lambda state, yes, seat, cue, scales: (
        scales is None or yes == _level_suffices(state, scales)
    ),
    "side_has": lambda state, trait, seat, cue, scales: any(
        _is(state, trait, each, cue) for each in combatants(combat_of(state))
    ),
    "facing": lambda state, wanted, seat, cue, scales: _among(state, "monsters", wanted, cue),
    "using": lambda state, wanted, seat, cue, scales: _among(state, "side", wanted, cue),
    "anyone": lambda state, when, seat, cue, scales: any(
        not unmet(state, when, each, cue, scales) for each in living(state)
    ),
    "target": lambda state, when, seat, cue, scales: (
        cue.player != NOBODY and not unmet(state, when, cue.player, cue, scales)
    ),
    "all_": lambda state, each, seat, cue, scales: (
        not any(unmet(state, it, seat, cue, scales) for it in each)
    ),
    "any_": lambda state, each, seat, cue, scales: (
        not all(unmet(state, it, seat, cue, scales) for it in each)
    ),
    "not_": lambda state, when, seat, cue, scales: bool(unmet(state, when, seat, cue, scales)),
}
