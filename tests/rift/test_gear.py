"""Items, one-shots, levels, Sidekicks, Ships and the Vehicle."""

import pytest

from tests.cards.scenes import about, all_pass, fates, owns
from tests.rift.scenes import cursed_by, escape_on, levels, meets, ruling, situation
from tests.table import seat

VAN = "undercover-ice-cream-van"
FIGUREHEAD = "back-seat-figurehead"
DROID = "emotional-support-droid"
SIDEKICKS = [DROID, "henchman-number-four", "liability-lad"]

# Bonus, gold, the face that escapes, and what it cannot be equipped beside.
ITEMS = [
    ("apologizer", 2, 300, 5, "buckler-of-swashing"),
    ("appetizer", 1, 200, 5, "buckler-of-swashing"),
    ("moisturizer", 2, 300, 5, "buckler-of-swashing"),
    ("tenderizer", 3, 500, 5, "buckler-of-swashing"),
    ("summarizer", 3, 500, 5, "buckler-of-swashing"),
    ("flat-pack-exoskeleton", 4, 700, 5, "leather-armor"),
    ("spy-pen-with-94-functions", 2, 400, 5, "self-driving-boots"),
    ("self-driving-boots", 2, 600, 4, "boots-of-butt-kicking"),
    ("literally-universal-remote", 4, 600, 5, "eleven-foot-pole"),
    ("complimentary-robe", 3, 300, 5, "leather-armor"),
    ("thirty-eight-litre-hat", 2, 400, 5, "helm-of-courage"),
    ("executive-peg-leg", 2, 400, 5, "boots-of-butt-kicking"),
    ("nunchuck-singular", 2, 400, 5, "eleven-foot-pole"),
    ("ghost-pedalo", 2, 400, 5, None),
    ("flying-gravy-boat", 1, 500, 4, None),
    (VAN, 3, 600, 6, None),
    (DROID, 2, 400, 5, None),
]


@pytest.mark.parametrize(("card", "bonus", "gold", "face", "rival"), ITEMS)
def test_an_item_has_its_bonus_its_place_and_its_price(card, bonus, gold, face, rival):
    table = situation(doors=["net-troll"], Ann=seat(hand=[card])).step(f"Ann: play {card}", "Ann: kick")
    assert (table.combat[0], escape_on(table)) == (1 + bonus, face)
    table = situation(Ann=seat(hand=[card, "wand-of-dowsing"])).play(f"Ann: sell {card} wand-of-dowsing")
    assert [sale.amount for sale in table.events("sold")] == [gold + 1100]
    if rival:
        assert situation(Ann=seat(in_play=[rival], hand=[card])).play(f"Ann: play {card}")["Ann"].carried == [
            card
        ]


@pytest.mark.parametrize(
    ("card", "bonus"),
    [
        ("bathroom-sealant", 2),
        ("glitter-grenade", 3),
        ("gender-reveal-grenade", 3),
        ("reply-all-grenade", 5),
        ("rift-lucky-penny", 4),
    ],
)
def test_a_one_shot_helps_either_side(card, bonus):
    for side, combat in [("players", (1 + bonus, 10)), ("monsters", (1, 10 + bonus))]:
        assert meets("net-troll", Bo=seat(hand=[card])).step(f"Bo: play {card} on {side}").combat == combat


@about("martini-dropped-not-stirred")
def test_a_dropped_martini_covers_an_escape():
    table = meets("net-troll", Ann=seat(hand=["martini-dropped-not-stirred"]))
    assert fates(table.play("Ann: run", "Ann: play martini-dropped-not-stirred")) == ["Ann escaped net-troll"]


@pytest.mark.parametrize("card", ["become-your-own-grandparent", "get-a-gritty-reboot"])
def test_a_level_goes_to_any_player(card):
    assert levels(situation(Ann=seat(hand=[card])).play(f"Ann: play {card} on Bo")) == [1, 2, 1]


@about("walk-away-from-an-explosion")
def test_walking_away_needs_a_combat_first():
    table = situation(doors=["crabs"], Ann=seat(2, hand=["walk-away-from-an-explosion"]))
    table.refuses("Ann: play walk-away-from-an-explosion")
    table.play("Ann: kick", "Ann: claim").play("Ann: play walk-away-from-an-explosion")
    assert table["Ann"].level == 4


@about("assembled-backwards")
@ruling("STAR-10")
def test_izers_are_one_weapon_to_the_hands_and_separate_items_to_all_else():
    izers = ["apologizer", "moisturizer", "tenderizer", "summarizer"]
    table = situation(doors=["assembled-backwards"], Ann=seat(hand=izers))
    assert table.step(*[f"Ann: play {izer}" for izer in izers])["Ann"].strength == 1 + 10
    assert table.step("Ann: unequip apologizer")["Ann"].strength == 1 + 8
    assert table.step("Ann: equip apologizer", "Ann: sell tenderizer summarizer")["Ann"].strength == 2 + 4
    table.play("Ann: kick", "Ann: choose moisturizer")
    assert table["Ann"].strength == 2 + 2 - 2
    assert table.refuses("Ann: unequip moisturizer") == "X-BOUND"


