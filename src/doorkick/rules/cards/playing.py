"""The moves `play`, `use` and `show`."""

from contextlib import suppress

from msgspec.structs import replace

from doorkick.model.actions import Action, card_in
from doorkick.model.cards import Card, Use
from doorkick.model.designs import plays_of
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State
from doorkick.model.steps import Cue, Resolve, Tidy
from doorkick.rules.cards import cancelling, uses
from doorkick.rules.combat import monsters
from doorkick.rules.combat.fight import note_play
from doorkick.rules.core.basics import card_of, combat_of, id_of, ids, tell, tell_privately
from doorkick.rules.core.character import silencer
from doorkick.rules.core.conditions import cards_of
from doorkick.rules.core.modifiers import play_refusal
from doorkick.rules.core.names import find_one, find_own, find_seat, names, own_word, seat_named
from doorkick.rules.flow.discards import lift
from doorkick.rules.flow.triggers import note
from doorkick.rules.flow.waiting import building, prompt, require_open
from doorkick.rules.player import items, traits


def playable(state: State, seat: Seat) -> list[Piece]:
    """The hand, and the one-shots on the table (R-ITEM-2)."""
    player = state.players[seat]
    return player.hand + [piece for piece in player.carried if card_of(state, piece).plays]


def play(state: State, seat: Seat, action: Action) -> None:
    at_hand = playable(state, seat)
    piece = find_one(state, seat, action.card, at_hand)
    card = card_of(state, piece)
    if piece not in at_hand:
        attached = any(link.piece == piece and not link.holds for link in state.links)
        raise Refused(
            Refusal("R-ITEM-16", "attached", card.id)
            if attached
            else Refusal("R-HAND-7", "already-in-play", card.id)
        )
    ways = plays_of(card)
    if len(ways) > 1:
        ways = tuple([use for use in ways if not _lacks_host(state, seat, piece, use)]) or ways
    if ways:
        uses.invoke(state, *uses.first_legal(state, seat, [(piece, use) for use in ways], action))
        return
    require_open(state)
    if action.on and action.on.lower() not in state.box.cards and seat_named(state, action.on) == seat:
        action = replace(action, on="")  # A trait or an Item goes on its player anyway.
    if card.kind in state.box.traits:
        traits.play_trait(state, seat, piece, action)
    elif card.doubles is not None:
        traits.play_doubling(state, seat, piece, action)
    elif card.kind == "monster":
        _pile_on(state, seat, piece, action)
    elif card.gold is not None and not action.on:
        items.play_item(state, seat, piece)
        if state.box.mechanics.asks_history and not building(state):
            note(state, "played", Cue(seat, piece))
    else:
        raise Refused(
            Refusal(card.id, "wrong-target" if action.on else "unplayable", card.id, word=action.on)
        )


def _lacks_host(state: State, seat: Seat, piece: Piece, use: Use) -> bool:
    """Such a way to play a card is left out, so that a refusal speaks of the way that was meant."""
    wanted = use.target_cards if use.target == "own_card" else None
    return (
        wanted is not None
        and wanted.zones == ("play",)
        and not cards_of(state, seat, wanted, Cue(seat, piece))
    )


def announce(state: State, seat: Seat, action: Action) -> bool:
    """Let the others cancel a play first (X-CANCEL). Not so a plain Item, and a Curse has its own window."""
    piece = find_one(state, seat, action.card, playable(state, seat))
    card, hand = card_of(state, piece), state.players[seat].hand
    if card.kind == "curse" or (card.kind == "item" and not card.plays) or state.phase == "setup":
        return False
    play(state.copy(), seat, action)
    # A card named after `with` is shown only if it is played too. A cost is nobody's business yet.
    brought = (
        card.kind == "monster" or card.doubles is not None or any(use.brings_monster for use in card.plays)
    )
    along = [
        each for each in hand if each != piece and action.cards and names(state, action.cards[0], each, seat)
    ]
    cancelling.announce(state, seat, action, (piece, *along[:1]) if brought else (piece,))
    return True


