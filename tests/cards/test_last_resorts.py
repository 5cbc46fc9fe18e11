"""One-shots for Running Away, for the die, for the discards and against Curses."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, BO_HELPS, about, asked, fates, meets, meets_both, owns, spoils
from tests.table import seat, situation

GLUE = "Cy: now play flask-of-glue"
HAS_GLUE = seat(hand=["flask-of-glue"])


@about("flask-of-glue")
@pytest.mark.parametrize(("face", "fate"), [(3, "caught"), (4, "escaped")])
def test_glue_makes_a_runner_roll_again_with_the_usual_modifiers(face, fate):
    table = meets("gazebo", dice=[6, face], Ann=seat(in_play=["elf"]), Cy=HAS_GLUE)
    assert fates(table.play("Ann: run", "Ann: choose gazebo", GLUE)) == [f"Ann {fate} gazebo"]


@about("flask-of-glue")
@pytest.mark.parametrize("monster", ["hippogriff", "potted-plant"])
def test_glue_works_where_the_monster_would_let_the_runner_go(monster):
    table = meets(monster, dice=[1], Cy=HAS_GLUE).play("Ann: run", f"Ann: choose {monster}", GLUE)
    assert fates(table) == [f"Ann caught {monster}"]


@about("flask-of-glue", "instant-wall")
def test_glue_behind_a_wall_makes_one_combatant_roll_against_every_monster():
    table = meets_both("harpies", "pit-bull", dice=[5, 1], Ann=seat(hand=["instant-wall"]), Cy=HAS_GLUE)
    table.play(*BO_HELPS, *ANN_GIVES_UP, "Ann: play instant-wall", "Ann: choose escape", GLUE)
    assert fates(table) == [
        "Ann escaped harpies",
        "Ann caught pit-bull",
        "Bo escaped harpies",
        "Bo escaped pit-bull",
    ]


@about("flask-of-glue")
def test_glue_needs_an_escape():
    table = meets("gazebo", dice=[4], Cy=HAS_GLUE).step(*ANN_GIVES_UP)
    assert table.refuses("Cy: play flask-of-glue") == "R-RUN-13"
    assert table.step("Ann: choose gazebo").refuses("Cy: play flask-of-glue") == "R-RUN-13"


@about("instant-wall")
def test_anyones_wall_lets_both_combatants_escape_every_monster():
    table = meets_both("harpies", "pit-bull", Cy=seat(hand=["instant-wall"]))
    table.play(*BO_HELPS, *ANN_GIVES_UP, "Cy: play instant-wall")
    assert [fate.split()[:2] for fate in fates(table)] == [["Ann", "escaped"]] * 2 + [["Bo", "escaped"]] * 2


@about("instant-wall")
def test_a_combatant_may_scorn_the_wall_and_roll():
    table = meets("harpies", dice=[1], Cy=seat(hand=["instant-wall"]))
    table.play(*BO_HELPS, *ANN_GIVES_UP, "Cy: play instant-wall", "Ann: choose harpies")
    assert fates(table) == ["Ann caught harpies", "Bo escaped harpies"]


@about("instant-wall")
def test_the_wall_comes_after_giving_up_and_before_the_first_roll():
    table = meets("harpies", dice=[1], Bo=seat(hand=["instant-wall"])).step(*BO_HELPS)
    assert table.refuses("Bo: play instant-wall") == "R-RUN-15"
    assert table.step("Ann: run", "Ann: choose harpies").refuses("Bo: play instant-wall") == "R-TIME-13"
    assert table.step("Ann: pass", "Bo: pass", "Cy: pass").refuses("Bo: play instant-wall") == "R-TIME-13"


@about("instant-wall", "crabs")
def test_the_wall_stops_the_crabs_company_but_not_the_crabs():
    table = meets_both("crabs", "pit-bull", Ann=seat(hand=["instant-wall"])).play(
        *ANN_GIVES_UP, "Ann: play instant-wall"
    )
    assert sorted(fates(table)) == ["Ann caught crabs", "Ann escaped pit-bull"]


@about("invisibility-potion")
def test_invisibility_mends_one_failed_roll():
    table = meets_both("harpies", "pit-bull", dice=[1, 1], Ann=seat(hand=["invisibility-potion"]))
    table.play("Ann: run", "Ann: choose harpies", "Ann: now play invisibility-potion")
    assert fates(table) == ["Ann escaped harpies", "Ann caught pit-bull"]


@about("invisibility-potion")
def test_invisibility_is_only_for_ones_own_failed_roll():
    table = meets("harpies", dice=[1, 6], Bo=seat(hand=["invisibility-potion"])).step(*BO_HELPS)
    for lines in (ANN_GIVES_UP, ["Ann: choose harpies"], ["Bo: choose harpies"]):
        assert table.step(*lines).refuses("Bo: play invisibility-potion") == "R-RUN-13"


@about("loaded-die")
@pytest.mark.parametrize(("face", "fate"), [(6, "escaped"), (5, "caught")])
def test_the_loaded_die_sets_the_face_and_the_modifiers_still_apply(face, fate):
    table = meets("flying-frogs", dice=[1], Ann=seat(hand=["loaded-die"]))
    table.step("Ann: run", "Ann: choose flying-frogs", "Ann: now play loaded-die")
    assert asked(table) == ("Ann", ["1", "2", "3", "4", "5", "6"])
    assert fates(table.play(f"Ann: choose {face}")) == [f"Ann {fate} flying-frogs"]


@about("loaded-die")
def test_the_loaded_die_works_on_a_theft_and_on_bad_stuff():
    table = situation(
        dice=[1], Ann=seat(in_play=["thief"], hand=["elf", "loaded-die"]), Bo=seat(carried=["spiky-knees"])
    )
    table.play("Ann: use steal on Bo/spiky-knees with elf", "Ann: now play loaded-die", "Ann: choose 4")
    assert (table["Ann"].carried, table.discards("treasure")) == (["spiky-knees"], ["loaded-die"])
    table = meets("3872-orcs", dice=[1, 1], Ann=seat(8, hand=["loaded-die"]))
    table.step("Ann: run", "Ann: choose 3872-orcs", "Ann: pass", "Bo: pass", "Cy: pass")
    assert table.play("Ann: now play loaded-die", "Ann: choose 3")["Ann"].level == 5


@about("loaded-die")
def test_the_loaded_die_is_for_ones_own_roll():
    table = meets("gazebo", dice=[6], Bo=seat(hand=["loaded-die"])).step("Ann: run", "Ann: choose gazebo")
    assert table.refuses("Bo: play loaded-die") == "R-TIME-10"


@about("magic-lamp")
@pytest.mark.parametrize("lines", [[], ANN_GIVES_UP, ["Ann: run", "Ann: choose net-troll"]])
def test_the_lamp_wins_a_lone_monsters_treasure_up_to_the_failed_roll(lines):
    table = meets("net-troll", dice=[1], Ann=seat(hand=["magic-lamp"], carried=["spiky-knees"]))
    table.play(*lines, "Ann: now play magic-lamp", *([] if lines else ["Ann: claim"]))
    assert (spoils(table["Ann"]), owns(table["Ann"]), fates(table)) == ((1, 3), ["spiky-knees"], [])


@about("magic-lamp")
def test_the_lamp_loses_the_treasure_of_one_monster_among_several():
    table = meets_both("net-troll", "pit-bull", Ann=seat(3, hand=["magic-lamp"]))
    assert spoils(table.play("Ann: play magic-lamp on net-troll", "Ann: claim")["Ann"]) == (4, 1)


@about("magic-lamp")
def test_a_monster_that_wanders_in_after_the_lamp_spoils_its_treasure():
    table = meets(
        "net-troll", Ann=seat(3, hand=["magic-lamp"]), Bo=seat(hand=["wandering-monster", "pit-bull"])
    )
    table.play("Ann: play magic-lamp", "Ann: claim", "Bo: play wandering-monster with pit-bull", "Ann: claim")
    assert spoils(table["Ann"]) == (4, 1)


@about("magic-lamp")
def test_the_lamp_after_a_failed_roll_saves_the_helper_too_who_is_paid():
    table = meets("net-troll", dice=[1], Ann=seat(hand=["magic-lamp"]))
    table.play(
        "Ann: ask Bo paying 1", "Bo: accept", "Ann: run", "Ann: choose net-troll", "Ann: now play magic-lamp"
    )
    assert (spoils(table["Ann"]), spoils(table["Bo"]), fates(table)) == ((1, 2), (1, 1), [])


@about("magic-lamp", "transferral-potion")
def test_only_the_fighter_rubs_the_lamp_and_nobody_after_a_transfer():
    table = meets("net-troll", Bo=seat(hand=["magic-lamp", "transferral-potion"]))
    assert table.step(*BO_HELPS).refuses("Bo: play magic-lamp") == "magic-lamp"
    assert table.step("Bo: play transferral-potion on Bo").refuses("Bo: play magic-lamp") == "magic-lamp"
    table = meets("net-troll", Ann=seat(hand=["magic-lamp", "transferral-potion"]))
    table.step("Ann: play transferral-potion on Bo", "Bo: ask Ann", "Ann: accept")
    assert table.refuses("Ann: play magic-lamp") == "magic-lamp"


@about("wand-of-dowsing")
def test_the_wand_fetches_any_card_of_either_pile_but_not_itself_even_in_combat():
    piles = {"door_discards": ["elf", "baby"], "treasure_discards": ["huge-rock"]}
    table = meets("gazebo", Bo=seat(hand=["wand-of-dowsing"]), **piles).step("Bo: play wand-of-dowsing")
    assert asked(table) == ("Bo", ["baby", "elf", "huge-rock"])
    table.step("Bo: choose baby")
    assert (table["Bo"].hand, table.discards("treasure")) == (["baby"], ["wand-of-dowsing", "huge-rock"])


@about("wand-of-dowsing")
def test_the_wand_needs_a_discard():
    assert (
        situation(Ann=seat(carried=["wand-of-dowsing"])).refuses("Ann: play wand-of-dowsing")
        == "wand-of-dowsing"
    )


@about("wand-of-dowsing", "hoard", "divine-intervention")
def test_what_acts_when_drawn_acts_when_dowsed():
    layout = {"door_discards": ["divine-intervention"], "treasure_discards": ["hoard"]}
    ann = seat(in_play=["cleric"], carried=["wand-of-dowsing"])
    table = situation(Ann=ann, **layout).play("Ann: play wand-of-dowsing", "Ann: choose hoard")
    assert (spoils(table["Ann"]), table.discards("treasure")) == ((1, 3), ["wand-of-dowsing", "hoard"])
    table = situation(Ann=ann, **layout).play("Ann: play wand-of-dowsing", "Ann: choose divine-intervention")
    assert (table["Ann"].level, table["Ann"].hand) == (2, [])


@about("wand-of-dowsing")
def test_a_card_dowsed_in_the_reaction_period_can_still_spoil_the_win():
    table = meets("pit-bull", door_discards=["ancient"], Ann=seat(3), Bo=seat(hand=["wand-of-dowsing"]))
    table.step("Ann: claim", "Cy: pass", "Bo: now play wand-of-dowsing", "Bo: choose ancient")
    assert (table.step("Bo: now play ancient").combat, table.window) == ((3, 12), None)


@about("wishing-ring")
@pytest.mark.parametrize("place", ["hand", "carried"])
def test_anyones_ring_cancels_a_curse_as_it_lands(place):
    table = situation(doors=["duck-of-doom"], Ann=seat(5), Bo=seat(**{place: ["wishing-ring"]}))
    table.play("Ann: kick", "Bo: now play wishing-ring")
    assert (table["Ann"].level, table.discards("door"), table.discards("treasure")) == (
        5,
        ["duck-of-doom"],
        ["wishing-ring"],
    )


@about("wishing-ring", "chicken-on-your-head")
def test_a_ring_ends_one_lasting_curse_on_anyone():
    table = situation(
        Bo=seat(hand=["wishing-ring"]), Cy=seat(in_play=["chicken-on-your-head", "malign-mirror"])
    )
    assert table.play("Bo: play wishing-ring on Cy/chicken-on-your-head")["Cy"].in_play == ["malign-mirror"]


@about("wishing-ring")
def test_a_ring_undoes_nothing():
    table = situation(doors=["duck-of-doom"], Ann=seat(5, carried=["wishing-ring"])).play("Ann: kick")
    assert table.refuses("Ann: play wishing-ring") == "wishing-ring"


@about("wand-of-dowsing")
def test_a_card_named_with_the_wand_is_fetched_without_a_search():
    layout = {"door_discards": ["ancient", "elf"], "Ann": seat(3), "Bo": seat(hand=["wand-of-dowsing"])}
    table = meets("pit-bull", **layout).step(
        "Ann: claim", "Cy: pass", "Bo: now play wand-of-dowsing on ancient"
    )
    assert (table["Bo"].hand, table.prompt, table.waiting_for) == (["ancient"], None, ["Bo"])
