"""A picture for a card that names none."""

import re
import unicodedata
from functools import cache

from doorkick.packs.icons import icon_set, icons

_OF_SLOTS = {"head": "visored-helm", "armor": "breastplate", "feet": "boots"}
_OF_HANDS = {1: "broadsword", 2: "battle-axe"}
_VAGUE = (
    "the",
    "and",
    "for",
    "like",
    "your",
    "you",
    "not",
    "out",
    "off",
    "all",
    "one",
    "two",
    "big",
    "curse",
)


def icon_for(name: str, slot: str | None, hands: int) -> str:
    """An icon called like the card's noun, or one for how it is worn; "" leaves it to the card's kind."""
    bare = unicodedata.normalize("NFKD", name[:100]).encode("ascii", "ignore").decode().lower()
    # In "Hammer of the Angry Goose" the noun is the last word before "of".
    parts = [re.findall("[a-z]+", part) for part in re.split(r" (?:of|from|with|on|in) ", bare)]
    words = [word for part in parts for word in reversed(part) if len(word) > 2 and word not in _VAGUE]
    worn = _OF_SLOTS.get(slot or "") or _OF_HANDS.get(hands, "")
    for word in ["-".join(re.findall("[a-z]+", bare)), *words[: 1 if worn else None]]:
        for form in (word, word.removesuffix("s"), word.removesuffix("es"), f"{word}s"):
            if form in icon_set():
                return form
        # Part of an icon's name is good enough for the noun, but misleads for an adjective.
        if words and word == words[0] and word in _by_word():
            return _by_word()[word]
    return worn


@cache
def _by_word() -> dict[str, str]:
    """For each word of the icons' names, the plainest icon; best one whose name ends with it."""
    found: dict[str, str] = {}
    plainest = sorted(icons(), key=lambda icon: (icon.count("-"), len(icon)))
    for place in (-1, 0):
        for icon in plainest:
            found.setdefault(icon.split("-")[place], icon)
    return found
