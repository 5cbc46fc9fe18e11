"""Who hosts a table. While the host is away someone present has the role, until the host is back."""

from doorkick.server.common.errors import Refusal
from doorkick.server.table.state import Table
from doorkick.store.records import Member

RELOAD_SECONDS = 3.0


def make_host(table: Table, member: Member) -> None:
    if member.bot:
        raise Refusal("table-bot-host")
    if member not in table.company or not member.token_hash:
        raise Refusal("table-no-player")
    table.amend(absent_host=None)
    _appoint(table, member)


def pass_on(table: Table, leaver: Member) -> None:
    """For someone who is gone for good, or is left out of a game."""
    heirs = [member for member in table.company if member.id != leaver.id and member.token_hash]
    if leaver.id == table.record.absent_host:
        table.amend(absent_host=None)
    if leaver.id == table.record.host and heirs:
        _appoint(table, max(heirs, key=lambda heir: table.presence.here(heir.id)))


def review_due(table: Table) -> float | None:
    """When `review` next has something to do."""
    record, presence = table.record, table.presence
    if record.absent_host is not None and presence.here(record.absent_host):
        return 0.0
    if presence.here(record.host):
        return None
    since, seen = presence.absent_since(record.host), record.host in presence.left
    if table.stage == "playing":
        return since + (record.settings.grace if seen else RELOAD_SECONDS)
    return since + (RELOAD_SECONDS if seen else 0.0)


def review(table: Table, now: float) -> None:
    record, due = table.record, review_due(table)
    if due is None or now < due:
        return
    present = [member for member in table.company if table.presence.here(member.id)]
    if back := next((member for member in present if member.id == record.absent_host), None):
        make_host(table, back)
    elif present:
        table.amend(absent_host=record.host if record.absent_host is None else record.absent_host)
        _appoint(table, present[0])


def _appoint(table: Table, member: Member) -> None:
    if member.id != table.record.host:
        table.amend(host=member.id)
        table.drop_asks(lambda ask: ask.kind == "open")  # It was the old host's wish.
        table.announce("notice-host", name=member.name)
