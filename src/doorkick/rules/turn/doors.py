"""What lies behind the door, or behind two (H-EPIC)."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.box import DOOR
from doorkick.model.cards import Card, Use
from doorkick.model.events import Event
from doorkick.model.options import EPIC_LEVEL
from doorkick.model.record import NOTHING, Piece
from doorkick.model.state import Combat, State
from doorkick.model.steps import Cue, Doors, Option, Prompt, Ready, Spend, TurnedUp
from doorkick.rules.combat import fight, monsters
from doorkick.rules.core.basics import card_of, combat_of, id_of, push, room_of, tell, without
from doorkick.rules.core.filters import passes
from doorkick.rules.flow import table_cards
from doorkick.rules.flow.discards import to_piles
from doorkick.rules.flow.draws import from_deck, receive
from doorkick.rules.flow.triggers import fire, perform
from doorkick.rules.flow.waiting import ask, open_window
from doorkick.rules.player import curses

# The order in which the cards are met
_CURSE, _PLAIN, _ACTING, _PORTAL, _ROOM, _FIGHTABLE, _MONSTER, _ON_MONSTER = range(8)

_PLACES: Final = {
    "curse": _CURSE,
    "portal": _PORTAL,
    "room": _ROOM,
    "monster": _MONSTER,
    "enhancer": _ON_MONSTER,
}
_KEEP: Final = Option("keep")
_FIGHT: Final = Option("fight")


def _place(state: State, piece: Piece) -> int:
    card = card_of(state, piece)
    if card.kind in _PLACES or card.level is not None:
        return _PLACES.get(card.kind, _FIGHTABLE)
    return (
        _ACTING
        if piece in state.box.index.acting_when_drawn
        else _PLAIN
        if _copying(card) is None
        else _ON_MONSTER
    )


def _copying(card: Card) -> Use | None:
    """The play with which this card duplicates a monster, if it has one."""
    for use in card.plays:
        if use.target == "monster" and do.CopyMonster in map(type, do.flattened(use.effects)):
            return use
    return None


def _show(state: State, piece: Piece) -> None:
    tell(state, Event("kicked", state.active, card=None if piece == NOTHING else id_of(state, piece)))


def open_door(state: State, piece: Piece) -> None:
    """`piece` is NOTHING if the deck had no card to give."""
    _show(state, piece)
    if piece != NOTHING and "card_drawn" in state.box.mechanics.timings:
        state.aside += (piece,)
        open_window(state, "drawn", TurnedUp(piece), state.active)
    else:
        turned_up(state, TurnedUp(piece))


def turned_up(state: State, step: TurnedUp) -> None:
    seat, piece = state.active, step.piece
    if piece == NOTHING:
        return
    state.aside = without(state.aside, [piece])
    card = card_of(state, piece)
    epic = state.rules.epic and state.players[seat].level >= EPIC_LEVEL
    if not epic and card.kind == "monster":
        fight.start(state, piece, seat)
    elif not epic and card.kind not in ("portal", "room") and card.level is None:
        _meet(state, piece)
    else:
        state.aside += (piece,)
        push(state, Doors((piece,), due=int(epic)))


def _meet(state: State, piece: Piece) -> None:
    kind = card_of(state, piece).kind
    if kind == "curse":
        curses.land(state, state.active, piece, kicked=True)
    elif kind == "room" and room_of(state) == NOTHING:
        table_cards.lay(state, state.active, piece)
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
    pieces = tuple(sorted(pieces, key=lambda piece: _place(state, piece)))
    place = _place(state, pieces[0]) if pieces else _ON_MONSTER
    rest = Doors(pieces, step.foes)
    if place == _ON_MONSTER:
        _face(state, step.foes, pieces)
    elif place in (_CURSE, _PORTAL):
        equals = [Option(id_of(state, piece), piece) for piece in pieces if _place(state, piece) == place]
        ask(state, Prompt(seat, "door", tuple(equals), rest))
    elif place == _FIGHTABLE:
        ask(state, Prompt(seat, "fight-or-keep", (_KEEP, _FIGHT), rest, pieces[0]))
    else:
        _take(state, rest, pieces[0], fighting=place == _MONSTER)


def answered(state: State, step: Doors, option: Option) -> None:
    _take(state, step, step.pieces[0] if option.piece == NOTHING else option.piece, fighting=option == _FIGHT)


def _take(state: State, step: Doors, piece: Piece, fighting: bool) -> None:
    card, rest = card_of(state, piece), Doors(without(step.pieces, [piece]), step.foes)
    if fighting:
        push(state, replace(rest, foes=(*step.foes, piece)))
    elif card.kind == "portal":  # It is discarded last, so that it cannot be its own replacement.
        push(state, replace(rest, due=1), Spend(piece))
        perform(state, card.plays[0].effects if card.plays else (), Cue(state.active, piece))
    else:
        push(state, rest)
        if _builds(state, piece) and _more_to_come(state, rest):
            open_window(state, "setup", Ready(), state.active)
        state.aside = without(state.aside, [piece])
        _meet(state, piece)


def _builds(state: State, piece: Piece) -> bool:
    """Whether the card could become part of the character. All have seen it, so a pause tells nothing."""
    return piece in state.box.trait_cards.pieces or piece in state.box.gear.items


def _more_to_come(state: State, rest: Doors) -> bool:
    """Whether anything is left that will not simply go to the hand."""
    return bool(rest.foes) or any(_place(state, piece) not in (_PLAIN, _ON_MONSTER) for piece in rest.pieces)


def _face(state: State, foes: Sequence[Piece], extras: Sequence[Piece]) -> None:
    state.aside = without(state.aside, [*foes, *extras])
    if not foes:
        receive(state, state.active, extras)
        return
    fight.start(state, foes[0], state.active)
    combat = combat_of(state)
    for at, piece in enumerate(foes[1:], 1):
        monsters.enter(state, piece, state.active)
        fire(state, "combat_start", Cue(state.active, piece, monster=at))
    for piece in extras:
        _put_on_monster(state, combat, piece)


def _put_on_monster(state: State, combat: Combat, piece: Piece) -> None:
    use, foe = _copying(card_of(state, piece)), card_of(state, combat.monsters[0].piece)
    play = use or card_of(state, piece).plays[0]
    cue = Cue(state.active, piece, monster=0)
    if play.target_cards is not None and not passes(state, play.target_cards, combat.monsters[0].token, cue):
        receive(state, state.active, [piece])
        return
    combat.pieces += (piece,)
    tell(state, Event("monster-enhanced", card=id_of(state, piece), on=(foe.id,)))
    if use is None:
        monsters.enhance(state, combat, 0, piece)
    else:
        perform(state, use.effects, cue)
