"""Words for when a condition holds, for whom, and for the numbers that it compares."""

from collections.abc import Iterator

from msgspec.structs import replace

from doorkick.model.box import Box
from doorkick.model.conditions import Amount, Condition, Count, Filter
from doorkick.text.cards.demands import (
    HOW_MANY,
    Demand,
    counts_by_heads,
    demands_of,
    is_of_the_table,
    is_of_this_turn,
    only_a_deed,
)
from doorkick.text.cards.filters import is_bare, one
from doorkick.text.cards.places import goods, is_one_card, located, that_card, where
from doorkick.text.cards.scene import Scene
from doorkick.text.cards.traits import trait_name, trait_plural
from doorkick.text.catalogue import phrase
from doorkick.text.words import indefinite, listing

ALWAYS = Condition()


_STATES = {
    "you": ("cond-another", "cond-you"),
    "outranked": ("cond-leading", "cond-outranked"),
    "last": ("cond-not-last", "cond-last"),
    "outranks_you": ("cond-not-above-you", "cond-outranks-you"),
    "below_you": ("cond-not-below-you", "cond-below-you"),
    "losing": ("cond-winning", "cond-losing"),
}
_FACTS = {
    "own_turn": ("cond-others-turn", "cond-own-turn"),
    "after_combat": ("cond-no-combat-yet", "cond-after-combat"),
    "alone": ("cond-helped", "cond-alone"),
    "level_suffices": ("cond-level-falls-short", "cond-level-suffices"),
}
"""The messages for false and for true."""


def holds(condition: Condition, scene: Scene, whom: str = "") -> str:
    """The clause that follows "if". `whom` is its subject, if not the one whom the scene addresses."""
    tests = list(demands_of(condition, scene.box))
    if len(tests) > 1 and scene.dated and all(map(is_of_this_turn, tests)):
        return phrase("cond-all-now", tests=listing(_clauses(tests, scene.undated(), whom)))
    return listing(_clauses(tests, scene, whom)) or phrase("cond-always")


def holds_in_combat(condition: Condition, scene: Scene) -> str:
    """The same on a monster, where either combatant will do (R-COMBAT-16)."""
    if names_a_combatant(condition, scene.box):
        return _anyone(replace(condition, role="combatant"), scene)
    return holds(condition, scene)


def names_a_combatant(condition: Condition, box: Box) -> bool:
    """Whether it asks only what a character is, and so can be said of anyone in the fight."""
    tests = list(demands_of(condition, box))
    if len(tests) == 1 and tests[0].key == "any_":
        return all(names_a_combatant(each, box) for each in tests[0].value)
    return len(tests) == 1 and tests[0].key in ("is_", "against", "named")


def says_you_for_either(condition: Condition, box: Box) -> bool:
    """Whether `holds_in_combat` says "you" of something that the helper may satisfy too."""
    personal = any(
        not is_of_the_table(test) and test.key not in ("role", "own_turn")
        for test in demands_of(condition, box)
    )
    return personal and condition.role in (None, "combatant") and not names_a_combatant(condition, box)


def group(condition: Condition, box: Box) -> str | None:
    """Those for whom the condition holds, if a noun can say it: "Elves", "players of Level 3 or lower"."""
    if condition.any_ and condition == Condition(any_=condition.any_):
        groups = [group(each, box) for each in condition.any_]
        return listing(filter(None, groups), "or") if all(groups) else None
    trait = condition.is_ or condition.against
    levels = _range("cond-level", condition.level_at_least, condition.level_at_most)
    rest = replace(condition, is_=None, against=None, level_at_least=None, level_at_most=None, named=None)
    if rest != ALWAYS or condition == ALWAYS or (condition.is_ and condition.against) or trait in box.traits:
        return None
    people = trait_plural(trait, box) if trait else phrase("trait-anyone")
    people = phrase("trait-named", people=people, name=condition.named) if condition.named else people
    return phrase("trait-of-level", people=people, levels=levels) if levels else people


