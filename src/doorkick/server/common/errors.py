"""The table's own way to say no, beside the engine's `IllegalAction`."""

from doorkick.errors import InputError
from doorkick.text.catalogue import say


class Refusal(InputError):
    """A request that the table does not grant. It has changed nothing."""

    def __init__(self, message_id: str, /, rule: str | None = None, **args: object) -> None:
        super().__init__(say(message_id, **args))
        self.rule = rule


class Doubt(Refusal):
    """A legal move that the player is asked about first."""


class NotFound(Refusal):
    """There is no such table, game or rule."""


class Foreign(Refusal):
    """It came from a page of another site."""


class TooLarge(Refusal):
    pass


class TooMany(Refusal):
    """A limit is reached, and it is worth trying again after `seconds`."""

    def __init__(self, message_id: str, seconds: int, /, limit: int) -> None:
        super().__init__(
            message_id, seconds=seconds, minutes=0 if seconds < 60 else -(-seconds // 60), limit=limit
        )
        self.seconds = seconds
