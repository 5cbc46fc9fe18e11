"""The counter's rooms in the database."""

import time

from doorkick.store import retention, rooms, schema
from tests.server.phones import ANN, BO, Phone, open_room, row


def test_phones_at_two_processes_share_a_room_and_outlive_one_of_them(serve, url):
    here, there = serve(url), serve(url)
    ann = open_room(here, row("Ann"))
    bo = Phone(there, ann.room, BO)
    bo.add("Bo", level=2)
    ann.receive()
    assert ann.levels == {"Ann": 1, "Bo": 2}
    here.restart()
    assert (bo.change("Bo", level=3), Phone(here, ann.room, ANN).levels["Bo"]) == (None, 3)


def test_of_two_writers_of_one_revision_the_second_fails(serve, either):
    club = serve(either)
    room = open_room(club).room
    second = rooms.read(club.store, room)._replace(revision=2)
    assert [rooms.write(club.store, room, second) for _ in range(2)] == [True, False]


def test_only_old_rooms_are_deleted_and_their_phones_are_told(serve, path):
    club = serve(path)
    old, new = open_room(club), open_room(club)
    with club.store.transaction() as connection:
        connection.execute(schema.rooms.update().where(schema.rooms.c.id == old.room).values(updated=0))
    retention.delete_leftovers(club.store, time.time() - 3600)
    assert old.recount(goal=20) == "There is no such room. It may have been deleted."
    assert new.recount(goal=20) is None


def test_a_damaged_room_says_so(serve, path):
    club = serve(path)
    room = open_room(club).room
    with club.store.transaction() as connection:
        connection.execute(schema.rooms.update().values(record=b"{\xff"))
    assert Phone(club, room, ANN).greeting["cause"] == "damaged"


def test_a_change_that_cannot_be_stored_is_not_shown(serve, path):
    club = serve(path)
    ann = open_room(club, row("Ann"))
    with club.store.transaction() as connection:
        connection.exec_driver_sql(
            "CREATE TRIGGER jam BEFORE UPDATE ON rooms BEGIN SELECT RAISE(FAIL, ''); END"
        )
    assert ("cannot use its database" in ann.change("Ann", level=2), ann.levels) == (True, {"Ann": 1})
