"""Why a card is of no use just now."""

from collections.abc import Iterable

from doorkick.game import Game, reading
from doorkick.model.actions import Action, card_in, seat_in, seat_word
from doorkick.model.record import Seat
from doorkick.model.refusals import Refusal, Refused
from doorkick.model.state import State
from doorkick.rules import moves
from doorkick.rules.cards import uses
from doorkick.rules.core.basics import card_of, id_of, ids
from doorkick.rules.core.names import find_own
from doorkick.rules.player import items


def idle_cards(game: Game, seat: Seat, actions: Iterable[Action]) -> set[str]:
    """The player's cards, each as `hand/ID` or `play/ID`, that none of these actions plays, moves or uses."""
    state, _ = reading(game)
    player = state.players[seat]
    own = {f"hand/{card}" for card in ids(state, player.hand)}
    own |= {f"play/{card}" for card in ids(state, player.in_play + player.carried)}
    busy = set()
    for action in actions:
        word, card = action.card, card_in(action.card)
        if action.verb == "use":
            offered = uses.abilities_of(state, seat)
            busy |= {f"play/{id_of(state, piece)}" for piece, use in offered if use.id == card}
        elif action.verb != "sell" and seat_in(word) in (None, seat):
            held = action.verb in ("play", "carry", "fight", "swap") and f"hand/{card}" in own
            busy.add(f"hand/{card}" if held and word in (card, f"hand/{card}") else f"play/{card}")
    return own - busy


def why_not(game: Game, seat: Seat, words: Iterable[str]) -> list[Refusal | None]:
    """For each card, such as `hand/elf`, that no legal action is about: why its most natural move fails."""
    state, _ = reading(game)
    return [_refusal(state, seat, word) for word in words]


def _refusal(state: State, seat: Seat, word: str) -> Refusal | None:
    try:
        moves.apply(state.copy(), seat, _natural_move(state, seat, word))
    except Refused as refused:
        return refused.refusal
    return _why_only_carried(state, seat, word) if word.startswith("hand/") else None


def _why_only_carried(state: State, seat: Seat, word: str) -> Refusal | None:
    """An Item that does not fit may still be played, and is then carried."""
    [piece] = find_own(state, seat, (word,), state.players[seat].hand)
    return items.fit_refusal(state, seat, piece) if card_of(state, piece).kind == "item" else None


def _natural_move(state: State, seat: Seat, word: str) -> Action:
    card = state.box.cards[card_in(word)]
    if word.startswith("hand/") or card.kind == "one-shot":
        return Action("play", word, seat_word(seat) if card.kind == "curse" else "")
    if not state.box.copies[card.id].isdisjoint(state.players[seat].carried):
        return Action("equip", word)
    if card.abilities:
        return Action("use", card.abilities[0].id)
    return Action("discard" if card.gold is None else "unequip", word)
