"""The Dungeons, and the Portals between them."""

import pytest

from tests.cards.scenes import BO_HELPS, about
from tests.table import seat
from tests.wilds.scenes import caught_by, foe, meets, situation, spells

TWO_OPEN = ["the-low-beams", "the-nursery-slopes"]
NEXT = {"dungeon": ["the-long-way-round"]}


def enters(dungeon, **layout):
    """Ann has opened this Dungeon."""
    table = situation(decks={"dungeon": [dungeon]}, doors=["knock-through", "elf"], **layout)
    return table.play("Ann: kick")


def levels(table):
    return [table[name].level for name in table.names]


@pytest.mark.parametrize(
    ("card", "ann", "figures"),
    [
        ("dwarven-payday", ["dwarf"], (1, 8, 3, 5)),
        ("dwarven-payday", [], (1, 8, 2, 5)),
        ("the-dreadful-commute", [], (1, 8, 2, 6)),
        ("the-executive-floor", [], (1, 11, 3, 5)),
        ("the-low-beams", ["halfling"], (4, 8, 2, 5)),
        ("the-low-beams", ["helm-of-courage", "leather-armor"], (5, 8, 2, 5)),
        ("the-nursery-slopes", [], (1, 6, 2, 4)),
        ("the-underground-racecourse", ["ember-pony"], (6, 8, 2, 5)),
        ("the-underground-racecourse", [], (1, 8, 2, 5)),
    ],
)
def test_a_dungeon_changes_strength_treasure_or_the_way_out(card, ann, figures):
    table = meets("gazebo", table=[card], Ann=seat(in_play=ann))
    assert (*table.combat, foe(table).treasures, foe(table).escape_on) == figures


@about("dwarven-payday")
@pytest.mark.ruling("DUNGEON-3")
def test_payday_gives_every_dwarf_a_level_but_not_the_last():
    table = enters("dwarven-payday", Bo=seat(9, in_play=["dwarf"]), Cy=seat(8, in_play=["dwarf"]))
    assert (levels(table), table.winners) == ([1, 9, 9], [])


@about("the-closing-down-sale")
def test_anyone_sells_one_item_for_double_in_the_sale():
    table = situation(table=["the-closing-down-sale"], Ann=seat(carried=["magic-lamp", "wishing-ring"]))
    assert table.step("Ann: sell magic-lamp doubling magic-lamp")["Ann"].level == 2
    assert table.refuses("Ann: sell wishing-ring doubling wishing-ring") == "R-ABIL-3"


@about("the-lending-library")
def test_whoever_opens_the_library_borrows_the_book_and_everyone_has_a_spell():
    table = enters("the-lending-library")
    assert table["Ann"].in_play == ["the-overdue-book"]
    assert [spells(table[name]) for name in table.names] == [1, 1, 1]


@about("the-long-way-round")
@pytest.mark.ruling("DUNGEON-8")
@pytest.mark.parametrize(("level", "winners"), [(9, []), (10, ["Ann"])])
def test_the_long_way_round_takes_two_kills(level, winners):
    table = situation(table=["the-long-way-round"], doors=["crabs"], Ann=seat(level, hand=["stand-on-a-box"]))
    assert table.refuses("Ann: play stand-on-a-box on Ann") == "R-TIME-9"
    table.play("Ann: kick", "Ann: claim")
    assert (table["Ann"].level, table.winners) == (level + 1, winners)


@about("the-single-file-caves")
@pytest.mark.ruling("BLEND-7")
def test_the_rule_of_the_caves_beats_the_rule_that_anyone_may_help():
    assert meets("harpies").step(*BO_HELPS).combat == (2, 4)
    table = meets("harpies", table=["the-single-file-caves"])
    assert table.refuses("Ann: ask Bo") == "the-single-file-caves"


@about("the-dreadful-commute", "bricked-up-for-tax-reasons")
@pytest.mark.ruling("DUNGEON-9")
@pytest.mark.parametrize(("closed", "level"), [("the-dreadful-commute", 2), ("the-low-beams", 1)])
def test_everyone_goes_up_a_level_when_it_is_the_commute_that_ends(closed, level):
    table = meets(
        "bricked-up-for-tax-reasons", doors=["elf"], table=["the-dreadful-commute", "the-low-beams"]
    )
    table.play(f"Ann: choose {closed}")
    assert (levels(table), table.discards("dungeon")) == ([level] * 3, [closed])


@pytest.mark.ruling("DUNGEON-4")
@pytest.mark.parametrize(
    ("card", "dungeons"),
    [
        ("bricked-up-for-tax-reasons", ["the-nursery-slopes"]),
        ("fire-drill", ["the-long-way-round"]),
        ("knock-through", [*TWO_OPEN, "the-long-way-round"]),
        ("tradesmans-entrance", ["the-nursery-slopes", "the-long-way-round"]),
    ],
)
def test_a_portal_changes_the_dungeon_and_is_replaced(card, dungeons):
    found = meets(card, doors=["gazebo"], table=TWO_OPEN, decks=NEXT).play()
    assert (found.view().table, foe(found).card) == (dungeons, "gazebo")
    played = situation(doors=["gazebo"], table=TWO_OPEN, decks=NEXT, Ann=seat(hand=[card]))
    played.play(f"Ann: play {card}")
    assert (played.view().table, played["Ann"].hand) == (dungeons, ["gazebo"])


@pytest.mark.ruling("DUNGEON-5", "CTHULHU-6")
def test_a_portal_that_is_spent_or_lost_leads_nowhere():
    ann = seat(in_play=["warrior"], hand=["knock-through"])
    spent = meets("gazebo", Ann=ann).step("Ann: use berserk with knock-through")
    lost = caught_by("steering-hydra", Ann=ann)
    for table in (spent, lost):
        assert (table.view().table, table["Ann"].hand) == ([], [])
        assert "knock-through" in table.discards("door")
