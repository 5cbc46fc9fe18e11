"""From nodes to the effects of a pack."""

from doorkick.sheets.grammar.players import RANKS
from doorkick.sheets.grammar.things import HAND, IT, PLAY
from doorkick.sheets.meaning.lasting import lasting_rule
from doorkick.sheets.meaning.needs import Needs, Scope
from doorkick.sheets.nodes import HARMS, MONSTROUS, PLAYED, Keys, Nodes, Unfit, both, mentions, within

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_NOT_OF_EFFECTS = ("needs", "extra", "listed", "yours", "loose", "short", "signed", "vague", "apart", "one")
_NOT_EFFECTS = ("link", "figure", "spoils", "winning", "when", "again")
_IMPERSONAL = ("reroll", "escape", "adjust_roll", "kill_monster", "remove_monster", "cancel")
_CROWDS = ("everyone", "others", "combatants")
_COMBAT = {"timing": ["combat"]}
_RIVAL: Keys = {"who": "target", "aim": {"target": "rival"}}


def happenings(nodes: Nodes, place: str, occasion: Keys | None = None) -> Nodes:
    """The effects of a Curse, Bad Stuff or a trigger, where a player is picked instead of aimed at."""
    target = occasion is not None and "whose" in occasion
    needs = Needs({"target": "player"} if target else None)
    effects = lowered(nodes, Scope(place, needs))
    if place in HARMS and needs.use.keys() - {"target", "target_when", "by"}:
        raise Unfit("sheet-wrong-kind")
    if (
        occasion
        and needs.use.get("timing") == ["combat"]
        and occasion["on"] not in ("combat_start", "facing")
    ):
        raise Unfit("sheet-two-moments")
    if not needs.aimed:
        return effects
    if target:
        raise Unfit("sheet-whom")
    return picking(needs.picked or needs.use, effects)


def picking(aim: Keys, effects: Nodes) -> Nodes:
    """With a pick around those that speak of the target."""
    aimed = [at for at, each in enumerate(effects) if mentions(each, "target")]
    if not aimed:
        raise Unfit("sheet-whom")
    keys = {
        "among": "everyone" if aim["target"] == "player" else "others",
        "only": aim.get("target_when"),
        "by": aim.get("by"),
    }
    pick = {"do": "pick", **{key: value for key, value in keys.items() if value}}
    return [
        *effects[: aimed[0]],
        pick | {"then": effects[aimed[0] : aimed[-1] + 1]},
        *effects[aimed[-1] + 1 :],
    ]


def lowered(nodes: Nodes, scope: Scope) -> Nodes:
    return [effect for node in nodes for effect in _lowered(node, scope)]


def _lowered(node: Keys, scope: Scope) -> Nodes:
    word, then = node["do"], node.get("then", [])
    if word in _NOT_EFFECTS:
        raise Unfit("sheet-hangs-on-nothing" if word in ("link", "spoils") else "sheet-wrong-kind")
    match word:
        case "colour":
            return []
        case "by":
            return _by(node["who"], then, scope)
        case "rule":
            return lasting_rule(node, scope)
        case "during" if scope.until in (None, node["until"]):
            return lowered(then, scope._replace(until=node["until"]))
        case "versus":
            return lowered(then, scope._replace(of=scope.of or "you" * (scope.place in MONSTROUS)))
        case "later":
            return [
                {
                    "do": "lasting",
                    "until": {"on": "turn_start"},
                    "then": lowered(then, scope._replace(top=False)),
                }
            ]
        case "may":
            return _may(then, scope)
        case "use" | "pay" | "ransom":
            return _paid(node, scope)
        case "take" | "give" | "swap":
            return _passed(node, {"who": "you"}, scope)
        case "if":
            return _if(node, scope)
    if word == "during" or (
        scope.until is not None
        and not any(it["do"] == "rule" for it in within([node]))
        and not (scope.until == "combat" and "needs" in node)
    ):
        raise Unfit("sheet-wrong-kind")
    return [_plain(node, scope)]


