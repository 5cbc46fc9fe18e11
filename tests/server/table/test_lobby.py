"""Getting in, and who sits where."""

import pytest


def names(page):
    return [player.name for player in page.table.players]


def test_friends_find_the_table_by_link_code_or_qr_code(club):
    ann = club.host()
    code = ann.table.code
    assert ann.table.link == f"{club.url}/t/{ann.table.id}"
    assert (ann.table.id + ann.ticket["token"]).isalnum()
    assert club.get(f"/codes/ {code[:3].lower()}-{code[3:]}") == {"table": ann.table.id}
    assert club.http.get("/api/codes/000000").status_code == 404
    assert "<svg" in club.http.get(f"/api/tables/{ann.table.id}/qr.svg").text
    club.join(ann, "  Bo \u202e\n Peep ")
    assert (names(ann), ann.table.stage, ann.play) == (["Ann", "Bo Peep"], "lobby", None)


def test_a_token_is_neither_stored_nor_shown(club):
    ann, bo, _ = club.game("Ann", "Bo", "Cy")
    stored = b"".join(path.read_bytes() for path in club.path.parent.glob(f"{club.path.name}*"))
    assert b"Ann" in stored
    assert ann.ticket["token"].encode() not in stored
    assert ann.ticket["token"] not in "".join(ann.texts + bo.texts)


def test_a_wrong_token_or_table_is_turned_away(club):
    ann, other = club.host(), club.host()
    assert club.open({"table": ann.table.id, "token": other.ticket["token"]}).farewell.cause == "no-seat"
    assert club.open({"table": "nowhere", "token": None}).farewell.cause == "no-table"


@pytest.mark.parametrize(
    ("name", "reason"), [("ANN", "already called"), (" \u200b ", "1 to 20"), ("x" * 21, "1 to 20")]
)
def test_a_bad_name_is_refused(club, name, reason):
    response = club.http.post(f"/api/tables/{club.host().table.id}/players", json={"name": name})
    assert (response.status_code, reason in response.json()["reason"]) == (400, True)


def test_a_quick_phrase_is_read_in_the_readers_language_and_keeps_its_place(club):
    ann = club.host()
    bo = club.open(club.join(ann, "Bo").ticket | {"query": "?lang=fr"})
    ann.do("chat", text="Hm.")
    for _ in "twice":
        ann.do("phrase", id="once", phrase="sorry")
    assert [line.text for line in ann.lines if line.speaker] == ["Hm.", "Nothing personal."]
    assert [line.text for line in bo.lines if line.speaker] == ["Hm.", "Rien de personnel."]
    assert bo.lines[-1].entry == bo.lines[-2].entry + 1 == bo.reopen().lines[-1].entry


def test_the_chat_goes_on_through_a_deal_and_back_in_the_lobby(club):
    ann = club.host()
    bo = club.join(ann, "Bo")
    ann.do("add-bot")
    ann.do("chat", text="Pizza at eight?")
    ann.do("start")
    bo.do("phrase", phrase="sorry")
    said = [line for line in bo.lines if line.speaker]
    assert [line.text for line in said] == ["Pizza at eight?", "Nothing personal."]
    ann.do("lobby")
    for page in (ann, bo.reopen()):
        assert page.lines[:-1] == said
        assert page.notices == ["Ann calls the game off."]


def test_a_new_name_is_announced(club):
    ann = club.host()
    ann.do("introduce", name="Annika")
    assert ann.notices[-1] == "Ann is now called Annika."


def test_names_and_chat_stay_text(club):
    odd = "<b>{ $x }'; @1"
    ann, bo, _ = club.game("Ann", odd, "@0")
    bo.do("chat", text="<script>{ $name }</script>")
    assert (ann.lines[-1].speaker, ann.lines[-1].text) == (odd, "<script>{ $name }</script>")
    assert any(odd in line.text for line in ann.lines if line.kind == "event")
    assert "300" in bo.refused("chat", text="x" * 301).reason


def test_the_host_adds_and_removes_bots_and_players(club):
    ann = club.host("brunhild")
    bo = club.join(ann, "Bo")
    assert "3 to 6" in ann.refused("start").reason
    for _ in range(4):
        ann.do("add-bot")
    assert ann.refused("add-bot").rule == "R-SETUP-1"
    ann.do("remove", player=bo.table.you)
    ann.do("remove", player=ann.table.players[-1].id)
    assert (names(ann), bo.farewell.cause) == (["brunhild", "Grimbold", "Tansy", "Snorri"], "no-seat")
    assert bo.farewell.reason == "The host has removed you from this table."
    assert bo.reopen().farewell.cause == "no-seat"


