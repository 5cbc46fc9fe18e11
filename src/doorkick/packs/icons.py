"""The names of the pictures that a card may have: those of the client's game-icons."""

from functools import cache
from importlib.resources import files


@cache
def icons() -> tuple[str, ...]:
    return tuple(files(__package__).joinpath("icons.txt").read_text(encoding="utf-8").split())


@cache
def icon_set() -> frozenset[str]:
    return frozenset(icons())
