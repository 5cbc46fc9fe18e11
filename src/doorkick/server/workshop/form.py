"""What the page needs in order to offer a form for a card, since it knows no rules of its own."""

from functools import cache
from importlib.resources import files

from doorkick import packs, sheets
from doorkick.model.box import Box
from doorkick.model.cards import Card
from doorkick.packs.kinds import completed
from doorkick.server.workshop import drafts
from doorkick.server.workshop.protocol import Guide, KindForm, Phrase, Row
from doorkick.text.cards.traits import kind_name
from doorkick.text.languages import language
from doorkick.text.names import translated

SAMPLES = 3

_LOSS, _GAIN = "lose 1 level", "draw 1 treasure"
_STARTS: dict[str, Row] = {
    "monster": {"level": "5", "treasures": "2", "bad stuff": _LOSS},
    "curse": {"effect": _LOSS},
    "enhancer": {"bonus": "5", "treasures": "1"},
    "door-special": {"effect": _GAIN},
    "item": {"bonus": "2", "gold": "400"},
    "one-shot": {"bonus": "3", "gold": "200"},
    "level-up": {},
    "treasure-special": {"effect": _GAIN},
}
"""The kinds that the form offers. A new card works as it is, and shows by example what its cells take."""
_TRAIT_START = {"effect": "+1 to run away"}


def guide() -> Guide:
    return _guide(language.get())


@cache
def _guide(_language: str) -> Guide:
    box = packs.load()
    starter = drafts.read(files(__package__).joinpath("starter.csv").read_bytes(), "").draft
    return Guide(
        columns=list(sheets.COLUMNS),
        slots=[(word, str(translated(slot.name, box))) for word, slot in box.slots.items()],
        kinds=[_form(kind, box) for kind in (*_STARTS, *box.traits)],
        phrases=[Phrase(each.text, each.column, [*each.kinds]) for each in sheets.examples()],
        starter=starter,
        samples=[proof.face for proof in drafts.proofs(starter).cards[:SAMPLES] if proof.face],
        name_limit=drafts.NAME_LIMIT,
    )


def _form(kind: str, box: Box) -> KindForm:
    blank = completed(Card(name="", kind=kind), box)
    start = {"kind": kind} | _STARTS.get(kind, _TRAIT_START)
    return KindForm(
        kind, str(kind_name(kind, box)), blank.deck, blank.icon, [*sheets.columns_of(kind)], start
    )