def resolve(state: State, step: Resolve) -> None:
    """If what was played in answer has made the play illegal, the card stays where it was."""
    question, depth = prompt(state), len(state.stack)
    if cancelling.take_back(state, step):
        with suppress(Refused):
            play(state, step.seat, step.action)
    if question is not None:
        state.stack[depth - 1 : depth] = [question.then, Tidy()]


def _pile_on(state: State, seat: Seat, piece: Piece, action: Action) -> None:
    along = find_one(state, seat, action.cards[0], state.players[seat].hand) if action.cards else NOTHING
    if along != NOTHING and along not in state.players[seat].hand:
        raise Refused(Refusal("R-HAND-7", "already-in-play", id_of(state, along)))
    require(monsters.pile_on_refusal(state, piece, along))
    require(play_refusal(state, seat, piece, ["harm"], into_combat=True))
    tell(state, Event("played", seat, card=id_of(state, piece)))
    note_play(state, seat)
    lift(state, seat, [piece])
    monsters.join(state, piece, seat)
    note(state, "played", Cue(seat, piece))
    if along != NOTHING:
        newcomer = Cue(seat, along, monster=len(combat_of(state).monsters) - 1)
        uses.invoke(state, card_of(state, along).plays[0], newcomer, [])


def _legal_ability(
    state: State, seat: Seat, offered: list[tuple[Piece, Use]], action: Action
) -> tuple[Use, Cue, list[Piece]]:
    try:
        return uses.first_legal(state, seat, offered, action)
    except Refused as refused:
        named = (each.name for source, each in offered if id_of(state, source) == refused.refusal.card)
        raise Refused(replace(refused.refusal, ability=next(named, ""))) from None


def _no_ability(state: State, seat: Seat, card: Card, ability: Use) -> Refusal:
    if card.kind == "monster":
        return Refusal("R-COMBAT-21" if state.combat is None else card.id, "not-your-monster", card.id)
    for piece in state.players[seat].in_play:
        if id_of(state, piece) == card.id:
            cause = silencer(state, seat, piece)
            if cause == NOTHING:
                return Refusal(ability.rule or card.id, "idle", card.id)
            return Refusal(id_of(state, cause), "silenced", card.id, word=id_of(state, cause))
    carried = card.id in ids(state, state.players[seat].carried)
    return Refusal(ability.rule or card.id, "not-equipped" if carried else "no-ability", card.id)


def use(state: State, seat: Seat, action: Action) -> None:
    word = card_in(action.card).lower()
    abilities = uses.abilities_of(state, seat)
    offered = [(piece, each) for piece, each in abilities if word in (each.id, card_of(state, piece).id)]
    if offered:
        uses.invoke(state, *_legal_ability(state, seat, offered, action))
        return
    owned = [card_of(state, piece) for piece in state.players[seat].in_play + state.players[seat].carried]
    for card in (*owned, *state.box.cards.values()):  # Several cards may give one ability.
        for ability in card.abilities:
            if word in (ability.id, card.id):
                raise Refused(_no_ability(state, seat, card, ability))
    usable = [each for each in playable(state, seat) if card_of(state, each).id == word]
    if usable and plays_of(card_of(state, usable[0])):
        raise Refused(Refusal("N-WORD", "play-it", word=own_word(state, seat, usable[0])))
    raise Refused(Refusal("N-WORD", "no-such-ability", word=word))


def show(state: State, seat: Seat, action: Action) -> None:
    require_open(state)
    hand = state.players[seat].hand
    viewer = find_seat(state, action.player) if action.player else None
    pieces = find_own(state, seat, action.cards, hand)
    if not pieces or not set(hand).issuperset(pieces):
        raise Refused(Refusal("R-HAND-4", "show-from-hand"))
    if viewer is None:
        tell(state, Event("showed", seat, cards=ids(state, pieces)))
    else:
        tell_privately(state, Event("showed", seat, viewer), pieces)
