"""What a sentence says, before it has its place on a card.

A node is an effect as a pack has it, which may add the timing and target that it `needs`, or one of these:

    rule    a `modifier`, and whom it is `of` if the words say
    figure  keys of the card, such as `big`
    by      `then` is said of `who`
    during  `then` holds `until`
    when    `then` follows an `occasion`, or is allowed at a `use`
    use     `then` is played or used like this
    pay     `then` is bought with several cards; after "unless", it is a `ransom`
    may     `then` is optional
    link    `then` hangs on what came before
    take    cards go to the subject from `other`; with `give`, the other way
    again   the deed before, with another `count`
    versus  `then` holds between you and a monster
"""

from collections.abc import Iterator
from typing import Any

from doorkick.sheets.sheet import BAD_STUFF

Keys = dict[str, Any]
Nodes = list[Keys]

MONSTROUS = ("monster", "enhancer")
WORN = ("item", "trait")
PLAYED = ("one-shot", "level-up", "special")
HARMS = ("curse", BAD_STUFF)
"""With the three above, all the places in which a cell can stand."""

_FLAGS = ("alone", "outranked", "last", "own_turn", "even")


class Unfit(Exception):
    """These words cannot be put on this card. Its argument is the id of the message that says why."""


class Doubt(Unfit):
    """They can be taken in two ways, whatever other parse the sentence has."""


def modifier(stat: str, of_whom: str = "", **keys: Any) -> Nodes:
    return [{"do": "rule", "modifier": {"stat": stat, **keys}, "of": of_whom}]


def figure(**keys: Any) -> Nodes:
    return [{"do": "figure", "keys": keys}]


def by(who: Keys, then: Nodes) -> Nodes:
    return [{"do": "by", "who": who, "then": then}]


def link(how: str, then: Nodes | None = None) -> Keys:
    return {"do": "link", "link": how, "then": then or []}


def choice(options: list[Nodes]) -> Nodes:
    return [{"do": "choose", "options": [{"effects": each} for each in options]}]


def negated(test: Keys) -> Keys:
    key, value = next(iter(test.items()))
    if len(test) > 1:
        return {"not": test}
    opposites = {"level_at_most": ("level_at_least", 1), "level_at_least": ("level_at_most", -1)}
    if key in opposites:
        return {opposites[key][0]: value + opposites[key][1]}
    return value if key == "not" else {key: not value} if key in _FLAGS else {"not": test}


def both(one: Keys | None, other: Keys | None) -> Keys:
    if not one or not other or one == other:
        return one or other or {}
    return one | other if one.keys().isdisjoint(other) else {"all": [one, other]}


def either(one: Keys, other: Keys) -> Keys:
    return {"any": [each for it in (one, other) for each in (it["any"] if it.keys() == {"any"} else [it])]}


def merged(one: Keys, other: Keys | None) -> Keys | None:
    """None if they contradict each other."""
    clash = any(one.get(key, value) != value for key, value in (other or {}).items())
    return None if clash else one | (other or {})


def branches(node: Keys) -> list[Nodes]:
    own = [node[key] for key in ("then", "else") if key in node]
    return own + [option["effects"] for option in node.get("options", [])]


def within(nodes: Nodes) -> Iterator[Keys]:
    """These nodes and all that are nested in them."""
    for node in nodes:
        yield node
        for branch in branches(node):
            yield from within(branch)


def mentions(value: Any, *words: str) -> bool:
    """Whether one of the words is a key or a value at any depth."""
    if isinstance(value, dict):
        return any(key in words or mentions(each, *words) for key, each in value.items() if key != "question")
    return any(mentions(each, *words) for each in value) if isinstance(value, list) else value in words