def test_a_host_who_leaves_hands_the_table_on(club):
    ann = club.host(bots=1)
    assert "only person" in ann.refused("remove", player=ann.table.you).reason
    assert "bot" in ann.refused("make-host", player=ann.table.players[1].id).reason
    bo = club.join(ann, "Bo")
    ann.send("remove", player=ann.table.you)
    club.catch_up()
    assert (names(bo), bo.table.host) == (["Brunhild", "Bo"], bo.table.you)
    assert ann.farewell.reason == "You have left this table."


def test_a_bot_takes_the_seat_of_a_player_removed_from_a_game(fight):
    club, ann, bo, cy = fight()
    ann.do("make-host", player=bo.table.you)
    bo.do("remove", player=ann.table.you)
    club.wait(1.2)
    assert (ann.farewell.cause, cy.table.players[0].bot, cy.window) == ("no-seat", True, "claim")


def test_a_seat_is_handed_on_with_its_cards(fight):
    club, ann, bo, _ = fight(bo={"hand": ["enraged"]})
    wanted = f"/api/tables/{ann.table.id}/players"
    assert "game is on" in club.http.post(wanted, json={"name": "Di"}).json()["reason"]
    assert "not open" in club.http.post(wanted, json={"player": bo.table.you}).json()["reason"]
    assert "still playing" in ann.refused("open-seat", player=bo.table.you).reason
    bo.do("open-seat", player=bo.table.you)
    di = club.join(ann, player=bo.table.you)
    assert (di.view.hand, bo.farewell.cause, ann.table.players[1].open) == (["enraged"], "no-seat", False)


def test_a_spectator_sees_what_is_public_and_can_do_nothing(fight):
    club, ann, *_ = fight(ann={"hand": ["enraged"]})
    tv = club.watch(ann)
    assert (tv.view.combat.monsters, tv.view.hand, tv.play.moves, ann.table.spectators) == (2, [], [], 1)
    assert tv.refused("act", move="claim").reason == "Spectators can only watch."


@pytest.mark.rule("R-SETUP-13")
def test_house_rules_are_agreed_before_play_and_then_fixed(club):
    ann = club.host(bots=1)
    rules = {
        "any_table_size": True,
        "winning_level": 6,
        "deal": 1,
        "without": ["hoard", "divine-intervention"],
    }
    ann.do("configure", settings={"rules": rules})
    ann.do("start")
    assert (len(ann.view.seats), ann.view.winning_level, len(ann.view.hand)) == (2, 6, 2)
    assert sum(pile.size for pile in ann.view.piles) == 168 - 2 - 4
    assert ann.refused("configure", settings={"rules": rules | {"winning_level": 7}}).rule == "R-SETUP-13"
    ann.do("configure", settings={"rules": rules, "pace": "relaxed"})
    assert (ann.table.settings.pace, ann.view.winning_level) == ("relaxed", 6)


def test_a_table_can_play_the_first_edition(club):
    ann = club.host(bots=2, start=True, settings={"rules": {"edition": "first"}})
    assert len(ann.view.hand) == 4
    assert club.get(f"/tables/{ann.table.id}/cards") == club.get("/cards?edition=first") != club.get("/cards")


@pytest.mark.rule("R-SETUP-6", "E-13", "F-146")
@pytest.mark.parametrize("edition", ["current", "first"])
def test_sex_is_stated_before_play_is_public_and_then_stays(club, edition):
    ann = club.host(sex="female", settings={"rules": {"edition": edition}})
    bo, cy = club.join(ann, "Bo", sex="male"), club.join(ann, "Cy", sex="male")
    cy.do("introduce", name="Cyn", sex="female")
    ann.do("start")
    assert [each.sex for each in bo.view.seats] == ["female", "male", "female"]
    assert ann.refused("introduce", name="Ann", sex="male").rule == "R-SETUP-6"


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"rules": {"winning_level": 99}}, "from 5 to 20"),
        ({"rules": {"without": ["pit-bul"]}}, 'Did you mean "pit-bull"'),
        ({"rules": {"jokers": True}}, "jokers"),
        ({"packs": ["bass"]}, 'Did you mean "base"'),
        ({"packs": ["src/doorkick/packs/base"]}, "no pack"),
        ({"pace": "glacial"}, "glacial"),
        ({"turn_clock": 0}, "turn_clock"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(club, settings, reason):
    response = club.http.post("/api/tables", json={"name": "Ann", "settings": settings})
    assert (response.status_code, reason in response.json()["reason"]) == (400, True)
    assert reason in club.host().refused("configure", settings=settings).reason
