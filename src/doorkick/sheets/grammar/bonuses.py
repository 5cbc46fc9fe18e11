"""Numbers that change: strength, rolls, the hand limit, and what a monster is worth."""

from typing import Any

from doorkick.rules.player.charity import HAND_LIMIT
from doorkick.sheets.grammar.amounts import THAT_MANY
from doorkick.sheets.grammar.things import tests_of
from doorkick.sheets.nodes import MONSTROUS, PLAYED, WORN, Keys, Nodes, by, figure, modifier
from doorkick.sheets.parser import rule, same, synonyms
from doorkick.sheets.words import Words

synonyms(
    GET="get|gain|have|receive|take|suffer / be [at] / fight [ITSELF] at|with",
    GRANT="[THIS / it] (give|grant|provide|add|confer)",
    RAISE="increase|raise|boost|improve",
    LOWER="decrease|reduce|lower|weaken",
    ITS="its|his|her / [a|this|one|any] monster 's / monster",
    EITHER="(either|any|one|a) side [CHOSEN] / side CHOSEN / whichever side you choose|want|like"
    " / [either] (PLAYER / you) or [to|for] [a] monster"
    " / [either] [a] monster or [to|for] [a] PLAYER",
)

_STRENGTH = {"stat": "strength", "of": ""}

rule("plain_boon", same, "{add} [point]", "{add} [combat] bonus|modifier", "bonus|modifier of {add}")
rule("plain_boon", lambda number: number, "bonus of {number}", "{number} [point] bonus")
rule("plain_boon", lambda number: -number, "penalty of {number}", "{number} [point] [combat] penalty")
rule("plain_boon", lambda add: add if add < 0 else None, "{add} [combat] penalty", "penalty of {add}")
rule("boon", lambda plain_boon: {"add": plain_boon}, "[a] {plain_boon}")
rule(
    "boon",
    lambda plain_boon: {"add": plain_boon, "extra": True},
    "([a] extra|additional|further / another) {plain_boon}",
    "[a] {plain_boon} more|extra",
)
rule("boon", lambda equal: {"add": equal}, "a bonus equal to {equal}")

for wording, stat in {
    "[YOUR] ([combat|fighting] strength|power / combat [bonus|total|score]"
    " / attack|total|fights|fighting) / AFIGHT": "strength",
    "[all] [of] [a|one|YOUR|any|every] (RUNROLL / FLEE / FLEEING) [from ITSELF / from monsters]": "run",
    "[all] [of] [YOUR|any|every] (die roll / rolls / dice) [you make] / (any|every) roll [you make]": "roll",
    "[YOUR] [maximum|max] hand limit|size / [YOUR] card limit": "hand_limit",
}.items():
    rule(
        "stat", lambda words, stat=stat: {"stat": stat, "of": "you" if _says(words, "your") else ""}, wording
    )
rule("stat", {"stat": "strength", "of": "monster"}, "ITS [combat] strength|power", "strength of [a] monster")
rule("stat", {"stat": "level", "of": "monster"}, "ITS level", "level of [a|one|any|this] monster")
rule("stat", lambda place: {"stat": "level", "of": "monster"} if place == "enhancer" else None, "level!")
rule("stat", {"stat": "treasures", "of": ""}, "[ITS] treasure")
rule("stat", {"stat": "adjust", "of": ""}, "(a|your / any one) [die] roll!", "roll!")


def _says(words: Words, *texts: str) -> bool:
    return any(word.text in texts for word in words)


def _changed(stat: Keys | None = None, **change: Any) -> Nodes | None:
    stat, extra = stat or _STRENGTH, change.pop("extra", False)
    word = stat["stat"]
    if word == "level" and change.keys() == {"add"}:
        word = "strength"  # As enhancers have it.
    if word == "hand_limit" and "set" in change:
        change = {"add": change["set"] - HAND_LIMIT}
    if word == "adjust":
        return (
            [{"do": "adjust_roll", **change, "needs": {"timing": ["run_roll"]}, "vague": True}]
            if "add" in change
            else None
        )
    return [modifier(word, stat["of"], **change)[0] | {"extra": extra}]


