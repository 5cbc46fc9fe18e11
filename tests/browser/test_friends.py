"""What only happens between people: clocks, talk, the host's word, and coming and going."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

TABLE = """
doors = ["potted-plant"]
door_discards = ["crabs", "harpies"]

[[seat]]
name = "Ann"
level = 2

[[seat]]
name = "Bo"
in_play = ["helm-of-courage"]
hand = ["wand-of-dowsing", "gazebo"]

[[seat]]
name = "Cy"
"""
MARKUP = "<b>Bo</b>"


@pytest.fixture
def club(serve_by_hand):
    return serve_by_hand(TABLE)


@pytest.fixture
def friends(club, visit):
    ann, bo = visit(), visit(PHONE)
    bo.join(ann.make_table(club.url, "Ann"), MARKUP)
    ann.press("Add a bot")
    ann.choose("Time to react", "Relaxed")
    ann.press("Deal the cards")
    expect(bo.hand).to_be_visible()
    return ann, bo


def test_wait_and_choosing_a_card_both_hold_the_clock(friends, club):
    ann, bo = friends
    ann.move("kick")
    ann.move("claim")
    held = ann.page.locator(".clock output")
    expect(bo.page.get_by_role("timer")).to_be_visible()
    bo.press("Wait!")
    expect(held).to_have_text(
        f"{MARKUP} says \N{LEFT DOUBLE QUOTATION MARK}Wait!\N{RIGHT DOUBLE QUOTATION MARK}"
    )
    bo.press("Wait!")
    expect(held).to_have_count(0)
    bo.look_at("gazebo")
    expect(held).to_be_visible()
    bo.press("Close")
    expect(held).to_have_count(0)
    bo.play("wand-of-dowsing", "play wand-of-dowsing")
    expect(bo.button("Wait!")).to_have_attribute("aria-pressed", "true")
    bo.page.locator(".tray [data-card=harpies]").click()
    bo.press("Take")
    bo.press("Skip this fight")
    expect(bo.button("Skip this fight")).to_have_count(0)
    club.wait(2)  # The bot's pause, and far less than the window.
    expect(ann.offered("end")).to_be_visible()


def test_talk_stays_text_and_the_host_has_the_last_word(friends):
    ann, bo = friends
    bo.press("Log and chat")
    bo.page.get_by_role("dialog").get_by_label("Say something").fill("<img src=x> hello")
    bo.page.keyboard.press("Enter")
    expect(ann.log).to_contain_text(f"{MARKUP}: <img src=x> hello")
    bo.press("Quick phrases")
    bo.press("Nothing personal")
    expect(ann.log).to_contain_text("Nothing personal.")
    bo.press("Close")

    bo.look_at("gazebo")
    bo.page.get_by_text("Show this card to").click()
    bo.press("Ann")
    expect(ann.log).to_contain_text("Gazebo")

    helm = "[data-card=helm-of-courage]"
    bo.page.locator(f".character {helm}").click()
    bo.move("unequip helm-of-courage")
    bo.press("Menu")
    bo.press("Take back")
    ann.press("Allow")
    expect(bo.page.locator(f".character {helm}")).to_contain_text("+1")

    ann.press("Menu")
    ann.press("Last word")
    ann.choose("Player", MARKUP)
    ann.press("More")
    expect(bo.page.locator(".character .plaque-level")).to_have_text("Level 2")
    ann.choose("Move a card in play", "Helm of Courage")
    ann.press("To Ann")
    expect(ann.page.locator(f".character {helm}")).to_be_visible()
    ann.press("Close")

    ann.press("Menu")
    ann.press("Pause")
    bo.sees("The host has paused the game.")
    ann.press("Resume")
    bo.sees("Waiting for Ann")


def test_a_move_whose_answer_is_lost_is_repeated_and_counts_once(serve, visit):
    ann, sent = visit(), []

    def relay(socket):
        server = socket.connect_to_server()

        def forward(message):
            server.send(message)
            if '"kick"' in message:
                sent.append(message)
                if len(sent) == 1:
                    server.on_message(lambda _: socket.close())

        socket.on_message(forward)

    ann.page.route_web_socket("**/socket", relay)
    ann.play_bots(serve(TABLE))
    ann.move("kick")
    expect(ann.page.get_by_role("region", name="Combat")).to_be_visible()
    assert len(sent) == 2
    assert sent[0] == sent[1]
    expect(ann.log.locator("[data-line=kicked]")).to_have_count(1)
    expect(ann.page.get_by_role("alert")).to_have_count(0)
