"""What the page is given in place of rules."""

import json

import pytest
from websockets.exceptions import ConnectionClosed


def listed(page, notation):
    return next(move for move in page.play.moves if move.notation == notation)


def test_a_move_is_its_notation_and_its_label(fight):
    _, _, bo, _ = fight(bo={"hand": ["lose-a-level"]})
    [curse] = [each for each in json.loads(bo.texts[-2])["play"]["moves"] if each["notation"].endswith("@2")]
    assert curse == {"notation": "play lose-a-level on @2", "label": "Curse Cy"}


def test_an_ability_is_named_by_its_card_and_its_target_by_the_move(fight):
    club, ann, bo, _ = fight(bo={"in_play": ["thief"], "hand": ["elf"]})
    faces = {face["id"]: face for face in club.get(f"/tables/{ann.table.id}/cards")["cards"]}
    assert faces["warrior"]["abilities"] == {"berserk": "Berserking"}
    assert listed(bo, "use backstab on @0 with elf").names == {"@0": "Ann"}


def test_an_unlit_card_says_why_and_its_rule_can_be_looked_up(fight):
    club, ann, *_ = fight(ann={"hand": ["crabs", "magic-missile"]})
    why = ann.refused("why", card="crabs", zone="hand")
    assert why.reason == ann.refused("act", move="play crabs").reason
    assert club.get(f"/rules/{why.rule}")["id"] == why.rule
    ann.do("why", card="magic-missile", zone="hand")


def test_an_item_that_can_only_be_carried_says_why(fight):
    _, ann, *_ = fight(ann={"hand": ["bow-with-ribbons", "flaming-armor"]}, doors=["dwarf"])
    assert "Elves" in ann.refused("why", card="bow-with-ribbons", zone="hand").reason
    ann.do("why", card="flaming-armor", zone="hand")


def test_asking_why_tells_nothing_of_other_hands_and_nothing_to_other_pages(fight):
    _, ann, bo, _ = fight(bo={"hand": ["crabs"]})
    seen = len(bo.updates)
    for card in ("crabs", "gazebo", "@1/crabs", ""):
        ann.do("why", card=card, zone="hand")
    assert len(bo.updates) == seen


def test_an_illegal_move_gets_its_rule_and_changes_nothing(fight):
    club, ann, bo, _ = fight(ann={"carried": ["bow-with-ribbons", "staff-of-napalm"]})
    seen = len(ann.updates), len(bo.updates)
    assert ann.refused("act", move="sell bow-with-ribbons staff-of-napalm").rule.startswith("R-")
    club.catch_up()
    assert (len(ann.updates), len(bo.updates)) == seen


def test_a_composed_move_may_be_a_record(fight):
    _, ann, *_ = fight(ann={"hand": ["staff-of-napalm"], "carried": ["bow-with-ribbons"]}, doors=["elf"])
    ann.act({"verb": "sell", "cards": ["hand/staff-of-napalm", "play/bow-with-ribbons"]})
    assert ann.levels[0] == 4


@pytest.mark.parametrize(("level", "receivers"), [(1, [1, 2]), (2, [1])])
def test_charity_is_dealt_in_one_move(fight, level, receivers):
    hand = ["crabs", "harpies", "amazon", "gazebo", "bigfoot"]
    _, ann, bo, _ = fight(ann={"hand": hand}, cy={"level": level}, doors=["elf", "dwarf"])
    ann.act("loot", "end")
    assert ann.play.receivers == receivers
    assert {each.word for each in ann.play.options} == {*hand, "elf", "dwarf"}
    assert (bo.play.options, bo.play.receivers, "Ann" in bo.play.question) == ([], None, True)
    ann.act("choose crabs amazon @2 @1" if len(receivers) > 1 else "choose crabs amazon")
    assert sorted(bo.view.hand) == (["amazon"] if len(receivers) > 1 else ["amazon", "crabs"])


@pytest.mark.parametrize(
    "move",
    [
        "",
        "dance",
        "play",
        "play nothing on @99",
        "ask @1 paying " + "9" * 1000,
        {"verb": "ask", "player": "@1", "treasures": -1},
        {"verb": "ask", "player": "@1", "treasures": 10**30},
        {"verb": "trade", "player": "@-1"},
        {"verb": "play"},
        {"verb": "use", "card": "#"},
        {"verb": "choose"},
        {"verb": "sell", "cards": ["/"] * 5000},
        {"verb": "win"},
    ],
    ids=lambda move: str(move)[:40],
)
def test_a_senseless_move_gets_a_reason(fight, move):
    _, ann, *_ = fight()
    reason = ann.refused("act", move=move).reason
    assert "went wrong" not in reason
    assert "\n" not in reason


def test_a_garbled_message_is_refused_and_the_page_plays_on(fight):
    _, ann, *_ = fight()
    for garbled in ("{", b"\xff", "[" * 5000, json.dumps({"id": "x", "command": {"type": "fly"}})):
        ann.socket.send(garbled)
        assert "cannot read" in ann.receive().reason
    ann.act("claim")
    assert ann.window == "claim"


def test_a_message_past_the_limit_ends_the_connection_and_not_the_seat(fight, caplog):
    club, ann, *_ = fight()
    club.pages.remove(ann)
    with pytest.raises(ConnectionClosed) as closed:
        ann.send("chat", text="x" * 70_000)
    assert closed.value.rcvd.code == 1009
    ann.connection.close()
    caplog.clear()
    assert ann.reopen().view.awaited == [0]


def test_a_careful_move_that_throws_the_game_is_asked_about_and_nobody_else_learns_of_it(fight):
    club, ann, bo, _ = fight(ann={"level": 9}, bo={"hand": ["enraged"]})
    ann.act("claim")
    seen = len(ann.updates)
    asked = bo.send("act", move="pass", careful=True)
    assert asked.reason == "If you pass, Ann wins the game. You could still try Enraged."
    assert bo.send("check", move={"verb": "pass"}).reason == asked.reason
    club.catch_up()
    assert (len(ann.updates), bo.view.awaited) == (seen, [1])
    assert bo.refused("act", move="pass", careful=True, seen=0).stale
    assert bo.refused("appraise", cards=["hand/elf"]).rule == "R-HAND-8"
    bo.act("pass")
    assert bo.view.awaited == []


def test_everyone_is_told_who_gets_what_under_a_deal(fight):
    _, ann, bo, cy = fight(ann={"level": 6, "carried": ["flaming-armor"]}, bo={"level": 8}, doors=["bigfoot"])
    ann.act("ask @1 paying 2 picking first giving flaming-armor")
    bo.act("accept")
    ann.act("claim")
    assert cy.play.shares == "Ann gets a Treasure. Bo gets 2 Treasures and Flaming Armor. Bo picks first."
    assert "Treasure" not in cy.play.stakes


@pytest.mark.parametrize(("hand", "automatic"), [([], True), (["enraged"], False)])
def test_a_lone_player_is_told_whether_the_table_will_pass_for_them(fight, hand, automatic):
    club, ann = fight(ann={"hand": hand}, bo={"level": 5}, doors=["elf", "dwarf", "pit-bull"], bots=2)
    ann.act("loot", "end")
    for _ in range(400):
        if ann.window == "claim":
            break
        club.wait(0.05)
    assert (ann.window, ann.play.auto_pass) == ("claim", automatic)
