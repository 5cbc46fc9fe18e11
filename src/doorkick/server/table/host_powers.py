"""The owner's last word (R-OVER-7): pausing, corrections, and moves taken back. All of it is logged."""

from dataclasses import replace

from doorkick import referee
from doorkick.model.events import Events
from doorkick.model.overrules import Overrule
from doorkick.model.record import Seat
from doorkick.server.common.errors import Refusal
from doorkick.server.table import moves
from doorkick.server.table.state import Match, Table
from doorkick.store.records import Member

TAKEN_BACK = "notice-taken-back"

ANSWER_SECONDS = 20.0
"""How long play waits for the host to answer a request to take a move back."""


def pause(table: Table, host: Member, on: bool, now: float) -> None:
    table.playing()
    if on != table.record.paused:
        table.amend(paused=on)
        table.clocks.restart(now)
        table.announce("notice-paused" if on else "notice-resumed", name=host.name)


def overrule(table: Table, correction: Overrule, now: float) -> None:
    match = table.playing()
    game = match.game.copy()
    events = referee.overrule(game, correction)
    moves.advance(table, Match.of(match.deal, game), events, now)
    table.amend(claimant=None, lesson=None)  # The guide's script does not fit a corrected game.
    table.undo = None
    table.clocks.restart(now)


def may_ask(table: Table, seat: Seat | None) -> bool:
    undo = table.undo
    return undo is not None and undo.asked is None and undo.seat == seat


def ask_take_back(table: Table, player: Member, now: float) -> None:
    if table.undo is None or not may_ask(table, table.seat_of(player.id)):
        raise Refusal("table-no-take-back", rule="R-OVER-7")
    table.undo = replace(table.undo, asked=now)
    if player.id == table.record.host:
        answer_take_back(table, True, now)
    else:
        table.announce("notice-take-back-asked", name=player.name)


def answer_take_back(table: Table, allow: bool, now: float) -> None:
    undo, table.undo = table.undo, None
    if undo is None or undo.asked is None:
        raise Refusal("table-nobody-asked")
    name = table.record.members[undo.seat].name
    table.announce(TAKEN_BACK if allow else "notice-take-back-denied", name=name)
    if allow:
        game = referee.taken_back(undo.match.game, table.playing().game)
        moves.advance(table, Match.of(undo.match.deal, game), Events(()), now)
        table.amend(claimant=undo.claimant)
    table.clocks.restart(now)


def answer_due(table: Table) -> float | None:
    """When an unanswered request counts as denied."""
    return table.undo.asked + ANSWER_SECONDS if table.undo and table.undo.asked is not None else None
