"""What a card does for as long as it is there: its modifiers, triggers and abilities."""

from typing import Any, NamedTuple

from doorkick.sheets.meaning.effects import happenings, lowered
from doorkick.sheets.meaning.needs import Needs, Scope
from doorkick.sheets.nodes import (
    MONSTROUS,
    WORN,
    Doubt,
    Keys,
    Nodes,
    Unfit,
    both,
    branches,
    mentions,
    negated,
    within,
)

_AROUND = ("by", "if", "during", "versus", "may", "use")
_OF_THE_MONSTER = ("run", "no_escape", "no_pursuit", "no_helper", "treasures", "levels")
_OF_A_STAYING_SPECIAL = (
    "strength",
    "run",
    "hand_limit",
    "roll",
    "wins_ties",
    "limit",
    "double_sales",
    "levels",
    "no_curses",
    "counts_as",
    "gold",
)
_FLEETING = ("next_turn", "through_next_turn")
_ANSWERABLE = ("cursed", "fled", "got_away", "escaped", "defeated", "combat_start")
_ONCE_A_TURN = {"count": 1, "per": "turn"}


class Around(NamedTuple):
    when: Keys | None = None
    unless: Keys | None = None
    of: str = ""
    until: Any = None
    against: bool = False
    """The test is of whom a monster hates."""

    @property
    def test(self) -> Keys:
        return both(self.when, self.unless and negated(self.unless))


