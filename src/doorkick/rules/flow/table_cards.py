"""Cards that lie on the table and bear on everyone: those of side decks, and the Room (X-TABLE, X-ROOM)."""

from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import Combat, State, Usage
from doorkick.model.steps import Closing, Cue, Opening, Option, Prompt, Spend, Tidy
from doorkick.rules.core.basics import card_of, combatants, id_of, push, room_of, tell, without
from doorkick.rules.flow.draws import from_deck
from doorkick.rules.flow.endings import end_game
from doorkick.rules.flow.levels import crown, goal
from doorkick.rules.flow.triggers import fire
from doorkick.rules.flow.waiting import ask


def _open_cards(state: State, deck: str) -> list[Piece]:
    return [piece for piece in state.table if card_of(state, piece).deck == deck]


def _upset_everyone(state: State) -> None:
    for player in state.players:
        player.untidy = True


def lay(state: State, seat: Seat, piece: Piece, why: str | None = None) -> None:
    state.table += (piece,)
    _upset_everyone(state)
    tell(state, Event("opened", seat, card=id_of(state, piece), word=why))
    fire(state, "opened", Cue(seat, piece))


def opening(state: State, step: Opening) -> None:
    deck = state.box.side_decks.get(step.deck)
    for piece in [] if deck is None else from_deck(state, step.deck, 1):
        lay(state, step.seat, piece, "death" if step.for_death else None)
        if (
            deck is not None
            and deck.ends_at is not None
            and len(_open_cards(state, step.deck)) >= deck.ends_at
        ):
            end_game(state, "bonuses", piece)


def close(state: State, seat: Seat, piece: Piece) -> None:
    """If the goal falls with it, whoever has reached the new one wins."""
    state.table = without(state.table, [piece])
    state.aside += (piece,)
    _upset_everyone(state)
    tell(state, Event("closed", card=id_of(state, piece)))
    push(state, Spend(piece))
    fire(state, "lost", Cue(seat, piece))
    crown(state, [at for at, player in enumerate(state.players) if player.level >= goal(state)])


def closing(state: State, step: Closing) -> None:
    pieces = _open_cards(state, step.deck) if step.deck in state.box.side_decks else []
    if step.due > 0 and pieces:
        choices = pieces if step.due < len(pieces) else pieces[:1]
        options = tuple([Option(id_of(state, piece), piece) for piece in choices])
        ask(state, Prompt(step.cue.seat, "close", options, step, step.cue.source, amount=step.due))


def closed(state: State, step: Closing, option: Option) -> None:
    push(state, Closing(step.cue, step.deck, step.due - 1))
    close(state, step.cue.seat, option.piece)


def enter_room(state: State, combat: Combat) -> bool:
    """Let a combatant in who was not there when the Room opened. True if there is one."""
    room = room_of(state)
    for seat in combatants(combat):
        entered = Usage(seat, "room", "turn")
        if room != NOTHING and seat != state.active and entered not in state.usages:
            state.usages += (entered,)
            state.players[seat].untidy = True
            push(state, Tidy())
            fire(state, "opened", Cue(seat, room))
            return True
    return False
