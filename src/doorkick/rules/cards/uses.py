"""Playing a card for its effects, and using an ability. Both are a `Use`."""

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.actions import Action, unmarked
from doorkick.model.box import DOOR
from doorkick.model.cards import Card, Use
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State
from doorkick.model.steps import NO_MONSTER, Cue, DrawDown, Option, PayCost, Prompt, Spend
from doorkick.rules.cards import costs, targets
from doorkick.rules.cards.obstacles import obstacle
from doorkick.rules.cards.timing import OUTSIDE_COMBAT, time_refusal
from doorkick.rules.combat.fight import note_play
from doorkick.rules.core.basics import (
    PRESENT,
    card_of,
    cards_in_effect,
    id_of,
    ids,
    in_combat,
    push,
    room_of,
    seat_or_none,
    tell,
)
from doorkick.rules.core.character import works
from doorkick.rules.core.conditions import condition_refusal, holds, restriction_refusal
from doorkick.rules.core.copies import plainest
from doorkick.rules.core.filters import is_kindly
from doorkick.rules.core.modifiers import play_refusal
from doorkick.rules.core.names import ambiguous, own_options
from doorkick.rules.flow import accounting, table_cards
from doorkick.rules.flow.discards import take_from, to_piles, to_piles_in_any_order
from doorkick.rules.flow.levels import lose_levels
from doorkick.rules.flow.triggers import note, perform
from doorkick.rules.flow.waiting import ask, renew_window
from doorkick.rules.player import curses, wandering


def abilities_of(state: State, seat: Seat) -> list[tuple[Piece, Use]]:
    """The abilities of the player's own cards, and those that the table and the monsters offer."""
    box, player, combat = state.box, state.players[seat], state.combat
    found: list[tuple[Piece, Use]] = []
    for piece in cards_in_effect(state, seat):
        for use in box.index.pieces[piece].abilities:
            if use.carried or works(state, seat, piece):
                found.append((piece, use))
    for piece in player.carried:
        for use in box.index.pieces[piece].abilities:
            if use.carried:
                found.append((piece, use))
    if combat is not None and in_combat(state, seat):
        for monster in combat.monsters:
            for use in box.index.foes[monster.piece].abilities:
                if monster.status in PRESENT and (monster.piece, use) not in found:
                    found.append((monster.piece, use))
    if box.index.wandering:
        return [each for each in found if not wandering.is_lure(each[1])] + wandering.lures(state, seat)
    return found


def user_refusal(state: State, seat: Seat, source: Piece, use: Use) -> Refusal | None:
    """What stops this player, at the right time, whatever the target."""
    refusal = use.when and condition_refusal(state, use, use.when, Cue(seat, source), seat)
    if refusal is None and source in state.box.gear.choosy:
        refusal = restriction_refusal(state, seat, source, use)
    return refusal or (None if use.cost is None else costs.cost_refusal(state, seat, source, use))


def cue_refusal(state: State, use: Use, cue: Cue, times: int = 1) -> Refusal | None:
    """What stops this use against this target."""
    return targets.aim_refusal(state, use, cue) or deed_refusal(state, use, cue, times)


def deed_refusal(state: State, use: Use, cue: Cue, times: int = 1) -> Refusal | None:
    """What stops this use against a target that it may be aimed at."""
    refusal = costs.limit_refusal(state, use, cue, times) if use.limit is not None or times > 1 else None
    if refusal is None and "no_plays" in state.box.mechanics.stats:
        refusal = _ban(state, use, cue)
    return refusal or obstacle(state, use.effects, cue)


def _ban(state: State, use: Use, cue: Cue) -> Refusal | None:
    into_combat = state.combat is not None and use.timing[0] not in OUTSIDE_COMBAT
    sorts = [use.id] if is_kindly(state, cue) else [use.id, "harm"]
    return play_refusal(state, cue.seat, cue.source, sorts, cue.player, into_combat)


def _aim(state: State, seat: Seat, source: Piece, use: Use, action: Action) -> tuple[Cue, list[Piece]]:
    require(user_refusal(state, seat, source, use))
    word, given_words = action.on, action.cards
    if use.target == "own_item" and use.cost is None and not word and given_words:
        word, given_words = given_words[0], given_words[1:]  # `with` reads as well as `on` here
    given = costs.find_given(state, seat, source, use, given_words)
    cues = targets.aims(state, seat, source, use)
    if word:
        cues = targets.named(state, use, cues, word)
    elif card_of(state, source).kind == "level-up" and use.target == "player":
        cues = [cues[seat]]
    if not cues:
        raise targets.no_target(state, source, use, word)
    cues = [replace(cue, given=given[0]) for cue in cues] if given else cues
    refusals = [cue_refusal(state, use, cue, max(1, len(given))) for cue in cues]
    legal = [cue for cue, refusal in zip(cues, refusals, strict=True) if refusal is None]
    if not legal:
        require(next((each for each in refusals if each and each.reason != "yourself"), refusals[0]))
    choices = [unmarked(targets.aim_word(state, use, cue)) for cue in legal]
    if len(set(choices)) > 1:
        raise ambiguous(action.card, [f"on {choice}" for choice in choices])
    meant = plainest(state, [cue.piece for cue in legal])
    return next(cue for cue in legal if cue.piece in meant), given


