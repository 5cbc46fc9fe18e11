"""Both sides' strength, term by term, and who is ahead."""

from operator import attrgetter
from typing import Final

from msgspec.structs import replace

from doorkick.model.actions import MONSTERS, PLAYERS
from doorkick.model.conditions import Zone
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.state import Combat, Monster, SideBoost, State
from doorkick.model.steps import Cue, Live
from doorkick.model.views import Part
from doorkick.rules.core import reach
from doorkick.rules.core.basics import (
    card_of,
    cards_in_effect,
    combatants,
    first_edition,
    id_of,
    in_combat,
)
from doorkick.rules.core.character import works
from doorkick.rules.core.facts import Scales, amount_of
from doorkick.rules.core.filters import card_passes, seen, shared
from doorkick.rules.core.links import freed, host_of, is_under
from doorkick.rules.core.modifiers import (
    added,
    applying,
    bounded,
    changed,
    of_character,
    of_monster,
    rule,
    rule_against,
    rule_of_combat,
)
from doorkick.rules.core.reach import monster_pieces

LEVEL: Final = "level"
OVERRULED: Final = "overruled"
_AMOUNT: Final = attrgetter("amount")


def total(parts: list[Part]) -> int:
    amount = 0
    for part in parts:
        amount += part.amount
    return amount


# What the modifiers of "bonus" make of one card's


def _covers(state: State, live: Live, piece: Piece, zone: Zone) -> bool:
    """Whether a modifier of "bonus" is about this card, which lies in "play", "played" or "monsters"."""
    wanted, cue = live.modifier.cards, live.cue
    if wanted is None:
        return zone != "monsters"
    zones = wanted.zones
    card = seen(state, piece) if zone == "play" else card_of(state, piece)
    host = host_of(state, piece) if zone == "play" and piece in state.box.gear.riders else NOTHING
    if host != NOTHING and "host" not in zones:  # It fares as its host does, which alone is added to.
        if live.modifier.add:
            return False
        piece, card = host, replace(seen(state, host), tags=seen(state, host).tags + card.tags)
    as_item = zone == "play" and card.gold is not None and ("items" in zones or "worn" in zones)
    named = [it for it in zones if it in ("this", "host", "target", "those")]
    there = zone in zones or as_item or any(piece in shared(state, each, cue) for each in named)
    return there and card_passes(state, wanted, piece, card, cue)


def _covering(state: State, changes: list[Live], piece: Piece, zone: Zone) -> list[Live]:
    return [live for live in changes if _covers(state, live, piece, zone)]


def counted(state: State, amount: int, piece: Piece, zone: Zone, changes: list[Live]) -> int:
    return changed(state, amount, _covering(state, changes, piece, zone)) if changes else amount


# Characters


def bonus_of(state: State, seat: Seat, piece: Piece) -> int:
    """What a card in play adds for this character, whatever the monsters make of it."""
    changes = of_character(state, seat, "bonus", in_fight=False)
    if changes and not in_combat(state, seat):
        changes = [live for live in changes if live.modifier.at_most is None]
    return _bonus(state, seat, piece, changes)


def _bonus(state: State, seat: Seat, piece: Piece, changes: list[Live]) -> int:
    box = state.box
    card = box.index.pieces[piece]
    if card.kind == "monster" and piece in box.index.tamed:
        return counted(state, box.index.tamed[piece].bonus or 0, piece, "play", changes)
    amount = card.bonus or 0
    if piece in box.powers.with_stat["strength"]:
        amount += _conditional(state, seat, piece)
    if changes:
        amount = counted(state, amount, piece, "play", changes)
    if not amount or works(state, seat, piece):
        return amount
    # A Curse that reverses an Item goes on harming one who can no longer use it.
    reversing = any(it.modifier.times < 0 for it in _covering(state, changes, piece, "play"))
    return amount if reversing and not is_under(state, piece, "no_powers") else 0


def _conditional(state: State, seat: Seat, piece: Piece) -> int:
    lives = reach.own_modifiers(state, seat, piece, "strength")
    if freed(state, piece, "bonus"):
        return sum([max(0, added(state, live)) for live in lives])
    return sum([added(state, live) for live in applying(state, lives)])


def character_parts(state: State, seat: Seat, in_fight: bool = False) -> list[Part]:
    """A character's strength as it would enter a combat (R-COMBAT-3), or as it counts `in_fight`."""
    return _character_parts(state, seat, of_character(state, seat, "bonus", in_fight=in_fight), in_fight)


