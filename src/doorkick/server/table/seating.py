"""Sitting down at a table, and leaving it. Between games nothing is secret, so a name is all it takes."""

from collections.abc import Collection

from msgspec import structs

from doorkick.server.common.errors import Refusal
from doorkick.server.table import hosting, regulars
from doorkick.server.table.state import Table
from doorkick.store.records import NO_TICKET, Member, PlayerId, Sex, Skill


def sit_down(table: Table, name: str, sex: Sex, token_hash: str, now: float, wait: bool = False) -> None:
    """With `wait`, someone for whom there is no seat now waits for the next game, and is not refused."""
    if table.stage == "playing" and not wait:
        raise Refusal("table-started")
    for regular in table.record.regulars:
        if not regular.bot and _same(regular.name, name) and not table.presence.here(regular.id):
            sit_as(table, regular, token_hash, now)
            return
    _check_unused(table, name)
    member = Member(_new_id(table), name, sex, token_hash)
    if table.stage == "lobby" and (not wait or _has_room(table)):
        _seat(table, member)
    else:
        regulars.enrol(table, member)
    table.presence.expect(member.id, now)
    table.announce("notice-waits" if table.stage == "playing" else "notice-joined", name=name)


def sit_as(table: Table, member: Member, token_hash: str, now: float) -> None:
    """As someone who holds no cards. Their old ticket lapses, or its holder would see the next hand."""
    if member.bot:
        raise Refusal("table-seat-not-open")
    if table.presence.here(member.id):
        raise Refusal("table-seat-in-use", name=member.name)
    table.amend_member(member.id, token_hash=token_hash, requests=(), party=None)
    if table.stage == "lobby" and table.seat_of(member.id) is None and _has_room(table):
        member = table.member(member.id)
        regulars.strike(table, member)
        _seat(table, member)
    table.presence.expect(member.id, now)
    table.announce("notice-new-device", name=member.name)


def share_browser(table: Table, token_hashes: Collection[str]) -> None:
    """One browser holds all of these, so from now on they count as one witness."""
    parties = {each.witness_id for each in table.everyone if each.token_hash in token_hashes}
    for member in table.everyone if len(parties) > 1 else ():
        if member.witness_id in parties:
            table.amend_member(member.id, party=min(parties))


def add_bot(table: Table, skill: Skill | None = None) -> None:
    """As good as the last bot, unless told. One that has played here before brings its wins."""
    if table.stage != "lobby":
        raise Refusal("table-started")
    skills: list[Skill] = ["casual", *(member.skill for member in table.record.members if member.bot)]
    name, sex = regulars.bot_named_anew(table)
    known = (each for each in table.record.regulars if each.bot and each.name == name)
    bot = next(known, None) or Member(_new_id(table), name, sex)
    regulars.strike(table, bot)
    _seat(table, structs.replace(bot, skill=skill or skills[-1]))


def set_skill(table: Table, member: Member, skill: Skill) -> None:
    if not member.bot:
        raise Refusal("table-not-a-bot", name=member.name)
    table.amend_member(member.id, skill=skill)


def introduce(table: Table, player: Member, name: str, sex: Sex | None) -> None:
    if table.stage == "playing" and player in table.record.members:
        raise Refusal("table-character-fixed", rule="R-SETUP-6")
    _check_unused(table, name, but=player.id)
    table.amend_member(player.id, name=name, sex=sex or player.sex)
    if name != player.name:
        table.announce("notice-renamed", old=player.name, name=name)
    table.drop_asks(lambda ask: ask.by == player.id)  # They asked under another name.


def remove(table: Table, by: Member, leaver: Member) -> None:
    """Their wins stay on the tally. Removing a regular who is away takes them off it."""
    if by.id not in (leaver.id, table.record.host):
        raise Refusal("table-host-only")
    if all(member.id == leaver.id or not member.token_hash for member in table.company):
        raise Refusal("table-last-person")
    seated = leaver in table.record.members
    parted = leaver if leaver.bot else structs.replace(leaver, token_hash=NO_TICKET, requests=())
    if not seated and not table.presence.here(leaver.id):
        regulars.strike(table, leaver)
    elif not seated or table.stage == "lobby":
        regulars.bench(table, parted)
    elif leaver.bot:
        table.amend_member(leaver.id, open=False)
    elif table.stage == "over":  # The seats stay as they were until the table is cleared.
        table.amend_member(leaver.id, token_hash=NO_TICKET, requests=())
    else:
        _leave_to_a_bot(table, parted, ousted=by.id != leaver.id)
    table.drop_asks(lambda ask: ask.by == leaver.id)
    if not leaver.bot:
        table.announce("notice-left" if by.id == leaver.id else "notice-removed", name=leaver.name)
        if seated and table.stage == "playing":
            table.announce("notice-bot-takes-over", name=leaver.name)
    hosting.pass_on(table, leaver)


def clear(table: Table) -> None:
    """After a game. A bot that has played on under a person's name gets one of its own."""
    for member in table.record.members:
        if member.bot and member.tenure == "left":
            name, sex = regulars.bot_named_anew(table)
            table.amend_member(member.id, name=name, sex=sex)
        elif member.token_hash == NO_TICKET:
            regulars.bench(table, member)
    table.amend(members=tuple(map(regulars.unmarked, table.record.members)), ousting=False)


def _leave_to_a_bot(table: Table, leaver: Member, ousted: bool) -> None:
    regulars.keep(table, structs.replace(leaver, id=_new_id(table)))
    table.amend_member(
        leaver.id, token_hash=None, open=False, requests=(), wins=0, tenure="left", dealt_to=None, party=None
    )
    table.amend(ousting=table.record.ousting or ousted)
    table.drop_asks(lambda ask: ask.player == leaver.id and ask.kind != "take-back")


def _has_room(table: Table) -> bool:
    return len(regulars.next_game(table)) < regulars.sizes(table.record.settings)[-1]


def _seat(table: Table, member: Member) -> None:
    """In the lobby. Someone who is away makes room, if need be."""
    most = regulars.sizes(table.record.settings)[-1]
    if not _has_room(table):
        raise Refusal("table-full", rule="R-SETUP-1", most=most)
    if len(table.record.members) >= most:
        dealt = regulars.next_game(table)
        regulars.bench(table, next(each for each in table.record.members if each not in dealt))
    table.amend(members=(*table.record.members, member))


def _new_id(table: Table) -> PlayerId:
    table.amend(joined=table.record.joined + 1)
    return table.record.joined - 1


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()


def _check_unused(table: Table, name: str, but: PlayerId | None = None) -> None:
    """Someone who has left a game to a bot may come back under their name."""
    bots = [each for each in table.record.members if each.bot and each.tenure != "left"]
    if any(_same(other.name, name) and other.id != but for other in (*table.everyone, *bots)):
        raise Refusal("table-name-taken", name=name)
