"""The page can write every language: its letters, in its own fonts, and its numbers."""

import re

import pytest
from playwright.sync_api import expect

from doorkick.text.languages import LOCALES
from tests.browser.polyglot import Reader

# People type names too, so these count even if no catalogue has them.
ALPHABETS = "àâæçéèêëîïôœùûüÿ åäö абвгдеёжзийклмнопрстуфхцчшщъыьэюя ґєіїʼ өү"
NUMBERS = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{MINUS SIGN}"
FOREIGN = "א"

WRITE = """async ([id, font, text]) => {
  const sample = Object.assign(document.createElement("p"), { id, textContent: text });
  sample.style.font = font;
  document.body.append(sample);
  await document.fonts.load(getComputedStyle(sample).font, text);
  await new Promise(requestAnimationFrame);
  return sample.offsetHeight;
}"""


def every_character():
    folders = (folder for folder in LOCALES.iterdir() if folder.is_dir())
    text = "".join(file.read_text(encoding="utf-8") for folder in folders for file in folder.iterdir())
    text += ALPHABETS + NUMBERS
    return "".join(sorted({*text, *text.upper()} - {"\n"}))


@pytest.mark.long
def test_letters_and_digits_are_the_pages_own_and_english_fetches_only_latin_fonts(serve, visit):
    ann, fetched = visit(locale="ar-EG"), []
    page = ann.page
    page.on("request", lambda request: fetched.extend(re.findall(r"(\w+(?:-ext)?)-\w+-normal", request.url)))
    page.goto(serve())
    expect(ann.button("Play against bots")).to_be_visible()
    ann.rest()
    assert fetched == ["latin", "latin"]

    inspector = ann.context.new_cdp_session(page)
    inspector.send("DOM.enable")
    inspector.send("CSS.enable")
    root = inspector.send("DOM.getDocument")["root"]["nodeId"]

    def borrowed(name, font, text):
        """How many glyphs came from the system's fonts."""
        page.evaluate(WRITE, [name, font, text])
        node = inspector.send("DOM.querySelector", {"nodeId": root, "selector": f"#{name}"})
        fonts = inspector.send("CSS.getPlatformFontsForNode", node)["fonts"]
        return sum(font["glyphCount"] for font in fonts if not font["isCustomFont"])

    assert borrowed("text", "600 1rem var(--text)", every_character()) == 0
    assert borrowed("display", "800 1rem var(--display)", every_character()) == 0
    assert borrowed("foreign", "600 1rem var(--text)", FOREIGN) == 1

    # Chromium cannot format Mongolian numbers, and would fall back on its own language's digits.
    reader = Reader(ann, "en")
    reader.switch_to("mn")
    reader.press("make-table")
    expect(page.get_by_text("Дахиад 2 тоглогч эсвэл бот хэрэгтэй.")).to_be_visible()
