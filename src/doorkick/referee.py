"""What a server needs of a game beyond its public face. None of this is promised to later releases."""

from doorkick import saves
from doorkick.errors import IllegalAction
from doorkick.game import Game, begin, illegal, take_events
from doorkick.model.actions import Action, card_in, seat_word
from doorkick.model.events import Events
from doorkick.model.overrules import Overrule
from doorkick.model.record import Seat
from doorkick.model.refusals import Refused
from doorkick.model.state import State
from doorkick.rules import legal, overruling
from doorkick.rules.table import ids, in_combat
from doorkick.rules.waiting import busy_refusal, window

__all__ = [
    "bears_on_window",
    "begin",
    "default_move",
    "join",
    "may_take_back",
    "open_hands",
    "overrule",
    "split",
    "state_of",
    "why_not",
]

_SECRET_OR_CHANCE = {
    "drew", "drew-face-up", "drew-from-discards", "kicked", "reshuffled", "revealed", "rolled", "showed",
    "fetched", "died", "turn", "game-won",
}  # fmt: skip


def state_of(game: Game) -> State:
    return game._state


def default_move(game: Game, seat: Seat) -> Action | None:
    """What this player does when their time runs out (R-TIME-18), if the game needs anything of them."""
    state = state_of(game)
    if state.winners:
        return None
    offers = [offer for offer in state.offers if offer.to == seat]
    if offers and busy_refusal(state) is None:
        return Action("decline", player=seat_word(offers[0].by))
    return next(iter(legal.onward(state, seat)), None)


def bears_on_window(game: Game, seat: Seat) -> bool:
    """Whether the player can do something that the open window is there for. It depends on their hand."""
    state = state_of(game)
    top = window(state)
    if top is None:
        return False
    if top.kind == "setup" or busy_refusal(state) is not None:
        return top.kind == "setup" or any(action.verb != "pass" for action in game.legal_actions(seat))
    bears = _bears_on_turn_end if top.kind == "turn-end" else _bears_on_combat
    return any(action.verb == "accept" or bears(state, seat, action) for action in game.legal_actions(seat))


def _bears_on_turn_end(state: State, seat: Seat, action: Action) -> bool:
    """Only a card just received is lost by waiting: all else can be done in the next turn too."""
    if action.verb not in ("play", "swap"):
        return False
    card = state.box.cards[card_in(action.card)]
    if any(use.when is not None and use.when.after_combat for use in card.plays):
        return action.on == seat_word(seat)
    next_up = (state.active + 1) % len(state.players) == seat
    return not next_up and card.kind != "curse" and all(use.timing == ("item",) for use in card.plays)


def _bears_on_combat(state: State, seat: Seat, action: Action) -> bool:
    if action.verb == "volunteer":
        return (
            not any(seat in (offer.by, offer.to) for offer in state.combat.declined)
            if state.combat
            else False
        )
    if action.verb not in ("play", "use"):
        return False
    card = state.box.cards.get(card_in(action.card))
    if action.verb == "use" or card is None:
        abilities = [
            use for each in state.box.cards.values() for use in each.abilities if use.id == action.card
        ]
        return any("combat" in use.timing for use in abilities)
    if card.kind == "monster" or any({"combat", "before_running"} & set(use.timing) for use in card.plays):
        return True
    aimed_at = [each for each in range(len(state.players)) if action.on.partition("/")[0] == seat_word(each)]
    return any(
        in_combat(state, each) and (card.kind != "level-up" or in_combat(state, seat)) for each in aimed_at
    )


def why_not(game: Game, seat: Seat, word: str) -> IllegalAction | None:
    """Why this card of the player's, such as `hand/elf`, cannot be put to use now; None if it can."""
    state = state_of(game)
    card = state.box.cards.get(card_in(word))
    in_play = word.startswith("play/")
    action = Action("play", word)
    if card is not None and in_play and card.kind != "one-shot":
        if card.gold is not None and card.id in ids(state, state.players[seat].carried):
            action = Action("equip", word)
        elif card.abilities:
            action = Action("use", card.abilities[0].id)
        else:
            action = Action("discard" if card.gold is None else "unequip", word)
    elif (
        card is not None and card.kind == "monster" and Action("fight", card.id) in legal.onward(state, seat)
    ):
        return None
    listed = (each for each in game.legal_actions(seat) if each.verb == action.verb and each.on)
    if any(card_in(each.card) == card_in(action.card) for each in listed):
        return None
    if card is not None and card.kind in ("curse", "level-up") and not in_play:
        action = Action("play", word, seat_word(seat))
    try:
        game.copy().apply(seat, action)
    except IllegalAction as refusal:
        playable = any(
            card_in(each.card) == card_in(word) and each.cards for each in game.legal_actions(seat)
        )
        return None if playable else refusal
    return None


def overrule(game: Game, ruling: Overrule) -> Events:
    """Apply the owner's correction. Raises IllegalAction, leaving the game unchanged."""
    state = state_of(game)
    try:
        overruling.overrule(state, ruling)
    except Refused as refused:
        raise illegal(state, refused) from None
    return take_events(state)


def may_take_back(events: Events) -> bool:
    """Whether the move drew, rolled and showed nothing beyond the mover's own card."""
    return not any(each.secret or each.event.kind in _SECRET_OR_CHANCE for each in events.happenings)


def open_hands(game: Game) -> list[list[str]]:
    """Everyone's hand. It may leave the server only when the game is over."""
    state = state_of(game)
    return [list(ids(state, player.hand)) for player in state.players]


def split(game: Game) -> tuple[bytes, bytes]:
    """A save in two parts: the box, which many games share, and the state."""
    return saves.split(state_of(game))


def join(box: bytes, state: bytes) -> Game:
    return Game(saves.join(box, state))
