"""The openings of tests/cards, with Unnatural Axe and Clerical Errors in the box.

Annihilation makes every play wait for the table, so it is left out unless a test asks for it.
"""

from tests import table
from tests.cards import scenes

THREE_CARDS = ["dwarf", "elf", "thief"]


def _with_both(opening):
    def opened(*cards, annihilation=False, epic=False, **layout):
        rules = {"without": () if annihilation else ("annihilation",), "epic": epic}
        return opening(*cards, packs=["unnatural-axe", "clerical-errors"], rules=rules, **layout)

    return opened


situation = _with_both(table.situation)
meets = _with_both(scenes.meets)
meets_both = _with_both(scenes.meets_both)
cursed_by = _with_both(scenes.cursed_by)


def runs_from(monster, **layout):
    """Ann has given up, and is about to flee. If she is too strong for that, Cy has made a coward of her."""
    table = meets(monster, **layout)
    if table.view().combat.winning:
        cy = layout.get("Cy", {})
        layout["Cy"] = cy | {"hand": [*cy.get("hand", []), "potion-of-cowardice"]}
        table = meets(monster, **layout).step("Cy: play potion-of-cowardice")
    return scenes.all_pass(table.step("Ann: run"))


def caught_by(monster, dice=(), **layout):
    """Ann has lost to this monster and rolled a 1. The Bad Stuff has run up to its first question."""
    return scenes.all_pass(runs_from(monster, dice=[1, *dice], **layout).step(f"Ann: choose {monster}"))


def next_turn(table, name):
    """The turn ends, unless a death has ended it. The others find empty rooms until this player's turn."""
    if "end" in table.moves(table.turn):
        table.play(f"{table.turn}: end")
    while table.turn != name:
        table.play(*[f"{table.turn}: {move}" for move in ("kick", "loot", "end")])
    return table


EMPTY_ROOMS = ["cleric", "cleric", "wizard", "wizard"]
"""The doors that Bo and Cy use up in `next_turn`."""


def foes(table):
    return table.view().combat.foes


def helper(table):
    seat = table.view().combat.helper
    return None if seat is None else table.names[seat]


def deaths(table):
    return [table.names[event.seat] for event in table.events("died")]


def levels(table):
    return [table[name].level for name in table.names]
