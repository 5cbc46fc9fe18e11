"""Options that come from a flag, or else from the environment."""

import argparse
import os
from dataclasses import dataclass

from doorkick.errors import InputError
from doorkick.text.catalogue import say

SWITCH = dict.fromkeys(("1", "yes", "true", "on"), True) | dict.fromkeys(("0", "no", "false", "off"), False)


@dataclass(frozen=True)
class Option:
    name: str
    metavar: str | None = None
    """None for a switch."""
    default: str | int | None = None
    number: bool = False

    @property
    def variable(self) -> str:
        return f"DOORKICK_{self.name.upper().replace('-', '_')}"

    def add_to(self, parser: argparse.ArgumentParser, help: str) -> None:
        if self.metavar:
            parser.add_argument(f"--{self.name}", metavar=self.metavar, help=help)
        else:
            parser.add_argument(f"--{self.name}", action="store_const", const="yes", help=help)

    def settle(self, args: argparse.Namespace) -> None:
        """Put the value that counts in `args`. An empty variable counts as none."""
        key = self.name.replace("-", "_")
        setting, given = f"--{self.name}", getattr(args, key)
        if given is None:
            setting, given = self.variable, os.environ.get(self.variable, "").strip()
        setattr(args, key, self._read(setting, given) if given else self.default)

    def _read(self, setting: str, given: str) -> str | int:
        try:
            return SWITCH[given.lower()] if self.metavar is None else int(given) if self.number else given
        except KeyError:
            raise InputError(say("serve-bad-switch", setting=setting, given=given)) from None
        except ValueError:
            raise InputError(say("serve-bad-number", setting=setting, given=given)) from None
