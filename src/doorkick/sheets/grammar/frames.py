"""When, for how long, how often and at what cost. A `frame` is a node whose `then` is still to be filled.

An `opener` comes before what it is about, a `tail` after it, and a `proviso` is a sentence of its own.
"""

from typing import Any

from doorkick.sheets.grammar.players import RANKS
from doorkick.sheets.grammar.things import HAND, tests_of
from doorkick.sheets.nodes import HARMS, MONSTROUS, Keys, both, either, link, mentions, negated
from doorkick.sheets.parser import rule, same, synonyms
from doorkick.sheets.words import Words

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


def _use(**use: Any) -> Keys:
    return {"do": "use", "use": use}


def _when(on: str = "", timing: str = "", use: Keys | None = None, **occasion: Any) -> Keys:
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

# Occasions

_AT_WILL = 20
"""The most that a limit may be."""
_ANYONE, _OTHERS = {"whose": "anyone"}, {"whose": "others"}
_WON: Keys = {"when": {"role": "combatant"}}


def _won(
    foes: Keys | None = None, role: str = "", alone: bool = False, described: Keys | None = None
) -> Keys:
    test = both(
        {"role": role} if role else {"alone": True} if alone else None,
        described and {"using": tests_of(described)},
    )
    keys = ({"cards": foes} if foes else {}) | ({"when": test} if test else {})
    return _when("won", "spoils", {"when": both(_WON["when"] if not role else None, test)}, **keys) | (
        {"use": None} if foes else {}
    )


def _escaped(place: str) -> Keys:
    return _when("escaped" if place in MONSTROUS else "got_away", use={"when": {"did": "escaped"}})


def _appears(place: str) -> Keys | None:
    return _when("combat_start") if place == "monster" else None


synonyms(
    VICTORY="(KILL / killing|defeating|beating|slaying) (ITSELF / [a|any] monster) / (win|winning) [AFIGHT]",
    BEAT="KILL / killing|defeating|beating|slaying",
)
rule("act", _won, "[next] VICTORY", "KILL one", "BEAT {foes}", "VICTORY with|using [a] {described}")
rule("act", _won(alone=True), "VICTORY ALONE")
rule("act", _won(role="helper"), "help|helping [SOMEONE] [to] VICTORY")
rule(
    "act",
    _escaped,
    "[successfully] (escape|escaping / get away) [[from] (ITSELF / a monster / AFIGHT)]",
    "(successfully / manage to) (FLEE / FLEEING) [from (ITSELF / a monster)]",
    "(FLEE / FLEEING) successfully",
)
rule(
    "act",
    lambda place: _when("fled" if place in MONSTROUS else "got_away", "running"),
    "(run [away] / flee / running away / fleeing) [from (ITSELF / a monster / AFIGHT)]",
)
rule("act", _when("fled", "running"), "(try|trying|attempt) to FLEE")
rule(
    "act",
    _when("fled", "failed_run", when={"did": "caught"}),
    "(fail|failing) (to FLEE / [a|YOUR] RUNROLL)",
    "be|get caught",
)
rule(
    "act",
    _when("defeated", "before_running"),
    "(lose|losing) (a|any|this) FIGHT",
    "lose FIGHT",
    "be defeated",
    "lose to ITSELF",
)
rule("act", _when("leveled"), "[next] ((gain|gaining / go|going up) a level / level|leveling up)")
rule(
    "act",
    _when("cursed", "curse", {"target_when": {"you": True}}),
    "be|get (cursed / hit by a curse)",
    "would be cursed",
)
rule("act", _when("changed_sex"), "change sex|gender")
rule("act", _when("combat_start", "combat"), "(enter|start|begin) AFIGHT")
rule("act", _when("kick"), "(kick|kicking|open|opening) [down|open|in] [a] door [down|open]")
rule("act", _when("lost", how=["sold"], cards={"item": True}), "sell (a|any) item")
rule("act", lambda place: _when("lost", how=["died"]) if place == "item" else None, "die")
rule("act", _when("revived"), "come back (to life / from dead)")
rule("act", _when("lost"), "lose THIS")
rule("act", _when("lost", how=["sold"]), "sell THIS")
rule("act", _when("gained"), "(play|equip THIS / put THIS (on / in|into play))")
rule("act", lambda place: _appears(place) or _when("drawn"), "draw (THIS / it)")
rule("act", _appears, "(meet|encounter|find|face|see) ITSELF")
rule("act", _when(timing="roll"), "roll DIE", "make a [die] roll")


def _by_others(act: Keys, whose: Keys) -> Keys | None:
    occasion = act["occasion"]
    if not occasion or occasion["on"] in ("drawn", "lost", "gained") or "when" in occasion:
        return None
    timings = {"cursed": "curse", "got_away": "escape", "won": "spoils"}
    use = {"timing": [timings[occasion["on"]]]} if occasion["on"] in timings and whose == _ANYONE else None
    return act | {"occasion": occasion | whose, "use": use}


