"""Making a move at a table, with all that follows from it outside the rules."""

from doorkick import referee
from doorkick.bots.memory import Memory
from doorkick.model.actions import Action
from doorkick.model.events import Events
from doorkick.model.record import Seat
from doorkick.server.table import votes
from doorkick.server.table.pace import HANDING_ON
from doorkick.server.table.state import Match, Table, Undo
from doorkick.store.records import Moved, Snapshot

CLAIM = Action("claim")

ROUNDS_A_LEVEL = 10
"""With some packs nobody can win. A game is called after so many rounds for each level of the goal."""


def move(table: Table, seat: Seat, action: Action, now: float, seen: int | None = None) -> None:
    """Play for a person or a bot. Raises IllegalAction, having changed nothing."""
    before, claimant = table.playing(), table.record.claimant
    events = _apply(table, seat, action, now, seen)
    _renew_claim(table, now)
    _call_if_endless(table, now)
    after = table.match
    assert after is not None
    held = seat in table.clocks.window.holders
    table.clocks.follow(seat, action, events, before.view, after.view, now)
    handing_on = held and table.record.members[seat].id in table.presence.sharing
    if handing_on and action.verb == "pass" and after.view.window == before.view.window:
        table.clocks.window.started += HANDING_ON  # The next at their device may have been waiting for it.
    # A pass that nobody sees is no answer: the offer to take back must not show who has passed.
    if events.happenings or after.view != before.view:
        harmless = action.verb != "pass" and referee.may_take_back(before.game, after.game, seat, events)
        table.peeked = None if harmless or action.verb == "pass" else seat
        harmless = harmless and not after.game.over
        table.undo = Undo(seat, before, claimant) if harmless else None


def advance(
    table: Table,
    match: Match,
    events: Events,
    now: float,
    seat: Seat | None = None,
    action: Action | None = None,
) -> None:
    """Put the game's next state on the table and in the log."""
    before, table.match = table.match, match
    visible = before is None or bool(events.happenings) or match.view != before.view
    snapshot = Snapshot(match.view, referee.open_hands(match.game)) if visible else None
    table.peeked = None if visible else table.peeked
    bots = tuple(at for at, each in enumerate(table.record.members) if each.bot) if match.view.winners else ()
    table.log(Moved(events, seat, str(action) if action else None, snapshot, bots))
    if before is None:
        table.memories = {}
    if events.happenings:
        table.memories = {
            at: (table.memories.get(at) or Memory(turn=match.view.turn_number)).after(events.seen_by(at))
            for at, member in enumerate(table.record.members)
            if member.bot
        }
    table.clocks.await_seats(match.game.waiting_for, now)

    new_turn = before is not None and match.view.turn_number != before.view.turn_number
    if new_turn and match.view.turn is not None:
        table.clocks.window.refill(match.view.turn)
        if (member := table.record.members[match.view.turn]).order == "skip-cards":
            table.amend_member(member.id, order="ask")
    if before and before.view.combat and not match.view.combat:
        for member in table.people:
            if member.order == "skip-fight":
                table.amend_member(member.id, order="ask")
    if match.game.over:
        _finish(table, match)


def _apply(table: Table, seat: Seat, action: Action, now: float, seen: int | None = None) -> Events:
    before = table.playing()
    game = before.game.copy()
    events = game.apply(seat, action, seen=seen)
    if before.view.prompt and before.view.prompt.question == "vote":
        events = votes.peoples(table, events)
    advance(table, Match.of(before.deal, game), events, now, seat, action)
    if action.verb == "claim":
        table.amend(claimant=seat)
    return events


def _renew_claim(table: Table, now: float) -> None:
    """A fighter who is still ahead once a play has been resolved need not claim again by hand."""
    match, seat = table.match, table.record.claimant
    if match is None or seat is None:
        return
    view, combat = match.view, match.view.combat
    if combat is None or combat.fighter != seat or combat.runner is not None:
        table.amend(claimant=None)
    elif view.window is None and view.prompt is None:
        if combat.winning and CLAIM in match.game.legal_actions(seat):
            _apply(table, seat, CLAIM, now)
        else:
            table.amend(claimant=None)


def _call_if_endless(table: Table, now: float) -> None:
    match = table.match
    assert match is not None
    rounds = ROUNDS_A_LEVEL * match.view.winning_level
    if match.view.turn_number > rounds * len(match.view.seats) and not match.game.over:
        game = match.game.copy()
        events = referee.call_game(game)
        table.announce("notice-endless", rounds=str(rounds))
        advance(table, Match.of(match.deal, game), events, now)


def _finish(table: Table, match: Match) -> None:
    table.amend(finished=(*table.record.finished, match.deal.id), claimant=None, paused=False, asks=())
    for seat, member in enumerate(table.record.members):
        table.amend_member(member.id, wins=member.wins + (seat in match.view.winners), open=False)
