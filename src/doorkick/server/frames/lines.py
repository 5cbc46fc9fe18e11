"""The log in words. Only `seen_by` events go into it."""

from collections.abc import Iterable, Sequence

from msgspec import UNSET

from doorkick.model.box import Box
from doorkick.model.record import Seat
from doorkick.server.common.protocol import Line
from doorkick.server.table.host_powers import TAKEN_BACK
from doorkick.store.records import Entry, Moved, Noticed, Remarked, Said
from doorkick.text import log
from doorkick.text.catalogue import say

Talk = Sequence[tuple[int, Said]]
"""Chat from before this game or this stay in the lobby, each with its place in the table's log."""


def talk_in(entries: Iterable[Entry], first: int) -> Talk:
    """What people said. A bot's remark means nothing once its game is put away."""
    return [
        (at, entry)
        for at, entry in enumerate(entries, first)
        if isinstance(entry, Said) and (not isinstance(entry, Remarked) or entry.text == "chat-phrase")
    ]


def lines(
    entries: Iterable[Entry], seat: Seat | None, people: Sequence[str], box: Box | None, first: int = 0
) -> list[Line]:
    """As this seat saw it. `people` has each seat's `grammar.player`, and `box` is None in the lobby.

    `first` is the place of the first entry in the table's log.
    """
    told: list[Line] = []
    for at, entry in enumerate(entries, first):
        match entry:
            case Moved(events) if box:
                told += [Line("event", log.line(each, people, box), each) for each in events.seen_by(seat)]
            case Remarked(speaker, message, args):
                told.append(
                    Line("chat", _say(message, args | {"speaker": speaker}, people), None, speaker, at)
                )
            case Said(speaker, text):
                told.append(Line("chat", text, None, speaker, at))
            case Noticed(message, args):
                undoes = True if message == TAKEN_BACK else UNSET
                told.append(Line("notice", _say(message, args, people), undoes=undoes))
    return told


def _say(message_id: str, args: dict[str, str], people: Sequence[str]) -> str:
    known = {str(person): person for person in people}
    return say(message_id, **{key: known.get(name, name) for key, name in args.items()})
