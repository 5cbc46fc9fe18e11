"""What Items are worth as they lie, with the cards on them and whatever else changes a price."""

from collections.abc import Iterator
from typing import NamedTuple

from doorkick.game import Game, illegal, reading
from doorkick.model.record import Piece, Seat
from doorkick.model.refusals import Refused
from doorkick.model.state import State
from doorkick.rules.core.basics import card_of, id_of
from doorkick.rules.core.character import items_of
from doorkick.rules.core.copies import copy_word
from doorkick.rules.core.filters import seen
from doorkick.rules.core.links import riders_on
from doorkick.rules.core.modifiers import value
from doorkick.rules.core.names import find_own
from doorkick.rules.player.selling import GOLD_PER_LEVEL


class Price(NamedTuple):
    word: str
    """`hand/ID`, or the owner and the copy, as in `@2/cap+gilding`."""
    gold: int
    bonus: int


class Proceeds(NamedTuple):
    gold: int
    levels: int
    short: int
    """The gold that is missing for a first level."""
    doubled: str
    """The word of the Item that counts twice, or ""."""


def prices(game: Game, viewer: Seat) -> Iterator[Price]:
    """Of everyone's Items in play, and of those in the viewer's hand."""
    state, _ = reading(game)
    for piece in state.players[viewer].hand:
        if card_of(state, piece).gold is not None:
            yield _price(state, viewer, piece, f"hand/{id_of(state, piece)}")
    for seat in range(len(state.players)):
        for piece in items_of(state, seat):
            yield _price(state, seat, piece, f"@{seat}/{copy_word(state, seat, piece)}")


def _price(state: State, seat: Seat, piece: Piece, word: str) -> Price:
    bonus = sum(seen(state, each).bonus or 0 for each in [piece, *riders_on(state, piece)])
    return Price(word, value(state, seat, piece), bonus)


def proceeds(game: Game, seat: Seat, words: tuple[str, ...], double: bool) -> Proceeds:
    """What these cards would fetch, whether or not they may be sold now. Raises IllegalAction."""
    state, _ = reading(game)
    try:
        pieces = find_own(state, seat, words, state.players[seat].hand + items_of(state, seat))
    except Refused as refused:
        raise illegal(state, refused.refusal) from None
    values = [value(state, seat, piece) for piece in pieces]
    extra, doubled = max(zip(values, words, strict=True)) if double and words else (0, "")
    gold = sum(values) + extra
    return Proceeds(gold, gold // GOLD_PER_LEVEL, max(GOLD_PER_LEVEL - gold, 0), doubled)
