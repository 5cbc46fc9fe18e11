"""Games against bots, from the home page to the summary."""

import re

import pytest
from playwright.sync_api import expect

from doorkick import packs
from tests.browser.visitor import LAN_NAME, PHONE, carry_on


def play_out(player, illegible):
    """Play to the summary, and give all that was `illegible()` at any decision."""
    faults = {}

    def look():
        faults.update(dict.fromkeys(illegible()))

    carry_on([player], player.summary, initiative=True, deciding=look)
    player.rest()
    look()
    return list(faults)


def test_a_seeded_game_is_played_to_its_end_by_clicking(serve, visit):
    ann = visit(reduced_motion="no-preference")
    ann.resize("laptop")
    ann.page.goto(serve(seed=7))
    ann.press("Play against bots")
    expect(ann.hand.locator("[data-card]")).to_have_count(8)
    dealt = ann.cards()

    ann.page.reload()
    expect(ann.hand).to_be_visible()
    assert ann.cards() == dealt

    ann.press("Menu")
    ann.page.get_by_text("Pace", exact=True).click()
    ann.choose("Bots", "Instant")
    ann.press("Close")
    assert play_out(ann, ann.illegible) == []

    view = next(frame["play"]["view"] for frame in reversed(ann.frames) if frame.get("play"))
    seats = []
    for play in filter(None, (frame.get("play") for frame in ann.frames)):
        changed = iter(play["view"]["seats"])
        seats = [seats[at] if at in play.get("same_seats", ()) else next(changed) for at in range(4)]
    winner = seats[view["winners"][0]]
    assert winner["level"] == 10
    expect(ann.summary.get_by_role("heading")).to_contain_text(winner["name"])
    ann.sees("The seed matches")


def test_the_guided_game_is_won_on_a_phone_over_plain_http_by_following_its_pointer(serve, visit):
    ann = visit(PHONE)
    ann.page.goto(serve().replace("127.0.0.1", LAN_NAME))
    assert ann.page.evaluate("[isSecureContext, !!crypto.subtle, !!navigator.clipboard]") == [False] * 3
    ann.press("Learn to play")
    ann.sees("1/")
    ann.press("Hint")
    expect(ann.page.locator(".coach")).to_contain_text(re.compile("1/.*Do it"))
    ann.press("Menu")
    ann.page.get_by_text("Pace", exact=True).click()
    ann.choose("Bots", "Instant")
    ann.press("Close")

    pointed = ann.page.locator(
        "dialog .primary, .tray ~ .bar .primary:enabled,"
        " main:not(:has(dialog, .tray [aria-pressed=true])) .advised, .outcome, .finale + .bar .primary"
    )
    while not ann.summary.count():
        assert ann.illegible() == []
        pointed.first.click()
        ann.settle()
    ann.sees("Hero wins!")
    ann.sees("That is the whole game")


@pytest.mark.long
@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("fr", 2), ("uk", 3)])
def test_an_epic_game_of_six_with_every_box_can_be_read_at_every_decision(serve, visit, language, seed):
    """On each of the screens, and on a TV that only watches. French and Ukrainian have the longest words."""
    ann, shared = visit(locale=language), visit(locale=language)
    ann.resize("phone")
    shared.resize("TV")
    link = ann.deal(serve(seed=seed), bots=5, packs=packs.bundled(), epic=True)
    shared.page.goto(f"{link}?watch")
    assert play_out(ann, lambda: ann.illegible_anywhere() + shared.illegible()) == []
