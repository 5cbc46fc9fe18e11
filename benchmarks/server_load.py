"""A server process for `server.py`, and players who keep it busy. They look only at how a frame begins."""

import asyncio
import json
import os
import random
import secrets
import socket
import subprocess
import sys
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
from server_games import TOKENS, Move
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 600


class Table:
    """Four sockets. A move counts once the server has confirmed it, and a refusal ends the run."""

    def __init__(self, moves: Iterable[Move]) -> None:
        self.to_come = deque(moves)
        self.sockets: list[ClientConnection] = []
        self.listeners: list[asyncio.Task[None]] = []
        self.moves = self.passes = self.frames = self.bytes = 0
        self.heard = 0.0
        """When any seat was last told anything."""
        self._answers: asyncio.Queue[bytes] = asyncio.Queue()

    async def sit_down(self, url: str) -> None:
        for token in TOKENS:
            # Like a browser, it offers compression.
            seat = await connect(url, proxy=None, ping_interval=None, open_timeout=PATIENCE)
            await seat.send(json.dumps({"token": token}))
            await seat.recv()
            self.sockets.append(seat)
            self.listeners.append(asyncio.create_task(self._listen(seat)))

    async def move(self) -> None:
        seat, notation = self.to_come.popleft()
        request = {"id": secrets.token_hex(8), "command": {"type": "act", "move": notation}}
        await self.sockets[seat].send(json.dumps(request))
        answer = await self._answers.get()
        if not answer.startswith(b'{"type":"done"'):
            raise RuntimeError(f"{notation}: {answer.decode()}")
        self.moves += 1
        self.passes += notation == "pass"

    async def play(self, count: int) -> None:
        for _ in range(count):
            await self.move()

    async def _listen(self, seat: ClientConnection) -> None:
        try:
            while True:
                frame = await seat.recv(decode=False)
                self.heard = time.perf_counter()
                if frame.startswith(b'{"type":"update"'):
                    self.frames += 1
                    self.bytes += len(frame)
                else:
                    self._answers.put_nowait(frame)
        finally:
            self._answers.put_nowait(b"a socket has closed")


class Phase(NamedTuple):
    moves: int
    passes: int
    frames: int
    bytes: int
    seconds: float
    cpu: float
    """The server's, in all its threads."""
    own_cpu: float

    @property
    def cost(self) -> float:
        """Milliseconds of the server's CPU time for a move."""
        return 1000 * self.cpu / self.moves


def total(phases: Iterable[Phase]) -> Phase:
    return Phase(*map(sum, zip(*phases, strict=True)))


class Server:
    def __init__(self, process: psutil.Process, port: int) -> None:
        self.process = process
        self.tables: list[Table] = []
        self._port = port

    @property
    def memory(self) -> int:
        return self.process.memory_info().rss

    async def seat(self, table_id: str, moves: Iterable[Move]) -> None:
        self.tables.append(table := Table(moves))
        await table.sit_down(f"ws://127.0.0.1:{self._port}/api/tables/{table_id}/socket")

    async def measure(self, work: Awaitable[object]) -> Phase:
        before = self._so_far()
        await work
        return Phase(*(now - then for now, then in zip(self._so_far(), before, strict=True)))

    def _so_far(self) -> Phase:
        counts = ((table.moves, table.passes, table.frames, table.bytes) for table in self.tables)
        cpu = self.process.cpu_times()
        return Phase(
            *map(sum, zip(*counts, strict=True)),
            time.perf_counter(),
            cpu.user + cpu.system,
            time.process_time(),
        )


@asynccontextmanager
async def serving(database: Path) -> AsyncIterator[Server]:
    """`doorkick serve` on the first core alone, as the peer is."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["taskset", "-c", "0", sys.executable, "-m", "doorkick", "serve", "--no-open"]
    command += ["--limits", "off", "--port", str(port), "--database", str(database)]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DOORKICK_")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        server = Server(psutil.Process(process.pid), port)
        try:
            if not process.stdout.readline():
                raise RuntimeError("the server did not start")
            yield server
        finally:
            process.kill()
            listeners = [listener for table in server.tables for listener in table.listeners]
            await asyncio.gather(*listeners, return_exceptions=True)


async def pace(tables: list[Table], rate: int, seconds: int, delays: list[float]) -> None:
    """Moves arrive at random, table after table. A delay runs from when one was due, sent or not."""
    chance, due, schedule = random.Random(0), time.perf_counter() + 0.5, [[] for _ in tables]
    for number in range(rate * seconds):
        due += chance.expovariate(rate)
        schedule[number % len(tables)].append(due)

    async def follow(table: Table, times: list[float]) -> None:
        for at, until in zip(times, [*times[1:], due + 1], strict=False):
            await asyncio.sleep(at - time.perf_counter())
            await table.move()
            # Which seats will get a frame is not known, so wait for whatever comes before the next move.
            await asyncio.sleep(until - time.perf_counter())
            delays.append(table.heard - at)

    await asyncio.gather(*map(follow, tables, schedule))