def first_legal(
    state: State, seat: Seat, uses: list[tuple[Piece, Use]], action: Action
) -> tuple[Use, Cue, list[Piece]]:
    """The first of a card's uses that the action fits, with its target and the cards given."""
    timely = [(source, use) for source, use in uses if time_refusal(state, seat, source, use) is None]
    if not timely:
        fitting = [(source, use) for source, use in uses if bool(use.target) == bool(action.on)]
        require(time_refusal(state, seat, *(fitting or uses)[0]))
    if len(timely) > 1:  # If all fail, the reason should come from a use that is this player's to make.
        timely = [each for each in timely if holds(state, each[1].when, Cue(seat, each[0]))] or timely
    for source, use in timely[:-1]:
        try:
            return use, *_aim(state, seat, source, use, action)
        except Refused:
            continue
    return timely[-1][1], *_aim(state, seat, *timely[-1], action)


def invoke(state: State, use: Use, cue: Cue, given: list[Piece]) -> None:
    """Pay for a use that is legal, and queue its effects: once for each card given."""
    seat, card = cue.seat, card_of(state, cue.source)
    if use.needs_card and not given:
        options = own_options(state, seat, costs.givable(state, seat, cue.source, use))
        ask(state, Prompt(seat, "pay-cost", options, PayCost(use, cue), cue.source), insist=True)
        return
    renew_window(state)
    note_play(state, seat)
    played = use not in card.abilities
    paid = [] if use.brings_monster else given
    whole_hand = use.cost is not None and use.cost.hand_of_at_least > 0
    if whole_hand:
        paid = sorted([piece for piece in state.players[seat].hand if piece != cue.source])
    if use.cost is not None and use.cost.this and not played:
        paid = [*paid, cue.source]
    _announce(state, use, cue, paid, played)
    if played:
        note(state, "played", cue, use.effects)
        _leave_hand(state, use, cue)
    if not (played and card.modifiers):  # Those are an effect too.
        accounting.expect(state, use.effects, cue)
    for piece in reversed(given or [NOTHING]):
        perform(state, use.effects, replace(cue, given=piece, those=(piece,) if piece in paid else ()))
        usage = costs.usage_of(state, use, cue)
        state.usages += () if usage is None else (usage,)
    if use.cost is not None:
        lose_levels(state, seat, use.cost.levels)
    take_from(state, seat, paid, how="discarded")
    if "face_up_draw" in use.timing:
        state.aside += tuple(paid)
    elif whole_hand:
        to_piles_in_any_order(state, seat, paid)
    else:
        to_piles(state, paid)


def _leave_hand(state: State, use: Use, cue: Cue) -> None:
    card = card_of(state, cue.source)
    take_from(state, cue.seat, [cue.source])
    if card.kind == "curse":
        curses.land(state, cue.player, cue.source)
    elif card.kind == "room" and state.phase != "setup" and room_of(state) == NOTHING:
        table_cards.lay(state, state.active, cue.source)
    elif state.combat is not None and _joins_combat(state, card, use):
        state.combat.pieces += (cue.source,)
    else:
        state.aside += (cue.source,)
        push(state, Spend(cue.source))
        if card.kind == "portal":
            push(state, DrawDown(cue.seat, (DOOR,)))


def _joins_combat(state: State, card: Card, use: Use) -> bool:
    """Whether the card stays until the combat ends. One of a side deck does so only if it must be counted."""
    if card.deck in state.box.side_decks:
        return any(
            isinstance(each, do.Boost | do.Enhance | do.CopyMonster) for each in do.flattened(use.effects)
        )
    return use.timing[0] not in OUTSIDE_COMBAT


def _announce(state: State, use: Use, cue: Cue, paid: list[Piece], played: bool) -> None:
    on = [] if cue.piece == NOTHING else [cue.piece]
    if use.target == "monster" and state.combat is not None and cue.monster != NO_MONSTER:
        on = [state.combat.monsters[cue.monster].piece]
    event = Event(
        "played" if played else "used",
        cue.seat,
        seat_or_none(cue.player),
        id_of(state, cue.source),
        cards=ids(state, paid),
        on=ids(state, on),
        word=(cue.side or None) if played else use.id,
    )
    tell(state, event)


def cost_chosen(state: State, step: PayCost, option: Option) -> None:
    invoke(state, step.use, replace(step.cue, given=option.piece), [option.piece])
