"""What one viewer is told of a table. Only the engine's views and `seen_by` events go into it."""

from collections.abc import Iterable

from doorkick.model.actions import Action
from doorkick.model.box import Box
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server import advisers, choices, guide, last_word, seating, wire, wording
from doorkick.server.deadlines import countdown
from doorkick.server.table import Match, Table
from doorkick.store.records import Entry, Member, Moved, Noticed, PlayerId, Remarked, Said
from doorkick.text.catalogue import say
from doorkick.text.grammar import player
from doorkick.text.moves import question, stakes


def link(address: str, table_id: str) -> str:
    return f"{address}/t/{table_id}"


def table_for(table: Table, viewer: PlayerId | None, address: str) -> wire.Table:
    record, undo, sizes = table.record, table.undo, seating.sizes(table.record.settings)
    return wire.Table(
        id=record.id,
        code=record.code,
        link=link(address, record.id),
        stage=table.stage,
        players=[_player(table, member) for member in record.members],
        you=viewer,
        host=record.host,
        spectators=table.presence.pages[None],
        settings=record.settings,
        min_players=sizes[0],
        max_players=sizes[-1],
        guided=record.lesson is not None,
        paused=record.paused,
        take_back=record.members[undo.seat].id if undo and undo.asked is not None else None,
        game=record.game,
        seed_hash=table.match.deal.seed_hash if table.match else None,
        earlier_games=list(record.finished),
    )


def play_for(table: Table, match: Match, seat: Seat | None, now: float, last: wire.Play | None) -> wire.Play:
    """`last` is what this viewer was told before, provided that no event has happened since."""
    view = match.view if seat is None else match.game.view(seat)
    member = None if seat is None else table.record.members[seat]
    lesson = _lesson(table, view)
    # Most moves are other people's passes, and spelling out the choices is most of a frame's cost.
    same = last if last and (last.view, last.lesson) == (view, lesson) else None
    moves, unlit = (same.moves, same.unlit) if same else _choices(match, view, lesson)
    return wire.Play(
        view=view,
        moves=moves,
        unlit=unlit,
        question=question(view) if view.prompt else None,
        options=choices.options(view),
        receivers=choices.receivers(match.game, view),
        stakes=stakes(view) if view.window else None,
        countdown=countdown(table, seat, now),
        wait_left=0.0 if seat is None else table.clocks.window.budget(seat),
        order=member.order if member else "ask",
        may_take_back=member is not None and last_word.may_ask(table, member),
        lesson=lesson,
    )


def hint(table: Table, seat: Seat, searched: Action | None) -> wire.Move | None:
    """For a seat that the game waits for: the lesson's move, or else a bot's."""
    view = table.playing().game.view(seat)
    lesson = _lesson(table, view)
    return lesson.move if lesson else choices.move(searched or advisers.bot_move(table, seat), view)


def glance(table: Table, seat: Seat, updated: float) -> wire.Glance:
    match = table.match
    return wire.Glance(
        table=table.record.id,
        stage=table.stage,
        names=[member.name for member in table.record.members],
        levels=[each.level for each in match.view.seats] if match else [],
        seat=seat,
        your_move=match is not None and seat in match.game.waiting_for,
        updated=updated,
    )


def lines(
    entries: Iterable[Entry], seat: Seat | None, cast: wording.Cast, box: Box | None
) -> list[wire.Line]:
    """The log as this seat saw it. `box` is None in the lobby, where nothing is played."""
    told: list[wire.Line] = []
    for entry in entries:
        match entry:
            case Remarked(speaker, message, args):
                told.append(
                    wire.Line(
                        "chat", say(message, **_people(args | {"speaker": speaker}, cast)), speaker=speaker
                    )
                )
            case Said(speaker, text):
                told.append(wire.Line("chat", text, speaker=speaker))
            case Noticed(message, args):
                told.append(wire.Line("notice", say(message, **_people(args, cast))))
            case Moved(events) if box:
                told += [wording.line(each, cast, box) for each in events.seen_by(seat)]
    return told


def _people(names: dict[str, str], cast: wording.Cast) -> dict[str, str]:
    sexes = dict(cast)
    return {key: player(name, sexes[name]) if name in sexes else name for key, name in names.items()}


def _choices(
    match: Match, view: View, lesson: wire.Lesson | None
) -> tuple[list[wire.Move], list[wire.Unlit]]:
    if view.seat is None or match.game.over:
        return [], []
    if lesson:
        moves, reason = [lesson.move] if lesson.move else [], say("guide-off-script")
        return moves, [
            wire.Unlit(card, zone, None, reason) for zone, card in choices.without_moves(view, moves)
        ]
    moves = wording.moves(match.game.legal_actions(view.seat), view)
    return moves, wording.unlit(match.game, view, choices.without_moves(view, moves))


def _player(table: Table, member: Member) -> wire.Player:
    presence: wire.Presence = "dropped"
    if member.bot or table.presence.here(member.id):
        presence = "here"
    elif table.stage == "playing" and table.stood_in_for(member):
        presence = "stand-in"
    elif member.id in table.presence.gone:
        presence = "away"
    return wire.Player(
        id=member.id,
        name=member.name,
        sex=member.sex,
        bot=member.bot,
        presence=presence,
        open=member.open,
        open_asked=member.id in table.clocks.seats_asked,
        wins=member.wins,
        skill=member.skill if member.bot else None,
    )


def _lesson(table: Table, view: View) -> wire.Lesson | None:
    done = table.record.lesson
    if done is None or view.seat is None:
        return None
    taught = sum(bool(step.lesson) for step in guide.SCRIPT[:done])
    total = sum(bool(step.lesson) for step in guide.SCRIPT)
    step = guide.due_step(table)
    topic, move = "over" if view.winners else "watch", None
    if step and step.lesson:
        topic, move, taught = step.lesson, choices.move(step.action, view), taught + 1
    names = {"helper": view.seats[1].name, "rival": view.seats[2].name}
    return wire.Lesson(
        taught, total, say(f"guide-{topic}-title", **names), say(f"guide-{topic}", **names), move
    )
