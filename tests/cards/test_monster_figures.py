"""Every monster's strength and rewards, whom it hates, and how hard it is to outrun."""

import pytest

from tests.cards.scenes import BO_HELPS, fates, meets, spoils
from tests.table import seat

# Level, Treasures, levels for the kill.
MONSTERS = [
    ("crabs", 1, 1, 1),
    ("drooling-slime", 1, 1, 1),
    ("lame-goblin", 1, 1, 1),
    ("maul-rat", 1, 1, 1),
    ("potted-plant", 1, 1, 1),
    ("flying-frogs", 2, 1, 1),
    ("gelatinous-octahedron", 2, 1, 1),
    ("large-angry-chicken", 2, 1, 1),
    ("mr-bones", 2, 1, 1),
    ("pit-bull", 2, 1, 1),
    ("harpies", 4, 2, 1),
    ("leperchaun", 4, 2, 1),
    ("snails-on-speed", 4, 2, 1),
    ("undead-horse", 4, 2, 1),
    ("lawyers", 6, 2, 1),
    ("platycore", 6, 2, 1),
    ("pukachu", 6, 2, 1),
    ("shrieking-geek", 6, 2, 1),
    ("amazon", 8, 2, 1),
    ("face-sucker", 8, 2, 1),
    ("gazebo", 8, 2, 1),
    ("ghoulfiends", 8, 2, 1),
    ("3872-orcs", 10, 3, 1),
    ("floating-nose", 10, 3, 1),
    ("net-troll", 10, 3, 1),
    ("bigfoot", 12, 3, 1),
    ("tongue-demon", 12, 3, 1),
    ("wannabe-vampire", 12, 3, 1),
    ("insurance-salesman", 14, 4, 1),
    ("stoned-golem", 14, 4, 1),
    ("unspeakably-awful-indescribable-horror", 14, 4, 1),
    ("hippogriff", 16, 4, 2),
    ("king-tut", 16, 4, 2),
    ("wight-brothers", 16, 4, 2),
    ("bullrog", 18, 5, 2),
    ("squidzilla", 18, 4, 2),
    ("plutonium-dragon", 20, 5, 2),
]
UNDEAD = ["mr-bones", "undead-horse", "king-tut", "wight-brothers"]

GRUDGES = {
    "drooling-slime": {"elf": 4},
    "maul-rat": {"cleric": 3},
    "harpies": {"wizard": 5},
    "leperchaun": {"elf": 5},
    "undead-horse": {"dwarf": 5},
    "platycore": {"wizard": 6},
    "shrieking-geek": {"warrior": 6},
    "face-sucker": {"elf": 6},
    "3872-orcs": {"dwarf": 6},
    "bigfoot": {"dwarf": 3, "halfling": 3},
    "tongue-demon": {"cleric": 4},
    "unspeakably-awful-indescribable-horror": {"warrior": 4},
}

# The lowest face that escapes, where it is not 5.
ESCAPES = {"lame-goblin": 4, "gelatinous-octahedron": 4, "flying-frogs": 6, "snails-on-speed": 7}
NO_ROLL = ["crabs", "floating-nose", "potted-plant"]

# Worth 22 to a male Human, and none of it is fire.
ARSENAL = [
    "bad-ass-bandana",
    "mithril-armor",
    "boots-of-butt-kicking",
    "gentlemens-club",
    "sneaky-bastard-sword",
    "pantyhose-of-giant-strength",
    "singing-dancing-sword",
    "spiky-knees",
    "really-impressive-title",
]


@pytest.mark.parametrize(("card", "level", "treasures", "levels"), MONSTERS)
def test_a_monster_fights_at_its_level_and_pays_what_it_promises(card, level, treasures, levels):
    # Only Levels count against Ghoulfiends, so there it takes a Warrior's tie.
    ann = seat(8, in_play=["warrior"]) if card == "ghoulfiends" else seat(1, in_play=ARSENAL)
    table = meets(card, Ann=ann)
    assert table.combat[1] == level
    table.play("Ann: claim")
    assert spoils(table["Ann"]) == (ann["level"] + levels, treasures)
    assert table.discards("door") == [card]


@pytest.mark.parametrize(("card", "level"), [row[:2] for row in MONSTERS if row[0] != "lawyers"])
def test_a_monster_is_stronger_against_those_it_hates_and_nobody_else(card, level):
    for traits in (["elf", "warrior"], ["dwarf", "thief"], ["halfling", "cleric"], ["wizard"]):
        grudge = sum(GRUDGES.get(card, {}).get(trait, 0) for trait in traits)
        assert meets(card, Ann=seat(in_play=traits)).combat[1] == level + grudge, traits


@pytest.mark.parametrize(
    ("card", "trait", "bonus"), [(card, *grudge) for card in GRUDGES for grudge in GRUDGES[card].items()]
)
def test_a_hated_helper_is_enough_and_two_hated_combatants_count_once(card, trait, bonus):
    level = next(row[1] for row in MONSTERS if row[0] == card)
    for ann in (seat(), seat(in_play=[trait])):
        table = meets(card, Ann=ann, Bo=seat(in_play=[trait])).step(*BO_HELPS)
        assert table.combat[1] == level + bonus


@pytest.mark.parametrize("card", [row[0] for row in MONSTERS])
def test_only_the_four_undead_can_be_turned(card):
    table = meets(card, Ann=seat(3, in_play=["cleric"], hand=["baby"]))
    if card in UNDEAD:
        assert table.step("Ann: use turn with baby").combat[0] == 6
    else:
        assert table.refuses("Ann: use turn with baby") == "R-ABIL-9"


@pytest.mark.parametrize("card", UNDEAD)
def test_the_undead_join_one_another_unbidden_but_not_the_living(card):
    other = "undead-horse" if card == "mr-bones" else "mr-bones"
    table = meets(other, Bo=seat(hand=[card])).step(f"Bo: play {card}")
    assert [foe.card for foe in table.view().combat.foes] == [other, card]
    assert meets("pit-bull", Bo=seat(hand=[card])).refuses(f"Bo: play {card}") == "R-UNDEAD-3"


@pytest.mark.parametrize("card", [row[0] for row in MONSTERS if row[0] not in NO_ROLL])
def test_the_lowest_face_that_outruns_a_monster(card):
    needed = ESCAPES.get(card, 5)
    for face, fate in ((needed - 1, "caught"), (needed, "escaped")):
        # An Elf's +1 stands in for the face that the die lacks.
        ann = seat(6, in_play=["elf"] if face == 7 else [])
        table = meets(card, dice=[min(face, 6), 3], Ann=ann, Bo=seat(2, hand=["ancient"]))
        table.play(f"Bo: play ancient on {card}", "Ann: run")
        assert fates(table) == [f"Ann {fate} {card}"]


@pytest.mark.parametrize(
    ("card", "highest"),
    [
        ("hippogriff", 3),
        ("king-tut", 3),
        ("wight-brothers", 3),
        ("bullrog", 4),
        ("squidzilla", 4),
        ("plutonium-dragon", 5),
    ],
)
def test_a_great_monster_lets_the_small_fry_go_and_judges_each_combatant(card, highest):
    table = meets(card, dice=[1], Ann=seat(highest), Bo=seat(highest + 1))
    table.play(*BO_HELPS, "Ann: run")
    assert fates(table) == [f"Ann escaped {card}", f"Bo caught {card}"]
    assert spoils(table["Ann"]) == (highest, 0)
