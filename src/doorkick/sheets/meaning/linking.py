"""Hanging a clause on the one that it follows from: "otherwise", "if you do", "instead", "on a 6"."""

from collections.abc import Iterator
from typing import Any

from doorkick.sheets.grammar.amounts import ROLLED, THAT_MANY
from doorkick.sheets.meaning.references import deed_of
from doorkick.sheets.nodes import (
    HARMS,
    PLAYED,
    Doubt,
    Keys,
    Nodes,
    Unfit,
    branches,
    choice,
    either,
    mentions,
    negated,
    within,
)

_MOVES = ("move", "take", "give")
_ROLL = ("roll", "roll_at_least", "roll_at_most")
_ADRIFT = "sheet-hangs-on-nothing"


def linked(nodes: Nodes, place: str) -> Nodes:
    done = _Linker(place).all_of(nodes)
    first = next((at for at, node in enumerate(done) if _waits_for(node, *_ROLL)), None)
    if first is not None and place in HARMS:  # "Lose a level on a roll of 1 to 3" asks for the roll.
        done = _Linker(place).all_of([*done[:first], {"do": "roll", "then": []}, *done[first:]])
    if any(_waits_for(node, *_ROLL, THAT_MANY) for node in done) or any(
        it["do"] == "roll" and not it["then"] for it in within(done)
    ):
        raise Unfit(_ADRIFT)
    for node in [
        each
        for each in done
        if each["do"] == "if" and [_bare(it).get("link") for it in each.get("then", [])] == ["spared"]
    ]:
        done = [
            {
                "do": "if",
                "test": node["test"],
                "about": "",
                "else": [each for each in done if each is not node],
            }
        ]
    return done


def _bare(node: Keys) -> Keys:
    """Without the "you" in front."""
    is_yours = node.get("do") == "by" and node["who"]["who"] == "you" and len(node["then"]) == 1
    return _bare(node["then"][0]) if is_yours else node


def _own(node: Keys) -> Keys:
    return {
        key: value
        for key, value in node.items()
        if key not in ("then", "else", "options", "do", "needs", "use", "link")
    }


def _waits_for(node: Keys, *words: str) -> bool:
    """Whether it speaks of a roll that it does not make."""
    own = {key: value for key, value in _own(node).get("modifier", _own(node)).items() if key != "stat"}
    inner = (each for branch in branches(node) for each in branch)
    return node["do"] != "roll" and (mentions(own, *words) or any(_waits_for(each, *words) for each in inner))


def _replaced(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(each, old, new) for key, each in value.items()}
    return (
        [_replaced(each, old, new) for each in value]
        if isinstance(value, list)
        else new
        if value == old
        else value
    )


def _spine(nodes: Nodes) -> Iterator[tuple[Nodes, Keys]]:
    """What was said last, from the outside in, each with the list that it ends."""
    while nodes:
        yield nodes, nodes[-1]
        nodes = nodes[-1].get("else") or nodes[-1].get("then") or []


def _cards_tested(test: Keys) -> Keys | None:
    cards = test.get("has", {"kind": test["is"]} if "is" in test else None) if len(test) == 1 else None
    return None if cards is None else _without_zones(cards)


def _without_zones(cards: Any) -> Keys:
    kept = (
        {key: value for key, value in cards.items() if key != "from"}
        if isinstance(cards, dict)
        else {"it": True}
    )
    return kept | ({"hand": True} if isinstance(cards, dict) and cards.get("from") == ["hand"] else {})


