"""A whole game in Firefox and in WebKit, over plain HTTP as on a home network. Screenshots go to tmp_path."""

import json
import time

import pytest

from tests.browser import engines
from tests.browser.visitor import DESK, ILLEGIBLE, MOST_CLICKS, NEXT_CLICK
from tests.server.harness import until

NOT_LOCALHOST = "[::ffff:7f00:1]"
"""127.0.0.1 by another name, from which browsers withhold what they allow only to localhost and HTTPS."""

WATCH = """window.faults ??= ["error", "unhandledrejection", "securitypolicyviolation"].flatMap((type) =>
  addEventListener(type, (fault) => faults.push(`${fault.message ?? fault.reason ?? fault.blockedURI}`))
  ?? [])"""

AIM = """((selector, words) => {
  const scope = document.querySelector("dialog") ?? document;
  const target = [...scope.querySelectorAll(selector)].find((each) =>
    each.offsetWidth > 1 && (each.getAttribute("aria-label") ?? each.textContent).startsWith(words));
  if (!target || target.closest("[data-fresh]")) return null;
  target.scrollIntoView({ block: "center" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return target.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
})"""


def called(function, argument=""):
    return f"({function.rstrip().removesuffix(';')})({argument})"


class Guest:
    def __init__(self, engine, album):
        self.engine, self.album, self.faults = engine, album, []

    def has(self, selector):
        return self.engine.evaluate(f"!!document.querySelector({json.dumps(selector)})")

    def arrive(self, selector):
        until(lambda: self.has(selector), engines.PATIENCE)
        self.engine.evaluate(WATCH)

    def press(self, words, selector="button, summary, label"):
        aim = f"{AIM}({json.dumps(selector)}, {json.dumps(words)})"
        spot = []
        until(lambda: spot.append(self.engine.evaluate(aim)) or spot[-1])
        self.engine.press(spot[-1])

    def check(self, name):
        time.sleep(0.5)  # For the picture's sake.
        (self.album / f"{name}.png").write_bytes(self.engine.screenshot())
        self.faults += [
            (name, fault)
            for script in ("faults.splice(0)", called(ILLEGIBLE))
            for fault in self.engine.evaluate(script)
        ]

    def play_until(self, selector):
        tried, clicks, clicked = [], 0, time.monotonic()
        while not self.has(selector):
            wish = json.dumps({"tried": tried, "initiative": True, "passing": True})
            if found := self.engine.evaluate(called(NEXT_CLICK, wish)):
                self.engine.press((found["x"], found["y"]), found["to"])
                tried, clicks, clicked = tried + found["cards"], clicks + 1, time.monotonic()
            else:
                time.sleep(0.05)
            if clicks > MOST_CLICKS or time.monotonic() - clicked > 60:
                self.check("stuck")
                pytest.fail(f"never saw {selector}")


@pytest.mark.long
@pytest.mark.parametrize(
    "start",
    [
        pytest.param(engines.firefox, marks=pytest.mark.skipif(not engines.FIREFOX, reason="needs Firefox")),
        pytest.param(
            engines.webkit,
            marks=pytest.mark.skipif(not engines.WEBKIT, reason="needs WebKitWebDriver and Xvfb"),
        ),
    ],
)
def test_a_game_is_played_from_the_home_page_to_its_summary(start, serve, tmp_path):
    url = serve(seed=7).replace("127.0.0.1", NOT_LOCALHOST)
    (home := tmp_path / "home").mkdir()
    with start(home) as engine:
        ann = Guest(engine, tmp_path)
        engine.resize(**DESK["viewport"])
        engine.goto(url)
        ann.arrive(".home")
        assert not engine.evaluate("isSecureContext")
        ann.check("home")
        ann.press("Make a table")
        ann.arrive(".lobby")
        for seat in 2, 3:
            ann.press("Add a bot")
            ann.arrive(f".roster li:nth-child({seat})")
        ann.press("Instant")
        ann.press("Quick phrases")
        ann.press("Well played")
        ann.arrive("[data-line=chat]")
        ann.check("lobby")
        ann.press("Deal the cards")
        ann.play_until(".stage.fighting")
        ann.check("desk")

        engine.goto(url)  # The seat is found again, by the cookie alone.
        ann.arrive(".home")
        engine.evaluate("[localStorage.clear(), sessionStorage.clear()]")
        ann.press("", "[href^='/t/']")
        ann.arrive(".hand")
        engine.resize(width=390, height=664)
        ann.check("phone")
        ann.press("Menu")
        ann.arrive("dialog")
        ann.check("menu")
        ann.press("Close")
        engine.evaluate("document.documentElement.style.setProperty('--settle-ms', 0)")  # To save minutes.
        ann.play_until(".outcome")
        ann.check("summary")
    # That notice only says that a resized window is laid out over two frames.
    assert [fault for fault in ann.faults if not fault[1].startswith("ResizeObserver loop")] == []
