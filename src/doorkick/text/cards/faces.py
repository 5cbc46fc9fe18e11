"""All that is printed on a card."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.box import SEXES, Box
from doorkick.model.cards import Card, Doubling, Powers, Trigger, Use
from doorkick.model.conditions import Condition, Filter
from doorkick.model.declarations import Tag
from doorkick.model.modifiers import Modifier, Occasion
from doorkick.model.options import EPIC_LEVEL
from doorkick.model.record import records_in
from doorkick.text.caching import per_box
from doorkick.text.cards import uses
from doorkick.text.cards.bearers import enhances
from doorkick.text.cards.effects import described, lasting
from doorkick.text.cards.modifiers import all_standing, side_by_side
from doorkick.text.cards.occasions import comes
from doorkick.text.cards.scene import Scene
from doorkick.text.cards.traits import kind_name, trait_name, trait_plural
from doorkick.text.cards.triggers import trigger
from doorkick.text.catalogue import phrase, say
from doorkick.text.names import CURSE, language_of, name_of, plural, title_of, translated
from doorkick.text.words import capitalized, indefinite, listing, name_in, sentences, signed, stopped

_Power = TypeVar("_Power", Modifier, Use, Trigger)


class Face(Struct, frozen=True):
    """A card as a person reads it. A figure that the card lacks is None."""

    id: str
    name: str
    deck: str
    kind: str
    kind_name: str
    copies: int
    icon: str
    flavor: str
    language: str
    """Of the name. It is the reader's, unless the card's pack has no translation into that."""
    text: str
    """Bonus, notes, rules and Bad Stuff as one string, for where the card is not drawn."""
    rules: str
    """What the figures and notes do not say. It may be empty."""
    bad_stuff: str
    """Without its heading; empty unless the card is a monster."""
    epic: str
    """What it gains in Epic play. In an Epic game that is among its `rules`, and this is empty."""
    notes: list[str]
    abilities: dict[str, str]
    """The name of each, by its word in the notation."""
    lasting: list[str]
    """Each of its lasting effects, as `Box.lasting` lists them, said to the player who has it."""
    level: int | None
    treasures: int | None
    levels: int | None
    bonus: int | None
    gold: int | None
    ends_game: bool
    """It is a trait, and the game ends once every player has it."""


def face(card: Card, box: Box) -> Face:
    """The card's words and figures. The words come from its effects, whatever pack it is from."""
    monster = card.kind == "monster"
    notes = [str(note) for note in _notes(card, box)]
    rules = list(_rules(card, box))
    bad_stuff = described(card.bad_stuff, Scene(card, box)) if monster else ""
    everything = [*_bonus(card), *notes, *rules]
    everything += [phrase("card-levels", count=card.levels)] if monster and card.levels != 1 else []
    everything += [phrase("card-bad-stuff", clause=bad_stuff)] if monster else []
    return Face(
        id=card.id,
        name=str(title_of(card, box)),
        deck=card.deck,
        kind=card.kind,
        kind_name=str(kind_name(card.kind, box)),
        copies=card.copies,
        icon=card.icon,
        flavor=str(translated(card.flavor, box)),
        language=language_of(card.name.removeprefix(CURSE), box),
        text=sentences(everything or [phrase("card-blank")]),
        rules=sentences(rules),
        bad_stuff=bad_stuff and stopped(capitalized(bad_stuff)),
        epic=sentences(_epic(card.epic, card, box)),
        notes=notes,
        abilities={use.id: str(translated(use.name, box)) for use in reversed(card.abilities)},
        lasting=[sentences([lasting(each, Scene(card, box))]) for each in _lasting_effects(card, box)],
        level=card.level if monster else None,
        treasures=card.treasures if monster or card.level is None else None,
        levels=card.levels if monster else None,
        bonus=card.bonus,
        gold=card.gold,
        ends_game=any(it.on == "none_left" and records_in(it, do.EndGame) for it in card.triggers),
    )


def figures(shown: Face) -> Iterator[str]:
    """The figures that `text` leaves out, in words."""
    if shown.level is not None:
        yield say("lookup-level", level=shown.level)
        yield say("lookup-treasures", count=shown.treasures or 0)
    if shown.gold is not None:
        yield say("lookup-gold", gold=shown.gold)


def _lasting_effects(card: Card, box: Box) -> tuple[do.Lasting, ...]:
    """As it is played, a card may have those of another too."""
    in_the_game = box.cards.get(card.id) == card and card.id in box.lasting
    return box.lasting[card.id] if in_the_game else tuple(records_in(card, do.Lasting))


