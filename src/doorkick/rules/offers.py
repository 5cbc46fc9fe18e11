"""Making, answering and withdrawing offers: of a trade, or of help."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.actions import ANYONE, Action, seat_word
from doorkick.model.events import Event, EventKind
from doorkick.model.record import NOBODY, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import Combat, Offer, State
from doorkick.model.steps import Cue, Tidy
from doorkick.rules.cards import uses
from doorkick.rules.combat import help
from doorkick.rules.core.basics import combat_of, ids, in_combat, new_stamp, others, push, tell
from doorkick.rules.core.character import items_of
from doorkick.rules.core.links import going_along
from doorkick.rules.core.modifiers import rule
from doorkick.rules.core.names import ambiguous, find_in_play, find_own, find_seat, seat_named
from doorkick.rules.flow.stakes import between_moves
from doorkick.rules.flow.waiting import busy_refusal, require_open
from doorkick.rules.player import trading

MAX_TREASURES: Final = 99

_WITHDRAW: Final = Action("withdraw")


def _as_deal(offer: Offer) -> Offer:
    """An offer of help, as the fighter would have made it."""
    if offer.kind == "ask":
        return offer
    return Offer("ask", offer.to, offer.by, offer.taking, treasures=offer.treasures, picks=offer.picks)


def _terms_refusal(state: State, offer: Offer) -> Refusal | None:
    """What is wrong with an offer of help, given that there is a vacancy."""
    deal = _as_deal(offer)
    if deal.by != combat_of(state).fighter:
        return Refusal("R-HELP-1", "not-fighter")
    if not 0 <= deal.treasures <= MAX_TREASURES:
        return Refusal("R-HELP-5", "treasures-range", amount=MAX_TREASURES)
    cause = help.unpaid(state, deal.to) if deal.treasures or deal.giving else ""
    if cause:
        return Refusal(cause, "must-be-free", cause)
    return help.helper_refusal(state, deal.to) or trading.goods_refusal(state, deal.by, deal.giving)


def _stands(state: State, offer: Offer) -> bool:
    if offer.kind == "trade":
        return trading.trade_refusal(state, offer.by, offer.to, offer.giving, offer.taking) is None
    return not (help.vacancy_refusal(state) or _terms_refusal(state, offer))


def lapse(state: State) -> None:
    """Drop the offers that could no longer be accepted."""
    for offer in state.offers:
        if state.winners or not _stands(state, offer):
            _remove(state, offer)


def _put_forward(state: State, offer: Offer) -> None:
    """A new offer between two players replaces their last of its sort, which is how one counters."""
    for old in state.offers:
        if {old.by, old.to} == {offer.by, offer.to} and (old.kind == "trade") == (offer.kind == "trade"):
            _remove(state, old)
    state.offers += (replace(offer, stamp=new_stamp(state)),)


def _compel(state: State, seat: Seat, helper: Seat) -> bool:
    """A player who can compel help for free does so just by asking."""
    for source, use in uses.abilities_of(state, seat):
        if use.cost is None and do.CompelHelp in map(type, use.effects):
            cue = Cue(seat, source, player=helper)
            if not (uses.user_refusal(state, seat, source, use) or uses.cue_refusal(state, use, cue)):
                uses.invoke(state, use, cue, [])
                return True
    return False


def _able(state: State, seat: Seat) -> list[Seat]:
    return [other for other in others(state, seat) if help.helper_refusal(state, other) is None]


def _bound_to_help(state: State, seat: Seat, asked: list[Seat]) -> list[Seat]:
    return [each for each in asked if rule(state, each, "must_help") and each in _able(state, seat)]


def _find_goods(state: State, seat: Seat, words: tuple[str, ...]) -> tuple[Piece, ...]:
    return tuple(find_own(state, seat, words, items_of(state, seat))) if words else ()


def ask(state: State, seat: Seat, action: Action) -> None:
    require(help.vacancy_refusal(state) or busy_refusal(state))
    to_all = action.player.lower() == ANYONE and seat_named(state, action.player) == NOBODY
    helpers = _able(state, seat) if to_all else [find_seat(state, action.player)]
    giving = _find_goods(state, seat, action.cards)
    if not helpers:
        raise Refused(Refusal("R-HELP-1", "nobody-to-ask"))
    bound_to = _bound_to_help(state, seat, helpers) if "must_help" in state.box.mechanics.stats else []
    if bound_to and seat == combat_of(state).fighter:
        help.compel(state, bound_to[0], can_win=True)
        push(state, Tidy())
        return
    if to_all and (action.treasures or giving):
        helpers = [helper for helper in helpers if not help.unpaid(state, helper)] or helpers
    offers: list[Offer] = []
    for helper in helpers:
        offers.append(Offer("ask", seat, helper, giving, (), action.treasures, action.picks))
        require(_terms_refusal(state, offers[-1]))
    if to_all or not _compel(state, seat, helpers[0]):
        for offer in offers:
            _put_forward(state, offer)
        _tell_of(state, "asked", offers[0], None if to_all else helpers[0])


def volunteer(state: State, seat: Seat, action: Action) -> None:
    require(help.vacancy_refusal(state) or busy_refusal(state))
    fighter = combat_of(state).fighter
    taking = tuple(find_in_play(state, fighter, action.taking, "R-HELP-5"))
    offer = Offer("volunteer", seat, fighter, (), taking, action.treasures, action.picks)
    require(_terms_refusal(state, offer))
    _put_forward(state, offer)
    _tell_of(state, "volunteered", offer, fighter)


def trade(state: State, seat: Seat, action: Action) -> None:
    require_open(state)
    partner = find_seat(state, action.player)
    giving = _find_goods(state, seat, action.cards)
    taking = tuple(find_in_play(state, partner, action.taking, "R-TRADE-1")) if action.taking else ()
    require(trading.trade_refusal(state, seat, partner, giving, taking))
    offer = Offer("trade", seat, partner, giving, taking)
    _put_forward(state, offer)
    _tell_of(state, "trade-offered", offer, partner)


def _tell_of(state: State, kind: EventKind, offer: Offer, to: Seat | None) -> None:
    giving, taking = ids(state, offer.giving), ids(state, offer.taking)
    picks, treasures = (None, None) if offer.kind == "trade" else (offer.picks, offer.treasures)
    along = going_along(state, offer.giving + offer.taking) if state.links else ()
    tell(state, Event(kind, offer.by, to, cards=giving, on=taking, word=picks, amount=treasures, along=along))


def answered_by(state: State, seat: Seat, action: Action) -> Offer:
    """The offer that an `accept` or `decline` is about."""
    require_open(state)
    by = find_seat(state, action.player) if action.player else NOBODY
    offers: list[Offer] = []
    for offer in state.offers:
        if offer.to == seat and by in (NOBODY, offer.by):
            offers.append(offer)
    if not offers:
        raise Refused(Refusal("R-HELP-3" if state.combat is not None else "R-TRADE-3", "no-offer"))
    if len(offers) > 1:
        raise ambiguous(action.verb, [seat_word(offer.by) for offer in offers])
    return offers[0]


def _remove(state: State, offer: Offer) -> None:
    at = state.offers.index(offer)
    state.offers = state.offers[:at] + state.offers[at + 1 :]


def accept(state: State, seat: Seat, action: Action) -> None:
    offer = answered_by(state, seat, action)
    _remove(state, offer)
    if offer.kind == "trade":
        trading.exchange(state, offer)
    else:
        deal = _as_deal(offer)
        help.join(state, deal)
        tell(state, Event("helping", deal.to, deal.by, cards=ids(state, deal.giving), amount=deal.treasures))


def decline(state: State, seat: Seat, action: Action) -> None:
    offer = answered_by(state, seat, action)
    _remove(state, offer)
    if offer.kind != "trade":
        combat = combat_of(state)
        earlier = [old for old in combat.declined if (old.by, old.to) != (offer.by, offer.to)]
        combat.declined = (*earlier, offer)
    new_stamp(state)
    gift = ids(state, offer.giving) if offer.kind == "trade" and not offer.taking else ()
    tell(state, Event("declined", seat, offer.by, word=offer.kind, cards=gift))


def withdraw(state: State, seat: Seat, action: Action) -> None:
    require_open(state)
    rest = tuple([offer for offer in state.offers if offer.by != seat])
    if len(rest) == len(state.offers):
        bound = in_combat(state, seat) and combat_of(state).helper != NOBODY
        raise Refused(Refusal("R-HELP-12", "help-binds") if bound else Refusal("R-TIME-14", "no-own-offer"))
    state.offers = rest
    new_stamp(state)
    tell(state, Event("withdrew", seat))


def answers(state: State, seat: Seat) -> list[Action]:
    """What this player may do about the offers that stand."""
    actions: list[Action] = []
    offered = False
    for offer in state.offers:
        offered = offered or offer.by == seat
        if offer.to == seat and not (actions and _answers_to(offer.by)[0] in actions):
            actions += _answers_to(offer.by)
    return [*actions, _WITHDRAW] if offered else actions


def ready_made(state: State, combat: Combat, seat: Seat) -> list[Action]:
    """Help for up to three Treasures, or for all."""
    actions: list[Action] = []
    standing = between_moves(state, combat) if combat.helper == NOBODY else None
    if standing is not None and not standing.winning and help.vacancy_refusal(state) is None:
        loot = standing.treasures
        if seat == combat.fighter:
            for helper in _able(state, seat):
                actions += _deals(helper, 0 if help.unpaid(state, helper) else loot)
        elif help.helper_refusal(state, seat) is None:
            actions += _deals(NOBODY, 0 if help.unpaid(state, seat) else loot)
    return actions


@lru_cache
def _answers_to(by: Seat) -> tuple[Action, ...]:
    return Action("accept", player=seat_word(by)), Action("decline", player=seat_word(by))


@lru_cache
def _deals(helper: Seat, loot: int) -> tuple[Action, ...]:
    """Requests to this helper, or for NOBODY the offers to be one."""
    deal = Action("volunteer") if helper == NOBODY else Action("ask", player=seat_word(helper))
    prices = sorted({min(price, loot, MAX_TREASURES) for price in (0, 1, 2, 3, loot)})
    return tuple([replace(deal, treasures=price) for price in prices])
