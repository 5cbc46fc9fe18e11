"""Each card of the sample sheet does in a game what its row says."""

import pytest

from tests.sheets.samples import TEXT, imported
from tests.table import seat, situation


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheet") / "flatmates.toml"
    path.write_text(imported(TEXT).text, encoding="utf-8")
    return lambda **layout: situation(packs=[path], **layout)


def test_the_sheet_imports_without_a_word_and_gets_pictures():
    built = imported(TEXT)
    assert built.problems == []
    icons = {card.name: card.icon for card in built.cards}
    assert (icons["Bathtub"], icons["Landlord's Ghost"]) == ("bathtub", "ghost")
    assert (icons["Tea Cosy of Tyranny"], icons["Hangry"]) == ("visored-helm", "upgrade")


def test_a_monster_is_stronger_against_wizards_and_takes_two_levels(table):
    game = table(doors=["laundry-mountain"], dice=[1], Ann=seat(4, in_play=["wizard"])).play("Ann: kick")
    assert game.combat == (4, 9)
    assert game.play("Ann: run")["Ann"].level == 2


def test_a_monster_is_hard_to_flee_and_takes_a_hat(table):
    game = table(doors=["Crème Brûlée Golem"], dice=[5], Ann=seat(in_play=["tea-cosy-of-tyranny"]))
    assert game.play("Ann: kick").combat == (3, 10)
    assert not game.play("Ann: run")["Ann"].in_play


def test_a_monster_picks_on_a_player_by_name_and_kills(table):
    game = table(doors=["landlords-ghost"], dice=[1, 2, 3], Bo=seat(4), Zed=seat(), Yan=seat())
    assert game.play("Bo: kick").combat == (4, 21)
    assert game.play("Bo: run").events("died")


def test_a_monster_spares_the_weak(table):
    game = table(doors=["landlords-ghost"], Ann=seat(3)).play("Ann: kick")
    assert game.combat == (3, 16)
    assert not game.play("Ann: run").events("died")


def test_a_curse_takes_a_level(table):
    assert table(doors=["stubbed-toe"], Ann=seat(3)).play("Ann: kick")["Ann"].level == 2


@pytest.mark.parametrize(("vote", "level"), [("yes", 2), ("no", 3)])
def test_the_table_decides(table, vote, level):
    game = table(doors=["sing-the-jingle"], Ann=seat(3))
    assert game.play("Ann: kick", "Bo: choose yes", f"Cy: choose {vote}")["Ann"].level == level


def test_a_curse_swaps_hands_with_the_leader(table):
    game = table(doors=["wrong-suitcase"], Ann=seat(hand=["elf"]), Cy=seat(5, hand=["mate"])).play(
        "Ann: kick"
    )
    assert (game["Ann"].hand, game["Cy"].hand) == (["mate"], ["elf"])


def test_a_class_an_item_an_enhancer_and_a_one_shot_all_count(table):
    ann = seat(in_play=["librarian", "dwarf", "bathtub"], hand=["burnt-toast"])
    game = table(doors=["mr-bones"], Ann=ann, Bo=seat(hand=["hangry"]))
    assert game.play("Ann: kick").combat == (7, 2)
    assert game.play("Bo: play hangry on mr-bones", "Ann: play burnt-toast on players").combat == (10, 7)


@pytest.mark.parametrize(("in_play", "kept"), [(["librarian"], 7), ([], 5)])
def test_a_class_keeps_seven_cards(table, in_play, kept):
    hand = ["crabs", "gazebo", "harpies", "lawyers", "amazon", "bigfoot"]
    game = table(doors=["mate", "baby"], Ann=seat(in_play=in_play, hand=hand))
    assert len(game.play("Ann: kick", "Ann: loot", "Ann: end")["Ann"].hand) == kept


def test_items_are_only_for_some(table):
    game = table(Ann=seat(in_play=["thief"], carried=["bathtub", "tea-cosy-of-tyranny"]))
    assert game.refuses("Ann: equip bathtub") == game.refuses("Ann: equip tea-cosy-of-tyranny") == "R-ITEM-7"


def test_a_level_up_gives_a_level(table):
    assert table(Ann=seat(hand=["took-out-the-bins"])).play("Ann: play took-out-the-bins")["Ann"].level == 2
