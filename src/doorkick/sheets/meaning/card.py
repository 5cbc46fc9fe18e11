"""Giving all that a cell says its place on the card. Where that is depends on the card's kind."""

import json

from doorkick.packs.kinds import KINDS, PLAYS
from doorkick.sheets.meaning.effects import happenings
from doorkick.sheets.meaning.linking import linked
from doorkick.sheets.meaning.plays import as_data, plays
from doorkick.sheets.meaning.references import deed_of, resolved
from doorkick.sheets.meaning.standing import Standing
from doorkick.sheets.nodes import (
    HARMS,
    MONSTROUS,
    PLAYED,
    WORN,
    Keys,
    Nodes,
    Unfit,
    branches,
    modifier,
    within,
)
from doorkick.sheets.sheet import BAD_STUFF

_PLACES = {"door-special": "special", "treasure-special": "special"}
_LISTS = ("tags", "only", "not")


def place_of(kind: str) -> str:
    return kind if kind in (*MONSTROUS, *PLAYED, "item", "curse") else _PLACES.get(kind, "trait")


def keys_for(nodes: Nodes, place: str, figures: Keys) -> Keys:
    """The keys that the nodes give a card with these figures. Raises Unfit."""
    nodes = json.loads(json.dumps(nodes))  # Parses are shared, also within one sentence.
    if nodes and all(node["do"] == "colour" for node in nodes):
        raise Unfit("sheet-does-nothing")
    nodes = resolved(
        _with_its_bonus([node for node in nodes if node["do"] != "colour"], place, figures), place
    )
    keys, nodes = _figures(nodes, place, figures)
    winning = [node["can"] for node in nodes if node["do"] == "winning"]
    nodes = [node for node in nodes if node["do"] != "winning"]
    nodes = linked(nodes, place)
    questions = [node["question"] for node in nodes if node["do"] == "vote" and not branches(node)]
    nodes = _provided([node for node in nodes if node["do"] != "vote" or branches(node)], place)
    keys |= (
        {"bad_stuff": happenings(nodes, place)}
        if place == BAD_STUFF
        else _effect(nodes, place, figures | keys)
    )
    for play in keys.get("plays", []):
        play["effects"] = _if_voted(questions, play["effects"])
    for key in keys.keys() & {"curse", "bad_stuff"}:
        keys[key] = _if_voted(questions, keys[key])
    if questions and not any(keys.get(key) for key in ("plays", "curse", "bad_stuff")):
        raise Unfit("sheet-idle-question")
    _say_if_winning(keys, winning)
    if figures["kind"] in PLAYS and keys.get("plays") == [as_data(PLAYS[figures["kind"]])]:
        keys["plays"] = []
    return keys


def _figures(nodes: Nodes, place: str, figures: Keys) -> tuple[Keys, Nodes]:
    keys: Keys = {}
    rest = []
    for node in nodes:
        if deed_of(node) != "figure" or any(it["do"] not in ("figure", "by", "may") for it in within([node])):
            rest.append(node)
            continue
        for key, value in list(within([node]))[-1]["keys"].items():
            if place == BAD_STUFF:
                raise Unfit("sheet-wrong-kind")
            if key in _LISTS:
                keys[key] = keys.get(key, []) + [each for each in value if each not in figures.get(key, [])]
            elif (keys | figures).get(key, value) != value:
                raise Unfit("sheet-figure-differs")
            else:
                keys[key] = value
    return keys, rest


def _with_its_bonus(nodes: Nodes, place: str, figures: Keys) -> Nodes:
    """ "Double against Undead" goes on from a one-shot's bonus, also where only its cell has that."""
    first = list(within(nodes[:1]))
    goes_on = first and (
        first[0].get("link") == "instead"
        or first[-1]["do"] == "again"
        or (first[0]["do"] == "by" and first[0]["who"]["who"] != "you" and first[-1].get("extra"))
    )
    if place == "level-up" and goes_on:
        return [{"do": "gain_levels", "count": figures.get("levels", 1)}, *nodes]
    goes_on = nodes and nodes[0]["do"] in ("if", "link") and deed_of(nodes[0]) in ("strength", "bonus")
    if place == "one-shot" and figures.get("bonus") and goes_on and nodes[0].get("apart") is None:
        said = list(within(nodes[:1]))[-1]["modifier"].get("add")
        return (
            nodes
            if said == figures["bonus"] and not list(within(nodes[:1]))[-1].get("extra")
            else [*modifier("strength", "side", add=figures["bonus"]), *nodes]
        )
    return nodes


