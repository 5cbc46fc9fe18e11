"""What a card says about itself: its tags, its Hands, and who may use it."""

from doorkick.sheets.nodes import HARMS, PLAYED, WORN, Keys, Nodes, figure, modifier
from doorkick.sheets.parser import rule, synonyms
from doorkick.sheets.words import Words


def _alone(nodes: Nodes, words: Words) -> Nodes:
    """One word says what the card is only if it comes first: not in "immune to weapons and fire"."""
    return [nodes[0] | {"one word": True}] if len(words) == 1 else nodes


def _tagged(tag: str, place: str, words: Words) -> Nodes | None:
    return _alone(figure(tags=[tag]), words) if place not in (*HARMS, "trait") else None


def _hands(n: int, place: str) -> Nodes | None:
    return figure(hands=n) if place in (*WORN, "curse", "special") else None


def _traits(sorts: Keys) -> list[str] | None:
    each = sorts.get("any", [sorts])
    return [it["is"] for it in each] if all(it.keys() == {"is"} for it in each) else None


def _only(people: Keys, place: str, barred: bool = False) -> Nodes | None:
    traits = _traits(people)
    if not barred and people.get("level_at_least", 0) == people.get("level_at_most"):  # "Requires level 3."
        people = {key: value for key, value in people.items() if key != "level_at_most"}
    if place in ("item", "one-shot") and traits:
        return figure(**{"not" if barred else "only": traits})
    when = {"not": people} if barred else people
    return [{"do": "use", "use": {"when": when}, "then": []}] if place in (*PLAYED, "item") else None


synonyms(CARD="THIS / it")
rule(
    "statement",
    _tagged,
    "[ITSELF / he|she / CARD] [be|become / count as"
    " / be considered] [a] {tag} [monster|attack|item|creature] [too]",
    "make|turn (ITSELF / a monster) [into] [a] {tag}",
    "[CARD] (deal|do) {tag} damage",
)
rule(
    "statement",
    _only,
    "[CARD [be]] (only USABLE / USABLE only / USABLE"
    " / can|may only be used|worn|wielded|played) by {people} [only]",
    "[only] for {people} only",
    "only for {people}",
    "{people} only",
    "only {people} [can|may] USE [CARD]",
    "[you] must be {people} to USE [CARD]",
    "restricted to {people}",
    "require {people}",
    "[only] USABLE [only] at {people}",
)
rule(
    "statement",
    lambda people, place: _only(people, place, barred=True),
    "[CARD [be]] (not USABLE by / CANT be used|worn|wielded|played|equipped|carried by / not for"
    " / unusable by / forbidden to) {people}",
    "{people} CANT USE CARD",
    "(anyone|everyone) (but|except) [for] {people} can|may USE CARD",
    "USABLE by (anyone|everyone) (but|except) [for] {people}",
    "no {people} [allowed]",
)
rule(
    "statement",
    lambda place: figure(big=True) if place in ("item", "one-shot") else None,
    "[CARD be / count as] [a] big [item]",
)
rule(
    "statement",
    lambda slot, place, words: _alone(figure(slot=slot), words) if place == "item" else None,
    "[CARD be / count as / worn as / worn|go on [your]] {slot}",
)
rule(
    "statement",
    lambda gold, place: figure(gold=gold) if place in ("item", "one-shot") else None,
    "[[CARD be] worth / sell for / value ,] {gold}",
)
rule("statement", lambda place: figure(gold=0) if place in ("item", "one-shot") else None, "no value")
rule(
    "statement", _hands, "[CARD] [take [up] / need|require|use] {n} hand [to use|wield]", "{n} handed [item]"
)
rule("statement", lambda place: _hands(2, place), "[CARD] (take [up] / need|require|use) both hands")
rule(
    "statement",
    lambda place: _hands(0, place),
    "[CARD] (take [up] / need|require|use) no hand",
    "[CARD] do not (take [up] / need|require|use) (a|any) hand",
)
rule(
    "statement",
    lambda tag, tag2, place: figure(tags=[tag, tag2]) if place in ("item", "one-shot") else None,
    "[CARD] [be / count as] [a] {tag} {tag2}",
)
rule(
    "statement",
    lambda place: modifier("gold", "you", cards={"this": True}, times=2) if place == "item" else None,
    "[CARD] sells for double [its] [gold|price|value]",
)
rule(
    "statement",
    lambda place, n=1: _hands(-n, place),
    "[GRANT [you] / you get|have|gain] ({n} EXTRA / another / a third) hand",
)
rule("statement", lambda n, place: _hands(-n, place), "[CARD] add {n} hand")
rule(
    "statement",
    lambda place: _hands(1, place),
    "you (have only / only have / can only use) one|1 hand",
    "[you] lose [use of] one hand",
)
rule("statement", lambda signed, place: _hands(-signed, place), "[GRANT [you]] {signed} hand")
rule("statement", lambda n, place: _hands(2 - n, place) if n > 2 else None, "you have {n} hands")
rule(
    "statement",
    lambda place: modifier("no_plays", "you", of="sell", cards={"this": True}) if place == "item" else None,
    "[CARD] CANT be sold",
    "you CANT sell CARD",
)
rule(
    "statement",
    lambda place: (
        modifier("frees_item", "you", of="big", cards={"from": ["this"]}) if place == "item" else None
    ),
    "[CARD] do not count (as [a] big [item] / toward|towards|against your big item limit)",
)
