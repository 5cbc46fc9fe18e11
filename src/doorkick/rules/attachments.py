"""Cards that are attached to an Item, or hold one."""

from doorkick.model.effects import Attach
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Link, State
from doorkick.model.steps import Cue
from doorkick.rules import items
from doorkick.rules.character import freed
from doorkick.rules.table import card_of, id_of, undecided, without


def stay(state: State, cue: Cue) -> None:
    if cue.source in state.aside:
        state.aside = without(state.aside, [cue.source])
        state.players[cue.seat].in_play.append(cue.source)
        state.players[cue.seat].untidy = True


def _frees(state: State, piece: Piece) -> bool:
    return piece in state.box.with_stat["frees_item"]


def _host_refusal(state: State, cue: Cue) -> Refusal | None:
    name = id_of(state, cue.piece)
    if card_of(state, cue.piece).kind == "one-shot":
        return Refusal("R-ITEM-15", "one-shot-not-worn", name)
    if _frees(state, cue.source) and freed(state, cue.piece):
        return Refusal("R-ITEM-15", "already-freed", name)
    if cue.piece not in state.players[cue.seat].hand:
        return None
    too_big = None if _frees(state, cue.source) else items.big_refusal(state, cue.seat, cue.piece)
    return items.turn_refusal(state, cue.seat, cue.piece) or too_big


def attach_refusal(state: State, effect: Attach, cue: Cue) -> Refusal | None:
    player = state.players[cue.seat]
    allowed_in_combat = (
        cue.seat == state.active and cue.piece in player.in_play and undecided(state) is not None
    )
    if items.engaged_refusal(state, cue.seat) is not None and not allowed_in_combat:
        return Refusal("R-TIME-16", "attach-in-combat", id_of(state, cue.source))
    if effect.only_if_unusable:
        too_big = cue.piece in player.hand and items.big_refusal(state, cue.seat, cue.piece) is not None
        if not too_big and items.fit_refusal(state, cue.seat, cue.piece) is None:
            return Refusal("E-20", "already-usable", id_of(state, cue.piece))
    return _host_refusal(state, cue)


def _link(state: State, seat: Seat, link: Link) -> None:
    state.links += (link,)
    player = state.players[seat]
    if link.item not in player.in_play and items.fit_refusal(state, seat, link.item) is None:
        items.put_on(state, seat, link.item)
    elif link.item in player.hand:
        items.lay_down(state, seat, link.item)


def attach(state: State, cue: Cue) -> None:
    stay(state, cue)
    if cue.harm:
        state.links += (Link(cue.source, cue.piece),)
    else:
        _link(state, cue.seat, Link(cue.source, cue.piece))


def _held_by(state: State, holder: Piece) -> Piece:
    return next((link.item for link in state.links if link.piece == holder), NOTHING)


def hold_refusal(state: State, cue: Cue) -> Refusal | None:
    held = _held_by(state, cue.source)
    if held != NOTHING and card_of(state, held).big:
        others = [piece for piece in items.counted_big(state, cue.seat) if piece != cue.piece]
        if len(others) >= items.big_limit(state, cue.seat):
            return Refusal("R-ITEM-10", "take-back-big", id_of(state, held))
    return None if cue.piece == held else _host_refusal(state, cue)


def hold(state: State, cue: Cue) -> None:
    held = _held_by(state, cue.source)
    state.links = tuple([link for link in state.links if link.piece != cue.source])
    if cue.piece != held:
        _link(state, cue.seat, Link(cue.source, cue.piece, holds=True))
    if held in state.players[cue.seat].in_play and items.fit_refusal(state, cue.seat, held) is not None:
        items.take_off(state, cue.seat, held)
