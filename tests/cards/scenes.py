"""The openings that card tests share. Ann has the turn, Bo sits to her left and Cy to her right."""

import pytest

from doorkick import Game
from tests.table import Table, situation

about = pytest.mark.card
"""Names the cards that a test proves. A table names them in a parameter called `card` instead."""

BO_HELPS = ("Ann: ask Bo", "Bo: accept")
ANN_GIVES_UP = ("Ann: run", "Bo: pass", "Cy: pass")
"""After these lines the combat is lost, and nobody has rolled."""


def meets(monster, doors=(), **layout):
    """Ann has just kicked open the door on this monster."""
    return situation(doors=[monster, *doors], **layout).step("Ann: kick")


def meets_both(monster, wanderer, **layout):
    """The same, and Cy has sent in a second monster."""
    cy = layout.pop("Cy", {})
    cy = cy | {"hand": [*cy.get("hand", []), "wandering-monster", wanderer]}
    return meets(monster, Cy=cy, **layout).step(f"Cy: play wandering-monster with {wanderer}")


def all_pass(table):
    """Pass every window, and stop at the first question."""
    while table.window:
        table.step(f"{table.waiting_for[0]}: pass")
    return table


def caught_by(monster, dice=(), **layout):
    """Ann has lost to this monster and rolled a 1. The Bad Stuff has run up to its first question."""
    table = meets(monster, dice=[1, *dice], **layout)
    return all_pass(table.step("Ann: run", f"Ann: choose {monster}"))


def cursed_by(curse, doors=(), **layout):
    """Ann has found this Curse behind the door, and it has run up to its first question."""
    return all_pass(situation(doors=[curse, *doors], **layout).step("Ann: kick"))


def first_deal(wanted):
    """The new game of the lowest seed whose table is as wanted."""
    tables = (Table(Game.new(["Ann", "Bo", "Cy"], seed=seed)) for seed in range(2000))
    return next(filter(wanted, tables))


def owns(player):
    """All the cards that the player has in play, equipped or not, in order of id."""
    return sorted(player.in_play + player.carried)


def spoils(player):
    """The player's Level, and how many Treasures their hand holds."""
    return player.level, player.backs.get("treasure", 0)


def fates(table):
    """How each attempt to Run Away ended, as in "Ann escaped pit-bull" or "Bo caught crabs"."""
    ends = [event for event in table.events() if event.kind in ("escaped", "caught")]
    return [f"{table.names[event.seat]} {event.kind} {event.card}" for event in ends]


def asked(table):
    """Who must choose now, and the options in order of name."""
    name, _, options = table.prompt
    return name, sorted(set(options))
