"""Names and chat, as people type them."""

import unicodedata

from doorkick.server.refusal import Refusal

NAME_LIMIT = 20
CHAT_LIMIT = 300

_JOINERS = "\u200c\u200d"  # emoji and some scripts need them


def name(text: str) -> str:
    tidy = _one_line(text)
    if not tidy or len(tidy) > NAME_LIMIT:
        raise Refusal("table-name-length", limit=NAME_LIMIT)
    return tidy


def chat(text: str) -> str:
    tidy = _one_line(text)
    if not tidy or len(tidy) > CHAT_LIMIT:
        raise Refusal("table-chat-length", limit=CHAT_LIMIT)
    return tidy


def _one_line(text: str) -> str:
    """Without control characters, which could hide a name or turn the rest of a line around."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    shown = (each for each in spaced if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf"))
    return "".join(shown).strip(" " + _JOINERS)
