"""Words for the cards that a filter picks out, and for when a condition holds."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from doorkick.model.box import SEXES, Box
from doorkick.model.conditions import Condition, Filter
from doorkick.text.catalogue import say
from doorkick.text.words import card_name, indefinite, listing, name_in

Person = Literal["you", "they"]
Count = int | Literal["all", "roll"]

ALWAYS = Condition()


def kind_name(kind: str, box: Box) -> str:
    declared = box.traits.get(kind) or box.side_decks.get(kind)
    return declared.name if declared else say("card-kind", kind=kind)


def trait_name(trait: str, box: Box) -> str:
    """One character with this trait or sex, without an article."""
    return say("trait-sex", sex=trait, count=1) if trait in SEXES else name_in(box.cards, trait)


def trait_plural(trait: str, box: Box) -> str:
    if trait in SEXES:
        return say("trait-sex", sex=trait, count=2)
    card = box.cards.get(trait)
    return card.plural if card and card.plural else say("trait-plural", name=trait_name(trait, box))


def noun(cards: Filter, box: Box, count: int = 1, base: str = "") -> str:
    """What the filter picks, wherever it lies and without an article: "Big Item worth 200 gold or more"."""
    if cards.id:
        return say("cards-named", name=card_name(cards.id, box), count=count)
    labels = [say("cards-size", big=int(cards.big))] if cards.big is not None else []
    labels += [name_in(box.tags, cards.tag)] if cards.tag else []
    labels += [name_in(box.decks, cards.deck)] if cards.deck else []
    labels += [kind_name(cards.kind, box)] if cards.kind else []
    labels += [name_in(box.slots, cards.slot)] if cards.slot else []
    base = base or ("item" if set(cards.zones) <= {"items", "worn"} else "card")
    text = say("cards-noun", base=base, count=count)
    for label in reversed(labels):
        text = say("cards-labelled", label=label, noun=text)
    if cards.hands is not None:
        text = say("cards-hands", noun=text, count=cards.hands)
    if cards.gold_at_least is not None:
        text = say("cards-worth", noun=text, gold=cards.gold_at_least)
    if cards.level_at_most is not None:
        text = say("cards-level", noun=text, level=cards.level_at_most)
    return text


def worn_noun(cards: Filter, box: Box, count: int = 1) -> str:
    """The noun, saying so if only what is equipped counts."""
    text = noun(cards, box, count)
    return say("cards-equipped", noun=text) if set(cards.zones) == {"worn"} else text


def possessions(cards: Filter, count: Count, person: Person, box: Box) -> str:
    """So many of a player's own cards, with where they come from: "2 cards from your hand"."""
    zones = set(cards.zones)
    tests = replace(cards, zones=())
    if cards.id and zones == {"play"} and count in (1, "all"):
        return say("cards-yours", noun=noun(cards, box), person=person)
    if count == "all":
        if cards.slot and tests == Filter((), slot=cards.slot) and zones in ({"worn"}, {"items"}):
            return say("cards-slot", slot=name_in(box.slots, cards.slot), zone=cards.zones[0], person=person)
        if tests == Filter(()):
            return listing(say("cards-zone-whole", zone=zone, person=person) for zone in cards.zones)
    several = worn_noun(cards, box, count if isinstance(count, int) else 2)
    text = indefinite(several) if count == 1 else say("cards-count", count=count, noun=several, person=person)
    # An Item, or a trait, is one in play; a bare "card" is one from anywhere (R-ITEM-17, R-HAND-8).
    if zones <= {"items", "worn"} or zones == {"hand", "play"}:
        return text
    tag = box.tags.get(cards.tag or "")
    if zones == {"play"} and (cards.kind in box.traits or (tag and (tag.in_play or tag.same_as))):
        return text
    places = listing((say("cards-zone", zone=zone, person=person) for zone in cards.zones), "or")
    return say("cards-from", cards=text, places=places)


