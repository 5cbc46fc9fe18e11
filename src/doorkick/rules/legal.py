"""Whose move it is, and what each player may do."""

from functools import lru_cache

from msgspec.structs import replace

from doorkick.model.actions import Action, Verb
from doorkick.model.cards import Timing, Use
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.model.steps import Prompt, Window
from doorkick.rules import (
    cheating,
    costs,
    items,
    monsters,
    offers,
    selling,
    slots,
    strength,
    targets,
    timing,
    trading,
    traits,
    uses,
)
from doorkick.rules.memo import Memo
from doorkick.rules.table import card_of, id_of, in_combat, undecided
from doorkick.rules.waiting import busy_refusal, window
from doorkick.rules.words import own_word, their_word

KICK, LOOT, END = Action("kick"), Action("loot"), Action("end")
CLAIM, RUN, PASS = Action("claim"), Action("run"), Action("pass")

MAX_LISTED = 500
MAX_LOOKED_AT = 100
"""Of a player's cards, of targets and of payments. No game of the bundled packs comes near either limit."""


def waiting_for(state: State) -> list[Seat]:
    """Those who owe an answer to an offer come first; whoever made it waits for them."""
    if state.winners:
        return []
    top = state.stack[-1] if state.stack else None
    if type(top) is Window:
        seats = list(top.awaited)
    elif type(top) is Prompt:
        seats = [top.seat]
    else:
        seats = [state.active if state.combat is None else state.combat.fighter]
    if not state.offers or busy_refusal(state) is not None:
        return seats
    asked: list[Seat] = []
    for offer in state.offers:
        if offer.to not in asked:
            asked.append(offer.to)
        if offer.by in seats:
            seats.remove(offer.by)
        if offer.to in seats:
            seats.remove(offer.to)
    return asked + seats


def legal_actions(state: State, seat: Seat, memo: Memo | None = None) -> list[Action]:
    """The move that lets play go on comes first."""
    if state.winners:
        return []
    listed = None if memo is None else memo.actions.get(seat)
    if listed is None:
        listed = _listed(state, seat)
        if memo is not None:
            memo.actions[seat] = listed
    top = state.stack[-1] if state.stack else None
    actions = [PASS] if type(top) is Window and seat in top.awaited else []
    actions += listed[0]
    if state.offers and busy_refusal(state) is None and not state.players[seat].dead:
        actions += offers.answers(state, seat)
    actions += listed[1]
    return actions if len(actions) <= MAX_LISTED else actions[:MAX_LISTED]


def _listed(state: State, seat: Seat) -> tuple[list[Action], list[Action]]:
    """All that talk cannot change: what comes before the answers to offers, and what comes after."""
    before = [] if window(state) is not None else onward(state, seat)
    after: list[Action] = []
    if state.players[seat].dead:
        return before, after
    now = timing.now(state, seat)
    if now:
        before += _effects(state, seat, now)
    if "any" in now:
        if state.combat is not None:
            after += offers.ready_made(state, state.combat, seat)
        after += _from_hand(state, seat)
        after += _on_table(state, seat)
        after += trading.ready_made(state, seat)
    if seat == state.active:
        after += selling.ready_made(state, seat)
    return _distinct(before), _distinct(after)


def _distinct(actions: list[Action]) -> list[Action]:
    return actions if len(actions) < 2 else list(dict.fromkeys(actions))


@lru_cache(maxsize=4096)
def _action(verb: Verb, card: str, on: str = "", cards: tuple[str, ...] = ()) -> Action:
    """One object for each move, which spares building and hashing it again."""
    return Action(verb, card, on, cards)


def onward(state: State, seat: Seat) -> list[Action]:
    """The moves with which this player lets play go on, the default first."""
    top = state.stack[-1] if state.stack else None
    if type(top) is Window:
        return [PASS] if seat in top.awaited else []
    if type(top) is Prompt:
        options = top.options if top.seat == seat else ()
        return _distinct([_action("choose", "", "", (option.word,)) for option in options])
    if state.combat is not None:
        if seat != state.combat.fighter:
            return []
        return [CLAIM if strength.winning(state, state.combat) else RUN]
    if seat != state.active:
        return []
    if state.phase == "room":
        hand = state.players[seat].hand
        return [LOOT] + [
            _action("fight", id_of(state, each)) for each in hand if card_of(state, each).kind == "monster"
        ]
    return [KICK] if state.phase == "door" else [LOOT, END] if state.phase == "spoils" else [END]


def _effects(state: State, seat: Seat, now: list[Timing]) -> list[Action]:
    cards = state.box.pieces
    player = state.players[seat]
    actions: list[Action] = []
    for piece in (player.hand + player.carried)[:MAX_LOOKED_AT]:
        for use in uses.plays_of(cards[piece]):
            if len(actions) < MAX_LISTED and timing.is_time(state, seat, piece, use, now):
                actions += _aimed(state, seat, piece, use, "play", own_word(state, seat, piece))
    for piece, use in uses.abilities_of(state, seat)[:MAX_LOOKED_AT]:
        if len(actions) < MAX_LISTED and timing.is_time(state, seat, piece, use, now):
            actions += _aimed(state, seat, piece, use, "use", use.id)
    return actions


