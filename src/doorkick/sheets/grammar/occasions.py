"""Frames that say on what occasion: "when you kill a monster", "at the start of your turn"."""

from doorkick.sheets.grammar.frames import occasion_of
from doorkick.sheets.grammar.things import tests_of
from doorkick.sheets.nodes import MONSTROUS, Keys, both
from doorkick.sheets.parser import rule, same, synonyms
from doorkick.sheets.words import Words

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
    return occasion_of("won", "spoils", {"when": both(_WON["when"] if not role else None, test)}, **keys) | (
        {"use": None} if foes else {}
    )


def _escaped(place: str) -> Keys:
    return occasion_of("escaped" if place in MONSTROUS else "got_away", use={"when": {"did": "escaped"}})


def _appears(place: str) -> Keys | None:
    return occasion_of("combat_start") if place == "monster" else None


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
    lambda place: occasion_of("fled" if place in MONSTROUS else "got_away", "running"),
    "(run [away] / flee / running away / fleeing) [from (ITSELF / a monster / AFIGHT)]",
)
rule("act", occasion_of("fled", "running"), "(try|trying|attempt) to FLEE")
rule(
    "act",
    occasion_of("fled", "failed_run", when={"did": "caught"}),
    "(fail|failing) (to FLEE / [a|YOUR] RUNROLL)",
    "be|get caught",
)
rule(
    "act",
    occasion_of("defeated", "before_running"),
    "(lose|losing) (a|any|this) FIGHT",
    "lose FIGHT",
    "be defeated",
    "lose to ITSELF",
)
rule("act", occasion_of("leveled"), "[next] ((gain|gaining / go|going up) a level / level|leveling up)")
rule(
    "act",
    occasion_of("cursed", "curse", {"target_when": {"you": True}}),
    "be|get (cursed / hit by a curse)",
    "would be cursed",
)
rule("act", occasion_of("changed_sex"), "change sex|gender")
rule("act", occasion_of("combat_start", "combat"), "(enter|start|begin) AFIGHT")
rule("act", occasion_of("kick"), "(kick|kicking|open|opening) [down|open|in] [a] door [down|open]")
rule("act", occasion_of("lost", how=["sold"], cards={"item": True}), "sell (a|any) item")
rule("act", lambda place: occasion_of("lost", how=["died"]) if place == "item" else None, "die")
rule("act", occasion_of("revived"), "come back (to life / from dead)")
rule("act", occasion_of("lost"), "lose THIS")
rule("act", occasion_of("lost", how=["sold"]), "sell THIS")
rule("act", occasion_of("gained"), "(play|equip THIS / put THIS (on / in|into play))")
rule("act", lambda place: _appears(place) or occasion_of("drawn"), "draw (THIS / it)")
rule("act", _appears, "(meet|encounter|find|face|see) ITSELF")
rule("act", occasion_of(timing="roll"), "roll DIE", "make a [die] roll")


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
rule("event", occasion_of("combat_start", "combat"), "[a] FIGHT (start|begin)")
rule("event", occasion_of("drawn"), "[THIS be / it be] drawn")
rule("event", occasion_of("lost"), "THIS be lost")
rule("event", occasion_of("fled", when={"did": "caught"}), "ITSELF catch you")
rule(
    "event",
    occasion_of("cursed", "curse", {"target_when": {"you": True}}),
    "a curse (be played|cast on you / (would hit / hit|strike) you)",
)
rule("event", occasion_of("cursed", "curse", whose="anyone"), "(a curse / it) be played|drawn")
rule(
    "event",
    occasion_of(timing="any_roll"),
    "(a|any) die be rolled",
    "(anyone|someone / any PLAYER) roll [DIE]",
)
rule("event", occasion_of("turn_start"), "YOUR turn start|begin")
rule("event", occasion_of("turn_end"), "YOUR turn end")


def _moment(event: Keys, words: Words) -> Keys:
    over = words[0].text == "after" and event["use"] == {"timing": ["running"]}
    return event | {"use": {"when": {"did": "escaped"}}} if over else event


rule("moment", _moment, "WHEN {event}", "even if|when {event}")
rule("opener", occasion_of("defeated", "before_running"), "if you lose ,!")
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
    occasion_of("turn_start", use={"when": {"own_turn": True, "stage": "door"}}),
    "at START of [each of] YOUR turn",
    "at START of each|every turn [of yours]",
    "on each of your turns",
)
rule("moment", occasion_of("turn_end"), "at end of [each of] YOUR turn", "at end of each|every turn")
rule(
    "moment",
    occasion_of("kick", use={"when": {"own_turn": True, "stage": "door"}}),
    "before (you kick|open / kicking|opening) [down|open] [a] door",
)
rule(
    "moment",
    occasion_of("combat_start", "combat"),
    "(before / at START of) AFIGHT [start|begin]",
    "before (fighting / you fight) [ITSELF]",
)
rule("moment", occasion_of("combat_end", use={"when": {"after_combat": True}}), "(after / at end of) AFIGHT")
rule("moment", occasion_of(timing="any_roll"), "after (a|any) [die] roll")
rule("moment", occasion_of(timing="failed_run"), "after a failed (RUNROLL / run away / escape)")
rule("moment", occasion_of(timing="running"), "while|when (FLEEING / you be FLEEING)")
rule(
    "moment",
    occasion_of(timing="before_run_roll"),
    "before (you roll / rolling) to FLEE",
    "instead of rolling [to FLEE]",
)
rule("moment", _won(role="helper"), "for helping", "for each|every monster [that] you help [to] KILL")
rule("frame", same, "{moment}")
