"""The bot that does anything legal."""

from collections.abc import Sequence

from doorkick.bots.base import Bot
from doorkick.model.actions import Action
from doorkick.model.views import View

FREE_VERBS = ("equip", "unequip", "swap", "show", "trade", "ask", "volunteer", "withdraw", "accuse")
FREE_MOVES_PER_TURN = 3


class RandomBot(Bot):
    """Picks evenly among its legal actions, but repeats the free ones only so often in a turn (R-TIME-18)."""

    _turn = 0
    _free_moves = 0

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        if view.turn_number != self._turn:
            self._turn, self._free_moves = view.turn_number, 0
        if self._free_moves >= FREE_MOVES_PER_TURN:
            actions = [action for action in actions if action.verb not in FREE_VERBS] or actions
        action = self._random.choice(actions)
        self._free_moves += action.verb in FREE_VERBS
        return action
