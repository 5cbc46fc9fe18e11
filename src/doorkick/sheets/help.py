"""The list of phrases, for people."""

from functools import cache

from msgspec.structs import replace

from doorkick.model.record import Record
from doorkick.packs import load
from doorkick.packs.flaws import MONSTER_KINDS
from doorkick.sheets import assembly, cells
from doorkick.sheets.grammar import Phrase, table
from doorkick.sheets.importing import to_pack
from doorkick.sheets.rows import lexicon_of
from doorkick.sheets.sheet import BAD_STUFF, EFFECT, PHRASED_KINDS, Row, Sheet
from doorkick.text.cards import face

_FIGURES = {"monster": {"level": "5", "treasures": "2"}, "enhancer": {"bonus": "5"}}
_SHOWN_ON = ("class", "curse", "monster", "one-shot", "treasure-special")


class PhraseHelp(Record, frozen=True):
    example: str
    meaning: str
    """What a card with it says."""
    column: str
    kinds: tuple[str, ...]


@cache
def phrases() -> list[PhraseHelp]:
    """Every example: once for each column that it may stand in, and apart for monsters and other cards."""
    uses = [use for each in table().values() for phrase in each if phrase.example for use in _uses(phrase)]
    shown = [next(kind for kind in _SHOWN_ON if kind in use.kinds) for use in uses]
    rows = [sample_row(at, shown[at], use.example, use.column) for at, use in enumerate(uses)]
    built = to_pack(Sheet(tuple(rows)))
    assert built.text, built.problems
    faces = [face(card, built.box) for card in built.cards if card]
    return [
        replace(use, meaning=each.bad_stuff if use.column == BAD_STUFF else each.rules)
        for use, each in zip(uses, faces, strict=True)
    ]


def _uses(phrase: Phrase) -> list[PhraseHelp]:
    places = _places(phrase.example)
    kinds = [kind for kind in places if kind != BAD_STUFF and phrase.on in (None, cells.bearer_of(kind))]
    monstrous = [kind for kind in kinds if kind in MONSTER_KINDS] if "monster" in kinds else []
    groups = [
        (EFFECT, monstrous),
        (EFFECT, [kind for kind in kinds if kind not in monstrous]),
        (BAD_STUFF, ["monster"] if BAD_STUFF in places else []),
    ]
    return [PhraseHelp(phrase.example, "", column, tuple(group)) for column, group in groups if group]


def sample_row(number: int, kind: str, phrase: str, column: str = EFFECT) -> Row:
    return {"name": "Sample", "id": f"sample-{number}", "kind": kind, column: phrase} | _FIGURES.get(kind, {})


def _places(example: str) -> list[str]:
    """The kinds of card whose effect it may be, and the Bad Stuff if it may be that."""
    places = []
    for place in (*PHRASED_KINDS, *load().traits, BAD_STUFF):
        said, complaints = cells.clauses_in(example, "monster" if place == BAD_STUFF else place, _lexicon())
        if not complaints and not any(assembly.misfit(words, clause, place) for words, clause in said):
            places.append(place)
    return places


_lexicon = cache(lambda: lexicon_of(load()))
