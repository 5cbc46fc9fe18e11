"""What Munchkin Cthulhu holds, and that none of it goes untested."""

from collections import Counter

import pytest

from tests.census import cards_proven_in
from tests.cthulhu.scenes import ruling, situation

BOX = situation().view().box
CARDS = {card.id for card in BOX.pieces}


def tagged(tag):
    return {card.id for card in BOX.pieces if tag in card.tags}


def test_each_kind_has_its_share_of_its_deck():
    # The printed box has one Item more, the Cowl of Cthulhu, whose figures are unknown.
    assert Counter((card.deck, card.kind) for card in BOX.pieces) == {
        ("door", "monster"): 37,
        ("door", "curse"): 13,
        ("door", "class"): 18,
        ("door", "enhancer"): 12,
        ("door", "door-special"): 19,
        ("door", "portal"): 1,
        ("treasure", "item"): 36,
        ("treasure", "one-shot"): 13,
        ("treasure", "level-up"): 10,
        ("treasure", "item-enhancer"): 2,
        ("treasure", "treasure-special"): 6,
    }


def test_only_these_cards_come_more_than_once():
    copies = Counter(card.id for card in BOX.pieces)
    assert {card: count for card, count in copies.items() if count > 1} == {
        "cultist": 6,
        "investigator": 4,
        "monster-whacker": 4,
        "professor": 4,
        "sudden-head-blow": 2,
        "super-munchkin": 2,
        "wandering-monster": 3,
        "wishing-ring": 2,
    }


def test_mixed_with_the_base_set_its_reprints_add_copies():
    copies = Counter(card.id for card in situation(base=True).view().box.pieces)
    assert copies.total() == 168 + 167
    assert (copies["wandering-monster"], copies["wishing-ring"], copies["cheat"]) == (6, 4, 2)


@ruling("CT-1")
def test_there_are_four_classes_and_no_races():
    traits = {card.id for card in BOX.pieces if card.kind in ("race", "class")}
    assert traits == {"cultist", "investigator", "monster-whacker", "professor"}
    assert "half-breed" not in CARDS


@ruling("CT-2")
def test_nothing_is_big_and_nothing_is_a_hireling_or_a_steed():
    assert not any(card.big for card in BOX.pieces)
    assert tagged("hireling") | tagged("steed") == set()
    assert "divine-intervention" not in CARDS


def test_the_goths_and_the_undead():
    goths = (
        "buggoth joggoth shog-goth ruggoth loggoth foggoth coggoth froggoth fun-guy-from-yuggoth sluggoth "
        "shoggoth "
    )
    assert tagged("goth") == set(goths.split())
    assert tagged("undead") == {
        "gram-smoker",
        "the-unpronounceable-evil",
        "the-king-in-pink",
        "aughost-derwraith",
    }


@ruling("CT-13", "MIX-8")
def test_these_are_ichors_and_none_is_a_potion():
    ichors = (
        "bicker-ichor ichor-liquor kicker-ichor quicker-ichor sicker-ichor sticker-ichor thicker-ichor "
        "ichor-picker "
    )
    assert (tagged("ichor"), tagged("potion")) == (set(ichors.split()), set())


@pytest.mark.parametrize(
    ("name", "level", "treasures", "levels"),
    [
        ("buggoth", 1, 1, 1),
        ("eldridge-hawrer", 1, 1, 1),
        ("joggoth", 1, 1, 1),
        ("shog-goth", 1, 1, 1),
        ("the-dunwich-snorer", 1, 1, 1),
        ("aughost-derwraith", 2, 1, 1),
        ("chibithulhu", 2, 1, 1),
        ("gram-smoker", 2, 1, 1),
        ("polly-polyp", 2, 1, 1),
        ("ruggoth", 2, 1, 1),
        ("geek-ones", 4, 2, 1),
        ("loggoth", 4, 2, 1),
        ("the-bodiless", 4, 2, 1),
        ("the-cruller-out-of-space", 4, 2, 1),
        ("campus-crusade-for-cthulhu", 6, 2, 1),
        ("foggoth", 6, 2, 1),
        ("h-p-munchcraft", 6, 2, 1),
        ("tchoo-tchoo-people", 6, 2, 1),
        ("coggoth", 8, 2, 1),
        ("lloyd-lloigor", 8, 2, 1),
        ("nyukhees", 8, 2, 1),
        ("shallow-ones", 8, 2, 1),
        ("elder-globs", 10, 3, 1),
        ("the-borrower-from-beneath", 10, 3, 1),
        ("the-unpronounceable-evil", 10, 3, 1),
        ("froggoth", 12, 3, 1),
        ("fun-guy-from-yuggoth", 12, 3, 1),
        ("grape-old-ones", 12, 3, 1),
        ("gnarlythotep", 14, 4, 1),
        ("nightie-gaunts", 14, 4, 1),
        ("sluggoth", 14, 4, 1),
        ("shoggoth", 16, 4, 2),
        ("shrub-niggurath", 16, 4, 2),
        ("the-king-in-pink", 16, 4, 2),
        ("ozathoth", 18, 5, 2),
        ("tht-whch-hs-n-vwls", 18, 5, 2),
        ("great-cthulhu", 20, 5, 2),
    ],
)
def test_a_monsters_figures(name, level, treasures, levels):
    card = BOX.cards[name]
    assert (card.level, card.treasures, card.levels) == (level, treasures, levels)


