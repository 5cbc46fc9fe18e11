"""Making, answering and withdrawing offers: of a trade, or of help."""

from functools import lru_cache

from msgspec.structs import replace

from doorkick.model.actions import ANYONE, Action, seat_word
from doorkick.model.effects import CompelHelp
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import Combat, Offer, State
from doorkick.model.steps import Cue
from doorkick.rules import help, trading, uses
from doorkick.rules.character import items_of
from doorkick.rules.strength import treasures_for
from doorkick.rules.table import combat_of, ids, in_combat, new_stamp, others, tell
from doorkick.rules.waiting import busy_refusal
from doorkick.rules.words import ambiguous, find_in_play, find_own, find_seat, seat_named

MAX_TREASURES = 99

_WITHDRAW = Action("withdraw")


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
    return help.helper_refusal(state, deal.to) or trading.goods_refusal(state, deal.by, deal.giving)


def _stands(state: State, offer: Offer) -> bool:
    if offer.kind == "trade":
        return trading.trade_refusal(state, offer.by, offer.to, offer.giving, offer.taking) is None
    return not (help.vacancy_refusal(state) or _terms_refusal(state, offer))


def lapse(state: State) -> None:
    """Drop the offers that could no longer be accepted."""
    standing = () if state.winners else state.offers
    state.offers = tuple([offer for offer in standing if _stands(state, offer)])


def _put_forward(state: State, offer: Offer) -> None:
    """A new offer between two players replaces their last of its sort, which is how one counters."""
    for old in state.offers:
        if {old.by, old.to} == {offer.by, offer.to} and (old.kind == "trade") == (offer.kind == "trade"):
            _remove(state, old)
    state.offers += (replace(offer, stamp=new_stamp(state)),)


def _compel(state: State, seat: Seat, helper: Seat) -> bool:
    """A player who can compel help for free does so just by asking."""
    for source, use in uses.abilities_of(state, seat):
        cue = Cue(seat, source, player=helper)
        free = use.cost is None and any(isinstance(effect, CompelHelp) for effect in use.effects)
        if free and not (uses.user_refusal(state, seat, source, use) or uses.cue_refusal(state, use, cue)):
            uses.invoke(state, use, cue, [])
            return True
    return False


def _able(state: State, seat: Seat) -> list[Seat]:
    return [other for other in others(state, seat) if help.helper_refusal(state, other) is None]


def ask(state: State, seat: Seat, action: Action) -> None:
    require(help.vacancy_refusal(state) or busy_refusal(state))
    to_all = action.player.lower() == ANYONE and seat_named(state, action.player) == NOBODY
    helpers = _able(state, seat) if to_all else [find_seat(state, action.player)]
    giving = tuple(find_own(state, seat, action.cards, items_of(state, seat)))
    offers = [Offer("ask", seat, helper, giving, (), action.treasures, action.picks) for helper in helpers]
    require(None if offers else Refusal("R-HELP-1", "nobody-to-ask"))
    for offer in offers:
        require(_terms_refusal(state, offer))
    if to_all or not _compel(state, seat, helpers[0]):
        for offer in offers:
            _put_forward(state, offer)
        to = None if to_all else helpers[0]
        tell(
            state,
            Event("asked", seat, to, cards=ids(state, giving), word=action.picks, amount=action.treasures),
        )


def volunteer(state: State, seat: Seat, action: Action) -> None:
    require(help.vacancy_refusal(state) or busy_refusal(state))
    fighter = combat_of(state).fighter
    taking = tuple(find_in_play(state, fighter, action.taking, "R-HELP-5"))
    offer = Offer("volunteer", seat, fighter, (), taking, action.treasures, action.picks)
    require(_terms_refusal(state, offer))
    _put_forward(state, offer)
    tell(
        state,
        Event(
            "volunteered", seat, fighter, on=ids(state, taking), word=action.picks, amount=action.treasures
        ),
    )


def trade(state: State, seat: Seat, action: Action) -> None:
    require(busy_refusal(state))
    partner = find_seat(state, action.player)
    giving = tuple(find_own(state, seat, action.cards, items_of(state, seat)))
    taking = tuple(find_in_play(state, partner, action.taking, "R-TRADE-1"))
    require(trading.trade_refusal(state, seat, partner, giving, taking))
    _put_forward(state, Offer("trade", seat, partner, giving, taking))
    tell(state, Event("trade-offered", seat, partner, cards=ids(state, giving), on=ids(state, taking)))


def answered_by(state: State, seat: Seat, action: Action) -> Offer:
    """The offer that an `accept` or `decline` is about."""
    require(busy_refusal(state))
    by = find_seat(state, action.player) if action.player else NOBODY
    offers = [offer for offer in state.offers if offer.to == seat and by in (NOBODY, offer.by)]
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
        tell(state, Event("helping", deal.to, deal.by, amount=deal.treasures))


def decline(state: State, seat: Seat, action: Action) -> None:
    offer = answered_by(state, seat, action)
    _remove(state, offer)
    if offer.kind != "trade":
        combat = combat_of(state)
        combat.declined = (
            *[old for old in combat.declined if (old.by, old.to) != (offer.by, offer.to)],
            offer,
        )
    tell(state, Event("declined", seat, offer.by, word=offer.kind))


def withdraw(state: State, seat: Seat, action: Action) -> None:
    require(busy_refusal(state))
    if all(offer.by != seat for offer in state.offers):
        bound = in_combat(state, seat) and combat_of(state).helper != NOBODY
        raise Refused(Refusal("R-HELP-12", "help-binds") if bound else Refusal("R-TIME-14", "no-own-offer"))
    state.offers = tuple([offer for offer in state.offers if offer.by != seat])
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
    if help.vacancy_refusal(state) is not None:
        return []
    loot = min(treasures_for(state, combat), MAX_TREASURES)
    if seat != combat.fighter:
        return list(_deals(NOBODY, loot)) if help.helper_refusal(state, seat) is None else []
    return [action for helper in _able(state, seat) for action in _deals(helper, loot)]


@lru_cache
def _answers_to(by: Seat) -> tuple[Action, ...]:
    return Action("accept", player=seat_word(by)), Action("decline", player=seat_word(by))


@lru_cache
def _deals(helper: Seat, loot: int) -> tuple[Action, ...]:
    """Requests to this helper, or for NOBODY the offers to be one."""
    deal = Action("volunteer") if helper == NOBODY else Action("ask", player=seat_word(helper))
    prices = sorted({min(price, loot) for price in (0, 1, 2, 3, loot)})
    return tuple([replace(deal, treasures=price) for price in prices])
