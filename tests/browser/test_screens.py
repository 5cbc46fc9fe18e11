"""Every screen: no serious fault by axe-core, no small text, and nothing out of view."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESK, PHONE, carry_on

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
FIRST_LOAD_BYTES = 300_000

CROWDED = Path(__file__).with_name("crowded.toml").read_text(encoding="utf-8")

SPOILERS = {
    ".hand .card-name span { font-size: 10px !important }": "10.0 px text",
    ".tug { scale: 0.6 }": "9.6 px text",
    ".game { min-height: 110dvh !important }": "px high",
    ".stage { max-height: 1rem; min-height: 0 !important }": "out of view: <tug-total",
    ".side .parts li:first-child { display: none !important }": "is not 34",
}
"""Faults of style, and what the check must say of each."""
RESTYLE = """(rules) => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(rules);
}"""

TABLE = """
doors = ["bigfoot"]

[[seat]]
name = "Ann"
level = 8
in_play = ["warrior", "dwarf", "flaming-armor"]
carried = ["staff-of-napalm", "pointy-hat-of-power"]
hand = ["magic-missile", "baby", "crabs", "wandering-monster", "lose-two-cards", "hireling", "harpies"]

[[seat]]
name = "Bo"
level = 6
in_play = ["thief", "elf", "horny-helmet", "cloak-of-obscurity", "bow-with-ribbons", "spiky-knees"]
hand = ["income-tax"]
""" + "".join(f'\n[[seat]]\nname = "Bot {number}"\n' for number in range(4))


def tour(url, ann, bo):
    """Bring each screen up in Ann's browser in turn, and yield its name."""
    ann.page.goto(f"{url}/cards")
    ann.page.locator("details").evaluate("filters => filters.open = true")
    ann.choose("Kind", "Class")
    yield "card browser"
    ann.page.goto(url)
    yield "home"
    link = bo.make_table(url, "Bo")
    ann.page.goto(link)
    expect(ann.button("Sit down")).to_be_visible()
    yield "joining"

    bo.join(ann.make_table(url, "Ann"), "Bo")
    for _ in range(4):
        ann.press("Add a bot")
    ann.choose("Bots", "Instant")
    ann.choose("Time to react", "No timer")
    ann.page.get_by_text("House rules").click()
    yield "lobby"
    ann.press("Deal the cards")
    expect(ann.hand).to_be_visible()
    yield "table: door"
    for opener in ("Sell", "Trade", "Rules", "Bo"):
        ann.press(opener)
        yield opener
        ann.press("Close")
    ann.press("Menu")
    for section in ann.page.locator("dialog .sheet-body > details > summary").all():
        section.click()
    yield "menu"
    ann.press("Last word")
    yield "last word"
    ann.press("More")
    ann.press("Close")

    bo.play("income-tax", "play income-tax on @0")
    carry_on([ann, bo], ann.page.locator(".tray"))
    yield "table: prompt"
    carry_on([ann, bo], ann.page.locator("main:has([data-line=discarded]) [data-move=kick]"))
    ann.move("kick")
    ann.look_at("wandering-monster")
    yield "card"
    ann.page.locator("dialog [data-move*=harpies]").click()
    ann.press("Ask for help")
    yield "asking for help"
    ann.press("Close")
    bo.press("Offer help")
    bo.press("Make the offer")
    bo.press("Do it anyway")
    expect(ann.offered("accept @1")).to_be_visible()
    yield "table: combat with an offer"
    ann.move("accept @1")
    ann.move("claim")
    carry_on([ann, bo], ann.summary)
    yield "summary"

    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download the record").click()
    ann.page.goto(f"{url}/replay")
    expect(ann.page.locator("[type=file]")).to_be_visible()
    yield "opening a record"
    ann.page.locator("[type=file]").set_input_files(download.value.path())
    expect(ann.page.locator(".open-hands [data-card=income-tax]")).to_be_visible()
    ann.press("Next move")
    ann.press("Next move")
    expect(ann.page.locator(".open-hands [data-card=income-tax]")).to_have_count(0)
    yield "table: replay"


@pytest.mark.parametrize(("device", "scheme"), [(DESK, "light"), (PHONE, "dark")], ids=["desk", "phone"])
def test_every_screen_is_accessible_and_fits(serve, visit, device, scheme):
    ann, faults = visit(device, color_scheme=scheme), []
    ann.context.add_init_script(path=AXE)
    for screen in tour(serve(TABLE), ann, visit()):
        ann.rest()
        faults += [f"{screen}: {fault}" for fault in ann.page.evaluate(SERIOUS)]
        resized = device is DESK and screen.startswith(("table", "summary"))
        unread = ann.illegible_anywhere() if resized else ann.illegible()
        faults += [f"{screen}: {fault}" for fault in unread]
    assert faults == []


def test_a_crowded_table_can_be_read_on_every_screen(serve, visit):
    ann = visit(locale="fr")
    page, cards = ann.page, ann.page.locator(".tray .card")
    ann.deal(serve(CROWDED), bots=5)
    assert ann.illegible_anywhere() == []

    page.locator(".hand [data-card=wand-of-dowsing]").click()
    page.locator("dialog [data-move^='play wand']").click()
    carry_on([ann], page.locator(".tray"))
    expect(cards).to_have_count(26)
    assert ann.illegible_anywhere() == []
    page.get_by_role("searchbox").fill("lampe")
    expect(cards).to_have_count(1)
    page.locator(".tray .zoom-button").click()
    expect(page.locator("dialog [data-card=magic-lamp] .card-text")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator(".tray [aria-pressed=true]")).to_have_count(0)
    carry_on([ann], ann.offered("kick"))

    ann.move("kick")
    carry_on([ann], ann.offered("claim"))
    expect(page.locator(".stakes .ending")).to_contain_text("Ann peut gagner la partie")
    assert ann.illegible_anywhere() == []
    ann.resize("laptop")
    page.locator(".side.foes").get_by_role("button", name="Sceaux +12").click()
    expect(page.locator("dialog .parts li")).to_have_count(17)
    page.keyboard.press("Escape")

    hovered = page.locator(".hand [data-card=harpies]")
    hovered.hover()
    peek, card = page.locator(".peek [data-card=harpies]").bounding_box(), hovered.bounding_box()
    assert 0 <= peek["x"] - card["x"] - card["width"] < 20

    for spoiler, fault in SPOILERS.items():
        page.evaluate(RESTYLE, spoiler)
        assert any(fault in found for found in ann.illegible()), spoiler


def test_the_first_load_is_small_and_all_from_the_server(serve, visit):
    """From an empty cache through the home page to the dealt table."""
    url, ann, sizes = serve(), visit(), {}
    network = ann.context.new_cdp_session(ann.page)
    network.send("Network.enable")
    network.on(
        "Network.loadingFinished", lambda load: sizes.update({load["requestId"]: load["encodedDataLength"]})
    )
    addresses = []
    ann.page.on("request", lambda request: addresses.append(request.url))
    ann.page.goto(url)
    ann.press("Play against bots")
    expect(ann.hand).to_be_visible()
    ann.rest()

    print(f"{sum(sizes.values())} bytes in {len(sizes)} requests")
    assert 0 < sum(sizes.values()) < FIRST_LOAD_BYTES
    assert [address for address in addresses if not address.startswith(url)] == []
