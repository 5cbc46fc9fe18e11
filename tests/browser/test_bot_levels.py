"""Choosing how good the bots are."""

import pytest
from playwright.sync_api import expect


@pytest.mark.long
def test_the_level_is_chosen_at_home_and_for_each_bot_in_the_lobby(serve, visit):
    url, ann = serve(), visit()
    ann.make_table(url, "Ann")
    ann.press("Add a bot")
    ann.page.get_by_label("How good is Brunhild?").select_option("Rookie")
    ann.press("Add a bot")
    expect(ann.page.get_by_label("How good is Grimbold?")).to_have_value("rookie")

    ann.page.goto(url)
    ann.choose("How good are the bots?", "Shark")
    ann.press("Play against bots")
    expect(ann.hand).to_be_visible()
    tables = [frame["table"] for frame in ann.frames if frame.get("table")]
    assert [player["skill"] for player in tables[-1]["players"]] == [None, "shark", "shark", "shark"]
