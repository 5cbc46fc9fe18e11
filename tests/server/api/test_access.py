"""Who may do and see what."""

import json

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from doorkick.store.records import log_name
from tests.server.harness import PATIENCE
from tests.server.process import serving
from tests.server.samples import HOSTS, PLAYERS


def stored(club, page):
    return club.store.table(page.table.id).record


def test_only_the_host_has_the_hosts_powers(fight):
    club, ann, bo, _ = fight()
    before = stored(club, ann)
    for command, fields in (HOSTS | {"remove": PLAYERS["remove"]}).items():
        assert bo.refused(command, **fields).reason == "Only the host can do that.", command
    bo.refused("open-seat", player=ann.table.you)
    assert stored(club, ann) == before


def test_a_host_who_hands_on_the_role_keeps_none_of_it(fight):
    _, ann, bo, _ = fight()
    ann.do("make-host", player=bo.table.you)
    assert {ann.refused(each, **HOSTS[each]).reason for each in HOSTS} == {"Only the host can do that."}


def test_a_spectator_can_only_ping_and_is_shown_no_hand(fight):
    club, ann, *_ = fight(bo={"hand": ["ancient"]})
    tv = club.watch(ann)
    for command, fields in (PLAYERS | HOSTS).items():
        if command != "ping":
            assert tv.refused(command, **fields).reason == "Spectators can only watch.", command
    assert (tv.view.hand, tv.play.moves, "ancient" in "".join(tv.texts).lower()) == ([], [], False)


def test_a_request_cannot_name_another_seat(fight):
    _, ann, bo, _ = fight(cy={"hand": ["ancient"]})
    bo.refused("act", move="claim")
    assert "unknown field" in bo.refused("act", move="claim", seat=0).reason
    held, not_held = (bo.refused("act", move=f"play @2/{card} on pit-bull") for card in ("ancient", "baby"))
    assert held.reason.lower().replace("ancient", "baby") == not_held.reason.lower()
    assert ann.window is None


def test_nothing_but_its_token_opens_a_seat(fight):
    club, ann, bo, _ = fight()
    table, token_hash = ann.table.id, stored(club, ann).members[1].token_hash
    for token in ("", token_hash, bo.ticket["token"][:-1], ann.table.code, table):
        assert club.open({"table": table, "token": token}).farewell.cause == "no-seat"
        assert club.post("/glances", [{"table": table, "token": token}])["tables"] == []
    assert club.http.post(f"/api/tables/{table}/players", json={"player": bo.table.you}).status_code == 400


def test_a_token_that_was_handed_on_opens_nothing(fight):
    club, ann, bo, _ = fight(bo={"hand": ["ancient"]})
    bo.do("open-seat", player=bo.table.you)
    heir = club.join(ann, player=bo.table.you)
    assert (heir.view.hand, bo.farewell.cause) == (["ancient"], "no-seat")
    assert (bo.reopen().farewell.cause, club.post("/glances", [bo.ticket])["tables"]) == ("no-seat", [])


def test_a_games_id_does_not_lead_to_its_table(fight):
    club, ann, *_ = fight()
    told = json.dumps([club.get(f"/games/{ann.table.game}/{what}") for what in ("record", "replay")])
    assert (ann.table.id in told, ann.table.code in told, "token" in told) == (False, False, False)


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    database = tmp_path_factory.mktemp("public") / "games.sqlite"
    with serving("--database", database, "--public-url", "https://Games.example.org:443") as (_, url, _):
        yield url


def socket_opens(url, headers):
    try:
        with connect(f"ws{url[4:]}/api/tables/x/socket", additional_headers=headers, proxy=None) as page:
            page.send("{}")
            return json.loads(page.recv(PATIENCE))["cause"] == "no-table"
    except InvalidStatus as refusal:
        return refusal.response.status_code != 403


@pytest.mark.parametrize(
    ("origin", "welcome"),
    [
        (None, True),
        ("http://127.0.0.1:{port}", True),
        ("https://games.example.org", True),
        ("http://games.example.org", False),
        ("https://games.example.org.elsewhere.example", False),
        ("http://127.0.0.1:1", False),
        ("null", False),
    ],
)
def test_another_sites_page_can_neither_open_a_socket_nor_post(public, origin, welcome):
    headers = {"Origin": origin.format(port=httpx.URL(public).port)} if origin else {}
    status = httpx.post(
        f"{public}/api/tables", json={"name": "Ann"}, headers=headers, trust_env=False, timeout=PATIENCE
    ).status_code
    assert (socket_opens(public, headers), status) == (welcome, 201 if welcome else 403)


def test_the_server_may_be_reached_by_any_name_on_a_home_network(club):
    headers = {"Origin": "http://attic.local:8000", "Host": "attic.local:8000"}
    assert club.http.post("/api/tables", json={"name": "Ann"}, headers=headers).status_code == 201


def test_every_answer_has_a_strict_policy(start_club):
    club = start_club(proxies=["127.0.0.1"])
    for path in ("/", "/healthz", "/api/info", "/api/nothing", "/gone.js"):
        headers = club.http.get(path).headers
        policy = headers["content-security-policy"]
        assert (policy.startswith("default-src 'none'"), "unsafe" in policy) == (True, False)
        assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "no-referrer")
        assert "strict-transport-security" not in headers
    assert "strict-transport-security" in club.http.get("/", headers={"X-Forwarded-Proto": "https"}).headers


def test_a_fault_is_logged_without_a_token_seed_or_hand(start_club, monkeypatch, caplog):
    club = start_club(seed=8675309_1234567)
    ann, bo, _ = pages = club.game("Ann", "Bo", "Cy")

    def fail(*arguments, **named):
        raise KeyError(bo.view.hand, club.dealer.seed, arguments)

    monkeypatch.setattr("doorkick.game.Game.apply", fail)
    monkeypatch.setattr("doorkick.server.replays.replay.replay", fail)
    assert "went wrong" in ann.refused("act", move="pass").reason
    answer = club.http.get(f"/api/games/{ann.table.game}/replay")
    assert (answer.status_code, "went wrong" in answer.json()["reason"]) == (500, True)
    log, secrets = caplog.text, [str(club.dealer.seed), ann.table.id, *(f"'{card}'" for card in bo.view.hand)]
    assert (log.count("\nKeyError"), log_name(ann.table.game) in log, ann.table.game in log) == (
        2,
        True,
        False,
    )
    assert [each for each in (*secrets, *(page.ticket["token"] for page in pages)) if each in log] == []
    caplog.clear()
