"""A public address from Cloudflare's quick tunnels, by way of an installed `cloudflared`."""

import queue
import re
import shutil
import subprocess
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from doorkick.server.refusal import Refusal

START_SECONDS = 45

# Its error messages name the service's own API, which is no tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")


@contextmanager
def quick_tunnel(local_url: str, patience: float = START_SECONDS) -> Iterator[str]:
    """The tunnel's address, for as long as the block runs."""
    program = shutil.which("cloudflared")
    if program is None:
        raise Refusal("share-not-installed")
    try:
        process = subprocess.Popen(
            [program, "tunnel", "--no-autoupdate", "--url", local_url],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise Refusal("share-failed", cause=str(error.strerror)) from None
    outcome: queue.SimpleQueue[str | Refusal] = queue.SimpleQueue()
    threading.Thread(target=_follow, args=(process.stdout, outcome), daemon=True).start()
    try:
        try:
            address = outcome.get(timeout=patience)
        except queue.Empty:
            raise Refusal("share-too-slow", seconds=patience) from None
        if isinstance(address, Refusal):
            raise address
        yield address
    finally:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()


def _follow(output: Iterable[str], outcome: queue.SimpleQueue[str | Refusal]) -> None:
    """Read to the end, since the program would block on a full pipe."""
    last, announced = "", False
    for line in output:
        last = line.strip() or last
        if not announced and (found := _ADDRESS.search(line)):
            announced = True
            outcome.put(found[0])
    outcome.put(Refusal("share-failed", cause=last[:200]))
