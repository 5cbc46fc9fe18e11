"""What is done to monsters, dice and Curses: deeds that need their moment, and often a target."""

from typing import Any

from doorkick.sheets.nodes import HARMS, MONSTROUS, WORN, Keys, Nodes
from doorkick.sheets.parser import rule, synonyms
from doorkick.sheets.sheet import BAD_STUFF

synonyms(
    FLEE="escape / flee [away] / run [away] / get away",
    FLEEING="escaping|fleeing / running [away]",
    RUNROLL="(run|running [away] / escape|flee|fleeing) roll|attempt|check"
    " / roll|attempt|chance (to FLEE / for FLEEING)",
    SURELY="automatically|always|auto",
    BANISH="banish|remove|discard|dismiss / get rid of / scare|chase|send|drive away|off",
    CANCEL="cancel|remove|lift|negate|block|stop|counter|dispel|cure|undo|end|nullify|prevent|break"
    " / get rid of",
    LEAVE="leave|vanish|disappear|flee / go|run|wander|walk|fly away|off / be discarded|removed|banished",
    OUT="from|of AFIGHT / from play",
)

_COMBAT = {"timing": ["combat"]}
_RUNNING = {"timing": ["before_run_roll", "failed_run"]}


def _deed(word: str, needs: Keys, **keys: Any) -> Nodes:
    return [{"do": word, "needs": needs, **keys}]


def _aimed(prey: Keys) -> Keys:
    return {"target": "monster"} | ({"target_cards": prey} if prey else {})


def _banish(prey: Keys | None = None) -> Nodes:
    return _deed("remove_monster", _COMBAT | _aimed(prey or {}), treasures=0)


def _leaves(monster: Keys, place: str) -> Nodes | None:
    if monster["who"] == "this" or place == BAD_STUFF:
        return None
    return _END if monster["who"] == "monsters" else _banish()


_END = _deed("remove_monster", _COMBAT, all=True, treasures=0)

rule(
    "prey",
    {},
    "[a|any|one|1|this|that / any one] ONEMONSTER [CHOSEN / in AFIGHT / you be fighting]",
    "it|him|her",
)
rule("prey", lambda monsters: monsters, "(a|any|one|1 / any one) {monsters}")
rule(
    "deed",
    lambda prey: _deed("kill_monster", _COMBAT | _aimed(prey)),
    "[SURELY] (KILL / destroy) {prey} [SURELY]",
)
rule(
    "deed",
    lambda monsters: _deed("kill_monster", _COMBAT | _aimed(monsters)),
    "[SURELY] (KILL / destroy) {monsters} [SURELY]",
)
rule(
    "statement",
    lambda monster, place: (
        _deed("kill_monster", _COMBAT | _aimed({}))
        if monster["who"] == "monster" and place != BAD_STUFF
        else None
    ),
    "{monster} (die / be [SURELY] KILLED / drop dead) [SURELY]",
)
rule(
    "deed",
    lambda prey, words, place: (
        None
        if words[-1].text == "it" and place not in MONSTROUS and words[0].text == "discard"
        else _banish(prey)
    ),
    "[SURELY] BANISH {prey} [OUT] [SURELY]",
    "[SURELY] scare|chase|send|drive|frighten {prey} away|off [SURELY]",
    "make {prey} LEAVE",
)
rule(
    "statement",
    _leaves,
    "{monster} LEAVE [AFIGHT / OUT] [without (a fight / fighting)]",
    "{monster} (fall asleep / lose interest / be scared|chased away|off / give up)",
)
rule(
    "statement",
    lambda place: _banish() if place in MONSTROUS else None,
    "leaves|flees|vanishes / runs|goes away",
)
rule("deed", _END, "end|stop|cancel AFIGHT", "BANISH (ALL monster / monsters) [OUT / in AFIGHT]")
rule("statement", _END, "FIGHT (end / be over)")
rule(
    "deed",
    _deed("remove_monster", _COMBAT | {"when": {"role": "fighter"}}, for_now=True),
    "walk|sneak past ITSELF",
    "choose not to fight [ITSELF]",
)
rule(
    "deed",
    lambda place: (
        _deed("remove_monster", _COMBAT | {"when": {"role": "fighter"}}, for_now=True)
        if place == "monster"
        else None
    ),
    "ignore ITSELF",
)
rule(
    "deed",
    lambda price_paid, place: [price_paid | {"then": _banish()}] if place == "monster" else None,
    "(bribe ITSELF / be bribed / pay ITSELF off) (with / by PAYING) {price_paid}",
)
rule(
    "statement",
    [{"do": "spoils", "treasures": "its"}],
    "[you] [still] [may|can] (keep|get|take|collect|grab|draw) [all] (its|his|her|their"
    " / monster 's) treasure",
    "[you] [still] (keep|get|take|collect) treasure!",
    "[it] (leave|leaving|drop|dropping) [behind] [its|his|her|their] treasure [behind]",
    "[its] treasure (stay / be yours)",
)
rule(
    "statement",
    [{"do": "spoils", "treasures": 0}],
    "(take|taking) its|his|her treasure with it|him|her",
    "[along] with its treasure",
)


