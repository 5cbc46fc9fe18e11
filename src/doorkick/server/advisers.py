"""The bots' three jobs: playing a seat, standing in for someone, and giving hints."""

from doorkick import bots, referee
from doorkick.model.actions import Action
from doorkick.model.record import Seat
from doorkick.model.views import View
from doorkick.server.pace import wins_game
from doorkick.server.table import Match
from doorkick.server.tokens import digest


def bot_move(match: Match, seat: Seat) -> Action:
    """For a seat that the game waits for."""
    return _choose(match, match.game.view(seat), match.game.legal_actions(seat))


def stand_in_move(match: Match, seat: Seat) -> Action | None:
    """A bot's move, unless that would spend or risk what the player may have plans for."""
    view = match.game.view(seat)
    allowed = [action for action in match.game.legal_actions(seat) if _cautious(action, view)]
    choice = _choose(match, view, allowed) if allowed else None
    return choice if choice and _cautious(choice, view) else referee.default_move(match.game, seat)


def _cautious(action: Action, view: View) -> bool:
    if action.verb in ("play", "use"):
        fighting = view.combat is not None and view.seat in (view.combat.fighter, view.combat.helper)
        return fighting or wins_game(view) or (action.verb == "play" and not action.on and not view.combat)
    return action.verb in ("kick", "loot", "end", "equip", "claim", "run", "pass", "decline", "choose")


def _choose(match: Match, view: View, actions: list[Action]) -> Action:
    # Seeded by the moment, a bot plays the same after a restart. Hashed, it learns nothing of the deal.
    seed = int(digest(f"bot {match.deal.seed} {view.seat} {view.turn_number} {view.stamp}")[:16], 16)
    return bots.make("casual", seed=seed).choose(view, actions)
