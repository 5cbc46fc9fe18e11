"""Clicks and seconds of waiting per turn, for four players at the default pace, in real browsers.

    python -m benchmarks.clicks [TURNS [SEED]]

A player puts on gear, traits and levels before a turn, and otherwise presses the gold button. Every press
counts, an answer to "Are you sure?" too, and a drag counts as one. Turns are everyone's. The players think
for no time, so the pause in which a changed button takes no press is off.

It needs a built client, as after ./check, and takes as long as the turns do.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.conftest import FLAGS
from tests.browser.visitor import DESK, Visitor
from tests.server.process import serving

NAMES = ("Ann", "Bo", "Cy", "Di")
POLL_SECONDS = 0.1


def seat(browser: Browser, url: str, people: int) -> list[Visitor]:
    host, *guests = visitors = [
        Visitor(browser.new_context(**DESK, reduced_motion="reduce")) for _ in range(people)
    ]
    link = host.make_table(url, NAMES[0])
    for name, guest in zip(NAMES[1:], guests, strict=False):
        guest.join(link, name)
    for _ in NAMES[people:]:
        host.press("Add a bot")
    host.press("Deal the cards")
    return visitors


def turns_begun(visitor: Visitor) -> int:
    return sum(line["event"]["kind"] == "turn" for line in visitor.lines() if line["event"])


def measure(visitors: list[Visitor], turns: int, *, passing: bool) -> tuple[float, float]:
    """Clicks per person, and seconds in which nobody had anything to click, both per turn."""
    host, waited = visitors[0], 0.0
    while turns_begun(host) <= turns and not host.summary.count():
        started = time.monotonic()
        if not turns_begun(host):  # Setup is not a turn.
            waited = 0
            for visitor in visitors:
                visitor.clicks = 0
        stepped = [visitor.step(passing=passing) for visitor in visitors]
        if not any(stepped):
            host.page.wait_for_timeout(POLL_SECONDS * 1000)
            waited += time.monotonic() - started
    played = min(turns, turns_begun(host))
    return sum(visitor.clicks for visitor in visitors) / len(visitors) / played, waited / played


def main() -> None:
    turns = int(sys.argv[1]) if len(sys.argv) > 1 else 24
    seed = sys.argv[2] if len(sys.argv) > 2 else "7"
    tables = {
        "One person and three bots": (1, True),
        "Four people who press Pass": (4, True),
        "Four people who let windows run out": (4, False),
    }
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for number, (name, (people, passing)) in enumerate(tables.items()):
            with serving("--database", Path(folder, f"{number}.db"), "--seed", seed) as (_, url, _):
                visitors = seat(browser, url, people)
                clicks, seconds = measure(visitors, turns, passing=passing)
                for visitor in visitors:
                    visitor.context.close()
            print(f"{name}: {clicks:.1f} clicks each and {seconds:.1f} s of waiting per turn", flush=True)


if __name__ == "__main__":
    main()
