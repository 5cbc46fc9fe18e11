"""The engine's speed beside that of other engines: python benchmarks/engine.py [PEERS]

PEERS is a folder with peer_engines.py, whose engines must be installed. They are measured in turn with
Doorkick, round by round, so that a busy machine slows all alike. Every figure is CPU time on one core, and
the median of the rounds. docs/speed.md has the definitions.
"""

import argparse
import random
import runpy
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median
from time import process_time

from doorkick import Game, bots
from doorkick.rules import legal

NAMES = ["Ann", "Bo", "Cy", "Di"]
GAMES = 4  # of each sort in a round
PEERS = ("catanatron", "rlcard/uno-core", "open_spiel/crazy_eights")
DECISIONS, COPY = "decisions a second", "microseconds a copy"


def random_play(seeds):
    """Whole games, the deal included. Moves without a choice are timed, but not counted."""
    dice, tally, started = random.Random(seeds[0]), Counter(), process_time()
    for seed in seeds:
        game, moves, decisions, passes = Game.new(NAMES, seed=seed), 0, 0, 0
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
        DECISIONS: tally["decisions"] / seconds,
        "random moves a second": tally["moves"] / seconds,
        "% of random moves that are passes": 100 * tally["passes"] / tally["moves"],
    }


def casual_game(seed):
    """The moves of a game of casual bots."""
    game, moves = Game.new(NAMES, seed=seed), []
    players = [bots.make("casual", seed=seed + seat) for seat in range(len(NAMES))]
    while not game.over:
        seat = game.waiting_for[0]
        moves.append((seat, players[seat].choose(game.view(seat), game.legal_actions(seat))))
        game.apply(*moves[-1])
    return moves


def casual_play(seeds):
    started = process_time()
    games = {seed: casual_game(seed) for seed in seeds}
    seconds = process_time() - started
    verbs = Counter(action.verb for moves in games.values() for _, action in moves)
    return {
        "casual games a second": len(games) / seconds,
        "% of casual moves that are passes": 100 * verbs["pass"] / verbs.total(),
        "table moves a second": median(table_play(seed, games[seed]) for seed in seeds[:2]),
        COPY: median(copying(seed, moves) for seed, moves in games.items()),
    }


def table_play(seed, moves):
    """The engine's share of a server's move: a copy, and for each seat its view and its moves."""
    game, started = Game.new(NAMES, seed=seed), process_time()
    for move in moves:
        game = game.copy()
        game.apply(*move)
        for seat in range(len(NAMES)):
            game.view(seat)
            game.legal_actions(seat)
    return len(moves) / (process_time() - started)


def copying(seed, moves, times=2000):
    game = Game.new(NAMES, seed=seed)
    for move in moves[: len(moves) // 2]:
        game.apply(*move)
    started = process_time()
    for _ in range(times):
        game.copy()
    return 1e6 * (process_time() - started) / times


def peers_in(folder):
    """For each peer, a function that measures it."""
    script = runpy.run_path(str(folder / "peer_engines.py"))
    return {name: lambda name=name: script["measure"](*script["PEERS"][name]()) for name in PEERS}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("peers", nargs="?", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    peers = peers_in(options.peers) if options.peers else {}
    table_play(0, casual_game(0))  # Reads the pack and the catalogues.
    figures = defaultdict(list)
    for number in range(options.rounds):
        seeds = range(1 + GAMES * number, 1 + GAMES * (number + 1))
        ours = casual_play(seeds) | random_play(seeds)
        for name, measure in peers.items():
            theirs = measure()
            ours[f"{name}: {DECISIONS}"] = theirs["decisions_per_s"]
            ours[f"{name}: {COPY}"] = theirs["clone_us"]
            ours[f"{name}: Doorkick's decisions, times as fast"] = ours[DECISIONS] / theirs["decisions_per_s"]
            ours[f"{name}: Doorkick's copy, times as fast"] = theirs["clone_us"] / ours[COPY]
        for name, figure in ours.items():
            figures[name].append(figure)
    print("The rules are", "plain Python." if legal.__file__.endswith(".py") else "compiled.")
    for name, rounds in figures.items():
        print(f"{median(rounds):12,.2f}  {name} ({min(rounds):,.2f} to {max(rounds):,.2f})")


if __name__ == "__main__":
    main()
