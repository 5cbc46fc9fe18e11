"""Why a card is of no use just now."""

from doorkick.errors import IllegalAction
from doorkick.game import Game, state_of
from doorkick.model.actions import Action, card_in, seat_word
from doorkick.model.cards import Card
from doorkick.model.record import Seat
from doorkick.rules.table import ids


def why_not(game: Game, seat: Seat, word: str) -> IllegalAction | None:
    """For a card such as `hand/elf` that no legal action is about, the refusal of its most natural move."""
    state = state_of(game)
    card = state.box.cards[card_in(word)]
    if word.startswith("hand/") or card.kind == "one-shot":
        action = Action("play", word, seat_word(seat) if card.kind == "curse" else "")
    else:
        action = _on_the_table(card, word, carried=card.id in ids(state, state.players[seat].carried))
    try:
        game.copy().apply(seat, action)
    except IllegalAction as refusal:
        return refusal
    return None


def _on_the_table(card: Card, word: str, carried: bool) -> Action:
    if carried:
        return Action("equip", word)
    if card.abilities:
        return Action("use", card.abilities[0].id)
    return Action("discard" if card.gold is None else "unequip", word)
