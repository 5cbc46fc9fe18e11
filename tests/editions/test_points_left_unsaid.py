"""Where the first edition is silent, both editions play alike."""

import pytest

from tests.editions.both import both_editions
from tests.table import seat

pytestmark = pytest.mark.rule("E-23")


def test_there_is_preparation_before_the_door():
    tables = both_editions(doors=["net-troll"], Ann=seat(hand=["huge-rock", "wand-of-dowsing"]))
    for table in tables.play("Ann: play huge-rock", "Ann: sell wand-of-dowsing", "Ann: kick"):
        assert table.combat == (5, 10)


def test_cards_may_be_played_before_charity():
    tables = both_editions(doors=["elf", "elf"], Ann=seat(5, hand=["huge-rock", "crabs", "thief", "dwarf"]))
    for table in tables.play("Ann: kick", "Ann: loot", "Ann: play huge-rock", "Ann: end"):
        assert (len(table["Ann"].hand), table.events("gave")) == (5, [])


def test_a_next_combat_curse_played_in_combat_counts_in_it():
    tables = both_editions(doors=["pit-bull"], Ann=seat(8), Bo=seat(hand=["change-sex"]))
    for table in tables.play("Ann: kick", "Bo: play change-sex on Ann"):
        assert table.combat == (3, 2)
        assert table.play("Ann: claim")["Ann"].in_play == []


def test_the_dragon_kills_and_curses_and_doubling_cards_survive_it():
    kept = ["half-breed", "dwarf", "super-munchkin", "warrior", "thief", "chicken-on-your-head"]
    tables = both_editions(
        doors=["plutonium-dragon"], dice=[1], Ann=seat(6, in_play=[*kept, "huge-rock"]), Bo=seat(2)
    )
    for table in tables.play("Ann: kick", "Ann: run"):
        assert (table["Ann"].in_play, table["Bo"].hand) == (kept, ["huge-rock"])


def test_nobody_has_the_same_race_or_class_twice():
    ann = seat(
        in_play=["half-breed", "elf", "dwarf", "super-munchkin", "warrior", "thief"], hand=["elf", "thief"]
    )
    for table in both_editions(Ann=ann):
        assert table.refuses("Ann: play elf on dwarf") == "R-RACE-2"
        assert table.refuses("Ann: play thief on warrior") == "R-CLASS-2"


def test_a_big_item_that_nobody_can_take_is_discarded():
    tables = both_editions(
        Ann=seat(in_play=["dwarf"], carried=["huge-rock", "mithril-armor"]),
        Bo=seat(carried=["stepladder"]),
        Cy=seat(carried=["tuba-of-charm"]),
    )
    for table in tables.play("Ann: discard dwarf", "Ann: choose mithril-armor"):
        assert table.discards("treasure") == ["huge-rock"]


def test_a_removal_has_a_reaction_period():
    tables = both_editions(
        doors=["net-troll"], Ann=seat(hand=["magic-lamp"]), Bo=seat(hand=["wandering-monster", "pit-bull"])
    )
    for table in tables.step("Ann: kick", "Ann: play magic-lamp on net-troll", "Ann: claim"):
        assert table.play("Bo: now play wandering-monster with pit-bull").combat == (1, 2)


def test_a_wishing_ring_lifts_the_mirror():
    for table in both_editions(Ann=seat(in_play=["malign-mirror"], hand=["wishing-ring"])):
        assert table.play("Ann: play wishing-ring on malign-mirror")["Ann"].in_play == []
