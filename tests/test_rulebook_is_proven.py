"""Every entry of the rulebook is named by a test's `rule` marker."""

import ast
from pathlib import Path

from doorkick.text import rulebook

NO_MEANING_IN_SOFTWARE: dict[str, str] = {}


def named_by_tests():
    """Read from the source, so that the answer is the same whichever tests are selected."""
    named = set()
    for path in Path(__file__).parent.rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("pytest.mark.rule", "rule"):
                named.update(argument.value for argument in node.args if isinstance(argument, ast.Constant))
    return named


def test_every_id_has_a_test_or_a_reason_to_have_none():
    named = named_by_tests()
    unproven = [
        entry.id for entry in rulebook.entries() if entry.id not in named | NO_MEANING_IN_SOFTWARE.keys()
    ]
    assert not unproven, f"No test names: {', '.join(unproven)}"
    assert named.isdisjoint(NO_MEANING_IN_SOFTWARE)


def test_no_test_names_an_id_that_the_rulebook_lacks():
    assert named_by_tests() <= {entry.id for entry in rulebook.entries()}
