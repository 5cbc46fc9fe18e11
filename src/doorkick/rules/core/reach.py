"""Which modifiers reach a character or a monster, from any source. Their conditions are not yet tested."""

from collections.abc import Callable, Sequence

from doorkick.model.indexes.powers import Concern
from doorkick.model.modifiers import Stat
from doorkick.model.record import NOBODY, Piece, Seat
from doorkick.model.state import Combat, Monster, State
from doorkick.model.steps import NO_MONSTER, Cue, Live
from doorkick.rules.core.basics import cards_in_effect, in_combat

Working = Callable[[State, Seat, Piece], bool]
"""Whether a card that a player has in play gives its effects."""


def may_bear(state: State, name: Concern, own: Sequence[Piece], seat: Seat) -> bool:
    """False if, as is usual, no such modifier is on these cards, and none reaches `seat` from elsewhere.

    For a monster, `seat` is NOBODY.
    """
    sources = state.box.powers.sources[name]
    if not sources.having.isdisjoint(own):
        return True
    if sources.reaching and state.combat is not None:
        combat = state.combat
        # Of several monsters, one may be a copy whose original has left, and taken its card along.
        fought = fought_pieces(combat) if len(combat.monsters) > 1 else combat.pieces
        if not sources.reaching.isdisjoint(fought):
            return True
    if not sources.afar:
        return False
    for held in state.lasting:
        if held.cue.source in (sources.lasting if held.cue.seat == seat else sources.lasting_afar):
            return True
    if sources.of_players:
        for player in state.players:
            if not sources.of_players.isdisjoint(player.in_play):
                return True
    return not sources.having.isdisjoint(state.table) if state.table else False


def own_modifiers(state: State, seat: Seat, piece: Piece, name: Stat) -> list[Live]:
    """Those of one card for its owner, whether it works or not."""
    found: list[Live] = []
    for modifier in state.box.index.pieces[piece].modifiers:
        if modifier.stat == name and modifier.on == "own":
            found.append(Live(modifier, Cue(seat, piece), seat))
    return found


def on_character(state: State, seat: Seat, name: Stat, working: Working, in_fight: bool = True) -> list[Live]:
    """Without `in_fight`, what the monsters do to the character is left out."""
    sources = state.box.powers.sources[name]
    found: list[Live] = []
    for piece in cards_in_effect(state, seat):
        if piece in sources.having and working(state, seat, piece):
            found += own_modifiers(state, seat, piece, name)
    if may_bear(state, name, (), seat):
        found += from_afar(state, seat, name, working, in_fight)
    return found


def from_afar(state: State, seat: Seat, name: Stat, working: Working, in_fight: bool = True) -> list[Live]:
    """All but those of the character's own cards for their owner."""
    combat, found = state.combat, _of_players(state, name, working)
    reaching = state.box.powers.sources[name].reaching
    if reaching:
        fought = fought_pieces(combat) if combat is not None and in_fight else []
        if name == "bonus":  # A copy of a monster is a second penalty, but does not double anything again.
            fought = list(dict.fromkeys(fought))
        for piece in [*fought, *state.table] if in_fight else state.table:
            if piece in reaching:
                found += _reaching(state, name, Cue(seat, piece), NOBODY)
    return [live for live in found if _bears_on(state, live, seat, in_fight)]


def _reaching(state: State, name: Stat, cue: Cue, owner: Seat) -> list[Live]:
    modifiers = state.box.index.pieces[cue.source].modifiers
    return [Live(each, cue, owner) for each in modifiers if each.stat == name and each.on != "own"]


def _of_players(state: State, name: Stat, working: Working) -> list[Live]:
    """Lasting effects, and what players' cards do to others."""
    sources = state.box.powers.sources[name]
    found: list[Live] = []
    for held in state.lasting:
        for modifier in held.effect.modifiers:
            if modifier.stat == name:
                found.append(Live(modifier, held.cue, held.cue.seat))
    for seat, player in enumerate(state.players) if sources.of_players else ():
        for piece in filter(sources.of_players.__contains__, player.in_play):
            for live in _reaching(state, name, Cue(seat, piece), seat) if working(state, seat, piece) else ():
                # Whose combat it is not, their cards do not reach into it.
                if in_combat(state, seat) or live.modifier.on in ("others", "everyone"):
                    found.append(live)
    return found


def _bears_on(state: State, live: Live, seat: Seat, in_fight: bool) -> bool:
    bearer = live.modifier.on
    if bearer == "combatants":
        return in_fight and in_combat(state, seat)
    if bearer == "others":
        return not in_combat(state, seat) if live.owner == NOBODY else seat != live.owner
    if bearer == "target":
        return seat == live.cue.player
    return bearer == "everyone" or (bearer == "own" and seat == live.owner)


def fought_pieces(combat: Combat) -> list[Piece]:
    """The cards of the monsters that are being fought, with their enhancers."""
    found: list[Piece] = []
    for monster in combat.monsters:
        if monster.status == "fighting":
            found += monster_pieces(combat, monster)
    return found


def monster_pieces(combat: Combat, monster: Monster) -> list[Piece]:
    """The monster's own card, then those played on it or on its copies (R-ENH-4)."""
    pieces = [monster.piece]
    for enhancer in combat.enhancers:
        if enhancer.brood == monster.brood:
            pieces.append(enhancer.piece)
    return pieces


def on_monster(state: State, combat: Combat, monster: Monster, name: Stat, working: Working) -> list[Live]:
    """Its own first. Their conditions are about the combatants, wherever they come from."""
    index, sources = state.box.index, state.box.powers.sources[name]
    found: list[Live] = []
    for piece in monster_pieces(combat, monster):
        if piece in sources.having:
            for modifier in (index.foes if piece == monster.piece else index.pieces)[piece].modifiers:
                if modifier.stat == name and modifier.on == "own":
                    found.append(Live(modifier, Cue(combat.fighter, piece)))
    if may_bear(state, name, (), NOBODY):
        found += _on_monster_from_afar(state, combat, monster, name, working)
    return found


def _on_monster_from_afar(
    state: State, combat: Combat, monster: Monster, name: Stat, working: Working
) -> list[Live]:
    afar = _of_players(state, name, working)
    for piece in dict.fromkeys([*fought_pieces(combat), *state.table]):
        if piece in state.box.powers.sources[name].reaching:
            afar += _reaching(state, name, Cue(combat.fighter, piece), NOBODY)
    return [live for live in afar if _is_meant(combat, monster, live)]


def _is_meant(combat: Combat, monster: Monster, live: Live) -> bool:
    if live.modifier.on == "monster":
        return live.cue.monster != NO_MONSTER and combat.monsters[live.cue.monster].token == monster.token
    return live.modifier.on == "monsters"
