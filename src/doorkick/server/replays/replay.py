"""Replays and summaries. They come from what was logged, so no later change to a rule can alter them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import structs

from doorkick.model.box import Box
from doorkick.model.events import Event, Events, Happening
from doorkick.model.record import Seat
from doorkick.server.common import protocol
from doorkick.server.common.errors import Refusal
from doorkick.server.common.tokens import digest
from doorkick.server.frames.lines import lines
from doorkick.server.replays.record import GameRecord
from doorkick.server.table.host_powers import TAKEN_BACK
from doorkick.store.records import Entry, Moved, Noticed
from doorkick.text.cards import Face, face
from doorkick.text.grammar import player


def faces(box: Box) -> list[Face]:
    return [face(card, box) for card in box.cards.values()]


def replay(record: GameRecord) -> protocol.Replay:
    scenes: list[protocol.Scene] = []
    told: list[protocol.Line] = []
    people = [player(name, "male") for name in record.deal.names]
    for entry in record.log:
        if isinstance(entry, Moved) and entry.after:
            people = [player(seat.name, seat.sex) for seat in entry.after.view.seats]
        opened = Moved(_opened(entry.events)) if isinstance(entry, Moved) else entry
        told += lines([opened], None, people, record.box)
        if isinstance(entry, Moved) and entry.after and (told or not scenes):
            scenes.append(protocol.Scene(entry.after.view, entry.after.hands, told))
            told = []
    return protocol.Replay(faces(record.box), scenes, summary(record))


def replay_upload(record: GameRecord) -> protocol.Replay:
    """A file may be well formed and still name a seat, card or message that does not exist."""
    try:
        shown = replay(record)
    except (LookupError, ValueError, TypeError, ArithmeticError, AssertionError, RecursionError):
        raise Refusal("record-damaged") from None
    if not shown.scenes or not all(_fits(scene, record) for scene in shown.scenes):
        raise Refusal("record-damaged")
    return shown


def _fits(scene: protocol.Scene, record: GameRecord) -> bool:
    """Whether the seats that the page will look up are there."""
    view, count = scene.view, len(record.deal.names)
    seats = [view.turn, *view.awaited, *view.winners]
    seats += [part.seat for part in (view.window, view.prompt, view.roll) if part]
    seats += [seat for offer in view.offers for seat in (offer.by, offer.to)]
    if view.combat:
        seats += [view.combat.fighter, view.combat.helper, view.combat.runner]
    hands = count if scene.hands is None else len(scene.hands)
    return len(view.seats) == hands == count and set(seats) <= {None, *range(count)}


def summary(record: GameRecord) -> protocol.Summary | None:
    """None until the game is over."""
    moves = _standing(record.log)
    views = [move.after.view for move in moves if move.after]
    if not views or not views[-1].winners:
        return None
    turn_starts = {view.turn_number: view for view in reversed(views)}
    points = [views[0], *(turn_starts[turn] for turn in sorted(turn_starts) if turn > 1), views[-1]]
    events = [event for move in moves for event in move.events.seen_by(None)]
    count = Counter((event.kind, event.seat) for event in events)
    kills = Counter(_killers(events))
    players = [
        protocol.Feats(
            name=character.name,
            bot=any(seat in move.bots for move in moves),
            levels=[view.seats[seat].level for view in points],
            kills=kills[seat],
            escapes=count["escaped", seat],
            deaths=count["died", seat],
            curses=count["cursed", seat],
            helps=count["helping", seat] + count["compelled", seat],
        )
        for seat, character in enumerate(views[-1].seats)
    ]
    deal = record.deal
    return protocol.Summary(
        views[-1].winners, players, deal.seed, deal.seed_hash, digest(deal.seed) == deal.seed_hash
    )


def _standing(log: Iterable[Entry]) -> list[Moved]:
    """The moves that could be seen, without those that were taken back."""
    moves: list[Moved] = []
    for entry in log:
        if isinstance(entry, Moved) and entry.after:
            moves.append(entry)
        elif isinstance(entry, Noticed) and entry.message == TAKEN_BACK:
            del moves[-2 if _ends_with_a_renewed_claim(moves) else -1 :]
    return moves


def _ends_with_a_renewed_claim(moves: list[Moved]) -> bool:
    """The table makes that claim as a part of the move that has reopened the fight."""
    if len(moves) < 2 or moves[-1].move != "claim":
        return False
    return any((event.kind, event.word) == ("reopened", "claim") for event in moves[-2].events.seen_by(None))


def _killers(events: Iterable[Event]) -> Iterator[Seat | None]:
    """The winner of each fight in which a monster died."""
    killed = False
    for event in events:
        if event.kind == "combat-won" and killed:
            yield event.seat
        killed = event.kind == "monster-killed" or (
            killed and event.kind not in ("combat-won", "combat-lost")
        )


def _opened(events: Events) -> Events:
    """With the faces that only some players saw, where the record has them."""
    shown = (structs.replace(each.event, cards=each.secret or each.event.cards) for each in events.happenings)
    return Events(tuple(map(Happening, shown)))
