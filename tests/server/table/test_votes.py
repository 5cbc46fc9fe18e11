"""The people at a table decide a card's question, however many bots have a vote."""

import pytest

from tests.server.harness import seat


def tommy(start_club, people, bots):
    """Ann, who leads, has played the gun that is better for a Tom."""
    seats = [seat("Ann", 5, hand=["tommy-gun"]), *[seat(f"P{at}") for at in range(1, len(people) + bots)]]
    rules = {"without": ["o-rlyeh"]}
    club = start_club(situation={"seat": seats, "packs": ["cthulhu"], "rules": rules})
    pages = club.game(*people, bots=bots)
    pages[0].act("play tommy-gun")
    club.wait(60)
    return club, pages


@pytest.mark.parametrize(("answer", "strength"), [("yes", 10), ("no", 9)])
@pytest.mark.parametrize(("people", "bots"), [(["Ann", "Bo"], 1), (["Ann", "Bo"], 3), (["Ann"], 3)])
def test_bots_do_not_outvote_the_one_person_who_is_asked(start_club, people, bots, answer, strength):
    club, pages = tommy(start_club, people, bots)
    asked = pages[-1]
    assert asked.play.question.startswith("Tommy Gun: Does this player answer to Tom")
    assert (asked.view.awaited, asked.view.prompt.options) == ([asked.view.seat], ["no", "yes"])
    assert asked.do("hint").move.notation == "choose no"
    asked.act(f"choose {answer}")
    club.wait(10)
    assert (asked.view.prompt, asked.view.seats[0].strength) == (None, strength)
    votes = [line.text for line in asked.lines if line.event and line.event.kind == "voted"]
    assert votes == ([f"Bo votes {answer}."] if "Bo" in people else [])


def test_bots_who_vote_first_leave_the_question_open(start_club):
    seats = [seat("Ann"), seat("Bo", hand=["tommy-gun"]), seat("Cy"), seat("Di")]
    layout = {
        "seat": seats,
        "doors": ["investigator", "professor"],
        "packs": ["cthulhu"],
        "rules": {"without": ["o-rlyeh"]},
    }
    club = start_club(situation=layout)
    ann, bo = club.game("Ann", "Bo", bots=2)
    ann.act("kick", "loot", "end")
    club.wait(3)
    bo.act("play tommy-gun")
    club.wait(10)
    ann.act("choose yes")
    club.wait(10)
    assert bo.view.seats[1].strength == 6
