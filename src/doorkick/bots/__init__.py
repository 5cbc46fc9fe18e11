"""Players that are programs. A bot gets its own view and events, and nothing else."""

from doorkick.bots import own
from doorkick.bots.base import Bot
from doorkick.bots.casual import CasualBot
from doorkick.bots.random import RandomBot
from doorkick.errors import InputError
from doorkick.text.reading import unknown

__all__ = ["Bot", "make"]

_BOTS: dict[str, type[Bot]] = {"random": RandomBot, "casual": CasualBot}


def make(name: str, seed: int | None = None) -> Bot:
    """A new bot of this kind. With the same seed and the same game it makes the same moves.

    `name` is one of ours, or `module:Class`, which is imported. Raises InputError.
    """
    if ":" in name:
        return own.load(name, seed)
    if name not in _BOTS:
        raise InputError(unknown("bot", name, _BOTS))
    return _BOTS[name](seed)
