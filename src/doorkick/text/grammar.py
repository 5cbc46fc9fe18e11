"""Words that know their other forms, so that the sentence around them can ask for the one it needs."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache

FEATURES = ("gender", "number")
"""Asked for like forms, but they tell something about the words instead of declining them."""


class Phrase(str):
    """Any string operation gives plain text back. So does `str`, which the encoders need."""

    form: Callable[[str], str]
    """From the name of a form or feature. Caches tell two phrases of one text apart by it."""

    def __new__(cls, text: str, form: Callable[[str], str]) -> "Phrase":
        self = super().__new__(cls, text)
        self.form = form
        return self


def form_of(words: str, form: str) -> str:
    """Plain text is the same in every form, and has no features."""
    if form == "initial":
        letter = unicodedata.normalize("NFD", words[:1].lower())[:1]
        return "vowel" if letter and letter in "aeiou" else "consonant"
    if isinstance(words, Phrase):
        return words.form(form)
    return "" if form in FEATURES else words


@lru_cache(maxsize=4096)
def declined(text: str, /, **forms: str) -> Phrase:
    """A name with the forms that are listed for it. For want of "plural-gen" it gives "plural"."""

    def form(name: str) -> str:
        while name and name not in forms and name not in FEATURES:
            name = name.rpartition("-")[0]
        return forms.get(name, "") if name else text

    return Phrase(text, form)


def player(name: str, sex: str) -> Phrase:
    """People's names are never declined, but other words agree with them."""
    return declined(name, gender="f" if sex == "female" else "m")


def plural_of(name: Phrase) -> Phrase:
    def form(wanted: str) -> str:
        if wanted in FEATURES:
            return "plural" if wanted == "number" else name.form(wanted)
        return name.form(f"plural-{wanted}")

    return Phrase(name.form("plural"), form)
