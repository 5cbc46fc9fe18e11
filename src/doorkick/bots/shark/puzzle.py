"""A decision, as it is sent to a shark in another process."""

import msgspec

from doorkick.bots.memory import Memory
from doorkick.model.actions import Action
from doorkick.model.options import Rules
from doorkick.model.views import View


class Puzzle(msgspec.Struct):
    """All that the shark is given: what a person in its seat would know."""

    view: View
    actions: list[Action]
    memory: Memory
    box: msgspec.Raw
    rules: Rules
    seed: int
    seconds: float = 0
