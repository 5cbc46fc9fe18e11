"""Whether a window is worth a player's attention. This looks at their hand, so only they may notice it."""

from doorkick.game import Game, reading
from doorkick.model.actions import Action, card_in, seat_in
from doorkick.model.record import Seat
from doorkick.model.state import State
from doorkick.rules import help, uses
from doorkick.rules.table import combat_of, in_combat
from doorkick.rules.waiting import is_open, window


def bears_on_window(game: Game, seat: Seat) -> bool:
    """Whether the player can do something that the open window is there for."""
    state, _ = reading(game)
    top = window(state)
    if top is None:
        return False
    actions = [action for action in game.legal_actions(seat) if action.verb != "pass"]
    if top.kind == "setup" or not is_open(top):
        return top.kind == "setup" or bool(actions)
    bears = _bears_on_turn_end if top.kind == "turn-end" else _bears_on_combat
    return any(action.verb == "accept" or bears(state, seat, action) for action in actions)


def _bears_on_turn_end(state: State, seat: Seat, action: Action) -> bool:
    """Only what would be too late after the next kick counts."""
    if action.verb not in ("play", "swap"):
        return False
    card = state.box.cards[card_in(action.card)]
    if any(use.when is not None and use.when.after_combat for use in card.plays):
        return seat_in(action.on) in (None, seat)
    next_up = (state.active + 1) % len(state.players) == seat
    return not next_up and all(use.timing in (("item",), ("trait",)) for use in uses.plays_of(card))


def _bears_on_combat(state: State, seat: Seat, action: Action) -> bool:
    if action.verb == "volunteer":
        asked_before = any(seat in (offer.by, offer.to) for offer in combat_of(state).declined)
        return not asked_before and help.turns_the_fight(state, seat)
    if action.verb == "use":
        return any(
            use.id == action.card and "combat" in use.timing for _, use in uses.abilities_of(state, seat)
        )
    if action.verb != "play":
        return False
    card = state.box.cards[card_in(action.card)]
    if card.kind == "monster" or any(
        {"combat", "before_running", "door_opened"} & set(use.timing) for use in card.plays
    ):
        return True
    target = seat_in(action.on)
    # Nobody wants to be asked in every fight whether to give a rival a level.
    return target is not None and in_combat(state, target) and (card.kind != "level-up" or target == seat)
