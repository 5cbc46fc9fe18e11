"""Damaged messages, notation and records get an answer or a refusal, and never cause a fault."""

import json
from collections import Counter
from contextlib import suppress
from random import Random
from urllib.parse import quote

import msgspec
import pytest

from doorkick import Game, IllegalAction, InputError
from doorkick.model.actions import GRAMMAR
from doorkick.server.common import protocol
from doorkick.server.common.limits import Limits
from doorkick.server.replays import sandbox
from doorkick.text import notation
from doorkick.text.notation import parse
from tests.server.fuzzing import ODD, garbled, misspoken
from tests.server.samples import HOSTS, PLAYERS

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 10))]
KEYWORDS = [*GRAMMAR, *(word for clauses in GRAMMAR.values() for word, _ in clauses), "hand", "play", "2"]
CORRECTIONS = [
    {"type": "total", "side": "monsters", "add": 1},
    {"type": "card", "seat": 0, "card": "elf", "to": 1},
]


@pytest.mark.parametrize("seed", SEEDS)
def test_notation_is_a_move_or_is_refused_and_a_refusal_changes_nothing(seed):
    random, game, outcomes = Random(seed), Game.new(["Ann", "Bo Peep", "Cy"], seed=seed), Counter()
    while not game.over and outcomes.total() < 3000:
        seat = random.choice(game.waiting_for)
        legal, before = game.legal_actions(seat), game.save()
        words = [*KEYWORDS, "Ann", '"Bo Peep"', *(word for move in legal for word in str(move).split())]
        for _ in range(10):
            text, trial = misspoken(str(random.choice(legal)), words, random), game.copy()
            try:
                trial.apply(seat, notation.parse(text))
                outcomes["played"] += 1
                assert Game.load(trial.save()) == trial, text
            except IllegalAction:
                outcomes["refused"] += 1
                assert trial.save() == before, text
        game.apply(seat, random.choice(legal))
    assert outcomes.keys() == {"played", "refused"}


def some_command(page, random):
    luck = random.random()
    if luck < 0.5 and page.play and page.play.moves:
        move = random.choice(page.play.moves)
        fields = msgspec.to_builtins(parse(move.notation)) | random.choice(
            [{}, {"treasures": 1}, {"cards": ["elf"]}]
        )
        return {"type": "act", "move": fields, "seen": page.view.stamp}
    if luck < 0.6:
        return {"type": "overrule", "overrule": random.choice(CORRECTIONS)}
    # A page that has given up its seat or its game could test nothing more.
    final = ("remove", "make-host", "pause", "lobby")
    tag = random.choice([tag for tag in PLAYERS | HOSTS if tag not in final])
    return {"type": tag, **(PLAYERS | HOSTS)[tag]}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_socket_message_is_answered_and_the_table_can_still_be_loaded(start_club, seed):
    random, club, answers = Random(seed), start_club(seed=seed), Counter()
    ann = club.host(bots=2, settings={"bot_speed": "instant"})
    for number in range(600):
        command = garbled(some_command(ann, random), random)
        ann.socket.send(b'{"id": "f%d", "command": %s}' % (number, command))
        while isinstance(answer := ann.receive(), protocol.Update):
            pass
        answers[type(answer)] += 1
        assert "went wrong" not in getattr(answer, "reason", "")
        if number >= 50 and number % 10 == 0:
            club.wait(1)
            move = ann.send("hint").move
            ann.send("act", move=move.notation) if move else ann.send("start")
    assert min(answers[protocol.Done], answers[protocol.Refused], len(ann.events)) > 0
    club.restart()
    assert ann.reopen().view == ann.view


def test_no_number_in_a_correction_causes_a_fault(fight):
    _, ann, *_ = fight()
    numbers = [each for each in ODD if type(each) is int]
    levels = [{"type": "level", "seat": seat, "level": n} for n in numbers for seat in (0, n)]
    for correction in (*levels, *(CORRECTIONS[0] | {"add": n} for n in numbers)):
        assert "went wrong" not in getattr(ann.send("overrule", overrule=correction), "reason", "")


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_no_body_or_path_causes_a_fault(start_club, seed, tmp_path):
    (tmp_path / "index.html").touch()
    random, club = Random(seed), start_club()
    ann = club.host()
    settings = club.get("/info")["defaults"] | HOSTS["configure"]["settings"]
    bodies = {
        "tables": {"name": "Bo", "bots": 2, "start": True, "settings": settings},
        f"tables/{ann.table.id}/players": {"name": "Bo", "sex": "male", "player": 0, "earlier": "x"},
        "glances": [ann.ticket],
        "tickets": [ann.ticket],
        f"tables/{ann.table.id}/seats": [ann.ticket],
    }
    answers = [
        club.http.post(f"/api/{path}", content=garbled(bodies[path], random)) for path in [*bodies] * 30
    ]
    for word in (quote(each, "", errors="replace") for each in ODD if isinstance(each, str)):
        paths = ["codes/{}", "rules/{}", "rules?q={}", "cards?pack={}", "tables/{}/cards", "games/{}/record"]
        path = random.choice(paths).format(word)
        answers += [club.http.get(f"/api/{path}"), club.http.get(f"/assets/{word}.js")]
    assert {200, 201, 400, 404} <= {answer.status_code for answer in answers} < set(range(500))


@pytest.fixture
def record(fight):
    """Of a finished game, with a box of only the cards that it used."""
    club, ann, bo, _ = fight(ann={"level": 9, "in_play": ["wizard"]}, bo={"hand": ["baby", "magic-missile"]})
    bo.act("play baby on pit-bull")
    ann.act("claim")
    club.wait(20)
    whole = club.get(f"/games/{ann.table.game}/record")
    used = json.dumps(whole["log"])
    whole["box"]["cards"] = {name: card for name, card in whole["box"]["cards"].items() if name in used}
    return club, whole, club.get(f"/games/{ann.table.game}/record")["box"]["cards"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_record_is_replayed_or_refused(record, seed):
    random, (_, whole, cards), replayed = Random(seed), record, 0
    whole["box"]["cards"] |= random.sample(sorted(cards.items()), 10)
    for _ in range(300):
        with suppress(InputError):
            replayed += bool(sandbox.replayed(garbled(whole, random), Limits()))
    assert 0 < replayed < 300


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_an_editor_has_saved_reads_the_same(record, encoding):
    whole = record[1]
    saved = json.dumps(whole, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert sandbox.replayed(saved, Limits()) == sandbox.replayed(json.dumps(whole).encode(), Limits())


def test_a_number_of_any_size_can_be_named_in_a_refusal():
    with pytest.raises(InputError, match=r"has format 1\.000e\+30"):
        sandbox.replayed(b'{"format": %d}' % 10**30, Limits())


def test_a_record_whose_table_lacks_a_seat_is_refused(record):
    whole = record[1]
    whole["log"][-1]["after"]["view"]["winners"] = [3]
    with pytest.raises(InputError, match="damaged"):
        sandbox.replayed(json.dumps(whole).encode(), Limits())


def test_a_record_made_to_take_for_ever_is_given_up_and_the_server_plays_on(record, start_club):
    club, whole = start_club(limits="job-seconds=1"), record[1]
    whole["log"].append({"type": "moved", "events": {"happenings": [{"event": {"kind": "turn"}}] * 500_000}})
    refusal = club.http.post("/api/records", json=whole)
    assert (refusal.status_code, "gave up" in refusal.json()["reason"]) == (400, True)
    assert club.host().table.stage == "lobby"
