"""One link that still works next month: after every browser has forgotten it, and at another address."""

import gzip
import json
import re

from playwright.sync_api import expect

from tests.browser.visitor import LAN_NAME, PHONE
from tests.store import shapes

TABLE = """
doors = ["potted-plant"]

[[seat]]
name = "Ann"
level = 9
hand = ["gazebo"]

[[seat]]
name = "Bo"
hand = ["hippogriff", "wishing-ring"]

[[seat]]
name = "Cy"
hand = ["squidzilla"]
"""
HANDS = {"Ann": {"gazebo"}, "Bo": {"hippogriff", "wishing-ring"}, "Cy": {"squidzilla"}}


def deal(club, *visitors):
    """Each opens their private link. Gives the table's path."""
    host = club.host("Ann")
    tickets = [host.ticket]
    for name in list(HANDS)[1 : len(visitors)]:
        tickets.append(club.post(f"/tables/{host.table.id}/players", {"name": name}))
    for _ in range(len(visitors), 3):
        host.do("add-bot")
    host.do("start")
    for visitor, ticket in zip(visitors, tickets, strict=True):
        visitor.page.goto(f"{club.url}/t/{ticket['table']}#{ticket['token']}")
        expect(visitor.hand).to_be_visible()
    host.drop()
    return f"/t/{host.table.id}"


def forget_and_move(club, visitors):
    """Gives the server's new address."""
    for visitor in visitors:
        visitor.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        visitor.page.goto("about:blank")
        visitor.context.clear_cookies()
        visitor.frames.clear()
    club.restart()
    return club.url.replace("127.0.0.1", LAN_NAME)


def row(visitor, name):
    return visitor.page.locator(".roster li", has=visitor.page.get_by_text(name, exact=True))


def test_a_changed_line_up_plays_again_with_the_tally_whole(serve_by_hand, visit):
    club = serve_by_hand(TABLE)
    ann, bo = visit(), visit(PHONE)
    path = deal(club, ann, bo)
    ann.move("kick")
    ann.move("claim")
    club.wait(20)
    bo.sees("Ann wins!")

    link, di = forget_and_move(club, [ann, bo]) + path, ann
    bo.page.goto(link)
    bo.press("I am Bo")
    bo.sees("You are in.")
    club.wait(0)
    bo.sees("You are now the host.")
    di.join(link, "Di")
    bo.press("Watch the replay")
    bo.button("Next move").wait_for()
    club.wait(600)
    expect(row(di, "Bo")).to_contain_text("Host")
    bo.press("Close the replay")
    bo.sees("Not here, and not dealt in: Ann. Joining: Di.")
    bo.rest()
    assert bo.illegible() == []
    bo.press("Deal the cards")
    expect(di.hand).to_be_visible()

    di.page.evaluate("localStorage.clear(), sessionStorage.clear()")  # As Safari does after a week.
    di.page.reload()
    di.press("Menu")
    di.page.get_by_role("dialog").get_by_text("Players", exact=True).click()
    expect(row(di, "Di")).to_contain_text("You")
    expect(row(di, "Ann")).to_contain_text("1 win")


def test_everyone_is_back_in_the_middle_of_a_game_and_sees_no_hand_of_anothers(serve_by_hand, visit):
    club = serve_by_hand(TABLE)
    everyone = ann, _, cy = [visit(), visit(PHONE), visit()]
    path = deal(club, *everyone)
    ann.move("kick")

    link = forget_and_move(club, everyone) + path
    for name, visitor in zip(HANDS, everyone, strict=True):
        visitor.page.goto(link)
        visitor.press("Join the game")
        visitor.press(f"I am {name}")
        if visitor is not ann:
            number = visitor.page.locator(".invite-code b").inner_text()
            prompt = ann.page.get_by_role("dialog", name="A question for Ann")
            expect(prompt).to_contain_text(f"they are {name}. Their screen shows {number}.")
            prompt.get_by_role("button", name="Allow").click()
        expect(visitor.hand.locator("[data-card]")).to_have_count(len(HANDS[name]))
        if visitor is ann:
            expect(ann.page.get_by_role("dialog")).to_have_count(0)
            ann.press("Menu")  # The prompts must show over it.
    ann.press("Close")
    for name, visitor in zip(HANDS, everyone, strict=True):
        told = set(re.findall(r"[\w-]+", json.dumps(visitor.frames)))
        assert told.isdisjoint(HANDS[name])
        assert told.isdisjoint(card for other in everyone if other is not visitor for card in other.cards())
    ann.move("claim")
    club.wait(20)
    cy.sees("Ann wins!")


