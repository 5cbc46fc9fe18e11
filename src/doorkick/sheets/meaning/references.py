"""What short and pointing words stand for: "two", "it steals", "Elves lose"."""

from doorkick.sheets.nodes import (
    MONSTROUS,
    PLAYED,
    WORN,
    Doubt,
    Keys,
    Nodes,
    Unfit,
    branches,
    by,
    mentions,
    modifier,
    within,
)
from doorkick.sheets.sheet import BAD_STUFF

_OF_A_MONSTER = ("strength", "level", "treasures", "levels", "run")
_WAYS = {"lose_levels": -1, "move": -1, "gain_levels": 1, "draw": 1}
_LEVELS = {-1: "lose_levels", 1: "gain_levels"}


def resolved(nodes: Nodes, place: str) -> Nodes:
    for node in (it for it in within(nodes) if it["do"] == "unsaid"):
        raise Doubt(node["fault"])
    _fill_in_deeds(nodes)
    alone = place == "curse" and len(nodes) == 1 and _reach(nodes[0]) == "bare"
    if alone and not any(it["do"] == "rule" for it in within(nodes)):
        raise Doubt("sheet-victim-or-all")
    return _subjects(nodes, place, [])


def deed_of(node: Keys) -> str | None:
    """What it does, if that is one thing."""
    leaves = [it for it in within([node]) if not branches(it)]
    words = {it["modifier"]["stat"] if it["do"] == "rule" else it["do"] for it in leaves}
    return words.pop() if len(leaves) == 1 else None


def _fill_in_deeds(nodes: Nodes) -> None:
    last: Keys = {"do": ""}
    for node in within(nodes):
        if node["do"] == "if" and "cards" in node["test"].get("amount", ()):
            last = {"do": "move", "to": "discards", "cards": node["test"]["amount"]["cards"]}
        way = _WAYS.get(last["do"])
        if node.pop("after", way) != way:
            raise Unfit("sheet-hangs-on-nothing")
        if node["do"] == "again":
            wanted: int = node.pop("way") or way or 0
            if way is None or "worth" in last or (wanted != way and last["do"] not in _LEVELS.values()):
                raise Unfit("sheet-hangs-on-nothing")
            kept = {
                key: last[key]
                for key in ("to", "cards", "deck")
                if key in last and last["do"] != "lose_levels"
            }
            node |= kept | {"do": last["do"] if wanted == way else _LEVELS[wanted], "short": True}
        if node["do"] in _WAYS:
            last = node


def _reach(node: Keys) -> str:
    return str(node["who"].get("reach", "")) if node["do"] == "by" else ""


def _subjects(nodes: Nodes, place: str, before: Nodes) -> Nodes:
    done: Nodes = []
    for node in nodes:
        for branch in branches(node):
            branch[:] = _subjects(branch, place, done if node["do"] == "link" else [])
        who = node["who"] if node["do"] == "by" else {"who": ""}
        if who["who"] in ("monster", "monsters"):
            found = _by_monster(node["then"], who["who"], place)
            found = [{"do": "during", "until": who["until"], "then": found}] if "until" in who else found
        elif who["who"] == "everyone" and "when" in who and _is_only_a_test(node, [*before, *done], place):
            found = [
                {
                    "do": "if",
                    "test": who["when"],
                    "about": "",
                    "sorted": True,
                    "then": by({"who": "you", "sorted": True}, node["then"]),
                }
            ]
        elif who["who"] == "you" and len(node["then"]) == 1 and node["then"][0]["do"] in ("if", "vote"):
            found = node["then"]
            found[0] |= {key: by(who, found[0][key]) for key in ("then", "else") if key in found[0]}
        else:
            found = [node]
        if found and node.get("apart"):
            found[0]["apart"] = True
        done += found
    return done


def _is_only_a_test(node: Keys, before: Nodes, place: str) -> bool:
    """Whether "Elves lose a level" is about the one whom the card hits anyway, if an Elf."""
    reach = _reach(node)
    if mentions(node["who"]["when"], "roll", "roll_at_least", "roll_at_most"):
        return True
    if place in PLAYED:
        return reach == "bare" and deed_of(node) is not None and deed_of(node) in map(deed_of, before)
    return reach == "bare" or (reach == "any" and place in (*MONSTROUS, *WORN, BAD_STUFF))


def _by_monster(nodes: Nodes, whom: str, place: str) -> Nodes:
    return [_monsters_own(node, whom, place) for node in nodes]


def _monsters_own(node: Keys, whom: str, place: str) -> Keys:
    word = node["do"]
    if word == "take" and (node["other"] or {"who": "you"})["who"] == "you" and place not in PLAYED:
        rest = {key: node[key] for key in ("then", "else", "listed") if key in node}
        return {"do": "move", "to": "discards", **node["keys"], **rest}
    if (word == "move" and node.get("yours")) or word == "figure":
        return node
    if word in _LEVELS.values() and isinstance(node.get("count", 1), int) and "to" not in node:
        return modifier("strength", whom, add=node.get("count", 1) * _WAYS[word])[0]
    if word == "rule" and node["of"] in ("", "monster") and node["modifier"]["stat"] in _OF_A_MONSTER:
        return node | {"of": whom}
    if word not in ("if", "during", "versus", "link", "use", "when", "vote") or node.get("about") == "them":
        raise Unfit("sheet-wrong-kind")
    return node | {key: _by_monster(node[key], whom, place) for key in ("then", "else") if key in node}
