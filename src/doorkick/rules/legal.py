"""Whose move it is, and what each player may do."""

from typing import Final

from msgspec.structs import replace

from doorkick.model.actions import Action, Verb, listed
from doorkick.model.cards import Use
from doorkick.model.designs import plays_of
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.model.steps import Prompt, Window
from doorkick.rules import offers
from doorkick.rules.cards import costs, targets, timing, uses
from doorkick.rules.combat import monsters
from doorkick.rules.core.basics import card_of, id_of, in_combat, without
from doorkick.rules.core.modifiers import play_refusal
from doorkick.rules.core.names import own_word, their_word
from doorkick.rules.flow import stakes
from doorkick.rules.flow.waiting import busy_refusal, prompt
from doorkick.rules.memo import Memo
from doorkick.rules.player import cheating, items, selling, slots, trading, traits

KICK: Final = Action("kick")
LOOT: Final = Action("loot")
END: Final = Action("end")
CLAIM: Final = Action("claim")
RUN: Final = Action("run")
PASS: Final = Action("pass")

_MEDDLING: Final = ("play", "use")

MAX_LISTED: Final = 500
MAX_LOOKED_AT: Final = 100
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
    if not state.offers or (top is not None and busy_refusal(state) is not None):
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


def legal_actions(state: State, seat: Seat, memo: Memo) -> list[Action]:
    """The move that lets play go on comes first."""
    if state.winners:
        return []
    found = memo.actions.get(seat)
    if found is None:
        found = memo.actions[seat] = _listed(state, seat)
    actions, may_talk, after = found
    if state.stack:
        top = state.stack[-1]
        if type(top) is Window and seat in top.awaited:
            actions = [PASS, *actions]
    if may_talk and state.offers:
        answers = offers.answers(state, seat)
        only_asked = answers and answers[0].verb == "accept" and (not actions or actions[0].verb in _MEDDLING)
        actions = answers + actions if only_asked else actions + answers
    actions = actions + after
    return actions if len(actions) <= MAX_LISTED else actions[:MAX_LISTED]


def _listed(state: State, seat: Seat) -> tuple[list[Action], bool, list[Action]]:
    """All that talk cannot change: see `Memo.actions`."""
    player, combat = state.players[seat], state.combat
    before = [] if state.stack and type(state.stack[-1]) is Window else onward(state, seat)
    after: list[Action] = []
    if player.dead:
        return before, False, after
    now = timing.now(state, seat)
    if now:
        _add_uses(before, state, seat, now)
    in_open_play = "any" in now
    if in_open_play:
        if combat is not None:
            after = offers.ready_made(state, combat, seat)
        if player.hand:
            _add_from_hand(after, state, seat)
        if player.in_play or player.carried:
            _add_from_table(after, state, seat, "idle" in now)
        if state.rules.cheating:
            after += _accusations(state, seat)
        trade = trading.ready_made(state, seat)
        if trade is not None:
            after.append(trade)
    if seat == state.active and combat is None and (in_open_play or prompt(state) is not None):
        after += selling.ready_made(state, seat)
    if len(before) > 1 and len({*before}) < len(before):  # Copies of a card give the same move.
        before = [*dict.fromkeys(before)]
    if len(after) > 1 and len({*after}) < len(after):
        after = [*dict.fromkeys(after)]
    return before, in_open_play, after


def onward(state: State, seat: Seat) -> list[Action]:
    """The moves with which this player lets play go on, the default first."""
    top = state.stack[-1] if state.stack else None
    if type(top) is Window:
        return [PASS] if seat in top.awaited else []
    if type(top) is Prompt:
        return _answers(top) if top.seat == seat else []
    if state.combat is not None:
        if seat != state.combat.fighter:
            return []
        return [CLAIM if stakes.between_moves(state, state.combat).winning else RUN]
    if seat != state.active:
        return []
    if state.phase == "room":
        return [LOOT, *_trouble(state, seat)]
    return [KICK] if state.phase == "door" else [LOOT, END] if state.phase == "spoils" else [END]


def _answers(question: Prompt) -> list[Action]:
    return list({listed("choose", "", "", (option.word,)): None for option in question.options})


def _trouble(state: State, seat: Seat) -> list[Action]:
    cards = state.box.index.pieces
    return [
        listed("fight", cards[each].id)
        for each in state.players[seat].hand
        if cards[each].kind == "monster" and play_refusal(state, seat, each, ["fight"]) is None
    ]


def _add_uses(actions: list[Action], state: State, seat: Seat, now: timing.Timings) -> None:
    """Plays for an effect, and then abilities."""
    player, box = state.players[seat], state.box
    timely = box.powers.timed_for[(*now, "combat") if state.table else now]  # X-ROOM
    at_hand = player.hand + player.carried
    for piece in () if timely.plays.isdisjoint(at_hand) else at_hand[:MAX_LOOKED_AT]:
        if piece in timely.plays:
            for use in plays_of(box.index.pieces[piece]):
                if timing.is_time(state, seat, piece, use, now) and len(actions) < MAX_LISTED:
                    actions += _aimed(state, seat, piece, use, "play", own_word(state, seat, piece))
    offering = [*player.in_play, *player.carried, *state.table]
    for monster in () if state.combat is None else state.combat.monsters:
        offering.append(monster.piece)
    if box.index.wandering or not timely.abilities.isdisjoint(offering):
        for piece, use in uses.abilities_of(state, seat)[:MAX_LOOKED_AT]:
            if timing.is_time(state, seat, piece, use, now) and len(actions) < MAX_LISTED:
                actions += _aimed(state, seat, piece, use, "use", use.id)


