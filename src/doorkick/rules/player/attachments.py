"""Cards that are attached to another, or hold an Item."""

from doorkick.model import effects as do
from doorkick.model.cards import ENHANCERS
from doorkick.model.events import Event
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal
from doorkick.model.state import Link, State
from doorkick.model.steps import Cue
from doorkick.rules.core.basics import card_of, id_of, ids, tell, undecided, without
from doorkick.rules.core.character import items_of
from doorkick.rules.core.conditions import cards_of
from doorkick.rules.core.links import freed, host_of
from doorkick.rules.flow.discards import discard
from doorkick.rules.flow.triggers import gained
from doorkick.rules.player import items, traits
from doorkick.rules.player.slots import fixed, make_room


def stay(state: State, cue: Cue) -> None:
    combat = state.combat
    played = combat is not None and cue.source in combat.pieces and card_of(state, cue.source).level is None
    if combat is not None and played:
        combat.pieces = without(combat.pieces, [cue.source])
    if played or cue.source in state.aside:
        state.aside = without(state.aside, [cue.source])
        state.players[cue.seat].in_play.append(cue.source)
        state.players[cue.seat].untidy = True
        gained(
            state, cue.seat, cue.source, "cursed" if card_of(state, cue.source).kind == "curse" else "played"
        )
        if cue.source in state.box.gear.always_in_use:
            make_room(state, cue.seat, cue.source)


def _frees(state: State, piece: Piece) -> bool:
    return piece in state.box.powers.with_stat["frees_item"]


def _host_refusal(state: State, cue: Cue) -> Refusal | None:
    name = id_of(state, cue.piece)
    if card_of(state, cue.piece).kind == "one-shot":
        return Refusal("R-ITEM-15", "one-shot-not-worn", name)
    if card_of(state, cue.piece).kind == "item-enhancer" and not _frees(state, cue.source):
        return Refusal("X-ATTACH", "needs-host", name)
    if _frees(state, cue.source) and freed(state, cue.piece):
        return Refusal("R-ITEM-15", "already-freed", name)
    if cue.piece not in state.players[cue.seat].hand:
        return None
    if card_of(state, cue.piece).kind in state.box.traits and name in ids(
        state, state.players[cue.seat].in_play
    ):
        return Refusal("X-TRAIT", "has-trait", name)
    too_big = None if _frees(state, cue.source) else items.big_refusal(state, cue.seat, cue.piece)
    return items.turn_refusal(state, cue.seat, cue.piece) or too_big


def attach_refusal(state: State, effect: do.Attach, cue: Cue) -> Refusal | None:
    player = state.players[cue.seat]
    if cue.piece == NOTHING:
        return None
    lends_a_trait = (
        cue.piece in state.box.powers.with_stat["counts_as"] and card_of(state, cue.source).kind == "enhancer"
    )
    allowed_in_combat = (
        card_of(state, cue.piece).kind in state.box.traits
        or lends_a_trait
        or (cue.seat == state.active and cue.piece in player.in_play and undecided(state) is not None)
    )
    if items.engaged_refusal(state, cue.seat) is not None and not allowed_in_combat:
        return Refusal("R-TIME-16", "attach-in-combat", id_of(state, cue.source))
    if effect.only_if_unusable:
        too_big = cue.piece in player.hand and items.big_refusal(state, cue.seat, cue.piece) is not None
        if not too_big and items.fit_refusal(state, cue.seat, cue.piece) is None:
            return Refusal("E-20", "already-usable", id_of(state, cue.piece))
    return _host_refusal(state, cue)


def _link(state: State, seat: Seat, link: Link) -> None:
    """A host in the hand comes into play. One that is set free is put on, if it can be."""
    state.links = (*[old for old in state.links if old.piece != link.piece], link)
    player, host = state.players[seat], link.item
    player.untidy = True
    if host in player.in_play or (host in player.carried and not _frees(state, link.piece)):
        return
    if host not in state.box.gear.items:
        traits.enter(state, seat, host)
    elif host in state.box.gear.always_in_use or items.fit_refusal(state, seat, host) is None:
        items.put_on(state, seat, host)
    elif host in player.hand:
        items.lay_down(state, seat, host)


def hosts(state: State, effect: do.Attach, cue: Cue) -> list[Piece]:
    """The Items that a card without a target may go on."""
    others = without(items_of(state, cue.seat), [cue.source])
    return [piece for piece in cards_of(state, cue.seat, effect.cards, cue) if piece in others]


def attach(state: State, cue: Cue) -> None:
    """It goes to the play of the host's owner. Paying for it may have cost the host, or the card itself."""
    owner = cue.seat if cue.harm or cue.player == NOBODY else cue.player
    player = state.players[owner]
    if cue.piece not in player.in_play + player.carried + player.hand or host_of(state, cue.piece) != NOTHING:
        return
    stay(state, Cue(owner, cue.source))
    if cue.source not in player.in_play:
        return
    if cue.harm:
        state.links += (Link(cue.source, cue.piece),)
        player.untidy = True
        tell(state, Event("attached", owner, card=id_of(state, cue.source), on=(id_of(state, cue.piece),)))
    else:
        _link(state, owner, Link(cue.source, cue.piece))


def drop_strays(state: State, seat: Seat) -> None:
    """An enhancer that a rival has taken off its host is of no use to them, unless it is an Item."""
    cards = state.box.index.pieces
    enhancers = [piece for piece in state.players[seat].in_play if cards[piece].kind in ENHANCERS]
    discard(
        state,
        seat,
        [each for each in enhancers if cards[each].gold is None and host_of(state, each) == NOTHING],
    )


def _held_by(state: State, holder: Piece) -> Piece:
    return next((link.item for link in state.links if link.piece == holder), NOTHING)


def hold_refusal(state: State, cue: Cue) -> Refusal | None:
    held = _held_by(state, cue.source)
    if held != NOTHING and items.is_big(state, held):
        others = [piece for piece in items.counted_big(state, cue.seat) if piece != cue.piece]
        if len(others) >= items.big_limit(state, cue.seat):
            return Refusal("R-ITEM-10", "take-back-big", id_of(state, held))
    return None if cue.piece == held else _host_refusal(state, cue)


def hold(state: State, cue: Cue) -> None:
    held = _held_by(state, cue.source)
    state.links = tuple([link for link in state.links if link.piece != cue.source])
    if cue.piece != held:
        _link(state, cue.seat, Link(cue.source, cue.piece, holds=True))
    state.players[cue.seat].untidy = True
    loose = held in state.players[cue.seat].in_play and not fixed(state, held)
    if loose and items.fit_refusal(state, cue.seat, held) is not None:
        items.take_off(state, cue.seat, held)
