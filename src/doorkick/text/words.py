"""Names, lists and sentences: what card text, the log and the buttons have in common."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, Protocol

from doorkick.model.actions import card_in
from doorkick.model.box import Box
from doorkick.text.catalogue import say


class Named(Protocol):
    @property
    def name(self) -> str: ...


def name_in(things: Mapping[str, Named], word: str) -> str:
    """The name of a card, deck, slot or tag; for a word that the box lacks, the word made readable."""
    return things[word].name if word in things else word.replace("-", " ").title()


def card_name(word: str, box: Box) -> str:
    """The name of the card in a word of the notation, as it reads inside a sentence."""
    return name_in(box.cards, card_in(word)).removeprefix("Curse! ")


def card_names(words: Iterable[str], box: Box) -> str:
    """Several cards as one phrase, with copies counted."""
    counts = Counter(card_name(word, box) for word in words)
    return listing(say("words-copies", name=name, count=count) for name, count in counts.items())


def deck_cards(deck: str, count: int, box: Box) -> str:
    """So many cards of a deck, unnamed."""
    return say("words-deck-cards", deck=deck, name=name_in(box.decks, deck), count=count)


def price(treasures: int, items: tuple[str, ...], box: Box) -> str:
    """What help costs; "" if it is free."""
    parts = [say("words-treasures", count=treasures)] if treasures else []
    return listing([*parts, *(card_name(item, box) for item in items)])


def listing(parts: Iterable[str], joiner: Literal["and", "or"] = "and") -> str:
    """The parts as one phrase; "" if there are none."""
    *most, last = list(parts) or [""]
    if not most:
        return last
    return say(f"words-{joiner}", most=", ".join(most), last=last)


def indefinite(noun: str) -> str:
    """The noun with its article."""
    return say("words-indefinite", noun=noun, initial=noun[:1].lower())


def signed(number: int) -> str:
    return f"{number:+}"


def capitalized(text: str) -> str:
    """The text with a capital at the start of each of its sentences."""
    return re.sub(r"(?:^|(?<=\. ))\w", lambda letter: letter[0].upper(), text)


def stopped(text: str) -> str:
    """The text with a full stop, unless a name such as "Hoard!" already ends it."""
    return text if text.endswith((".", "!", "?")) else say("words-sentence", text=text)


def asked(question: str) -> str:
    """A pack's question, with the mark that its author may have left off."""
    question = question.strip()
    return question if question.endswith((".", "!", "?")) else say("words-question", text=question)


def sentences(clauses: Iterable[str]) -> str:
    """Each clause as a sentence of its own."""
    return " ".join(stopped(capitalized(clause)) for clause in clauses)
