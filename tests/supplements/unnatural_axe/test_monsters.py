"""The monsters of Unnatural Axe, up to the end of the fight."""

import pytest

from tests.cards.scenes import BO_HELPS, about, fates, owns, spoils
from tests.supplements.scenes import (
    foes,
    meets,
    meets_both,
    runs_from,
)
from tests.table import seat

ruling = pytest.mark.ruling


@about("giant-cockroach", "grassy-gnoll")
def test_the_cockroach_hates_elves_and_humans_and_the_gnoll_humans():
    dwarf, elf = seat(in_play=["dwarf"]), seat(in_play=["elf"])
    assert [meets("giant-cockroach", Ann=ann).combat[1] for ann in (dwarf, elf, seat())] == [7, 12, 12]
    assert meets("giant-cockroach", Ann=elf).step(*BO_HELPS).combat[1] == 17
    assert [meets("grassy-gnoll", Ann=ann).combat[1] for ann in (elf, seat())] == [7, 12]


@about("teddy-bear", "santa")
def test_a_half_breed_keeps_the_good_of_a_race_and_not_the_bad():
    assert meets("teddy-bear", Ann=seat(in_play=["orc", "half-breed"])).combat[1] == 5
    assert meets("santa", Ann=seat(in_play=["elf", "half-breed"])).combat[1] == 4


@pytest.mark.parametrize(("card", "level"), [("hydrant", 2), ("tentacle-demon", 2), ("jabberwock", 4)])
def test_a_monster_lets_the_lowly_go(card, level):
    assert fates(runs_from(card, Ann=seat(level)).play()) == [f"Ann escaped {card}"]
    assert foes(meets(card, Ann=seat(level + 1)))[0].escape_on == 5


@pytest.mark.parametrize(("card", "face"), [("were-turtle", 3), ("plague-rats", 6)])
def test_a_monster_is_slow_or_fast(card, face):
    assert fates(runs_from(card, dice=[face]).play()) == [f"Ann escaped {card}"]
    assert fates(runs_from(card, dice=[face - 1]).play()) == [f"Ann caught {card}"]


@about("pinata")
def test_the_pinata_bursts_over_everyone_face_up():
    table = meets("pinata", Ann=seat(4)).play("Ann: claim")
    assert [spoils(table[name]) for name in table.names] == [(5, 1), (1, 1), (1, 1)]
    assert [event.seat for event in table.events("drew-face-up")] == [0, 1, 2]


@about("pinata")
def test_what_enhancers_add_to_the_pinata_goes_to_the_fighter_alone():
    table = meets("pinata", Ann=seat(8, in_play=["huge-rock"]), Bo=seat(hand=["enraged"]))
    table.play("Bo: play enraged", "Ann: claim")
    assert [spoils(table[name])[1] for name in table.names] == [2, 1, 1]


@about("pinata", "dead")
def test_a_pinata_that_is_not_killed_gives_nothing():
    table = meets("pinata", Ann=seat(hand=["dead"])).play("Ann: play dead", "Ann: claim")
    assert [spoils(table[name]) for name in table.names] == [(1, 0)] * 3


@about("psycho-squirrel", "spiked-codpiece")
@pytest.mark.parametrize("ann", [seat(sex="female"), seat(in_play=["spiked-codpiece"])])
def test_the_squirrel_leaves_a_woman_or_a_codpiece_alone_and_leaves_nothing(ann):
    assert spoils(meets("psycho-squirrel", Ann=ann).play("Ann: claim")["Ann"]) == (1, 0)


@about("psycho-squirrel")
def test_the_squirrel_fights_a_man_until_a_woman_helps():
    table = meets("psycho-squirrel", Ann=seat(carried=["spiked-codpiece"]), Bo=seat(sex="female"))
    assert table.combat == (1, 3)
    assert foes(table.step(*BO_HELPS))[0].status == "removed"


