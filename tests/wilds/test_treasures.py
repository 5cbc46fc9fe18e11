"""Items that make room for others, plain Items, one-shots and Go Up a Level cards."""

import pytest

from tests.cards.scenes import about, fates, owns
from tests.table import seat
from tests.wilds.scenes import THREE_CARDS, foe, meets, situation, spells


@pytest.mark.parametrize(
    ("card", "bonus", "rival"),
    [
        ("chainmail-cardigan", 2, "leather-armor"),
        ("circus-stirrups", 1, "sandals-of-protection"),
        ("sword-still-in-the-stone", 4, "buckler-of-swashing"),
    ],
)
def test_an_item_adds_its_bonus_and_takes_its_place(card, bonus, rival):
    ann = situation(Ann=seat(hand=[card, rival])).step(f"Ann: play {card}", f"Ann: play {rival}")["Ann"]
    assert (ann.strength, ann.carried) == (1 + bonus, [rival])


@pytest.mark.parametrize(
    ("card", "trait", "bonus"),
    [("somebody-elses-face", "changeling", 3), ("rolled-up-newspaper", "wrangler", 4)],
)
def test_an_item_for_one_race_or_class(card, trait, bonus):
    table = situation(Ann=seat(carried=[card], hand=[trait]))
    assert table.refuses(f"Ann: equip {card}") == "R-ITEM-7"
    assert table.step(f"Ann: play {trait}", f"Ann: equip {card}")["Ann"].strength == 1 + bonus


@pytest.mark.parametrize(
    ("card", "first", "second"),
    [("oilskin", "leather-armor", "slimy-armor"), ("hat-stand", "helm-of-courage", "horny-helmet")],
)
def test_an_item_that_shares_its_slot_with_one_other(card, first, second):
    table = situation(Ann=seat(in_play=[first], hand=[card, second]))
    ann = table.step(f"Ann: play {card}", f"Ann: play {second}")["Ann"]
    assert (ann.strength, ann.carried) == (3, [second])


@pytest.mark.ruling("MIX-6")
@pytest.mark.parametrize("card", ["spare-arm", "squire", "pantomime-horse"])
def test_an_extra_hand_holds_one_more_thing_and_not_two(card):
    ann = seat(in_play=["eleven-foot-pole"], carried=["buckler-of-swashing", "gentlemens-club"], hand=[card])
    table = situation(Ann=ann)
    assert table.refuses("Ann: equip buckler-of-swashing") == "R-ITEM-5"
    table.step(f"Ann: play {card}", "Ann: equip buckler-of-swashing")
    assert table.refuses("Ann: equip gentlemens-club") == "R-ITEM-5"


@about("three-handed-sword", "spare-arm")
def test_the_three_handed_sword_is_held_only_while_there_is_a_third_hand():
    table = situation(Ann=seat(hand=["three-handed-sword", "spare-arm"])).step("Ann: play three-handed-sword")
    assert table["Ann"].strength == 1
    assert table.step("Ann: play spare-arm", "Ann: equip three-handed-sword")["Ann"].strength == 7
    assert table.play("Ann: unequip spare-arm")["Ann"].in_play == []


@pytest.mark.parametrize(
    ("card", "bonus"),
    [
        ("bottled-pub-fight", 5),
        ("inflatable-cavalry", 4),
        ("jar-of-bees", 3),
        ("last-nights-curry", 3),
        ("extra-strength-placebo", 2),
        ("holy-water-from-concentrate", 2),
    ],
)
def test_a_one_shot_helps_either_side(card, bonus):
    for side, combat in (("players", (1 + bonus, 8)), ("monsters", (1, 8 + bonus))):
        assert meets("gazebo", Bo=seat(hand=[card])).step(f"Bo: play {card} on {side}").combat == combat


@about("last-nights-curry")
def test_the_curry_is_a_fire_attack():
    table = meets("gorgonzola", Ann=seat(hand=["last-nights-curry"]))
    assert foe(table.step("Ann: play last-nights-curry on players")).strength == 9


@pytest.mark.parametrize("card", ["lucky-penny", "note-from-your-mother", "is-that-the-time"])
def test_a_way_out_after_a_bad_roll(card):
    table = meets("gazebo", dice=[1, 5], Ann=seat(hand=[card])).step("Ann: run", "Ann: choose gazebo")
    assert fates(table.play(f"Ann: now play {card}")) == ["Ann escaped gazebo"]


@about("lucky-penny")
def test_the_penny_is_no_luckier_than_the_second_roll():
    table = meets("gazebo", dice=[5, 1], Ann=seat(hand=["lucky-penny"])).step(
        "Ann: run", "Ann: choose gazebo"
    )
    assert fates(table.play("Ann: now play lucky-penny")) == ["Ann caught gazebo"]


@pytest.mark.parametrize("card", ["second-opinion", "off-and-on-again"])
def test_a_cure_for_a_curse_as_it_lands_or_later(card):
    table = situation(doors=["duck-of-doom"], Ann=seat(3, hand=[card]))
    assert table.play("Ann: kick", f"Ann: now play {card}")["Ann"].level == 3
    table = situation(Ann=seat(in_play=["squeaky-knees"], hand=[card]))
    assert owns(table.play(f"Ann: play {card}")["Ann"]) == []


@about("sugar-lump")
def test_anyone_in_the_fight_can_tame_with_a_sugar_lump():
    table = meets("gazebo", Bo=seat(hand=["sugar-lump", *THREE_CARDS]))
    assert table.refuses("Bo: play sugar-lump") == "sugar-lump"
    ann = meets("gazebo", Ann=seat(hand=["sugar-lump", *THREE_CARDS])).play("Ann: play sugar-lump")["Ann"]
    assert (ann.in_play, ann.strength, len(ann.hand)) == (["gazebo"], 3, 1)


@about("wizards-laundry")
def test_there_are_two_spells_in_the_laundry():
    assert spells(situation(Ann=seat(hand=["wizards-laundry"])).step("Ann: play wizards-laundry")["Ann"]) == 2


@pytest.mark.parametrize(
    "card",
    [
        "find-a-prophecy-that-fits",
        "mark-your-own-homework",
        "stand-on-a-box",
        "training-montage",
        "win-best-in-show",
    ],
)
def test_go_up_a_level_but_not_the_last(card):
    table = situation(Ann=seat(9, hand=[card]), Cy=seat(in_play=["high-horse"]))
    assert table.refuses(f"Ann: play {card} on Ann") == "R-TIME-9"
    assert table.step(f"Ann: play {card} on Bo")["Bo"].level == 2


@about("win-best-in-show")
def test_there_is_no_show_without_a_steed():
    table = situation(Ann=seat(hand=["win-best-in-show"]))
    assert table.refuses("Ann: play win-best-in-show") == "win-best-in-show"