def _boon(boon: Keys, stat: Keys | None = None) -> Nodes | None:
    return _changed(stat, **boon)


def _got(bonus: Nodes, words: Words) -> Nodes:
    """ "Get +3" is yours, where "+3" may be for either side."""
    if bonus[0]["do"] != "rule":
        return bonus
    only_a_number = len([word for word in words if word.text not in ("plus", "minus")]) == 1
    return [it | {"got": words[0].text in ("get", "gain"), "only a number": only_a_number} for it in bonus]


def _two(boon: Keys, stat: Keys, stat2: Keys) -> Nodes | None:
    one, other = _boon(boon, stat), _boon(boon, stat2)
    return one and other and one + other


rule("bonus", _boon, "{boon} [[to|on|for|in|at|during] {stat}]")
rule(
    "bonus",
    lambda boon: _boon(boon, {"stat": "run", "of": ""}),
    "make FLEEING easier|harder , [<open>] {boon} [<close>]",
)
rule(
    "deed",
    lambda boon: [{"do": "during", "until": "next_combat", "then": _boon(boon)}],
    "YOUR next FIGHT be [at] {boon}",
)
rule("bonus", _two, "{boon} to|on|in {stat} and [to|on|in] {stat2}")
rule(
    "bonus",
    lambda boon: _boon(boon, {"stat": "run", "of": ""}),
    "{boon} when|while|if (FLEEING / trying to FLEE / you [try|attempt|roll to] FLEE"
    " / you be FLEEING) [from ITSELF]",
)
rule("deed", _got, "[GET] {bonus}")
rule(
    "deed",
    lambda number, stat=None: _changed(stat, add=number),
    "add {number} [to {stat}]",
    "RAISE {stat} by {number}",
    "be {number} [point|level] stronger",
)
rule("deed", lambda add, stat: _changed(stat, add=add), "RAISE {stat} by {add}", "{stat} , {add}")
rule(
    "deed",
    lambda number, stat=None: _changed(stat, add=-number),
    "subtract|deduct|take {number} from|off {stat}",
    "LOWER {stat} by {number}",
    "be {number} [point|level] weaker",
    "lose {number} {stat}",
)
rule(
    "deed",
    lambda stat: _changed(stat, add=THAT_MANY),
    "add (it / result|roll / that [number|much|many]) to {stat}",
)
rule(
    "statement",
    lambda number, stat: _changed(stat, add=number),
    "{stat} ((go up / increase|rise / be increased|raised) by {number}"
    " / be {number} higher|more|larger|bigger)",
)
rule(
    "statement",
    lambda number, stat: _changed(stat, add=-number),
    "{stat} ((go down / decrease|drop|fall / be decreased|reduced|lowered) by {number}"
    " / be {number} lower|less|smaller)",
)
rule("statement", lambda add, stat: _changed(stat, add=add), "{stat} (be [at] / get) {add}")
rule(
    "statement",
    lambda number, stat: _changed(stat, set=number) if stat["stat"] in ("hand_limit", "level") else None,
    "{stat} , [be|become|of / (be reduced|increased|raised / go up|down"
    " / drop|increase) to] [only] {number} [card] [instead of 5|five]",
)
rule(
    "deed",
    lambda number: _changed({"stat": "hand_limit", "of": ""}, set=number),
    "have a [maximum] hand limit|size of {number}",
)
rule("deed", lambda stat: _changed(stat, times=2), "double {stat}")
rule("deed", lambda stat: _changed(stat, times=3), "triple {stat}")
rule("deed", lambda stat: _changed(stat, over=2), "halve {stat}")
rule("statement", lambda stat: _changed(stat, times=2), "{stat} (be doubled / double / count double|twice)")
rule("statement", lambda stat: _changed(stat, over=2), "{stat} be (halved / cut in half)")
rule("deed", modifier("strength", times=2), "be twice as strong", "fight at|with double strength")
rule("deed", modifier("strength", over=2), "be half as strong", "fight at|with half strength")
rule(
    "statement",
    lambda number: modifier("level", "monster", set=number),
    "[ITSELF / he|she] (count as / be|become) [a] level {number} [monster]",
)
rule(
    "statement",
    lambda number: modifier("level", "you", set=number),
    "your level count as {number}",
    "you (count / fight) as [a] level {number}",
)
rule(
    "statement",
    modifier("level", "monster", set=0, add="level"),
    "[ITSELF] have|be same level as you",
    "its level (be [always] equal to / equal / be same as) (yours / your level)",
)
rule(
    "statement",
    lambda boon: _boon(boon, {"stat": "run", "of": ""}),
    "[ITSELF be] easy|easier|hard|harder|difficult to FLEE [from] , [<open>] {boon} [<close>]",
)
rule(
    "statement",
    lambda close, boon, words: (
        (
            (boon["add"] < 0) == _says(words, "weak", "weaker", "vulnerable")
            and [close | {"then": _boon(boon)}]
        )
        or None
    ),
    "[ITSELF be] strong|stronger|weak|weaker|vulnerable {close} , [<open>] {boon} [<close>]",
)
rule(
    "statement",
    lambda described, boon: (
        [{"do": "if", "test": {"using": tests_of(described)}, "about": "", "then": _boon(boon)}]
        if boon["add"] < 0 and "tag" in described
        else None
    ),
    "[ITSELF be] weak|vulnerable to {described} , [<open>] {boon} [<close>]",
)
rule("statement", modifier("level", "you", times=2), "your level (count double|twice / be doubled in AFIGHT)")

