"""What the expansions bring to the table, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import AXE, SERIOUS
from tests.browser.visitor import PHONE, carry_on

TABLE = """
packs = ["wilds", "rift"]
doors = ["pit-bull"]
table = [
    "the-long-way-round", "childproof-seal", "freshness-seal", "hermetic-seal", "performing-seal",
    "warranty-seal",
]
rules.any_table_size = true

[[seat]]
name = "Ann"
level = 4
in_play = ["huge-rock", "elf", "crooner", "crabs", "porter", "perfect-hindsight", "lofty"]
links = { lofty = "elf" }
hand = ["spiky-bits", "button-marked-do-not-press", "fire-drill", "waiting-room", "detect-loose-change"]

[[seat]]
name = "Bo"
in_play = ["ember-pony", "wrangler", "go-faster-stripes"]
links = { go-faster-stripes = "ember-pony" }
hand = ["never-happened"]
"""


def faults(visitor):
    """What axe-core finds serious, and what cannot be read."""
    visitor.rest()
    return visitor.page.evaluate(SERIOUS) + visitor.illegible()


@pytest.mark.long
def test_a_game_with_a_dungeon_steeds_and_attachments_ends_by_the_seals(serve, visit):
    ann, bo = visit(PHONE), visit()
    ann.context.add_init_script(path=AXE)
    bo.join(ann.make_table(serve(TABLE), "Ann"), "Bo")
    ann.page.get_by_label("The Wilds").check()
    expect(bo.page.get_by_label("The Wilds")).to_be_checked()
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Allow 2 to 10 players").check()
    ann.choose("Time to react", "No timer")
    ann.press("Deal the cards")

    in_force = ann.page.get_by_role("list", name="In force for everyone")
    for words in ("Goal: Level 11", "The Long Way Round", "Seals 5 of 7"):
        expect(in_force).to_contain_text(words)
    ann.page.locator(".character [data-card=crabs]").click()
    expect(ann.page.locator("dialog .card")).to_contain_text("Tamed")
    ann.press("Close")

    ann.play("spiky-bits", "play spiky-bits on huge-rock")
    bo.sees("Ann plays Spiky Bits on Huge Rock")
    expect(bo.hand.locator(".lit [data-card=never-happened]")).to_be_visible()
    bo.move("pass")
    expect(ann.page.locator(".character li:has([data-card=huge-rock]) + li button")).to_have_accessible_name(
        "Spiky Bits +2, with Huge Rock"
    )
    assert faults(ann) == []

    ann.move("kick")
    ann.click(ann.page.locator(".side.foes h2 button"))
    expect(ann.page.locator("dialog .parts")).to_contain_text("Childproof Seal")
    ann.press("Close")
    assert faults(ann) == []
    ann.play("button-marked-do-not-press", "play button-marked-do-not-press on @1")
    carry_on([ann, bo], ann.summary)
    expect(ann.summary).to_contain_text("ends the game, and the most bonuses in play win")


EPIC_TABLE = """
packs = ["wilds", "rift"]
doors = ["dwarf", "high-horse", "duck-of-doom"]  # The diploma makes an Epic Wizard, who draws the first.
rules = { any_table_size = true, epic = true }

[[seat]]
name = "Ann"
level = 12
in_play = ["mail-order-diploma"]
hand = ["elf", "brand-ambassador"]

[[seat]]
name = "Bo"
in_play = ["brand-ambassador"]
hand = ["on-horseback"]
"""


@pytest.mark.long
def test_an_epic_turn_with_a_fought_steed_ends_by_the_cult(serve, visit):
    ann, bo = visit(PHONE), visit(PHONE)
    ann.context.add_init_script(path=AXE)
    bo.join(ann.make_table(serve(EPIC_TABLE), "Ann"), "Bo")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Allow 2 to 10 players").check()
    ann.choose("Time to react", "No timer")
    ann.press("Deal the cards")

    expect(ann.page.locator(".in-force .warning")).to_contain_text("Brand Ambassador: 1 of 2 players")
    ann.move("kick")
    expect(ann.page.locator(".room .shelf .card").first).to_have_attribute("data-card", "duck-of-doom")
    ann.move("pass")
    bo.move("pass")
    ann.move("choose fight")
    expect(ann.page.locator(".combat .card-badge")).to_have_text("Level 2")
    expect(ann.page.locator(".cause b")).to_have_text("Mail-Order Diploma")
    assert faults(ann) == []
    ann.move("choose no")

    bo.play("on-horseback", "play on-horseback on high-horse")
    expect(ann.page.locator(".side.foes .chip")).to_have_text("On Horseback")
    ann.move("pass")
    ann.play("brand-ambassador", "play brand-ambassador")
    carry_on([ann, bo], ann.summary)
    expect(ann.summary).to_contain_text("Brand Ambassador ends the game, and the highest Level wins")
