"""A seat changes hands during a game. No run of one person's requests shows them another's hand.

A browser with no ticket may be anyone's, and so may a hundred of them. So the hand goes with the seat only
on the word of its player, or of all the witnesses. Otherwise the newcomer gets a fresh one.
"""

from collections.abc import Collection, Sequence

from msgspec import structs

from doorkick import referee
from doorkick.errors import IllegalAction
from doorkick.model.events import Events
from doorkick.server.common.errors import Refusal
from doorkick.server.table import hosting, moves, regulars
from doorkick.server.table.state import Match, Table
from doorkick.store.records import NO_TICKET, Ask, Entry, Member, Moved, PlayerId

FRESH_HANDS = 2
"""For a seat in a game; then it comes with none. Hand after hand would show the deck, and so what is held."""


def witnesses(table: Table, member: Member) -> list[Member]:
    """Those at the table who hold the tickets that they were dealt in with. None unless two browsers do.

    None either once the host has removed someone, who might have said no; nor for a seat that has changed
    hands before, since whoever had it then knows its hand.
    """
    found = [each for each in table.around if each.id != member.id and each.tenure == "dealt"]
    credible = not table.record.ousting and member.tenure != "taken"
    return found if credible and len({each.witness_id for each in found}) > 1 else []


def vouched(table: Table, member: Member, agreed: Collection[PlayerId]) -> bool:
    found = witnesses(table, member)
    return bool(found) and all(each.id in agreed for each in found)


def open_seat(table: Table, by: Member, member: Member, on: bool) -> None:
    table.playing()
    if member not in table.record.members:
        raise Refusal("table-no-player")
    ask, own, hosts = table.ask("open", member.id), by.id == member.id, by.id == table.record.host
    if not (own or hosts or (on and ask)):
        raise Refusal("table-host-only")
    if not on:
        close_seat(table, member)
    elif own:
        table.drop_asks(lambda each: each is ask)
        table.amend_member(member.id, open=True, vouched=True)
        if not member.open:
            table.announce("notice-seat-open", name=member.name)
    elif not member.bot and member.id not in table.presence.gone:
        raise Refusal("table-seat-in-use", name=member.name)
    elif not (hosts and (ask or member.open)):
        _agree_to_open(table, by, member, ask or Ask(table.record.entries, "open", member.id, by.id))


def _agree_to_open(table: Table, by: Member, member: Member, ask: Ask) -> None:
    ask = structs.replace(ask, agreed=(*ask.agreed, by.id))
    table.put_ask(ask)
    if by.id == ask.by and asked_to_open(table, ask):
        table.announce("notice-seat-open-asked", by=by.name, name=member.name)
        return
    with_hand = vouched(table, member, ask.agreed)
    table.amend_member(member.id, open=True, vouched=with_hand)
    if not asked_to_open(table, ask):
        table.drop_asks(lambda each: each is ask)
    notice = "notice-seat-opened-by" if with_hand else "notice-seat-opened-fresh"
    table.announce(notice, by=by.name, name=member.name)


def asked_to_open(table: Table, ask: Ask) -> list[Member]:
    """One more opens the seat. After that the other witnesses are asked, for its hand."""
    member = table.member(ask.player)
    others = [each for each in table.people if each.id not in table.presence.gone and each.id != member.id]
    return [
        each for each in (witnesses(table, member) if member.open else others) if each.id not in ask.agreed
    ]


def close_seat(table: Table, member: Member) -> None:
    table.drop_asks(lambda ask: ask.kind == "open" and ask.player == member.id)
    table.amend_member(member.id, open=False, vouched=False)
    if member.open:
        table.announce("notice-seat-closed", name=member.name)


def take_open_seat(table: Table, member: Member, token_hash: str, now: float) -> None:
    if not member.open:
        raise Refusal("table-seat-not-open")
    for regular in table.record.regulars:
        if regular.name.casefold() == member.name.casefold() and not regular.bot:  # They left it to a bot.
            if regular.token_hash:
                raise Refusal("table-name-taken", name=member.name)
            regulars.strike(table, regular)
            table.amend_member(member.id, wins=member.wins + regular.wins)
    table.announce("notice-seat-taken", name=member.name)
    give_ticket(table, member, token_hash, now)
    table.amend_member(member.id, dealt_to=None)
    if not member.vouched:
        redeal(table, member.id, now)
    hosting.pass_on(table, member)


def give_ticket(table: Table, member: Member, token_hash: str, now: float) -> None:
    table.amend_member(
        member.id, token_hash=token_hash, open=False, order="ask", requests=(), tenure="taken", party=None
    )
    table.presence.expect(member.id, now)
    table.drop_asks(lambda ask: ask.player == member.id)


def seat_regular(table: Table, member: Member, regular: Member, now: float) -> None:
    """The character keeps all but its name. Whoever played it keeps their wins."""
    match, seat, asleep = table.playing(), table.record.members.index(member), not table.awake
    marks = {"redealt": member.redealt, "fresh_hands": member.fresh_hands}
    members = list(table.record.members)
    members[seat] = structs.replace(regular, tenure="taken", order="ask", **marks)
    regulars.strike(table, regular)
    table.amend(members=tuple(members))
    regulars.keep(table, member if member.bot else structs.replace(member, token_hash=NO_TICKET))
    table.drop_asks(lambda ask: ask.player == member.id)
    table.announce("notice-seat-taken-by", by=regular.name, name=member.name)
    moves.advance(
        table, Match.of(match.deal, referee.renamed(match.game, seat, regular.name)), Events(()), now
    )
    table.forget_undo()
    hosting.pass_on(table, member)
    if asleep:
        table.presence.awake_since = now
        table.clocks.restart(now)


def redeal(table: Table, player: PlayerId, now: float) -> None:
    match, member = table.playing(), table.member(player)
    game, anew = match.game.copy(), member.fresh_hands < FRESH_HANDS
    try:
        events = referee.redeal(game, table.record.members.index(member), anew)
    except IllegalAction:
        raise Refusal("table-seat-busy") from None
    table.amend_member(player, redealt=table.record.entries, fresh_hands=member.fresh_hands + 1)
    table.amend(lesson=None)  # The guide's script needs the old hand.
    table.announce("notice-fresh-hand" if anew else "notice-no-hand", name=member.name)
    moves.advance(table, Match.of(match.deal, game), events, now)
    table.forget_undo()  # It would bring the old hand back.


def witnessed(log: Sequence[Entry], start: int, member: Member | None) -> list[Entry]:
    """The log from entry `start` on, without the secrets that an earlier player of this seat saw."""
    earlier = 0 if member is None or member.redealt is None else member.redealt - start
    return [
        structs.replace(entry, events=referee.public(entry.events))
        if at < earlier and isinstance(entry, Moved)
        else entry
        for at, entry in enumerate(log)
    ]