class _Linker:
    def __init__(self, place: str) -> None:
        self.place = place

    def all_of(self, nodes: Nodes) -> Nodes:
        done: Nodes = []
        for node in nodes:
            for branch in branches(node):
                branch[:] = self.all_of(branch)
            self._add(done, node)
        return done

    def _add(self, done: Nodes, node: Keys) -> None:
        if mentions(_own(node), ROLLED):
            done.append({"do": "roll", "then": [_replaced(node, ROLLED, "roll")]})
        elif not done:
            done.append(node)
        elif node["do"] == "link" and node["link"] != "spared":
            self._link(done, node)
        elif not (
            self._follows_a_number(done, node) or _takes_the_spoils(done, node) or self._answers(done, node)
        ):
            done.append(node)

    def _follows_a_number(self, done: Nodes, node: Keys) -> bool:
        if not _waits_for(node, *_ROLL, THAT_MANY):
            return False
        spine = [each for _, each in _spine(done)]
        rolls, moves = ([each for each in spine if each["do"] in words] for words in (("roll",), _MOVES))
        if rolls:
            rolls[-1]["then"].append(_replaced(node, THAT_MANY, "roll"))
        elif moves and not _waits_for(node, *_ROLL):
            moves[-1].setdefault("then", []).append(_replaced(node, THAT_MANY, "that"))
        else:
            return False
        return True

    def _link(self, done: Nodes, node: Keys) -> None:
        how, then = node["link"], node["then"]
        if how == "or":
            options = (
                [each["effects"] for each in done[-1]["options"]]
                if done[-1]["do"] == "choose"
                else [done[-1:]]
            )
            if len([each for each in done if each["do"] != "use" or each["then"]]) > 1:
                raise Doubt("sheet-instead-of-what")
            done[-1:] = choice([*options, then])
        elif how == "instead":
            self._instead(done, then)
        else:
            then = [{"do": "if", "test": node["test"], "about": "", "then": then}] if "test" in node else then
            _branch(done, how, then)

    def _instead(self, done: Nodes, then: Nodes) -> None:
        while done[-1]["do"] in ("when", "use", "during", "may", "pay") and done[-1]["then"]:
            done = done[-1]["then"]
        deeds = [at for at, each in enumerate(done) if each["do"] not in ("colour", "figure", "use")]
        if len(then) != 1 or then[0]["do"] not in ("if", "vote") or not deeds or len(branches(then[0])) != 1:
            raise Unfit(_ADRIFT)
        node = then[0]
        alike = deeds if len(deeds) == 1 else [at for at in deeds if deed_of(done[at]) == deed_of(node)]
        if len(alike) != 1 or _bare(done[alike[0]])["do"] == "by":
            raise Doubt("sheet-instead-of-what")
        usual = done[alike[0]]
        for rule in (it for it in within([node]) if it["do"] == "rule" and _bare(usual)["do"] == "rule"):
            rule["of"] = rule["of"] or _bare(usual)["of"]
        done[alike[0]] = node | {"else" if "then" in node else "then": [usual], "apart": usual.get("apart")}

    def _answers(self, done: Nodes, node: Keys) -> bool:
        """Whether the clause, though it has no word that says so, is about the one before."""
        last, test = _bare(done[-1]), node.get("test", {})
        if node["do"] == "by" and node["who"].get("else"):
            return _is_the_rest(done, node)
        if node["do"] != "if" or len(branches(node)) != 1 or "then" not in node or node.get("apart"):
            return False
        if last["do"] in _MOVES:
            cards = _without_zones(last.get("keys", last).get("cards", {}))
            if _cards_tested(negated(test)) == cards:
                _branch(done, "didnt", node["then"])
            elif "kind" in cards and mentions(test, "is"):
                done.insert(len(done) - 1, node)  # It asks what they were.
            else:
                return False
            return True
        return self._repeats(done, node, last)

    def _repeats(self, done: Nodes, node: Keys, last: Keys) -> bool:
        """After "lose a level", "if you are an Elf, lose 2" may come on top or instead."""
        leaf, deed = list(within([node]))[-1], deed_of(node)
        extra = any(each.get("extra") for each in within([node]))
        about_level = last["do"] in ("lose_levels", "gain_levels") and mentions(
            node["test"], "level_at_least", "level_at_most", "last", "outranked"
        )
        boosts = (
            self.place in PLAYED
            and last["do"] == "rule"
            and deed_of(last) == "strength"
            and deed in ("strength", "bonus")
        )
        if boosts and (extra or deed == "bonus"):
            if not all(
                isinstance(each, int)
                for each in (last["modifier"].get("add"), leaf["modifier"].get("add", 0))
            ):
                raise Unfit("sheet-wrong-kind")
            add = last["modifier"]["add"]
            leaf |= {
                "modifier": {"stat": "strength", "add": add + leaf["modifier"].get("add", add)},
                "of": last["of"],
            }
        elif about_level and extra:
            done.insert(len(done) - 1, node)  # It asks where they were.
            return True
        elif (
            extra
            or not (
                about_level
                or boosts
                or (deed == last["do"] and deed in ("lose_levels", "gain_levels", "draw"))
            )
            or (deed == "draw" and leaf.get("deck") != last.get("deck"))
        ):
            return False
        elif not (
            node.get("sorted") or leaf.get("short") or (about_level and node["test"] == {"level_at_most": 1})
        ):
            raise Doubt("sheet-instead-or-extra")
        self._instead(done, [node])
        return True


