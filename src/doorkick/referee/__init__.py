"""What a server needs of a game beyond its public face. None of this is promised to later releases."""

from collections.abc import Callable

from doorkick import saves
from doorkick.game import Game, begin, illegal, reading, state_of, take_events
from doorkick.model.actions import Action, seat_word
from doorkick.model.events import Events, Happening
from doorkick.model.overrules import Overrule
from doorkick.model.record import Seat
from doorkick.model.refusals import Refused
from doorkick.model.state import State
from doorkick.referee.reasons import idle_cards, why_not
from doorkick.referee.relevance import bears_on_window
from doorkick.referee.take_backs import may_take_back, taken_back
from doorkick.rules import legal, overruling
from doorkick.rules.core.basics import ids
from doorkick.rules.flow.waiting import busy_refusal

__all__ = [
    "bears_on_window",
    "begin",
    "call_game",
    "default_move",
    "discards",
    "idle_cards",
    "is_busy",
    "join",
    "may_take_back",
    "open_hands",
    "overrule",
    "public",
    "redeal",
    "renamed",
    "split",
    "state_of",
    "taken_back",
    "why_not",
]


def default_move(game: Game, seat: Seat) -> Action | None:
    """What this player does when their time runs out (R-TIME-18), if the game needs anything of them."""
    state, _ = reading(game)
    if state.winners:
        return None
    offers = [offer for offer in state.offers if offer.to == seat]
    if offers and busy_refusal(state) is None:
        return Action("decline", player=seat_word(offers[0].by))
    return next(iter(legal.onward(state, seat)), None)


def overrule(game: Game, ruling: Overrule) -> Events:
    """Apply the owner's correction. Raises IllegalAction, leaving the game unchanged."""
    return _step_in(game, lambda state: overruling.overrule(state, ruling))


def is_busy(game: Game) -> bool:
    """Whether it is in the middle of a card."""
    return busy_refusal(reading(game)[0]) is not None


def redeal(game: Game, seat: Seat, anew: bool = True) -> Events:
    """Swap a hand for a fresh one, or for none. Raises IllegalAction in the middle of a card."""
    return _step_in(game, lambda state: overruling.redeal(state, seat, anew))


def renamed(game: Game, seat: Seat, name: str) -> Game:
    """A copy in which this character has another name, and nothing else has changed."""
    copy = game.copy()
    state_of(copy).players[seat].name = name
    return copy


def call_game(game: Game) -> Events:
    """End the game, for the highest Level to win."""
    return _step_in(game, overruling.call_game)


def _step_in(game: Game, change: Callable[[State], None]) -> Events:
    state = state_of(game)
    try:
        change(state)
    except Refused as refused:
        raise illegal(state, refused.refusal) from None
    return take_events(state)


def public(events: Events) -> Events:
    """Without the faces that only some players saw."""
    return Events(tuple(map(Happening, events.seen_by(None))))


def open_hands(game: Game) -> list[list[str]]:
    """Everyone's hand. It may leave the server only when the game is over."""
    state, _ = reading(game)
    return [list(ids(state, player.hand)) for player in state.players]


def discards(game: Game) -> list[str]:
    """All the discards. Players have seen them go by, but may not look through them."""
    state, _ = reading(game)
    return [name for pile in state.discards.values() for name in ids(state, pile)]


def split(game: Game) -> tuple[bytes, bytes]:
    """A save in two parts: the box, which many games share, and the state."""
    return saves.split(reading(game)[0])


def join(box: bytes, state: bytes) -> Game:
    return Game(saves.join(box, state))
