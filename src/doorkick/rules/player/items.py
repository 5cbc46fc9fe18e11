"""Carrying and equipping Items: slots, Hands and Big Items."""

from collections.abc import Callable, Sequence
from typing import Final, Literal

from doorkick.model.actions import Action
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import Link, State
from doorkick.rules.core.basics import (
    card_of,
    first_edition,
    id_of,
    ids,
    in_combat,
    owner_of,
    tell,
    undecided,
)
from doorkick.rules.core.character import barred_by, doubling, items_of, usable
from doorkick.rules.core.conditions import cards_of
from doorkick.rules.core.filters import seen
from doorkick.rules.core.links import bound, freed, going_along, host_of, is_under, linked, riders_on
from doorkick.rules.core.modifiers import (
    NO_LIMIT,
    barred,
    changed,
    is_about,
    limit,
    of_character,
    play_refusal,
    restricted,
)
from doorkick.rules.core.names import find_one
from doorkick.rules.flow.discards import discard, lift, take_from
from doorkick.rules.flow.draws import refuses
from doorkick.rules.flow.triggers import gained
from doorkick.rules.flow.waiting import require_open
from doorkick.rules.player.slots import fixed, full_tag, in_the_way, make_room

BIG_ITEMS: Final = 1

_NEVER_WORN: Final = frozenset(["one-shot", "item-enhancer"])
_OUT_OF_TURN: Final = Refusal("R-TIME-5", "out-of-turn")
_FIGHTING: Final = Refusal("R-COMBAT-10", "items-in-combat")
_RUNNING: Final = Refusal("R-RUN-11", "items-while-running")


def engaged_refusal(state: State, seat: Seat) -> Refusal | None:
    """What stops this player from handling Items, if anything does."""
    if state.combat is None or not in_combat(state, seat):
        return None
    if may_arm_in_combat(state, seat):
        return Refusal("E-8", "only-free-slots")
    return _FIGHTING if undecided(state) is not None else _RUNNING


def may_arm_in_combat(state: State, seat: Seat) -> bool:
    """E-8."""
    return seat == state.active and first_edition(state) and undecided(state) is not None


def turn_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    """A card goes from the hand to the table in one's own turn, or when just received (R-TIME-2)."""
    if seat == state.active or (piece in state.players[seat].fresh and not in_combat(state, seat)):
        return play_refusal(state, seat, piece, ()) if "no_plays" in state.box.mechanics.stats else None
    return _OUT_OF_TURN


def is_big(state: State, piece: Piece) -> bool:
    """Whether the Item would count against the limit of whoever it came to."""
    return piece in state.box.gear.big and not (state.links and is_under(state, piece, "shrinks_item"))


def counted_big(state: State, seat: Seat) -> list[Piece]:
    big: list[Piece] = []
    for piece in items_of(state, seat):
        if piece in state.box.gear.big and is_big(state, piece) and not freed(state, piece, "big"):
            big.append(piece)
    return big


def big_limit(state: State, seat: Seat) -> int:
    return limit(state, seat, "big", BIG_ITEMS)


def too_many_big(state: State, seat: Seat, count: int) -> bool:
    varies = count > 1 or "big" in state.box.mechanics.varying
    return count > (big_limit(state, seat) if varies else BIG_ITEMS)


def keeping_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    """What stops this player from having one more such card in play."""
    for live in of_character(state, seat, "limit"):
        wanted = live.modifier.cards
        if wanted is None or not is_about(state, live, piece):
            continue
        if len(cards_of(state, seat, wanted, live.cue)) >= changed(state, NO_LIMIT, [live]):
            return barred(id_of(state, live.cue.source), "limit", seat)
    return None


def big_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    if is_big(state, piece) and too_many_big(state, seat, len(counted_big(state, seat)) + 1):
        return Refusal("R-ITEM-11", "second-big", id_of(state, piece))
    return None


def _suits(state: State, seat: Seat, piece: Piece) -> bool:
    """Whether this character can use the Item, given room."""
    card = state.box.index.pieces[piece]
    if card.kind in _NEVER_WORN and (card.kind == "one-shot" or not freed(state, piece)):
        return False
    return not (card.only or card.not_) or not barred_by(state, seat, card) or freed(state, piece, "traits")


def user_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    """What stops this character from using the Item, however much room they make."""
    if piece not in state.box.gear.choosy or _suits(state, seat, piece):
        return None
    card = state.box.index.pieces[piece]
    if card.kind == "one-shot":
        return Refusal("R-ITEM-2", "one-shot-not-worn", card.id)
    if _needs_host(state, piece):
        return Refusal("X-ATTACH", "needs-host", card.id)
    if barred_by(state, seat, card) == "not":
        return Refusal("R-ITEM-7", "not-for", card.id, choices=card.not_)
    kinds = [state.box.trait_cards.defaults.get(trait) for trait in card.only]
    half = any(kind is not None and doubling(state, seat, kind) is not None for kind in kinds)
    return Refusal("R-DUAL-5" if half else "R-ITEM-7", "only-for", card.id, choices=card.only)


