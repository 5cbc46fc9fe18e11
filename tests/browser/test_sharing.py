"""Several people at one device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, carry_on
from tests.server.harness import until

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
TABLE = """
doors = ["pit-bull"]
treasures = ["slimy-armor", "spiky-knees"]
[[seat]]
name = "Ann"
level = 3
hand = ["gazebo"]
[[seat]]
name = "Bo"
hand = ["enraged", "harpies"]
[[seat]]
name = "Cy"
"""


def add_bo(room):
    room.page.get_by_label("Who else plays here?").fill("Bo")
    room.page.keyboard.press("Enter")
    room.sees("Ann and Bo take turns at this device.")
    room.press("Add a bot")
    room.press("Deal the cards")


def in_the_page(room, *cards):
    """By id or by name, whether it is visible or not."""
    return set(re.findall("|".join(card.replace("-", ".") for card in cards), room.page.content().lower()))


def test_two_people_pass_a_phone_and_neither_finds_the_others_cards(serve_by_hand, visit):
    club, room = serve_by_hand(TABLE), visit(PHONE)
    secrets = "gazebo", "harpies", "slimy-armor"
    room.page.goto(club.url)
    room.page.get_by_label("Your name").fill("Ann")
    room.press("Play together on this device")
    add_bo(room)
    room.sees("Ann, take the device.")
    assert in_the_page(room, *secrets) == set()
    room.press("I am Ann")
    room.move("kick")
    assert in_the_page(room, *secrets) == {"gazebo"}
    room.move("claim")

    room.sees("Does anyone want to act?")
    assert in_the_page(room, *secrets) == set()
    assert room.illegible() == []
    club.wait(12)
    room.page.locator(".cover").get_by_role("button", name="Bo", exact=True).click()
    expect(room.page.locator(".clock")).to_contain_text("Bo")
    club.wait(10)  # The clock stands while the phone is handed over.
    room.press("I am Bo")
    room.look_at("harpies")
    assert in_the_page(room, *secrets) == {"harpies"}

    room.page.reload()
    expect(room.button("Nobody")).to_be_visible()
    assert in_the_page(room, *secrets) == set()
    club.wait(2)
    room.press("Nobody")
    room.press("I am Ann")
    expect(room.hand.locator("[data-card=slimy-armor]")).to_be_visible()
    room.press("Cover my cards")
    room.page.locator(".cover").get_by_role("button", name="Bo", exact=True).click()
    room.press("I am Bo")
    expect(room.hand.locator("[data-card=harpies]")).to_be_visible()
    assert in_the_page(room, *secrets) == {"harpies"}  # Ann's log named her Treasure.


@pytest.mark.long
def test_a_tablet_for_two_plays_a_whole_game_beside_a_bot_and_a_remote_friend(serve, visit):
    room, cy = visit(TABLET), visit(PHONE)
    cy.join(room.make_table(serve(seed=7), "Ann"), "Cy")
    room.choose("Bots", "Instant")
    room.press("Add someone on this device")
    add_bo(room)
    carry_on([room, cy], room.summary, initiative=True)
    lines = room.lines()
    assert {line["event"]["seat"] for line in lines if (line.get("event") or {}).get("kind") == "kicked"} == {
        0,
        1,
        2,
        3,
    }
    assert [line["text"] for line in lines if "stands in" in line["text"]] == []


def test_a_regular_joins_the_device_under_their_own_name_and_can_be_left_out_again(serve_by_hand, visit):
    club, room = serve_by_hand(TABLE), visit(TABLET)
    ann = club.host()
    club.join(ann, "Bo").drop()
    room.page.goto(f"{club.url}/t/{ann.table.id}#{ann.ticket['token']}")
    room.press("Add someone on this device")
    room.press("Bo plays on this device too")
    room.sees("Ann and Bo take turns at this device.")
    room.page.get_by_text("Is someone not here today?").click()
    room.press("Play without Bo")
    expect(room.button("Bo plays on this device too")).to_be_visible()
    until(lambda: ann.catch_up() or ann.table.players[1].presence != "here")
