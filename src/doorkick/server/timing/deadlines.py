"""When the table moves for a seat that it is waiting for, and what it shows of that."""

from typing import Literal, NamedTuple

from doorkick import referee
from doorkick.model.actions import Action
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.common.protocol import Countdown
from doorkick.server.table import pace, tutorial, votes
from doorkick.server.table.state import Match, Table
from doorkick.server.timing.disconnects import grace_ends
from doorkick.store.records import Order

_NO = Action("choose", cards=("no",))


class Deadline(NamedTuple):
    at: float
    seat: Seat
    cause: Literal["bot", "stand-in", "script", "pass", "time-out"]


def deadlines(table: Table) -> list[Deadline]:
    """Earliest first."""
    if table.match is None or table.halted:
        return []
    if table.record.lesson is not None:
        return _guided(table, table.match)
    found = (_deadline(table, table.match, seat) for seat in table.match.game.waiting_for)
    return sorted(deadline for deadline in found if deadline)


def skips(order: Order, view: View, seat: Seat) -> bool:
    """Whether a standing order passes the open window. `view` is a spectator's, with no hand to consult."""
    if order == "ask" or pace.may_end_game(view) or pace.subject(view) == seat or _has_offer(view, seat):
        return False
    if order == "skip-cards":
        return pace.is_minor(view)
    if order == "skip-fight":
        return view.combat is not None
    return view.combat is None or seat not in (view.combat.fighter, view.combat.helper)


def passes_for(table: Table, seat: Seat) -> bool:
    """Whether a lone player may leave the open window to the table, and lose no time by it."""
    match = table.match
    if match is None or not table.solo or table.record.lesson is not None or not pace.open_window(match.view):
        return False
    if seat == pace.subject(match.view) or seat not in match.game.waiting_for:
        return False
    return _deadline(table, match, seat) is not None


def countdown(table: Table, seat: Seat | None, now: float) -> Countdown | None:
    """The clock as this viewer sees it, which does not tell who has passed."""
    if table.match is None or table.stage != "playing" or table.solo or table.halted:
        return None
    view, watch = table.clocks.timed_view(table.match.view), table.clocks.window
    if view and (limits := table.window_limits):
        seconds = pace.window_seconds(limits, view, seat)
        if watch.started + seconds <= (now if watch.stopped is None else watch.stopped):
            everyone = range(len(view.seats))
            seconds = max(_window_ends(table, limits, view, each) for each in everyone) - watch.started
        return Countdown(seconds, watch.started + seconds, watch.stopped, sorted(watch.holders))
    if turn_clock := table.turn_clock:
        return Countdown(turn_clock, table.clocks.progress + turn_clock, None)
    return None


def _deadline(table: Table, match: Match, seat: Seat) -> Deadline | None:
    member, clocks = table.record.members[seat], table.clocks
    view = match.view
    if votes.witness(table) is not None:
        timed_out = clocks.progress + (table.turn_clock or 0)
        return Deadline(timed_out, seat, "pass") if table.turn_clock and not table.solo else None
    if member.bot or table.stood_in_for(member):
        return Deadline(_unhurried(table, view, seat), seat, "bot" if member.bot else "stand-in")
    if table.solo and view.prompt and match.game.legal_actions(seat) == [_NO]:
        return Deadline(_unhurried(table, view, seat), seat, "pass")
    if pace.open_window(view) or (view.prompt and view.prompt.question == "invite"):
        if skips(member.order, view, seat) or _must_pass(table, match, seat):
            return Deadline(_unhurried(table, view, seat) if table.solo else 0.0, seat, "pass")
        if table.solo:
            return None if view.prompt else _solo_pass(table, match, seat, _unhurried(table, view, seat))
    if (timed := clocks.timed_view(view)) and (limits := table.window_limits):
        held = clocks.window.stopped is not None
        return None if held else Deadline(_window_ends(table, limits, timed, seat), seat, "pass")
    if table.turn_clock and not table.solo:
        # An offer lapses with the clock of whoever made it, and that is not the other's fault.
        return Deadline(
            clocks.progress + table.turn_clock, seat, "pass" if _has_offer(view, seat) else "time-out"
        )
    return None


def _must_pass(table: Table, match: Match, seat: Seat) -> bool:
    """As everyone can tell. A lone player's own hand settles it instead."""
    if table.solo or not pace.is_minor(match.view):
        return False
    return pace.cannot_answer(match.view, seat, referee.discards(match.game))


def _has_offer(view: View, seat: Seat) -> bool:
    return any(offer.to == seat for offer in view.offers)


def _unhurried(table: Table, view: View, seat: Seat) -> float:
    since = max(table.clocks.shown, table.clocks.awaited.get(seat, 0.0))
    record, dwell = table.record, table.clocks.dwell
    if record.lesson is not None:
        dwell = max(dwell, tutorial.DWELL)
    return since + pace.bot_seconds(record.settings.bot_speed, view, dwell, record.members[seat].shark)


def _guided(table: Table, match: Match) -> list[Deadline]:
    """Until the script's next step can be played, everyone takes the default."""
    step = tutorial.due_step(table)
    if step is None:
        return [Deadline(table.clocks.shown + tutorial.BEAT, seat, "pass") for seat in match.game.waiting_for]
    return [] if step.lesson else [Deadline(_unhurried(table, match.view, step.seat), step.seat, "script")]


def _solo_pass(table: Table, match: Match, seat: Seat, unhurried: float) -> Deadline | None:
    """With no other person to learn anything from it, the pause may depend on the hand."""
    if referee.bears_on_window(match.game, seat):
        return None
    if pace.subject(match.view) == seat:
        unhurried += pace.reading_seconds(table.record.settings.bot_speed)
    return Deadline(unhurried, seat, "pass")


def _window_ends(table: Table, limits: pace.Limits, view: View, seat: Seat) -> float:
    ends = table.clocks.window.started + pace.window_seconds(limits, view, seat)
    member = table.record.members[seat]
    dropped = not member.bot and not table.presence.here(member.id)
    if dropped and pace.wins_game(view) and seat not in table.clocks.excused:
        return max(ends, grace_ends(table, member))
    return ends
