"""One round of `engine.py`, printed as JSON: python engine_round.py NUMBER PACK ...

It plays by the documented API, so any checkout will do.
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Iterable
from statistics import median
from time import process_time

from doorkick import Action, Game, bots

NAMES = ["Ann", "Bo", "Cy", "Di"]
RANDOM_GAMES = 16
CASUAL_GAMES = 4
COPIES = 2000

Moves = list[tuple[int, Action]]


def new_game(seed: int) -> Game:
    return Game.new(NAMES, seed=seed, packs=tuple(sys.argv[2:]))


def random_play(seeds: Iterable[int], dice: random.Random) -> dict[str, float]:
    """Whole games, the deal included. Moves without a choice are timed, but not counted."""
    tally, started = Counter(), process_time()
    for seed in seeds:
        game, moves, decisions, passes = new_game(seed), 0, 0, 0
        while not game.over:
            seat = game.waiting_for[0]
            actions = game.legal_actions(seat)
            action = dice.choice(actions)
            game.apply(seat, action)
            moves += 1
            decisions += len(actions) > 1
            passes += action.verb == "pass"
        tally.update(moves=moves, decisions=decisions, passes=passes)
    seconds = process_time() - started
    return {
        "decisions a second": tally["decisions"] / seconds,
        "random moves a second": tally["moves"] / seconds,
        "% of random moves that are passes": 100 * tally["passes"] / tally["moves"],
    }


def casual_game(seed: int) -> Moves:
    game, moves = new_game(seed), []
    players = [bots.make("casual", seed=seed + seat) for seat in range(len(NAMES))]
    while not game.over:
        seat = game.waiting_for[0]
        moves.append((seat, players[seat].choose(game.view(seat), game.legal_actions(seat))))
        game.apply(*moves[-1])
    return moves


def casual_play(seeds: range) -> dict[str, float]:
    started = process_time()
    games = {seed: casual_game(seed) for seed in seeds}
    seconds = process_time() - started
    verbs = Counter(action.verb for moves in games.values() for _, action in moves)
    return {
        "casual games a second": len(games) / seconds,
        "% of casual moves that are passes": 100 * verbs["pass"] / verbs.total(),
        "table moves a second": median(table_play(seed, games[seed]) for seed in seeds[:2]),
        "microseconds a copy": median(copying(seed, moves) for seed, moves in games.items()),
    }


def table_play(seed: int, moves: Moves) -> float:
    """A copy and a move, and then for each seat its view and its moves."""
    game, started = new_game(seed), process_time()
    for move in moves:
        game = game.copy()
        game.apply(*move)
        for seat in range(len(NAMES)):
            game.view(seat)
            game.legal_actions(seat)
    return len(moves) / (process_time() - started)


def copying(seed: int, moves: Moves) -> float:
    game = new_game(seed)
    for move in moves[: len(moves) // 2]:
        game.apply(*move)
    started = process_time()
    for _ in range(COPIES):
        game.copy()
    return 1e6 * (process_time() - started) / COPIES


def main() -> None:
    first = 1 + RANDOM_GAMES * int(sys.argv[1])
    table_play(0, casual_game(0))  # Reads the pack and the catalogues.
    casual = casual_play(range(first, first + CASUAL_GAMES))
    figures = random_play(range(first, first + RANDOM_GAMES), random.Random(first)) | casual
    print(json.dumps({"rules": sys.modules["doorkick.rules.legal"].__file__, "figures": figures}))


if __name__ == "__main__":
    main()
