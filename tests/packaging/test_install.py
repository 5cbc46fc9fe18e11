"""Installed outside the checkout, Doorkick serves the game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server.process import serving

ROOT = Path(__file__).parents[2]
PINS = ROOT / "requirements/play.txt"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of the files as they are now, without anything built."""
    if not shutil.which("git") or not (ROOT / ".git").exists():
        pytest.skip("needs git and a checkout")
    copy = tmp_path / "clone"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    run("git", *author, "commit", "--no-verify", "-m", "Everything", cwd=copy)
    return copy


def wheel(clone):
    """By way of the source archive, so that this is tried too."""
    out = clone.with_name("dist")
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", out, cwd=clone)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", *out.iterdir(), cwd=out)
    return next(out.glob("*.whl"))


def git_url(clone):
    return f"git+{clone.as_uri()}"


@pytest.mark.long
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_doorkick_serves_the_game(source, clone, tmp_path):
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent, cwd=tmp_path)
    python = shutil.which("python", path=programs)
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-compile",
        "-c",
        PINS,
        source(clone),
        cwd=tmp_path,
    )
    clone.rename(tmp_path / "out of reach")

    with (
        serving("--database", "games.sqlite", program=programs / "doorkick", cwd=tmp_path) as (_, url, _),
        httpx.Client(base_url=url, trust_env=False, timeout=30) as http,
    ):
        script = re.search(r'src="(/assets/[^"]+\.js)"', http.get("/").text)[1]
        icon = http.get("/api/cards").json()["cards"][0]["icon"]
        for path in (script, f"/icons/{icon}.svg", "/api/rules/R-OVER-7"):
            assert http.get(path).status_code == 200, path
        assert "## preact - " in http.get("/licenses.txt").text
        for wish in ({"bots": 3, "start": True}, {"guided": True}):
            assert http.post("/api/tables", json={"name": "Ann", **wish}).status_code == 201
