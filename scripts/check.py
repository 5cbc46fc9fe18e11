"""`./check`"""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor

import node
from workbench import PROGRAMS, PYTHON, ROOT, WEB, prepare, quietly, report

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
COMPILERS = ("cc", "cl")


def main() -> int:
    prepare("check")
    # The tests start Python hundreds of times, and would compile the source anew each time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    can_compile = any(map(shutil.which, COMPILERS))
    # It needs one core and little else, so it runs beside the other checks.
    compiled = _in_background([PYTHON, "scripts/check_compiled.py"]) if can_compile else None
    npm, environment = node.npm(PYTHON)
    environment["PATH"] = os.pathsep.join([str(PROGRAMS), environment["PATH"]])
    if browser := chromium():
        environment["DOORKICK_CHROMIUM"] = browser
    checks = {
        "ruff": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [str(PROGRAMS / "lint-imports"), "--no-logo"],
        "tsc and Biome": [*npm, "--prefix", str(WEB), "run", "check"],
        # Three workers keep two cores busy, since the tests with a browser or a server often wait.
        "pytest": [PYTHON, "-m", "pytest", "-q", "-n", "3", "--dist", "worksteal", *sys.argv[1:]],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        started = time.monotonic()
        if subprocess.run(command, cwd=ROOT, env=environment).returncode:
            failed.append(name)
        print(f"({time.monotonic() - started:.0f} s)", flush=True)
    if compiled:
        print(f"\n== the compiled engine\n{compiled.result().stdout.decode(errors='replace')}", end="")
        failed += ["the compiled engine"] if compiled.result().returncode else []
    else:
        print("\nThere is no C compiler, so the tests of the compiled engine were skipped.")
        failed += ["the compiled engine"] if os.environ.get("CI") == "true" else []
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return bool(failed)


def _in_background(command: list[str]) -> Future[subprocess.CompletedProcess[bytes]]:
    return ThreadPoolExecutor().submit(
        lambda: subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    )


def chromium() -> str | None:
    """The machine's own, installed if need be. None means that Playwright has downloaded one."""
    if found := os.environ.get("DOORKICK_CHROMIUM") or _on_path():
        return found
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        report("Installing Chromium with apt")
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
            subprocess.run(["apt-get", "-qq", *arguments], env=unattended, stdout=subprocess.DEVNULL)
        if found := _on_path():
            return found
    report("Making sure of Playwright's Chromium")
    quietly([PYTHON, "-m", "playwright", "install", "chromium"])
    return None


def _on_path() -> str | None:
    """One that runs: on Ubuntu the name may be a stub that asks for a snap."""
    found = filter(None, map(shutil.which, CHROMIUMS))
    return next(
        (each for each in found if not subprocess.run([each, "--version"], capture_output=True).returncode),
        None,
    )


if __name__ == "__main__":
    sys.exit(main())