def _plain(node: Keys, scope: Scope) -> Keys:
    if node.get("vague") and not {"running", "run_roll", "failed_run", "before_run_roll"} & {
        *scope.needs.use.get("timing", ())
    }:
        raise Unfit("sheet-wrong-kind")  # Only a Run Away roll can be added to.
    scope.needs.add(node.get("needs", {}))
    inner = scope._replace(top=False)
    effect = {
        key: value
        for key, value in node.items()
        if key not in _NOT_OF_EFFECTS and (key, value) != ("count", 1)
    }
    effect |= {key: lowered(node[key], inner) for key in ("then", "else") if key in node}
    if node["do"] == "choose":
        if len(node["options"]) > len(_ORDINALS) or not all(each["effects"] for each in node["options"]):
            raise Unfit("sheet-wrong-kind")
        effect["options"] = [
            {"word": word, "effects": lowered(each["effects"], inner)}
            for word, each in zip(_ORDINALS, node["options"], strict=False)
        ]
    if effect.get("cards") == {"from": ["this"]} and scope.place not in ("item", "trait"):
        raise Unfit("sheet-wrong-kind")
    if effect.get("cards") == IT:
        if scope.it is None:
            raise Unfit("sheet-hangs-on-nothing")
        effect["cards"] = scope.it
        if node.get("one") and not scope.it.keys() & {"slot", "kind"}:
            del effect["count"]
    if effect.get("picker") in ("you", "they"):
        del effect["picker"]
    return effect


def cards_in(test: Keys) -> Keys | None:
    """What "it" stands for after this test."""
    return test.get("has", PLAY | {"kind": test["is"]} if test.get("is") in ("race", "class") else None)


def _if(node: Keys, scope: Scope) -> Nodes:
    test, about, last = node["test"], node["about"], scope.needs.last
    if (node.get("against") and scope.place not in MONSTROUS) or (about == "you" and scope.bound):
        raise Unfit("sheet-whom")
    if about == "them" and not scope.bound and last:
        if last["who"] != "target":
            raise Unfit("sheet-whom")
        test = {"target": test}
    inner = scope._replace(top=False, it=cards_in(node["test"]))
    found = {key: lowered(node[key], inner) for key in ("then", "else") if node.get(key)}
    if about == "them" and not scope.bound and not last and scope.needs.last:
        raise Unfit("sheet-whom")
    return [{"do": "if", "test": test, **found}] if found else []


def _may(then: Nodes, scope: Scope) -> Nodes:
    ruled = all(it["do"] in ("rule", "pay", "use") for it in then)
    if ruled or (scope.used and scope.top and not scope.bound):
        return lowered(then, scope)
    effects = lowered(then, scope._replace(top=False))
    if len(effects) == 1 and effects[0]["do"] == "move" and not effects[0].get("swap"):
        return [effects[0] | {"optional": True}]
    return [{"do": "choose", "options": [{"word": _ORDINALS[0], "effects": effects}], "optional": True}]


def _paid(node: Keys, scope: Scope) -> Nodes:
    price = node.get("cost", node)
    use, ransom = price.get("use", {}), node["do"] == "ransom"
    if node["do"] == "use" and scope.used and not scope.bound and (scope.top or "cost" not in use):
        spent = scope.place in PLAYED and use.get("cost") == {"this": True}
        scope.needs.add({key: value for key, value in use.items() if not (spent and key == "cost")})
        scope.needs.last = {"who": "target"} if node.get("aims") else scope.needs.last
        return lowered(node["then"], scope)
    if (
        node["do"] == "use"
        and use in ({}, _COMBAT)
        and all(it["do"] == "rule" for it in within(node["then"]) if "then" not in it)
    ):
        return lowered(node["then"], scope)
    cost, then = use.get("cost", {}), lowered(node["then"], scope._replace(top=False))
    if "levels" in cost and ransom:
        options = [[{"do": "lose_levels", "count": cost["levels"]}], then]
        return [
            {
                "do": "choose",
                "options": [
                    {"word": word, "effects": each} for word, each in zip(_ORDINALS, options, strict=False)
                ],
            }
        ]
    keys = (
        {"cards": cost["card"]}
        if "card" in cost
        else {"cards": HAND, "count": "all"}
        if "hand_of_at_least" in cost
        else price.get("keys")
    )
    if keys is None or use.keys() - {"cost"} or not then:
        raise Unfit("sheet-wrong-kind")
    move = _plain({"do": "move", "to": "discards", **keys, "optional": True}, scope)
    return [move | {"else" if ransom else "then": then}]


# Subjects


