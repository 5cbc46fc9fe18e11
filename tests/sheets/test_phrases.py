"""What the phrases mean, and what is said of those that mean nothing."""

import pytest

from doorkick import packs, sheets
from doorkick.model.effects import GainLevels
from doorkick.text.cards import face
from tests.packs.rehearsal import rehearse
from tests.sheets.samples import built, row_of
from tests.table import seat, situation


def says(kind, effect, **cells):
    result = built(row_of(kind, effect) | cells)
    assert result.problems == []
    return face(result.cards[0], result.box).text


@pytest.fixture(scope="module")
def every_example():
    uses = [(each, kind) for each in sheets.examples() for kind in each.kinds]
    return built(*(each.row(at, kind) for at, (each, kind) in enumerate(uses)))


def test_every_example_makes_a_sound_card_of_every_kind_that_it_is_listed_for(every_example):
    assert every_example.problems == []
    assert len(every_example.cards) > 400


@pytest.mark.long
def test_every_example_goes_to_a_sheet_and_back(every_example):
    sheet = sheets.from_pack(packs.PackText("p", every_example.text))
    assert sheets.to_pack(sheet).cards == every_example.cards
    assert sum("toml" not in row for row in sheet.rows) > len(sheet.rows) * 0.55


@pytest.mark.long
def test_every_example_can_be_played(every_example):
    pack = packs.PackText("p", every_example.text)
    assert [card for card in every_example.cards if not rehearse(pack, card.id)] == []


@pytest.mark.parametrize(
    ("kind", "typed", "plain"),
    [
        ("curse", "Lose two levels.", "lose 2 levels"),
        ("curse", "You lose a level. Draw a Treasure!", "lose 1 level; draw 1 treasure"),
        ("curse", "lose 1 level, then lose your armour", "lose 1 level; lose your armor"),
        ("curse", "Everyone loses their hat", "everyone must lose your headgear"),
        ("curse", "lose 1,000 gp", "lose 1000 gold"),
        (
            "curse",
            "If you\u2019re an elf, die. Otherwise lose a level.",
            "if you are an Elf, die, else lose 1 level",
        ),
        (
            "curse",
            "Table decides: Did Dr. No win? If so: die; if not: draw a treasure",
            "table decides: Did Dr. No win? If yes, die, otherwise draw 1 treasure",
        ),
        ("curse", "lose 1 level; table decides: Late?", "table decides: Late? If so lose 1 level"),
        (
            "curse",
            "Roll a die. On a 1 to 3, die; on 4 or more, gain a level",
            "roll a die: on 1-3 die, on 4 or more gain 1 level",
        ),
        ("monster", "+3 vs. elves & dwarfs", "+3 against Elves\n+3 against Dwarves"),
        ("monster", "Won't pursue anyone of level 3 or below", "will not pursue level 3 or below"),
        ("monster", "+ 2 against Thieves, \u20131 to Run Away", "+2 against Thief; -1 to run away"),
        ("monster", '+5 against player "Mary Ann"', "+5 against player Mary Ann"),
    ],
)
def test_people_may_say_a_thing_in_their_own_way(kind, typed, plain):
    assert says(kind, typed) == says(kind, plain)


def test_a_question_alone_decides_whether_a_level_up_counts():
    assert "table decides: Really? If so, choose any player to go up" in says(
        "level-up", "table decides: Really?"
    )


def test_a_one_shot_keeps_its_bonus_beside_its_effect():
    text = says("one-shot", "draw 1 treasure", bonus="3")
    assert "+3" in text
    assert "draw a Treasure" in text


def test_a_sheet_may_name_its_own_races_and_tags():
    result = built(
        row_of("monster", "+3 against Witches") | {"tags": "Garden Pest"},
        {"name": "Witch", "kind": "Class", "effect": "+2 against garden pests"},
    )
    assert [face(card, result.box).rules for card in result.cards] == [
        "+3 against Witches.",
        "You get +2 against a Garden Pest monster.",
    ]


@pytest.mark.parametrize(
    ("kind", "effect", "message"),
    [
        ("monster", "+4 against Wizzards", 'Did you mean "+4 against Wizards"'),
        ("monster", "+4 against Priya", 'Did you mean "+4 against player Priya"'),
        ("monster", "+4 against Vampires", 'the word "Vampires" is not known'),
        ("monster", "Magic: +3", "is not understood"),
        ("monster", "4 against Elves", "is not understood"),
        ("monster", "lose 1 level", "Move it to the Bad Stuff"),
        ("monster", "hand limit 7", 'does not work on a card of kind "monster"'),
        ("curse", "loose 3 lvels", 'Did you mean "loose 3 levels"'),
        ("curse", "lose 1 level; do a handstand", '"do a handstand" is not understood'),
        ("curse", "lose 1 level or", "is not understood"),
        ("curse", "lose -1 level", "is not understood"),
        ("curse", "lose 1/2 your levels", "is not understood"),
        ("curse", "Roll a die and lose that many levels, minus 1", "is not understood"),
        ("curse", "lose a level if you are a Wizzard", "Did you mean"),
        ("curse", "Everyone loses a level, then draw a Treasure", "two ways"),
        ("curse", "Lose a level and an item if you are an Elf", "two ways"),
        ("curse", "Lose a level. If you are an Elf, lose 2 levels", "on top, or instead"),
        ("curse", "Elves lose a level", "only the victim, or all"),
        ("curse", "Draw 2 cards", "which deck"),
        ("curse", "lose 0 levels", "from 1 to 20"),
        ("curse", "table decides: Was it bad?", "Nothing depends on this question"),
        ("curse", "die and " * 50 + "die", "60 words"),
        ("item", "draw 1 treasure", "once per turn: draw 1 treasure"),
        ("one-shot", "Another player loses a level and another player gains one", "which player"),
    ],
)
def test_a_phrase_that_is_not_understood_is_an_error(kind, effect, message):
    result = built(row_of(kind, effect))
    [problem] = result.problems
    assert (result.text, problem.row, problem.column) == ("", 1, "effect")
    assert message in problem.sentence


