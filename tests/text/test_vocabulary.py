"""Every word that a pack may use has text, and none is passed over in silence.

The keys and words are read from the records' types, so a new one fails here until the catalogue has it.
"""

import re
from typing import get_args

import pytest
from msgspec.structs import replace

from doorkick.model import effects as do
from doorkick.model.cards import Card, Cost, Doubling, Limit, Trigger, Use
from doorkick.model.conditions import Condition, Count, Filter
from doorkick.model.declarations import Tag
from doorkick.model.modifiers import NUMBERS, Modifier, Occasion, Stat
from doorkick.text.cards import face
from tests.text.samples import BOX, DRAW, EFFECTS, FIELDS, RECORDS, played, simplest, text, values

ELF, HAND = Condition(is_="elf"), Filter(("hand",))

PARTNERS = {
    do.Choose: [do.Choose(tuple(RECORDS[do.Branch])), do.Choose(up_to=3, then=DRAW)],
    do.Move: [
        do.Move("discards"),
        do.Move("left"),
        do.Move("you", owner="left"),
        do.Move("out", owner="right"),
    ],
    do.If: [do.If(ELF, DRAW)],
}
"""Effects with the keys that others need, in order to mean anything."""


def assert_reads_cleanly(words):
    assert re.fullmatch(r'[A-Z+\-\d][^_{}\n]*[.?]"?\.?', words), words
    assert not re.search(r"  | [,.]|\.\.|\. [a-z]|None", words), words


def assert_all_read_differently(records, text_of):
    seen = {}
    for record in records:
        words = text_of(record)
        assert_reads_cleanly(words)
        assert seen.setdefault(words, record) == record, words


def assert_every_key_shows(records, *texts_of, but=()):
    """Any two values of a key read differently in at least one of the records, in one of the places."""
    silent = []
    for field in FIELDS[type(records[0])]:
        tried = dict.fromkeys([getattr(records[0], field.name), *values(field.name, field.type)])
        seen = {}
        for value in (it for it in tried if field.name not in but and (field.name, it) not in but):
            changed = [replace(record, **{field.name: value}) for record in records]
            words = tuple(text_of(record) for record in changed for text_of in texts_of)
            for each in words:
                assert_reads_cleanly(each)
            if seen.setdefault(words, value) != value:
                silent.append((field.name, value, seen[words], words[0]))
    assert not silent, "\n".join(map(str, silent))


def cursed(effect):
    return text("curse", curse=(effect,))


def worn(modifier):
    return text("item", modifiers=(modifier,))


def on_a_monster(modifier):
    return text("monster", modifiers=(modifier,))


def test_every_effect_has_its_own_words():
    assert_all_read_differently(map(simplest, EFFECTS), played)


@pytest.mark.parametrize("effect", EFFECTS)
def test_every_key_of_an_effect_shows(effect):
    assert_every_key_shows(PARTNERS.get(effect, [simplest(effect)]), played, cursed)


@pytest.mark.parametrize("count", [1, 2, "all", "roll"])
def test_every_test_of_a_filter_shows_on_cards_that_are_moved(count):
    filters = [Filter(("hand",)), Filter(("discards",))]
    assert_every_key_shows(filters, lambda cards: played(do.Move("discards", cards, count=count)))


@pytest.mark.parametrize(
    "text_of",
    [
        lambda cards: played(*DRAW, when=Condition(has=cards)),
        lambda cards: played(do.Draw(count=Count(cards=cards))),
        lambda cards: played(do.Move("left", cards)),
    ],
)
def test_every_test_of_a_filter_shows_elsewhere(text_of):
    assert_every_key_shows([Filter(("discards",)), Filter(("hand",))], text_of)


@pytest.mark.parametrize(
    "text_of",
    [
        lambda count: played(do.Draw(count=count)),
        lambda count: played(do.Bonus(count)),
        lambda count: played(do.Move("discards", count=count)),
        lambda count: played(*DRAW, when=Condition(amount=count, at_least=3)),
        lambda count: worn(Modifier("hand_limit", count)),
    ],
)
def test_every_key_of_a_count_shows(text_of):
    assert_every_key_shows(
        [Count(of="level"), Count(cards=HAND), Count(players=ELF)], text_of, but=[("of", "level")]
    )


@pytest.mark.parametrize(
    "text_of",
    [
        lambda when: played(*DRAW, when=when),
        lambda when: played(*DRAW, target_when=when),
        lambda when: played(do.Draw(who="others", when=when)),
        lambda when: played(do.Draw(count=Count(players=when))),
        lambda when: played(*DRAW, when=Condition(not_=when)),
        lambda when: played(*DRAW, when=Condition(anyone=when)),
        lambda when: on_a_monster(Modifier("strength", 1, when)),
    ],
)
def test_every_test_of_a_condition_shows(text_of):
    assert_every_key_shows([Condition(level_at_most=9), Condition(amount="level", at_most=9)], text_of)


def test_against_reads_like_is_since_the_difference_is_on_the_doubling_card():
    assert played(*DRAW, when=Condition(against="elf")) == played(*DRAW, when=ELF)


@pytest.mark.parametrize("text_of", [worn, on_a_monster])
def test_every_stat_has_its_own_words(text_of):
    assert_all_read_differently(
        [Modifier(stat, 2, of="elf" if stat == "counts_as" else None) for stat in get_args(Stat)], text_of
    )


