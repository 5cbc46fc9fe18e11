"""Drawing, and cards reaching a hand."""

from collections.abc import Sequence

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.box import DOOR, TREASURE
from doorkick.model.conditions import Filter
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.model.steps import (
    Act,
    Cue,
    Dealt,
    DrawDown,
    DrawUp,
    Keep,
    Option,
    Prompt,
    Spend,
    Window,
)
from doorkick.rules.core import chance
from doorkick.rules.core.basics import (
    card_of,
    combat_of,
    id_of,
    ids,
    push,
    tell,
    tell_privately,
    without,
)
from doorkick.rules.core.character import works
from doorkick.rules.core.modifiers import of_character, rule
from doorkick.rules.core.names import public_options
from doorkick.rules.flow.discards import discard, lift, to_piles
from doorkick.rules.flow.triggers import fire, fire_monster, occur, perform
from doorkick.rules.flow.waiting import YES, ask


def from_deck(state: State, deck: str, count: int) -> list[Piece]:
    """As many of `count` cards as the deck and its discards hold (R-DECK-3, R-DECK-4)."""
    pile = state.decks[deck]
    taken: list[Piece] = []
    for _ in range(count):
        refill(state, deck)
        if not pile:
            tell(state, Event("deck-empty", word=deck))
            break
        taken.append(pile.pop())
    return taken


def refill(state: State, deck: str) -> None:
    pile, discards = state.decks[deck], state.discards[deck]
    if discards and not pile:
        tell(state, Event("reshuffled", word=deck, counter=state.counter))
        pile += discards
        discards.clear()
        chance.shuffle(state, pile)


def refuses(state: State, seat: Seat, piece: Piece) -> str:
    """The card by which the player cannot get this one, or ""."""
    return rule(state, seat, "no_receiving", piece)


def _may_draw(state: State, seat: Seat, deck: str) -> bool:
    lives = of_character(state, seat, "no_receiving")
    return not any(it.modifier.cards is None or it.modifier.cards == Filter(deck=deck) for it in lives)


def receive(state: State, seat: Seat, pieces: Sequence[Piece]) -> None:
    """Put cards into a hand as just received. Those that act at once are set aside to do so."""
    barred = (
        [piece for piece in pieces if refuses(state, seat, piece)]
        if state.box.mechanics.restricts_keeping
        else []
    )
    if barred:
        tell(state, Event("discarded", seat, cards=ids(state, barred)))
        to_piles(state, barred)
    kept = _without_actors(state, seat, without(pieces, barred), face_up=False)
    player = state.players[seat]
    player.hand += kept
    player.fresh += kept


def _without_actors(state: State, seat: Seat, pieces: Sequence[Piece], face_up: bool) -> tuple[Piece, ...]:
    if state.box.index.acting_when_drawn.isdisjoint(pieces):
        return tuple(pieces)
    actors = [each for each in pieces if each in state.box.index.acting_when_drawn]
    state.aside += tuple(actors)
    for piece in actors:
        tell(state, Event("revealed", seat, card=id_of(state, piece)))
    push(state, *[Act(Cue(seat, piece, face_up=face_up)) for piece in actors])
    return without(pieces, actors)


def act(state: State, step: Act) -> None:
    """It is discarded only afterwards, so that it cannot be drawn by its own effect (F-163)."""
    triggers = card_of(state, step.cue.source).triggers
    dealt = any(isinstance(each, Dealt) for each in state.stack) or (
        state.phase == "setup"
        and any(isinstance(each, Window) and each.kind == "setup" for each in state.stack)
    )
    if dealt and any(trigger.waits_for_setup for trigger in triggers):
        state.deferred += (step,)
    else:
        push(state, Spend(step.cue.source))
        if card_of(state, step.cue.source).wanders:
            perform(state, (do.Summon(),), Cue(step.cue.seat, step.cue.source))
        fire(state, "drawn", step.cue)
        occur(state, "drawn", (step.cue.seat,), replace(step.cue, those=(step.cue.source,)))


def face_down(state: State, seat: Seat, deck: str, count: int) -> DrawDown:
    """The draw of so many cards, which a pack may make far more than there are."""
    return DrawDown(seat, (deck,) * min(count, len(state.box.index.pieces)))


