"""The list of phrases, for people."""

from functools import cache

from doorkick.model.record import Record
from doorkick.packs import load
from doorkick.packs.kinds import KINDS
from doorkick.sheets import assembly, cells
from doorkick.sheets.grammar import table
from doorkick.sheets.importing import to_pack
from doorkick.sheets.rows import lexicon_of
from doorkick.sheets.sheet import BAD_STUFF, EFFECT, Row, Sheet
from doorkick.text.cards import face

_FIGURES = {"monster": {"level": "5", "treasures": "2"}, "enhancer": {"bonus": "5"}}
_SHOWN_ON = ("curse", "class", "monster", "one-shot", "treasure-special")


class PhraseHelp(Record, frozen=True):
    example: str
    meaning: str
    """What a card with it says."""
    column: str
    kinds: tuple[str, ...]


@cache
def phrases() -> list[PhraseHelp]:
    """Every example, once for each column that it may stand in."""
    examples = [phrase.example for each in table().values() for phrase in each if phrase.example]
    places = [_places(example) for example in examples]
    shown = [next(kind for kind in _SHOWN_ON if kind in each) for each in places]
    built = to_pack(Sheet(tuple(map(sample_row, range(len(examples)), shown, examples))))
    found = []
    for example, where, card in zip(examples, places, built.cards, strict=True):
        assert card is not None, example
        meaning = face(card, built.box).rules
        found.append(PhraseHelp(example, meaning, EFFECT, tuple(each for each in where if each != BAD_STUFF)))
        found += [PhraseHelp(example, meaning, BAD_STUFF, ("monster",))] if BAD_STUFF in where else []
    return found


def sample_row(number: int, kind: str, phrase: str, column: str = EFFECT) -> Row:
    return {"name": "Sample", "id": f"sample-{number}", "kind": kind, column: phrase} | _FIGURES.get(kind, {})


def _places(example: str) -> list[str]:
    """The kinds of card whose effect it may be, and the Bad Stuff if it may be that."""
    places = []
    for place in (*KINDS, *load().traits, BAD_STUFF):
        said, complaints = cells.clauses_in(example, "monster" if place == BAD_STUFF else place, _lexicon())
        if not complaints and not any(assembly.misfit(words, clause, place) for words, clause in said):
            places.append(place)
    return places


_lexicon = cache(lambda: lexicon_of(load()))
