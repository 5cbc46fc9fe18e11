"""A table laid out mid-game, and moves played on it: for `doorkick judge` and for tests."""

from doorkick.situations.format import SeatLayout, Situation, read
from doorkick.situations.layout import lay_out
from doorkick.situations.playing import Move, Session

__all__ = ["Move", "SeatLayout", "Session", "Situation", "lay_out", "read"]