# Whose bonus it is


def _given(subject: Keys, bonus: Nodes, place: str, words: Words) -> Nodes | None:
    """ "+2 for Elves" is a condition, and not about whom it is given to."""
    counts = _says(words, "for") and _says(words, "each", "every")
    return (
        None
        if counts or ("when" in subject and (_says(words, "for") or place in MONSTROUS))
        else by(subject, bonus)
    )


def _to_a_side(boon: Keys, place: str) -> Nodes | None:
    return (
        [modifier("strength", "side", add=boon["add"])[0] | {"extra": boon.get("extra", False)}]
        if place not in MONSTROUS
        else None
    )


def _granted(bonus: Nodes, place: str) -> Nodes | None:
    """A monster that gives a bonus may give it to anyone."""
    return (
        None
        if place == "monster"
        and bonus[0].get("modifier", {}).get("stat") == "strength"
        and not bonus[0]["of"]
        else bonus
    )


rule("statement", _given, "[GRANT] {bonus} to|for {subject}", "[THIS / it] give|grant {subject} {bonus}")
rule(
    "statement",
    lambda subject, number: by(subject, modifier("strength", add=number)),
    "add {number} to {subject}",
    "make {subject} {number} [point|level] stronger",
)
rule(
    "statement",
    lambda subject, number: by(subject, modifier("strength", add=-number)),
    "subtract {number} from {subject}",
    "make {subject} {number} [point|level] weaker",
    "weaken {subject} by {number}",
)
rule("statement", _granted, "GRANT {bonus}")
rule(
    "statement",
    lambda bonus, place: bonus if place not in MONSTROUS else None,
    "[THIS / it] be worth {bonus}",
    "worth {bonus}",
    "THIS be {bonus}",
    "count as {bonus}",
)
rule(
    "statement",
    _to_a_side,
    "[GRANT] {boon} [in AFIGHT] [to|for|on] EITHER",
    "[THIS / it] give EITHER {boon}",
    "EITHER GET {boon}",
)
rule("statement", lambda number, place: _to_a_side({"add": number}, place), "add {number} to EITHER")
rule("statement", lambda number, place: _to_a_side({"add": -number}, place), "subtract {number} from EITHER")
rule(
    "statement",
    lambda place: _to_a_side({"add": THAT_MANY}, place),
    "add (it / result|roll / that [number|much]) to EITHER",
)
rule(
    "statement",
    lambda place: (
        modifier("bonus", "this", cards={"from": ["this"]}, times=2) if place in (*WORN, *PLAYED) else None
    ),
    "[THIS / it / [its] bonus] ([be] doubled / [count|be] double / count twice)",
    "double [its] bonus",
    "worth double",
)

# Rewards


def _worth(stat: str, n: int, place: str) -> Nodes | None:
    return figure(**{stat: n}) if place == "monster" else None


