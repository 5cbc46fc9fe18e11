import pytest

from doorkick.errors import InputError
from doorkick.packs import load
from doorkick.text.rulebook import MAX_QUERY, entries, search

BOX = load()

# Each question, with the entries that would settle it.
QUESTIONS = {
    "can I sell during combat": "R-SELL-1 R-COMBAT-10",
    "can i sel durring comabt": "R-SELL-1 R-COMBAT-10",
    "epic power of a dwarf": "dwarf",
    "who wins a tie?": "R-COMBAT-7 R-COMBAT-8",
    "do warriors win ties": "R-COMBAT-8 R-ABIL-4 F-29",
    "how many cards can I have in my hand": "R-HAND-5",
    "hand limt": "R-HAND-5",
    "what do I need to roll to run away": "R-RUN-3",
    "what happens when I die": "R-DEATH-2 R-DEATH-3",
    "do I keep my level when I die": "R-DEATH-2",
    "can I win by selling items": "R-SELL-6 F-1",
    "can I buy level 10": "R-SELL-6",
    "does the helper get a level": "R-HELP-10",
    "can two people help me": "R-HELP-2 F-15",
    "can I trade cards from my hand": "R-TRADE-1 F-121",
    "how many big items can I carry": "R-ITEM-10",
    "can I curse myself": "R-CURSE-2 R-TIME-15",
    "how do I get rid of a curse": "R-CURSE-11 R-CURSE-9 R-CURSE-5 F-99",
    "can a thief steal during a fight": "R-ABIL-8 F-150 F-151 F-152",
    "theif stealing at level 1": "F-148 F-149",
    "can I change armour in a battle": "F-8 R-COMBAT-10",
    "who goes first": "R-SETUP-11",
    "how many cards do you start with": "R-SETUP-4",
    "deck runs out": "R-DECK-3",
    "can I look through the discard pile": "R-DECK-2",
    "who gets my charity": "R-CHARITY-2",
    "charaty when I'm the lowest level": "R-CHARITY-4",
    "can I go below level 1": "R-CHAR-4 R-OVER-2",
    "can I loot the room after a fight": "R-TURN-7 R-TURN-14",
    "undead without wandering monster": "R-UNDEAD-2 R-UNDEAD-3 F-49",
    "can I play a go up a level card on someone else": "R-TIME-9",
    "can I have two classes": "R-CLASS-2 R-DUAL-2",
    "can I discard my race": "R-RACE-4 F-142",
    "can I move cheat to another item": "F-128 R-ITEM-16",
    "are ghoulfiends undead": "F-171",
    "does mate copy potions": "R-ENH-5 F-46",
    "can two players win at the same time": "R-WIN-5 R-WIN-6",
    "can an elf win by helping": "F-4 R-WIN-3",
    "do I get change when selling": "R-SELL-4",
    "can I run away if I'm winning": "R-COMBAT-18 F-30",
    "fleeing from multiple monsters": "R-RUN-5",
    "is treasure drawn face up": "R-REWARD-7",
    "2.6 seconds": "R-REACT-3",
    "can I back out of a deal": "R-HELP-7 R-HELP-12",
    "first edition halfling": "E-16",
    "listening at the door": "H-LISTEN",
    "two player game": "H-SEATS",
    "resurection": "R-ABIL-10 cleric",
    "beserk": "R-ABIL-4 warrior",
    "who loots the body first": "R-DEATH-4 R-DEATH-5",
    "wishing ring on change sex": "F-96 F-97",
    "how do i win": "R-WIN-1",
    "do I have to fight the monster": "R-COMBAT-1",
    "can you trade with someone who is fighting": "R-TRADE-2",
    "does a curse count if I draw it face down": "R-TURN-10 R-CURSE-2",
    "can a wizzard charm two monsters": "F-159",
    "what do I keep after dieing": "R-DEATH-2",
}

CARDS = {
    "Net Troll": "net-troll",
    "plutonum dragn": "plutonium-dragon",
    "what does the gazebo do": "gazebo",
    "doppelganger": "doppleganger",
    "polymorph potion": "pollymorph-potion",
    "leprechaun": "leperchaun",
    "kneepads": "kneepads-of-allure",
    "Curse! Duck of Doom": "duck-of-doom",
    "3872 orcs": "3872-orcs",
    "squidz": "squidzilla",
}


def found(query, limit=8):
    return [entry.id for entry in search(query, BOX, limit)]


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_is_answered_among_the_first_three(question):
    assert set(found(question, limit=3)) & set(QUESTIONS[question].split())


@pytest.mark.parametrize("name", CARDS)
def test_a_card_comes_first_however_its_name_is_spelt(name):
    assert found(name)[0] == CARDS[name]


def test_an_id_gives_its_rule_and_then_the_rulings_on_it():
    assert found(" r-sell-3 ") == ["R-SELL-3", "F-119"]


def test_a_ruling_comes_with_its_rules():
    assert found("F-7") == ["F-7", "R-CHAR-7", "R-REWARD-6"]


def test_every_entry_is_found_by_its_title():
    assert [entry.id for entry in entries() if entry.id not in found(entry.title)] == []


@pytest.mark.parametrize("query", ["", "   ", "?!", "can I", "xqzzjv wwkkpp", "\x00\ud800", "(((*"])
def test_nonsense_finds_nothing(query):
    assert found(query) == []


def test_no_more_than_the_limit_is_returned():
    assert [len(found("monster", limit)) for limit in (-1, 0, 2, 20)] == [0, 0, 2, 20]


def test_an_overlong_query_is_refused():
    assert found("sell ".ljust(MAX_QUERY))
    with pytest.raises(InputError, match="at most 200 characters"):
        found("sell ".ljust(MAX_QUERY + 1))


def test_the_cards_of_another_pack_are_found_only_in_its_box(tmp_path):
    pack = tmp_path / "geese.toml"
    pack.write_text('[card.goose]\nname = "Livid Goose"\nkind = "monster"\nlevel = 3\ntreasures = 1\n')
    assert search("livd goose", load(["base", pack]))[0].id == "goose"
    assert "goose" not in found("livd goose")
