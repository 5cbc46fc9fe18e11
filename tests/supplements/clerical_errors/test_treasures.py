"""The one-shots, levels and other Treasures of Clerical Errors."""

import pytest

from tests.cards.scenes import BO_HELPS, about, asked, fates, owns, spoils
from tests.supplements.scenes import (
    THREE_CARDS,
    helper,
    levels,
    meets,
    meets_both,
    situation,
)
from tests.table import seat
from tests.wilds.scenes import attached

ruling = pytest.mark.ruling


@pytest.mark.parametrize(
    ("card", "bonus"),
    [
        ("hot-pepper-sauce", 3),
        ("liquid-wench", 3),
        ("monster-chow", 5),
        ("oil-of-boiling", 3),
        ("royal-oil", 3),
        ("tasty-pie", 2),
        ("dwarf-tossing", 6),
    ],
)
def test_anyone_adds_it_to_either_side(card, bonus):
    layout = {"Bo": seat(hand=[card]), "Cy": seat(in_play=["dwarf"])}
    assert situation(**layout).refuses(f"Bo: play {card} on players")
    assert meets("bigfoot", **layout).step(f"Bo: play {card} on players").combat == (1 + bonus, 12)
    assert meets("bigfoot", **layout).step(f"Bo: play {card} on monsters").combat == (1, 12 + bonus)


@pytest.mark.parametrize(
    ("card", "bonus"), [("hot-pepper-sauce", 6), ("oil-of-boiling", 6), ("royal-oil", 3)]
)
def test_what_is_fire_counts_twice_against_the_frost_giant(card, bonus):
    assert (
        meets("frost-giant", Bo=seat(hand=[card])).step(f"Bo: play {card} on players").combat[0] == 1 + bonus
    )


@about("hot-pepper-sauce")
@pytest.mark.parametrize(("side", "combat"), [("players", (8, 20)), ("monsters", (2, 23))])
def test_the_sauce_is_twice_as_hot_for_a_side_with_a_halfling(side, combat):
    table = meets("plutonium-dragon", Bo=seat(in_play=["halfling"]), Cy=seat(hand=["hot-pepper-sauce"])).step(
        *BO_HELPS
    )
    assert len(set(table.moves("Cy"))) == len(table.moves("Cy"))
    assert table.step(f"Cy: play hot-pepper-sauce on {side}").combat == combat


@about("tasty-pie")
def test_an_orc_throws_the_pie_harder_and_a_halfling_may_eat_it():
    def pie(race, level=1):
        return seat(level, in_play=[race], hand=["tasty-pie"])

    assert meets("bigfoot", Bo=pie("orc")).step("Bo: play tasty-pie on monsters").combat == (1, 16)
    assert meets("bigfoot", Ann=seat(in_play=["orc"]), Bo=pie("elf")).step(
        "Bo: play tasty-pie on players"
    ).combat == (3, 12)
    assert situation(Bo=pie("halfling")).play("Bo: play tasty-pie")["Bo"].level == 2
    assert situation(Bo=pie("halfling", 9)).refuses("Bo: play tasty-pie")
    assert situation(Bo=pie("orc")).refuses("Bo: play tasty-pie")


@about("dwarf-tossing")
def test_the_dwarf_to_toss_is_another_player_outside_the_combat():
    dwarf, tosser = seat(in_play=["dwarf"]), seat(in_play=["dwarf"], hand=["dwarf-tossing"])
    table = meets("plutonium-dragon", Ann=dwarf, Bo=dwarf, Cy=tosser).step(*BO_HELPS)
    assert table.refuses("Cy: play dwarf-tossing on players")


