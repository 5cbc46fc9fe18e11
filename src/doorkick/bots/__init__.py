"""Players that are programs. A bot gets its own view and events, and nothing else."""

from doorkick.bots import own
from doorkick.bots.base import Bot
from doorkick.bots.casual import CasualBot
from doorkick.bots.random import RandomBot
from doorkick.bots.rookie import RookieBot
from doorkick.bots.shark import SharkBot
from doorkick.errors import InputError
from doorkick.text.catalogue import say
from doorkick.text.reading import unknown

__all__ = ["Bot", "make"]

_BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "rookie": RookieBot,
    "casual": CasualBot,
    "shark": SharkBot,
}
_PLAYOUTS = range(1, 100_001)


def make(name: str, seed: int | None = None) -> Bot:
    """A new bot of this kind. With the same seed and the same game it makes the same moves.

    `name` is one of ours, `shark:N` for N playouts a decision, or `module:Class`, which is imported.
    Raises InputError.
    """
    kind, colon, detail = name.partition(":")
    if colon and (kind not in _BOTS or detail.isidentifier()):
        return own.load(name, seed)
    if kind not in _BOTS:
        raise InputError(unknown("bot", name, _BOTS))
    if not colon:
        return _BOTS[kind](seed)
    if kind != "shark" or not detail.isdecimal() or int(detail[:9]) not in _PLAYOUTS:
        raise InputError(say("bot-playouts", name=name[:100], most=_PLAYOUTS[-1]))
    return SharkBot(seed, playouts=int(detail))
