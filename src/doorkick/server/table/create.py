"""Making a table, and letting people in."""

from typing import NamedTuple

from doorkick.server.common import protocol, tokens
from doorkick.server.table import claims, dealer, handover, seating, tutorial
from doorkick.server.table.dealer import Dealer
from doorkick.server.table.state import Table
from doorkick.store.records import TableRecord
from doorkick.store.settings import Settings


def empty_table(code: str) -> Table:
    return Table(TableRecord(id=tokens.new_id(), code=code, settings=Settings()))


def found(table: Table, wish: protocol.NewTable, token: str, deals: Dealer, now: float) -> None:
    """Seat the host at an empty table, with the bots and settings that they ask for."""
    bots = wish.bots
    if wish.guided:
        situation = tutorial.situation()
        deals, bots = Dealer(situation=situation), len(situation.seats) - 1
        table.amend(settings=Settings(bot_speed=wish.settings.bot_speed))
    else:
        deals.check(wish.settings)
        table.amend(settings=wish.settings)
    seating.sit_down(table, wish.name, wish.sex, tokens.digest(token), now)
    for _ in range(bots):
        seating.add_bot(table, wish.skill)
    if wish.start or wish.guided:
        dealer.start(table, deals, now)
    if wish.guided:
        table.amend(lesson=0)


class Together(NamedTuple):
    """Word that one browser holds the tickets with these hashes too."""

    token_hashes: list[str]


Arrival = protocol.Join | Together


def admit(table: Table, wish: Arrival, token_hash: str, now: float) -> None:
    """Done twice it counts once. No token is needed, so none is forwarded: `wish.earlier` is a hash too."""
    if isinstance(wish, Together):
        seating.share_browser(table, [token_hash, *wish.token_hashes])
    elif table.holder(token_hash) or any(ask.token_hash == token_hash for ask in table.record.asks):
        return
    elif wish.player is None:
        seating.sit_down(table, wish.name, wish.sex, token_hash, now, wish.wait)
    elif table.stage != "playing" or table.seat_of(wish.player) is None:
        seating.sit_as(table, table.member(wish.player), token_hash, now)
    elif wish.wait and not table.member(wish.player).open:
        claims.claim_own(table, table.member(wish.player), token_hash, wish.earlier, wish.fresh, now)
    else:
        handover.take_open_seat(table, table.member(wish.player), token_hash, now)
