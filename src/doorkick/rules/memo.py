"""What has been worked out about a table, for as long as only talk goes on around it."""

from doorkick.model.actions import Action
from doorkick.model.record import Seat
from doorkick.model.views import View


class Memo:
    """It is thrown away whole as soon as a step runs, so no card can make it stale.

    Without a step, only the offers and those awaited in a window change. Nothing here may depend on them.
    Copies of a game share a memo until one of them moves on.
    """

    def __init__(self, steps_run: int) -> None:
        self.steps_run = steps_run
        self.actions: dict[Seat, tuple[list[Action], bool, list[Action]]] = {}
        """Each player's: those before any answers to offers, whether they may answer, and the rest."""
        self.view: View | None = None
        """A spectator's."""
