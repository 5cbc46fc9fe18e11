"""Which cards have a modifier, a trigger or a use of each sort. Few have, and the others need not be read."""

from collections import defaultdict
from collections.abc import Callable
from typing import get_args

from doorkick.model import designs
from doorkick.model.cards import Card, Use
from doorkick.model.indexes.mechanics import Mechanics
from doorkick.model.indexes.pieces import Pieces, those
from doorkick.model.modifiers import Stat
from doorkick.model.record import Piece, Record


class Sources(Record, frozen=True):
    """Where the modifiers of one stat can come from."""

    having: Pieces
    reaching: Pieces
    """Those with a modifier that bears on others than their owner, or their monster."""
    of_players: Pieces
    """Those of the latter that a player may have."""
    lasting: bool
    afar: bool
    """False if only one's own cards and those in a combat can have such a modifier."""


class Timely(Record, frozen=True):
    """The pieces that have a play, and those that have an ability, for some moment."""

    plays: Pieces
    abilities: Pieces


class _ByTimings(dict[tuple[str, ...], Timely]):
    def __init__(self, pieces: tuple[Card, ...]) -> None:
        self._pieces = pieces

    def __missing__(self, timings: tuple[str, ...]) -> Timely:
        def fits(uses: tuple[Use, ...]) -> bool:
            return any(timing in timings for use in uses for timing in use.timing)

        plays = those(self._pieces, lambda card: fits(designs.plays_of(card)))
        self[timings] = Timely(plays, those(self._pieces, lambda card: fits(card.abilities)))
        return self[timings]


class Powers:
    def __init__(
        self, pieces: tuple[Card, ...], lies_on_table: Callable[[Card], bool], mechanics: Mechanics
    ) -> None:
        having: dict[str, set[Piece]] = defaultdict(set)
        reaching: dict[str, set[Piece]] = defaultdict(set)
        waiting: dict[str, set[Piece]] = defaultdict(set)
        for piece, card in enumerate(pieces):
            for modifier in card.modifiers:
                having[modifier.stat].add(piece)
                if modifier.on != "own":
                    reaching[modifier.stat].add(piece)
            for trigger in card.triggers:
                waiting[trigger.on].add(piece)

        self.with_stat: dict[Stat, Pieces] = {stat: frozenset(having[stat]) for stat in get_args(Stat)}
        self.waiting_for = {event: frozenset(waiting[event]) for event in mechanics.events}
        owned = those(pieces, lambda card: card.kind != "monster" and not lies_on_table(card))
        opened = those(pieces, lambda card: card.kind == "room" or card.deck not in ("door", "treasure"))
        self.sources: dict[Stat, Sources] = {}
        for stat, own in self.with_stat.items():
            far, lasting = frozenset(reaching[stat]), stat in mechanics.lasting_stats
            self.sources[stat] = Sources(
                own, far, far & owned, lasting, bool(far & owned or lasting or own & opened)
            )
        self.timed_for: dict[tuple[str, ...], Timely] = _ByTimings(pieces)
        self.strengthening = self.with_stat["strength"] | those(pieces, lambda it: it.bonus or it.treasures)
        """In play, they may add to a strength by themselves. A tamed monster adds its Treasures."""
        self.optional = those(pieces, lambda card: card.optional)
