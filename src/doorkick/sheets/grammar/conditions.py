"""When something holds. A `state` is a test of a player, and a `condition` adds whom it is `about`."""

from doorkick.sheets.grammar.amounts import of
from doorkick.sheets.grammar.players import RANKS
from doorkick.sheets.grammar.things import HAND, WORN, filter_of, tests_of
from doorkick.sheets.nodes import MONSTROUS, Keys, both, either, negated
from doorkick.sheets.parser import rule, same, synonyms

synonyms(
    BE="be [still|already]",
    HAVE="have [got] / own|carry|hold",
    KILL="kill|defeat|slay|beat",
    KILLED="killed|defeated|slain|beaten",
    ALONE="alone|solo|unaided / by yourself / on your own / without [a|any] help|helper"
    " / with no help|helper / single handed|handedly",
    SOMEONE="someone|somebody|anyone|anybody [else] / another PLAYER / a|any [other] PLAYER / others"
    " / other PLAYERS / a friend",
    ITSELF="it|him|her / [this] ONEMONSTER / this [one]",
)

_MONSTERS = {"cards": {"from": ["monsters"]}}
_SEVERAL = {"amount": _MONSTERS, "at_least": 2}


def _has(described: Keys, zones: Keys | None = None) -> Keys | None:
    if described.get("usual") == ["play"] and "kind" in described and "from" not in described:
        return {"is": described["kind"]}
    if described.get("kind") == "curse" and "from" not in described:
        return {"has": {"from": ["play"], "kind": "curse"}}
    cards = filter_of(described | (zones or {}))
    return None if cards is None else {"has": cards}


def _so_many(described: Keys, bounds: Keys) -> Keys | None:
    cards = filter_of(described)
    return None if cards is None else {"amount": {"cards": cards}, **bounds}


def _uses(described: Keys) -> Keys | None:
    tests = tests_of(described)
    return {"has": WORN | tests} if "slot" in tests else {"using": tests} if tests else None


def _by_level(word: str) -> Keys:
    below = word in ("lower", "less")
    return {"at_most" if below else "at_least": {"of": "level", "plus": -1 if below else 1}}


def _lacks(test: Keys | None) -> Keys | None:
    return test and negated(test)


rule("owned", lambda described: _has(described), "[a|any] {described}")
rule(
    "owned",
    lambda owned, described: _has(described) and either(owned, _has(described) or {}),
    "{owned} or [a] {described}",
)
rule("having", same, "{owned}")
rule("having", lambda owned: negated(owned), "no {owned}")
rule("having", _so_many, "{bounds} {described}")
rule(
    "having",
    lambda number, described: _so_many(described, {"at_least": number}),
    "{number} {described} or more",
)
rule("having", {"not": {"has": HAND}}, "[a] empty hand!")
rule("having", {"alone": False}, "[a|any] helper|help")
rule("having", {"alone": True}, "no helper|help")
rule(
    "having",
    lambda price: {"amount": {"cards": {}, "sum": "gold"}, **price},
    "{price} [worth] of|in items",
    "items worth {price} in total",
)
rule("having", lambda levels: of("level", levels), "a {levels}")
rule("wearing", lambda described: _has(described, WORN), "[a|any] {described}")
rule("wearing", lambda described: _lacks(_has(described, WORN)), "no {described}")
rule(
    "wearing",
    lambda described, described2: either(
        {"has": WORN | tests_of(described)}, {"has": WORN | tests_of(described2)}
    ),
    "[a|any] {described} or [a] {described2}",
)

# What follows "you are", or stands alone after "when".
rule("doing", same, "wearing|wielding {wearing}", "carrying|holding {having}")
rule("doing", _uses, "(using / fighting with / armed with) [a|any] {described}")
rule("doing", lambda doing: negated(doing), "not {doing}")
rule("doing", {"alone": True}, "[fighting] ALONE")
rule("doing", {"alone": False}, "[being] helped", "getting help", "fighting with [a] help|helper")
rule("doing", {"role": "helper"}, "helping [SOMEONE / out] [in AFIGHT]")
rule("doing", {"role": "combatant", "losing": True}, "losing [AFIGHT]")
rule("doing", lambda foes: {"facing": foes}, "(fighting|facing [against] / up against) {foes}")
rule("doing", _SEVERAL, "fighting|facing {several}")
rule("doing", {"has": {"from": ["play"], "kind": "curse"}}, "under a curse")
rule("doing", {"not": {"has": WORN | {"slot": "feet"}}}, "barefoot")
rule("several", True, "(multiple|several / more than one|1 / two|2 or more / at least two|2) monster")

rule("quality", same, "{doing}", "[one of] {sorts}")
rule("quality", same, "at {sort}")
rule("quality", lambda rank: RANKS[rank], "[at / tied for] {rank} [HERE]")
rule("quality", RANKS["highest"], "[tied] in|for (lead / first [place])", "leading", "winning game")
rule("quality", {"outranked": True}, "behind")
rule("quality", RANKS["lowest"], "[in / tied for] last [place]")
rule("quality", {"role": "helper"}, "[a] helper")
rule("quality", {"role": "combatant"}, "in AFIGHT", "fighting")