def _character_parts(state: State, seat: Seat, changes: list[Live], in_fight: bool) -> list[Part]:
    box = state.box
    if changes and state.lasting:
        changes = _in_effect(state, changes)
    level = changed(state, state.players[seat].level, of_character(state, seat, "level", None, in_fight))
    parts = [Part(LEVEL, level, seat)] if level else []
    for piece in cards_in_effect(state, seat):
        amount = _bonus(state, seat, piece, changes) if changes or piece in box.powers.strengthening else 0
        if amount:
            parts.append(Part(box.index.pieces[piece].id, amount, seat))
    for paid in state.combat.bonuses if in_fight and state.combat is not None else ():
        if paid.seat == seat:
            parts += _part(state, min(box.index.copies[paid.source]), paid.amount, _general(changes), seat)
    if reach.may_bear(state, "strength", (), seat):
        for live in applying(state, reach.from_afar(state, seat, "strength", works, in_fight)):
            parts += _part(state, live.cue.source, added(state, live), _general(changes), seat)
    if box.mechanics.reshapes_strength:
        parts += _reshaped(state, parts, of_character(state, seat, "strength", in_fight=in_fight), seat)
    return parts


def _in_effect(state: State, changes: list[Live]) -> list[Live]:
    return [live for live in changes if not _is_void(state, live, changes)]


def _is_void(state: State, live: Live, changes: list[Live]) -> bool:
    """A played card whose own bonus would not count multiplies no other card's."""
    piece = live.cue.source
    played = live.owner != NOBODY and state.combat is not None and piece in state.combat.pieces
    return played and live.modifier.times > 1 and counted(state, 1, piece, "played", changes) <= 0


def _general(changes: list[Live]) -> list[Live]:
    """Without those by which a player's own one-shots are wasted: that is settled as they are played."""
    return [live for live in changes if live.modifier.on != "own" or live.modifier.cards is None]


def wastes(state: State, seat: Seat, piece: Piece) -> bool:
    """Whether one of the combatant's own cards makes nothing of a one-shot that they play."""
    own = [it for it in of_character(state, seat, "bonus") if it.modifier.on == "own" and it.modifier.cards]
    return bool(own) and counted(state, 1, piece, "played", own) <= 0


def _part(
    state: State, piece: Piece, amount: int, changes: list[Live], seat: Seat | None = None
) -> list[Part]:
    """Of a card that is not in use, but was played or paid for."""
    now = counted(state, amount, piece, "played", changes)
    return [Part(id_of(state, piece), now, seat)] if now else []


def _reshaped(state: State, parts: list[Part], lives: list[Live], seat: Seat | None = None) -> list[Part]:
    """What is left of a strength's modifiers once all has been added up."""
    lives = [live for live in lives if not live.modifier.only_adds]
    before = total(parts)
    sets = [live.modifier.set for live in lives if live.modifier.set is not None]
    after = bounded(sets[-1] if sets else before, lives)
    return [Part(id_of(state, lives[0].cue.source), after - before, seat)] if after != before else []


def player_parts(state: State, combat: Combat) -> list[Part]:
    """The players' side (R-COMBAT-4)."""
    parts: list[Part] = []
    for seat in combatants(combat)[::-1]:
        changes = of_character(state, seat, "bonus")
        parts[:0] = _character_parts(state, seat, changes, in_fight=True)
    for boost in combat.boosts:
        if boost.side == PLAYERS and not boost.doubles:
            parts += _part(state, boost.piece, _boosted(state, combat, boost), _general(changes))
    undoubled = len(parts)
    for boost in combat.boosts:
        if boost.doubles:
            parts += _part(state, boost.piece, total(parts[:undoubled]), _general(changes))
    if combat.overruled[0]:
        parts.append(Part(OVERRULED, combat.overruled[0]))
    return parts


def _boosted(state: State, combat: Combat, boost: SideBoost) -> int:
    times = amount_of(state, boost.times, combat.fighter, Cue(combat.fighter, boost.piece))
    return (card_of(state, boost.piece).bonus or 0) * times + boost.add


# Monsters


