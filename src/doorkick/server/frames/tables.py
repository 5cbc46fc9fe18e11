"""Who is at a table and how it is set up, as the pages show it."""

from collections.abc import Iterable

from doorkick.server.common import protocol, tokens
from doorkick.server.table import seating
from doorkick.server.table.state import Table
from doorkick.store.records import Member


def link(address: str, table_id: str) -> str:
    return f"{address}/t/{table_id}"


def table_for(table: Table, address: str) -> protocol.Table:
    """For a spectator. A player's differs only in `you`."""
    record, undo, sizes = table.record, table.undo, seating.sizes(table.record.settings)
    return protocol.Table(
        id=record.id,
        code=record.code,
        link=link(address, record.id),
        stage=table.stage,
        players=[_player(table, member) for member in record.members],
        you=None,
        host=record.host,
        spectators=table.presence.pages.get(None, 0),
        settings=record.settings,
        min_players=sizes[0],
        max_players=sizes[-1],
        guided=record.lesson is not None,
        paused=record.paused,
        take_back=record.members[undo.seat].id if undo and undo.asked is not None else None,
        game=record.game,
        seed_hash=table.match.deal.seed_hash if table.match else None,
        earlier_games=list(record.finished),
    )


def held_seats(table: Table, held: Iterable[str]) -> list[protocol.HeldSeat]:
    """Those of these tokens that are of use at the table."""
    members = ((token, table.holder(tokens.digest(token))) for token in held)
    return [protocol.HeldSeat(token, member.id, member.name) for token, member in members if member]


def glance(table: Table, held: list[protocol.HeldSeat], updated: float) -> protocol.Glance:
    match, names = table.match, [member.name for member in table.record.members]
    seats = [seat for each in held if (seat := table.seat_of(each.player)) is not None]
    # Who has passed in a window is no one else's business, so there it is the turn that is named.
    awaited = (match.view.awaited or [match.view.turn or 0]) if match and not match.game.over else []
    return protocol.Glance(
        table=table.record.id,
        stage=table.stage,
        names=names,
        level=match.view.seats[seats[0]].level if match and awaited and seats else None,
        awaited=[names[seat] for seat in awaited],
        your_move=match is not None and any(seat in match.game.waiting_for for seat in seats),
        updated=updated,
    )


def _player(table: Table, member: Member) -> protocol.Player:
    presence: protocol.Presence = "dropped"
    if member.bot or table.presence.here(member.id):
        presence = "here"
    elif table.stage == "playing" and table.stood_in_for(member):
        presence = "stand-in"
    elif member.id in table.presence.gone:
        presence = "away"
    return protocol.Player(
        id=member.id,
        name=member.name,
        sex=member.sex,
        bot=member.bot,
        presence=presence,
        open=member.open,
        open_asked=member.id in table.clocks.seats_asked,
        wins=member.wins,
        skill=member.skill if member.bot else None,
        sharing=member.id in table.presence.sharing,
    )
