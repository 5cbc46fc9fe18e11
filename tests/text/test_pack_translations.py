"""A pack brings its own translations, and falls back to its own language."""

import re
from pathlib import Path

import pytest

from doorkick import packs
from doorkick.model.events import Event
from doorkick.packs import PackText
from doorkick.text import log
from doorkick.text.cards import face
from doorkick.text.languages import speaking

PAGE = (Path(__file__).parents[2] / "docs" / "languages.md").read_text(encoding="utf-8")
GOOSE = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)[-1]


def box_with(pack):
    return packs.load(["base", PackText("p.toml", pack)])


def shown(card, box, code):
    with speaking(code):
        return face(box.cards[card], box)


@pytest.mark.parametrize(
    ("code", "name", "language"),
    [("en", "Tax Goose", "en"), ("uk", "Податкова гуска", "uk"), ("sv", "Oie du fisc", "fr")],
)
def test_the_pack_of_the_docs_is_read_in_a_translation_or_else_in_french(code, name, language):
    goose = shown("oie-du-fisc", box_with(GOOSE), code)
    assert (goose.name, goose.language) == (name, language)


def test_the_log_declines_a_packs_name_and_leaves_an_untranslated_one_as_it_is():
    caught = Event("caught", 0, card="oie-du-fisc")
    with speaking("uk"):
        assert log.line(caught, ["Bo"], box_with(GOOSE)) == "Bo не втік від Податкової гуски."
        bare = box_with(GOOSE.partition("[translation")[0])
        assert log.line(caught, ["Bo"], bare) == "Bo не втік від Oie du fisc."
        assert face(bare.cards["oie-du-fisc"], bare).text == "Халепа: втратьте рівень."


def test_a_foreign_name_is_not_taken_for_the_english_word_that_it_looks_like():
    card = '[card.yerba]\nname = "Mate"\nkind = "one-shot"\nbonus = 2\ngold = 100\n'
    assert shown("yerba", box_with(card), "uk").name == "Пара"
    assert shown("yerba", box_with(f'language = "es"\n{card}'), "uk").name == "Mate"


def test_a_pack_may_reword_a_bundled_name():
    box = box_with('[translation.uk]\n"Curse! Duck of Doom" = "Кряк"')
    assert shown("duck-of-doom", box, "uk").name == "Прокляття! Кряк"


@pytest.mark.parametrize(
    ("good", "bad", "sentence", "warning"),
    [
        ('"Oie du fisc" = "Tax', '"Oie du fsc" = "Tax', 'never used. Did you mean "Oie du fisc"?', True),
        ('language = "fr"', 'language = "French"', 'like "fr", not "French"', False),
        ("[translation.en]", "[translation.english]", 'like "fr", not "english"', False),
        ("{ text =", "{ nom =", 'a table with "text"', False),
    ],
)
def test_a_slip_in_a_packs_translations_is_named(good, bad, sentence, warning):
    assert packs.check(PackText("p.toml", GOOSE)) == []
    [problem] = packs.check(PackText("p.toml", GOOSE.replace(good, bad)))
    assert sentence in problem.sentence
    assert problem.warning == warning