def one_monster_parts(state: State, combat: Combat, monster: Monster) -> list[Part]:
    """One monster's strength (R-COMBAT-5). Its Level comes first."""
    card = state.box.index.foes[monster.piece]
    level = changed(state, card.level or 0, of_monster(state, combat, monster, "level"))
    parts, changes = [Part(card.id, level)], of_monster(state, combat, monster, "bonus")
    for piece in monster_pieces(combat, monster)[1:] if combat.enhancers else ():
        parts += _part(state, piece, card_of(state, piece).bonus or 0, changes)
    if first_edition(state) and total(parts) < 1:  # E-24
        weakest = min(parts, key=_AMOUNT)
        parts[parts.index(weakest)] = Part(weakest.source, weakest.amount + 1 - total(parts))
    lives = of_monster(state, combat, monster, "strength")
    if lives:
        parts += _modifier_parts(state, combat, lives, changes)
        parts += _reshaped(state, parts, lives) if state.box.mechanics.reshapes_strength else []
    return parts


def _modifier_parts(state: State, combat: Combat, lives: list[Live], changes: list[Live]) -> list[Part]:
    parts: list[Part] = []
    for live in lives:
        piece = live.cue.source
        zone: Zone = "monsters" if card_of(state, piece).level is not None else "played"
        amount = counted(state, added(state, live), piece, zone, changes)
        if amount:
            parts.append(Part(id_of(state, piece), amount))
    return _best_of_each(parts) if len(parts) > 1 and first_edition(state) else parts


def _best_of_each(parts: list[Part]) -> list[Part]:
    """E-22."""
    kept: list[Part] = []
    for source in dict.fromkeys([part.source for part in parts]):
        own = [part for part in parts if part.source == source]
        best = max(own, key=_AMOUNT)
        kept += [best, *[part for part in own if part.amount < 0]] if best.amount > 0 else own
    return kept


def monster_parts(state: State, combat: Combat) -> list[Part]:
    """The monsters' side (R-COMBAT-6)."""
    parts: list[Part] = []
    for monster in combat.monsters:
        if monster.status == "fighting":
            parts += one_monster_parts(state, combat, monster)
    if not parts:
        return parts
    for boost in combat.boosts:
        if boost.side == MONSTERS:
            part = _part(state, boost.piece, _boosted(state, combat, boost), _of_all_fought(state, combat))
            parts += part * _sharing(state, combat, boost.brood)
    if combat.overruled[1]:
        parts.append(Part(OVERRULED, combat.overruled[1]))
    return parts


def _of_all_fought(state: State, combat: Combat) -> list[Live]:
    fought = [monster for monster in combat.monsters if monster.status == "fighting"]
    return list(dict.fromkeys([live for each in fought for live in of_monster(state, combat, each, "bonus")]))


def _sharing(state: State, combat: Combat, brood: int) -> int:
    """How many times a one-shot on this brood counts."""
    copies = [each for each in combat.monsters if each.brood == brood and each.status == "fighting"]
    return len(copies) if len(copies) > 1 and rule_against(state, combat, copies[0], "shares_boosts") else 1


# Who is ahead


def ahead(state: State, combat: Combat, players: int, monsters: int) -> bool:
    """Whether the players are winning at these totals (R-COMBAT-7, R-COMBAT-8, R-COMBAT-20)."""
    if players > monsters or (players == monsters and _wins_ties(state, combat)):
        return not rule_of_combat(state, combat, "no_winning")
    return "fighting" not in [monster.status for monster in combat.monsters]


def _wins_ties(state: State, combat: Combat) -> bool:
    return any(rule(state, seat, "wins_ties") for seat in combatants(combat))


def beats(state: State, combat: Combat, players: int) -> bool:
    return ahead(state, combat, players, total(monster_parts(state, combat)))


def totals(state: State, combat: Combat) -> tuple[int, int, bool]:
    """The players' strength, the monsters', and whether the players are winning."""
    players, monsters = total(player_parts(state, combat)), total(monster_parts(state, combat))
    return players, monsters, ahead(state, combat, players, monsters)


def winning(state: State, combat: Combat) -> bool:
    return totals(state, combat)[2]


def lead(state: State, combat: Combat) -> int:
    """Once the combat is decided, as it stood then."""
    last = None if combat.stage == "fighting" else combat.standing
    players, monsters, _ = totals(state, combat) if last is None else (last.players, last.monsters, True)
    return players - monsters


SCALES: Final = Scales(bonus_of, winning, beats, lead)
