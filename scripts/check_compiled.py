"""Run the engine's tests on the compiled rules: python scripts/check_compiled.py [pytest's arguments]

The checkout stays plain Python. The compiled modules are kept in build/, until their source changes.
"""

import hashlib
import os
import shutil
import sys
import tempfile
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import version
from pathlib import Path
from pkgutil import walk_packages

import compiling
import pytest

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src/doorkick"
KEPT = ROOT / "build/compiled"
RANDOM_GAMES = "properties/test_promises.py::test_every_listed_action_is_accepted_and_survives_its_notation"
TESTS = ("rules", "rulings", "cards", "editions", "engine", "expansions", RANDOM_GAMES)


def main() -> int:
    try:
        modules = _compiled()
    except compiling.CannotCompile as error:
        sys.exit(str(error))
    # Windows will not delete an extension module that is loaded.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        shutil.copytree(PACKAGE, Path(scratch, "doorkick"), ignore=shutil.ignore_patterns("static"))
        shutil.copytree(modules, Path(scratch, "doorkick/rules"), dirs_exist_ok=True)
        sys.path.insert(0, scratch)
        os.chdir(ROOT)
        tests = [f"tests/{name}" for name in TESTS]
        # In this very process, so that what the tests imported can be looked at afterwards.
        outcome = pytest.main(["-q", "-p", "no:xdist", "-p", "no:cacheprovider", *(sys.argv[1:] or tests)])
        plain = not_compiled("doorkick.rules")
    if plain:
        sys.exit(f"These did not run compiled: {', '.join(plain)}")
    print("Every module of the rules ran compiled.")
    return outcome


def _compiled() -> Path:
    digest = hashlib.sha256(f"{sys.version} {version('mypy')}".encode())
    sources = [file for name in compiling.PACKAGES for file in sorted((PACKAGE / name).rglob("*.py"))]
    for file in (Path(compiling.__file__).resolve(), *sources):
        digest.update(file.relative_to(ROOT).as_posix().encode() + b"\0" + file.read_bytes())
    folder = KEPT / digest.hexdigest()[:16]
    if not folder.exists():
        print("Compiling the rules ...", flush=True)
        shutil.rmtree(KEPT, ignore_errors=True)
        compiling.compile_rules(PACKAGE, KEPT / "unfinished", optimised=False)
        (KEPT / "unfinished").rename(folder)
    return folder


def not_compiled(package: str) -> list[str]:
    """It finds the modules as Python does, so that it cannot miss the same ones as the build."""
    found = walk_packages(import_module(package).__path__, f"{package}.")
    names = [module.name for module in found if not module.ispkg]
    files = {name: str(import_module(name).__file__) for name in names}
    return [name for name, file in files.items() if not file.endswith(tuple(EXTENSION_SUFFIXES))]


if __name__ == "__main__":
    sys.exit(main())