rule("event", same, "YOU {act}")
rule(
    "event",
    lambda act: _by_others(act, _OTHERS),
    "(another PLAYER / (a|any) RIVAL / someone|somebody|anyone else) {act}",
)
rule(
    "event",
    lambda act: _by_others(act, _ANYONE),
    "(anyone|anybody|someone|somebody / (a|any) ONEPLAYER) {act}",
)
rule("event", _won(), "[ITSELF be] KILLED", "ITSELF die")
rule(
    "event",
    _appears,
    "[ITSELF / he|she] (appear|arrive / show|turn up / enter [AFIGHT / play] / come into play"
    " / be revealed|encountered)",
    "revealed|encountered",
)
rule("event", _when("combat_start", "combat"), "[a] FIGHT (start|begin)")
rule("event", _when("drawn"), "[THIS be / it be] drawn")
rule("event", _when("lost"), "THIS be lost")
rule("event", _when("fled", when={"did": "caught"}), "ITSELF catch you")
rule(
    "event",
    _when("cursed", "curse", {"target_when": {"you": True}}),
    "a curse (be played|cast on you / (would hit / hit|strike) you)",
)
rule("event", _when("cursed", "curse", whose="anyone"), "(a curse / it) be played|drawn")
rule("event", _when(timing="any_roll"), "(a|any) die be rolled", "(anyone|someone / any PLAYER) roll [DIE]")
rule("event", _when("turn_start"), "YOUR turn start|begin")
rule("event", _when("turn_end"), "YOUR turn end")


def _moment(event: Keys, words: Words) -> Keys:
    over = words[0].text == "after" and event["use"] == {"timing": ["running"]}
    return event | {"use": {"when": {"did": "escaped"}}} if over else event


rule("moment", _moment, "WHEN {event}", "even if|when {event}")
rule("opener", _when("defeated", "before_running"), "if you lose ,!")
rule("moment", _won(), "from each|every monster [that] you KILL")
rule(
    "moment",
    _won(),
    "after|for AFIGHT [that] you win",
    "after a (victory|win / won FIGHT / successful FIGHT)",
)
rule(
    "moment",
    lambda act, words: act if words[1].text.endswith("ing") else None,
    "after|when|on|upon|for {act}",
)
rule(
    "moment",
    _when("turn_start", use={"when": {"own_turn": True, "stage": "door"}}),
    "at START of [each of] YOUR turn",
    "at START of each|every turn [of yours]",
    "on each of your turns",
)
rule("moment", _when("turn_end"), "at end of [each of] YOUR turn", "at end of each|every turn")
rule(
    "moment",
    _when("kick", use={"when": {"own_turn": True, "stage": "door"}}),
    "before (you kick|open / kicking|opening) [down|open] [a] door",
)
rule(
    "moment",
    _when("combat_start", "combat"),
    "(before / at START of) AFIGHT [start|begin]",
    "before (fighting / you fight) [ITSELF]",
)
rule("moment", _when("combat_end", use={"when": {"after_combat": True}}), "(after / at end of) AFIGHT")
rule("moment", _when(timing="any_roll"), "after (a|any) [die] roll")
rule("moment", _when(timing="failed_run"), "after a failed (RUNROLL / run away / escape)")
rule("moment", _when(timing="running"), "while|when (FLEEING / you be FLEEING)")
rule(
    "moment",
    _when(timing="before_run_roll"),
    "before (you roll / rolling) to FLEE",
    "instead of rolling [to FLEE]",
)
rule("moment", _won(role="helper"), "for helping", "for each|every monster [that] you help [to] KILL")
rule("frame", same, "{moment}")

# Uses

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
rule("allowed", _use(), "any time")
rule("timing", {}, "at any time", "anytime", "whenever you like|want", "at will")
rule("timing", {"timing": ["peace"]}, "(outside [of] / out of) FIGHT")
rule("timing", {"when": {"own_turn": True}}, "(on|during) your [own] turn")
rule(
    "timing",
    {"when": {"own_turn": False}},
    "(on|during) (another ONEPLAYER / someone else / other PLAYERS) ['s] turn",
)
rule("frame", lambda timing: _use(**timing), "{timing}")

rule("often", 1, "once", "one time")
rule("often", 2, "twice")
rule("often", same, "[up to] {number} times")
rule("period", "turn", "turn|round")
rule("period", "combat", "FIGHT")
rule(
    "limit",
    lambda often, period: _use(limit={"count": often, "per": period}),
    "[only] {often} (per|a|each|every|or / in|during a|each) {period}",
)
rule(
    "limit",
    _use(cost={"this": True}),
    "only once",
    "once only",
    "[only] once per|a game",
    "(one|1|single) (use|time|shot) [use|item] [only]",
)
rule("frame", same, "{limit}")
rule(
    "opener",
    _use(limit={"count": 1, "per": "turn"}, when={"own_turn": True}),
    "once on|during [each of] your turn",
)
rule("opener", _when("turn_start"), "each|every turn")
rule("tail", _when("turn_start"), "each|every turn")


