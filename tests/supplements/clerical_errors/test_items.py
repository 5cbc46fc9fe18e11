"""The lasting Items of Clerical Errors."""

import pytest

from doorkick.errors import IllegalAction
from tests.cards.scenes import ANN_GIVES_UP, BO_HELPS, about, asked, fates, owns
from tests.supplements.scenes import (
    THREE_CARDS,
    cursed_by,
    foes,
    helper,
    levels,
    meets,
    meets_both,
    runs_from,
    situation,
)
from tests.table import seat

ruling = pytest.mark.ruling


@pytest.mark.parametrize(
    ("card", "monster", "usual", "bonus"),
    [
        ("chainmail-bikini", "harpies", 3, 3),
        ("awful-socks", "floating-nose", 4, 9),
        ("awful-socks", "the-shadow-nose", 4, 9),
        ("ghoul-lash", "mr-bones", 3, 6),
        ("vorpal-blade", "jabberwock", 3, 13),
        ("vorpal-blade", "judge-fredd", 3, 13),
    ],
)
def test_an_item_may_be_better_against_some_monsters(card, monster, usual, bonus):
    assert meets("bigfoot", Ann=seat(in_play=[card])).combat[0] == 1 + usual
    assert meets(monster, Ann=seat(in_play=[card])).combat[0] == 1 + bonus
    assert meets(monster, Bo=seat(in_play=[card]))["Bo"].strength == 1 + usual


@about("awful-socks")
def test_the_socks_wearer_cannot_help_but_can_be_helped():
    socks = seat(in_play=["awful-socks"])
    assert meets("bigfoot", Bo=socks).refuses("Ann: ask Bo")
    assert meets("bigfoot", Bo=socks).refuses("Bo: volunteer")
    assert helper(meets("bigfoot", Ann=socks).step(*BO_HELPS)) == "Bo"


@pytest.mark.parametrize(
    ("card", "first", "second", "curse"),
    [
        (
            "awful-socks",
            "boots-of-butt-kicking",
            "sandals-of-protection",
            "lose-the-footgear-you-are-wearing",
        ),
        ("gnomex-suit", "leather-armor", "slimy-armor", "lose-the-armor-you-are-wearing"),
    ],
)
def test_it_is_worn_with_one_other_and_lost_with_it(card, first, second, curse):
    table = situation(doors=[curse], Ann=seat(in_play=["gnome", first], carried=[card, second]))
    assert table.play(f"Ann: equip {card}").refuses(f"Ann: equip {second}")
    assert owns(table.play("Ann: kick")["Ann"]) == ["gnome", second]


@about("casting-couch")
@ruling("CLER-1", "CLER-2")
def test_on_the_couch_one_is_a_wizard_too_for_good_and_ill():
    ann = seat(in_play=["thief", "casting-couch", "familiar"], hand=THREE_CARDS)
    table = meets("m-t-suit", dice=[5], Ann=ann)
    assert asked(table) == ("Ann", ["no", "yes"])
    table.step("Ann: choose yes")
    assert (table.combat, foes(table)[0].escape_on) == ((4, 21), 6)
    assert "use charm on m-t-suit" in table.moves("Ann")
    assert fates(table.play("Ann: run", "Ann: use flight with elf")) == ["Ann escaped m-t-suit"]


@about("casting-couch")
@ruling("CLER-2")
def test_off_the_couch_one_is_no_wizard_for_that_combat():
    ann = seat(in_play=["casting-couch", "familiar"], hand=THREE_CARDS)
    table = meets("m-t-suit", Ann=ann).step("Ann: choose no")
    assert (table.combat, foes(table)[0].escape_on) == ((1, 11), 5)
    assert table.refuses("Ann: use charm")


@about("casting-couch")
@ruling("CLER-1")
@pytest.mark.parametrize(("level", "cards"), [(9, 0), (10, 1)])
def test_the_couch_gives_the_wizards_epic_power(level, cards):
    assert len(situation(epic=True, Ann=seat(level, in_play=["casting-couch"]))["Ann"].hand) == cards


@about("fake-ears")
@ruling("CLER-3")
def test_the_ears_fool_monsters_and_items_and_give_no_ability():
    table = meets("medusa", Ann=seat(in_play=["dwarf", "fake-ears", "tweezers-of-terror"]))
    assert (table.combat, foes(table)[0].escape_on) == ((4, 23), 5)
    assert meets("over-bear", Ann=seat(in_play=["dwarf", "fake-ears"])).combat[1] == 14


