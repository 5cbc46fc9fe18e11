"""What a cell's sentences give a card, or why they give nothing."""

import json
from collections.abc import Callable, Iterator
from itertools import islice, pairwise, product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

import doorkick.sheets.grammar  # noqa: F401
from doorkick.sheets.meaning.card import keys_for
from doorkick.sheets.nodes import Doubt, Keys, Nodes, Unfit, within
from doorkick.sheets.parser import MAX_STEPS, Tangled, known_words, parse
from doorkick.sheets.sheet import BAD_STUFF
from doorkick.sheets.terms import FOR_THE_TABLE, Lexicon, is_story, terms_in, unknown_among
from doorkick.sheets.words import Words, sentences_of
from doorkick.text.catalogue import say

MAX_CELL = 600
MAX_WORDS = 60
MAX_READINGS = 32

_SETUP_STEPS = 200


class Misread(NamedTuple):
    sentence: str
    """What is wrong."""
    unread: tuple[str, ...] = ()
    """See `Problem.unread`."""
    warning: bool = False


def read(
    cell: str, place: str, figures: Keys, lexicon: Lexicon, worded: Callable[[Keys], str]
) -> tuple[Keys, list[Misread]]:
    """The keys that the cell gives a card with these figures. `worded` says what such keys do."""
    if len(cell) > MAX_CELL:
        return {}, [Misread(say("sheet-long-cell", limit=MAX_CELL))]
    text = (
        cell[1:-1]
        if cell[:1] + cell[-1:] in ('""', "\u201c\u201d") and len(cell.split(cell[-1])) <= 3
        else cell
    )
    reader = _Reader(text, place, figures, lexicon)
    try:
        story = reader.take_story()
        found = reader.keys(worded)
    except Tangled:
        return {}, [Misread(say("sheet-too-tangled"))]
    if isinstance(found, list):
        return {}, found
    return (
        (
            found | {"flavor": f"{story}."},
            [Misread(say("sheet-story", phrase=story), ("", story), warning=True)],
        )
        if story
        else (found, [])
    )


def has_only_known_words(cell: str, lexicon: Lexicon) -> bool:
    """A quick test that a cell must pass to be read."""
    known = known_words()
    return not any(
        unknown_among(words, terms_in(words, lexicon, known), known) for words, _ in sentences_of(cell)
    )


