"""Who: the subject of a clause, and players of a sort.

A subject has `who`, and may have a test for `when`, the `aim` of a card that singles them out, and a `reach`:
"all" at the table, "any" of them, or "bare" for "Elves", which is often the victim if an Elf.
"""

from doorkick.sheets.grammar.amounts import of
from doorkick.sheets.nodes import HARMS, MONSTROUS, WORN, Keys, both, either, negated
from doorkick.sheets.parser import rule, same, synonyms
from doorkick.sheets.sheet import BAD_STUFF
from doorkick.sheets.words import Words

synonyms(
    PLAYER="player|munchkin|character|person|adventurer",
    ONEPLAYER="player!|munchkin!|character!|person!",
    PLAYERS="players|munchkins|characters|people|adventurers",
    RIVAL="rival|opponent / other PLAYER",
    ALL="all [of] / every|each [single] / each of",
    ANYONE="anyone|anybody|someone|somebody|those / [a|any] PLAYER",
    EVERYONE="everyone|everybody / ALL PLAYER",
    NOBODY="nobody / no one / no [other] PLAYER / (nobody / no one) else",
    YOUR="your|their|his|her / his or her",
    HERE="at table / in game|play",
    CHOSEN="of your choice|choosing / [that] you choose|pick|want|like",
    THIS="this [card|item|one|weapon|potion|ability|power]",
    FIGHT="combat|fight|battle",
    AFIGHT="[a|any|this|that|every|each|all|current|your] FIGHT",
    ONEMONSTER="monster!|creature!|enemy!",
)

RANKS = {"highest": {"outranked": False}, "lowest": {"last": True}}
_BOTH_SIDES = [{"who": "left", "yours": True}, {"who": "right", "yours": True}]

# Sorts of player

rule("sort", lambda trait: {"is": trait}, "{trait} [PLAYER]")
rule("sort", lambda trait: {"not": {"is": trait}}, "non {trait} [PLAYER]")
rule("sort", lambda trait, trait2: {"all": [{"is": trait}, {"is": trait2}]}, "{trait} {trait2}")
rule(
    "sort",
    lambda levels, trait=None: both(of("level", levels), trait and {"is": trait}),
    "[of] {levels} [PLAYER / {trait}]",
)
rule("sort", {"not": {"is": "class"}}, "classless [PLAYER]")
rule("sort", {"not": {"has": {"from": ["worn"], "slot": "armor"}}}, "unarmored|unarmoured [PLAYER]")
rule("sort", {"not": {"has": {"from": ["worn"], "tag": "weapon"}}}, "unarmed [PLAYER]")
rule("sort", {"alone": True}, "lone|solo|single (PLAYER / fighter)")
rule("person", lambda name: {"named": name}, "player! {name}", "[ANYONE] named|called {name}")
rule("person", lambda first_name: {"named": first_name}, "{first_name}")
rule("one_sort", same, "[a|any] {sort}", "{person}")
rule("sorts", same, "{one_sort}")
rule("sorts", lambda one_sort, sorts: either(one_sort, sorts), "{one_sort} (,! / , and|or) [against] {sorts}")

rule("which", same, "who|that {state}", "{doing}")
rule("which", lambda levels: of("level", levels), "[of|at] {levels}")
rule("which", lambda bounds: of("level", bounds), "whose level be {bounds}")
rule("which", same, "with|in {having}")
rule("which", lambda having: negated(having), "without {having}")
rule("which", lambda sorts: negated(sorts), ", (except [for] / but / other than) {sorts}")
rule(
    "which",
    {"outranks_you": True},
    "[(of|with|at) a] higher level than you|yours",
    "above you [in level]",
    "ahead of you",
)
rule(
    "which", {"below_you": True}, "[(of|with|at) a] lower level than you|yours", "below|behind you [in level]"
)

rule("some", same, "ANYONE {which}", "whoever {state}")
rule("qualified", lambda sort, which: both(sort, which), "[a|any] {sort} {which}")
rule("people", same, "{sorts}", "{some}", "{qualified}", "EVERYONE {which}", "ALL {sorts}")

rule(
    "rank",
    "highest",
    "highest|top level|leveled|levelled [PLAYER]",
    "leader",
    "leading PLAYER",
    "PLAYER (with highest|most level / of highest level / in lead / in first place)",
    "highest PLAYER",
)
rule(
    "rank",
    "lowest",
    "lowest level|leveled|levelled [PLAYER]",
    "last place PLAYER",
    "lowest PLAYER",
    "PLAYER (with lowest|fewest level / of lowest level / in last [place])",
)

# Subjects


def _neighbour(words: Words) -> Keys:
    texts = [word.text for word in words]
    return {"who": "left" if {"left", "next"} & {*texts} else "right", "yours": "your" in texts}


def _of_a_sort(test: Keys, reach: str) -> Keys:
    if "named" in str(test) or test in RANKS.values() or test.keys() & {"outranks_you", "below_you"}:
        reach = "all"
    return {"who": "everyone", "when": test, "reach": reach}


def _it(place: str) -> Keys | None:
    return {"who": "this" if place in WORN else "monster"} if place != "curse" else None


def _he(place: str) -> Keys:
    return {"who": "monster" if place in (*MONSTROUS, BAD_STUFF) else "them"}


def _players(place: str) -> Keys | None:
    return None if place in HARMS else {"who": "combatants", "side": True}


