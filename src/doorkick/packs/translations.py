"""A pack's own language, and the translations that it brings."""

import re
from collections.abc import Iterator
from typing import Any

from doorkick.model.box import Box
from doorkick.packs.format import PackFile
from doorkick.text.catalogue import say
from doorkick.text.fitting import Fault
from doorkick.text.names import CURSE, texts_in
from doorkick.text.reading import nearest

MAX_TEXT = 600
MAX_FORMS = 30


def take(file: PackFile, box: Box) -> Iterator[Fault]:
    """Put the file's sound translations into the box, and give the faults of the others."""
    if file.language and not _is_code(file.language):
        yield Fault(("language",), say("pack-bad-language", word=file.language[:100]))
    for code, entries in file.translation.items():
        if not _is_code(code):
            yield Fault(("translation", code), say("pack-bad-language", word=code[:100]))
            continue
        for text, entry in entries.items():
            if _is_sound(entry):
                box.translations.setdefault(code.lower(), {})[_key(text)] = entry
            else:
                sentence = say("pack-bad-translation", word=text[:100], limit=MAX_TEXT)
                yield Fault(("translation", code, text), sentence)


def strays(file: PackFile, box: Box) -> Iterator[Fault]:
    """Translations of what no card says, as after a card has been renamed."""
    texts = dict.fromkeys(texts_in(box)) if file.translation else {}
    for code, entries in file.translation.items():
        for text in (text for text in entries if _key(text) not in texts):
            guess = nearest(text, texts)
            sentence = say("pack-stray-translation", word=text[:100], guess=guess, guessed=int(bool(guess)))
            yield Fault(("translation", code, text), sentence)


def _key(text: str) -> str:
    return text.strip().removeprefix(CURSE)


def _is_code(word: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]{2,3}", word))


def _is_sound(entry: Any) -> bool:
    forms = entry if isinstance(entry, dict) else {"text": entry}
    texts = all(isinstance(each, str) and 0 < len(each) <= MAX_TEXT for each in forms.values())
    return texts and "text" in forms and len(forms) <= MAX_FORMS
