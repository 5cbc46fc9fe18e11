"""Trades and gifts."""

from functools import lru_cache

from doorkick.model.actions import Action, seat_word
from doorkick.model.record import Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Offer, State
from doorkick.rules.character import items_of
from doorkick.rules.items import big_limit, counted_big, engaged_refusal, give, is_big, parting_refusal
from doorkick.rules.table import id_of, in_combat, others


def goods_refusal(state: State, owner: Seat, pieces: tuple[Piece, ...]) -> Refusal | None:
    """Only Items in play change hands (R-TRADE-1)."""
    player = state.players[owner]
    for piece in pieces:
        if piece not in player.carried and not (piece in player.in_play and piece in state.box.items):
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
    refusal = refusal or goods_refusal(state, by, giving) or goods_refusal(state, to, taking)
    if refusal is not None or state.box.big.isdisjoint(giving + taking):
        return refusal
    return _load_refusal(state, by, giving, taking) or _load_refusal(state, to, taking, giving)


def _load_refusal(
    state: State, seat: Seat, leaving: tuple[Piece, ...], arriving: tuple[Piece, ...]
) -> Refusal | None:
    more = 0
    for piece in arriving:
        more += is_big(state, piece)
    if more and more + len(set(counted_big(state, seat)).difference(leaving)) > big_limit(state, seat):
        return Refusal("R-TRADE-6", "trade-too-big", seat=seat)
    return None


def exchange(state: State, offer: Offer) -> None:
    give(state, offer.by, offer.to, offer.giving)
    give(state, offer.to, offer.by, offer.taking)


def ready_made(state: State, seat: Seat) -> list[Action]:
    """One legal offer, if there is any: a gift, or else a request for one."""
    if in_combat(state, seat) or state.phase == "setup":
        return []
    rivals = others(state, seat)
    for piece in items_of(state, seat)[::-1]:
        for rival in rivals:
            if trade_refusal(state, seat, rival, (piece,), ()) is None:
                return [_trade(rival, (id_of(state, piece),), ())]
    for rival in rivals:
        for piece in [] if in_combat(state, rival) else items_of(state, rival)[::-1]:
            if trade_refusal(state, seat, rival, (), (piece,)) is None:
                return [_trade(rival, (), (id_of(state, piece),))]
    return []


@lru_cache(maxsize=4096)
def _trade(partner: Seat, giving: tuple[str, ...], taking: tuple[str, ...]) -> Action:
    return Action("trade", player=seat_word(partner), cards=giving, taking=taking)
