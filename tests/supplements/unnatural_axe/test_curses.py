"""The Curses of Unnatural Axe, and the Orc who shrugs them off."""

import pytest

from tests.cards.scenes import BO_HELPS, about, asked, fates, owns, spoils
from tests.supplements.scenes import (
    THREE_CARDS,
    caught_by,
    cursed_by,
    deaths,
    foes,
    helper,
    levels,
    meets,
    situation,
)
from tests.table import seat
from tests.wilds.scenes import attached

ruling = pytest.mark.ruling


@about("b-o")
def test_the_helper_leaves_one_who_smells_and_nobody_comes_until_the_combat_is_over():
    table = meets("bigfoot", dice=[6], Cy=seat(hand=["b-o"])).step(*BO_HELPS)
    assert helper(table.play("Cy: play b-o on Ann")) is None
    assert table.refuses("Ann: ask Cy")
    table.play("Ann: run")
    assert (fates(table), table["Ann"].in_play) == (["Ann escaped bigfoot"], [])


@about("b-o")
@pytest.mark.parametrize("nose", ["floating-nose", "the-shadow-nose"])
def test_a_nose_flees_the_smell_and_leaves_its_treasure(nose):
    assert spoils(meets(nose, Ann=seat(in_play=["b-o"])).play("Ann: claim")["Ann"]) == (1, 3)


@about("big-feet")
def test_big_feet_burst_the_footgear_and_fit_no_other():
    ann = seat(in_play=["boots-of-butt-kicking"], carried=["awful-socks"], hand=["wishing-ring"])
    table = situation(Ann=ann, Bo=seat(hand=["big-feet"])).play("Bo: play big-feet on Ann")
    assert owns(table["Ann"]) == ["awful-socks", "big-feet"]
    assert table.refuses("Ann: equip awful-socks")
    assert table.play("Ann: play wishing-ring", "Ann: equip awful-socks")["Ann"].strength == 5


@ruling("MIX-12")
@pytest.mark.parametrize("card", ["big-feet", "tiny-hands"])
def test_a_new_character_is_born_with_it(card):
    table = caught_by("judge-fredd", Ann=seat(in_play=[card])).play()
    assert (deaths(table), table["Ann"].in_play) == (["Ann"], [card])


def thingy(host, *in_play, **more):
    return attached("cursed-thingy", host, in_play=in_play, **more)


@about("cursed-thingy")
def test_the_victim_picks_a_lasting_item_for_the_thingy_until_a_ring_restores_it():
    ann = seat(in_play=["huge-rock", "spiky-knees"], carried=["loaded-die"], hand=["wishing-ring"])
    table = cursed_by("cursed-thingy", Ann=ann)
    assert asked(table) == ("Ann", ["huge-rock", "spiky-knees"])
    assert table.play("Ann: choose huge-rock")["Ann"].strength == 2
    assert table.play("Ann: play wishing-ring")["Ann"].strength == 5
    assert cursed_by("cursed-thingy").play().discards("door") == ["cursed-thingy"]


@about("cursed-thingy")
@ruling("AXE-11")
def test_the_cursed_item_fills_its_slot_and_cannot_be_disposed_of():
    ann = thingy("mithril-armor", "warrior", carried=["leather-armor", "wishing-ring"], hand=["garage-sale"])
    table = situation(doors=["bigfoot"], treasure_discards=["rat-on-a-stick"], Ann=ann)
    for move in (
        "unequip mithril-armor",
        "swap leather-armor",
        "sell mithril-armor wishing-ring",
        "trade Bo giving mithril-armor",
        "discard mithril-armor",
    ):
        assert table.refuses(f"Ann: {move}")
    assert asked(table.step("Ann: play garage-sale")) == ("Ann", ["leather-armor", "wishing-ring"])
    assert table.play().step("Ann: kick").refuses("Ann: use berserk with mithril-armor")


@about("cursed-thingy")
@ruling("AXE-12")
def test_the_cursed_item_loses_every_bonus_and_trait():
    assert foes(meets("bigfoot", Ann=thingy("bag-of-caltrops")))[0].escape_on == 5
    assert "flaming-armor" in caught_by("frost-giant", Ann=thingy("flaming-armor")).play()["Ann"].in_play
    assert meets("bigfoot", Ann=thingy("sneaky-bastard-sword", hand=["dead"])).combat[0] == 1
    table = situation(Ann=thingy("coat-of-arms", "huge-rock", carried=["rat-on-a-stick"]))
    assert table.refuses("Ann: equip rat-on-a-stick")
    assert situation(Ann=thingy("the-other-ring")).refuses("Ann: use wish")


