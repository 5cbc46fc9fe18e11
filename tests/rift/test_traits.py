"""Accents, Loyalties, Mojos, Styles, Training, Powers and Origins."""

import pytest

from tests.cards.scenes import BO_HELPS, about, all_pass, asked, owns
from tests.rift.scenes import caught_by, cursed_by, escape_on, meets, ruling, situation
from tests.table import seat

BELT = "black-belt-and-braces"


@pytest.mark.parametrize(
    ("card", "bonus", "face"),
    [
        ("lunar-accent", 2, 5),
        ("company-stooge", 2, 5),
        ("lunar-loyalty", 0, 4),
        ("morning-person", 2, 5),
        ("cornered-librarian", 1, 5),
        ("startled-heron", 1, 4),
        ("wasp-at-a-picnic", 2, 5),
        ("fire-warden", 0, 3),
        ("manual-handler", 1, 5),
        ("flight-economy-class", 0, 3),
        ("microwave-vision", 2, 5),
        ("perfect-hindsight", 1, 5),
        ("strength-of-ten-interns", 3, 5),
        ("bitten-by-a-radioactive-man", 1, 5),
        ("suspiciously-happy-childhood", 2, 5),
    ],
)
def test_a_trait_helps_to_fight_or_to_flee(card, bonus, face):
    table = meets("net-troll", Ann=seat(3, hand=[card]), Bo=seat(4)).step(f"Ann: play {card}")
    assert (table.combat[0], escape_on(table)) == (3 + bonus, face)


@pytest.mark.parametrize("card", ["lunar-accent", "company-stooge", "morning-person"])
def test_some_traits_give_nothing_to_a_leader_who_helps(card):
    assert meets("net-troll", Bo=seat(4, in_play=[card])).step(*BO_HELPS).combat == (5, 10)


@about("company-stooge")
def test_a_stooge_holds_one_more_card():
    assert situation(Ann=seat(in_play=["company-stooge"]))["Ann"].hand_limit == 6


@about("auctioneer")
def test_an_auctioneer_sells_an_item_for_double():
    table = situation(Ann=seat(in_play=["auctioneer"], hand=["wishing-ring"]))
    assert table.play("Ann: sell wishing-ring doubling wishing-ring")["Ann"].level == 2


@about("cornered-librarian")
def test_a_librarian_wins_ties():
    table = meets("pit-bull", Ann=seat(in_play=["cornered-librarian"]))
    assert (table.combat, table.play("Ann: claim")["Ann"].level) == ((2, 2), 2)


@about("manual-handler")
def test_a_manual_handler_carries_two_big_items():
    table = situation(Ann=seat(in_play=["manual-handler", "huge-rock"], hand=["stepladder", "tuba-of-charm"]))
    assert table.step("Ann: carry stepladder").refuses("Ann: carry tuba-of-charm") == "R-ITEM-11"


@about("hostage-negotiator")
def test_a_negotiator_gets_a_door_thrown_in_with_a_kill():
    table = meets("crabs", doors=["elf"], Ann=seat(2, in_play=["hostage-negotiator"]))
    assert table.play("Ann: claim")["Ann"].backs == {"door": 1, "treasure": 1, "seal": 0}


@about("microwave-vision")
def test_microwave_vision_cooks_a_chicken():
    table = meets("large-angry-chicken", Ann=seat(2, in_play=["microwave-vision"]))
    assert table.play("Ann: claim")["Ann"].level == 4


@about("perfect-hindsight")
def test_hindsight_learns_from_running_away():
    table = meets("net-troll", doors=["elf"], dice=[6], Ann=seat(in_play=["perfect-hindsight"]))
    assert table.play("Ann: run")["Ann"].hand == ["elf"]


@ruling("MIX-13")
@pytest.mark.parametrize(
    ("card", "first", "second"),
    [
        ("semester-abroad", "crooner", "auctioneer"),
        ("reversible-jacket", "company-stooge", "lunar-loyalty"),
        ("underlying-condition", "morning-person", "glow-in-the-dark"),
    ],
)
def test_a_doubling_card_allows_two_and_outlasts_either(card, first, second):
    ann = seat(in_play=[first], hand=[card, second])
    assert situation(Ann=ann).play(f"Ann: play {second}")["Ann"].in_play == [second]
    table = situation(Ann=ann).play(f"Ann: play {card}", f"Ann: play {second}")
    assert owns(table["Ann"]) == sorted([card, first, second])
    assert owns(table.play(f"Ann: discard {first}")["Ann"]) == sorted([card, second])


@ruling("MIX-13")
def test_a_doubling_card_stays_when_one_accent_replaces_another():
    table = situation(Ann=seat(in_play=["crooner", "auctioneer", "semester-abroad"], hand=["lunar-accent"]))
    table.play("Ann: play lunar-accent on crooner")
    assert owns(table["Ann"]) == ["auctioneer", "lunar-accent", "semester-abroad"]


