"""What fits together on a character: slots, Hands, and tags of which one may have only so many."""

from collections.abc import Sequence
from typing import Final

from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.model.steps import DropTrait, Option, Prompt
from doorkick.rules.core.basics import without
from doorkick.rules.core.character import works
from doorkick.rules.core.conditions import cards_of
from doorkick.rules.core.links import bound, freed, host_of, in_play_as, linked, riders_on
from doorkick.rules.core.modifiers import NO_LIMIT, changed, limit, of_character, restricted
from doorkick.rules.core.names import own_word
from doorkick.rules.core.strength import bonus_of
from doorkick.rules.flow.waiting import ask

HANDS: Final = 2


def fixed(state: State, piece: Piece) -> bool:
    """Whether a card in play cannot be taken off. Such a card never gives way to another."""
    box = state.box
    if piece in box.gear.always_in_use or piece not in box.gear.items:
        return True
    return linked(state, piece) and (bound(state, piece) or host_of(state, piece) != NOTHING)


def in_the_way(state: State, seat: Seat, piece: Piece, ignoring: Sequence[Piece] = ()) -> list[Piece]:
    """The weakest equipped Items that must come off for this one to fit, or else itself (R-ITEM-5)."""
    box = state.box
    if piece not in box.gear.taking_room or (state.links and freed(state, piece)):
        return []
    cards = box.index.pieces
    slot, hands = (
        None if state.links and freed(state, piece, "slot") else cards[piece].slot,
        cards[piece].hands,
    )
    rivals: list[Piece] = []
    held: list[Piece] = []
    for other in state.players[seat].in_play:
        card = cards[other]
        if not (card.hands or card.slot) or other == piece:
            continue
        same_slot = slot is not None and card.slot == slot and not freed(state, other, "slot")
        in_hands = hands > 0 and card.hands != 0
        if (same_slot or in_hands) and other not in ignoring and not (state.links and freed(state, other)):
            if same_slot:
                rivals.append(other)
            if in_hands and not (state.links and host_of(state, other) != NOTHING):
                held.append(other)
    blocking: list[Piece] = []
    if slot is not None and (rivals or slot in box.mechanics.varying):
        blocking = _giving_way(state, seat, piece, rivals, slot, box.slots[slot].limit)
    if piece in box.gear.limited:
        blocking += _beyond_ration(state, seat, piece, [*ignoring, *blocking])
    if piece in blocking:
        return [piece]
    return (
        _with_hands_freed(state, seat, piece, held, blocking)
        if hands > (0 if held or state.links else HANDS)
        else blocking
    )


def _giving_way(
    state: State, seat: Seat, piece: Piece, rivals: list[Piece], of: str, most: int
) -> list[Piece]:
    """Those of the rivals for a slot or tag that leave no room for the piece, which may bring its own."""
    if of in state.box.mechanics.varying:
        most = limit(state, seat, of, most, NOTHING if piece in state.players[seat].in_play else piece)
    excess = len(rivals) + 1 - most
    if excess <= 0:
        return []
    loose = _weakest_first(state, seat, rivals)
    return loose[:excess] if excess <= len(loose) else [piece]


def _tagged(state: State, seat: Seat, tag: str) -> list[Piece]:
    """The cards in use that count against a tag's limit."""
    in_play = state.players[seat].in_play
    return [piece for piece in in_play if tag in in_play_as(state, piece).tags and not freed(state, piece)]


def _beyond_ration(state: State, seat: Seat, piece: Piece, ignoring: list[Piece]) -> list[Piece]:
    blocking: list[Piece] = []
    for tag, most in state.box.gear.equipped_limits.items():
        if tag in in_play_as(state, piece).tags:
            gone = [piece, *ignoring, *blocking]
            rivals = [other for other in _tagged(state, seat, tag) if other not in gone]
            blocking += _giving_way(state, seat, piece, rivals, tag, most)
    return blocking


