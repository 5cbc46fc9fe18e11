"""Words for what a player can do now: buttons, questions, and what a window is about."""

from doorkick.text.moves.labels import label
from doorkick.text.moves.prompts import question, shares, stakes, with_answers

__all__ = ["label", "question", "shares", "stakes", "with_answers"]
