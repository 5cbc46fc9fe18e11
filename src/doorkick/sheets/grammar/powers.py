"""Standing rules that are no numbers."""

from typing import Any

from doorkick.rules.player.charity import HAND_LIMIT
from doorkick.sheets.grammar.bonuses import of_cards
from doorkick.sheets.grammar.things import tests_of
from doorkick.sheets.nodes import HARMS, MONSTROUS, PLAYED, WORN, Keys, Nodes, by, figure, link, modifier
from doorkick.sheets.parser import rule, synonyms
from doorkick.sheets.sheet import BAD_STUFF

synonyms(
    CANT="can|may|must not / can|may never / can|may no longer / [be] unable to / [be] not allowed|able to",
    WONT="will|do not / never / will never",
    MUST="must|will|shall / have|need to / be forced to",
    PURSUE="pursue|chase|follow / chase|go|run after",
    USE="use|wear|wield|equip|carry|hold|play|have",
    USABLE="usable|useable|wearable|playable / [can|may] be used|worn|wielded|played|equipped|carried",
    IMMUNE="[be] immune to / [be] (protected|safe) from|against / [be] (unaffected / not affected) by"
    " / ignore / [have] immunity to",
)


_ESCAPES_ON = 5


def only_for(people: Keys, then: Nodes) -> Nodes:
    return [{"do": "if", "test": people, "about": "you", "then": then}]


# Running Away and help

_NO_ESCAPE, _NO_PURSUIT, _NO_HELPER = modifier("no_escape"), modifier("no_pursuit"), modifier("no_helper")

rule(
    "deed",
    _NO_ESCAPE,
    "CANT FLEE [[from] (ITSELF / AFIGHT / monsters)]",
    "(SURELY fail / fail SURELY) (to FLEE / at|when FLEEING / [YOUR|all] RUNROLL)",
    "never FLEE",
)
rule(
    "statement",
    _NO_ESCAPE,
    "[there be] no (escape / FLEEING) [[from] ITSELF] [possible|allowed]",
    "[ITSELF / he|she] CANT be (escaped|outrun|fled / run [away]) [from]",
    "(FLEE / FLEEING) (be impossible / be not possible|allowed / SURELY fail)",
    "[it be] impossible to FLEE [from] [ITSELF]",
    "inescapable",
    "NOBODY (can|may FLEE / escape) [[from] (ITSELF / AFIGHT)]",
    "[ITSELF / he|she] SURELY catch you",
)
rule(
    "statement",
    lambda place: _NO_PURSUIT if place in MONSTROUS else None,
    "[ITSELF / he|she] ((WONT / CANT) [bother to] / [be] too LOOK to) (PURSUE / catch) [anyone|anybody|you]",
    "[ITSELF / he|she] [SURELY] let (you / everyone|anyone) (go / FLEE)",
)
rule(
    "statement",
    lambda people, place: only_for(people, _NO_PURSUIT) if place in MONSTROUS else None,
    "[ITSELF / he|she] (WONT / CANT) [bother to] PURSUE {people}",
    "[ITSELF / he|she] let {people} go|escape",
)
rule(
    "statement",
    lambda people, place: (
        [{"do": "if", "test": people, "about": "you", "else": _NO_PURSUIT}] if place in MONSTROUS else None
    ),
    "[ITSELF / he|she] ([will] only PURSUE / PURSUE only) {people}",
)
rule(
    "statement",
    lambda place, foes=None: (
        modifier("no_pursuit", "you", **({"cards": foes} if foes else {})) if place in WORN else None
    ),
    "(monsters / {foes}) (WONT / CANT) (PURSUE / catch) you",
)
rule(
    "statement",
    _NO_HELPER,
    "NOBODY [can|may|will / be allowed to] help|assist [you] [fight ITSELF]",
    "no help|helper [be] [allowed|permitted]",
    "(RIVAL / others) (CANT / WONT) help [you]",
    "[ITSELF] must be fought ALONE",
)
rule(
    "deed",
    _NO_HELPER,
    "[SURELY] fight|face [ITSELF] ALONE",
    "CANT (be helped / (get|receive|accept|have / ask|call for) [a|any] help|helper / ask SOMEONE (for"
    " / to) help)",
    "get no help",
)
rule(
    "statement",
    lambda people, place: (
        [{"do": "if", "test": people, "about": "", "else": modifier("no_helping", "you")}]
        if place in MONSTROUS
        else None
    ),
    "only {people} can|may help [you]",
)
rule(
    "statement",
    lambda place: modifier("no_plays", "others") if place in MONSTROUS else None,
    "(NOBODY can|may / (RIVAL / others) CANT) interfere [with AFIGHT]",
)
rule("deed", modifier("no_helping", "you"), "(CANT / WONT) (help|assist [SOMEONE] / be [a] helper)")
rule(
    "deed",
    lambda place: modifier("must_help", "you") if place in (*WORN, *HARMS) else None,
    "help (anyone / any PLAYER) who ask",
    "SURELY help when|if asked",
    "CANT refuse to help",
)
rule("deed", modifier("wins_ties", "you"), "[SURELY] win [all|on|in] [a|any] (tie / tied FIGHT)")
rule(
    "statement",
    modifier("wins_ties", "you"),
    "tie (go to you / count as [a] win [for you] / go in your favor|favour)",
)

