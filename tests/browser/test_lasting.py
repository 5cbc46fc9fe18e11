"""Lasting effects, the reserve and the questions that cards ask, on a phone."""

from playwright.sync_api import expect

from tests.browser.test_expansions import faults
from tests.browser.test_screens import AXE
from tests.browser.visitor import PHONE, carry_on

TABLE = """
packs = ["cthulhu"]
doors = ["pit-bull"]
reserve = ["cultist", "cultist"]
rules.any_table_size = true

[[seat]]
name = "Ann"
level = 9
in_play = ["backpack-full-of-dynamite"]

[[seat]]
name = "Bo"
hand = ["the-stars-are-right"]
"""


def test_a_question_shows_its_card_and_a_lasting_effect_opens_its_own(serve, visit):
    ann, bo = visit(PHONE), visit()
    ann.context.add_init_script(path=AXE)
    bo.join(ann.make_table(serve(TABLE), "Ann"), "Bo")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Allow 2 to 10 players").check()
    ann.choose("Time to react", "No timer")
    ann.press("Deal the cards")
    expect(ann.page.locator(".in-force li")).to_have_text("\N{MULTIPLICATION SIGN}2Reserve Cultist")

    ann.move("kick")
    carry_on([ann, bo], ann.offered("choose 1"))
    expect(ann.page.locator(".cause")).to_contain_text("roll the die")
    expect(ann.page.locator(".bar [data-move]")).to_have_text(list("123456"))
    assert faults(ann) == []
    ann.move("choose 1")
    carry_on([ann, bo], ann.offered("claim"))

    bo.play("the-stars-are-right", "play the-stars-are-right")
    carry_on([ann, bo], ann.page.locator(".seats .token.lasting"))
    assert faults(ann) == []
    ann.page.locator(".combat .chip.lasting").click()
    expect(ann.page.locator("dialog .card-name")).to_have_text("The Stars Are Right")
    expect(ann.page.locator("dialog .lasting-list")).to_contain_text("Lasting effects on Bo")
    expect(ann.page.locator("dialog .lasting-list")).to_contain_text("gets +3 for the rest of this combat")
