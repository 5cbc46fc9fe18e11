"""The owner's last word (R-OVER-7): pausing, corrections, and moves taken back. All of it is logged."""

from doorkick import referee
from doorkick.model.actions import MONSTERS, PLAYERS
from doorkick.model.events import Event, Events, Happening
from doorkick.model.overrules import Overrule
from doorkick.model.record import Seat
from doorkick.model.views import CombatView
from doorkick.server.common.errors import Refusal
from doorkick.server.table import moves
from doorkick.server.table.state import Match, Table
from doorkick.store.records import Ask, Member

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
    table.forget_undo()
    table.clocks.restart(now)


def may_ask(table: Table, seat: Seat | None) -> bool:
    return table.undo is not None and table.undo.seat == seat


def ask_take_back(table: Table, player: Member, now: float) -> None:
    undo, table.undo = table.undo, None
    if undo is None or undo.seat != table.seat_of(player.id):
        raise Refusal("table-no-take-back", rule="R-OVER-7")
    _, state = referee.split(undo.match.game)
    table.put_ask(
        Ask(table.record.entries, "take-back", player.id, player.id, state=state, claimant=undo.claimant)
    )
    table.clocks.asked = now
    if player.id == table.record.host:
        answer_take_back(table, True, now)
    else:
        table.announce("notice-take-back-asked", name=player.name)


def answer_take_back(table: Table, allow: bool, now: float) -> None:
    if (ask := table.ask("take-back")) is None:
        raise Refusal("table-nobody-asked")
    table.forget_undo()
    table.announce(TAKEN_BACK if allow else "notice-take-back-denied", name=table.member(ask.player).name)
    if allow:
        match = table.playing()
        before = referee.join(referee.split(match.game)[0], ask.state)
        restored = Match.of(match.deal, referee.taken_back(before, match.game))
        moves.advance(table, restored, _totals_again(match.view.combat, restored.view.combat), now)
        table.amend(claimant=ask.claimant)
    table.clocks.restart(now)


def _totals_again(undone: CombatView | None, combat: CombatView | None) -> Events:
    """Or the log's last totals would be those of the move that was taken back."""
    if combat is None or (undone and (undone.players, undone.monsters) == (combat.players, combat.monsters)):
        return Events(())
    ahead = PLAYERS if combat.winning else MONSTERS
    return Events((Happening(Event("totals", amount=combat.players, total=combat.monsters, word=ahead)),))


def answer_due(table: Table) -> float | None:
    """When an unanswered request counts as denied. After a restart the host has the whole time again."""
    if not table.record.asks or table.ask("take-back") is None:
        return None
    return max(table.clocks.asked, table.presence.awake_since) + ANSWER_SECONDS
