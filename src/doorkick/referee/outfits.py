"""The moves that put on a player's best gear. The rules judge each, so any pack's Items count rightly."""

from typing import NamedTuple

from doorkick.game import Game, reading
from doorkick.model.actions import Action, card_in
from doorkick.model.record import Seat
from doorkick.referee.trials import blinded, tried
from doorkick.rules.core import strength

MOST_ITEMS = 12
"""Of those that could go on at one step. Pairs of them are tried too."""


class Outfit(NamedTuple):
    game: Game
    moves: tuple[Action, ...]
    worth: tuple[int, int]
    """Strength, and then cards in use: an Item without a bonus goes on where it pushes nothing out."""


def best_gear(game: Game, seat: Seat) -> tuple[tuple[Action, ...], int]:
    """The moves in order, and the strength that they add."""
    bare = best = _outfit(blinded(game, seat), seat, ())
    while len(best.moves) < MOST_ITEMS and (better := _improved(best, seat)):
        best = better
    for spare in best.moves:  # An Item that a later one pushes out need not leave the hand.
        shorter = _following(bare, seat, [move for move in best.moves if move != spare])
        best = shorter if shorter and shorter.worth >= best.worth else best
    return best.moves, best.worth[0] - bare.worth[0]


def _outfit(game: Game, seat: Seat, moves: tuple[Action, ...]) -> Outfit:
    state, _ = reading(game)
    total = strength.total(strength.character_parts(state, seat))
    return Outfit(game, moves, (total, len(state.players[seat].in_play)))


def _improved(outfit: Outfit, seat: Seat) -> Outfit | None:
    """By one move, or else by two: a pair of weapons may beat one that neither beats alone."""
    steps = _steps(outfit, seat)
    if not any(step.worth > outfit.worth for step in steps):
        steps = [second for first in steps for second in _steps(first, seat)]
    best = max(steps, key=lambda step: step.worth, default=outfit)
    return best if best.worth > outfit.worth else None


def _steps(outfit: Outfit, seat: Seat) -> list[Outfit]:
    cards = reading(outfit.game)[0].box.cards
    moves = [
        move
        for move in outfit.game.legal_actions(seat)
        if move.verb in ("equip", "swap")
        or (move.verb == "play" and (card := cards[card_in(move.card)]).kind == "item" and not card.plays)
    ]
    return [step for move in moves[:MOST_ITEMS] if (step := _following(outfit, seat, [move]))]


def _following(outfit: Outfit, seat: Seat, moves: list[Action]) -> Outfit | None:
    """None if a move is illegal, a cheat, or more than a change of gear."""
    game = outfit.game
    for move in moves:
        trial, cheated = tried(game, seat, move), reading(game)[0].players[seat].cheated
        if trial is None or not trial.certain or set(trial.state.players[seat].cheated) - set(cheated):
            return None
        game = trial.game
    return _outfit(game, seat, (*outfit.moves, *moves))