@ruling("SPY-1", "BOOTY-10")
def test_the_lunar_accent_and_loyalty_are_two_traits_and_a_monster_minds_either():
    table = situation(Ann=seat(in_play=["lunar-accent"], hand=["lunar-loyalty"]))
    assert owns(table.play("Ann: play lunar-loyalty")["Ann"]) == ["lunar-accent", "lunar-loyalty"]
    assert table.step("Ann: discard lunar-accent")["Ann"].in_play == ["lunar-loyalty"]
    assert meets("moon-denier", Ann=seat(in_play=["lunar-accent"])).combat == (3, 13)
    assert meets("moon-denier", Ann=seat(in_play=["lunar-loyalty"])).combat == (1, 13)
    assert meets("moon-denier", Ann=seat(in_play=["lunar-accent", "lunar-loyalty"])).combat == (3, 13)


@about("lunar-loyalty", "load-bearing-epaulettes")
@ruling("SPY-2")
def test_a_classless_lunar_is_a_commodore_to_cards_but_has_none_of_the_perks():
    gear = ["lunar-loyalty", "load-bearing-epaulettes", "helm-of-courage"]
    table = meets("blackbeak", Ann=seat(in_play=gear, hand=["thief"]))
    assert table.combat == (1 + 4 + 1, 15)
    assert table.step("Ann: play thief").combat == (1 + 1, 10)


@ruling("SPY-3")
def test_counting_as_a_commodore_is_no_ground_for_super_munchkin():
    table = situation(Ann=seat(in_play=["lunar-loyalty"], hand=["super-munchkin"]))
    assert table.refuses("Ann: play super-munchkin") == "R-DUAL-1"


@ruling("SPY-4")
def test_the_jacket_hides_a_lunar_but_not_the_commodore_that_they_count_as():
    ann = seat(in_play=["lunar-loyalty", "reversible-jacket"])
    assert meets("moon-denier", Ann=ann).combat == (1, 8)
    assert meets("blackbeak", Ann=ann).combat == (1, 15)


def crooning(level=1, monster="net-troll", sex="male", bo=(), cy=()):
    """Ann is a Crooner with two cards in her hand. Bo, of Level 5, is of the other sex; Cy is not."""
    other = "female" if sex == "male" else "male"
    ann = seat(level, sex=sex, in_play=["crooner"], hand=["elf", "dwarf"])
    return meets(monster, Ann=ann, Bo=seat(5, sex=other, hand=list(bo)), Cy=seat(sex=sex, hand=list(cy)))


def helper(table):
    seat = table.view().combat.helper
    return None if seat is None else table.names[seat]


@about("crooner")
@pytest.mark.parametrize("sex", ["male", "female"])
def test_a_crooner_gives_up_the_hand_to_compel_the_opposite_sex(sex):
    table = crooning(sex=sex)
    table.refuses("Ann: use croon on Cy")
    table.step("Ann: use croon on Bo")
    assert (helper(table), table.combat, table["Ann"].hand) == ("Bo", (6, 10), [])


@ruling("BOOTY-5")
def test_nobody_is_crooned_into_giving_the_winning_level():
    assert helper(crooning(8).step("Ann: use croon on Bo")) == "Bo"
    crooning(9).refuses("Ann: use croon on Bo")


@ruling("BOOTY-6")
def test_the_crooned_helper_leaves_when_the_combat_comes_to_be_worth_the_game():
    table = crooning(8, cy=["wandering-monster", "crabs"]).step("Ann: use croon on Bo")
    assert helper(table) == "Bo"
    assert helper(table.step("Cy: play wandering-monster with crabs")) is None


@ruling("BOOTY-7", "CAPE-4")
@pytest.mark.parametrize(("victim", "sex"), [("Bo", "male"), ("Ann", "female")])
def test_the_crooned_helper_stays_whoever_changes_sex(victim, sex):
    table = crooning(cy=["change-sex"]).step("Ann: use croon on Bo", f"Cy: play change-sex on {victim}")
    all_pass(table)
    assert (table[victim].sex, helper(table), table.combat) == (sex, "Bo", (6 - 5, 10))


@ruling("BITES-1")
def test_the_crooned_helper_must_fight_but_may_still_meddle():
    table = crooning(bo=["enraged"]).step("Ann: use croon on Bo", "Bo: play enraged on net-troll")
    assert table.combat == (6, 15)


@ruling("CLOWN-1")
def test_the_crooned_helper_stays_when_the_accent_goes():
    table = crooning().step("Ann: use croon on Bo", "Ann: discard crooner")
    assert (table["Ann"].in_play, helper(table)) == ([], "Bo")


