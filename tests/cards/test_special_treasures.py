"""The Hireling, Hoard! and Really Impressive Title."""

import pytest

from tests.cards.scenes import (
    ANN_GIVES_UP,
    BO_HELPS,
    about,
    caught_by,
    cursed_by,
    fates,
    first_deal,
    meets,
    meets_both,
    owns,
    spoils,
)
from tests.table import seat, situation

TITLE = "really-impressive-title"
THREE = ["huge-rock", "magic-lamp", "stepladder"]


@pytest.mark.parametrize("card", ["hireling", TITLE])
def test_it_is_no_item_to_sell_trade_or_curse_away(card):
    ann = seat(in_play=[card], hand=["pollymorph-potion"])
    assert situation(Ann=ann).refuses(f"Ann: sell {card} pollymorph-potion") == "R-SELL-5"
    assert situation(Ann=ann).refuses(f"Ann: trade Bo giving {card}") == "R-TRADE-1"
    for curse in ("lose-1-small-item", "income-tax", "truly-obnoxious-curse"):
        assert owns(cursed_by(curse, Ann=ann)["Ann"]) == [card]


@about("hireling")
def test_the_hireling_adds_1_at_any_time_and_is_no_helper():
    assert meets("gazebo", Ann=seat(hand=["hireling"])).step("Ann: play hireling").combat == (2, 8)
    table = meets("net-troll", Bo=seat(hand=["hireling"])).step(*BO_HELPS, "Bo: play hireling")
    assert table.combat == (3, 10)
    assert meets("net-troll", Ann=seat(in_play=["hireling"])).step(*BO_HELPS).combat == (3, 10)


@about("hireling")
def test_the_hireling_holds_one_item_beyond_all_limits_and_may_change_it():
    table = situation(
        Ann=seat(in_play=["hireling", "huge-rock"], carried=["bow-with-ribbons", "staff-of-napalm"])
    )
    assert table.step("Ann: use hireling on bow-with-ribbons")["Ann"].strength == 9
    assert table.step("Ann: use hireling on staff-of-napalm")["Ann"].strength == 10
    assert table["Ann"].carried == ["bow-with-ribbons"]


@about("hireling")
def test_the_hireling_changes_nothing_in_combat_and_keeps_the_big_limit():
    ann = seat(in_play=["hireling", "huge-rock"], carried=["staff-of-napalm"], hand=["stepladder"])
    table = situation(Ann=ann).step("Ann: use hireling on stepladder")
    assert table["Ann"].strength == 8
    assert table.refuses("Ann: use hireling on staff-of-napalm") == "R-ITEM-10"
    assert meets("gazebo", Ann=ann).refuses("Ann: use hireling on staff-of-napalm") == "R-TIME-2"


@about("hireling")
def test_the_hireling_buys_his_owner_alone_an_escape_from_every_monster_and_drops_his_load():
    table = meets_both(
        "net-troll", "pit-bull", dice=[1, 1], Ann=seat(in_play=["hireling", "bow-with-ribbons"])
    )
    table.play(*BO_HELPS, *ANN_GIVES_UP, "Ann: use hireling")
    assert fates(table) == [
        "Ann escaped net-troll",
        "Ann escaped pit-bull",
        "Bo caught net-troll",
        "Bo caught pit-bull",
    ]
    assert (owns(table["Ann"]), sorted(table.discards("treasure"))) == ([], ["bow-with-ribbons", "hireling"])


@about("hireling")
def test_the_hireling_is_no_use_after_the_roll():
    table = meets("gazebo", dice=[1], Ann=seat(in_play=["hireling"])).step("Ann: run", "Ann: choose gazebo")
    assert table.refuses("Ann: use hireling") == "R-RUN-15"


@about("hireling", "hippogriff")
def test_a_hireling_who_is_taken_drops_his_load_and_one_who_is_looted_leaves_it():
    ann = seat(4, in_play=["hireling", "bow-with-ribbons"])
    table = caught_by("hippogriff", Ann=ann).play("Cy: choose hireling")
    assert (table["Cy"].in_play, table.discards("treasure")) == (["hireling"], ["bow-with-ribbons"])
    table = caught_by("stoned-golem", Ann=ann, Bo=seat(2)).play("Bo: choose hireling")
    assert (table["Bo"].hand, table["Cy"].hand) == (["hireling"], ["bow-with-ribbons"])


@about("hireling")
def test_the_hireling_stays_when_his_load_is_cursed_away():
    table = cursed_by("lose-1-small-item", Ann=seat(in_play=["hireling", "bow-with-ribbons"]))
    assert (owns(table["Ann"]), table["Ann"].links) == (["hireling"], {})


@about("hoard")
def test_a_hoard_drawn_face_down_is_shown_and_brings_three_hidden_treasures():
    table = meets("pit-bull", treasures=["hoard", *THREE], Ann=seat(3)).play("Ann: claim")
    assert (table["Ann"].hand, table.discards("treasure")) == (THREE, ["hoard"])
    assert [event.card for event in table.events("revealed", seen_by="Bo")] == ["hoard"]
    assert [card for event in table.events(seen_by="Bo") for card in event.cards] == []


@about("hoard")
def test_a_hoard_won_with_a_helper_joins_the_pile_face_up():
    table = meets("pit-bull", treasures=["hoard", *THREE], Bo=seat(3))
    table.play(
        "Ann: ask Bo paying 2 picking first", "Bo: accept", "Ann: claim", "Bo: choose huge-rock stepladder"
    )
    assert (table["Ann"].hand, table["Bo"].hand) == (["magic-lamp"], ["huge-rock", "stepladder"])
    assert list(table.events("drew-face-up", seen_by="Cy")[-1].cards) == THREE


@about("hoard")
def test_a_hoard_in_the_deal_makes_a_hand_of_six_treasures():
    table = first_deal(lambda table: table.discards("treasure") == ["hoard"])
    assert sorted(spoils(table[name])[1] for name in table.names) == [4, 4, 6]


@about(TITLE)
def test_the_title_adds_3_for_anyone_with_no_slot():
    ann = seat(
        in_play=["huge-rock", "helm-of-courage", "leather-armor", "boots-of-butt-kicking"], hand=[TITLE]
    )
    assert situation(Ann=ann).play(f"Ann: play {TITLE}")["Ann"].strength == 11


@about(TITLE)
def test_the_title_is_played_when_an_item_could_be():
    assert meets("gazebo", Ann=seat(hand=[TITLE])).refuses(f"Ann: play {TITLE}") == "R-COMBAT-10"
    assert situation(Bo=seat(hand=[TITLE])).refuses(f"Bo: play {TITLE}") == "R-TIME-5"
    table = meets("pit-bull", treasures=[TITLE], Bo=seat(3))
    table.play("Ann: ask Bo paying 1", "Bo: accept", "Ann: claim", f"Bo: play {TITLE}")
    assert table["Bo"].strength == 6