def _provided(nodes: Nodes, place: str) -> Nodes:
    """A sentence that says only how long or how often is put around what it is about."""
    for proviso in [it for it in nodes if it["do"] in ("during", "use") and not it["then"]]:
        at = next(at for at, each in enumerate(nodes) if each is proviso)
        others = [*nodes[:at], *nodes[at + 1 :]]
        if proviso["do"] == "during":
            ruled = [
                all(it["do"] == "rule" or it["do"] == "escape" for it in within([node]) if not branches(it))
                or node["do"] in ("when", "use")
                for node in others
            ]
            if not any(ruled) and place != "curse":
                raise Unfit("sheet-hangs-on-nothing")
            nodes = [
                proviso | {"then": [node]} if is_ruled else node
                for node, is_ruled in zip(others, ruled, strict=True)
            ]
            nodes += [] if any(ruled) else [proviso]
        elif place in HARMS and not proviso["use"]:
            nodes = others
        elif place == "enhancer" and proviso["use"].keys() <= {"timing", "target", "when", "target_cards"}:
            continue
        elif place == "item" and not others and proviso["use"].keys() == {"when"}:
            idle = modifier("bonus", "this", cards={"from": ["this"]}, at_most=0)
            nodes = [{"do": "if", "test": proviso["use"]["when"], "about": "", "else": idle}]
        elif place not in PLAYED:
            about = nodes[:at] or nodes[at + 1 :]
            deeds = [
                each
                for each in about
                if deed_of(each) is None
                or list(within([each]))[-1]["do"] != "rule"
                or each["do"] in ("use", "may")
            ]
            about = deeds or about
            if not about or (len(about) > 1 and not deeds):
                raise Unfit("sheet-hangs-on-nothing")
            nodes = [each for each in others if not any(each is it for it in about)] + [
                proviso | {"then": about}
            ]
    return nodes


def _parted(node: Keys) -> Nodes:
    """ "You lose a level and get -1 to Run Away" is partly a deed and partly a rule."""
    if node["do"] != "by" or node["who"]["who"] != "you" or len(node["then"]) < 2:
        return [node]
    return [
        node | {"then": [each], "apart": node.get("apart") and not at} for at, each in enumerate(node["then"])
    ]


def _effect(nodes: Nodes, place: str, figures: Keys) -> Keys:
    standing, kind = Standing(place), figures["kind"]
    played = place == "special" and any(
        it["do"] == "use" and not it["then"] and it["use"].keys() & {"timing", "target"} for it in nodes
    )
    deeds: Nodes = []
    for node in (part for each in nodes for part in _parted(each)):
        if node["do"] == "during" and not node["then"]:
            standing.ends.append(node["until"])
        elif not played and (node["do"] != "use" or node["then"]) and standing.takes(node):
            standing.add([node])
        else:
            deeds.append(node)
    keys: Keys = {
        key: getattr(standing, key)
        for key in ("modifiers", "triggers", "abilities")
        if getattr(standing, key)
    }
    for each in standing.modifiers:
        each |= {"cards": {"id": figures["id"]}} if each.get("cards") == {"this": True} else {}
    for at, ability in enumerate(standing.abilities[1:], start=2):
        ability["id"] = f"{figures['id']}-{at}"
    keys |= _own_bonus(standing.modifiers, place, figures)
    stays = bool(
        standing.modifiers or standing.abilities or any(it["on"] != "drawn" for it in standing.triggers)
    )
    if place == "curse":
        if any(each != standing.ends[0] for each in standing.ends):
            raise Unfit("sheet-said-twice")
        lasts = standing.ends or ["forever"] * bool(stays or figures.get("bonus") or figures.get("hands"))
        return keys | {"curse": happenings(deeds, place)} | ({"lasts": lasts[0]} if lasts else {})
    if kind in KINDS and kind not in ("monster", "item"):
        boosts = any(it["do"] == "rule" for it in within(deeds))
        stays = (stays or bool(figures.get("bonus") and not boosts)) and kind not in PLAYS
        keys |= plays(deeds, place, figures | keys, stays)
    return keys


def _own_bonus(modifiers: Nodes, place: str, figures: Keys) -> Keys:
    """An enhancer's "+5" is its bonus, as is the "+2" of an Item that is doubled."""
    doubled = any(each.get("cards") == {"from": ["this"]} and "times" in each for each in modifiers)
    if "bonus" in figures or not (place == "enhancer" or (doubled and place in WORN)):
        return {}
    keys = {}
    for stat, key in (("strength", "bonus"), ("treasures", "treasures")):
        plain = [
            each
            for each in modifiers
            if each.keys() == {"stat", "add"} and each["stat"] == stat and isinstance(each["add"], int)
        ]
        if plain and key not in figures and (key == "bonus" or place == "enhancer"):
            modifiers.remove(plain[0])
            keys[key] = plain[0]["add"]
    return ({"bonus": 0} if place == "enhancer" else {}) | keys


def _if_voted(questions: list[str], effects: Nodes) -> Nodes:
    """A question that stands alone is about all else that happens."""
    if len(set(questions)) > 1:
        raise Unfit("sheet-said-twice")
    return [{"do": "vote", "question": questions[0], "then": effects}] if questions and effects else effects


def _say_if_winning(keys: Keys, winning: list[bool]) -> None:
    uses = [*keys.get("plays", []), *keys.get("abilities", []), *keys.get("triggers", [])]
    effects = [
        *keys.get("curse", []),
        *keys.get("bad_stuff", []),
        *(it for use in uses for it in use["effects"]),
    ]
    gains = [each for each in within(effects) if each["do"] == "gain_levels"]
    if winning and (not gains or len(set(winning)) > 1):
        raise Unfit("sheet-hangs-on-nothing")
    for gain in gains if any(winning) else ():
        gain["can_win"] = True
