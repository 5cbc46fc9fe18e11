"""Cards leaving a player, and reaching the discard piles."""

from collections.abc import Sequence

from msgspec.structs import replace

from doorkick.model.events import Event
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.state import State, Usage
from doorkick.model.steps import Cue, Option, Order, Prompt, Spend
from doorkick.rules.core.basics import card_of, id_of, ids, living, push, tell, without
from doorkick.rules.flow.triggers import fire, note, occur
from doorkick.rules.flow.waiting import ask


def lift(state: State, seat: Seat, pieces: Sequence[Piece]) -> None:
    """Take cards out of a player's hand or play, with no consequence."""
    player = state.players[seat]
    for piece in pieces:
        if piece in player.hand:
            player.hand.remove(piece)
        else:
            (player.in_play if piece in player.in_play else player.carried).remove(piece)
            player.untidy = True
    if player.fresh:
        player.fresh = without(player.fresh, pieces)
    if player.cheated or player.stuck:
        player.cheated = without(player.cheated, pieces)
        player.stuck = without(player.stuck, pieces)


def take_from(state: State, seat: Seat, pieces: Sequence[Piece], harm: bool = False, how: str = "") -> None:
    """Take cards from a player, and discard what cannot stay without them (R-ITEM-16, R-ITEM-18).

    With `how`, the player has lost them in that way, and not merely played them.
    """
    stripped = _slots_filled(state, seat, pieces) if harm else []
    owned = belongings(state, seat, pieces) if how else []
    lift(state, seat, pieces)
    for piece in state.box.index.wandering:
        if piece in pieces:
            state.usages += (dropping(seat, piece),)
    if state.links:
        _unlink(state, seat, pieces, harm)
    for slot in stripped:
        shake_off(state, seat, slot)
    mourn(state, seat, owned, how)


def belongings(state: State, seat: Seat, pieces: Sequence[Piece]) -> list[Piece]:
    """Those whose loss sets off triggers: of the hand, only the cards that are played from there."""
    if "lost" not in state.box.mechanics.events:
        return []
    return [each for each in pieces if each not in state.players[seat].hand or card_of(state, each).plays]


def mourn(state: State, seat: Seat, pieces: Sequence[Piece], how: str) -> None:
    if pieces:
        occur(state, "lost", (seat,), Cue(seat, NOTHING, those=tuple(pieces)), how)
        for piece in pieces:
            fire(state, "lost", Cue(seat, piece), how)


def _slots_filled(state: State, seat: Seat, pieces: Sequence[Piece]) -> list[str | None]:
    return [card_of(state, piece).slot for piece in pieces if piece in state.players[seat].in_play]


def dropping(seat: Seat, wanderer: Piece) -> Usage:
    """The note that a player has let a wandering card go in this turn (X-WANDER)."""
    return Usage(seat, "dropped", "turn", wanderer)


def _unlink(state: State, seat: Seat, gone: Sequence[Piece], harm: bool) -> None:
    broken = [link for link in state.links if link.piece in gone or link.item in gone]
    if not broken:
        return
    state.links = tuple([link for link in state.links if link not in broken])
    dependants = dict.fromkeys([link.item if link.holds else link.piece for link in broken])
    discard(state, seat, [piece for piece in dependants if piece not in gone], harm, why="along")
    # An Item that has lost its licence counts as the last put on, and so is the one that must give way.
    state.players[seat].in_play.sort(key=lambda piece: any(link.item == piece for link in broken))


def shake_off(state: State, seat: Seat, slot: str | None) -> None:
    """End the Curses that go when this slot is stripped."""
    if slot is not None:
        in_play = state.players[seat].in_play
        ended = [piece for piece in in_play if card_of(state, piece).lost_with == slot]
        discard(state, seat, ended, why="spent")


def to_piles(state: State, pieces: Sequence[Piece]) -> None:
    """Lay cards on their piles, the last on top."""
    state.aside = without(state.aside, pieces)
    for piece in pieces:
        card = card_of(state, piece)
        if card.own_pile:
            state.reserve += (piece,)
        else:
            state.discards[card.deck].append(piece)
            note(state, "discarded", Cue(NOBODY, piece))


def discard(
    state: State,
    seat: Seat,
    pieces: Sequence[Piece],
    harm: bool = False,
    how: str = "discarded",
    why: str | None = None,
) -> None:
    """Discard a player's cards in the order given."""
    if pieces:
        tell(state, Event("discarded", seat, cards=ids(state, pieces), word=why))
        take_from(state, seat, pieces, harm, how)
        to_piles(state, pieces)


def spend(state: State, step: Spend) -> None:
    if step.piece in state.aside:
        to_piles(state, [step.piece])


def to_piles_in_any_order(state: State, seat: Seat, pieces: Sequence[Piece]) -> None:
    """Discard loose cards in an order that `seat` chooses, if anyone could care (R-DECK-7)."""
    if len(pieces) > 1 and _top_card_matters(state):
        state.aside = without(state.aside, pieces) + tuple(pieces)
        push(state, Order(seat, tuple(pieces)))
    else:
        to_piles(state, pieces)


def _top_card_matters(state: State) -> bool:
    return any(
        "face_up_draw" in ability.timing
        for seat in living(state)
        for piece in state.players[seat].in_play
        for ability in card_of(state, piece).abilities
    )


def order(state: State, step: Order) -> None:
    step = replace(step, pieces=tuple([piece for piece in step.pieces if piece in state.aside]))
    cards = [card_of(state, piece) for piece in step.pieces]
    options = [Option("done")] + [
        Option(id_of(state, piece), piece)
        for piece, card in zip(step.pieces, cards, strict=True)
        if any(other.deck == card.deck and other is not card for other in cards)
    ]
    ask(state, Prompt(step.seat, "order", tuple(options), step))


def ordered(state: State, step: Order, option: Option) -> None:
    if option.piece == NOTHING:
        to_piles(state, [piece for piece in step.pieces + step.top[::-1] if piece in state.aside])
    else:
        push(state, Order(step.seat, without(step.pieces, [option.piece]), (*step.top, option.piece)))
