"""The log and the prompts say what a card did, what it asks, and when nothing came of it."""

import pytest

from doorkick.errors import IllegalAction
from doorkick.model.events import Event
from doorkick.text.log import line
from doorkick.text.moves.labels import label
from doorkick.text.moves.prompts import question
from tests.table import seat
from tests.table import situation as base_situation


def situation(**layout):
    return base_situation(packs=["cthulhu"], base=False, **layout)


def until_asked(table, *lines):
    table.step(*lines)
    while table.window:
        table.step(f"{table.waiting_for[0]}: pass")
    return table


def kicks(door, **layout):
    return until_asked(situation(doors=[door], **layout), "Ann: kick")


def story(table):
    return [line(event, table.names, table.view().box) for event in table.events()]


@pytest.mark.parametrize(("curse", "found"), [("duck-of-doom", "no level"), ("lose-your-race", "nothing")])
def test_a_curse_that_finds_nothing_to_take_says_so_once(curse, found):
    table = base_situation(doors=[curse]).play("Ann: kick")
    assert [event.card for event in table.events("no-effect")] == [curse]
    assert story(table)[-1].endswith(f" finds {found} to take.")


@pytest.mark.parametrize("curse", ["duck-of-doom", "chicken-on-your-head", "change-sex"])
def test_a_curse_that_bites_or_stays_is_not_said_to_do_nothing(curse):
    assert base_situation(doors=[curse], Ann=seat(3)).play("Ann: kick").events("no-effect") == []


@pytest.mark.parametrize(("level", "harmless"), [(1, True), (4, False)])
def test_a_roll_that_leads_to_nothing_says_so(level, harmless):
    table = base_situation(doors=["3872-orcs"], dice=[1, 3], Ann=seat(level)).play("Ann: kick", "Ann: run")
    assert ("Ann comes to no harm from 3,872 Orcs." in story(table)) == harmless


@pytest.mark.parametrize(("answer", "idle"), [("no", ["tommy-gun"]), ("yes", [])])
def test_a_question_that_leads_to_nothing_says_so(answer, idle):
    table = situation(Ann=seat(hand=["tommy-gun"])).step("Ann: play tommy-gun")
    while table.view().prompt:
        table.step(f"{table.waiting_for[0]}: choose {answer}")
    assert [event.card for event in table.events("no-effect")] == idle


def test_a_conversion_says_why_it_fails():
    table = situation(Ann=seat(hand=["sudden-head-blow"])).play("Ann: play sudden-head-blow on Bo")
    assert story(table)[-1] == "Sudden Head Blow would change Bo, but the reserve has no card for that."
    assert len(table.events("no-effect")) == 1
    told = story(kicks("h-p-munchcraft", Ann=seat(in_play=["cultist"])))
    assert "H.P. Munchcraft changes nothing here: Ann already counts as Cultist." in told


def test_the_last_holder_of_a_trait_is_said_to_keep_it():
    table = situation(Ann=seat(hand=["sudden-head-blow"]), Bo=seat(in_play=["cultist"]))
    table.play("Ann: play sudden-head-blow on Bo")
    assert story(table)[-1] == "Sudden Head Blow changes nothing here: Bo is the last Cultist, and stays one."


def test_bad_stuff_that_finds_nothing_to_take_says_so():
    table = situation(doors=["buggoth"], dice=[1]).play("Ann: kick", "Ann: run")
    assert "Ann comes to no harm from Buggoth." in story(table)


def test_a_lasting_effect_on_the_monsters_is_told_in_full_and_names_no_player():
    table = situation(doors=["ozathoth"], Bo=seat(hand=["the-stars-are-right"]))
    table.play("Ann: kick", "Bo: play the-stars-are-right")
    told = next(each for each in story(table) if each.startswith("The Stars Are Right takes effect: "))
    assert "+3" in told
    assert "Bo" not in told


def test_a_number_that_is_named_is_told():
    table = kicks("ozathoth", Ann=seat(in_play=["backpack-full-of-dynamite"]), dice=[6]).step("Ann: choose 4")
    assert "Ann names the number 4 for Backpack Full of Dynamite." in story(table)


def test_what_a_trigger_does_names_its_card():
    hand = ["foggoth", "loggoth", "buggoth"]
    table = situation(doors=["raving"], Ann=seat(in_play=["professor"], hand=hand), Bo=seat(3), Cy=seat(3))
    until_asked(table, "Ann: kick", "Ann: loot", "Ann: end").play("Ann: choose foggoth loggoth buggoth")
    assert "Professor: Ann discards Foggoth." in story(table)
    assert "Professor: Ann goes up a level, to Level 2." in story(table)