class Standing:
    def __init__(self, place: str) -> None:
        self.place = place
        self.modifiers: Nodes = []
        self.triggers: Nodes = []
        self.abilities: Nodes = []
        self.ends: list[Any] = []

    def takes(self, node: Keys) -> bool:
        """Whether the node belongs here, and is not something that happens as the card is played."""
        word, place = node["do"], self.place
        if place in (*WORN, "monster") or (word == "when" and (node["occasion"] or {}).get("on") == "drawn"):
            return True
        if place in ("one-shot", "level-up"):
            return False
        if word == "rule":
            own = node["of"] in ("", "you") and node["modifier"]["stat"] in _OF_A_STAYING_SPECIAL
            return own or place != "special"
        if word == "when":
            return (
                place != "special"
                or not node["use"]
                or (node["occasion"] is not None and not any("needs" in it for it in within([node])))
            )
        if word in ("use", "pay") and _is_an_ability(node):
            use = node.get("use", {})
            return place != "enhancer" and (
                "limit" in use or "usual" in node or use.get("cost") == {"this": True}
            )
        if word in ("gain_levels", "draw", "lose_levels"):
            return place == "enhancer" and bool(node.get("extra") or node.get("signed"))
        if word in ("escape", "remove_monster") or node.get("vague"):
            return place == "enhancer" or (place == "curse" and word != "remove_monster")
        if word not in _AROUND or not any(branches(node)):
            return False
        if word == "during" and (place == "special" or node["until"] in _FLEETING):
            return False
        if (
            word == "by"
            and place != "enhancer"
            and (
                node["who"]["who"] not in ("you", "this")
                and not (place == "curse" and node["who"]["who"] == "them")
            )
        ):
            return False
        if word == "use" and place == "special":
            return (
                node["use"] == {"timing": ["combat"]}
                and all(it["do"] == "rule" for it in node["then"])
                and all(map(self.takes, node["then"]))
            )
        return all(self.takes(each) for branch in branches(node) for each in branch)

    def add(self, nodes: Nodes, around: Around = Around()) -> None:  # noqa: B008
        for node in nodes:
            self._add(node, around)

    def _add(self, node: Keys, around: Around) -> None:
        word, then = node["do"], node.get("then", [])
        ruled = all(
            it["do"] in ("rule", "escape") or it.get("vague") for it in within(then) if not branches(it)
        )
        match word:
            case "colour":
                pass
            case "rule":
                self._modifier(node, around)
            case "if":
                self._if(node, around)
            case "by":
                self._by(node, around)
            case "during":
                self.add(then, around._replace(until=node["until"])) if ruled else self._ability(node, around)
            case "versus":
                self.add(then, around._replace(of=around.of or "you" * (self.place in MONSTROUS)))
            case "when":
                self._when(node, around, ruled)
            case "may" if ruled or (
                all(it["do"] in ("when", "use", "if", "figure") for it in then)
                and not _has_deeds_to_choose(then)
            ):
                self.add(then, around)
            case "use" if "name" in node["use"]:
                if self.place not in WORN or not any(
                    it["do"] in ("use", "pay") and _is_an_ability(it) for it in within(then)
                ):
                    raise Unfit("sheet-unknown-phrase")
                self._ability(node, around)
            case "use" if (
                ruled
                and not _is_an_ability(node)
                and node["use"].get("timing", ["combat"]) == ["combat"]
                and "target" not in node["use"]
            ):
                self.add(then, around._replace(when=both(around.when, node["use"].get("when")) or None))
            case "vote" | "roll" if _all_rules([node]) and self.place in ("monster", *WORN):
                self._trigger({"on": "combat_start"}, [node], around)
            case "may" | "use" | "pay":
                self._ability(node, around)
            case _:
                self._deed(node, around)

    def _if(self, node: Keys, around: Around) -> None:
        test = node["test"]
        self.add(
            node.get("then", []),
            around._replace(when=both(around.when, test), against=bool(node.get("against"))),
        )
        unless = (
            around._replace(when=both(around.when, negated(test)))
            if around.unless
            else around._replace(unless=test)
        )
        self.add(node.get("else", []), unless)

    def _by(self, node: Keys, around: Around) -> None:
        who = node["who"]
        if who["who"] == "this" or who.get("implied"):
            self.add(node["then"], around)
        elif who["who"] in ("you", "them"):
            self.add(
                node["then"],
                around._replace(of="combatants" if who.get("sorted") and self.place in MONSTROUS else "you"),
            )
        elif any(
            it["do"] not in ("rule", "escape") for it in within(node["then"]) if not branches(it)
        ) and not ("when" in who and self.place in MONSTROUS):
            self._outside(node, around)
        elif self.place in MONSTROUS and who["who"] in (
            "everyone",
            "combatants",
            "fighter",
            "helper",
            "others",
        ):
            role = {"role": who["who"]} if who["who"] in ("fighter", "helper") else None
            of = "others" if who["who"] == "others" else "combatants"
            self.add(
                node["then"], around._replace(of=of, when=both(around.when, who.get("when", role)) or None)
            )
        elif "when" not in who and who["who"] in ("everyone", "others", "combatants", "helper"):
            self.add(node["then"], around._replace(of="you" if who.get("side") else who["who"]))
        else:
            raise Unfit("sheet-whom")

    def _outside(self, node: Keys, around: Around) -> None:
        """In "everyone loses a level when you die", the occasion is not theirs."""
        then = node["then"]
        if len(then) != 1 or then[0]["do"] not in ("when", "use"):
            self._deed(node, around)
        else:
            self._add(then[0] | {"then": [node | {"then": then[0]["then"]}]}, around)

    def _modifier(self, node: Keys, around: Around) -> None:
        rule, of = dict(node["modifier"]), node["of"]
        of = around.of if of == "" or (of == "you" and around.of) else of
        stat, when, unless = rule["stat"], around.when, around.unless
        if (stat, of, when) == ("no_helping", "others", None):
            raise Unfit("sheet-whom")
        if stat == "no_powers" and when and when.keys() == {"is"}:  # It takes no test, and needs none.
            rule["cards"], when = {"from": ["play"], "id": when["is"]}, None
        if (
            around.until is not None
            and self.place != "curse"
            and not (self.place in MONSTROUS and around.until == "combat")
        ):
            raise Unfit("sheet-wrong-kind")
        if of == "side" or (around.against and self.place not in MONSTROUS):
            raise Unfit("sheet-wrong-kind")
        self.ends += (
            [] if around.until is None else ["next_combat" if around.until == "one_combat" else around.until]
        )
        if self.place not in MONSTROUS:
            if of == "helper" and stat == "strength":  # It comes to the same for their side.
                of, when = "you", both(when, {"role": "fighter", "alone": False})
            if of == "helper" or (
                stat == "levels" and not of and isinstance(rule.get("add"), int) and self.place == "special"
            ):
                raise Unfit("sheet-whom")
            rule |= {} if of in ("", "you", "this") else {"on": "monsters" if of == "monster" else of}
        elif stat in _OF_THE_MONSTER or of in ("", "monster", "monsters"):
            if stat not in (*_OF_THE_MONSTER, "strength", "level", "bonus") or of == "others":
                raise Unfit("sheet-wrong-kind")
            rule |= {"on": "monsters"} if of == "monsters" else {}
            if around.against and stat == "strength" and not _is_negative(rule.get("add")):
                self.modifiers += [_tested(rule, each, unless) for each in _hated(when or {})]
                return
        elif of == "this" or stat in (
            "hand_limit",
            "limit",
            "double_sales",
            "no_curses",
            "counts_as",
            "gold",
        ):
            raise Unfit("sheet-wrong-kind")
        else:
            rule |= {
                "on": of
                if of in ("others", "everyone")
                else "others"
                if stat == "no_helping"
                else "combatants"
            }
            if of == "you" and stat == "strength" and not when:
                when = {"role": "fighter"}
            elif (
                of == "you" and "at_most" in rule and stat in ("level", "bonus")
            ):  # For both, if it holds for either.
                when, unless = (it and {"anyone": both({"role": "combatant"}, it)} for it in (when, unless))
        if stat != "no_powers" or rule not in self.modifiers:
            self.modifiers.append(_tested(rule, when, unless))

    def _deed(self, node: Keys, around: Around) -> None:
        """Something that happens, with no word on when."""
        word, monstrous = node["do"], self.place in MONSTROUS
        if word == "escape":
            cards = node["needs"].get("target_cards")
            self._modifier(
                {"modifier": {"stat": "no_pursuit"} | ({"cards": cards} if cards else {}), "of": ""}, around
            )
        elif node.get("vague") and not monstrous:
            self._modifier({"modifier": {"stat": "roll", "add": node["add"]}, "of": ""}, around)
        elif node.get("signed") and self.place == "enhancer":
            add = node["count"] * (1 if word == "gain_levels" else -1)
            self._modifier({"modifier": {"stat": "strength", "add": add}, "of": "monster"}, around)
        elif (
            monstrous
            and (node.get("extra") or (node.get("signed") and "using" in around.test))
            and _reward(node)
        ):
            self._modifier({"modifier": _reward(node), "of": ""}, around)
        elif monstrous and word in ("remove_monster", "kill_monster") and around.test and not node.get("all"):
            self.triggers.append(
                {
                    "on": "facing",
                    "when": around.test,
                    "effects": happenings([node], self.place, {"on": "facing"}),
                }
            )
        elif not monstrous and word == "gain_levels" and mentions(node.get("count"), "kills"):
            self._modifier({"modifier": {"stat": "levels", "add": node["count"]}, "of": ""}, around)
        elif word == "reroll" and node["needs"] == {"timing": ["failed_run"]}:
            self._ability(node, around)
        elif not monstrous and around.test == {"role": "helper"} and word == "gain_levels":
            self._rewards({}, [node], around)
        elif not monstrous and around.test == {"role": "helper"}:
            self._trigger({"on": "combat_start"}, [node], around)
        elif not monstrous and around.test.keys() == {"facing"} and "needs" not in node:
            self._trigger({"on": "facing", "cards": around.test["facing"]}, [node], Around())
        else:
            raise Unfit(
                "sheet-when-monster"
                if self.place == "monster"
                else "sheet-when-worn"
                if self.place in WORN
                else "sheet-wrong-kind"
            )

    def _when(self, node: Keys, around: Around, ruled: bool) -> None:
        occasion, use, then = node["occasion"], node["use"], node["then"]
        on = occasion["on"] if occasion else ""
        if len(then) == 1 and on == "fled" and (then[0].get("occasion") or {}).get("on") == "escaped":
            then = then[0]["then"]  # "If you run away, ... even if you escape."
        deeds = [it for it in within(then) if not branches(it)]
        running = use is not None and use.get("timing") == ["running"]
        if (
            running
            and ruled
            and all(
                it["do"] == "escape" or it.get("vague") or it["modifier"]["stat"] == "run" for it in deeds
            )
        ):
            self.add([_about_running(it) for it in then], around)
        elif on == "won" and "whose" not in occasion and self._is_reward(then):
            self._rewards(occasion, then, around)
        elif use is not None and (
            not on
            or (on in _ANSWERABLE and any(it["do"] in ("may", "use", "pay", "reroll") for it in within(then)))
        ):
            self._ability({"do": "use", "use": use, "then": then}, around)
        elif occasion:
            self._trigger(occasion, then, around)
        else:
            raise Unfit("sheet-wrong-kind")

    def _is_reward(self, then: Nodes) -> bool:
        if any(
            it["do"] not in ("by", "if") or it.get("who", {"who": "you"})["who"] not in ("you", "them")
            for it in within(then)
            if branches(it)
        ):
            return False
        deeds = [it for it in within(then) if not branches(it)]
        counted = all(
            (it["do"] == "rule" and it["modifier"]["stat"] in ("levels", "treasures")) or _reward(it)
            for it in deeds
        )
        if (
            counted
            and self.place in MONSTROUS
            and not all(it["do"] == "rule" or it.get("extra") or it.get("signed") for it in deeds)
        ):
            raise Doubt("sheet-instead-or-extra")
        return counted and (self.place in MONSTROUS or all(it["do"] != "draw" for it in deeds))

    def _rewards(self, occasion: Keys, then: Nodes, around: Around) -> None:
        """Levels for a kill are its reward, and so may win the game."""
        for node in (it for it in within(then) if not branches(it) and it["do"] != "rule"):
            reward = _reward(node) or {}
            if self.place not in MONSTROUS:
                kills = {"from": ["kills"], **occasion.get("cards", {})}
                reward["add"] = {"cards": kills, "times": reward["add"]}
            node |= {"do": "rule", "modifier": reward, "of": ""}
        facing = {"facing": occasion["cards"]} if "cards" in occasion else None
        self.add(then, around._replace(when=both(around.when, both(occasion.get("when"), facing)) or None))

    def _trigger(self, occasion: Keys, then: Nodes, around: Around) -> None:
        when = both(occasion.get("when"), around.test)
        if around.until is not None:
            self.ends.append(around.until)
        effects = happenings(then, "trait" if self.place == "curse" else self.place, occasion)
        if effects:
            self.triggers.append(occasion | ({"when": when} if when else {}) | {"effects": effects})

    def _ability(self, node: Keys, around: Around) -> None:
        needs = Needs({"when": around.test} if around.test else None)
        place = self.place if self.place in MONSTROUS else "trait"
        effects = lowered([_as_uses(node)], Scope(place, needs, used=True, of=around.of))
        use = needs.use
        if self.place in MONSTROUS and use.get("target") == "monster" and "target_cards" not in use:
            del use["target"]
        usual = [
            it.get("usual", _ONCE_A_TURN)
            for it in within([node])
            if it["do"] == "pay" or "card" in it.get("use", {}).get("cost", ())
        ]
        if usual and self.place not in MONSTROUS:
            use.setdefault("limit", usual[0])
        elif use.get("timing") == ["failed_run"] and "cost" not in use:
            use.setdefault("limit", {"count": 1, "per": "monster"})
        if "by" in use or needs.picked:
            raise Unfit("sheet-whom")
        needs.check(effects)
        self.abilities.append(use | {"effects": effects})


