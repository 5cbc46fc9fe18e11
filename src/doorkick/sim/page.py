"""A report as one HTML file, which runs no script and loads nothing."""

from importlib.resources import files
from math import ceil
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from doorkick.sim import wording
from doorkick.sim.games import Job
from doorkick.sim.report import Average, Report
from doorkick.text.catalogue import say
from doorkick.text.languages import ENGLISH

MOST_BARS = 30
MOST_LABELS = 8


class Bar(NamedTuple):
    values: str
    games: int
    height: float
    label: str


def as_html(job: Job, report: Report) -> bytes:
    source = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    page = jinja.from_string(source).render(
        job=job, report=report, language=ENGLISH, say=say, words=wording, bars=_bars, scale=_scale
    )
    return page.encode("utf-8", errors="replace")


def _bars(average: Average) -> list[Bar]:
    least, most = min(average.games), max(average.games)
    width = ceil((most - least + 1) / MOST_BARS)
    bins = [range(start, start + width) for start in range(least - least % width, most + 1, width)]
    counts = [sum(average.games.get(value, 0) for value in values) for values in bins]
    return [
        Bar(
            say("figure-range", low=values[0], high=values[-1]) if width > 1 else wording.count(values[0]),
            games,
            games / max(counts),
            "" if at % ceil(len(bins) / MOST_LABELS) else wording.count(values[0]),
        )
        for at, (values, games) in enumerate(zip(bins, counts, strict=True))
    ]


def _scale(rows: list[wording.Row]) -> float:
    """The rate at the right edge of a chart: the next tenth above all that it shows."""
    highest = max(max(row.rate.high if row.rate.of else 0, row.par or 0) for row in rows)
    return max(ceil(10 * highest), 1) / 10