def _resolved(who: Keys, scope: Scope) -> Keys:
    """Who it is to the effect, with the aim that it needs taken note of."""
    if who["who"] == "them":
        who = {"who": "you", "same": True} if scope.bound else scope.needs.last or _unnamed(who, scope)
    if "aim" in who:
        scope.needs.aim(who["aim"])
        who = {"who": "target"}
    if who["who"] not in ("you", "this"):
        scope.needs.last = who
    return who


def _unnamed(who: Keys, scope: Scope) -> Keys:
    if scope.place not in PLAYED or who.get("implied"):
        return {"who": "you", "same": True}
    if not who.get("aimed"):
        raise Unfit("sheet-whom")
    return {"who": "target", "aim": {"target": "player"}}


def _by(who: Keys, then: Nodes, scope: Scope) -> Nodes:
    if who["who"] == "several":
        effects = [effect for each in who["each"] for effect in _by(each, then, scope)]
        scope.needs.last = who
        return effects
    if (
        who.get("or a rival")
        and then
        and scope.place != "level-up"
        and all(it["do"] != "rule" for it in within(then))
    ):
        who = _RIVAL  # As "any player loses a level" has always been read.
    who = _resolved(who, scope)
    if who["who"] == "several":
        return _by(who, then, scope)
    if scope.bound and not (who.get("same") or who.get("sorted")):
        raise Unfit("sheet-whom")
    if who["who"] in ("you", "this"):
        return lowered(
            then, scope._replace(of=scope.of if who.get("same") or who["who"] == "this" else "you")
        )
    return [effect for node in then for effect in _by_another(who, node, scope)]


def _by_another(who: Keys, node: Keys, scope: Scope) -> Nodes:
    optional = node["do"] == "may" and [it["do"] for it in node["then"]] in (["take"], ["give"])
    deed = node["then"][0] | {"keys": node["then"][0]["keys"] | {"optional": True}} if optional else node
    if deed["do"] in ("take", "give", "swap"):
        return _passed(deed, who, scope)
    if deed["do"] == "move" and deed.get("picker") == "you" and deed["to"] == "discards":
        keys = {key: value for key, value in deed.items() if key not in ("do", "to")}
        return _passed({"do": "take", "keys": keys, "other": who, "spoil": True}, {"who": "you"}, scope)
    if deed["do"] == "move" and deed.get("yours") and deed["to"] == "discards" and who["who"] not in _CROWDS:
        keys = {key: value for key, value in deed.items() if key not in ("do", "to")}
        return _passed({"do": "take", "keys": keys, "other": None, "spoil": True}, who, scope)
    if any(it["do"] in _IMPERSONAL for it in within([node])) or (
        who["who"] == "others" and mentions(node, "no_helping")
    ):
        raise Unfit("sheet-whom")
    rules = all(it["do"] in ("rule", "during", "use") for it in within([node]))
    if who.get("side") and rules:
        return lowered([node], scope._replace(of="players"))
    if who.get("side") and scope.place in PLAYED:
        who = {"who": "everyone"}
    effects = lowered([node], scope._replace(bound=True, of="you", it=cards_in(who.get("when", {}))))
    if any("who" in each for each in effects):
        raise Unfit("sheet-whom")
    fights = any(each["do"] == "bonus" for each in effects)
    if fights and who["who"] == "target" and scope.used and not scope.needs.picked:
        scope.needs.add(
            {"target": "rival_combatant"}
            if scope.needs.use["target"] != "player"
            else {"target_when": {"role": "combatant"}}
        )
    whom = "combatants" if fights and who["who"] == "everyone" else who["who"]
    return [
        each | {"who": whom} | ({"when": both(who["when"], each.get("when"))} if "when" in who else {})
        for each in effects
    ]


# Cards that change hands


def _partner(who: Keys, scope: Scope) -> Keys:
    ranked = [word for word, test in RANKS.items() if who.get("when") == test]
    if who.get("reach") in ("bare", "any") or who.get("side"):
        raise Unfit("sheet-whom")
    return {"who": ranked[0]} if ranked else _resolved(who, scope)


def _for_each(who: Keys, move: Keys, key: str) -> Nodes:
    """The move, with these players under this key."""
    whom = "others" if who["who"] == "everyone" and key == "owner" else who["who"]
    if whom == "several":
        return [effect for each in who["each"] for effect in _for_each(each, move, key)]
    unseen = key == "owner" and whom in ("highest", "lowest") and mentions(move.get("cards"), "hand")
    if "when" not in who and not unseen and not (key != "to" and whom in _CROWDS):
        return [move | {key: whom}]
    only = {"only": who["when"]} if "when" in who else {}
    among = "others" if whom == "everyone" else whom
    return [
        {"do": "pick", "among": among, **only, "by": "seat", "each": True, "then": [move | {key: "target"}]}
    ]


