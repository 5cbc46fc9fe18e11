"""One clause: a subject, what it does, and the frames that follow."""

from typing import NamedTuple

from doorkick.sheets.grammar.amounts import times
from doorkick.sheets.nodes import HARMS, MONSTROUS, Keys, Nodes, by, link, mentions
from doorkick.sheets.parser import rule, same, synonyms
from doorkick.sheets.sheet import BAD_STUFF
from doorkick.sheets.words import Words

synonyms(MAY="may|can [choose to] / be allowed|able to / get to", LETS="[THIS / it] (let you / allow you to)")

NO_SUBJECT: Keys = {"who": ""}
"""Of a statement, which takes none and passes none on."""
_MODALS = ("must", "may", "can", "will", "shall")


class Clause(NamedTuple):
    nodes: Nodes
    subject: Keys | None = None
    verb: str = ""
    """Its first word, as typed."""
    third: bool | None = None
    """Whether that is in the third person; None if it shows no person."""
    tails: tuple[Keys, ...] = ()
    joint: str = ""
    """What joins it to the clause before: "and", ",", ", and", "or" or "then"."""


def framed(frame: Keys, nodes: Nodes) -> Nodes | None:
    match frame["do"]:
        case "plain":
            return nodes
        case "also":
            return [node | {"extra": True} for node in nodes]
        case "instead":
            return [link("instead", nodes)]
        case "each":
            counted = [_for_each(node, frame["counted"]) for node in nodes]
            return None if None in counted else [each for each in counted if each]
    keys = {key: value for key, value in frame.items() if key != "fill"}
    return [keys | {frame.get("fill", "then"): nodes}] if nodes or frame["do"] in ("if", "link") else None


def _for_each(node: Keys, counted: Keys) -> Keys | None:
    if node["do"] in ("by", "if", "during", "versus") and len(node.get("then", ())) == 1:
        inner = _for_each(node["then"][0], counted)
        return inner and node | {"then": [inner]}
    if node["do"] == "rule":
        amount = times(node["modifier"].get("add"), counted)
        return amount and node | {"modifier": node["modifier"] | {"add": amount}}
    amount = times(node.get("count"), counted)
    return amount and node | {"count": amount}


def all_framed(frames: tuple[Keys, ...], nodes: Nodes | None) -> Nodes | None:
    """What hangs on an earlier clause is outermost."""
    for frame in sorted(frames, key=lambda it: it["do"] in ("link", "instead")):
        nodes = None if nodes is None else framed(frame, nodes)
    return nodes


# One clause


def _predicate(deed: Nodes, words: Words) -> Clause:
    first = words[0]
    shows = (
        first.text.isalpha() and first.text not in _MODALS and first.text not in ("plus", "minus", "a", "no")
    )
    return Clause(deed, verb=first.text, third=first.has_s if shows else None)


def _bought(cost: Keys, predicate: Clause) -> Nodes | None:
    return None if predicate.third else framed(cost, predicate.nodes)


rule("doing_it", same, "{deed}")
rule("doing_it", lambda doing_it, close: framed(close, doing_it), "{doing_it} {close}")
rule(
    "doing_it",
    lambda doing_it, close, stat: _restated(doing_it, stat, close),
    "{doing_it} {close} (to|on|in) {stat}",
)
rule("said", same, "{statement}")
rule("said", lambda said, close: framed(close, said), "{said} {close}")
rule(
    "said",
    lambda sorts, doing_it, place: (
        framed({"do": "if", "test": sorts, "about": "", "against": True}, doing_it)
        if place in MONSTROUS
        else None
    ),
    "against {sorts} , {doing_it}",
)


def _restated(nodes: Nodes, stat: Keys, close: Keys) -> Nodes | None:
    """ "+2 against Undead in combat"."""
    plain = len(nodes) == 1 and nodes[0].get("modifier", {}).get("stat") == "strength"
    return framed(close, nodes) if plain and stat["stat"] == "strength" and close["do"] != "each" else None


rule("predicate", lambda doing_it, words: _predicate(doing_it, words), "{doing_it}")


def _ordered(predicate: Clause) -> Clause:
    """In "another player must lose your Headgear", as the first release wrote it, it is theirs."""
    return predicate._replace(
        third=None, nodes=[it | {"yours": False} if it["do"] == "move" else it for it in predicate.nodes]
    )


rule("predicate", _ordered, "MUST [each|all|both|either] {predicate}")
rule("predicate", same, "each|all|either|still {predicate}")
rule(
    "predicate",
    lambda said: (
        Clause([{"do": "may", "then": said}])
        if said[0]["do"] in ("by", "rule", "compel_help", "redirect", "cancel")
        else None
    ),
    "MAY {said}",
)
rule(
    "predicate",
    lambda predicate: predicate._replace(nodes=[it | {"extra": True} for it in predicate.nodes]),
    "also {predicate}",
)
rule("predicate", lambda predicate: Clause([{"do": "may", "then": predicate.nodes}]), "MAY {predicate}")
rule(
    "predicate",
    lambda predicate: predicate._replace(nodes=[link("instead", predicate.nodes)]),
    "instead {predicate}",
)
rule(
    "predicate",
    lambda cost, predicate: (nodes := _bought(cost, predicate)) and Clause(nodes),
    "{cost} (to|for / in order to / in exchange for) {predicate} [each]",
)
rule(
    "predicate",
    lambda cost, said: (nodes := framed(cost, said)) and Clause(nodes),
    "{cost} (to|for) {said} [each]",
)
rule(
    "predicate",
    lambda cost, gains: (nodes := framed(cost, gains)) and Clause(nodes),
    "{cost} (for / in exchange for) {gains}",
)
rule(
    "predicate",
    lambda price_paid, predicate, place: (
        (nodes := _bought(price_paid, predicate)) and Clause(nodes)
        if place not in HARMS and price_paid.get("use") == {"cost": {"this": True}}
        else None
    ),
    "use {price_paid} to {predicate}",
)

