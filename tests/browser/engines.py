"""Firefox and WebKit as Debian ships them. Playwright drives only its own builds of these."""

import base64
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.server.harness import until

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")

PATIENCE = 120


def pressing(start, end=None):
    """A click, or with `end` a drag."""

    def move(x, y):
        return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}

    down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
    way = [move(start[0], start[1] - 20), move(*end)] if end else []
    return [{"type": "pointer", "id": "mouse", "actions": [move(*start), down, *way, up]}]


@contextmanager
def running(command, home):
    """With all that it starts, and with no file outside `home`."""
    with (home / "browser.log").open("wb") as log:
        process = subprocess.Popen(
            command, env=os.environ | {"HOME": str(home)}, stdout=log, stderr=log, start_new_session=True
        )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


class Firefox:
    """By WebDriver BiDi, which it speaks itself."""

    def __init__(self, link):
        self.link, self.ids = link, itertools.count()
        self.ask("session.new", capabilities={})
        self.context = self.ask("browsingContext.getTree")["contexts"][0]["context"]

    def ask(self, method, **params):
        self.link.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.link.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def resize(self, **viewport):
        self.ask("browsingContext.setViewport", context=self.context, viewport=viewport)

    def goto(self, url):
        self.ask("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        told, target = f"JSON.stringify(({expression}) ?? null)", {"context": self.context}
        outcome = self.ask("script.evaluate", expression=told, target=target, awaitPromise=False)
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def press(self, start, end=None):
        self.ask("input.performActions", context=self.context, actions=pressing(start, end))

    def screenshot(self):
        return base64.b64decode(self.ask("browsingContext.captureScreenshot", context=self.context)["data"])


class WebKit:
    """By classic WebDriver."""

    def __init__(self, http):
        self.http, self.session = http, "/session"
        self.session += "/" + self.ask("", capabilities={})["sessionId"]

    def ask(self, path, **body):
        answer = (
            self.http.post(self.session + path, json=body) if body else self.http.get(self.session + path)
        )
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def resize(self, width, height):
        frame = self.evaluate("outerHeight - innerHeight")
        self.ask("/window/rect", width=width, height=height + frame)

    def goto(self, url):
        self.ask("/url", url=url)

    def evaluate(self, expression):
        return self.ask("/execute/sync", script=f"return ({expression})", args=[])

    def press(self, start, end=None):
        self.ask("/actions", actions=pressing(start, end))

    def screenshot(self):
        return base64.b64decode(self.ask("/screenshot"))


@contextmanager
def firefox(home):
    command = [FIREFOX, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"]
    told = home / "WebDriverBiDiServer.json"
    with running(command, home):
        until(lambda: told.exists() and told.read_text().endswith("}"), PATIENCE)
        address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(told.read_text()))
        with connect(address, proxy=None, max_size=None, open_timeout=PATIENCE) as link:
            yield Firefox(link)


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        "xvfb-run",
        "--auto-servernum",
        "--server-args=-screen 0 1400x1000x24",
        WEBKIT,
        f"--port={port}",
    ]

    def listening():
        with suppress(httpx.ConnectError):
            return http.get("/status").is_success

    with (
        running(command, home),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as http,
    ):
        until(listening, PATIENCE)
        yield WebKit(http)
