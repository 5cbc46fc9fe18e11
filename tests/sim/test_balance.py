"""`doorkick pack balance`: with real games, and with made-up draws where it takes thousands."""

import tomllib
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
import tomlkit

from doorkick import Rules, packs
from doorkick.cli import balance as command
from doorkick.cli import main
from doorkick.packs.loading import HOME
from doorkick.sim.balance import FLAGS, Played, peers_of, weigh
from doorkick.sim.games import plan
from doorkick.sim.scoring import Scorekeeper, swing_per_level
from doorkick.sim.tally import Sample, Samples, Tally
from tests.table import seat, situation

BASE = packs.load()
DESIGNS = {
    key: card
    for file in sorted((HOME / "base").glob("*.toml"))
    for key, card in tomllib.loads(file.read_text(encoding="utf-8")).get("card", {}).items()
}
BROKEN = {
    "spoon": {"name": "Spoon", "kind": "item", "gold": 200, "bonus": 25},
    "kitten": {
        "name": "Kitten",
        "kind": "monster",
        "level": 1,
        "treasures": 1,
        "modifiers": [{"stat": "strength", "add": 100}],
        "bad_stuff": [{"do": "lose_levels"}],
    },
    "flu": {
        "name": "Flu",
        "kind": "curse",
        "lasts": "next_combat",
        "modifiers": [{"stat": "strength", "add": -25}],
    },
}


def copies(keys):
    return {f"copy-{key}": DESIGNS[key] | {"name": f"Copy of {key}"} for key in keys}


def write(folder, cards, **declarations):
    (folder / "pack.toml").write_text(tomlkit.dumps({**declarations, "card": cards}), encoding="utf-8")
    return "pack.toml"


@pytest.fixture
def balance(capsys):
    def balance(arguments):
        assert main(["pack", "balance", *arguments.split()]) == 0
        return " ".join(capsys.readouterr().out.split())

    return balance


def test_broken_cards_are_found_in_real_games_and_copies_are_not(balance, folder):
    # With few designs in the box, each comes up often enough in a few short games.
    kept = {"lame-goblin": 12, "duck-of-doom": 3, "huge-rock": 6, "boil-an-anthill": 12}
    small = {key: DESIGNS[key] | {"copies": count} for key, count in kept.items()}
    (folder / "small.toml").write_text(tomlkit.dumps({"card": small}), encoding="utf-8")
    cards = BROKEN | copies(["lame-goblin", "duck-of-doom", "huge-rock"])
    pack = write(folder, {key: card | {"copies": 3} for key, card in cards.items()})
    left_out = ",".join(BASE.cards.keys() - kept.keys())
    table = f"--pack small.toml --rule without={left_out} --rule deal=0 --rule winning_level=6"
    said = balance(f"{pack} --games 40 --jobs 1 --bots casual,casual,casual {table} --cards")
    assert "Spoon (far stronger than base cards like it)" in said
    assert "Kitten (far stronger than base cards like it) Found behind a door, it is killed" in said
    assert "(0.0% to 0.0%)" not in said
    assert "Flu (far harsher than base cards like it)" in said
    assert said.count("(far ") == 3


@pytest.mark.long
def test_by_default_it_finds_single_broken_cards_among_many_copies(balance, folder):
    plague = {"name": "Plague", "kind": "curse", "curse": [{"do": "lose_levels", "count": 5}]}
    cards = {"spoon": BROKEN["spoon"] | {"bonus": 7}, "kitten": BROKEN["kitten"], "plague": plague}
    originals = Random(1).sample(sorted(key for key, card in DESIGNS.items() if "abilities" not in card), 97)
    said = balance(write(folder, cards | copies(originals)))
    assert all(f"{name} (far " in said for name in ("Spoon", "Kitten", "Plague"))
    assert said.count("(far ") == 3


def test_a_huge_bonus_for_one_combat_is_flagged_though_no_game_shows_it(balance, folder):
    sizes = {"Nuke": ("one-shot", 30), "Bomb": ("one-shot", 10), "Nap": ("enhancer", -21)}
    cards = {name.lower(): {"name": name, "kind": kind, "bonus": add} for name, (kind, add) in sizes.items()}
    cards["nuke"]["gold"] = cards["bomb"]["gold"] = 100
    said = balance(f"{write(folder, cards)} --games 1 --jobs 1 --rule winning_level=5 --cards")
    assert "Nuke (far stronger than base cards like it) It gives +30 in a combat." in said
    assert "It gives -21 in a combat. No base card of its kind changes one by more than 10." in said
    assert said.count("(far ") == 2


def test_a_few_games_decide_nothing_and_it_says_so(balance, folder):
    said = balance(
        f"{write(folder, BROKEN)} --games 2 --jobs 1 --rule winning_level=5 --rule without=flu --cards"
    )
    assert "2 games with it and 1 without" in said
    assert "Too few games finished to say" in said
    assert "too few games to tell for 2 cards: Spoon and Kitten. Try --games" in said


def test_a_pack_cannot_be_weighed_against_itself(capsys):
    assert main(["pack", "balance", "base"]) == 2
    assert "would have it too" in capsys.readouterr().err


