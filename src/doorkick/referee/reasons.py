"""Why a card is of no use just now."""

from collections.abc import Iterable

from doorkick.game import Game, reading
from doorkick.model.actions import Action, card_in, seat_word
from doorkick.model.record import Seat
from doorkick.model.refusals import Refusal, Refused
from doorkick.model.state import State
from doorkick.rules import moves


def why_not(game: Game, seat: Seat, words: Iterable[str]) -> list[Refusal | None]:
    """For each card, such as `hand/elf`, that no legal action is about: why its most natural move fails."""
    state, memo = reading(game)
    trial, refusals = None, []
    for word in words:
        if (seat, word) not in memo.refusals:
            trial = trial or state.copy()  # A refused move leaves it as it was, fit for the next.
            try:
                moves.apply(trial, seat, _natural_move(state, seat, word))
                memo.refusals[seat, word] = trial = None
            except Refused as refused:
                memo.refusals[seat, word] = refused.refusal
        refusals.append(memo.refusals[seat, word])
    return refusals


def _natural_move(state: State, seat: Seat, word: str) -> Action:
    card = state.box.cards[card_in(word)]
    if word.startswith("hand/") or card.kind == "one-shot":
        return Action("play", word, seat_word(seat) if card.kind == "curse" else "")
    if not state.box.copies[card.id].isdisjoint(state.players[seat].carried):
        return Action("equip", word)
    if card.abilities:
        return Action("use", card.abilities[0].id)
    return Action("discard" if card.gold is None else "unequip", word)
