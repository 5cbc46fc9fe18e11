"""`doorkick simulate`: play games between bots."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import msgspec

from doorkick.cli import runs, terminal
from doorkick.cli.arguments import add_table_options, table_options
from doorkick.errors import InputError
from doorkick.sim import games, wording
from doorkick.sim.games import Job
from doorkick.sim.page import as_html
from doorkick.sim.report import Report, report
from doorkick.sim.spreadsheet import as_csv
from doorkick.text.catalogue import say
from doorkick.text.words import card_names

NAME_WIDTH = 16
MOST_UNPLAYED_NAMED = 12


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("simulate", help="play games between bots, and count the wins")
    runs.add_run_options(parser, games=100)
    add_table_options(parser)
    parser.add_argument("--cards", action="store_true", help="list every card, not just those that stand out")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON instead of tables")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also save them for a spreadsheet")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also save them as a page with charts")
    parser.add_argument("--replay", type=int, metavar="N", help="play only game N, and print its moves")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    runs.check_run_options(args)
    job = games.plan(runs.bot_names(args), args.games, args.seed, *table_options(args))
    if args.replay is not None:
        return _replay(job, args.replay)
    files = [(path, form) for path, form in ((args.csv, as_csv), (args.html, as_html)) if path is not None]
    for path, _ in files:
        _write(path, None)
    with runs.Run(args, job.games) as playing:
        figures = report(job, playing.play(job))
    try:
        for path, form in files:
            _write(path, form(job, figures))
    finally:  # A full disk must not lose the figures, nor a closed pipe the files.
        if args.json:
            print(json.dumps(msgspec.to_builtins(figures), indent=2))
        else:
            terminal.show(_tables(job, figures, args.cards))
    return playing.status()


def _write(path: Path, data: bytes | None) -> None:
    """Without data, only see that it can be written: better to learn that before the run."""
    try:
        if data is not None:
            path.write_bytes(data)
        elif path.exists():
            path.open("ab").close()
        else:
            path.touch()
            path.unlink()
    except OSError as error:
        raise InputError(say("simulate-unwritable", file=str(path), cause=error.strerror)) from None


def _replay(job: Job, number: int) -> int:
    """A crash shows its traceback, which is what a replay is for."""
    if number < 0:
        raise InputError(say("simulate-no-such-game"))
    names = job.bots_in(number)
    tally = games.play(job, number, lambda seat, action: print(f"@{seat} ({names[seat]}): {action}"))
    print(tally.failures[0].cause if tally.failures else say("simulate-replayed", turns=max(tally.turns)))
    return runs.UNFINISHED if tally.failures else 0


def _tables(job: Job, figures: Report, all_cards: bool) -> Iterator[str]:
    yield say("report-summary", finished=figures.finished, games=figures.games)
    if not figures.finished:
        return
    averages = [
        (say(title), wording.decimal(average.mean, fine=fine), wording.interval(average, fine=fine))
        for title, average, fine in (
            ("report-turns", figures.turns, False),
            ("report-deaths", figures.deaths, True),
        )
    ]
    yield terminal.table(("", say("report-average"), say("report-interval")), averages, NAME_WIDTH)
    for section in wording.win_rates(job, figures):
        head = section.title, say("report-rate"), say("report-interval"), say("report-won"), say("report-of")
        rows = [
            (
                name,
                wording.percent(rate.rate),
                wording.interval(rate),
                *map(wording.count, (rate.won, rate.of)),
            )
            for _, name, rate, _ in section.rows
        ]
        yield terminal.table(head, rows, NAME_WIDTH)
    yield from _card_tables(job, figures, all_cards)


def _card_tables(job: Job, figures: Report, all_cards: bool) -> Iterator[str]:
    shown = {key for key, card in figures.cards.items() if all_cards or card.stands_out}
    if not all_cards:
        finding = say("report-standing-out" if shown else "report-none-stand-out", count=len(figures.cards))
        yield "\n".join([terminal.wrapped(finding), say("report-all-cards")])
    head = [say(title) for title in ("report-holder-won", "report-interval", "report-held", "report-played")]
    for section in wording.decks(job, figures):
        rows = [
            (
                name,
                wording.percent(rate.rate),
                wording.interval(rate),
                wording.count(rate.of),
                wording.played(key, figures),
            )
            for key, name, rate, _ in section.rows
            if not key or key in shown
        ]
        if len(rows) > 1:
            yield terminal.table([section.title, *head], rows, NAME_WIDTH)
    if shown:
        yield terminal.wrapped(say("report-cards-note"))
    unplayed = [key for key, card in figures.cards.items() if not card.played]
    if len(unplayed) > MOST_UNPLAYED_NAMED:
        yield say("report-many-unplayed", count=len(unplayed))
    elif unplayed:
        yield terminal.wrapped(say("report-unplayed", cards=card_names(unplayed, job.box)))