def draw_down(state: State, step: DrawDown) -> None:
    if state.players[step.seat].dead:
        return
    pieces: list[Piece] = []
    for deck in dict.fromkeys(step.decks):
        if not state.box.mechanics.restricts_keeping or _may_draw(state, step.seat, deck):
            pieces += from_deck(state, deck, step.decks.count(deck))
    tell_privately(state, Event("drew", step.seat, word="room" if step.looting else None), pieces)
    if step.reward and pieces:
        reward_drawn(state, Cue(step.seat, NOTHING, those=tuple(pieces)))
    receive(state, step.seat, pieces)


def reward_drawn(state: State, about: Cue) -> None:
    for at, monster in enumerate(combat_of(state).monsters):
        if monster.owed_to == NOBODY:
            fire_monster(state, "rewarded", replace(about, monster=at))
    occur(state, "rewarded", (about.seat,), about)


def room_loot(state: State, seat: Seat) -> DrawDown:
    return DrawDown(seat, (TREASURE if state.rules.listening else DOOR,), looting=True)


def draw_if_wanted(state: State, step: DrawDown, option: Option) -> None:
    if option == YES:
        push(state, step)


def draw_for(state: State, effect: do.Draw, count: int, seat: Seat) -> None:
    """A draw that is seen by all, or of which only some cards are kept."""
    pieces = from_deck(state, effect.deck, count) if _may_draw(state, seat, effect.deck) else []
    if not effect.face_up:
        tell_privately(state, Event("drew", seat), pieces)
    elif pieces:
        tell(state, Event("drew-face-up", seat, cards=ids(state, pieces)))
    if effect.keep is None:
        receive(state, seat, pieces)
    else:
        state.players[seat].hand += pieces
        push(state, Keep(seat, tuple(pieces), effect.keep))


def keep(state: State, step: Keep) -> None:
    # A card that was kept may have acted, and taken the others from the hand.
    left = tuple([piece for piece in step.pieces if piece in state.players[step.seat].hand])
    if step.due > 0 and left:
        question = Prompt(step.seat, "keep", public_options(state, left), step, amount=step.due)
        ask(state, question, insist=True)
    else:
        discard(state, step.seat, left)


def kept(state: State, step: Keep, option: Option) -> None:
    push(state, Keep(step.seat, without(step.pieces, [option.piece]), step.due - 1))
    lift(state, step.seat, [option.piece])
    receive(state, step.seat, [option.piece])


def draw_up(state: State, step: DrawUp) -> None:
    player = state.players[step.seat]
    may_choose = step.due > 0 and bool(player.hand) and bool(state.discards[step.deck])
    has_ability = any(
        "face_up_draw" in ability.timing and works(state, step.seat, piece)
        for piece in player.in_play
        for ability in card_of(state, piece).abilities
    )
    ask(
        state, Prompt(step.seat, "draw", (Option("deck"),), step, amount=step.due), may_choose and has_ability
    )


def draw_rest_up(state: State, step: DrawUp, option: Option) -> None:
    """All the cards are taken and paid for before any of them acts (R-DECK-9)."""
    pieces = from_deck(state, step.deck, step.due)
    if pieces:
        tell(state, Event("drew-face-up", step.seat, cards=ids(state, pieces)))
    to_piles(state, step.paid)
    state.aside = without(state.aside, step.taken)
    state.pool += _without_actors(state, step.seat, [*step.taken, *pieces], face_up=True)


def top_discard(state: State, seat: Seat, deck: str) -> Piece:
    piece = state.discards[deck].pop()
    tell(state, Event("drew-from-discards", seat, cards=(id_of(state, piece),)))
    return piece


def draw_one_from_discards(state: State, paid: tuple[Piece, ...]) -> None:
    """Take a discard for the face-up draw under way. The cost stays aside, or it would be drawn next."""
    for at, step in [(at, step) for at, step in enumerate(state.stack) if isinstance(step, DrawUp)][-1:]:
        taken = (top_discard(state, step.seat, step.deck),) if step.due and state.discards[step.deck] else ()
        state.aside += taken
        paid = step.paid + without(paid, step.paid)
        state.stack[at] = replace(step, due=step.due - len(taken), taken=step.taken + taken, paid=paid)
