"""Whole sentences: subjects, and clauses that are joined.

A subject carries past "and". "Or" binds less than "and", and "then" and "but" least. An opener reaches
to the next one. Where words allow two readings, both are returned, and the card is refused if they differ.
"""

from itertools import product
from typing import NamedTuple

from doorkick.sheets.grammar.amounts import times
from doorkick.sheets.nodes import HARMS, MONSTROUS, Keys, Nodes, by, choice, link, mentions, within
from doorkick.sheets.parser import Either, Tangled, rule, same, synonyms
from doorkick.sheets.sheet import BAD_STUFF
from doorkick.sheets.words import Words

synonyms(MAY="may|can [choose to] / be allowed|able to / get to", LETS="[THIS / it] (let you / allow you to)")

_NO_SUBJECT: Keys = {"who": ""}
"""Of a statement, which takes none and passes none on."""
_MAX_WAYS = 8
_IMPERATIVES = ("get", "take", "suffer", "gain", "have", "receive")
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


def _all_framed(frames: tuple[Keys, ...], nodes: Nodes | None) -> Nodes | None:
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
rule("bare", lambda said: Clause(said, _NO_SUBJECT), "[also] {said}")
rule(
    "bare",
    lambda predicate: Clause([link("didnt", predicate.nodes)], _NO_SUBJECT),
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
        _NO_SUBJECT,
    ),
    "ANYONE ([that] ITSELF catch / caught [by ITSELF]) {predicate}",
)
rule(
    "bare",
    lambda who, act, predicate, place: (
        Clause([act | {"then": by(who, predicate.nodes)}], _NO_SUBJECT)
        if place in MONSTROUS and "when" in who
        else None
    ),
    "{who} who|that {act} {predicate}",
)
rule(
    "bare",
    lambda act, predicate, place: (
        Clause([act | {"then": predicate.nodes}], _NO_SUBJECT) if place in MONSTROUS else None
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

# Joined clauses


def _longer(chain: list[Clause], joint: str, clause: Clause) -> list[Clause] | None:
    """A lone word or number is likelier to go on with the clause before: "that many levels, minus 1"."""
    after_a_rule = all(node["do"] == "rule" for node in chain[-1].nodes)
    number = (
        clause.subject is None and not clause.tails and clause.nodes and clause.nodes[0].get("only a number")
    )
    if mentions(clause.nodes, "one word") or (
        number and not after_a_rule and chain[-1].nodes[:1] != [{"do": "colour"}]
    ):
        return None
    return [*chain, clause._replace(joint=joint)]


rule("joint", "and", "and|plus", "and also")
rule("joint", ",", ",!")
rule("joint", ", and", ",! and|plus")
rule("joint", "or", ", or", ", or else")
rule("joint", "then", ", [and] then", ", but|so|while|whereas|however", ", and after that")
rule("chain", lambda clause: [clause], "{clause}")
rule("chain", _longer, "{chain} {joint} {clause}")
rule("chain", lambda chain, joint, short: [*chain, short._replace(joint=joint)], "{chain} {joint} {short}")
rule(
    "chain",
    lambda chain, who: [*chain, chain[-1]._replace(subject=who, joint="and")],
    "{chain} , and so do|must {who}",
    "{chain} , as do {who}",
)
rule(
    "chain",
    lambda chain, short: [*chain, short._replace(joint="or")],
    "{chain} <open> [or|but] {short} <close>",
)
rule(
    "chain",
    lambda chain, clause: [*chain, clause._replace(joint="aside")],
    "{chain} <open> [or|but] {clause} <close>",
)
rule(
    "chain",
    lambda chain, said: (
        [*chain, Clause(said, _NO_SUBJECT, joint="then")] if said[0]["do"] in ("spoils", "winning") else None
    ),
    "{chain} {said}",
)
rule(
    "chain",
    lambda chain, deed, words: (
        [*chain, Clause(deed, _NO_SUBJECT, joint="then")]
        if deed
        and all(
            it.get("modifier", {}).get("stat") in ("treasures", "levels") and "at_most" in it["modifier"]
            for it in deed
        )
        and any(word.text in ("with", "without") for word in words)
        else None
    ),
    "{chain} [with] {deed}",
)


class _Run(NamedTuple):
    """Clauses with one subject."""

    subject: Keys | None
    clauses: list[Clause]


def _runs(chain: list[Clause], place: str) -> list[list[_Run]]:
    """Each way to say whose every clause is. In "everyone loses a level, then draw", the verbs disagree."""
    ways: list[list[_Run]] = [[]]
    for clause in chain:
        grown = []
        for runs in ways:
            last = runs[-1] if runs else None
            carries = last is not None and clause.subject is None and last.subject not in (None, _NO_SUBJECT)
            if last and (carries or clause.verb == "<same>"):
                grown.append([*runs[:-1], _Run(last.subject, [*last.clauses, clause])])
                disagree = last.clauses[0].third and clause.third is False
                if not disagree or (last.subject or {}).get("who") == "you":
                    continue
            grown.append([*runs, _Run(clause.subject or _implied(clause, place), [clause])])
        if len(grown) > _MAX_WAYS:
            raise Tangled
        ways = grown
    return ways


def _implied(clause: Clause, place: str) -> Keys | None:
    takes = any(node["do"] == "take" for node in clause.nodes)
    if clause.third and (place in MONSTROUS or (takes and place in HARMS)):
        return {"who": "monster"}
    if clause.third:
        return {"who": "them", "implied": True}
    return {"who": "you"} if clause.verb in _IMPERATIVES and place in MONSTROUS else None


def _is_inner(tail: Keys) -> bool:
    """Whether it is asked of each of the subject's players."""
    return tail["do"] in ("during", "each", "also", "versus", "ransom", "plain") or (
        tail["do"] == "if" and tail["about"] != "you"
    )


def _joined(parts: list[tuple[str, Nodes]]) -> Nodes | None:
    for joint in ("then", "or"):
        cuts = [at for at, (each, _) in enumerate(parts) if at and each == joint]
        if joint == "or" and cuts and all(each in (",", "or") for each, _ in parts[1:]):
            cuts = list(range(1, len(parts)))
        if cuts:
            pieces = [
                _joined(parts[start:end]) for start, end in zip([0, *cuts], [*cuts, len(parts)], strict=True)
            ]
            whole = [piece for piece in pieces if piece is not None]
            if len(whole) < len(pieces):
                return None
            if joint == "then":
                return [node for piece in whole for node in piece]
            if [node["do"] for node in whole[0]] == ["may"]:  # "You may" is about every option.
                return [whole[0][0] | {"then": choice([whole[0][0]["then"], *whole[1:]])}]
            return choice(whole)
    return [node for _, nodes in parts for node in nodes]


def _part(clause: Clause, nodes: Nodes | None) -> tuple[str, Nodes] | None:
    """ "..., or die if you are an Elf" offers no choice."""
    if nodes is None:
        return None
    hangs = bool(nodes) and nodes[0]["do"] == "link"
    conditional = (
        bool(nodes)
        and nodes[0]["do"] in ("if", "vote", "by")
        and any(it["do"] in ("if", "vote") for it in within(nodes[:1]))
    )
    extra = any(it.get("extra") for it in within(nodes))
    short = (
        clause.verb == "<same>"
        and clause.joint in (",", "then")
        and nodes[0].get("then", [{}])[0].get("do") == "again"
    )
    if not hangs and conditional and not extra and (clause.joint in ("or", "aside") or short):
        return "then", [link("instead", nodes)]
    return "then" if hangs or clause.joint == "aside" else clause.joint, nodes


def _of_run(run: _Run) -> list[tuple[str, Nodes]] | None:
    subject = run.subject if run.subject != _NO_SUBJECT else None
    alone = len(run.clauses) == 1
    outer = tuple(it for it in run.clauses[0].tails if not _is_inner(it)) if alone and subject else ()
    parts = [
        _part(
            it if at else it._replace(joint=""),
            _all_framed(tuple(each for each in it.tails if each not in outer), it.nodes),
        )
        for at, it in enumerate(run.clauses)
    ]
    whole = [part for part in parts if part]
    nodes = _joined(whole) if len(whole) == len(parts) else None
    if nodes and subject and alone and nodes[0]["do"] == "link" and nodes[0]["link"] != "spared":
        outer, nodes = (*outer, nodes[0]), nodes[0]["then"]
    part = _part(
        run.clauses[0], _all_framed(outer, by(subject, nodes) if subject and nodes is not None else nodes)
    )
    return part and [part]


def _narrowly(chain: list[Clause], place: str) -> list[Nodes]:
    if any(
        it.tails
        and it.nodes
        and it.nodes[0].get("listed")
        and it.tails[0]["do"] in ("if", "link")
        and it.nodes[0]["do"] == "choose"
        for it in chain
    ):
        return []
    readings = []
    for runs in _runs(chain, place):
        parts = [_of_run(run) for run in runs]
        nodes = _joined([part for each in parts for part in each or []]) if all(parts) else None
        readings += [] if nodes is None else [nodes]
    return readings


def _body(chain: list[Clause], place: str) -> Either:
    """After "A and B", a condition or a time may be about both."""
    readings, last = _narrowly(chain, place), chain[-1]
    reaching = [
        it for it in last.tails if it["do"] in ("if", "when", "use", "during", "vote", "later", "ransom")
    ]
    if len(chain) > 1 and reaching and last.verb != "<same>" and not any(it.tails for it in chain[:-1]):
        kept = last._replace(tails=tuple(it for it in last.tails if it not in reaching))
        wide = [_all_framed(tuple(reaching), each) for each in _narrowly([*chain[:-1], kept], place)]
        timed = all(it["do"] != "if" for it in reaching)
        if last.joint == "and" or (timed and last.joint == "or"):
            readings += [each for each in wide if each]
    return Either(readings)


rule(
    "body",
    _body,
    "[[you] CHOOSE [one] ,] [either] {chain} [, (your|their choice / you choose"
    " / whichever you prefer) / <open> your choice <close>]",
)
rule(
    "body",
    lambda chain, chain2, place: Either(
        choice(list(each)) for each in product(_body(chain, place), _body(chain2, place))
    ),
    "CHOOSE between {chain} and {chain2}",
)

# Openers


def _opened(opening: Keys, rest: Nodes) -> Nodes | None:
    if opening["do"] == "if" and len(rest) == 1 and rest[0].get("link") == "instead":
        return [link("instead", framed(opening, rest[0]["then"]))]
    return framed(opening, rest)


def _permitted(permit: list[Keys], body: Nodes | None = None) -> Nodes:
    return [each | {"then": []} for each in permit] + (body or [])


rule("opening", same, "{frame}", "{opener}")
rule("opening", lambda close: close if close["do"] in ("if", "versus", "each") else None, "{close} ,!")
rule("opening_alone", lambda opening, words: None if words[-1].text == "help" else opening, "{opening}")
rule("opened", lambda opening, body: _opened(opening, body), "{opening} ,! [then] {body}")
rule("opened", lambda opening_alone, body: _opened(opening_alone, body), "{opening_alone} [then] {body}")
rule(
    "opened",
    lambda close, body: (
        framed(close, body) if close["do"] == "if" and body and body[0]["do"] == "by" else None
    ),
    "{close} {body}",
)
rule("opened", lambda opening, opened: _opened(opening, opened), "{opening} , {opened}")
rule(
    "opened",
    lambda price_paid, body, place: framed(price_paid, body) if place not in HARMS else None,
    "if you discard|sacrifice|pay|spend {price_paid} , {body}",
)
rule("block", same, "{body}", "{opened}")
rule(
    "block",
    lambda body, opened: (
        [*body, *opened]
        if body and any(it["do"] == "roll" for it in within(body[-1:])) and opened[0]["do"] == "if"
        else None
    ),
    "{body} {opened}",
)
rule("block", lambda permit, body=None: _permitted(permit, body), "{permit} [(,! / to|for|and) {body}]")
rule("block", lambda proviso: [proviso | {"then": []}], "{proviso}")
rule(
    "block",
    lambda dare, body, words: [
        {
            "do": "vote",
            "dares": (words[0].start, next(it for it in words if it.text == "or").start),
            "else": body,
        }
    ],
    "{dare} , or [else] {body}",
)


def _then(blocks: Nodes, joint: str, opened: Nodes) -> Nodes:
    instead = (
        joint == "or" and opened[0]["do"] == "if" and not any("roll" in key for key in opened[0]["test"])
    )
    return [*blocks, *([link("instead", opened)] if instead else opened)]


def _asked(question: str, blocks: Nodes | None = None) -> Nodes:
    vote: Keys = {"do": "vote", "question": question}
    return (
        [vote, *blocks]
        if blocks and blocks[0]["do"] == "link"
        else [vote | ({"then": blocks} if blocks else {})]
    )


rule("blocks", same, "{block}")
rule("blocks", _then, "{blocks} {joint} {opened}")
rule(
    "blocks",
    lambda blocks, opened: (
        [*blocks, *opened]
        if opened[0].get("link") == "else" or "roll_at" in str(opened[0].get("test"))
        else None
    ),
    "{blocks} {opened}",
)
rule("blocks", lambda blocks, opened: [*blocks, *opened], "{blocks} <open> {opened} <close>")
rule(
    "blocks",
    lambda blocks, proviso: [*blocks, proviso | {"then": []}],
    "{blocks} (,! {proviso} / <open> {proviso} <close>)",
)
rule(
    "blocks",
    lambda blocks, permit: [*blocks, *_permitted(permit)],
    "{blocks} (,! [but] {permit} / <open> {permit} <close>)",
)
rule(
    "blocks",
    lambda proviso, body: (
        [proviso | {"then": []}, *body]
        if proviso["do"] == "use" and "limit" not in proviso["use"] and "cost" not in proviso["use"]
        else None
    ),
    "{proviso} ,! {body}",
)
rule("sentence", same, "[and|then|but|also|however|afterwards ,] {blocks}", "<open> {blocks} <close>")
rule(
    "sentence",
    lambda blocks: (
        [link("instead" if blocks[0]["do"] == "if" else "or", blocks)]
        if blocks and blocks[0]["do"] != "link"
        else blocks or None
    ),
    "or|alternatively , {blocks}",
)
rule(
    "sentence",
    lambda body, place: (
        [{"do": "when", "occasion": {"on": "fled", "when": {"did": "caught"}}, "use": None, "then": body}]
        if place == "enhancer"
        else None
    ),
    "(EXTRA bad stuff / bad stuff , also / add to [its] bad stuff) , {body}",
)
rule(
    "sentence",
    lambda label, blocks: [{"do": "use", "use": {"name": label}, "then": blocks}],
    "{label} ,! {blocks}",
)
rule("sentence", _asked, "{question} , [then] [{blocks}]")
rule(
    "sentence",
    lambda blocks, question, blocks2=None: [*blocks, *_asked(question, blocks2)],
    "{blocks} (,! / and) {question} , [{blocks2}]",
)
