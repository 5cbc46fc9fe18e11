"""Card text, generated from what each card does, so that the two cannot disagree."""

from doorkick.text.cards.faces import Face, face, figures

__all__ = ["Face", "face", "figures"]
