"""What a card's kind implies, so that a pack need not spell it out."""

from msgspec.structs import replace

from doorkick.model.box import DOOR, TREASURE, Box
from doorkick.model.cards import Card, Use
from doorkick.model.effects import Boost, Enhance, GainLevels

KINDS = {
    "monster": (DOOR, "monster-grasp"),
    "curse": (DOOR, "cursed-star"),
    "enhancer": (DOOR, "upgrade"),
    "door-special": (DOOR, "wooden-door"),
    "item": (TREASURE, "swap-bag"),
    "one-shot": (TREASURE, "potion-ball"),
    "level-up": (TREASURE, "progression"),
    "treasure-special": (TREASURE, "open-treasure-chest"),
}
"""The deck and the icon of each kind. Kinds of trait come on top, from the packs."""

_TRAIT = (DOOR, "person")

PLAYS = {
    "enhancer": Use((Enhance(),), ("combat",), target="monster"),
    "one-shot": Use((Boost(),), ("combat",), target="side"),
    "level-up": Use((GainLevels(who="target"),), target="player"),
}


def completed(card: Card, box: Box) -> Card:
    """The card with all that was left to its kind filled in."""
    deck, icon = _TRAIT if card.kind in box.traits else KINDS.get(card.kind, ("", ""))
    usual = (PLAYS[card.kind],) if card.kind in PLAYS else ()
    return replace(
        card,
        deck=card.deck or deck,
        icon=card.icon or icon,
        plays=card.plays or usual,
        abilities=tuple(
            replace(use, id=use.id or card.id, name=use.name or card.name) for use in card.abilities
        ),
    )