@about("cursed-thingy")
@ruling("AXE-13")
def test_bad_stuff_leaves_the_cursed_item_and_a_curse_takes_it():
    assert "horny-helmet" in caught_by("giant-cockroach", Ann=thingy("horny-helmet")).play()["Ann"].in_play
    table = cursed_by("lose-the-footgear-you-are-wearing", Ann=thingy("sandals-of-protection")).play()
    assert owns(table["Ann"]) == []


@about("cursed-thingy", "raincoat")
@ruling("AXE-14", "AXE-15")
def test_a_cursed_raincoat_goes_over_nothing_but_a_sound_one_goes_over_cursed_armor():
    table = cursed_by("cursed-thingy", Ann=seat(in_play=["leather-armor", "raincoat"]))
    assert table.play("Ann: choose raincoat")["Ann"].carried == ["leather-armor"]
    table = situation(Ann=thingy("leather-armor", carried=["raincoat"]))
    assert table.play("Ann: equip raincoat")["Ann"].carried == []


@about("cursed-thingy")
@ruling("MIX-11")
def test_cheat_does_not_help_the_cursed_item():
    table = situation(Ann=thingy("huge-rock", hand=["cheat"]))
    assert table.play("Ann: play cheat on huge-rock")["Ann"].strength == 1


@about("cursed-thingy")
def test_whoever_loots_the_item_gets_the_thingy():
    table = caught_by("tentacle-demon", Ann=thingy("huge-rock", level=3), Bo=seat(2)).play()
    assert (owns(table["Ann"]), table["Bo"].links) == ([], {"cursed-thingy": "huge-rock"})


@about("fools-gold")
def test_fools_gold_costs_the_treasure_of_one_combat_and_not_the_level():
    table = meets("harpies", Ann=seat(5, in_play=["fools-gold"])).play("Ann: claim")
    assert (spoils(table["Ann"]), table["Ann"].in_play) == ((6, 0), [])


@about("fools-gold")
@pytest.mark.parametrize(("victim", "other"), [("Ann", "Bo"), ("Bo", "Ann")])
def test_fools_gold_does_not_rob_the_other_combatant(victim, other):
    table = meets("harpies", Ann=seat(4), Cy=seat(hand=["fools-gold"]))
    table.play("Ann: ask Bo paying 1", "Bo: accept", f"Cy: play fools-gold on {victim}", "wait", "Ann: claim")
    assert (spoils(table[victim])[1], spoils(table[other])[1]) == (0, 2)


@about("generosity")
@ruling("AXE-6")
def test_the_generous_pick_who_gets_which_item_and_keep_the_rest():
    table = cursed_by("generosity", Ann=seat(carried=["huge-rock", "loaded-die", "raincoat"], hand=["elf"]))
    assert asked(table) == ("Ann", ["@1", "@2"])
    table.play("Ann: choose Cy", "Ann: choose huge-rock", "Ann: choose raincoat")
    assert [owns(table[name]) for name in table.names] == [["loaded-die"], ["raincoat"], ["huge-rock"]]
    assert table["Ann"].hand == ["elf"]


@about("generosity")
def test_those_left_without_an_item_take_two_cards_while_any_remain():
    table = cursed_by("generosity", Ann=seat(carried=["huge-rock"], hand=THREE_CARDS), Di=seat()).play()
    assert [(len(owns(table[name])), len(table[name].hand)) for name in table.names] == [
        (0, 0),
        (1, 0),
        (0, 2),
        (0, 1),
    ]


@about("necrophobia")
def test_a_necrophobe_must_flee_the_undead_alone_and_fights_the_living():
    table = meets("mr-bones", Ann=seat(8, in_play=["necrophobia"]))
    assert table.refuses("Ann: claim")
    assert table.refuses("Ann: ask Bo")
    ann = meets("pit-bull", Ann=seat(8, in_play=["necrophobia"])).play("Ann: claim")["Ann"]
    assert (ann.level, ann.in_play) == (9, ["necrophobia"])


@about("necrophobia", "undead")
def test_a_necrophobe_stops_helping_when_the_undead_turn_up():
    table = meets("bigfoot", Bo=seat(in_play=["necrophobia"]), Cy=seat(hand=["undead"])).step(*BO_HELPS)
    assert helper(table.step("Cy: play undead")) is None
    assert table.refuses("Ann: ask Bo")
    assert helper(table.step("Ann: ask Cy", "Cy: accept")) == "Cy"