def _spares(people: Keys, place: str) -> Nodes | None:
    return [{"do": "if", "test": people, "about": "you", "then": _banish()}] if place in MONSTROUS else None


rule(
    "statement",
    _spares,
    "[ITSELF / he|she] (WONT attack|fight|bother / refuse to attack|fight / ignore / (flee"
    " / run [away]) from) {people}",
    "[ITSELF / he|she] leave {people} alone",
)

rule(
    "deed",
    _deed("add_monster", _COMBAT),
    "(add|play|summon / bring in) (a|one|another|any"
    " / a second|extra) monster [from YOUR hand] [to|into AFIGHT] [from YOUR hand]",
)
rule("statement", _deed("add_monster", _COMBAT), "(a|another) monster [from your hand] join [AFIGHT]")
rule(
    "deed",
    [*_banish(), *_deed("add_monster", _COMBAT)],
    "(replace / SWAP) [a|one|any] monster with|for (a|another [monster|one] / one) from your hand",
)
rule(
    "deed",
    _deed("copy_monster", _COMBAT | _aimed({})),
    "copy|duplicate|clone [a|one|any] monster",
    "(add|make|create) a (copy|duplicate|twin of [a] / second identical) monster",
)
rule(
    "statement",
    _deed("copy_monster", _COMBAT | _aimed({})),
    "a (second identical / identical / duplicate) monster (appear / join [AFIGHT])",
)


def _compel(who: Keys) -> Nodes | None:
    aim = {"target": "rival"} if "aim" in who else {} if who["who"] == "them" else None
    return None if aim is None else _deed("compel_help", _COMBAT | aim)


rule("deed", _compel, "force|make|compel {who} [to] help [you] [in AFIGHT] [for free|nothing]")
rule("statement", _compel, "{who} MUST help [you] [in AFIGHT] [for free|nothing]")
rule(
    "statement",
    lambda who: _deed("redirect", _COMBAT | {"target": "player"}) if "aim" in who else None,
    "{who} [MUST] fight [ITSELF] (instead [of you] / in your place / for you)",
    "(make|force) {who} [to] fight [ITSELF] (instead [of you] / in your place / for you)",
    "(pass|give|transfer|hand) (AFIGHT / ONEMONSTER) [over] to {who}",
)
rule(
    "statement",
    [
        {
            "do": "lasting",
            "who": "helper",
            "modifiers": [{"stat": "no_helping"}],
            "needs": _COMBAT | {"when": {"alone": False}},
        }
    ],
    "helper [MUST] (leave [AFIGHT] / be removed [OUT] / drop out / stop helping / go home)",
    "remove [a] helper [OUT]",
)
rule("deed", _deed("allow_looting", _COMBAT), "loot room")

# Running Away


def _escape(prey: Keys | None = None, every: bool = False) -> Nodes:
    needs = _RUNNING | (_aimed(prey) if prey else {})
    return _deed("escape", needs, **({"all": True} if every else {}))


