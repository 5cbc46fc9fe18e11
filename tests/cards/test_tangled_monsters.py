"""Mate and Illusion on monsters with rules of their own."""

import pytest

from tests.cards.scenes import BO_HELPS, about, meets, owns, spoils
from tests.table import seat


@about("mate")
@pytest.mark.parametrize(
    ("monster", "ann", "reward"),
    [
        ("potted-plant", seat(3, in_play=["elf"]), (5, 4)),
        ("large-angry-chicken", seat(3, in_play=["flaming-armor"]), (7, 2)),
        ("pukachu", seat(3), (7, 2)),
    ],
)
def test_a_baby_and_its_mate_each_give_their_extra_reward(monster, ann, reward):
    table = meets(monster, Ann=ann, Bo=seat(hand=["baby", "mate"])).play(
        "Bo: play baby", "Bo: play mate", "Ann: claim"
    )
    assert spoils(table["Ann"]) == reward


@about("mate", "amazon")
def test_an_amazon_and_her_mate_each_leave_a_woman_a_treasure():
    table = meets("amazon", Bo=seat(sex="female", hand=["mate"])).play(
        "Bo: play mate", *BO_HELPS, "Ann: claim"
    )
    assert spoils(table["Ann"]) == (1, 2)


@about("mate", "wannabe-vampire")
def test_a_vampire_and_its_mate_are_shooed_one_by_one_from_their_enhanced_treasure():
    table = meets("wannabe-vampire", Ann=seat(in_play=["cleric"]), Bo=seat(hand=["mate", "enraged"]))
    table.step("Bo: play enraged", "Bo: play mate", "Ann: use wannabe-vampire on wannabe-vampire")
    assert table.combat == (1, 17)
    assert spoils(table.play("Ann: use wannabe-vampire", "Ann: claim")["Ann"]) == (1, 8)


@about("mate", "floating-nose")
def test_one_bribe_removes_one_nose():
    table = meets("floating-nose", Ann=seat(carried=["spiky-knees"], hand=["mate"]))
    assert table.step("Ann: play mate", "Ann: use floating-nose on mate with spiky-knees").combat == (1, 10)


@about("mate", "stoned-golem")
def test_one_golem_of_a_pair_may_be_ignored_and_the_other_fought():
    table = meets("stoned-golem", Ann=seat(8, in_play=["huge-rock"], hand=["mate", "magic-missile"]))
    table.step("Ann: play mate", "Ann: use stoned-golem on mate", "Ann: play magic-missile on players")
    assert spoils(table.play("Ann: claim")["Ann"]) == (9, 4)


@about("mate", "gazebo", "mr-bones")
def test_a_mate_left_alone_keeps_the_rules_of_its_kind():
    bo = seat(hand=["mate", "pollymorph-potion", "king-tut"])
    table = meets("gazebo", Bo=bo).step("Bo: play mate", "Bo: play pollymorph-potion on gazebo")
    assert table.refuses("Ann: ask Bo") == "gazebo"
    table = meets("mr-bones", Bo=bo).step("Bo: play mate", "Bo: play pollymorph-potion on mr-bones")
    assert table.step("Bo: play king-tut").combat == (1, 18)


@about("mate", "squidzilla")
def test_an_elf_suffers_the_penalty_of_each_squidzilla():
    assert meets("squidzilla", Ann=seat(9, in_play=["elf"], hand=["mate"])).step("Ann: play mate").combat == (
        1,
        36,
    )


@about("mate", "illusion", "potion-of-halitosis")
def test_halitosis_kills_a_noses_mate_but_not_the_illusion_beside_it():
    table = meets("floating-nose", Ann=seat(3, hand=["mate", "illusion", "pit-bull", "potion-of-halitosis"]))
    table.step(
        "Ann: play mate",
        "Ann: play illusion on floating-nose with pit-bull",
        "Ann: play potion-of-halitosis on mate",
    )
    assert table.combat == (3, 2)
    assert spoils(table.play("Ann: claim")["Ann"]) == (5, 4)


@about("magic-lamp", "mate", "illusion")
def test_the_lamp_finds_no_treasure_where_a_mate_or_an_illusion_has_been():
    table = meets("pit-bull", Ann=seat(3, hand=["mate", "magic-lamp"]))
    assert spoils(table.play("Ann: play mate", "Ann: play magic-lamp on mate", "Ann: claim")["Ann"]) == (4, 1)
    table = meets("pit-bull", Ann=seat(hand=["illusion", "bullrog", "magic-lamp"]))
    assert spoils(
        table.play("Ann: play illusion with bullrog", "Ann: play magic-lamp", "Ann: claim")["Ann"]
    ) == (1, 0)


@about("illusion")
def test_a_monster_that_comes_as_an_illusion_joins_a_combat_under_way():
    ann, cy = seat(carried=["huge-rock"]), seat(hand=["illusion", "tongue-demon", "gazebo", "lawyers"])
    assert owns(meets("harpies", Ann=ann, Cy=cy).play("Cy: play illusion with tongue-demon")["Ann"]) == [
        "huge-rock"
    ]
    assert meets("harpies", Cy=cy).step(*BO_HELPS, "Cy: play illusion with gazebo").combat == (1, 8)
    table = meets("harpies", Ann=seat(in_play=["thief"]), Cy=cy).play(
        "Cy: play illusion with lawyers", "Ann: claim"
    )
    assert spoils(table["Ann"]) == (1, 0)
