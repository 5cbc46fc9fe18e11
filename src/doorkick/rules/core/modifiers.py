"""What the modifiers whose conditions hold make of a number, or of a rule."""

from collections.abc import Sequence
from typing import Final

from doorkick.model.conditions import Condition
from doorkick.model.modifiers import Stat
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Combat, Monster, State
from doorkick.model.steps import Cue, Live
from doorkick.rules.core import facts, reach
from doorkick.rules.core.basics import combatants, id_of, in_combat
from doorkick.rules.core.character import works
from doorkick.rules.core.facts import Scales
from doorkick.rules.core.filters import passes
from doorkick.rules.core.links import host_of, worth

NO_LIMIT: Final = 1000


def applies(state: State, live: Live, seats: tuple[Seat, ...], scales: Scales | None = None) -> bool:
    """Whether `when` holds for one of these players, and `unless` for none."""
    when, unless = live.modifier.when, live.modifier.unless
    if when is not None and not _holds_for_any(state, when, seats, live.cue, scales):
        return False
    return unless is None or not _holds_for_any(state, unless, seats, live.cue, scales)


def _holds_for_any(
    state: State, when: Condition, seats: tuple[Seat, ...], cue: Cue, scales: Scales | None
) -> bool:
    if not facts.unmet(state, when, seats[0], cue, scales):
        return True
    return len(seats) > 1 and not facts.unmet(state, when, seats[1], cue, scales)


def applying(state: State, lives: list[Live], scales: Scales | None = None) -> list[Live]:
    return [live for live in lives if applies(state, live, (live.cue.seat,), scales)]


def of_character(
    state: State, seat: Seat, name: Stat, scales: Scales | None = None, in_fight: bool = True
) -> list[Live]:
    if not reach.may_bear(state, name, state.players[seat].in_play, seat):
        return []
    lives = reach.on_character(state, seat, name, works, in_fight)
    return applying(state, lives, scales) if lives else lives


def of_monster(
    state: State,
    combat: Combat,
    monster: Monster,
    name: Stat,
    seat: Seat = NOBODY,
    scales: Scales | None = None,
) -> list[Live]:
    """Against `seat`, or else against the combatants."""
    lives: list[Live] = []
    own = (monster.piece, *combat.pieces) if combat.enhancers else (monster.piece,)
    if reach.may_bear(state, name, own, NOBODY):
        seats = combatants(combat) if seat == NOBODY else (seat,)
        for live in reach.on_monster(state, combat, monster, name, works):
            if applies(state, live, seats, scales) and (
                name == "bonus" or is_about(state, live, monster.token)
            ):
                lives.append(live)
    return lives


def is_about(state: State, live: Live, piece: Piece) -> bool:
    """Whether the card passes the modifier's `cards`, wherever it lies."""
    return live.modifier.cards is None or passes(state, live.modifier.cards, piece, live.cue)


def added(state: State, live: Live, scales: Scales | None = None) -> int:
    add = live.modifier.add
    if isinstance(add, int):
        return add
    return NO_LIMIT if add == "any" else facts.amount_of(state, add, live.cue.seat, live.cue, scales)


def changed(state: State, number: int, lives: list[Live], scales: Scales | None = None) -> int:
    """The number after these modifiers, in their stated order."""
    if not lives:
        return number
    sum_added, only_added = 0, True
    for live in lives:
        sum_added += added(state, live, scales)
        if not live.modifier.only_adds:
            number, only_added = number if live.modifier.set is None else live.modifier.set, False
    return number + sum_added if only_added else bounded(number + sum_added, lives)


def bounded(number: int, lives: list[Live]) -> int:
    """The number after all that comes after adding."""
    modifiers = [live.modifier for live in lives if not live.modifier.only_adds]
    for each in modifiers:
        number = (number * each.times if each.times >= 0 else -abs(number * each.times)) // max(each.over, 1)
    for each in modifiers:
        number = number if each.at_least is None else max(number, each.at_least)
    for each in modifiers:
        number = number if each.at_most is None else min(number, each.at_most)
    return number


def stat(state: State, seat: Seat, name: Stat, usual: int = 0, scales: Scales | None = None) -> int:
    """A number of a character's, which is `usual` unless a card changes it."""
    if not reach.may_bear(state, name, state.players[seat].in_play, seat):
        return usual
    return changed(state, usual, of_character(state, seat, name, scales), scales)


def limit(state: State, seat: Seat, of: str, usual: int, bringing: Piece = NOTHING) -> int:
    """How many the character may have. A card that they are `bringing` may make room for itself."""
    lives = of_character(state, seat, "limit")
    if bringing in state.box.powers.with_stat["limit"] and works(state, seat, bringing):
        lives += applying(state, reach.own_modifiers(state, seat, bringing, "limit"))
    return changed(state, usual, _narrowed(lives, (of,))) if lives else usual


