"""A database that fails, data that is damaged, and an engine that has a bug."""

import json

import pytest
from sqlalchemy import event, text
from sqlalchemy.exc import OperationalError

from doorkick import Game
from doorkick.cli import main
from doorkick.server.common import protocol
from doorkick.server.frames import advice
from doorkick.store.records import log_name
from tests.server.harness import until


def fight(club, **settings):
    pages = club.game("Ann", "Bo", "Cy", **settings)
    pages[0].act("kick")
    return pages


def execute(club, statement, **values):
    with club.store.engine.begin() as connection:
        connection.execute(text(statement), values)


@pytest.fixture(autouse=True)
def nothing_hidden_is_logged(caplog):
    yield
    logged = "".join(map(caplog.handler.format, caplog.get_records("call")))
    assert [secret for secret in ("987654321", "magic-missile", "enraged") if secret in logged] == []


def test_while_the_file_is_away_moves_are_refused_and_no_clock_runs_out(serve, path, caplog):
    club = serve(path)
    ann, bo, _ = fight(club)
    ann.act("claim")
    club.wait(7)
    away = path.rename(path.with_name("away"))
    assert "nothing has changed" in bo.refused("act", move="play enraged on pit-bull").reason
    club.wait(600)
    assert (ann.window, path.exists()) == ("claim", False)
    assert (
        caplog.text.count(f"Game {log_name(ann.table.game)}: the database failed: its file has been moved")
        == 2
    )

    away.rename(path)
    club.wait(5)
    assert (ann.window, ann.seconds_left) == ("claim", 8)
    bo.act("play enraged on pit-bull")
    assert not ann.view.combat.winning


def lose_the_answer(club, monkeypatch, stored, then_silent=False):
    """The next commit goes unanswered, whether or not it took place."""
    dialect, patch = club.store.engine.dialect, pytest.MonkeyPatch()
    commit, write = dialect.do_commit, club.store.write

    def unanswered(connection):
        patch.undo()
        (commit if stored else dialect.do_rollback)(connection)
        if then_silent:
            event.listen(club.store.engine, "begin", silent, once=True)
        raise dialect.loaded_dbapi.OperationalError("connection lost")

    def silent(_):
        raise OperationalError(None, None, Exception("still away"))

    def doomed_write(changes):
        monkeypatch.undo()
        patch.setattr(dialect, "do_commit", unanswered)
        write(changes)

    monkeypatch.setattr(club.store, "write", doomed_write)


@pytest.mark.parametrize(
    ("stored", "then_silent", "counts"),
    [(True, False, True), (False, False, False), (True, True, True), (False, True, True)],
)
def test_a_commit_that_goes_unanswered_counts_once_or_is_refused(
    serve, either, monkeypatch, stored, then_silent, counts
):
    club = serve(either)
    ann = club.host()
    lose_the_answer(club, monkeypatch, stored, then_silent)
    assert isinstance(ann.send("add-bot"), protocol.Done if counts else protocol.Refused)
    ann.do("chat", text="How many are we?")
    assert len(ann.table.players) == len(club.store.table(ann.table.id).record.members) == 1 + counts
    assert sum(update.fresh for update in ann.updates) == 1 + then_silent


def test_a_table_changed_behind_the_servers_back_is_read_again_and_not_overwritten(serve, path):
    club = serve(path)
    ann, bo, _ = fight(club)
    paused = "CAST(json_set(CAST(record AS TEXT), '$.paused', json('true')) AS BLOB)"
    execute(club, f"UPDATE tables SET revision = revision + 1, record = {paused}")
    assert ann.refused("act", move="claim").reason == "The game is paused."
    club.catch_up()
    assert bo.table.paused


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET state = substr(state, 1, 200) WHERE id = :game",
        "UPDATE games SET state = 7 WHERE id = :game",
        """UPDATE games SET state = CAST(json_remove(CAST(state AS TEXT), '$.state.decks.door[0]') AS BLOB)
           WHERE id = :game""",
        "UPDATE tables SET record = X'ff00' WHERE id = (SELECT table_id FROM games WHERE id = :game)",
    ],
    ids=["cut short", "no JSON", "a card lost", "the table's record"],
)
def test_a_damaged_game_troubles_no_other_and_its_record_can_be_had(serve, path, caplog, tmp_path, damage):
    club = serve(path)
    hurt, sound = fight(club)[0], fight(club)[0]
    club.close_pages()
    until(lambda: not len(club.app.state.tables))
    execute(club, damage, game=hurt.table.game)

    assert hurt.reopen().farewell.cause == "damaged"
    assert f"Game {log_name(hurt.table.game)} cannot be opened" in caplog.text
    assert hurt.table.id not in caplog.text
    assert [each["table"] for each in club.post("/glances", [hurt.ticket, sound.ticket])["tables"]] == [
        sound.table.id
    ]
    sound.reopen().act("claim")

    file = tmp_path / "record.json"
    assert hurt.table.game not in caplog.text
    assert club.http.get(f"/api/games/{log_name(hurt.table.game)}/record").status_code == 404
    assert main(["export", log_name(hurt.table.game), str(file), "--database", str(path)]) == 0
    assert json.loads(file.read_text(encoding="utf-8"))["log"][-1]["after"]["view"]["combat"]


def test_a_damaged_line_of_the_log_stops_no_game(serve, path, caplog):
    club = serve(path)
    ann, *_ = fight(club)
    execute(club, "UPDATE entries SET entry = X'00' WHERE number = (SELECT max(number) FROM entries)")
    ann.reopen().act("claim")
    assert f"Game {log_name(ann.table.game)}: 1 entries of its log are damaged" in caplog.text


def test_a_game_that_cannot_be_shown_is_said_to_be_damaged(serve, path, caplog, monkeypatch):
    club = serve(path)
    ann, *_ = fight(club)
    club.close_pages()
    with monkeypatch.context() as patch:
        patch.setattr(advice, "lesson", lambda *_: 1 / 0)
        assert "Your seat is kept" in ann.reopen().farewell.reason
    assert f"Game {log_name(ann.table.game)} stays at its last good state" in caplog.text
    ann.reopen().act("claim")


def test_an_engine_error_leaves_its_table_at_the_last_good_state(serve, path, caplog, monkeypatch):
    club = serve(path)
    (ann, bo, _), (other, *_) = fight(club), fight(club)
    ann.act("claim")
    apply = Game.apply

    def faulty(game, seat, action, **options):
        events = apply(game, seat, action, **options)
        if action.verb in ("pass", "play"):
            raise KeyError(game.view(1).hand, game.view(0).hand)
        return events

    monkeypatch.setattr(Game, "apply", faulty)
    before = bo.view
    assert "Something went wrong" in bo.refused("act", move="play enraged on pit-bull").reason
    club.wait(60)
    other.act("claim")
    assert bo.reopen().view == before
    assert caplog.text.count(f"Game {log_name(ann.table.game)} stays at its last good state") == 2
    assert ("in faulty" in caplog.text, "KeyError" in caplog.text) == (True, True)

    monkeypatch.undo()
    club.wait(5)
    assert ann.levels[0] == 4
