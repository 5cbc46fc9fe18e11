"""The Steeds."""

import pytest

from tests.cards.scenes import ANN_GIVES_UP, about, asked, fates, owns, spoils
from tests.table import seat
from tests.wilds.scenes import cursed_by, foe, meets, situation


@pytest.mark.parametrize(
    ("card", "bonus", "escape_on"),
    [
        ("battle-snail", 3, 7),
        ("ember-pony", 2, 5),
        ("getaway-ostrich", -2, 5),
        ("high-horse", 1, 5),
        ("pantomime-horse", 1, 5),
        ("runaway-cart", 2, 4),
    ],
)
def test_a_steed_is_kept_and_ridden_beside_another_big_item(card, bonus, escape_on):
    table = meets(card, Ann=seat(5, in_play=["huge-rock"], hand=["gazebo"]), Bo=seat(6))
    table.step("Ann: choose keep", f"Ann: play {card}", "Ann: fight gazebo")
    assert (table.combat, foe(table).escape_on) == ((8 + bonus, 8), escape_on)


@pytest.mark.parametrize(
    ("card", "level", "left"),
    [
        ("battle-snail", 6, (2, [], ["elf"])),
        ("ember-pony", 4, (1, ["sandals-of-protection"], ["elf"])),
        ("getaway-ostrich", 2, (2, [], ["elf"])),
        ("high-horse", 2, (1, ["sandals-of-protection"], ["elf"])),
        ("pantomime-horse", 2, (2, ["sandals-of-protection"], [])),
        ("runaway-cart", 4, (1, ["sandals-of-protection"], ["elf"])),
    ],
)
def test_a_steed_behind_the_door_may_be_fought(card, level, left):
    table = meets(card, Ann=seat(7, in_play=["huge-rock"])).step("Ann: choose fight")
    assert table.combat == (10, level)
    assert spoils(table.play("Ann: claim")["Ann"]) == (8, 1)
    table = meets(card, dice=[1], Ann=seat(2, in_play=["sandals-of-protection"], hand=["elf"]))
    ann = table.play("Ann: choose fight", "Ann: run")["Ann"]
    assert (ann.level, owns(ann), ann.hand) == left


@about("high-horse")
@pytest.mark.parametrize(("rival", "strength"), [(3, 6), (4, 4)])
def test_the_high_horse_is_higher_while_nobody_is_above_you(rival, strength):
    assert situation(Ann=seat(3, in_play=["high-horse"]), Bo=seat(rival))["Ann"].strength == strength


@pytest.mark.ruling("MIX-7")
def test_a_steed_is_an_item_though_it_is_a_door_card():
    table = situation(Ann=seat(in_play=["ember-pony", "chainmail-cardigan"]))
    assert table.step("Ann: sell ember-pony chainmail-cardigan")["Ann"].level == 2
    assert table.discards("door") == ["ember-pony"]
    assert owns(cursed_by("lose-1-big-item", Ann=seat(in_play=["ember-pony"]))["Ann"]) == []


@about("circus-stirrups")
@pytest.mark.ruling("STEED-1")
def test_a_second_steed_goes_as_soon_as_the_stirrups_do():
    ann = seat(in_play=["circus-stirrups", "ember-pony"], hand=["runaway-cart"])
    table = situation(Ann=ann, Bo=seat(hand=["lose-the-footgear-you-are-wearing"]))
    assert table.step("Ann: play runaway-cart")["Ann"].strength == 6
    table.step("Bo: play lose-the-footgear-you-are-wearing on Ann", "Ann: choose runaway-cart")
    assert (owns(table["Ann"]), table["Ann"].hand) == (["ember-pony"], [])
    assert "runaway-cart" in table.discards("door")


@about("ember-pony")
@pytest.mark.ruling("STEED-3")
def test_the_ponys_fire_is_its_riders():
    table = meets("large-angry-chicken", Ann=seat(in_play=["ember-pony"]))
    assert table.play("Ann: claim")["Ann"].level == 3


@pytest.mark.ruling("STEED-4")
def test_a_steed_in_the_hand_is_no_trouble():
    table = meets("elf", Ann=seat(9, hand=["ember-pony"]))
    assert table.refuses("Ann: fight ember-pony") == "R-TURN-9"


@pytest.mark.ruling("STEED-5")
def test_a_steed_cannot_be_thrown_to_the_monster():
    table = meets("gazebo", Ann=seat(in_play=["ember-pony"])).step(*ANN_GIVES_UP)
    assert table.moves("Ann") == ["choose gazebo"]


@about("getaway-ostrich")
@pytest.mark.ruling("RANGER-8")
def test_the_ostrich_outruns_anything_that_can_be_outrun():
    ann = seat(in_play=["getaway-ostrich"])
    table = meets("gazebo", Ann=ann).step(*ANN_GIVES_UP).play("Ann: use getaway-ostrich")
    assert (fates(table), owns(table["Ann"])) == (["Ann escaped gazebo"], ["getaway-ostrich"])
    table = meets("crabs", Ann=ann).step(*ANN_GIVES_UP)
    assert table.refuses("Ann: use getaway-ostrich") == "R-RUN-10"
    assert fates(table.play()) == ["Ann caught crabs"]


@pytest.mark.ruling("HORSE-2")
@pytest.mark.parametrize(("gone", "kept"), [("ember-pony", "high-horse"), ("high-horse", "ember-pony")])
def test_whoever_is_handed_a_second_steed_picks_which_goes(gone, kept):
    table = situation(Ann=seat(in_play=["ember-pony"]), Bo=seat(in_play=["high-horse"]))
    table.step("Ann: trade Bo giving ember-pony", "Bo: accept")
    assert asked(table) == ("Bo", ["ember-pony", "high-horse"])
    assert (owns(table.step(f"Bo: choose {gone}")["Bo"]), table.discards("door")) == ([kept], [gone])