# What may be held and used


def _limit(described: Keys, **change: Any) -> Nodes | None:
    tests = tests_of(described)
    if described.get("any card") and not tests:
        if "set" in change:
            change = {"add": change["set"] - HAND_LIMIT}
        return modifier("hand_limit", **change)
    of = (
        "big" if tests == {"big": True} else tests.get("slot", tests.get("kind")) if len(tests) == 1 else None
    )
    if of in (None, "one-shot"):
        return (
            modifier("limit", cards={"from": ["worn"], **tests}, at_most=change["set"])
            if tests and "set" in change
            else None
        )
    return modifier("limit", of=of, **({"add": change["set"] - 1} if change.get("set", 0) > 1 else change))


def _barred(described: Keys, place: str) -> Nodes | None:
    tests = tests_of(described)
    if (
        described.get("any card")
        or "hand" in described.get("usual", ())
        or tests.get("tag") == "potion"
        or tests.get("kind") == "curse"
    ):
        return modifier("no_plays", "you", **({"cards": tests} if tests else {}))
    if place in (*MONSTROUS, *PLAYED) or not tests:
        return of_cards(described, at_most=0)
    named = _limit(described, at_most=0)
    return named or modifier("limit", cards={"from": ["worn"], **tests}, at_most=0)


def _all_barred(gear: list[Keys], place: str) -> Nodes | None:
    found = [_barred(each, place) for each in gear]
    return None if None in found else [node for each in found for node in each or []]


def _nobody_uses(gear: list[Keys], place: str) -> Nodes | None:
    nodes = _all_barred(gear, place)
    everyone = place in (*MONSTROUS, *PLAYED)
    return nodes and [
        it | {"of": "everyone"} if everyone and it["modifier"]["stat"] == "no_plays" else it for it in nodes
    ]


