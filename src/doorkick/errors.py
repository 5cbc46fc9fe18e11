"""The two errors that callers are meant to catch."""


class InputError(ValueError):
    """A file, name or setting that cannot be used. `str(error)` is one line that names the cause."""


class IllegalAction(ValueError):
    """A move that the rules refuse. The game is unchanged."""

    def __init__(self, rule: str, reason: str, stale: bool = False) -> None:
        super().__init__(rule, reason, stale)
        self.rule = rule
        """An id of the rulebook, or of the card that forbids the move."""
        self.reason = reason
        self.stale = stale
        """The table has moved on since the player saw it, so they may just want to try again."""

    def __str__(self) -> str:
        return self.reason