def _aimed(state: State, seat: Seat, source: Piece, use: Use, verb: Verb, word: str) -> list[Action]:
    """The action once for each legal target and each card that may go with it."""
    if uses.user_refusal(state, seat, source, use) is not None:
        return []
    # Among all the rivals' Items, listing every payment too would be too much: a prompt asks for it.
    paid_here = use.cost is not None and use.needs_card and use.target != "rival_item"
    with_card = paid_here or use.brings_monster
    actions: list[Action] = []
    for cue in targets.aims(state, seat, source, use)[:MAX_LOOKED_AT]:
        if targets.aim_refusal(state, use, cue) is not None:
            continue
        bare = not paid_here and uses.deed_refusal(state, use, cue) is None
        if bare:
            actions.append(listed(verb, word, targets.aim_word(state, use, cue)))
        if with_card:
            along = costs.givable(state, seat, source, use)
        elif not bare and use.cost is not None and use.cost.optional:  # It is paid to make room in play.
            along = list(without(costs.givable(state, seat, source, use), state.players[seat].hand))
        else:
            continue
        on = targets.aim_word(state, use, cue)
        for piece in along[:MAX_LOOKED_AT]:
            if uses.deed_refusal(state, use, replace(cue, given=piece)) is None:
                actions.append(listed(verb, word, on, (own_word(state, seat, piece),)))
    return actions


def _add_from_hand(actions: list[Action], state: State, seat: Seat) -> None:
    box, player = state.box, state.players[seat]
    piling = state.combat is not None and not box.index.piling_on.isdisjoint(state.combat.pieces)
    hand = player.hand[:MAX_LOOKED_AT]
    for piece in hand if piling or player.fresh or seat == state.active else ():
        card = box.index.pieces[piece]
        if card.kind == "monster":
            if piling and play_refusal(state, seat, piece, ["harm"], into_combat=True) is None:
                actions += _piling_on(state, hand, piece)
        elif card.gold is not None:
            actions += _item_from_hand(state, seat, piece)
        elif piece in box.trait_cards.pieces and items.turn_refusal(state, seat, piece) is None:
            actions += _shaping(state, seat, hand, piece)
    actions.append(listed("show", "", "", (own_word(state, seat, min(hand)),)))


def _shaping(state: State, seat: Seat, hand: list[Piece], piece: Piece) -> list[Action]:
    card, word = card_of(state, piece), own_word(state, seat, piece)
    actions: list[Action] = []
    if card.kind in state.box.traits:
        olds = traits.replaceable(state, seat, piece)
        for old in olds:
            actions.append(
                listed("play", word, "" if old == NOTHING or len(olds) == 1 else id_of(state, old))
            )
    elif card.doubles is not None:
        for along in [NOTHING, *hand]:
            suits = along == NOTHING or state.box.index.pieces[along].kind == card.doubles.kind
            if suits and traits.doubling_refusal(state, seat, piece, along) is None:
                words = () if along == NOTHING else (own_word(state, seat, along),)
                actions.append(listed("play", word, "", words))
    return actions


def _piling_on(state: State, hand: list[Piece], piece: Piece) -> list[Action]:
    if card_of(state, piece).tags and monsters.pile_on_refusal(state, piece) is None:
        return [listed("play", id_of(state, piece))]
    cards = state.box.index.pieces
    enhancers = [each for each in hand if cards[each].kind == "enhancer" and cards[each].tags]
    return [
        Action("play", id_of(state, piece), cards=(id_of(state, enhancer),))
        for enhancer in enhancers
        if monsters.pile_on_refusal(state, piece, enhancer) is None
    ]


def _item_from_hand(state: State, seat: Seat, piece: Piece) -> list[Action]:
    if items.carry_refusal(state, seat, piece) is not None:
        return []
    word = own_word(state, seat, piece)
    if piece in state.box.gear.always_in_use:
        return [] if card_of(state, piece).plays else [listed("play", word)]
    way = items.way_to_wear(state, seat, piece)
    if way == "equip" and not card_of(state, piece).plays:
        return [listed("play", word), listed("carry", word)]
    if way == "swap" and not in_combat(state, seat):
        return [listed("swap", word), listed("carry", word)]
    return [listed("carry", word)]


def _add_from_table(actions: list[Action], state: State, seat: Seat, idle: bool) -> None:
    player, box = state.players[seat], state.box
    if idle:
        for piece in player.carried:
            if box.index.pieces[piece].kind != "one-shot":
                way = items.way_to_wear(state, seat, piece)
                if way == "equip" or items.may_wear_anyhow(state, piece):
                    actions.append(listed("equip", own_word(state, seat, piece, by_place=False)))
                if way == "swap":
                    actions.append(listed("swap", own_word(state, seat, piece, by_place=False)))
        for piece in player.in_play:
            if piece in box.gear.items and not slots.fixed(state, piece):
                actions.append(listed("unequip", own_word(state, seat, piece, by_place=False)))
    items_too = state.rules.edition == "first"
    for piece in player.in_play + player.carried if items_too else player.in_play:
        if (items_too or piece in box.trait_cards.pieces) and traits.drop_refusal(state, seat, piece) is None:
            actions.append(listed("discard", own_word(state, seat, piece)))


def _accusations(state: State, seat: Seat) -> list[Action]:
    return [listed("accuse", their_word(state, *suspect)) for suspect in cheating.suspects(state, seat)]
