"""What the referee works out for one player: blunders, the best gear, and prices."""

import pytest

from doorkick.game import reading, state_of
from doorkick.referee.blunders import Blunder, blunder
from doorkick.referee.outfits import best_gear, harmless
from doorkick.referee.prices import prices, proceeds
from doorkick.referee.trials import blinded
from doorkick.text.notation import parse
from tests.table import seat, situation

POTIONS = ["magic-missile", "electric-radioactive-acid-potion"]


def about(table, line):
    name, _, move = line.partition(": ")
    before = table.game.copy()
    found = blunder(table.game, table.names.index(name), parse(move))
    assert table.game == before
    return found


def fight(monster="bigfoot", **layout):
    """Ann faces Bigfoot, of Level 12, unless told otherwise."""
    return situation(doors=[monster], **layout).step("Ann: kick")


@pytest.mark.parametrize(
    ("ann", "cards"),
    [
        (seat(5, hand=[*POTIONS, "crabs"]), POTIONS),
        (seat(8, hand=[*POTIONS, "flaming-poison-potion"]), 1),
        (seat(1, hand=POTIONS), None),
        (seat(7, hand=["magic-missile"]), None),
        (seat(1, hand=["magic-lamp"]), ["magic-lamp"]),
        (seat(9, in_play=["warrior", "leather-armor"], hand=["crabs", "harpies"]), ["warrior"] * 2),
    ],
)
def test_running_is_a_blunder_only_if_the_runners_cards_would_win(ann, cards):
    found = about(fight(Ann=ann), "Ann: run")
    if cards == 1:
        assert len(found.cards) == 1
    else:
        assert (found and (found.kind, sorted(found.cards))) == (cards and ("run", sorted(cards)))


def test_a_helper_who_could_win_is_asked_before_letting_the_fighter_run():
    table = fight(Ann=seat(5), Bo=seat(4, hand=["magic-missile"]), Cy=seat(hand=["sleep-potion"]))
    table.step("Ann: ask Bo", "Bo: accept", "Ann: run")
    assert about(table, "Bo: pass") == Blunder("run", cards=("magic-missile",))
    assert about(table, "Cy: pass") is None


@pytest.mark.parametrize(
    ("card", "level", "asked"),
    [
        ("enraged", 9, True),
        ("lose-a-level", 9, True),
        ("kill-the-hireling", 9, True),
        ("wand-of-dowsing", 9, True),
        ("enraged", 8, False),
        ("boil-an-anthill", 9, False),
        ("crabs", 9, False),
    ],
)
def test_a_pass_is_a_blunder_if_a_rival_would_win_and_something_can_be_tried(card, level, asked):
    ann = seat(level, in_play=["hireling", "huge-rock"], links={"hireling": "huge-rock"})
    table = fight("net-troll", Ann=ann, Bo=seat(hand=[card]), door_discards=["humongous"]).step("Ann: claim")
    assert about(table, "Bo: pass") == (Blunder("pass", (0,), (card,)) if asked else None)


def test_help_that_wins_a_rival_the_game_is_a_blunder_however_it_is_given():
    table = fight(Ann=seat(9), Bo=seat(5, hand=["magic-missile"]), Cy=seat(1, hand=["sleep-potion"]))
    assert about(table, "Bo: volunteer for 2") == Blunder("help", (0,))
    assert about(table, "Cy: volunteer") == Blunder("help-short", (0,))
    assert about(table, "Bo: play magic-missile on players") == Blunder("play", (0,))
    assert about(table, "Bo: play magic-missile on monsters") is None
    assert about(table, "Cy: play sleep-potion on players") is None
    assert about(table, "Ann: ask anyone") is None
    table.step("Ann: ask Bo")
    assert about(table, "Bo: accept") == Blunder("help", (0,))
    assert about(table, "Bo: decline") is None


@pytest.mark.parametrize(
    ("level", "shared", "winners"), [(5, False, (1,)), (9, False, None), (9, True, None)]
)
def test_an_elf_may_win_by_helping_unless_the_fighter_wins_too(level, shared, winners):
    table = fight(Ann=seat(level), Bo=seat(9, in_play=["elf"]), rules={"shared_wins": shared})
    for move in ("ask Bo", "ask anyone"):
        assert about(table, f"Ann: {move}") == (winners and Blunder("help", winners))
    assert about(table, "Ann: ask Cy") is None
    assert about(table, "Bo: volunteer") == (Blunder("help", (0,)) if (level, shared) == (9, False) else None)


def test_a_level_that_makes_the_kill_the_last_one_is_a_blunder():
    table = fight("pit-bull", Ann=seat(8), Bo=seat(hand=["boil-an-anthill"]))
    assert about(table, "Bo: play boil-an-anthill on Ann") == Blunder("play", (0,))
    assert about(table, "Bo: play boil-an-anthill on Bo") is None


