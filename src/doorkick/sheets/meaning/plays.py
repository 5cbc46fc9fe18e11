"""The ways to play a card from the hand."""

from typing import Any

import msgspec

from doorkick.packs.kinds import PLAYS
from doorkick.sheets.meaning.effects import lowered, picking
from doorkick.sheets.meaning.needs import PLAYER_TARGETS, Needs, Scope
from doorkick.sheets.nodes import Doubt, Keys, Nodes, Unfit, mentions, within


def as_data(record: object) -> Any:
    """As a pack would hold it: lists for tuples, and no defaults."""
    return msgspec.json.decode(msgspec.json.encode(record))


def plays(nodes: Nodes, place: str, figures: Keys, stays: bool) -> Keys:
    """The keys `plays`, and `bonus` if the words give it.

    Phrases that a semicolon parts are two ways to play if their moments or targets differ. What needs neither
    follows each.
    """
    allowed = Needs()
    lowered([it for it in nodes if _is_proviso(it)], Scope(place, allowed, used=True))
    groups: list[Nodes] = []
    for node in (it for it in nodes if not _is_proviso(it)):
        groups += [[]] if node.get("apart") or not groups else []
        groups[-1].append(node)
    ways: list[tuple[Keys, Nodes]] = []
    plain: Nodes = []
    for group in groups:
        found = _ways(group, place, allowed.use)
        if len(found) == 1 and found[0][0] == allowed.use:
            plain += found[0][1]
            ways = [(use, effects + found[0][1]) for use, effects in ways]
        elif len(found) == 1 and ways and ways[-1][0] == found[0][0]:
            ways[-1] = (ways[-1][0], ways[-1][1] + found[0][1])
        else:
            ways += [(use, plain + effects) for use, effects in found]
    every = [*plain, *(effect for _, effects in ways for effect in effects)]
    if usual := _usual(figures, every):
        needs = Needs({key: value for key, value in usual.items() if key != "effects"})
        needs.add(allowed.use)
        ways.append((needs.use, usual["effects"] + plain))
    if not ways and (plain or stays or allowed.use):
        ways = [(allowed.use, plain)]
    found_plays = [_aimed(use, effects + [{"do": "stay"}] * stays, figures) for use, effects in ways]
    return _bonus(found_plays, figures) | {"plays": found_plays}


def _is_proviso(node: Keys) -> bool:
    return bool(node["do"] == "use" and not node["then"])


def _ways(group: Nodes, place: str, allowed: Keys) -> list[tuple[Keys, Nodes]]:
    """ "Kill a monster or draw a Treasure" is chosen by when and how it is played."""
    group = [_as_use(node) for node in group]
    sole = group[0]
    while (
        len(group) == 1
        and sole["do"] in ("by", "may")
        and len(sole["then"]) == 1
        and sole.get("who", {"who": "you"})["who"] == "you"
    ):
        sole = sole["then"][0]
    if len(group) == 1 and sole["do"] == "choose":
        options = [_way(each["effects"], place, allowed) for each in sole["options"]]
        if any(use != options[0][0] for use, _ in options):
            return options
    return [_way(group, place, allowed)]


def _as_use(node: Keys) -> Keys:
    if node["do"] == "when" and node["use"] is not None:
        return {"do": "use", "use": node["use"], "then": node["then"]}
    return (
        node | {"then": [_as_use(each) for each in node["then"]]}
        if node["do"] in ("by", "may", "use")
        else node
    )


def _way(nodes: Nodes, place: str, allowed: Keys) -> tuple[Keys, Nodes]:
    needs = Needs(allowed)
    effects = lowered(nodes, Scope(place, needs, used=True))
    needs.check(effects)
    if "name" in needs.use:
        raise Unfit("sheet-unknown-phrase")
    if "by" not in needs.use:
        return needs.use, picking(needs.picked, effects) if needs.picked else effects
    return {key: value for key, value in needs.use.items() if key not in ("by", "target")}, picking(
        needs.use, effects
    )


def _usual(figures: Keys, effects: Nodes) -> Keys | None:
    """The play that the card's kind implies, unless the words take its place."""
    kind, words = figures["kind"], {each["do"] for each in within(effects)}
    if kind not in PLAYS or (kind == "one-shot" and (not figures.get("bonus") or "boost" in words)):
        return None
    if kind == "level-up" and "gain_levels" in words:
        return None
    play: Keys = as_data(PLAYS[kind])
    if kind == "level-up" and figures.get("levels", 1) != 1:
        play["effects"][0]["count"] = figures["levels"]
    return play


def _aimed(use: Keys, effects: Nodes, figures: Keys) -> Keys:
    if (
        figures["kind"] == "level-up"
        and [each["do"] for each in effects] == ["gain_levels"]
        and "who" not in effects[0]
    ):
        if figures.get("levels", 1) not in (1, effects[0].get("count", 1)):
            raise Unfit("sheet-figure-differs")
        use, effects = {"target": "player"} | use, [effects[0] | {"who": "target"}]
    aims = any(mentions(each, "target", "compel_help", "redirect") for each in effects)
    if use.get("target") in PLAYER_TARGETS and not aims:
        raise Unfit("sheet-whom")
    return use | {"effects": effects}


def _bonus(found: list[Keys], figures: Keys) -> Keys:
    """A boost adds the card's bonus, so the number in the words becomes that."""
    boosts = [it for play in found for it in within(play["effects"]) if it["do"] == "boost" and "add" in it]
    if not boosts:
        return {}
    adds = [it["add"] for it in boosts]
    numbers = [
        each.get("times", 1) if isinstance(each, dict) else each if isinstance(each, int) else 1
        for each in adds
    ]
    bonus = figures.get("bonus") or min(numbers, key=abs)
    if bonus not in numbers:
        raise Unfit("sheet-figure-differs")
    if any(
        sum(it["do"] == "boost" for it in play["effects"])
        + sum(it["do"] != "boost" and mentions(it, "boost") for it in play["effects"])
        > 1
        for play in found
    ):
        raise Doubt("sheet-instead-or-extra")
    for boost, number in zip(boosts, numbers, strict=True):
        add = boost.pop("add")
        if isinstance(add, int):
            boost |= {"add": add - bonus} if add != bonus else {}
        elif number == bonus:
            boost["times"] = (
                {key: value for key, value in add.items() if key != "times"} if isinstance(add, dict) else add
            )
        else:
            raise Unfit("sheet-wrong-kind")
    return {"bonus": bonus}
