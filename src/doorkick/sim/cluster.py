"""A crew on a Dask cluster."""

import logging
import re
from concurrent.futures import CancelledError
from typing import Any

from doorkick.errors import InputError
from doorkick.sim.extras import needing
from doorkick.sim.games import Job, play_batch
from doorkick.sim.running import Outcome
from doorkick.text.catalogue import say

with needing("dask"):
    import distributed

CONNECT_SECONDS = 10
BATCHES_PER_THREAD = 2
"""One to play and one on its way."""

_OBJECT = re.compile(r"^in <.*?>: ")  # Dask begins some messages with the address of an object.
_dask: Any = distributed  # Only some of it has types.


class Cluster:
    """Dask itself hands a lost worker's batches to another, and waits while there is none."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._log = logging.getLogger("distributed")
        self._log_level = self._log.level
        self._log.setLevel(logging.CRITICAL)  # It logs with tracebacks what we say in a line.
        try:
            _dask.comm.get_address_host_port(address)  # A client that chokes on an address is slow to close.
            self._client = _dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            self._log.setLevel(self._log_level)
            raise self._trouble(error) from None
        self._ended = _dask.as_completed(loop=self._client.loop)
        self._busy: dict[Any, range] = {}

    def threads(self) -> int:
        try:
            return sum(self._client.nthreads().values())
        except (OSError, RuntimeError) as error:
            raise self._trouble(error) from None

    def size(self) -> int:
        return BATCHES_PER_THREAD * max(self.threads(), 1)

    def start(self, job: Job, batch: range) -> None:
        future = self._client.submit(play_batch, job, batch, pure=False)
        self._busy[future] = batch
        self._ended.add(future)

    def collect(self) -> Outcome:
        future = next(self._ended)
        batch = self._busy.pop(future)
        try:
            return batch, future.result()
        except _dask.KilledWorker:
            return batch, None
        except (Exception, CancelledError) as error:  # Not a game's fault: `play_batch` counts those.
            raise self._trouble(error) from None

    def close(self) -> None:
        self._client.close()
        self._log.setLevel(self._log_level)

    def _trouble(self, error: BaseException) -> InputError:
        reason = error if isinstance(error, InputError) else error.__cause__ or error
        cause = " ".join(_OBJECT.sub("", str(reason)).split()) or type(error).__name__
        return InputError(say("simulate-cluster-trouble", address=self._address, cause=cause))
