"""Those who belong to a table but have no seat just now, and who is dealt into its next game."""

from msgspec import structs

from doorkick.model.options import ANY_TABLE_SIZES, TABLE_SIZES
from doorkick.server.common.errors import Refusal
from doorkick.server.table import hosting
from doorkick.server.table.state import Table
from doorkick.store.records import Member, Sex
from doorkick.store.settings import Settings
from doorkick.text.catalogue import say

MOST = 40
"""Past this, those who are away and have won nothing are forgotten."""


def sizes(settings: Settings) -> range:
    return ANY_TABLE_SIZES if settings.rules.any_table_size else TABLE_SIZES


def enrol(table: Table, member: Member) -> None:
    """For a newcomer who must wait for a seat."""
    if len(table.record.regulars) >= MOST:
        idle = (each for each in table.record.regulars if not (each.wins or table.presence.here(each.id)))
        oldest = next((each for each in idle if each.id != table.record.host), None)
        if oldest is None:
            raise Refusal("table-too-many-regulars", most=MOST)
        hosting.pass_on(table, oldest)
        strike(table, oldest)
    keep(table, member)


def keep(table: Table, member: Member) -> None:
    """Without a ticket or a win, there is nothing to keep."""
    if member.token_hash or member.wins:
        table.amend(regulars=(*table.record.regulars, unmarked(member)))


def strike(table: Table, member: Member) -> None:
    """From the seats and from the regulars."""
    table.drop_asks(lambda ask: ask.by == member.id)
    table.amend(
        members=tuple(each for each in table.record.members if each.id != member.id),
        regulars=tuple(each for each in table.record.regulars if each.id != member.id),
    )


def bench(table: Table, member: Member) -> None:
    strike(table, member)
    keep(table, member)


def unmarked(member: Member) -> Member:
    """Without what holds for one game only."""
    return structs.replace(member, open=False, tenure="dealt", redealt=None, fresh_hands=0, dealt_to=None)


def next_game(table: Table) -> list[Member]:
    """Whom a deal would seat now, in order. If seats are short, people come before bots."""
    record, most = table.record, sizes(table.record.settings)[-1]
    found = [each for each in record.members if each.bot or _is_there(table, each)]
    waiting = [each for each in record.regulars if _is_there(table, each)]
    for person in waiting:
        if len(found) >= most and (bots := [each for each in found if each.bot]):
            found.remove(bots[-1])
        if len(found) < most:
            found.append(person)
    return found


def line_up(table: Table, dealt: list[Member]) -> None:
    """Seat these, and keep the others as regulars."""
    ids = [each.id for each in dealt]
    left_out = [each for each in table.record.members if each.id not in ids]
    members = tuple(table.member(player) for player in ids)
    table.amend(members=members, regulars=tuple(each for each in table.record.regulars if each.id not in ids))
    for member in left_out:
        keep(table, member)
        if member.token_hash:
            table.announce("notice-left-out", name=member.name)


def bot_named_anew(table: Table) -> tuple[str, Sex]:
    """They are female and male by turns, so that all cards matter."""
    taken = {each.name.casefold() for each in (*table.record.members, *table.everyone)}
    names = [name.strip() for name in say("bot-names").split(",")]
    # People may have taken every name.
    names += [f"{names[number % len(names)]} {number + 2}" for number in range(len(taken))]
    number, name = next((number, name) for number, name in enumerate(names) if name.casefold() not in taken)
    return name, "male" if number % 2 else "female"


def _is_there(table: Table, member: Member) -> bool:
    """Before a table's first deal all who have sat down count, since a program may connect only later."""
    if not member.token_hash:
        return False
    first = table.record.log_start == 0 and member in table.record.members
    return first or table.presence.here(member.id) or table.presence.expected(member.id)
