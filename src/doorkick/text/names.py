"""A pack's own words in the reader's language: names, flavor lines and questions."""

import tomllib
from collections.abc import Iterator
from functools import cache

from doorkick.model.box import Box, Translations
from doorkick.model.cards import Card, Trigger, Use
from doorkick.model.effects import Vote, flattened
from doorkick.text.catalogue import phrase
from doorkick.text.grammar import Phrase, declined, plural_of
from doorkick.text.languages import ENGLISH, LOCALES, language

CURSE = "Curse! "
"""In front of a card's name it is a heading, and no part of the name in a sentence."""


def translated(text: str, box: Box) -> str:
    """By the pack that has this text, or else by Doorkick; failing both, as the pack wrote it."""
    entry = _entry(text, box)
    if isinstance(entry, dict):
        return declined(entry["text"], **entry)
    return entry or text


def language_of(text: str, box: Box) -> str:
    """The language in which `translated` gives this text."""
    return language.get() if _entry(text, box) else box.languages.get(text, ENGLISH)


def name_of(card: Card, box: Box) -> str:
    """As it reads inside a sentence."""
    return translated(card.name.removeprefix(CURSE), box)


def title_of(card: Card, box: Box) -> str:
    """As it stands on the card."""
    name = name_of(card, box)
    return phrase("card-curse-title", name=name) if card.name.startswith(CURSE) else name


def plural(text: str, stated: str, box: Box) -> str:
    """Several of a name. `stated` is the pack's own plural, if it has one."""
    name, entry = translated(text, box), _entry(text, box)
    if isinstance(name, Phrase) and isinstance(entry, dict) and "plural" in entry:
        return plural_of(name)
    return stated if stated and not entry else phrase("trait-plural", name=name)


def texts_of(card: Card) -> Iterator[str]:
    """All on a card that its author wrote, and that only a translation can put into another language."""
    holders = (card, card.epic) if card.epic else (card,)
    uses = [*card.plays, *(use for holder in holders for use in holder.abilities)]
    causes: list[Use | Trigger] = [*uses, *(trigger for holder in holders for trigger in holder.triggers)]
    effects = flattened((*card.curse, *card.bad_stuff, *(each for cause in causes for each in cause.effects)))
    questions = [effect.question for effect in effects if isinstance(effect, Vote)]
    names = [use.name for use in uses if use.name != card.name]
    return filter(None, [card.name.removeprefix(CURSE), *names, card.flavor, *questions])


def texts_in(box: Box) -> Iterator[str]:
    """The same for a whole box, with the names of all that its packs declare."""
    for things in (box.decks, box.slots, box.tags, box.traits):
        yield from (thing.name for thing in things.values())
    yield from (spelt_out(trait) for trait in box.default_traits if trait not in box.cards)
    for card in box.cards.values():
        yield from texts_of(card)


def spelt_out(word: str) -> str:
    """The name of what has only an id."""
    return word.replace("-", " ").title()


def _entry(text: str, box: Box) -> str | dict[str, str] | None:
    code = language.get()
    own = box.translations[code].get(text) if code in box.translations else None
    return own or (None if text in box.languages else glossary(code).get(text))


@cache
def glossary(code: str) -> Translations:
    """The bundled packs' words. They are kept out of the box, so that old games get new translations."""
    files = (file for file in LOCALES.joinpath(code).iterdir() if file.name.endswith(".toml"))
    return {text: entry for file in files for text, entry in tomllib.loads(file.read_text("utf-8")).items()}