@about("potion-of-apathy")
def test_an_apathetic_helper_leaves_for_good_with_their_cards():
    ann, cy = seat(hand=["sleep-potion"]), seat(hand=["potion-of-apathy"])
    table = meets("bigfoot", Ann=ann, Bo=seat(hand=["magic-missile", "baby"]), Cy=cy)
    assert table.refuses("Cy: play potion-of-apathy")
    table.step(
        *BO_HELPS, "Bo: play magic-missile on players", "Bo: play baby", "Ann: play sleep-potion on players"
    )
    table.play("Cy: play potion-of-apathy")
    assert (helper(table), table.combat, table["Bo"].hand) == (None, (3, 12), ["baby", "magic-missile"])
    assert table.refuses("Ann: ask Bo")
    assert helper(table.step("Ann: ask Cy", "Cy: accept")) == "Cy"


@about("potion-of-apathy")
def test_a_helper_who_drinks_the_apathy_does_not_get_it_back():
    table = meets("bigfoot", Bo=seat(hand=["potion-of-apathy"])).play(*BO_HELPS, "Bo: play potion-of-apathy")
    assert (helper(table), table["Bo"].hand) == (None, [])


@about("restraining-order")
def test_a_restrained_rival_plays_nothing_against_one_until_the_turn_is_over():
    bo = seat(hand=["ancient", "lose-a-level", "duck-of-doom", "sleep-potion"])
    table = meets("harpies", Ann=seat(5, hand=["restraining-order"]), Bo=bo, Cy=seat(5))
    assert table.refuses("Ann: play restraining-order on Ann")
    table.play("Ann: play restraining-order on Bo")
    for move in ("ancient", "lose-a-level on Ann", "sleep-potion on monsters"):
        assert table.refuses(f"Bo: play {move}")
    table.play(
        "Bo: play sleep-potion on players", "Bo: play duck-of-doom on Cy", "wait", "Ann: claim", "Ann: end"
    )
    assert levels(table.play("Bo: play lose-a-level on Ann")) == [5, 1, 3]


@about("restraining-order")
def test_a_restrained_rival_takes_back_what_they_played_against_one():
    bo = seat(hand=["ancient", "big-feet", "sleep-potion"])
    table = meets("harpies", Ann=seat(5, hand=["restraining-order"]), Bo=bo, Cy=seat(hand=["enraged"]))
    table.play("Bo: play ancient", "Bo: play sleep-potion on monsters")
    table.play("Cy: play enraged", "Bo: play big-feet on Ann", "wait", "Ann: play restraining-order on Bo")
    assert (table["Bo"].hand, table["Ann"].in_play) == (["ancient", "big-feet", "sleep-potion"], [])
    assert table.combat == (5, 9)


@about("senseless-act-of-kindness")
def test_a_rival_pays_for_the_kindness_with_their_best_item():
    ann = seat(in_play=["leather-armor"], hand=["senseless-act-of-kindness"])
    bo = seat(in_play=["huge-rock", "spiky-knees"], carried=["slug-thrower"])
    table = situation(Ann=ann, Bo=bo).play("Ann: play senseless-act-of-kindness on Bo")
    assert (levels(table), owns(table["Ann"])) == ([1, 2, 1], ["huge-rock", "leather-armor"])
    table = situation(Ann=ann, Bo=bo).play("Ann: play senseless-act-of-kindness")
    assert (levels(table), table["Ann"].in_play) == ([2, 1, 1], ["leather-armor"])


@about("steal-the-credit")
def test_credit_is_stolen_only_for_a_rivals_kill_in_this_turn():
    table = meets("pit-bull", Ann=seat(3, hand=["boil-an-anthill"]), Bo=seat(hand=["steal-the-credit"]))
    assert table.play("Ann: play boil-an-anthill").refuses("Bo: play steal-the-credit")
    assert levels(table.play("Ann: claim", "wait", "Bo: play steal-the-credit")) == [5, 2, 1]
    table = meets("pit-bull", Ann=seat(3, hand=["steal-the-credit"])).play("Ann: claim")
    assert table.refuses("Ann: play steal-the-credit")
    table = meets("pit-bull", Ann=seat(3), Bo=seat(hand=["steal-the-credit"])).play("Ann: claim", "Ann: end")
    assert table.refuses("Bo: play steal-the-credit")


