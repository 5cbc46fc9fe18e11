"""The base set's text, as read against what each card does. Run this file to rewrite the snapshot."""

from pathlib import Path

from doorkick import Rules
from doorkick.cli import main
from doorkick.packs import PackText, load
from doorkick.text.cards import face
from doorkick.text.languages import speaking

SNAPSHOT = Path(__file__).with_name("base_set.txt")
BOX = load()


def printed():
    first = load(rules=Rules(edition="first"))
    for card_id, card in sorted(BOX.cards.items()):
        text, old = face(card, BOX).text, face(first.cards[card_id], first).text
        yield f"{card.name}: {text}"
        if old != text:
            yield f"    First edition: {old}"


def shown(card_id):
    return face(BOX.cards[card_id], BOX)


def test_every_card_of_both_editions_reads_as_in_the_snapshot():
    assert list(printed()) == SNAPSHOT.read_text(encoding="utf-8").splitlines()


def test_a_monster_has_its_bad_stuff_apart():
    slime = shown("drooling-slime")
    assert slime.text == "+4 against Elves. Bad Stuff: lose your Footgear, or a level if you wear none."
    assert slime.rules == "+4 against Elves."
    assert slime.bad_stuff == "Lose your Footgear, or a level if you wear none."
    assert (slime.level, slime.treasures, slime.levels, slime.bonus, slime.gold) == (1, 1, 1, None, None)


def test_a_plain_item_is_all_figures_and_notes():
    polearm = shown("swiss-army-polearm")
    assert polearm.notes == ["2 Hands", "Big", "Human only", "Stick"]
    assert (polearm.kind_name, polearm.rules, polearm.bad_stuff) == ("Item", "", "")
    assert (polearm.level, polearm.levels, polearm.bonus, polearm.gold) == (None, None, 4, 600)


def test_an_epic_power_stands_apart_until_the_game_is_epic():
    assert shown("warrior").epic == (
        "Only in Epic play, from Level 10 (made for Doorkick, not official): "
        "your equipped Weapon Items get +2 each."
    )
    assert "Weapon" not in shown("warrior").text
    epic = load(rules=Rules(epic=True))
    warrior = face(epic.cards["warrior"], epic)
    assert warrior.epic == ""
    for card in BOX.cards.values():
        if card.epic:
            assert face(epic.cards[card.id], epic).rules == f"{shown(card.id).rules} {shown(card.id).epic}"


def test_the_command_prints_epic_powers_only_with_epic_on(capsys):
    main(["cards", "warrior"])
    assert "Level 10" not in " ".join(capsys.readouterr().out.split())
    main(["cards", "warrior", "--rule", "epic"])
    assert "from Level 10 (made for Doorkick, not official): your" in " ".join(
        capsys.readouterr().out.split()
    )


def test_an_enhancer_says_that_it_makes_its_monster_undead():
    text = '[card.risen]\nname = "Risen"\nkind = "enhancer"\nbonus = 5\ntags = ["undead"]'
    box = load(["base", PackText("p", text)])
    assert face(box.cards["risen"], box).text == (
        "In any combat, give a monster +5. The monster becomes Undead. "
        "With this card, any monster from your hand can join other Undead monsters."
    )


def test_a_monster_says_that_the_helper_meets_its_condition_too():
    box = load(["base", "wilds"])
    expected = "It gets +4 if you have a Steed card in play (the helper counts too)."
    assert face(box.cards["horsefly"], box).rules == expected


def test_each_lasting_effect_has_a_text_for_whoever_has_it():
    box = load(["base", "unnatural-axe", "clerical-errors", "cthulhu"])
    assert face(box.cards["geek-ones"], box).lasting == ["Until you gain a level, you cannot help anyone."]
    assert shown("drooling-slime").lasting == []
    assert all(len(face(box.cards[name], box).lasting) == len(each) for name, each in box.lasting.items())


def test_a_test_of_a_name_says_in_other_languages_that_the_english_one_counts():
    box = load(["base", "clerical-errors"])
    assert 'a monster whose name starts with "J"' in face(box.cards["vorpal-blade"], box).text
    with speaking("sv"):
        assert "vars engelska namn börjar på ”J”" in face(box.cards["vorpal-blade"], box).text


def test_a_tag_is_printed_once_a_card_asks_about_it(tmp_path):
    pack = tmp_path / "sober.toml"
    pack.write_text(
        '[card.sober]\nname = "Sober"\nkind = "curse"\ncurse = [{ do = "discard", cards.tag = "potion" }]\n'
    )
    box = load(["base", pack])
    assert face(box.cards["sober"], box).text == "Lose a Potion Item."
    assert face(box.cards["sleep-potion"], box).notes == ["Potion"]
    assert shown("sleep-potion").notes == []


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in printed()), encoding="utf-8")