rule("state", same, "BE {quality}", "HAVE {having}", "wear|wield {wearing}")
rule("state", lambda quality: negated(quality), "be not {quality}")
rule("state", lambda sort, sort2: negated(either(sort, sort2)), "be neither [a] {sort} nor [a] {sort2}")
rule("state", lambda having: negated(having), "(do not HAVE / have not got / lack) {having}")
rule("state", lambda wearing: negated(wearing), "do not wear {wearing}")
rule("state", lambda described: _has(described, WORN), "have [a|any] {described} on")
rule("state", lambda rank: RANKS[rank], "have {rank} [HERE]")
rule("state", lambda rank: negated(RANKS[rank]), "do not have {rank} [HERE]")
rule("state", _uses, "(use / fight|attack [ITSELF] with) [a|any] {described} [on|against ITSELF]")
rule("state", lambda described: _lacks(_uses(described)), "(do not use [a|any] / use no) {described}")
rule("state", {"alone": True}, "fight|face [ITSELF] ALONE", "get no help")
rule(
    "state", {"alone": False}, "get|accept help", "fight [ITSELF] with [a] help|helper", "do not fight alone"
)
rule("state", {"role": "helper"}, "help [SOMEONE / out] [in AFIGHT]")
rule("state", lambda foes: {"facing": foes}, "face|fight [against] {foes}")
rule("state", _SEVERAL, "face|fight {several}")
rule("state", same, "roll|rolled|get {faces}")
rule("state", lambda faces: negated(faces), "do not roll {faces}")
rule("state", {"did": "won"}, "[have] (won AFIGHT / KILLED a monster) this turn")
rule("state", {"outranks_you": True}, "(be [a] / have a) higher level than you|yours")
rule("state", {"below_you": True}, "(be [a] / have a) lower level than you|yours")
rule("states", same, "{state}")
rule("states", lambda state, state2: both(state, state2), "{state} and {state2}")
rule("states", lambda state, state2: either(state, state2), "{state} or {state2}")


def _about(whom: str, test: Keys) -> Keys:
    return {"test": test, "about": whom}


def _of_subject(who: Keys, states: Keys, place: str) -> Keys | None:
    if who["who"] in ("you", "them") or (who["who"] == "fighter" and place in MONSTROUS):
        return _about("them" if who["who"] == "them" else "you", states)
    if who["who"] == "helper":
        return _about("", {"anyone": both({"role": "helper"}, states)})
    return _about("you", states) if who.get("side") and place in MONSTROUS else None


def _joined(condition: Keys, condition2: Keys, test: Keys) -> Keys | None:
    whom = {condition["about"], condition2["about"]} - {""}
    return _about("".join(whom), test) if len(whom) < 2 else None


rule("simple", _of_subject, "{who} {states}")
rule("simple", lambda doing: _about("", doing), "{doing}")
rule("simple", lambda sorts: _about("", sorts), "{sorts}")
rule("simple", lambda bounds: _about("you", of("level", bounds)), "your level be {bounds}")
rule("simple", lambda bounds: _about("them", of("level", bounds)), "their level be {bounds}")
rule(
    "simple",
    lambda faces: _about("", faces),
    "(it / [your|die] roll|result / die / number) (be|show / come up) {faces}",
)
rule(
    "simple",
    lambda words: _about("", {"amount": "roll", **_by_level(words[-4].text)}),
    "(it / [your] roll|result) be lower|less|higher|more|greater than your level",
)
rule(
    "simple",
    lambda described: _uses(described) and _about("", _uses(described) or {}),
    "[ITSELF be] KILLED with|by|using [a] {described}",
    "[a|any] {described} be used [on|against ITSELF]",
)
rule(
    "simple",
    lambda foes: _about("", {"facing": foes}),
    "[a|any] ONEMONSTER be {foes}",
    "there be {foes} in AFIGHT",
)
rule("simple", lambda levels: _about("", {"facing": of("level", levels)}), "ONEMONSTER be {levels}")
rule(
    "simple",
    lambda sorts: _about("", {"anyone": sorts}),
    "SOMEONE HERE be {sorts}",
    "there be {sorts} HERE",
    "{sorts} be HERE",
)
rule(
    "simple",
    lambda sorts: _about("", {"anyone": both({"role": "combatant"}, sorts)}),
    "{sorts} be in AFIGHT",
    "there be {sorts} in AFIGHT",
    "either PLAYER be {sorts}",
)
rule(
    "simple",
    lambda sorts: _about("", {"anyone": both({"role": "helper"}, sorts)}),
    "{sorts} (help / be helping) [you]",
)
_PLAIN: dict[str, Keys] = {
    "NOBODY (help / be helping) [you] / there be no helper / fought ALONE": {"alone": True},
    "SOMEONE (help / be helping) [you] / there be a helper / two PLAYERS fight ITSELF"
    " / there be two PLAYERS fighting [ITSELF]": {"alone": False},
    "it be your [own] turn": {"own_turn": True},
    "it be not your [own] turn / it be (someone else / another player) 's turn": {"own_turn": False},
    "SOMEONE (have a higher level [than you] / be ahead of you)": {"outranked": True},
    "your hand be empty": {"not": {"has": HAND}},
    "there be ({several} / another monster) [in AFIGHT] / it be not alone / another monster (join"
    " / be in) [AFIGHT]": _SEVERAL,
}
for wording, test in _PLAIN.items():
    rule("simple", _about("", test), wording)

rule("condition", same, "{simple}")
rule(
    "condition",
    lambda simple, simple2: _joined(simple, simple2, both(simple["test"], simple2["test"])),
    "{simple} and [if] {simple2}",
)
rule(
    "condition",
    lambda simple, simple2: _joined(simple, simple2, either(simple["test"], simple2["test"])),
    "{simple} or [if] {simple2}",
)
