"""The figures, and the forms that they come in."""

import csv
from collections import Counter
from html.parser import HTMLParser
from random import Random

import pytest

from doorkick import Rules
from doorkick.cli import main
from doorkick.sim import intervals
from doorkick.sim.games import plan
from doorkick.sim.intervals import Estimate
from doorkick.sim.report import report
from doorkick.sim.tally import Sample, Samples, Tally, one_game

NAMES = ("=1+1;=2+2", "@SUM(A1)", "-2+3", '<script>alert("x")</script><img src=x>', "Café {{ 7*7 }}")


def flips(wins, games):
    return Sample(games, games, wins, games, wins, wins)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.texts.append(data)


def test_every_form_has_the_same_figures_and_names_stay_text(simulate, folder, capsys):
    cards = [f"[card.c{at}]\nname = '{name}'\nkind = 'race'\ncopies = 9\n" for at, name in enumerate(NAMES)]
    (folder / "pack.toml").write_text("".join(cards), encoding="utf-8")
    job = "--games 4 --jobs 1 --pack pack.toml"
    result = simulate(f"{job} --csv report.csv --html report.html")
    first_seat = result["seats"][0]

    with (folder / "report.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {(row["figure"], row["group"], row["id"]): row for row in csv.DictReader(file)}
    assert float(rows["won", "seat", "1"]["high"]) == first_seat["high"]
    assert float(rows["turns", "", ""]["value"]) == result["turns"]["mean"]
    assert int(rows["held", "door", "c0"]["of"]) == result["cards"]["c0"]["held"]["of"] > 0
    names = [rows["played", "door", f"c{at}"]["name"] for at in range(len(NAMES))]
    assert names == [*(f"'{name}" for name in NAMES[:3]), *NAMES[3:]]

    page = Page((folder / "report.html").read_text(encoding="utf-8"))
    assert set(NAMES) <= set(page.texts)
    assert page.tags.isdisjoint({"script", "img", "link"})
    assert page.attributes.isdisjoint({"src", "href"})
    interval = f"{first_seat['low']:.1%} to {first_seat['high']:.1%}"
    assert interval in page.texts

    main(["simulate", "--rule", "winning_level=5", "--cards", *job.split()])
    lines = capsys.readouterr().out.splitlines()
    assert interval in next(line for line in lines if line.startswith("Plays first"))
    assert any(line.startswith(NAMES[3]) for line in lines)


def test_a_single_game_makes_a_report_without_intervals_for_its_averages(simulate):
    turns = simulate("--games 1 --html report.html --csv report.csv")["turns"]
    assert (turns["low"], turns["high"], turns["games"]) == (None, None, {f"{turns['mean']:.0f}": 1})


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_win_rates_get_wilsons_interval(wins, games, expected):
    assert intervals.share(flips(wins, games)) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("freedom", "comparisons", "t"), [(10, 1, 2.228), (30, 1, 2.042), (10, 50, 4.587)])
def test_margins_follow_students_t(freedom, comparisons, t):
    assert Estimate(0, 1, freedom).margin(comparisons) == pytest.approx(t, rel=0.01)


def test_an_average_has_its_standard_error():
    assert intervals.per_game(Counter([2, 4, 4, 4, 5, 5, 7, 9])) == pytest.approx((5, 0.7559, 7), abs=1e-4)


def test_copies_that_one_winner_drew_are_no_more_evidence_than_one():
    games = [one_game([("sofa", int(game < 30))] * 5) for game in range(100)]
    sofa = sum(games, Samples())["sofa"]
    assert sofa.size == 500
    assert intervals.share(sofa) == pytest.approx(intervals.share(flips(30, 100)), abs=1e-3)


def test_a_card_stands_out_against_its_deck_and_not_against_an_even_share():
    job, random = plan(["casual"] * 4, 500, 0, ["base"], Rules()), Random(1)
    treasures = [card.id for card in job.box.cards.values() if card.deck == "treasure"]
    holders = Samples(
        {card: flips(sum(random.random() < 0.4 for _ in range(500)), 500) for card in treasures}
    )
    holders["huge-rock"] = flips(270, 500)
    figures = report(job, Tally(holders=holders, decks=Samples(treasure=flips(14_000, 35_000))))
    assert [key for key, card in figures.cards.items() if card.stands_out] == ["huge-rock"]
