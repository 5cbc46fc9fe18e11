"""The `doorkick` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from doorkick.cli import backup, cards, export, judge, pack, rules, serve, simulate
from doorkick.errors import InputError
from doorkick.text.languages import ENGLISH, speaking

COMMANDS = (serve, backup, export, cards, rules, judge, simulate, pack)
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="doorkick", description="An unofficial, rules-enforcing Munchkin.")
    parser.add_argument("--version", action="version", version=version("doorkick"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.add_to(commands)
    _set_up_output()
    args = parser.parse_args(argv)
    try:
        with speaking(getattr(args, "lang", ENGLISH)):
            status: int = args.run(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"doorkick: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _set_up_output() -> None:
    """Windows would write files and pipes in a code page that lacks most of the world's letters."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            utf_8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if utf_8 else None, errors="replace")
