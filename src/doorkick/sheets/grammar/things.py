"""To which cards. `cards` is a filter, and `things` are the keys of a move: which cards, and how many."""

from typing import Any

from doorkick.sheets.grammar.amounts import of
from doorkick.sheets.nodes import Keys, both, either, merged
from doorkick.sheets.parser import rule, same, synonyms

synonyms(
    INHAND="from|in [YOUR] hand!",
    WORN="[that] you|they (be wearing|using|wielding / wear|use|wield / have on|equipped) / in use"
    " / equipped|worn",
    OWNED="[that] you|they (have|own|carry|possess / be carrying) [in play] / in play / on table / carried",
    DISCARDS="discards / discard pile",
)

HAND, WORN, PLAY = {"from": ["hand"]}, {"from": ["worn"]}, {"from": ["play"]}
IT = "<it>"
"""The cards that a condition has just spoken of."""

# Where a noun's cards lie unless the sentence says is its "usual".
_NOUNS = {
    "item [card] / (piece of) equipment|gear / equipment|gear|stuff": {},
    "card": {"usual": ["hand"], "any card": True},
    "one shot [item|card] / one use item / usable once item": {
        "usual": ["items", "hand"],
        "kind": "one-shot",
    },
    "treasure [card]": {"usual": ["hand", "play"], "deck": "treasure"},
    "door [card]": {"usual": ["hand"], "deck": "door"},
    "monster [card]": {"usual": ["hand"], "kind": "monster"},
    "curse card": {"usual": ["hand"], "kind": "curse"},
    "curse": {"usual": [], "kind": "curse"},
    "[monster] enhancer": {"usual": ["hand"], "kind": "enhancer"},
    "(go up a level / level up) card": {"usual": ["hand"], "kind": "level-up"},
    "hand|handheld item / hand held item": {"usual": ["worn"], "hands_at_least": 1},
}
for wording, meaning in _NOUNS.items():
    rule("noun", meaning, wording)
rule("noun", lambda slot: {"usual": ["worn"], "slot": slot}, "[piece|pair|suit of] {slot} [item|card]")
rule("noun", lambda kind: {"usual": ["play"], "kind": kind}, "{kind} [card]")
rule("noun", lambda trait: {"usual": ["play"], "id": trait}, "{trait} card")
rule("noun", lambda tag: {"tag": tag}, "{tag} [item|attack]", "{tag} based item|attack")
rule("noun", lambda tag, tag2: {"tag": tag, "not": {"not": {"tag": tag2}}}, "{tag} {tag2}")

for wording, meaning in {
    "big|large": {"big": True},
    "small|little / non big": {"big": False},
    "worn|equipped": WORN,
    "one|1 hand|handed": {"hands": 1},
    "two|2 hand|handed": {"hands": 2},
    "most expensive|valuable|costly / dearest|priciest / highest value|valued|priced": {"rank": "dearest"},
    "least expensive|valuable / cheapest / lowest value|valued|priced": {"rank": "cheapest"},
    "best|strongest / most powerful / highest|biggest bonus": WORN | {"rank": "strongest"},
}.items():
    rule("adjective", meaning, wording)

rule("where", HAND, "INHAND", "[that] you|they have|hold in [YOUR] hand!")
rule("where", WORN, "WORN")
rule("where", {"owned": True}, "OWNED")
rule("where", {}, "[that] you play")
rule(
    "where",
    {"from": ["hand", "play"]},
    "from [YOUR] hand or [from|in] (play / table)",
    "in [YOUR] hand or in play",
)
rule("where", WORN | {"hands_at_least": 1}, "in YOUR hands")
rule("where", lambda price: of("gold", price), "worth {price}")
rule(
    "where",
    WORN | {"rank": "strongest"},
    "(with / that give [you] / giving [you]) highest|biggest|best|largest bonus",
)
rule("where", {"rank": "dearest"}, "worth most [GOLD]", "with highest [gold] value")
rule("where", {"rank": "cheapest"}, "worth least [GOLD]", "with lowest [gold] value")
rule(
    "where",
    lambda noun: {"not": tests_of(noun)} if tests_of(noun) else None,
    ", (except [for] / but / other than) [YOUR] {noun}",
)