rule("bare", same, "{predicate}")
rule("bare", lambda subject, predicate: predicate._replace(subject=subject), "{subject} {predicate}")
rule(
    "bare",
    lambda subject, predicate: (
        predicate._replace(subject=subject) if subject["who"] in ("several", "combatants") else None
    ),
    "{subject} both {predicate}",
)
rule(
    "bare",
    lambda predicate: predicate._replace(
        subject={"who": "several", "each": [{"who": "you"}, {"who": "them"}]}
    ),
    "you both {predicate}",
)
rule(
    "bare",
    lambda who, predicate: (
        _ordered(predicate)._replace(subject=who)
        if predicate.third is not None and who["who"] != "you"
        else None
    ),
    "{who} ,! {predicate}",
)
rule(
    "bare",
    lambda predicate: Clause([{"do": "may", "then": predicate.nodes}], {"who": "you"}),
    "LETS {predicate}",
)
rule(
    "bare",
    lambda predicate, place: predicate._replace(subject={"who": "you"}) if place not in MONSTROUS else None,
    "[THIS / it] make you {predicate}",
)
rule(
    "bare",
    lambda predicate, place: (
        predicate._replace(third=None) if predicate.third and place not in (*MONSTROUS, BAD_STUFF) else None
    ),
    "THIS {predicate}",
)
rule("bare", lambda said: Clause(said, NO_SUBJECT), "[also] {said}")
rule(
    "bare",
    lambda predicate: Clause([link("didnt", predicate.nodes)], NO_SUBJECT),
    "(ANYONE who / whoever) (can not / do not / have none) {predicate}",
)
rule(
    "bare",
    lambda predicate: Clause(
        [
            {
                "do": "when",
                "occasion": {"on": "fled", "when": {"did": "caught"}},
                "use": None,
                "then": predicate.nodes,
            }
        ],
        NO_SUBJECT,
    ),
    "ANYONE ([that] ITSELF catch / caught [by ITSELF]) {predicate}",
)
rule(
    "bare",
    lambda who, act, predicate, place: (
        Clause([act | {"then": by(who, predicate.nodes)}], NO_SUBJECT)
        if place in MONSTROUS and "when" in who
        else None
    ),
    "{who} who|that {act} {predicate}",
)
rule(
    "bare",
    lambda act, predicate, place: (
        Clause([act | {"then": predicate.nodes}], NO_SUBJECT) if place in MONSTROUS else None
    ),
    "(whoever / ANYONE who) {act} {predicate}",
)


def _tailed(clause: Clause, after: Keys) -> Clause | None:
    """In "for each player in the fight", the last words say which players."""
    counted = mentions(clause.nodes, "players") and after.get("use") == {"timing": ["combat"]}
    return None if counted else clause._replace(tails=(*clause.tails, after))


rule("after", same, ", {frame}", ", {tail}")
rule("after", lambda close: close, ",! {close}")
rule("clause", same, "{bare}")
rule("clause", lambda bare, moment, close: bare._replace(tails=(moment, close)), "{bare} {moment} {close}")
rule("clause", _tailed, "{clause} {after}", "{clause} <open> {after} <close>")


def _shortened(nodes: Nodes, frame: Keys | None = None, close: Keys | None = None) -> Clause | None:
    """The verb is the one before: "..., or two if you are an Elf"."""
    tail = frame or close or {}
    return Clause(nodes, verb="<same>", tails=(tail,)) if tail["do"] in ("if", "link", "vote") else None


rule(
    "short",
    lambda number, **tail: _shortened([{"do": "again", "way": 0, "count": number}], **tail),
    "{number} [instead] ({frame} / {close})",
)
rule(
    "short",
    lambda number: _shortened([{"do": "again", "way": 0, "count": number}], link("else")),
    "{number} otherwise",
)
rule(
    "doing_it",
    lambda bonus, close: (nodes := framed(close, bonus)) and [link("instead", nodes)],
    "{bonus} instead {close}",
)
rule(
    "short",
    lambda number, **tail: _shortened([{"do": "again", "way": 0, "count": number, "extra": True}], **tail),
    "{number} more ({frame} / {close})",
)
rule(
    "short",
    lambda loss, **tail: _shortened([loss[0] | {"after": -1}], **tail),
    "{loss} [instead] ({frame} / {close})",
)
rule(
    "short",
    lambda gain, **tail: _shortened([gain[0] | {"after": 1}], **tail),
    "{gain} [instead] ({frame} / {close})",
)
