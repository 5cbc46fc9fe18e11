"""Trades and gifts."""

from doorkick.model.actions import Action, seat_word
from doorkick.model.record import Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Offer, State
from doorkick.rules.character import items_of
from doorkick.rules.items import big_limit, counted_big, engaged_refusal, give
from doorkick.rules.table import card_of, id_of, in_combat, others


def goods_refusal(state: State, owner: Seat, pieces: tuple[Piece, ...]) -> Refusal | None:
    """Only Items in play change hands (R-TRADE-1)."""
    for piece in pieces:
        if piece not in items_of(state, owner):
            return Refusal("R-TRADE-1", "not-tradable", id_of(state, piece))
    return None


def _load_refusal(
    state: State, seat: Seat, leaving: tuple[Piece, ...], arriving: tuple[Piece, ...]
) -> Refusal | None:
    more = sum([card_of(state, piece).big for piece in arriving])
    if more and more + len([each for each in counted_big(state, seat) if each not in leaving]) > big_limit(
        state, seat
    ):
        return Refusal("R-TRADE-6", "trade-too-big", seat=seat)
    return None


def trade_refusal(state: State, offer: Offer) -> Refusal | None:
    if state.phase == "setup":
        return Refusal("R-SETUP-7", "setup")
    if offer.by == offer.to:
        return Refusal("R-TRADE-2", "yourself")
    for seat in (offer.by, offer.to):
        if state.players[seat].dead:
            return Refusal("R-DEATH-10", "dead", seat=seat)
    if in_combat(state, offer.to) and not in_combat(state, offer.by):
        return Refusal("R-TRADE-2", "target-in-combat", seat=offer.to)
    if not offer.giving and not offer.taking:
        return Refusal("R-TRADE-3", "empty-trade")
    return (
        engaged_refusal(state, offer.by)
        or goods_refusal(state, offer.by, offer.giving)
        or goods_refusal(state, offer.to, offer.taking)
        or _load_refusal(state, offer.by, offer.giving, offer.taking)
        or _load_refusal(state, offer.to, offer.taking, offer.giving)
    )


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
            if trade_refusal(state, Offer("trade", seat, rival, giving=(piece,))) is None:
                return [Action("trade", player=seat_word(rival), cards=(id_of(state, piece),))]
    for rival in rivals:
        for piece in items_of(state, rival)[::-1]:
            if trade_refusal(state, Offer("trade", seat, rival, taking=(piece,))) is None:
                return [Action("trade", player=seat_word(rival), taking=(id_of(state, piece),))]
    return []
