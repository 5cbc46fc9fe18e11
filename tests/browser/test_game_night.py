"""Four friends in four browsers, from a link to a win."""

import json
import re

import pytest
from playwright.sync_api import expect

from doorkick import Rules, packs
from tests.browser.visitor import DESK, PHONE, carry_on

TABLE = """
doors = ["bigfoot", "bullrog", "halfling", "squidzilla", "dwarf", "king-tut", "net-troll"]
treasures = ["yuppie-water", "sleep-potion", "cotion-of-ponfusion"]
dice = [1]

[[seat]]
name = "Ann"
level = 8
in_play = ["helm-of-courage"]
hand = ["magic-missile", "gazebo"]

[[seat]]
name = "Bo"
level = 5
in_play = ["boots-of-butt-kicking"]
hand = ["pit-bull"]

[[seat]]
name = "Cy"
level = 1
hand = ["hippogriff"]

[[seat]]
name = "Di"
level = 2
hand = ["enraged", "wishing-ring"]
"""
SECRETS = {
    "Ann": {"gazebo"},
    "Bo": set(),
    "Cy": {"hippogriff", "squidzilla"},
    "Di": {"wishing-ring", "king-tut"},
}
FACE_UP = {
    *("bigfoot", "bullrog", "halfling", "dwarf", "net-troll"),
    *("yuppie-water", "sleep-potion", "cotion-of-ponfusion"),
    *("helm-of-courage", "boots-of-butt-kicking", "magic-missile", "pit-bull", "enraged"),
}
CARDS = packs.load(["base"], Rules()).cards


@pytest.mark.long
def test_game_night(serve_by_hand, visit):
    club = serve_by_hand(TABLE)
    everyone = ann, bo, cy, di = [visit(device) for device in (DESK, PHONE, DESK, DESK)]
    link = gather(club.url, ann, bo, cy, di)
    trade(ann, bo)
    haggle_for_help(everyone, ann, bo)
    die(everyone, bo)
    drop_and_return(club, [ann, bo, di], cy, link, then=di)
    di.move("kick")
    di.move("loot")
    di.move("end")
    interrupt_the_win(everyone, ann, di)

    for name, visitor in zip(SECRETS, everyone, strict=True):
        assert cards_told(visitor) == FACE_UP | SECRETS[name]
        text = json.dumps(visitor.frames)
        hidden = set().union(*SECRETS.values()) - SECRETS[name]
        assert [card for card in hidden if CARDS[card].name in text] == []


def cards_told(visitor):
    """Every card that any frame names by id, be it alone or inside a move."""
    words = set(re.findall(r"[\w-]+", json.dumps(visitor.frames)))
    return words & CARDS.keys()


def gather(url, ann, bo, cy, di):
    link = ann.make_table(url, "Ann")
    bo.join(link, "Bo")
    cy.join(link, "Cy")
    di.page.goto(url)
    di.page.get_by_label("Invited?").fill(ann.page.locator(".invite-code b").inner_text())
    di.press("Join")
    di.page.wait_for_url(link)
    di.join(link, "Di")
    ann.choose("Time to react", "No timer")
    ann.choose("Bots", "Instant")
    ann.page.get_by_text("Slow and absent players").click()
    ann.choose("Wait for a dropped player", "15 s")
    ann.press("Deal the cards")
    return link


def trade(ann, bo):
    ann.press("Trade")
    ann.press("Helm of Courage")
    ann.press("Boots of Butt-Kicking")
    ann.press("Make the offer")
    bo.sees("Ann offers a trade. You get Helm of Courage. You give Boots of Butt-Kicking.")
    bo.press("Accept")
    expect(bo.page.locator(".character [data-card=helm-of-courage]")).to_be_visible()
    ann.click(ann.page.locator(".character [data-card=boots-of-butt-kicking]"))
    ann.move("equip boots-of-butt-kicking")


def haggle_for_help(everyone, ann, bo):
    ann.move("kick")
    ann.press("Ask for help")
    ann.choose("Whom to ask", "With Bo")
    ann.press("Make the offer")
    bo.sees("Ann asks for your help and offers one Treasure.")
    bo.press("Counter")
    bo.press("More")
    bo.press("Make the offer")
    ann.sees("Bo offers to help for 2 Treasures.")
    ann.press("Accept")
    ann.sees("Bo gets 2 Treasures.")
    ann.move("claim")
    carry_on(everyone, ann.offered("end"))
    expect(bo.hand.locator("[data-deck=treasure]")).to_have_count(2)
    ann.move("end")


def die(everyone, bo):
    carry_on(everyone, bo.offered("kick"))
    bo.move("kick")
    bo.move("run")
    carry_on(everyone, bo.log.locator("[data-line=looted]").nth(2))
    expect(bo.hand.locator("[data-card]")).to_have_count(0)


def drop_and_return(club, others, cy, link, then):
    cy.page.close()
    absence = then.page.locator(".plaque-absence")
    expect(absence).to_have_text("Dropped")
    club.wait(15)
    expect(absence).to_have_text("Bot stands in")
    carry_on(others, then.offered("kick"), idle=lambda: club.wait(1))
    expect(then.log).to_contain_text("Cy kicks open the door")
    cy.page = cy.open_tab()
    cy.page.goto(link)
    expect(cy.hand.locator("[data-card=squidzilla]")).to_be_visible()
    club.wait(0)
    expect(absence).to_have_count(0)


def interrupt_the_win(everyone, ann, di):
    carry_on(everyone, ann.offered("kick"))
    ann.move("kick")
    ann.move("claim")
    di.sees("Ann wins the game if this stands")
    di.play("enraged", "play enraged on net-troll")
    ann.sees("Losing by")
    ann.play("magic-missile", "play magic-missile on players")
    ann.move("claim")
    carry_on(everyone, ann.summary)
    for visitor in everyone:
        visitor.sees("Ann wins!")