rule(
    "head",
    lambda noun, words: (
        noun | {"plural": words[-1].has_s or words[-1].text in ("gear", "equipment", "stuff")}
    ),
    "{noun}",
)
rule("head", lambda adjective, head: merged(head, adjective), "{adjective} {head}")
rule("described", same, "{head}")
rule("described", lambda described, where: merged(described, where), "{described} {where}")


def tests_of(described: Keys) -> Keys:
    """Without where the cards lie."""
    return {
        key: value
        for key, value in described.items()
        if key not in ("from", "usual", "plural", "owned", "any card")
    }


def filter_of(described: Keys) -> Keys | None:
    tests = tests_of(described)
    usual = described.get("usual", ["items"])
    if described.get("owned") and "hand" in usual:
        usual = ["items"] if "kind" in tests else ["play"]
    zones: list[str] = described["from"] if "from" in described else list(usual)
    if "hand" in zones and not tests and not described.get("any card"):
        tests = {"item": True}
    return None if not zones else tests if zones == ["items"] else {"from": zones, **tests}


def _things(described: Keys, count: Any, **keys: Any) -> Keys | None:
    cards = filter_of(described)
    if cards is None or ("rank" in cards and count != 1):
        return None
    loose = {"loose": True} if described.get("any card") and "from" not in described else {}
    return ({"cards": cards} if cards else {}) | loose | {"count": count, **keys}


def _yours(described: Keys) -> Keys | None:
    """Of "your Armor" there is seldom more than one, and all of it goes."""
    whole = "rank" not in described and (described["plural"] or described.keys() & {"slot", "kind", "id"})
    if described.get("any card") and not described["plural"]:
        return None
    return _things(described, "all" if whole else 1)


def _bare(described: Keys) -> Keys | None:
    named = (
        described.keys() & {"slot", "rank"}
        or described.get("usual") == ["play"]
        or described.get("from") == ["worn"]
    )
    if not named or ("rank" in described and described["plural"]):
        return None
    return _things(
        described, 1 if "rank" in described or not (described["plural"] or "usual" in described) else "all"
    )


def _half(described: Keys | None = None) -> Keys | None:
    cards = filter_of(described) if described else HAND
    return None if cards is None else {"cards": cards, "count": {"cards": cards, "over": 2}}


rule("thing", lambda count, described: _things(described, count), "[any] {count} [of YOUR] {described}")
rule("thing", lambda described: _things(described, "all" if described["plural"] else 1), "any {described}")
rule(
    "thing",
    lambda described, n=1: _things(described, n, extra=True),
    "another {described}",
    "{n} EXTRA {described}",
)
rule(
    "thing",
    lambda count, described: _things(described, count, picker="chance"),
    "{count} (random / randomly chosen) {described}",
)
rule("thing", lambda n, described: _things(described, n, up_to=True), "up to {n} {described}")
rule("thing", lambda described: _things(described, "all"), "(ALL / both) [YOUR] {described}")
rule(
    "thing",
    lambda described, equal: _things(described, equal),
    "as many {described} as {equal}",
    "[a number of] {described} equal to {equal}",
)
rule("thing", _yours, "YOUR [current] {described}")
rule("thing", _bare, "{described}")
rule("thing", _half, "half [of] [YOUR] ({described} / hand!) [, rounded|rounding|round down]")
rule("thing", {"cards": HAND, "count": "all"}, "[all [of]] [YOUR] [whole|entire] hand!", "everything INHAND")
rule("thing", {"cards": WORN, "count": "all"}, "everything WORN")
rule(
    "thing",
    lambda slot: {"cards": WORN | {"slot": slot}, "count": "all"},
    "(whatever|anything|everything|item [WORN / be]) on YOUR {slot}",
)
rule(
    "thing",
    {"cards": WORN | {"hands_at_least": 1}, "count": "all"},
    "(whatever|anything|everything) ([be] in YOUR hands / you be holding)",
)
rule("thing", {"cards": WORN | {"rank": "strongest"}, "count": 1}, "YOUR biggest|highest|best bonus")
rule("thing", {"cards": {"from": ["this"]}, "count": 1}, "THIS")
rule("thing", {"count": "all"}, "everything [that] you|they (carry / be carrying)")
rule("thing", {"cards": PLAY, "count": "all"}, "everything [[that] you|they have] (in play / on table)")
rule(
    "thing",
    lambda n: {
        "cards": HAND,
        "count": {"cards": HAND, "plus": -n},
        "when": {"amount": {"cards": HAND}, "at_least": n + 1},
    },
    "[YOUR hand] down to {n} card [INHAND]",
    "all but {n} [of YOUR] card [INHAND]",
)
rule("thing", {"cards": IT, "count": "all"}, "them")
rule("thing", {"cards": IT, "count": "all", "one": True}, "it")
rule("thing", {"cards": IT, "count": 1}, "one of them")
rule(
    "thing",
    lambda n: {"worth": n},
    "[at least] {n} GOLD [['s] worth] [of|in items|stuff|gear|equipment]",
    "items (worth|totaling|totalling / with a [total] value of"
    " / worth a total of) [at least] {n} [GOLD] [or more] [in total / total]",
)