rule(
    "sure_escape",
    True,
    "[SURELY] escape [SURELY]",
    "SURELY FLEE [successfully]",
    "FLEE (SURELY / successfully / without [a] rolling|roll / for free)",
    "get away [safely]",
    "automatic|guaranteed|free (escape / run away)",
    "guarantee [YOUR] escape",
    "SURELY succeed at|in|when FLEEING",
    "SURELY succeed on|at [a|your] RUNROLL",
    "never fail (to FLEE / [a] RUNROLL)",
    "(never / do not) need|have to roll to FLEE",
)
rule("deed", lambda sure_escape: _escape(), "{sure_escape}")
rule(
    "deed",
    lambda prey=None, foes=None: _escape(prey or foes),
    "([SURELY] escape / SURELY FLEE / FLEE SURELY) [from] ({prey} / {foes}) [SURELY / without rolling]",
    "FLEE from ({prey} / {foes}) (SURELY / without rolling)",
)
rule(
    "deed",
    _escape(every=True),
    "[SURELY] (escape / get away) [SURELY] [from] (AFIGHT / ALL monster) [SURELY]",
    "SURELY FLEE [from] (AFIGHT / ALL monster)",
    "FLEE [from] (AFIGHT / ALL monster) SURELY",
)
rule(
    "statement",
    _escape(),
    "(FLEEING / FLEE) [from ITSELF] (be automatic / SURELY succeed|work)",
    "[YOUR] RUNROLL SURELY succeed",
)
rule(
    "statement",
    lambda sure_escape, place: (
        None
        if place in (*MONSTROUS, *WORN)
        else _deed("escape", {"timing": ["before_running"]}, offered=True)
    ),
    "(you and your helper / EVERYONE in AFIGHT / both PLAYERS) [both] [may|can] {sure_escape}",
)
rule(
    "statement",
    lambda who: _deed("cancel", {"timing": ["escape"]}) if "aim" in who else None,
    "(make|force) {who} [to] fail (to FLEE / their RUNROLL)",
    "stop|prevent {who} from FLEEING",
)
rule(
    "deed", _deed("cancel", {"timing": ["escape"]}), "cancel (a / SOMEONE 's) [successful] (escape / RUNROLL)"
)

# Dice

rule(
    "which_roll",
    "roll",
    "[a|one|1|YOUR / one of your / any of your / your next] [own] [die] die|roll",
    "any [die] roll you make",
)
rule("which_roll", "any_roll", "any [one] [die] die|roll", "(anyone / any ONEPLAYER) 's [die] die|roll")
rule("which_roll", "run_roll", "[a|one|any|YOUR] RUNROLL")
rule("which_roll", "failed_run", "[a|one|any|YOUR] failed (RUNROLL / run away / escape / roll to FLEE)")
rule(
    "deed",
    lambda which_roll="roll": _deed("reroll", {"timing": [which_roll]}),
    "re roll [{which_roll}]",
    "roll [{which_roll}] again",
    "[get] a re roll",
)
rule(
    "deed",
    _deed("reroll", {"timing": ["any_roll"]}),
    "re roll it",
    "roll it again",
    "force a re roll",
    "(make|force) SOMEONE [to] (re roll [a|their] [die] [roll] / roll again)",
)
rule(
    "deed",
    _deed("reroll", {"timing": ["failed_run"]}),
    "try (to FLEE again / again [to FLEE])",
    "get a second (RUNROLL / try|chance to FLEE)",
)
rule(
    "deed",
    lambda which_roll: _deed("adjust_roll", {"timing": [which_roll]}),
    "CHOOSE [result|outcome|number of|on] {which_roll}",
    "change|set|turn {which_roll} to any number|result|face [CHOSEN]",
    "change result of {which_roll}",
)

# Curses

_CURSE = {"timing": ["any", "curse"], "target": "curse"}
_ON_YOU = {"target_when": {"you": True}}
rule(
    "deed",
    _deed("cancel", _CURSE),
    "CANCEL (a|any|one|1 / any one) [active|ongoing|lasting] curse! [card] [on|from|affecting (any"
    " PLAYER / a PLAYER / anyone) / in play]",
    "cancel curse!",
)
rule(
    "deed",
    _deed("cancel", _CURSE | _ON_YOU),
    "CANCEL (a|any|one|1) curse! ([that be] [played|cast] on|against|from you|yourself / affecting you)",
    "ignore (a|one|1) curse!",
    "CANCEL one of your curses",
)
rule(
    "statement",
    lambda place: (
        None if place in (*MONSTROUS, *HARMS) else _deed("cancel", {"timing": ["curse"], "target": "curse"})
    ),
    "[you] cancel|ignore|negate|block (it / that curse)",
    "ignore|negate|block curse!",
    "[that] curse! (be cancelled|canceled|negated|blocked / have no effect / do nothing)",
)


def _deflect(who: Keys) -> Nodes | None:
    if who["who"] in ("left", "right"):
        return [
            {
                "do": "pick",
                "among": who["who"],
                "by": "seat",
                "then": [{"do": "redirect"}],
                "needs": {"timing": ["curse"]},
            }
        ]
    return _deed("redirect", {"timing": ["curse"], "target": "rival"}) if "aim" in who else None


rule(
    "deed",
    _deflect,
    "(redirect|deflect|pass|send|bounce|reflect|transfer) [a|any|one|that] curse! [on] to|onto|at {who}",
)
