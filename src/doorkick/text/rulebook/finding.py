"""From a question, as a player types it, to the entries that answer it.

Entries are ranked by BM25 over their words. A word that the book lacks is read as the nearest that it has.
"""

import math
import re
import tomllib
from collections import Counter, defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain, pairwise

from msgspec import convert
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from doorkick.errors import InputError
from doorkick.model.box import Box
from doorkick.model.record import Record
from doorkick.text.caching import per_box
from doorkick.text.catalogue import say
from doorkick.text.rulebook.book import Entry, card_entry, entries, lookup

MAX_QUERY = 200

_STEMS_KEPT = 4096
_TITLE_WEIGHT = 3
_SATURATION = 1.2
_LENGTH_PENALTY = 0.5
_PAIR_WEIGHT = 0.3
_KIND_WEIGHT = {"rule": 1.0, "card": 0.9, "ruling": 0.85}
_OTHER_EDITION_WEIGHT = 0.5
_WEAKEST_SHOWN = 0.35
"""An entry that scores less than this share of the best one is noise."""


class _Vocabulary(Record, frozen=True):
    ignored: frozenset[str]
    same: dict[str, list[str]]
    asked: dict[str, list[str]]


def search(query: str, box: Box, limit: int = 8) -> list[Entry]:
    """The entries that fit the query, best first. Raises InputError past MAX_QUERY characters."""
    if len(query) > MAX_QUERY:
        raise InputError(say("lookup-too-long", limit=MAX_QUERY))
    exact = lookup(query, box)
    if exact and exact.kind != "card":
        found = [exact, *filter(None, map(lookup, exact.see))]
        found += [entry for entry in entries() if exact.id in entry.see]
    else:
        found = [exact] if exact else []
        found += [entry for entry in _index(box).ranked(query) if entry != exact]
    return found[: max(limit, 0)]


class _Index:
    def __init__(self, box: Box) -> None:
        self.entries = [*entries(), *(card_entry(card, box) for card in box.cards.values())]
        vocabulary = _vocabulary()
        spelt = Counter(chain(sorted(vocabulary.ignored), *vocabulary.same.values()))
        self.headings: list[list[set[str]]] = []
        bags = []
        for entry in self.entries:
            title, text = _words(entry.title), _words(f"{entry.text} {entry.section}")
            questions = [_words(question) for question in vocabulary.asked.get(entry.id, ())]
            self.headings.append([set(_terms(words)) for words in (title, *questions)])
            parts = [*[title] * _TITLE_WEIGHT, text, *questions]
            spelt.update(chain(*parts))
            bags.append(Counter(term for words in parts for term in _with_pairs(_terms(words))))
        # Commonest first, since the first of several equally near words is taken.
        self.spellings = [word for word, _ in spelt.most_common()]
        self.weights = _bm25(bags)

    def ranked(self, query: str) -> list[Entry]:
        terms = _terms([self._corrected(word) for word in _words(query)])
        asked = set(terms)
        scores: dict[int, float] = defaultdict(float)
        matches: Counter[int] = Counter()
        for term in dict.fromkeys(_with_pairs(terms)):
            for number, weight in self.weights.get(term, {}).items():
                scores[number] += weight if term in asked else weight * _PAIR_WEIGHT
                matches[number] += term in asked
        for number in scores:
            scores[number] *= math.sqrt(matches[number] / len(asked)) * self._standing(number, asked)
        floor = max(scores.values(), default=0) * _WEAKEST_SHOWN
        best_first = sorted(scores, key=lambda number: (-scores[number], number))
        return [self.entries[number] for number in best_first if scores[number] >= floor]

    def _standing(self, number: int, asked: set[str]) -> float:
        """Rules come before their examples, but first comes an entry whose heading is all but the query."""
        entry = self.entries[number]
        other_edition = entry.id.startswith("E-") and "edition" not in asked
        weight = _OTHER_EDITION_WEIGHT if other_edition else _KIND_WEIGHT[entry.kind]
        likeness = max(len(heading & asked) / len(heading | asked) for heading in self.headings[number])
        return weight * (1 + likeness**2)

    def _corrected(self, word: str) -> str:
        if len(word) < 3 or word.isdecimal() or _stem(word) in self.weights:
            return word
        slips = 1 if len(word) < 7 else 2
        if near := process.extract(word, self.spellings, scorer=OSA.distance, score_cutoff=slips):
            # Of equally near words, take the one with most letters in common: "dragn" is not "drawn".
            return min(near, key=lambda match: (match[1], -fuzz.ratio(word, match[0])))[0]
        # The search box asks while the last word is still being typed.
        return next((known for known in self.spellings if known.startswith(word)), word)


def _bm25(bags: list[Counter[str]]) -> dict[str, dict[int, float]]:
    """For each term, its weight in each entry that has it."""
    average = sum(bag.total() for bag in bags) / len(bags)
    spread = Counter(term for bag in bags for term in bag)
    weights: dict[str, dict[int, float]] = {term: {} for term in spread}
    for number, bag in enumerate(bags):
        damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * bag.total() / average)
        for term, count in bag.items():
            rarity = math.log(1 + (len(bags) - spread[term] + 0.5) / (spread[term] + 0.5))
            weights[term][number] = rarity * count / (count + damping)
    return weights


_index = per_box(_Index)


@cache
def _vocabulary() -> _Vocabulary:
    text = files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), _Vocabulary)


@cache
def _synonyms() -> dict[str, str]:
    return {_stem(word): _stem(head) for head, words in _vocabulary().same.items() for word in words}


def _words(text: str) -> list[str]:
    bare = re.sub(r"['\u2019]s\b|['\u2019]|(?<=\d),(?=\d)", "", text.casefold())
    # A die is rolled; to die is another matter.
    return re.findall(r"[^\W_]+", re.sub(r"\b(a|the|loaded|sided) die\b", r"\1 dice", bare))


def _terms(words: list[str]) -> list[str]:
    stems = (_stem(word) for word in words if word not in _vocabulary().ignored)
    return [_synonyms().get(stem, stem) for stem in stems]


def _with_pairs(terms: list[str]) -> list[str]:
    return terms + [f"{first} {second}" for first, second in pairwise(terms)]


@lru_cache(maxsize=_STEMS_KEPT)
def _stem(word: str) -> str:
    """Enough of an English word that its common forms agree: curse, curses, cursed, cursing."""
    stem = re.sub(r"(?<=\w{3})(ing|ed|(?<![su])s)$", "", word)
    return re.sub(r"(?<=\w{2})(\w)\1$", r"\1", re.sub(r"(?<=\w{3})(ie|[eiy])$", "", stem))
