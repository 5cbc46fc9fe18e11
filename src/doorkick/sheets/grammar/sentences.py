"""Whole sentences. An opener, such as "if you are an Elf", reaches to the next one."""

from doorkick.sheets.grammar.clauses import framed
from doorkick.sheets.nodes import HARMS, Keys, Nodes, link, within
from doorkick.sheets.parser import rule, same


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
