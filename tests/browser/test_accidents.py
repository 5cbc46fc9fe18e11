"""No move by accident: stray presses, questions before a costly move, reloads and Back."""

from playwright.sync_api import expect

from tests.browser.test_moves import table
from tests.browser.visitor import PHONE

DOORS = 'doors = ["elf", "dwarf", "thief", "wizard", "cleric", "warrior"]'


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def settle_ms(visitor, time):
    visitor.page.evaluate("time => document.documentElement.style.setProperty('--settle-ms', time)", time)


def test_a_second_press_does_not_reach_what_the_first_has_brought(serve, visit):
    ann = visit(PHONE)
    ann.play_bots(serve(table('hand = ["crabs"]', top=DOORS)))
    page, kick, loot = ann.page, ann.offered("kick"), ann.offered("loot")
    spot = centre(kick)
    settle_ms(ann, 300)
    ann.guarded = True
    ann.press("Rules")
    ann.press("Close")
    expect(page.locator("[data-fresh]")).to_have_count(0)

    # However slow this machine is, the second press comes in time.
    page.evaluate("""addEventListener("click", () =>
        document.documentElement.style.setProperty("--settle-ms", 60000), { once: true })""")
    page.touchscreen.tap(*spot)
    expect(loot).to_be_visible()
    ann.settle()
    page.touchscreen.tap(*centre(loot))
    loot.press("Enter")
    ann.settle()
    expect(loot).to_be_visible()

    settle_ms(ann, 0)
    ann.guarded = False
    ann.move("loot")
    expect(ann.offered("end")).to_be_visible()


def test_back_closes_a_card_and_charity_outlasts_a_reload(serve, visit):
    ann = visit(PHONE)
    hand = '["crabs", "harpies", "gazebo", "bigfoot", "squidzilla"]'
    url = serve(table(f"level = 3\nhand = {hand}", top=DOORS))
    ann.play_bots(url)
    page, link = ann.page, ann.page.url
    ann.look_at("crabs")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == link

    for move in ("kick", "loot", "end"):
        ann.move(move)
    page.locator(".tray [data-card=gazebo]").click()
    page.get_by_label("Who gets Gazebo").select_option(index=1)
    page.reload()
    expect(page.get_by_label("Who gets Gazebo")).to_have_value("2")

    ann.press("Rules")
    ann.press("Close")
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{url}/")
