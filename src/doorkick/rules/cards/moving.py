"""The effect `move`: which cards qualify, and who picks them."""

from collections.abc import Sequence
from typing import Final, cast

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.box import DOOR, TREASURE
from doorkick.model.conditions import OWN_ZONES, Filter, Who
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.state import State
from doorkick.model.steps import Cue, Levy, Moving, Option, Prompt, Queueing
from doorkick.model.views import Question
from doorkick.rules.cards import places
from doorkick.rules.core import chance
from doorkick.rules.core.basics import card_of, id_of, ids, owner_of, players_meant, push, tell, without
from doorkick.rules.core.character import stays_as_last
from doorkick.rules.core.conditions import amount, cards_of
from doorkick.rules.core.facts import you
from doorkick.rules.core.filters import peeks, ranked
from doorkick.rules.core.links import bound, freed, no_longer_item, worth
from doorkick.rules.core.modifiers import inalienable, is_about, of_character, value
from doorkick.rules.core.names import by_value, monster_word, options_in_play, own_options, their_word
from doorkick.rules.core.strength import bonus_of
from doorkick.rules.flow import accounting
from doorkick.rules.flow.discards import shake_off
from doorkick.rules.flow.draws import draw_one_from_discards, refill
from doorkick.rules.flow.triggers import perform
from doorkick.rules.flow.waiting import NO, ask, open_window, seat_options
from doorkick.rules.turn import phases

_HAND: Final = Option("hand")
_PLACES: Final = frozenset(["discards", "out", "deck"])


def start(state: State, effect: do.Move, cue: Cue) -> None:
    if effect.to == "draw":
        paid: tuple[Piece, ...] = (cue.given,) if cue.given in state.aside else ()
        accounting.credit(state, cue, len(state.told))
        (phases.kick_top_discard if state.phase == "door" else draw_one_from_discards)(state, paid)
    elif effect.to in _PLACES:
        _begin(state, effect, cue, NOBODY)
    else:
        takers = tuple(players_meant(state, cast(Who, effect.to), cue))
        if OWN_ZONES.issuperset(effect.cards.zones) and effect.into != "use" and effect.owner != "everyone":
            takers = without(takers, players_meant(state, effect.owner, cue))
        unordered = effect.swap or effect.to in ("highest", "lowest")
        push(state, Queueing(effect, cue, takers, ordered=not unordered))


def queueing(state: State, step: Queueing) -> None:
    effect, cue = step.effect, step.cue
    if step.ordered and step.takers:
        if len(step.takers) > 1:
            push(state, replace(step, takers=step.takers[1:]))
        _begin(state, effect, cue, step.takers[0])
    elif step.takers and (effect.swap or might_move(state, effect, cue)):
        question: Question = "swap-hands" if effect.swap else "next-taker"
        ask(state, Prompt(cue.seat, question, seat_options(step.takers), step, cue.source))


def queued(state: State, step: Queueing, option: Option) -> None:
    if not step.effect.swap:
        push(state, replace(step, takers=without(step.takers, [option.number])))
    _begin(state, step.effect, step.cue, option.number)


# Which cards


def moves_itself(effect: do.Effect) -> bool:
    """A card does that even when its owner is dead."""
    return isinstance(effect, do.Move) and effect.cards.zones == ("this",)


def candidates(state: State, effect: do.Move, cue: Cue, moved: tuple[Piece, ...] = ()) -> list[Piece]:
    """`moved` are spoken for, though they may still lie where they were."""
    wanted = effect.cards
    pieces = _qualifying(state, effect, cue, wanted, moved)
    if not pieces and wanted.rank == "strongest" and not effect.otherwise and effect.count != "all":
        zones = tuple(["items" if zone == "worn" else zone for zone in wanted.zones])  # R-CURSE-7
        return _qualifying(state, effect, cue, replace(wanted, zones=zones, rank=None), moved)
    if state.links and effect.count == 1 and wanted.kind in state.box.traits:
        return [piece for piece in pieces if freed(state, piece)] or pieces  # An extra trait goes first.
    return pieces


