"""Playing and dropping traits, such as races and classes, and the cards that double them."""

from doorkick.model.actions import Action
from doorkick.model.cards import Card
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State
from doorkick.model.steps import DropTrait, Option, Prompt
from doorkick.rules.character import doubling, traits_of_kind
from doorkick.rules.discards import discard, lift
from doorkick.rules.items import engaged_refusal, turn_refusal
from doorkick.rules.table import card_of, first_edition, id_of, ids, tell
from doorkick.rules.waiting import busy_refusal, prompt
from doorkick.rules.words import ambiguous, find_in_play, find_one, public_options


def shapes_character(state: State, card: Card) -> bool:
    """Whether this is a trait or a doubling card: dropped at will, and kept through death."""
    return card.kind in state.box.traits or card.doubles is not None


def _limit(state: State, seat: Seat, kind: str) -> int:
    return 1 if doubling(state, seat, kind) is None else 2


def replaceable(state: State, seat: Seat, piece: Piece) -> list[Piece]:
    """What this trait may replace, the usual choice first; NOTHING where it may simply be added."""
    card = card_of(state, piece)
    held = traits_of_kind(state, seat, card.kind)
    same = [other for other in held if card_of(state, other) is card]
    return same or ([NOTHING, *held] if len(held) < _limit(state, seat, card.kind) else held)


def _enter(state: State, seat: Seat, piece: Piece) -> None:
    lift(state, seat, [piece])
    state.players[seat].in_play.append(piece)
    state.players[seat].untidy = True
    tell(state, Event("played", seat, card=id_of(state, piece)))


def play_trait(state: State, seat: Seat, piece: Piece, action: Action) -> None:
    require(turn_refusal(state, seat, piece))
    choices = replaceable(state, seat, piece)
    old = choices[0]
    if action.on:
        old = find_in_play(state, seat, (action.on,), "R-RACE-5")[0]
        if old not in choices:
            card = card_of(state, piece)
            raise Refused(Refusal(state.box.traits[card.kind].rule or card.id, "cannot-replace", card.id))
    elif old != NOTHING and len(choices) > 1:
        raise ambiguous(action.card, [f"on {name}" for name in ids(state, choices)])
    _enter(state, seat, piece)
    if old != NOTHING:
        discard(state, seat, [old])


def doubling_refusal(state: State, seat: Seat, piece: Piece, along: Piece) -> Refusal | None:
    """What stops a doubling card from being played, alone or `along` with a trait from the hand."""
    card = card_of(state, piece)
    assert card.doubles is not None
    kind = card.doubles.kind
    refusal = turn_refusal(state, seat, piece)
    if refusal is not None:
        return refusal
    if doubling(state, seat, kind) is not None:
        return Refusal("R-DUAL-9", "second-doubling", card.id)
    held = ids(state, traits_of_kind(state, seat, kind))
    if along != NOTHING:
        trait = card_of(state, along)
        if trait.kind != kind or trait.id in held or along not in state.players[seat].hand:
            return Refusal("R-DUAL-1", "not-along", card.id, word=trait.id)
        refusal = turn_refusal(state, seat, along)
    count = len(held) + (along != NOTHING)
    if card.doubles.single == "forbidden" and count < 2:
        return Refusal("E-5", "needs-two-traits", card.id, word=kind)
    return Refusal("R-DUAL-1", "needs-trait", card.id, word=kind) if count == 0 else refusal


def play_doubling(state: State, seat: Seat, piece: Piece, action: Action) -> None:
    along = find_one(state, seat, action.cards[0], state.players[seat].hand) if action.cards else NOTHING
    require(doubling_refusal(state, seat, piece, along))
    _enter(state, seat, piece)
    if along != NOTHING:
        _enter(state, seat, along)


def drop_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    """What stops a card from being discarded at will."""
    card = card_of(state, piece)
    if piece in state.players[seat].hand:
        return Refusal("R-HAND-10", "no-discard-from-hand")
    if card.kind == "curse":
        return Refusal("R-CURSE-9", "curse-stays", card.id)
    if shapes_character(state, card):
        return None
    return (
        engaged_refusal(state, seat) if first_edition(state) else Refusal("R-ITEM-12", "no-discard", card.id)
    )


def droppable(state: State, seat: Seat) -> list[Piece]:
    """The cards in play that may be discarded at will. Only the first edition lets an Item go."""
    player, cards, found = state.players[seat], state.box.pieces, []
    anything = first_edition(state)
    for piece in player.in_play + player.carried if anything else player.in_play:
        if (anything or shapes_character(state, cards[piece])) and drop_refusal(state, seat, piece) is None:
            found.append(piece)
    return found


def drop(state: State, seat: Seat, action: Action) -> None:
    question = prompt(state)
    if question is not None and (question.seat, question.question) == (seat, "charity"):
        raise Refused(Refusal("R-CHARITY-5", "give-not-discard"))
    require(busy_refusal(state))
    piece = find_one(state, seat, action.card, state.players[seat].in_play + state.players[seat].carried)
    require(drop_refusal(state, seat, piece))
    discard(state, seat, [piece])


def drop_idle_doublings(state: State, seat: Seat) -> None:
    """R-DUAL-8, E-5. A second of one kind, which only an effect can bring, goes too."""
    if state.box.doublers.isdisjoint(state.players[seat].in_play):
        return
    seen: list[str] = []
    for piece in state.players[seat].in_play[:]:
        doubles = card_of(state, piece).doubles
        if doubles is not None:
            needed = 2 if doubles.single == "forbidden" else 1
            if doubles.kind in seen or len(traits_of_kind(state, seat, doubles.kind)) < needed:
                discard(state, seat, [piece])
            seen.append(doubles.kind)


def excess_question(state: State, seat: Seat) -> Prompt | None:
    """The choice of a player who has more traits of a kind than they may (R-DUAL-10)."""
    if len(state.players[seat].in_play) < 2:
        return None
    for kind in state.box.traits:
        held = traits_of_kind(state, seat, kind)
        if len(held) > 1 and len(held) > _limit(state, seat, kind):
            return Prompt(seat, "drop-trait", public_options(state, held), DropTrait(seat))
    return None


def dropped(state: State, step: DropTrait, option: Option) -> None:
    discard(state, step.seat, [option.piece])


def swap_from_discards(state: State, seat: Seat, kind: str) -> None:
    old = traits_of_kind(state, seat, kind)
    if not old:
        return
    pile = state.discards[card_of(state, old[0]).deck]
    found = [piece for piece in pile if card_of(state, piece).kind == kind][-1:]
    discard(state, seat, old)
    for piece in found:
        pile.remove(piece)
        state.players[seat].in_play.append(piece)
        tell(state, Event("became", seat, card=id_of(state, piece)))
