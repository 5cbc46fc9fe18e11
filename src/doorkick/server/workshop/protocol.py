"""What passes between the workshop's page and the server, under /api/workshop.

GET  /guide                     -> Guide
POST /check             Draft   -> Proofs
POST /read?name=FILE    a file  -> Opened       a sheet or a pack; faulty rows are kept
     &heading=H&column=C...                     what each unknown heading is; C is empty for no column
POST /upgrade           Draft   -> Draft        in the newest format
POST /write/{format}    Draft   -> Written      toml, csv or xlsx
POST /packs             Draft   -> Shelved      the only one that stores anything
GET  /packs/{hash}              -> PackCards
"""

from typing import Literal

from doorkick.server.common.protocol import Sent, Told
from doorkick.text.cards import Face

Row = dict[str, str]
"""A card as a spreadsheet has it: the text of each cell, by column."""


class Draft(Sent):
    """A pack in the making. The browser keeps it."""

    name: str
    rows: list[Row]
    format: Literal[1, 2] = 1
    """In 1, a row with the id of a bundled card replaces it unasked."""


class UnknownColumn(Told):
    heading: str
    sample: str


class Opened(Told):
    draft: Draft
    unknown: list[UnknownColumn]
    """Ask what each is, and send the file again. Until then the draft may have no rows."""
    remarks: list[str]
    """What was passed over in the file, such as a column that means nothing here."""


class Fault(Told):
    column: str
    """Empty if no one cell is to blame."""
    reason: str
    warning: bool
    """The card can be played all the same."""
    unread: list[str]
    """The sentence at fault, in pieces. Every second one is what could not be read."""


class Proof(Told):
    face: Face | None
    """With faults, as much of the card as can be made out."""
    faults: list[Fault]


class Proofs(Told):
    cards: list[Proof]
    """One for each row."""
    faults: list[str]
    """Those of the pack as a whole."""


class KindForm(Told):
    word: str
    name: str
    deck: str
    icon: str
    columns: list[str]
    start: Row
    """A new card of this kind."""


class Phrase(Told):
    example: str
    column: str
    kinds: list[str]


class Guide(Told):
    """All that the form needs to know of cards."""

    columns: list[str]
    kinds: list[KindForm]
    slots: list[tuple[str, str]]
    """The word and the name of each."""
    phrases: list[Phrase]
    starter: Draft
    samples: list[Face]
    name_limit: int


class Written(Told):
    base64: str


class Shelved(Told):
    pack: str
    """Its hash, which names it in `Settings.packs`."""


class PackCards(Told):
    name: str
    cards: list[Face]
