"""A rule that holds for a while, as the effect that brings it about."""

from doorkick.sheets.meaning.needs import Scope
from doorkick.sheets.nodes import HARMS, MONSTROUS, PLAYED, Keys, Nodes, Unfit

_ABOUT_A_COMBAT = ("no_helper", "no_escape", "no_pursuit", "treasures", "levels", "run")
_FOR_A_COMBAT = (*_ABOUT_A_COMBAT, "strength", "level", "bonus", "wins_ties", "no_plays", "no_powers")
_COMBAT = {"timing": ["combat"]}
_IN_COMBAT = _COMBAT | {"when": {"role": "combatant"}}


def lasting_rule(node: Keys, scope: Scope) -> Nodes:
    rule, of, until = node["modifier"], node["of"] or scope.of or "you" * node.get("got", False), scope.until
    if until == "one_combat":
        until = "next_combat" if scope.place in HARMS else "combat"
    if until is None and (scope.place in HARMS or rule["stat"] not in _FOR_A_COMBAT):
        raise Unfit("sheet-how-long")
    if of == "this" or (of == "side" and scope.place in HARMS):
        raise Unfit("sheet-wrong-kind")
    if until in (None, "combat") and scope.place not in HARMS:
        return _for_this_combat(rule, of, scope)
    bearer = {
        "monster": "monsters",
        "monsters": "monsters",
        "players": "combatants",
        "everyone": "everyone",
    }.get(of)
    modifiers = [rule | ({"on": bearer} if bearer else {})]
    lasting = {"do": "lasting", "modifiers": modifiers, "until": until}
    if until not in ("next_turn", "through_next_turn"):
        return [lasting]
    waiting = {"do": "lasting", "until": {"on": "turn_start"}, "then": [lasting | {"until": "turn"}]}
    return [waiting | ({"modifiers": modifiers} if until == "through_next_turn" else {})]


def _for_this_combat(rule: Keys, of: str, scope: Scope) -> Nodes:
    stat, adds, needs = rule["stat"], rule.keys() == {"stat", "add"}, scope.needs
    played = scope.place in PLAYED and scope.used
    if not of and ((scope.place in MONSTROUS and not scope.used) or needs.use.get("target") == "monster"):
        of = "monster"
    if stat == "strength" and adds and played and not scope.bound:
        side = {
            "": "side",
            "side": "side",
            "monster": "monsters",
            "monsters": "",
            "you": "players",
            "players": "players",
        }[of]
        if side:
            needs.add((_IN_COMBAT if of == "you" else _COMBAT) | {"target": side})
            return [{"do": "boost", "add": rule["add"]}]
    if of == "side":
        needs.add(_COMBAT | {"target": "side"})
        return [{"do": "boost", "times": 0, "add": rule["add"]}]
    if stat == "strength" and adds and of in ("", "you", "players"):
        needs.add(_COMBAT if scope.bound or of == "players" else _IN_COMBAT)
        return [{"do": "bonus", "add": rule["add"]} | ({"who": "fighter"} if of == "players" else {})]
    if (
        stat == "run"
        and adds
        and of in ("", "you")
        and not scope.bound
        and scope.until is None
        and scope.used
    ):
        needs.add({"timing": ["run_roll"]})
        return [{"do": "adjust_roll", "add": rule["add"]}]
    if of == "monster" and (scope.used or scope.place in MONSTROUS):
        needs.add(_COMBAT | {"target": "monster"})
        return [{"do": "lasting", "modifiers": [rule | {"on": "monster"}]}]
    if of in ("monster", "monsters") or (not of and played and stat in _ABOUT_A_COMBAT):
        bearer = {"on": "monsters"}
    elif of in ("players", "everyone") or (
        played
        and not scope.bound
        and not scope.of
        and stat in ("bonus", "level", "no_powers")
        and "at_most" in rule
    ):
        bearer = {"on": "everyone" if of == "everyone" else "combatants"}
    else:
        bearer = {}
    needs.add(_COMBAT if bearer or scope.bound else _IN_COMBAT)
    # It bears on the combat of whoever has it.
    return [
        {"do": "lasting", "modifiers": [rule | bearer]}
        | ({"who": "fighter"} if bearer and played and not scope.bound else {})
    ]
