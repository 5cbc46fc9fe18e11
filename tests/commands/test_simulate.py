"""`doorkick simulate`"""

import json

import pytest

from doorkick.cli import main
from doorkick.sim import games


def simulate(capsys, *arguments):
    status = main(["simulate", "--json", *arguments])
    return status, json.loads(capsys.readouterr().out)


def test_the_result_depends_on_the_seed_and_not_on_the_processes(capsys):
    job = ["--games", "24", "--bots", "casual,random,random", "--rule", "winning_level=5"]
    status, one = simulate(capsys, *job, "--jobs", "1")
    assert (status, one["games"], one["finished"]) == (0, 24, 24)
    assert one["wins"]["casual"] > one["wins"]["random"]
    assert simulate(capsys, *job, "--jobs", "2")[1] == one
    assert simulate(capsys, *job, "--jobs", "1", "--seed", "1")[1] != one


def test_a_pack_is_added_to_the_base_set_and_cards_can_be_left_out(capsys, tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text('[card.sofa]\nname = "Sofa"\nkind = "item"\ngold = 100\nbonus = 4\ncopies = 20\n')
    played = simulate(capsys, "--games", "2", "--pack", str(pack), "--rule", "without=mate,hoard")[1][
        "played"
    ]
    assert played["sofa"] == 2
    assert "elf" in played
    assert {"mate", "hoard"}.isdisjoint(played)


def test_a_game_that_does_not_finish_is_counted_and_named(capsys, monkeypatch):
    monkeypatch.setattr(games, "MOVE_CAP", 10)
    assert main(["simulate", "--games", "1"]) == 1
    out, err = capsys.readouterr()
    assert "0 of 1 games finished" in out
    assert "Game 0 did not finish" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--bots casul,random,random", 'Did you mean "casual"'),
        ("--bots casual,random", "3 to 6 players"),
        ("--games 0", "--games must be at least 1"),
        ("--jobs 0", "--jobs must be at least 1"),
        ("--rule listning", 'Did you mean "listening"'),
        ("--rule winning_level", "NAME=VALUE"),
        ("--rule edition=third", "edition"),
    ],
)
def test_bad_options_get_one_line(capsys, arguments, message):
    assert main(["simulate", *arguments.split()]) == 2
    err = capsys.readouterr().err
    assert message in err
    assert err.count("\n") == 1


@pytest.mark.parametrize("size", [3, 4, 5, 6])
@pytest.mark.parametrize("count", [5, pytest.param(1000, marks=pytest.mark.long)])
def test_casual_games_finish_with_a_winner(capsys, size, count):
    result = simulate(capsys, "--games", str(count), "--bots", ",".join(["casual"] * size))[1]
    assert result["finished"] == result["wins"]["casual"] == count
    if count == 1000:
        assert [card for card, times in result["played"].items() if not times] == []
