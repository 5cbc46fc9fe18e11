"""The Overdue Book, and the Spells."""

import pytest

from tests.cards.scenes import BO_HELPS, about, owns
from tests.table import seat
from tests.wilds.scenes import THREE_CARDS, attached, caught_by, cursed_by, meets, situation, spells

BOOK = "the-overdue-book"
READER = seat(in_play=[BOOK])
BORROWER = seat(hand=THREE_CARDS)


def has_book_and_spell(player):
    return BOOK in player.in_play and spells(player) == 1


@about(BOOK)
def test_the_book_opens_itself_and_brings_a_spell_unless_it_is_a_gift():
    table = meets("crabs", treasures=[BOOK], Ann=seat(2)).play("Ann: claim")
    assert has_book_and_spell(table["Ann"])
    bo = table.step(f"Ann: trade Bo giving {BOOK}", "Bo: accept")["Bo"]
    assert (bo.strength, bo.hand) == (4, [])


@pytest.mark.ruling("NOMICON-1")
def test_a_curse_leaves_it_on_top_of_the_discards_for_anyone_to_lure():
    table = cursed_by("lose-1-small-item", treasure_discards=["huge-rock"], Ann=READER, Bo=BORROWER)
    assert table.discards("treasure") == [BOOK, "huge-rock"]
    assert has_book_and_spell(table.play("Bo: use lure")["Bo"])


@pytest.mark.ruling("NOMICON-2")
def test_a_curse_travels_with_it_as_far_as_the_discards():
    bo = seat(5, hand=THREE_CARDS)
    table = situation(
        doors=["lose-1-small-item"], Ann=seat(5, hand=THREE_CARDS), Bo=bo, Cy=attached("backfire", BOOK)
    )
    assert table.play("Ann: use lure")["Ann"].strength == 2
    assert table.play("Ann: kick").play("Bo: use lure")["Bo"].strength == 8


@pytest.mark.ruling("NOMICON-3")
def test_no_curse_binds_it():
    table = situation(Ann=attached("dud", BOOK)).step(f"Ann: trade Bo giving {BOOK}", "Bo: accept")
    assert (owns(table["Ann"]), table["Bo"].links) == ([], {"dud": BOOK})
    assert owns(caught_by("the-previous-party", Ann=attached("dud", BOOK, 4))["Ann"]) == []


@about("recall-notice")
@pytest.mark.ruling("NOMICON-4", "NOMICON-5")
def test_it_can_be_put_out_of_the_game_while_in_play_and_recalled_even_from_there():
    ann = seat(hand=["oubliette", "recall-notice"])
    table = situation(cancelling=True, treasure_discards=[BOOK], Ann=ann, Bo=seat(in_play=["huge-rock"]))
    assert [move for move in table.moves("Ann") if "play oubliette" in move] == [
        "play oubliette on @1/huge-rock"
    ]
    table = situation(cancelling=True, Ann=ann, Bo=READER).play(f"Ann: play oubliette on Bo/{BOOK}")
    assert (table.view().banished, owns(table["Bo"])) == ([BOOK], [])
    assert has_book_and_spell(table.play("Ann: play recall-notice")["Ann"])
    assert table.view().banished == []


@pytest.mark.ruling("NOMICON-6")
def test_it_seeks_out_the_dead_once_they_are_looted():
    table = caught_by("gorgonzola", Ann=seat(hand=THREE_CARDS), Bo=seat(2), Cy=READER)
    assert (table.prompt[1], owns(table["Cy"])) == ("loot", [BOOK])
    assert has_book_and_spell(table.play()["Ann"])


@pytest.mark.ruling("NOMICON-7")
@pytest.mark.parametrize(("rolls", "lucky"), [([2, 5], "Bo"), ([5, 2], "Ann")])
def test_those_who_die_together_roll_for_it(rolls, lucky):
    table = meets("gorgonzola", dice=[1, 1, *rolls], Ann=seat(2), Bo=seat(3), Cy=READER)
    table.play(*BO_HELPS, "Ann: run")
    assert [name for name in table.names if has_book_and_spell(table[name])] == [lucky]