@pytest.mark.parametrize(
    ("held", "cards"), [(["leather-armor", "gazebo"], ("leather-armor",)), (["gazebo"] * 1, None), ([], None)]
)
def test_ending_into_charity_is_a_blunder_only_with_a_card_to_play(held, cards):
    table = situation(doors=["enraged", "ancient"], Ann=seat(hand=["crabs", "harpies", "bigfoot", *held]))
    table.step("Ann: kick", "Ann: loot")
    assert about(table, "Ann: end") == (cards and Blunder("charity", cards=cards))


def test_a_trial_knows_nothing_that_is_hidden():
    game = situation(Ann=seat(hand=["elf"]), Bo=seat(hand=["crabs"]), door_discards=["thief", "amazon"]).game
    other = game.copy()
    state = state_of(other)
    hand, deck, pile = state.players[1].hand, state.decks["door"], state.discards["door"]
    hand[0], deck[0], pile[0] = deck[0], pile[0], hand[0]
    deck.reverse()
    state.seed, state.dice = bytes(reversed(state.seed)), (6, 6)
    assert other != game
    assert blinded(other, 0) == blinded(game, 0)
    assert blinded(game, 0).view(0) == game.view(0)


@pytest.mark.parametrize(
    ("ann", "worn", "gain"),
    [
        (seat(hand=["leather-armor", "flaming-armor", "crabs"]), ["flaming-armor"], 2),
        (
            seat(
                in_play=["chainsaw-of-bloody-dismemberment"],
                hand=["buckler-of-swashing", "sneaky-bastard-sword"],
            ),
            ["buckler-of-swashing", "sneaky-bastard-sword"],
            1,
        ),
        (seat(hand=["boots-of-running-really-fast"]), ["boots-of-running-really-fast"], 0),
        (seat(in_play=["flaming-armor"], carried=["leather-armor", "staff-of-napalm"]), [], 0),
    ],
)
@pytest.mark.parametrize("cheating", [False, True])
def test_the_best_gear_is_the_strongest_that_is_legal_and_wastes_no_move(ann, worn, gain, cheating):
    table = situation(Ann=ann, rules={"cheating": cheating})
    before = table["Ann"].strength
    moves, promised, _ = best_gear(table.game, 0)
    table.step(*(f"Ann: {move}" for move in moves))
    assert (sorted(move.card for move in moves), promised) == (worn, gain)
    assert table["Ann"].strength == before + gain
    assert not reading(table.game)[0].players[0].cheated


@pytest.mark.parametrize(
    ("worn", "held", "named"),
    [
        ("boots-of-running-really-fast", "boots-of-butt-kicking", ["boots-of-running-really-fast"]),
        ("leather-armor", "mithril-armor", []),
    ],
)
def test_the_best_gear_names_an_item_with_a_power_that_it_takes_off(worn, held, named):
    moves, _, off = best_gear(situation(Ann=seat(in_play=[worn], hand=[held])).game, 0)
    assert ([move.card for move in moves], off) == ([held], named)


@pytest.mark.parametrize(
    ("worn", "held", "safe"),
    [
        ([], ["elf", "leather-armor", "magic-missile", "duck-of-doom"], ["elf", "leather-armor"]),
        (["elf", "leather-armor"], ["dwarf", "flaming-armor", "thief"], ["thief"]),
        (["mithril-armor"], ["wizard", "cloak-of-obscurity"], []),
        ([], ["huge-rock"], ["huge-rock"]),
        ([], ["huge-rock", "mithril-armor"], []),
    ],
)
@pytest.mark.parametrize("cheating", [False, True])
def test_a_play_is_harmless_only_if_nothing_is_lost_by_it(worn, held, safe, cheating):
    game = situation(Ann=seat(in_play=worn, hand=held), rules={"cheating": cheating}).game
    assert sorted(move.card for move in harmless(game, 0, game.legal_actions(0))) == safe


def test_no_play_is_harmless_in_a_fight():
    table = situation(doors=["platycore"], Ann=seat(hand=["wizard"]))
    table.step("Ann: kick")
    assert harmless(table.game, 0, [parse("play wizard")]) == []


def test_a_price_counts_what_is_on_the_item_and_no_other_hand_is_priced():
    ann = seat(in_play=["buckler-of-swashing", "sentimental-value"], hand=["leather-armor", "crabs"])
    ann["links"] = {"sentimental-value": "buckler-of-swashing"}
    game = situation(packs=["base", "wilds"], Ann=ann, Bo=seat(hand=["slimy-armor"])).game
    assert list(prices(game, 0)) == [("hand/leather-armor", 200, 1), ("@0/buckler-of-swashing", 1000, 3)]
    assert proceeds(game, 0, ("play/buckler-of-swashing",), False) == (1000, 1, 0, "")
    assert proceeds(game, 0, ("hand/leather-armor",), True) == (400, 0, 600, "hand/leather-armor")