def new_edition(ann=(), bo=(), cy=(), **more):
    layout = {"Ann": seat(4, in_play=ann), "Bo": seat(4, in_play=bo), "Cy": seat(4, hand=cy)}
    return situation(doors=["new-edition-rules"], **layout, **more).step("Ann: kick")


@about("new-edition-rules")
def test_a_new_edition_costs_everyone_a_level_but_those_whom_one_ring_spares():
    assert levels(new_edition().play()) == [3, 3, 3]
    assert levels(new_edition(cy=["wishing-ring"]).play("Cy: play wishing-ring")) == [4, 4, 4]
    table = new_edition(cy=["wishing-ring"]).play("Cy: play wishing-ring", "Cy: choose Bo", "Cy: choose no")
    assert levels(table) == [4, 3, 4]


@about("new-edition-rules")
def test_the_other_ring_spares_as_a_wishing_ring_does():
    table = new_edition(bo=["the-other-ring"]).play("Bo: use wish", "Bo: choose Cy", "Bo: choose no")
    assert levels(table) == [4, 4, 3]


@about("new-edition-rules", "orc", "annihilation")
def test_an_orc_cannot_spare_the_others_the_new_edition_but_annihilation_does():
    assert levels(new_edition(ann=["orc"]).play("Ann: use shrug")) == [3, 3, 3]
    table = new_edition(cy=["annihilation"], annihilation=True)
    assert levels(table.play("Cy: play annihilation on new-edition-rules")) == [4, 4, 4]


@about("tiny-hands")
@ruling("AXE-16")
def test_tiny_hands_cannot_even_carry_what_takes_two():
    ann = seat(in_play=["huge-rock"], carried=["slug-thrower", "rat-on-a-stick"], hand=["eleven-foot-pole"])
    table = cursed_by("tiny-hands", Ann=ann, Bo=seat(carried=["bow-with-ribbons"])).play()
    assert owns(table["Ann"]) == ["rat-on-a-stick", "tiny-hands"]
    assert table.refuses("Ann: carry eleven-foot-pole")
    assert table.refuses("Ann: play eleven-foot-pole")
    assert table.refuses("Bo: trade Ann giving bow-with-ribbons")


@about("orc")
@ruling("AXE-4")
def test_an_orc_pays_a_level_to_cancel_a_curse_only_as_it_strikes_the_orc():
    table = situation(doors=["duck-of-doom"], Ann=seat(5, in_play=["orc"]), Bo=seat(5, in_play=["orc"]))
    assert table.step("Ann: kick").refuses("Bo: use shrug")
    assert table.play("Ann: use shrug")["Ann"].level == 4
    assert situation(Ann=seat(5, in_play=["orc", "chicken-on-your-head"])).refuses("Ann: use shrug")
    table = situation(doors=["big-feet"], Ann=seat(1, in_play=["orc"]))
    assert table.step("Ann: kick").refuses("Ann: use shrug")


ORC = ["orc", "slug-thrower"]


@about("orc")
@pytest.mark.parametrize(("level", "gain"), [(6, 1), (7, 2)])
def test_an_orc_who_wins_alone_by_more_than_10_gains_another_level(level, gain):
    assert meets("maul-rat", Ann=seat(level, in_play=ORC)).play("Ann: claim")["Ann"].level == level + gain


@about("orc")
def test_the_orcs_level_needs_a_kill_and_no_helper():
    table = meets("maul-rat", Ann=seat(7, in_play=ORC, hand=["dead"]))
    assert table.play("Ann: play dead", "Ann: claim")["Ann"].level == 7
    table = meets("maul-rat", Ann=seat(in_play=["orc"]), Bo=seat(7, in_play=ORC))
    assert levels(table.play(*BO_HELPS, "Ann: claim")) == [2, 7, 1]


@about("orc")
@ruling("AXE-5")
def test_3872_orcs_think_nothing_of_one_more():
    assert meets("3872-orcs", Ann=seat(in_play=["orc"])).combat == (1, 10)


@about("orc")
@pytest.mark.parametrize(("level", "alone", "helped"), [(9, 9, 10), (10, 13, 11)])
def test_an_epic_orc_is_stronger_alone(level, alone, helped):
    table = meets("plutonium-dragon", doors=["elf"], epic=True, Ann=seat(level, in_play=["orc"])).play()
    assert table.combat[0] == alone
    assert table.step(*BO_HELPS).combat[0] == helped
