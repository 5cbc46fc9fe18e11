"""From a spreadsheet to a game, and to paper."""

import itertools
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from doorkick import Game, packs, sheets
from doorkick.packs import PackText
from tests.browser.test_screens import AXE, SERIOUS
from tests.browser.visitor import DESK, PHONE, carry_on
from tests.server.process import serving

SAMPLE = Path(__file__).parents[1] / "sheets" / "flatmates.csv"
ROWS = sheets.read(SAMPLE.read_bytes(), SAMPLE.name).rows
PIXELS_PER_MM = 96 / 25.4

ODD = "<b>{ $x }</b> <img src=x>"
DARE = {"name": ODD, "kind": "curse", "id": "income-tax", "replaces": "yes", "flavor": ODD}
DARE["effect"] = f"table decides: Was {ODD} funny? If so lose 1 level"
TYPO = {"name": "Typo", "kind": "curse", "effect": "lose 1 levl"}
CURSED = """
[[seat]]
name = "Ann"
hand = ["income-tax"]

[[seat]]
name = "Bo"
level = 3
"""

SPILLING = """cards => cards.filter(card => [card, ...card.querySelectorAll(".card-text, .card-name")].some(
  part => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2
)).map(card => card.dataset.card)"""


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    """The address of a workshop that the tests share, since a draft lives in its visitor's browser."""
    with serving("--database", tmp_path_factory.mktemp("workshop") / "games.db") as (_, url, _):
        yield f"{url.rstrip('/')}/workshop"


