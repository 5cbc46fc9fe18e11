"""The manual's pages on the server, so that tests can run what they show."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
HOSTING = (DOCS / "hosting.md").read_text(encoding="utf-8")
PROTOCOL = (DOCS / "protocol.md").read_text(encoding="utf-8")


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]
