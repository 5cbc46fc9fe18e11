"""Servers that share a PostgreSQL database. Those that die are in test_processes.py."""

from contextlib import closing

import pytest

from doorkick.errors import InputError
from doorkick.server.common import protocol
from doorkick.store import cluster, database, retention
from doorkick.store.store import Change, Outdated, Store
from tests.server.harness import until
from tests.store.test_store import table


@pytest.fixture
def apart(serve, url):
    """Ann's server owns the table. Bo and Cy have come by another."""
    here, there = serve(url), serve(url)
    ann = here.host()
    bo, cy = there.join(ann, "Bo"), there.join(ann, "Cy")
    ann.do("start")
    ann.act("kick", "claim")
    there.catch_up()
    return here, there, ann, bo, cy


def presence(page):
    page.catch_up()
    return [player.presence for player in page.table.players]


def test_players_of_one_table_may_reach_different_servers(apart):
    here, there, ann, bo, cy = apart
    assert (len(here.app.state.tables), len(there.app.state.tables)) == (1, 0)
    bo.act("play enraged on pit-bull")
    assert cy.refused("act", move="kick", seen=10**30).rule
    bo.do("chat", text="Жүжиг! " * 40)
    here.catch_up()
    said = ann.lines[-1]
    assert (said, said.speaker, said.text) == (cy.lines[-1], "Bo", ("Жүжиг! " * 40).strip())
    assert (ann.view.combat.winning, "magic-missile" in "".join(bo.texts)) == (False, False)
    assert there.get(f"/tables/{ann.table.id}/cards") == here.get(f"/tables/{ann.table.id}/cards")


def test_refusals_farewells_and_drops_are_forwarded(apart):
    _, there, ann, bo, cy = apart
    late = there.http.post(f"/api/tables/{ann.table.id}/players", json={"name": "Di"})
    assert (late.status_code, late.json()["reason"]) == (400, "A game is on at this table.")
    assert there.open(ann.ticket | {"token": "wrong"}).farewell.cause == "no-seat"
    assert there.open(ann.ticket | {"table": "none"}).farewell.cause == "no-table"
    for _ in range(2):  # The first answer only sets the cookie.
        there.post("/tickets", [ann.ticket, cy.ticket])
    assert [seat["name"] for seat in there.post(f"/tables/{ann.table.id}/seats", [])] == ["Ann", "Cy"]
    assert len(there.post("/glances", [])["tables"]) == 1
    ann.do("remove", player=cy.table.you)
    cy.catch_up()
    assert cy.farewell.cause == "no-seat"
    bo.connection.close()
    until(lambda: presence(ann)[1] == "dropped")


def test_when_the_owner_stops_another_server_runs_the_clock_afresh(apart):
    here, there, _, bo, cy = apart
    here.wait(7)
    here.stop()
    until(lambda: presence(bo) == presence(cy) == ["dropped", "here", "here"] and len(there.app.state.tables))
    there.catch_up()
    assert (bo.window, bo.seconds_left) == ("claim", 8)
    there.wait(8)
    assert bo.levels[0] == 4


def test_a_table_that_everyone_has_left_goes_to_whoever_asks_next(apart, postgres):
    here, there, _, bo, _ = apart
    here.close_pages()
    there.close_pages()
    until(lambda: postgres.ask("SELECT owner FROM tables") == [(None,)])
    assert bo.reopen().window == "claim"
    assert (len(here.app.state.tables), len(there.app.state.tables)) == (0, 1)


def test_without_the_database_moves_are_refused_and_then_play_goes_on(apart, postgres, caplog):
    here, there, ann, bo, _ = apart
    postgres.stop()
    try:
        until(lambda: caplog.text.count("has lost the database") >= 2)
        for page in (ann, bo):
            assert "nothing has changed" in page.refused("chat", text="Anyone?").reason
        assert there.http.post("/api/tables", json={"name": "Di"}).status_code == 503
    finally:
        postgres.start()
    until(lambda: isinstance(bo.send("act", id="once", move="play enraged on pit-bull"), protocol.Done))
    until(lambda: here.catch_up() or not ann.view.combat.winning)
    assert "Anyone?" not in [line.text for line in ann.lines]


def test_servers_stop_playing_when_a_newer_release_upgrades_the_database(apart, postgres, caplog):
    postgres.ask("UPDATE alembic_version SET version_num = '99'")
    until(lambda: caplog.text.count("a newer release has upgraded it") >= 2)
    assert all("nothing has changed" in page.refused("chat", text="Hello?").reason for page in apart[2:])


def test_a_lease_is_kept_by_the_living_and_its_loser_can_store_nothing(url):
    with closing(Store(database.connect(url))) as store:
        store.write([Change(table("a"), 1)])
        first, second = cluster.Membership(store), cluster.Membership(store)
        assert cluster.claim(store, "a", first.me) == cluster.claim(store, "a", second.me) == (first.me, 1)
        retention.delete_table(store, "a", before=float("inf"))
        store.write([Change(table("a", host=1), 2, epoch=1)])

        first.give_up_leases()
        until(lambda: second.renew([first.me]))
        assert cluster.claim(store, "a", second.me) == (second.me, 2)
        with pytest.raises(Outdated):
            store.write([Change(table("a", host=2), 3, epoch=1)])
        assert store.table("a").record.host == 1
        for close in (first.stop_listening, second.stop_listening, second.give_up_leases):
            close()


def test_a_database_that_cannot_be_used_is_named_without_its_password(postgres, url):
    with pytest.raises(InputError, match="other_postgres") as refusal:
        database.connect(url.replace("@/", ":hunter2@/other_") + "&password=hunter2")
    assert "hunter2" not in str(refusal.value)
    database.connect(url).dispose()
    postgres.ask("UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(InputError, match=r"format 99.*newer Doorkick"):
        database.connect(url)