def someone(condition: Condition, scene: Scene, article: bool = True, dead: bool = False) -> str:
    """One player for whom the condition holds: "another Elf in the fight"."""
    rest = condition
    name: str = phrase("trait-player")
    trait = condition.is_ or condition.against
    if trait and trait not in scene.box.traits and not (condition.is_ and condition.against):
        rest, name = replace(rest, is_=None, against=None), trait_name(trait, scene.box)
    role = condition.role if condition.role in ("combatant", "bystander") else ""
    other = condition.you is False
    rest = replace(rest, role=None if role else rest.role, you=None if other else rest.you)
    text = phrase(
        "trait-someone", noun=name, article=int(article), other=int(other), role=role, dead=int(dead)
    )
    return qualified(text, rest, scene)


def qualified(player: str, condition: Condition, scene: Scene) -> str:
    """A player for whom the condition must hold: "another player who is Level 2 or higher"."""
    tests, scene = list(demands_of(condition, scene.box)), scene.of_another()
    personal = [test for test in tests if _is_personal(test, scene)]
    if personal:
        player = phrase(
            "target-who", target=player, test=listing(_predicates(personal, scene, "relative", ""))
        )
    rest = listing(_clauses([test for test in tests if test not in personal], scene, ""))
    return phrase("target-when", target=player, test=rest) if rest else player


def roll_range(condition: Condition) -> str:
    """The results that the condition asks for; "" if it asks for none."""
    return _range("cond-roll", condition.roll_at_least, condition.roll_at_most)


def value(amount: Amount, scene: Scene) -> str:
    """The number by its name: "the number of cards in your hand"."""
    if isinstance(amount, int):
        return phrase("amount-figure", figure=amount)
    if isinstance(amount, str):
        return scene.say("amount-number", number=scene.that if amount == "that" else amount)
    if amount.players:
        counted = someone(amount.players, scene, article=False, dead=amount.dead_too)
        return _reckoned(phrase("amount-players", player=counted), amount)
    return _reckoned(
        _total(amount.cards, amount.sum, scene) if amount.cards else value(amount.of or 0, scene), amount
    )


def _total(cards: Filter, figure: str | None, scene: Scene) -> str:
    single = is_one_card(cards) or cards.top == 1
    if single or cards == Filter(("those",)):
        things = goods(replace(cards, top=None) if cards.rank else cards, 1 if single else "all", scene)
    else:
        things = located(cards, scene, 2)
    return phrase("amount-cards", cards=things, sum=figure or "number", single=int(single))


def _reckoned(text: str, amount: Count) -> str:
    steps = [("times", amount.times)] if amount.times != 1 else []
    steps += [("over", amount.over)] if amount.over != 1 else []
    steps += [("plus" if amount.plus > 0 else "minus", abs(amount.plus))] if amount.plus else []
    for step, figure in steps:
        text = phrase("amount-reckoned", value=text, step=step, figure=figure)
    return text


def _range(message: str, least: int | None, most: int | None) -> str:
    if least is None:
        return "" if most is None else phrase(message, bound="most", most=most)
    if most is None:
        return phrase(message, bound="least", least=least)
    return phrase(message, bound="exactly" if least == most else "both", least=least, most=most)


def _clauses(tests: list[Demand], scene: Scene, whom: str) -> Iterator[str]:
    scene = scene.of_another() if whom else scene
    personal = [test for test in tests if _is_personal(test, scene)]
    yield from _predicates(personal, scene, "named" if whom else "pronoun", whom)
    for test in tests:
        if test not in personal:
            text = _fact(test, scene, whom)
            text = phrase("cond-either", test=text) if test.key == "any_" and len(tests) > 1 else text
            yield phrase("cond-untrue", test=text) if test.denied and test.key != "there" else text


def _is_personal(test: Demand, scene: Scene) -> bool:
    """Whether it can be said with the player as its subject."""
    return test.key in ("has", "did") or bool(_state(test, scene))


