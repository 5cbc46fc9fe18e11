"""What is stored keeps its shape as long as its format keeps its number, and every release opens it."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from doorkick import Game, InputError, bots, saves
from doorkick.server.replays import record, replay
from doorkick.store import records
from tests.server.harness import Club
from tests.server.phones import Phone, fight
from tests.store import shapes

SAVES = [shapes.folder("save", version) for version in range(1, saves.FORMAT + 1)]
STORES = [shapes.folder("store", version) for version in range(1, records.FORMAT + 1)]


def unzipped(file):
    return gzip.decompress(file.read_bytes())


def test_what_is_stored_has_the_shape_of_its_format():
    advice = "Raise the format, add a migration, and run: python -m tests.store.regenerate"
    for file, lines in shapes.current().items():
        assert lines == file.read_text(encoding="utf-8").splitlines(), advice


@pytest.mark.parametrize("folder", SAVES, ids=lambda folder: folder.name)
def test_old_saves_open_and_play_on(folder):
    assert Game.load(unzipped(folder / "finished.json.gz")).winners
    game = Game.load(unzipped(folder / "mid-prompt.json.gz"))
    assert game.view(None).prompt.question == "share"
    bot = bots.make("casual")
    while not game.over:
        seat = game.waiting_for[0]
        game.apply(seat, bot.choose(game.view(seat), game.legal_actions(seat)))
    assert Game.load(game.save()).winners == game.winners != []


@pytest.fixture(params=STORES, ids=lambda folder: folder.name)
def old(request, tmp_path):
    """A server on an old database, and the tickets of its games."""
    (tmp_path / "old.sqlite").write_bytes(unzipped(request.param / "games.sqlite.gz"))
    club = Club(tmp_path / "old.sqlite")
    yield club, json.loads((request.param / "tickets.json").read_text(encoding="utf-8"))
    club.stop()


def test_an_old_databases_game_goes_on_from_its_prompt_and_is_replayed_whole(old):
    club, tickets = old
    ann, bo = map(club.open, tickets["mid-prompt"])
    assert (ann.view.prompt.question, "helping" in bo.events) == ("share", True)
    while ann.view.prompt:
        mover = ann if ann.view.prompt.seat == 0 else bo
        mover.act(mover.play.moves[0].notation)
    ann.act("end")
    club.wait(10)
    assert (ann.levels[0], ann.view.turn) == (3, 1)
    told = [
        line["text"]
        for scene in club.get(f"/games/{ann.table.game}/replay")["scenes"]
        for line in scene["lines"]
    ]
    assert ("Harpies" in told[0], told[-1]) == (True, ann.lines[-1].text)


def test_an_old_databases_finished_game_has_its_summary_and_a_rematch(old):
    club, tickets = old
    [ann] = map(club.open, tickets["finished"])
    summary = club.get(f"/games/{ann.table.game}/summary")
    assert (summary["winners"], summary["seed_matches"]) == (ann.view.winners, True)
    ann.do("start")
    assert (ann.table.stage, len(ann.table.earlier_games)) == ("playing", 1)


def test_an_old_databases_room_counts_on(old):
    club, tickets = old
    ann = Phone(club, **tickets["room"])
    assert (ann.tally["goal"], ann.tally["fight"]) == (20, fight("Ann", helper="Bo"))
    ann.change("Ann", level=5)
    assert (ann.levels, ann.update["host"]) == ({"Ann": 5, "Bo": 1}, True)


@pytest.mark.parametrize("folder", STORES, ids=lambda folder: folder.name)
def test_old_records_are_replayed(folder):
    files = (unzipped(folder / f"{game}.json.gz") for game in shapes.GAMES)
    stopped, over = (replay.replay_upload(record.read(file)) for file in files)
    assert (stopped.scenes[-1].view.prompt.question, over.summary.seed_matches) == ("share", True)


def test_a_record_of_a_later_release_is_refused():
    later = json.loads(unzipped(STORES[-1] / "finished.json.gz")) | {
        "format": records.FORMAT + 1,
        "novelty": 1,
    }
    with pytest.raises(InputError, match="A newer Doorkick may open it"):
        record.read(json.dumps(later).encode())


def test_a_format_1_table_gains_the_regulars_who_had_left_it_with_their_wins(tmp_path):
    """Its one game is copied, so that Bo, who has left, wins two, and Ann one under her earlier name."""
    (tmp_path / "old.sqlite").write_bytes(unzipped(STORES[0] / "games.sqlite.gz"))
    [ticket] = json.loads((STORES[0] / "tickets.json").read_text(encoding="utf-8"))["finished"]
    with closing(sqlite3.connect(tmp_path / "old.sqlite", isolation_level=None)) as disk:
        where = [ticket["table"]]
        _, *row, state = disk.execute("SELECT * FROM games WHERE table_id = ?", where).fetchone()
        for number, winner in enumerate([b"Bo", b"Annie", b"Bo"]):
            copy = [f"game{number}", *row, state.replace(b"Grimbold", winner)]
            disk.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", copy)
        disk.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", ["damaged", *row, b"{"])
        [table] = disk.execute("SELECT record FROM tables WHERE id = ?", where).fetchone()
        table = table.replace(b'"name":"Ann"', b'"name":"Ann","wins":1')
        disk.execute("UPDATE tables SET record = ? WHERE id = ?", [table, *where])
    club = Club(tmp_path / "old.sqlite")
    try:
        bo = club.join(club.open(ticket), "Bo")
    finally:
        club.stop()
    wins = [(each.name, each.wins) for each in bo.table.players + bo.table.regulars]
    assert wins == [("Ann", 1), ("Brunhild", 0), ("Grimbold", 1), ("Bo", 2)]
