"""Moves and answers in words. The page looks up the cards that they name."""

from collections.abc import Iterable
from functools import lru_cache

from doorkick.game import Game
from doorkick.model.actions import Action, marks_in, seat_in
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.common.protocol import Move, Option
from doorkick.text.moves.labels import REPLIES, heading, label, label_from
from doorkick.text.moves.viewpoints import Viewpoint


def worded(actions: Iterable[Action], view: View) -> list[Move]:
    viewpoint = Viewpoint.of(view)
    return [
        Move(str(action), label(action, view)) if action.verb in REPLIES else _move(action, viewpoint)
        for action in actions
    ]


@lru_cache(maxsize=16_384)
def _move(action: Action, viewpoint: Viewpoint) -> Move:
    """Four in five of a frame's moves were in the one before."""
    named = [action.on, *filter(marks_in, action.cards)] if action.verb == "use" and action.cards else []
    names = {word: str(heading(word, viewpoint)) for word in named if word}
    return Move(str(action), label_from(action, viewpoint), names or None)


def options(view: View) -> list[Option]:
    words = view.prompt.options if view.prompt else []
    return [Option(word, label(Action("choose", cards=(word,)), view)) for word in words]


def receivers(game: Game, view: View) -> list[Seat] | None:
    """Who gets the viewer's Charity. The engine tells, if any cards are picked in a copy of the game."""
    prompt = view.prompt
    if prompt is None or (prompt.seat, prompt.question) != (view.seat, "charity"):
        return None
    trial = game.copy()
    while True:
        events = trial.apply(prompt.seat, Action("choose", cards=(prompt.options[0],))).seen_by(None)
        following = trial.view(prompt.seat).prompt
        if following is None or following.question not in ("charity", "receiver"):
            return [event.other for event in events if event.kind == "gave" and event.other is not None]
        if following.question == "receiver":
            return [seat for seat in map(seat_in, following.options) if seat is not None]
        prompt = following
