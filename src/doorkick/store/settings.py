"""What the host chooses for a table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from doorkick.model.options import Rules

Pace = Literal["standard", "rulebook", "relaxed", "untimed"]
"""How long reaction windows stay open. "rulebook" is its 2.6 seconds."""

BotSpeed = Literal["slow", "normal", "fast", "instant"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """`rules` and `packs` are fixed while a game is on (R-SETUP-13); the rest may change at any time."""

    rules: Rules = Rules()
    packs: Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)] = ("base",)
    pace: Pace = "standard"
    bot_speed: BotSpeed = "normal"
    turn_clock: Annotated[int, Meta(ge=10, le=3600)] | None = None
    """Seconds for each decision that the game waits for, outside windows."""
    grace: Annotated[int, Meta(ge=1, le=600)] = 45
    """Seconds that the table waits for a player who has dropped."""
    stand_ins: bool = True
    """Whether a cautious bot then plays for them."""