def _qualifying(
    state: State, effect: do.Move, cue: Cue, wanted: Filter, moved: tuple[Piece, ...]
) -> list[Piece]:
    pieces: list[Piece] = []
    for owner in [cue.seat] if moves_itself(effect) else players_meant(state, effect.owner, cue):
        unranked = cards_of(state, owner, replace(wanted, rank=None) if wanted.rank else wanted, cue)
        pieces += [
            piece
            for piece in unranked
            if piece not in moved and piece not in pieces and _may_go(state, effect, cue, owner, piece)
        ]
    return ranked(state, replace(wanted, top=None), pieces, bonus_of) if wanted.rank else pieces


def _may_go(state: State, effect: do.Move, cue: Cue, owner: Seat, piece: Piece) -> bool:
    wanted, holder = effect.cards, owner_of(state, piece)
    if wanted.usable is not None and wanted.usable != places.is_usable(state, owner, piece):
        return False
    if "target" in wanted.zones and holder not in (NOBODY, cue.player):
        return False
    if holder == NOBODY:
        in_pile = piece in state.discards[card_of(state, piece).deck]
        if in_pile and not {"discards", "this"}.intersection(wanted.zones):
            return False
        stopped = (effect.to == "out" and piece == cue.piece) or bool(wanted.against_you)
        return stopped or places.within_reach(state, piece)
    if piece in state.players[holder].hand:
        return True
    card = card_of(state, piece)
    if card.sticks and effect.picker == "owner":
        return False
    if card.last_stays and piece != cue.source and stays_as_last(state, piece):
        return False
    if state.links and "host" not in wanted.zones and effect.to != "out":
        # Bad Stuff does not take a bound Item, though a Curse does (X-BOUND).
        by_monster = cue.harm and card_of(state, cue.source).kind != "curse"
        if no_longer_item(state, piece) or (by_monster and bound(state, piece)):
            return False
        if holder == cue.seat == you(cue) and not cue.harm and inalienable(state, holder, piece):
            return False
    shields = [] if wanted.slot is None else of_character(state, holder, "binds_item")
    return not any(it.modifier.of == wanted.slot and is_about(state, it, piece) for it in shields)


def _peeks(state: State, effect: do.Move, cue: Cue) -> bool:
    owners = players_meant(state, effect.owner, cue)
    return not effect.shown and any(peeks(state, owner, effect.cards) for owner in owners)


def might_move(state: State, effect: do.Move, cue: Cue) -> bool:
    """As far as everyone can tell."""
    searching = "discards" in effect.cards.zones and any(state.discards[deck] for deck in (DOOR, TREASURE))
    if "deck" in effect.cards.zones or (searching and _digs(effect)):
        return True
    return _peeks(state, effect, cue) or bool(candidates(state, effect, cue))


def _searches(effect: do.Move) -> bool:
    return "discards" in effect.cards.zones and effect.cards.top is None and not effect.cards.recent


def _digs(effect: do.Move) -> bool:
    """Whether the card that it finds may lie below the top discard, which is all that players may see."""
    wanted = effect.cards
    return not wanted.recent and replace(wanted, deck=None) != Filter(wanted.zones, top=1)


def _gold(state: State, pieces: Sequence[Piece]) -> int:
    holders = [owner_of(state, piece) for piece in pieces]
    return sum(
        [
            worth(state, piece) if holder == NOBODY else value(state, holder, piece)
            for piece, holder in zip(pieces, holders, strict=True)
        ]
    )


# How many


def _begin(state: State, effect: do.Move, cue: Cue, taker: Seat) -> None:
    wanted, told = effect.cards, len(state.told)
    for owner in players_meant(state, effect.owner, cue):
        if wanted.slot is not None and cue.harm and effect.to == "discards":
            shake_off(state, owner, wanted.slot)
        if effect.shown and state.players[owner].hand:
            tell(state, Event("showed", owner, cards=ids(state, sorted(state.players[owner].hand))))
    if len(state.told) > told or effect.swap:
        accounting.credit(state, cue, told)
    for deck in (DOOR, TREASURE) if "deck" in wanted.zones else ():
        if wanted.deck in (None, deck):
            refill(state, deck)
    pieces = candidates(state, effect, cue)
    if effect.swap:
        _swap(state, effect, cue, taker, pieces)
    elif effect.worth is None:
        due = len(pieces) if effect.count == "all" else amount(state, effect.count, cue)
        if effect.count == "all" and effect.up_to and _peeks(state, effect, cue):
            due += 1  # The question comes whatever the hand holds.
        too_few = effect.optional and len(pieces) < due and not _peeks(state, effect, cue)
        push(state, Moving(effect, cue, 0 if too_few else due, taker))
    elif _gold(state, pieces) < amount(state, effect.worth, cue):
        perform(state, effect.otherwise, cue)
        places.deliver(state, effect, cue, taker, [] if effect.optional else pieces)
    elif pieces:
        push(state, Moving(effect, cue, amount(state, effect.worth, cue), taker))


