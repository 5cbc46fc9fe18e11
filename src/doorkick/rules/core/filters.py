"""The cards that a filter picks out, wherever they lie."""

from collections.abc import Callable, Sequence
from itertools import filterfalse
from typing import Any, Final

from msgspec.structs import replace

from doorkick.model.actions import PLAYERS
from doorkick.model.box import DOOR, TREASURE
from doorkick.model.cards import Card
from doorkick.model.conditions import OWN_ZONES, Filter, Rank, Who, Zone
from doorkick.model.matching import PRINTED
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.state import Combat, Monster, State
from doorkick.model.steps import NO_MONSTER, Cue, Strike, Window
from doorkick.rules.core.basics import (
    PRESENT,
    card_of,
    combat_of,
    combatants,
    in_combat,
    owner_of,
    players_meant,
    without,
)
from doorkick.rules.core.character import has_trait, items_of, kind_of, works, worn_by
from doorkick.rules.core.links import host_of, in_play_as, linked, riders_on, worth
from doorkick.rules.core.reach import monster_pieces

Bonus = Callable[[State, Seat, Piece], int]
"""What a card in play adds to its owner's strength now. Strength uses filters, so it is handed in."""

_PILES: Final = (("deck",), ("discards",))


def found(state: State, wanted: Filter, seat: Seat, cue: Cue, bonus: Bonus | None = None) -> list[Piece]:
    """Of this player's zones and of those that are nobody's. A monster is the card that stands for it."""
    if wanted.takes_any:
        return lying_in(state, wanted, seat, cue)
    if wanted.zones in _PILES and wanted.rank is None:
        return _in_pile(state, wanted, DOOR, cue) + _in_pile(state, wanted, TREASURE, cue)
    pieces: list[Piece] = []
    for piece in lying_in(state, wanted, seat, cue):
        # A monster's copy goes by the id of the monster, and not by that of the card that stands for it.
        named = wanted.id in (None, state.box.index.ids[piece]) or not OWN_ZONES.issuperset(wanted.zones)
        if named and passes(state, wanted, piece, cue, bonus):
            pieces.append(piece)
    return ranked(state, wanted, pieces, bonus) if wanted.rank or wanted.top else pieces


def _in_pile(state: State, wanted: Filter, deck: str, cue: Cue) -> list[Piece]:
    """Piles are long, so they are read only as far as need be. A card in one is as printed."""
    if wanted.deck not in (None, deck):
        return []
    in_discards = wanted.zones == ("discards",)
    pile = (state.discards if in_discards else state.decks)[deck][::-1]
    if wanted.recent and in_discards:
        pile = list(filter(_just_discarded(state).__contains__, pile))
    pieces: list[Piece] = []
    for piece in pile:
        if card_passes(state, wanted, piece, state.box.index.pieces[piece], cue):
            pieces.append(piece)
            if len(pieces) == wanted.top:
                break
    return pieces


def lying_in(state: State, wanted: Filter, seat: Seat, cue: Cue) -> list[Piece]:
    player, zones = state.players[seat], wanted.zones
    if "play" in zones:
        pieces = player.in_play + player.carried
        if wanted.against_you:
            pieces += _landing_on(state, seat)
        elif not (wanted.id or wanted.kind):
            pieces = list(filterfalse(state.box.index.afflictions.__contains__, pieces))
    else:
        pieces = (
            items_of(state, seat) if "items" in zones else worn_by(state, seat) if "worn" in zones else []
        )
    if "hand" in zones:
        pieces += player.hand
    for zone in zones:
        if zone not in OWN_ZONES:
            pieces += [piece for piece in shared(state, zone, cue) if piece not in pieces]
    return pieces


def _landing_on(state: State, seat: Seat) -> list[Piece]:
    steps = [step.then for step in state.stack if isinstance(step, Window)]
    return [step.piece for step in steps[-1:] if isinstance(step, Strike) and step.seat == seat]


