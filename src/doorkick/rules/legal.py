"""Whose move it is, and what each player may do."""

from msgspec.structs import replace

from doorkick.model.actions import Action
from doorkick.model.cards import Timing, Use
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.rules import (
    cheating,
    costs,
    items,
    monsters,
    offers,
    selling,
    strength,
    targets,
    timing,
    trading,
    traits,
    uses,
)
from doorkick.rules.table import card_of, id_of, in_combat
from doorkick.rules.waiting import busy_refusal, prompt, window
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
    top, question = window(state), prompt(state)
    if top is not None:
        seats = list(top.awaited)
    elif question is not None:
        seats = [question.seat]
    else:
        seats = [state.active if state.combat is None else state.combat.fighter]
    if not state.offers or busy_refusal(state) is not None:
        return seats
    offering = [offer.by for offer in state.offers]
    return list(
        dict.fromkeys([offer.to for offer in state.offers] + [each for each in seats if each not in offering])
    )


def legal_actions(state: State, seat: Seat) -> list[Action]:
    """The move that lets play go on comes first."""
    if state.winners:
        return []
    actions = onward(state, seat)
    if state.players[seat].dead:
        return actions
    now = timing.now(state, seat)
    if now:
        actions += _effects(state, seat, now)
    if "any" in now:
        actions += offers.ready_made(state, seat)
        actions += _from_hand(state, seat)
        actions += _on_table(state, seat)
        actions += trading.ready_made(state, seat)
    if seat == state.active:
        actions += selling.ready_made(state, seat)
    return list(dict.fromkeys(actions))[:MAX_LISTED]


def onward(state: State, seat: Seat) -> list[Action]:
    """The moves with which this player lets play go on, the default first."""
    top, question = window(state), prompt(state)
    if top is not None:
        return [PASS] if seat in top.awaited else []
    if question is not None:
        words = dict.fromkeys([option.word for option in question.options] if question.seat == seat else [])
        return [Action("choose", cards=(word,)) for word in words]
    if state.combat is not None:
        if seat != state.combat.fighter:
            return []
        return [CLAIM if strength.winning(state, state.combat) else RUN]
    if seat != state.active:
        return []
    if state.phase == "room":
        hand = state.players[seat].hand
        return [LOOT] + [
            Action("fight", id_of(state, each)) for each in hand if card_of(state, each).kind == "monster"
        ]
    return [KICK] if state.phase == "door" else [LOOT, END] if state.phase == "spoils" else [END]


def _effects(state: State, seat: Seat, now: list[Timing]) -> list[Action]:
    cards = state.box.pieces
    player = state.players[seat]
    actions: list[Action] = []
    for piece in (player.hand + player.carried)[:MAX_LOOKED_AT]:
        for use in uses.plays_of(cards[piece]):
            if len(actions) < MAX_LISTED and timing.is_time(state, seat, piece, use, now):
                actions += _aimed(state, seat, piece, use, Action("play", own_word(state, seat, piece)))
    for piece, use in uses.abilities_of(state, seat)[:MAX_LOOKED_AT]:
        if len(actions) < MAX_LISTED and timing.is_time(state, seat, piece, use, now):
            actions += _aimed(state, seat, piece, use, Action("use", use.id))
    return actions


def _aimed(state: State, seat: Seat, source: Piece, use: Use, action: Action) -> list[Action]:
    """The action once for each legal target and each card that may go with it."""
    if uses.user_refusal(state, seat, source, use) is not None:
        return []
    # Among all the rivals' Items, listing every payment too would be too much: a prompt asks for it.
    paid_here = costs.needs_card(use) and use.target != "rival_item"
    optional = use.cost is not None and use.cost.optional
    givable = (
        costs.givable(state, seat, source, use) if paid_here or optional or costs.brings_monster(use) else []
    )
    actions: list[Action] = []
    for cue in targets.aims(state, seat, source, use)[:MAX_LOOKED_AT]:
        if not paid_here and uses.cue_refusal(state, use, cue) is None:
            actions.append(replace(action, on=targets.aim_word(state, use, cue)))
            continue
        for piece in givable[:MAX_LOOKED_AT]:
            if uses.cue_refusal(state, use, replace(cue, given=piece)) is None:
                words = (own_word(state, seat, piece),)
                actions.append(replace(action, on=targets.aim_word(state, use, cue), cards=words))
    return actions


def _from_hand(state: State, seat: Seat) -> list[Action]:
    hand = state.players[seat].hand[:MAX_LOOKED_AT]
    actions: list[Action] = []
    for piece in hand:
        card = card_of(state, piece)
        if card.kind == "monster":
            actions += [] if state.combat is None else _piling_on(state, hand, piece)
        elif items.turn_refusal(state, seat, piece) is not None:
            continue
        elif card.gold is not None:
            actions += _item_from_hand(state, seat, piece)
        elif card.kind in state.box.traits:
            olds = traits.replaceable(state, seat, piece)
            ons = ["" if old == NOTHING or len(olds) == 1 else id_of(state, old) for old in olds]
            actions += [Action("play", own_word(state, seat, piece), on) for on in ons]
        elif card.doubles is not None:
            for along in [NOTHING, *hand]:
                if traits.doubling_refusal(state, seat, piece, along) is None:
                    words = () if along == NOTHING else (own_word(state, seat, along),)
                    actions.append(Action("play", own_word(state, seat, piece), cards=words))
    if hand:
        actions.append(Action("show", cards=(own_word(state, seat, min(hand)),)))
    return actions


def _piling_on(state: State, hand: list[Piece], piece: Piece) -> list[Action]:
    if monsters.pile_on_refusal(state, piece) is None:
        return [Action("play", id_of(state, piece))]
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
    if items.fit_refusal(state, seat, piece) is None:
        return [Action("play", word), Action("carry", word)]
    swaps = [Action("swap", word)] if items.swap_refusal(state, seat, piece) is None else []
    return [*swaps, Action("carry", word)]


def _on_table(state: State, seat: Seat) -> list[Action]:
    player = state.players[seat]
    actions: list[Action] = []
    if not in_combat(state, seat):
        for piece in player.carried:
            if card_of(state, piece).kind != "one-shot":
                if items.equip_refusal(state, seat, piece) is None:
                    actions.append(Action("equip", own_word(state, seat, piece)))
                if items.in_the_way(state, seat, piece) and items.swap_refusal(state, seat, piece) is None:
                    actions.append(Action("swap", own_word(state, seat, piece)))
        worn = [piece for piece in player.in_play if card_of(state, piece).gold is not None]
        actions += [Action("unequip", own_word(state, seat, piece)) for piece in worn]
    for piece in player.in_play + player.carried:
        if traits.drop_refusal(state, seat, piece) is None:
            actions.append(Action("discard", own_word(state, seat, piece)))
    if state.rules.cheating:
        actions += [
            Action("accuse", their_word(state, *suspect)) for suspect in cheating.suspects(state, seat)
        ]
    return actions
