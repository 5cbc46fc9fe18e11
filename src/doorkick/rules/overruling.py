"""The owner's last word (R-OVER-7), and what else a table does from outside the rules."""

from typing import Final

from doorkick.model.actions import PLAYERS
from doorkick.model.events import Event
from doorkick.model.overrules import AdjustTotal, MoveCard, Overrule, SetLevel
from doorkick.model.record import Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State
from doorkick.model.steps import Tidy
from doorkick.rules.core import chance
from doorkick.rules.core.basics import card_of, highest, ids, tell, tell_privately, undecided, without
from doorkick.rules.core.names import find_in_play
from doorkick.rules.flow.discards import take_from, to_piles
from doorkick.rules.flow.levels import crown, goal, set_level
from doorkick.rules.flow.waiting import busy_refusal, prompt
from doorkick.rules.loop import settle
from doorkick.rules.player.items import hand_over

MAX_ADJUSTMENT: Final = 999


def overrule(state: State, ruling: Overrule) -> None:
    """Raises Refused, with `state` unchanged."""
    require(Refusal("R-WIN-1", "game-over") if state.winners else busy_refusal(state))
    match ruling:
        case SetLevel():
            _set_level(state, ruling)
        case AdjustTotal():
            _adjust_total(state, ruling)
        case MoveCard():
            _move_card(state, ruling)
    question = prompt(state)
    if question is not None:
        state.stack[-1:] = [question.then, Tidy()]
    settle(state)


def call_game(state: State) -> None:
    """End a game that nobody can win. The highest Level does."""
    crown(state, highest(state, list(range(len(state.players)))))


def redeal(state: State, seat: Seat, anew: bool) -> None:
    """Shuffle a hand back, and if `anew` give as many other cards of each deck. Raises Refused."""
    require(busy_refusal(state))  # Pending steps may name the old cards.
    player = state.players[seat]
    old, player.hand = player.hand, []
    player.fresh = without(player.fresh, old)
    for name, deck in state.decks.items():
        back = [piece for piece in old if card_of(state, piece).deck == name]
        if not back:
            continue
        if anew and len(_holdable(state, deck)) < len(back):
            tell(state, Event("reshuffled", word=name, counter=state.counter))
            deck += state.discards[name]
            state.discards[name].clear()
        chance.shuffle(state, deck)
        new = (_holdable(state, deck) + back)[: len(back) if anew else 0]
        deck[:] = without(deck + back, new)
        chance.shuffle(state, deck)
        player.hand += new
    if player.hand:
        tell_privately(state, Event("drew", seat), player.hand)


def _holdable(state: State, pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece not in state.box.index.acting_when_drawn]


def _check_seat(state: State, seat: Seat) -> None:
    if not 0 <= seat < len(state.players):
        raise Refused(Refusal("N-WORD", "no-such-player", word=str(seat)))


def _set_level(state: State, ruling: SetLevel) -> None:
    _check_seat(state, ruling.seat)
    if not 1 <= ruling.level < goal(state):
        raise Refused(Refusal("R-OVER-5", "level-range", amount=goal(state) - 1))
    set_level(state, ruling.seat, ruling.level)
    tell(state, Event("overruled-level", ruling.seat, total=ruling.level))


def _adjust_total(state: State, ruling: AdjustTotal) -> None:
    combat = undecided(state)
    if combat is None:
        raise Refused(Refusal("R-OVER-7", "no-combat"))
    if abs(ruling.add) > MAX_ADJUSTMENT:
        raise Refused(Refusal("R-OVER-7", "adjustment-range", amount=MAX_ADJUSTMENT))
    players, monsters = combat.overruled
    combat.overruled = (
        (players + ruling.add, monsters) if ruling.side == PLAYERS else (players, monsters + ruling.add)
    )
    tell(state, Event("overruled-total", word=ruling.side, amount=ruling.add))


def _move_card(state: State, ruling: MoveCard) -> None:
    _check_seat(state, ruling.seat)
    pieces = find_in_play(state, ruling.seat, (ruling.card,), "R-OVER-7")
    card = card_of(state, pieces[0])
    if ruling.to is not None:
        _check_seat(state, ruling.to)
        receiver = state.players[ruling.to]
        if receiver.dead:
            raise Refused(Refusal("R-DEATH-10", "dead", seat=ruling.to))
        if card.kind in state.box.traits and card.id in ids(state, receiver.in_play):
            raise Refused(Refusal("R-OVER-7", "already-in-play", card.id))
    tell(state, Event("overruled-card", ruling.seat, ruling.to, card.id))
    if ruling.to is None:
        take_from(state, ruling.seat, pieces)
        to_piles(state, pieces)
    else:
        hand_over(state, ruling.seat, ruling.to, pieces)