def shared(state: State, zone: Zone, cue: Cue) -> Sequence[Piece]:
    """Piles come top first."""
    combat = state.combat
    if zone in ("discards", "deck"):
        piles = state.discards if zone == "discards" else state.decks
        return [*piles[DOOR][::-1], *piles[TREASURE][::-1]]
    if zone == "reserve":
        return state.reserve
    if zone == "those":
        return cue.those
    if zone == "host":
        return without([host_of(state, cue.source)], [NOTHING])
    at_monster = combat is not None and cue.monster != NO_MONSTER
    if zone == "this":
        own = combat is not None and at_monster and combat.monsters[cue.monster].piece == cue.source
        return [combat_of(state).monsters[cue.monster].token if own else cue.source]
    if zone == "target":
        return (
            [combat_of(state).monsters[cue.monster].token] if at_monster else without([cue.piece], [NOTHING])
        )
    return [] if combat is None else _of_combat(state, combat, zone)


def _of_combat(state: State, combat: Combat, zone: Zone) -> Sequence[Piece]:
    if zone == "played":
        return without(combat.pieces[::-1], [monster.token for monster in combat.monsters])
    if zone == "side":
        pieces = [boost.piece for boost in combat.boosts if boost.side == PLAYERS]
        for seat in combatants(combat):
            pieces += [piece for piece in state.players[seat].in_play if works(state, seat, piece)]
        return pieces
    if zone == "kills":
        return [it.token for it in combat.monsters if it.status in _KILLS and it.owed_to == NOBODY]
    return [monster.token for monster in faced(combat)]


_KILLS: Final = ("fighting", "killed")


def faced(combat: Combat) -> list[Monster]:
    """Once the combat is won, it was against the monsters that were killed."""
    won = combat.stage == "won"
    return [it for it in combat.monsters if it.status in PRESENT or (won and it.status == "killed")]


def seen(state: State, piece: Piece) -> Card:
    """What other cards see in this one, where it lies."""
    combat = state.combat
    if combat is not None and piece in combat.pieces:
        for monster in combat.monsters:
            if monster.token == piece:
                return monster_as_seen(state, combat, monster)
    if piece in state.box.index.tamed or (state.links and linked(state, piece)):
        holder = owner_of(state, piece)
        if holder != NOBODY and piece not in state.players[holder].hand:
            return in_play_as(state, piece)
    return state.box.index.pieces[piece]


def monster_as_seen(state: State, combat: Combat, monster: Monster) -> Card:
    """With its enhancers' tags and Treasures, and its printed Level unless a card has set another (CT-14)."""
    card = state.box.index.foes[monster.piece]
    for piece in monster_pieces(combat, monster)[1:]:
        enhancer = card_of(state, piece)
        levels = [it.set for it in enhancer.modifiers if it.stat == "level" and it.set is not None]
        card = replace(
            card,
            tags=card.tags + enhancer.tags,
            level=levels[-1] if levels else card.level,
            treasures=max((card.treasures or 0) + (enhancer.treasures or 0), min(card.treasures or 0, 1)),
        )
    return card


def passes(state: State, wanted: Filter, piece: Piece, cue: Cue, bonus: Bonus | None = None) -> bool:
    card = seen(state, piece)
    if bonus is not None and wanted.bonus_at_least is not None:
        card = replace(card, bonus=bonus_now(state, piece, bonus))
    return card_passes(state, wanted, piece, card, cue)


def card_passes(state: State, wanted: Filter, piece: Piece, card: Card, cue: Cue) -> bool:
    for key, value in wanted.tests:
        printed = PRINTED.get(key)
        if printed is None:
            if not _ON_THE_TABLE[key](state, value, piece, cue):
                return False
        elif not printed(card, cue.gold if value == "gold" and key.startswith("gold") else value):
            return False
    if wanted.any_ and not any(card_passes(state, each, piece, card, cue) for each in wanted.any_):
        return False
    return wanted.not_ is None or not card_passes(state, wanted.not_, piece, card, cue)


def bonus_now(state: State, piece: Piece, bonus: Bonus | None) -> int:
    """With what is part of it."""
    holder = owner_of(state, piece)
    if bonus is None or holder == NOBODY or piece in state.players[holder].hand:
        return seen(state, piece).bonus or 0
    return sum([bonus(state, holder, part) for part in (piece, *riders_on(state, piece))])