rule("who", {"who": "you"}, "you|yourself")
rule(
    "who",
    lambda place: {"who": "you"} if place in WORN else None,
    "wearer|owner|holder|bearer|wielder|user",
    "(whoever / ANYONE who) wear|hold|use|wield|carry|have (THIS / it)",
)
rule(
    "who",
    lambda place: {"who": "you"} if place in HARMS else {"who": "them", "aimed": True},
    "victim|target",
    "cursed|target ONEPLAYER",
)
rule("who", {"who": "them"}, "ONEPLAYER")
rule("who", lambda place: {"who": "you"} if place not in (*HARMS, *MONSTROUS) else None, "whoever play THIS")
rule(
    "who",
    {"who": "them"},
    "they|them",
    "that|chosen ONEPLAYER",
    "that rival|opponent",
    "he or she",
    "its owner",
)
rule("who", _he, "he|she|him")
rule(
    "who",
    _neighbour,
    "[ONEPLAYER / neighbor!] [sitting|seated] (on|to|at [YOUR]) left|right",
    "[YOUR] left|right [hand] (neighbor! / ONEPLAYER)",
    "next|previous ONEPLAYER",
)
rule(
    "who",
    {"who": "several", "each": _BOTH_SIDES},
    "[both|each] [of] [your] [two] neighbors",
    "each neighbor",
    "[both|each] PLAYER (on either|each|both side [of you] / next to you / beside you"
    " / on|to your left and right)",
)
rule("who", {"who": "several", "each": [{"who": "you"}, {"who": "them"}]}, "both of you", "you two")
rule("who", {"who": "everyone"}, "EVERYONE [HERE] [, including you|yourself ,]", "whole table")
rule("who", {"who": "others", "else": True}, "everyone|everybody else [HERE]", "[all] others")
rule(
    "who",
    {"who": "others"},
    "ALL [your] RIVAL [HERE]",
    "other PLAYERS",
    "[your] rivals|opponents",
    "EVERYONE , (except [for] / but / other than) you|yourself|victim ,",
)
rule("who", {"who": "others", "else": True, "reach": "any"}, "anyone|anybody else")
rule("who", lambda rank: {"who": rank}, "[each] {rank} [HERE]")
rule("who", {"who": "highest"}, "[each] highest level RIVAL", "RIVAL with highest level")
rule("who", {"who": "lowest"}, "[each] lowest level RIVAL", "RIVAL with lowest level")
rule("who", {"who": "active"}, "active ONEPLAYER", "ONEPLAYER whose turn it be")
rule("who", {"who": "fighter"}, "fighter")
rule(
    "who",
    {"who": "helper"},
    "[your|any|a] helper",
    "(whoever / ANYONE who) (help / be helping) [you]",
    "ANYONE helping [you]",
)
rule(
    "who",
    {"who": "combatants"},
    "you and your helper",
    "[both|all|each] combatant",
    "EVERYONE in AFIGHT",
    "both PLAYERS",
)
rule("who", _players, "PLAYERS ['s] [side]", "your side|team", "player|munchkin ['s] side", "party")
rule(
    "who",
    {"who": "target", "aim": {"target": "rival"}},
    "(another ONEPLAYER / another rival|opponent) [CHOSEN]",
    "(a|any|one|1 / any one) RIVAL [CHOSEN]",
    "someone|somebody else",
    "a|one|1 ONEPLAYER [CHOSEN]",
    "someone|somebody",
)
rule("who", {"who": "target", "aim": {"target": "player"}, "or a rival": True}, "any ONEPLAYER [CHOSEN]")
rule(
    "who",
    {"who": "target", "aim": {"target": "player"}},
    "any one ONEPLAYER [CHOSEN]",
    "(anyone / ONEPLAYER) CHOSEN",
    "any|a ONEPLAYER (, including|even you|yourself , / <open> including|even you|yourself <close>)",
)
rule(
    "who",
    {"who": "target", "aim": {"target": "rival_combatant", "timing": ["combat"]}},
    "(another ONEPLAYER / a|any|one (RIVAL / ONEPLAYER)) (who be in AFIGHT / who be fighting)",
)
rule("who", {"who": "target", "aim": {"target": "player", "by": "die"}}, "a random ONEPLAYER")
rule("who", lambda sorts: _of_a_sort(sorts, "bare"), "{sorts}")
rule("who", lambda qualified: _of_a_sort(qualified, "bare"), "{qualified}")
rule("who", lambda some: _of_a_sort(some, "any"), "{some}")
rule("who", lambda sorts: _of_a_sort(sorts, "all"), "ALL {sorts} [HERE]", "{sorts} HERE")
rule("who", lambda which: _of_a_sort(which, "all"), "EVERYONE {which}")
rule("who", lambda which: {"who": "others", "when": which}, "(ALL RIVAL / everyone|everybody else) {which}")
rule("who", lambda sorts: {"who": "others", "when": sorts}, "ALL other {sorts}")

rule("monster", _it, "it")
rule(
    "monster",
    {"who": "monster"},
    "[this|that|chosen|target] ONEMONSTER",
    "(a|any|one|1 / any one) ONEMONSTER [CHOSEN]",
)
rule(
    "monster",
    {"who": "monsters"},
    "[ALL] monsters [[that] you fight|face / in AFIGHT]",
    "ALL ONEMONSTER [[that] you fight|face / in AFIGHT]",
    "[a|any] ONEMONSTER [that] you (fight|face / be fighting)",
    "monster ['s] side",
)

rule(
    "monster",
    {"who": "monsters", "until": "next_combat"},
    "[your] next ONEMONSTER [[that] you fight|face|meet]",
)
rule("subject", same, "{who}", "{monster}")
rule(
    "subject",
    lambda who, who2: (
        {"who": "several", "each": [who, who2]}
        if "when" not in who | who2 and who2["who"] != "helper"
        else None
    ),
    "[both] {who} and {who2}",
)
