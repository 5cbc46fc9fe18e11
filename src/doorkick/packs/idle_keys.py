"""Keys of a card that the rules never read on this sort of card."""

from collections.abc import Iterator

from doorkick.model import effects as do
from doorkick.model.box import DOOR, SEXES, Box
from doorkick.model.cards import Card, Trigger
from doorkick.model.designs import acts_when_drawn
from doorkick.packs.kinds import PLAYS
from doorkick.packs.spots import does, enhances, given
from doorkick.rules.core.strength import LEVEL, OVERRULED
from doorkick.text.catalogue import say
from doorkick.text.fitting import Fault

OF_ONE_CARD = ("drawn", "gained", "lost")
"""Without `cards`, a trigger on these is about its own card."""
_MET_AT_THE_DOOR = ("monster", "enhancer", "curse", "portal", "room")
_OWN_WORDS = (LEVEL, OVERRULED, "hand", "no", "done")
"""They stand beside the ids of cards, in a strength's terms or among a prompt's answers."""
_OWN_USAGES = ("room", "sell", "dropped", "optional", "entered")
"""The rules count these as they count the uses of an ability."""


def idle_keys(card: Card, box: Box) -> Iterator[Fault]:
    yield from _taken_ids(card, box)
    keys = [key for key, value in given(card).items() if value != 0 or key not in ("bonus", "treasures")]
    for key, fits in _suited(card, box).items():
        if not fits and key in keys:
            yield Fault((key,), say("pack-idle-key", key=key, kind=card.kind))
    for key, (partner, there) in _partners(card, box).items():
        if not there and key in keys:
            yield Fault((key,), say("pack-only-with", key=key, words=partner))
    if not _stays(card, box):
        yield from (Fault((key,), say("pack-never-in-play", key=key)) for key in _needing_to_stay(card))


def _taken_ids(card: Card, box: Box) -> Iterator[Fault]:
    taken = [*_OWN_WORDS, *(["escape"] if card.level is not None else [])]
    taken += [*SEXES, *box.default_traits, *box.traits] if card.kind in box.traits else []
    if card.id in taken:
        yield Fault(("id",), say("pack-taken-id", word=card.id))
    for key, uses in (("abilities", card.abilities), ("plays", card.plays)):
        for at, use in enumerate(uses):
            if use.limit and (use.id or card.id) in _OWN_USAGES:
                yield Fault((key, at), say("pack-taken-id", word=use.id or card.id))


def _suited(card: Card, box: Box) -> dict[str, bool]:
    """For each key that only some cards can use, whether this is one."""
    monster, curse, trait = card.kind == "monster", card.kind == "curse", card.kind in box.traits
    fought = monster or (card.level is not None and card.deck == DOOR and card.kind not in _MET_AT_THE_DOOR)
    owned = not (monster or enhances(card) or box.lies_on_table(card))
    return {
        **dict.fromkeys(("level", "bad_stuff"), fought),
        "treasures": fought or enhances(card) or card.level is not None,
        "levels": fought or card.kind == "level-up",
        "curse": curse,
        "lasts": curse or does(card, do.Stay, do.Attach),
        "sticks": trait or curse or bool(card.lasts),
        **dict.fromkeys(("rank", "last_stays"), trait),
        **dict.fromkeys(("only", "not"), not (monster or curse or card.kind in ("portal", "room"))),
        **dict.fromkeys(("acts_as", "optional", "wanders"), owned),
        "doubles": owned and not (curse or trait or card.plays or card.gold is not None),
        "gold": not (monster or curse or trait or card.kind == "trait-enhancer" or box.lies_on_table(card)),
        "plays": not (curse or trait or monster),
        "abilities": not enhances(card) or does(card, do.Stay, do.Attach),
    }


def _partners(card: Card, box: Box) -> dict[str, tuple[str, bool]]:
    """For each key that needs another, that other, and whether the card has it."""
    attaches = does(card, do.Attach)
    stays = (
        attaches or does(card, do.Stay) or bool(card.lasts) or (card.kind in box.traits and card.hands < 0)
    )
    return {
        **dict.fromkeys(("slot", "big"), ("gold", card.gold is not None)),
        "hands": ("gold", card.gold is not None or stays),
        "lost_with": ("lasts", bool(card.lasts) or (card.kind == "curse" and attaches)),
        "stacks": ("lasts", bool(card.lasts)),
        "clings": ("attach", attaches),
        "binds_in_combat": ('lasts = "next_combat"', card.lasts == "next_combat"),
    }


def _needing_to_stay(card: Card) -> list[str]:
    needs_to = {
        "modifiers": card.modifiers,
        "abilities": [use for use in card.abilities if not use.carried],
        "triggers": [each for each in card.triggers if _watches(each, card)],
        "bonus": card.bonus and not does(card, do.Boost),
        "plays": _is_spent_when_drawn(card) and card.plays and card.plays != (PLAYS.get(card.kind),),
        **{key: getattr(card, key) for key in ("epic", "acts_as", "optional")},
    }
    return [key for key in needs_to if needs_to[key]]


def _watches(trigger: Trigger, card: Card) -> bool:
    """Whether it fires only while its card is in play."""
    if trigger.cards is None and trigger.on == "lost":
        return not card.plays and card.kind != "curse"
    return trigger.on != "drawn" or trigger.cards is not None


def _is_spent_when_drawn(card: Card) -> bool:
    """Such a card is never in a hand."""
    return acts_when_drawn(card) and not card.wanders and card.kind not in _MET_AT_THE_DOOR


def _stays(card: Card, box: Box) -> bool:
    if card.kind == "curse":
        return bool(card.lasts) or does(card, do.Attach, do.Stay)
    if _is_spent_when_drawn(card) and not box.lies_on_table(card):
        effects = [effect for each in card.triggers for effect in do.flattened(each.effects)]
        return any(isinstance(each, do.Stay | do.Attach | do.AddMonster) for each in effects)
    worn = (card.gold is not None and not card.plays) or card.wanders or box.lies_on_table(card)
    by_kind = card.kind in ("monster", *box.traits) or bool(card.doubles)
    return worn or by_kind or enhances(card) or does(card, do.Stay, do.Attach)
