"""How many, how much, and from where to where."""

from typing import Any

from doorkick.sheets.nodes import Keys
from doorkick.sheets.parser import rule, same, synonyms

ROLLED, THAT_MANY = "<rolled>", "<that many>"
"""Amounts that wait: for a roll of their own, and for the roll or the cards that came before."""

synonyms(
    EXTRA="extra|more|additional|bonus|further",
    GOLD="gold [piece|coin] / gp|g|coin",
    DIE="[a|one|1] (die|d6|1d6 / six sided die)",
    UP="above|higher|more|over|better|up|greater|upwards",
    DOWN="below|lower|less|under|fewer|down|worse",
    OVER="above|over / higher|more|greater|better than",
    UNDER="below|under / lower|less|fewer than",
    EACH="each|every|per",
)

rule("n", same, "{number}", "[a] single {number}")
rule("n", 1, "a [single]")
rule("n", 2, "a couple|pair [of]")
rule("n", lambda number: number * 100, "{number} hundred")
rule("n", lambda number=1: number * 1000, "({number} / a) thousand")

rule("count", same, "{n}")
rule("count", ROLLED, "[a] d6|1d6 [worth of]", "a die [roll] ['s] worth of")
rule("count", THAT_MANY, "that many|much", "that number of", "same number of", "a equal number of")

# After the noun: "as many levels as you have cards", "levels equal to the roll".
rule(
    "equal",
    THAT_MANY,
    "[number|result of] [your|their|die] roll|result",
    "number [you] rolled",
    "you|they roll|rolled",
    "die show",
    "number on die",
    "you|they discarded|lost",
)
rule("equal", ROLLED, "a die roll", "roll of a die")
rule("equal", same, "you|they have {counted}", "number of {counted}", "there be {counted}")
rule("equal", "level", "your|their level")

rule("add", same, "{signed}")
rule("add", lambda number: number, "plus|+ {number}")
rule("add", lambda number: -number, "minus|negative {number}")

rule("gold", same, "{n} GOLD")


def span(least: int | None = None, most: int | None = None) -> Keys:
    return {key: value for key, value in (("at_least", least), ("at_most", most)) if value is not None}


def of(what: str, bounds: Keys) -> Keys:
    """The tests that hold a Level, a roll or a value within these bounds."""
    return {f"{what}_{key}": value for key, value in bounds.items()}


for kind, number in (("bounds", "{number}"), ("levels", "level [of] {number}"), ("price", "{number} [GOLD]")):
    rule(
        kind,
        lambda number: span(least=number),
        f"{number} or|and UP",
        f"at least {number}",
        f"no UNDER {number}",
    )
    rule(
        kind,
        lambda number: span(most=number),
        f"{number} or|and DOWN",
        f"(at most / up to / no OVER) {number}",
    )
    rule(kind, lambda number: span(least=number + 1), f"OVER {number}")
    rule(kind, lambda number: span(most=number - 1), f"UNDER {number}")

rule(
    "bounds",
    lambda number, number2: span(number, number2),
    "[from] {number} to|through {number2}",
    "between {number} and {number2}",
)
rule("bounds", lambda number: span(number, number), "exactly {number}")
rule("levels", lambda number: span(number, number) if number > 1 else span(most=1), "level {number}")
rule(
    "levels",
    lambda number, number2: span(number, number2),
    "level {number} to|through {number2}",
    "between level {number} and {number2}",
)
rule(
    "levels",
    lambda number, number2: span(number, number2) if number2 == number + 1 else None,
    "level {number} or|and {number2}",
)
rule("levels", lambda number: span(least=number + 1), "[a] level OVER {number}")
rule("levels", lambda number: span(most=number - 1), "[a] level UNDER {number}")
rule("price", lambda number: span(least=number), "{number} or more GOLD")


def _faces(pips: list[int]) -> Keys | None:
    if pips == list(range(pips[0], pips[0] + len(pips))):
        return of("roll", span(pips[0], pips[-1]))
    return {"any": [of("roll", span(each, each)) for each in pips]}


rule("pips", lambda number, pips=(): [number, *pips], "[a] {number} [(,! / , or|and) {pips}]")
rule("faces", _faces, "{pips}")
rule("faces", lambda bounds: of("roll", bounds), "[a] {bounds}")
rule("faces", {"amount": "roll", "even": True}, "[a] even [number|roll|result]")
rule("faces", {"amount": "roll", "even": False}, "[a] odd [number|roll|result]")


def times(amount: Any, counted: Keys) -> Keys | None:
    """So much for each."""
    return counted | ({} if amount == 1 else {"times": amount}) if isinstance(amount, int) else None
