"""The set-up that `play` and `check` share. A step is done again only when its inputs have changed."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import node

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
WEB = ROOT / "web"
CLIENT = ROOT / "src/doorkick/server/static"


def prepare(pins: str) -> None:
    """A virtual environment with `requirements/PINS.txt` and Doorkick in it, and a built client."""
    if not Path(PYTHON).exists() or not (PROGRAMS / ("pip.exe" if os.name == "nt" else "pip")).exists():
        report("Making a virtual environment in .venv")
        quietly([sys.executable, "-m", "venv", "--clear", str(VENV)])
    requirements = ROOT / "requirements" / f"{pins}.txt"
    if (step := Step(pins, [requirements])).due:
        with step.doing("Installing Python packages"):
            _pip("-r", str(requirements))
    if (step := Step("doorkick", [ROOT / "pyproject.toml"])).due:
        with step.doing("Installing Doorkick"):
            _pip("--no-deps", "--editable", str(ROOT))
            # Before 3.12.4, Python on Windows misreads this path if a folder has a name like "José".
            for pointer in VENV.glob("Lib/site-packages/*doorkick*.pth"):
                pointer.write_text(os.path.relpath(ROOT / "src", pointer.parent), encoding="ascii")
    if (step := Step("node", [Path(node.__file__)])).due and not node.on_machine():
        with step.doing("Installing Node.js in .venv"):
            _pip(node.WHEEL)
    _build_client()


def report(news: str) -> None:
    print(f"{news} ...", file=sys.stderr, flush=True)


def quietly(command: Sequence[str], cwd: Path = ROOT, env: dict[str, str] | None = None) -> None:
    """Show the output only if the command fails, and then stop."""
    done = subprocess.run(command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        sys.exit(f"{done.stdout.decode(errors='replace')}\nThis failed: {' '.join(command)}")


class Step:
    """Work that is due until it has succeeded with these very inputs, and while its result is missing."""

    def __init__(self, name: str, inputs: Iterable[Path], result: Path = VENV) -> None:
        digest = hashlib.sha256()
        for path in sorted(inputs):
            digest.update(bytes(path) + b"\0" + path.read_bytes())
        self._stamp, self._inputs = VENV / f"{name}.stamp", digest.hexdigest()
        self.due = not (result.exists() and self._stamp.exists() and self._stamp.read_text() == self._inputs)

    @contextmanager
    def doing(self, news: str) -> Iterator[None]:
        report(news)
        self._stamp.unlink(missing_ok=True)
        yield
        self._stamp.write_text(self._inputs)


def _pip(*arguments: str) -> None:
    quietly([PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *arguments])


def _build_client() -> None:
    npm, environment = node.npm(PYTHON)
    if (step := Step("npm", [WEB / "package-lock.json"], WEB / "node_modules")).due:
        with step.doing("Installing the client's packages"):
            quietly([*npm, "ci", "--include=dev", "--no-audit", "--no-fund"], WEB, environment)
    folders = [each for each in WEB.iterdir() if each.is_dir() and each.name != "node_modules"]
    nested = [path for folder in (*folders, ROOT / "src/doorkick/text/locales") for path in folder.rglob("*")]
    sources = [path for path in (*WEB.iterdir(), *nested) if path.is_file()]
    if (step := Step("client", sources, CLIENT / "index.html")).due:
        with step.doing("Building the client"):
            quietly([*npm, "run", "build"], WEB, environment)
