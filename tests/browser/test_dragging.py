"""Fewer taps: dragging a card to its target, and the button for the best gear."""

from playwright.sync_api import expect

from tests.browser.test_moves import table
from tests.browser.visitor import PHONE, centre


def test_a_turn_is_played_by_dragging_with_finger_and_mouse(serve, visit):
    ann = visit(PHONE)
    hand = '["elf", "leather-armor", "flaming-armor", "spiky-knees", "lose-a-level", "magic-missile"]'
    ann.deal(serve(table(f'hand = {hand}\nin_play = ["thief"]', 'doors = ["bigfoot"]', "level = 3")), 2)
    page, screen = ann.page, ann.context.new_cdp_session(ann.page)

    def card(word):
        ann.rest()
        return centre(page.locator(f'[data-drag="{word}"]'))

    def place(word):
        return centre(page.locator(f'[data-drop="{word}"]').first)

    def touch(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def lit():
        return set(page.locator("[data-lit]").evaluate_all("all => all.map(each => each.dataset.drop)"))

    x, y = card("hand/lose-a-level")
    touch("touchStart", (x, y))
    touch("touchMove", (x, y - 30))
    expect(page.locator(".carried")).to_be_visible()
    assert lit() == {"@0", "@1", "@2"}
    touch("touchMove", place("@1"))
    expect(page.locator(".carried > b")).to_contain_text("Curse")
    touch("touchEnd")
    expect(page.locator(".seats .plaque-level").first).to_contain_text("2")

    x, y = card("hand/elf")
    ann.drag((x, y), (x, y - 30))
    ann.rest()
    assert "elf" in ann.cards(), "a slip plays nothing"
    page.keyboard.press("Escape")
    ann.drag(card("hand/elf"), place("table"))
    expect(page.locator(".character [data-card=elf]")).to_be_visible()
    ann.drag(card("play/thief"), place("discard"))
    expect(page.locator(".character [data-card=thief]")).to_have_count(0)

    ann.press("Best gear \\+3")
    expect(ann.hand.locator("[data-card]")).to_have_count(2)
    assert sorted(ann.cards()) == ["leather-armor", "magic-missile"]

    ann.move("kick")
    ann.drag(card("hand/magic-missile"), place("players"))
    expect(page.locator(".tug-total.heroes")).to_contain_text("9")
    assert lit() == set()