rule("reward", lambda n=1: ("levels", n), "({n} EXTRA / another) level")
rule("reward", lambda n=1: ("treasures", n), "({n} EXTRA / another) treasure [card]")
rule("reward", lambda n: ("treasures", -n), "{n} (less|fewer) treasure", "{n} treasure less|fewer")
rule("reward", lambda n: ("levels", -n), "{n} (less|fewer) level")
rule(
    "rewards",
    lambda reward, rewards=(): [*modifier(reward[0], add=reward[1]), *rewards],
    "{reward} [and {rewards}]",
)
synonyms(
    SLAIN="(when|if [it be] KILLED / (if|when you KILL / for BEAT) it) / instead of one|1",
    WORTH="[ITSELF / he|she / killing|defeating|beating ITSELF] ([be] worth"
    " / (give|grant|yield|drop|have|carry|add) [you])",
)
rule("statement", lambda rewards, place: rewards if place in MONSTROUS else None, "[WORTH] {rewards}")
rule(
    "statement",
    lambda rewards, place: by({"who": "monster"}, rewards) if place in PLAYED else None,
    "ONEMONSTER (be worth / give|drop|have) {rewards}",
)
rule(
    "statement",
    lambda rewards, place: rewards if place in WORN else None,
    "monsters [you kill] (be worth / give|drop [you]) {rewards}",
)
rule(
    "statement",
    lambda add, place: modifier("levels", add=add) if place in MONSTROUS else None,
    "[ITSELF be] worth {add} level",
)
rule("deed", lambda n: modifier("treasures", add=-n), "DRAW {n} (less|fewer treasure / treasure less|fewer)")
rule("statement", lambda n, place: _worth("levels", n, place), "WORTH {n} level [SLAIN]")
rule("statement", lambda n, place: _worth("treasures", n, place), "WORTH {n} treasure [SLAIN]")
rule(
    "statement",
    lambda n, n2, place: figure(levels=n, treasures=n2) if place == "monster" else None,
    "WORTH {n} level and {n2} treasure",
)
rule("nothing", ["treasures"], "treasure|loot")
rule("nothing", ["levels"], "level")
rule(
    "nothing",
    ["levels", "treasures"],
    "level (or|and|nor) [no] treasure",
    "treasure (or|and|nor) [no] level",
    "reward",
)
rule(
    "deed",
    lambda nothing: [each for stat in nothing for each in modifier(stat, at_most=0)],
    "[DRAW / WORTH / leave|leaving] no {nothing} [be gained|given|awarded] [for|from ITSELF]",
    "(do not / CANT) DRAW [a|any|its] {nothing} [for it]",
    "without [gaining|getting|leaving] [a|any|its] {nothing}",
)
rule(
    "statement",
    lambda nothing: [each for stat in nothing for each in modifier(stat, at_most=0)],
    "NOBODY DRAW [a|any|its] {nothing}",
    "there be no {nothing}",
)
rule("deed", modifier("levels", at_most=0), "do not go up a level")
rule("deed", modifier("treasures", times=2), "(DRAW / WORTH) (double / twice [as many|much]) treasure")

# The bonuses of other cards


def of_cards(described: Keys | None, **change: Any) -> Nodes | None:
    tests = tests_of(described or {})
    if described is None:
        return modifier("bonus", "you", **change)
    if tests == {"kind": "enhancer"}:
        return modifier("bonus", "monster", cards={"from": ["played"], **tests}, **change)
    if described.get("usual") == ["play"] or tests.get("kind") not in (None, "one-shot"):
        return None
    worn = "slot" in tests or tests.keys() & {"big", "hands", "hands_at_least"}
    zones = {"from": ["worn"]} if worn else {"from": ["items", "played"]}
    return (
        None
        if described.get("any card")
        else modifier(
            "bonus",
            "you",
            cards=zones | (tests if tests and "not" not in tests else {"item": True} | tests),
            **change,
        )
    )


def _each_of(gear: list[Keys], **change: Any) -> Nodes | None:
    found = [of_cards(each, **change) for each in gear]
    return None if None in found else [node for each in found for node in each or []]


