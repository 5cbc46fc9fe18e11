"""The question that a careful player is asked before a move that throws the game away."""

from doorkick.model.actions import Action, card_in
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.referee.blunders import blunder
from doorkick.server.common.errors import Doubt
from doorkick.server.table import pace
from doorkick.server.table.state import Table
from doorkick.text import grammar
from doorkick.text.words import card_names, listing


def doubt(table: Table, seat: Seat, action: Action) -> Doubt | None:
    """The guided game has none: its script says what to do."""
    match = table.playing()
    if table.record.lesson is not None:
        return None
    view = match.view
    if action.verb == "pass" and (answers := _last_answers(view, seat, match.game.legal_actions(seat))):
        return Doubt("doubt-last-chance", cards=card_names(answers, view.box))
    if (found := blunder(match.game, seat, action)) is None:
        return None
    winners = [grammar.player(view.seats[at].name, view.seats[at].sex) for at in found.winners]
    cards = card_names(found.cards, view.box)
    return Doubt(f"doubt-{found.kind}", players=listing(winners), count=len(winners), cards=cards)


def _last_answers(view: View, seat: Seat, actions: list[Action]) -> list[str]:
    """The player's answers to a rival's card that may end the game."""
    if (
        not view.window
        or view.window.kind == "claim"
        or view.window.seat == seat
        or not pace.may_end_game(view)
    ):
        return []
    givers = {use.id: card.id for card in view.box.cards.values() for use in card.abilities}
    words = [card_in(action.card) for action in actions if action.verb in ("play", "use")]
    return list(dict.fromkeys(givers.get(word, word) for word in words))