def upload(visitor, *rows, name="Office Party.csv", data=None):
    data = data or sheets.to_csv(sheets.Sheet(rows))
    visitor.page.locator("[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})


def bench(visitor):
    return visitor.page.locator(".bench .card-name")


def edit(visitor, name, cells):
    visitor.page.locator(".bench .card-button", has_text=name).click()
    for label, text in cells.items():
        visitor.page.get_by_label(label, exact=True).fill(text)


def seed_that_deals(card, rows):
    """To the first of four seats."""
    chosen = ["base", PackText("", sheets.to_pack(sheets.Sheet(tuple(rows))).text)]
    return next(
        seed for seed in itertools.count() if card in Game.new("ABCD", seed, packs=chosen).view(0).hand
    )


def test_a_card_from_the_sample_sheet_is_edited_and_takes_effect_in_a_game(serve, visit):
    old = next(row for row in ROWS if row["kind"] == "level-up")
    new = old | {"name": "Spring Cleaning", "copies": "9", "levels": "3"}
    ann = visit()
    ann.page.goto(
        serve(seed=seed_that_deals("spring-cleaning", (new if row is old else row for row in ROWS)))
    )
    ann.page.get_by_role("link", name="Make your own cards").click()
    ann.page.locator("[type=file]").set_input_files(SAMPLE)
    expect(bench(ann)).to_have_text([row["name"] for row in ROWS])

    edit(ann, old["name"], {"Name": new["name"], "Copies": "9", "Levels won": "3"})
    expect(ann.page.locator("dialog .card")).to_contain_text("3 levels")
    ann.press("Done")
    ann.press("Play with these")
    ann.press("Play against bots")
    expect(ann.hand).to_contain_text("Spring Cleaning")
    ann.play("spring-cleaning", "play spring-cleaning on @0")
    expect(ann.log).to_contain_text("to Level 4")  # Not the plaque: a bot may curse that level away at once.


def test_work_outlasts_reloads_uploads_mistakes_and_failures(workshop, visit):
    ann, cake = visit(), {"name": "Cake", "kind": "level-up"}
    ann.page.goto(workshop)
    upload(ann, TYPO)
    ann.sees("One card needs fixing")
    edit(ann, "Typo", {})
    effect = ann.page.get_by_label("What it does")
    expect(effect).to_have_accessible_description(re.compile("Did you mean.*level"))
    effect.fill("")
    ann.page.get_by_label("Add an effect").select_option("lose your headgear")
    ann.press("Choose a picture")
    ann.page.get_by_label("Find a picture").fill("goose")
    ann.page.get_by_title("goose", exact=True).click()
    expect(ann.page.locator("dialog .card")).to_contain_text("Headgear")
    ann.press("Duplicate")
    expect(ann.page.get_by_label("Name", exact=True)).to_have_value("Typo 2")
    ann.press("Delete")
    expect(bench(ann)).to_have_text(["Typo"])
    ann.press("Undo")

    upload(ann, name="notes.csv", data=b"name,kind,author\nNap,level-up,Ann\nIdea\n")
    ann.press("Open the sheet")
    ann.press("Close")
    ann.sees("has nothing but a name")
    upload(ann, name="photo.png", data=b"\x89PNG\r\n\x1a\n\0\0")
    expect(ann.page.get_by_role("alert")).to_contain_text("photo.png is PNG. A sheet is CSV")
    expect(ann.page.get_by_text("has nothing but a name")).to_have_count(0)
    ann.errors[:] = [error for error in ann.errors if "400" not in error]
    upload(ann, cake)
    ann.press("Replace")
    expect(bench(ann)).to_have_text(["Cake"])
    ann.page.reload()
    ann.press("Undo")
    upload(ann, cake)
    ann.press("Add")
    expect(bench(ann)).to_have_text(["Typo", "Typo 2", "Cake"])

    ann.press("Download")
    with ann.page.expect_download() as download:
        ann.press("Doorkick pack")
    assert download.value.suggested_filename == "Office Party.toml"
    kept = PackText("", Path(download.value.path()).read_text(encoding="utf-8"))
    assert packs.own_cards(kept) == ["typo", "typo-2", "cake"]
    assert packs.load(["base", kept]).cards["typo-2"].icon == "goose"


def test_a_corrected_sheet_updates_the_cards_of_the_same_name(workshop, visit):
    ann, nap = visit(), {"name": "Nap", "kind": "level-up"}
    ann.page.goto(workshop)
    upload(ann, TYPO, nap)
    ann.sees("Fix me")
    upload(ann, {"name": "Cake", "kind": "level-up"}, TYPO | {"name": "typo", "effect": "lose 1 level"})
    ann.sees("add the one that is new. Update your card of the same name (typo).")
    ann.press("Add")
    expect(bench(ann)).to_have_text([re.compile("typo"), "Nap", "Cake"])
    ann.settle()
    expect(ann.page.get_by_text("Fix me")).to_have_count(0)


@pytest.mark.long
def test_a_friend_sees_the_lobbys_pack_and_its_vote_with_all_its_words_as_text(serve, visit):
    ann, bo = visit(), visit(PHONE)
    bo.join(ann.make_table(serve(f"{CURSED}\n[rules]\nany_table_size = true"), "Ann"), "Bo")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Allow 2 to 10 players").check()
    ann.choose("Time to react", "No timer")
    ann.press("Add your own cards")
    upload(ann, DARE, TYPO, {"name": ODD, "kind": "pack"})
    ann.press("Play with these")
    ann.sees("One card still needs fixing, and is left out.")
    ann.press("Bring them")
    bo.sees(f"“{ODD}” is in, with one card.")
    bo.press("See them")
    expect(bo.page.locator("dialog .card-flavor")).to_have_text(ODD)

    ann.press("Deal the cards")
    ann.play("income-tax", "play income-tax on @1")
    carry_on([ann, bo], ann.offered("choose yes"))
    for visitor in (ann, bo):
        expect(visitor.page.locator(".bar-situation")).to_contain_text(f"Was {ODD} funny?")
        expect(visitor.page.locator("img[src=x]")).to_have_count(0)
    ann.move("choose yes")
    expect(bo.page.locator(".character .plaque-level")).to_contain_text("2")


def test_printing_gives_poker_cards_with_their_backs_behind_them(workshop, visit):
    ann = visit()
    ann.page.goto(workshop)
    upload(ann, DARE | {"copies": "10"}, {"name": "Cake", "kind": "level-up"})
    ann.press("Print")
    for paper, size in (("A4", (210, 297)), ("US Letter", (215.9, 279.4))):
        ann.page.emulate_media(media="screen")
        ann.choose("Paper", paper)
        ann.page.emulate_media(media="print")
        pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", ann.page.pdf(prefer_css_page_size=True))
        assert [[float(side) * 25.4 / 72 for side in page] for page in pages] == [
            pytest.approx(size, abs=0.3)
        ] * 4
        front, back = (
            ann.page.locator(f".{side} .paper-cards > :has([data-deck=treasure])").bounding_box()
            for side in ("fronts", "backs")
        )
        assert (front["width"], front["height"]) == pytest.approx(
            (63.5 * PIXELS_PER_MM, 88.9 * PIXELS_PER_MM), abs=0.1
        )
        first, behind = (
            ann.page.locator(f".{side} .paper-cards > div").first.bounding_box()
            for side in ("fronts", "backs")
        )
        for one, other in ((front, back), (first, behind)):
            assert one["x"] + other["x"] + one["width"] == pytest.approx(size[0] * PIXELS_PER_MM, abs=0.5)


@pytest.mark.long
def test_the_longest_names_and_texts_fit_on_paper(workshop, visit):
    ann, wordy = visit(), "if you are an Elf, die, otherwise lose 2 levels; " * 4
    monster = {"kind": "monster", "level": "100", "treasures": "20", "levels": "20", "bad stuff": wordy}
    words = ["Some words here ", "WOW MUM ", "m", "漢字", "\N{DUCK}"]
    rows = [
        monster | {"id": f"long-{at}", "name": (word * 80)[:80], "flavor": (word * 300)[:300]}
        for at, word in enumerate(words)
    ]
    ann.page.goto(workshop)
    upload(ann, *rows, *sheets.from_pack("base").rows)
    ann.press("Print")
    ann.page.emulate_media(media="print")
    ann.rest()
    cards = ann.page.locator(".fronts .card")
    expect(ann.page.locator(".fronts [data-card^=long]")).to_have_count(len(rows))
    assert cards.evaluate_all(SPILLING) == []


def tour(url, ann):
    ann.page.goto(url)
    ann.sees("Put your friends in the dungeon")
    yield "welcome"
    upload(ann, *ROWS[:2], TYPO)
    ann.sees("One card needs fixing")
    yield "bench"
    edit(ann, "Typo", {})
    yield "editor"
    ann.page.get_by_role("button", name="Choose a picture").click()
    expect(ann.page.get_by_title("goose", exact=True)).to_be_visible()
    yield "pictures"
    ann.page.keyboard.press("Escape")
    ann.press("Done")
    ann.press("Print")
    yield "print"
    ann.press("Back to the cards")
    ann.press("Play with these")
    yield "play"
    ann.press("Make a table")
    ann.press("See them")
    yield "the lobby's cards"


@pytest.mark.parametrize(
    ("device", "scheme"),
    [pytest.param(DESK, "light", marks=pytest.mark.long), (PHONE, "dark")],
    ids=["desk", "phone"],
)
def test_the_workshop_is_accessible_and_fits(workshop, visit, device, scheme):
    ann, faults = visit(device, color_scheme=scheme), []
    ann.context.add_init_script(path=AXE)
    for screen in tour(workshop, ann):
        ann.rest()
        faults += [f"{screen}: {fault}" for fault in ann.page.evaluate(SERIOUS)]
        for each in ann.page.locator("body, dialog").all():
            if each.evaluate("each => each.scrollWidth > each.clientWidth"):
                faults.append(f"{screen}: it scrolls sideways")
    assert faults == []
