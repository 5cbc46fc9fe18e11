"""Players at one table, each reading their own language."""

from typing import NamedTuple

from playwright.sync_api import expect

from doorkick import packs
from doorkick.text.cards import face
from doorkick.text.catalogue import say
from doorkick.text.languages import speaking
from doorkick.text.words import card_name
from tests.browser.polyglot import Reader

BOX = packs.load(["base"])
TABLE = """
doors = ["elf"]

[[seat]]
name = "Ann"
hand = ["enraged"]

[[seat]]
name = "Bo"
hand = ["ancient"]

[[seat]]
name = "Cy"
"""


class Words(NamedTuple):
    name: str
    rules: str
    refusal: str
    kick: str


def words(code, card):
    """From the catalogues, so that correcting a translation does not break the test."""
    with speaking(code):
        shown = face(BOX.cards[card], BOX)
        refusal = say("refuse-timing", word="combat", card=card_name(card, BOX))
        kick = say("log-kicked", player="Ann", kind="race", card=card_name("elf", BOX), level=0)
    return Words(shown.name, shown.rules, refusal, kick)


def look_at(reader, card):
    reader.card(card).click(position={"x": 15, "y": 60})


def reads_their_own(reader, card):
    """The page's words, the log, a card, and why that card cannot be played."""
    page, own = reader.page, words(reader.code, card)
    assert not {*own} & {*words("en", card)}
    assert reader.t("your-hand") != "Your hand"
    expect(page.locator("html")).to_have_attribute("lang", reader.code)
    expect(page.get_by_role("region", name=reader.t("your-hand"))).to_contain_text(own.name)
    expect(reader.visitor.log).to_contain_text(own.kick)
    look_at(reader, card)
    expect(page.locator("dialog .card-text")).to_contain_text(own.rules)
    expect(page.locator("dialog .reason")).to_contain_text(own.refusal)
    reader.press("close")


def test_a_french_and_a_ukrainian_player_share_a_table_and_one_switches_language(serve, visit):
    url = serve(TABLE)
    ann, bo = Reader(visit(locale="fr-CA"), "fr"), Reader(visit(locale="uk-UA"), "uk")
    ann.arrive(url, "Ann", "make-table")
    bo.arrive(ann.field("table-link").input_value(), "Bo", "sit-down")
    bo.visitor.sees(bo.t("waiting-for-host"))
    ann.press("add-bot")
    ann.press("deal-cards")
    ann.visitor.move("kick")
    reads_their_own(ann, "enraged")
    reads_their_own(bo, "ancient")

    ann.press("menu")
    ann.switch_to("sv")
    ann.page.keyboard.press("Escape")
    reads_their_own(ann, "enraged")
    expect(ann.visitor.log).not_to_contain_text(words("fr", "enraged").kick)

    look_at(ann, "elf")
    ann.visitor.move("play elf")
    for reader in (ann, bo):
        with speaking(reader.code):
            line = say("log-played", player="Ann", kind="trait", card=card_name("elf", BOX), aim="none")
        expect(reader.visitor.log).to_contain_text(line)
