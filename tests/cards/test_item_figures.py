"""Every Item's bonus, slot, Hands, Bigness, restriction and price."""

from typing import NamedTuple

import pytest

from tests.cards.scenes import meets, owns
from tests.table import seat, situation


class Item(NamedTuple):
    card: str
    bonus: int
    gold: int
    slot: str = ""
    hands: int = 0
    big: bool = False
    only: str = ""
    never: str = ""


ITEMS = [
    Item("bad-ass-bandana", 3, 400, slot="head", only="human"),
    Item("helm-of-courage", 1, 200, slot="head"),
    Item("horny-helmet", 1, 600, slot="head"),
    Item("pointy-hat-of-power", 3, 400, slot="head", only="wizard"),
    Item("flaming-armor", 2, 400, slot="armor"),
    Item("leather-armor", 1, 200, slot="armor"),
    Item("mithril-armor", 3, 600, slot="armor", big=True, never="wizard"),
    Item("short-wide-armor", 3, 400, slot="armor", only="dwarf"),
    Item("slimy-armor", 1, 200, slot="armor"),
    Item("boots-of-butt-kicking", 2, 400, slot="feet"),
    Item("boots-of-running-really-fast", 0, 400, slot="feet"),
    Item("sandals-of-protection", 0, 700, slot="feet"),
    Item("broad-sword", 3, 400, hands=1, only="female"),
    Item("buckler-of-swashing", 2, 400, hands=1),
    Item("cheese-grater-of-peace", 3, 400, hands=1, only="cleric"),
    Item("dagger-of-treachery", 3, 400, hands=1, only="thief"),
    Item("gentlemens-club", 3, 400, hands=1, only="male"),
    Item("hammer-of-kneecapping", 4, 600, hands=1, only="dwarf"),
    Item("mace-of-sharpness", 4, 600, hands=1, only="cleric"),
    Item("rapier-of-unfairness", 3, 600, hands=1, only="elf"),
    Item("rat-on-a-stick", 1, 0, hands=1),
    Item("shield-of-ubiquity", 4, 600, hands=1, big=True, only="warrior"),
    Item("sneaky-bastard-sword", 2, 400, hands=1),
    Item("staff-of-napalm", 5, 800, hands=1, only="wizard"),
    Item("tuba-of-charm", 0, 300, hands=1, big=True),
    Item("bow-with-ribbons", 4, 800, hands=2, only="elf"),
    Item("chainsaw-of-bloody-dismemberment", 3, 600, hands=2, big=True),
    Item("eleven-foot-pole", 1, 200, hands=2),
    Item("huge-rock", 3, 0, hands=2, big=True),
    Item("swiss-army-polearm", 4, 600, hands=2, big=True, only="human"),
    Item("cloak-of-obscurity", 4, 600, only="thief"),
    Item("kneepads-of-allure", 0, 600, never="cleric"),
    Item("limburger-and-anchovy-sandwich", 3, 400, only="halfling"),
    Item("pantyhose-of-giant-strength", 3, 600, never="warrior"),
    Item("singing-dancing-sword", 2, 400, never="thief"),
    Item("spiky-knees", 1, 200),
    Item("stepladder", 3, 400, big=True, only="halfling"),
]

ONE_SHOT_PRICES = [
    ("cotion-of-ponfusion", 100),
    ("electric-radioactive-acid-potion", 200),
    ("flaming-poison-potion", 100),
    ("freezing-explosive-potion", 100),
    ("magic-missile", 300),
    ("nasty-tasting-sports-drink", 200),
    ("potion-of-halitosis", 100),
    ("potion-of-idiotic-bravery", 100),
    ("pretty-balloons", 0),
    ("sleep-potion", 100),
    ("yuppie-water", 100),
    ("doppleganger", 300),
    ("flask-of-glue", 100),
    ("friendship-potion", 200),
    ("instant-wall", 300),
    ("invisibility-potion", 200),
    ("loaded-die", 300),
    ("magic-lamp", 500),
    ("pollymorph-potion", 1300),
    ("transferral-potion", 300),
    ("wand-of-dowsing", 1100),
    ("wishing-ring", 500),
]

