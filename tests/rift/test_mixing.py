"""Rift shuffled in with other sets."""

import pytest

from doorkick import Game, Rules
from tests.cards.scenes import fates, owns
from tests.rift.scenes import cursed_by, escape_on, meets, ruling, situation
from tests.table import Table, seat

BOTH = ["wilds", "rift"]
either_order = pytest.mark.parametrize("packs", [BOTH, BOTH[::-1]], ids="+".join)


@ruling("MIX-1")
@either_order
@pytest.mark.parametrize("old", ["hireling", "porter", "liability-lad"])
def test_a_mook_a_sidekick_and_a_hireling_share_one_place(packs, old):
    table = situation(packs=packs, Ann=seat(in_play=[old], hand=["henchman-number-four"]))
    assert owns(table.play("Ann: play henchman-number-four")["Ann"]) == ["henchman-number-four"]


@ruling("SPY-10")
@either_order
def test_a_vehicle_and_a_steed_are_one_kind_and_a_ship_another(packs):
    ann = seat(in_play=["ember-pony", "ghost-pedalo"], hand=["undercover-ice-cream-van"])
    table = situation(packs=packs, Ann=ann).play("Ann: play undercover-ice-cream-van")
    assert owns(table["Ann"]) == ["ghost-pedalo", "undercover-ice-cream-van"]
    assert owns(cursed_by("tow-away-zone", packs=packs, Ann=ann).play()["Ann"]) == ["ghost-pedalo"]


@ruling("STAR-16", "SUPER-1")
@pytest.mark.parametrize(("changeling", "ours"), [("rift-changeling", True), ("changeling", False)])
def test_the_two_changelings_have_their_own_abilities_and_the_same_enemies(changeling, ours):
    table = meets("passport-control", packs=BOTH, Ann=seat(in_play=[changeling], hand=["elf"]))
    assert table.combat == (1, 15)
    assert escape_on(table) == (4 if ours else 5)
    assert any("quick-change" in move for move in table.moves("Ann")) == ours


@ruling("MIX-5")
def test_each_lucky_penny_follows_its_own_text():
    table = meets("net-troll", packs=BOTH, dice=[1, 6], Ann=seat(hand=["lucky-penny", "rift-lucky-penny"]))
    cards = table.view().box.cards
    assert cards["lucky-penny"].name == cards["rift-lucky-penny"].name
    table.refuses("Ann: play lucky-penny on players")
    assert table.play("Ann: play rift-lucky-penny on players").combat == (5, 10)
    table.step("Ann: run", "Ann: play lucky-penny")
    assert fates(table.play()) == ["Ann escaped net-troll"]


@ruling("STAR-15")
def test_the_money_of_every_set_is_the_same():
    table = situation(Ann=seat(hand=["tenderizer", "wishing-ring", "broad-sword"]))
    table.refuses("Ann: sell tenderizer broad-sword")
    assert table.play("Ann: sell tenderizer wishing-ring")["Ann"].level == 2


@ruling("MIX-14")
def test_a_card_may_find_nothing_to_act_on():
    rules = {"without": ("undercover-ice-cream-van",)}
    table = cursed_by("tow-away-zone", rules=rules, Ann=seat(3, in_play=["huge-rock"])).play()
    assert [card.id for card in table.view().box.pieces if "steed" in card.tags] == []
    assert (table["Ann"].strength, table.discards("door"), table.view().phase) == (
        6,
        ["tow-away-zone"],
        "room",
    )


@ruling("BLEND-4")
@pytest.mark.parametrize("edition", ["current", "first"])
def test_it_is_dealt_from_the_same_decks_as_either_base_set(edition):
    rules = Rules(edition=edition, deal=10)
    base = Game.new(["Ann", "Bo", "Cy"], seed=1, rules=rules).view(None).box.cards
    table = Table(Game.new(["Ann", "Bo", "Cy"], seed=1, rules=rules, packs=["base", "rift"]))
    cards = table.view().box.cards
    dealt = {(cards[card].deck, card in base) for name in table.names for card in table[name].hand}
    assert dealt == {("door", True), ("door", False), ("treasure", True), ("treasure", False)}
