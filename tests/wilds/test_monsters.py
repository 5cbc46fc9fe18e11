"""The monsters and their enhancers."""

import pytest

from tests.cards.scenes import about, fates, owns, spoils
from tests.table import seat
from tests.wilds.scenes import caught_by, foe, meets


@pytest.mark.parametrize(
    ("card", "level", "treasures", "levels", "escape_on"),
    [
        ("badly-briefed-mimic", 1, 1, 1, 5),
        ("dire-hamster", 1, 1, 1, 5),
        ("work-experience-goblin", 1, 1, 1, 4),
        ("ordinary-goose", 2, 1, 1, 6),
        ("spare-skeleton", 2, 1, 1, 5),
        ("horsefly", 4, 2, 1, 5),
        ("will-o-the-wasp", 4, 2, 1, 6),
        ("henchmens-union-rep", 6, 2, 1, 5),
        ("passive-aggressive-banshee", 6, 2, 1, 5),
        ("forgetful-sphinx", 8, 2, 1, 5),
        ("toll-troll", 8, 2, 1, 5),
        ("owlbore", 10, 3, 1, 7),
        ("steering-hydra", 10, 3, 1, 4),
        ("lichbrarian", 12, 3, 1, 5),
        ("lost-minotaur", 12, 3, 1, 5),
        ("gorgonzola", 14, 4, 1, 5),
        ("family-tree", 16, 4, 2, 5),
        ("the-previous-party", 16, 4, 2, 5),
        ("budget-giant", 18, 4, 2, 5),
        ("diversified-dragon", 20, 5, 2, 5),
    ],
)
def test_a_monsters_figures(card, level, treasures, levels, escape_on):
    monster = foe(meets(card, Ann=seat(6)))
    assert (monster.strength, monster.treasures, monster.levels) == (level, treasures, levels)
    assert monster.escape_on == escape_on


@pytest.mark.parametrize(
    ("card", "sight", "strength"),
    [
        ("dire-hamster", "halfling", 4),
        ("ordinary-goose", "wrangler", 7),
        ("horsefly", "runaway-cart", 8),
        ("henchmens-union-rep", "hireling", 11),
        ("passive-aggressive-banshee", "cleric", 10),
        ("forgetful-sphinx", "wizard", 4),
        ("toll-troll", "dwarf", 4),
        ("steering-hydra", "warrior", 14),
        ("lichbrarian", "the-overdue-book", 18),
        ("gorgonzola", "flaming-armor", 9),
        ("family-tree", "elf", 12),
        ("family-tree", "changeling", 16 + 4 - 4),  # Passing for an Elf makes up for it.
    ],
)
def test_what_a_monster_loves_or_hates(card, sight, strength):
    assert foe(meets(card, Ann=seat(in_play=[sight]))).strength == strength


@about("badly-briefed-mimic")
def test_a_thief_finds_a_second_treasure_in_the_mimic():
    table = meets("badly-briefed-mimic", Ann=seat(2, in_play=["thief"])).play("Ann: claim")
    assert spoils(table["Ann"]) == (3, 2)


@pytest.mark.parametrize(
    "card", ["spare-skeleton", "passive-aggressive-banshee", "lichbrarian", "the-previous-party"]
)
def test_the_undead_join_their_own(card):
    table = meets("mr-bones", Bo=seat(hand=[card])).step(f"Bo: play {card}")
    assert [each.card for each in table.view().combat.foes] == ["mr-bones", card]


@pytest.mark.parametrize(
    ("card", "level"),
    [("family-tree", 3), ("the-previous-party", 3), ("budget-giant", 4), ("diversified-dragon", 5)],
)
def test_the_great_do_not_chase_the_small(card, level):
    assert fates(meets(card, Ann=seat(level)).play("Ann: run")) == [f"Ann escaped {card}"]
    assert foe(meets(card, Ann=seat(level + 1))).escape_on == 5


