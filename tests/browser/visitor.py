"""A person at a browser, who does everything by clicking."""

import json
import re
import time
from pathlib import Path

from playwright.sync_api import expect

DESK = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}

SCREENS = {"phone": (360, 640), "phone on its side": (740, 360), "laptop": (1366, 680), "TV": (1920, 1080)}

LAN_NAME = "doorkick.test"
"""The test browser takes it for this machine, but withholds what it allows only to localhost and HTTPS."""

PATIENCE_SECONDS = 20
MOST_CLICKS = 3000
"""Many times what a whole game takes."""

PAINTED = """async () => {
  for (const _ of ["painted", "effects run"]) await new Promise(requestAnimationFrame);
  await document.fonts.ready;
}"""

UNGUARDED = """addEventListener("DOMContentLoaded", () =>
  document.documentElement.style.setProperty("--settle-ms", 0))"""
"""A button that has just changed takes no press. Waiting for each would add minutes to a game."""

ILLEGIBLE = Path(__file__).with_name("illegible.js").read_text(encoding="utf-8")
NEXT_CLICK = Path(__file__).with_name("next_click.js").read_text(encoding="utf-8")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Visitor:
    """Keeps every console error, and every frame that the page's sockets receive."""

    def __init__(self, context, *, guarded=False):
        self.context, self.guarded = context, guarded
        if not guarded:
            context.add_init_script(UNGUARDED)
        self.errors = []
        self.frames = []
        self.clicks = 0
        self.tried = []
        self.loading = set()
        self.page = self.open_tab()

    def open_tab(self):
        page = self.context.new_page()
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("websocket", lambda socket: socket.on("framereceived", self.receive))
        page.on("request", lambda request: self.loading.add(request))
        page.on("requestfinished", lambda request: self.loading.discard(request))
        page.on("requestfailed", lambda request: self.loading.discard(request))
        # What a page was loading as it was left is never heard of again.
        page.on("framenavigated", lambda _: self.loading.clear())
        return page

    def receive(self, frame):
        self.frames.append(json.loads(frame))

    # Finding

    def button(self, name):
        """In the open sheet, if there is one."""
        scope = self.page.locator("dialog, body:not(:has(dialog))")
        return scope.get_by_role("button", name=re.compile(f"^{name}")).first

    @property
    def hand(self):
        return self.page.get_by_role("region", name="Your hand")

    @property
    def log(self):
        return self.page.locator(".rail [role=log]")

    @property
    def summary(self):
        return self.page.locator(".outcome")

    def offered(self, notation):
        return self.page.locator(f'[data-move="{notation}"]')

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def lines(self):
        return [line for frame in self.frames for line in frame.get("lines", ())]

    def cards(self):
        return self.hand.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")

    def illegible(self):
        """Small text, overflow, and what must be in view but is not."""
        if not self.page.evaluate(ILLEGIBLE):
            return []
        # Cards are fitted to their room as they are painted, and the first look may have come before that.
        self.page.evaluate(PAINTED)
        return self.page.evaluate(ILLEGIBLE)

    def illegible_anywhere(self):
        """The same on each of the screens."""
        own, faults = self.page.viewport_size, []
        for screen in reversed(SCREENS):
            self.resize(screen)
            self.page.evaluate(PAINTED)
            faults += [f"{screen}: {fault}" for fault in self.illegible()]
        self.page.set_viewport_size(own)
        return faults

    # Doing

    def resize(self, screen):
        width, height = SCREENS[screen]
        self.page.set_viewport_size({"width": width, "height": height})

    def click(self, locator, **options):
        self.settle()  # The page takes no move until the last one is answered.
        if self.guarded:
            locator.wait_for()
            expect(locator.locator("xpath=ancestor-or-self::*[@data-fresh]")).to_have_count(0)
        locator.click(**options)
        self.clicks += 1

    def press(self, name):
        self.click(self.button(name))

    def move(self, notation):
        """Make the move, even if the table asks whether that is wise."""
        self.click(self.offered(notation))
        self.settle()
        if (anyway := self.page.locator(".doubt .danger")).count():
            self.click(anyway)
            self.settle()

    def drag(self, start, end):
        """With the mouse, from one point to another. It counts as one click."""
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()
        self.clicks += 1

    def settle(self):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def rest(self):
        """Wait until the screen is drawn, with all that it fetches. For checks that look only once."""
        expect(self.page.locator("main").first).to_be_attached()
        self.settle()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            was_loading = bool(self.loading)
            self.page.evaluate(PAINTED)
            if not (was_loading or self.loading):
                return
            assert time.monotonic() < deadline, f"still loading {self.loading}"

    def look_at(self, card):
        self.settle()
        # With the right button, since the left one plays a card that has one harmless use.
        self.click(self.hand.locator(f"[data-card={card}]").first, button="right")

    def play(self, card, notation):
        self.look_at(card)
        self.move(notation)

    def make_table(self, url, name):
        self.page.goto(url)
        self.page.get_by_label("Your name").fill(name)
        self.press("Make a table")
        return self.page.get_by_label("The table\N{RIGHT SINGLE QUOTATION MARK}s link").input_value()

    def play_bots(self, url, bots=2):
        """As Ann, against bots that do not pause."""
        self.make_table(url, "Ann")
        for _ in range(bots):
            self.press("Add a bot")
        self.choose("Bots", "Instant")
        self.press("Deal the cards")
        expect(self.hand).to_be_visible()

    def deal(self, url, bots, packs=("base",), **rules):
        """The same in any language, without the lobby. Gives the table's link."""
        settings = {"packs": packs, "rules": rules, "pace": "untimed", "bot_speed": "instant"}
        table = {"name": "Ann", "bots": bots, "start": True, "settings": settings}
        ticket = self.context.request.post(f"{url}/api/tables", data=table).json()
        self.page.goto(f"{url}/t/{ticket['table']}#{ticket['token']}")
        expect(self.page.locator(".hand")).to_be_visible()
        return self.page.url

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.press("Sit down")
        self.sees("You are in.")

    def choose(self, group, option):
        self.page.get_by_role("group", name=group, exact=True).get_by_label(option).check()

    def step(self, *, initiative=True, passing=True, unless=None, before=None):
        """Click the obvious thing, as a plain player would, and tell whether there was one."""
        found = self.page.evaluate(
            NEXT_CLICK, {"tried": self.tried, "initiative": initiative, "passing": passing}
        )
        if not found:
            return False
        # Looked for only now, since what was found may be the very prompt that the test is waiting for.
        if unless and unless.count():
            self.page.evaluate("aim.abort()")
            return False
        if before:
            before()
        self.tried += found["cards"]
        if found["to"]:
            self.drag((found["x"], found["y"]), found["to"])
            return True
        # Not a locator's click, which would wait for a button that the table has since taken away.
        self.page.mouse.click(found["x"], found["y"])
        self.clicks += 1
        return True


def carry_on(visitors, until, *, initiative=False, idle=None, deciding=None):
    """Pass and answer prompts until the locator matches. With `initiative`, take whole turns too.

    It may take any time, but fails if the table stands still. `idle` is called when nobody has a click,
    and `deciding` before each click.
    """
    told, heard = 0, time.monotonic()
    while not until.count():
        if told < (frames := sum(each["type"] == "update" for one in visitors for each in one.frames)):
            told, heard = frames, time.monotonic()
        assert time.monotonic() - heard < PATIENCE_SECONDS, f"the table stood still before {until}"
        assert all(visitor.clicks < MOST_CLICKS for visitor in visitors), f"never saw {until}"
        stepped = [visitor.step(initiative=initiative, unless=until, before=deciding) for visitor in visitors]
        if deciding and any(stepped):  # The time that it takes is not the table's.
            heard = time.monotonic()
        if not any(stepped):
            if idle:
                idle()
            until.page.wait_for_timeout(25)
