"""The counter: on one phone without a connection, and in a room on two."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import AXE, SERIOUS
from tests.browser.visitor import LAN_NAME, PHONE
from tests.server.process import serving


@pytest.fixture
def server(tmp_path):
    """One that can be stopped, and started again at its address."""

    class Server(ExitStack):
        url = "http://127.0.0.1:0"

        def start(self):
            arguments = ["--database", tmp_path / "games.db", "--port", self.url.rpartition(":")[2]]
            self.url = self.enter_context(serving(*arguments))[1].rstrip("/")

    with Server() as running:
        running.start()
        yield running


def add(visitor, name, *traits, by="Add a player"):
    visitor.press(by)
    visitor.page.get_by_label("Name").fill(name)
    for trait in traits:
        visitor.press(trait)
    visitor.press("Save")
    expect(row(visitor, name)).to_be_visible()


def row(visitor, name):
    return visitor.page.locator(".tally").filter(has_text=name)


def shows(visitor, name, level, gear):
    expect(row(visitor, name)).to_contain_text(
        re.compile(rf"Level {level}Gear \+?{gear}Strength {level + gear}$")
    )


def turn(visitor, dial, *steps, of=None):
    scope = visitor.page.get_by_role("region", name=of) if of else visitor.page
    for step in steps:
        name = f"{step:+}".replace("-", "\N{MINUS SIGN}")
        scope.get_by_role("group", name=dial, exact=True).get_by_role("button", name=name, exact=True).click()


def look_up(visitor, typed, name):
    visitor.page.get_by_label("Look up a monster").last.click()
    visitor.page.get_by_role("searchbox").fill(typed)
    visitor.press(name)


def forgive_the_outage(visitor):
    """The browser logs each request that finds no server. Only the files must not be among them."""
    visitor.errors[:] = [error for error in visitor.errors if not re.search("net::ERR_|WebSocket", error)]


def test_one_phone_counts_a_game_without_a_connection(server, visit):
    ann, failed = visit(PHONE), []
    ann.page.goto(server.url)
    ann.page.get_by_role("link", name="Count for a real table").click()
    add(ann, "Ann", "Warrior")
    ann.press("Menu")
    turn(ann, "Winning level", -1, -1, -1, -1, -1)
    ann.sees("works without a connection")

    server.close()
    network = ann.context.new_cdp_session(ann.page)
    network.send("Network.clearBrowserCache")
    ann.page.on("requestfailed", lambda request: failed.append(request.url))
    ann.page.reload()
    add(ann, "<i>Bo</i>", "Elf")
    turn(ann, "Level", 1, 1, 1)
    turn(ann, "Gear", 1, 1, 1)
    ann.press("Undo")
    shows(ann, "Ann", 4, 2)

    ann.press("Combat")
    look_up(ann, "harp", "Harpies")
    ann.sees("Winning by 2")
    ann.sees("If this fight is won, Ann wins the game!")
    ann.press("Add a monster")
    turn(ann, "Modifiers", 5, of="Monster 2")
    ann.sees("Losing by 4")
    expect(ann.button("Win 2 levels")).to_be_disabled()
    ann.page.get_by_label("Helper").select_option(label="<i>Bo</i> (1)")
    turn(ann, "Modifiers", 5, -1, -1, of="Players")
    expect(ann.page.locator(".tug output")).to_have_text("Winning")
    ann.page.get_by_label("Wins a tie").uncheck()
    ann.sees("Losing the tie")
    ann.press("Undo")
    ann.press("Win 2 levels")
    ann.sees(re.compile("^Ann wins the game!"))

    ann.page.reload()
    shows(ann, "Ann", 5, 2)
    shows(ann, "<i>Bo</i>", 3, 0)
    ann.press("Roll")
    expect(ann.page.get_by_role("img", name=re.compile("The die shows [1-6]"))).to_be_visible()
    ann.press("Close")
    ann.press("Rules")
    ann.page.get_by_role("searchbox").fill("charity")
    expect(ann.page.locator(".rule").first).to_contain_text("R-CHARITY-")
    assert [url for url in failed if "/api/" not in url] == []

    with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):  # No page of the game is kept.
        ann.page.goto(server.url)
    forgive_the_outage(ann)


@pytest.mark.long
def test_two_phones_share_a_room_across_a_restart(server, visit):
    ann, bo = visit(PHONE), visit(PHONE)
    ann.page.goto(f"{server.url}/counter")
    add(ann, "Ann")
    add(ann, "Cy")
    ann.press("Menu")
    ann.press("Share with other phones")
    expect(ann.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    link = ann.page.get_by_role("textbox").input_value()
    ann.press("Close")

    bo.page.goto(re.sub("//[^:]+", f"//{LAN_NAME}", link))  # Plain HTTP, as on a home network.
    add(bo, "Bo", by="Add yourself")
    turn(bo, "Level", 1, 1)
    turn(ann, "Gear", 1)
    shows(ann, "Bo", 3, 0)
    shows(bo, "Ann", 1, 1)
    row(bo, "Cy").click()
    expect(bo.page.get_by_role("group", name="Level")).to_have_count(0)
    bo.press("Count for Cy here")
    turn(bo, "Gear", 1)
    shows(ann, "Cy", 1, 1)

    ann.press("Combat")
    bo.sees("Winning by 1")
    bo.press("Combat")
    # Taps that cross on their way both count, and an undo takes back only one's own.
    for visitor, side, key in (ann, "heroes", "+1"), (bo, "foes", "+5"):
        tap = "key => { for (let i = 0; i < 8; i++) key.click() }"
        visitor.page.locator(f".fight-side.{side}").get_by_text(key, exact=True).last.evaluate(tap)
    for visitor in ann, bo:
        visitor.sees("Losing by 31")
    turn(ann, "Modifiers", -1, of="Monster 1")
    bo.sees("Losing by 30")
    bo.press("Undo")
    ann.sees("Losing by 25")

    server.close()
    bo.sees("Connection lost")
    expect(bo.button("End combat")).to_be_disabled()
    server.start()
    bo.press("End combat")
    shows(ann, "Bo", 3, 0)
    bo.page.reload()
    turn(bo, "Level", 1)
    shows(ann, "Cy", 2, 1)
    forgive_the_outage(ann)
    forgive_the_outage(bo)


def tour(url, ann):
    """Bring each screen up in turn, and yield its name."""
    ann.page.goto(f"{url}/counter")
    ann.sees("Playing with real cards?")
    yield "empty"
    add(ann, "Ann", "Dwarf", "Warrior")
    add(ann, "Wolfgang Amadeus Moz", "Halfling", "Wizard")
    add(ann, "Cy", "Elf")
    ann.press("Menu")
    turn(ann, "Winning level", -10, 1)
    yield "menu"
    ann.press("Close")
    turn(ann, "Level", 1)
    yield "players"
    ann.press("Edit Ann")
    yield "player"
    ann.press("Close")
    ann.press("Combat")
    ann.press("Look up a monster")
    yield "monsters"
    ann.press("Bigfoot")
    ann.page.get_by_label("Helper").select_option(label="Cy (1)")
    yield "combat"
    ann.press("Roll")
    yield "die"
    ann.press("Close")
    ann.press("Menu")
    ann.press("Share with other phones")
    ann.sees("Invite friends")
    yield "invitation"
    ann.press("Close")
    yield "room"


@pytest.mark.parametrize("scheme", ["light", pytest.param("dark", marks=pytest.mark.long)])
def test_every_screen_is_accessible_and_fits_a_phone(serve, visit, scheme):
    ann, faults = visit(PHONE, color_scheme=scheme), []
    ann.context.add_init_script(path=AXE)
    spilt = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.className)"
    for screen in tour(serve(), ann):
        ann.rest()
        found = ann.page.evaluate(SERIOUS) + ann.page.locator(
            "html, dialog, .panel, .button, .tally-who"
        ).evaluate_all(spilt)
        faults += [f"{screen}: {fault}" for fault in found]
    assert faults == []
