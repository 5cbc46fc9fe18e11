"""Frames that say when a card may be played or used, how often, and at what cost."""

from doorkick.sheets.grammar.frames import occasion_of, used
from doorkick.sheets.grammar.things import HAND
from doorkick.sheets.nodes import HARMS, Keys, mentions, negated
from doorkick.sheets.parser import rule, same, synonyms
from doorkick.sheets.words import Words

_AT_WILL = 20
"""The most that a limit may be."""

rule(
    "timing",
    {"timing": ["combat"]},
    "(during|in|into) [a|any|every|each|all / anyone 's] FIGHT",
    "at any (time|point) during|in [a|any] FIGHT",
)
rule("timing", {"timing": ["combat"], "when": {"role": "combatant"}}, "(during|in) your [own] FIGHT")
rule(
    "timing",
    {"timing": ["combat"], "when": {"role": "bystander"}},
    "(during|in) (another ONEPLAYER / someone else) 's FIGHT",
)
rule("allowed", used(), "any time")
rule("timing", {}, "at any time", "anytime", "whenever you like|want", "at will")
rule("timing", {"timing": ["peace"]}, "(outside [of] / out of) FIGHT")
rule("timing", {"when": {"own_turn": True}}, "(on|during) your [own] turn")
rule(
    "timing",
    {"when": {"own_turn": False}},
    "(on|during) (another ONEPLAYER / someone else / other PLAYERS) ['s] turn",
)
rule("frame", lambda timing: used(**timing), "{timing}")

rule("often", 1, "once", "one time")
rule("often", 2, "twice")
rule("often", same, "[up to] {number} times")
rule("period", "turn", "turn|round")
rule("period", "combat", "FIGHT")
rule(
    "limit",
    lambda often, period: used(limit={"count": often, "per": period}),
    "[only] {often} (per|a|each|every|or / in|during a|each) {period}",
)
rule(
    "limit",
    used(cost={"this": True}),
    "only once",
    "once only",
    "[only] once per|a game",
    "(one|1|single) (use|time|shot) [use|item] [only]",
)
rule("frame", same, "{limit}")
rule(
    "opener",
    used(limit={"count": 1, "per": "turn"}, when={"own_turn": True}),
    "once on|during [each of] your turn",
)
rule("opener", occasion_of("turn_start"), "each|every turn")
rule("tail", occasion_of("turn_start"), "each|every turn")


def _cost(picked: Keys) -> Keys | None:
    """One card is a cost. More are moved, and what they buy follows."""
    cards = picked.get("cards", {})
    if not isinstance(cards, dict) or "up_to" in picked or cards == {"from": ["this"]}:
        return None
    if cards == HAND and picked.get("count") == "all":
        return used(cost={"hand_of_at_least": 1})
    one = picked.get("count") == 1 or (picked.get("count") == "all" and cards.keys() & {"slot", "kind"})
    if one and picked.get("picker") in (None, "you") and "rank" not in cards:
        return used(cost={"card": cards})
    return {"do": "pay", "keys": picked}


def _any_card(n: int = 1) -> Keys:
    return used(cost={"card": {"from": ["hand", "play"]}}) | {"usual": {"count": n, "per": "turn"}}


def _paid(picked: Keys, words: Words) -> Keys | None:
    return (
        _any_card()
        if [word.text for word in words[1:]] == ["card"] and picked.get("count") == 1
        else _cost(picked)
    )


synonyms(PAYING="discarding|losing|sacrificing|paying|spending / giving up")
rule("price_paid", _paid, "{picked}")
rule("price_paid", lambda n: used(cost={"levels": n}), "{n} level")
rule("price_paid", used(cost={"this": True}), "THIS")
rule("cost", same, "(LOSE / spend) {price_paid}")
rule("cost", _any_card, "discard up to {n} cards")
rule("tail", same, "(by PAYING / at cost of) {price_paid}")
rule("tail", same, "if you (discard|sacrifice|pay|spend) {price_paid}")
rule(
    "cost",
    lambda place: used(cost={"this": True}) if place not in HARMS else None,
    "discard [it]",
    "throw THIS away",
    "[THIS / it] can|may be discarded",
)
rule("cost", _any_card(_AT_WILL), "discard any number of cards")
rule("tail", lambda period: used(limit={"count": 1, "per": period}), "per {period}")
rule("tail", {"do": "plain"}, "only")
rule("tail", lambda cost: {"do": "ransom", "cost": cost}, "unless YOU {cost}")


def _aim(subject: Keys, place: str) -> Keys | None:
    if subject["who"] == "you" and place == "level-up":
        return used(target="player", target_when={"you": True})
    if subject["who"] == "monster":
        return used(timing=["combat"], target="monster")
    if "aim" in subject:
        return used(**subject["aim"]) | {"aims": True}
    return used() if subject["who"] == "you" else None


def _as_use(moment: Keys) -> Keys | None:
    return None if moment["use"] is None else used(**moment["use"])


def _playable(condition: Keys) -> Keys | None:
    return (
        used(when=condition["test"]) if condition["about"] != "them" else used(target_when=condition["test"])
    )


rule("allowed", lambda timing: used(**timing), "{timing}")
rule("allowed", _as_use, "{moment}")
rule("allowed", same, "{limit}")
rule("allowed", used(cost={"this": True}), "once")
rule("allowed", _playable, "IF {condition}")
rule("allowed", _aim, "on {subject}")
rule("allowed", used(timing=["combat"]), "on|for EITHER")
rule(
    "allowed",
    lambda place: used() if place == "level-up" else None,
    "on yourself or [on] (another ONEPLAYER / someone else / any other ONEPLAYER)",
)
rule("allowed", lambda foes: used(when={"facing": foes}), "against {foes}")
rule("allowed", lambda foes: used(timing=["combat"], target="monster", target_cards=foes), "on {foes}")
rule(
    "allowance",
    lambda allowed, allowance=(): [allowed, *allowance],
    "[only] {allowed} [only] [, {allowance}]",
)
rule(
    "permit",
    lambda allowance, place: None if place in HARMS and any(it["use"] for it in allowance) else allowance,
    "[THIS / it] [only] PLAY {allowance}",
    "only [work] {allowance}",
    "[THIS / it] work only {allowance}",
)
rule(
    "proviso",
    lambda condition: used(when=negated(condition["test"])),
    "(you CANT play|use [THIS / it] / [THIS / it] CANT be played|used / not playable|usable) IF {condition}",
)
rule(
    "proviso",
    lambda condition: used(when=condition["test"]),
    "(you CANT play|use [THIS / it] / [THIS / it] CANT be played|used) unless {condition}",
)
rule(
    "proviso",
    lambda states: None if mentions(states, "is") or len(states) > 1 else used(when=states),
    "[you] MUST {states} to USE [THIS / it]",
)
rule(
    "proviso",
    used(timing=["peace"]),
    "(you CANT play|use [THIS / it] / [THIS / it] CANT be played|used"
    " / not [playable|usable]) during|in [a] FIGHT",
)
rule("proviso", same, "{limit}")
rule(
    "proviso",
    used(cost={"this": True}),
    "[then] discard [THIS / it] after (use / using [it] / you use it)",
    "then discard THIS",
    "discard THIS afterwards",
)
rule("proviso", lambda foes: used(when={"facing": foes}), "against {foes} only")
rule("proviso", lambda timing: used(**timing), "{timing} only")
rule("proviso", used(timing=["combat"]), "FIGHT only")
rule("tail", _playable, ", [but] only IF {condition}")
