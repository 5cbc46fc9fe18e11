"""Dying, and looting the body."""

from msgspec.structs import replace

from doorkick.model.events import Event
from doorkick.model.record import Piece, Seat
from doorkick.model.state import Link, State
from doorkick.model.steps import LootBody, Option, Prompt, Revive, RollOff
from doorkick.rules.core.basics import (
    by_level,
    card_of,
    first_edition,
    id_of,
    ids,
    others,
    push,
    tell,
    without,
)
from doorkick.rules.core.character import traits_of_kind
from doorkick.rules.core.filters import cards_on
from doorkick.rules.core.links import bound
from doorkick.rules.core.names import public_options
from doorkick.rules.flow.discards import discard, lift, mourn, shake_off, to_piles, to_piles_in_any_order
from doorkick.rules.flow.draws import receive, refuses
from doorkick.rules.flow.triggers import gained, occur
from doorkick.rules.flow.waiting import ask


def _outlives(state: State, piece: Piece) -> bool:
    return (
        card_of(state, piece).afflicts or piece in state.box.trait_cards.pieces or _stays_bound(state, piece)
    )


def _stays_bound(state: State, piece: Piece) -> bool:
    """Not if what binds it goes along to the looter."""
    return bound(state, piece) and not any(
        card_of(state, each).clings
        for each in cards_on(state, piece)
        if each in state.box.powers.with_stat["binds_item"]
    )


def die(state: State, seat: Seat, looted: bool) -> None:
    player = state.players[seat]
    for name, kind in state.box.traits.items():
        if kind.lost_on_death:
            discard(state, seat, traits_of_kind(state, seat, name))
    lost = [piece for piece in player.in_play if not _outlives(state, piece)]
    slots = [card_of(state, piece).slot for piece in lost]
    lost += [piece for piece in player.carried if not _stays_bound(state, piece)]
    riders = [
        (it.piece, it.item) for it in state.links if it.item in lost and card_of(state, it.piece).clings
    ]
    clinging = [piece for piece, _ in riders]
    body = without(lost + sorted(player.hand), clinging)
    laid_out = (*body, *clinging)
    tell(state, Event("died", seat, cards=ids(state, laid_out)))
    lift(state, seat, laid_out)
    curses = [it.piece for it in state.links if it.item in body and it.piece not in laid_out]
    # R-DEATH-3
    state.links = tuple([link for link in state.links if link.item not in body and link.piece not in body])
    discard(state, seat, curses)
    state.aside += laid_out
    for slot in slots:
        shake_off(state, seat, slot)
    player.dead = player.died = player.owed_a_hand = True
    if first_edition(state):  # E-4
        push(state, Revive(seat))
    push(state, LootBody(seat, body, by_level(state, others(state, seat)) if looted else (), tuple(riders)))
    mourn(state, seat, lost, "died")


def loot_body(state: State, step: LootBody) -> None:
    # A card may have left the body by its own trigger.
    step = replace(step, pieces=tuple([piece for piece in step.pieces if piece in state.aside]))
    if not step.pieces or not step.ranks:
        to_piles_in_any_order(state, step.dead, [*step.pieces, *[piece for piece, _ in step.riders]])
    elif len(step.ranks[0]) > 1:
        push(state, RollOff(step))
    else:
        ask(
            state, Prompt(step.ranks[0][0], "loot", public_options(state, step.pieces), step, about=step.dead)
        )


def looted(state: State, step: LootBody, option: Option) -> None:
    looter = step.ranks[0][0]
    tell(state, Event("looted", looter, step.dead, id_of(state, option.piece)))
    along = [piece for piece, item in step.riders if item == option.piece]
    state.aside = without(state.aside, [option.piece, *along])
    riders = tuple([each for each in step.riders if each[1] != option.piece])
    push(state, LootBody(step.dead, without(step.pieces, [option.piece]), step.ranks[1:], riders))
    if along and not refuses(state, looter, option.piece):  # In a hand, nothing could stay on it.
        player = state.players[looter]
        player.carried.append(option.piece)
        player.in_play += along
        player.untidy = True
        state.links += tuple([Link(piece, option.piece) for piece in along])
        gained(state, looter, option.piece, "taken")
    else:
        to_piles(state, along)
        receive(state, looter, [option.piece])


def revive(state: State, step: Revive) -> None:
    state.players[step.seat].dead = False
    tell(state, Event("revived", step.seat))
    occur(state, "revived", (step.seat,))
