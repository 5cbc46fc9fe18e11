"""The sentences of refusals."""

import pytest

from doorkick import IllegalAction
from tests.table import seat, situation


@pytest.mark.parametrize(
    ("cards", "move", "sentence"),
    [
        (
            {"in_play": ["cleric"], "hand": ["mate"]},
            "use turn with mate",
            "Turning works only against Undead monsters.",
        ),
        (
            {"in_play": ["warrior"], "hand": ["mate"]},
            "use berserk with warrior",
            "Warrior cannot pay for its own ability.",
        ),
        (
            {"hand": ["yuppie-water"]},
            "play yuppie-water",
            "Yuppie Water helps only Elves who are in the combat.",
        ),
        (
            {"hand": ["baby", "mate"]},
            "play baby with mate",
            'No other card goes with Baby: leave out "with".',
        ),
        ({"hand": ["baby"]}, "play baby on @1", "Baby cannot be aimed at Bo."),
        (
            {"hand": ["broad-sword"], "carried": ["spiky-knees"]},
            "use floating-nose with broad-sword",
            "That is paid from the table, and Broad Sword is in your hand.",
        ),
        (
            {"hand": ["broad-sword"]},
            "use floating-nose with broad-sword",
            "For Floating Nose you must discard an Item worth 200 gold or more from the table, "
            "and you have none.",
        ),
    ],
)
def test_a_refusal_says_what_was_lacking(cards, move, sentence):
    table = situation(doors=["floating-nose"], Ann=seat(**cards)).step("Ann: kick")
    with pytest.raises(IllegalAction) as refusal:
        table.game.apply(0, move)
    assert refusal.value.reason == sentence


def test_an_ambiguous_word_is_refused_with_the_choices():
    table = situation(Ann=seat(hand=["wishing-ring", "wand-of-dowsing"], carried=["wishing-ring"]))
    with pytest.raises(
        IllegalAction, match=r'"wishing-ring" .* hand/wishing-ring, play/wishing-ring'
    ) as refusal:
        table.game.apply(0, "sell wishing-ring wand-of-dowsing")
    assert refusal.value.rule == "N-WORD"


def test_an_ability_of_a_carried_item_needs_it_equipped():
    table = situation(doors=["gazebo"], Ann=seat(carried=["kneepads-of-allure"]), Bo=seat(5)).step(
        "Ann: kick"
    )
    with pytest.raises(IllegalAction, match="Kneepads of Allure is not equipped"):
        table.game.apply(0, "use kneepads-of-allure on Bo")
