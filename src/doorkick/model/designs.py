"""What a card comes to among the others of its box. Its printed text is spared all this."""

from msgspec.structs import replace

from doorkick.model.cards import Card, Modifier, Use
from doorkick.model.conditions import Condition, Filter
from doorkick.model.effects import Attach


def with_synonyms(card: Card, same_as: dict[str, str]) -> Card:
    """With every other name of its tags."""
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
    return replace(bare, tags=tags, bonus=monster.treasures)


def as_foe(card: Card) -> Card:
    """A card that is fought though it is no monster gives its attackers none of its powers."""
    fightable = card.kind != "monster" and card.level is not None
    return replace(card, modifiers=(), abilities=()) if fightable else card
