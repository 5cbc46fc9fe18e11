"""The same table under both editions, so that a test shows where they part."""

from typing import NamedTuple

from tests.table import Table, situation


class Editions(NamedTuple):
    first: Table
    current: Table

    def step(self, *lines):
        return Editions(*(table.step(*lines) for table in self))

    def play(self, *lines):
        return Editions(*(table.play(*lines) for table in self))


def both_editions(**layout):
    return Editions(situation(rules={"edition": "first"}, **layout), situation(**layout))
