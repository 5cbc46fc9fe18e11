"""What lies behind the door, or behind two (H-EPIC)."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from doorkick.model.box import DOOR
from doorkick.model.cards import Card
from doorkick.model.events import Event
from doorkick.model.options import EPIC_LEVEL
from doorkick.model.record import NOTHING, Piece
from doorkick.model.state import State
from doorkick.model.steps import Cue, Doors, Option, Prompt, Spend
from doorkick.rules import combat, curses, monsters, scenery
from doorkick.rules.discards import to_piles
from doorkick.rules.draws import fire, from_deck, perform, receive
from doorkick.rules.table import card_of, combat_of, id_of, push, room_of, tell, without
from doorkick.rules.waiting import ask

_ORDER: Final = {"curse": 0, "portal": 2, "room": 3, "monster": 5, "enhancer": 6}
_KEEP: Final = Option("keep")
_FIGHT: Final = Option("fight")


def _place(card: Card) -> int:
    return _ORDER.get(card.kind, 1 if card.level is None else 4)


def _show(state: State, piece: Piece) -> None:
    tell(state, Event("kicked", state.active, card=None if piece == NOTHING else id_of(state, piece)))


def open_door(state: State, piece: Piece) -> None:
    """`piece` is NOTHING if the deck had no card to give."""
    seat = state.active
    _show(state, piece)
    if piece == NOTHING:
        return
    card = card_of(state, piece)
    epic = state.rules.epic and state.players[seat].level >= EPIC_LEVEL
    if not epic and card.kind == "monster":
        combat.start(state, piece)
    elif not epic and card.kind not in ("portal", "room") and card.level is None:
        _meet(state, piece)
    else:
        state.aside += (piece,)
        push(state, Doors((piece,), due=int(epic)))


def _meet(state: State, piece: Piece) -> None:
    kind = card_of(state, piece).kind
    if kind == "curse":
        curses.behind_the_door(state, state.active, piece)
    elif kind == "room" and room_of(state) == NOTHING:
        scenery.lay(state, state.active, piece)
    else:
        receive(state, state.active, [piece])


def doors(state: State, step: Doors) -> None:
    """Meet one card, and queue the rest."""
    seat = state.active
    if state.players[seat].died:
        to_piles(state, step.pieces + step.foes)
        return
    pieces = step.pieces
    if step.due:
        drawn = from_deck(state, DOOR, 1)
        _show(state, drawn[0] if drawn else NOTHING)
        state.aside += tuple(drawn)
        pieces += tuple(drawn)
    pieces = tuple(sorted(pieces, key=lambda piece: _place(card_of(state, piece))))
    if not pieces or card_of(state, pieces[0]).kind == "enhancer":
        _face(state, step.foes, pieces)
        return
    piece, card, rest = pieces[0], card_of(state, pieces[0]), Doors(pieces[1:], step.foes)
    if card.kind == "monster":
        push(state, replace(rest, foes=(*step.foes, piece)))
    elif card.kind == "portal":  # It is discarded last, so that it cannot be its own replacement.
        push(state, replace(rest, due=1), Spend(piece))
        perform(state, card.plays[0].effects if card.plays else (), Cue(seat, piece))
    elif _place(card) == 4:
        ask(state, Prompt(seat, "fight-or-keep", (_KEEP, _FIGHT), Doors(pieces, step.foes), piece))
    else:
        push(state, rest)
        state.aside = without(state.aside, [piece])
        _meet(state, piece)


def fight_or_keep(state: State, step: Doors, option: Option) -> None:
    piece = step.pieces[0]
    push(state, Doors(step.pieces[1:], (*step.foes, piece) if option == _FIGHT else step.foes))
    if option == _KEEP:
        state.aside = without(state.aside, [piece])
        receive(state, state.active, [piece])


def _face(state: State, foes: Sequence[Piece], enhancers: Sequence[Piece]) -> None:
    state.aside = without(state.aside, [*foes, *enhancers])
    if not foes:
        receive(state, state.active, enhancers)
        return
    combat.start(state, foes[0])
    fight = combat_of(state)
    for at, piece in enumerate(foes[1:], 1):
        monsters.enter(fight, piece)
        fire(state, "combat_start", Cue(state.active, piece, monster=at))
    for piece in enhancers:
        fight.pieces += (piece,)
        monsters.enhance(fight, 0, piece)
        tell(state, Event("monster-enhanced", card=id_of(state, piece), on=(id_of(state, foes[0]),)))
