"""Running the application on a socket."""

import gc

import uvicorn
from starlette.applications import Starlette


def web_server(app: Starlette) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_max_size=app.state.gate.limits.message_bytes,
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


def collect_seldom() -> None:
    """For a process that only serves. A move makes hundreds of objects, but hardly any cycles."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 5, 5)