def group(condition: Condition, box: Box) -> str | None:
    """Those for whom the condition holds, if a noun can say it: "Elves", "characters of Level 3 or lower"."""
    trait = condition.is_ or condition.against
    levels = _levels(condition)
    rest = replace(condition, is_=None, against=None, level_at_least=None, level_at_most=None, named=None)
    if rest != ALWAYS or condition == ALWAYS or (condition.is_ and condition.against):
        return None
    people = trait_plural(trait, box) if trait else say("trait-anyone")
    people = say("trait-named", people=people, name=condition.named) if condition.named else people
    return say("trait-of-level", people=people, levels=levels) if levels else people


def holds(condition: Condition, person: Person, box: Box) -> str:
    """The clause that follows "if"."""
    states = listing(_states(condition, box))
    personal = [say("cond-is", person=person, states=states)] if states else []
    return listing([*personal, *_facts(condition, person, box)]) or say("cond-always")


def holds_in_combat(condition: Condition, box: Box) -> str:
    """The same on a monster, where either combatant's trait counts (R-COMBAT-16)."""
    trait = condition.is_ or condition.against
    if trait and condition in (Condition(is_=trait), Condition(against=trait)):
        condition = Condition(side_has=trait)
    if condition.named and condition == Condition(named=condition.named):
        return say("cond-side-named", name=condition.named)
    return holds(condition, "you", box)


def qualified(player: str, condition: Condition, box: Box) -> str:
    """A player for whom the condition must hold: "another player who is Level 2 or higher"."""
    states = listing(_states(condition, box))
    if states and not any(_facts(condition, "they", box)):
        return say("target-who", target=player, states=states)
    return say("target-when", target=player, test=holds(condition, "they", box))


def roll_range(condition: Condition) -> str:
    """The results that the condition asks for; "" if it asks for none."""
    return _range("cond-roll", condition.roll_at_least, condition.roll_at_most)


def _levels(condition: Condition) -> str:
    return _range("cond-level", condition.level_at_least, condition.level_at_most)


def _range(message: str, least: int | None, most: int | None) -> str:
    if least is None:
        return "" if most is None else say(message, bound="most", most=most)
    if most is None:
        return say(message, bound="least", least=least)
    return say(message, bound="exactly" if least == most else "both", least=least, most=most)


def _states(condition: Condition, box: Box) -> Iterator[str]:
    for trait in filter(None, (condition.is_, condition.against)):
        yield indefinite(trait_name(trait, box))
    if condition.named:
        yield say("cond-named", name=condition.named)
    if levels := _levels(condition):
        yield levels
    if condition.role:
        yield say("cond-role", role=condition.role)
    if condition.outranked:
        yield say("cond-outranked")
    if condition.outranks_you:
        yield say("cond-outranks-you")
    if condition.losing:
        yield say("cond-losing")
    if condition.facing:
        yield say("cond-facing", monster=indefinite(noun(Filter(tag=condition.facing), box, base="monster")))


def _facts(condition: Condition, person: Person, box: Box) -> Iterator[str]:
    if condition.own_turn:
        yield say("cond-own-turn", person=person)
    if condition.after_combat:
        yield say("cond-after-combat")
    if condition.has:
        cards = card_name(condition.has.id, box) if condition.has.id else indefinite(noun(condition.has, box))
        yield say("cond-has", person=person, cards=cards, worn=int(condition.has.zones == ("worn",)))
    if condition.anyone_has:
        cards = indefinite(noun(condition.anyone_has, box))
        yield say("cond-anyone-has", cards=cards, zone="-".join(condition.anyone_has.zones))
    if results := roll_range(condition):
        yield say("cond-rolled", results=results)
    if condition.alone:
        yield say("cond-alone")
    if condition.level_suffices:
        yield say("cond-level-suffices")
    if condition.side_has:
        yield say("cond-side-has", character=indefinite(trait_name(condition.side_has, box)))
    if condition.using:
        yield say("cond-using", cards=indefinite(noun(Filter(tag=condition.using), box)))