def ranked(state: State, wanted: Filter, pieces: list[Piece], bonus: Bonus | None) -> list[Piece]:
    if wanted.rank is not None and pieces:
        scores = [_score(state, wanted.rank, piece, bonus) for piece in pieces]
        best = max(1, *scores) if wanted.rank == "strongest" else max(scores)
        pieces = [piece for piece, score in zip(pieces, scores, strict=True) if score == best]
    if wanted.top is None:
        return pieces
    piles = [card_of(state, piece).deck if "played" not in wanted.zones else "" for piece in pieces]
    return [piece for at, piece in enumerate(pieces) if piles[:at].count(piles[at]) < wanted.top]


def _score(state: State, rank: Rank, piece: Piece, bonus: Bonus | None) -> int:
    if rank == "strongest":
        return bonus_now(state, piece, bonus)
    if rank == "weakest":
        return -(seen(state, piece).level or 0)
    return worth(state, piece) if rank == "dearest" else -worth(state, piece)


def peeks(state: State, seat: Seat, wanted: Filter) -> bool:
    """Whether the number of cards that the filter picks out depends on the faces of a hand."""
    return wanted.reads_hand and bool(state.players[seat].hand)


# The tests that need more than the card


def _needs(state: State, kind: str, piece: Piece, cue: Cue) -> bool:
    card = card_of(state, piece)
    favoured = [it.when.is_ for it in card.modifiers if it.stat == "strength" and it.when and it.when.is_]
    traits = [trait for trait in (*card.only, *favoured) if kind_of(state, trait) == kind]
    return any(has_trait(state, cue.seat, trait) for trait in traits)


def _played_by(state: State, who: Who, piece: Piece, cue: Cue) -> bool:
    players = [it.cue.seat for it in state.done if it.what == "played" and it.cue.source == piece]
    return bool(players) and players[-1] in players_meant(state, who, cue)


def is_kindly(state: State, play: Cue) -> bool:
    """Whether a play is plainly for the good of those it bears on."""
    card = card_of(state, play.source)
    weakens = play.monster != NO_MONSTER and (card.bonus or 0) < 0
    return play.side == PLAYERS or card.kind == "level-up" or weakens


def _against_you(state: State, against: bool, piece: Piece, cue: Cue) -> bool:
    if card_of(state, piece).afflicts:
        return against == (piece in state.players[cue.seat].in_play + _landing_on(state, cue.seat))
    plays = [it.cue for it in state.done if it.what == "played" and it.cue.source == piece]
    in_your_fight = in_combat(state, cue.seat) and piece in combat_of(state).pieces
    return against == (in_your_fight and bool(plays) and not is_kindly(state, plays[-1]))


def _just_discarded(state: State) -> set[Piece]:
    return {it.cue.source for it in state.done if it.what == "discarded"}


def _recent(state: State, recent: bool, piece: Piece, cue: Cue) -> bool:
    if piece in state.discards[card_of(state, piece).deck]:
        return recent == (piece in _just_discarded(state))
    return recent == any(piece in player.fresh for player in state.players)


def cards_on(state: State, piece: Piece) -> list[Piece]:
    """What is attached to a card in play, or played on a monster."""
    for monster in state.combat.monsters if state.combat is not None else ():
        if monster.token == piece:
            return list(without(monster_pieces(combat_of(state), monster)[1:], [piece]))
    return [link.piece for link in state.links if link.item == piece and not link.holds]


def _with(state: State, wanted: Filter, piece: Piece, cue: Cue) -> bool:
    return any(card_passes(state, wanted, it, card_of(state, it), cue) for it in cards_on(state, piece))


_ON_THE_TABLE: Final[dict[str, Callable[[State, Any, Piece, Cue], bool]]] = {
    "needs": _needs,
    "usable": lambda state, usable, piece, cue: True,  # It takes the rules on Items, so `move` asks.
    "played_by": _played_by,
    "against_you": _against_you,
    "recent": _recent,
    "those": lambda state, those, piece, cue: those == (piece in cue.those),
    "this": lambda state, this, piece, cue: this == (piece == cue.source),
    "with_": _with,
}
