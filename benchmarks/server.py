"""Moves a second, delay and memory of `doorkick serve`, beside boardgame.io. It needs Linux and two cores.

python benchmarks/server.py [PEERS]    # a folder with bgio/; leave it out for Doorkick's figures alone
"""

import argparse
import asyncio
import gc
import json
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
from itertools import cycle, islice
from pathlib import Path

import server_games
from server_games import STOPS, Position
from server_load import Phase, pace, serving, total

GAMES = 40
WARM_UP_GAMES = 15
STORED = 100
RATE = 200
PACED_SECONDS = 20
FIFTHS = 5

Games = list[list[Position]]


def peer(source: Path, scratch: Path) -> dict[str, dict[str, float]]:
    """Its figures at saturation, for each store."""
    folder = scratch / "bgio"
    folder.mkdir()
    for file in filter(Path.is_file, source.iterdir()):
        shutil.copyfile(file, folder / file.name)
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund"], cwd=folder, check=True)
    figures = {}
    for name, store in (("in-memory", "memory"), ("file", "flatfile")):
        command, environment = ["node", "load.js", store, str(GAMES)], {**os.environ, "PHASE_MS": "5000"}
        printed = subprocess.check_output(command, cwd=folder, env=environment)
        figures[name] = json.loads(printed)["saturated"]
    return figures


async def saturate(games: Games, others: Games, database: Path, stored: int, fifths: int) -> list[Phase]:
    """Each table moves again as soon as it may, a fifth of its game at a time.

    The `others` are played first and not measured: the peer has a warm-up too.
    """
    server_games.store(database, islice(cycle(game[-1] for game in games), stored))
    deals = [game[0] for game in (*others, *games)]
    ids = server_games.store(database, deals)
    async with serving(database) as server:
        for table_id, deal in zip(ids, deals, strict=True):
            await server.seat(table_id, deal.to_come)
        first, tables = server.tables[: len(others)], server.tables[len(others) :]
        await asyncio.gather(*(table.play(len(table.to_come)) for table in first))
        phases = []
        for done in range(fifths):
            plays = (table.play(len(table.to_come) // (FIFTHS - done)) for table in tables)
            phases.append(await server.measure(asyncio.gather(*plays)))
        return phases


async def crowd(games: Games, database: Path) -> None:
    """Tables at every stage of a game, which take turns to move."""
    positions = [game[stop] for stop in range(STOPS) for game in games]
    ids = server_games.store(database, positions)
    async with serving(database) as server:
        await server.seat(ids[0], positions[0].to_come)
        before = server.memory
        for table_id, position in zip(ids[1:], positions[1:], strict=True):
            await server.seat(table_id, position.to_come)
        gc.freeze()  # A pause of this process would count as the server's.
        delays: list[float] = []
        phase = await server.measure(pace(server.tables, RATE, PACED_SECONDS, delays))
        each = (server.memory - before) / (len(ids) - 1)
    ms = [1000 * delay for delay in statistics.quantiles(delays, n=100, method="inclusive")]
    print(f"{len(ids)} tables, {phase.moves} moves at {RATE} a second, {phase.cost:.2f} ms of CPU a move:")
    print(
        f"  to the last seat: median {ms[49]:.1f} ms, p99 {ms[98]:.1f} ms, most {1000 * max(delays):.0f} ms"
    )
    print(f"  {each / 1000:.0f} KB a table, beyond {before / 1e6:.0f} MB for the server with one")


def report(fifths: list[Phase], fuller: list[Phase], peers: dict[str, dict[str, float]]) -> None:
    whole = total(fifths)
    speed = whole.moves / whole.seconds
    print(f"{GAMES} whole games, {whole.moves} moves, {whole.passes / whole.moves:.0%} of them passes:")
    print(f"  {speed:.0f} moves a second, {whole.cost:.2f} ms of CPU a move")
    print(f"  server {whole.cpu / whole.seconds:.0%} busy, players {whole.own_cpu / whole.seconds:.0%}")
    print(f"  {whole.frames / whole.moves:.1f} frames a move, of {whole.bytes / whole.frames:.0f} bytes")
    for name, figures in peers.items():
        theirs, cost = figures["moves_per_s"], figures["cpu_ms_per_move"]
        print(f"  {speed / theirs:.2f} times boardgame.io's {name} store ({theirs} a second, {cost} ms)")
    print("  ms of CPU a move, by fifths of a game:", ", ".join(f"{fifth.cost:.2f}" for fifth in fifths))
    print("  bytes a frame, likewise:", ", ".join(f"{fifth.bytes / fifth.frames:.0f}" for fifth in fifths))
    growth = total(fuller).cost / total(fifths[: len(fuller)]).cost
    print(f"  a move costs {growth:.2f} times as much with {10 * STORED} stored games as with {STORED}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", nargs="?", type=Path)
    peers = parser.parse_args().peers
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    os.sched_setaffinity(0, {1})
    games = [server_games.play(seed) for seed in range(GAMES)]
    others = [server_games.play(GAMES + seed) for seed in range(WARM_UP_GAMES)]
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        theirs = peer(peers / "bgio", scratch) if peers else {}
        fifths = asyncio.run(saturate(games, others, scratch / "few.sqlite", STORED, FIFTHS))
        fuller = asyncio.run(saturate(games, others, scratch / "many.sqlite", 10 * STORED, 1))
        report(fifths, fuller, theirs)
        asyncio.run(crowd(games, scratch / "crowd.sqlite"))


if __name__ == "__main__":
    main()
