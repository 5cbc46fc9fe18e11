"""What an ability costs, and how often it may be used."""

from doorkick.model import effects as do
from doorkick.model.cards import Use
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused
from doorkick.model.state import State, Usage
from doorkick.model.steps import NO_MONSTER, Cue
from doorkick.rules.cards.timing import face_up_draw
from doorkick.rules.core.basics import card_of, id_of, owner_of, without
from doorkick.rules.core.conditions import cards_of
from doorkick.rules.core.links import no_longer_item
from doorkick.rules.core.modifiers import inalienable
from doorkick.rules.core.names import find_own


def givable(state: State, seat: Seat, source: Piece, use: Use) -> list[Piece]:
    """The cards that may follow `with`. No card pays for its own ability (R-CLASS-5)."""
    hand = state.players[seat].hand
    if use.brings_monster:
        return [piece for piece in hand if card_of(state, piece).kind == "monster"]
    if use.cost is None:
        return []
    if use.cost.card is None:
        return [source] if use.cost.this else hand[:]
    cards = state.box.index.pieces
    offered = cards_of(state, seat, use.cost.card, Cue(seat, source))
    fixed = [it for it in offered if it not in hand and (cards[it].sticks or no_longer_item(state, it))]
    return [it for it in without(offered, [source, *fixed]) if not inalienable(state, seat, it)]


def find_given(state: State, seat: Seat, source: Piece, use: Use, words: tuple[str, ...]) -> list[Piece]:
    if words and use.cost is None and not use.brings_monster:
        raise Refused(Refusal("N-WORD", "takes-no-card", id_of(state, source)))
    allowed = givable(state, seat, source, use)
    pieces = find_own(state, seat, words, allowed)
    for piece in pieces:
        if piece not in allowed:
            card = card_of(state, piece)
            if use.brings_monster:
                raise Refused(Refusal("R-MULTI-1", "not-a-monster", card.id))
            if piece == source:
                raise Refused(Refusal("R-CLASS-5", "own-cost", word=card.id))
            rule = use.rule or id_of(state, source)
            wanted = None if use.cost is None else use.cost.card
            if card.afflicts and piece not in state.players[seat].hand:
                raise Refused(Refusal("R-CURSE-9", "curse-stays", card.id))
            if card.sticks and piece not in state.players[seat].hand:
                raise Refused(Refusal("X-TRAIT", "sticks", card.id))
            if wanted is not None and piece in state.players[seat].hand and "hand" not in wanted.zones:
                raise Refused(Refusal(rule, "pay-from-table", word=card.id))
            raise Refused(Refusal(rule, "cannot-pay-with", word=card.id, wanted=wanted))
    return pieces if use.brings_monster or (use.cost is not None and use.cost.card is not None) else []


def cost_refusal(state: State, seat: Seat, source: Piece, use: Use) -> Refusal | None:
    if use.cost is None:
        return None
    name = id_of(state, source)
    if use.cost.this and owner_of(state, source) != seat:
        return Refusal(use.rule or name, "not-yours", name)
    hand = state.players[seat].hand
    if len(hand) - (source in hand) < use.cost.hand_of_at_least:
        return Refusal(use.rule or name, "hand-too-small", name, amount=use.cost.hand_of_at_least)
    if state.players[seat].level <= use.cost.levels:
        return Refusal("R-CHAR-5", "unmet", name, seat, word="level-low")
    if use.needs_card and not givable(state, seat, source, use):
        place = "any" if use.cost.card is not None and "hand" in use.cost.card.zones else "table"
        return Refusal(use.rule or name, "nothing-to-pay", name, word=place, wanted=use.cost.card)
    return None


def usage_of(state: State, use: Use, cue: Cue) -> Usage | None:
    if use.limit is None:
        return None
    key = cue.player if use.limit.per == "target" else 0
    if use.limit.per == "monster":
        running = state.combat.running if state.combat is not None else None
        key = running.attempt[0] if cue.monster == NO_MONSTER and running and running.attempt else cue.monster
    return Usage(cue.seat, use.id or id_of(state, cue.source), use.limit.per, key)


def limit_refusal(state: State, use: Use, cue: Cue, times: int) -> Refusal | None:
    """What stops the ability from being used this many times in one move."""
    name = id_of(state, cue.source)
    usage = usage_of(state, use, cue)
    if usage is not None and use.limit is not None and state.usages.count(usage) + times > use.limit.count:
        return Refusal(use.rule or name, "limit", name, amount=use.limit.count, word=use.limit.per)
    if times > 1:
        most = 1
        if "face_up_draw" in use.timing:
            deck, due = face_up_draw(state)
            most = min(due, len(state.discards[deck]))
        elif use.cost is not None and use.cost.levels:
            most = 1
        elif cue.given != NOTHING and all(map(_adds_up, use.effects)):
            most = times
        if times > most:
            return Refusal(use.rule or name, "too-many-cards", name, amount=most)
    return None


def _adds_up(effect: do.Effect) -> bool:
    return isinstance(effect, do.Bonus | do.AdjustRoll) and effect.add is not None
