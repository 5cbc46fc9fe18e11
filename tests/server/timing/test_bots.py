"""Playing alone with bots."""

from itertools import pairwise

import pytest

from doorkick.store.records import Remarked
from doorkick.text.catalogue import say
from tests.server.harness import seat


def pauses(page):
    """For each kind of event, how long the table stood still after its last frame."""
    frames = [update for update in page.updates if any(line.event for line in update.lines)]
    return {
        line.event.kind: round(following.now - update.now, 2)
        for update, following in pairwise(frames)
        for line in update.lines
        if line.event
    }


def test_bots_hurry_through_their_gear_and_leave_a_kill_on_show(start_club):
    seats = [seat("Ann"), seat("Bo", 3, hand=["leather-armor", "spiky-knees"]), seat("Cy")]
    club = start_club(situation={"seat": seats, "doors": ["elf", "dwarf", "crabs"]})
    [ann] = club.game("Ann", bots=2)
    ann.act("kick", "loot", "end")
    club.wait(4)
    shown = pauses(ann)
    assert (shown["equipped"], shown["claimed"], shown["combat-won"]) == (0.12, 0.25, 1.1)


def test_a_backstab_and_the_last_fight_are_given_time(fight):
    club, ann = fight(ann={"level": 9}, bo={"hand": ["enraged"]}, cy={"hand": ["ancient"]}, bots=2)
    ann.act("claim")
    club.wait(10)
    shown = [update.now for update in ann.updates if any(line.event for line in update.lines)][-3:]
    assert [round(later - earlier, 2) for earlier, later in pairwise(shown)] == [1.1, 1.4]


@pytest.mark.parametrize("hand", [[], ["ancient"]])
def test_a_bot_takes_as_long_to_pass_as_to_play(fight, hand):
    club, ann, bo = fight(ann={"level": 9}, cy={"hand": hand}, bots=1)
    ann.act("claim")
    bo.act("pass")
    seen = len(ann.updates)
    club.wait(1.09)
    assert len(ann.updates) == seen
    club.wait(0.02)
    assert ann.view.winners == ([] if hand else [0])
    assert len(ann.updates) > seen


@pytest.mark.parametrize(
    ("cards", "waits"),
    [({}, False), ({"in_play": ["elf", "huge-rock"]}, False), ({"hand": ["enraged"]}, True)],
)
def test_alone_a_window_waits_only_for_something_that_bears_on_it(start_club, cards, waits):
    seats = [seat("Ann", **cards), seat("Bo", 3), seat("Cy")]
    club = start_club(situation={"seat": seats, "doors": ["cleric", "dwarf", "crabs"]})
    [ann] = club.game("Ann", bots=2, turn_clock=10)
    ann.act("kick", "loot", "end")
    club.wait(5)
    assert "claimed" in ann.events
    club.wait(600 if waits else 0)
    assert (ann.window == "claim", ann.play.countdown) == (waits, None)


@pytest.mark.parametrize("hand", [["kill-the-hireling"], ["wand-of-dowsing"], ["boil-an-anthill"]])
def test_alone_a_claim_that_wins_the_game_waits_for_any_play_at_all(start_club, hand):
    rival = seat("Bo", 9, in_play=["hireling", "huge-rock"], links={"hireling": "huge-rock"})
    seats = [seat("Ann", 4, hand=hand), rival, seat("Cy", 3)]
    doors = ["dwarf", "elf", "net-troll"]
    club = start_club(situation={"seat": seats, "doors": doors, "door_discards": ["humongous"]})
    [ann] = club.game("Ann", bots=2)
    ann.do("order", order="concerns-me")
    ann.act("kick", "loot", "end")
    club.wait(600)
    assert (ann.window, ann.view.combat.would_win, ann.view.awaited) == ("claim", [1], [0])


def test_alone_ones_own_curse_stays_a_moment_to_be_read(fight):
    club, ann = fight(doors=["lose-a-level"], bots=2)
    club.wait(3.7)
    assert ann.window == "curse"
    club.wait(0.2)
    assert ann.levels[0] == 2


def test_nothing_happens_while_no_player_is_at_the_table(fight):
    club, ann = fight(bots=2)
    tv = club.watch(ann)
    ann.act("claim")
    ann.drop()
    club.wait(3600)
    assert tv.window == "claim"
    ann = ann.reopen()
    club.wait(1)
    assert ann.levels[0] == 4


def test_a_hint_is_a_legal_move_and_changes_nothing(fight):
    _, ann, bo, _ = fight()
    seen = len(ann.updates)
    assert ann.do("hint").move.notation == "claim"
    assert bo.do("hint").move is None
    assert len(ann.updates) == seen


def test_a_bot_says_why_it_will_not_help_and_then_holds_its_tongue(fight):
    club, ann = fight(ann={"level": 9}, doors=["net-troll"], bots=2)
    for helper in ("@1", "@2"):
        ann.act(f"ask {helper} paying 3")
        club.wait(2)
    [line] = [line for line in ann.lines if line.kind == "chat"]
    assert line.speaker == "Brunhild"
    assert line.text in {say(f"remark-no-help-winner-{n}", name="Ann") for n in (1, 2)}
    [stored] = [entry for entry in club.store.log(ann.table.id, 0) if isinstance(entry, Remarked)]
    assert stored.text.startswith("remark-no-help-winner")


def test_what_a_bot_says_does_not_depend_on_the_cards_that_it_keeps(fight):
    said = []
    for kept in ("elf", "ancient"):
        club, ann, _ = fight(ann={"level": 9}, cy={"hand": ["lose-a-level", kept]}, doors=["crabs"], bots=1)
        ann.act("claim")
        club.wait(1.2)
        said.append([line.text for line in ann.lines if line.kind == "chat"])
    assert said[0] == said[1] != []


def test_the_host_needs_a_witness_to_open_anothers_seat(fight):
    _, ann, bo = fight(bots=1)
    for _ in range(2):
        ann.do("open-seat", player=2)
    assert (bo.table.players[2].open, bo.table.players[2].open_asked) == (False, True)
    bo.do("open-seat", player=2)
    assert (ann.table.players[2].open, ann.table.players[2].open_asked) == (True, False)
    assert ann.notices[-1] == "Bo opens Brunhild's seat to anyone with the link."
