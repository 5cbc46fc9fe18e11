"""Crews on this machine.

The standard pools will not do: when a worker dies they lose every batch or wait for ever, and they cannot
be stopped in the middle of a game.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from doorkick.errors import InputError
from doorkick.sim.games import Job, play_batch
from doorkick.sim.running import Crew, Outcome

MOST_ON_WINDOWS = 60


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_crew(jobs: int) -> Crew:
    return Alone() if jobs == 1 else Processes(min(jobs, MOST_ON_WINDOWS) if os.name == "nt" else jobs)


class Alone:
    """This process itself, where a debugger or a profiler can follow the games."""

    def size(self) -> int:
        return 1

    def start(self, job: Job, batch: range) -> None:
        self._job, self._batch = job, batch

    def collect(self) -> Outcome:
        return self._batch, play_batch(self._job, self._batch)

    def close(self) -> None:
        pass


class Processes:
    """Workers that are started when there is work for them, and so replaced when they die."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._workers: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, range] = {}

    def size(self) -> int:
        return self._size

    def start(self, job: Job, batch: range) -> None:
        line = next((line for line in self._workers if line not in self._busy), None) or self._hire()
        self._busy[line] = batch
        with suppress(OSError):  # It has died, as `collect` will find.
            line.send((job, batch))

    def collect(self) -> Outcome:
        # The line that has waited longest comes first, so none is starved.
        ready = wait(list(self._busy))
        line = next(line for line in self._busy if line in ready)
        batch = self._busy.pop(line)
        try:
            answer = line.recv()
        except (EOFError, OSError):
            self._dismiss(line)
            return batch, None
        if isinstance(answer, InputError):
            raise answer
        return batch, answer

    def close(self) -> None:
        for line in list(self._workers):
            self._dismiss(line)

    def _hire(self) -> Connection:
        context = multiprocessing.get_context("spawn")  # The same on every system, and safe beside threads.
        ours, theirs = context.Pipe()
        worker = context.Process(target=_work, args=(theirs,))
        with _ctrl_c_held_back():
            worker.start()
            self._workers[ours] = worker
        theirs.close()
        return ours

    def _dismiss(self, line: Connection) -> None:
        worker = self._workers.pop(line)
        worker.kill()
        worker.join()
        line.close()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new worker inherits this, so it prints no traceback if Ctrl-C comes while it is starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # Starting it would let the signal through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, but is the parent's affair.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job, batch = line.recv()
            try:
                line.send(play_batch(job, batch))
            except InputError as error:
                line.send(error)


def _end_with_parent() -> None:
    """Even in the middle of a bot that never answers."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
