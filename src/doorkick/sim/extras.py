"""Libraries that are installed only on request."""

from collections.abc import Iterator
from contextlib import contextmanager

from doorkick.text.catalogue import say


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around an extra's imports: if one fails, the ImportError says how to install it."""
    try:
        yield
    except ImportError as error:
        raise ImportError(say("extra-missing", extra=extra, module=error.name or extra)) from None
