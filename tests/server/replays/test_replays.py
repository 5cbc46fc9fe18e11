"""Summary, rematch, replay and record."""

import hashlib
import json

import pytest

from doorkick.game import Game


@pytest.fixture
def won(fight):
    club, ann, bo, cy = fight(ann={"level": 9}, bo={"hand": ["ancient"]})
    bo.do("chat", text="between ourselves")
    ann.act("claim")
    club.wait(20)
    return club, ann, bo, cy


def test_the_summary_has_levels_over_time_and_the_promised_seed(won):
    club, ann, *_ = won
    promised = next(update.table.seed_hash for update in ann.updates if update.table and update.table.game)
    summary = club.get(f"/games/{ann.table.game}/summary")
    winner = summary["players"][0]
    assert (summary["winners"], winner["levels"], winner["kills"]) == ([0], [9, 10], 1)
    assert (hashlib.sha256(summary["seed"].encode()).hexdigest(), summary["seed_matches"]) == (promised, True)


def test_the_summary_counts_no_move_that_was_taken_back(fight):
    club, ann, bo, cy = fight(ann={"level": 9}, cy={"level": 3}, doors=["net-troll"])
    ann.act("ask @1")
    bo.act("accept @0")
    bo.do("take-back")
    ann.do("answer-take-back", allow=True)
    bo.act("decline @0")
    ann.act("ask @2")
    cy.act("accept @0")
    ann.act("claim")
    club.wait(20)
    assert [each["helps"] for each in club.get(f"/games/{ann.table.game}/summary")["players"]] == [0, 0, 1]


def test_the_summary_counts_no_kill_for_a_monster_that_left(fight):
    ann = {"level": 9, "hand": ["out-to-lunch"]}
    club, ann, bo, _ = fight(ann=ann, bo={"level": 9}, doors=["pit-bull", "crabs"])
    ann.act("play out-to-lunch", "claim")
    club.wait(8)
    ann.act("end")
    club.wait(2)
    bo.act("kick", "claim")
    club.wait(20)
    assert [each["kills"] for each in club.get(f"/games/{ann.table.game}/summary")["players"]] == [0, 1, 0]


def test_a_rematch_keeps_link_settings_and_tally(won):
    club, ann, bo, _ = won
    first = bo.table
    ann.do("start")
    club.restart()
    table = bo.reopen().table
    assert (table.id, table.code, table.settings, table.stage) == (
        first.id,
        first.code,
        first.settings,
        "playing",
    )
    assert ([player.wins for player in table.players], table.earlier_games) == ([1, 0, 0], [first.game])
    assert (table.seed_hash != first.seed_hash, "game-won" in bo.events) == (True, False)


def test_between_games_the_lobby_lets_others_in(won):
    club, ann, *_ = won
    assert ann.refused("act", move="kick").reason == "No game is being played."
    ann.do("lobby")
    di = club.join(ann, "Di")
    assert (ann.play, [player.wins for player in di.table.players]) == (None, [1, 0, 0, 0])
    assert di.notices == ["Di sits down."]


def test_a_game_in_progress_cannot_be_dealt_over(fight):
    _, ann, *_ = fight()
    assert ann.refused("start").reason == "A game is on at this table."


def test_each_game_gets_a_fresh_secret_seed(start_club):
    club = start_club(seed=None)
    assert len({club.host(bots=2, start=True).table.seed_hash for _ in range(3)}) == 3


def test_the_replay_opens_all_hands_and_runs_no_rules(won, monkeypatch):
    club, ann, *_ = won
    monkeypatch.setattr(Game, "apply", None)
    scenes = club.get(f"/games/{ann.table.game}/replay")["scenes"]
    assert [scene["view"]["seats"][0]["level"] for scene in scenes] == [9, 9, 9, 10]
    assert (scenes[1]["view"]["combat"]["players"], scenes[1]["hands"]) == (9, [[], ["ancient"], []])


def test_a_record_opens_on_another_server_and_leaves_out_the_chat(won, start_club):
    club, ann, *_ = won
    download = club.http.get(f"/api/games/{ann.table.game}/record")
    assert download.headers["content-disposition"].startswith("attachment")
    assert "between ourselves" not in download.text
    assert start_club().post("/records", download.json()) == club.get(f"/games/{ann.table.game}/replay")


def test_a_changed_seed_does_not_match_its_hash(won):
    club, ann, *_ = won
    record = club.get(f"/games/{ann.table.game}/record")
    record["deal"]["seed"] = "8"
    assert club.post("/records", record)["summary"]["seed_matches"] is False


def test_until_the_game_is_over_record_and_replay_hold_only_what_is_public(fight):
    club, ann, bo, _ = fight(bo={"hand": ["ancient"]})
    bo.act("show ancient to Ann")
    ann.act("claim")
    club.wait(8)
    assert ann.view.hand == ["leather-armor"]
    record, replay = (club.get(f"/games/{ann.table.game}/{what}") for what in ("record", "replay"))
    shown = json.dumps([record["log"], replay["scenes"]]).lower()
    assert ("pit-bull" in shown, "ancient" in shown, "leather" in shown) == (True, False, False)
    assert (record["deal"]["seed"], replay["summary"]) == ("", None)
    assert club.http.get(f"/api/games/{ann.table.game}/summary").status_code == 400


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda record: record.update(format=99, novelty=1), "A newer Doorkick"),
        (lambda record: record.pop("box"), "damaged"),
        (lambda record: record.update(log=[]), "damaged"),
        (lambda record: record["deal"].update(names=[]), "damaged"),
        (lambda record: record["log"].append({"type": "noticed", "message": "nope", "args": {}}), "damaged"),
    ],
)
def test_a_spoilt_record_is_refused(won, spoil, reason):
    club, ann, *_ = won
    record = club.get(f"/games/{ann.table.game}/record")
    spoil(record)
    response = club.http.post("/api/records", json=record)
    assert (response.status_code, reason in response.json()["reason"]) == (400, True)