def _bonus(card: Card) -> Iterator[str]:
    """The bonus, unless a sentence of the rules gives it."""
    effects = [effect for use in card.plays for effect in do.flattened(use.effects)]
    boosts = any(isinstance(effect, do.Boost) and not effect.doubles for effect in effects)
    tames = any(isinstance(effect, do.Tame) for effect in records_in(card, do.BaseEffect))
    if card.bonus and card.kind == "monster":
        yield from [] if tames else [phrase("card-tamed-bonus", add=signed(card.bonus))]
    elif card.bonus and not boosts and not enhances(card):
        yield phrase("card-bonus", add=signed(card.bonus))


def _notes(card: Card, box: Box) -> Iterator[str]:
    if card.rank != 1 or (card.kind in box.traits and box.traits[card.kind].limit == "level"):
        yield phrase("card-rank", rank=card.rank)
    if card.slot:
        yield name_in(box.slots, card.slot, box)
    if card.hands and card.kind != "item-enhancer":
        yield phrase("card-hands", count=abs(card.hands), change="down" if card.hands < 0 else "up")
    if card.big:
        yield phrase("card-big")
    if card.only:
        names = (
            phrase("card-sex", sex=who) if who in SEXES else name_in(box.cards, who, box) for who in card.only
        )
        yield phrase("card-only", who=listing(names, "or"))
    if card.not_:
        yield phrase("card-not", who=listing((trait_plural(who, box) for who in card.not_), "or"))
    tags = (name_in(box.tags, tag, box) for tag in box.tagged(card).tags if tag in _tags_that_matter(box))
    yield from (tag for tag in tags if tag != name_of(card, box) and not enhances(card))


@per_box
def _tags_that_matter(box: Box) -> set[str]:
    """A tag that no rule or card of this box asks about would only be clutter."""
    ruled = {name for name, tag in box.tags.items() if tag != Tag(tag.name)}
    cards = tuple(replace(card, epic=None) for card in box.cards.values())
    return ruled | {each.tag for each in records_in(cards, Filter) if each.tag}


def _rules(card: Card, box: Box) -> Iterator[str]:
    if card.kind == "room" or (box.lies_on_table(card) and _is_everyones(card)):
        yield phrase("card-on-table", kind=card.kind)
    if card.curse:
        yield described(card.curse, Scene(card, box))
    yield from _rulings(card, box)
    yield from uses.plays(card, box)
    if card.kind == "portal":
        yield phrase("card-portal")
    if card.acts_as:
        yield phrase("card-acts-as", trait=indefinite(trait_name(card.acts_as, box)))
    if card.doubles:
        yield _doubling(card.doubles, box)
    usual, epic = _told_apart(card)
    yield from _powers(usual, card, box)
    yield from _lasting(card, box)
    yield from _lent_tags(card, box)
    for tag in card.tags:
        yield from _by_tag(card, box.tags[tag], box) if tag in box.tags else ()
    yield from _peculiar(card, box)
    asked = (each.anyone.has for each in records_in(card, Condition) if each.anyone)
    if any(cards and cards.reads_hand for cards in asked):
        yield phrase("card-hands-are-secret")
    yield from _epic(epic, card, box)


def _rulings(card: Card, box: Box) -> Iterator[str]:
    """What the rules make of a Curse, beyond its words."""
    for effect in do.flattened(card.curse):
        match effect:
            case do.Move(cards=Filter(rank="strongest"), otherwise=(), count=int()):
                yield phrase("card-best-or-any")
            case do.Become(replacing="all", cards=Filter(kind=kind)):
                doublers = [it for it in box.cards.values() if it.doubles and it.doubles.kind == kind]
                yield from (phrase("card-lost-too", card=name_of(each, box)) for each in doublers)


def _powers(powers: Card | Powers, card: Card, box: Box) -> Iterator[str]:
    rules = list(all_standing(powers.modifiers, Scene(card, box)))
    yield from (
        [phrase("card-next-combat", clause=side_by_side(rules))]
        if rules and card.lasts == "next_combat"
        else rules
    )
    for cause in powers.triggers:
        yield from trigger(cause, card, box)
    for ability in powers.abilities:
        yield from uses.ability(ability, card, box)


def _told_apart(card: Card) -> tuple[Card | Powers, Powers | None]:
    """In an Epic game a card's Epic powers are among its own, each on condition of the Level."""
    if card.epic != Powers():
        return card, None
    modifiers, abilities, triggers = _split(card.modifiers), _split(card.abilities), _split(card.triggers)
    return (
        Powers(modifiers=modifiers[0], abilities=abilities[0], triggers=triggers[0]),
        Powers(modifiers=modifiers[1], abilities=abilities[1], triggers=triggers[1]),
    )


