"""Who is at a table and how it is set up, as the pages show it."""

from collections.abc import Iterable
from typing import Literal

from doorkick.server.common import protocol, tokens
from doorkick.server.table import asks, claims, handover, regulars
from doorkick.server.table.state import Table
from doorkick.store.records import Ask, Member, PlayerId


def link(address: str, table_id: str) -> str:
    return f"{address}/t/{table_id}"


def table_for(table: Table, address: str) -> protocol.Table:
    """For a spectator. A player's differs only in `you`."""
    record, sizes = table.record, regulars.sizes(table.record.settings)
    take_back = table.ask("take-back") if record.asks else None
    return protocol.Table(
        id=record.id,
        code=record.code,
        link=link(address, record.id),
        stage=table.stage,
        players=[_player(table, member) for member in record.members],
        regulars=[_player(table, member) for member in record.regulars],
        next_game=[] if table.stage == "playing" else [member.id for member in regulars.next_game(table)],
        gearing_up=_gearing_up(table),
        asks=[_asked(table, ask) for ask in record.asks],
        you=None,
        host=record.host,
        spectators=table.presence.pages.get(None, 0),
        settings=record.settings,
        min_players=sizes[0],
        max_players=sizes[-1],
        guided=record.lesson is not None,
        paused=record.paused,
        take_back=take_back.player if take_back else None,
        game=record.game,
        seed_hash=table.match.deal.seed_hash if table.match else None,
        earlier_games=list(record.finished),
    )


def held_seats(table: Table, held: Iterable[str]) -> list[protocol.HeldSeat]:
    """Those of these tokens that are of use at the table."""
    uses: dict[str | None, tuple[Member, Literal["held", "asked", "displaced"]]] = {
        **{member.dealt_to: (member, "displaced") for member in table.people},
        **{ask.token_hash: (table.member(ask.player), "asked") for ask in table.record.asks},
        **{member.token_hash: (member, "held") for member in table.everyone},
    }
    found = ((token, tokens.digest(token)) for token in held)
    return [
        protocol.HeldSeat(token, use[0].id, use[0].name, use[1], _number(token_hash))
        for token, token_hash in found
        if (use := uses.get(token_hash))
    ]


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


def _gearing_up(table: Table) -> list[PlayerId]:
    match = table.match
    seats = match.game.waiting_for if match and match.view.phase == "setup" else ()
    return [table.record.members[seat].id for seat in seats]


def _number(token_hash: str) -> str:
    return str(100 + int(tokens.digest(token_hash), 16) % 900)


def _asked(table: Table, ask: Ask) -> protocol.Asked:
    return protocol.Asked(
        id=ask.id,
        kind=ask.kind,
        player=ask.player,
        by=ask.by,
        number=ask.token_hash and _number(ask.token_hash),
        waiting=[member.id for member in asks.asked(table, ask)],
        with_hand=claims.keeps_hand(table, ask)
        if ask.kind == "seat"
        else bool(handover.witnesses(table, table.member(ask.player))),
    )


def _player(table: Table, member: Member) -> protocol.Player:
    presence: protocol.Presence = "dropped"
    if table.presence.here(member.id):
        presence = "here"
    elif table.record.regulars and member in table.record.regulars:
        presence = "away"
    elif member.bot:
        presence = "here"
    elif table.stage == "playing" and table.stood_in_for(member):
        presence = "stand-in"
    elif member.id in table.presence.gone or (
        table.stage != "playing" and member.id not in table.presence.left
    ):
        presence = "away"
    return protocol.Player(
        id=member.id,
        name=member.name,
        sex=member.sex,
        bot=member.bot,
        presence=presence,
        open=member.open,
        open_asked=bool(table.record.asks and not member.open and table.ask("open", member.id)),
        wins=member.wins,
        skill=member.skill if member.bot else None,
        sharing=member.id in table.presence.sharing,
    )