def _predicates(tests: list[Demand], scene: Scene, subject: str, whom: str) -> Iterator[str]:
    def said(message: str, denied: bool, **args: object) -> str:
        return scene.say(message, **args, denied=int(denied), subject=subject, whom=whom)

    for denied in (False, True):
        wanted = sorted(
            (test for test in tests if test.denied == denied),
            key=lambda test: test.key not in ("is_", "against"),
        )
        states = [state for test in wanted if (state := _state(test, scene))]
        if len(states) > 1:  # An "or" among them must not seem to join the rest.
            apart = [_state(test, scene) for test in wanted if test.key == "any_"]
            yield from (said("cond-is", denied, states=state) for state in apart if state)
            states = [state for state in states if state not in apart]
        if states:
            yield said("cond-is", denied, states=listing(states, "or" if denied else "and"))
    for key, given, denied in tests:
        if key == "has":
            zones = set(given.zones)
            zone = "worn" if zones == {"worn"} else "play" if "hand" not in zones else "both"
            yield said(
                "cond-has", denied, cards=one(given, scene), zone="hand" if zones == {"hand"} else zone
            )
        elif key == "did":
            yield said("cond-did", denied, deed=given, dated=int(scene.dated))


def _state(test: Demand, scene: Scene) -> str:
    """What follows "you are"; "" if the test is of another sort."""
    key, given, _ = test
    if key in _STATES:
        return scene.say(_STATES[key][given])
    match key:
        case "is_" | "against":
            return scene.say("cond-trait", trait=trait_name(given, scene.box))
        case "named":
            return scene.say("cond-named", name=given)
        case "level":
            return scene.say(
                "cond-of-level", levels=_range("cond-level", given.level_at_least, given.level_at_most)
            )
        case "role":
            return scene.say("cond-role", role=given)
        case "facing":
            return scene.say("cond-facing", monster=one(given, scene, "monster"))
        case "any_":
            each = [list(demands_of(alternative, scene.box)) for alternative in given]
            states = [_state(it[0], scene) if len(it) == 1 and not it[0].denied else "" for it in each]
            return listing(states, "or") if all(states) else ""
    return ""


def _fact(test: Demand, scene: Scene, whom: str) -> str:
    key, given, denied = test
    if key in _FACTS:
        return scene.say(_FACTS[key][given], dated=int(scene.dated))
    match key:
        case "stage":
            return scene.say("cond-stage", stage=given)
        case "there":
            return _there(given, denied, scene)
        case "roll":
            return phrase("cond-rolled", results=roll_range(given))
        case "amount":
            return _compared(given, scene)
        case "side_has":
            return phrase("cond-side-has", character=indefinite(trait_name(given, scene.box)))
        case "using":
            return phrase("cond-using", cards=one(replace(given, zones=("items",)), scene))
        case "anyone":
            return _anyone(given, scene)
        case "target":
            return holds(given, scene, scene.who("target"))
        case "any_":
            return listing((holds(each, scene, whom) for each in given), "or")
    return holds(given, scene, whom)


def _there(cards: Filter, denied: bool, scene: Scene) -> str:
    if cards.zones == ("those",) and scene.moments == ("cancelled",) and scene.that != "cards":
        sort = one(replace(cards, zones=("play",)), scene)
        return phrase("cond-card-is", card=phrase("cards-canceller"), sort=sort, denied=int(denied))
    if is_one_card(cards) and not is_bare(cards):
        card = that_card(Filter(cards.zones), scene)
        if cards.with_ and cards == Filter(cards.zones, with_=cards.with_) and not denied:
            return phrase("cond-on", card=card, cards=one(replace(cards.with_, zones=("play",)), scene))
        if cards == Filter(cards.zones, does="boost") and not denied:
            return phrase("cond-boosts", card=card)
        return phrase("cond-card-is", card=card, sort=one(cards, scene), denied=int(denied))
    if denied:
        return phrase("cond-there", thing=located(cards, scene), many="none")
    cards = replace(cards, top=None) if cards == Filter(cards.zones, top=cards.top) else cards
    if cards.zones == ("kills",):
        return phrase("cond-killed", monster=one(cards, scene))
    return phrase(
        "cond-there",
        thing=phrase("cards-such", noun=one(cards, scene), such=where(cards, scene)),
        many="some",
    )


