"""Moves that take more than a button, and what the page says when there is none."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, carry_on
from tests.server.harness import until


def table(ann, top="", bo=""):
    return f'{top}\n[[seat]]\nname = "Ann"\n{ann}\n[[seat]]\nname = "Bo"\n{bo}\n[[seat]]\nname = "Cy"\n'


def test_an_unlit_card_says_why_and_the_rules_can_be_searched(serve, visit):
    ann = visit()
    ann.play_bots(serve(table('hand = ["enraged", "elf"]')))
    expect(ann.hand.locator(".lit [data-card]")).to_have_attribute("data-card", "elf")
    ann.look_at("enraged")
    expect(ann.page.locator("dialog .reason")).to_contain_text("combat")
    ann.press("See the rule")
    expect(ann.page.locator("dialog .rule")).to_contain_text("R-")
    ann.page.keyboard.press("Escape")

    ann.press("Rules")
    ann.page.get_by_role("searchbox").fill("can I sel during combat")
    expect(ann.page.locator("dialog .rule").first).to_contain_text("sell")


def test_a_sale_shows_its_total_and_a_refused_one_its_reason(serve, visit):
    ann = visit()
    items = 'hand = ["swiss-army-polearm", "staff-of-napalm"]\nin_play = ["halfling", "horny-helmet"]'
    ann.play_bots(serve(table(f"level = 8\n{items}")))
    ann.press("Sell")
    ann.press("Horny Helmet")
    ann.sees("1,200 gold")
    ann.press("Staff of Napalm")
    ann.press("Sell for 2 levels")
    expect(ann.page.get_by_role("alert")).to_contain_text("Level")
    ann.press("Staff of Napalm")
    ann.press("Sell for a level")
    expect(ann.page.locator(".character .plaque-level")).to_have_text("Level 9")
    assert sorted(ann.cards()) == ["staff-of-napalm", "swiss-army-polearm"]


def test_charity_is_dealt_to_each_receiver_on_one_screen(serve, visit):
    ann = visit(PHONE)
    hand = '["crabs", "harpies", "gazebo", "bigfoot", "squidzilla", "hippogriff"]'
    ann.play_bots(serve(table(f"level = 3\nhand = {hand}", top='doors = ["bullrog", "elf"]')))
    ann.move("kick")
    ann.move("run")
    carry_on([ann], ann.offered("end"))
    ann.move("end")
    ann.page.locator(".tray [data-card=gazebo]").click()
    ann.page.get_by_label("Who gets Gazebo").select_option(index=1)
    ann.press("Give away")
    expect(ann.log.locator("[data-line=gave]").first).to_contain_text("Gazebo")
    gift = next(line for line in ann.lines() if line["event"] and line["event"]["kind"] == "gave")
    assert gift["event"]["other"] == 2


def test_abilities_are_aimed_and_paid_for(serve, visit):
    ann = visit()
    ann.play_bots(
        serve(
            table(
                'in_play = ["super-munchkin", "thief", "warrior"]\nhand = ["crabs", "harpies", "gazebo"]',
                top='doors = ["bigfoot"]\ndice = [6]',
                bo='in_play = ["helm-of-courage"]',
            )
        )
    )
    ann.press("Theft")
    ann.page.locator("dialog [data-move*=helm-of-courage]").first.click()
    ann.page.locator(".tray [data-card=crabs]").click()
    ann.press("Pay")
    carry_on([ann], ann.page.locator(".character [data-card=helm-of-courage]"))

    ann.move("kick")
    ann.press("Berserking")
    ann.move("use berserk with harpies")
    expect(ann.page.locator(".tug-total.heroes")).to_contain_text("2")
    expect(ann.page.locator(".heroes .parts li")).to_have_text(["Level 1", "Warrior +1"])
    assert ann.cards() == ["gazebo"]


def test_the_house_rules_of_the_lobby_hold_in_the_game(serve, visit):
    ann = visit()
    ann.make_table(serve(), "Ann")
    ann.choose("Edition", "First")
    ann.page.get_by_role("group", name="Winning Level").get_by_label("Less").click(click_count=3, delay=30)
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Allow 2 to 10 players").check()
    ann.page.get_by_label("Leave cards out").fill("duck")
    ann.page.get_by_label("Duck of Doom").check()
    ann.press("Add a bot")
    ann.press("Deal the cards")
    expect(ann.hand.locator("[data-card]")).to_have_count(4)
    expect(ann.page.locator(".character .plaque-track i")).to_have_count(7)
    rules = next(frame["table"] for frame in reversed(ann.frames) if frame.get("table"))["settings"]["rules"]
    assert rules["without"] == ["duck-of-doom"]


def test_a_turn_is_played_with_the_keyboard_alone(serve, visit):
    ann = visit()
    ann.play_bots(serve(table('hand = ["leather-armor"]', top='doors = ["potted-plant"]')))
    keyboard, focused = ann.page.keyboard, ann.page.locator(":focus")
    for _ in range(20):
        if ann.hand.locator(":focus").count():
            break
        keyboard.press("Tab")
    ann.settle()
    keyboard.press("Enter")
    # From here on the focus finds the next step by itself.
    for move in ("kick", "claim", "end"):
        expect(focused).to_have_attribute("data-move", move)
        ann.settle()
        keyboard.press("Enter")
    expect(ann.log).to_contain_text("Ann equips Leather Armor")
    expect(ann.log).to_contain_text("Ann goes up a level")


def test_one_tap_plays_a_card_that_loses_nothing_and_a_long_press_reads_it(serve, visit):
    ann = visit()
    held = 'hand = ["elf", "dwarf", "boots-of-butt-kicking"]\nin_play = ["boots-of-running-really-fast"]'
    ann.play_bots(serve(table(held)))
    expect(ann.offered("best-gear")).to_contain_text("Takes off Boots of Running Really Fast")
    elf, dwarf = (ann.hand.locator(f"[data-card={card}]") for card in ("elf", "dwarf"))
    ann.click(elf, delay=600)
    expect(ann.offered("play elf")).to_be_visible()
    ann.press("Close")
    ann.click(elf)
    expect(ann.page.locator(".character [data-card=elf]")).to_be_visible()
    ann.click(dwarf)
    expect(ann.page.locator("dialog [data-card=dwarf]")).to_be_visible()
    assert "dwarf" in ann.cards()


def test_a_hint_a_sound_and_the_title_prompt_a_player(serve, visit):
    ann = visit()
    ann.context.add_init_script("window.notes = 0; OscillatorNode.prototype.stop = () => window.notes++")
    ann.play_bots(serve(table('hand = ["leather-armor"]', top='doors = ["potted-plant"]')))
    expect(ann.page).to_have_title("Your move! \N{MIDDLE DOT} Doorkick")
    ann.press("Hint")
    expect(ann.hand.locator(".advised [data-card=leather-armor]")).to_be_visible()
    ann.press("Do it")
    expect(ann.page.locator(".character [data-card=leather-armor]")).to_be_visible()
    ann.press("The door")
    until(lambda: ann.page.evaluate("notes > 0"))

    ann.press("Menu")
    ann.page.get_by_label("Sounds").uncheck()
    ann.press("Close")
    ann.page.evaluate("notes = 0")
    ann.move("claim")
    expect(ann.page.locator(".staging")).to_be_visible()
    assert ann.page.evaluate("notes") == 0


def test_a_cheat_is_called_out_from_the_rivals_cards(serve, visit):
    ann = visit()
    ann.play_bots(serve(table("level = 2", top="[rules]\ncheating = true", bo='in_play = ["leather-armor"]')))
    ann.page.locator(".seats [data-card=leather-armor]").click()
    ann.click(ann.page.locator("dialog .spread [data-card=leather-armor]"))
    ann.move("accuse @1/leather-armor")
    expect(ann.log.locator("[data-line=accused-wrongly]")).to_be_visible()


def test_the_screen_stays_awake_and_a_hidden_tab_calls_its_player_back(serve, visit):
    ann = visit()
    # A headless browser has no screen to keep awake and no hidden tab, so these stand in for both.
    ann.context.add_init_script("""
        window.asked = [];
        const lock = Object.assign(new EventTarget(), { release() {} });
        navigator.wakeLock.request = async () => { asked.push("awake"); return lock };
        window.Notification = class {
            static permission = "granted";
            constructor(title) { asked.push(title) }
            close() {}
        };
        Object.defineProperty(document, "hidden", { get: () => window.away ?? false });
    """)
    ann.play_bots(serve(table("", top='doors = ["elf", "dwarf", "thief", "wizard", "cleric", "warrior"]')))
    for move in ("kick", "loot"):
        ann.move(move)
    ann.rest()
    assert ann.page.evaluate("asked") == ["awake"]
    ann.page.evaluate("window.away = true")
    ann.move("end")
    until(lambda: ann.page.evaluate("asked.some(title => title.startsWith('Your move'))"))