def test_a_sentence_that_can_be_read_in_very_many_ways_is_given_up():
    [problem] = built(row_of("curse", "everyone dies and die and " * 11 + "die")).problems
    assert "too long to read" in problem.sentence


@pytest.mark.parametrize(
    ("kind", "typed", "plain"),
    [
        (
            "curse",
            "Everyone loses a level and discards a card",
            "everyone loses 1 level; everyone discards 1 card",
        ),
        (
            "curse",
            "The player on your left gains a level and draws a treasure",
            "your left neighbor gains 1 level; your left neighbor draws 1 treasure",
        ),
        (
            "one-shot",
            "Another player loses a level and loses an item",
            "another player loses 1 level; another player loses 1 item",
        ),
        ("curse", "All players except you lose a level", "everyone else loses 1 level"),
        ("curse", "All players wearing armor lose a level", "everyone who wears armor loses 1 level"),
        (
            "curse",
            "The player on your right picks one of your items to discard",
            "lose 1 item chosen by the player on your right",
        ),
        ("curse", "Lose your hat. If you have no hat, die", "lose your headgear, or if you have none, die"),
        ("monster", "+5 against players in armor", "+5 if you are wearing armor"),
        ("level-up", "Go up a level", ""),
    ],
)
def test_each_part_hits_whom_it_is_said_of(kind, typed, plain):
    assert says(kind, typed) == says(kind, plain)
    assert "named" not in says(kind, typed)


def test_a_level_up_that_says_who_goes_up_gives_no_more():
    [play] = built(row_of("level-up", "Everyone gains a level")).cards[0].plays
    assert (play.target, play.effects) == (None, (GainLevels(who="everyone"),))


def test_otherwise_is_for_none_of_the_cases():
    [roll] = (
        built(row_of("curse", "Roll a die. On 1 die, on 2 lose a level, otherwise gain a level"))
        .cards[0]
        .curse
    )
    [one] = roll.then
    assert one.otherwise[0].otherwise == (GainLevels(),)


def test_a_figure_that_the_words_repeat_counts_once_or_is_pointed_out():
    assert says("one-shot", "+3 to either side", bonus="3") == says("one-shot", "", bonus="3")
    [differs] = built(row_of("one-shot", "+5 to either side") | {"bonus": "3"}).problems
    assert ("differs from a figure" in differs.sentence, differs.warning) == (True, False)
    [adds] = built(row_of("item", "+3 in combat") | {"bonus": "3"}).problems
    assert ("add up to 6" in adds.sentence, adds.warning) == (True, True)


def test_what_cannot_be_read_is_marked():
    [problem] = built(row_of("curse", "Lose a level. The goose takes your hat")).problems
    assert problem.unread == ("The ", "goose", " takes your hat")


def test_a_monsters_story_becomes_its_flavor_with_a_warning_unless_it_may_be_a_rule():
    result = built(row_of("monster", "He talks for hours. Lose 1 level.", "bad stuff"))
    assert (result.cards[0].flavor, [each.warning for each in result.problems]) == (
        "He talks for hours.",
        [True],
    )
    assert built(row_of("monster", "He nicks your sword. Lose 1 level.", "bad stuff")).cards == [None]


def test_a_race_may_give_a_hand(tmp_path):
    path = tmp_path / "squid.toml"
    path.write_text(
        built({"name": "Squid", "kind": "race", "effect": "You have three hands"}).text, encoding="utf-8"
    )
    ann = seat(in_play=["squid", "eleven-foot-pole"], carried=["buckler-of-swashing"])
    game = situation(packs=[path], Ann=ann).play("Ann: equip buckler-of-swashing")
    assert {"eleven-foot-pole", "buckler-of-swashing"} <= set(game["Ann"].in_play)


def test_raw_toml_adds_to_the_phrases_and_its_faults_are_its_own():
    assert says("curse", "lose 1 level", toml='curse = [{ do = "die" }]') == says(
        "curse", "lose 1 level; die"
    )
    for toml in ('curse = [{ do = "dye" }]', "curse = [", 'curse = [{ do = "enhance" }]', 'kind = "item"'):
        problems = built({"name": "It", "kind": "curse", "toml": toml}).problems
        assert {problem.column for problem in problems} == {"toml"}
