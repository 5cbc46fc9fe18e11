"""The little of a view that the words for a move depend on."""

from msgspec import Struct

from doorkick.model.actions import card_in, marks_in
from doorkick.model.box import Box, BoxKey
from doorkick.model.record import Seat
from doorkick.model.views import SeatView, View
from doorkick.text.languages import language


class Viewpoint(Struct, frozen=True, cache_hash=True):
    """It seldom changes in a game. Whatever is worded from it alone can be remembered under it."""

    language: str
    cards: BoxKey
    seat: Seat | None
    names: tuple[str, ...]
    twins: tuple[tuple[str, str], ...]
    """The word for each copy of a monster, and the monster copied."""
    ignored: tuple[str, ...]
    """The monsters that have been walked past."""
    attached: tuple[tuple[str, str], ...]
    """Each card of the viewer's, and one that is on every copy of it or holds it."""

    @classmethod
    def of(cls, view: View) -> "Viewpoint":
        foes = view.combat.foes if view.combat else []
        return cls(
            language.get(),
            view.box.key,
            view.seat,
            tuple([seat.name for seat in view.seats]),
            tuple([(foe.word, foe.card) for foe in foes if foe.card != card_in(foe.word)])
            if foes[1:]
            else (),
            tuple([foe.word for foe in foes if foe.status == "ignored"]) if foes else (),
            _attached(view.seats[view.seat]) if view.seat is not None and view.seats[view.seat].links else (),
        )

    @property
    def box(self) -> Box:
        return self.cards.box

    def along(self, word: str) -> list[str]:
        """The cards that are on an Item of the viewer's, or hold it."""
        if word.startswith("hand/"):
            return []
        return marks_in(word) or [card for host, card in self.attached if host == card_in(word)]


def _attached(own: SeatView) -> tuple[tuple[str, str], ...]:
    """Copies that differ are told apart by their words. Those that are alike have equal shares."""
    pairs: list[tuple[str, str]] = []
    for host in sorted(set(own.links.values()).difference([copy.card for copy in own.copies])):
        cards = sorted(card_in(word) for word, other in own.links.items() if other == host)
        pairs += [(host, card) for card in cards[:: max(1, (own.in_play + own.carried).count(host))]]
    return tuple(pairs)
