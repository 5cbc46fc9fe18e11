"""Clauses that are joined.

A subject carries past "and". "Or" binds less than "and", and "then" and "but" least. Where words allow two
readings, both are returned, and the card is refused if they differ.
"""

from itertools import product
from typing import NamedTuple

from doorkick.sheets.grammar.clauses import NO_SUBJECT, Clause, all_framed
from doorkick.sheets.nodes import HARMS, MONSTROUS, Keys, Nodes, by, choice, link, mentions, within
from doorkick.sheets.parser import Either, Tangled, rule

_MAX_WAYS = 8
_IMPERATIVES = ("get", "take", "suffer", "gain", "have", "receive")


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
        [*chain, Clause(said, NO_SUBJECT, joint="then")] if said[0]["do"] in ("spoils", "winning") else None
    ),
    "{chain} {said}",
)
rule(
    "chain",
    lambda chain, deed, words: (
        [*chain, Clause(deed, NO_SUBJECT, joint="then")]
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
            carries = last is not None and clause.subject is None and last.subject not in (None, NO_SUBJECT)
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
    subject = run.subject if run.subject != NO_SUBJECT else None
    alone = len(run.clauses) == 1
    outer = tuple(it for it in run.clauses[0].tails if not _is_inner(it)) if alone and subject else ()
    parts = [
        _part(
            it if at else it._replace(joint=""),
            all_framed(tuple(each for each in it.tails if each not in outer), it.nodes),
        )
        for at, it in enumerate(run.clauses)
    ]
    whole = [part for part in parts if part]
    nodes = _joined(whole) if len(whole) == len(parts) else None
    if nodes and subject and alone and nodes[0]["do"] == "link" and nodes[0]["link"] != "spared":
        outer, nodes = (*outer, nodes[0]), nodes[0]["then"]
    part = _part(
        run.clauses[0], all_framed(outer, by(subject, nodes) if subject and nodes is not None else nodes)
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
        wide = [all_framed(tuple(reaching), each) for each in _narrowly([*chain[:-1], kept], place)]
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
