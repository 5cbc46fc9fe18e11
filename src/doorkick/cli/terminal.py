"""Cards, rules and figures, laid out for a terminal."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

_WIDEST = 100
_INDENT = "    "
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def heading(text: str) -> str:
    return f"{_bold(text)}\n{'=' * len(text)}"


def block(title: str, caption: str, paragraphs: Iterable[str]) -> str:
    """A title with its caption, and beneath it the paragraphs that are not empty, wrapped."""
    body = [wrapped(paragraph, _INDENT) for paragraph in paragraphs]
    return "\n".join([f"{_bold(title)}  ({_plain(caption)})", *filter(None, body)])


def wrapped(text: str, indent: str = "") -> str:
    width = max(min(shutil.get_terminal_size().columns, _WIDEST), 2 * len(_INDENT))
    return textwrap.fill(
        _plain(text), width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def table(head: Sequence[str], rows: Iterable[Sequence[str]], name_width: int = 0) -> str:
    """Names in the first column, and figures in the others."""
    cells = [[_plain(cell) for cell in row] for row in (head, *rows)]
    first, *widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    top, *lines = [
        "  ".join([name.ljust(max(first, name_width)), *map(str.rjust, figures, widths)]).rstrip()
        for name, *figures in cells
    ]
    return "\n".join([_bold(top), *lines])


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
