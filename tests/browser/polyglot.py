"""The main screens in any language. Run `python -m tests.browser.polyglot CODE FOLDER` for screenshots."""

import base64
import os
import shutil
import sys
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from playwright.sync_api import expect, sync_playwright

from doorkick import packs
from doorkick.text.languages import LOCALES
from tests.browser.test_screens import TABLE
from tests.browser.visitor import PHONE, Visitor, carry_on
from tests.server.process import serving

OVERFLOW = r"""() => {
  const { scrollWidth, scrollHeight } = document.body;
  const found = scrollWidth > screen.width ? [`the page is ${scrollWidth} px wide`] : [];
  const playing = document.querySelector(".game:not(:has(.outcome))");
  if (playing && scrollHeight > screen.height) found.push(`the table is ${scrollHeight} px high`);
  const boxes = ".button, .card-name, .card-foot, .gallery:not(.whole) .card-text, .panel, dialog, h1, h2";
  for (const box of document.querySelectorAll(boxes)) {
    if (box.closest(".unseen") || !box.clientWidth) continue;
    const high = box.matches(".card-text") && box.scrollHeight > box.clientHeight + 2;
    const words = `${box.closest(".card")?.dataset.card ?? ""} ${box.textContent.slice(0, 60)}`;
    if (high || box.scrollWidth > box.clientWidth + 2) found.push(`cut off: ${words}`);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest(".unseen, .rail, .pile, .card-text, .gallery.whole")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{5,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) found.push(`broken: ${word}`);
    }
  }
  return found;
}"""

# The gallery lays out only the cards in sight, and lets them grow. At the table they cannot.
AS_AT_THE_TABLE = """(gallery) => {
  gallery.classList.remove("whole");
  for (const place of gallery.children) place.style.contentVisibility = "visible";
  gallery.scrollIntoView();
}"""