@pytest.mark.parametrize("stat", get_args(Stat))
def test_every_key_of_a_modifier_shows(stat):
    """But for those that mean nothing to this stat."""
    idle = ["stat", "of", *([] if stat == "counts_as" else ["seen_by"])]
    idle += [] if stat in NUMBERS else ["add", "set", "times", "over", "at_least", "at_most"]
    idle += ["on"] if stat == "goal" else []
    modifier = Modifier(stat, 1, of="elf" if stat == "counts_as" else None)
    lasting = lambda each: played(do.Lasting((each,)))  # noqa: E731
    assert_every_key_shows([modifier], worn, on_a_monster, lasting, but=idle)
    assert worn(replace(modifier, at_most=0)) != worn(modifier)


@pytest.mark.parametrize(
    ("stat", "words"),
    [
        ("limit", ["head", "class", "fire", "big"]),
        ("counts_as", ["elf", "wizard", "female"]),
        ("no_curses", [None, "door", "hand"]),
        ("no_plays", [None, "fight", "sell", "harm", "backstab", "steal"]),
        ("frees_item", [None, "traits", "slot", "big", "bonus"]),
        ("binds_item", [None, "all", "head", "feet"]),
    ],
)
def test_a_modifier_says_what_it_is_of(stat, words):
    assert_all_read_differently([Modifier(stat, 1, of=word) for word in words], worn)


def test_every_key_of_a_use_shows():
    uses = [Use(DRAW, target="card"), Use(DRAW, target="rival")]
    assert_every_key_shows(uses, lambda use: text(abilities=(use,)), but=["id", "rule"])


def test_every_cost_and_limit_shows():
    assert_every_key_shows([Cost(Filter())], lambda cost: played(*DRAW, cost=cost))
    assert_every_key_shows([Limit(1, "turn")], lambda limit: played(*DRAW, limit=limit))


@pytest.mark.parametrize("kind", ["item", "monster"])
@pytest.mark.parametrize("on", ["drawn", "lost", "facing", "won", "turn_start"])
def test_every_key_of_a_trigger_shows(on, kind):
    assert_every_key_shows([Trigger(on=on, effects=DRAW)], lambda trigger: text(kind, triggers=(trigger,)))


@pytest.mark.parametrize("on", ["lost", "escaped", "won"])
def test_every_key_of_what_ends_a_lasting_effect_or_card_shows(on):
    assert_every_key_shows([Occasion(on=on)], lambda until: played(do.Lasting(then=DRAW, until=until)))
    assert_every_key_shows([Occasion(on=on)], lambda until: text("curse", lasts=until))


def test_every_way_to_double_a_trait_has_its_own_words():
    assert_every_key_shows([Doubling("race")], lambda doubles: text(doubles=doubles), but=["kind"])


def test_every_key_of_a_card_shows():
    # These are the title, the picture and the figures, or stand apart from the text.
    elsewhere = ["id", "name", "kind", "deck", "copies", "icon", "flavor", "plural", "gold", "epic"]
    cards = [Card(name="Sample", kind=kind, level=1) for kind in ("monster", "item")]
    assert_every_key_shows(cards, lambda card: face(card, BOX).text, but=elsewhere)


@pytest.mark.parametrize(
    "rules",
    [
        {"piles_on": True}, {"invites": True}, {"same_as": "fire"}, {"in_play": 1}, {"equipped": 1},
        {"combines": True}, {"takes_enhancers": True},
    ],
)  # fmt: skip
def test_the_rules_of_a_tag_are_on_its_cards(rules):
    box = replace(BOX, tags={**BOX.tags, "odd": Tag("Odd", **rules)})
    cards = [Card(name="Sample", kind=kind, tags=("odd",)) for kind in ("monster", "item")]
    assert any(face(card, box).rules for card in cards)


@pytest.mark.parametrize(
    ("effects", "expected"),
    [
        (
            (do.LoseLevels(2, who="left"), do.Draw("door", who="others")),
            "Make the player on your left lose 2 levels. Each other player must draw a Door card.",
        ),
        (
            (do.Move("discards", HAND, count=2, who="everyone", when=Condition(level_at_least=5)),),
            "All players of Level 5 or higher lose 2 cards from their hand.",
        ),
        (
            (do.If(Condition(is_="female"), DRAW, (do.Die(),)), do.ChangeSex()),
            "If you are a female character, draw a Treasure; otherwise you die. "
            "In any case, change sex for good.",
        ),
        (
            (do.If(ELF, (do.LoseLevels(),), DRAW, who="left"),),
            "For the player on your left: if they are an Elf, they must lose a level; "
            "otherwise they must draw a Treasure.",
        ),
        (
            (do.Move("right", HAND, owner="left"),),
            "The player on your right takes a card at random from the hand of the player on your left.",
        ),
        (
            (do.LoseLevels(Count(cards=HAND, over=2)),),
            "Lose a level for every 2 cards in your hand.",
        ),
        (
            (do.Draw(when=Condition(not_=Condition(any_=(ELF, Condition(is_="dwarf"))))),),
            "If you are not an Elf or a Dwarf, draw a Treasure.",
        ),
    ],
)
def test_effects_that_no_base_card_combines_still_read_well(effects, expected):
    assert text("curse", curse=effects) == expected
