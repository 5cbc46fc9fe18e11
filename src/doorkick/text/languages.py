"""Which language the reader of a sentence has."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.resources import files

ENGLISH = "en"

LOCALES = files(__package__).joinpath("locales")

LANGUAGES: dict[str, str] = json.loads(LOCALES.joinpath("languages.json").read_bytes())
"""Each language's own name for itself, by its code. The client reads the same file."""

language = ContextVar("language", default=ENGLISH)
"""Set where a request, a page or a command comes in. Whatever keeps sentences has it in its key."""


def known(code: str | None) -> str:
    """English, for a language that this release lacks."""
    return code if code in LANGUAGES else ENGLISH


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = language.set(code)
    try:
        yield
    finally:
        language.reset(before)
