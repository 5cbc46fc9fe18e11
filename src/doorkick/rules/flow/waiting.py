"""Windows and prompts: the two ways in which the game waits in the middle of something."""

from collections.abc import Iterable
from typing import Final

from doorkick.model.actions import seat_word
from doorkick.model.record import NOBODY, Seat
from doorkick.model.refusals import Refusal, require
from doorkick.model.state import State
from doorkick.model.steps import Answer, Option, Prompt, Spoils, Step, Window
from doorkick.model.views import WindowKind
from doorkick.rules.core.basics import living, new_stamp, others, push

YES: Final = Option("yes")
NO: Final = Option("no")

OPEN: Final = frozenset(["setup", "claim", "run", "turn-end"])
"""The windows in which play goes on. In the others, only cards made for them may be played."""

_BUSY: Final = {"curse": Refusal("R-CURSE-5", "curse-landing"), "escape": Refusal("R-RUN-12", "roll-pending")}
_ROLL_PENDING: Final = Refusal("R-TIME-13", "roll-pending")


def window(state: State) -> Window | None:
    top = state.stack[-1] if state.stack else None
    return top if type(top) is Window else None


def prompt(state: State) -> Prompt | None:
    top = state.stack[-1] if state.stack else None
    return top if type(top) is Prompt else None


def is_open(top: Window) -> bool:
    return top.kind in OPEN


def busy_refusal(state: State) -> Refusal | None:
    """What stops a move that may be made "at any time" (R-TIME-13), if anything does."""
    if not state.stack:
        return None
    top = state.stack[-1]
    if type(top) is Window and top.kind not in OPEN:
        if top.kind == "card":
            return Refusal("X-CANCEL", "card-pending", seat=top.seat)
        if top.kind in ("drawn", "spoils"):
            return Refusal("R-TIME-13", "window-pending", seat=top.seat, word=top.kind)
        return _BUSY.get(top.kind, _ROLL_PENDING)
    if type(top) is Prompt and top.question != "flee":
        return Refusal("R-TIME-13", "prompt-pending", seat=top.seat)
    return None


def building(state: State) -> bool:
    """Whether characters are being built: before the first turn, or in one player's "setup" window."""
    top = state.stack[-1] if state.stack else None
    return state.phase == "setup" or (type(top) is Window and top.kind == "setup")


def building_refusal(state: State) -> Refusal:
    if state.phase == "setup":
        return Refusal("R-SETUP-7", "setup")
    return Refusal("R-DEATH-12" if state.phase == "door" else "H-EPIC", "getting-ready", seat=state.active)


def require_open(state: State) -> None:
    """For a move that may be made "at any time"."""
    if state.stack:
        require(busy_refusal(state))


def audience(state: State, kind: WindowKind, seat: Seat) -> list[Seat]:
    """Who must pass a window. It depends on public facts alone, or the pause would give a card away."""
    if (kind == "roll" and "any_roll" not in state.box.mechanics.timings) or (
        kind == "setup" and seat != NOBODY
    ):
        return [seat]
    return others(state, seat) if kind in ("claim", "run", "turn-end", "card") else living(state)


def open_window(state: State, kind: WindowKind, then: Step, seat: Seat = NOBODY) -> None:
    push(state, Window(kind, tuple(audience(state, kind, seat)), new_stamp(state), then, seat))


def renew_window(state: State) -> None:
    """After a play, those who had passed get to react to it. Claims are reopened by the combat's review."""
    top = window(state)
    if top is not None and top.kind == "spoils":
        state.stack[-1] = Spoils()  # It opens again if the play leaves any Treasure to draw.
    elif top is not None and top.kind in ("roll", "escape", "turn-end", "drawn"):
        state.stack.pop()
        open_window(state, top.kind, top.then, top.seat)


def cancel_window(state: State) -> Window:
    """Drop the innermost window, and with it what was to follow."""
    at = max([at for at, step in enumerate(state.stack) if isinstance(step, Window)])
    cancelled = state.stack.pop(at)
    assert isinstance(cancelled, Window)
    return cancelled


def let_pass(state: State, top: Window, seat: Seat) -> None:
    awaited = list(top.awaited)
    awaited.remove(seat)
    state.stack[-1] = Window(top.kind, tuple(awaited), top.stamp, top.then, top.seat)


def ask(state: State, question: Prompt, insist: bool = False) -> None:
    """Put a question. One with a single answer answers itself, unless that would show something hidden."""
    first = question.options[0]
    if not insist and all(option.word == first.word for option in question.options):
        push(state, Answer(question.then, first))
    else:
        push(state, question)


def seat_options(seats: Iterable[Seat]) -> tuple[Option, ...]:
    return tuple([Option(seat_word(seat), number=seat) for seat in seats])
