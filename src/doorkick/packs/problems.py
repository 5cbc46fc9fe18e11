"""Something wrong with a pack or a sheet, and where it is."""

from doorkick.model.record import Record
from doorkick.text.catalogue import say


class Problem(Record, frozen=True):
    """`str(problem)` is one line with all that is known of its place."""

    sentence: str
    file: str = ""
    line: int = 0
    row: int = 0
    card: str = ""
    column: str = ""
    """In a sheet, the column; in a pack, the card's key."""
    warning: bool = False
    """The pack can be played all the same."""
    unread: tuple[str, ...] = ()
    """The sentence of a cell that is at fault, in pieces. Every second one is what could not be read."""

    def __str__(self) -> str:
        if not self.file:
            return self.sentence
        where = say("problem-where", file=self.file, line=self.line)
        if self.row:
            where = say("pack-row", file=where, row=self.row)
        if self.card:
            where = say("pack-card", file=where, card=self.card[:100])
        if self.row and self.column:
            where = say("pack-column", file=where, column=self.column)
        return say("pack-warning" if self.warning else "invalid", where=where, cause=self.sentence)


class Unchecked(Problem, frozen=True):
    """Stands for whatever else is wrong, when checking has stopped early."""
