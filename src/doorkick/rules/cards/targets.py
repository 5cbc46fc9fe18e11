"""What a card or ability can be aimed at."""

from typing import Final

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.actions import MONSTERS, PLAYERS, card_in, seat_word
from doorkick.model.cards import Use
from doorkick.model.conditions import Filter
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused
from doorkick.model.state import State
from doorkick.model.steps import NO_MONSTER, Cue
from doorkick.rules.cards import cancelling
from doorkick.rules.cards.obstacles import NO_MONSTER_LEFT
from doorkick.rules.cards.timing import OUTSIDE_COMBAT
from doorkick.rules.core.basics import card_of, combatants, id_of, in_combat, living, others, present
from doorkick.rules.core.character import items_of
from doorkick.rules.core.conditions import cards_of, condition_refusal
from doorkick.rules.core.filters import passes, shared
from doorkick.rules.core.links import host_of
from doorkick.rules.core.names import missing, monster_word, names, own_word, seat_named, their_word
from doorkick.rules.flow.waiting import building, building_refusal, is_open, window
from doorkick.rules.player import curses

SIDES: Final = ("side", "players", "monsters")


def aims(state: State, seat: Seat, source: Piece, use: Use) -> list[Cue]:
    """Every target of the right kind, legal or not. A monster's own ability is aimed at that monster."""
    target, combat = use.target, state.combat
    if target in ("player", "rival", "rival_combatant"):
        return [Cue(seat, source, other) for other in range(len(state.players))]
    if target in SIDES:
        return [Cue(seat, source, side=PLAYERS), Cue(seat, source, side=MONSTERS)]
    if target == "curse":
        return _curses(state, seat, source)
    if target == "own_item":
        in_hand = [piece for piece in state.players[seat].hand if card_of(state, piece).gold is not None]
        return [
            Cue(seat, source, seat, piece) for piece in items_of(state, seat) + in_hand if piece != source
        ]
    if target == "own_card":
        return [Cue(seat, source, seat, piece) for piece in own_cards(state, seat, use) if piece != source]
    if target == "played":
        play = cancelling.pending(state)
        if play is not None:
            return [Cue(seat, source, play.seat, piece) for piece in play.pieces]
        top, drawn = window(state), cancelling.just_drawn(state)
        return [] if top is None else [Cue(seat, source, top.seat, piece) for piece in drawn]
    if target == "card":
        return [
            Cue(seat, source, owner, piece)
            for owner in living(state)
            for piece in state.players[owner].in_play + state.players[owner].carried
            if piece != source and not card_of(state, piece).afflicts
        ]
    if target == "in_combat":
        wanted = replace(use.target_cards or Filter(), zones=("played",))
        return [Cue(seat, source, piece=piece) for piece in cards_of(state, seat, wanted, Cue(seat, source))]
    if target == "rival_item":
        return [
            Cue(seat, source, rival, piece)
            for rival in others(state, seat)
            for piece in items_of(state, rival)
        ]
    if target is None and card_of(state, source).kind != "monster":
        return [Cue(seat, source)]
    if combat is None:
        return []
    return [
        Cue(seat, source, monster=at)
        for at in present(combat)
        if target or combat.monsters[at].piece == source
    ]


def own_cards(state: State, seat: Seat, use: Use) -> list[Piece]:
    """The cards that another may go on: those in play, and for some uses the traits in the hand."""
    player, cards = state.players[seat], state.box.index.pieces
    found = [each for each in player.in_play if not cards[each].afflicts and host_of(state, each) == NOTHING]
    if use.target_cards is not None and "hand" in use.target_cards.zones:
        found += [piece for piece in player.hand if cards[piece].kind in state.box.traits]
    return found + player.carried


def _curses(state: State, seat: Seat, source: Piece) -> list[Cue]:
    strike = curses.landing(state)
    if strike is not None:
        return [Cue(seat, source, strike.seat, strike.piece)]
    return [
        Cue(seat, source, victim, piece)
        for victim, player in enumerate(state.players)
        for piece in player.in_play
        if card_of(state, piece).afflicts
    ]


def _fits(state: State, wanted: Filter, cue: Cue) -> bool:
    aimed_at = shared(state, "target", cue)
    if not aimed_at:
        return True
    unequipped = cue.player != NOBODY and aimed_at[0] not in state.players[cue.player].in_play
    return not (wanted.zones == ("worn",) and unequipped) and passes(state, wanted, aimed_at[0], cue)


def aim_refusal(state: State, use: Use, cue: Cue) -> Refusal | None:
    if use.target_cards is not None and not _fits(state, use.target_cards, cue):
        anything = use.target in ("own_card", "card", "played")
        wanted = replace(use.target_cards, zones=("play",)) if anything else use.target_cards
        name = id_of(state, cue.source)
        return Refusal(_rule(state, use, cue), "only-on", name, word=use.target or "", wanted=wanted)
    if cue.player != NOBODY:
        return _player_refusal(state, use, cue)
    if use.target == "players" and cue.side == MONSTERS:
        return Refusal("R-INT-2", "players-only", id_of(state, cue.source))
    if use.target == "monsters" and cue.side == PLAYERS:
        return Refusal(_rule(state, use, cue), "wrong-target", id_of(state, cue.source), word=PLAYERS)
    return None


