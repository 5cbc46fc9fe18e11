"""Laying out the table that a situation describes."""

from collections.abc import Iterable

from doorkick import packs
from doorkick.errors import InputError
from doorkick.game import Game, check_table
from doorkick.model.box import DOOR, SEXES, TREASURE
from doorkick.model.cards import Card
from doorkick.model.effects import Attach, Hold, Stay, flattened
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import Link, Player, State
from doorkick.rules.core import chance
from doorkick.rules.core.basics import card_of, id_of, ids
from doorkick.rules.core.links import host_of
from doorkick.rules.flow import endings
from doorkick.rules.flow.levels import goal
from doorkick.rules.loop import settle
from doorkick.rules.player import big_items, items, slots, traits
from doorkick.rules.turn import phases, setup
from doorkick.situations.format import SeatLayout, Situation
from doorkick.text.catalogue import say
from doorkick.text.reading import card_id, unknown


def lay_out(situation: Situation, seed: int | None = None) -> Game:
    """The game as the situation describes it, before its moves. Raises InputError.

    With a seed, the unlisted cards are shuffled, and rolls beyond the listed dice are left to chance.
    """
    check_table([seat.name for seat in situation.seats], situation.rules)
    if situation.rules.sample is not None:
        raise InputError(say("situation-sample"))
    box = packs.load(situation.boxes, situation.rules)
    players = [Player(seat.name.strip(), seat.sex.strip().lower(), seat.level) for seat in situation.seats]
    state = setup.unshuffled(box, situation.rules, seed or 0, players)
    for face in situation.dice:
        if not 1 <= face <= 6:
            raise InputError(say("situation-die", face=face))
    state.dice, state.dice_only = situation.dice, seed is None
    state.table = tuple(_take(state, situation.table))
    for piece in state.table:
        if not box.lies_on_table(card_of(state, piece)):
            raise InputError(say("situation-not-open", card=id_of(state, piece)))
    for seat, layout in enumerate(situation.seats):
        _seat(state, seat, layout)
    tops = {DOOR: _take(state, situation.doors, DOOR), TREASURE: _take(state, situation.treasures, TREASURE)}
    named = {card_id(deck): cards for deck, cards in situation.decks.items()}
    for deck in named.keys() - box.side_decks.keys():
        raise InputError(unknown("deck", deck, box.side_decks))
    tops |= {deck: _take(state, named.get(deck, ()), deck) for deck in box.side_decks}
    state.discards[DOOR] = _take(state, situation.door_discards, DOOR)[::-1]
    state.discards[TREASURE] = _take(state, situation.treasure_discards, TREASURE)[::-1]
    state.reserve = tuple(_take(state, situation.reserve))
    for piece in (*state.reserve, *state.discards[DOOR], *state.discards[TREASURE]):
        own_pile = card_of(state, piece).own_pile
        if own_pile != (piece in state.reserve):
            raise InputError(say("situation-wrong-pile", card=id_of(state, piece), own=int(own_pile)))
    for deck, top in tops.items():
        if seed is not None:
            chance.shuffle(state, state.decks[deck])
        state.decks[deck] += top[::-1]
    state.census = endings.census(state)
    phases.begin(state, 0)
    settle(state)
    state.told.clear()
    return Game(state)


def _take(state: State, words: Iterable[str], deck: str | None = None) -> list[Piece]:
    """Take the named cards out of their decks."""
    pieces: list[Piece] = []
    for word in words:
        card = state.box.cards.get(card_id(word))
        if card is None:
            raise InputError(unknown("card", word, state.box.cards))
        if deck not in (None, card.deck):
            raise InputError(say("situation-wrong-deck", card=card.id, deck=state.box.decks[deck or ""].name))
        left = [piece for piece in state.decks[card.deck] if id_of(state, piece) == card.id]
        if not left:
            raise InputError(say("situation-copies", card=card.id, copies=card.copies))
        state.decks[card.deck].remove(left[-1])
        pieces.append(left[-1])
    return pieces


