"""Asking for a seat during a game: for one's own from a new browser, or as a latecomer for a bot's."""

from doorkick import referee
from doorkick.server.common.errors import Refusal
from doorkick.server.table import handover, moves
from doorkick.server.table.state import Table
from doorkick.store.records import Ask, Member


def claim_own(
    table: Table, member: Member, token_hash: str, earlier: str | None, fresh: bool, now: float
) -> None:
    """The ticket of the deal, `earlier`, takes back a seat for which nobody vouched. No one is asked."""
    if member.bot:
        raise Refusal("table-seat-not-open")
    granted = not table.awake or (earlier is not None and earlier == member.dealt_to)
    agreed = (member.id,) if granted else ()
    _put(table, Ask(table.record.entries, "seat", member.id, None, agreed, token_hash, fresh or granted), now)


def claim_free(table: Table, regular: Member, member: Member, now: float) -> None:
    table.playing()
    if (
        regular in table.record.members
        or member not in table.record.members
        or not (member.bot or member.open)
    ):
        raise Refusal("table-seat-not-open")
    _check_name(table, regular, member)
    table.drop_asks(lambda ask: ask.by == regular.id)
    agreed = (member.id,) if member.open or not table.awake else ()
    fresh = not (member.open and member.vouched)
    _put(table, Ask(table.record.entries, "seat", member.id, regular.id, agreed, fresh=fresh), now)


def asked(table: Table, ask: Ask) -> list[Member]:
    """Its player, if they are here. Else all the witnesses; and for a fresh hand, any one person."""
    member = table.member(ask.player)
    if member.id in ask.agreed:
        return []
    if not member.bot and table.presence.here(member.id):
        return [member]
    if not ask.fresh and (witnesses := handover.witnesses(table, member)):
        return [each for each in witnesses if each.id not in ask.agreed]
    return [] if ask.agreed else [each for each in table.people if table.presence.here(each.id)]


def keeps_hand(table: Table, ask: Ask) -> bool:
    """If all who are asked agree."""
    member = table.member(ask.player)
    own = member.id in ask.agreed or (not member.bot and table.presence.here(member.id))
    return not ask.fresh and (own or bool(handover.witnesses(table, member)))


def is_due(table: Table, ask: Ask) -> bool:
    if not ask.agreed or asked(table, ask):
        return False
    return (
        keeps_hand(table, ask) or not referee.is_busy(table.playing().game) or bool(_holding_up(table, ask))
    )


def grant(table: Table, ask: Ask, now: float) -> None:
    with_hand = keeps_hand(table, ask)
    # A fresh hand cannot be dealt in the middle of a card.
    while not with_hand and table.stage == "playing" and referee.is_busy(table.playing().game):
        if not (seats := _holding_up(table, ask)):
            return
        default = referee.default_move(table.playing().game, seats[0])
        assert default is not None, "a seat that is waited for always has a default"
        table.amend(lesson=None)
        table.forget_undo()
        moves.move(table, seats[0], default, now)
    if table.stage != "playing":
        return
    member = table.member(ask.player)
    if ask.by is not None:
        handover.seat_regular(table, member, table.member(ask.by), now)
    else:
        assert ask.token_hash is not None
        table.announce("notice-new-device", name=member.name)
        handover.give_ticket(table, member, ask.token_hash, now)
        if member.tenure == "dealt" and not with_hand:
            table.amend_member(member.id, dealt_to=member.token_hash)
    if not with_hand:
        handover.redeal(table, member.id if ask.by is None else ask.by, now)


def _put(table: Table, ask: Ask, now: float) -> None:
    table.put_ask(ask)
    if is_due(table, ask):
        grant(table, ask, now)
    if ask not in table.record.asks:
        return
    name = table.member(ask.player).name
    if ask.by is None:
        table.announce("notice-seat-asked", name=name)
    else:
        table.announce("notice-seat-asked-by", name=name, by=table.member(ask.by).name)


def _holding_up(table: Table, ask: Ask) -> list[int]:
    """The seats that the game waits for, and for which nobody is going to move."""
    waiting = table.playing().game.waiting_for
    return [seat for seat in waiting if seat == table.seat_of(ask.player) or not table.awake]


def _check_name(table: Table, regular: Member, member: Member) -> None:
    """A bot may be playing another seat under this person's name."""
    if any(
        each.name.casefold() == regular.name.casefold() for each in table.record.members if each != member
    ):
        raise Refusal("table-name-taken", name=regular.name)
