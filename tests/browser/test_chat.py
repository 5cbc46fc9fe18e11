"""Chat on a phone, and on a network that goes silent."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

TABLE = "".join(f'[[seat]]\nname = "{name}"\n' for name in ("Ann", "Bo", "Cy"))


class Cable:
    """Between a page and its server. Once cut, the server's word is lost, and no socket is closed."""

    def __init__(self, page):
        self.cut = False
        page.route_web_socket("**/socket", self.connect)

    def connect(self, socket):
        self.cut = False
        socket.connect_to_server().on_message(lambda message: self.cut or socket.send(message))


@pytest.fixture
def talk(serve_by_hand, visit):
    """Ann on a phone, with her cable, and Bo's page."""
    club = serve_by_hand(TABLE)
    host, bo = club.game("Ann", "Bo", bots=1)
    ann = visit(PHONE)
    cable = Cable(ann.page)
    ann.page.clock.install()
    ann.page.goto(f"{club.url}/t/{host.table.id}#{host.ticket['token']}")
    expect(ann.button("Log and chat")).to_be_visible()
    return ann, cable, bo


def test_chat_is_marked_until_read_keeps_its_draft_and_posts_once_across_a_silent_cut(talk):
    ann, cable, bo = talk
    bo.do("phrase", phrase="help")
    ann.page.reload()
    ann.press("Log and chat, 1 unread")
    field = ann.page.get_by_role("dialog").get_by_label("Say something")
    field.fill("Coming")
    ann.press("Close")
    expect(ann.button("Log and chat")).to_have_accessible_name("Log and chat")
    ann.page.reload()
    ann.press("Log and chat$")
    expect(field).to_have_value("Coming")

    ann.page.clock.pause_at(ann.page.evaluate("Date.now() / 1000 + 1"))
    cable.cut = True
    ann.press("Send")
    ann.page.clock.run_for(2000)
    ann.press("Send")
    ann.page.clock.run_for(2100)
    expect(ann.page.locator("dialog .banner")).to_be_visible()
    ann.page.clock.resume()
    expect(field).to_have_value("")
    bo.catch_up()
    assert [line.text for line in bo.lines if line.speaker == "Ann"] == ["Coming"]
