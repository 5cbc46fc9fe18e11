"""What needs someone's answer: a seat, a move taken back, a game called off. It is stored with the table."""

from msgspec import structs

from doorkick.server.common.errors import Refusal
from doorkick.server.table import claims, dealer, handover, host_powers
from doorkick.server.table.state import Table
from doorkick.store.records import Ask, Member


def asked(table: Table, ask: Ask) -> list[Member]:
    """Whose answer it waits for."""
    if ask.kind == "seat":
        return claims.asked(table, ask)
    if ask.kind == "open":
        return handover.asked_to_open(table, ask)
    if ask.kind == "take-back":
        return [table.member(table.record.host)]
    return [each for each in table.around if each.id not in ask.agreed]


def answer(table: Table, by: Member, number: int, yes: bool, now: float) -> None:
    """Whoever has asked may say no too. If it is settled already, the answer changes nothing."""
    ask = next((each for each in table.record.asks if each.id == number), None)
    if ask is None:
        return
    if by not in asked(table, ask) and (yes or by.id != ask.by):
        raise Refusal("table-not-asked")
    if ask.kind == "take-back":
        host_powers.answer_take_back(table, yes, now)
    elif ask.kind == "open" and yes:
        handover.open_seat(table, by, table.member(ask.player), True)
    elif yes:
        table.put_ask(structs.replace(ask, agreed=(*ask.agreed, by.id)))
        settle(table, now)
    else:
        table.drop_asks(lambda each: each is ask)
        table.announce("notice-declined", name=by.name)
        if ask.kind == "open":
            handover.close_seat(table, table.member(ask.player))


def call_off(table: Table, host: Member) -> None:
    """Once the first turn is over, everyone at the table must agree."""
    under_way = table.playing().view.turn_number > 1
    ask = Ask(table.record.entries, "call-off", host.id, host.id, (host.id,))
    if not (under_way and asked(table, ask)):
        _end(table, host)
    elif not table.ask("call-off"):
        table.put_ask(ask)
        table.announce("notice-call-off-asked", name=host.name)


def any_due(table: Table) -> bool:
    """Whether `settle` has something to do: a card is over, or someone who was asked has gone."""
    return any(_is_due(table, ask) for ask in table.record.asks)


def settle(table: Table, now: float) -> None:
    for ask in table.record.asks:
        if ask in table.record.asks and _is_due(table, ask):
            if ask.kind == "seat":
                claims.grant(table, ask, now)
            else:
                _end(table, table.member(ask.player))


def _is_due(table: Table, ask: Ask) -> bool:
    if ask.kind == "seat":
        return claims.is_due(table, ask)
    return ask.kind == "call-off" and not asked(table, ask)


def _end(table: Table, host: Member) -> None:
    dealer.clear(table)
    table.announce("notice-called-off", name=host.name)
