"""Whole games through the sockets, as a page plays them."""

import json
import re

import pytest


def play_out(club, pages):
    for _ in range(5000):
        if pages[0].view.winners:
            return
        mover = next((page for page in pages if page.view.seat in page.view.awaited), None)
        if mover:
            mover.act(mover.send("hint").move.notation)
        else:
            club.wait(1)
    raise AssertionError("the game never ends")


def ids_in(text, cards):
    return set(re.findall(r"[\w-]+", text)) & cards


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 12))])
def test_a_game_with_bots_ends_and_no_frame_names_a_card_that_its_viewer_never_saw(start_club, seed):
    club = start_club(seed=seed)
    ann, bo = club.game("Ann", "Bo", bots=2, bot_speed="instant", rules={"winning_level": 6})
    tv = club.watch(ann)
    play_out(club, [ann, bo])
    assert [player.wins for player in tv.table.players] == [seat in tv.view.winners for seat in range(4)]

    # The replay says what every hand held. A card that stayed in one hand was nobody else's to see.
    scenes = club.get(f"/games/{ann.table.game}/replay")["scenes"]
    cards = {card["id"] for card in club.get("/cards")["cards"]}
    public = ids_in(json.dumps([scene["view"] for scene in scenes]), cards)
    public |= ids_in(
        json.dumps([repr(line.event) for line in tv.lines if line.event and not line.event.backs]), cards
    )
    for page in (ann, bo, tv):
        seat = page.view.seat
        own = set() if seat is None else {card for scene in scenes for card in scene["hands"][seat]}
        hidden = cards - public - own
        assert hidden & {card for scene in scenes for hand in scene["hands"] for card in hand}
        assert ids_in("".join(page.texts), hidden) == set()