def _swap(state: State, effect: do.Move, cue: Cue, partner: Seat, mine: list[Piece]) -> None:
    theirs = candidates(state, effect, replace(cue, seat=partner))
    hands = effect.cards == Filter(("hand",))
    tell(state, Event("swapped-hands", cue.seat, partner, word=None if hands else "cards"))
    places.deliver(state, effect, cue, cue.seat, theirs)
    places.deliver(state, effect, cue, partner, mine)


def _picker(state: State, step: Moving) -> Seat:
    picker, owners = step.effect.picker, players_meant(state, step.effect.owner, step.cue)
    if picker == "taker" and step.taker != NOBODY:
        return step.taker
    if picker in ("taker", "owner", "chance"):
        return owners[0] if len(owners) == 1 else step.cue.seat
    return next(iter(players_meant(state, picker, step.cue)), NOBODY)


def moving(state: State, step: Moving) -> None:
    effect, cue = step.effect, step.cue
    picker, pieces = _picker(state, step), candidates(state, effect, cue, step.moved)
    counting = effect.worth is None
    hidden = (effect.count != "all" or effect.up_to) and _peeks(state, effect, cue)
    may_refuse = effect.up_to or (effect.optional and not step.moved)
    done = step.due <= 0 and (counting or bool(step.moved))
    if done or picker == NOBODY or not (pieces or hidden):
        _finish(state, step)
    elif counting and len(pieces) <= step.due and not (hidden or may_refuse or _is_one_by_one(step)):
        _finish(state, replace(step, moved=(*step.moved, *pieces)), pieces)
    elif effect.picker == "chance":
        _take(state, step, pieces[chance.below(state, len(pieces))] if pieces else NOTHING)
    else:
        _ask(state, step, picker, pieces, may_refuse)


def _is_one_by_one(step: Moving) -> bool:
    """Whether there is something to pick or to see, even though all that qualify will go."""
    effect = step.effect
    from_hand = step.taker != NOBODY and "hand" in effect.cards.zones and effect.count != "all"
    return from_hand or effect.to == "deck" or _searches(effect)


# Who picks


def _is_hidden(state: State, step: Moving, picker: Seat, piece: Piece) -> bool:
    holder = owner_of(state, piece)
    return holder not in (NOBODY, picker) and piece in state.players[holder].hand and not step.effect.shown


def _ask(state: State, step: Moving, picker: Seat, pieces: list[Piece], may_refuse: bool) -> None:
    effect, cue = step.effect, step.cue
    owners, zones = players_meant(state, effect.owner, cue), effect.cards.zones
    holders = {owner_of(state, piece) for piece in pieces} or set(owners)
    about, insist = NOBODY, False
    question: Question
    if len(owners) > 1:
        question = "destroy"
        shown = [piece for piece in pieces if not _is_hidden(state, step, picker, piece)]
        options = tuple([Option(their_word(state, owner_of(state, it), it), it) for it in shown])
    elif NOBODY in holders:
        question = "fetch" if "discards" in zones else "which"
        options = _loose_options(state, pieces, in_order="deck" in zones)
        named = tuple([option for option in options if option.word == cue.wanted and not step.moved])
        options, insist = named or options, (_searches(effect) and not named) or "deck" in zones
    elif holders == {picker}:
        question = "pay-gold" if effect.worth is not None else "discard" if step.taker == NOBODY else "give"
        short = effect.optional and not step.moved and effect.worth is None and len(pieces) < step.due
        options, about = () if short else _own_options(state, step, picker, pieces), step.taker
        insist = "hand" in zones or any(piece in state.players[picker].hand for piece in pieces)
    else:
        question, about = "discard-theirs" if step.taker == NOBODY else "take", min(holders)
        seen = [piece for piece in pieces if not _is_hidden(state, step, picker, piece)]
        unseen = len(seen) < len(pieces) or _peeks(state, effect, cue)
        options = options_in_play(state, about, seen) + ((_HAND,) if unseen else ())
    if may_refuse or not options:  # The default is to keep one's own, and to take another's.
        options = (*options, NO) if question in ("take", "fetch") else (NO, *options)
    due = step.due if effect.worth is not None else min(step.due, _most(state, step, picker))
    ask(state, Prompt(picker, question, options, step, cue.source, about, due), insist)