def full_tag(state: State, seat: Seat, piece: Piece) -> str:
    """A tag of this Item of which no more may be equipped, or ""."""
    crowded = piece in state.box.gear.limited and _beyond_ration(state, seat, piece, [])
    return (
        next(tag for tag in state.box.index.pieces[piece].tags if tag in state.box.gear.equipped_limits)
        if crowded
        else ""
    )


def _hands_of(state: State, piece: Piece) -> int:
    """With what is attached to it."""
    cards = state.box.index.pieces
    return max(0, sum([cards[part].hands for part in (piece, *riders_on(state, piece))]))


def _hands_taken(state: State, seat: Seat, pieces: list[Piece]) -> int:
    box = state.box
    taken = 0
    shared: dict[str, int] = {}
    for piece in pieces:
        hands = box.index.pieces[piece].hands
        if hands > 0 and state.links:
            hands = _hands_of(state, piece)
        if hands > 0 and piece in box.gear.sharing_hands:
            tag = box.gear.sharing_hands[piece]
            taken += max(0, hands - shared.get(tag, 0))
            shared[tag] = max(hands, shared.get(tag, 0))
        elif hands > 0 or works(state, seat, piece):
            taken += hands
    return taken


def _with_hands_freed(
    state: State, seat: Seat, piece: Piece, held: list[Piece], blocking: list[Piece]
) -> list[Piece]:
    """`blocking`, and what else must be put down for this Item; the Item itself if nothing would do."""
    box = state.box
    kept = list(without(held, blocking)) if blocking else held
    kept.append(piece)
    if _hands_taken(state, seat, kept) <= HANDS:
        return blocking
    for other in _weakest_first(state, seat, kept[:-1]):
        joins = (
            piece in box.gear.sharing_hands
            and box.gear.sharing_hands.get(other) == box.gear.sharing_hands[piece]
        )
        if box.index.pieces[other].hands > 0 and not joins:
            kept.remove(other)
            blocking.append(other)
            if _hands_taken(state, seat, kept) <= HANDS:
                return blocking
    return [piece]


def _weakest_first(state: State, seat: Seat, pieces: list[Piece]) -> list[Piece]:
    """Those that can come off. One that makes room for others comes last."""
    loose, roomy = [piece for piece in pieces if not fixed(state, piece)], state.box.powers.with_stat["limit"]
    if len(loose) > 1:
        loose.sort(key=lambda piece: (piece in roomy, bonus_of(state, seat, piece)))
    return loose


def excess_question(state: State, seat: Seat, newcomer: Piece = NOTHING) -> Prompt | None:
    """The choice of a player who has more cards of a sort than they may (X-LIMIT)."""
    for held, most in _limited(state, seat):
        if held and len(held) > most:
            going = [piece for piece in held if piece != newcomer] or held
            options = tuple([Option(own_word(state, seat, piece), piece) for piece in going])
            return Prompt(seat, "too-many", options, DropTrait(seat))
    return None


def _limited(state: State, seat: Seat) -> list[tuple[list[Piece], int]]:
    """Each sort of card of which the player may have only so many in play."""
    box, in_play = state.box, state.players[seat].in_play
    sorts: list[tuple[list[Piece], int]] = []
    if not box.gear.limited_in_play.isdisjoint(in_play):
        for tag, most in box.gear.in_play_limits.items():
            sorts.append((_tagged(state, seat, tag), limit(state, seat, tag, most)))
    for live in of_character(state, seat, "limit") if restricted(state, seat) else []:
        if live.modifier.cards is not None:
            held = cards_of(state, seat, live.modifier.cards, live.cue)
            sorts.append((list(without(held, state.players[seat].hand)), changed(state, NO_LIMIT, [live])))
    return sorts


def make_room(state: State, seat: Seat, newcomer: Piece) -> None:
    """A card that a player puts into play replaces an older one, and not the other way round."""
    question = excess_question(state, seat, newcomer)
    if question is not None:
        ask(state, question)
