"""Every word that a pack may use has text, and none is passed over in silence.

The words are read from the records' types, so a new one fails here until the catalogue has it.
"""

import re
from typing import get_args

import pytest
from msgspec import inspect
from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.cards import Card, Cost, Doubling, Limit, Modifier, Stat, Trigger, Use
from doorkick.model.conditions import Condition, Filter
from doorkick.packs import load
from doorkick.text.cards import face

BOX = load()
DRAW = (do.Draw(),)
WORDS = {
    "id": "mate",
    "kind": "race",
    "deck": "door",
    "tag": "fire",
    "facing": "undead",
    "using": "fire",
    "slot": "head",
    "lost_with": "head",
}
RECORDS = {
    Filter: [Filter(big=True)],
    Condition: [Condition(is_="elf"), Condition(own_turn=True)],
    Cost: [Cost(this=True)],
    Limit: [Limit(2, "turn")],
    do.Branch: [do.Branch("a", DRAW), do.Branch("b", (do.Die(),))],
}


def values(name, kind):
    """Values of every shape that a field's type allows."""
    match kind:
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.BoolType():
            return [True, False]
        case inspect.IntType():
            return [2, 7]
        case inspect.StrType():
            return [WORDS.get(name, "dwarf")]
        case inspect.StructType():
            return RECORDS.get(kind.cls, list(DRAW) if kind.cls is do.Draw else [])
        case inspect.UnionType():
            return [value for each in kind.types for value in values(name, each)]
        case inspect.VarTupleType():
            return [(value,) for value in values(name, kind.item_type)]
    return []


def simplest(record_type):
    fields = [field for field in inspect.type_info(record_type).fields if field.required]
    return record_type(**{field.name: values(field.name, field.type)[-1] for field in fields})


def variants(record, skip=()):
    """The record, and each that differs from it in one field."""
    fields = [field for field in inspect.type_info(type(record)).fields if field.name not in skip]
    changed = (replace(record, **{f.name: value}) for f in fields for value in values(f.name, f.type))
    return list(dict.fromkeys([record, *changed]))


def text(kind="door-special", **keys):
    return face(Card(id="sample", name="Sample", kind=kind, **keys), BOX).text


def played(*effects, target="rival", **keys):
    return text(bonus=3, treasures=1, plays=(Use(effects, target=target, **keys),))


def assert_all_read_differently(records, text_of):
    seen = {}
    for record in records:
        words = text_of(record)
        assert re.fullmatch(r"[A-Z+\-\d][^_{}\n]*\.", words), words
        assert not re.search(r"  | [,.]|\.\.|\. [a-z]|None", words), words
        assert seen.setdefault(words, record) == record, words


def test_every_effect_has_its_own_words():
    assert_all_read_differently(map(simplest, get_args(do.Effect)), played)


@pytest.mark.parametrize("effect", get_args(do.Effect))
def test_every_field_of_an_effect_shows(effect):
    for_curses = ["cards"] if effect is do.Attach else []
    assert_all_read_differently(variants(simplest(effect), skip=for_curses), played)


def test_a_curse_says_which_items_it_may_go_on():
    assert_all_read_differently(variants(do.Attach()), lambda effect: text("curse", curse=(effect,)))


@pytest.mark.parametrize("stat", ["limit", "counts_as", "disguise"])
def test_a_modifier_says_what_it_is_of(stat):
    names = ["head", "class", "fire"] if stat == "limit" else ["elf", "wizard", "female"]
    modifiers = [Modifier(stat, of=name, per=per) for name in names for per in (None, "thief")]
    assert_all_read_differently(modifiers, lambda modifier: text("item", modifiers=(modifier,)))


@pytest.mark.parametrize("kind", ["monster", "item"])
def test_every_stat_has_its_own_words(kind):
    modifiers = [Modifier(stat, slot="head", of="head") for stat in get_args(Stat)]
    assert_all_read_differently(modifiers, lambda modifier: text(kind, modifiers=(modifier,)))


@pytest.mark.parametrize("kind", ["monster", "item"])
@pytest.mark.parametrize("stat", get_args(Stat))
def test_a_modifier_shows_when_it_holds(stat, kind):
    conditions = [None, *RECORDS[Condition]]
    modifiers = [
        Modifier(stat, -2, when, unless, "head", "head") for when in conditions for unless in conditions
    ]
    assert_all_read_differently(modifiers, lambda modifier: text(kind, modifiers=(modifier,)))


def test_every_condition_has_its_own_words():
    # "against" reads like "is": the difference is on Half-Breed and Super Munchkin.
    conditions = variants(Condition(), skip=["against"])
    assert_all_read_differently(conditions, lambda when: played(*DRAW, when=when))
    assert_all_read_differently(conditions, lambda when: played(*DRAW, target_when=when))
    assert_all_read_differently(
        conditions, lambda when: text("monster", modifiers=(Modifier("run", 1, when),))
    )
    assert played(*DRAW, when=Condition(against="elf")) == played(*DRAW, when=Condition(is_="elf"))


@pytest.mark.parametrize("count", [1, 2, "all", "roll"])
def test_every_test_of_a_filter_shows(count):
    assert_all_read_differently(variants(Filter()), lambda cards: played(do.Discard(cards, count)))


def test_every_timing_and_target_has_its_own_words():
    uses = variants(Use(DRAW), skip=["id", "rule", "target_when", "target_cards"])
    assert_all_read_differently(uses, lambda use: text(abilities=(use,)))


def test_every_cost_and_limit_shows():
    costs = variants(Cost(Filter()))
    assert_all_read_differently(costs, lambda cost: played(*DRAW, cost=cost))
    assert_all_read_differently(variants(Limit(1, "turn")), lambda limit: played(*DRAW, limit=limit))


@pytest.mark.parametrize("when", [None, Condition(level_at_least=3)])
def test_every_trigger_has_its_own_words(when):
    triggers = variants(Trigger("drawn", DRAW, when))
    assert_all_read_differently(triggers, lambda trigger: text(triggers=(trigger,)))


def test_every_way_to_double_a_trait_has_its_own_words():
    assert_all_read_differently(variants(Doubling("race")), lambda doubles: text(doubles=doubles))


def test_every_trait_of_a_card_shows():
    # These are the title, the picture and the figures, or have tests above.
    elsewhere = ["id", "name", "kind", "deck", "copies", "icon", "flavor", "plural", "tags"]
    elsewhere += ["level", "treasures", "gold"]
    cards = variants(Card(name="Sample", kind="monster"), skip=elsewhere)
    assert_all_read_differently(cards, lambda card: face(card, BOX).text)


@pytest.mark.parametrize(
    ("effects", "expected"),
    [
        (
            (do.LoseLevels(2, who="left"), do.Draw("door", who="others")),
            "Make the player on your left lose 2 levels. Each other player must draw a Door card.",
        ),
        (
            (do.Discard(Filter(("hand",)), 2, who="everyone", when=Condition(level_at_least=5)),),
            "All players of Level 5 or higher lose 2 cards from their hand.",
        ),
        (
            (do.If(Condition(is_="female"), DRAW, (do.Die(),)), do.ChangeSex()),
            "If you are a female character, draw a Treasure; otherwise you die. "
            "In any case, change sex for good.",
        ),
    ],
)
def test_effects_that_no_base_card_combines_still_read_well(effects, expected):
    assert text("curse", curse=effects) == expected
