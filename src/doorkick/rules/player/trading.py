"""Trades and gifts."""

from doorkick.model.actions import Action, listed, seat_word
from doorkick.model.record import Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Offer, State
from doorkick.rules.core.basics import id_of, in_combat, leftward, without
from doorkick.rules.core.character import items_of
from doorkick.rules.core.copies import copy_word
from doorkick.rules.core.modifiers import barred, restricted
from doorkick.rules.flow.draws import refuses
from doorkick.rules.player.items import (
    counted_big,
    engaged_refusal,
    give,
    is_big,
    keeping_refusal,
    parting_refusal,
    too_many_big,
)


def goods_refusal(state: State, owner: Seat, pieces: tuple[Piece, ...]) -> Refusal | None:
    """Only Items in play change hands (R-TRADE-1)."""
    player = state.players[owner]
    for piece in pieces:
        if piece not in player.carried and not (piece in player.in_play and piece in state.box.gear.items):
            return Refusal("R-TRADE-1", "not-tradable", id_of(state, piece))
        refusal = parting_refusal(state, piece) if state.links else None
        if refusal is not None:
            return refusal
    return None


def trade_refusal(
    state: State, by: Seat, to: Seat, giving: tuple[Piece, ...], taking: tuple[Piece, ...]
) -> Refusal | None:
    if state.phase == "setup":
        return Refusal("R-SETUP-7", "setup")
    if by == to:
        return Refusal("R-TRADE-2", "yourself")
    if state.players[by].dead or state.players[to].dead:
        return Refusal("R-DEATH-10", "dead", seat=by if state.players[by].dead else to)
    if state.combat is not None and in_combat(state, to) and not in_combat(state, by):
        return Refusal("R-TRADE-2", "target-in-combat", seat=to)
    if not giving and not taking:
        return Refusal("R-TRADE-3", "empty-trade")
    refusal = None if state.combat is None else engaged_refusal(state, by)
    if refusal is None and giving:
        refusal = goods_refusal(state, by, giving)
    if refusal is None and taking:
        refusal = goods_refusal(state, to, taking)
    goods = giving + taking
    for piece in goods if state.box.mechanics.restricts_keeping else ():
        refusal = refusal or receiving_refusal(state, to if piece in giving else by, piece)
    if refusal is not None or state.box.gear.big.isdisjoint(goods):
        return refusal
    return _load_refusal(state, by, giving, taking) or _load_refusal(state, to, taking, giving)


def receiving_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    if not restricted(state, seat):
        return None
    return barred(refuses(state, seat, piece), "no_receiving", seat) or keeping_refusal(state, seat, piece)


def _load_refusal(
    state: State, seat: Seat, leaving: tuple[Piece, ...], arriving: tuple[Piece, ...]
) -> Refusal | None:
    player, count = state.players[seat], 0
    for piece in arriving:
        count += is_big(state, piece)
    if count and not state.box.gear.big.isdisjoint(player.in_play + player.carried):
        count += len(without(counted_big(state, seat), leaving))
    if count and too_many_big(state, seat, count):
        return Refusal("R-TRADE-6", "trade-too-big", seat=seat)
    return None


def exchange(state: State, offer: Offer) -> None:
    why = "trade" if offer.giving and offer.taking else "gift"
    give(state, offer.by, offer.to, offer.giving, why=why)
    give(state, offer.to, offer.by, offer.taking, why=why)


def ready_made(state: State, seat: Seat) -> Action | None:
    """One legal offer, if there is any: a gift, or else a request for one."""
    players, combat = state.players, state.combat
    busy = () if combat is None else (combat.fighter, combat.helper)
    if state.phase == "setup" or seat in busy:
        return None
    rivals, goods = leftward(len(players), seat), items_of(state, seat)
    while goods:
        piece = goods.pop()
        for rival in rivals:
            if rival not in busy and _may_go(state, piece, rival):
                return listed("trade", "", "", (copy_word(state, seat, piece),), seat_word(rival))
    for rival in rivals:
        player = players[rival]
        if (player.in_play or player.carried) and rival not in busy and not player.dead:
            goods = items_of(state, rival)
        while goods:
            piece = goods.pop()
            if _may_go(state, piece, seat):
                return listed("trade", "", "", (), seat_word(rival), (copy_word(state, rival, piece),))
    return None


def _may_go(state: State, item: Piece, receiver: Seat) -> bool:
    """What is left of `trade_refusal` for one Item in play, between two players who may trade."""
    if state.players[receiver].dead or (state.links and parting_refusal(state, item)):
        return False
    if state.box.mechanics.restricts_keeping and receiving_refusal(state, receiver, item):
        return False
    return item not in state.box.gear.big or _load_refusal(state, receiver, (), (item,)) is None
