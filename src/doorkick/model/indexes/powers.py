"""Which cards have a modifier, a trigger or a use of each sort. Few have, and the others need not be read."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Literal, get_args

from doorkick.model import designs
from doorkick.model.cards import Card
from doorkick.model.indexes.mechanics import Mechanics, restricts_keeping
from doorkick.model.indexes.pieces import Pieces, those
from doorkick.model.modifiers import Modifier, Stat
from doorkick.model.record import Piece, Record

Concern = Stat | Literal["keeping"]
"""A stat, or all that keeps a player from getting or having certain cards."""


class Sources(Record, frozen=True):
    """Where the modifiers of one concern can come from."""

    having: Pieces
    reaching: Pieces
    """Those with a modifier that bears on others than their owner, or their monster."""
    of_players: Pieces
    """Those of the latter that a player may have."""
    lasting: Pieces
    """Those with a lasting effect that has such a modifier."""
    lasting_afar: Pieces
    """Those of the latter whose effect bears on others than its player."""
    afar: bool
    """False if only one's own cards and those in a combat can have such a modifier."""


class Timely(Record, frozen=True):
    """The pieces that have a play, and those that have an ability, for some moment."""

    plays: Pieces
    abilities: Pieces


class _ByTimings(dict[tuple[str, ...], Timely]):
    def __init__(self, pieces: tuple[Card, ...]) -> None:
        self._plays: dict[str, set[Piece]] = defaultdict(set)
        self._abilities: dict[str, set[Piece]] = defaultdict(set)
        for piece, card in enumerate(pieces):
            for index, uses in ((self._plays, designs.plays_of(card)), (self._abilities, card.abilities)):
                for timing in [timing for use in uses for timing in use.timing]:
                    index[timing].add(piece)

    def __missing__(self, timings: tuple[str, ...]) -> Timely:
        plays = frozenset(piece for timing in timings for piece in self._plays[timing])
        abilities = frozenset(piece for timing in timings for piece in self._abilities[timing])
        self[timings] = Timely(plays, abilities)
        return self[timings]


def _concerns(modifier: Modifier) -> tuple[Concern, ...]:
    return (modifier.stat, "keeping") if restricts_keeping(modifier) else (modifier.stat,)


def _by_concern(modifiers: list[Sequence[Modifier]]) -> tuple[dict[str, Pieces], dict[str, Pieces]]:
    """Given each piece's modifiers: the pieces that have one, and those with one that bears on others."""
    having: dict[str, Pieces] = defaultdict(frozenset)
    reaching: dict[str, Pieces] = defaultdict(frozenset)
    for piece, own in enumerate(modifiers):
        for modifier in own:
            for concern in _concerns(modifier):
                having[concern] |= {piece}
                if modifier.on != "own":
                    reaching[concern] |= {piece}
    return having, reaching


class Powers:
    def __init__(
        self, pieces: tuple[Card, ...], lies_on_table: Callable[[Card], bool], mechanics: Mechanics
    ) -> None:
        having, reaching = _by_concern([card.modifiers for card in pieces])
        lasting, lasting_afar = _by_concern([mechanics.lasting[card.id] for card in pieces])
        waiting: dict[str, set[Piece]] = defaultdict(set)
        for piece, card in enumerate(pieces):
            for trigger in card.triggers:
                waiting[trigger.on].add(piece)

        self.with_stat: dict[Stat, Pieces] = {stat: having[stat] for stat in get_args(Stat)}
        self.waiting_for = {event: frozenset(waiting[event]) for event in mechanics.events}
        owned = those(pieces, lambda card: card.kind != "monster" and not lies_on_table(card))
        opened = those(pieces, lambda card: card.kind == "room" or card.deck not in ("door", "treasure"))
        self.sources: dict[Concern, Sources] = {}
        concerns: list[Concern] = [*self.with_stat, "keeping"]
        for name in concerns:
            own, far = having[name], reaching[name]
            afar = bool(far & owned or lasting[name] or own & opened)
            self.sources[name] = Sources(own, far, far & owned, lasting[name], lasting_afar[name], afar)
        self.timed_for: dict[tuple[str, ...], Timely] = _ByTimings(pieces)
        self.strengthening = self.with_stat["strength"] | those(pieces, lambda it: it.bonus or it.treasures)
        """In play, they may add to a strength by themselves. A tamed monster adds its Treasures."""
        self.optional = those(pieces, lambda card: card.optional)