def test_a_browser_keeps_its_own_seat_beside_others_and_takes_it_to_a_new_address(serve_by_hand, visit):
    club, ann = serve_by_hand(TABLE), visit()
    path, home = deal(club, ann), ann.page
    ann.page = ann.open_tab()
    ann.page.goto(f"{club.url}{path}?watch")
    ann.press("Join the game")
    ann.page.get_by_label("Your name").fill("Di")
    ann.press("Sit down")
    ann.press("Take Brunhild")
    home.get_by_role("button", name="Allow").click()
    expect(ann.page.locator(".character")).to_contain_text("Di")
    ann.page.close()

    ann.page = home
    home.clock.install()
    home.reload()
    expect(ann.hand.locator("[data-card=gazebo]")).to_be_visible()
    club.restart()
    ann.sees("Connection lost")
    ann.rest()
    home.clock.fast_forward(5000)
    ann.press("Got a new link")
    link = club.url.replace("127.0.0.1", LAN_NAME) + path
    home.get_by_label("new link", exact=False).last.fill(link)
    ann.press("Join")
    home.wait_for_url(link)
    expect(ann.hand.locator("[data-card=gazebo]")).to_be_visible()
    ann.errors[:] = [error for error in ann.errors if "ERR_CONNECTION_REFUSED" not in error]


def test_a_friends_private_link_asks_before_it_shows_their_hand(serve_by_hand, visit):
    club, ann = serve_by_hand(TABLE), visit(PHONE)
    host = club.host("Ann")
    bo = club.post(f"/tables/{host.table.id}/players", {"name": "Bo"})
    host.do("add-bot")
    host.do("start")
    link = f"{club.url}/t/{host.table.id}"
    ann.page.goto(f"{link}#{host.ticket['token']}")
    expect(ann.hand).to_be_visible()
    ann.page.goto(f"{link}#{bo['token']}")
    ann.press("I am Ann")
    expect(ann.hand.locator("[data-card=gazebo]")).to_be_visible()
    assert "hippogriff" not in json.dumps(ann.frames)

    ann.press("Menu")
    ann.page.get_by_role("dialog").get_by_text("Players", exact=True).click()
    ann.press("Switch to Bo")
    expect(ann.hand.locator("[data-card=hippogriff]")).to_be_visible()


def test_the_seats_that_the_release_kept_in_the_browser_are_carried_over(tmp_path, serve_by_hand, visit):
    released = shapes.folder("store", 1)
    (tmp_path / "games.db").write_bytes(gzip.decompress((released / "games.sqlite.gz").read_bytes()))
    tickets = json.loads((released / "tickets.json").read_text(encoding="utf-8"))
    club, bo = serve_by_hand(TABLE), visit(PHONE)
    bo.page.goto(f"{club.url}/how-to-play")
    stored = json.dumps([tickets["mid-prompt"][1], *tickets["finished"]])
    bo.page.evaluate("stored => localStorage['doorkick.1.tickets'] = stored", stored)
    bo.page.goto(club.url)
    games = bo.page.get_by_role("region", name="Your games").get_by_role("listitem")
    expect(games).to_have_count(2)
    bo.page.evaluate("localStorage.clear()")
    bo.page.once("dialog", lambda dialog: dialog.accept())
    games.filter(has_text="Finished").get_by_role("button").click()
    expect(games).to_have_count(1)
    games.get_by_role("link", name="To move: Ann").click()
    expect(bo.page.locator(".character")).to_contain_text("Bo")
