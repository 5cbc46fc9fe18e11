"""The owner's last word (R-OVER-7): corrections made from outside the rules."""

from typing import Literal

from doorkick.model.record import Record, Seat


class SetLevel(Record, frozen=True, tag="level"):
    """To any Level short of the winning one."""

    seat: Seat
    level: int


class AdjustTotal(Record, frozen=True, tag="total"):
    """Add to one side of the undecided combat."""

    side: Literal["players", "monsters"]
    add: int


class MoveCard(Record, frozen=True, tag="card"):
    """Move a card that `seat` has in play to another player, or for None to the discards."""

    seat: Seat
    card: str
    to: Seat | None = None


Overrule = SetLevel | AdjustTotal | MoveCard
