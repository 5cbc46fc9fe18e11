"""The server knows a browser by its cookie, and keeps its tickets."""

import sqlite3
from contextlib import closing
from http.cookies import SimpleCookie

import pytest


def keep(club, *tickets):
    """As the page does it."""
    assert club.post("/tickets", tickets)["kept"] or club.post("/tickets", tickets)["kept"]


def seats(club, page):
    return [(seat["name"], seat["token"]) for seat in club.post(f"/tables/{page.table.id}/seats", [])]


def listed(club, page=0):
    return club.post(f"/glances?page={page}", [])


def test_a_browser_keeps_several_seats_at_a_table_and_its_own_comes_first(club):
    ann, bo, _ = club.game("Ann", "Bo", "Cy")
    keep(club, ann.ticket)
    keep(club, bo.ticket, ann.ticket, {"table": ann.table.id, "token": "wrong"}, {"table": "x", "token": "y"})
    cookies = club.http.cookies
    club.restart()
    assert seats(club, ann) == []
    club.http.cookies = cookies
    assert seats(club, ann) == [("Ann", ann.ticket["token"]), ("Bo", bo.ticket["token"])]


def test_the_database_has_neither_cookie_nor_token(club):
    ann = club.host()
    keep(club, ann.ticket)
    with closing(sqlite3.connect(club.path)) as disk:
        [row] = disk.execute("SELECT * FROM tickets")
    assert not any(secret in repr(row) for secret in (club.http.cookies["doorkick"], ann.ticket["token"]))


@pytest.mark.parametrize(("scheme", "name"), [("http", "doorkick"), ("https", "__Host-doorkick")])
def test_the_cookie_is_hidden_from_scripts_and_other_sites_and_is_renewed(start_club, scheme, name):
    club, headers = start_club(proxies=["127.0.0.1"]), {"X-Forwarded-Proto": scheme}

    def visit(**more):
        return SimpleCookie(
            club.http.post("/api/glances", json=[], headers=headers | more).headers["set-cookie"]
        )

    cookie = visit()[name]
    assert (cookie["httponly"], cookie["samesite"], bool(cookie["secure"])) == (
        True,
        "strict",
        scheme == "https",
    )
    assert int(cookie["max-age"]) > 365 * 24 * 3600
    assert visit(Cookie=f"{name}={cookie.value}")[name] == cookie
    assert visit(Cookie=f"{name}=guessable")[name].value != "guessable"


def test_another_sites_page_gets_nothing_by_the_cookie(start_club):
    club = start_club(proxies=["127.0.0.1"])
    ann = club.host()
    keep(club, ann.ticket)
    plain_twin = {"Origin": club.url.replace("127.0.0.1", "localhost"), "X-Forwarded-Proto": "https"}
    plain_twin["Host"] = plain_twin["Origin"].removeprefix("http://")
    for path in ("tickets", "glances", f"tables/{ann.table.id}/seats", f"tables/{ann.table.id}/forget"):
        for headers in ({"Origin": "https://example.org"}, plain_twin):
            assert club.http.post(f"/api/{path}", json=[], headers=headers).status_code == 403
        assert "token" not in club.http.get(f"/api/{path}").text


def test_a_program_gets_no_cookie_and_a_browser_without_one_still_has_its_seat(club):
    ann = club.host()
    assert not club.http.cookies
    assert [seat["name"] for seat in club.post(f"/tables/{ann.table.id}/seats", [ann.ticket])] == ["Ann"]


def test_your_games_say_whose_move_it_is_and_one_can_be_forgotten(fight):
    club, ann, bo, _ = fight()
    lobby = club.host("Di")
    keep(club, bo.ticket, lobby.ticket)
    found = [
        (each["stage"], each["level"], each["awaited"], each["your_move"]) for each in listed(club)["tables"]
    ]
    assert found == [("lobby", None, [], False), ("playing", 1, ["Ann"], False)]
    keep(club, ann.ticket)
    club.post(f"/tables/{lobby.table.id}/forget", {})
    assert [each["your_move"] for each in listed(club)["tables"]] == [True]


def test_newer_tables_crowd_no_seat_out(club):
    first = club.host()
    keep(club, first.ticket, *(club.post("/tables", {"name": "Ann"}) for _ in range(31)))
    assert (listed(club)["more"], listed(club, 3)["more"]) == (True, False)
    assert listed(club, 3)["tables"][-1]["table"] == first.table.id
    assert seats(club, first) == [("Ann", first.ticket["token"])]