def restricted(state: State, seat: Seat) -> bool:
    """False if no card can be keeping this player from getting or having others."""
    return state.box.mechanics.restricts_keeping and reach.may_bear(
        state, "keeping", state.players[seat].in_play, seat
    )


def value(state: State, seat: Seat, piece: Piece) -> int:
    """What a player's Item is worth to them."""
    gold = worth(state, piece)
    if "gold" not in state.box.mechanics.stats or piece in state.players[seat].hand:
        return gold
    lives = of_character(state, seat, "gold")
    return changed(state, gold, _about(state, lives, piece)) if lives else gold


def values(state: State, seat: Seat, pieces: list[Piece]) -> list[int]:
    if state.links or ("gold" in state.box.mechanics.stats and of_character(state, seat, "gold")):
        return [value(state, seat, piece) for piece in pieces]
    return list(map(state.box.gear.gold.__getitem__, pieces))


def _about(state: State, lives: list[Live], piece: Piece) -> list[Live]:
    return [live for live in lives if is_about(state, live, piece)]


def cause(state: State, lives: list[Live]) -> str:
    """The id of the card by which a rule holds, or "" if it does not, or a card lifts it."""
    if not lives or any(live.modifier.at_most == 0 for live in lives):
        return ""
    return id_of(state, lives[0].cue.source)


def rule(state: State, seat: Seat, name: Stat, about: Piece = NOTHING, of: str | None = None) -> str:
    """The card by which a rule holds for a character, and for the card that it is `about`; or ""."""
    lives = of_character(state, seat, name) if name in state.box.mechanics.stats else None
    if not lives:
        return ""
    lives = _narrowed(lives, (None, of))
    return cause(state, lives if about == NOTHING else _about(state, lives, about))


def _narrowed(lives: list[Live], to: Sequence[str | None]) -> list[Live]:
    return [live for live in lives if live.modifier.of in to]


def rule_against(state: State, combat: Combat, monster: Monster, name: Stat, seat: Seat = NOBODY) -> str:
    """The card by which a rule holds between this monster and `seat`, or else the fighter; or ""."""
    lives = of_monster(state, combat, monster, name, seat)
    for live in of_character(state, combat.fighter if seat == NOBODY else seat, name):
        if is_about(state, live, monster.token):
            lives.append(live)
    return cause(state, lives) if lives else ""


def rule_of_combat(state: State, combat: Combat, name: Stat) -> str:
    """One monster's rule governs the whole combat (R-MULTI-4)."""
    if name not in state.box.mechanics.stats:
        return ""
    cards = [*combat.pieces, *state.players[combat.fighter].in_play]
    if len(combat.monsters) == 1 and not reach.may_bear(state, name, cards, combat.fighter):
        return ""
    for monster in combat.monsters:
        found = rule_against(state, combat, monster, name) if monster.status == "fighting" else ""
        if found:
            return found
    return ""


def barred(card: str, name: Stat, seat: Seat) -> Refusal | None:
    """The refusal by a rule, if a card makes it hold."""
    return Refusal(card, "barred", card, seat, word=name) if card else None


def play_refusal(
    state: State, seat: Seat, piece: Piece, sorts: Sequence[str], at: Seat = NOBODY, into_combat: bool = False
) -> Refusal | None:
    """What bars this player from a play of these `sorts` with this card, aimed `at` a player or a combat."""
    if "no_plays" not in state.box.mechanics.stats:
        return None
    bans: list[Live] = []
    for live in of_character(state, seat, "no_plays"):
        meant = live.modifier.of is None or live.modifier.of in sorts
        if meant and _is_barred(state, live, piece) and _touches(state, live, at, into_combat):
            bans.append(live)
    return barred(cause(state, bans), "no_plays", seat) if bans else None


def inalienable(state: State, seat: Seat, piece: Piece) -> bool:
    """Whether a card on this one forbids every use of it, and so to give it up of one's own accord."""
    return bool(state.links) and any(
        live.modifier.of is None and live.modifier.cards and host_of(state, live.cue.source) == piece
        for live in of_character(state, seat, "no_plays")
        if _is_barred(state, live, piece)
    )


def _is_barred(state: State, live: Live, piece: Piece) -> bool:
    wanted = live.modifier.cards
    if wanted is not None and "host" in wanted.zones:
        return piece == host_of(state, live.cue.source)
    return is_about(state, live, piece)


def _touches(state: State, live: Live, at: Seat, into_combat: bool) -> bool:
    """A ban on other players covers only what bears on its owner, or on its monster's combat."""
    if live.modifier.on == "own" or live.cue.source in state.table:
        return True
    played_into_it = state.combat is not None and live.cue.source in state.combat.pieces
    if live.owner == NOBODY or (played_into_it and live.modifier.on == "everyone"):
        return into_combat or (at != NOBODY and in_combat(state, at))
    at_the_other = at != NOBODY and in_combat(state, at)
    return at == live.owner or (into_combat and in_combat(state, live.owner) and not at_the_other)
