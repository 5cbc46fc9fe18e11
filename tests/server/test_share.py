"""`serve --share`, with a stand-in for cloudflared."""

import json
import os
import signal
import sys
from pathlib import Path

import httpx
import pytest

from doorkick.errors import InputError
from doorkick.server.api.responses import qr_picture
from doorkick.server.tunnel import Tunnel, quick_tunnel
from tests.server.process import serving
from tests.server.test_serve import new_table, seated

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a script with a #! line")

PUBLIC = "https://four-odd-words-here.trycloudflare.com"


def logged(*messages):
    return [f"2026-03-01T19:00:00Z {message}" for message in messages]


ANNOUNCED = logged("INF Requesting new quick Tunnel on trycloudflare.com...", f"INF |  {PUBLIC}  |")
REGISTERED = logged("INF Registered tunnel connection connIndex=0 location=arn01 protocol=http2")
RETRYING = logged(
    'ERR Failed to dial a quic connection error="timeout: no recent network activity" connIndex=0',
    "INF Retrying connection in up to 2s connIndex=0",
)

STAND_IN = """
import json, os, pathlib, signal, sys

here = pathlib.Path(sys.argv[0]).parent
call = {"pid": os.getpid(), "arguments": sys.argv[1:], "variables": list(os.environ)}
(here / "call.json").write_text(json.dumps(call))
signal.signal(signal.SIGINT, signal.SIG_DFL)
lines = (here / "start.log").read_text().splitlines()
while True:
    for line in lines:
        if line == "exit":
            sys.exit(1)
        print(line, file=sys.stderr)
    lines = (here / "later").read_text().splitlines()
"""


class Cloudflared:
    """It is first on PATH, and logs what it is told to. The line "exit" ends it."""

    def __init__(self, folder: Path):
        self.folder = folder
        (folder / "cloudflared").write_text(f"#!{sys.executable}{STAND_IN}")
        (folder / "cloudflared").chmod(0o755)
        os.mkfifo(folder / "later")
        self.starts_with(*ANNOUNCED, *REGISTERED)

    def starts_with(self, *lines):
        (self.folder / "start.log").write_text("\n".join(lines))

    def logs(self, *lines):
        (self.folder / "later").write_text("\n".join(lines))

    @property
    def call(self):
        return json.loads((self.folder / "call.json").read_text())

    def has_ended(self):
        with pytest.raises(ProcessLookupError):
            os.kill(self.call["pid"], 0)
        return True


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return Cloudflared(tmp_path)


@pytest.fixture
def share(cloudflared, tmp_path):
    return ["--share", "--database", str(tmp_path / "games.sqlite")]


def get(url):
    return httpx.get(url, trust_env=False, timeout=30)


def test_links_lead_through_the_tunnel_only_while_it_is_up(cloudflared, share):
    cloudflared.starts_with(*ANNOUNCED, *RETRYING, *REGISTERED)
    with serving(*share) as (process, url, said), seated(url, new_table(url)) as (page, update):
        table = update["table"]["id"]
        assert (f"Friends join at {PUBLIC}" in said, "█" in said) == (True, True)
        assert update["table"]["link"] == f"{PUBLIC}/t/{table}"
        for lines, told, address in [
            (RETRYING * 2, f"The tunnel is down, so friends cannot reach {PUBLIC}.", url),
            (REGISTERED, f"The tunnel is back. Friends join at {PUBLIC}", PUBLIC),
            (["exit"], "cloudflared has stopped", url),
        ]:
            cloudflared.logs(*lines)
            link = f"{address}/t/{table}"
            assert process.stdout.readline().startswith(told)
            assert json.loads(page.recv(30))["table"]["link"] == link
            assert get(f"{url}/api/tables/{table}/qr.svg").content == qr_picture(link).body
            assert get(f"{url}/api/info").json()["shareable"] == (address == PUBLIC)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_the_tunnel_stops_with_the_server_and_nobody_is_alarmed(cloudflared, share, name):
    with serving(*share, start_new_session=True) as (process, url, _):
        assert get(f"{url}/healthz").is_success
        assert os.getpgid(cloudflared.call["pid"]) != process.pid
        os.killpg(process.pid, getattr(signal, name))  # As a terminal does.
        assert (process.stdout.read(), process.wait(30)) == ("", 0)
    assert cloudflared.has_ended()


def test_the_users_own_settings_do_not_reach_it_and_it_may_use_tcp(cloudflared, monkeypatch):
    for name in ("TUNNEL_NAME", "TUNNEL_HELLO_WORLD", "TUNNEL_LOGLEVEL", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, "mine")
    with quick_tunnel("http://127.0.0.1:1") as tunnel:
        assert tunnel.address == PUBLIC
    assert " ".join(cloudflared.call["arguments"]) == (
        "tunnel --no-autoupdate --config= --protocol=auto --max-edge-addr-retries=1 --url http://127.0.0.1:1"
    )
    assert [name for name in cloudflared.call["variables"] if os.getenv(name) == "mine"] == ["SSL_CERT_DIR"]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["exit"], r"stopped before it had connected\.$"),
        (
            ['Post "https://api.trycloudflare.com/tunnel": no such host', "exit"],
            "said: Post .* such host$",
        ),
        ([*ANNOUNCED, *RETRYING, "exit"], "It said: .* ERR Failed to dial"),
    ],
)
def test_an_exit_before_the_connection_is_explained(cloudflared, lines, reason):
    cloudflared.starts_with(*lines)
    with pytest.raises(InputError, match=reason), quick_tunnel("http://127.0.0.1:1"):
        pass


def test_an_address_without_a_connection_is_no_success(cloudflared):
    cloudflared.starts_with(*ANNOUNCED, *RETRYING)
    with pytest.raises(InputError, match="not connect within 2 sec"), quick_tunnel("http://127.0.0.1:1", 2):
        pass


@pytest.mark.parametrize(
    ("message", "lost"),
    [
        ("INF Retrying connection in up to 1s connIndex=0", True),
        ('ERR Connection terminated error="connection with edge closed" connIndex=0', True),
        ("INF Unregistered tunnel connection connIndex=0", True),
        (
            'ERR Request failed dest="https://other.trycloudflare.com/ Connection terminated"',
            False,
        ),
    ],
)
def test_only_news_of_the_connection_counts_as_its_loss(message, lost):
    tunnel = Tunnel([*ANNOUNCED, *REGISTERED, *logged(message)])
    tunnel.wait_until_connected(30)
    assert (list(tunnel.changes()), tunnel.address) == (["lost"] * lost + ["exited"], PUBLIC)