def _rule(state: State, use: Use, cue: Cue) -> str:
    return use.rule or ("X-ATTACH" if use.target == "own_card" else id_of(state, cue.source))


def _player_refusal(state: State, use: Use, cue: Cue) -> Refusal | None:
    """What stops the use from being aimed at this player, or at a card of theirs."""
    player, target = cue.player, use.target
    if state.players[player].dead:
        rule = "R-DEATH-10" if card_of(state, cue.source).kind == "level-up" else "R-DEATH-14"
        return Refusal(rule, "dead", seat=player)
    if player == cue.seat and target in ("rival", "rival_combatant"):
        return Refusal(_rule(state, use, cue), "yourself")
    if target == "rival_combatant" and not in_combat(state, player):
        return Refusal(_rule(state, use, cue), "target-not-in-combat", seat=player)
    if target == "rival_item" and building(state):
        return building_refusal(state)
    if use.timing == ("idle",) and in_combat(state, player):
        return Refusal(_rule(state, use, cue), "target-in-combat", seat=player)
    return None if use.target_when is None else condition_refusal(state, use, use.target_when, cue, player)


def aim_word(state: State, use: Use, cue: Cue) -> str:
    """The target in the notation, or "" where there is nothing to say."""
    combat = state.combat
    if cue.side:
        return cue.side
    if cue.piece != NOTHING and cue.player == NOBODY:
        return id_of(state, cue.piece)
    if cue.piece != NOTHING:
        mine = use.target in ("own_item", "own_card")
        return own_word(state, cue.seat, cue.piece) if mine else their_word(state, cue.player, cue.piece)
    if cue.player != NOBODY:
        return seat_word(cue.player)
    if cue.monster == NO_MONSTER or combat is None:
        return ""
    has_copies = sum([monster.piece == cue.source for monster in combat.monsters]) > 1
    return monster_word(state, combat, cue.monster) if use.target or has_copies else ""


def named(state: State, use: Use, cues: list[Cue], word: str) -> list[Cue]:
    """Those of the targets that the word can mean."""
    seat, combat = seat_named(state, word), state.combat
    if (
        use.target is None
        and word.lower() in state.box.cards
        and any(isinstance(each, do.Move) and each.cards.zones == ("discards",) for each in use.effects)
    ):
        return [replace(cue, wanted=word.lower()) for cue in cues]
    monsters = (
        []
        if combat is None
        else [at for at in present(combat) if monster_word(state, combat, at) == word.lower()]
    )
    if use.target is None and seat != NOBODY:
        return [cue for cue in cues if seat == cue.seat or seat in _concerned(state, use)]
    if use.target in SIDES:
        if word.lower() in (PLAYERS, MONSTERS):
            return [cue for cue in cues if cue.side == word.lower()]
        if monsters:
            return [replace(cues[1], monster=monsters[0])]
        return cues[:1] if seat != NOBODY and in_combat(state, seat) else []
    by_card = [cue for cue in cues if cue.piece != NOTHING and names(state, word, cue.piece, cue.player)]
    return by_card or [
        cue for cue in cues if cue.monster in monsters or (seat != NOBODY and cue.player == seat)
    ]


def _concerned(state: State, use: Use) -> tuple[Seat, ...]:
    """The players whom a use without a target is about, and whom a move may therefore name."""
    top, combat = window(state), state.combat
    if top is not None and not is_open(top):
        return (top.seat,)
    if combat is not None and not set(use.timing) <= set(OUTSIDE_COMBAT):
        return combatants(combat)
    return (state.active,) if "door_opened" in use.timing or use.brings_monster else ()


def no_target(state: State, source: Piece, use: Use, word: str) -> Refused:
    card = card_of(state, source)
    if use.target == "monster" and state.combat is not None and not present(state.combat):
        return Refused(NO_MONSTER_LEFT)
    rule = {"own_item": "R-ITEM-15", "own_card": "X-ATTACH"}.get(use.target or "") or use.rule or card.id
    if not word:
        return Refused(Refusal(rule, "no-target", card.id))
    refusal = Refusal(
        rule, "only-own-item" if use.target == "own_item" else "wrong-target", card.id, word=card_in(word)
    )
    if word.lower() in (PLAYERS, MONSTERS) or seat_named(state, word) != NOBODY:
        return Refused(refusal)
    if use.target == "rival_item":
        refusal = Refusal(rule, "no-rival-has", word=card_in(word))
    if use.target in ("player", "rival", "rival_combatant") and card_in(word) not in state.box.cards:
        return Refused(Refusal("N-WORD", "no-such-player", word=word))
    return missing(state, word, refusal)
