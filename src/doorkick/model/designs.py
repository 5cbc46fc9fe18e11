"""What a card comes to among the others of its box. Its printed text is spared all this."""

from msgspec.structs import asdict, replace

from doorkick.model.cards import Card, Trigger, Use
from doorkick.model.conditions import Condition, Filter
from doorkick.model.declarations import Tag
from doorkick.model.effects import Attach, Move
from doorkick.model.modifiers import Modifier, Occasion

_CURSING = (Use((), target="player"),)
_ENDS = {
    "combat": Occasion(on="combat_end", whose="anyone"),
    "turn": Occasion(on="turn_start", whose="anyone"),
}


def with_synonyms(card: Card, declared: dict[str, Tag]) -> Card:
    """With every other name of its tags."""
    same_as = {name: tag.same_as for name, tag in declared.items() if tag.same_as}
    meant = [same_as.get(tag, tag) for tag in card.tags]
    tags = tuple(
        dict.fromkeys([*card.tags, *meant, *[name for name, tag in same_as.items() if tag in meant]])
    )
    return card if tags == card.tags else replace(card, tags=tags)


def acting_as(card: Card, trait: Card) -> Card:
    """With the powers of a trait. One who really has the trait does not get its modifiers twice."""
    really = Condition(has=Filter(("play",), id=trait.id))
    lent = [replace(modifier, unless=modifier.unless or really) for modifier in trait.modifiers]
    return replace(
        card,
        modifiers=(*card.modifiers, Modifier("counts_as", of=trait.id), *lent),
        abilities=card.abilities + trait.abilities,
        triggers=card.triggers + trait.triggers,
    )


def attachable(enhancer: Card, tags: list[str]) -> Card:
    """A monster enhancer that may also go on its player's cards with these tags."""
    plays = [Use((Attach(),), target="own_card", target_cards=Filter(("play",), tag=tag)) for tag in tags]
    return replace(enhancer, plays=(*enhancer.plays, *plays))


def tamed(monster: Card, tags: tuple[str, ...]) -> Card:
    """Nothing is left of a tamed monster but its name, and a bonus."""
    bare = Card(id=monster.id, name=monster.name, kind="door-special", deck=monster.deck)
    if monster.bonus:
        return replace(bare, kind="item", bonus=monster.bonus, gold=0)
    return replace(bare, tags=tags, bonus=monster.treasures)


def expiring(card: Card) -> Card:
    """A lasting card, with the trigger that discards it."""
    end = card.lasts if isinstance(card.lasts, Occasion) else _ENDS[card.lasts or ""]
    trigger = Trigger(**asdict(end), effects=(Move("discards", Filter(("this",))),))
    return replace(card, triggers=(*card.triggers, trigger))


def plays_of(card: Card) -> tuple[Use, ...]:
    return _CURSING if card.kind == "curse" else card.plays


def timings_of(card: Card) -> set[str]:
    return {timing for use in (*plays_of(card), *card.abilities) for timing in use.timing}


def acts_when_drawn(card: Card) -> bool:
    return any(trigger.on == "drawn" and trigger.cards is None for trigger in card.triggers)


def alters_host(modifier: Modifier) -> bool:
    """Whether it changes what the card that it is on is, so that its own card is part of that one."""
    if modifier.cards is None:
        return modifier.stat in ("no_powers", "binds_item", "shrinks_item")
    return "host" in modifier.cards.zones


def as_foe(card: Card) -> Card:
    """A card that is fought though it is no monster gives its attackers none of its powers."""
    fightable = card.kind != "monster" and card.level is not None
    return replace(card, modifiers=(), abilities=()) if fightable else card