def _cost(picked: Keys) -> Keys | None:
    """One card is a cost. More are moved, and what they buy follows."""
    cards = picked.get("cards", {})
    if not isinstance(cards, dict) or "up_to" in picked or cards == {"from": ["this"]}:
        return None
    if cards == HAND and picked.get("count") == "all":
        return _use(cost={"hand_of_at_least": 1})
    one = picked.get("count") == 1 or (picked.get("count") == "all" and cards.keys() & {"slot", "kind"})
    if one and picked.get("picker") in (None, "you") and "rank" not in cards:
        return _use(cost={"card": cards})
    return {"do": "pay", "keys": picked}


def _any_card(n: int = 1) -> Keys:
    return _use(cost={"card": {"from": ["hand", "play"]}}) | {"usual": {"count": n, "per": "turn"}}


def _paid(picked: Keys, words: Words) -> Keys | None:
    return (
        _any_card()
        if [word.text for word in words[1:]] == ["card"] and picked.get("count") == 1
        else _cost(picked)
    )


synonyms(PAYING="discarding|losing|sacrificing|paying|spending / giving up")
rule("price_paid", _paid, "{picked}")
rule("price_paid", lambda n: _use(cost={"levels": n}), "{n} level")
rule("price_paid", _use(cost={"this": True}), "THIS")
rule("cost", same, "(LOSE / spend) {price_paid}")
rule("cost", _any_card, "discard up to {n} cards")
rule("tail", same, "(by PAYING / at cost of) {price_paid}")
rule("tail", same, "if you (discard|sacrifice|pay|spend) {price_paid}")
rule(
    "cost",
    lambda place: _use(cost={"this": True}) if place not in HARMS else None,
    "discard [it]",
    "throw THIS away",
    "[THIS / it] can|may be discarded",
)
rule("cost", _any_card(_AT_WILL), "discard any number of cards")
rule("tail", lambda period: _use(limit={"count": 1, "per": period}), "per {period}")
rule("tail", {"do": "plain"}, "only")
rule("tail", lambda cost: {"do": "ransom", "cost": cost}, "unless YOU {cost}")


def _aim(subject: Keys, place: str) -> Keys | None:
    if subject["who"] == "you" and place == "level-up":
        return _use(target="player", target_when={"you": True})
    if subject["who"] == "monster":
        return _use(timing=["combat"], target="monster")
    if "aim" in subject:
        return _use(**subject["aim"]) | {"aims": True}
    return _use() if subject["who"] == "you" else None


def _as_use(moment: Keys) -> Keys | None:
    return None if moment["use"] is None else _use(**moment["use"])


def _playable(condition: Keys) -> Keys | None:
    return (
        _use(when=condition["test"]) if condition["about"] != "them" else _use(target_when=condition["test"])
    )


rule("allowed", lambda timing: _use(**timing), "{timing}")
rule("allowed", _as_use, "{moment}")
rule("allowed", same, "{limit}")
rule("allowed", _use(cost={"this": True}), "once")
rule("allowed", _playable, "IF {condition}")
rule("allowed", _aim, "on {subject}")
rule("allowed", _use(timing=["combat"]), "on|for EITHER")
rule(
    "allowed",
    lambda place: _use() if place == "level-up" else None,
    "on yourself or [on] (another ONEPLAYER / someone else / any other ONEPLAYER)",
)
rule("allowed", lambda foes: _use(when={"facing": foes}), "against {foes}")
rule("allowed", lambda foes: _use(timing=["combat"], target="monster", target_cards=foes), "on {foes}")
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
    lambda condition: _use(when=negated(condition["test"])),
    "(you CANT play|use [THIS / it] / [THIS / it] CANT be played|used / not playable|usable) IF {condition}",
)
rule(
    "proviso",
    lambda condition: _use(when=condition["test"]),
    "(you CANT play|use [THIS / it] / [THIS / it] CANT be played|used) unless {condition}",
)
rule(
    "proviso",
    lambda states: None if mentions(states, "is") or len(states) > 1 else _use(when=states),
    "[you] MUST {states} to USE [THIS / it]",
)
rule(
    "proviso",
    _use(timing=["peace"]),
    "(you CANT play|use [THIS / it] / [THIS / it] CANT be played|used"
    " / not [playable|usable]) during|in [a] FIGHT",
)
rule("proviso", same, "{limit}")
rule(
    "proviso",
    _use(cost={"this": True}),
    "[then] discard [THIS / it] after (use / using [it] / you use it)",
    "then discard THIS",
    "discard THIS afterwards",
)
rule("proviso", lambda foes: _use(when={"facing": foes}), "against {foes} only")
rule("proviso", lambda timing: _use(**timing), "{timing} only")
rule("proviso", _use(timing=["combat"]), "FIGHT only")
rule("tail", _playable, ", [but] only IF {condition}")