def _passed(node: Keys, who: Keys, scope: Scope) -> Nodes:
    word, mine = node["do"], who["who"] == "you"
    named: Keys = node["other"] or {}
    if word == "swap":
        anyone = "aim" in named and mine and not scope.bound
        whom = {"who": "others"} if anyone else _partner(named, scope)
        swap = {"do": "move", "to": whom["who"], "cards": node["cards"], "count": "all", "swap": True}
        if "when" in whom or (not mine and whom["who"] not in ("left", "right")):
            raise Unfit("sheet-whom")
        return [swap if mine else swap | {key: who[key] for key in ("who", "when") if key in who}]
    keys = node["keys"]
    if not named and mine and (keys.get("yours") or scope.bound):
        raise Unfit("sheet-whom")
    other: Keys = named or (_RIVAL if mine else {"who": "you"})
    if scope.bound and other["who"] not in ("left", "right", "highest", "lowest"):
        raise Unfit("sheet-whom")
    rest: Keys = {key: node[key] for key in ("then", "else") if key in node}
    move = _plain({"do": "move", **keys, **rest}, scope)
    if not mine and rest:
        raise Unfit("sheet-whom")
    if not mine and other["who"] != "you":
        if other["who"] not in ("left", "right", "highest", "lowest") or (
            other.get("yours") and who["who"] not in _CROWDS
        ):
            raise Unfit("sheet-whom")
        when = {"when": who["when"]} if "when" in who else {}
        return [each | {"who": who["who"]} | when for each in _passed(node, {"who": "you"}, scope)]
    if mine and word == "take" and _is_aimed_at_an_item(other, keys, scope):
        tests = {key: value for key, value in keys.get("cards", {}).items() if key != "from"}
        aim = {"target": "card" if other["aim"]["target"] == "player" and node.get("spoil") else "rival_item"}
        tests |= {"item": True} if aim["target"] == "card" else {}
        scope.needs.aim({"timing": ["idle"], **aim} | ({"target_cards": tests} if tests else {}))
        scope.needs.last = {"who": "target"}
        to = "discards" if node.get("spoil") else "you"
        return [{key: move[key] for key in ("do", *rest)} | {"to": to, "cards": {"from": ["target"]}}]
    partner = _partner(other if mine else who | {"reach": ""}, scope)
    if partner["who"] == "you":
        raise Unfit("sheet-whom")
    return _moved(node, move, partner, outward=mine == (word == "give"))


def _is_aimed_at_an_item(other: Keys, keys: Keys, scope: Scope) -> bool:
    cards = keys.get("cards", {})
    plain = (
        isinstance(cards, dict)
        and "rank" not in cards
        and (cards.get("from", ["items"]) == ["items"] or "slot" in cards)
    )
    one = keys.get("count") == 1 and keys.get("picker") in (None, "you")
    return "aim" in other and "by" not in other["aim"] and scope.used and plain and one


def _moved(node: Keys, move: Keys, partner: Keys, outward: bool) -> Nodes:
    """Between you and the partner."""
    keys, gives = node["keys"], node["do"] == "give"
    picker, hidden = keys.get("picker"), mentions(keys.get("cards"), "hand")
    by_taker = picker == ("they" if outward else "you")
    by_owner = picker == ("you" if outward else "they")
    # "Give a card" has always been a random one.
    blind = (
        outward
        and gives
        and keys.get("loose")
        and keys.get("count") == 1
        and not picker
        and partner["who"] != "target"
    )
    if (by_owner or (gives and not picker and not blind)) and keys.get("count") != "all":
        move = move | {"picker": "owner"}
    elif hidden and (picker == "chance" or by_taker):
        move = {key: value for key, value in move.items() if key != "picker"} | (
            {"shown": True} if by_taker else {}
        )
    if node.get("spoil"):
        move = move | {"to": "discards"}
        return (
            _for_each(partner, move, "picker")
            if outward
            else _for_each(partner, {"picker": "you"} | move, "owner")
        )
    if outward:
        return _for_each(
            {"who": "others"} if gives and partner == {"who": "everyone"} else partner, move, "to"
        )
    return _for_each(partner, move | {"to": "you"}, "owner")