@pytest.mark.parametrize("card", ["blessed", "poisoned"])
def test_it_goes_on_ones_own_item_with_a_bonus_and_follows_it(card):
    ann = seat(in_play=["spiky-knees", "tinfoil-hat"], hand=[card])
    table = situation(Ann=ann, Bo=seat(in_play=["huge-rock"]), Cy=seat(hand=["lose-1-small-item"]))
    for host in ("tinfoil-hat", "huge-rock"):
        assert table.refuses(f"Ann: play {card} on {host}")
    assert table.play(f"Ann: play {card} on spiky-knees")["Ann"].strength == 4
    table.play("Ann: trade Bo giving spiky-knees", "Bo: accept", "Bo: equip spiky-knees")
    assert (table["Ann"].strength, table["Bo"].strength) == (1, 7)
    assert sorted(table.play("Cy: play lose-1-small-item on Bo").discards("treasure")) == [
        card,
        "spiky-knees",
    ]


@about("poisoned")
def test_a_poisoned_rat_on_a_stick_gives_4():
    assert situation(Ann=attached("poisoned", "rat-on-a-stick"))["Ann"].strength == 5


@about("convenient-handles")
@ruling("CLER-7")
def test_handles_make_ones_own_big_item_small_for_good():
    ann = seat(in_play=["thief", "huge-rock", "spiky-knees"], hand=["convenient-handles", "mithril-armor"])
    table = situation(Ann=ann, Bo=seat(carried=["stepladder"]))
    for host in ("stepladder", "spiky-knees"):
        assert table.refuses(f"Ann: play convenient-handles on {host}")
    assert (
        table.play("Ann: play convenient-handles on huge-rock", "Ann: play mithril-armor")["Ann"].strength
        == 8
    )
    assert table.refuses("Ann: trade Bo giving convenient-handles")
    table.play("Ann: trade Bo giving huge-rock", "Bo: accept")
    assert owns(table["Bo"]) == ["convenient-handles", "huge-rock", "stepladder"]


@about("deus-ex-machinegun")
def test_the_machinegun_leaves_no_monster_level_treasure_or_loot():
    table = meets_both("bigfoot", "crabs", Bo=seat(hand=["deus-ex-machinegun"]))
    table.play("Bo: play deus-ex-machinegun", "Ann: claim")
    assert spoils(table["Ann"]) == (1, 0)
    assert {"bigfoot", "crabs"} < set(table.discards("door"))
    assert table.refuses("Ann: loot")


@about("duck-of-many-things")
def test_the_duck_takes_gives_fetches_levels_and_discards_in_that_order():
    ann = seat(hand=["duck-of-many-things", "elf", "thief"])
    table = situation(
        door_discards=["crabs", "orc"],
        treasure_discards=["huge-rock", "raincoat"],
        Ann=ann,
        Bo=seat(hand=["dwarf"]),
    )
    assert asked(table.step("Ann: play duck-of-many-things")) == ("Ann", THREE_CARDS)
    assert asked(table.step("Ann: choose elf")) == ("Ann", ["crabs", "huge-rock"])
    table.play("Ann: choose huge-rock", "Ann: choose dwarf", "Ann: choose thief")
    assert (table["Ann"].level, table["Ann"].hand, table["Bo"].hand) == (2, ["huge-rock"], ["elf"])


@about("duck-of-many-things")
def test_the_duck_does_what_it_can_and_gives_no_winning_level():
    table = situation(Ann=seat(9, hand=["duck-of-many-things"])).play("Ann: play duck-of-many-things")
    assert (table["Ann"].level, table.discards("treasure")) == (9, ["duck-of-many-things"])


@about("feline-intervention")
def test_the_cat_voids_anyones_roll_and_what_was_spent_on_it():
    table = meets(
        "bigfoot",
        dice=[4, 4],
        Ann=seat(in_play=["wizard"], hand=["elf"]),
        Bo=seat(hand=["feline-intervention"]),
    )
    assert table.refuses("Bo: play feline-intervention")
    table.play("Ann: run", "Ann: use flight with elf", "Bo: play feline-intervention")
    assert (fates(table), table["Ann"].hand) == (["Ann caught bigfoot"], [])


