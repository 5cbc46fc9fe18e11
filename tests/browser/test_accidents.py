"""No move by accident: stray presses, questions before a costly move, reloads and Back."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_moves import table
from tests.browser.visitor import PHONE, centre

DOORS = 'doors = ["elf", "dwarf", "thief", "wizard", "cleric", "warrior"]'


def settle_ms(visitor, time):
    visitor.page.evaluate("time => document.documentElement.style.setProperty('--settle-ms', time)", time)


def test_a_turn_survives_stray_presses_back_and_reloads(serve, visit):
    ann = visit(PHONE)
    hand = '["crabs", "harpies", "gazebo", "bigfoot", "squidzilla"]'
    gear = 'in_play = ["buckler-of-swashing", "sentimental-value"]'
    links = 'links = { sentimental-value = "buckler-of-swashing" }'
    packs = 'packs = ["base", "wilds"]'
    url = serve(table(f"level = 3\nhand = {hand}\n{gear}\n{links}", top=f"{DOORS}\n{packs}"))
    ann.page.goto(url)
    page, link = ann.page, ann.deal(url, 2, packs=("base", "wilds"))

    # Back closes a card, and a sale is priced by the server and outlasts a reload.
    ann.look_at("crabs")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == link
    ann.press("Sell")
    ann.press("Buckler")
    page.reload()
    ann.sees("1,000 gold")
    expect(ann.button("Sell for a level")).to_be_enabled()
    ann.press("Close")

    # A button that has stood for a while takes a press, and the one that follows it does not.
    settle_ms(ann, 200)
    ann.guarded = True
    ann.press("Rules")
    ann.press("Close")
    expect(page.locator("[data-fresh]")).to_have_count(0)
    page.evaluate("""addEventListener("click", () =>
        document.documentElement.style.setProperty("--settle-ms", 60000), { once: true })""")
    page.touchscreen.tap(*centre(ann.offered("kick")))
    loot = ann.offered("loot")
    expect(loot).to_be_visible()
    ann.settle()
    page.touchscreen.tap(*centre(loot))
    loot.press("Enter")
    ann.rest()
    expect(loot).to_be_visible()
    settle_ms(ann, 0)
    ann.guarded = False

    # Ending into Charity asks first, and its picks outlast a reload.
    ann.move("loot")
    ann.click(ann.offered("end"))
    ann.sees("You could still use Elf and Dwarf")
    ann.press("Think again")
    ann.move("end")
    page.locator(".tray [data-card=gazebo]").click()
    page.get_by_label("Who gets Gazebo").select_option(index=1)
    page.reload()
    expect(page.get_by_label("Who gets Gazebo")).to_have_value("2")

    page.evaluate("history.back()")
    expect(page).to_have_url(f"{url}/")


@pytest.mark.long
def test_help_that_loses_the_game_says_so_and_accept_is_not_where_the_main_button_was(serve, visit):
    ann, bo = visit(PHONE), visit(PHONE)
    seats = table(
        'level = 9\ncarried = ["leather-armor"]',
        'doors = ["bigfoot"]',
        'level = 5\ncarried = ["flaming-armor"]',
    )
    bo.join(ann.make_table(serve(seats), "Ann"), "Bo")
    ann.press("Add a bot")
    ann.press("Deal the cards")
    kick = ann.offered("kick").bounding_box()
    bo.press("Trade")
    bo.press("Flaming Armor")
    bo.press("Offer as a gift")
    ann.sees("Bo offers you a gift. You get Flaming Armor.")
    accept = ann.offered("accept @1").bounding_box()
    assert accept["y"] + accept["height"] <= kick["y"]
    ann.move("decline @1")

    ann.move("kick")
    bo.press("Offer help")
    expect(bo.page.get_by_role("alert")).to_have_text("This help loses you the game: with it, Ann wins.")
    bo.press("Make the offer")
    bo.sees("Are you sure?")
    assert (bo.illegible(), ann.offered("accept @1").count()) == ([], 0)


def test_the_question_before_a_pass_does_not_tell_the_table_that_a_card_is_held(serve_by_hand, visit):
    ann, bo = visit(PHONE), visit(PHONE)
    club = serve_by_hand(table("level = 9", 'doors = ["crabs"]', 'hand = ["enraged"]'))
    sent = []
    bo.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    bo.join(ann.make_table(club.url, "Ann"), "Bo")
    ann.press("Add a bot")
    ann.press("Deal the cards")
    ann.move("kick")
    ann.move("claim")
    bo.click(bo.offered("pass"))
    bo.sees("Are you sure?")
    bo.click(bo.page.locator(".doubt .danger"))
    bo.settle()
    commands = [json.loads(frame).get("command", {}).get("type") for frame in sent]
    assert (commands.count("act"), commands.count("hold")) == (2, 0)