def _compared(test: Condition, scene: Scene) -> str:
    amount = test.amount or 0
    if isinstance(amount, Count) and counts_by_heads(test):
        many = next(word for bounds, word in HOW_MANY.items() if bounds == (test.at_least, test.at_most))
        if amount.cards and many == "some":
            return _there(amount.cards, False, scene)
        if amount.cards:
            return phrase("cond-there", thing=located(amount.cards, scene), many=many)
        return _players(amount.players or ALWAYS, many, amount.dead_too, scene)
    if held := _hand_size(test, scene, ""):
        return held
    bounds = listing(_bounds(test, scene))
    if not bounds:
        return phrase("cond-counted", value=value(amount, scene))
    return phrase("cond-amount", value=value(amount, scene), bounds=bounds)


def _players(who: Condition, many: str, dead: bool, scene: Scene) -> str:
    """With a subject of its own where it can have one, and without a double negative."""
    if many == "some" and only_a_deed(who):
        return holds(who, scene, someone(ALWAYS, scene, dead=dead))
    if many == "none" and who.not_ and not who.you and who == Condition(you=who.you, not_=who.not_):
        each = scene.who("everyone" if who.you is None else "others")
        if [_is_personal(test, scene) for test in demands_of(who.not_, scene.box)] == [True]:
            return holds(who.not_, scene, phrase("cond-dead-too", whom=each) if dead else each)
    return phrase("cond-there", thing=someone(who, scene, article=many == "some", dead=dead), many=many)


def _hand_size(test: Condition, scene: Scene, whom: str) -> str:
    """A test of how many cards a hand holds, if "has" can say it; otherwise ""."""
    if test.amount != Count(cards=Filter(("hand",))) or test.at_most is not None:
        return ""
    if test.even is None and isinstance(test.at_least, int):
        cards = phrase("cond-so-many", count=test.at_least)
    elif test.even is not None and test.at_least is None:
        cards = phrase("cond-parity", even=int(test.even))
    else:
        return ""
    subject, scene = ("named", scene.of_another()) if whom else ("pronoun", scene)
    return scene.say("cond-has", cards=cards, zone="hand", denied=0, subject=subject, whom=whom)


def _bounds(test: Condition, scene: Scene) -> Iterator[str]:
    limits = {"least": test.at_least, "most": test.at_most}
    if test.at_least == test.at_most:
        limits = {"exactly": test.at_least}
    elif isinstance(test.at_least, Count) and test.at_least.plus == 1:
        limits = {"above": replace(test.at_least, plus=0), "most": test.at_most}
    for bound, limit in limits.items():
        if limit is not None:
            yield phrase("cond-bound", bound=bound, value=value(limit, scene))
    if test.even is not None:
        yield phrase("cond-bound", bound="even" if test.even else "odd", value="")


def _anyone(condition: Condition, scene: Scene) -> str:
    box, rest = scene.box, replace(condition, role=None)
    tests = list(demands_of(rest, box))
    personal = [test for test in tests if _is_personal(test, scene)]
    if condition.role == "combatant":
        if rest.named and rest == Condition(named=rest.named):
            return phrase("cond-side-named", name=rest.named)
        traits = [each.is_ or each.against or "" for each in rest.any_ or (rest,)]
        if names_a_combatant(rest, box) and all(traits):
            return phrase(
                "cond-side-has", character=listing((indefinite(trait_name(it, box)) for it in traits), "or")
            )
        if tests and all(map(is_of_the_table, tests)):
            return holds(rest, scene)
        if len(tests) == len(personal) == 1:
            return holds(rest, scene, someone(Condition(role="combatant"), scene))
    if condition.role is None and len(tests) == 1 and tests[0].key in ("has", "did") and not tests[0].denied:
        return holds(rest, scene, phrase("cond-anyone"))
    if len(personal) < len(tests):
        whom = someone(Condition(role=condition.role), scene)
        if [(test.key, test.denied) for test in tests] == [("amount", False)] and (
            held := _hand_size(tests[0].value, scene, whom)
        ):
            return held
        return phrase("cond-for", whom=whom, test=holds(rest, scene.of_another()))
    return phrase("cond-there", thing=someone(condition, scene), many="some")