synonyms(
    USELESS="(do not / WONT) (count|work|apply|help [you])"
    " / (give|provide|add|grant) [you] (no [combat] bonus / nothing)"
    " / do not give [you] [a|any] bonus"
    " / have no effect / be useless|ignored|worthless / count for nothing / do nothing",
)
rule(
    "gear",
    lambda described, gear=(): None if "rank" in described else [described, *gear],
    "[all|any] [of] [YOUR] {described} [(,! / , and|or) {gear}]",
)
rule(
    "statement",
    lambda gear: _each_of(gear, at_most=0),
    "{gear} [bonus] USELESS [on ITSELF]",
    "bonus from {gear} USELESS",
    "{gear} (CANT / do not) hurt|harm|affect ITSELF",
)
rule(
    "deed",
    lambda gear: _each_of(gear, at_most=0),
    "[get|gain|receive] no bonus from|for {gear}",
    "[get] no {gear} bonus",
    "(do not / CANT) get|use [a|any] bonus from {gear}",
    "CANT use [any] {gear} bonus",
)
rule(
    "statement",
    lambda gear, place: _each_of(gear, at_most=0) if place in MONSTROUS else None,
    "[ITSELF / he|she] ([be] immune to / [be] (unaffected / not affected) by"
    " / CANT be hurt|harmed|damaged by|with / ignore) {gear}",
    "fight [ITSELF] without {gear}",
)
rule(
    "statement",
    lambda gear: _each_of(gear, times=2),
    "{gear} [bonus] (count double|twice / be doubled / (do|deal) double damage"
    " / (give|be worth) double [bonus]) [to ITSELF]",
    "double [bonus of|from] {gear} [bonus]",
)
rule(
    "statement",
    lambda gear, place: _each_of(gear, times=2) if place in MONSTROUS else None,
    "[ITSELF] take double damage from {gear}",
)
rule("statement", lambda gear: _each_of(gear, over=2), "{gear} [bonus] (count [for] half / be halved)")
rule(
    "statement",
    lambda gear, boon: (
        _each_of(gear, add=boon["add"])
        if all(it["plural"] or "slot" in it or "tag" in it for it in gear)
        else None
    ),
    "[each|every] {gear} [each] (give [you] / be worth) {boon} [each]",
    "[each of] your {gear} [each] get {boon} [each]",
)
rule(
    "statement",
    lambda foes, boon, place: (
        modifier("strength", "monsters", add=boon["add"], cards=foes)
        if place in WORN and foes.get("tag") != "weapon"
        else None
    ),
    "{foes} (get / be [at]) {boon} against you",
)
rule(
    "statement",
    lambda described: of_cards({"not": tests_of(described)}, at_most=0) if tests_of(described) else None,
    "only [YOUR] {described} [bonus] count|work",
)
rule(
    "statement",
    of_cards(None, at_most=0),
    "[all] [YOUR] bonus USELESS",
    "only YOUR level count",
    "only level count",
    "[YOUR] bonus USELESS , only [YOUR] level [do|count]",
    "no bonus [count|apply|allowed]",
)
rule(
    "deed",
    of_cards(None, at_most=0),
    "(fight [ITSELF] with|using / use|count) (only [YOUR] level / [YOUR] level only|alone)",
    "get no bonus",
    "CANT use [any] bonus",
    "fight [ITSELF] without [any] bonus",
)
rule(
    "statement",
    modifier("level", "you", at_most=0),
    "[YOUR] level USELESS",
    "only [YOUR] bonus count",
    "[YOUR] level USELESS , only [YOUR] bonus [do]",
    "[ITSELF] ignore your level",
)
rule(
    "deed",
    modifier("level", "you", at_most=0),
    "(fight [ITSELF] with|using / use) (only [YOUR] bonus / [YOUR] bonus only|alone)",
    "(CANT / do not) use|count|add YOUR level",
    "fight [ITSELF] without YOUR level",
)
rule(
    "deed",
    lambda boon: [{"do": "during", "until": {"on": "fled"}, "then": modifier("run", add=boon["add"])}],
    "[GET] {boon} to|on|for YOUR next (RUNROLL / run away / escape)",
)
