"""Choosing boxes in the lobby, the card browser and the counter."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def test_a_host_sees_what_boxes_add_and_deals_a_sample_without_the_base_set(serve, visit):
    ann = visit(PHONE)
    ann.make_table(serve(), "Ann")
    ann.sees("Race: Dwarf, Elf and Halfling")
    expect(ann.page.get_by_label("Base set")).to_be_disabled()
    ann.page.get_by_text("168 cards").first.click()
    ann.sees("Monster 37")
    for box in ("The Wilds", "Rift"):
        ann.choose("Boxes", box)
    ann.page.get_by_label("Base set").uncheck()
    ann.page.get_by_label("Deal from a smaller sample").check()
    ann.choose("Cards in the sample", "100")
    for name in ("Add a bot", "Add a bot", "Deal the cards"):
        ann.press(name)
    expect(ann.hand).to_be_visible()
    settings = [frame["table"] for frame in ann.frames if frame.get("table")][-1]["settings"]
    assert (settings["packs"], settings["rules"]["sample"]) == (["wilds", "rift"], 100)


@pytest.mark.long
def test_the_card_browser_shows_any_boxes(serve, visit):
    ann = visit()
    ann.page.goto(f"{serve()}/cards")
    ann.choose("Boxes", "The Wilds")
    elf, pony = (ann.page.locator(f".gallery [data-card={card}]") for card in ("elf", "ember-pony"))
    expect(elf.or_(pony)).to_have_count(2)
    ann.page.get_by_label("Base set").uncheck()
    expect(elf).to_have_count(0)
    expect(pony).to_have_count(1)


@pytest.mark.long
def test_the_counter_offers_the_races_of_the_boxes_on_the_table(serve, visit):
    ann = visit(PHONE)
    ann.page.goto(f"{serve()}/counter")
    ann.press("Menu")
    ann.page.get_by_label("Base set").uncheck()
    ann.page.reload()
    ann.press("Add a player")
    expect(ann.button("Changeling")).to_be_visible()
    ann.press("Close")
    ann.press("Menu")
    ann.choose("Boxes", "Base set")
    for box in ("The Wilds", "Rift"):
        ann.page.get_by_label(box).uncheck()
    ann.press("Close")
    ann.press("Add a player")
    expect(ann.button("Warrior")).to_be_visible()
    expect(ann.button("Changeling")).to_have_count(0)


def test_a_draft_of_the_first_release_opens_with_its_replacement(serve, visit):
    ann, url = visit(), serve()
    ann.page.goto(url)
    draft = {"name": "Ours", "rows": [{"name": "Elf", "kind": "race", "bonus": "1"}]}
    ann.page.evaluate("draft => localStorage['doorkick.1.workshop'] = draft", json.dumps(draft))
    ann.page.goto(f"{url}/workshop")
    expect(ann.button("Play with these")).to_be_enabled()
    ann.page.locator("[data-card=elf]").click()
    ann.page.get_by_label("Replaces another box").uncheck()
    ann.sees('has a different "Elf"')


def test_alone_with_bots_a_player_answers_a_cards_question_and_skips_the_draws(serve, visit):
    ann = visit(PHONE)
    seats = 'seat = [{ name = "Ann", hand = ["tommy-gun", "o-rlyeh"] }, { name = "Bo" }, { name = "Cy" }]'
    ann.play_bots(serve(f'packs = ["cthulhu"]\ndoors = ["polly-polyp"]\n{seats}'))
    ann.play("tommy-gun", "play tommy-gun")
    ann.sees("Tommy Gun: Does this player answer to Tom")
    ann.press("Hint")
    ann.sees("Only the people at the table know that.")
    ann.move("choose yes")
    ann.move("kick")
    ann.sees("You could answer with O R'lyeh?")
    ann.press("Not until my turn")
    expect(ann.page.locator("[data-move=claim]")).to_be_visible()


@pytest.mark.long
def test_the_home_page_deals_the_boxes_that_were_last_chosen(serve, visit):
    ann = visit(PHONE)
    ann.page.goto(serve())
    ann.page.get_by_text("Boxes", exact=True).click()
    ann.sees("Tick another before you untick this one.")
    expect(ann.page.locator(".box", has_text="Rift")).to_contain_text("own cards")
    expect(ann.page.locator(".box", has_text="Cthulhu")).to_contain_text("A whole game.")
    ann.page.get_by_label("Munchkin Cthulhu").check()
    ann.page.get_by_label("Base set").uncheck()
    ann.page.reload()
    ann.sees("Boxes: Munchkin Cthulhu")
    ann.press("Play against bots")
    ann.sees("Build your character with them")
    assert [frame["table"] for frame in ann.frames if frame.get("table")][-1]["settings"]["packs"] == [
        "cthulhu"
    ]


def test_on_a_phone_boxes_are_a_press_from_the_deal_and_cards_come_before_filters(serve, visit):
    ann, url = visit(PHONE), serve()
    ann.make_table(url, "Ann")
    ann.press("Boxes: Base set")
    expect(ann.page.get_by_label("Base set")).to_be_in_viewport()
    ann.page.goto(f"{url}/cards")
    expect(ann.page.locator(".gallery li").first).to_be_in_viewport(ratio=0.5)
    ann.page.get_by_text("Boxes, edition and kind").click()
    ann.choose("Kind", "Race")
    expect(ann.page.locator(".gallery li")).to_have_count(3)
