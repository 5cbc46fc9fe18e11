"""The cards that make a monster stronger or weaker."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, about, meets, meets_both, spoils
from tests.table import seat, situation

each_enhancer = pytest.mark.parametrize(
    ("card", "bonus", "treasures"),
    [("ancient", 10, 2), ("humongous", 10, 2), ("enraged", 5, 1), ("intelligent", 5, 1), ("baby", -5, -1)],
)


@each_enhancer
def test_an_enhancer_changes_strength_and_treasure_but_not_levels(card, bonus, treasures):
    ann = seat(8, in_play=["huge-rock", "really-impressive-title", "spiky-knees"])
    table = meets("leperchaun", Ann=ann, Bo=seat(hand=[card])).step(f"Bo: play {card} on leperchaun")
    assert table.combat == (15, 4 + bonus)
    assert spoils(table.play("Ann: claim")["Ann"]) == (9, 2 + treasures)
    assert card in table.discards("door")


@each_enhancer
def test_an_enhancer_belongs_to_one_monster_and_leaves_with_it(card, bonus, treasures):
    table = meets_both("pit-bull", "net-troll", Ann=seat(3, hand=[card, "pollymorph-potion"]))
    assert table.step(f"Ann: play {card} on net-troll").combat == (3, 12 + bonus)
    assert table.step("Ann: play pollymorph-potion on net-troll").combat == (3, 2)
    assert spoils(table.play("Ann: claim")["Ann"]) == (4, 4 + treasures)


@pytest.mark.parametrize("card", ["ancient", "humongous", "enraged", "intelligent", "baby"])
def test_an_enhancer_needs_an_undecided_combat(card):
    assert situation(Bo=seat(hand=[card])).refuses(f"Bo: play {card}") == "R-TIME-6"
    assert meets("gazebo", Bo=seat(hand=[card])).step(*ANN_GIVES_UP).refuses(f"Bo: play {card}") == "R-RUN-14"


@about("baby")
def test_a_baby_can_be_weaker_than_nothing_but_always_has_a_treasure():
    table = meets("pit-bull", Ann=seat(hand=["baby"])).step("Ann: play baby")
    assert table.combat == (1, -3)
    assert spoils(table.play("Ann: claim")["Ann"]) == (2, 1)


@about("baby", "enraged")
def test_enhancers_add_up_before_the_floor_of_one_treasure_applies():
    table = meets("pit-bull", Ann=seat(3, hand=["baby", "enraged"])).step(
        "Ann: play baby", "Ann: play enraged"
    )
    assert table.combat == (3, 2)
    assert spoils(table.play("Ann: claim")["Ann"]) == (4, 1)