@pytest.mark.ruling("NOMICON-8")
def test_looting_it_brings_a_spell():
    table = caught_by("gorgonzola", Ann=seat(in_play=[BOOK], hand=THREE_CARDS), Bo=seat(2))
    assert has_book_and_spell(table.step(f"Bo: choose {BOOK}")["Bo"])


@pytest.mark.ruling("NOMICON-9")
def test_stealing_it_brings_a_spell():
    table = situation(dice=[6], Ann=seat(in_play=["thief"], hand=["elf"]), Bo=READER)
    assert has_book_and_spell(table.play(f"Ann: use steal on Bo/{BOOK} with elf")["Ann"])


@pytest.mark.ruling("NOMICON-10")
def test_seizing_it_brings_a_spell():
    table = meets("pit-bull", Ann=seat(hand=["help-me-out-here"]), Bo=READER)
    assert has_book_and_spell(table.play(f"Ann: play help-me-out-here on Bo/{BOOK}")["Ann"])


@pytest.mark.ruling("NOMICON-11")
def test_whoever_sells_it_gets_it_back_that_turn_only_with_a_recall_notice():
    ann = seat(in_play=[BOOK], carried=["magic-lamp"], hand=[*THREE_CARDS, "recall-notice"])
    table = situation(Ann=ann, Bo=BORROWER).step(f"Ann: sell magic-lamp {BOOK}")
    assert (table.refuses("Ann: use lure"), "use lure" in table.moves("Bo")) == ("X-WANDER", True)
    assert has_book_and_spell(table.play("Ann: play recall-notice")["Ann"])


@pytest.mark.ruling("NOMICON-12")
def test_it_is_lured_into_a_combat_and_out_again():
    table = meets("gazebo", Ann=BORROWER, Bo=READER, Cy=BORROWER)
    assert table.step("Ann: use lure").combat == (4, 8)
    assert table.step("Cy: use lure").combat == (1, 8)


@about("uncomfortably-warm-ball")
@pytest.mark.ruling("NOMICON-13")
def test_a_spell_is_discarded_at_once_and_can_come_round_in_the_same_combat():
    ball = "uncomfortably-warm-ball"
    rest = [
        name for name, card in situation().view().box.cards.items() if card.kind == "spell" and name != ball
    ]
    table = meets("gazebo", Ann=seat(hand=[ball, "wizards-laundry"]), Bo=seat(hand=rest))
    assert (table.step(f"Ann: play {ball}").combat, table.discards("spell")) == ((5, 8), [ball])
    assert table.step("Ann: play wizards-laundry", f"Ann: play {ball}").combat == (9, 8)


@pytest.mark.ruling("NOMICON-15")
def test_passing_the_book_around_does_not_hold_up_a_claim_but_a_spell_that_matters_does():
    spell = {"spell": ["power-word-actually"]}
    table = meets("pit-bull", decks=spell, Ann=seat(4), Bo=READER, Cy=BORROWER).step("Ann: claim", "Bo: pass")
    stamp = table.view().window.stamp
    table.step("Cy: now use lure")
    assert (table.window, table.view().window.stamp, table.waiting_for) == ("claim", stamp, ["Cy"])
    table.step("Cy: now play power-word-actually")
    assert (table.window, table.combat) == (None, (0, 2))


@about("power-word-actually")
def test_actually_costs_a_rival_in_the_fight_4():
    table = meets("gazebo", Ann=seat(9), Bo=seat(hand=["power-word-actually"]))
    assert table.step("Bo: play power-word-actually on Ann").combat == (5, 8)


@about("detect-loose-change")
def test_there_is_a_treasure_down_the_sofa():
    table = situation(treasures=["lucky-penny"], Bo=seat(hand=["detect-loose-change"]))
    assert table.step("Bo: play detect-loose-change")["Bo"].hand == ["lucky-penny"]


@about("rearrange-furniture")
def test_the_furniture_can_be_rearranged_in_the_middle_of_a_rivals_fight():
    layout = {"table": ["the-nursery-slopes"], "decks": {"dungeon": ["the-executive-floor"]}}
    table = meets("gazebo", Bo=seat(hand=["rearrange-furniture"]), **layout)
    assert table.step("Bo: play rearrange-furniture").combat == (1, 11)
