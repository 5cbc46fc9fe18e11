"""Drops, restarts and repeated requests."""

import sqlite3
from contextlib import closing

from doorkick.server.common import protocol


def presence(page):
    return [player.presence for player in page.table.players]


def test_a_bot_stands_in_after_the_grace_period_until_the_player_returns(fight):
    club, ann, bo, _ = fight()
    ann.drop()
    club.wait(44)
    assert (presence(bo)[0], bo.window) == ("dropped", None)
    club.wait(1.1)
    assert (presence(bo)[0], bo.window) == ("stand-in", "claim")
    ann = ann.reopen()
    club.wait(600)
    assert (presence(bo)[0], ann.levels[0], ann.view.awaited) == ("here", 4, [0])
    assert {"Ann is away, and a bot stands in.", "Ann is back."} <= set(ann.notices)


def test_a_stand_in_neither_sells_nor_looks_for_trouble(fight):
    cards = {"level": 5, "hand": ["crabs"], "carried": ["bow-with-ribbons", "staff-of-napalm"]}
    club, ann, bo, _ = fight(ann=cards, doors=["cleric", "dwarf"])
    ann.drop()
    club.wait(90)
    assert (bo.view.turn, bo.levels[0]) == (1, 5)
    assert not {"sold", "trouble"} & set(bo.events)


def test_a_stand_in_lays_down_the_items_that_charity_would_take_and_no_more(fight):
    useless = ["bow-with-ribbons", "staff-of-napalm", "stepladder"]
    monsters = ["crabs", "harpies", "gazebo", "bigfoot", "leperchaun"]
    club, ann, bo, _ = fight(ann={"hand": useless + monsters})
    ann.drop()
    club.wait(90)
    assert (bo.view.turn, sorted(bo.view.seats[0].carried)) == (1, useless)
    assert sorted(ann.reopen().view.hand) == sorted(monsters)


def test_a_stand_in_accepts_a_gift_but_no_swap(fight):
    cards = {"carried": ["bow-with-ribbons", "leather-armor"]}
    club, ann, bo, _ = fight(
        ann=cards, bo={"carried": ["staff-of-napalm"]}, doors=["cleric"], table={"treasures": []}
    )
    bo.drop()
    club.wait(46)
    ann.act("trade Bo giving leather-armor taking staff-of-napalm")
    club.wait(5)
    ann.act("trade Bo giving bow-with-ribbons")
    club.wait(5)
    assert sorted(ann.view.seats[1].carried) == ["bow-with-ribbons", "staff-of-napalm"]


def test_without_stand_ins_the_game_waits(fight):
    club, ann, bo, _ = fight(stand_ins=False)
    ann.drop()
    club.wait(3600)
    assert (presence(bo)[0], bo.window, bo.levels[0]) == ("away", None, 3)


def test_the_winning_claim_waits_out_a_dropped_players_grace(fight):
    club, ann, bo, _ = fight(ann={"level": 9}, stand_ins=False)
    bo.drop()
    ann.act("claim")
    club.wait(44)
    assert (ann.view.winners, ann.seconds_left) == ([], 1)
    club.wait(1)
    assert ann.view.winners == [0]


def test_a_player_back_in_time_gets_the_whole_winning_window_but_only_once(fight):
    club, ann, bo, _ = fight(ann={"level": 9})
    ann.act("claim")
    bo.drop()
    club.wait(40)
    bo = bo.reopen()
    assert bo.seconds_left == 20
    bo.drop()
    club.wait(10)
    assert bo.reopen().seconds_left == 10
    club.wait(10)
    assert ann.view.winners == [0]


def test_the_hosts_role_moves_on_when_the_host_is_gone(fight):
    club, ann, bo, _ = fight()
    ann.do("pause")
    ann.drop()
    club.wait(44)
    assert bo.table.host == ann.table.you
    club.wait(1)
    bo.do("pause", on=False)
    assert "Bo is now the host." in bo.notices


def test_a_seat_can_be_on_two_devices(fight):
    club, laptop, bo, _ = fight()
    phone = laptop.reopen()
    laptop.drop()
    club.wait(600)
    phone.act("claim")
    assert (presence(bo)[0], bo.window) == ("here", "claim")


def test_a_restart_keeps_seats_log_and_window_and_gives_the_clock_in_full(fight):
    club, ann, bo, _ = fight(ann={"level": 8}, bo={"hand": ["enraged"]})
    ann.act("claim")
    bo.do("chat", text="Hm.")
    club.wait(7)
    club.restart()
    back = bo.reopen()
    assert (back.view, back.lines, back.seconds_left) == (bo.view, bo.lines, 8)
    back.act("play enraged on pit-bull")
    assert back.window == "claim"


def test_a_request_sent_twice_counts_once_even_across_a_restart(fight):
    club, _, bo, _ = fight(bo={"hand": ["boil-an-anthill"], "in_play": ["huge-rock"]})
    bo.do("act", id="once", move="unequip huge-rock")
    bo.act("equip huge-rock")
    bo.do("act", id="once", move="unequip huge-rock")
    club.restart()
    bo = bo.reopen()
    bo.do("act", id="once", move="unequip huge-rock")
    assert (bo.events.count("unequipped"), bo.view.seats[1].in_play) == (1, ["huge-rock"])


def test_a_move_that_cannot_be_stored_is_refused_and_nobody_hears_of_it(fight, caplog):
    club, ann, bo, _ = fight()
    seen = len(bo.updates)
    with closing(sqlite3.connect(club.path, isolation_level=None)) as disk:
        disk.execute(
            "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        )
        assert "nothing has changed" in ann.refused("act", id="again", move="claim").reason
        club.catch_up()
        assert len(bo.updates) == seen
        disk.execute("DROP TRIGGER full")
    assert "disk full" in caplog.text
    caplog.clear()
    assert ann.do("act", id="again", move="claim") == protocol.Done("again")
    assert bo.window == "claim"


def test_a_time_out_that_cannot_be_stored_is_tried_again(fight, caplog):
    club, ann, *_ = fight()
    ann.act("claim")
    with closing(sqlite3.connect(club.path, isolation_level=None)) as disk:
        disk.execute(
            "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        )
        club.wait(20)
        assert ann.levels[0] == 3
        disk.execute("DROP TRIGGER full")
    caplog.clear()
    club.wait(5)
    assert ann.levels[0] == 4
