"""Reading what people type and save."""

import logging
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from rapidfuzz import fuzz, process, utils

from doorkick.errors import InputError
from doorkick.text.catalogue import say

MAX_FILE_BYTES = 2_000_000

DASHES = dict.fromkeys((0x2010, 0x2011, 0x2013, 0x2014, 0x2212), "-")

_SPACES = {0xA0: " ", 0x2009: " ", 0x202F: " ", 0x200B: "", 0xFEFF: ""}
_BREAKS = re.compile(r"[\v\f\x85\u2028\u2029]")
# With a terminal's colour codes, and marks that turn all text after them. Joiners stay, as emoji need them.
_CONTROLS = re.compile(r"\x1b\[[\d;]{0,30}m|[\0-\x08\r-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_CODE_PAGES = ("Windows-1252", "Windows-1251")
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *_CODE_PAGES)
_OTHER_FORMATS = {
    "JSON": r'(?:\[\s*+)*+\{\s*+["}]|(?:\[\s*+)++"[^"\n]*+"\s*+,',
    "HTML/XML": r"<[?!A-Za-z]",
    "RTF": r"\{\\rtf",
}
_SIGNATURES = {b"%PDF": "PDF", b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG", b"GIF87a": "GIF", b"GIF89a": "GIF"}
_NUMBER = re.compile(
    r"(?P<sign>[+-]?) ?(?P<digits>\d{1,3}(?:[, '\u2019]\d{3}){1,2}|\d{1,9})(?:[.,]00?)?"
    r" ?(?:gp?|gold(?: pieces?)?|hands?|levels?|treasures?|cop(?:y|ies)|x)?\.?",
    re.IGNORECASE,
)
_COMPUTED = re.compile(r"[+-]?(?:\d{1,9}[.,]\d{6,30}|\d(?:[.,]\d{1,30})?E(?:\+?0?\d|-\d\d?))", re.IGNORECASE)
_ROUNDING = Decimal("1e-9")
_YES = ("yes", "y", "x", "true", "1", "on", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}")
_YES_ABROAD = ("oui", "vrai", "ja", "sant", "так", "істина", "истина", "тийм", "үнэн")
_NO_ABROAD = ("non", "faux", "nej", "falskt", "ні", "хибність", "ложь", "үгүй", "худал")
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
    """The number in "+3", "1,200", "2.0", "1.2E+03", "400 gp" or a formula's "1100.0000000000002".

    None for "1.200", which is ambiguous.
    """
    text = text.strip().translate(DASHES)
    if _COMPUTED.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        return round(number) if abs(number - round(number)) < _ROUNDING else None
    found = _NUMBER.fullmatch(text)
    return int(found["sign"] + re.sub(r"\D", "", found["digits"])) if found else None


def yes_or_no(text: str) -> bool | None:
    word = text.strip().casefold()
    return True if word in _YES + _YES_ABROAD else False if word in _NO + _NO_ABROAD else None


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


class Decoded(NamedTuple):
    text: str
    remark: str
    """Names the encoding if it is not Unicode, as it is then a guess. Else ""."""


def decoded(data: bytes, name: str) -> Decoded:
    """The text in a file, however an editor encoded it."""
    import chardet  # Slow to import, and most commands read no file of the user's.

    for signature, other in _SIGNATURES.items():
        if data.startswith(signature):
            raise InputError(say("file-other-format", file=name, format=other))
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES + 1)["encoding"]
    try:
        text = data.decode(encoding or "")
    except (LookupError, UnicodeDecodeError):
        raise InputError(say("file-not-text", file=name)) from None
    return Decoded(text, say("file-encoding", encoding=encoding) if encoding in _CODE_PAGES else "")


def read_text(path: Path) -> str:
    """A user's file. An encoding that had to be guessed is logged, which a command shows on stderr."""
    text, remark = decoded(read_bytes(path), str(path))
    if remark:
        logging.getLogger(__name__).warning(say("pack-warning", where=str(path), cause=remark))
    return text


def refuse_other_formats(text: str, name: str) -> None:
    """For text that could not be read: if it is plainly in another format, that is the cause to name."""
    for other, start in _OTHER_FORMATS.items():
        if re.match(start, text.lstrip()):
            raise InputError(say("file-other-format", file=name, format=other))


def plain(text: str) -> str:
    """Without the differences that nobody sees: line ends, odd spaces, and how accents are stored."""
    return unicodedata.normalize("NFC", without_controls(re.sub(r"\r\n?", "\n", text)).translate(_SPACES))


def without_controls(text: str) -> str:
    """Tabs and line ends stay."""
    return _CONTROLS.sub("", _BREAKS.sub(" ", text))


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