@about("feline-intervention")
def test_the_cat_voids_a_roll_outside_running_away():
    ann = seat(5, in_play=["thief"], hand=["elf"])
    table = situation(dice=[6, 1], Ann=ann, Bo=seat(carried=["raincoat"], hand=["feline-intervention"]))
    table.play("Ann: use steal on raincoat with elf", "Bo: play feline-intervention")
    assert (table["Ann"].level, owns(table["Bo"])) == (4, ["raincoat"])


@about("one-size-fits-all")
@pytest.mark.parametrize(
    ("item", "bonus"), [("pointy-hat-of-power", 3), ("skull-helmet", 4), ("cute-shoulder-dragon", 0)]
)
def test_one_size_fits_the_topmost_wearable_discard_to_anyone_at_its_best(item, bonus):
    ann = seat(in_play=["helm-of-courage"], hand=["one-size-fits-all"])
    table = situation(doors=["bigfoot"], dice=[6], treasure_discards=["huge-rock", item, "raincoat"], Ann=ann)
    assert table.refuses("Ann: play one-size-fits-all")
    table.play("Ann: kick", "Ann: play one-size-fits-all", "Ann: choose wear")
    assert table.combat[0] == 2 + bonus
    assert table.play("Ann: run")["Ann"].strength == 2 + bonus


@about("one-size-fits-all")
def test_an_item_not_put_on_at_once_is_just_an_item():
    table = meets(
        "bigfoot", dice=[6], treasure_discards=["pointy-hat-of-power"], Ann=seat(hand=["one-size-fits-all"])
    )
    table.play("Ann: play one-size-fits-all", "Ann: choose no", "Ann: run")
    assert owns(table["Ann"]) == ["pointy-hat-of-power"]
    assert table.refuses("Ann: equip pointy-hat-of-power")


@about("semi-final-strike")
@pytest.mark.parametrize(("face", "kept"), [(5, ["spiky-knees"]), (6, ["huge-rock", "spiky-knees"])])
def test_the_strike_triples_an_item_in_use_which_then_breaks_but_on_a_6(face, kept):
    ann = seat(2, in_play=["huge-rock", "spiky-knees"], carried=["ghoul-lash"], hand=["semi-final-strike"])
    table = meets("harpies", dice=[face], Ann=ann)
    assert table.refuses("Ann: play semi-final-strike on ghoul-lash")
    assert table.step("Ann: play semi-final-strike on huge-rock").combat[0] == 12
    ann = table.play("Ann: claim")["Ann"]
    assert (ann.in_play, ann.strength) == (kept, 7 if face == 6 else 4)


@about("take-me-take-me")
def test_take_me_cannot_be_refused_and_sends_off_the_helper_with_their_one_shots():
    bo = seat(hand=["magic-missile", "baby"])
    table = meets("bullrog", Ann=seat(5), Bo=bo, Cy=seat(9, hand=["take-me-take-me"]))
    table.step("Ann: ask Bo paying 2", "Bo: accept", "Bo: play magic-missile on players", "Bo: play baby")
    table.play("Cy: play take-me-take-me")
    assert (helper(table), table.combat, table["Bo"].hand) == ("Cy", (14, 13), ["magic-missile"])
    table.play("Ann: claim")
    assert [spoils(table[name])[1] for name in table.names] == [4, 1, 0]


@about("take-me-take-me")
@pytest.mark.parametrize(
    ("monster", "level", "player"), [("pit-bull", 5, "Bo"), ("gazebo", 1, "Bo"), ("bigfoot", 1, "Ann")]
)
def test_take_me_is_only_for_when_the_fighter_could_ask_one(monster, level, player):
    layout = {"Ann": seat(level)}
    layout[player] = layout.get(player, {}) | {"hand": ["take-me-take-me"]}
    assert meets(monster, **layout).refuses(f"{player}: play take-me-take-me")