def test_a_swing_is_the_change_in_a_lead_with_three_points_of_bonus_to_a_level():
    table = situation(doors=["lame-goblin"], treasures=["huge-rock"], Ann=seat(2))
    scores = Scorekeeper(table.game, BASE, ["casual"] * 3)
    table.play("Ann: kick", "Ann: claim", "Ann: play huge-rock", "Ann: end")
    for move in table.history:
        scores.note(move.events)
    played = Played(plan(["casual"] * 3, 1, 0, ["base"], Rules()), scores.tally())
    # From an even start, Ann is two levels and a +3 Item ahead.
    assert played.measured("lame-goblin", "kicked").value == played.measured("huge-rock", "drawn").value == 3
    assert played.measured("lame-goblin", "killed").value == 1


def made_up(job, games, random, shift=lambda card: 0):
    """As if each card came up once a game, and swung the lead by `shift`, give or take two levels."""
    unit, swings = swing_per_level(len(job.bots)), Samples()
    for card in job.box.cards:
        for span in ("kicked", "drawn", "kept"):
            mean = unit * random.gauss(shift(card), 2 / games**0.5)
            total, squares = round(games * mean), round(games * (mean**2 + (2 * unit) ** 2))
            swings[card, span] = Sample(games, games, total, games, total, squares)
    return Played(job, Tally(played=Counter(job.box.cards.keys()), swings=swings))


def verdicts(pack, games, random, shift=lambda card: 0):
    jobs = [plan(["casual"] * 4, games, 0, names, Rules()) for names in (["base"], ["base", pack])]
    result = weigh(*(made_up(job, games, random, shift) for job in jobs))
    return {each.card.id: each.verdict for each in result.findings}


def test_a_hundred_innocent_cards_seldom_raise_any_alarm_though_each_has_one_peer(folder):
    # The worst case: every further peer is a further hurdle.
    pack = write(folder, {f"c{at}": {"name": "C", "kind": "item", "gold": 100} for at in range(100)})
    others = tuple(key for key, card in BASE.cards.items() if card.kind == "item" and key != "huge-rock")
    jobs = [plan(["casual"] * 4, 1, 0, names, Rules(without=others)) for names in (["base"], ["base", pack])]
    random = Random(1)
    runs = [weigh(*(made_up(job, 50, random) for job in jobs)).findings for _ in range(20)]
    assert sum(any(each.verdict in FLAGS for each in findings) for findings in runs) <= 4


def test_a_copy_of_the_best_card_of_its_price_is_in_line_and_a_better_one_is_not(folder):
    better, worse = ({"name": name, "kind": "item", "gold": DESIGNS["huge-rock"]["gold"]} for name in "BW")
    pack = write(folder, copies(["huge-rock"]) | {"better": better, "worse": worse})
    shifts = Counter({"huge-rock": 4, "copy-huge-rock": 4, "better": 5, "worse": -2})
    assert verdicts(pack, 2000, Random(1), shifts.__getitem__) == {
        "copy-huge-rock": "in-line",
        "better": "stronger",
        "worse": "weaker",
    }
    assert set(verdicts(pack, 12, Random(1)).values()) == {"unsure"}


def test_a_new_kind_is_compared_with_its_deck_and_a_new_deck_with_nothing(folder):
    cards = {
        "cat": {"name": "Cat", "kind": "pet"},
        "map": {"name": "Map", "kind": "item", "gold": 0, "deck": "maps"},
    }
    pack = write(
        folder, cards, trait={"pet": {"name": "Pet", "plural": "Pets"}}, deck={"maps": {"name": "Map"}}
    )
    assert verdicts(pack, 2000, Random(1), lambda card: 3 * (card == "cat")) == {
        "cat": "stronger",
        "map": "peerless",
    }


def test_peers_are_of_the_same_kind_and_nearest_in_level_or_price():
    assert {(card.kind, card.level) for card in peers_of(BASE.cards["lame-goblin"], BASE)} == {("monster", 1)}
    assert {(card.kind, card.gold) for card in peers_of(BASE.cards["leather-armor"], BASE)} == {("item", 200)}


def test_a_steed_is_compared_with_its_whole_deck_and_not_with_the_monsters_of_its_level():
    steed = packs.load(["base", "wilds"]).cards["high-horse"]
    assert peers_of(steed, BASE) == [card for card in BASE.cards.values() if card.deck == "door"]


@pytest.mark.parametrize(
    ("turns", "sentence"),
    [
        ((58, 62), "It makes games longer: 60.0 turns instead of 50.0 (a change of +9.4 to +10.6)."),
        ((38, 42), "It makes games shorter: 40.0 turns instead of 50.0 (a change of -10.6 to -9.4)."),
        ((31, 71), "It makes no clear difference to how long games are: 51.0 turns with it and 50.0 without"),
    ],
)
def test_a_change_in_length_is_said_only_if_its_interval_leaves_out_zero(turns, sentence):
    job = plan(["casual"] * 4, 100, 0, ["base"], Rules())
    before = Tally(turns=Counter({48: 50, 52: 50}), deaths=Counter({1: 100}))
    after = replace(before, turns=Counter(dict.fromkeys(turns, 50)))
    result = weigh(Played(job, before), Played(job, after))
    assert sentence in " ".join(" ".join(command.paragraphs(result, 100, all_cards=False)).split())
