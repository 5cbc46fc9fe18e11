"""Which of the engine's mechanisms any card needs. The rules skip the others."""

from collections import defaultdict
from typing import Any, Final

from msgspec.structs import replace

from doorkick.model.cards import Card, Trigger, Use
from doorkick.model.conditions import Condition, Filter
from doorkick.model.declarations import TraitKind
from doorkick.model.effects import Echo, Lasting
from doorkick.model.modifiers import Modifier, Occasion, Stat
from doorkick.model.record import Record, records_in

_ANY_BIG: Final = Modifier("limit", "any", of="big")
"""The one limit that can only ever rise."""


class Mechanics:
    def __init__(self, pieces: tuple[Card, ...], kinds: dict[str, TraitKind]) -> None:
        cards = tuple(replace(card, epic=None) for card in {card.id: card for card in pieces}.values())
        parts: dict[type, list[Any]] = defaultdict(list)
        self.lasting: dict[str, list[Modifier]] = {}
        """For each card, the modifiers of its lasting effects."""
        for card in cards:
            records = records_in(card, Record)
            self.lasting[card.id] = [it for each in records if type(each) is Lasting for it in each.modifiers]
            for part in records:
                parts[type(part)].append(part)
        modifiers: list[Modifier] = parts[Modifier]
        lasting: list[Lasting] = parts[Lasting]

        self.timings: frozenset[str] = frozenset(timing for use in parts[Use] for timing in use.timing)
        """All at which any card can be played. A window that none is made for does not open."""
        self.events: frozenset[str] = frozenset(each.on for each in parts[Occasion] + parts[Trigger])
        """All that any card or lasting effect waits for."""
        self.stats: frozenset[Stat] = frozenset(each.stat for each in modifiers)
        """All that any card or lasting effect changes."""
        self.lent = frozenset(it.of for it in modifiers if it.stat == "counts_as" and it.seen_by == "all")
        """The traits that a card makes a character count as, in everyone's eyes."""
        self.varying = frozenset(
            [name for name, kind in kinds.items() if kind.limit == "level"]
            + [it.of for it in modifiers if it.stat == "limit" and it != _ANY_BIG]
        )
        """The slots, tags and kinds of trait whose limit may be other than usual, and perhaps "big"."""
        self.limits_vary = bool(self.varying) or "counts_as" in self.stats
        """A character's limits may depend on their Level, or on the cards on the table."""
        self.restricts_keeping = any(map(restricts_keeping, modifiers))
        """A card keeps a player from getting or having certain others."""
        self.reshapes_strength = any(it.stat == "strength" and not it.only_adds for it in modifiers)
        """A modifier does more to a strength than add to it."""
        self.silences = any(it.stat == "no_powers" and it.cards is not None for it in modifiers)
        """A modifier takes the powers of other cards than the one that it is on."""
        self.watches_combats = _watches_combats(cards, lasting)
        """A player's card waits for its owner to enter a combat, or to face a monster."""
        self.asks_for_claim = any(it.stage == "claim" for it in parts[Condition])
        """A card asks whether the win has been claimed."""
        self.asks_history = bool(parts[Echo]) or _asks_history(parts[Filter], parts[Condition])
        """A card asks what has happened in this turn."""


def restricts_keeping(modifier: Modifier) -> bool:
    return modifier.stat == "no_receiving" or (modifier.stat == "limit" and modifier.cards is not None)


def _watches_combats(cards: tuple[Card, ...], lasting: list[Lasting]) -> bool:
    triggers = [it for card in cards if card.kind not in ("monster", "enhancer") for it in card.triggers]
    ends = [each.until for each in lasting if isinstance(each.until, Occasion)]
    return any(each.on in ("combat_start", "facing") for each in (*triggers, *ends))


def _asks_history(filters: list[Filter], conditions: list[Condition]) -> bool:
    of_cards = any(it.played_by or (it.recent, it.against_you) != (None, None) for it in filters)
    return of_cards or any(it.did not in (None, "meddled") for it in conditions)
