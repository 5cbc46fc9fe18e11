"""Rift's monsters: their figures, their grudges, their Bad Stuff, and those that pile on."""

import pytest

from tests.cards.scenes import BO_HELPS, about, fates, owns, spoils
from tests.rift.scenes import QUIET_SEALS, caught_by, escape_on, meets, meets_both, ruling
from tests.table import seat

# Level, Treasures, levels for the kill, the face that escapes it, and the Seals that it opens.
MONSTERS = [
    ("chip-inspector", 1, 1, 1, 6, 0),
    ("ninja-in-a-hi-vis-vest", 1, 1, 1, 3, 0),
    ("smart-toaster", 1, 1, 1, 5, 0),
    ("early-trumpeter", 2, 1, 1, 5, 1),
    ("vacuum-with-a-knife-taped-on", 2, 1, 1, 5, 0),
    ("zombie-on-a-juice-cleanse", 2, 1, 1, 5, 0),
    ("dialect-coach", 4, 2, 1, 5, 0),
    ("sandwich-board-prophet", 4, 2, 1, 5, 0),
    ("three-gulls-in-a-trench-coat", 4, 2, 1, 5, 0),
    ("astrogull", 6, 2, 1, 5, 0),
    ("were-accountant", 6, 2, 1, 5, 0),
    ("yourself-from-next-tuesday", 6, 2, 1, 5, 0),
    ("keith-the-fifth-horseman", 8, 2, 1, 5, 1),
    ("moon-denier", 8, 2, 1, 5, 0),
    ("self-checkout", 8, 2, 1, 5, 0),
    ("blackbeak", 10, 3, 1, 5, 0),
    ("passport-control", 10, 3, 1, 5, 0),
    ("doctor-exposition", 12, 3, 1, 4, 0),
    ("eldritch-retriever", 12, 3, 1, 5, 0),
    ("the-printer", 14, 4, 1, 5, 0),
    ("the-grandmasters-grandma", 14, 4, 1, 5, 0),
    ("overtired-kaiju", 16, 4, 2, 5, 0),
    ("the-upline", 18, 5, 2, 5, 0),
    ("the-end-of-the-world", 20, 5, 2, 5, 1),
]
GULLS = ["chip-inspector", "three-gulls-in-a-trench-coat", "astrogull", "blackbeak"]
APPLIANCES = ["smart-toaster", "vacuum-with-a-knife-taped-on", "self-checkout", "the-printer"]


@pytest.mark.parametrize(("card", "level", "treasures", "gain", "face", "seals"), MONSTERS)
def test_a_monster_is_as_strong_and_as_rich_as_it_says(card, level, treasures, gain, face, seals):
    shots = ["magic-missile", "pretty-balloons", "electric-radioactive-acid-potion", "rift-lucky-penny"]
    table = meets(card, decks=QUIET_SEALS, Ann=seat(7, hand=shots))
    assert (table.combat, escape_on(table), len(table.view().table)) == ((7, level + seals), face, seals)
    table.play(*[f"Ann: play {shot} on players" for shot in shots], "Ann: claim")
    assert spoils(table["Ann"]) == (7 + gain, treasures)


@pytest.mark.parametrize(
    ("card", "hated", "more"),
    [
        ("smart-toaster", "spy-pen-with-94-functions", 3),
        ("vacuum-with-a-knife-taped-on", "halfling", 3),
        ("zombie-on-a-juice-cleanse", "morning-person", 4),
        ("dialect-coach", "crooner", 5),
        ("sandwich-board-prophet", "brand-ambassador", 4),
        ("three-gulls-in-a-trench-coat", "company-stooge", 4),
        ("astrogull", "ghost-pedalo", 4),
        ("were-accountant", "auctioneer", 5),
        ("moon-denier", "lunar-accent", 5),
        ("blackbeak", "commodore", 5),
        ("passport-control", "rift-changeling", 5),
        ("the-printer", "boffin", 4),
        ("the-grandmasters-grandma", "startled-heron", 4),
    ],
)
def test_a_monster_bears_a_grudge(card, hated, more):
    calm = meets(card, Bo=seat(in_play=[hated])).combat[1]
    assert meets(card, Ann=seat(in_play=[hated])).combat[1] == calm + more


@pytest.mark.parametrize(
    ("card", "lost", "levels_lost"),
    [
        ("ninja-in-a-hi-vis-vest", [], 1),
        ("smart-toaster", [], 1),
        ("early-trumpeter", [], 1),
        ("vacuum-with-a-knife-taped-on", ["boots-of-butt-kicking"], 0),
        ("vacuum-with-a-knife-taped-on", [], 1),
        ("zombie-on-a-juice-cleanse", ["glow-in-the-dark"], 0),
        ("zombie-on-a-juice-cleanse", [], 1),
        ("dialect-coach", ["crooner"], 0),
        ("dialect-coach", [], 2),
        ("sandwich-board-prophet", [], 1),
        ("three-gulls-in-a-trench-coat", ["spiky-knees"], 0),
        ("astrogull", ["helm-of-courage"], 1),
        ("were-accountant", ["sandals-of-protection"], 0),
        ("were-accountant", ["spiky-knees"], 1),
        ("keith-the-fifth-horseman", [], 2),
        ("yourself-from-next-tuesday", [], 2),
        ("moon-denier", [], 2),
        ("self-checkout", ["spiky-knees", "leather-armor"], 0),
        ("blackbeak", ["ghost-pedalo"], 0),
        ("blackbeak", [], 2),
        ("passport-control", ["company-stooge"], 2),
        ("doctor-exposition", ["perfect-hindsight"], 2),
        ("eldritch-retriever", [], 2),
        ("the-grandmasters-grandma", ["wasp-at-a-picnic"], 0),
        ("overtired-kaiju", ["huge-rock"], 2),
    ],
)
def test_bad_stuff_takes_cards_and_levels(card, lost, levels_lost):
    ann = seat(6, in_play=["dwarf", *lost])
    table = meets(card, decks=QUIET_SEALS, dice=[1], Ann=ann, Bo=seat(hand=["humongous"]))
    table.play(f"Bo: play humongous on {card}", "Ann: run")
    assert (table["Ann"].level, owns(table["Ann"])) == (6 - levels_lost, ["dwarf"])


