"""A condition taken apart into the tests that must all hold, each of which has words of its own."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from doorkick.model.box import Box
from doorkick.model.conditions import OWN_ZONES, Condition, Count, Filter
from doorkick.text.cards.places import is_one_card

_TOGETHER = {
    **dict.fromkeys(("level_at_least", "level_at_most"), "level"),
    **dict.fromkeys(("roll_at_least", "roll_at_most"), "roll"),
    **dict.fromkeys(("amount", "at_least", "at_most", "even"), "amount"),
}
"""Keys that make one test between them."""

_OF_THE_TABLE = (
    "after_combat", "alone", "losing", "level_suffices", "side_has", "facing", "using", "anyone", "stage",
    "roll", "there",
)  # fmt: skip

HOW_MANY = {(1, None): "some", (2, None): "several", (None, 0): "none", (None, 1): "one", (1, 1): "exactly"}
"""The bounds that "there is" can say."""


class Demand(NamedTuple):
    key: str
    value: Any
    denied: bool = False


def demands_of(condition: Condition, box: Box) -> Iterator[Demand]:
    """All that must hold, with `all` undone and `not` brought as far in as it goes."""
    if (condition.did, condition.has) == ("won", Filter(("kills",))):
        yield Demand("did", "slain")
        condition = replace(condition, did=None, has=None)
    for key, given in {_TOGETHER.get(key, key): given for key, given in condition.tests}.items():
        if key in _TOGETHER.values():
            yield Demand(key, condition)
        elif key in ("is_", "against") and given in box.traits:
            yield Demand("has", Filter(("play",), kind=given))
        elif key == "has" and given.id and given == Filter(("play",), id=condition.against):
            continue  # "You are a Wizard" has said it.
        elif key == "has" and not set(given.zones) <= OWN_ZONES:
            yield Demand("there", given)
        elif key == "all_":
            yield from (test for each in given for test in demands_of(each, box))
        elif key == "not_":
            yield from _denial(given, box)
        else:
            yield Demand(key, given)


def _denial(condition: Condition, box: Box) -> Iterator[Demand]:
    if condition.not_ is not None and len(condition.tests) == 1:
        yield from demands_of(condition.not_, box)
        return
    match list(demands_of(condition, box)):
        case [Demand("any_", alternatives, False)]:
            yield from (test for each in alternatives for test in _denial(each, box))
        case [Demand(key, bool(wanted), _)]:
            yield Demand(key, not wanted)
        case [Demand("amount", Condition(at_least=int(least), at_most=None, even=None) as test, False)]:
            yield Demand("amount", Condition(amount=test.amount, at_most=least - 1))
        case [test]:
            yield test._replace(denied=not test.denied)
        case [_, _, *_] if _TOGETHER.keys().isdisjoint(dict(condition.tests)) and not condition.all_:
            yield Demand("any_", tuple(Condition(not_=Condition(**{key: it})) for key, it in condition.tests))
        case _:
            yield Demand("whole", condition, True)


def is_of_the_table(test: Demand) -> bool:
    if test.key == "any_":
        return all(key in _OF_THE_TABLE for each in test.value for key, _ in each.tests)
    if test.key != "amount":
        return test.key in _OF_THE_TABLE
    amount = test.value.amount
    cards = amount.cards if isinstance(amount, Count) else None
    return amount != "level" and (cards is None or OWN_ZONES.isdisjoint(cards.zones))


def is_of_this_turn(test: Demand) -> bool:
    if test.key == "amount":
        players = test.value.amount.players if isinstance(test.value.amount, Count) else None
        return players is not None and only_a_deed(players) and test.value.at_most is None
    if test.key == "did":
        return test.value not in ("meddled", "slain")
    return (test.key, test.value) == ("after_combat", True)


def only_a_deed(condition: Condition) -> bool:
    return condition.did is not None and condition == Condition(did=condition.did)


def counts_by_heads(test: Condition) -> bool:
    """Whether its `amount` is said by "there is", and so names no number."""
    amount = test.amount
    if (
        not isinstance(amount, Count)
        or test.even is not None
        or (test.at_least, test.at_most) not in HOW_MANY
    ):
        return False
    cards = amount.cards is not None and amount == Count(cards=amount.cards) and not is_one_card(amount.cards)
    return cards or (
        amount.players is not None and amount == Count(players=amount.players, dead_too=amount.dead_too)
    )
