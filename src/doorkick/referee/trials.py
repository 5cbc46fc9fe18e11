"""Trying a move out for a player, without telling them anything that they may not know."""

from typing import NamedTuple

from doorkick.errors import IllegalAction
from doorkick.game import Game, reading
from doorkick.model.actions import Action
from doorkick.model.events import Events
from doorkick.model.record import Seat
from doorkick.model.state import State
from doorkick.referee.take_backs import may_take_back
from doorkick.rules.flow.waiting import prompt, window

_PASS = Action("pass")


class Trial(NamedTuple):
    game: Game
    card: str
    """The card that was played or used, if any."""
    certain: bool
    """Nothing was drawn, rolled or looked at, and nobody has a choice to make."""

    @property
    def state(self) -> State:
        return reading(self.game)[0]


def blinded(game: Game, seat: Seat) -> Game:
    """A copy that is the same whatever is hidden from this player, so what follows from it is no secret."""
    state = reading(game)[0].copy()
    state.seed, state.dice, state.dice_only = bytes(len(state.seed)), (), False
    rivals = [player for at, player in enumerate(state.players) if at != seat]
    for rival in rivals:
        rival.fresh = ()
    cards = state.box.pieces
    for name, deck in state.decks.items():
        pile = state.discards[name]
        held = [piece for rival in rivals for piece in rival.hand if cards[piece].deck == name]
        unseen = sorted([*held, *deck, *pile[:-1]])
        for rival in rivals:
            kept = [piece for piece in rival.hand if cards[piece].deck != name]
            rival.hand = kept + [unseen.pop() for _ in range(len(rival.hand) - len(kept))]
        deck[:], pile[:-1] = unseen[: len(deck)], unseen[len(deck) :]
    return Game(state)


def tried(game: Game, seat: Seat, action: Action) -> Trial | None:
    """The game after the move, if nobody cancels it. None if it is illegal."""
    trial, depth = game.copy(), len(reading(game)[0].stack)
    try:
        told = list(trial.apply(seat, action).happenings)
    except IllegalAction:
        return None
    state = reading(trial)[0]
    while len(state.stack) > depth and (top := window(state)) and top.kind in ("card", "curse"):
        told += trial.apply(top.awaited[0], _PASS).happenings
        state = reading(trial)[0]
    card = next((each.event.card for each in told if each.event.kind in ("played", "used")), None)
    seen = Events(tuple(each for each in told if each.event.kind != "game-won"))
    return Trial(trial, card or "", prompt(state) is None and may_take_back(game, trial, seat, seen))