def fit_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    """What stops this Item from being equipped along with the others."""
    refusal = user_refusal(state, seat, piece)
    if refusal is None and in_the_way(state, seat, piece):
        card, tag = card_of(state, piece), full_tag(state, seat, piece)
        if tag:
            return Refusal("X-LIMIT", "tag-full", card.id, word=tag)
        return Refusal("R-ITEM-5", "hands-full" if card.slot is None else "slot-full", card.id)
    return refusal


def way_to_wear(state: State, seat: Seat, piece: Piece) -> Literal["equip", "swap"] | None:
    """`fit_refusal` and `swap_refusal` in one, for an Item within reach: the move that puts it on."""
    gear = state.box.gear
    if piece in gear.choosy and not _suits(state, seat, piece):
        return None
    blocking = piece in gear.taking_room and in_the_way(state, seat, piece)
    return "equip" if not blocking else None if piece in blocking else "swap"


def may_wear_anyhow(state: State, piece: Piece) -> bool:
    box = state.box
    return piece in box.gear.always_in_use or (
        state.rules.cheating and box.index.pieces[piece].kind not in _NEVER_WORN
    )


def carry_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    """What stops an Item in the hand from going to the table."""
    return (
        (None if state.combat is None or may_arm_in_combat(state, seat) else engaged_refusal(state, seat))
        or turn_refusal(state, seat, piece)
        or big_refusal(state, seat, piece)
        or (keeping_refusal(state, seat, piece) if restricted(state, seat) else None)
    )


def equip_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    anyhow = may_wear_anyhow(state, piece)
    return _reach_refusal(state, seat, piece) or (None if anyhow else fit_refusal(state, seat, piece))


def parting_refusal(state: State, piece: Piece) -> Refusal | None:
    """What stops an Item in play from being taken off or traded, whoever has it."""
    if not linked(state, piece):
        return None
    if host_of(state, piece) != NOTHING:
        return Refusal("X-ATTACH", "part-of-item", id_of(state, piece))
    return Refusal("X-BOUND", "bound", id_of(state, piece)) if bound(state, piece) else None


def _steady_refusal(state: State, piece: Piece) -> Refusal | None:
    return (
        Refusal("X-LIMIT", "always-in-play", id_of(state, piece))
        if piece in state.box.gear.always_in_use
        else None
    )


def swap_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    refusal = (
        engaged_refusal(state, seat) or _reach_refusal(state, seat, piece) or user_refusal(state, seat, piece)
    )
    if refusal is not None or piece not in in_the_way(state, seat, piece):
        return refusal
    slot, hands = card_of(state, piece).slot, card_of(state, piece).hands
    for other in state.players[seat].in_play:
        card = card_of(state, other)
        if bound(state, other) and ((slot is not None and card.slot == slot) or min(hands, card.hands) > 0):
            return parting_refusal(state, other)
    return fit_refusal(state, seat, piece)


def _reach_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    player = state.players[seat]
    if piece in player.in_play:
        return engaged_refusal(state, seat) or Refusal("R-ITEM-4", "already-equipped", id_of(state, piece))
    return carry_refusal(state, seat, piece) if piece in player.hand else engaged_refusal(state, seat)


def put_on(state: State, seat: Seat, piece: Piece) -> None:
    steady = piece in state.box.gear.always_in_use
    illegal = state.rules.cheating and not steady and fit_refusal(state, seat, piece) is not None
    _note_arrival(state, seat, piece)
    lift(state, seat, [piece])
    player = state.players[seat]
    player.in_play.append(piece)
    player.untidy = True
    if illegal:
        player.cheated += (piece,)
    tell(state, Event("equipped", seat, card=id_of(state, piece)))
    if steady:
        make_room(state, seat, piece)


def take_off(state: State, seat: Seat, piece: Piece, why: str | None = None) -> None:
    lift(state, seat, [piece])
    state.players[seat].carried.append(piece)
    tell(state, Event("unequipped", seat, card=id_of(state, piece), word=why))


def _note_arrival(state: State, seat: Seat, piece: Piece) -> None:
    if "gained" in state.box.mechanics.events and piece in state.players[seat].hand:
        gained(state, seat, piece, "played")


def lay_down(state: State, seat: Seat, piece: Piece) -> None:
    _note_arrival(state, seat, piece)
    lift(state, seat, [piece])
    state.players[seat].carried.append(piece)
    tell(state, Event("carried", seat, card=id_of(state, piece)))


def hand_over(
    state: State, giver: Seat, receiver: Seat, pieces: Sequence[Piece], harm: bool = False, how: str = ""
) -> None:
    """Move cards in play to another player. Items arrive unequipped, with what is part of them."""
    if restricted(state, receiver):
        discard(state, giver, [piece for piece in pieces if refuses(state, receiver, piece)], harm, how)
        pieces = [piece for piece in pieces if owner_of(state, piece) == giver]
    riders, links = _detach_riders(state, pieces) if state.links else ([], ())
    usages = state.usages  # To lose a wandering card to another is not to drop it.
    take_from(state, giver, [*pieces, *riders], harm, how)
    state.links, state.usages = state.links + links, usages
    player, box = state.players[receiver], state.box
    for piece in pieces:
        (
            player.carried
            if piece in box.gear.items and piece not in box.gear.always_in_use
            else player.in_play
        ).append(piece)
    player.in_play += riders
    player.untidy = True
    for piece in pieces if how and "gained" in box.mechanics.events else ():
        gained(state, receiver, piece, "given" if how == "given" else "taken")


