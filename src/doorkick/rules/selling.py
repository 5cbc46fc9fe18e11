"""Selling Items for levels."""

from msgspec.structs import replace

from doorkick.model.actions import Action
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State, Usage
from doorkick.rules.character import items_of
from doorkick.rules.conditions import stat
from doorkick.rules.discards import take_from, to_piles
from doorkick.rules.items import counted_big, engaged_refusal
from doorkick.rules.levels import gain_levels, room_to_grow
from doorkick.rules.table import card_of, id_of, ids, tell
from doorkick.rules.waiting import busy_refusal, prompt
from doorkick.rules.words import by_value, find_own, names, own_word

GOLD_PER_LEVEL = 1000


def _shedding(state: State, seat: Seat) -> bool:
    question = prompt(state)
    return question is not None and question.question == "keep-big" and question.seat == seat


def time_refusal(state: State, seat: Seat) -> Refusal | None:
    refusal = (None if _shedding(state, seat) else busy_refusal(state)) or engaged_refusal(state, seat)
    return refusal or (None if seat == state.active else Refusal("R-SELL-1", "sell-out-of-turn"))


def _doubled_sale(seat: Seat) -> Usage:
    return Usage(seat, "sell", "turn")


def _may_double(state: State, seat: Seat) -> bool:
    return state.usages.count(_doubled_sale(seat)) < stat(state, seat, "double_sales")


def _gold(state: State, pieces: list[Piece], doubled: Piece) -> int:
    return sum([(card_of(state, piece).gold or 0) * (2 if piece == doubled else 1) for piece in pieces])


def _sale_refusal(state: State, seat: Seat, pieces: list[Piece], doubled: Piece) -> Refusal | None:
    for piece in pieces:
        if card_of(state, piece).gold is None:
            return Refusal("R-SELL-5", "not-an-item", id_of(state, piece))
    if doubled != NOTHING and not _may_double(state, seat):
        return Refusal("R-ABIL-3", "cannot-double")
    gold = _gold(state, pieces, doubled)
    if gold < GOLD_PER_LEVEL:
        return Refusal("R-SELL-3", "sale-too-small", amount=gold)
    if gold // GOLD_PER_LEVEL > room_to_grow(state, seat):
        return Refusal("R-SELL-6", "sale-would-win", amount=state.rules.winning_level)
    if _shedding(state, seat) and not set(pieces) & set(counted_big(state, seat)):
        return Refusal("R-ITEM-13", "sell-the-big")
    return None


def _goods(state: State, seat: Seat) -> list[Piece]:
    return [each for each in state.players[seat].hand if card_of(state, each).gold is not None] + items_of(
        state, seat
    )


def sell(state: State, seat: Seat, action: Action) -> None:
    require(time_refusal(state, seat))
    pieces = find_own(state, seat, action.cards, _goods(state, seat))
    doubled = next((piece for piece in pieces if names(state, action.card, piece, seat)), NOTHING)
    if action.card and doubled == NOTHING:
        raise Refused(Refusal("R-ABIL-3", "double-unsold"))
    require(_sale_refusal(state, seat, pieces, doubled))
    gold = _gold(state, pieces, doubled)
    if doubled != NOTHING:
        state.usages += (_doubled_sale(seat),)
    tell(state, Event("sold", seat, cards=ids(state, pieces), amount=gold))
    take_from(state, seat, pieces)
    to_piles(state, pieces)
    gain_levels(state, {seat: gold // GOLD_PER_LEVEL}, can_win=False)


def ready_made(state: State, seat: Seat) -> list[Action]:
    """A sale for one level that spares equipped Items if it can, with and without doubling."""
    if time_refusal(state, seat) is not None:
        return []
    worn = state.players[seat].in_play
    goods = sorted(by_value(state, _goods(state, seat), best_first=True), key=lambda piece: piece in worn)
    if _shedding(state, seat):
        big = by_value(state, counted_big(state, seat))[0]
        goods = [big] + [piece for piece in goods if piece != big]
    sales: list[Action] = []
    for double in (False, True) if _may_double(state, seat) else (False,):
        for count in range(1, len(goods) + 1):
            pieces = goods[:count]
            doubled = by_value(state, pieces)[-1] if double else NOTHING
            if _sale_refusal(state, seat, pieces, doubled) is None:
                sale = Action("sell", cards=tuple([own_word(state, seat, piece) for piece in pieces]))
                sales.append(replace(sale, card=own_word(state, seat, doubled)) if double else sale)
                break
    return sales
