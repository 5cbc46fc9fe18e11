"""Items that make you somebody else."""

import pytest

from tests.cards.scenes import about, spoils
from tests.table import seat
from tests.wilds.scenes import THREE_CARDS, foe, meets, situation


def reactions(*in_play):
    """What an Elf-hater of Level 1 and a Dwarf-hater of Level 4 come to."""
    return [
        foe(meets(each, Ann=seat(in_play=in_play))).strength for each in ("drooling-slime", "undead-horse")
    ]


@about("stick-on-whiskers")
@pytest.mark.ruling("AXE-3")
def test_monsters_take_an_elf_in_whiskers_for_a_dwarf():
    assert (reactions("elf"), reactions("elf", "stick-on-whiskers")) == ([5, 4], [1, 9])
    assert meets("toll-troll", Ann=seat(in_play=["stick-on-whiskers"])).combat == (2, 4)


@about("pointy-earmuffs")
@pytest.mark.ruling("CLER-3")
def test_monsters_take_a_dwarf_in_earmuffs_for_an_elf():
    assert (reactions("dwarf"), reactions("dwarf", "pointy-earmuffs")) == ([1, 9], [5, 4])
    assert meets("family-tree", Ann=seat(in_play=["pointy-earmuffs"])).combat == (2, 12)


@pytest.mark.ruling("CLER-4")
def test_both_disguises_at_once_offend_everybody():
    assert reactions("stick-on-whiskers", "pointy-earmuffs") == [5, 9]


@about("mail-order-diploma")
@pytest.mark.ruling("CLER-1")
def test_the_diploma_makes_a_wizard_of_a_warrior_for_better_and_worse():
    ann = seat(in_play=["warrior", "mail-order-diploma"], carried=["pointy-hat-of-power"], hand=THREE_CARDS)
    table = situation(doors=["harpies"], Ann=ann)
    assert table.step("Ann: equip pointy-hat-of-power", "Ann: kick", "Ann: choose yes").combat == (4, 9)
    assert any(move.startswith("use berserk") for move in table.moves("Ann"))
    assert spoils(table.play("Ann: use charm", "Ann: claim")["Ann"]) == (1, 2)


@about("mail-order-diploma")
@pytest.mark.ruling("CLER-1")
@pytest.mark.parametrize(("level", "cards"), [(9, 0), (10, 1)])
def test_the_diploma_brings_the_wizards_epic_power(level, cards):
    table = situation(epic=True, doors=["elf"] * 3, Bo=seat(level, in_play=["mail-order-diploma"]))
    assert len(table.play("Ann: kick", "Ann: loot", "Ann: end")["Bo"].hand) == cards


@about("mail-order-diploma")
@pytest.mark.ruling("CLER-2")
@pytest.mark.parametrize(("answer", "harpies", "escape_on"), [("yes", 9, 6), ("no", 4, 5)])
def test_the_diploma_is_shown_or_hidden_as_the_combat_begins(answer, harpies, escape_on):
    table = meets("harpies", Ann=seat(in_play=["mail-order-diploma"], hand=THREE_CARDS))
    assert table.prompt == ("Ann", "use-item", ["yes", "no"])
    table.step(f"Ann: choose {answer}")
    assert (foe(table).strength, foe(table).escape_on) == (harpies, escape_on)
    assert ("use charm on harpies" in table.moves("Ann")) == (answer == "yes")
