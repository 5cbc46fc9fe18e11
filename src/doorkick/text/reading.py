"""Reading what people type and save."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from rapidfuzz import fuzz, process, utils

from doorkick.errors import InputError
from doorkick.text.catalogue import say

MAX_FILE_BYTES = 2_000_000

T = TypeVar("T")


def card_id(name: str) -> str:
    """The id of a card called this. An id gives itself, so either may be typed."""
    bare = re.sub(r"^curse!\s*", "", name.strip().casefold())
    return "-".join(re.sub(r"[^\w\s:-]", "", bare).replace("-", " ").replace("_", " ").split())


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that this one was probably meant to be, or "" if none is close."""
    words, plain = list(known), utils.default_process
    # A misspelling of the whole is likelier than a part of something longer.
    for scorer, cutoff in ((fuzz.ratio, 65), (fuzz.WRatio, 85)):
        match = process.extractOne(word[:100], words, scorer=scorer, processor=plain, score_cutoff=cutoff)
        if match:
            return match[0]
    return ""


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A sentence that says that there is no such card, pack, ... and suggests the nearest."""
    guess = nearest(word, known)
    return say("unknown-with-guess" if guess else "unknown", what=what, word=word[:100], guess=guess)


def read_toml(path: Path) -> dict[str, Any]:
    """The contents of a TOML file, however an editor encoded it."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(say("file-unreadable", file=str(path), cause=error.strerror)) from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(say("file-too-big", file=str(path), limit=MAX_FILE_BYTES))
    try:
        return tomllib.loads(_plain(_decode(data)))
    except (ValueError, RecursionError) as error:
        raise InputError(say("file-not-toml", file=str(path), cause=str(error))) from None


def convert(data: object, kind: type[T], where: str) -> T:
    """Plain data as a record, or an error that names `where` and the field."""
    try:
        return msgspec.convert(data, kind, strict=False)
    except (msgspec.ValidationError, RecursionError) as error:
        cause = str(error).replace("`$.", "`").replace("Object contains unknown field", "Unknown key")
        raise InputError(say("invalid", where=where, cause=cause)) from None


def check_format(data: dict[str, Any], newest: int, where: str) -> None:
    """Refuse data of a later release before its unknown keys can confuse."""
    version = data.get("format", 1)
    if isinstance(version, int) and not 1 <= version <= newest:
        raise InputError(say("format-unknown", where=where, format=version, newest=newest))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _plain(text: str) -> str:
    """Without the differences that nobody sees: line ends, no-break spaces, and how accents are stored."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " "))
