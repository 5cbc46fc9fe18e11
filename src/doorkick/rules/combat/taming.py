"""Making a monster one's own (X-TAME)."""

from doorkick.model import effects as do
from doorkick.model.conditions import Filter
from doorkick.model.events import Event
from doorkick.model.record import Piece
from doorkick.model.refusals import Refusal
from doorkick.model.state import Combat, State
from doorkick.model.steps import Cue
from doorkick.rules.combat import monsters
from doorkick.rules.core.basics import card_of, id_of, tell, without
from doorkick.rules.flow.triggers import gained, perform
from doorkick.rules.player.slots import make_room


def _cost(state: State, piece: Piece) -> int:
    card = card_of(state, piece)
    return 0 if card.bonus else card.treasures or 0


def tame_refusal(state: State, combat: Combat, cue: Cue) -> Refusal | None:
    token = combat.monsters[cue.monster].token
    if token not in state.box.index.tamed:
        return Refusal("X-TAME", "cannot-tame", id_of(state, token))
    cost = _cost(state, token)
    if len([piece for piece in state.players[cue.seat].hand if piece != cue.source]) < cost:
        return Refusal("X-TAME", "hand-too-small", id_of(state, cue.source), amount=cost)
    return None


def tame(state: State, combat: Combat, cue: Cue) -> None:
    piece, player = combat.monsters[cue.monster].token, state.players[cue.seat]
    if piece not in state.box.index.tamed:
        return
    monsters.remove(state, combat, cue.monster, 0)
    combat.pieces = without(combat.pieces, [piece])
    player.in_play.append(piece)
    player.untidy = True
    tell(state, Event("tamed", cue.seat, card=id_of(state, piece)))
    gained(state, cue.seat, piece, "taken")
    cost = do.Move("discards", Filter(("hand",)), count=_cost(state, piece))
    perform(state, (cost,), Cue(cue.seat, cue.source))
    make_room(state, cue.seat, piece)
