"""Words for a modifier that lays down a rule, or lifts it."""

from msgspec.structs import replace

from doorkick.model.conditions import Filter
from doorkick.model.modifiers import Modifier
from doorkick.text.cards.bearers import (
    OF_ITEMS,
    Bearer,
    each_card,
    is_on_a_monster,
    said_of,
)
from doorkick.text.cards.filters import names_of, noun, one
from doorkick.text.cards.places import is_one_card, that_card
from doorkick.text.cards.scene import PLAYERS, Scene
from doorkick.text.cards.traits import kind_name, trait_name
from doorkick.text.catalogue import phrase
from doorkick.text.names import translated
from doorkick.text.words import indefinite, name_in


def rule(modifier: Modifier, bearer: Bearer, scene: Scene) -> str:
    stat, of, lifted = modifier.stat, modifier.of or "", modifier.at_most == 0
    if stat == "counts_as":
        box = scene.box
        trait = kind_name(of, box) if of in box.traits else indefinite(trait_name(of, box))
        trait = phrase("stat-sex") if of == "sex" else trait
        change = "up" if not lifted else "kind" if of in box.traits or of == "sex" else "down"
        return said_of(stat, bearer, trait=trait, seen=modifier.seen_by, change=change)
    if lifted and stat == "no_escape":
        text = said_of("escapable", bearer)
        return phrase("stat-beside", first=text, second=phrase("stat-escape-stands")) if of == "all" else text
    if (
        not lifted
        and bearer.on == "others"
        and not bearer.said
        and is_on_a_monster(scene.card)
        and (text := _for_outsiders(modifier, bearer, scene))
    ):
        return text
    text = said_of(stat, bearer, **_particulars(modifier, bearer, scene))
    return phrase("stat-lifted", clause=text) if lifted else text


def _for_outsiders(modifier: Modifier, bearer: Bearer, scene: Scene) -> str:
    """A monster's rule for those outside its fight, where that has plainer words; otherwise ""."""
    cards = modifier.cards
    if modifier.when or modifier.unless:
        return ""
    if modifier.stat == "no_helping":
        return said_of("no_helper", Bearer("it", scene.monster(), "own"))
    if (
        modifier.stat == "no_plays"
        and not modifier.of
        and cards
        and cards.not_
        and cards == Filter(not_=cards.not_)
    ):
        return said_of("only_plays", bearer, things=one(replace(cards.not_, zones=("play",)), scene))
    return ""


def _particulars(modifier: Modifier, bearer: Bearer, scene: Scene) -> dict[str, object]:
    stat, of, box, cards = modifier.stat, modifier.of or "", scene.box, modifier.cards
    if stat in OF_ITEMS:
        if stat == "frees_item" and scene.card.kind == "trait-enhancer" and not of:
            of = "trait"
        return {
            "card": each_card(modifier, bearer, scene),
            "of": _binding(of, scene) if stat == "binds_item" else of,
            "slot": name_in(box.slots, of, box),
            "item": int(cards is None or set(cards.zones) <= {"items", "worn", "host"}),
        }
    if stat == "no_curses":
        return {"curse": one(cards or Filter(), scene, "curse"), "of": of}
    if stat == "no_receiving":
        return {"things": _barred(cards, scene)}
    if stat != "no_plays":
        return {}
    abilities = [use for card in box.cards.values() for use in card.abilities if use.id == of]
    aimed = abilities and all(use.target in (*PLAYERS, "rival_item") for use in abilities)
    all_combat = bearer.on == "everyone" and scene.moments == ("combat",)
    anywhere = bearer.on in ("own", "combatants") or all_combat or box.lies_on_table(scene.card)
    reach = "fight" if is_on_a_monster(scene.card) else "aimed" if aimed else "you"
    return {
        "of": of if of in ("", "fight", "sell", "harm") else "ability",
        "things": _barred(cards, scene),
        "some": int(cards is not None),
        "ability": translated(abilities[0].name, box) if abilities else of,
        "on": "" if bearer.said or (bearer.on == "others" and is_on_a_monster(scene.card)) else bearer.on,
        "reach": "any" if anywhere else reach,
    }


def _binding(of: str, scene: Scene) -> str:
    if of:
        return of if of == "all" else "slot"
    return "looted" if scene.card.clings else ""


def _barred(cards: Filter | None, scene: Scene) -> str:
    if cards and is_one_card(cards):
        return that_card(cards, scene)
    cards = replace(cards or Filter(), zones=("play",))
    named = names_of(cards) and not any(
        scene.box.cards[it].kind in scene.box.traits for it in names_of(cards) if it in scene.box.cards
    )
    return one(cards, scene) if named else noun(cards, scene, 2)
