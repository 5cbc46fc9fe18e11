"""The moves that put on a player's best gear. The rules judge each, so any pack's Items count rightly."""

from typing import NamedTuple

from doorkick.game import Game, reading
from doorkick.model.actions import Action, card_in
from doorkick.model.cards import Card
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


def best_gear(game: Game, seat: Seat) -> tuple[tuple[Action, ...], int, list[str]]:
    """The moves in order, the strength that they add, and the Items with a power that they take off."""
    bare = best = _outfit(blinded(game, seat), seat, ())
    while len(best.moves) < MOST_ITEMS and (better := _improved(best, seat)):
        best = better
    for spare in best.moves:  # An Item that a later one pushes out need not leave the hand.
        shorter = _following(bare, seat, [move for move in best.moves if move != spare])
        best = shorter if shorter and shorter.worth >= best.worth else best
    return best.moves, best.worth[0] - bare.worth[0], _powers_lost(bare, best, seat)


def harmless(game: Game, seat: Seat, moves: list[Action]) -> list[Action]:
    """Those that put on an Item that fits or a first trait of its kind, and by which nothing is lost."""
    if reading(game)[0].combat:  # There a new race or class may strengthen the monster.
        return []
    bare = _outfit(blinded(game, seat), seat, ())
    return [move for move in moves if move.verb == "play" and not move.on and _only_adds(bare, seat, move)]


def _only_adds(bare: Outfit, seat: Seat, move: Action) -> bool:
    view, name = bare.game.view(seat), card_in(move.card)
    cards, before = view.box.cards, view.seats[seat]
    card = cards[name]
    if card.plays or card.sticks or card.doubles:
        return False
    if card.kind != "item" and any(cards[had].kind == card.kind for had in before.in_play):
        return False
    if card.big and sum(cards[held].big for held in view.hand) > 1:  # It would keep the other one out.
        return False
    dressed = _following(bare, seat, [move])
    if dressed is None:
        return False
    after = dressed.game.view(seat).seats[seat]
    return (
        name in (after.in_play if card.kind == "item" else after.traits)
        and after.strength >= before.strength
        and set(before.in_play) <= set(after.in_play)
    )


def _powers_lost(bare: Outfit, best: Outfit, seat: Seat) -> list[str]:
    before, after = bare.game.view(seat), best.game.view(seat)
    off = [name for name in before.seats[seat].in_play if name not in after.seats[seat].in_play]
    return [name for name in off if _has_power(before.box.cards[name])]


def _has_power(card: Card) -> bool:
    return bool(card.modifiers or card.abilities or card.triggers or card.acts_as)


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