def test_a_monster_that_leaves_gives_its_reason_and_is_no_kill():
    table = base_situation(doors=["amazon"], Ann=seat(sex="female")).play("Ann: kick", "Ann: claim")
    [left] = [each for each in story(table) if "rid of Amazon" in each]
    assert "by its own rule" in left
    assert "female" in left
    assert "The fight is over, and Ann has killed nothing." in story(table)


def test_what_a_curse_takes_after_a_prompt_names_the_curse():
    ann = seat(in_play=["leather-armor", "spiky-knees"])
    table = until_asked(base_situation(doors=["lose-1-small-item"], Ann=ann), "Ann: kick")
    assert story(table.play("Ann: choose spiky-knees"))[-1] == "Lose 1 Small Item: Ann discards Spiky Knees."


def test_a_curse_says_what_it_stays_on():
    ann = seat(in_play=["leather-armor"])
    table = base_situation(packs=["unnatural-axe"], doors=["cursed-thingy"], Ann=ann).play("Ann: kick")
    assert story(table)[-1] == "Cursed Thingy stays on Ann's Leather Armor."


def test_a_gift_is_called_a_gift_and_a_trade_a_trade():
    table = base_situation(Ann=seat(carried=["huge-rock"]), Bo=seat(carried=["spiky-knees"]))
    table.play("Ann: trade Bo giving huge-rock", "Bo: decline")
    assert story(table)[-1] == "Bo turns down Ann's gift."
    table.play("Ann: trade Bo giving huge-rock taking spiky-knees", "Bo: accept")
    assert story(table)[-2:] == ["Ann trades Huge Rock to Bo.", "Bo trades Spiky Knees to Ann."]
    table.play("Ann: trade Bo giving spiky-knees", "Bo: accept")
    assert story(table)[-1] == "Ann gives Spiky Knees to Bo as a gift."


def test_a_helper_is_said_to_join_for_the_items_that_were_promised_too():
    table = base_situation(doors=["net-troll"], Ann=seat(carried=["huge-rock"]))
    table.play("Ann: kick", "Ann: ask Bo paying 1 giving huge-rock", "Bo: accept")
    assert "Bo joins the fight to help Ann, for a Treasure and Huge Rock." in story(table)


def test_an_item_that_comes_off_by_itself_says_why():
    table = base_situation(doors=["lose-your-race"], Ann=seat(in_play=["elf", "bow-with-ribbons"]))
    assert story(table.play("Ann: kick"))[-1] == "Ann can no longer use Bow With Ribbons, and unequips it."


def test_a_swap_of_other_cards_is_no_swap_of_hands():
    swap = Event("swapped-hands", 0, 1, word="cards")
    assert line(swap, ["Ann", "Bo"], situation().view().box) == "Ann swaps cards with Bo."


def test_a_card_on_offer_is_named_to_the_player_asked_alone():
    table = kicks("loggoth", Ann=seat(in_play=["investigator"], hand=["foggoth", "buggoth", "raving"]))
    assert question(table.view("Ann")) == "Investigator: Take Loggoth?"
    assert question(table.view("Bo")) == "Investigator: Ann is choosing a card."


def test_an_invitation_names_the_tag_and_its_answers_say_what_they_do():
    table = kicks("froggoth", Ann=seat(hand=["foggoth"]))
    view = table.view("Ann")
    assert question(view) == "Froggoth: Add another Goth monster to the fight?"
    assert "Add Foggoth to the fight" in [label(action, view) for action in table.game.legal_actions(0)]


def test_an_odd_prompt_says_why_it_is_asked():
    bo = seat(in_play=["cleric"], hand=["enraged"])
    table = base_situation(doors=["pit-bull"], Ann=seat(8), Bo=bo)
    until_asked(table, "Ann: kick", "Bo: play enraged on pit-bull", "Ann: claim")
    assert question(table.view("Ann")) == (
        "Cleric can draw from the top of the discards, so their order matters."
        " Choose the card to lie on top of the discards."
    )


def test_a_refusal_names_the_card_that_takes_a_power_away():
    ann = seat(in_play=["warrior", "temporary-amnesia"], hand=["thief"])
    table = base_situation(packs=["clerical-errors"], doors=["net-troll"], Ann=ann).play("Ann: kick")
    with pytest.raises(IllegalAction) as refusal:
        table.game.apply(0, "use berserk with thief")
    assert refusal.value.reason == "Warrior gives you no powers while Temporary Amnesia is in effect."
