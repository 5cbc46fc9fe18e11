"""What a server asks of a game."""

import pytest

from doorkick import referee
from tests.table import seat, situation


@pytest.mark.parametrize(
    ("word", "rule"),
    [
        ("hand/magic-missile", "R-TIME-6"),
        ("hand/leather-armor", "R-TIME-5"),
        ("hand/net-troll", "R-TIME-7"),
        ("hand/boil-an-anthill", None),
        ("play/staff-of-napalm", "R-ITEM-7"),
        ("play/chicken-on-your-head", "R-CURSE-9"),
    ],
)
def test_an_unlit_card_has_a_reason(word, rule):
    hand = ["magic-missile", "leather-armor", "net-troll", "boil-an-anthill"]
    table = situation(Bo=seat(hand=hand, in_play=["chicken-on-your-head"], carried=["staff-of-napalm"]))
    before = table.game.copy()
    [refusal] = referee.why_not(table.game, 1, [word])
    assert (refusal and refusal.rule) == rule
    assert table.game == before


@pytest.mark.parametrize(
    ("cards", "bears"),
    [
        ({"in_play": ["elf", "leather-armor"], "hand": ["boil-an-anthill", "gazebo"]}, False),
        ({"hand": ["enraged"]}, True),
        ({"carried": ["sleep-potion"]}, True),
        ({"hand": ["duck-of-doom"]}, True),
        ({"hand": ["wandering-monster"]}, False),
        ({"hand": ["wandering-monster", "gazebo"]}, True),
        ({"in_play": ["thief"], "hand": ["gazebo"]}, True),
    ],
)
def test_only_what_can_change_a_claimed_win_bears_on_it(cards, bears):
    table = situation(doors=["pit-bull"], Ann=seat(5), Bo=seat(**cards)).step("Ann: kick", "Ann: claim")
    assert referee.bears_on_window(table.game, 1) is bears


def test_a_player_whose_help_would_win_is_woken_before_the_fighter_runs():
    table = situation(doors=["net-troll"], Ann=seat(5), Bo=seat(6), Cy=seat(5)).step("Ann: kick", "Ann: run")
    assert [referee.bears_on_window(table.game, each) for each in (1, 2)] == [True, False]


def test_charity_just_received_bears_on_the_end_of_the_turn():
    hand = ["leather-armor", "crabs", "gazebo", "harpies", "amazon"]
    table = situation(doors=["baby", "mate"], Ann=seat(3, hand=hand[:4]), Bo=seat(2))
    table.step("Ann: kick", "Ann: loot", "Ann: end", "Ann: choose leather-armor")
    assert [referee.bears_on_window(table.game, each) for each in (1, 2)] == [False, True]


def test_a_move_that_drew_or_rolled_cannot_be_taken_back():
    table = situation(doors=["net-troll"], Ann=seat(hand=["leather-armor"]))
    table.step("Ann: play leather-armor", "Ann: kick")
    assert [referee.may_take_back(move.events) for move in table.history] == [True, False]