@cache
def _messages(code):
    bundle = FluentBundle([code], use_isolating=False)
    for file in LOCALES.joinpath(code).iterdir():
        if file.name.startswith("ui"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


class Reader:
    """A visitor who finds things by the ids of their messages."""

    def __init__(self, visitor, code):
        self.visitor, self.page, self.code = visitor, visitor.page, code

    def t(self, message, **args):
        bundle = _messages(self.code)
        return bundle.format_pattern(bundle.get_message(message).value, args)[0]

    def button(self, message):
        scope = self.page.locator("dialog, body:not(:has(dialog))")
        return scope.get_by_role("button", name=self.t(message), exact=True).first

    def press(self, *messages):
        for message in messages:
            self.visitor.click(self.button(message))

    def field(self, message):
        return self.page.get_by_label(self.t(message), exact=True)

    def choose(self, group, option, **args):
        group = self.page.get_by_role("group", name=self.t(group), exact=True)
        group.get_by_label(self.t(option, **args), exact=True).check()

    def arrive(self, url, name, button):
        self.page.goto(url)
        self.field("your-name").fill(name)
        self.press(button)

    def switch_to(self, code):
        self.field("language").select_option(code)
        expect(self.page.locator("html")).to_have_attribute("lang", code)
        self.code = code

    def card(self, card):
        return self.page.locator(f".hand [data-card={card}]").first


def tour(url, reader, bo):
    """Bring each screen up in turn, and yield its name. Bo reads English."""
    ann, page = reader.visitor, reader.page
    for path, shown in {"": ".home", "how-to-play": ".how-to-play", "cards": ".card"}.items():
        page.goto(f"{url}/{path}")
        expect(page.locator(shown).first).to_be_visible()
        yield path or "home"
    page.locator("details").evaluate("filters => filters.open = true")
    boxes = page.get_by_role("group", name=reader.t("boxes"), exact=True).get_by_role("checkbox")
    for at, pack in enumerate(packs.bundled()):
        boxes.nth(at).check()
        if at:
            boxes.nth(at - 1).uncheck()
            expect(page.locator(f".gallery [data-card={_only_in(packs.bundled()[at - 1])}]")).to_have_count(0)
        expect(page.locator(f".gallery [data-card={_only_in(pack)}]")).to_be_attached()
        page.locator(".gallery").evaluate(AS_AT_THE_TABLE)
        yield pack
    page.goto(f"{url}/workshop")
    expect(reader.button("welcome-new")).to_be_visible()
    yield "workshop"
    reader.press("welcome-new")
    expect(page.locator("dialog .card-text")).not_to_be_empty()
    yield "editor"
    yield from _counter(url, reader)

    reader.arrive(url, "Ann", "make-table")
    bo.join(reader.field("table-link").input_value(), "Bo")
    reader.press(*["add-bot"] * 4)
    reader.choose("bot-speed", "speed-name", speed="instant")
    reader.choose("time-to-react", "pace-name", pace="untimed")
    yield "lobby"
    for summary in page.locator(".box summary").all():
        summary.click()
    boxes.nth(len(packs.bundled()) - 1).check()
    reader.field("sample").check()
    expect(page.get_by_role("group", name=reader.t("sample-size"))).to_be_visible()
    yield "boxes"
    reader.field("sample").uncheck()
    boxes.nth(len(packs.bundled()) - 1).uncheck()
    reader.press("deal-cards")
    expect(ann.offered("kick").first).to_be_visible()
    yield "door"
    for opener in ("sell", "trade", "rules", "menu"):
        reader.press(opener)
        yield opener
        reader.press("close")
    page.locator("[data-move=kick]").first.click()
    expect(reader.button("ask-help")).to_be_visible()
    ann.settle()
    reader.card("wandering-monster").click()
    yield "card"
    page.locator("dialog [data-move*=harpies]").click()
    reader.press("ask-help")
    yield "help"
    reader.press("close")
    bo.press("Offer help")
    bo.press("Make the offer")
    expect(ann.offered("accept @1")).to_be_visible()
    yield "offer"
    ann.move("accept @1")
    yield "combat"
    reader.press("log-and-chat")
    yield "log"
    reader.press("close")
    ann.move("claim")
    yield "claim"
    carry_on([ann, bo], ann.summary)
    yield "summary"


def _only_in(pack):
    others = {card for other in packs.bundled() if other != pack for card in packs.own_cards(other)}
    return next(card for card in packs.own_cards(pack) if card not in others)


def _counter(url, reader):
    page = reader.page
    page.goto(f"{url}/counter")
    reader.press("counter-add-player")
    reader.field("counter-name").fill("Ann")
    for trait in range(2):
        page.locator(".trait").nth(trait).get_by_role("button").first.click()
    yield "counter-player"
    reader.press("save")
    yield "counter"
    reader.press("counter-menu")
    yield "counter-menu"
    reader.press("close", "counter-combat", "counter-pick-monster")
    page.locator(".bestiary button").last.click()
    yield "counter-combat"


def overflow(visitor):
    visitor.rest()
    return [" ".join(fault.split()) for fault in visitor.page.evaluate(OVERFLOW)]


def _photograph(code, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "table.toml").write_text(TABLE, encoding="utf-8")
    options = ["--database", folder / "games.db", "--seed", "1", "--situation", folder / "table.toml"]
    with sync_playwright() as playwright, serving(*options) as (_, url, _):
        expect.set_options(timeout=60_000)
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("DOORKICK_CHROMIUM") or shutil.which("chromium")
        )
        phone = browser.new_context(**PHONE, locale=code, reduced_motion="reduce")
        reader, pictures = Reader(Visitor(phone), code), []
        for screen in tour(url.rstrip("/"), reader, Visitor(browser.new_context(reduced_motion="reduce"))):
            pictures.append(base64.b64encode(reader.page.screenshot(path=folder / f"{screen}.png")).decode())
            for fault in overflow(reader.visitor):
                print(f"{screen}: {fault}")
        sheet = browser.new_page(viewport={"width": 2240, "height": 640})
        sheet.set_content(" ".join(f'<img src="data:image/png;base64,{each}">' for each in pictures))
        sheet.screenshot(path=folder / "all.png", full_page=True)
        print(*reader.visitor.errors, f"The screenshots are in {folder}.", sep="\n")


if __name__ == "__main__":
    _photograph(sys.argv[1], Path(sys.argv[2]))