@about("fake-ears")
@ruling("CLER-4")
def test_with_ears_and_beard_monsters_see_both():
    ann = seat(in_play=["orc", "fake-ears", "fake-beard"])
    assert [meets(monster, Ann=ann).combat[1] for monster in ("medusa", "over-bear", "bad-ass")] == [
        23,
        19,
        5,
    ]


@about("foot-mounted-mace")
def test_the_mace_slows_its_user_and_is_no_footgear():
    ann = seat(in_play=["foot-mounted-mace", "boots-of-butt-kicking"])
    table = meets("bigfoot", Ann=ann)
    assert (table.combat[0], foes(table)[0].escape_on) == (7, 7)
    assert owns(cursed_by("lose-the-footgear-you-are-wearing", Ann=ann)["Ann"]) == ["foot-mounted-mace"]


SLIPPERS = ["freudian-slippers"]


@about("freudian-slippers")
@pytest.mark.parametrize("sex", ["male", "female"])
def test_in_the_slippers_one_has_the_good_of_both_sexes_and_the_bad_of_neither(sex):
    ann = seat(
        sex=sex,
        in_play=[*SLIPPERS, "broad-sword", "gentlemens-club", "cute-shoulder-dragon", "spiked-codpiece"],
    )
    assert meets("auntie-paladin", Ann=ann).combat == (15, 18)
    pig = foes(meets("male-chauvinist-pig", Ann=ann))[0]
    assert (pig.strength, pig.treasures) == (8, 3)
    assert cursed_by("change-sex", Ann=ann).play()["Ann"].strength == 15


@about("freudian-slippers")
def test_the_slippers_lift_the_penalty_of_an_earlier_change_of_sex():
    table = situation(Ann=seat(6, in_play=["change-sex"], hand=SLIPPERS))
    assert table.play("Ann: play freudian-slippers")["Ann"].strength == 6


@about("freudian-slippers")
@pytest.mark.parametrize(("answer", "sex", "strength"), [("no", "male", 7), ("change", "female", 2)])
def test_whoever_loses_the_slippers_picks_a_sex_and_pays_for_a_new_one(answer, sex, strength):
    table = cursed_by("lose-1-small-item", Ann=seat(7, in_play=SLIPPERS, hand=["maul-rat"]))
    table.play(f"Ann: choose {answer}", "Ann: fight maul-rat")
    assert (table["Ann"].sex, table.combat[0]) == (sex, strength)
    assert table.play("Ann: claim")["Ann"].strength == 8


FIVES = {"Bo": seat(5), "Cy": seat(5)}


@about("magnificent-hat")
def test_the_hat_sends_any_curse_to_whoever_else_rolls_lowest():
    ann = seat(5, in_play=["magnificent-hat"])
    assert levels(cursed_by("duck-of-doom", dice=[3, 3, 4, 2], Ann=ann, **FIVES).play()) == [5, 5, 3]
    table = situation(dice=[1, 2], Ann=ann, Bo=seat(5, hand=["duck-of-doom"]))
    assert levels(table.play("Bo: play duck-of-doom on Ann")) == [5, 3, 1]
    assert levels(cursed_by("duck-of-doom", Ann=seat(5, carried=["magnificent-hat"])).play()) == [3, 1, 1]


AMULET = "the-occasionally-reliable-amulet"


@about(AMULET)
@pytest.mark.parametrize(
    ("face", "level", "kept"), [(1, 3, []), (3, 3, []), (4, 5, [AMULET]), (5, 5, [AMULET]), (6, 6, [AMULET])]
)
def test_the_amulet_works_on_4_or_more(face, level, kept):
    ann = cursed_by("duck-of-doom", dice=[face], Ann=seat(5, in_play=[AMULET])).play()["Ann"]
    assert (ann.level, ann.in_play) == (level, kept)


@about(AMULET)
def test_the_amulet_gives_no_winning_level():
    assert cursed_by("duck-of-doom", dice=[6], Ann=seat(9, in_play=[AMULET])).play()["Ann"].level == 9


@about(AMULET, "magnificent-hat")
@pytest.mark.parametrize("worn", [[AMULET, "magnificent-hat"], ["magnificent-hat", AMULET]])
def test_once_hat_or_amulet_has_dealt_with_a_curse_the_other_has_nothing_to_do(worn):
    table = meets("bigfoot", dice=[4, 5, 6], Ann=seat(5, in_play=worn), Bo=seat(5, hand=["duck-of-doom"]))
    table.play("Bo: play duck-of-doom on Ann")
    assert (table.view().combat.fighter, table["Ann"].level) == (0, 5)
    assert (len(table.events("rolled")), table["Bo"].level) in [(1, 5), (2, 3)]


