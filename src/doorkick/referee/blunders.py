"""Moves that throw the game away, as far as the player who makes them can tell."""

from typing import Literal, NamedTuple

from doorkick.game import Game, reading
from doorkick.model.actions import ANYONE, Action, card_in
from doorkick.model.record import NOBODY, Seat
from doorkick.model.state import State
from doorkick.referee.trials import Trial, blinded, tried
from doorkick.rules.combat import help
from doorkick.rules.core.basics import combat_of, ids, in_combat, others, undecided
from doorkick.rules.core.names import seat_named
from doorkick.rules.flow import stakes
from doorkick.rules.flow.waiting import busy_refusal, prompt, window
from doorkick.rules.player.charity import hand_limit

MOST_TRIALS = 200
"""For one question. The bundled packs seldom need a tenth of it."""


class Blunder(NamedTuple):
    kind: Literal["pass", "help", "help-short", "play", "run", "charity"]
    winners: tuple[Seat, ...] = ()
    """Who would win the game by it."""
    cards: tuple[str, ...] = ()
    """What the player could play instead."""


def blunder(game: Game, seat: Seat, action: Action) -> Blunder | None:
    """What is wrong with a move, if the player has a better one."""
    state, _ = reading(game)
    if state.winners or prompt(state) or busy_refusal(state):
        return None
    if action.verb == "end":
        return _charity(game, seat)
    if action.verb in ("play", "use"):
        return _harmful_play(game, seat, action)
    if undecided(state) is None:
        return None
    if action.verb in ("ask", "volunteer", "accept"):
        return _harmful_help(state, seat, action)
    top = window(state)
    if action.verb == "pass" and top and top.kind == "claim":
        return _letting_win(game, seat)
    gives_up = action.verb == "run" or (action.verb == "pass" and top is not None and top.kind == "run")
    return _giving_up(game, seat) if gives_up and in_combat(state, seat) else None


def _rivals_winning(state: State, seat: Seat) -> tuple[Seat, ...]:
    """Who wins the game without this player, if the combat is won as it stands."""
    combat = undecided(state)
    winners = list(state.winners) or (stakes.would_win(state, combat) if combat else [])
    winners = winners if state.rules.shared_wins else winners[:1]
    return () if seat in winners else tuple(winners)


def _lead(state: State) -> float:
    """How far ahead the combatants are; above zero just when they are winning."""
    combat = undecided(state)
    if combat is None:
        return 0
    standing = stakes.weigh(state, combat)
    gap = standing.players - standing.monsters
    return max(gap, 0.5) if standing.winning else min(gap, 0)


def _plays(game: Game, seat: Seat, verbs: tuple[str, ...] = ("play", "use")) -> list[tuple[Action, Trial]]:
    actions = [action for action in game.legal_actions(seat) if action.verb in verbs][:MOST_TRIALS]
    return [(action, trial) for action in actions if (trial := tried(game, seat, action))]


def _letting_win(game: Game, seat: Seat) -> Blunder | None:
    state, _ = reading(game)
    winners, lead = _rivals_winning(state, seat), _lead(state)
    if not winners:
        return None
    cards = [
        trial.card or card_in(action.card)
        for action, trial in _plays(blinded(game, seat), seat)
        if not trial.certain or _lead(trial.state) < lead or not _rivals_winning(trial.state, seat)
    ]
    return Blunder("pass", winners, tuple(dict.fromkeys(cards))) if cards else None


def _harmful_help(state: State, seat: Seat, action: Action) -> Blunder | None:
    if help.vacancy_refusal(state):
        return None
    for helper in _helpers(state, seat, action):
        if help.helper_refusal(state, helper) is None:
            imagined = help.imagine(state, helper)
            if winners := _rivals_winning(imagined, seat):
                return Blunder("help" if _lead(imagined) > 0 else "help-short", winners)
    return None


def _helpers(state: State, seat: Seat, action: Action) -> list[Seat]:
    """Who may come to help by this move."""
    named, fighter = seat_named(state, action.player), combat_of(state).fighter
    if action.verb == "accept":
        offers = [each for each in state.offers if each.to == seat and named in (NOBODY, each.by)]
        return [each.by if seat == fighter else seat for each in offers if each.kind != "trade"]
    if action.verb == "volunteer":
        return [seat]
    if named == NOBODY:
        return others(state, seat) if action.player.lower() == ANYONE else []
    return [named]


def _harmful_play(game: Game, seat: Seat, action: Action) -> Blunder | None:
    before, trial = reading(game)[0], tried(blinded(game, seat), seat, action)
    if trial is None or not trial.certain or not (winners := _rivals_winning(trial.state, seat)):
        return None
    was = max(_lead(before), 0) if _rivals_winning(before, seat) else 0
    return Blunder("play", winners) if trial.state.winners or _lead(trial.state) > was else None


def _giving_up(game: Game, seat: Seat) -> Blunder | None:
    """The strongest play first, until the fight is won or nothing more helps."""
    game, budget = blinded(game, seat), MOST_TRIALS
    cards: list[str] = []
    while budget > 0:
        lead, plays = _lead(reading(game)[0]), _plays(game, seat)
        budget -= len(plays)
        usable = [trial for _, trial in plays if trial.certain and in_combat(trial.state, seat)]
        best = max(usable, key=lambda trial: _lead(trial.state), default=None)
        if best is None or undecided(best.state) is None or _lead(best.state) <= lead:
            return None
        game, cards = best.game, [*cards, best.card]
        if _lead(best.state) > 0:
            return None if _rivals_winning(best.state, seat) else Blunder("run", cards=tuple(cards))
    return None


def _charity(game: Game, seat: Seat) -> Blunder | None:
    state, _ = reading(game)
    hand = ids(state, state.players[seat].hand)
    if len(hand) <= hand_limit(state, seat):
        return None
    verbs = ("play", "carry", "swap", "sell")
    words = [
        word
        for action in game.legal_actions(seat)
        if action.verb in verbs
        for word in (action.cards if action.verb == "sell" else [action.card])
    ]
    cards = [card_in(word) for word in words if not word.startswith("play/") and card_in(word) in hand]
    return Blunder("charity", cards=tuple(dict.fromkeys(cards))) if cards else None
