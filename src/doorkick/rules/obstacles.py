"""What makes an effect impossible, and with it the play that would cause it."""

from doorkick.model import effects as do
from doorkick.model.record import NOTHING
from doorkick.model.refusals import Refusal
from doorkick.model.state import Combat, State
from doorkick.model.steps import NO_MONSTER, Cue
from doorkick.rules import attachments, help, monsters, running, seizing
from doorkick.rules.effects import escape_from
from doorkick.rules.levels import room_to_grow
from doorkick.rules.losses import players_meant
from doorkick.rules.table import card_of, id_of, in_combat, present
from doorkick.rules.timing import face_up_draw

NO_MONSTER_LEFT = Refusal("R-REACT-6", "no-monster")


def obstacle(state: State, effect: do.Effect, cue: Cue) -> Refusal | None:
    match effect:
        case do.GainLevels() if effect.who in ("you", "target") and not effect.can_win:
            for seat in players_meant(state, effect.who, cue):
                if room_to_grow(state, seat) < 1:
                    rule = "R-TIME-9" if card_of(state, cue.source).kind == "level-up" else "R-WIN-4"
                    return Refusal(rule, "level-would-win", seat=seat, amount=state.rules.winning_level)
        case do.LiftCurse():
            spent = state.combat is not None and cue.piece in state.combat.spent_curses
            in_effect = spent and in_combat(state, cue.player)
            if in_effect and card_of(state, cue.piece).binds_in_combat:
                return Refusal("R-CURSE-11", "curse-binds", id_of(state, cue.piece))
        case do.Fetch() if not any(state.discards.values()):
            return Refusal(id_of(state, cue.source), "no-discards")
        case do.DrawFromDiscards() if not state.discards[face_up_draw(state)[0]]:
            return Refusal("R-ABIL-10", "no-discards")
        case do.Attach():
            return attachments.attach_refusal(state, effect, cue)
        case do.Hold():
            return attachments.hold_refusal(state, cue)
        case _ if state.combat is not None:
            return _in_combat(state, state.combat, effect, cue)
    return None


def _in_combat(state: State, combat: Combat, effect: do.Effect, cue: Cue) -> Refusal | None:
    match effect:
        case do.ClearRoom() | do.Transfer() if not present(combat):
            return NO_MONSTER_LEFT
        case do.Transfer() if cue.player == combat.fighter:
            return Refusal(id_of(state, cue.source), "already-fighter", seat=cue.player)
        case do.AddMonster() if cue.given == NOTHING:
            return Refusal("R-MULTI-1", "needs-monster", id_of(state, cue.source))
        case do.Seize():
            return seizing.seize_refusal(state, cue)
        case do.CompelHelp():
            return help.compel_refusal(state, cue.seat, cue.player, effect)
        case do.IgnoreMonster() if monsters.must_fight(state, combat, cue.monster):
            name = id_of(state, combat.monsters[cue.monster].piece)
            return Refusal(name, "must-fight", name)
        case do.RemoveMonster() if combat.running is not None and cue.monster != NO_MONSTER:
            if running.inescapable(state, combat, cue.monster, cue.seat):
                return Refusal("R-RUN-16", "no-escape", id_of(state, combat.monsters[cue.monster].piece))
        case do.Escape() if not escape_from(state, effect, cue):
            at = cue.monster if cue.monster != NO_MONSTER else running.pursuers(combat)[0]
            return running.escape_refusal(state, at, cue.seat)
        case do.OfferEscape() if not running.anyone_could_escape(state, combat):
            return running.escape_refusal(state, running.pursuers(combat)[0], combat.fighter)
    return None