@pytest.mark.parametrize(("card", "kept", "level"), [("chip-inspector", 1, 1), ("the-printer", 0, 3)])
def test_bad_stuff_takes_from_the_hand(card, kept, level):
    ann = seat(1 if kept else 5, hand=["elf", "thief", "wizard"])
    table = caught_by(card, Ann=ann).play()
    assert (len(table["Ann"].hand), table["Ann"].level) == (kept, level)


@pytest.mark.parametrize("card", ["the-grandmasters-grandma", "the-upline", "the-end-of-the-world"])
def test_bad_stuff_kills(card):
    assert caught_by(card, Ann=seat(6)).events("died")


@about("the-upline")
def test_the_upline_only_bills_its_own():
    ann = seat(6, in_play=["brand-ambassador"], carried=["wand-of-dowsing"])
    table = caught_by("the-upline", Ann=ann).play()
    assert (table.events("died"), owns(table["Ann"])) == ([], ["brand-ambassador"])


@pytest.mark.parametrize("card", ["sandwich-board-prophet", "eldritch-retriever"])
def test_bad_stuff_opens_a_seal(card):
    assert caught_by(card, decks=QUIET_SEALS).view().table == ["hermetic-seal"]


@pytest.mark.parametrize(
    ("card", "level"), [("overtired-kaiju", 3), ("the-upline", 4), ("the-end-of-the-world", 5)]
)
def test_the_greatest_do_not_pursue_the_least(card, level):
    assert escape_on(meets(card, Ann=seat(level))) == 0
    assert fates(caught_by(card, Ann=seat(level + 1))) == [f"Ann caught {card}"]


@about("yourself-from-next-tuesday")
def test_your_later_self_has_all_your_items():
    ann = seat(in_play=["tenderizer", "wasp-at-a-picnic"])
    assert meets("yourself-from-next-tuesday", Ann=ann).combat == (3, 6)


@about("self-checkout")
def test_assistance_is_not_on_its_way():
    assert meets("moon-denier").step(*BO_HELPS).combat == (2, 8)
    meets("self-checkout").refuses("Ann: ask Bo")


@about("zombie-on-a-juice-cleanse", "eldritch-retriever")
@ruling("MIX-8")
def test_a_grenade_is_no_potion_and_a_potion_no_grenade():
    ann = seat(hand=["sleep-potion", "glitter-grenade", "doomsday-egg-timer"])
    table = meets("zombie-on-a-juice-cleanse", Ann=ann)
    table.refuses("Ann: use zombie-on-a-juice-cleanse with glitter-grenade")
    assert spoils(
        table.play("Ann: use zombie-on-a-juice-cleanse with sleep-potion", "Ann: claim")["Ann"]
    ) == (1, 3)

    table = meets("eldritch-retriever", decks=QUIET_SEALS, Ann=ann)
    assert table.step("Ann: play sleep-potion on players").combat == (3, 12)
    assert table.step("Ann: play doomsday-egg-timer on players").combat == (9, 13)
    assert table.step("Ann: play glitter-grenade on players").combat == (12, 23)


@ruling("MIX-9", "BOOTY-15")
@pytest.mark.parametrize(("flock", "strength"), [(GULLS, 21), (APPLIANCES, 25)])
def test_anyone_may_add_all_the_monsters_of_its_kind(flock, strength):
    first, *others = flock
    table = meets(first, Ann=seat(5), Bo=seat(hand=others)).step("Ann: claim")
    table.step(*[f"Bo: play {other}" for other in reversed(others)])
    assert (table.combat, table["Bo"].hand) == ((5, strength), [])


@ruling("MIX-9")
def test_only_its_own_kind_piles_on():
    table = meets("pit-bull", Bo=seat(hand=["astrogull"]))
    table.refuses("Bo: play astrogull")
    table = meets("smart-toaster", Bo=seat(hand=["astrogull", "zombie-on-a-juice-cleanse"]))
    table.refuses("Bo: play astrogull")
    table.refuses("Bo: play zombie-on-a-juice-cleanse")
    table = meets("mr-bones", Bo=seat(hand=["zombie-on-a-juice-cleanse"]))
    assert table.step("Bo: play zombie-on-a-juice-cleanse").combat == (1, 4)


@ruling("MIX-10")
def test_no_gull_follows_once_the_last_has_gone():
    ann, bo = seat(hand=["pollymorph-potion"]), seat(hand=["astrogull"])
    table = meets_both("chip-inspector", "pit-bull", Ann=ann, Bo=bo)
    assert "play astrogull" in table.moves("Bo")
    table.step("Ann: play pollymorph-potion on chip-inspector").refuses("Bo: play astrogull")
