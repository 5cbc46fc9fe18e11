"""Where `move` takes a card from, and how it arrives."""

from collections.abc import Sequence

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.actions import PLAYERS
from doorkick.model.cards import Use
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Piece, Seat
from doorkick.model.state import Combat, State
from doorkick.model.steps import NO_MONSTER, Answer, Cue, LootBody, Order, Prompt, Spend
from doorkick.rules.cards import cancelling
from doorkick.rules.combat import monsters, run_away, seizing
from doorkick.rules.core.basics import (
    card_of,
    combat_of,
    id_of,
    ids,
    owner_of,
    present,
    tell,
    tell_privately,
    undecided,
    without,
)
from doorkick.rules.core.character import usable
from doorkick.rules.core.conditions import holds
from doorkick.rules.core.filters import cards_on
from doorkick.rules.core.links import going_along
from doorkick.rules.flow import accounting
from doorkick.rules.flow.discards import lift, take_from, to_piles, to_piles_in_any_order
from doorkick.rules.flow.draws import receive, refuses
from doorkick.rules.flow.triggers import note, perform, wear_off
from doorkick.rules.player import curses
from doorkick.rules.player.items import fit_refusal, give, hand_over, put_on


def deliver(state: State, effect: do.Move, cue: Cue, taker: Seat, pieces: Sequence[Piece]) -> None:
    told = len(state.told)
    for holder in dict.fromkeys([owner_of(state, piece) for piece in pieces]):
        held = [piece for piece in pieces if owner_of(state, piece) == holder]
        if effect.to == "out":
            for piece in held:
                _put_out(state, cue, piece, effect.whole)
        elif effect.to == "deck":
            _put_back(state, cue.seat, holder, held)
        elif taker == NOBODY:
            _discard(state, cue, holder, held)
        elif effect.into == "use":
            for piece in held:
                _use(state, effect, cue, taker, piece)
        elif holder == NOBODY:
            landing = curses.about_to_strike(state)
            if landing is not None and landing.piece in held:
                curses.lift_curse(state, landing.seat, landing.piece, cue, without_trace=True)
            _fetch(state, effect, taker, held)
        elif holder != taker:
            _hand_on(state, effect, cue, taker, holder, held)
    if pieces:
        accounting.credit(state, cue, told)
    run_away.lose_pursuers(state)


def _way(state: State, cue: Cue, usual: str) -> str:
    return ("cursed" if card_of(state, cue.source).kind == "curse" else "bad_stuff") if cue.harm else usual


def _discard(state: State, cue: Cue, holder: Seat, pieces: list[Piece]) -> None:
    if holder != NOBODY:
        tell(state, Event("discarded", holder, cards=ids(state, pieces)))
        take_from(state, holder, pieces, cue.harm, _way(state, cue, "discarded"))
        to_piles_in_any_order(state, holder, pieces)
        return
    for piece in pieces:
        at = _monster_at(state, piece)
        if at != NO_MONSTER:
            monsters.remove(state, combat_of(state), at, 0)  # Its card stays until the combat ends.
        else:
            _pull(state, piece)
            tell(state, Event("discarded", cue.seat, cards=ids(state, [piece])))
            to_piles(state, [piece])


def _monster_at(state: State, piece: Piece) -> int:
    combat = state.combat
    places = [] if combat is None else [at for at in present(combat) if combat.monsters[at].token == piece]
    return places[0] if places else NO_MONSTER


def _pull(state: State, piece: Piece) -> None:
    """Take a card that is nobody's from wherever it lies."""
    at, combat, deck = _monster_at(state, piece), state.combat, card_of(state, piece).deck
    if combat is not None and piece in combat.pieces:
        if at != NO_MONSTER:
            monsters.remove(state, combat, at, 0)
        withdraw(state, combat, piece)
    for pile in (state.discards[deck], state.decks[deck]):
        if piece in pile:
            pile.remove(piece)
    state.aside, state.pool = without(state.aside, [piece]), without(state.pool, [piece])
    state.reserve = without(state.reserve, [piece])


def withdraw(state: State, combat: Combat, piece: Piece) -> None:
    """A card leaves the combat, and what it did there is undone."""
    combat.pieces = without(combat.pieces, [piece])
    combat.boosts = tuple([boost for boost in combat.boosts if boost.piece != piece])
    combat.enhancers = tuple([each for each in combat.enhancers if each.piece != piece])
    if card_of(state, piece).kind != "monster":
        for held in [each for each in state.lasting if each.cue.source == piece and each.effect.modifiers]:
            wear_off(state, held, held.cue)


def within_reach(state: State, piece: Piece) -> bool:
    """Not so a card that is out of the game, or that a pending step is about."""
    if piece in state.aside:
        orders = [step.then if isinstance(step, Prompt | Answer) else step for step in state.stack]
        heaps = [step.pieces for step in orders if isinstance(step, Order | LootBody)]
        return Spend(piece) in orders or any(piece in heap for heap in heaps)
    waiting = [each for ambush in state.ambushes for each in ambush.pieces]
    combat = state.combat
    tokens = [] if combat is None else [monster.token for monster in combat.monsters]
    beaten = piece in tokens and _monster_at(state, piece) == NO_MONSTER
    return not (piece in state.banished or piece in state.table or piece in waiting or beaten)