@about("glow-in-the-dark", "product-recall")
@ruling("ZOMBIE-1")
def test_a_glowing_one_hand_item_counts_at_its_present_bonus():
    ann = seat(in_play=["glow-in-the-dark", "nunchuck-singular", "flaming-armor", "bad-ass-bandana"])
    table = cursed_by("product-recall", Ann=ann)
    assert table["Ann"].strength == 1 + 3 + 2 + 3
    assert asked(table) == ("Ann", ["bad-ass-bandana", "nunchuck-singular"])
    assert table.play("Ann: choose nunchuck-singular")["Ann"].strength == 1 + 2 + 3


@about("stunt-double", BELT)
@ruling("FU-2", "FU-3")
def test_of_three_styles_the_extra_one_is_lost_and_takes_its_card_along():
    styles = ["cornered-librarian", "wasp-at-a-picnic"]
    table = situation(
        doors=["the-grandmasters-grandma"],
        dice=[1],
        Ann=seat(in_play=["stunt-double"], hand=[*styles, "startled-heron", BELT]),
    )
    table.step(f"Ann: play {styles[0]}", f"Ann: play {styles[1]}", f"Ann: play {BELT} on startled-heron")
    assert table["Ann"].strength == 1 + 1 + 2 + 1
    all_pass(table.step("Ann: kick", "Ann: run", "Ann: choose the-grandmasters-grandma"))
    assert (table.prompt, owns(table["Ann"])) == (None, sorted(["stunt-double", *styles]))


@ruling("FU-3")
def test_the_belt_cannot_be_saved_by_a_replacement():
    ann = seat(in_play=["wasp-at-a-picnic"], hand=[BELT, "startled-heron", "cornered-librarian"])
    table = situation(Ann=ann).step(f"Ann: play {BELT} on startled-heron")
    table.refuses("Ann: play cornered-librarian on startled-heron")
    assert table.step("Ann: discard startled-heron")["Ann"].in_play == ["wasp-at-a-picnic"]
    assert table.play("Ann: play cornered-librarian")["Ann"].in_play == ["cornered-librarian"]


@about("badly-dubbed", "on-visible-wires")
@ruling("FU-5")
def test_a_style_takes_any_number_of_enhancers():
    extras = ["badly-dubbed", "on-visible-wires"]
    table = meets("net-troll", Ann=seat(in_play=["wasp-at-a-picnic", "elf"], hand=extras))
    table.refuses("Ann: play badly-dubbed on elf")
    table.step(*[f"Ann: play {extra} on wasp-at-a-picnic" for extra in extras])
    assert (table.combat[0], escape_on(table)) == (1 + 2 + 2 + 1, 3)
    assert table.step("Ann: discard wasp-at-a-picnic")["Ann"].in_play == ["elf"]


@about("night-school")
@ruling("SPY-5")
def test_night_school_allows_a_second_training_and_is_lost_with_it():
    ann = seat(in_play=["fire-warden"], hand=["night-school", "manual-handler", "hostage-negotiator"])
    table = situation(Ann=ann).step("Ann: play night-school on manual-handler")
    assert (table["Ann"].traits, table["Ann"].strength) == (["human", "fire-warden", "manual-handler"], 3)
    table.refuses("Ann: play hostage-negotiator on manual-handler")
    assert table.step("Ann: discard manual-handler")["Ann"].in_play == ["fire-warden"]
    assert table.play("Ann: play hostage-negotiator")["Ann"].in_play == ["hostage-negotiator"]


@pytest.mark.parametrize(
    ("card", "rank"), [("flight-economy-class", 2), ("microwave-vision", 2), ("strength-of-ten-interns", 3)]
)
def test_a_power_needs_its_rank_in_levels(card, rank):
    assert situation(Ann=seat(rank - 1, hand=[card])).refuses(f"Ann: play {card}") == "X-RANK"
    assert situation(Ann=seat(rank, hand=[card])).play(f"Ann: play {card}")["Ann"].in_play == [card]


@about("bitten-by-a-radioactive-man", "suspiciously-happy-childhood")
@ruling("SUPER-3")
def test_origins_die_with_the_hero_and_the_powers_must_fit_again():
    origins = ["bitten-by-a-radioactive-man", "suspiciously-happy-childhood"]
    powers = ["flight-economy-class", "perfect-hindsight", "strength-of-ten-interns"]
    assert situation(Ann=seat(1, in_play=origins + powers))["Ann"].in_play == origins + powers
    table = caught_by("stoned-golem", Ann=seat(4, in_play=origins + powers))
    assert asked(table) == ("Ann", powers)
    table.play("Ann: choose flight-economy-class")
    assert (owns(table["Ann"]), sorted(table.discards("treasure"))) == (powers[1:], origins)
