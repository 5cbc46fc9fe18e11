"""Cards and rules, laid out for a terminal."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable

_WIDEST = 100
_INDENT = "    "
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def heading(text: str) -> str:
    return f"{_bold(text)}\n{'=' * len(text)}"


def block(title: str, caption: str, paragraphs: Iterable[str]) -> str:
    """A title with its caption, and beneath it the paragraphs that are not empty, wrapped."""
    width = max(min(shutil.get_terminal_size().columns, _WIDEST), 2 * len(_INDENT))
    lines = [f"{_bold(title)}  ({_plain(caption)})"]
    for paragraph in paragraphs:
        lines += textwrap.wrap(
            _plain(paragraph),
            width,
            initial_indent=_INDENT,
            subsequent_indent=_INDENT,
            break_on_hyphens=False,
        )
    return "\n".join(lines)


def show(blocks: Iterable[str]) -> None:
    print("\n\n".join(blocks))


def _plain(text: str) -> str:
    """A pack's words must not steer the terminal."""
    return _CONTROLS.sub(" ", text)


def _bold(text: str) -> str:
    # The older Windows console would print the escape codes.
    capable = os.name != "nt" or "WT_SESSION" in os.environ
    wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return f"\x1b[1m{_plain(text)}\x1b[0m" if capable and wanted else _plain(text)
