"""Examples of what a cell may say, for the workshop's lists and docs/phrases.md."""

import tomllib
from functools import cache
from importlib.resources import files

from doorkick.model.record import Record
from doorkick.sheets.sheet import BAD_STUFF, EFFECT, Row

_FIGURES = {"monster": {"level": "5", "treasures": "2"}, "enhancer": {"bonus": "5"}}


class Example(Record, frozen=True):
    text: str
    topic: str
    column: str
    kinds: tuple[str, ...]

    def row(self, number: int, kind: str) -> Row:
        """A card that says this."""
        cells = {"name": "Sample", "id": f"sample-{number}", "kind": kind, self.column: self.text}
        return cells | _FIGURES.get(kind, {})


@cache
def examples() -> list[Example]:
    """Each once for every column that it may stand in."""
    topics = tomllib.loads(files(__package__).joinpath("examples.toml").read_text(encoding="utf-8"))
    return [
        Example(text, title, column, tuple(topic[column]))
        for title, topic in topics.items()
        for text in topic["say"]
        for column in (EFFECT, BAD_STUFF)
        if column in topic
    ]
