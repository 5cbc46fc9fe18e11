"""The Changeling, and the enhancers of Races and Classes."""

import pytest

from tests.cards.scenes import about, all_pass, owns, spoils
from tests.table import seat
from tests.wilds.scenes import attached, foe, meets, situation


@about("changeling")
def test_a_changeling_passes_for_elf_and_halfling_but_has_none_of_their_gifts():
    ann = seat(in_play=["changeling"], hand=["bow-with-ribbons", "stepladder"])
    table = situation(doors=["drooling-slime"], Ann=ann)
    table.step("Ann: play bow-with-ribbons", "Ann: play stepladder", "Ann: kick")
    assert (table.combat, foe(table).escape_on) == ((8, 5), 5)


@about("changeling")
def test_a_changeling_switches_one_card_for_a_door_in_each_turn_of_their_own():
    changeling = seat(in_play=["changeling"], hand=["elf", "dwarf"])
    table = situation(doors=["crabs"], Ann=changeling, Bo=changeling)
    assert table.refuses("Bo: use switch with elf") == "changeling"
    assert table.step("Ann: use switch with elf")["Ann"].hand == ["crabs", "dwarf"]
    assert table.refuses("Ann: use switch with dwarf") == "changeling"


@about("changeling")
@pytest.mark.parametrize(("level", "classes"), [(9, ["wizard"]), (10, ["thief", "wizard"])])
def test_an_epic_changeling_leads_a_double_life(level, classes):
    table = situation(epic=True, Ann=seat(level, in_play=["changeling", "thief"], hand=["wizard"]))
    assert owns(table.play("Ann: play wizard")["Ann"]) == ["changeling", *classes]


@about("veteran")
def test_a_veteran_has_2_more_until_a_change_of_career():
    table = situation(Ann=seat(in_play=["thief"], hand=["veteran", "wizard"]))
    assert table.step("Ann: play veteran")["Ann"].strength == 3
    assert owns(table.play("Ann: play wizard")["Ann"]) == ["wizard"]


@about("shady")
@pytest.mark.ruling("RELOAD-1")
@pytest.mark.parametrize(
    ("meddling", "level"),
    [
        ("play enraged", 2),
        ("play jar-of-bees on monsters", 2),
        ("use backstab on Ann with enraged", 2),
        ("play jar-of-bees on players", 1),
    ],
)
def test_the_shady_go_up_a_level_when_their_victim_runs(meddling, level):
    bo = attached("shady", "elf", in_play=["thief"], hand=["enraged", "jar-of-bees"])
    assert meets("gazebo", dice=[6], Bo=bo).play(f"Bo: {meddling}", "Ann: run")["Bo"].level == level


@about("shady")
@pytest.mark.ruling("RELOAD-1")
def test_the_shady_gain_nothing_from_a_victim_who_wins_anyway():
    table = meets("crabs", Ann=seat(8), Bo=attached("shady", "elf", hand=["enraged"]))
    table.play("Bo: play enraged", "Ann: claim")
    assert (table["Ann"].level, table["Bo"].level) == (9, 1)


@about("shady", "lofty")
@pytest.mark.ruling("RELOAD-2")
def test_one_can_be_shady_and_lofty_at_once():
    ann = seat(3, in_play=["dwarf"], hand=["shady", "lofty", "enraged"])
    table = situation(doors=["crabs", "gazebo"], dice=[6], Ann=ann)
    table.play("Ann: play shady", "Ann: play lofty", "Ann: kick", "Ann: claim", "Ann: choose yes", "Ann: end")
    assert table["Ann"].level == 5
    assert table.play("Bo: kick", "Ann: play enraged", "Bo: run")["Ann"].level == 6


@pytest.mark.ruling("RELOAD-3")
@pytest.mark.parametrize(("card", "other"), [("shady", "thief"), ("lofty", "thief"), ("veteran", "elf")])
def test_an_enhancer_needs_a_card_of_its_kind(card, other):
    table = situation(Ann=seat(in_play=[other], hand=[card]))
    assert table.refuses(f"Ann: play {card}") == "X-ATTACH"
    assert table.refuses(f"Ann: play {card} on {other}") == "X-ATTACH"


@pytest.mark.ruling("RELOAD-4")
@pytest.mark.parametrize(("card", "host"), [("shady", "elf"), ("lofty", "elf"), ("veteran", "thief")])
def test_an_enhancer_is_played_and_dropped_when_a_race_could_be(card, host):
    player = seat(in_play=[host], hand=[card])
    table = meets("gazebo", Ann=player)
    assert table.step(f"Ann: play {card}")["Ann"].links == {card: host}
    assert situation(Bo=player).refuses(f"Bo: play {card}") == "R-TIME-2"
    table = situation(door_discards=[card], Bo=seat(in_play=[host], hand=["wand-of-dowsing"]))
    assert table.step(f"Bo: play wand-of-dowsing on {card}", f"Bo: play {card}")["Bo"].links == {card: host}
    assert owns(situation(Bo=attached(card, host)).step(f"Bo: discard {card}")["Bo"]) == [host]


@about("lofty")
@pytest.mark.ruling("RELOAD-5")
@pytest.mark.parametrize(("answer", "gains"), [("yes", (5, 0)), ("no", (4, 1))])
def test_the_lofty_may_leave_the_treasure_unseen_for_a_level(answer, gains):
    table = all_pass(meets("crabs", Ann=attached("lofty", "elf", 3)).step("Ann: claim"))
    assert (table.prompt, table["Ann"].hand, table.view().aside) == (("Ann", "forgo", ["no", "yes"]), [], [])
    assert spoils(table.play(f"Ann: choose {answer}")["Ann"]) == gains
    assert table.discards("treasure") == []
