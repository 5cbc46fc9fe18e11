"""What each request of a player does to a table."""

from functools import lru_cache
from typing import assert_never

from doorkick.model.record import Seat
from doorkick.server.common import protocol
from doorkick.server.common.errors import Refusal
from doorkick.server.table import (
    asks,
    claims,
    dealer,
    doubts,
    handover,
    host_powers,
    hosting,
    seating,
    tutorial,
    votes,
)
from doorkick.server.table.dealer import Dealer
from doorkick.server.table.state import Table
from doorkick.store.records import Member, PlayerId, Remarked, Said
from doorkick.text import notation

REMEMBERED = 16
"""Requests per player. A page repeats only those that were on their way when it dropped."""

_parsed = lru_cache(maxsize=1024)(notation.parse)


def obey(table: Table, player: PlayerId, request: protocol.Request, deals: Dealer, now: float) -> None:
    """Change the draft, or raise IllegalAction or InputError, after which it must be thrown away."""
    member, before = table.member(player), table.record
    if request.id in member.requests:
        return
    if isinstance(request.command, protocol.HostCommand):
        if player == table.record.absent_host:
            hosting.review(table, now)
        if player != table.record.host:
            raise Refusal("table-host-only", rule="R-OVER-7")
        _obey_host(table, table.member(player), request.command, deals, now)
    else:
        _obey_player(table, member, request.command, now)
    if table.record != before:
        table.amend_member(player, requests=(*member.requests, request.id)[-REMEMBERED:])


def _obey_player(table: Table, member: Member, command: protocol.PlayerCommand, now: float) -> None:
    match command:
        case protocol.Act():
            _act(table, _seat(table, member), command, now)
        case protocol.Hold(on):
            _hold(table, _seat(table, member), on, now)
        case protocol.SetOrder(order):
            table.amend_member(member.id, order=order)
        case protocol.ShareDevice():
            table.presence.sharing |= {member.id}
        case protocol.Chat(text):
            table.log(Said(member.name, text))
        case protocol.SayPhrase(phrase):
            table.log(Remarked(member.name, "chat-phrase", {"phrase": phrase}))
        case protocol.Introduce(name, sex):
            seating.introduce(table, member, name, sex)
        case protocol.AskTakeBack():
            host_powers.ask_take_back(table, member, now)
        case protocol.OpenSeat(player, on):
            _seat(table, member)
            handover.open_seat(table, member, table.member(player), on)
        case protocol.AskSeat(player):
            claims.claim_free(table, member, table.member(player), now)
        case protocol.Respond(ask, yes):
            asks.answer(table, member, ask, yes, now)
        case protocol.Remove(player):
            if table.stage == "over" and table.member(player).bot and member.id == table.record.host:
                dealer.clear(table)
            seating.remove(table, member, table.member(player))
        case protocol.Hint() | protocol.Ping():
            pass  # They only ask.
        case (
            protocol.Why()
            | protocol.Check()
            | protocol.Appraise()
            | protocol.BestGear()
            | protocol.Harmless()
        ):
            pass
        case _:
            assert_never(command)


def _obey_host(table: Table, host: Member, command: protocol.HostCommand, deals: Dealer, now: float) -> None:
    match command:
        case protocol.Configure(settings):
            dealer.configure(table, settings, now, deals)
        case protocol.AddBot():
            if table.stage == "over":
                dealer.clear(table)
            seating.add_bot(table)
        case protocol.SetSkill(player, skill):
            seating.set_skill(table, table.member(player), skill)
        case protocol.Start():
            dealer.start(table, deals, now)
        case protocol.ToLobby():
            if table.stage == "playing":
                asks.call_off(table, host)
            elif table.stage == "over":
                dealer.clear(table)
        case protocol.Pause(on):
            host_powers.pause(table, host, on, now)
        case protocol.MakeHost(player):
            hosting.make_host(table, table.member(player))
        case protocol.Correct(overrule):
            host_powers.overrule(table, overrule, now)
        case protocol.AnswerTakeBack(allow):
            host_powers.answer_take_back(table, allow, now)
        case _:
            assert_never(command)


def _seat(table: Table, member: Member) -> Seat:
    if (seat := table.seat_of(member.id)) is None:
        raise Refusal("table-watching")
    return seat


def _act(table: Table, seat: Seat, act: protocol.Act, now: float) -> None:
    if table.halted:
        raise Refusal("table-paused" if table.record.paused else "table-awaits-host")
    action = _parsed(act.move) if isinstance(act.move, str) else act.move
    doubt = doubts.doubt(table, seat, action) if act.careful else None
    tutorial.move(table, votes.mover(table, seat, action), action, now, act.seen)
    # Had the move brought the game any further, the seat would no longer be overdue.
    if seat in table.clocks.overdue and action.verb not in ("claim", "run", "pass", "decline", "withdraw"):
        raise Refusal("table-time-up", rule="R-TIME-18")
    if doubt:  # Only now, so that nobody is asked about a move that is refused anyway.
        raise doubt


def _hold(table: Table, seat: Seat, on: bool, now: float) -> None:
    watch = table.clocks.window
    if not on:
        watch.release(seat, now)
    elif table.window_limits:
        if not watch.budget(seat):
            raise Refusal("table-no-wait-left", rule="R-TIME-18")
        watch.hold(seat, now)
