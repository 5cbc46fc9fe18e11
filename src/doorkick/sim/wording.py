"""A report's figures with their names, for every form in which people read them."""

from typing import NamedTuple

from msgspec.structs import asdict

from doorkick.model.options import Rules
from doorkick.sim.games import Job
from doorkick.sim.report import NO_TRAIT, Average, Rate, Report
from doorkick.text.catalogue import say
from doorkick.text.words import name_in


class Row(NamedTuple):
    id: str
    name: str
    rate: Rate
    par: float | None
    """The rate to compare it with."""


class Section(NamedTuple):
    id: str
    title: str
    note: str
    rows: list[Row]


def win_rates(job: Job, report: Report) -> list[Section]:
    box, players = job.box, len(job.bots)
    # More than one in `players`, as some wins are shared.
    even = sum(rate.won for rate in report.seats) / max(players * report.finished, 1)
    bots = [Row(name, name, rate, job.bots.count(name) / players) for name, rate in report.bots.items()]
    seats = [
        Row(str(place), say("report-place", place=place), rate, even)
        for place, rate in enumerate(report.seats, 1)
    ]
    sections = [
        Section("bot", say("report-bot"), say("report-bot-note"), bots),
        Section("seat", say("report-seat"), say("report-seat-note"), seats),
    ]
    for kind, rates in report.traits.items():
        rows = [
            Row(
                trait,
                say("report-no-trait") if trait == NO_TRAIT else name_in(box.cards, trait, box),
                rate,
                even,
            )
            for trait, rate in rates.items()
        ]
        sections.append(Section(kind, box.traits[kind].name, say("report-trait-note"), _best_first(rows)))
    return [section for section in sections if section.rows]


def decks(job: Job, report: Report) -> list[Section]:
    """For each deck, a row for the whole of it and then its cards."""
    sections = []
    for deck, whole in report.decks.items():
        name = job.box.decks[deck].name
        cards = [
            Row(key, card.name, card.held, whole.rate)
            for key, card in report.cards.items()
            if card.deck == deck
        ]
        rows = [Row("", say("report-any-card", deck=name), whole, whole.rate), *_best_first(cards)]
        sections += [Section(deck, say("report-deck-cards", deck=name), "", rows)] if cards else []
    return sections


def _best_first(rows: list[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (row.rate.rate is None, -(row.rate.rate or 0)))


def settings(rules: Rules) -> list[str]:
    """Those that are not the usual ones, as `--rule` takes them."""
    usual = asdict(Rules())
    return [
        f"{name}={','.join(value) if isinstance(value, tuple) else str(value).lower()}"
        for name, value in asdict(rules).items()
        if value != usual[name]
    ]


def count(value: int) -> str:
    return say("figure-count", value=value)


def percent(rate: float | None) -> str:
    return say("figure-none") if rate is None else say("figure-percent", value=100 * rate)


def decimal(value: float | None, *, fine: bool = False) -> str:
    return (
        say("figure-none") if value is None else say("figure-fine" if fine else "figure-decimal", value=value)
    )


def signed(value: float, *, fine: bool = False) -> str:
    shown = round(value, 2 if fine else 1)
    sign = "plus" if shown > 0 else "minus" if shown < 0 else "none"
    return say("figure-signed", sign=sign, amount=decimal(abs(shown), fine=fine))


def interval(figure: Rate | Average, *, fine: bool = False) -> str:
    if figure.low is None or (isinstance(figure, Rate) and not figure.of):
        return say("figure-none")
    if isinstance(figure, Rate):
        return say("figure-range", low=percent(figure.low), high=percent(figure.high))
    return say("figure-range", low=decimal(figure.low, fine=fine), high=decimal(figure.high, fine=fine))


def played(card: str, report: Report) -> str:
    """The share of games; nothing for a whole deck."""
    return percent(report.cards[card].played / report.finished if report.finished else None) if card else ""
