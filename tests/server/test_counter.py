"""The counter's rooms, as phones see them."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.phones import ANN, BO, Phone, fight, new_room, open_room, row


@pytest.fixture
def phones(club):
    """Ann has opened a room for herself and Cy, who has no phone. Bo has added himself."""
    ann = open_room(club, row("Ann"), row("Cy"))
    bo = Phone(club, ann.room, BO)
    bo.add("Bo")
    return ann, bo


def test_everyone_sees_a_change_without_asking(club, phones):
    ann, bo = phones
    ann.catch_up()
    bo.change("Bo", level=3)
    ann.receive()
    assert ann.levels == {"Ann": 1, "Cy": 1, "Bo": 3}
    assert (ann.update["host"], bo.update["host"]) == (True, False)
    assert bo.update["link"] == f"{club.url}/counter/{ann.room}"


def test_a_phone_changes_only_its_own_rows_but_the_hosts_changes_any(club, phones):
    ann, bo = phones
    assert bo.change("Cy", level=2) == "Another phone counts for Cy."
    assert bo.recount(rows=bo.tally["rows"][1:]) == "Another phone counts for Ann."
    assert bo.add("Di", keeper=ann.update["you"]) == "Another phone counts for Di."
    assert Phone(club, ann.room, None).recount(goal=5) == "You are only watching this room."
    assert (ann.change("Bo", level=7), ann.levels) == (None, {"Ann": 1, "Cy": 1, "Bo": 7})


def test_anyone_may_take_a_row_over_as_it_stands(phones):
    _, bo = phones
    assert bo.change("Cy", keeper=bo.update["you"], level=2) == "Another phone counts for Cy."
    assert bo.change("Cy", keeper=bo.update["you"]) is None
    assert (bo.change("Cy", level=2), bo.levels["Cy"]) == (None, 2)


def test_the_fight_is_everyones_and_its_winner_gives_a_helping_elf_her_level(phones):
    ann, bo = phones
    bo.recount(fight=fight("Ann", helper="Cy", helper_climbs=True))
    assert bo.recount(rows=bo.rows_with("Cy", level=2), fight=None) == "Another phone counts for Cy."
    ann.recount(fight=fight("Bo", helper="Cy", helper_climbs=True))
    assert bo.recount(rows=bo.rows_with("Cy", gear=2), fight=None) == "Another phone counts for Cy."
    assert bo.recount(rows=bo.rows_with("Cy", level=2), fight=None) is None


def test_of_two_changes_that_cross_the_second_is_refused_and_told_of_the_first(phones):
    ann, bo = phones
    late = bo.recounting(goal=11)
    ann.recount(goal=20)
    assert (bo.ask(late), bo.tally["goal"]) == ("Someone else changed the room first.", 20)


def test_a_room_outlasts_a_restart_and_a_change_sent_twice_counts_once(club, phones):
    _, bo = phones
    change = bo.recounting(rows=bo.rows_with("Bo", level=2))
    bo.ask(change, "twice")
    club.restart()
    again = Phone(club, bo.room, BO)
    assert (again.ask(change, "twice"), again.update["revision"]) == (None, bo.update["revision"])
    assert (again.change("Bo", gear=1), again.levels["Bo"]) == (None, 2)


def test_no_token_is_stored_or_shown(club, phones):
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob(f"{club.path.name}*"))
    assert b'"Cy"' in stored
    assert [token for token in (ANN, BO) if token.encode() in stored or token in str(phones[1].update)] == []


NONSENSE = [
    ({"rows": [row("Ann", level=0)]}, "level"),
    ({"rows": [row("Ann", gear=10**30)]}, "gear"),
    ({"rows": [row("A" * 21)]}, "from 1 to 20 characters"),
    ({"rows": [row("Ann", race="x" * 41)]}, "from 1 to 40 characters"),
    ({"rows": [row(str(number)) for number in range(13)]}, "<= 12"),
    ({"rows": [row("Ann"), row("Ann")]}, "an id of its own"),
    ({"fight": fight("Nobody")}, "two different players"),
    ({"fight": fight("Ann", helper="Ann")}, "two different players"),
    ({"novelty": 1}, "novelty"),
]


def test_a_tally_that_makes_no_sense_is_refused_with_the_cause(club):
    ann, wish = open_room(club, row("Ann")), new_room(row("Ann"))
    for fields, reason in NONSENSE:
        assert reason in ann.recount(**fields)
        refusal = club.http.post("/api/counter/rooms", json=wish | {"tally": wish["tally"] | fields})
        assert (refusal.status_code, reason in refusal.json()["reason"]) == (400, True)
    assert ann.update["revision"] == 1


def test_names_lose_what_could_hide_them(club):
    ann = open_room(club, row(" <b>A\N{RIGHT-TO-LEFT OVERRIDE}nn\n", race=" Half-\0Elf "))
    assert (ann.levels, ann.tally["rows"][0]["race"]) == ({"<b>Ann": 1}, "Half-Elf")


def test_an_unknown_room_says_so(club):
    assert Phone(club, "nowhere", ANN).greeting["cause"] == "no-table"
    assert club.http.get("/api/counter/rooms/nowhere/qr.svg").status_code == 404


def test_rooms_are_held_to_the_limits_and_the_origin(start_club):
    club = start_club(limits="tables=1, spectators=1, messages=2")
    ann = open_room(club)
    assert club.http.post("/api/counter/rooms", json=new_room()).status_code == 429
    assert "room has reached its limit of phones (1)" in Phone(club, ann.room, BO).greeting["reason"]
    with pytest.raises(InvalidStatus):
        Phone(club, ann.room, BO, origin="https://elsewhere.example")
    assert [ann.ask({"type": "ping"}) is None for _ in range(3)] == [True, True, False]


def test_the_almanac_knows_monsters_and_what_traits_do_in_a_fight(club):
    almanac = club.get("/counter/almanac")
    [dragon] = (face for face in almanac["monsters"] if face["id"] == "plutonium-dragon")
    assert (dragon["level"], dragon["levels"], dragon["treasures"]) == (20, 2, 5)
    gifts = {
        kind: [(trait["name"], trait["wins_ties"], trait["helper_climbs"]) for trait in almanac[kind]]
        for kind in ("classes", "races")
    }
    assert ("Warrior", True, False) in gifts["classes"]
    assert ("Elf", False, True) in gifts["races"]
