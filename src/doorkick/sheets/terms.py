"""The terms that no grammar can list: numbers, names, and what the table decides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from doorkick.sheets.words import COMMA, QUESTION, QUOTED, Word, Words, key_of

FOR_THE_TABLE = ("fact", "feature", "dare")

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_LONGEST_TERM = 6
_DARES = (
    "sing dance tell say speak talk recite name shout whistle hum bark moo quack do perform imitate mime "
    "compliment apologize apologise stand clap drink rhyme beg bow howl roar"
)
_OF_THE_GAME = (
    "level item card monster combat fight treasure door curse roll die gold race class turn hand helper help "
    "armor headgear footgear weapon bonus discard draw lose gain win run escape kill play deck player"
    " munchkin"
)
_OF_RULES = "your yours not no can may must until take steal everything all every each next dead death"
_ENDS_A_CLAUSE = (
    COMMA,
    "<open>",
    "<close>",
    "or",
    "and",
    "but",
    "then",
    "otherwise",
    "else",
    "instead",
    "if",
    "unless",
)


class Term(NamedTuple):
    kind: str
    start: int
    end: int
    value: int | str


def plural_of(name: str) -> str:
    for ending, plural in (("(?<=[sxz])|(?<=[cs]h)", "es"), ("(?<![aeiou])y", "ies"), ("(?<=[lr])f", "ves")):
        if re.search(f"(?:{ending})$", name):
            return re.sub(f"(?:{ending})$", plural, name, count=1)
    return f"{name}s"


@dataclass
class Lexicon:
    """For "trait", "tag", "slot" and "kind": the id for each way to write one, and how to write each id."""

    ids: dict[str, dict[tuple[str, ...], str]]
    spellings: dict[str, dict[str, str]]
    patience: int = 3_000_000
    """The steps left for reading all of one sheet."""
    read: set[object] = field(default_factory=set)
    """The sentences that have been paid for."""

    def learn(self, what: str, name: str, spelling: str, *others: str) -> None:
        self.spellings.setdefault(what, {})[name] = spelling
        for each in (name, spelling, *others):
            for form in (each, f"{each}s", plural_of(each)):
                self.ids.setdefault(what, {}).setdefault(key_of(form), name)

    def find(self, what: str, typed: str) -> str | None:
        return self.ids.get(what, {}).get(key_of(typed))


def terms_in(words: Words, lexicon: Lexicon, known: frozenset[str]) -> tuple[Term, ...]:
    """`known` has the grammar's own words, which are never taken for a name."""
    terms = [term for at, word in enumerate(words) for term in _of_one_word(word, at)]
    for at in range(len(words)):
        for end in range(at + 1, min(at + _LONGEST_TERM, len(words)) + 1):
            key = tuple(word.text for word in words[at:end])
            key = key_of(words[at].typed) if key == (QUOTED,) else key
            terms += [Term(what, at, end, ids[key]) for what, ids in lexicon.ids.items() if key in ids]
    strange = unknown_among(words, terms, known)
    labelled = 0 in strange and words[1:2] and words[1].typed == ":" and words[0].typed.istitle()
    if labelled and not words[0].has_s and words[0].text not in _first_names():
        terms.append(Term("label", 0, 1, words[0].typed))
    return (*terms, *_names(words, strange), *_for_the_table(words, strange))


def unknown_among(words: Words, terms: list[Term] | tuple[Term, ...], known: frozenset[str]) -> list[int]:
    """The places of the words that are neither the grammar's nor in a term."""
    covered = {at for term in terms for at in range(term.start, term.end)}
    return [at for at, word in enumerate(words) if at not in covered and known.isdisjoint(word.forms)]


def _of_one_word(word: Word, at: int) -> Iterator[Term]:
    text = word.text
    if text in _NUMBERS.split():
        yield Term("number", at, at + 1, _NUMBERS.split().index(text))
    elif re.fullmatch(r"\d[\d,]{0,9}", text):
        yield Term("number", at, at + 1, int(text.replace(",", "")))
    elif re.fullmatch(r"[+-]\d{1,9}", text):
        yield Term("signed", at, at + 1, int(text))
    elif text == QUOTED:
        yield Term("name", at, at + 1, word.typed)
    elif text == QUESTION and (question := word.typed.strip(' -"\u201c\u201d')):
        # A quotation that only ends the question keeps both its marks.
        inner = len(re.findall('["\u201c\u201d]', question)) % 2
        yield Term("question", at, at + 1, word.typed.strip() if inner else question)


@cache
def _first_names() -> frozenset[str]:
    return frozenset(files(__package__).joinpath("first_names.txt").read_text(encoding="utf-8").split())


def _names(words: Words, strange: list[int]) -> Iterator[Term]:
    """A common first name is one by itself. Any other needs "player" or "named" in front."""
    for at, word in enumerate(words):
        after = words[at - 1].text if at else ""
        if at in strange and word.text in _first_names():
            yield Term("first_name", at, at + 1, word.typed.title())
        if after not in ("player", "named", "called") or not word.text[0].isalpha():
            continue
        titled = word.typed.istitle() and not words[at - 1].typed.istitle()
        if titled or after != "player" or (at in strange and not word.text.endswith(("ing", "ed"))):
            yield Term("name", at, at + 1, word.typed)
            second = words[at + 1] if at + 1 in strange else None
            if second and second.text.isalpha() and second.typed.istitle() == word.typed.istitle():
                yield Term("name", at, at + 2, f"{word.typed} {second.typed}")


def _for_the_table(words: Words, strange: list[int]) -> Iterator[Term]:
    """What only the table can tell: "if you brought snacks", "sing a song". It has no word of the game."""
    texts = [word.text for word in words]
    starts = [("fact", at + 1) for at, text in enumerate(texts) if text in ("if", "unless")]
    starts += [
        ("feature", at + 1)
        for at, text in enumerate(texts)
        if text in ("with", "wearing", "who") and "against" in texts[:at]
    ]
    for kind, start in [*starts, *[("dare", 0)] * (texts[0] in _DARES.split())]:
        end = next((at for at in range(start, len(words)) if texts[at] in _ENDS_A_CLAUSE), len(words))
        span = words[start:end]
        gamelike = any(not word.forms.isdisjoint(_OF_THE_GAME.split()) for word in span)
        # "If you are a Vampire" is likelier about a card that the box lacks.
        is_a = (
            re.fullmatch(r"\w+ (are|is)( not)?( a)? \w+", " ".join(texts[start:end])) and texts[start] != "it"
        )
        news = [at for at in strange if start <= at < end]
        if news and len(span) > (kind == "fact") and not gamelike and not is_a:
            yield Term(kind, start, end, "")


def is_story(words: Words) -> bool:
    """Whether it tells of the monster, with nothing that could be a rule: no number, no thing of yours."""
    barred = {*_OF_THE_GAME.split(), *_NUMBERS.split(), *_ENDS_A_CLAUSE, *_OF_RULES.split()} - {"and", COMMA}
    plain = all(word.text.isalpha() or word.text == COMMA for word in words)
    return (
        words[0].text in ("he", "she", "it")
        and plain
        and all(barred.isdisjoint(word.forms) for word in words)
    )
