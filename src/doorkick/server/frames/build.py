"""One viewer's frames. Only the engine's views and `seen_by` events go into them."""

from msgspec.structs import replace

from doorkick.game import shared_view
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.common import protocol
from doorkick.server.frames import advice, moves
from doorkick.server.frames.shared import Shared
from doorkick.server.table import host_powers, pace, votes
from doorkick.server.table.state import Match
from doorkick.server.timing.deadlines import passes_for
from doorkick.store.records import PlayerId
from doorkick.text.moves import question, shares, with_answers


class Viewer:
    """It remembers what it has been told, and is told only what has changed."""

    def __init__(self, player: PlayerId | None, brief: bool) -> None:
        self._player, self._brief = player, brief
        self._table: protocol.Table | None = None
        """Without its `you`."""
        self._play: protocol.Play | None = None

    def update(self, shared: Shared) -> protocol.Update | None:
        """None if nothing has changed for this viewer, since even the fact of a frame would tell."""
        match, seat = shared.table.match, shared.table.seat_of(self._player)
        fresh = self._table is None or self._table.game != shared.shown.game
        play = None if fresh or shared.concerns(seat) else self._play
        if match:
            play = _at_the_table(play or _in_the_game(shared, match, seat), shared, seat)
        table = replace(shared.shown, you=self._player) if shared.shown != self._table else None
        changed, lines = play if fresh or play != self._play else None, shared.lines(seat)
        if self._brief and changed and self._play and not fresh:
            changed = _shortened(changed, self._play)
        self._table, self._play = shared.shown, play
        told = table or changed or lines
        return protocol.Update(fresh, shared.now, table, changed, lines) if told else None


def _in_the_game(shared: Shared, match: Match, seat: Seat | None) -> protocol.Play:
    """The part of a frame that only a move can change."""
    view = shared_view(match.game, seat)
    if (witness := votes.witness(shared.table)) is not None:
        view = _asking(view, witness)
    actions = [] if seat is None else advice.actions(shared.table, seat)
    stakes = shared.stakes(view)
    return protocol.Play(
        view=view,
        moves=moves.worded(actions, view),
        question=question(view) if view.prompt else None,
        options=moves.options(view),
        countdown=None,
        order="ask",
        may_take_back=False,
        receivers=moves.receivers(match.game, view),
        stakes=with_answers(stakes, actions, view) if stakes and pace.is_minor(view) else stakes,
        lesson=advice.lesson(shared.table, view),
        shares=shares(view) if view.combat and view.combat.deal else None,
    )


def _asking(view: View, witness: Seat) -> View:
    """With a bot's vote put to the person who answers for it."""
    assert view.prompt is not None
    asked = view.seat == witness
    prompt = replace(view.prompt, seat=witness, options=["no", "yes"] if asked else [])
    shown = replace(view, prompt=prompt, awaited=[witness])
    shown.__dict__.update(view.__dict__)  # Its box, which is no field.
    return shown


def _at_the_table(play: protocol.Play, shared: Shared, seat: Seat | None) -> protocol.Play:
    """With the part that time and other requests change too."""
    table, countdown = shared.table, shared.countdown(seat)
    if seat is None:
        return replace(play, countdown=countdown)
    may_hold = countdown is not None and countdown.held_by is not None
    return replace(
        play,
        countdown=countdown,
        order=table.record.members[seat].order,
        may_take_back=host_powers.may_ask(table, seat),
        peeked=table.peeked == seat,
        auto_pass=passes_for(table, seat),
        wait_left=table.clocks.window.budget(seat) if may_hold else None,
    )


def _shortened(play: protocol.Play, last: protocol.Play) -> protocol.Play:
    """Seats and moves are three quarters of a frame, and most moves change few of them."""
    same = [at for at, seat in enumerate(play.view.seats) if seat == last.view.seats[at]]
    view = replace(play.view, seats=[seat for at, seat in enumerate(play.view.seats) if at not in same])
    same_moves = play.moves == last.moves
    return replace(
        play, view=view, same_seats=same, moves=[] if same_moves else play.moves, same_moves=same_moves
    )
