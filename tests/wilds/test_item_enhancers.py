"""Cards that improve an Item or a Steed."""

import pytest

from tests.cards.scenes import about, owns
from tests.table import seat
from tests.wilds.scenes import attached, foe, meets, situation


@pytest.mark.parametrize(
    ("card", "bonus"),
    [("ominous-runes", 3), ("spiky-bits", 2), ("sentimental-value", 1), ("slightly-on-fire", 1)],
)
def test_an_enhancer_counts_while_its_item_is_in_use(card, bonus):
    table = situation(Ann=seat(in_play=["huge-rock"], hand=[card]))
    assert table.step(f"Ann: play {card} on huge-rock")["Ann"].strength == 4 + bonus
    assert table.step("Ann: unequip huge-rock")["Ann"].strength == 1


@about("ominous-runes")
def test_the_runes_go_only_on_a_weapon():
    table = situation(Ann=seat(in_play=["leather-armor"], hand=["ominous-runes"]))
    assert table.refuses("Ann: play ominous-runes on leather-armor") == "ominous-runes"


@about("sentimental-value")
def test_sentiment_has_its_price():
    table = situation(Ann=attached("sentimental-value", "chainmail-cardigan"))
    ann = table.step("Ann: sell chainmail-cardigan")["Ann"]
    assert (ann.level, owns(ann)) == (2, [])


@about("slightly-on-fire")
def test_an_item_that_is_slightly_on_fire_is_a_fire_attack():
    assert foe(meets("gorgonzola", Ann=attached("slightly-on-fire", "huge-rock"))).strength == 9


@about("carrying-strap")
def test_a_big_item_with_a_strap_is_small_enough_to_leave_room_and_to_be_stolen():
    ann = seat(in_play=["huge-rock"], hand=["carrying-strap", "mithril-armor"])
    table = situation(dice=[6], Ann=ann, Bo=seat(in_play=["thief"], hand=["elf"]))
    assert table.refuses("Ann: play mithril-armor") == "R-ITEM-11"
    table.step("Ann: play carrying-strap on huge-rock", "Ann: play mithril-armor")
    table.play("Bo: use steal on Ann/huge-rock with elf")
    assert (owns(table["Ann"]), table["Bo"].links) == (["mithril-armor"], {"carrying-strap": "huge-rock"})


@about("carrying-strap")
@pytest.mark.ruling("CLER-7")
def test_a_thief_cannot_put_a_strap_on_what_they_mean_to_steal():
    table = situation(Ann=seat(in_play=["thief"], hand=["carrying-strap"]), Bo=seat(in_play=["huge-rock"]))
    assert table.refuses("Ann: play carrying-strap on Bo/huge-rock") == "R-ITEM-15"


@about("go-faster-stripes")
@pytest.mark.ruling("STEED-2")
def test_stripes_go_only_on_a_steed_and_leave_with_it():
    ann = seat(in_play=["ember-pony", "leather-armor"], hand=["go-faster-stripes", "runaway-cart"])
    table = situation(Ann=ann)
    assert table.refuses("Ann: play go-faster-stripes on leather-armor") == "X-ATTACH"
    assert table.step("Ann: play go-faster-stripes on ember-pony")["Ann"].strength == 6
    assert owns(table.play("Ann: play runaway-cart")["Ann"]) == ["leather-armor", "runaway-cart"]


@about("go-faster-stripes")
def test_stripes_really_are_faster():
    assert foe(meets("gazebo", Ann=attached("go-faster-stripes", "ember-pony"))).escape_on == 4
