"""A report as CSV: one figure a row."""

import csv
import io
from collections.abc import Iterator

from doorkick.sheets import guarded
from doorkick.sim import intervals, wording
from doorkick.sim.games import Job
from doorkick.sim.report import DIGITS, Report
from doorkick.sim.tally import Sample

COLUMNS = ("figure", "group", "id", "name", "count", "of", "value", "low", "high")

Cell = str | float | None


def as_csv(job: Job, report: Report) -> bytes:
    text = io.StringIO()
    rows = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in _rows(job, report))
    # Quoted, so that a spreadsheet which splits at semicolons cannot make a cell out of half a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([COLUMNS, *rows])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _rows(job: Job, report: Report) -> Iterator[tuple[Cell, ...]]:
    yield "finished", "", "", "", *_share(report.finished, report.games)
    for figure, average in (("turns", report.turns), ("deaths", report.deaths)):
        total = sum(value * games for value, games in average.games.items())
        yield figure, "", "", "", total, report.finished, average.mean, average.low, average.high
    for figure, sections in (("won", wording.win_rates(job, report)), ("held", wording.decks(job, report))):
        for section in sections:
            for key, name, rate, _ in section.rows:
                yield figure, section.id, key, name, rate.won, rate.of, rate.rate, rate.low, rate.high
    for key, card in report.cards.items():
        yield "played", card.deck, key, card.name, *_share(card.played, report.finished)


def _share(count: int, games: int) -> tuple[Cell, ...]:
    low, high = intervals.share(Sample(games, games, count))
    return (
        count,
        games,
        round(count / games, DIGITS) if games else None,
        round(low, DIGITS),
        round(high, DIGITS),
    )