def _put_out(state: State, cue: Cue, piece: Piece, whole: bool) -> None:
    """A card that is still being played, or landing, is cancelled first (X-CANCEL)."""
    for each in [*(cards_on(state, piece) if whole else []), piece]:
        holder, landing = owner_of(state, each), curses.about_to_strike(state)
        if landing is not None and landing.piece == each:
            curses.lift_curse(state, landing.seat, each, cue, without_trace=True)
        elif (
            holder != NOBODY
            and card_of(state, each).kind == "curse"
            and each in state.players[holder].in_play
        ):
            curses.lift_curse(state, holder, each, cue)
        elif holder != NOBODY:
            take_from(state, holder, [each], how="discarded")
        else:
            cancelling.cancel(state, each)
        _pull(state, each)
        state.banished += (each,)
        tell(state, Event("banished", card=id_of(state, each)))


def _put_back(state: State, seat: Seat, holder: Seat, pieces: list[Piece]) -> None:
    tell_privately(state, Event("returned", seat), pieces)
    if holder != NOBODY:
        take_from(state, holder, pieces)
    for piece in pieces[::-1]:
        _pull(state, piece)
        state.decks[card_of(state, piece).deck].append(piece)


def _fetch(state: State, effect: do.Move, taker: Seat, pieces: list[Piece]) -> None:
    for piece in pieces:
        # Everyone knows what lay in the discards or on the table, but not what chance deals out of it.
        unseen = piece in state.decks[card_of(state, piece).deck] or effect.picker == "chance"
        place = None if piece in state.discards[card_of(state, piece).deck] else "elsewhere"
        _pull(state, piece)
        if unseen and effect.into != "play":
            tell_privately(state, Event("drew", taker), [piece])
        else:
            tell(state, Event("fetched", taker, card=id_of(state, piece), word=place))
        _arrive(state, effect, taker, piece)


def _arrive(state: State, effect: do.Move, taker: Seat, piece: Piece) -> None:
    if effect.into == "play" and card_of(state, piece).gold is not None and not refuses(state, taker, piece):
        player = state.players[taker]
        (player.in_play if piece in state.box.gear.always_in_use else player.carried).append(piece)
        player.untidy = True
    else:
        receive(state, taker, [piece])


def _hand_on(state: State, effect: do.Move, cue: Cue, taker: Seat, holder: Seat, pieces: list[Piece]) -> None:
    gives = effect.picker == "owner"
    # A hand goes over sorted by its backs, so that their order tells onlookers nothing.
    in_hand = sorted(
        [piece for piece in pieces if piece in state.players[holder].hand],
        key=lambda piece: (card_of(state, piece).deck, piece),
    )
    in_play = list(without(pieces, in_hand))
    moved = Event("gave", holder, taker) if gives else Event("took", taker, holder)
    if in_hand:
        if effect.shown or effect.into == "play":
            tell(state, replace(moved, cards=ids(state, in_hand)))
        else:
            tell_privately(state, moved, in_hand)
        lift(state, holder, in_hand)
        for piece in in_hand:
            _arrive(state, effect, taker, piece)
    if in_play and effect.into == "hand":
        tell(state, replace(moved, cards=ids(state, in_play)))
        take_from(state, holder, in_play, cue.harm, "given" if gives else _way(state, cue, "taken"))
        receive(state, taker, in_play)
    elif gives:
        give(state, holder, taker, in_play, cue.harm)
    elif in_play:
        tell(state, replace(moved, cards=ids(state, in_play), along=going_along(state, in_play)))
        hand_over(state, holder, taker, in_play, cue.harm, _way(state, cue, "taken"))


def _use(state: State, effect: do.Move, cue: Cue, taker: Seat, piece: Piece) -> None:
    holder, card = owner_of(state, piece), card_of(state, piece)
    if holder not in (NOBODY, taker) and piece not in state.players[holder].hand and undecided(state):
        seizing.seize(state, replace(cue, seat=taker, player=holder, piece=piece))
        return
    if holder == NOBODY:
        _fetch(state, effect, taker, [piece])
    elif holder != taker:
        _hand_on(state, effect, cue, taker, holder, [piece])
    if owner_of(state, piece) != taker:
        return
    use, combat = aid_of(state, taker, piece), undecided(state)
    if use is not None and combat is not None:
        tell(state, Event("played", taker, card=card.id, word=PLAYERS))
        take_from(state, taker, [piece])
        combat.pieces += (piece,)
        note(state, "played", Cue(taker, piece, side=PLAYERS), use.effects)
        perform(state, use.effects, Cue(taker, piece, side=PLAYERS))
    elif card.kind == "item" and piece not in state.players[taker].in_play and is_usable(state, taker, piece):
        put_on(state, taker, piece)


def aid_of(state: State, seat: Seat, piece: Piece) -> Use | None:
    """The way in which this player could play the card for the players' side."""
    for use in card_of(state, piece).plays:
        if (
            use.target in ("side", "players")
            and use.cost is None
            and holds(state, use.when, Cue(seat, piece))
        ):
            return use
    return None


def is_usable(state: State, seat: Seat, piece: Piece) -> bool:
    player, card = state.players[seat], card_of(state, piece)
    if piece in player.in_play:
        return usable(state, seat, piece)
    if card.kind == "item":
        return fit_refusal(state, seat, piece) is None
    return usable(state, seat, piece) and any(holds(state, use.when, Cue(seat, piece)) for use in card.plays)