def _is_the_rest(done: Nodes, node: Keys) -> bool:
    """ "Everyone else" is whoever the clause before left out."""
    last = done[-1]
    if last.get("sorted") and "else" not in last:
        _branch(done, "else", node["then"])
        return True
    whom: Keys = last["who"] if last["do"] == "by" else {"who": "you"}
    if whom["who"] == "everyone" and "when" in whom and not node.get("apart"):
        node["who"] = {"who": "everyone", "when": negated(whom["when"])}
    elif (whom["who"] != "you" and not node.get("apart")) or node["who"].get("reach") or last.get("sorted"):
        raise Doubt("sheet-whom")
    return False


def _branch(done: Nodes, how: str, then: Nodes) -> None:
    key = "then" if how == "did" else "else"
    spine = list(_spine(done))
    tests = [(nodes, each) for nodes, each in spine if each["do"] == "if" and len(branches(each)) == 1]
    tests = [pair for pair in tests if how == "else" or (how == "didnt" and _waits_for(pair[1], *_ROLL))]
    moves = [each for _, each in spine if each["do"] in (*_MOVES, "vote") and key not in each]
    begun = [each for each in moves if branches(each)]
    nodes, last = spine[-1]
    if begun or (moves and not tests):
        move = (begun or moves)[-1]
        if move.get("listed"):
            raise Doubt("sheet-instead-of-what")
        move[key] = then
    elif tests:
        _otherwise(*tests[-1], then)
    elif how == "didnt" and last["do"] == "lose_levels" and last.get("count", 1) == 1 and "to" not in last:
        nodes[-1] = {"do": "if", "test": {"level_at_most": 1}, "about": "", "then": then, "else": [last]}
    else:
        raise Unfit(_ADRIFT)


def _otherwise(nodes: Nodes, last: Keys, then: Nodes) -> None:
    """After several cases, it is for none of them."""
    last["else" if "then" in last else "then"] = then
    cases = [last]
    while (
        len(nodes) > len(cases)
        and (case := nodes[-len(cases) - 1])["do"] == "if"
        and case.keys() >= {"then"}
        and "else" not in case
    ):
        if cases[-1].get("apart") and not _waits_for(case, *_ROLL):
            break
        cases.append(case)
    if len(cases) > 1 and all(_waits_for({**case, "then": [], "else": []}, *_ROLL) for case in cases):
        for _ in cases[1:]:
            inner = nodes.pop()
            nodes[-1]["else"] = [inner]
    elif len(cases) > 1:
        earlier = cases[1]["test"]
        for case in cases[2:]:
            earlier = either(case["test"], earlier)
        last["else"] = [{"do": "if", "test": earlier, "about": last["about"], "else": then}]


def _takes_the_spoils(done: Nodes, node: Keys) -> bool:
    """Whether it says what a monster that has just gone leaves behind."""
    gone = next((each for _, each in _spine(done) if each["do"] in ("remove_monster", "kill_monster")), None)
    said = _bare(node)["then"] if _bare(node)["do"] in ("by", "may") else [_bare(node)]
    nothing = [
        it["modifier"]["stat"] for it in said if it["do"] == "rule" and it["modifier"].get("at_most") == 0
    ]
    if gone is None or gone.get("for_now"):
        return False
    if said and said[0]["do"] == "spoils" and len(said) == 1:
        gone |= {"treasures": said[0]["treasures"]} if gone["do"] == "remove_monster" else {}
        return bool(gone["do"] == "remove_monster" or said[0]["treasures"] == "its")
    if nothing and len(nothing) == len(said) and {*nothing} <= {"levels", "treasures"}:
        if gone["do"] == "kill_monster" and "levels" not in nothing:
            return False
        kept = gone.get("treasures", "its")
        gone |= {"do": "remove_monster", "treasures": 0 if "treasures" in nothing else kept}
        return True
    return False