@about("stab-a-matic")
@ruling("CLER-5", "CLER-6")
@pytest.mark.parametrize(("classes", "wound"), [([], 2), (["thief"], 3)])
def test_the_stab_a_matic_stabs_each_combatant_once_and_deeper_for_a_thief(classes, wound):
    cy = seat(in_play=["stab-a-matic", *classes], hand=THREE_CARDS)
    table = meets("bigfoot", Ann=seat(5), Bo=seat(5), Cy=cy).step(*BO_HELPS)
    assert table.step("Cy: use backstab on Ann with elf").combat[0] == 10 - wound
    assert table.refuses("Cy: use backstab on Ann with dwarf")
    assert table.step("Cy: use backstab on Bo with dwarf").combat[0] == 10 - 2 * wound
    assert len(set(table.moves("Cy"))) == len(table.moves("Cy"))


@about("stab-a-matic")
def test_a_stab_a_matic_that_is_only_carried_does_nothing():
    cy = seat(carried=["stab-a-matic"], hand=["elf"])
    assert meets("bigfoot", Cy=cy).refuses("Cy: use backstab on Ann with elf")
    assert (
        meets("bigfoot", Ann=seat(5), Cy=cy | {"in_play": ["thief"]})
        .step("Cy: use backstab on Ann with elf")
        .combat[0]
        == 3
    )


RING = ["the-other-ring"]


@about("the-other-ring")
def test_for_a_level_the_other_ring_escapes_whatever_other_cards_say():
    table = meets_both(
        "the-shadow-nose", "bigfoot", Ann=seat(3, in_play=RING), Bo=seat(hand=["flask-of-glue"])
    )
    table.step(*ANN_GIVES_UP, "Ann: use vanish")
    assert table.refuses("Bo: play flask-of-glue")
    table.play()
    assert (fates(table), table["Ann"].level) == (["Ann escaped the-shadow-nose", "Ann escaped bigfoot"], 2)
    assert runs_from("bigfoot", Ann=seat(1, in_play=RING)).refuses("Ann: use vanish")
    assert runs_from("bigfoot", Ann=seat(3, carried=RING)).refuses("Ann: use vanish")


@about("the-other-ring")
def test_the_other_ring_is_discarded_to_cancel_anyones_curse():
    table = situation(doors=["duck-of-doom"], Ann=seat(5), Bo=seat(in_play=RING)).play(
        "Ann: kick", "Bo: use wish"
    )
    assert (table["Ann"].level, table.discards("treasure")) == (5, RING)
    table = situation(Ann=seat(in_play=["big-feet"], carried=RING))
    assert owns(table.play("Ann: use wish")["Ann"]) == []


@about("two-handed-sword")
@ruling("MIX-6")
def test_the_two_handed_sword_leaves_one_more_hand_free():
    ann = seat(in_play=["huge-rock"], carried=["two-handed-sword", "rat-on-a-stick", "buckler-of-swashing"])
    table = situation(Ann=ann).play("Ann: equip two-handed-sword", "Ann: equip rat-on-a-stick")
    assert table["Ann"].strength == 7
    assert table.refuses("Ann: equip buckler-of-swashing")


@pytest.mark.parametrize(
    ("item", "classes", "name", "move", "amount"),
    [
        ("stab-a-matic", [], "Bo", "use backstab on Ann with elf", -2),
        ("stab-a-matic", ["thief"], "Bo", "use backstab on Ann with elf", -3),
        ("blessed-mallet", [], "Ann", "use turn with elf", 3),
    ],
)
def test_an_item_that_gives_the_ability_of_a_class_is_the_card_named(item, classes, name, move, amount):
    table = meets("king-tut", **{name: seat(in_play=[*classes, item], hand=["elf"])})
    before = table.combat[0]
    assert table.step(f"{name}: {move}").combat[0] == before + amount
    assert [event.card for event in table.events("used")] == [item]
    table = meets("king-tut", **{name: seat(carried=[item], hand=["elf"])})
    with pytest.raises(IllegalAction, match=f"{table.view().box.cards[item].name} is not equipped"):
        table.step(f"{name}: {move}")
