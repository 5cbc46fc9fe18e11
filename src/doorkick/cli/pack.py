"""`doorkick pack`: start, check, import, export and weigh packs."""

import argparse
import json
import shlex
import sys
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import TextIO

from msgspec.structs import replace

from doorkick import packs, sheets
from doorkick.cli import balance
from doorkick.cli.arguments import add_pack_options, chosen_packs
from doorkick.errors import InputError
from doorkick.packs import Problem
from doorkick.packs.loading import SHEET_SUFFIXES
from doorkick.packs.problems import Unchecked
from doorkick.packs.schema import schema
from doorkick.sheets.grids import NoHeader
from doorkick.sheets.sheet import column_called
from doorkick.text.catalogue import say
from doorkick.text.reading import read_bytes

UNSOUND = 1


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "make your own cards"
    verbs = commands.add_parser("pack", help=about, description=about).add_subparsers(
        title="commands", metavar="COMMAND", required=True
    )

    def verb(name: str, run: Callable[[argparse.Namespace], int], about: str) -> argparse.ArgumentParser:
        parser = verbs.add_parser(name, help=about, description=about)
        parser.set_defaults(run=run)
        return parser

    new = verb("new", _new, "start a pack or a spreadsheet, with a few cards to learn from")
    new.add_argument("out", nargs="?", default="my-cards.toml", metavar="FILE", help=".toml, .csv or .xlsx")
    check = verb("check", _check, "find every problem of a pack")
    check.add_argument("checked", metavar="PACK", help="a TOML file, or a folder of them")
    take = verb("import", _import, "turn a spreadsheet into a pack")
    take.add_argument("file", metavar="FILE", help="CSV, TSV, xlsx or ods")
    take.add_argument("--out", metavar="PACK.toml", help="the pack to write (default: FILE with .toml)")
    for parser in (check, take):
        add_pack_options(parser, "another pack that it builds on")
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            type=_heading_and_column,
            metavar="HEADING=COLUMN",
            help="what a sheet's heading stands for, such as Who=name; with nothing after =, it is no column",
        )
    export = verb("export", _export, "turn a pack into a spreadsheet")
    export.add_argument("pack", metavar="PACK", help="a bundled pack's name, or a path")
    export.add_argument("--out", required=True, metavar="FILE", help="a .csv or .xlsx file to write")
    for parser in (new, take, export):
        parser.add_argument("--force", action="store_true", help="replace the file if it is there")
    balance.add_to(verbs)
    verb("schema", _schema, "print the JSON Schema of packs, for an editor")


def _heading_and_column(typed: str) -> tuple[str, str]:
    heading, equals, column = typed.rpartition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write HEADING=COLUMN, such as Who=name")
    return heading, column_called(column) or column.strip()


def _new(args: argparse.Namespace) -> int:
    out = Path(args.out if Path(args.out).suffix else f"{args.out}.toml")
    starter = files(packs).joinpath("starter.toml").read_text(encoding="utf-8")
    if out.suffix.lower() == ".toml":
        _write(out, starter.encode(), args.force)
        print(say("pack-started", file=str(out), quoted=_quoted(out)))
    else:
        _write(out, _sheet_file(packs.PackText("", starter), out), args.force)
        print(say("pack-started-sheet", file=str(out), quoted=_quoted(out)))
    return 0


def _check(args: argparse.Namespace) -> int:
    if Path(args.checked).suffix.lower() in SHEET_SUFFIXES:
        built = _built(args.checked, args)
        problems, count = built.problems, sum(map(bool, built.cards))
    else:
        count = len(packs.own_cards(args.checked))
        problems = packs.check(args.checked, chosen_packs(args))
    if not _report(problems, args.checked, sys.stdout):
        return UNSOUND
    print(say("pack-sound", file=args.checked, count=count))
    return 0


def _import(args: argparse.Namespace) -> int:
    built = _built(args.file, args)
    if not _report(built.problems, args.file, sys.stderr):
        return UNSOUND
    out = Path(args.out or Path(args.file).with_suffix(".toml"))
    if out.exists() and out.samefile(args.file):
        raise InputError(say("pack-same-file", file=str(out)))
    _write(out, built.text.encode(), args.force)
    print(say("pack-imported", count=sum(map(bool, built.cards)), file=str(out), quoted=_quoted(out)))
    return 0


def _export(args: argparse.Namespace) -> int:
    _write(Path(args.out), _sheet_file(args.pack, Path(args.out)), args.force)
    print(say("pack-written", file=args.out))
    return 0


def _schema(args: argparse.Namespace) -> int:
    print(json.dumps(schema(), indent=2))
    return 0


def _built(file: str, args: argparse.Namespace) -> sheets.Built:
    try:
        sheet = sheets.read(read_bytes(Path(file)), file, dict(args.column))
    except NoHeader as error:
        raise InputError(f"{error} {say('sheet-map-columns')}" if error.headings else str(error)) from None
    if sheet.unknown:
        sheet = replace(
            sheet, problems=(*sheet.problems, Problem(say("sheet-map-columns"), file, warning=True))
        )
    return sheets.to_pack(sheet, chosen_packs(args))


def _sheet_file(pack: str | packs.PackText, out: Path) -> bytes:
    writer = {".csv": sheets.to_csv, ".xlsx": sheets.to_xlsx}.get(out.suffix.lower())
    if writer is None:
        raise InputError(say("pack-export-kind", file=str(out)))
    return writer(sheets.from_pack(pack))


def _report(problems: list[Problem], file: str, to: TextIO) -> bool:
    """Whether there is nothing worse than a warning."""
    for problem in problems:
        marks = "".join(" ^"[at % 2] * len(piece) for at, piece in enumerate(problem.unread))
        for line in [
            str(problem),
            *([f"    {''.join(problem.unread)}", f"    {marks.rstrip()}"] if marks else []),
        ]:
            # A pack's words must not steer the terminal.
            print("".join(letter if letter.isprintable() else " " for letter in line), file=to)
    errors = [problem for problem in problems if not problem.warning]
    if found := sum(not isinstance(problem, Unchecked) for problem in errors):
        print(
            say("pack-unsound" if found == len(errors) else "pack-swamped", count=found, file=file), file=to
        )
    return not errors


def _write(path: Path, data: bytes, force: bool) -> None:
    try:
        if not force and path.is_file() and path.read_bytes() != data:
            raise InputError(say("pack-exists", file=str(path)))
        path.write_bytes(data)
    except OSError as error:
        raise InputError(say("pack-unwritable", file=str(path), cause=error.strerror)) from None


def _quoted(path: Path) -> str:
    """Double quotes work in every shell."""
    return str(path) if shlex.quote(str(path)) == str(path) else f'"{path}"'
