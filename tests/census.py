"""Which cards the tests in a folder prove."""

from importlib import import_module
from pathlib import Path

TESTS = Path(__file__).parent


def cards_proven_in(folder):
    """The modules are read, not the collected tests, so that the answer holds when one test is run alone."""
    paths = [path.relative_to(TESTS.parent).with_suffix("") for path in (TESTS / folder).rglob("test_*.py")]
    members = [member for path in paths for member in vars(import_module(".".join(path.parts))).items()]
    tests = [test for name, test in members if name.startswith("test_")]
    return {card for test in tests for mark in getattr(test, "pytestmark", []) for card in _named_by(mark)}


def _named_by(mark):
    if mark.name == "card":
        return mark.args
    if mark.name == "parametrize" and mark.args[0] == "card":
        return mark.args[1]
    if mark.name == "parametrize" and mark.args[0][0] == "card":
        return [row[0] for row in mark.args[1]]
    return []
