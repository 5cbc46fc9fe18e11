"""The examples of docs/simulating.md."""

import re
import shlex
from pathlib import Path

import pytest

from doorkick.cli import main

PAGE = (Path(__file__).parents[2] / "docs" / "simulating.md").read_text(encoding="utf-8")
COMMANDS = [line for line in PAGE.splitlines() if line.startswith("doorkick ") and "--cluster" not in line]


def block(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, flags=re.DOTALL)[0]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs(command, folder, capsys):
    assert main([*shlex.split(command)[1:], "--games=1", "--jobs=1", "--rule=winning_level=5"]) == 0
    assert capsys.readouterr().out


def test_the_page_names_every_key_of_the_json(simulate):
    result = simulate("--games 1")
    keys = {*result, *result["turns"], *result["seats"][0], *result["cards"]["elf"]} - {"status", "errors"}
    assert [key for key in keys if f"`{key}`" not in PAGE] == []


def test_the_environment_plays_to_its_end(capsys):
    exec(block("python"), {})
    rewards = dict(line.split() for line in capsys.readouterr().out.splitlines())
    assert rewards.keys() == {"player_0", "player_1", "player_2"}
    assert "1" in rewards.values()
