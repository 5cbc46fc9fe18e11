"""The guided first game: stacked decks, and a script that the learner and two bots follow."""

from importlib.resources import as_file, files
from typing import NamedTuple

from doorkick import situations
from doorkick.errors import IllegalAction
from doorkick.model.actions import Action
from doorkick.model.record import Seat
from doorkick.server.common.errors import Refusal
from doorkick.server.table import moves
from doorkick.server.table.state import Table
from doorkick.text import notation

BEAT = 0.5
"""Seconds for a window that the script passes over."""

DWELL = 1.2
"""A learner gets at least these seconds to follow each move of a bot."""


class Step(NamedTuple):
    seat: Seat
    move: str
    lesson: str = ""
    """For the learner's steps: the catalogue has `guide-LESSON` and `guide-LESSON-title`."""

    @property
    def action(self) -> Action:
        return notation.parse(self.move)


SCRIPT = (
    Step(0, "play warrior", "class"),
    Step(0, "play leather-armor", "item"),
    Step(0, "kick", "kick"),
    Step(0, "claim", "claim"),
    Step(0, "end", "end"),
    *(Step(1, move) for move in ("kick", "claim", "end")),
    *(Step(2, move) for move in ("kick", "loot", "end")),
    Step(0, "kick", "kick-again"),
    Step(0, "ask @1 paying 1", "help"),
    Step(1, "accept @0"),
    Step(0, "claim", "claim-together"),
    Step(2, "play intelligent on platycore"),
    Step(0, "play magic-missile on players", "one-shot"),
    Step(0, "claim", "claim-again"),
    Step(0, "choose rapier-of-unfairness", "share"),
    Step(0, "choose rat-on-a-stick", "share-again"),
    Step(0, "sell pointy-hat-of-power rapier-of-unfairness", "sell"),
    Step(0, "end", "end-again"),
    *(Step(1, move) for move in ("kick", "claim")),
    Step(0, "play enraged on undead-horse", "interfere"),
    *(Step(1, move) for move in ("run", "end")),
    *(Step(2, move) for move in ("kick", "claim", "end")),
    Step(0, "kick", "kick-to-win"),
    Step(0, "run", "run"),
    Step(0, "pass", "roll"),
    Step(0, "end", "end-escaped"),
    *(Step(1, move) for move in ("kick", "loot", "end")),
    *(Step(2, move) for move in ("kick", "loot", "end")),
    Step(0, "kick", "kick-last"),
    Step(0, "fight pit-bull", "trouble"),
    Step(0, "claim", "win"),
)


def situation() -> situations.Situation:
    with as_file(files(__package__) / "tutorial.toml") as path:
        return situations.read(path)


def due_step(table: Table) -> Step | None:
    """The script's next step, if the game has come to where it can be played."""
    number = table.record.lesson
    if number is None or number == len(SCRIPT) or table.match is None:
        return None
    step, view = SCRIPT[number], table.match.view
    if step.action.verb == "pass" and not (view.window and view.window.kind == "escape"):
        return None  # The one pass that is taught is the "OK" to a roll.
    try:
        table.match.game.copy().apply(step.seat, step.action)
    except IllegalAction:
        return None
    return step


def move(table: Table, seat: Seat, action: Action, now: float, seen: int | None = None) -> None:
    """Play a chosen move. In the guided game it must come to the same as the script's."""
    number = table.record.lesson
    if number is not None:
        if not follows(table, seat, action):
            raise Refusal("guide-off-script")
        table.amend(lesson=number + 1)
    moves.move(table, seat, action, now, seen)
    if number is not None:
        table.undo = None
        table.amend(claimant=None)


def follows(table: Table, seat: Seat, action: Action) -> bool:
    """One move has many spellings, so two are compared by what they bring about."""
    step, game = due_step(table), table.playing().game
    if step is None or (step.seat, step.action.verb) != (seat, action.verb):
        return False
    scripted, chosen = game.copy(), game.copy()
    scripted.apply(seat, step.action)
    chosen.apply(seat, action)
    ours, theirs = scripted.view(seat), chosen.view(seat)
    return (ours.hand, ours.seats, ours.combat, ours.offers) == (
        theirs.hand,
        theirs.seats,
        theirs.combat,
        theirs.offers,
    )