@about("lost-minotaur")
def test_the_minotaur_leads_everyone_into_another_dungeon():
    table = meets("lost-minotaur", table=["the-low-beams"], decks={"dungeon": ["the-executive-floor"]})
    assert (table.view().table, table.combat) == (["the-executive-floor"], (1, 15))


def mauled(card, **ann):
    """Ann, of Level 6, after this monster's Bad Stuff. Bo has made sure that she loses."""
    table = meets(card, dice=[1], Ann=seat(6, **ann), Bo=seat(hand=["ancient", "humongous"]))
    return table.play("Bo: play ancient", "Bo: play humongous", "Ann: run")["Ann"]


@pytest.mark.parametrize(
    ("card", "lost"),
    [
        ("badly-briefed-mimic", 1),
        ("ordinary-goose", 1),
        ("spare-skeleton", 2),
        ("horsefly", 1),
        ("henchmens-union-rep", 2),
        ("passive-aggressive-banshee", 2),
        ("forgetful-sphinx", 2),
        ("toll-troll", 1),
        ("owlbore", 2),
        ("lost-minotaur", 3),
    ],
)
def test_what_a_monster_does_to_someone_with_nothing(card, lost):
    assert mauled(card).level == 6 - lost


BELONGINGS = ["elf", "huge-rock", "magic-lamp", "porter", "runaway-cart", "thief"]
HAND = ["baby", "jar-of-bees", "recall-notice"]


@pytest.mark.parametrize(
    ("card", "taken", "level"),
    [
        ("dire-hamster", ["magic-lamp"], 6),
        ("work-experience-goblin", ["baby"], 6),
        ("horsefly", ["runaway-cart"], 6),
        ("henchmens-union-rep", ["porter"], 6),
        ("forgetful-sphinx", ["thief"], 6),
        ("toll-troll", ["magic-lamp"], 6),
        ("steering-hydra", HAND, 5),
        ("lichbrarian", ["recall-notice"], 4),
        ("family-tree", ["elf"], 4),
        ("the-previous-party", ["huge-rock", "runaway-cart"], 6),
    ],
)
def test_what_a_monster_takes_from_someone_with_a_bit_of_everything(card, taken, level):
    in_play = [each for each in BELONGINGS if each != "magic-lamp"]
    ann = mauled(card, in_play=in_play, carried=["magic-lamp"], hand=HAND)
    assert (sorted({*BELONGINGS, *HAND} - {*owns(ann), *ann.hand}), ann.level) == (taken, level)


@about("will-o-the-wasp")
@pytest.mark.ruling("NOMICON-14")
def test_the_wasp_gets_into_every_one_shot_but_no_spell():
    ann = mauled("will-o-the-wasp", carried=["magic-lamp"], hand=["jar-of-bees", "uncomfortably-warm-ball"])
    assert (owns(ann), ann.hand) == ([], ["uncomfortably-warm-ball"])


@pytest.mark.parametrize("card", ["gorgonzola", "budget-giant", "diversified-dragon"])
def test_a_monster_that_kills(card):
    table = caught_by(card, Ann=seat(6, carried=["pollymorph-potion"]), Bo=seat(2))
    assert len(table.play().events("died")) == 1


@about("budget-giant")
def test_the_giant_spares_whoever_can_pay_the_fees():
    ann = mauled("budget-giant", in_play=["spiky-knees"], carried=["pollymorph-potion"], hand=["elf"])
    assert (owns(ann), ann.hand) == ([], ["elf"])


@pytest.mark.parametrize(
    ("card", "figures"), [("on-horseback", (7, 2, 6)), ("two-days-from-retirement", (12, 3, 5))]
)
def test_an_enhancer(card, figures):
    monster = foe(meets("pit-bull", Bo=seat(hand=[card])).step(f"Bo: play {card}"))
    assert (monster.strength, monster.treasures, monster.escape_on) == figures
