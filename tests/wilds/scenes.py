"""The openings of tests/cards, with The Wilds in the box.

The cancelling cards make every play wait for the table, so they are left out unless a test asks for them.
"""

from tests import table
from tests.cards import scenes

CANCELLING = ("never-happened", "oubliette")
THREE_CARDS = ["dwarf", "elf", "thief"]


def _with_wilds(opening):
    def opened(*cards, cancelling=False, epic=False, **layout):
        rules = {"without": () if cancelling else CANCELLING, "epic": epic}
        return opening(*cards, packs=["wilds"], rules=rules, **layout)

    return opened


situation = _with_wilds(table.situation)
meets = _with_wilds(scenes.meets)
meets_both = _with_wilds(scenes.meets_both)
caught_by = _with_wilds(scenes.caught_by)
cursed_by = _with_wilds(scenes.cursed_by)


def attached(card, host, level=1, in_play=(), **more):
    """A player whose `host` bears this enhancer or Curse."""
    return table.seat(level, in_play=[*in_play, host, card], links={card: host}, **more)


def foe(table):
    return table.view().combat.foes[0]


def spells(player):
    return player.backs.get("spell", 0)
