"""Selling Items for levels."""

from typing import Final

from doorkick.model.actions import Action
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State, Usage
from doorkick.rules.core.basics import card_of, id_of, ids, tell, without
from doorkick.rules.core.character import items_of
from doorkick.rules.core.filters import seen
from doorkick.rules.core.links import going_along, host_of, no_longer_item, worth
from doorkick.rules.core.modifiers import play_refusal, stat, value, values
from doorkick.rules.core.names import find_own, names, own_word
from doorkick.rules.core.strength import bonus_of
from doorkick.rules.flow.discards import take_from, to_piles
from doorkick.rules.flow.levels import gain_levels, kills_from, room_to_grow
from doorkick.rules.flow.waiting import building, building_refusal, busy_refusal, prompt
from doorkick.rules.player.items import counted_big, engaged_refusal

GOLD_PER_LEVEL: Final = 1000
_ODD_ONE_SHOT: Final = 6
_MAX_READY_MADE: Final = 100


def _shedding(state: State, seat: Seat) -> bool:
    question = prompt(state)
    return question is not None and question.question == "keep-big" and question.seat == seat


def time_refusal(state: State, seat: Seat) -> Refusal | None:
    refusal = (None if _shedding(state, seat) else busy_refusal(state)) or engaged_refusal(state, seat)
    if refusal is not None or seat != state.active:
        return refusal or Refusal("R-SELL-1", "sell-out-of-turn")
    if state.combat is not None:
        return Refusal("R-SELL-1", "sell-during-combat")
    return building_refusal(state) if building(state) else None


def _doubled_sale(seat: Seat) -> Usage:
    return Usage(seat, "sell", "turn")


def _may_double(state: State, seat: Seat) -> bool:
    sales = stat(state, seat, "double_sales")
    return sales > 0 and state.usages.count(_doubled_sale(seat)) < sales


def _gold(state: State, seat: Seat, pieces: list[Piece], doubled: Piece) -> int:
    return sum(values(state, seat, pieces)) + (value(state, seat, doubled) if doubled in pieces else 0)


def _sale_refusal(state: State, seat: Seat, pieces: list[Piece], doubled: Piece) -> Refusal | None:
    for piece in pieces:
        if seen(state, piece).gold is None or no_longer_item(state, piece):
            return Refusal("R-SELL-5", "not-an-item", id_of(state, piece))
        if state.links and host_of(state, piece) != NOTHING:
            return Refusal("X-ATTACH", "part-of-item", id_of(state, piece))
        refusal = play_refusal(state, seat, piece, ["sell"])
        if refusal is not None:
            return refusal
    if doubled != NOTHING and not _may_double(state, seat):
        return Refusal("R-ABIL-3", "cannot-double")
    gold = _gold(state, seat, pieces, doubled)
    if gold < GOLD_PER_LEVEL:
        return Refusal("R-SELL-3", "sale-too-small", amount=gold)
    if gold // GOLD_PER_LEVEL > room_to_grow(state, seat):
        return Refusal("R-SELL-6", "sale-would-win", amount=kills_from(state))
    if _shedding(state, seat) and not set(pieces) & set(counted_big(state, seat)):
        return Refusal("R-ITEM-13", "sell-the-big")
    return None


def _goods(state: State, seat: Seat) -> list[Piece]:
    return [*filter(state.box.gear.priced.__contains__, state.players[seat].hand), *items_of(state, seat)]


def _dearest(state: State, pieces: list[Piece]) -> Piece:
    return max(pieces, key=lambda piece: (worth(state, piece), id_of(state, piece))) if pieces else NOTHING


def _words(state: State, seat: Seat, pieces: list[Piece]) -> tuple[str, ...]:
    return tuple([own_word(state, seat, piece) for piece in pieces])


def sell(state: State, seat: Seat, action: Action) -> None:
    require(time_refusal(state, seat))
    pieces = find_own(state, seat, action.cards, _goods(state, seat))
    doubled = _dearest(state, [piece for piece in pieces if names(state, action.card, piece, seat)])
    if action.card and doubled == NOTHING:
        raise Refused(Refusal("R-ABIL-3", "double-unsold"))
    require(_sale_refusal(state, seat, pieces, doubled))
    gold = _gold(state, seat, pieces, doubled)
    if doubled != NOTHING:
        state.usages += (_doubled_sale(seat),)
    tell(state, Event("sold", seat, cards=ids(state, pieces), amount=gold, along=going_along(state, pieces)))
    take_from(state, seat, pieces, how="sold")
    to_piles(state, pieces)
    gain_levels(state, {seat: gold // GOLD_PER_LEVEL}, can_win=False)


def _sacrifice(state: State, seat: Seat, piece: Piece) -> float:
    """Roughly how much strength each gold piece of this Item costs its seller."""
    card = card_of(state, piece)
    if card.kind == "one-shot":
        strength = (card.bonus or _ODD_ONE_SHOT) / 2
    else:
        strength = 0.0 if piece in state.players[seat].carried else float(bonus_of(state, seat, piece))
    return (strength + 0.1) / ((card.gold or 0) + 1)


def _one_level(
    state: State, seat: Seat, goods: list[Piece], needed: int, double: bool
) -> tuple[list[Piece], Piece]:
    """The first of these goods that fetch a level, and the one to double.

    Any beyond the first `needed` that prove spare are left out.
    """
    gold = dict(zip(goods, values(state, seat, goods), strict=True))

    def doubled(pieces: list[Piece]) -> Piece:
        return _dearest(state, pieces) if double else NOTHING

    def enough(pieces: list[Piece]) -> bool:
        return sum(map(gold.__getitem__, pieces)) + gold.get(doubled(pieces), 0) >= GOLD_PER_LEVEL

    sale = next((goods[:count] for count in range(1, len(goods)) if enough(goods[:count])), goods)
    for piece in sale[needed:][::-1]:
        rest = list(without(sale, [piece]))
        if enough(rest):
            sale = rest
    return sale, doubled(sale)


def ready_made(state: State, seat: Seat) -> list[Action]:
    """A sale for one level that costs little strength, with and without doubling."""
    goods = _goods(state, seat)
    gold = sum(values(state, seat, goods)) if goods else 0
    if 2 * gold < GOLD_PER_LEVEL:
        return []
    ways = [False] if gold >= GOLD_PER_LEVEL else []
    if _may_double(state, seat):
        ways.append(True)
    if not ways or time_refusal(state, seat) or room_to_grow(state, seat) < 1:
        return []
    return _sales(state, seat, goods, ways)


def _sales(state: State, seat: Seat, goods: list[Piece], ways: list[bool]) -> list[Action]:
    if "no_plays" in state.box.mechanics.stats:
        goods = [piece for piece in goods if play_refusal(state, seat, piece, ["sell"]) is None]
    goods.sort(key=lambda piece: _sacrifice(state, seat, piece))
    if _shedding(state, seat):
        big = [piece for piece in goods if piece in counted_big(state, seat)][:1]
        goods = [*big, *without(goods, big)]
    goods = goods[:_MAX_READY_MADE]
    sales: list[Action] = []
    for double in ways:
        pieces, doubled = _one_level(state, seat, goods, int(_shedding(state, seat)), double)
        if _sale_refusal(state, seat, pieces, doubled) is None:
            words = _words(state, seat, pieces)
            sales.append(Action("sell", own_word(state, seat, doubled) if double else "", cards=words))
    return sales
