"""Playing and dropping traits, such as races and classes, and the cards that double them."""

from doorkick.model import effects as do
from doorkick.model.actions import Action
from doorkick.model.cards import Card
from doorkick.model.events import Event
from doorkick.model.record import NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused, require
from doorkick.model.state import State
from doorkick.model.steps import Cue, DropTrait, Option, Perform, Prompt, Tidy
from doorkick.rules.core.basics import card_of, first_edition, id_of, ids, push, tell, without
from doorkick.rules.core.character import doubling, has_trait, stays_as_last, traits_of_kind
from doorkick.rules.core.conditions import cards_of
from doorkick.rules.core.filters import peeks
from doorkick.rules.core.links import freed
from doorkick.rules.core.modifiers import NO_LIMIT, limit
from doorkick.rules.core.names import ambiguous, find_in_play, find_one, public_options
from doorkick.rules.flow.discards import discard, lift
from doorkick.rules.flow.triggers import gained
from doorkick.rules.flow.waiting import NO, ask, prompt, require_open
from doorkick.rules.player.items import engaged_refusal, turn_refusal


def _limit(state: State, seat: Seat, kind: str) -> int:
    """How many traits of a kind the character may have; or, of a ranked kind, how many ranks (X-RANK)."""
    usual = state.box.traits[kind].limit
    most = usual if isinstance(usual, int) else state.players[seat].level if usual == "level" else NO_LIMIT
    if kind in state.box.mechanics.varying:
        most = limit(state, seat, kind, most)
    return most if doubling(state, seat, kind) is None else most + 1


def _load(state: State, kind: str, pieces: list[Piece]) -> int:
    """What these traits take up of their kind's limit."""
    ranked = state.box.traits[kind].limit == "level"
    if not ranked and not state.links:
        return len(pieces)
    return sum([card_of(state, piece).rank if ranked else 1 for piece in pieces if not freed(state, piece)])


def replaceable(state: State, seat: Seat, piece: Piece) -> list[Piece]:
    """What this trait may replace, the usual choice first; NOTHING where it may simply be added."""
    card = card_of(state, piece)
    held = traits_of_kind(state, seat, card.kind)
    same = [other for other in held if card_of(state, other) is card]
    if same:
        return same
    excess = _load(state, card.kind, [*held, piece]) - _limit(state, seat, card.kind)
    choices = [NOTHING] if excess <= 0 else []
    if excess > 0 or isinstance(state.box.traits[card.kind].limit, int):
        for old in held:
            if not card_of(state, old).sticks and _load(state, card.kind, [old]) >= excess:
                choices.append(old)
    return choices


def _no_room(state: State, seat: Seat, card: Card) -> Refusal:
    kind = state.box.traits[card.kind]
    if kind.limit == "level":
        return Refusal("X-RANK", "rank-too-high", card.id, amount=_limit(state, seat, card.kind))
    for old in traits_of_kind(state, seat, card.kind):
        if card_of(state, old).sticks:
            return Refusal("X-TRAIT", "sticks", id_of(state, old))
    return Refusal(kind.rule or card.id, "cannot-replace", card.id)


def enter(state: State, seat: Seat, piece: Piece) -> None:
    lift(state, seat, [piece])
    state.players[seat].in_play.append(piece)
    state.players[seat].untidy = True
    tell(state, Event("played", seat, card=id_of(state, piece)))
    gained(state, seat, piece, "played")


def play_trait(state: State, seat: Seat, piece: Piece, action: Action) -> None:
    require(turn_refusal(state, seat, piece))
    choices = replaceable(state, seat, piece)
    require(None if choices else _no_room(state, seat, card_of(state, piece)))
    old = choices[0]
    if action.on:
        old = find_in_play(state, seat, (action.on,), "R-RACE-5")[0]
        if old not in choices:
            card = card_of(state, piece)
            if card_of(state, old).kind == card.kind and freed(state, old):
                raise Refused(Refusal("X-TRAIT", "held-by-enhancer", card.id, word=id_of(state, old)))
            raise Refused(_no_room(state, seat, card))
    elif old != NOTHING and len(choices) > 1:
        raise ambiguous(action.card, [f"on {name}" for name in ids(state, choices)])
    enter(state, seat, piece)
    if old != NOTHING:
        discard(state, seat, [old])


def doubling_refusal(state: State, seat: Seat, piece: Piece, along: Piece) -> Refusal | None:
    """What stops a doubling card from being played, alone or `along` with a trait from the hand."""
    card = card_of(state, piece)
    assert card.doubles is not None
    kind = card.doubles.kind
    refusal = turn_refusal(state, seat, piece)
    if refusal is not None:
        return refusal
    if doubling(state, seat, kind) is not None:
        return Refusal("R-DUAL-9", "second-doubling", card.id)
    held = ids(state, traits_of_kind(state, seat, kind))
    if along != NOTHING:
        trait = card_of(state, along)
        if trait.kind != kind or trait.id in held or along not in state.players[seat].hand:
            return Refusal("R-DUAL-1", "not-along", card.id, word=trait.id)
        refusal = turn_refusal(state, seat, along)
    count = len(held) + (along != NOTHING)
    if card.doubles.single == "forbidden" and count < 2:
        return Refusal("E-5", "needs-two-traits", card.id, word=kind)
    return Refusal("R-DUAL-1", "needs-trait", card.id, word=kind) if count == 0 else refusal


def play_doubling(state: State, seat: Seat, piece: Piece, action: Action) -> None:
    along = find_one(state, seat, action.cards[0], state.players[seat].hand) if action.cards else NOTHING
    require(doubling_refusal(state, seat, piece, along))
    enter(state, seat, piece)
    if along != NOTHING:
        enter(state, seat, along)


