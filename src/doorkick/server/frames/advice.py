"""What helps a player along: the guided game's lessons, hints, and the answers to their queries."""

from doorkick import referee
from doorkick.errors import IllegalAction
from doorkick.model.actions import Action
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.referee import outfits, prices
from doorkick.server.common import protocol
from doorkick.server.common.errors import Refusal
from doorkick.server.frames.moves import worded
from doorkick.server.table import bot_moves, doubts, tutorial, votes
from doorkick.server.table.state import Table
from doorkick.text.catalogue import say
from doorkick.text.refusals import explain


def actions(table: Table, seat: Seat) -> list[Action]:
    """The seat's legal moves; in the guided game, only the one that is taught."""
    assert table.match is not None
    if seat == votes.witness(table):
        return [votes.NO, votes.YES]
    if table.record.lesson is None:
        return table.match.game.legal_actions(seat)
    step = tutorial.due_step(table)
    return [step.action] if step and step.lesson else []


def answer(table: Table, seat: Seat, request: str, query: protocol.Query) -> protocol.ServerMessage:
    """Raises the refusal or the doubt that was asked for."""
    game = table.playing().game
    match query:
        case protocol.Appraise(cards, double):
            listed = [protocol.Price(*each) for each in prices.prices(game, seat)]
            sale = protocol.Sale(*prices.proceeds(game, seat, cards, double))
            return protocol.Appraisal(request, listed, sale)
        case protocol.BestGear():
            moves, gain, off = outfits.best_gear(game, seat) if table.record.lesson is None else ((), 0, [])
            return protocol.Outfit(request, list(map(str, moves)), gain, off)
        case protocol.Harmless():
            safe = outfits.harmless(game, seat, actions(table, seat))
            return protocol.Shortcuts(request, list(map(str, safe)))
        case protocol.Why(card, zone):
            objection = _why_not(table, seat, zone, card)
        case protocol.Check(move):
            objection = doubts.doubt(table, seat, move)
    if objection:
        raise objection
    return protocol.Done(request)


def _why_not(table: Table, seat: Seat, zone: str, card: str) -> IllegalAction | Refusal | None:
    """Why this card of the player's has no move but to be carried, if it is theirs and has none."""
    game, word = table.playing().game, f"{zone}/{card}"
    uses = [action for action in actions(table, seat) if action.verb != "carry"]
    if word not in referee.idle_cards(game, seat, uses):
        return None
    if table.record.lesson is not None:
        return Refusal("guide-off-script")
    [refusal], view = referee.why_not(game, seat, [word]), game.view(seat)
    return explain(refusal, [each.name for each in view.seats], view.box) if refusal else None


def hint(table: Table, seat: Seat, searched: Action | None) -> protocol.Move | None:
    """For a seat that the game waits for: the lesson's move, or else a bot's."""
    # No bot knows the answer to a card's question. A program that plays by hints gets the default.
    given = table.record.lesson is not None or votes.is_asked(table, seat)
    advised = actions(table, seat) if given else [bot_moves.bot_move(table, seat, searched)]
    return next(iter(worded(advised, table.playing().game.view(seat))), None)


def lesson(table: Table, view: View) -> protocol.Lesson | None:
    done = table.record.lesson
    if done is None or view.seat is None:
        return None
    taught = sum(bool(step.lesson) for step in tutorial.SCRIPT[:done])
    total = sum(bool(step.lesson) for step in tutorial.SCRIPT)
    step = tutorial.due_step(table)
    topic, move = "over" if view.winners else "watch", None
    if step and step.lesson:
        topic, move, taught = step.lesson, worded([step.action], view)[0], taught + 1
    names = {"helper": view.seats[1].name, "rival": view.seats[2].name}
    return protocol.Lesson(
        taught, total, say(f"guide-{topic}-title", **names), say(f"guide-{topic}", **names), move
    )