class _Reader:
    def __init__(self, text: str, place: str, figures: Keys, lexicon: Lexicon) -> None:
        self.text, self.place, self.figures, self.lexicon = text, place, figures, lexicon
        self.sentences = sentences_of(text)

    def take_story(self) -> str:
        """Bad Stuff may open with what the monster does, as in "He talks for hours. Lose a level"."""
        words = self.sentences[0][0] if self.place == BAD_STUFF and len(self.sentences) > 1 else ()
        if not (words and is_story(words) and self._strange(words)):
            return ""
        del self.sentences[0]
        return self._typed(words)

    def keys(self, worded: Callable[[Keys], str]) -> Keys | list[Misread]:
        if any(len(words) > MAX_WORDS for words, _ in self.sentences):
            return [Misread(say("sheet-long-phrase", limit=MAX_WORDS))]
        parsed = [self._meanings(words, apart) for words, apart in self.sentences]
        unread = [words for (words, _), meanings in zip(self.sentences, parsed, strict=True) if not meanings]
        if unread:
            return list(dict.fromkeys(map(self._not_understood, unread)))
        found, fault = self._cards(parsed)
        if len(found) == 1:
            return found[0]
        # The sentence at fault is the first with which it goes wrong in that way.
        count = next(
            it
            for it in range(1, len(parsed) + 1)
            if (part := self._cards(parsed[:it]))[1] == fault and len(part[0]) != 1
        )
        phrase = self._typed(self.sentences[count - 1][0])
        if found:
            one, other = map(worded, found[:2])
            return [Misread(say("sheet-two-readings", phrase=phrase, one=one, other=other), ("", phrase))]
        fault = "sheet-not-bad-stuff" if (fault, self.place) == ("sheet-wrong-kind", BAD_STUFF) else fault
        return [Misread(say(fault, phrase=phrase, kind=self.figures["kind"]), ("", phrase))]

    def _typed(self, words: Words) -> str:
        """With the "the" that it may begin with."""
        start = words[0].start
        start -= 4 * (self.text[max(start - 4, 0) : start].casefold() == "the ")
        return self.text[start : words[-1].end]

    def _meanings(self, words: Words, apart: bool = False) -> list[Nodes]:
        terms = terms_in(words, self.lexicon, known_words())
        if unknown_among(words, terms, known_words()):
            return []
        if self.lexicon.patience < 0:
            raise Tangled
        key = (words, self.place)
        try:
            meanings, steps = parse(words, terms, self.place)
        except Tangled:
            self.lexicon.patience -= MAX_STEPS
            raise
        self.lexicon.patience -= 0 if key in self.lexicon.read else steps + _SETUP_STEPS
        self.lexicon.read.add(key)
        found: list[Nodes] = json.loads(json.dumps(meanings))
        for nodes in found:
            for node in nodes[: int(apart)]:
                node["apart"] = True
            for node in within(nodes):
                self._put_question(node)
        # A slip of the finger in "if you are a Wizzard" is not for the table to decide.
        guessed = any(term.kind in FOR_THE_TABLE for term in terms)
        return [] if guessed and found and self._respelled(words) else found

    def _put_question(self, node: Keys) -> None:
        if "asks" in node:
            node["question"] = f"Is it true that {self.text[slice(*node.pop('asks'))]}?"
        elif "fits" in node:
            node["question"] = f"Is it up against {self.text[slice(*node.pop('fits'))]}?"
        elif "dares" in node:
            dare = self.text[slice(*node.pop("dares"))].strip(" ,")
            node["question"] = f"Did you {dare[0].lower()}{dare[1:]}?"

    def _cards(self, parsed: list[list[Nodes]]) -> tuple[list[Keys], str]:
        """The different cards that the parses make. If there is none, the message that says why."""
        readings = list(islice(product(*parsed), MAX_READINGS + 1))
        if len(readings) > MAX_READINGS:
            raise Tangled
        found, faults = {}, []
        for reading in readings:
            self.lexicon.patience -= 5 * len(reading)
            try:
                keys = keys_for([node for nodes in reading for node in nodes], self.place, self.figures)
                found[json.dumps(keys, sort_keys=True)] = keys
            except Doubt as doubt:
                return [], doubt.args[0]
            except Unfit as unfit:
                faults.append(unfit.args[0])
        return list(found.values()), "" if found else faults[0]

    def _strange(self, words: Words) -> list[int]:
        terms = [it for it in terms_in(words, self.lexicon, known_words()) if it.kind not in FOR_THE_TABLE]
        return unknown_among(words, terms, known_words())

    def _not_understood(self, words: Words) -> Misread:
        phrase, strange = self._typed(words), [words[at] for at in self._strange(words)]
        start = words[-1].end - len(phrase)
        cuts = [
            start,
            *(at for span in dict.fromkeys((it.start, it.end) for it in strange) for at in span),
            words[-1].end,
        ]
        pieces = tuple(self.text[one:other] for one, other in pairwise(cuts)) if strange else ("", phrase)
        listed = ", ".join(dict.fromkeys(f'"{word.typed}"' for word in strange[:5]))
        cause = (
            say("sheet-unknown-words", phrase=phrase, words=listed, count=len(strange))
            if strange
            else say("sheet-unknown-phrase", phrase=phrase)
        )
        guess = self._respelled(words) or self._named(words)
        return Misread(say("sheet-guess", cause=cause, guess=guess) if guess else cause, pieces)

    def _respelled(self, words: Words) -> str:
        """The sentence with its unknown words put right, if they are a slip away from just one reading."""
        strange = self._strange(words)
        if not 0 < len(strange) <= 2:
            return ""
        names = [name for each in self.lexicon.spellings.values() for name in (*each.values(), *each)]
        known = [*names, *sorted(known_words()), *(f"{word}s" for word in sorted(known_words()))]
        options = [list(_near(words[at].typed, known)) for at in strange]
        tried = (
            self._with(words, dict(zip(strange, each, strict=True))) for each in islice(product(*options), 6)
        )
        found = {repr(meanings): text for text in reversed(list(tried)) if (meanings := self._plainly(text))}
        return next(iter(found.values())) if len(found) == 1 else ""

    def _named(self, words: Words) -> str:
        strange = self._strange(words)
        word = words[strange[0]] if len(strange) == 1 else None
        if word is None or not word.typed.istitle() or word.has_s:
            return ""
        text = self._with(words, {strange[0]: f"player {word.typed}"})
        return text if self._plainly(text) else ""

    def _with(self, words: Words, changes: dict[int, str]) -> str:
        text, start = self.text[: words[-1].end], words[-1].end - len(self._typed(words))
        for at in sorted(changes, reverse=True):
            text = f"{text[: words[at].start]}{changes[at]}{text[words[at].end :]}"
        return text[start:]

    def _plainly(self, text: str) -> list[Nodes]:
        """The meanings of a sentence that has no unknown word."""
        other = _Reader(text, self.place, self.figures, self.lexicon)
        words = other.sentences[0][0] if len(other.sentences) == 1 else ()
        return other._meanings(words) if words and not other._strange(words) else []


def _near(typed: str, known: list[str]) -> Iterator[str]:
    slips = 2 if len(typed) > 6 else 1 if len(typed) > 3 else 0
    found = process.extract(
        typed, known, scorer=OSA.distance, processor=str.casefold, score_cutoff=slips, limit=3
    )
    yield from (word for word, _, _ in found)