TRAITS = ["elf", "dwarf", "halfling", "cleric", "thief", "warrior", "wizard"]
ANYONE_WEARS = {
    "head": ["helm-of-courage", "horny-helmet"],
    "armor": ["leather-armor", "slimy-armor"],
    "feet": ["boots-of-butt-kicking", "sandals-of-protection"],
}

each_item = pytest.mark.parametrize(
    ("card", "item"), [(item.card, item) for item in ITEMS], ids=[item.card for item in ITEMS]
)


def user(item, in_play=(), **cards):
    """A Level 1 character who may use the Item."""
    traits = [item.only] if item.only in TRAITS else []
    return seat(sex="female" if item.only == "female" else "male", in_play=[*traits, *in_play], **cards)


def besides(card, cards):
    return [other for other in cards if other != card]


@each_item
def test_an_item_adds_its_bonus_only_while_equipped(card, item):
    table = situation(doors=["net-troll"], Ann=user(item, hand=[card]))
    assert table.step(f"Ann: play {card}", "Ann: kick").combat == (1 + item.bonus, 10)
    assert card in table["Ann"].in_play
    assert meets("net-troll", Ann=user(item, carried=[card])).combat == (1, 10)


@each_item
def test_an_item_competes_for_its_own_slot_and_no_other(card, item):
    worn = {slot: besides(card, cards)[0] for slot, cards in ANYONE_WEARS.items()}
    table = situation(Ann=user(item, in_play=worn.values(), carried=[card]))
    if item.slot:
        assert table.refuses(f"Ann: equip {card}") == "R-ITEM-5"
        table.step(f"Ann: unequip {worn[item.slot]}")
    assert card in table.step(f"Ann: equip {card}")["Ann"].in_play


@each_item
def test_an_item_needs_just_so_many_free_hands(card, item):
    held = besides(card, ["buckler-of-swashing", "sneaky-bastard-sword", "rat-on-a-stick"])[:2]
    table = situation(Ann=user(item, in_play=held, carried=[card]))
    for weapon in held[: item.hands]:
        assert table.refuses(f"Ann: equip {card}") == "R-ITEM-5"
        table.step(f"Ann: unequip {weapon}")
    assert card in table.step(f"Ann: equip {card}")["Ann"].in_play


@each_item
def test_only_a_small_item_can_be_carried_beside_a_big_one(card, item):
    table = situation(Ann=seat(carried=besides(card, ["huge-rock", "stepladder"])[:1], hand=[card]))
    if item.big:
        assert table.refuses(f"Ann: carry {card}") == "R-ITEM-11"
    else:
        assert card in table.step(f"Ann: carry {card}")["Ann"].carried


@each_item
def test_an_item_is_equipped_only_by_those_it_is_meant_for(card, item):
    for sex, race, job in [
        ("male", "human", "cleric"),
        ("female", "elf", "thief"),
        ("male", "dwarf", "warrior"),
        ("female", "halfling", "wizard"),
    ]:
        table = situation(Ann=seat(sex=sex, in_play=besides("human", [race, job]), carried=[card]))
        if item.only in ("", sex, race, job) and item.never not in (sex, race, job):
            assert card in table.step(f"Ann: equip {card}")["Ann"].in_play
        else:
            assert table.refuses(f"Ann: equip {card}") == "R-ITEM-7"


@pytest.mark.parametrize(("card", "gold"), [(item.card, item.gold) for item in ITEMS] + ONE_SHOT_PRICES)
def test_an_item_sells_for_its_price(card, gold):
    extra = "wand-of-dowsing" if card == "pollymorph-potion" else "pollymorph-potion"
    total = gold + (1100 if card == "pollymorph-potion" else 1300)
    table = situation(Ann=seat(carried=[card], hand=[extra])).play(f"Ann: sell {card} {extra}")
    assert [sale.amount for sale in table.events("sold")] == [total]
    assert (table["Ann"].level, owns(table["Ann"])) == (1 + total // 1000, [])


@pytest.mark.parametrize("card", [card for card, _ in ONE_SHOT_PRICES])
def test_a_one_shot_is_a_small_item_that_gives_nothing_while_it_lies_on_the_table(card):
    table = situation(doors=["net-troll"], Ann=seat(carried=["huge-rock"], hand=[card]))
    assert table.step(f"Ann: carry {card}", "Ann: kick").combat == (1, 10)
    assert card in table["Ann"].carried
