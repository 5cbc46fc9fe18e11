"""How long things take. All of it follows from public facts, so no delay gives a hand away."""

from collections.abc import Collection
from typing import NamedTuple

from doorkick.bots.shark.rebuilding import rebuildable
from doorkick.model import effects as do
from doorkick.model.box import DOOR, Box
from doorkick.model.cards import Card, Timing
from doorkick.model.designs import timings_of
from doorkick.model.matching import matches
from doorkick.model.record import Seat
from doorkick.model.views import View, WindowKind, WindowView
from doorkick.store.settings import BotSpeed, Pace


class Limits(NamedTuple):
    """Seconds that a window stays open (R-REACT-3)."""

    claim: float
    winning_claim: float
    turn_end: float
    other: float
    own: float
    """For whoever rolled or was cursed."""
    beat: float
    """For a minor window about something that a rival may well want to stop."""
    glance: float
    """For a window that comes in every turn and is seldom used: time enough to stop the clock."""


LIMITS: dict[Pace, Limits] = {
    "standard": Limits(claim=8, winning_claim=20, turn_end=2, other=3, own=20, beat=2, glance=1.2),
    "rulebook": Limits(claim=2.6, winning_claim=2.6, turn_end=2, other=2.6, own=20, beat=2, glance=1.2),
    "relaxed": Limits(claim=20, winning_claim=45, turn_end=4, other=8, own=45, beat=4, glance=3),
}

HANDING_ON = 5
"""Seconds that every clock gains at a table where people share a device, to reach for it."""

SHARED_LIMITS = {name: Limits(*(each + HANDING_ON for each in limits)) for name, limits in LIMITS.items()}

SLOWNESS: dict[BotSpeed, float] = {"slow": 2.0, "normal": 1.0, "fast": 0.4, "instant": 0.0}
"""By which the seconds of `dwell` are multiplied."""

SHARK_SECONDS: dict[BotSpeed, float] = {"slow": 0.8, "normal": 0.8, "fast": 0.4, "instant": 0.4}
"""A shark's pause is never shorter than this where anyone might have something to think about."""

READING_SECONDS = 3.0

MINOR: dict[WindowKind, Timing] = {"card": "card_played", "drawn": "card_drawn", "spoils": "spoils"}
"""The windows that open only for the sake of a card or two, and the timing of those cards."""


def open_window(view: View) -> WindowView | None:
    """The window that players may pass now. Setup does not count: it is a decision like any other."""
    window = view.window
    return window if window and window.kind != "setup" and not view.prompt else None


def is_minor(view: View) -> bool:
    window = open_window(view)
    return window is not None and window.kind in MINOR


def cannot_answer(view: View, seat: Seat, discards: Collection[str]) -> bool:
    """Whether anyone who has watched the game can tell that this seat must pass."""
    if view.window is None or not is_minor(view):
        return False
    player, timing = view.seats[seat], MINOR[view.window.kind]
    return not any(
        card.abilities
        or card.id in player.in_play + player.carried
        or (player.backs.get(card.deck) and _fits(card, timing, view) and _is_about(card, view, discards))
        for card in view.box.cards.values()
        if timing in timings_of(card)
    )


def _fits(card: Card, timing: Timing, view: View) -> bool:
    """Not if it is only for a fight with a helper and there is none, or the other way round."""
    wanted = {use.when.alone if use.when else None for use in card.plays if timing in use.timing}
    return view.combat is None or not wanted.isdisjoint((None, view.combat.helper is None))


def _is_about(card: Card, view: View, discards: Collection[str]) -> bool:
    """Whether a copy of it could be in a hand. Everyone has seen each discard go to its pile."""
    seen = [name for each in view.seats for name in each.in_play + each.carried] + view.banished
    if card.id in discards and not _takes_discards_unseen(view.box):
        seen += discards
    else:
        seen += [name for pile in view.piles for name in pile.visible]
    return seen.count(card.id) < card.copies


def _takes_discards_unseen(box: Box) -> bool:
    moves = (each for effects in box.effects.values() for each in effects if isinstance(each, do.Move))
    return any("discards" in it.cards.zones and (it.picker == "chance" or it.to == "deck") for it in moves)


def invited(view: View) -> Seat | None:
    """Who is asked to use a card that they may not hold. It is timed as a window is, whatever the hand."""
    prompt = view.prompt
    if prompt is None or prompt.question not in ("invite", "discard", "become"):
        return None
    if prompt.question == "invite":
        return prompt.seat
    effects = [] if prompt.source is None else view.box.effects[prompt.source]
    asking = [
        each for each in effects if isinstance(each, do.Become if prompt.question == "become" else do.Move)
    ]
    return prompt.seat if asking and all(map(_may_find_nothing, asking)) else None