synonyms(
    ATONCE="[at (once / a time / same time) / at end of YOUR turn] [instead of 5|five|1|one]",
    HOLD="USE / keep",
)
rule(
    "deed",
    lambda n, described: _limit(described, set=n),
    "[only] HOLD [up to / only / at most / no more than] {n} {described} ATONCE",
    "CANT HOLD more than {n} {described} ATONCE",
)
rule(
    "deed",
    lambda described, n=1: _limit(described, add=n),
    "HOLD ({n} EXTRA / another / a second) {described} ATONCE",
)
rule("deed", lambda described, n: _limit(described, add=-n), "HOLD {n} less|fewer {described}")
rule(
    "deed",
    lambda described: _limit(described, add="any"),
    "HOLD (any number of / [a] unlimited [number of] / multiple) {described}",
    "HOLD as many {described} as you like|want|wish",
    "[have] no limit on|to [number of] {described}",
    "[have] no {described} limit",
    "unlimited {described}",
)
rule(
    "deed",
    modifier("hand_limit", add="any"),
    "[have] no hand (limit / size limit)",
    "[have] [a] unlimited hand size",
)
rule("deed", _all_barred, "CANT USE [a] {gear}")
rule(
    "statement",
    _nobody_uses,
    "{gear} (CANT be used|played|worn / be not allowed)",
    "no {gear} (can|may be used|played / [be] allowed)",
    "NOBODY can|may USE {gear}",
)
rule(
    "statement",
    lambda slot, place: [*modifier("limit", of=slot, add=1), *figure(slot=slot)] if place == "item" else None,
    "[THIS / it] can|may be worn (over|under|with / on top of"
    " / along|together with) [a|any] [other|another|YOUR] {slot}",
)
rule(
    "deed",
    lambda n=1: modifier("double_sales", add=n),
    "sell {n} item [per|each|a|every turn] for|at (double|twice) [its] [price|value|gold]"
    " [per|each|a|every turn]",
)
rule(
    "statement",
    modifier("gold", "you", times=2),
    "[all] [your] items (sell for / be worth) double [gold|price|value]",
)
rule("deed", modifier("gold", "you", times=2), "sell [all] [your] items for|at double [gold|price|value]")
rule(
    "deed",
    modifier("no_plays", "you", of="sell"),
    "CANT (sell [any] [items|anything] [for levels] / buy [a] level)",
)
rule(
    "statement",
    lambda place: modifier("no_plays", "everyone", of="backstab") if place in MONSTROUS else None,
    "(NOBODY can|may / thieves CANT) backstab",
    "no backstabbing",
)
rule(
    "statement",
    lambda place: (
        modifier("no_plays", "everyone", cards={"kind": "enhancer"}) if place in MONSTROUS else None
    ),
    "[ITSELF] CANT be enhanced",
)
rule(
    "statement",
    lambda number, place: (
        modifier("run", add=_ESCAPES_ON - number)
        if place in MONSTROUS and 1 < number < 7 and number != _ESCAPES_ON
        else None
    ),
    "[you] (need / must roll / need to roll) a {number} [or UP] to FLEE",
    "[you] [can] [only] FLEE [only] on a {number} [or UP]",
)
rule(
    "statement",
    lambda tag, place: of_cards({"not": {"tag": tag}}, at_most=0) if place in MONSTROUS else None,
    "[ITSELF] can only be hurt|harmed|damaged by|with {tag}",
)
rule(
    "statement",
    lambda who, place: (
        by(who, [{"do": "during", "until": "combat", "then": modifier("no_helping", "you")}])
        if "aim" in who and place in PLAYED
        else None
    ),
    "prevent|stop {who} from helping",
)
rule("deed", modifier("no_plays", "you", of="fight"), "CANT look for trouble")
rule(
    "deed",
    modifier("no_receiving", "you", cards={"deck": "treasure"}),
    "CANT (receive / be given) [any] treasure",
)
rule(
    "deed",
    lambda kind=None, trait=None: [
        each
        for it in (
            [{"kind": kind}] if kind else [{"id": trait}] if trait else [{"kind": "race"}, {"kind": "class"}]
        )
        for each in modifier("no_powers", "you", cards={"from": ["play"], **it})
    ],
    "CANT use [any] [YOUR] [{kind} / {trait}] [special] power|ability",
)
rule(
    "statement",
    lambda kind=None, trait=None: modifier(
        "no_powers", "you", cards={"from": ["play"], **({"kind": kind} if kind else {"id": trait})}
    ),
    "[YOUR] ({kind} / {trait}) power|ability (USELESS / CANT be used)",
)
for wording, ability in {
    "CANT be backstabbed / IMMUNE backstab|backstabbing": "backstab",
    "CANT be (robbed / stolen from) / IMMUNE theft|stealing": "steal",
}.items():
    rule("deed", modifier("no_plays", "others", of=ability, on="others"), wording)
rule(
    "statement",
    modifier("no_plays", "others", of="steal", on="others"),
    "(NOBODY can|may / thieves CANT) (steal from you / steal your items / rob you)",
    "your items CANT be stolen",
)
rule(
    "statement",
    modifier("no_plays", "others", of="backstab", on="others"),
    "(NOBODY can|may / thieves CANT) backstab you",
)

# Curses

