"""`doorkick rules`: look up a rule, a ruling or a card."""

import argparse
import sys

from doorkick.cli import terminal
from doorkick.cli.arguments import add_table_options, table_options
from doorkick.packs import load
from doorkick.text.catalogue import say
from doorkick.text.rulebook import Entry, search

_SHOWN = 5


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "look up a rule, a ruling or a card"
    parser = commands.add_parser("rules", help=about, description=about)
    parser.add_argument(
        "query",
        nargs="+",
        metavar="QUERY",
        help="a question in your own words, a card's name, or an id such as R-SELL-1",
    )
    add_table_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """Exits 1 if nothing is found, as grep does."""
    query = " ".join(args.query)
    found = search(query, load(*table_options(args)), limit=_SHOWN)
    if not found:
        print(say("lookup-nothing", query=" ".join(query.split())), file=sys.stderr)
        return 1
    terminal.show(map(_block, found))
    return 0


def _block(entry: Entry) -> str:
    caption = say("lookup-caption", kind=entry.kind, id=entry.id, section=entry.section)
    see = say("lookup-see", ids=", ".join(entry.see)) if entry.see else ""
    return terminal.block(entry.title, caption, [entry.text, see])