def _split(powers: tuple[_Power, ...]) -> tuple[tuple[_Power, ...], tuple[_Power, ...]]:
    """The usual ones, and the Epic ones without the condition that their heading states."""
    usual: list[_Power] = []
    epic: list[_Power] = []
    for power in powers:
        if power.when is None or (power.when.level_at_least or 0) < EPIC_LEVEL:
            usual.append(power)
        elif power.when.level_at_least == EPIC_LEVEL:
            rest = replace(power.when, level_at_least=None)
            epic.append(replace(power, when=rest if rest.tests else None))
        else:
            epic.append(power)
    return tuple(usual), tuple(epic)


def _epic(powers: Powers | None, card: Card, box: Box) -> list[str]:
    clauses = list(_powers(powers, card, box)) if powers else []
    return [phrase("card-epic", clause=clauses[0]), *clauses[1:]] if clauses else []


def _is_everyones(card: Card) -> bool:
    """Whether a card on the table says "you", and means each player."""
    stats = {each.stat for each in card.modifiers if each.on == "own"} - {"goal"}
    moments = {each.on for each in card.triggers if each.whose == "you"} - {"opened", "lost"}
    return bool(card.bonus or card.abilities or stats or moments)


def _peculiar(card: Card, box: Box) -> Iterator[str]:
    if card.hands and card.kind == "item-enhancer":
        yield phrase("card-host-hands", count=abs(card.hands), change="down" if card.hands < 0 else "up")
    if card.sticks:
        yield phrase("card-stuck" if card.kind == "curse" else "card-sticks")
    for key in ("last_stays", "optional", "wanders", "own_pile", "clings"):
        yield from [phrase(f"card-{key.replace('_', '-')}")] if getattr(card, key) else []
    if card.kind in box.traits and box.traits[card.kind].lost_on_death:
        yield phrase("card-lost-on-death")
    if card.level is not None and card.kind != "monster":
        yield phrase("card-fightable", level=card.level, count=card.treasures or 0)
        yield from [phrase("card-levels", count=card.levels)] if card.levels != 1 else []
        yield phrase("card-bad-stuff", clause=described(card.bad_stuff, Scene(card, box)))


def _lent_tags(card: Card, box: Box) -> Iterator[str]:
    """An enhancer's tags are its monster's (R-UNDEAD-4)."""
    for tag in card.tags if enhances(card) else ():
        if tag in _tags_that_matter(box):
            yield phrase("card-lends-tag", tag=name_in(box.tags, tag, box))
        if tag in box.tags and box.tags[tag].piles_on and card.kind == "enhancer":
            yield phrase("card-brings-along", tag=name_in(box.tags, tag, box))


def _by_tag(card: Card, tag: Tag, box: Box) -> Iterator[str]:
    if tag.same_as:
        yield phrase("card-same-as", tag=indefinite(name_in(box.tags, tag.same_as, box)))
        tag = box.tags.get(tag.same_as, tag)
    name = translated(tag.name, box)
    if card.kind == "monster":
        yield from [phrase("card-piles-on", tag=name)] if tag.piles_on else []
        yield from [phrase("card-invites", tag=name)] if tag.invites else []
        return
    if tag.in_play is not None:
        yield phrase("card-in-play-limit", tag=name, count=tag.in_play)
    if tag.equipped is not None:
        yield phrase("card-equipped-limit", tag=name, count=tag.equipped)
    if tag.combines:
        yield phrase("card-combines", tag=name)
    if tag.takes_enhancers:
        yield phrase("card-takes-enhancers")


def _doubling(doubling: Doubling, box: Box) -> str:
    kind = box.traits[doubling.kind]
    single = "plain" if doubling.single == "mixed" and not kind.default else doubling.single
    default = name_in(box.cards, kind.default or "", box)
    return phrase("card-doubling", kinds=plural(kind.name, kind.plural, box), single=single, default=default)


def _lasting(card: Card, box: Box) -> Iterator[str]:
    if card.lost_with:
        yield phrase("card-lost-with", slot=name_in(box.slots, card.lost_with, box))
    if isinstance(card.lasts, Occasion):
        yield phrase("card-lasts-until", until="occasion", occasion=comes(card.lasts, Scene(card, box)))
    elif card.lasts in ("combat", "turn"):
        yield phrase("card-lasts-until", until=card.lasts, occasion="")
    elif card.lasts == "forever" and not card.lost_with and not card.sticks:
        yield phrase("card-lasts-forever")
    elif card.lasts == "next_combat" and not card.modifiers:
        yield phrase("card-lasts-one-combat")
    if card.binds_in_combat:
        yield phrase("card-binds")
    if not card.stacks:
        yield phrase("card-does-not-stack")
