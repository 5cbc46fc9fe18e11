"""Reading what people type and save."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from rapidfuzz import fuzz, process, utils

from doorkick.errors import InputError
from doorkick.text.catalogue import say

MAX_FILE_BYTES = 2_000_000

DASHES = dict.fromkeys((0x2010, 0x2011, 0x2013, 0x2014, 0x2212), "-")

_SPACES = {0xA0: " ", 0x2009: " ", 0x202F: " ", 0x200B: "", 0xFEFF: ""}
_NUMBER = re.compile(
    r"(?P<sign>[+-]?) ?(?P<digits>\d{1,3}(?:[, '\u2019]\d{3}){1,2}|\d{1,9})(?:[.,]00?)?"
    r" ?(?:gp?|gold(?: pieces?)?|hands?|levels?|treasures?|cop(?:y|ies)|x)?\.?",
    re.IGNORECASE,
)
_SCIENTIFIC = re.compile(r"[+-]?\d(?:[.,]\d{1,15})?E[+-]0?\d", re.IGNORECASE)
_YES = ("yes", "y", "x", "true", "1", "on", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}")
_NO = ("no", "n", "", "-", "false", "0", "off")

T = TypeVar("T")


def card_id(name: str) -> str:
    """The id of a card called this. An id gives itself, so either may be typed."""
    bare = re.sub(r"^curse!\s*", "", unicodedata.normalize("NFC", name).strip().casefold())
    return "-".join(re.sub(r"[^\w\s:-]", "", bare).replace("-", " ").replace("_", " ").split())


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that this one was probably meant to be, or "" if none is close."""
    words, simple = list(known), utils.default_process
    # A misspelling of the whole is likelier than a part of something longer.
    for scorer, cutoff in ((fuzz.ratio, 65), (fuzz.WRatio, 85)):
        match = process.extractOne(word[:100], words, scorer=scorer, processor=simple, score_cutoff=cutoff)
        if match:
            return match[0]
    return ""


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A sentence that says that there is no such card, pack, ... and suggests the nearest."""
    guess = nearest(word, known)
    return say("unknown-with-guess" if guess else "unknown", what=what, word=word[:100], guess=guess)


def squashed(word: str) -> str:
    """Only the letters and digits, in lower case: "Bad Stuff" and "bad_stuff" are one word."""
    return re.sub(r"[\W_]", "", word.casefold())


def whole_number(text: str) -> int | None:
    """The number in "+3", "1,200", "2.0", "1.2E+03" or "400 gp". None for "1.200", which is ambiguous."""
    text = text.strip().translate(DASHES)
    if _SCIENTIFIC.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        return int(number) if number == int(number) else None
    found = _NUMBER.fullmatch(text)
    return int(found["sign"] + re.sub(r"\D", "", found["digits"])) if found else None


def yes_or_no(text: str) -> bool | None:
    word = text.strip().casefold()
    return True if word in _YES else False if word in _NO else None


def read_bytes(path: Path) -> bytes:
    """A file's contents, if they are within the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(say("file-unreadable", file=str(path), cause=error.strerror)) from None
    check_size(len(data), str(path))
    return data


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(say("file-too-big", file=name, limit=MAX_FILE_BYTES))


def decoded(data: bytes, name: str) -> str:
    """The text in a file, however an editor encoded it."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text
    raise InputError(say("file-not-text", file=name))


def plain(text: str) -> str:
    """Without the differences that nobody sees: line ends, odd spaces, and how accents are stored."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text).translate(_SPACES))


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
