"""On what condition, and for how long. A `frame` is a node whose `then` is still to be filled.

An `opener` comes before what it is about, a `tail` after it, and a `proviso` is a sentence of its own.
"""

from typing import Any

from doorkick.sheets.grammar.players import RANKS
from doorkick.sheets.grammar.things import tests_of
from doorkick.sheets.nodes import MONSTROUS, Keys, either, link
from doorkick.sheets.parser import rule, synonyms

synonyms(
    IF="if|when|while|whenever / as long as / provided [that]",
    WHEN="when|whenever|if|after|once|as / as soon as / each|every|any time",
    PLAY="(play|use / [can|may|must] [only] be played|used / [be] playable|usable|useable"
    " / you can|may|must [only] play|use) [THIS / it]",
    START="start|beginning",
    YOU="you|they",
)


def _if(condition: Keys, branch: str = "then") -> Keys:
    return {"do": "if", **condition, "fill": branch}


def _of_you(test: Keys, **keys: Any) -> Keys:
    return {"do": "if", "test": test, "about": "", **keys}


def used(**use: Any) -> Keys:
    return {"do": "use", "use": use}


def occasion_of(on: str = "", timing: str = "", use: Keys | None = None, **occasion: Any) -> Keys:
    """A card that stays waits for the `occasion`. One that is played is played at the `use`."""
    uses = {"timing": timing.split()} | (use or {}) if timing else use
    return {"do": "when", "occasion": {"on": on, **occasion} if on else None, "use": uses}


# Conditions

rule("frame", _if, "IF {condition}")
rule("frame", lambda condition: _if(condition, "else"), "unless {condition}", "except if|when {condition}")
rule("frame", lambda faces: _of_you(faces), "on [a roll|result of] {faces}")
rule("opener", lambda faces: _of_you(faces), "{faces} (,! / =|means)")
rule(
    "opener",
    lambda number, number2: _of_you({"roll_at_least": number, "roll_at_most": number2}),
    "{number} to {number2}",
)
rule(
    "frame",
    lambda fact, words: {
        "do": "vote",
        "asks": (words[1].start, words[-1].end),
        "fill": "then" if words[0].text == "if" else "else",
    },
    "if|unless {fact}",
)
rule(
    "close",
    lambda feature, words: {"do": "vote", "fits": (words[1].start, words[-1].end)},
    "against ANYONE with|wearing|who {feature}",
)
rule(
    "frame",
    lambda words: {"do": "vote", "question": f"Is it {words[1].text.title().removesuffix('s')}?"},
    "on monday|tuesday|wednesday|thursday|friday|saturday|sunday",
)
rule(
    "frame",
    {"do": "plain"},
    "IF (you be wearing|holding|using|carrying / you wear|hold|use|wield|carry|have"
    " / wearing|holding|using|wielding|carrying) (THIS / it)",
    "IF [THIS be / it be] worn|equipped",
)
rule("tail", {"do": "plain"}, "if you|they have (one|any / it)", "if any")
rule(
    "close",
    lambda people, words: None if words[1].text in ("each", "every") else _of_you(people),
    "for {people}",
)
rule(
    "close",
    lambda people, place: _of_you(people) if place == "item" else None,
    "in hands of {people}",
    "(when|if) (worn|used|wielded|carried) by {people}",
)
rule("close", lambda people: _of_you(people, fill="else"), ", except [for] {people}")
rule(
    "close",
    {"do": "versus"},
    "against (ITSELF / you / [all|any] monsters)",
    "IF (fighting|facing / you fight|face) (ITSELF / them)",
    "IF (fighting|facing / they fight|face) you",
)


def _against_people(people: Keys, place: str) -> Keys | None:
    return _of_you(people, against=True) if place in MONSTROUS else None


def _against_monsters(foes: Keys, place: str) -> Keys | None:
    return _of_you({"facing": foes}) if place not in MONSTROUS else None


def _against_gear(described: Keys, place: str) -> Keys | None:
    tests = tests_of(described)
    return _of_you({"using": tests}) if place in MONSTROUS and tests else None