rule("whose", lambda thing, words: thing | {"yours": any(word.text == "your" for word in words)}, "{thing}")
rule("picked", same, "{whose}")
rule(
    "picked",
    lambda whose: merged(whose, {"picker": "chance"}),
    "{whose} , ([chosen|picked] at random / randomly)",
)
rule(
    "picked",
    lambda whose: merged(whose, {"picker": "you"}),
    "{whose} (CHOSEN / , your choice / , you choose [which])",
)
rule(
    "picked",
    lambda whose: merged(whose, {"picker": "they"}),
    "{whose} (of their|his|her choice|choosing / , their choice)",
)
rule(
    "picked",
    lambda whose, who: merged(whose, {"picker": who["who"]}) if who["who"] in ("left", "right") else None,
    "{whose} , chosen|picked|selected by {who}",
)
rule(
    "picked",
    lambda whose: merged(whose, {"picker": "chance"}) if whose.get("cards") == HAND else None,
    "{whose} at random INHAND",
)
rule(
    "picked",
    lambda whose: merged(whose, {"picker": "you"}) if whose.get("cards") == HAND else None,
    "{whose} CHOSEN INHAND",
)
rule("things", lambda picked, things=(): [picked, *things], "{picked} [(,! / , and) {things}]")

# Monsters of a sort


def _monsters(tag: str | None = None, levels: Keys | None = None) -> Keys:
    return ({"tag": tag} if tag else {}) | of("level", levels or {})


rule(
    "monsters",
    _monsters,
    "{tag} [monster|creature|enemy] [[of] {levels}]",
    "[{tag}] monster|creature [of|at / that be] {levels}",
    "{levels} [{tag}] monster|creature",
    "anything {tag}",
)
rule("monsters", lambda tag: {"not": {"tag": tag}}, "non {tag} [monster]", "monster that be not {tag}")
rule("foes", same, "[a|any|all|one] {monsters}")
rule("foes", lambda foes, monsters: either(foes, monsters), "{foes} or|and {monsters}")

# What can be counted


def _count_cards(described: Keys) -> Keys | None:
    cards = filter_of(described)
    return None if cards is None or described.get("kind") == "monster" else {"cards": cards}


rule("counted", _count_cards, "[of YOUR] {described}")
rule(
    "counted",
    lambda tag=None: {"cards": {"from": ["monsters"]} | _monsters(tag)},
    "[{tag}] monster [in AFIGHT / you fight|face / you be fighting]",
)
rule(
    "counted", {"cards": {"from": ["kills"]}}, "monster ([that] you kill|defeat|slay / killed|slain|defeated)"
)
rule(
    "counted",
    lambda described, place: (
        (
            (cards := filter_of(described)) is not None
            and place == "item"
            and {"cards": cards | {"this": False}}
        )
        or None
    ),
    "other {described}",
)
rule("counted", {"of": "level"}, "level [[that] you|they have]", "of YOUR levels")
rule("counted", {"players": {}}, "PLAYER [HERE]")
rule("counted", {"players": {"you": False}}, "RIVAL [HERE]")
rule("counted", {"players": {"role": "helper"}}, "helper [you have]")
rule("counted", lambda sort: {"players": sort}, "{sort} HERE")
rule("counted", lambda which: {"players": which}, "PLAYER {which}")
rule("counted", lambda sort: {"players": both(sort, {"you": False})}, "other {sort} [HERE]")
rule(
    "counted",
    lambda sort=None: {"players": both({"role": "combatant"}, sort)},
    "({sort} / PLAYER) (in AFIGHT / fighting [it])",
)
rule(
    "counted",
    lambda counted, n: counted | {"over": n} if n > 1 and "over" not in counted else None,
    "{n} {counted}",
)
