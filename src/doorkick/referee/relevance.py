"""Whether a window is worth a player's attention. This looks at their hand, so only they may notice it."""

from doorkick.game import Game, reading
from doorkick.model import effects as do
from doorkick.model.actions import Action, card_in, seat_in
from doorkick.model.cards import Use
from doorkick.model.conditions import Condition, Filter
from doorkick.model.designs import plays_of
from doorkick.model.record import Seat, records_in
from doorkick.model.state import State
from doorkick.rules.cards import uses
from doorkick.rules.combat import help
from doorkick.rules.core.basics import combat_of, in_combat, undecided
from doorkick.rules.flow import stakes
from doorkick.rules.flow.waiting import is_open, window

_PERSONAL = (do.GainLevels, do.LoseLevels, do.Stay, do.Attach, do.Hold, do.Cancel, do.If, do.Choose)
"""Effects that reach no further than whom they befall. Any other is taken to matter, so none is missed."""


def bears_on_window(game: Game, seat: Seat) -> bool:
    """Whether the player can do something that the open window is there for."""
    state, _ = reading(game)
    top = window(state)
    if top is None:
        return False
    actions = [action for action in game.legal_actions(seat) if action.verb not in ("pass", "show")]
    if top.kind == "setup":
        return True
    if not is_open(top) or (top.kind == "claim" and stakes.would_win(state, combat_of(state))):
        return bool(actions)
    if any(action.verb == "accept" for action in actions):
        return True
    if top.kind == "turn-end":
        return any(_bears_on_turn_end(state, seat, action) for action in actions)
    return any(_meddles(state, seat, action) for action in actions) or any(
        _prepares(game, seat, action) for action in actions
    )


def _bears_on_turn_end(state: State, seat: Seat, action: Action) -> bool:
    """Only what would be too late after the next kick counts."""
    if action.verb == "use":
        return any(_is_passing(use) for _, use in uses.abilities_of(state, seat) if use.id == action.card)
    if action.verb not in ("play", "swap"):
        return False
    card = state.box.cards[card_in(action.card)]
    if any(map(_is_passing, card.plays)):
        return card.kind != "level-up" or seat_in(action.on) in (None, seat)
    next_up = (state.active + 1) % len(state.players) == seat
    return not next_up and all(use.timing in (("item",), ("trait",)) for use in plays_of(card))


def _is_passing(use: Use) -> bool:
    """Whether it depends on what has happened in this turn."""
    conditions = records_in((use.when, use.target_when, use.effects), Condition)
    filters = records_in((use.when, use.target_cards, use.effects), Filter)
    deeds = any(each.after_combat or each.did for each in conditions)
    return deeds or any(each.recent or each.played_by for each in filters)


def _meddles(state: State, seat: Seat, action: Action) -> bool:
    if action.verb == "volunteer":
        asked_before = any(seat in (offer.by, offer.to) for offer in combat_of(state).declined)
        return not asked_before and help.turns_the_fight(state, seat)
    target = seat_in(action.on)
    at_combatant = target is not None and in_combat(state, target)
    if action.verb == "use":
        offered = [use for _, use in uses.abilities_of(state, seat) if use.id == action.card]
        return at_combatant or any(map(_reaches_out, offered))
    if action.verb != "play":
        suspect = seat_in(action.card)
        return action.verb == "accuse" and suspect is not None and in_combat(state, suspect)
    card = state.box.cards[card_in(action.card)]
    # Nobody wants to be asked in every fight whether to give a rival a level.
    at_combatant = at_combatant and (card.kind != "level-up" or target == seat)
    return at_combatant or card.kind == "monster" or any(map(_reaches_out, card.plays))


def _reaches_out(use: Use) -> bool:
    return not {"combat", "before_running", "door_opened"}.isdisjoint(use.timing) or any(
        not isinstance(effect, _PERSONAL) or effect.who not in ("you", "target")
        for effect in do.flattened(use.effects)
    )


def _prepares(game: Game, seat: Seat, action: Action) -> bool:
    """Whether a change to the player's own character changes the combat, or lets them meddle in it."""
    own = seat_in(action.on) in (None, seat)
    if not own or action.verb not in ("play", "use", "equip", "swap", "unequip", "discard"):
        return False
    trial = game.copy()
    trial.apply(seat, action)
    while (top := window(reading(trial)[0])) is not None and top.kind == "card":
        trial.apply(top.awaited[0], Action("pass"))
    state = reading(trial)[0]
    combat = undecided(state)
    if combat is None or combat.standing != combat_of(reading(game)[0]).standing:
        return True
    return any(_meddles(state, seat, each) for each in trial.legal_actions(seat))