def _may_find_nothing(effect: do.Move | do.Become) -> bool:
    return effect.cards.reads_hand and (effect.optional or (isinstance(effect, do.Move) and effect.up_to))


def wins_game(view: View) -> bool:
    """Whether the game is over if the open window closes."""
    return bool(view.window and view.window.kind == "claim" and view.combat and view.combat.would_win)


def may_end_game(view: View) -> bool:
    """As `wins_game`, or the window is the last chance to cancel a card that could end the game."""
    window = view.window
    if window is None or window.kind not in ("card", "curse", "drawn"):
        return wins_game(view)
    cards = [view.box.cards[name] for name in window.cards]
    if window.kind == "card" and any(_joins_cult(view, card) for card in cards):
        return True
    effects = [each for card in cards for each in (card.curse, *(use.effects for use in card.plays))]
    if window.kind == "drawn":  # Only what acts by itself is past stopping afterwards.
        effects = [trigger.effects for card in cards for trigger in card.triggers]
    return any(_ends_game(view, effect) for each in effects for effect in do.flattened(each))


def _joins_cult(view: View, card: Card) -> bool:
    """Whether a convert could end the game: one of the last two outsiders (X-ENDING)."""
    return (
        card.id in view.box.trait_cards.head_counted
        and sum([card.id not in seat.traits for seat in view.seats]) <= 2
    )


def _ends_game(view: View, effect: do.Effect) -> bool:
    if isinstance(effect, do.Open):
        return view.box.decks[effect.deck].ends_at is not None
    if isinstance(effect, do.Become):
        cults = [view.box.cards[name] for name in view.box.trait_cards.head_counted]
        return any(matches(cult, effect.cards) and _joins_cult(view, cult) for cult in cults)
    if isinstance(effect, do.KillMonster):
        return bool(view.combat and view.combat.would_win)
    return isinstance(effect, do.EndGame) or (isinstance(effect, do.GainLevels) and effect.can_win)


def subject(view: View) -> Seat | None:
    """Who has just rolled or been cursed."""
    window = open_window(view)
    return window.seat if window and window.kind in ("curse", "roll", "escape") else None


def window_seconds(limits: Limits, view: View, seat: Seat | None) -> float:
    """How long the open window, or the invitation, gives this seat."""
    if view.prompt is not None:
        return limits.other if view.prompt.question == "invite" else limits.own
    assert view.window is not None
    # Five friends should not each have to press "OK" before the first turn.
    if seat is not None and seat == subject(view) and view.phase != "setup":
        return limits.own
    if view.window.kind == "claim":
        return limits.winning_claim if wins_game(view) else limits.claim
    if view.window.kind == "roll":
        return limits.glance
    if _is_routine(view):
        return limits.beat if _is_worth_stopping(view.window, view) else limits.glance
    return limits.turn_end if view.window.kind == "turn-end" else limits.other


def _is_routine(view: View) -> bool:
    """A minor window, unless it is for a card played during a fight or the game may hang on it."""
    fought_over = view.combat is not None and view.window is not None and view.window.kind == "card"
    return is_minor(view) and not fought_over and not may_end_game(view)


def _is_worth_stopping(window: WindowView, view: View) -> bool:
    """A Treasure, a monster or a Curse that is turned up, or a play that is more than gearing up."""
    cards = [view.box.cards[name] for name in window.cards]
    if window.kind == "card":
        return not all(_is_gear(card, view) for card in cards)
    return window.kind == "spoils" or any(it.kind in ("monster", "curse") or it.deck != DOOR for it in cards)


def _is_gear(card: Card, view: View) -> bool:
    """Whether it is played to stay with its player."""
    if card.kind in view.box.traits or card.doubles:
        return True
    staying = any(isinstance(each, do.Stay | do.Attach | do.Hold) for each in view.box.effects[card.id])
    return staying and card.kind != "curse"


def bot_seconds(speed: BotSpeed, view: View, dwell: float, shark: bool = False) -> float:
    """The same whether the bot will play or pass: it waits for what was shown, not for what is to come."""
    seconds = SLOWNESS[speed] * dwell
    dull = view.phase == "setup" or (view.window is not None and view.window.kind == "turn-end")
    if shark and not dull and rebuildable(view):
        return max(seconds, SHARK_SECONDS["fast" if _is_routine(view) else speed])
    return seconds


def reading_seconds(speed: BotSpeed) -> float:
    """How much longer a lone player's own roll or Curse stays on show, unless they press "OK"."""
    return READING_SECONDS * SLOWNESS[speed]
