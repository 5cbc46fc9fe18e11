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
    shown = "".join(filter(_is_shown, unicodedata.normalize("NFC", text)))
    return " ".join(shown.split()).strip(" " + _JOINERS)


def _is_shown(character: str) -> bool:
    return character.isspace() or character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf")
