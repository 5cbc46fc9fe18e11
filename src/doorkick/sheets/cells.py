"""What the phrases in a cell mean, or why they mean nothing."""

import re
from typing import Any

from rapidfuzz import fuzz, process, utils

from doorkick.errors import InputError
from doorkick.packs.flaws import MONSTER_KINDS
from doorkick.sheets.grammar import Bearer, Reader, table
from doorkick.sheets.terms import Lexicon
from doorkick.text.catalogue import say
from doorkick.text.reading import nearest

MAX_CELL = 600
MAX_WORDS = 60

Clause = dict[str, Any]

# A question, and a name in quotes, may hold what would otherwise end a phrase.
_PIECE = re.compile(r'(?i)(?:table decides[^?;\n]*\?|"[^"\n;]*"|\b(?:vs|mr|mrs|ms|dr)\.|[.!](?! )|[^;\n.!])+')
_GOES_ON = re.compile(r"(?i)(?:otherwise|else|or|if (?:so|yes|not?|you have none)|on (?:an? )?\d)\b")


def bearer_of(kind: str) -> Bearer:
    return "monster" if kind in MONSTER_KINDS else "character"


def clauses_in(cell: str, kind: str, lexicon: Lexicon) -> tuple[list[tuple[str, Clause]], list[str]]:
    """Each clause with the words that it came from, and a sentence for each phrase that is not understood."""
    if len(cell) > MAX_CELL:
        return [], [say("sheet-long-cell", limit=MAX_CELL)]
    clauses, complaints = [], []
    for piece in _pieces(cell):
        try:
            clauses += [(piece, clause) for clause in _read(piece, kind, lexicon)]
        except InputError as error:
            complaints.append(str(error))
    return clauses, list(dict.fromkeys(complaints))


def _pieces(cell: str) -> list[str]:
    pieces: list[str] = []
    for piece in (each.strip(" ,") for each in _PIECE.findall(cell)):
        if pieces and _GOES_ON.match(piece):
            pieces[-1] += f" {piece}" if pieces[-1].endswith("?") else f", {piece}"
        elif piece.strip(".!"):
            pieces.append(piece)
    return pieces


def _read(piece: str, kind: str, lexicon: Lexicon) -> list[Clause]:
    bearer = bearer_of(kind)
    reader = Reader(piece, bearer, lexicon)
    if len(reader.words) > MAX_WORDS:
        raise InputError(say("sheet-long-phrase", limit=MAX_WORDS))
    clauses: list[Clause] | None = reader.whole("clauses")
    if clauses is not None:
        return clauses
    if Reader(piece, "character" if bearer == "monster" else "monster", lexicon).whole("clauses"):
        raise InputError(say("sheet-wrong-kind", phrase=piece, kind=kind))
    guess = _respelled(reader) or _nearest_example(piece, bearer)
    raise InputError(say("sheet-unknown-phrase", phrase=piece, guess=guess))


def _respelled(reader: Reader) -> str:
    """The phrase with one name or sign put right, if that is all that it needs."""
    for at in sorted(reader.wanted, reverse=True)[:3]:
        word = reader.words[at]
        typed = reader.text[word.start : word.end]
        known = [
            each for what in reader.wanted[at] for each in reader.lexicon.spellings.get(what, {}).values()
        ]
        for better in filter(
            None, (nearest(typed, known), f"+{typed}" if typed.isdigit() else f"player {typed}")
        ):
            text = f"{reader.text[: word.start]}{better}{reader.text[word.end :]}"
            if Reader(text, reader.bearer, reader.lexicon).whole("clauses"):
                return text
    return ""


def _nearest_example(piece: str, bearer: Bearer) -> str:
    phrases = [phrase for phrases in table().values() for phrase in phrases if phrase.on in (None, bearer)]
    examples = [phrase.example for phrase in phrases if phrase.example]
    found = process.extractOne(piece, examples, scorer=fuzz.ratio, processor=utils.default_process)
    numbers = iter(re.findall(r"\d+", piece))
    example = re.sub(r"\d+", lambda old: next(numbers, old[0]), found[0] if found else examples[0])
    counted = r"(\d+) (level|item|treasure|card)s?\b"
    return re.sub(counted, lambda each: f"{each[1]} {each[2]}{'s' * (each[1] != '1')}", example)
