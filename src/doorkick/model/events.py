"""What happened, and who saw which part of it."""

from typing import Literal

from msgspec.structs import replace

from doorkick.model.record import Record, Seat

EventKind = Literal[
    # The turn
    "turn", "kicked", "trouble", "charity", "rolled", "roll-changed", "game-won",
    # Cards
    "drew", "drew-face-up", "drew-from-discards", "deck-empty", "reshuffled", "revealed", "showed",
    "played", "used", "carried", "equipped", "unequipped", "discarded", "sold",
    "took", "gave", "fetched", "picked", "became",
    # The character
    "levels-gained", "levels-lost", "sex-changed", "cursed", "curse-warded", "curse-lifted",
    "died", "looted", "revived",
    # Combat
    "totals", "monster-joined", "monster-removed", "monster-killed", "monster-ignored", "monster-faced",
    "transferred", "claimed", "gave-up", "reopened", "combat-won", "combat-lost",
    "escaped", "escape-voided", "caught",
    # Table talk
    "asked", "volunteered", "trade-offered", "declined", "withdrew",
    "helping", "compelled", "helper-left", "accused-rightly", "accused-wrongly",
    # The owner's last word
    "overruled-level", "overruled-total", "overruled-card",
]  # fmt: skip


class Event(Record, frozen=True):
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
    """The Level after a change, or a roll's result. In "totals", the monsters' strength against `amount`."""
    counter: int | None = None
    """For chance events, where they began in the seed's sequence."""


class Happening(Record, frozen=True):
    """An event as everyone saw it, with the faces that only `witnesses` saw."""

    event: Event
    secret: tuple[str, ...] = ()
    witnesses: tuple[Seat, ...] = ()


class Events(Record, frozen=True):
    """All that one move caused, secrets included. Only what `seen_by` returns may reach a player."""

    happenings: tuple[Happening, ...]

    def seen_by(self, viewer: Seat | None) -> list[Event]:
        """The events in order, as the player in this seat saw them; a spectator's for None."""
        return [
            replace(each.event, cards=each.secret) if viewer in each.witnesses else each.event
            for each in self.happenings
        ]