def _most(state: State, step: Moving, picker: Seat) -> int:
    """The number in the question, which everyone sees: for "all" of a hand, its size."""
    hidden = step.effect.count == "all" and _peeks(state, step.effect, step.cue)
    return min(1, len(state.players[picker].hand)) if hidden else step.due


def _loose_options(state: State, pieces: list[Piece], in_order: bool) -> tuple[Option, ...]:
    combat = state.combat
    tokens = [] if combat is None else [monster.token for monster in combat.monsters]
    return tuple(
        [
            Option(
                monster_word(state, combat, tokens.index(it))
                if combat and it in tokens
                else id_of(state, it),
                it,
            )
            for it in (pieces if in_order else by_value(state, pieces, best_first=True))
        ]
    )


def _own_options(state: State, step: Moving, seat: Seat, pieces: list[Piece]) -> tuple[Option, ...]:
    options = own_options(state, seat, pieces)
    if step.effect.worth is None:
        return options
    # The default is the cheapest Item that settles the debt, or else the dearest.
    enough = [option for option in options if _gold(state, [option.piece]) >= step.due]
    return (*enough, *[option for option in options[::-1] if option not in enough])


def picked(state: State, step: Moving, option: Option) -> None:
    """From another's hand it is a random card (F-106)."""
    piece, picker = option.piece, _picker(state, step)
    if option == _HAND:
        pieces = candidates(state, step.effect, step.cue, step.moved)
        hidden = [each for each in pieces if _is_hidden(state, step, picker, each)]
        piece = hidden[chance.below(state, len(hidden))] if hidden else NOTHING
    _take(state, step, piece)


def _take(state: State, step: Moving, piece: Piece) -> None:
    if piece == NOTHING:
        _finish(state, step)
        return
    due = step.due - (1 if step.effect.worth is None else _gold(state, [piece]))
    push(state, replace(step, due=due, moved=(*step.moved, piece)))
    if not _goes_at_the_end(state, step):
        places.deliver(state, step.effect, step.cue, step.taker, [piece])


# Afterwards


def _sets_a_levy(state: State, step: Moving) -> bool:
    """Whether a Curse goes on to strike others for what its victim loses (R-CURSE-11)."""
    effect, cue = step.effect, step.cue
    striking = cue.harm and cue.source in state.aside and card_of(state, cue.source).kind == "curse"
    return striking and effect.to == "discards" and any(it.who != "you" for it in do.flattened(effect.then))


def _goes_at_the_end(state: State, step: Moving) -> bool:
    return step.effect.to == "deck" or _sets_a_levy(state, step)


def _finish(state: State, step: Moving, last: Sequence[Piece] = ()) -> None:
    """The `last` of the cards have yet to go."""
    effect, cue, moved = step.effect, step.cue, step.moved
    if not moved:
        perform(state, effect.otherwise, cue)
    elif _sets_a_levy(state, step):
        # The cards stay until nobody cancels, so there is never anything to give back.
        accounting.credit(state, cue, len(state.told))
        tell(state, Event("named", cue.seat, card=id_of(state, cue.source), cards=ids(state, moved)))
        open_window(state, "curse", Levy(cue.seat, cue.source, effect=effect, cue=cue, named=moved), cue.seat)
    else:
        perform(state, (replace(effect, when=None),) if effect.again else (), cue)
        perform(state, effect.then, _after(state, cue, moved))
        places.deliver(state, effect, cue, step.taker, moved if effect.to == "deck" else last)


def _after(state: State, cue: Cue, moved: tuple[Piece, ...]) -> Cue:
    return replace(cue, those=moved, that=len(moved), gold=_gold(state, moved))


def levy(state: State, step: Levy) -> None:
    perform(state, step.effect.then, _after(state, step.cue, step.named))
    named = [piece for piece in step.named if owner_of(state, piece) == step.seat]
    places.deliver(state, step.effect, step.cue, NOBODY, named)