synonyms(
    BEHIND="behind|from [a] door / ([that] you draw|find"
    " / drawn|found) ((when|by|while) ([you] kick|kicking|open|opening) [down|open|in] [a] door"
    " [down|open] / face up / behind [a] door)"
)
rule("curses", {}, "[all|any] curses")
rule("curses", {"of": "door"}, "[all|any] curse BEHIND", "door curses")
rule("curses", {"of": "hand"}, "[all|any] curse (played [on you] by / from) (RIVAL / others)")
rule("deed", lambda curses: modifier("no_curses", "you", **curses), "IMMUNE {curses}")
rule("deed", modifier("no_curses", "you"), "CANT be (cursed / affected by curses)")
rule(
    "statement",
    modifier("no_curses", "you", of="hand"),
    "(NOBODY can|may / (RIVAL / others) CANT) (curse you / play [a] curse on you)",
    "curses CANT be played on you",
)
rule(
    "statement",
    lambda curses: modifier("no_curses", "you", **curses),
    "{curses} ((do not / CANT / WONT) (affect|hurt|harm|touch / work on) you / have no effect [on you]"
    " / do nothing [to you] / bounce off [you])",
    "[THIS / it] (protect|shield [you] from|against / make you immune to) {curses}",
)
rule(
    "deed",
    lambda place: [link("spared")] if place in HARMS else None,
    "be immune|unaffected|exempt [to THIS]",
    "be not affected",
    "ignore this [curse]",
)
rule(
    "statement",
    lambda people, place: only_for(people, [link("spared")]) if place in HARMS else None,
    "[THIS / it / this curse] ([have] no effect on / do not affect / do nothing to"
    " / do not work on) {people}",
)

# What the owner counts as

rule(
    "deed",
    lambda trait, trait2: [*modifier("counts_as", "you", of=trait), *modifier("counts_as", "you", of=trait2)],
    "count as [both] [a] {trait} and [a] {trait2}",
)
rule(
    "deed",
    lambda trait: modifier("counts_as", "you", of=trait),
    "(count / be treated) as [a] {trait} [too / as well]",
    "be considered [a] {trait}",
)
rule(
    "statement",
    lambda trait: modifier("counts_as", "you", of=trait, seen_by="monsters"),
    "monsters (think you be / treat|see you as) [a] {trait}",
)
rule(
    "deed",
    lambda trait: modifier("counts_as", "you", of=trait, seen_by="items"),
    "use {trait} [only] items",
    "use items [meant|restricted] for|to {trait}",
)


# Colour that says nothing. It is listed, since a word that is not known may well be meant to do something.

synonyms(
    LOOK="fast|slow|quick|speedy|sluggish|lazy|sticky|slippery|slimy|clumsy|heavy|huge|tiny|angry|scary"
    "|ugly|smelly|sleepy|hungry|sneaky|nimble|cute|shiny|lucky|stupid|tough|cowardly",
    MAUL="eat|bite|devour|swallow|crush|squash|stomp|maul|trample|sting|hit|punch|kick|slap|smack|claw"
    "|scratch|burn|flatten|lick|hug|bore|zap|stab|peck / sit|step|stomp on",
)
rule(
    "colour",
    True,
    "[(ITSELF / he|she) be] [very|really|so|too] LOOK",
    "curse|ouch|oops|sorry|congratulations|yuck",
)
rule(
    "colour",
    lambda place: True if place == BAD_STUFF else None,
    "[ITSELF / he|she] MAUL you [alive|whole|flat|up / to death|tears|pieces]",
    "bad stuff",
    "[you be|get] eaten|bitten|crushed|squashed|flattened|trampled|stung|mauled|burned [alive|flat|whole]",
)
rule(
    "statement",
    lambda people, place: (
        [{"do": "if", "test": people, "about": "you", "then": _NO_PURSUIT}] if place in MONSTROUS else None
    ),
    "[ITSELF / he|she] (love|like|pity|fear / be afraid|scared of) {people} , [and|so] [it] WONT PURSUE them",
)
rule("statement", lambda colour: [{"do": "colour"}], "{colour}")
rule(
    "statement",
    lambda people, bonus, place: (
        [{"do": "if", "test": people, "about": "you", "then": bonus, "against": True}]
        if place in MONSTROUS
        else None
    ),
    "[ITSELF / he|she] (hate|love|fear|dislike"
    " / be afraid|scared of) {people} (, [and|so] [it] [GET] {bonus} [against them]"
    " / <open> {bonus} <close>)",
)

rule(
    "deed",
    [{"do": "during", "until": "next_combat", "then": _NO_HELPER}],
    "fight|face [YOUR] next monster|FIGHT ALONE",
)
rule(
    "deed",
    [{"do": "during", "until": {"on": "fled"}, "then": _NO_ESCAPE}],
    "[SURELY] fail YOUR next (RUNROLL / run away / escape)",
)
