"""A public address from Cloudflare's quick tunnels, by way of an installed `cloudflared`."""

import os
import re
import shutil
import subprocess
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import Literal

from doorkick.server.common.errors import Refusal

Status = Literal["connected", "lost", "exited"]

START_SECONDS = 90
"""It may take 15 seconds over the address, about 16 to give up on UDP, and 15 for each try over TCP."""

_FLAGS = (
    "--no-autoupdate",
    # The ingress rules of the user's own file would win over --url, and publish some other service.
    "--config=",
    # Unless it is given a protocol, a quick tunnel may insist on QUIC, which needs UDP.
    "--protocol=auto",
    # By default HTTP/2 comes after nine tries with growing pauses, which takes minutes.
    "--max-edge-addr-retries=1",
)

# Its error messages name the service's own API, which is no tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
# A line is a time, a level and a message. The fields after those may quote what a visitor sent.
_CONNECTED = re.compile(r"\S+ INF Registered tunnel connection")
_LOST = re.compile(r"\S+ \w+ (Retrying connection|Connection terminated|Unregistered tunnel connection)")
_CHATTER = re.compile(r"\S+ INF ")


class Tunnel:
    """What cloudflared's log says of it. A quick tunnel has one connection, so the latest line decides."""

    def __init__(self, log: Iterable[str]) -> None:
        self.address = ""
        self._complaint = ""
        self._changes: SimpleQueue[Status] = SimpleQueue()
        threading.Thread(target=self._read, args=(log,), daemon=True).start()

    def wait_until_connected(self, patience: float) -> None:
        try:
            status = self._changes.get(timeout=patience)
        except Empty:
            raise Refusal("share-too-slow", seconds=patience, said=self._complaint or "nothing") from None
        if status == "exited":
            raise Refusal("share-exited-early", said=self._complaint or "nothing")

    def changes(self) -> Iterator[Status]:
        """All since it first connected. It blocks, and ends with the program."""
        while (status := self._changes.get()) != "exited":
            yield status
        yield status

    def _read(self, log: Iterable[str]) -> None:
        """To the end, since the program would block on a full pipe."""
        connected = False
        for line in log:
            if not self.address and (found := _ADDRESS.search(line)):
                self.address = found[0]
            elif self.address and not connected and _CONNECTED.match(line):
                connected = True
                self._changes.put("connected")
            elif connected and _LOST.match(line):
                connected = False
                self._changes.put("lost")
            elif line.strip() and not _CHATTER.match(line):
                self._complaint = line.strip()[:200]
        self._changes.put("exited")


@contextmanager
def quick_tunnel(local_url: str, patience: float = START_SECONDS) -> Iterator[Tunnel]:
    """A tunnel that has connected, for as long as the block runs."""
    process = _start(local_url)
    try:
        assert process.stdout is not None
        tunnel = Tunnel(process.stdout)
        tunnel.wait_until_connected(patience)
        yield tunnel
    finally:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _start(local_url: str) -> subprocess.Popen[str]:
    program = shutil.which("cloudflared")
    if program is None:
        raise Refusal("share-not-installed")
    try:
        return subprocess.Popen(
            [program, "tunnel", *_FLAGS, "--url", local_url],
            # These are its settings too: they could pick another tunnel or service, or silence the log.
            env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # Out of reach of Ctrl+C, which would end it before the server knows that it is stopping.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # The same for Windows.
        )
    except OSError as error:
        raise Refusal("share-cannot-run", cause=str(error.strerror)) from None
