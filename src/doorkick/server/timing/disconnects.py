"""Drops and returns: a drop is not a pass, and nobody's absence blocks the game."""

from collections.abc import Iterator

from doorkick.server.table import asks, hosting
from doorkick.server.table.pace import wins_game
from doorkick.server.table.state import Table
from doorkick.store.records import Member, PlayerId


def arrive(table: Table, player: PlayerId | None, now: float) -> None:
    was_awake, seat = table.awake, table.seat_of(player)
    returns = player is not None and not table.presence.here(player)
    table.presence.arrive(player)
    if not was_awake:
        table.presence.awake_since = now
    if table.match is None or seat is None or not returns:
        return
    clocks = table.clocks
    if not was_awake:
        clocks.restart(now)
        clocks.await_seats(table.match.game.waiting_for, now)
    elif wins_game(table.match.view) and seat in clocks.awaited and seat not in clocks.excused:
        clocks.window.restart(now)
        clocks.excused |= {seat}


def leave(table: Table, player: PlayerId | None, now: float) -> None:
    table.presence.leave(player, now)
    seat = table.seat_of(player)
    if player is not None and seat is not None and not table.presence.here(player):
        table.clocks.window.release(seat, now)


def grace_ends(table: Table, member: Member) -> float:
    """For someone who is not here."""
    return table.presence.absent_since(member.id) + table.record.settings.grace


def alarms(table: Table) -> Iterator[float]:
    """The moments at which `review` has something to do."""
    presence = table.presence
    for member in table.company:
        if presence.here(member.id):
            if member.id in presence.gone:
                yield 0.0
        elif member.id not in presence.gone:
            yield grace_ends(table, member)
    if (due := hosting.review_due(table)) is not None:
        yield due
    if table.record.asks and asks.any_due(table):
        yield 0.0


def review(table: Table, now: float) -> None:
    """Note who has gone and who is back, find a host, and settle what is asked. Somebody must be here."""
    presence = table.presence
    told = table.stage == "playing" and table.record.settings.stand_ins
    for member in table.company:
        if presence.here(member.id):
            if member.id in presence.gone:
                presence.gone -= {member.id}
                table.amend_member(member.id, open=False)
                table.drop_asks(lambda ask: ask.kind == "open" and presence.here(ask.player))
                if told:
                    table.announce("notice-back", name=member.name)
        elif member.id not in presence.gone and now >= grace_ends(table, member):
            presence.gone |= {member.id}
            if told:
                table.announce("notice-stand-in", name=member.name)
    hosting.review(table, now)
    asks.settle(table, now)
