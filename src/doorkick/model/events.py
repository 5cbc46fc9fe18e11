"""What happened, and who saw which part of it."""

from typing import Literal

from msgspec.structs import replace

from doorkick.model.record import Record, Seat

EventKind = Literal[
    "turn",  # seat; amount: its number
    "kicked",  # seat, card (None if there was none)
    "trouble",  # seat, card
    "charity",  # seat; amount: the excess
    "rolled",  # seat; amount: the face; total; word: "run", "first", "loot", "haunt" or "card"; card: why
    "roll-changed",  # seat; amount: the face; total
    "game-ended",  # card: the cause; word: "level" or "bonuses", by which it is won
    "game-won",  # seat; one for each winner
    "drew",  # seat, backs; word: "room" for Loot The Room
    "drew-face-up",  # seat, cards
    "drew-from-discards",  # seat, cards
    "deck-empty",  # word: the deck
    "reshuffled",  # word: the deck
    "revealed",  # seat, card: one that acts on being drawn
    "showed",  # seat, other, backs; or to everyone: seat, cards
    "announced",  # seat, card; cards: the one played with it. It may yet be cancelled
    "cancelled",  # seat: who played it; card
    "banished",  # card
    "opened",  # seat, card: it comes to the table; word: "death" if it opens because seat died
    "closed",  # card
    "summoned",  # seat, card; other: who had it
    "rested",  # seat, card: it is not used in this combat
    "played",  # seat, card; its target: other, on (with other as its owner) or word (a side)
    "used",  # seat, card; word: the ability's id; cards: the cost; its target: other, on
    "carried",  # seat, card
    "equipped",  # seat, card
    "unequipped",  # seat, card; word: "unusable" if they had to
    # seat, cards; word, if any: they go "along" with another card, are "spent" Curses, or are too "big"
    "discarded",
    "sold",  # seat, cards; amount: gold
    "took",  # seat from other: cards, or backs from a hand
    # seat to other: cards, or backs from a hand; word, if any: "gift", "trade", "charity", "pay" or "big"
    "gave",
    "swapped-hands",  # seat, other; word: "cards" unless it is whole hands. What each gets follows as "took"
    "fetched",  # seat, card: from the discards, unless word is "elsewhere"
    "picked",  # seat, cards: a share of the Treasure
    "became",  # seat, card: a trait that was not played
    "levels-gained",  # seat, amount, total
    "levels-lost",  # seat, amount, total
    "sex-changed",  # seat; word: the new one
    "cursed",  # seat, card: it takes effect
    "attached",  # seat; card: a Curse; on: the card of theirs that it stays on
    "redirected",  # card: a Curse, which goes from other to seat; or a one-shot, to the side in word
    "lasting",  # seat, card; amount: which of its lasting effects begins
    "wore-off",  # seat, card; amount: which of its lasting effects ends
    "returned",  # seat, backs: put back on the deck
    "turn-cut-short",  # seat, card
    "ambushed",  # seat, card: a monster that they must fight now
    "named",  # seat, cards: what they will lose to the Curse `card`, unless it is cancelled
    "curse-warded",  # seat, card
    "curse-lifted",  # seat, card
    "died",  # seat; cards: those laid out
    "looted",  # seat, card; other: the dead
    "revived",  # seat
    "vote-called",  # seat: whom it is about; card; word: the question
    "voted",  # seat; word: "yes" or "no"
    "vote-decided",  # seat: whom it is about; card; word: "yes" or "no"
    "numbered",  # seat, card; amount: the number that they name for it
    # card; word, if any: seat has the trait `on` "already", or keeps it as its "last" holder; the "reserve"
    # has no card for them; or it was the card's "bad-stuff"
    "no-effect",
    "fizzled",  # card: it and all other cards do nothing more in this move
    "totals",  # amount: the players; total: the monsters; word: the side ahead
    "monster-joined",  # card; word: "copy" for a copy of it
    "monster-enhanced",  # card: an enhancer found behind the door; on: the monster
    "tamed",  # seat, card
    "monster-removed",  # card
    "monster-killed",  # card
    "monster-ignored",  # seat, card
    "monster-faced",  # seat, card
    "transferred",  # seat: the new fighter; other: the old
    "claimed",  # seat
    "gave-up",  # seat
    "reopened",  # seat: the fighter; word: "claim" or "run", which was cancelled
    "combat-won",  # seat; other: the helper; word: "no-kill" if every monster left alive
    "treasure-forgone",  # seat, amount
    "combat-lost",  # seat; other: the helper
    "escaped",  # seat; card: the monster
    "escape-voided",  # seat
    "caught",  # seat; card: the monster
    "asked",  # seat, other (None for anyone); amount: Treasures; word: picks; cards: Items offered
    "volunteered",  # seat, other; amount: Treasures; word: picks; on: Items wanted
    "trade-offered",  # seat, other; cards: offered; on: wanted
    "declined",  # seat; other: who offered; word: the kind of offer; cards: those of a gift
    "withdrew",  # seat
    "helping",  # seat: the helper; other: the fighter; amount: Treasures; cards: Items promised
    "compelled",  # seat: the helper; other: the fighter
    "helper-left",  # seat
    "accused-rightly",  # seat accuses other over card
    "accused-wrongly",  # seat accuses other over card
    "overruled-level",  # seat; total: the new Level
    "overruled-total",  # word: the side; amount
    "overruled-card",  # card goes from seat to other, or to the discards
]


class Event(Record, frozen=True, gc=False):
    """One thing that happened, as one viewer saw it. Cards are named by id."""

    kind: EventKind
    seat: Seat | None = None
    """Who did it, or whom it befell."""
    other: Seat | None = None
    card: str | None = None
    cards: tuple[str, ...] = ()
    backs: tuple[str, ...] = ()
    """The deck of each card that moved face down. Those who saw the faces get `cards` too."""
    on: tuple[str, ...] = ()
    """The card aimed at, or the cards wanted in return."""
    word: str | None = None
    amount: int | None = None
    total: int | None = None
    counter: int | None = None
    """For chance events, where they began in the seed's sequence."""
    along: tuple[tuple[str, ...], ...] = ()
    """Where Items are offered, sold or change hands: what is attached to each of `cards`, then of `on`."""
    cause: str | None = None
    """The card that did it, if that is in plain sight and no event of the same move announces it."""


class Happening(Record, frozen=True, gc=False):
    """An event as everyone saw it, with the faces that only `witnesses` saw."""

    event: Event
    secret: tuple[str, ...] = ()
    witnesses: tuple[Seat, ...] = ()


class Events(Record, frozen=True, gc=False):
    """All that one move caused, secrets included. Only what `seen_by` returns may reach a player."""

    happenings: tuple[Happening, ...]

    def seen_by(self, viewer: Seat | None) -> list[Event]:
        """The events in order, as the player in this seat saw them; a spectator's for None."""
        return [
            replace(each.event, cards=each.secret) if viewer in each.witnesses else each.event
            for each in self.happenings
        ]