@about("the-dungeon-casino")
@pytest.mark.parametrize(
    ("face", "level", "cards", "drawn"),
    [(1, 4, 1, 0), (2, 5, 0, 0), (3, 5, 2, 1), (4, 5, 2, 1), (5, 5, 3, 2), (6, 5, 4, 3)],
)
def test_the_casino_takes_500_gold_and_pays_by_the_die(face, level, cards, drawn):
    ann = seat(5, carried=["loaded-die", "spiky-knees"], hand=["the-dungeon-casino", "elf"])
    table = situation(dice=[face], Ann=ann).play("Ann: play the-dungeon-casino")
    assert (table["Ann"].level, len(table["Ann"].hand), owns(table["Ann"])) == (level, cards, [])
    assert sum(len(event.cards) for event in table.events("drew-face-up")) == drawn


@about("the-dungeon-casino")
def test_the_casino_is_shut_to_the_poor_and_to_combatants():
    hand = ["the-dungeon-casino"]
    assert situation(Ann=seat(carried=["flaming-armor"], hand=hand)).refuses("Ann: play the-dungeon-casino")
    assert meets("bigfoot", Ann=seat(carried=["horny-helmet"], hand=hand)).refuses(
        "Ann: play the-dungeon-casino"
    )


@about("restraining-order")
def test_what_a_restrained_rival_played_for_one_stays():
    bo = seat(hand=["baby", "sleep-potion", "big-feet"])
    table = meets("bigfoot", Ann=seat(hand=["restraining-order"]), Bo=bo)
    table.play("Bo: play baby", "Bo: play sleep-potion on players", "Bo: play big-feet on Cy")
    table.play("Ann: play restraining-order on Bo")
    assert (table["Bo"].hand, table.combat, table["Cy"].in_play) == ([], (3, 7), ["big-feet"])


@about("restraining-order")
@pytest.mark.parametrize(("rival", "level", "hand"), [("Bo", 5, ["duck-of-doom"]), ("Cy", 3, [])])
def test_a_restrained_rival_takes_back_their_own_curse_as_it_lands(rival, level, hand):
    table = situation(Ann=seat(5, hand=["restraining-order"]), Bo=seat(hand=["duck-of-doom"]))
    table.play("Bo: play duck-of-doom on Ann", f"Ann: play restraining-order on {rival}")
    assert (table["Ann"].level, table["Bo"].hand) == (level, hand)
    assert ("duck-of-doom" in table.discards("door")) == (not hand)


@about("restraining-order", "potion-of-apathy")
@pytest.mark.parametrize("play", ["restraining-order on Bo", "potion-of-apathy"])
def test_a_monster_that_was_brought_is_taken_back_too(play):
    bo = seat(hand=["mr-bones", "pit-bull", "wandering-monster"])
    table = meets("king-tut", Ann=seat(hand=[play.split()[0]]), Bo=bo).step(*BO_HELPS)
    table.play("Bo: play wandering-monster with pit-bull", "Bo: play mr-bones", f"Ann: play {play}")
    assert (table["Bo"].hand, table.combat[1]) == (["mr-bones", "pit-bull", "wandering-monster"], 16)


@about("deus-ex-machinegun")
def test_the_machinegun_takes_the_levels_for_an_earlier_kill_too():
    ann = seat(hand=["potion-of-halitosis", "deus-ex-machinegun"])
    table = meets_both("floating-nose", "bigfoot", Ann=ann, Bo=seat(in_play=["elf"])).step(*BO_HELPS)
    table.play("Ann: play potion-of-halitosis on floating-nose")
    assert table.events("monster-killed")
    table.play("Ann: play deus-ex-machinegun", "Ann: claim")
    assert (spoils(table["Ann"]), table["Bo"].level) == ((1, 0), 1)
