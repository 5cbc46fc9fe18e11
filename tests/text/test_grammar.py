"""Right values in Ukrainian, which asks the most of the grammar: cases, genders and three plurals."""

# ruff: noqa: RUF001

from pathlib import Path

import pytest

from doorkick import IllegalAction
from doorkick.cli import main
from doorkick.model import effects as do
from doorkick.model.cards import Use
from doorkick.model.conditions import Condition, Filter
from doorkick.model.events import Event
from doorkick.text import log
from doorkick.text.cards import face
from doorkick.text.catalogue import say
from doorkick.text.grammar import player
from doorkick.text.languages import speaking
from doorkick.text.moves import label
from tests.table import seat, situation
from tests.text.samples import BOX, DRAW, text

PEOPLE = [player("Оля", "female"), player("Тарас", "male")]


def told(event, code="uk"):
    with speaking(code):
        return log.line(event, PEOPLE, BOX)


@pytest.mark.parametrize("name", ["Ann", "{card}", "{", "}} {0} %s", "x" * 3000])
def test_words_fill_a_message_as_they_are_and_its_own_braces_stay(name):
    assert say("situation-link", name=name, card="cap") == (
        f'Say which of {name}\'s Items "cap" is on, like: links = {{ cap = "huge-rock" }}.'
    )


def curse(*effects, code="uk"):
    with speaking(code):
        return text("curse", curse=effects)


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (Event("equipped", 0, card="huge-rock"), "Оля бере до рук Величезну каменюку."),
        (Event("equipped", 0, card="leather-armor"), "Оля вдягає Шкіряну броню."),
        (Event("monster-joined", card="net-troll"), "У бій вступає Мережевий троль."),
        (Event("monster-joined", card="harpies"), "У бій вступають Гарпії."),
        (Event("escaped", 0, card="net-troll"), "Оля втекла від Мережевого троля."),
        (Event("escaped", 1, card="gazebo"), "Тарас втік від Альтанки."),
        (Event("compelled", 0, 1), "Оля змушена допомагати гравцеві Тарас."),
        (Event("compelled", 1, 0), "Тарас змушений допомагати гравчині Оля."),
        (
            Event("discarded", 0, cards=("elf", "magic-lamp", "magic-lamp", "amazon")),
            "Оля скидає Ельфа, Лампу з джином ×2 і Амазонку.",
        ),
    ],
)
def test_the_log_declines_names_and_agrees_with_players_and_monsters(event, line):
    assert told(event) == line


@pytest.mark.parametrize(
    ("count", "cards"),
    [(1, "зайву карту"), (3, "зайві карти"), (5, "зайвих карт"), (11, "зайвих карт"), (21, "зайву карту")],
)
def test_a_count_picks_one_of_three_plurals(count, cards):
    assert told(Event("charity", 0, amount=count)) == f"Оля тримає {count} {cards}."


@pytest.mark.parametrize(
    ("count", "lost"),
    [(1, "Велику Річ"), (2, "2 Великі Речі"), (5, "5 Великих Речей"), ("all", "всі Великі Речі")],
)
def test_an_adjective_takes_the_case_and_number_of_its_noun(count, lost):
    assert curse(do.Move("discards", Filter(big=True), count=count)) == f"Втратьте {lost}."


def test_a_verb_takes_the_form_that_the_clause_around_it_needs():
    assert curse(do.LoseLevels()) == "Втратьте рівень."
    assert curse(do.LoseLevels(who="others")) == "Кожен інший гравець втрачає рівень."
    assert curse(do.LoseLevels(who="left")) == "Змусьте гравця ліворуч втратити рівень."


def test_a_clause_with_its_own_subject_is_not_put_where_a_verb_belongs():
    elves_die = do.Die(who="everyone", when=Condition(is_="elf"))
    assert curse(elves_die, code="en") == "For each player who is an Elf: they die."
    choice = do.Choose((do.Branch("die", (do.Die(),)), do.Branch("draw", DRAW)))
    assert "you may choose one. Either: you die. Or: draw" in text(abilities=(Use((choice,)),))


def test_bundled_cards_decline_their_slots_and_peoples():
    with speaking("uk"):
        said = [face(BOX.cards[card], BOX).text for card in ("face-sucker", "lose-the-armor-you-are-wearing")]
    assert said == [
        "+6 проти Ельфів. Халепа: втратьте вдягнений Головний убір і рівень.",
        "Втратьте вдягнену Броню.",
    ]


def test_buttons_and_refusals_decline_names():
    table = situation(Ann=seat(hand=["elf", "amazon"]))
    with speaking("uk"):
        assert "Стати Ельфом" in [label(action, table.view("Ann")) for action in table.game.legal_actions(0)]
        with pytest.raises(IllegalAction, match="У вас немає Лампи з джином"):
            table.step("Ann: play magic-lamp")


def test_each_reader_keeps_their_own_language_whoever_was_told_first():
    event = Event("tamed", 0, card="amazon")
    lines = [told(event, code) for code in ("uk", "en", "uk")]
    assert lines == ["Оля приручає Амазонку.", "Оля tames Amazon.", "Оля приручає Амазонку."]


@pytest.mark.parametrize("name", ["duck-of-doom", "качка", "Прокляття! Качка погибелі"])
def test_cards_takes_a_language_and_finds_a_card_by_its_name_in_it(name, capsys):
    assert main(["cards", name, "--lang", "uk"]) == 0
    assert capsys.readouterr().out == "Прокляття! Качка погибелі  (Прокляття)\n    Втратьте 2 рівні.\n"


def test_cards_refuses_in_that_language(capsys):
    assert main(["cards", "каменюк", "--lang", "uk"]) != 0
    assert "Немає карти «каменюк». Можливо, «Величезна каменюка»?" in capsys.readouterr().err


def test_judge_tells_its_story_in_that_language(capsys):
    file = Path(__file__).parents[2] / "docs" / "worked-combat.toml"
    assert main(["judge", str(file), "--lang", "uk"]) == 0
    assert {
        "Aric вибиває двері й зустрічає Мережевого троля (рівень 10).",
        "Aric відмовляється від допомоги гравчині Susan.",
        "Aric: рівень 5, сила 8",
    } <= {line.strip() for line in capsys.readouterr().out.splitlines()}