@about("the-mighty-germ")
def test_a_halfling_in_the_fight_stamps_on_the_germ():
    table = meets("the-mighty-germ", Bo=seat(in_play=["halfling"]))
    assert table.refuses("Ann: use the-mighty-germ")
    assert table.refuses("Bo: use the-mighty-germ")
    table.play(*BO_HELPS, "Bo: use the-mighty-germ", "Ann: claim")
    assert spoils(table["Ann"]) == (2, 1)


@about("crawling-hand")
def test_for_a_wishing_ring_the_hand_becomes_a_small_item():
    assert meets("crawling-hand").refuses("Ann: use crawling-hand")
    table = meets(
        "crawling-hand", Ann=seat(hand=["wishing-ring", "elf"]), Bo=seat(hand=["lose-1-small-item"])
    )
    table.play("Ann: use crawling-hand with wishing-ring", "Ann: claim")
    ann = table["Ann"]
    assert (ann.level, ann.strength, ann.hand, ann.in_play) == (1, 4, ["elf"], ["crawling-hand"])
    assert owns(table.play("Bo: play lose-1-small-item on Ann")["Ann"]) == []


@about("crawling-hand")
def test_the_helper_cannot_keep_the_hand():
    table = meets("crawling-hand", Bo=seat(hand=["wishing-ring"])).step(*BO_HELPS)
    assert table.refuses("Bo: use crawling-hand with wishing-ring")


@about("fungus")
def test_a_humongous_fungus_gets_25_and_an_ancient_one_10():
    table = meets("fungus", Bo=seat(hand=["humongous", "ancient"]))
    assert table.step("Bo: play ancient").combat[1] == 15
    assert table.step("Bo: play humongous").combat[1] == 40


@about("fungus")
def test_the_fungus_does_nothing_for_another_humongous_monster():
    table = meets_both("fungus", "pit-bull", Bo=seat(hand=["humongous"]))
    assert table.step("Bo: play humongous on pit-bull").combat[1] == 17


@about("plague-rats")
def test_the_rats_flee_from_an_orc_and_leave_their_treasure():
    assert spoils(meets("plague-rats", Ann=seat(in_play=["orc"])).play("Ann: claim")["Ann"]) == (1, 2)
    table = meets("plague-rats", Bo=seat(in_play=["orc"]))
    assert table.combat == (1, 5)
    assert spoils(table.play(*BO_HELPS, "Ann: claim")["Ann"]) == (1, 2)


@about("monster-the-gm-made-up-himself")
@pytest.mark.parametrize(
    ("ann", "saturday", "strength"),
    [
        (seat(), "no", 7),
        (seat(), "yes", 5),
        (seat(in_play=["dwarf"]), "no", 11),
        (seat(sex="female"), "no", 9),
        (seat(in_play=["wizard"]), "no", 4),
        (seat(sex="female", in_play=["dwarf", "wizard"]), "yes", 8),
    ],
)
def test_the_gms_modifiers_add_up_and_the_table_says_what_day_it_is(ann, saturday, strength):
    table = meets("monster-the-gm-made-up-himself", Ann=ann)
    while table.prompt:
        table.step(f"{table.prompt[0]}: choose {saturday}")
    assert table.combat[1] == strength


@about("moon-maidens")
def test_no_weapon_counts_against_the_maidens():
    ann = seat(in_play=["sneaky-bastard-sword", "buckler-of-swashing"], hand=["dead"])
    table = meets_both("moon-maidens", "bigfoot", Ann=ann, Bo=seat(in_play=["huge-rock"]))
    assert table.step(*BO_HELPS).combat[0] == 4
    assert table.step("Ann: play dead on moon-maidens").combat[0] == 9


@about("giant-skunk")
def test_bystanders_can_only_send_the_skunk_monsters_and_enhancers():
    bo = seat(in_play=["thief"], hand=["magic-missile", "lose-a-level", "boil-an-anthill", "dead", "baby"])
    table = meets(
        "giant-skunk", Ann=seat(hand=["sleep-potion"]), Bo=bo, Cy=seat(hand=["wandering-monster", "pit-bull"])
    )
    for line in (
        "Ann: ask Bo",
        "Bo: volunteer",
        "Bo: use backstab on Ann with dead",
        "Bo: play magic-missile on players",
        "Bo: play magic-missile on monsters",
        "Bo: play lose-a-level on Ann",
        "Bo: play boil-an-anthill on Ann",
        "Bo: play dead",
    ):
        assert table.refuses(line)
    table.step("Bo: play boil-an-anthill on Bo", "Bo: play baby", "Cy: play wandering-monster with pit-bull")
    assert table.step("Ann: play sleep-potion on players").combat == (3, 6)


