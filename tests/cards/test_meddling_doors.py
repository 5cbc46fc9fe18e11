"""The Door cards that add, copy, swap or dismiss monsters."""

from tests.cards.scenes import ANN_GIVES_UP, BO_HELPS, about, fates, meets, meets_both, owns, spoils
from tests.table import seat


@about("wandering-monster")
def test_a_wandering_monster_adds_its_strength_and_its_rewards():
    table = meets("pit-bull", Ann=seat(7, hand=["wandering-monster", "harpies"]))
    assert table.step("Ann: play wandering-monster with harpies").combat == (7, 6)
    assert spoils(table.play("Ann: claim")["Ann"]) == (9, 3)


@about("wandering-monster")
def test_a_monster_wanders_only_from_a_hand_into_an_undecided_combat():
    table = meets("gazebo", Bo=seat(hand=["wandering-monster", "harpies", "elf"]))
    assert table.refuses("Bo: play wandering-monster") == "R-MULTI-1"
    assert table.refuses("Bo: play wandering-monster with elf") == "R-MULTI-1"
    assert table.step(*ANN_GIVES_UP).refuses("Bo: play wandering-monster with harpies") == "R-RUN-14"


@about("wandering-monster")
def test_each_combatant_flees_each_monster_in_an_order_of_their_own():
    table = meets_both("pit-bull", "harpies", dice=[5, 1, 5, 1])
    table.play(*BO_HELPS, "Ann: run", "Ann: choose harpies", "Bo: choose pit-bull")
    assert fates(table) == [
        "Ann escaped harpies",
        "Ann caught pit-bull",
        "Bo escaped pit-bull",
        "Bo caught harpies",
    ]


@about("mate")
def test_a_mate_has_the_same_strength_grudge_and_rewards():
    ann = seat(7, in_play=["elf", "bow-with-ribbons"])
    table = meets("drooling-slime", Ann=ann, Bo=seat(hand=["mate"])).step("Bo: play mate")
    assert table.combat == (11, 10)
    assert spoils(table.play("Ann: claim")["Ann"]) == (9, 2)


@about("mate")
def test_a_mate_is_fled_separately_and_has_the_same_bad_stuff():
    table = meets("gazebo", dice=[1, 1], Ann=seat(9), Bo=seat(hand=["mate"])).play(
        "Bo: play mate", "Ann: run"
    )
    assert table["Ann"].level == 3


@about("mate")
def test_enhancers_count_for_both_of_a_pair_and_one_shots_once():
    table = meets("net-troll", Bo=seat(hand=["enraged", "mate", "ancient", "magic-missile"]))
    table.step(
        "Bo: play enraged", "Bo: play magic-missile on monsters", "Bo: play mate", "Bo: play ancient on mate"
    )
    assert (table.combat, table.view().combat.treasures) == ((1, 55), 12)


@about("mate")
def test_one_of_a_pair_is_removed_and_the_other_keeps_the_enhancers():
    table = meets("pit-bull", Ann=seat(8, hand=["enraged", "mate", "pollymorph-potion"]))
    table.step("Ann: play enraged", "Ann: play mate", "Ann: play pollymorph-potion on pit-bull")
    assert table.combat == (8, 7)
    assert spoils(table.play("Ann: claim")["Ann"]) == (9, 4)


@about("mate")
def test_a_mate_needs_a_monster_in_an_undecided_combat():
    bo = seat(hand=["mate", "pollymorph-potion"])
    assert meets("gazebo", Bo=bo).step("Bo: play pollymorph-potion").refuses("Bo: play mate") == "R-REACT-6"
    assert meets("gazebo", Bo=bo).step(*ANN_GIVES_UP).refuses("Bo: play mate") == "R-RUN-14"