def _all_rules(nodes: Nodes) -> bool:
    return all(it["do"] == "rule" for it in within(nodes) if not branches(it))


def _as_uses(node: Keys) -> Keys:
    """The moments that are named inside an ability are its own."""
    if node["do"] == "when" and node["use"] is not None:
        node = {"do": "use", "use": node["use"], "then": node["then"]}
    if node["do"] in ("use", "may", "by") and len(node["then"]) == 1:
        return node | {"then": [_as_uses(node["then"][0])]}
    return node


def _about_running(node: Keys) -> Keys:
    for each in within([node]):
        each |= (
            {"do": "rule", "modifier": {"stat": "run", "add": each["add"]}, "of": ""}
            if each.pop("vague", None)
            else {}
        )
    return node


def _has_deeds_to_choose(nodes: Nodes) -> bool:
    return any(it["do"] in ("if", "when") for it in nodes) and any(
        it["do"] not in ("rule", "escape") for it in within(nodes) if not branches(it)
    )


def _is_an_ability(node: Keys) -> bool:
    return node["do"] == "pay" or not node["use"].keys().isdisjoint(("cost", "limit"))


def _reward(node: Keys) -> Keys | None:
    stat = (
        "levels"
        if node["do"] == "gain_levels"
        else "treasures"
        if node["do"] == "draw" and not node.keys() & {"deck", "keep", "face_up"}
        else ""
    )
    return (
        {"stat": stat, "add": node.get("count", 1)}
        if stat and isinstance(node.get("count", 1), int)
        else None
    )


def _is_negative(add: Any) -> bool:
    return bool((add.get("times", 1) if isinstance(add, dict) else add if isinstance(add, int) else 1) < 0)


def _hated(test: Keys) -> list[Keys]:
    """A doubling card shields from it, and it counts once for each sort."""
    each = test["any"] if test.keys() == {"any"} and not mentions(test, "has") else [test]
    return [
        {"against": it["is"]} if it.keys() == {"is"} and it["is"] not in ("race", "class") else it
        for it in each
    ]


def _tested(rule: Keys, when: Keys | None, unless: Keys | None) -> Keys:
    return rule | {key: test for key, test in (("when", when), ("unless", unless)) if test}