def _detach_riders(state: State, pieces: Sequence[Piece]) -> tuple[list[Piece], tuple[Link, ...]]:
    riders = [rider for piece in pieces for rider in riders_on(state, piece) if rider not in pieces]
    links = tuple([link for link in state.links if link.piece in riders and link.item in pieces])
    state.links = tuple([link for link in state.links if link not in links])
    return riders, links


def give(
    state: State,
    giver: Seat,
    receiver: Seat,
    pieces: Sequence[Piece],
    harm: bool = False,
    why: str | None = None,
) -> None:
    """Hand cards over by the giver's own act, forced or not, as opposed to having them taken (F-107)."""
    if pieces:
        along = going_along(state, pieces)
        tell(state, Event("gave", giver, receiver, cards=ids(state, pieces), word=why, along=along))
        hand_over(state, giver, receiver, pieces, harm, "given")


def check_outfit(state: State, seat: Seat) -> None:
    """Take off what cannot be used (R-ITEM-8). Of Items that no longer fit together, the last put on goes."""
    player = state.players[seat]
    if player.cheated:
        player.cheated = _still_illegal(state, seat)
    player.stuck = ()
    demanding = state.box.gear.demanding
    for piece in () if demanding.isdisjoint(player.in_play) else player.in_play[::-1]:
        if piece not in demanding or piece in player.cheated or fixed(state, piece):
            continue
        crowded = bool(in_the_way(state, seat, piece, player.cheated + player.stuck))
        if in_combat(state, seat):
            player.stuck += (piece,) if crowded else ()
        elif crowded or not usable(state, seat, piece) or _needs_host(state, piece):
            take_off(state, seat, piece, "unusable")


def _still_illegal(state: State, seat: Seat) -> tuple[Piece, ...]:
    return tuple([piece for piece in state.players[seat].cheated if fit_refusal(state, seat, piece)])


def _needs_host(state: State, piece: Piece) -> bool:
    return state.box.index.pieces[piece].kind == "item-enhancer" and not freed(state, piece)


# Moves


def _find_item(state: State, seat: Seat, word: str, likely: list[Piece]) -> Piece:
    require_open(state)
    piece = find_one(state, seat, word, likely)
    card = card_of(state, piece)
    if card.kind in state.box.traits:
        raise Refused(Refusal("R-CLASS-4", "always-in-use", card.id))
    if seen(state, piece).gold is None:
        raise Refused(Refusal("R-ITEM-1", "not-an-item", card.id))
    return piece


def _find_to_wear(
    state: State,
    seat: Seat,
    word: str,
    likely: list[Piece],
    refusal: Callable[[State, Seat, Piece], Refusal | None],
) -> Piece:
    if state.links:  # A card on one copy may let it be worn where another cannot.
        likely = [each for each in likely if refusal(state, seat, each) is None] or likely
    piece = _find_item(state, seat, word, likely)
    require(refusal(state, seat, piece))
    return piece


def play_item(state: State, seat: Seat, piece: Piece) -> None:
    """Lay an Item down, equipped if it can be."""
    require(carry_refusal(state, seat, piece))
    if piece in state.box.gear.always_in_use or fit_refusal(state, seat, piece) is None:
        put_on(state, seat, piece)
    else:
        lay_down(state, seat, piece)


def carry(state: State, seat: Seat, action: Action) -> None:
    piece = _find_item(state, seat, action.card, state.players[seat].hand)
    if piece not in state.players[seat].hand:
        raise Refused(Refusal("R-HAND-7", "already-in-play", id_of(state, piece)))
    require(carry_refusal(state, seat, piece) or _steady_refusal(state, piece))
    lay_down(state, seat, piece)


def equip(state: State, seat: Seat, action: Action) -> None:
    piece = _find_to_wear(state, seat, action.card, state.players[seat].carried, equip_refusal)
    put_on(state, seat, piece)


def swap(state: State, seat: Seat, action: Action) -> None:
    player = state.players[seat]
    piece = _find_to_wear(state, seat, action.card, player.carried + player.hand, swap_refusal)
    for other in in_the_way(state, seat, piece):
        take_off(state, seat, other)
    put_on(state, seat, piece)


def unequip(state: State, seat: Seat, action: Action) -> None:
    piece = _find_item(state, seat, action.card, state.players[seat].in_play)
    require(engaged_refusal(state, seat))
    if piece not in state.players[seat].in_play:
        raise Refused(Refusal("R-ITEM-4", "not-equipped", id_of(state, piece)))
    require(parting_refusal(state, piece) or _steady_refusal(state, piece))
    take_off(state, seat, piece)