synonyms(AGAINST="against / IF (fighting|facing / it fight|face / it be fighting / fought by)")
rule("close", _against_people, "AGAINST {people}")
rule(
    "close",
    lambda people, place, some=None, sorts=None: _against_people(either(people, some or sorts), place),
    "AGAINST {people} , and|or [against] ({some} / {sorts})",
)
rule("close", lambda rank, place: _against_people(RANKS[rank], place), "AGAINST {rank}")
rule(
    "close",
    lambda place: _against_people({"alone": False}, place),
    "against (two|2 / more than one / multiple) PLAYER",
)
rule("close", _against_monsters, "against {foes}")
rule(
    "close",
    lambda several: _of_you({"amount": {"cards": {"from": ["monsters"]}}, "at_least": 2}),
    "against {several}",
)
rule("close", _against_gear, "against {described}")
rule("close", lambda counted: {"do": "each", "counted": counted}, "(for each|every / per) {counted}")
rule("close", lambda having: _of_you(having) if having.keys() == {"alone"} else None, "with {having}")
rule("close", _of_you({"alone": True}), "without [a] help|helper")

# What hangs on the sentence before

rule(
    "opener",
    link("else"),
    "otherwise|else",
    "or else",
    "if not|no",
    "on (anything else / any other roll|number|result)",
    "anything else ,!",
    "any other roll|number|result ,!",
)
rule("frame", link("did"), "if YOU do [so]", "if so|yes")
rule(
    "frame",
    link("didnt"),
    "if YOU (do not / can not [do so] / have none / have nothing [to lose|discard]"
    " / be not wearing any / do not have one|any / refuse / can not pay)",
    "if there be none",
    "failing that",
)
rule(
    "frame",
    lambda bounds: link("did") | {"test": {"amount": "that", **bounds}},
    "if YOU discarded|lost {bounds} card|item",
)
rule("tail", {"do": "instead"}, "instead")
rule("tail", {"do": "also"}, "too", "as well", "in addition", "on top [of that]")
rule("tail", link("else"), "otherwise")

# For how long


def _during(until: str | Keys) -> Keys:
    return {"do": "during", "until": until}


rule(
    "duration",
    "next_combat",
    "(in|for|on|to|during|from / until [after] / until end of) [YOUR] next FIGHT [only]",
    "until YOUR next FIGHT (be over / end)",
    "next time YOU fight",
    "next FIGHT",
    "against YOUR next monster",
    "against next monster [YOU fight|face|meet]",
)
rule("duration", {"on": "fled"}, "next time YOU [try to] FLEE")
rule(
    "duration",
    "combat",
    "(for|in|during / for rest of / until end of) (this|that|current) FIGHT [only]",
    "(for [rest of] / until end of) FIGHT",
    "this FIGHT [only]",
    "until FIGHT (be over / end)",
)
rule("duration", "one_combat", "for (one|a|1 / a single) FIGHT [only]", "in (one|1 / a single) FIGHT")
rule("duration", "turn", "(for [rest of] / until end of) [this|YOUR] turn", "[during] this turn")
rule(
    "duration",
    "forever",
    "permanently|forever",
    "for good",
    "for rest of game",
    "from on",
    "until (THIS / it / [this] curse) be removed|lifted|cancelled|canceled|cured",
    "until removed|lifted|cured",
)
rule("duration", {"on": "turn_start"}, "until [START of] YOUR next turn", "for (one|a|1) [full] round")
rule(
    "duration",
    "through_next_turn",
    "until (end of / after) YOUR next turn",
    "until YOUR next turn (be over / end)",
)
rule("duration", "next_turn", "(during|on|for|in) YOUR next turn", "next turn")
rule(
    "duration",
    lambda event: (
        event["occasion"] if event["occasion"] and event["occasion"]["on"] not in ("drawn", "lost") else None
    ),
    "until {event}",
)
rule("frame", lambda duration: _during(duration), "{duration}")
rule(
    "proviso",
    lambda duration: _during(duration),
    "[THIS / it / this curse] [last|stay|remain] {duration}",
    "last YOUR next FIGHT",
)
rule("proviso", _during("next_combat"), "YOUR next FIGHT [only]", "next FIGHT only")
rule("frame", {"do": "later"}, "at START of YOUR next turn")
