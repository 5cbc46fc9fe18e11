"""The openings of tests/cards, with Rift in the box."""

from functools import partial

import pytest

from tests import table
from tests.cards import scenes

ruling = pytest.mark.ruling

situation = partial(table.situation, packs=["rift"])
meets = partial(scenes.meets, packs=["rift"])
meets_both = partial(scenes.meets_both, packs=["rift"])
caught_by = partial(scenes.caught_by, packs=["rift"])
cursed_by = partial(scenes.cursed_by, packs=["rift"])

QUIET_SEALS = {"seal": ["hermetic-seal", "performing-seal"]}
"""For the top of their deck: these do nothing as they open."""


def escape_on(table):
    """The face that Ann needs to get away from the first monster."""
    return table.view().combat.foes[0].escape_on


def levels(table):
    return [table[name].level for name in table.names]
