import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def pins(name):
    lines = (ROOT / "requirements" / f"{name}.txt").read_text().splitlines()
    pinned = (Requirement(line) for line in lines if not line.startswith("#"))
    return {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in pinned}


def test_the_pins_satisfy_the_project_and_agree_with_each_other():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    for name, wanted in (
        ("play", project["project"]["dependencies"]),
        ("check", project["dependency-groups"]["check"]),
    ):
        for requirement in map(Requirement, wanted):
            assert pins(name)[canonicalize_name(requirement.name)] in requirement.specifier
    assert pins("play").items() <= pins("check").items()
