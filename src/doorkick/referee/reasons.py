"""Why a card is of no use just now."""

from doorkick.errors import IllegalAction
from doorkick.game import Game, illegal, reading
from doorkick.model.actions import Action, card_in, seat_word
from doorkick.model.cards import Card
from doorkick.model.record import Seat
from doorkick.model.refusals import Refusal, Refused
from doorkick.model.state import State
from doorkick.rules import moves
from doorkick.rules.table import ids


def why_not(game: Game, seat: Seat, word: str) -> IllegalAction | None:
    """For a card such as `hand/elf` that no legal action is about, the refusal of its most natural move."""
    state, memo = reading(game)
    if (seat, word) not in memo.refusals:
        memo.refusals[seat, word] = _refusal(state, seat, word)
    refusal = memo.refusals[seat, word]
    return None if refusal is None else illegal(state, refusal)


def _refusal(state: State, seat: Seat, word: str) -> Refusal | None:
    card = state.box.cards[card_in(word)]
    if word.startswith("hand/") or card.kind == "one-shot":
        action = Action("play", word, seat_word(seat) if card.kind == "curse" else "")
    else:
        action = _on_the_table(card, word, carried=card.id in ids(state, state.players[seat].carried))
    try:
        moves.apply(state.copy(), seat, action)
    except Refused as refused:
        return refused.refusal
    return None


def _on_the_table(card: Card, word: str, carried: bool) -> Action:
    if carried:
        return Action("equip", word)
    if card.abilities:
        return Action("use", card.abilities[0].id)
    return Action("discard" if card.gold is None else "unequip", word)
