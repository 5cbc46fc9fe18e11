"""The command, in real time."""

import json
import os
import re
import socket
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from doorkick.cli import main
from doorkick.server.common import addresses
from tests.server.manual import HOSTING
from tests.server.process import serving


@pytest.fixture
def database(tmp_path):
    return ["--database", str(tmp_path / "games.sqlite")]


def new_table(url, **wish):
    return httpx.post(f"{url}/api/tables", json={"name": "Ann", **wish}, trust_env=False, timeout=30).json()


@contextmanager
def seated(url, ticket):
    with connect(f"ws{url.removeprefix('http')}/api/tables/{ticket['table']}/socket", proxy=None) as page:
        page.send(json.dumps({"token": ticket["token"]}))
        yield page, json.loads(page.recv(30))


def test_bots_move_in_real_time_and_what_was_seen_survives_a_kill(database):
    with serving(*database, "--seed", "3") as (process, url, said):
        assert "--share" in said
        ticket = new_table(url, bots=2, start=True, settings={"bot_speed": "fast"})
        with seated(url, ticket) as (page, update):
            seen = update["lines"]
            page.send(json.dumps({"id": "1", "command": {"type": "act", "move": "pass"}}))
            while not any(line["event"] and line["event"]["kind"] == "turn" for line in seen):
                seen += json.loads(page.recv(30)).get("lines", [])
            process.kill()
    with serving(*database) as (process, url, _), seated(url, ticket) as (_, update):
        assert update["lines"][: len(seen)] == seen
        process.terminate()
        assert (process.stdout.read(), process.wait(30)) == ("", 1 if os.name == "nt" else 0)


def test_links_use_the_public_url(database):
    with serving(*database, "--public-url", "https://games.example.org/") as (_, url, said):
        assert "Friends join at https://games.example.org\n" in said
        ticket = new_table(url)
        with seated(url, ticket) as (_, update):
            assert update["table"]["link"] == f"https://games.example.org/t/{ticket['table']}"


def test_settings_come_from_the_environment_unless_a_flag_gives_them(tmp_path):
    variables = {
        "DATABASE": str(tmp_path / "env.sqlite"),
        "LIMITS": "tables=1",
        "PORT": "none",
        "SHARE": "no",
    }
    with serving(env=os.environ | {f"DOORKICK_{name}": v for name, v in variables.items()}) as (_, url, said):
        assert ["token" in new_table(url) for _ in range(2)] == [True, False]
        assert ((tmp_path / "env.sqlite").exists(), "Metrics" in said) == (True, False)


def test_metrics_have_a_port_of_their_own_and_the_manual_lists_them(database):
    with serving(*database, "--metrics", "0", "--limits", "tables=1") as (_, url, said):
        with seated(url, new_table(url)):
            new_table(url)
            text = httpx.get(re.search(r"Metrics are at (\S+)", said)[1], trust_env=False, timeout=30).text
        assert "doorkick_" not in httpx.get(f"{url}/metrics", trust_env=False, timeout=30).text
    figures = dict(re.findall(r"^(doorkick_\w+)\S* (\d+)", text, re.MULTILINE))
    assert figures.keys() == set(re.findall(r"`(doorkick_\w+)`", HOSTING))
    assert [figures[f"doorkick_{name}"] for name in ("players", "tables_total", "refusals_total")] == [
        "1"
    ] * 3


def test_on_sigterm_pages_are_told_to_come_back_and_the_log_has_no_secret(database):
    if os.name == "nt":
        pytest.skip("Windows ends a process without telling it")
    with serving(*database, "--seed", "8675309") as (process, url, _):
        ticket = new_table(url, bots=2, start=True)
        with seated(url, ticket) as (page, update):
            httpx.get(f"{url}/t/{ticket['table']}?{ticket['token']}", trust_env=False, timeout=30)
            page.send(json.dumps({"id": "1", "command": {"type": ticket["token"]}}))
            while json.loads(page.recv(30))["type"] != "refused":
                pass
            process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                list(page)
        assert closed.value.rcvd.code == 1012
        assert (update["play"]["view"]["hand"] != [], process.stdout.read(), process.wait(30)) == (
            True,
            "",
            0,
        )


def test_on_every_network_the_address_for_friends_is_the_home_networks():
    assert addresses.likeliest(["127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.20"]) == "192.168.1.20"
    assert addresses.likeliest(["192.168.56.1", "10.0.0.7"]) == "10.0.0.7"
    assert addresses.likeliest(["127.0.0.1"]) is None
    assert addresses.own_url("0.0.0.0", 80) == "http://127.0.0.1:80"
    assert addresses.own_url("::", 80) == "http://[::1]:80"


def fails(capsys, *arguments):
    assert main(["serve", "--no-open", *arguments]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    return error


def test_a_bad_variable_is_named(capsys, monkeypatch):
    monkeypatch.setenv("DOORKICK_SHARE", "perhaps")
    assert "DOORKICK_SHARE takes yes or no" in fails(capsys)


def test_a_busy_port_gets_one_line(capsys, database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in fails(capsys, "--port", str(port), *database)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--port", "70000"], "0 to 65535, not 70000"),
        (["--database", "{tmp}"], "Cannot use the database"),
        (["--database", "{tmp}/notes.txt"], "not a database"),
        (["--database", "{tmp}/notes.txt/games.sqlite"], "Cannot use the database"),
        (["--database", "sqlite://"], "needs a file"),
        (["--database", "://"], "takes a file's path"),
        (["--database", "nonsense://ann:hunter2@/games"], "nonsense://ann:***@"),
        (["--public-url", "games.example.org"], "like https://"),
        (["--public-url", "https://example.org/games"], "without a path"),
        (["--situation", "{tmp}/none.toml"], "Cannot read"),
        (["--situation", "{tmp}/typo.toml"], '"huge-rock"'),
        (["--port", "http"], '--port takes a whole number, not "http"'),
        (["--keep-days", "0"], "1 to 36,500 days"),
        (["--limits", "tabels=5"], 'no limit called "tabels"'),
        (["--limits", "tables=-5"], "like tables=100"),
        (["--trusted-proxies", "localhost"], "an IP address or a network"),
        (["--metrics", "yes"], "takes a port"),
        (["--share", "--public-url", "https://example.org"], "cannot go with"),
        (["--share"], "needs the program cloudflared"),
    ],
)
def test_a_bad_argument_gets_one_line(capsys, monkeypatch, tmp_path, database, arguments, reason):
    (tmp_path / "notes.txt").write_text("These are not games. " * 20)
    seats = "".join(f'[[seat]]\nname = "{name}"\n' for name in "ABC")
    (tmp_path / "typo.toml").write_text(f'treasures = ["huge-rok"]\n{seats}')
    monkeypatch.setenv("PATH", str(tmp_path))
    assert reason in fails(
        capsys, "--port", "0", *database, *(each.format(tmp=tmp_path) for each in arguments)
    )
