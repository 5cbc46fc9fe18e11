"""The turn and the hand limit."""

import pytest

from tests.table import seat, situation

EIGHT_CARDS = ["elf", "elf", "elf", "dwarf", "dwarf", "dwarf", "thief", "thief"]


@pytest.mark.rule("F-181")
def test_there_is_time_to_play_trade_and_sell_before_the_door():
    table = situation(
        doors=["net-troll"], Ann=seat(hand=["elf", "wand-of-dowsing"]), Bo=seat(carried=["bow-with-ribbons"])
    )
    table.play("Ann: play elf", "Ann: trade Bo taking bow-with-ribbons", "Bo: accept")
    table.play("Ann: equip bow-with-ribbons", "Ann: sell wand-of-dowsing")
    assert table.play("Ann: kick").combat == (2 + 4, 10)


@pytest.mark.rule("F-182")
def test_cards_played_at_the_last_moment_need_not_be_given_away():
    table = situation(
        doors=["elf", "elf"], Ann=seat(5, hand=["leather-armor", "lose-a-level", "crabs", "thief", "dwarf"])
    )
    assert len(table.play("Ann: kick", "Ann: loot")["Ann"].hand) == 7
    table.play("Ann: play leather-armor", "Ann: play lose-a-level on Bo", "Ann: end")
    assert (table.turn, len(table["Ann"].hand), table.events("gave")) == ("Bo", 5, [])


@pytest.mark.rule("F-183")
def test_a_full_hand_is_no_trouble_until_charity():
    table = situation(doors=["wizard", "wizard"], Ann=seat(hand=EIGHT_CARDS))
    assert len(table.play("Ann: kick", "Ann: loot")["Ann"].hand) == 10
    assert len(table.play("Ann: end")["Ann"].hand) == 5


@pytest.mark.rule("F-184")
def test_only_the_active_player_gives_charity():
    table = situation(doors=["wizard", "wizard"], Bo=seat(5, hand=EIGHT_CARDS))
    table.play("Ann: kick", "Ann: loot", "Ann: end")
    assert (table.turn, len(table["Bo"].hand)) == ("Bo", 8)