@about("illusion")
def test_an_illusion_swaps_a_monster_and_its_enhancers_but_leaves_the_one_shots():
    table = meets("net-troll", Ann=seat(5), Bo=seat(hand=["ancient", "sleep-potion", "illusion", "pit-bull"]))
    table.step("Bo: play ancient", "Bo: play sleep-potion on monsters", "Bo: play illusion with pit-bull")
    assert table.combat == (5, 4)
    assert spoils(table.play("Ann: claim")["Ann"]) == (6, 1)


@about("illusion", "mate")
def test_the_mate_of_an_illusion_stays_as_it_was():
    table = meets("net-troll", Bo=seat(hand=["enraged", "mate", "illusion", "pit-bull"]))
    table.step("Bo: play enraged", "Bo: play mate", "Bo: play illusion on net-troll with pit-bull")
    assert (table.combat, table.view().combat.treasures) == ((1, 17), 5)


@about("illusion")
def test_an_illusion_needs_a_monster_in_hand_and_one_in_an_undecided_combat():
    bo = seat(hand=["illusion", "pit-bull", "pollymorph-potion"])
    table = meets("gazebo", Bo=bo)
    assert table.refuses("Bo: play illusion") == "R-MULTI-1"
    assert table.step("Bo: play pollymorph-potion").refuses("Bo: play illusion with pit-bull") == "R-REACT-6"
    assert meets("gazebo", Bo=bo).step(*ANN_GIVES_UP).refuses("Bo: play illusion with pit-bull") == "R-RUN-14"


@about("out-to-lunch")
def test_monsters_out_to_lunch_leave_two_treasures_in_all_and_no_level():
    table = meets_both("bullrog", "net-troll", Bo=seat(hand=["ancient", "out-to-lunch"]))
    table.step("Bo: play ancient on bullrog", "Bo: play out-to-lunch", "Ann: claim")
    assert (table.window, table["Ann"].hand) == ("claim", [])
    assert spoils(table.play()["Ann"]) == (1, 2)
    assert table.refuses("Ann: loot") == "R-TURN-7"


@about("out-to-lunch")
def test_lunch_money_is_drawn_face_up_and_shared():
    table = meets("bullrog", treasures=["huge-rock", "magic-lamp"], Cy=seat(hand=["out-to-lunch"]))
    table.play(
        "Ann: ask Bo paying 1 picking first",
        "Bo: accept",
        "Cy: play out-to-lunch",
        "Ann: claim",
        "Bo: choose huge-rock",
    )
    assert (table["Ann"].hand, table["Bo"].hand) == (["magic-lamp"], ["huge-rock"])


@about("out-to-lunch")
def test_lunch_replaces_earlier_treasure_but_not_the_level_of_an_outright_kill():
    table = meets_both("floating-nose", "bullrog", Ann=seat(hand=["potion-of-halitosis", "out-to-lunch"]))
    table.play("Ann: play potion-of-halitosis on floating-nose", "Ann: play out-to-lunch", "Ann: claim")
    assert spoils(table["Ann"]) == (2, 2)


@about("out-to-lunch", "wandering-monster")
def test_a_monster_that_wanders_in_after_lunch_must_be_beaten_and_pays_its_own():
    for level, end, reward in ((3, "claim", (4, 3)), (1, "run", (1, 0))):
        table = meets(
            "bullrog",
            dice=[6],
            Ann=seat(level, hand=["out-to-lunch"]),
            Bo=seat(hand=["wandering-monster", "pit-bull"]),
        )
        table.play(
            "Ann: play out-to-lunch", "Ann: claim", "Bo: play wandering-monster with pit-bull", f"Ann: {end}"
        )
        assert spoils(table["Ann"]) == reward


@about("out-to-lunch")
def test_it_is_too_late_for_lunch_once_the_running_starts():
    table = meets("gazebo", Ann=seat(hand=["out-to-lunch"])).step(*ANN_GIVES_UP)
    assert (table.refuses("Ann: play out-to-lunch"), owns(table["Ann"])) == ("R-RUN-14", [])
