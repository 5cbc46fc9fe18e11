"""Whom a modifier bears on, and which cards it is about."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.cards import Card
from doorkick.model.conditions import Condition, Filter
from doorkick.model.modifiers import Modifier
from doorkick.text.cards.conditions import names_a_combatant, someone
from doorkick.text.cards.filters import names_of, noun, one, worn_noun
from doorkick.text.cards.places import host, is_one_card, located, that_card
from doorkick.text.cards.scene import Scene
from doorkick.text.catalogue import phrase

OF_ITEMS = ("frees_item", "binds_item", "no_powers", "shrinks_item")
ABOUT_CARDS = (*OF_ITEMS, "bonus", "gold", "limit", "no_curses", "no_plays", "no_receiving")
"""For any other stat, `cards` means monsters."""

_ONLY_OF_MONSTERS = ("must_fight", "shares_boosts")
_AGAINST_MONSTERS = ("no_helper", "no_pay", "no_winning", "no_pursuit", "no_escape")
_DENIALS = ("no_helper", "no_pay", "no_winning", "no_escape", "must_fight")
_OF_MONSTERS = (
    *_ONLY_OF_MONSTERS, *OF_ITEMS, "strength", "level", "bonus", "run", "levels", "treasures",
    "no_helper", "no_pay", "no_winning", "no_pursuit", "no_escape",
)  # fmt: skip

_ADDRESSED = ("no_winning", "no_helper", "no_pursuit", "must_fight")
"""Of a monster, these say "you" for whoever fights it."""

_SAID_TO_YOU = ("roll", "hand_limit", "limit", "double_sales", "wins_ties")
"""Their messages have no other subject, so for anyone else they are quoted."""


class Bearer(NamedTuple):
    sort: Literal["it", "monster", "fought", "you", "player"]
    """With "it", the monster that the card is or is on. A "fought" one may be another player's foe."""
    name: str
    on: str
    said: tuple[str, ...] = ()
    """The keys of the modifier that the name has said."""

    @property
    def is_monster(self) -> bool:
        return self.sort in ("it", "monster", "fought")


def bearer_of(modifier: Modifier, scene: Scene, lasting: bool, whom: str) -> Bearer:
    """In a `lasting` effect, `whom` may name the player who has it."""
    monstrous, on = not lasting and is_on_a_monster(scene.card), modifier.on
    if on == "own" and monstrous:
        if modifier.stat in _OF_MONSTERS:
            return Bearer("it", phrase("target-unaimed", kind="monster"), on)
        on = "everyone" if modifier.stat == "no_helping" else "combatants"
    elif on == "own" and modifier.stat in (
        *_ONLY_OF_MONSTERS,
        *(_AGAINST_MONSTERS if modifier.cards else ()),
    ):
        on = "monsters"
    nobodys = scene.box.lies_on_table(scene.card)
    scope = "it" if monstrous else "any" if nobodys else "this" if lasting and scene.moments else "yours"
    foe: Literal["fought", "monster"] = (
        "fought" if scope == "this" and modifier.stat in _ADDRESSED else "monster"
    )
    match on:
        case "own":
            return Bearer("player" if whom or scene.person == "they" else "you", whom or scene.who("you"), on)
        case "monster":
            return Bearer(foe, scene.monster(), on)
        case "monsters":
            which = None if modifier.stat in ABOUT_CARDS else modifier.cards
            name = phrase(
                "stat-monsters",
                noun=noun(which or Filter(), scene, base="monster"),
                scope=scope,
                each=int(modifier.stat not in _DENIALS),
            )
            return Bearer(foe, name, on, ("cards",) if which else ())
        case "target":
            return Bearer("player", scene.who(on), on)
    if monstrous and modifier.when and names_a_combatant(modifier.when, scene.box):
        role = {"combatants": "combatant", "others": "bystander"}.get(on)
        return Bearer("player", someone(replace(modifier.when, role=role), scene), on, ("when",))
    if on == "combatants":
        return Bearer("player", phrase("stat-combatants", scope=scope), on)
    outside = monstrous and on == "others"
    return Bearer("player", someone(Condition(role="bystander"), scene) if outside else scene.who(on), on)


def said_of(stat: str, bearer: Bearer, **args: object) -> str:
    person = "you" if bearer.sort == "you" else "they"
    text = phrase(
        f"stat-{stat.replace('_', '-')}", **args, bearer=bearer.sort, whom=bearer.name, person=person
    )
    quoted = bearer.sort != "you" and stat.removesuffix("_any") in _SAID_TO_YOU
    return phrase("stat-quoted", clause=text, whom=bearer.name) if quoted else text


def each_card(modifier: Modifier, bearer: Bearer, scene: Scene) -> str:
    """The cards that it is about, in the singular: "that Item", "each of your Fire Items"."""
    cards = modifier.cards
    if cards and is_one_card(cards):
        return that_card(cards, scene)
    if cards == Filter(those=True) and bearer.sort == "you":
        return phrase("stat-each-of-those")
    if cards is None and modifier.stat in OF_ITEMS and bearer.on == "own":
        return phrase("stat-held") if does(scene.card, do.Hold) else host(scene)
    if bearer.sort == "you":
        return phrase("stat-your-cards", things=such_cards(cards, scene, 2))
    played = cards is not None and cards.zones == ("played",)
    if bearer.is_monster and cards and played:
        if names_of(cards):
            return phrase("stat-named-on", card=one(cards, scene), whom=bearer.name)
        cards = replace(cards, zones=("play",))  # "Played for it" says where.
    whose = "monster" if bearer.is_monster else "player" if bearer.said else bearer.on
    whose = "played" if played and bearer.is_monster else whose
    return phrase("stat-cards", noun=such_cards(cards, scene, 1), whose=whose, whom=bearer.name)


def such_cards(cards: Filter | None, scene: Scene, count: int) -> str:
    """The noun, with where they lie unless that is wherever such cards count."""
    cards = cards or Filter(("play",))
    anywhere = not {"items", "worn", "play", "side"}.isdisjoint(cards.zones)
    said = cards.zones == ("played",) and cards.played_by
    return worn_noun(cards, scene, count) if anywhere or said else located(cards, scene, count)


def is_on_a_monster(card: Card) -> bool:
    return card.kind == "monster" or enhances(card) or does(card, do.CopyMonster)


def enhances(card: Card) -> bool:
    effects = do.flattened((*card.curse, *(each for use in card.plays for each in use.effects)))
    return any(
        isinstance(it, do.Enhance) or (isinstance(it, do.AddMonster) and it.enhanced) for it in effects
    )


def does(card: Card, kind: type[do.BaseEffect]) -> bool:
    uses = (*card.plays, *card.abilities)
    return any(isinstance(effect, kind) for use in uses for effect in do.flattened(use.effects))
