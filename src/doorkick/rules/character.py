"""What a character is, and which of its cards are working."""

import re
import unicodedata
from functools import lru_cache

from doorkick.model.box import SEXES
from doorkick.model.cards import Card, Doubling
from doorkick.model.conditions import Filter
from doorkick.model.record import Piece, Seat
from doorkick.model.state import State

_STROKED = str.maketrans("øłđħı", "oldhi", "'’")  # noqa: RUF001 (Unicode does not take these letters apart)


def traits_of_kind(state: State, seat: Seat, kind: str) -> list[Piece]:
    cards, held = state.box.pieces, []
    for piece in state.players[seat].in_play:
        if cards[piece].kind == kind:
            held.append(piece)
    return held


def doubling(state: State, seat: Seat, kind: str) -> Doubling | None:
    box = state.box
    for piece in state.players[seat].in_play:
        if piece in box.doublers:
            doubles = box.pieces[piece].doubles
            if doubles is not None and doubles.kind == kind:
                return doubles
    return None


def _single(state: State, seat: Seat, kind: str) -> str:
    """What a doubling card makes of the only trait of its kind, if that is the case here."""
    doubles = doubling(state, seat, kind)
    return doubles.single if doubles is not None and len(traits_of_kind(state, seat, kind)) == 1 else ""


def is_default(state: State, seat: Seat, kind: str, held: list[Piece]) -> bool:
    """Whether a character who holds these traits of a kind is what one is without any."""
    return not held or _single(state, seat, kind) == "mixed"


def has_trait(state: State, seat: Seat, trait: str) -> bool:
    """Whether the character is of this sex, has this trait card, or lacks one and so is this by default."""
    player = state.players[seat]
    if trait in SEXES:
        return player.sex == trait
    box = state.box
    kind = box.default_traits.get(trait)
    if kind is not None:
        return is_default(state, seat, kind, traits_of_kind(state, seat, kind))
    return trait in box.copies and not box.copies[trait].isdisjoint(player.in_play)


def is_named(name: str, wanted: str) -> bool:
    """Whether the words of `wanted` stand in a player's name, whatever the case, accents and punctuation."""
    return _plain(wanted) in _plain(name)


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_STROKED)
    bare = "".join([letter for letter in letters if not unicodedata.combining(letter)])
    words = re.findall(r"[^\W_]+", bare) or bare.split()
    return f" {' '.join(words)} "


def exposed(state: State, seat: Seat, trait: str) -> bool:
    """Whether the character has the trait's drawbacks too (R-DUAL-3)."""
    if not has_trait(state, seat, trait):
        return False
    card = state.box.cards.get(trait)
    return card is None or _single(state, seat, card.kind) != "shielded"


def barred_by(state: State, seat: Seat, card: Card) -> str:
    """The restriction of an Item that the character fails: "only", "not", or "" for none (R-ITEM-7)."""
    waived = SEXES if state.rules.any_sex else ()
    allowed = not card.only
    for trait in card.only:
        allowed = allowed or trait in waived or has_trait(state, seat, trait)
    if not allowed:
        return "only"
    for trait in card.not_:
        if trait not in waived and exposed(state, seat, trait):
            return "not"
    return ""


def freed(state: State, piece: Piece) -> bool:
    """Whether a card on this Item lifts all its limits (R-ITEM-15)."""
    for link in state.links:  # noqa: SIM110 (a generator would cost more than the test)
        if link.item == piece and link.piece in state.box.with_stat["frees_item"]:
            return True
    return False


def works(state: State, seat: Seat, piece: Piece) -> bool:
    """Whether a card in play gives its effects. An unusable Item may be stuck in its slot (R-COMBAT-11)."""
    card, player = state.box.pieces[piece], state.players[seat]
    if piece in player.stuck:
        return False
    if not (card.only or card.not_):
        return True
    return not barred_by(state, seat, card) or freed(state, piece) or piece in player.cheated


def items_of(state: State, seat: Seat) -> list[Piece]:
    player, items, worn = state.players[seat], state.box.items, []
    for piece in player.in_play:
        if piece in items:
            worn.append(piece)
    return worn + player.carried


def matches(card: Card, wanted: Filter) -> bool:
    """Whether the card passes the filter's tests, wherever it lies."""
    return (
        (wanted.id is None or card.id == wanted.id)
        and (wanted.kind is None or card.kind == wanted.kind)
        and (wanted.deck is None or card.deck == wanted.deck)
        and (wanted.tag is None or wanted.tag in card.tags)
        and (wanted.slot is None or card.slot == wanted.slot)
        and (wanted.big is None or (card.gold is not None and card.big == wanted.big))
        and (wanted.gold_at_least is None or (card.gold is not None and card.gold >= wanted.gold_at_least))
        and (wanted.level_at_most is None or (card.level is not None and card.level <= wanted.level_at_most))
    )


def cards_of(state: State, seat: Seat, wanted: Filter) -> list[Piece]:
    """The player's cards that the filter picks out."""
    cards = state.box.pieces
    player = state.players[seat]
    if "play" in wanted.zones:
        found = [piece for piece in player.in_play if cards[piece].kind != "curse"] + player.carried
    elif "items" in wanted.zones:
        found = items_of(state, seat)
    elif "worn" in wanted.zones:
        found = [piece for piece in player.in_play if cards[piece].gold is not None]
    else:
        found = []
    if "hand" in wanted.zones:
        found += player.hand
    return [piece for piece in found if matches(cards[piece], wanted)]


def peeks(state: State, seat: Seat, wanted: Filter) -> bool:
    """Whether the number of cards that the filter picks out depends on the faces of a hand."""
    by_backs = Filter(wanted.zones, deck=wanted.deck)
    return "hand" in wanted.zones and wanted != by_backs and bool(state.players[seat].hand)