@pytest.mark.parametrize(
    ("name", "bonus", "gold", "slot", "hands"),
    [
        ("fake-tentacle", 0, 200, "head", 0),
        ("fez-of-fazooli", 3, 700, "head", 0),
        ("maaaaaaster", 4, 0, "head", 0),
        ("miners-helmet", 2, 400, "head", 0),
        ("necrotelecom", 2, 300, "head", 0),
        ("miskatonic-university-t-shirt", 1, 100, "armor", 0),
        ("professor-teslas-device", 4, 900, "armor", 0),
        ("slime-proof-poncho", 2, 400, "armor", 0),
        ("tweed-jacket", 2, 400, "armor", 0),
        ("galoshes", 1, 300, "feet", 0),
        ("monster-stompers", 3, 600, "feet", 0),
        ("shoes-of-only-having-to-run-faster-than-you", 0, 500, "feet", 0),
        ("bowling-pin", 2, 200, None, 1),
        ("bug-spray", 2, 300, None, 1),
        ("elder-sign", 3, 200, None, 1),
        ("mystic-scribble", 2, 300, None, 1),
        ("necrocomicon", 1, 100, None, 1),
        ("necrognomicon", 2, 200, None, 1),
        ("necronookiecon", 3, 300, None, 1),
        ("prehistoric-axe", 2, 500, None, 1),
        ("railroad-spike", 3, 400, None, 1),
        ("sushi-knife-of-doom", 2, 300, None, 1),
        ("wand-of-walloping", 3, 400, None, 1),
        ("bagpipes", 4, 500, None, 2),
        ("flamethrower", 4, 800, None, 2),
        ("necronomicon", 5, 800, None, 2),
        ("shogulator", 2, 600, None, 2),
        ("tommy-gun", 4, 600, None, 2),
        ("triple-barreled-shotgun", 4, 700, None, 2),
        ("two-handed-flashlight", 3, 400, None, 2),
        ("backpack-full-of-dynamite", 0, 500, None, 0),
        ("brass-knucks", 1, 200, None, 0),
        ("cthulhu-bumper-sticker", 2, 0, None, 0),
        ("cult-membership-card", 0, 100, None, 0),
        ("non-euclidean-map", 0, 400, None, 0),
        ("tentacle", 0, 400, None, -1),
    ],
)
def test_an_items_figures(name, bonus, gold, slot, hands):
    card = BOX.cards[name]
    assert (card.bonus or 0, card.gold, card.slot, card.hands) == (bonus, gold, slot, hands)


def test_the_one_shots_have_a_value_and_the_other_treasures_none():
    assert {card.id: card.gold for card in BOX.pieces if card.gold is not None and card.kind != "item"} == {
        "bicker-ichor": 600,
        "canned-meat": 100,
        "ichor-liquor": 300,
        "innsmouth-yellow-pages": 200,
        "kicker-ichor": 200,
        "kitchen-sink": 300,
        "loaded-die": 300,
        "quicker-ichor": 400,
        "sicker-ichor": 100,
        "sticker-ichor": 300,
        "thicker-ichor": 300,
        "wishing-ring": 500,
    }


def test_every_card_has_an_icon_of_its_own():
    assert len({card.icon for card in BOX.pieces}) == len(CARDS)


def test_every_card_has_a_test_and_every_test_names_a_real_card():
    assert cards_proven_in("cthulhu") == CARDS
