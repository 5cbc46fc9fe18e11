"""The Fluent catalogues."""

from decimal import Decimal
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGE = "en"

HUGE = 10**21
"""Babel cannot format a number that is much larger, and people's files may hold any."""

_LONGEST_KEPT = 200
"""Characters in a message's arguments. Longer ones quote someone's input, and could fill the memory."""


@cache
def bundle() -> FluentBundle:
    """All the messages but the client's. Parsed on first use, which a simulation never reaches."""
    messages = FluentBundle([LANGUAGE], use_isolating=False)
    for file in files(__package__).joinpath("locales", LANGUAGE).iterdir():
        if file.name.endswith(".ftl") and not file.name.startswith("ui"):
            messages.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return messages


def say(message_id: str, /, **args: object) -> str:
    """The message with its arguments filled in. A missing one is a bug, and raises."""
    size = 0
    for value in args.values():
        if type(value) is str:
            size += len(value)
        elif type(value) is not int or abs(value) >= HUGE:
            size = _LONGEST_KEPT  # It may not be hashable, or may equal a value that is worded otherwise.
    if size < _LONGEST_KEPT:
        return _remembered(message_id, tuple(args.items()))
    return _formatted(message_id, args)


@lru_cache(maxsize=8192)
def _remembered(message_id: str, args: tuple[tuple[str, object], ...]) -> str:
    """Fluent is slow, and a server says the same things again and again."""
    return _formatted(message_id, dict(args))


def _formatted(message_id: str, args: dict[str, object]) -> str:
    pattern = bundle().get_message(message_id).value
    assert pattern is not None
    for name, value in args.items():
        if isinstance(value, int) and abs(value) >= HUGE:
            args[name] = f"{Decimal(value):.3e}"
    text, errors = bundle().format_pattern(pattern, args)
    if errors:
        raise LookupError(f"{message_id}: {errors[0]}")
    return str(text)
