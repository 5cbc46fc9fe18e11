"""Sharks at a table: they think in other processes, and the table never waits for them."""

import subprocess
import sys

import pytest

from doorkick.bots.shark import worker
from doorkick.server.live import bot_pool, bot_search
from doorkick.server.table import bot_moves, pace
from tests.server.harness import PATIENCE, seat, until

HELP_WANTED = {
    "seat": [seat("Ann", 4), seat("Bo", 5, in_play=["huge-rock", "leather-armor"]), seat("Cy")],
    "doors": ["net-troll"],
}
"""The casual bot helps for two Treasures, and the shark wants more."""


@pytest.fixture
def answers(monkeypatch):
    """What the workers have answered. They get as long as the slowest machine needs."""
    monkeypatch.setattr(bot_search, "MOST_SECONDS", PATIENCE)
    monkeypatch.setattr(pace, "SHARK_SECONDS", {"normal": PATIENCE})
    found, solve = [], bot_pool.BotPool.solve

    async def noting(*arguments):
        found.append(await solve(*arguments))
        return found[-1]

    monkeypatch.setattr(bot_pool.BotPool, "solve", noting)
    return found


def ask_the_shark(club):
    ann = club.host(bots=2, skill="shark", start=True)
    ann.act("kick", "ask @1 paying 2")
    return ann


def test_a_shark_plays_what_it_found_but_no_sooner_than_its_pause_allows(start_club, answers):
    club = start_club(situation=HELP_WANTED, workers=1)
    ann = ask_the_shark(club)
    until(lambda: answers)
    club.wait(PATIENCE - 0.01)
    assert ann.events[-1] == "asked"
    club.wait(0.02)
    assert ann.events[-1] == "volunteered"
    [process] = club.bot_pool.processes
    club.restart()
    assert process.returncode is not None


def test_a_dead_worker_means_a_casual_move_and_is_replaced(start_club, answers, caplog):
    club = start_club(situation=HELP_WANTED, workers=1)
    ann = club.host(bots=2, skill="shark", start=True)
    until(lambda: club.bot_pool.processes)
    [process] = club.bot_pool.processes
    club.loop.call_soon_threadsafe(process.kill)
    until(lambda: process.returncode is not None)
    ann.act("kick", "ask @1 paying 2")
    until(lambda: answers)
    club.wait(PATIENCE)
    assert ann.events[-2:] == ["helping", "totals"]
    until(lambda: club.bot_pool.processes - {process})
    assert "worker failed" in caplog.text
    caplog.clear()


def test_a_slow_worker_holds_up_nobody_and_means_a_casual_move(start_club, answers, monkeypatch):
    monkeypatch.setattr(bot_pool.BotPool, "warm_up", lambda *_: None)
    club = start_club(situation=HELP_WANTED, workers=1)
    ann = ask_the_shark(club)
    ann.do("chat", text="Well?")
    club.wait(PATIENCE)
    assert (answers, ann.events[-2:]) == ([], ["helping", "totals"])


def test_a_worker_ends_quietly_when_its_server_has_gone():
    ended = subprocess.run(
        [sys.executable, "-m", worker.__name__], input=b'{"view": {"se', capture_output=True, timeout=PATIENCE
    )
    assert (ended.returncode, ended.stdout.split(), ended.stderr) == (0, [b"ready"], b"")


def test_the_hint_is_the_sharks(start_club, answers):
    club = start_club(situation=HELP_WANTED, workers=1)
    ann, bo = club.game("Ann", "Bo", bots=1)
    ann.act("kick", "ask Bo paying 2")
    assert bo.do("hint").move.notation.startswith("volunteer")


@pytest.mark.parametrize("hand", [[], ["friendship-potion"]])
def test_a_shark_takes_as_long_with_nothing_to_think_about(start_club, hand):
    seats = [seat("Ann", 9), seat("Bo"), seat("Cy", hand=hand)]
    club = start_club(situation={"seat": seats, "doors": ["crabs"]})
    ann = club.host(bots=2, skill="shark", start=True, settings={"bot_speed": "instant"})
    ann.act("kick", "claim")
    club.wait(0.39)
    assert ann.events[-1] == "claimed"
    club.wait(0.02)
    assert ("played" if hand else "game-won") in ann.events


def test_a_sharks_memory_holds_what_its_seat_saw_and_play_goes_on_without_it(start_club):
    club = start_club(situation=HELP_WANTED | {"doors": ["ancient", "enraged", "crabs"]})
    ann = club.host(bots=2, skill="shark", start=True)
    ann.act("kick", "loot")
    assert club.app.state.tables.registry.get(ann.table.id).table.memories[1].hands == {0: ["ancient"]}
    club.restart()
    ann = ann.reopen()
    ann.act("end")
    club.wait(10)
    assert (ann.view.turn, ann.window) == (1, "claim")


def test_a_hint_knows_what_its_player_saw_even_after_a_restart(start_club, monkeypatch):
    club = start_club(situation=HELP_WANTED | {"doors": ["ancient", "enraged", "crabs"]})
    ann = club.host(bots=2, start=True)
    ann.act("kick", "loot")
    club.restart()
    known = []
    monkeypatch.setattr(bot_moves, "puzzle", lambda table, seat: known.append(table.memories[seat].hands))
    assert ann.reopen().do("hint").move
    assert known == [{0: ["ancient"]}]


def test_the_host_chooses_each_bots_level_and_a_new_bot_takes_the_last_ones(club):
    ann = club.host(bots=1, skill="rookie")
    bo = club.join(ann, "Bo")
    ann.do("add-bot")
    ann.do("skill", player=1, skill="shark")
    assert [player.skill for player in bo.table.players] == [None, "shark", None, "rookie"]
    assert ann.refused("skill", player=bo.table.you, skill="shark").reason == "Bo is not a bot."
    assert "host" in bo.refused("skill", player=1, skill="casual").reason
    assert "os:system" in ann.refused("skill", player=1, skill="os:system").reason