def _does(card: Card, effect: type) -> bool:
    uses = (*card.plays, *card.abilities)
    effects = flattened(card.curse) + [each for use in uses for each in use.effects]
    return any(isinstance(each, effect) for each in effects)


def _seat(state: State, seat: Seat, layout: SeatLayout) -> None:
    player = state.players[seat]
    if player.sex not in SEXES:
        raise InputError(say("situation-sex", name=player.name, sex=layout.sex))
    if not 1 <= player.level < goal(state):
        raise InputError(say("situation-level", name=player.name, most=goal(state) - 1))
    player.hand, player.carried = _take(state, layout.hand), _take(state, layout.carried)
    for piece in player.carried:
        if piece in state.box.gear.always_in_use:
            raise InputError(say("situation-illegal", name=player.name, rule="X-LIMIT"))
        if card_of(state, piece).gold is None:
            raise InputError(say("situation-not-item", name=player.name, card=id_of(state, piece)))
    for piece in _take(state, layout.in_play):
        card = card_of(state, piece)
        lasting = (
            card.lasts or piece in state.box.trait_cards.pieces or _does(card, Stay) or _does(card, Attach)
        )
        if card.gold is None and not lasting and piece not in state.box.index.tamed:
            raise InputError(say("situation-not-lasting", name=player.name, card=card.id))
        (player.carried if card.kind == "one-shot" else player.in_play).append(piece)
    _link(state, seat, {card_id(card): card_id(item) for card, item in layout.links.items()})
    if state.rules.cheating:
        player.cheated = tuple(_misfits(state, seat))
    rule = _broken_rule(state, seat)
    if rule:
        raise InputError(say("situation-illegal", name=player.name, rule=rule))


def _misfits(state: State, seat: Seat) -> list[Piece]:
    """Equipped Items that could not be, the last listed first."""
    worn = [piece for piece in state.players[seat].in_play if not slots.fixed(state, piece)]
    return [piece for piece in worn[::-1] if items.fit_refusal(state, seat, piece) is not None]


def _link(state: State, seat: Seat, links: dict[str, str]) -> None:
    """A card whose Item is not named goes on the last Item that needs it."""
    player = state.players[seat]
    for piece in sorted(player.in_play, key=lambda piece: id_of(state, piece) not in links):
        card = card_of(state, piece)
        holds = _does(card, Hold)
        if not holds and not _does(card, Attach):
            continue
        if card.id in links:
            free = [each for each in player.in_play + player.carried if host_of(state, each) == NOTHING]
            hosts = [each for each in free if each != piece and id_of(state, each) == links[card.id]]
        elif piece in state.box.gear.riders:
            hosts = []
        else:
            hosts = _misfits(state, seat) + items.counted_big(state, seat)[::-1] * big_items.overloaded(
                state, seat
            )
        if hosts:
            state.links += (Link(piece, hosts[0], holds),)
            links.pop(card.id, None)
        elif not holds and card.gold is None:
            links.setdefault(card.id, "")
    for name in links:
        raise InputError(say("situation-link", name=player.name, card=name))


def _broken_rule(state: State, seat: Seat) -> str:
    player = state.players[seat]
    for piece in _misfits(state, seat):
        refusal = items.fit_refusal(state, seat, piece)
        if refusal is not None and piece not in player.cheated:
            return refusal.rule
    if big_items.overloaded(state, seat):
        return "R-ITEM-10"
    if slots.excess_question(state, seat):
        return "X-LIMIT"
    held = [name for name in ids(state, player.in_play) if state.box.cards[name].kind in state.box.traits]
    excess = traits.excess_question(state, seat)
    doubled = [name for name in held if held.count(name) > 1] or ([excess.options[0].word] if excess else [])
    if doubled:
        return state.box.traits[state.box.cards[doubled[0]].kind].rule
    trial = state.copy()
    traits.drop_idle_doublings(trial, seat)
    return "R-DUAL-8" if trial.players[seat].in_play != player.in_play else ""
