"""TOML as people type it: read with its slips mended, traced back to its lines, and written to be read."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from doorkick.errors import InputError
from doorkick.text.catalogue import say
from doorkick.text.reading import check_size, plain, squashed

KeyPath = tuple[str | int, ...]

_WIDTH = 110
_MAX_DEPTH = 50
# Each alternative matches even if it is never closed, which keeps a scan linear.
_QUOTED = (
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\.|[^"\\\n])*+"?'
    r"|'[^'\n]*+'?"
)
_COMMENT = r"#[^\n]*"
_TOKEN = re.compile(rf"{_QUOTED}|{_COMMENT}|[\[\]{{}}=,.\n]|[^\s\[\]{{}}=,.#\"']+", re.DOTALL)
_SLIP = re.compile(
    rf"{_QUOTED}|{_COMMENT}"
    r"|[\u201c\u201d\u201e](?P<double>[^\u201c\u201d\"\n]*+)[\u201c\u201d\"]"
    r"|\u2018(?P<single>[^\u2018\n]{0,300}?)\u2019(?!\w)"
    r"|^(?P<key>[ \t]*+[\w.-]++[ \t]*+=[ \t]*+)(?P<bare>[\w+\u2212\u2013-][^\n#=\"]*+)(?![=\"])"
    r"|(?<==)[ ]?(?P<flag>(?i:true|false|yes|no))\b",
    re.DOTALL | re.MULTILINE,
)
# tomllib needs time and memory by the square of a dotted key's length.
_LONG_KEY = re.compile(r"(?:\.[^.=,\n]*+){32}")


@dataclass(frozen=True)
class Document:
    data: dict[str, Any]
    text: str

    def line_of(self, path: KeyPath) -> int:
        """The line of this key, or else of the nearest that holds it; 0 if there is none."""
        wanted = tuple(squashed(part) if isinstance(part, str) else part for part in path)
        while wanted and wanted not in self._lines:
            wanted = wanted[:-1]
        return self._lines.get(wanted, 0)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        lines: dict[KeyPath, int] = {}
        for path, line in _places(self.text):
            while path and path not in lines:
                lines[path] = line
                path = path[:-1]
        return lines


def parse(text: str, name: str) -> Document:
    """Raises InputError. Curly quotes and values without quotes are mended, if that is all it takes."""
    check_size(len(text), name)
    text = plain(text)
    try:
        with suppress(tomllib.TOMLDecodeError):
            return _parse(text)
        return _parse(_SLIP.sub(_mended, text))
    except RecursionError:
        raise InputError(say("file-too-deep", file=name)) from None
    except ValueError as error:
        raise InputError(say("file-not-toml", file=name, cause=str(error))) from None


def _parse(text: str) -> Document:
    if _LONG_KEY.search(re.sub(f"{_QUOTED}|{_COMMENT}", "", text, flags=re.DOTALL)):
        raise RecursionError
    data = tomllib.loads(text)
    level: list[Any] = [data]
    for _ in range(_MAX_DEPTH):
        holders = [each.values() if isinstance(each, dict) else each for each in level]
        level = [each for holder in holders for each in holder if isinstance(each, dict | list)]
    if level:
        raise RecursionError
    return Document(data, text)


def _mended(slip: re.Match[str]) -> str:
    if slip["bare"]:
        # Kept as text: the key's type decides what "400 gp" or "Yes" means.
        return f"{slip['key']}{inline(slip['bare'].strip())} "
    words = slip["double"] if slip["double"] is not None else slip["single"] or slip["flag"]
    return slip[0] if words is None else inline(words)


def _places(text: str) -> Iterator[tuple[KeyPath, int]]:
    """The path and line of every key and list entry of valid TOML."""
    line, table, key, in_key = 1, KeyPath(), KeyPath(), True
    opened: list[tuple[KeyPath, int | None]] = []  # Lists with their current index, and inline tables.
    counts: dict[KeyPath, int] = {}
    brackets = 0
    for token in _TOKEN.findall(text):
        if token == "\n":
            if not opened:
                if brackets:
                    table = _heading(key, brackets > 1, counts)
                    yield table, line
                key, in_key, brackets = (), True, 0
        elif token[0] in "#.":
            pass
        elif token in "]}":
            if opened:
                opened.pop()
                in_key = False
        elif token == ",":
            path, index = opened[-1]
            opened[-1] = (path, None if index is None else index + 1)
            key, in_key = (), index is None
        elif token == "=":
            key, in_key = (*(opened[-1][0] if opened else table), *key), False
            yield key, line
        elif in_key:
            brackets += token == "["
            key += () if token == "[" else (squashed(token),)
        else:
            if opened and (index := opened[-1][1]) is not None:
                key = (*opened[-1][0], index)
                yield key, line
            if token in "[{":
                opened.append((key, 0 if token == "[" else None))
                key, in_key = (), token == "{"
        line += token.count("\n")


def _heading(key: KeyPath, is_list: bool, counts: dict[KeyPath, int]) -> KeyPath:
    path = KeyPath()
    for at, part in enumerate(key, start=1):
        path += (part,)
        if is_list and at == len(key):
            counts[path] = counts.get(path, -1) + 1
        if path in counts:
            path += (counts[path],)
    return path


def inline(value: object) -> str:
    """A value on one line."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{bare(key)} = {inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, float):
        return repr(value)
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")


def bare(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else inline(key)


def lines(keys: dict[str, Any]) -> str:
    """Each key on a line; a list that is too long for one, with a line for each entry."""
    written = []
    for key, value in keys.items():
        line = f"{bare(key)} = {inline(value)}"
        if len(line) > _WIDTH and isinstance(value, list | tuple):
            line = "\n".join([f"{bare(key)} = [", *(f"    {inline(each)}," for each in value), "]"])
        written.append(line)
    return "\n".join(written)
