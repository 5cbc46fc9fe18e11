import os
import shutil
import tomllib
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import doorkick
from tests.browser.visitor import DESK, LAN_NAME, PATIENCE_SECONDS, Visitor
from tests.server.harness import Club
from tests.server.process import serving

CLIENT = Path(doorkick.__file__).parent / "server/static"
PATIENCE_MS = PATIENCE_SECONDS * 1000
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    "--no-proxy-server",
]


# Not for the session: Playwright keeps an event loop running, which tests that use asyncio cannot bear.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        path = os.environ.get("DOORKICK_CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def serve(tmp_path):
    """Start `doorkick serve`, with every game laid out as the situation says, and give its address."""
    with ExitStack() as stack:

        def start(situation=None, seed=1):
            arguments = ["--database", tmp_path / "games.db", "--seed", str(seed)]
            if situation:
                (tmp_path / "table.toml").write_text(situation, encoding="utf-8")
                arguments += ["--situation", tmp_path / "table.toml"]
            return stack.enter_context(serving(*arguments))[1].rstrip("/")

        yield start


@pytest.fixture
def serve_by_hand(tmp_path):
    """Start a server whose clock moves only by `wait`, for a test that must act before a timer runs out."""
    with ExitStack() as stack:

        def start(situation):
            club = Club(tmp_path / "games.db", seed=1, situation=tomllib.loads(situation), client=CLIENT)
            stack.callback(club.stop)
            return club

        yield start


@pytest.fixture
def visit(browser, serve, serve_by_hand):
    """Open a browser of someone's own. A console error in any of them fails the test.

    It asks for the servers so that they outlast the pages.
    """
    visitors = []

    def arrive(device=DESK, guarded=False, **options):
        context = browser.new_context(**{"reduced_motion": "reduce", **device, **options})
        context.set_default_timeout(PATIENCE_MS)
        visitors.append(Visitor(context, guarded=guarded))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
