"""`doorkick backup`: copy the database, even while a server is using it."""

import argparse
from pathlib import Path

from doorkick.cli.options import Option
from doorkick.text.catalogue import say

_DATABASE = Option("database", "URL")


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "copy the server's SQLite database, even while it runs"
    parser = commands.add_parser("backup", help=about, description=about)
    parser.add_argument("file", type=Path, metavar="FILE", help="the copy: a file that does not exist yet")
    add_database_option(parser)
    parser.set_defaults(run=run)


def add_database_option(parser: argparse.ArgumentParser) -> None:
    _DATABASE.add_to(parser, "the one given to `doorkick serve` (default: the file in your data folder)")


def chosen_database(args: argparse.Namespace) -> str:
    from doorkick.store.database import default_path

    _DATABASE.settle(args)
    return args.database or str(default_path())


def run(args: argparse.Namespace) -> int:
    from doorkick.store import backup

    backup.copy(chosen_database(args), args.file)
    print(say("backup-done", file=str(args.file)))
    return 0