def drop_refusal(state: State, seat: Seat, piece: Piece) -> Refusal | None:
    """What stops a card from being discarded at will."""
    card = card_of(state, piece)
    if piece in state.players[seat].hand:
        return Refusal("R-HAND-10", "no-discard-from-hand")
    if card.afflicts:
        return Refusal("R-CURSE-9", "curse-stays", card.id)
    if piece in state.box.trait_cards.pieces:
        return Refusal("X-TRAIT", "sticks", card.id) if card.sticks else None
    return (
        engaged_refusal(state, seat) if first_edition(state) else Refusal("R-ITEM-12", "no-discard", card.id)
    )


def drop(state: State, seat: Seat, action: Action) -> None:
    question = prompt(state)
    if question is not None and (question.seat, question.question) == (seat, "charity"):
        raise Refused(Refusal("R-CHARITY-5", "give-not-discard"))
    require_open(state)
    piece = find_one(state, seat, action.card, state.players[seat].in_play + state.players[seat].carried)
    require(drop_refusal(state, seat, piece))
    discard(state, seat, [piece])


def drop_idle_doublings(state: State, seat: Seat) -> None:
    """R-DUAL-8, E-5. A second of one kind, which only an effect can bring, goes too."""
    seen: list[str] = []
    for piece in state.players[seat].in_play[:]:
        doubles = card_of(state, piece).doubles
        if doubles is not None:
            needed = 2 if doubles.single == "forbidden" else 1
            if doubles.kind in seen or len(traits_of_kind(state, seat, doubles.kind)) < needed:
                discard(state, seat, [piece], why="along")
            seen.append(doubles.kind)


def excess_question(state: State, seat: Seat) -> Prompt | None:
    """The choice of a player who has more traits of a kind than they may, or one twice (R-DUAL-10)."""
    box = state.box
    several = len(box.trait_cards.pieces.intersection(state.players[seat].in_play)) > 1
    if not several and box.mechanics.varying.isdisjoint(box.traits):
        return None
    for kind in box.traits:
        held = traits_of_kind(state, seat, kind)
        if len(held) < (1 if kind in box.mechanics.varying else 2):
            continue
        names = ids(state, held)
        going = [piece for at, piece in enumerate(held) if names[at] in names[:at]][:1]
        if not going and _load(state, kind, held) > max(0, _limit(state, seat, kind)):
            counted = [piece for piece in held if not freed(state, piece)]
            going = [piece for piece in counted if not card_of(state, piece).sticks] or counted
        if going:
            return Prompt(seat, "drop-trait", public_options(state, going), DropTrait(seat))
    return None


def dropped(state: State, step: DropTrait, option: Option) -> None:
    discard(state, step.seat, [option.piece])


def become(state: State, effect: do.Become, cue: Cue) -> bool:
    """True if the character has changed, or the table has been told why not."""
    seat = cue.seat
    found = [
        it for it in cards_of(state, seat, effect.cards, cue) if card_of(state, it).kind in state.box.traits
    ]
    if effect.replacing == "all":
        return _swap(state, seat, effect.cards.kind or "", found[:1])
    able = [piece for piece in found if not has_trait(state, seat, id_of(state, piece), "friends")]
    hidden = peeks(state, seat, effect.cards)
    if able or hidden:
        options = public_options(state, able)
        options = (NO, *options) if effect.optional or not able else options
        question = Prompt(seat, "become", options, Perform(effect, cue), cue.source)
        ask(state, question, insist=hidden or "discards" in effect.cards.zones)
        return False
    return not effect.optional and _tell_why_not(state, effect, cue, found)


def _tell_why_not(state: State, effect: do.Become, cue: Cue, found: list[Piece]) -> bool:
    trait, source = effect.cards.id, id_of(state, cue.source)
    if trait and has_trait(state, cue.seat, trait, "friends"):
        tell(state, Event("no-effect", cue.seat, card=source, on=(trait,), word="already"))
    elif not found and effect.cards.zones == ("reserve",):
        tell(state, Event("no-effect", cue.seat, card=source, word="reserve"))
    else:
        return False
    return True


def became(state: State, effect: do.Become, seat: Seat, piece: Piece) -> None:
    """The count of heads may end the game before the card that caused this goes on."""
    old = traits_of_kind(state, seat, card_of(state, piece).kind)
    push(state, Tidy())
    _take_on(state, seat, piece)
    if old and effect.replacing == "one":
        ask(state, Prompt(seat, "drop-trait", public_options(state, old), DropTrait(seat)))


def _take_on(state: State, seat: Seat, piece: Piece) -> None:
    player = state.players[seat]
    for pile in (state.discards[card_of(state, piece).deck], player.hand):
        if piece in pile:
            pile.remove(piece)
    state.reserve, player.fresh = without(state.reserve, [piece]), without(player.fresh, [piece])
    player.in_play.append(piece)
    player.untidy = True
    tell(state, Event("became", seat, card=id_of(state, piece)))
    gained(state, seat, piece, "taken")


def _swap(state: State, seat: Seat, kind: str, found: list[Piece]) -> bool:
    old = [it for it in traits_of_kind(state, seat, kind) if not stays_as_last(state, it)]
    if not old:
        return False
    # The character is without such a trait for a moment, so the card that doubles it goes too (R-DUAL-8).
    doublers = [
        piece
        for piece in state.players[seat].in_play
        if (doubles := card_of(state, piece).doubles) is not None and doubles.kind == kind
    ]
    discard(state, seat, old + doublers)
    for piece in found:
        _take_on(state, seat, piece)
    return True
