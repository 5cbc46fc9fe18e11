"""The Curses, and the Items that they settle on."""

import pytest

from tests.cards.scenes import about, owns
from tests.table import seat
from tests.wilds.scenes import attached, caught_by, cursed_by, foe, meets, situation


@pytest.mark.parametrize(("card", "prize"), [("better-offer", "porter"), ("wheel-clamp", "runaway-cart")])
def test_a_curse_takes_a_companion_or_else_a_level(card, prize):
    ann = cursed_by(card, Ann=seat(3, in_play=[prize, "huge-rock"]))["Ann"]
    assert (ann.level, owns(ann)) == (3, ["huge-rock"])
    assert cursed_by(card, Ann=seat(3, in_play=["huge-rock"]))["Ann"].level == 2


@about("shortcut")
def test_the_shortcut_costs_a_level_and_comes_out_somewhere_else():
    table = cursed_by(
        "shortcut", table=["the-low-beams"], decks={"dungeon": ["the-long-way-round"]}, Ann=seat(3)
    )
    assert (table["Ann"].level, table.view().table) == (2, ["the-long-way-round"])


@about("squeaky-knees")
@pytest.mark.ruling("MIX-12")
def test_squeaky_knees_spoil_every_escape_and_run_in_the_family():
    table = meets("gorgonzola", dice=[5], Bo=seat(hand=["squeaky-knees"]))
    table.play("Bo: play squeaky-knees on Ann").play("Ann: run")
    assert (len(table.events("died")), owns(table["Ann"])) == (1, ["squeaky-knees"])


@pytest.mark.parametrize(("card", "strength"), [("dud", 2), ("backfire", -1)])
def test_the_victim_picks_an_equipped_item_for_the_curse(card, strength):
    table = cursed_by(card, Ann=seat(in_play=["huge-rock", "leather-armor"], carried=["slimy-armor"]))
    assert table.prompt == ("Ann", "attach", ["huge-rock", "leather-armor"])
    assert table.step("Ann: choose huge-rock")["Ann"].strength == strength


@about("dud")
@pytest.mark.ruling("AXE-11")
def test_a_dud_fills_its_slot_until_it_is_cured_or_sold():
    ann = attached(
        "dud", "flaming-armor", carried=["slimy-armor", "pollymorph-potion"], hand=["wishing-ring"]
    )
    table = situation(Ann=ann)
    assert table.refuses("Ann: unequip flaming-armor") == table.refuses("Ann: swap slimy-armor") == "X-BOUND"
    assert table.play("Ann: play wishing-ring").step("Ann: swap slimy-armor")["Ann"].in_play == [
        "slimy-armor"
    ]
    table = situation(Ann=ann).step("Ann: sell flaming-armor pollymorph-potion", "Ann: equip slimy-armor")
    assert table["Ann"].in_play == ["slimy-armor"]


@about("dud")
@pytest.mark.ruling("AXE-12")
def test_a_dud_gives_no_bonus_no_fire_no_speed_and_no_hand():
    assert meets("gorgonzola", Ann=attached("dud", "flaming-armor")).combat == (1, 14)
    assert foe(meets("gazebo", Ann=attached("dud", "boots-of-running-really-fast"))).escape_on == 5
    table = cursed_by("dud", Ann=seat(in_play=["spare-arm", "three-handed-sword"]))
    assert table.play("Ann: choose spare-arm")["Ann"].carried == ["three-handed-sword"]


@about("dud")
@pytest.mark.ruling("AXE-13")
def test_bad_stuff_leaves_a_dud_but_a_curse_takes_it_whatever_it_used_to_ward_off():
    ann = attached("dud", "sandals-of-protection", 4, in_play=["huge-rock"])
    assert owns(caught_by("the-previous-party", Ann=ann)["Ann"]) == ["dud", "sandals-of-protection"]
    assert owns(cursed_by("lose-the-footgear-you-are-wearing", Ann=ann)["Ann"]) == ["huge-rock"]


@about("dud", "oilskin")
@pytest.mark.ruling("AXE-14")
def test_a_dud_oilskin_no_longer_goes_over_armor():
    table = cursed_by("dud", Ann=seat(in_play=["flaming-armor", "oilskin"])).play("Ann: choose oilskin")
    assert (table["Ann"].in_play, table["Ann"].carried) == (["oilskin", "dud"], ["flaming-armor"])


@about("dud", "oilskin")
@pytest.mark.ruling("AXE-15")
def test_a_sound_oilskin_goes_over_dud_armor():
    ann = situation(Ann=attached("dud", "flaming-armor", hand=["oilskin"])).step("Ann: play oilskin")["Ann"]
    assert (ann.strength, ann.carried) == (2, [])


@pytest.mark.ruling("MIX-11")
@pytest.mark.parametrize(("card", "strength"), [("dud", 5), ("backfire", 2)])
def test_cheating_does_not_lift_the_curse(card, strength):
    table = situation(Ann=attached(card, "huge-rock", 5, hand=["cheat"])).step("Ann: play cheat on huge-rock")
    assert (table["Ann"].links["cheat"], table["Ann"].strength) == ("huge-rock", strength)


@about("backfire")
@pytest.mark.ruling("CTHULHU-4")
def test_a_backfiring_item_stays_a_penalty_without_its_class_until_it_is_cured():
    ann = attached("backfire", "rolled-up-newspaper", 8, in_play=["wrangler"], hand=["wishing-ring"])
    table = situation(Ann=ann)
    assert table.play("Ann: discard wrangler")["Ann"].strength == 4
    assert table.play("Ann: play wishing-ring")["Ann"].strength == 8


@about("backfire")
@pytest.mark.ruling("STAR-11")
def test_a_backfiring_item_follows_its_owner_beyond_the_grave():
    table = caught_by(
        "gorgonzola", Ann=attached("backfire", "huge-rock", 5, ["spiky-knees"]), Bo=seat(2)
    ).play()
    assert len(table.events("died")) == 1
    assert (owns(table["Ann"]), table["Ann"].strength) == (["backfire", "huge-rock"], 2)
