"""Players at one table, each reading their own language."""

from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser.polyglot import Reader

TABLE = """
doors = ["elf"]

[[seat]]
name = "Ann"
hand = ["humongous"]

[[seat]]
name = "Bo"
hand = ["ancient"]

[[seat]]
name = "Cy"
"""


class Words(NamedTuple):
    hand: str
    name: str
    rules: str
    refusal: str
    kicked: str


WORDS = {
    "fr": Words("Votre main", "Gigantesque", "2 Trésors de plus", "pendant un combat", "enfonce la porte"),
    "uk": Words("Ваша рука", "Прадавній", "на 2 Скарби більше", "лише під час бою", "Ann вибиває двері"),
    "en": Words("Your hand", "Humongous", "2 more Treasures", "during a combat", "Ann kicks open the door"),
}


def look_at(reader, card):
    reader.card(card).click(button="right")


def reads_their_own(reader, card):
    """The page's words, the log, a card, and why that card cannot be played."""
    page, own = reader.page, WORDS[reader.code]
    expect(page.locator("html")).to_have_attribute("lang", reader.code)
    expect(page.get_by_role("region", name=own.hand)).to_contain_text(own.name)
    expect(reader.visitor.log).to_contain_text(own.kicked)
    look_at(reader, card)
    expect(page.locator("dialog .card-text")).to_contain_text(own.rules)
    expect(page.locator("dialog .reason")).to_contain_text(own.refusal)
    page.keyboard.press("Escape")


def test_a_french_and_a_ukrainian_player_share_a_table_and_one_switches_language(serve, visit):
    url = serve(TABLE)
    ann, bo = Reader(visit(locale="fr-CA"), "fr"), Reader(visit(locale="uk-UA"), "uk")
    ann.arrive(url, "Ann", "make-table")
    bo.arrive(ann.field("table-link").input_value(), "Bo", "sit-down")
    bo.visitor.sees(bo.t("waiting-for-deal", name="Ann"))
    ann.press("add-bot", "deal-cards")
    ann.visitor.move("kick")
    reads_their_own(ann, "humongous")
    reads_their_own(bo, "ancient")

    ann.press("menu")
    ann.switch_to("en")
    ann.page.keyboard.press("Escape")
    reads_their_own(ann, "humongous")
    expect(ann.visitor.log).not_to_contain_text(WORDS["fr"].kicked)

    look_at(ann, "elf")
    ann.visitor.move("play elf")
    expect(ann.visitor.log).to_contain_text("Ann plays Elf")
    expect(bo.visitor.log).to_contain_text("Ann грає Ельфа")