@ruling("MIX-2")
@pytest.mark.parametrize("card", SIDEKICKS)
def test_a_sidekick_can_be_left_behind_for_an_escape(card):
    table = meets("net-troll", Ann=seat(in_play=[card])).play("Ann: run", f"Ann: use {card}")
    assert (fates(table), owns(table["Ann"])) == (["Ann escaped net-troll"], [])


@about("liability-lad")
def test_liability_lad_holds_a_card():
    ann = situation(Ann=seat(hand=["liability-lad"])).play("Ann: play liability-lad")["Ann"]
    assert (ann.strength, ann.hand_limit) == (2, 6)


@ruling("CAPE-1")
def test_only_a_sidekick_with_a_value_can_be_stolen():
    thief = seat(in_play=["thief"], hand=["elf"])
    table = situation(dice=[6], Ann=thief, Bo=seat(in_play=[DROID]), Cy=seat(in_play=["liability-lad"]))
    table.refuses("Ann: use steal on liability-lad with elf")
    table.play(f"Ann: use steal on {DROID} with elf")
    assert (table["Ann"].in_play, owns(table["Bo"])) == (["thief", DROID], [])


@about("henchman-number-four")
@ruling("FU-1")
def test_a_mook_takes_monster_enhancers_and_another_sidekick_does_not():
    table = situation(Ann=seat(hand=["henchman-number-four", "humongous"]))
    table.step("Ann: play henchman-number-four", "Ann: play humongous on henchman-number-four")
    assert table["Ann"].strength == 13
    table = situation(Ann=seat(in_play=["liability-lad"], hand=["humongous"]))
    table.refuses("Ann: play humongous on liability-lad")


def test_a_ship_replaces_a_ship_and_leaves_room_for_a_vehicle_and_a_big_item():
    ann = seat(in_play=["ghost-pedalo", "huge-rock"], hand=["flying-gravy-boat", VAN])
    table = situation(Ann=ann).play(f"Ann: play {VAN}", "Ann: play flying-gravy-boat")
    assert owns(table["Ann"]) == ["flying-gravy-boat", "huge-rock", VAN]


@about(VAN)
def test_the_van_may_be_fought_when_it_is_behind_the_door():
    table = meets(VAN, dice=[1], Ann=seat(3)).step("Ann: choose fight")
    assert (table.combat, table.view().combat.treasures) == ((3, 6), 1)
    assert table.play("Ann: run")["Ann"].level == 2


@about("tow-away-zone")
@ruling("BOOTY-1", "SPACE-1", "SPY-10")
def test_what_names_steeds_takes_a_vehicle_and_never_a_ship():
    table = cursed_by("tow-away-zone", Ann=seat(in_play=[VAN, "ghost-pedalo"])).play()
    assert owns(table["Ann"]) == ["ghost-pedalo"]


@about(FIGUREHEAD)
@ruling("BOOTY-13")
def test_a_ship_enhancer_goes_on_a_ship_is_sold_or_is_cheated_and_nothing_else():
    def table():
        return situation(Ann=seat(in_play=["ghost-pedalo", VAN], hand=[FIGUREHEAD, "cheat", "mithril-armor"]))

    table().refuses(f"Ann: play {FIGUREHEAD} on {VAN}")
    assert table().step(f"Ann: carry {FIGUREHEAD}").refuses(f"Ann: equip {FIGUREHEAD}") == "X-ATTACH"
    assert table().step(f"Ann: carry {FIGUREHEAD}")["Ann"].strength == 6
    assert table().play(f"Ann: play {FIGUREHEAD} on ghost-pedalo")["Ann"].strength == 8
    assert table().play(f"Ann: sell {FIGUREHEAD} mithril-armor")["Ann"].level == 2
    cheated = table().play(f"Ann: carry {FIGUREHEAD}", f"Ann: play cheat on {FIGUREHEAD}")
    assert cheated["Ann"].strength == 8


@about("it-was-all-a-dream")
@ruling("MIX-4")
def test_a_trap_is_a_curse_in_every_way():
    ann = seat(in_play=["leather-armor"], hand=["it-was-all-a-dream"])
    table = situation(doors=["product-recall"], Ann=ann).play("Ann: kick", "Ann: play it-was-all-a-dream")
    assert owns(table["Ann"]) == ["leather-armor"]

    ann = seat(in_play=["sandals-of-protection", "leather-armor"])
    table = cursed_by("free-seminar", Ann=ann, Bo=seat(hand=["product-recall"]))
    assert "free-seminar" not in owns(table["Ann"])
    assert owns(all_pass(table.step("Bo: play product-recall on Ann"))["Ann"]) == ["sandals-of-protection"]

    table = cursed_by("free-seminar", Ann=seat(hand=["wishing-ring"]))
    assert table["Ann"].in_play == ["free-seminar"]
    assert table.play("Ann: play wishing-ring on free-seminar")["Ann"].in_play == []
