"""All that real games put before a player has words. A fault in a catalogue raises."""

import re
from itertools import islice

import pytest

from doorkick import Rules, bots
from doorkick.referee import begin
from doorkick.text.log import line
from doorkick.text.moves import label, question, stakes

NAMES = ["Ann", "Bo", "Cy", "Di"]
MOVES = 500
RULES = {
    "current": Rules(),
    "first": Rules(edition="first"),
    "house": Rules(cheating=True, listening=True, deal=8),
}
# A gap where a name should be, or a word of the notation that leaked.
FLAW = re.compile(r"^$|^ | $|  | [,.]|\(\)|[@{}_/\n]|None|\b[a-z]+-[a-z]+-[a-z]+\b")


def play(kind, rules, seed):
    """Each position of a game, with the events that led to it."""
    game, events = begin(NAMES, seed=seed, rules=rules)
    players = [bots.make(kind, seed=seed + seat) for seat in range(len(NAMES))]
    yield game, events
    while not game.over:
        seat = game.waiting_for[0]
        yield game, game.apply(seat, players[seat].choose(game.view(seat), game.legal_actions(seat)))


def words_at(game, events, seat):
    view = game.view(seat)
    yield from (line(event, NAMES, view.box) for event in events.seen_by(seat))
    yield from [question(view)] if view.prompt else []
    yield from [stakes(view)] if view.window else []
    if seat is not None:
        # A button that sits on a card need only differ from the others on that card.
        actions = game.legal_actions(seat)
        buttons = [(label(each, view), each.verb != "use" and each.card) for each in actions]
        assert len(set(buttons)) == len(buttons), buttons
        yield from (words for words, _ in buttons)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 12))])
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("kind", ["casual", "random"])
def test_every_event_move_prompt_and_window_reads_cleanly(kind, rules, seed):
    said = set()
    for game, events in islice(play(kind, RULES[rules], seed), MOVES):
        for seat in (None, *range(len(NAMES))):
            said.update(words_at(game, events, seat))
    assert len(said) > 100
    assert [words for words in said if FLAW.search(words)] == []
