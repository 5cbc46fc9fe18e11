"""A card's question can be answered either way, and leaves in sight what it is about."""

from playwright.sync_api import expect

from tests.browser.visitor import carry_on

TABLE = """
packs = ["cthulhu", "unnatural-axe"]
doors = ["loggoth", "froggoth"]
rules.any_table_size = true

[[seat]]
name = "Ann"
in_play = ["investigator"]
hand = ["elf", "dwarf", "thief", "halfling"]

[[seat]]
name = "Bo"
hand = ["annihilation"]
"""


def test_a_lone_card_is_taken_with_one_press_and_an_invitation_shows_the_fight(serve, visit):
    ann, bo = visit(), visit()
    bo.join(ann.make_table(serve(TABLE), "Ann"), "Bo")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Allow 2 to 10 players").check()
    ann.choose("Time to react", "No timer")
    ann.press("Deal the cards")

    ann.play("halfling", "play halfling")
    carry_on([ann, bo], ann.page.locator("[data-line=played]"))
    assert any(line["text"] == "Ann announces Halfling." for line in ann.lines())
    expect(ann.page.locator("[data-line=announced]")).to_have_count(0)
    ann.move("kick")
    ann.sees("Investigator: Take Loggoth?")
    ann.press("Take")
    ann.sees("Ann draws Loggoth")
    for card in ann.page.locator(".tray .card-button").all():
        card.click()
    ann.press("Discard")
    carry_on([ann, bo], ann.offered("choose loggoth"))
    expect(ann.offered("choose loggoth")).to_have_text("Add Loggoth to the fight")
    expect(ann.page.locator(".stage.fighting")).to_be_visible()
