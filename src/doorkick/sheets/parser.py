"""Rules of grammar, and all that a sentence can mean by them.

A wording is words and {slots}, with a|b for either word, [optional parts], (groups), and / between
alternatives. A word also fits itself with an s, unless it ends in "!". A comma is optional, and ",!" is a
needed one. A word in capitals stands for a group of `synonyms`. {n2} is a second {n}.

Lark's Earley parser finds every parse. Its time grows with the grammar, so each sentence gets only the rules
that its own words can fill.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any, NamedTuple

from lark.common import LexerConf, ParserConf
from lark.exceptions import UnexpectedInput
from lark.grammar import NonTerminal, Rule, Symbol, Terminal
from lark.parsers.earley import Parser

from doorkick.sheets.terms import Term
from doorkick.sheets.words import COMMA, Words

MAX_STEPS = 40_000
"""For one sentence. A usual one takes a few hundred."""

_START = "sentence"
_PART = re.compile(r"[][()/]|\{\w+\}|[^][()/\s,]+|,!?")


class Either(list[Any]):
    """What a rule returns if its words can mean several things."""


class Tangled(Exception):
    """The sentence takes too many steps."""


class Parse(NamedTuple):
    meanings: tuple[Any, ...]
    steps: int


class _Slot(NamedTuple):
    name: str
    kind: str


_Parts = tuple["frozenset[str] | _Slot | list[_Parts]", ...]
"""One of several words, a slot, or alternatives, of which one is empty if they are optional."""
_Filled = tuple[str | _Slot, ...]


class _Wording(NamedTuple):
    kind: str
    parts: _Parts
    needs: tuple[frozenset[str], ...]
    """A sentence must have a word of each."""
    meaning: Any


_rules: list[tuple[str, Any, tuple[str, ...]]] = []
_synonyms: dict[str, str] = {}


def rule(kind: str, meaning: Any, *wordings: str) -> None:
    """`meaning` is a value, or a function of the slots that are filled, which returns None for nonsense.

    It may also ask for the `words` that it spans, and the `place` of the cell.
    """
    _rules.append((kind, meaning, wordings))


def synonyms(**groups: str) -> None:
    _synonyms.update(groups)


def same(**slots: Any) -> Any:
    """The meaning of a rule that only passes on its one slot."""
    return next(iter(slots.values()))


def _alternatives(tokens: Iterator[str]) -> list[_Parts]:
    found: list[_Parts] = [()]
    for token in tokens:
        if token in ")]":
            break
        if token == "/":
            found.append(())
        else:
            found[-1] += (_part(token, tokens),)
    return found


def _part(token: str, rest: Iterator[str]) -> "frozenset[str] | _Slot | list[_Parts]":
    if token in "([":
        return _alternatives(rest) + [()] * (token == "[")
    if token == COMMA:
        return [(frozenset([COMMA]),), ()]
    if token.startswith("{"):
        return _Slot(token[1:-1], token[1:-1].rstrip("23"))
    words = frozenset(each for each in token.split("|") if not each.isupper())
    groups = [parts for each in token.split("|") if each.isupper() for parts in _group(each)]
    return [*groups, *[(words,)] * bool(words)] if groups else words


@cache
def _group(name: str) -> list[_Parts]:
    return _alternatives(iter(_PART.findall(_synonyms[name])))


def _needs(parts: _Parts) -> Iterator[frozenset[str]]:
    for part in parts:
        if isinstance(part, frozenset):
            yield part
        elif isinstance(part, list):
            firsts = [next(_needs(each), frozenset()) for each in part]
            yield from [frozenset().union(*firsts)] if all(firsts) else []


@cache
def _wordings() -> list[_Wording]:
    return [
        _Wording(kind, parts, tuple(_needs(parts)), meaning)
        for kind, meaning, wordings in _rules
        for wording in wordings
        for parts in _alternatives(iter(_PART.findall(wording)))
    ]


@cache
def known_words() -> frozenset[str]:
    texts = [*_synonyms.values(), *(wording for _, _, wordings in _rules for wording in wordings)]
    words = re.findall(r"[^][()/|\s,!A-Z]+", re.sub(r"\{\w+\}", "", " ".join(texts)))
    return frozenset([*words, COMMA])


@lru_cache(maxsize=4096)
def parse(words: Words, terms: tuple[Term, ...], place: str) -> Parse:
    """Every distinct meaning of the sentence. They are shared, and must not be changed. Raises Tangled."""
    reading = _Reading(words, terms, place)
    return Parse(reading.meanings(), reading.steps)


class _Reading:
    def __init__(self, words: Words, terms: tuple[Term, ...], place: str) -> None:
        self.words, self.place, self.steps = words, place, 0
        self.forms = [word.forms for word in words]
        self.rules: dict[tuple[str, tuple[Symbol, ...]], list[tuple[_Filled, Any]]] = defaultdict(list)
        self.found: dict[int, list[Any]] = {}
        for term in terms:
            self._add(term.kind, tuple(word.text for word in words[term.start : term.end]), term)
        present = set().union(*self.forms)
        fitting = [each for each in _wordings() if not any(map(present.isdisjoint, each.needs))]
        self.kinds = {term.kind for term in terms}
        self._find_kinds(fitting)
        for wording in (each for each in fitting if each.kind in self.kinds):
            for filled in dict.fromkeys(filled for filled, _ in self._filled(wording.parts, 0)):
                self._add(wording.kind, filled, wording.meaning)

    def _add(self, kind: str, filled: _Filled, meaning: Any) -> None:
        symbols = [NonTerminal(it.kind) if isinstance(it, _Slot) else Terminal(it) for it in filled]
        if symbols:
            self.rules[kind, tuple(symbols)].append((filled, meaning))

    def _step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise Tangled

    def _find_kinds(self, wordings: list[_Wording]) -> None:
        """The kinds of phrase that these words might make."""
        before = -1
        while len(self.kinds) > before:
            before = len(self.kinds)
            for each in wordings:
                if each.kind not in self.kinds and any(it for it, _ in self._filled(each.parts, 0)):
                    self.kinds.add(each.kind)

    def _filled(self, parts: _Parts, at: int) -> Iterator[tuple[_Filled, int]]:
        """Each way to fill the parts with words that come in that order, and the earliest that it ends."""
        if not parts:
            yield (), at
            return
        part = parts[0]
        heads: Any
        if isinstance(part, _Slot):
            heads = [((part,), at + 1)] if part.kind in self.kinds and at < len(self.words) else []
        elif isinstance(part, frozenset):
            places = [it for it in range(at, len(self.words)) if not part.isdisjoint(self.forms[it])]
            heads = {(self.words[it].text,): it + 1 for it in reversed(places)}.items()
        else:
            heads = [found for each in part for found in self._filled(each, at)]
        for head, end in heads:
            for tail, last in self._filled(parts[1:], end):
                yield head + tail, last

    def meanings(self) -> tuple[Any, ...]:
        if _START not in self.kinds:
            return ()
        used, rules = [_START], []
        for kind in used:  # It grows on the way.
            for origin, symbols in (key for key in self.rules if key[0] == kind):
                rules.append(Rule(NonTerminal(origin), symbols))
                used += {it.name: 0 for it in symbols if not it.is_term and it.name not in used}
        self.steps += len(rules)
        lexing = LexerConf([], re)
        parser = Parser(lexing, ParserConf(rules, {}, [_START]), self._matches, tree_class=None)
        try:
            forest = parser.parse(SimpleNamespace(lex=lambda _: range(len(self.words))), _START)  # type: ignore[no-untyped-call]
        except UnexpectedInput:
            return ()
        return tuple(self._meanings(forest))

    def _matches(self, expected: Terminal, at: int) -> bool:
        self._step()
        return bool(expected.name == self.words[at].text)

    def _meanings(self, node: Any) -> list[Any]:
        if not hasattr(node, "children"):
            return [None]  # A word.
        if id(node) not in self.found:
            distinct = {repr(each): each for packed in node for each in self._derived(packed, node)}
            self.found[id(node)] = list(distinct.values())
        return self.found[id(node)]

    def _derived(self, packed: Any, node: Any) -> Iterator[Any]:
        """Of a part of a rule, the values of its symbols so far; of a whole one, its meanings."""
        for right in self._meanings(packed.right):
            for left in self._meanings(packed.left) if packed.left else [()]:
                self._step()
                if node.is_intermediate:
                    yield (*left, right)
                    continue
                for filled, meaning in self.rules[packed.rule.origin.name, tuple(packed.rule.expansion)]:
                    pairs = zip(filled, (*left, right), strict=True)
                    slots = {it.name: value for it, value in pairs if isinstance(it, _Slot)}
                    value = self._applied(meaning, slots, node.start, node.end)
                    yield from value if isinstance(value, Either) else [] if value is None else [value]

    def _applied(self, meaning: Any, slots: dict[str, Any], start: int, end: int) -> Any:
        if isinstance(meaning, Term):
            return meaning.value if meaning.start == start else None
        if not callable(meaning):
            return meaning
        context = {"words": self.words[start:end], "place": self.place}
        return meaning(**slots, **{key: context[key] for key in _asked(meaning) if key in context})


@cache
def _asked(meaning: Callable[..., Any]) -> tuple[str, ...]:
    return meaning.__code__.co_varnames[: meaning.__code__.co_argcount]
