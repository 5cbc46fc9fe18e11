"""The words and sentences of a cell."""

import re
from typing import NamedTuple

from doorkick.text.reading import DASHES

COMMA, APART = ",", ";"
QUOTED, QUESTION = "<quoted>", "<question>"

_VOTE = (
    r"(?:(?:let )?(?:the )?(?:table|group|other players) (?:decides?|votes?)|(?:take a )?vote(?= ?:)"
    r"|ask the (?:table|group))\b[ :,-]*"
)
_QUESTION = r"[^?;\n]*\?[?!\"]*|[^;\n]+?(?=\W+if (?:so|yes|not|no)\b|[.!] |[;\n]|$)"
_WORD = re.compile(
    rf"(?i){_VOTE}(?P<question>{_QUESTION})"
    r'|(?<=\w)\(s\)|"(?P<quoted>[^";\n]+)"'
    r"|(?P<range>(?<=\d)-(?=\d)|(?<=\d )-(?= \d))|(?P<plus>(?<=\d)\+(?!\d))"
    r"|(?<!\w)[+-] ?\d+(?!\.\d)|\d{1,3}(?:,\d{3})+|\d+\.\d+|\d+(?=gp?\b)|\b(?:lvl?|level)(?=\d)"
    r"|\b(?:vs|mr|mrs|ms|dr|lvl)\.|\w+(?:'\w+)?|(?P<dash>(?<= )-+(?= )|--+)|\n|[^\s'-]"
)
_MARKS = DASHES | {0x2014: "\0", 0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x2026: "."}
_IDLE = ("the", "immediately", "instantly", "simply", "just", "now", "currently", "please", "outright")
_SAME = {
    **dict.fromkeys(_IDLE, ""),
    **dict.fromkeys((":", "\0"), COMMA),
    **dict.fromkeys(("lv", "lvl", "lvl."), "level"),
    **dict.fromkeys(("vs", "vs.", "versus"), "against"),
    **dict.fromkeys(("cannot", "can't", "cant"), "can not"),
    **dict.fromkeys(("won't", "wont"), "will not"),
    **dict.fromkeys(("you're", "youre"), "you are"),
    **{f"{verb}n{mark}t": f"{verb} not" for verb in ("do", "does", "did", "is", "are", "has", "have", "must")
       for mark in ("'", "")},
    **{f"{who}'s": f"{who} is" for who in ("it", "he", "she", "who", "there", "that")},
    **{f"{who}'{end}": f"{who} {verb}" for who in ("you", "they")
       for end, verb in (("ll", "will"), ("ve", "have"))},
    "(s)": "", "(": "<open>", ")": "<close>", "they're": "they are",
    "an": "a", "&": "and", "/": "or", "\n": APART, "!": ".", "armour": "armor",
    "lvls": "levels", "loose": "lose", "looses": "loses", "neighbour": "neighbor", "neighbours": "neighbors",
    "whilst": "while", "till": "until", "til": "until", "noone": "nobody", "runaway": "run away",
    "oneshot": "one shot", "oneshots": "one shots", "reroll": "re roll", "rerolls": "re roll",
}  # fmt: skip
_BASES = {"has": "have", "is": "be", "are": "be", "dice": "die", "people": "person"}
_NOT_PLURAL = ("its", "as", "his", "was", "yes", "less", "plus", "yours", "theirs", "this", "us", "others")


class Word(NamedTuple):
    text: str
    """In lower case, and spelled one way."""
    typed: str
    start: int
    end: int

    @property
    def forms(self) -> set[str]:
        """All that a rule may call it: itself, with "!" for exactly that, and what it may be an s on."""
        text, forms = self.text, {self.text, f"{self.text}!", _BASES.get(self.text, self.text)}
        if self.has_s and text not in _BASES:
            forms |= {text[:-1], re.sub("ies$", "y", text), re.sub("(?<=[osxh])es$", "", text)}
        return forms

    @property
    def has_s(self) -> bool:
        """It is a plural, or a verb in the third person."""
        return self.text.endswith("s") and not self.text.endswith("ss") and self.text not in _NOT_PLURAL


Words = tuple[Word, ...]


def words_of(text: str) -> Words:
    """Without the words and marks that mean nothing. A question or a quotation is one word."""
    words = []
    for found in _WORD.finditer(text.translate(_MARKS)):
        typed, kind = text[slice(*found.span(found.lastgroup or 0))], found.lastgroup or ""
        marked = {"question": QUESTION, "quoted": QUOTED, "range": "to", "plus": "or more", "dash": COMMA}
        plain = found[0].casefold().replace(" ", "")
        same = marked.get(kind) or _SAME.get(plain, re.sub("(?<=.)'s$", " 's", plain))
        words += [Word(each, typed, *found.span()) for each in same.split()]
    return tuple(words)


def sentences_of(text: str) -> list[tuple[Words, bool]]:
    """Each with whether a semicolon or a line's end sets it apart from the one before."""
    sentences: list[tuple[Words, bool]] = []
    words: list[Word] = []
    apart = False
    for word in (*words_of(text), Word(".", "", 0, 0)):
        if word.text not in (".", APART):
            words += [word] if word.text != COMMA or (words and words[-1].text != COMMA) else []
            continue
        if words:
            sentences.append((tuple(words[:-1] if words[-1].text == COMMA else words), apart))
            words, apart = [], False
        apart |= word.text == APART
    return sentences


def key_of(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in words_of(name.replace('"', "")))