@about("the-shadow-nose")
def test_the_shadow_nose_is_a_nose_that_takes_no_bribe_and_lets_nobody_go():
    table = meets("the-shadow-nose", Ann=seat(5, carried=["horny-helmet"], hand=["potion-of-halitosis"]))
    assert not any(move.startswith("use") for move in table.moves("Ann"))
    table.play("Ann: play potion-of-halitosis on the-shadow-nose", "Ann: claim")
    assert spoils(table["Ann"]) == (6, 3)
    table = runs_from("the-shadow-nose", Ann=seat(5)).play()
    assert (fates(table), table["Ann"].level) == (["Ann caught the-shadow-nose"], 2)


STRONG = ["huge-rock", "pantyhose-of-giant-strength", "bad-ass-bandana"]


@about("lust-monster")
@ruling("AXE-1")
@pytest.mark.parametrize(("sex", "wins"), [("female", True), ("male", False)])
def test_the_lust_monster_is_beaten_only_with_a_helper_of_the_other_sex(sex, wins):
    table = meets("lust-monster", Ann=seat(8, in_play=STRONG), Bo=seat(sex=sex))
    assert table.combat == (17, 13)
    assert table.refuses("Ann: claim")
    assert table.step(*BO_HELPS).view().combat.winning == wins


@about("lust-monster")
@ruling("AXE-1")
def test_the_need_to_flee_goes_with_the_lust_monster():
    table = meets_both("lust-monster", "pit-bull", Ann=seat(5, hand=["dead"]))
    assert spoils(table.play("Ann: play dead on lust-monster", "Ann: claim")["Ann"]) == (6, 4)
    table = meets("lust-monster", Ann=seat(hand=["out-to-lunch"]))
    assert spoils(table.play("Ann: play out-to-lunch", "Ann: claim")["Ann"]) == (1, 2)


@about("snot-elemental", "the-shadow-nose")
@pytest.mark.parametrize(
    ("other", "strengths"),
    [("floating-nose", [23, 20]), ("the-shadow-nose", [23, 21]), ("pit-bull", [13, 2])],
)
def test_snot_and_a_nose_get_10_each(other, strengths):
    assert [foe.strength for foe in foes(meets_both("snot-elemental", other))] == strengths


@about("snot-elemental")
def test_a_mate_of_the_snot_does_no_more_for_the_nose():
    table = meets_both("snot-elemental", "floating-nose", Bo=seat(hand=["mate"]))
    assert [foe.strength for foe in foes(table.step("Bo: play mate on snot-elemental"))] == [23, 20, 23]


@about("frost-giant")
def test_fire_counts_twice_against_the_frost_giant_and_no_more_against_two():
    ann = seat(in_play=["flaming-armor", "spiky-knees"], hand=["flaming-poison-potion"])
    table = meets("frost-giant", Ann=ann, Bo=seat(hand=["mate"]))
    assert table.combat[0] == 6
    assert table.step("Ann: play flaming-poison-potion on players").combat[0] == 12
    assert table.step("Bo: play mate").combat == (12, 30)


@about("hydrant")
def test_the_hydrant_is_stronger_against_one():
    table = meets("hydrant")
    assert table.combat[1] == 20
    assert table.step(*BO_HELPS).combat[1] == 15


@about("scary-clowns", "m-t-suit")
@ruling("MIX-9")
def test_the_new_undead_join_the_old():
    table = meets("mr-bones", Bo=seat(hand=["scary-clowns", "m-t-suit", "santa"]))
    assert table.step("Bo: play scary-clowns", "Bo: play m-t-suit").combat[1] == 22
    assert table.refuses("Bo: play santa")