def _aimed(state: State, seat: Seat, source: Piece, use: Use, verb: Verb, word: str) -> list[Action]:
    """The action once for each legal target and each card that may go with it."""
    if uses.user_refusal(state, seat, source, use) is not None:
        return []
    # Among all the rivals' Items, listing every payment too would be too much: a prompt asks for it.
    paid_here = costs.needs_card(use) and use.target != "rival_item"
    actions: list[Action] = []
    for cue in targets.aims(state, seat, source, use)[:MAX_LOOKED_AT]:
        if targets.aim_refusal(state, use, cue) is not None:
            continue
        if not paid_here and uses.deed_refusal(state, use, cue) is None:
            actions.append(_action(verb, word, targets.aim_word(state, use, cue)))
        elif paid_here or (use.cost is not None and use.cost.optional) or costs.brings_monster(use):
            on = targets.aim_word(state, use, cue)
            for piece in costs.givable(state, seat, source, use)[:MAX_LOOKED_AT]:
                if uses.deed_refusal(state, use, replace(cue, given=piece)) is None:
                    actions.append(_action(verb, word, on, (own_word(state, seat, piece),)))
    return actions


def _from_hand(state: State, seat: Seat) -> list[Action]:
    hand = state.players[seat].hand[:MAX_LOOKED_AT]
    cards = state.box.pieces
    actions: list[Action] = []
    for piece in hand:
        card = cards[piece]
        if card.kind == "monster":
            if undecided(state) is not None:
                actions += _piling_on(state, hand, piece)
        elif items.turn_refusal(state, seat, piece) is not None:
            continue
        elif card.gold is not None:
            actions += _item_from_hand(state, seat, piece)
        elif card.kind in state.box.traits:
            olds = traits.replaceable(state, seat, piece)
            ons = ["" if old == NOTHING or len(olds) == 1 else id_of(state, old) for old in olds]
            actions += [_action("play", own_word(state, seat, piece), on) for on in ons]
        elif card.doubles is not None:
            for along in [NOTHING, *hand]:
                if traits.doubling_refusal(state, seat, piece, along) is None:
                    words = () if along == NOTHING else (own_word(state, seat, along),)
                    actions.append(Action("play", own_word(state, seat, piece), cards=words))
    if hand:
        actions.append(_action("show", "", "", (own_word(state, seat, min(hand)),)))
    return actions


def _piling_on(state: State, hand: list[Piece], piece: Piece) -> list[Action]:
    if monsters.pile_on_refusal(state, piece) is None:
        return [_action("play", id_of(state, piece))]
    enhancers = [each for each in hand if card_of(state, each).kind == "enhancer"]
    return [
        Action("play", id_of(state, piece), cards=(id_of(state, enhancer),))
        for enhancer in enhancers
        if monsters.pile_on_refusal(state, piece, enhancer) is None
    ]


def _item_from_hand(state: State, seat: Seat, piece: Piece) -> list[Action]:
    if items.carry_refusal(state, seat, piece) is not None:
        return []
    word = own_word(state, seat, piece)
    if piece in state.box.steady:
        return [] if card_of(state, piece).plays else [_action("play", word)]
    if items.fit_refusal(state, seat, piece) is None:
        return [_action("play", word), _action("carry", word)]
    swaps = [_action("swap", word)] if items.swap_refusal(state, seat, piece) is None else []
    return [*swaps, _action("carry", word)]


def _on_table(state: State, seat: Seat) -> list[Action]:
    player, box = state.players[seat], state.box
    actions: list[Action] = []
    if not in_combat(state, seat):
        for piece in player.carried:
            if box.pieces[piece].kind != "one-shot":
                actions += _item_carried(state, seat, piece)
        for piece in player.in_play:
            if piece in box.items and not slots.fixed(state, piece):
                actions.append(_action("unequip", own_word(state, seat, piece)))
    for piece in traits.droppable(state, seat):
        actions.append(_action("discard", own_word(state, seat, piece)))
    if state.rules.cheating:
        actions += [
            Action("accuse", their_word(state, *suspect)) for suspect in cheating.suspects(state, seat)
        ]
    return actions


def _item_carried(state: State, seat: Seat, piece: Piece) -> list[Action]:
    word = own_word(state, seat, piece)
    actions = [_action("equip", word)] if items.equip_refusal(state, seat, piece) is None else []
    if slots.in_the_way(state, seat, piece) and items.swap_refusal(state, seat, piece) is None:
        actions.append(_action("swap", word))
    return actions
