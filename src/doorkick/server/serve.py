"""Running the application on a socket."""

import gc
import sys
import threading
import time
from collections.abc import Sized

import uvicorn
from starlette.applications import Starlette

YOUNG_SECONDS = 0.5
FULL_SECONDS = 60
"""Between full collections, and a second more for each table, which adds about a millisecond to one."""


def web_server(app: Starlette) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        loop="doorkick.server.common.event_loop:new_loop" if sys.platform == "win32" else "auto",
        ws="websockets-sansio",
        ws_max_size=app.state.limiter.limits.message_bytes,
        # Compression would take a tenth of the time, and 200 KB for each table of four.
        ws_per_message_deflate=False,
        # A phone that falls asleep closes nothing, and is noticed only by its silence.
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=5,
        log_config=None,
        access_log=False,  # A table's path is its secret.
        proxy_headers=False,  # The application knows which proxies to believe.
        server_header=False,
    )
    return uvicorn.Server(config)


def collect_by_the_clock(tables: Sized) -> None:
    """For a process that only serves.

    Python collects cycles when objects have grown in number. A move replaces hundreds and adds none, so
    with many tables the young would pile up, and each collection would then hold up every move.
    """
    gc.collect()
    gc.freeze()
    gc.disable()
    threading.Thread(target=_keep_collecting, args=(tables,), daemon=True).start()


def _keep_collecting(tables: Sized) -> None:
    last_full = time.monotonic()
    while True:
        time.sleep(YOUNG_SECONDS)
        if time.monotonic() - last_full < FULL_SECONDS + len(tables):
            gc.collect(1)
        else:
            gc.collect()
            last_full = time.monotonic()
