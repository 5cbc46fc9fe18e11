"""What a table asks its people during a game: for a seat, a move taken back, the game called off."""

import pytest

from tests.server.harness import seat

HAND = ["enraged", "huge-rock", "net-troll"]


def claim(club, page, player, **wish):
    return club.post(f"/tables/{page.table.id}/players", {"player": player, "wait": True, **wish})


def standing(club, ticket):
    return [each["standing"] for each in club.post(f"/tables/{ticket['table']}/seats", [ticket])]


def agree(*pages, yes=True):
    for page in pages:
        page.catch_up()
        page.do("answer", ask=page.table.asks[0].id, yes=yes)


def is_fresh(page):
    return len(page.view.hand) == len(HAND) and set(page.view.hand).isdisjoint(HAND)


def test_all_the_witnesses_give_someone_on_a_new_device_their_hand_even_across_a_restart(fight):
    club, ann, bo, cy = fight(bo={"hand": HAND})
    bo.drop()
    ticket = claim(club, ann, 1)
    agree(ann)
    club.restart()
    ann, cy = ann.reopen(), cy.reopen()
    [ask], [held] = cy.table.asks, club.post(f"/tables/{ann.table.id}/seats", [ticket])
    assert (ask.waiting, ask.with_hand, held["standing"], held["number"]) == ([2], True, "asked", ask.number)
    assert ann.refused("answer", ask=ask.id, yes=True).reason == "That is for someone else to answer."
    agree(cy)
    assert (club.open(ticket).view.hand, standing(club, bo.ticket)) == (HAND, [])


def test_a_player_who_is_here_alone_decides_on_their_seat(fight):
    club, ann, bo, _ = fight(bo={"hand": HAND})
    stranger = claim(club, ann, 1)
    agree(bo, yes=False)
    assert (standing(club, stranger), ann.notices[-1]) == ([], "Bo says no.")
    phone = claim(club, ann, 1)
    bo.catch_up()
    assert bo.table.asks[0].waiting == [1]
    bo.send("answer", ask=bo.table.asks[0].id, yes=True)
    assert (bo.farewell.reason, club.open(phone).view.hand) == ("Your seat has gone to another device.", HAND)


def test_a_yes_counts_only_for_the_browser_that_it_was_meant_for(fight):
    club, ann, bo, cy = fight()
    bo.drop()
    claim(club, ann, 1)
    agree(ann)
    first, intruder = cy.table.asks[0].id, claim(club, ann, 1)
    cy.do("answer", ask=first, yes=True)
    assert (standing(club, intruder), cy.table.asks[0].waiting) == (["asked"], [0, 2])


def test_two_seats_of_one_browser_are_one_witness(fight):
    club, ann, bo, cy = fight(bo={"hand": HAND})
    for _ in range(2):
        club.post("/tickets", [ann.ticket, cy.ticket])
    bo.drop()
    ticket = claim(club, ann, 1)
    agree(ann)
    assert is_fresh(club.open(ticket))


@pytest.mark.parametrize("door", ["pit-bull", "lose-a-level"])
def test_when_all_have_lost_their_tickets_each_is_back_at_once_with_a_fresh_hand(fight, door):
    club, ann, *_ = fight(bo={"hand": HAND}, cy={"hand": ["elf"]}, doors=[door])
    club.restart()
    bo = club.open(claim(club, ann, 1))
    ticket = claim(club, ann, 2)
    agree(bo)
    cy = club.open(ticket)
    ticket = claim(club, ann, 0)
    agree(cy)
    assert (is_fresh(bo), len(cy.view.hand), club.open(ticket).view.seat) == (True, 1, 0)


def test_a_fresh_hand_that_is_agreed_comes_when_the_card_is_over(fight):
    club, ann, bo = fight(bo={"hand": HAND}, doors=["lose-a-level"], bots=1)
    bo.drop()
    ticket = claim(club, ann, 1)
    agree(ann)
    assert (standing(club, ticket), ann.table.asks[0].waiting) == (["asked"], [])
    club.wait(21)
    assert is_fresh(club.open(ticket))


def test_the_ticket_of_the_deal_takes_back_a_seat_that_a_stranger_found_empty(fight):
    club, ann = fight(ann={"hand": HAND}, bots=2)
    ann.drop()
    stranger = club.open(claim(club, ann, 0))
    assert standing(club, ann.ticket) == ["displaced"]
    back = club.open(claim(club, ann, 0, earlier=ann.ticket["token"]))
    assert (stranger.farewell.cause, sorted(back.view.hand) == sorted(stranger.view.hand)) == (
        "no-seat",
        False,
    )
    assert standing(club, claim(club, ann, 0, earlier=stranger.ticket["token"])) == ["asked"]


def test_a_late_friend_plays_a_bots_character_under_their_own_name(fight):
    club, ann = fight(ann={"level": 9}, bo={"hand": HAND, "level": 4}, bots=2, bot_speed="instant")
    di = club.join(ann, "Di", sex="male", wait=True)
    di.do("chat", text="Sorry I am late")
    assert di.refused("act", move="pass").reason == "Spectators can only watch."
    di.do("ask-seat", player=1)
    agree(ann)
    character = ann.view.seats[1]
    assert (character.name, character.sex, character.level, is_fresh(di)) == ("Di", "female", 4, True)
    assert (ann.table.players[1].id, ann.table.regulars) == (di.table.you, [])


def test_a_late_friend_who_finds_nobody_there_asks_nobody(fight):
    club, ann = fight(bo={"hand": HAND}, bots=2, doors=["lose-a-level"])
    di = club.join(ann, "Di", wait=True)
    ann.drop()
    di.do("ask-seat", player=1)
    assert (di.view.seat, is_fresh(di)) == (1, True)


def test_a_request_to_take_a_move_back_survives_a_restart(fight):
    club, ann, bo, _ = fight(bo={"in_play": ["huge-rock"]})
    bo.act("unequip huge-rock")
    bo.do("take-back")
    club.wait(19)
    club.restart()
    ann = ann.reopen()
    club.wait(19)
    agree(ann)
    assert (ann.view.seats[1].in_play, ann.table.asks) == (["huge-rock"], [])


def test_a_game_dealt_too_early_is_called_off_at_once(club):
    ann, bo, _ = club.game("Ann", "Bo", "Cy")
    game = ann.table.game
    ann.do("lobby")
    assert (bo.table.stage, bo.table.earlier_games, bo.notices) == ("lobby", [], ["Ann calls the game off."])
    assert club.get(f"/games/{game}/record")["deal"]["seed"] == ""


def test_a_game_under_way_is_called_off_when_all_who_are_there_agree(start_club):
    club = start_club(situation={"seat": [seat("Ann"), seat("Bo"), seat("Cy")], "doors": ["elf", "dwarf"]})
    ann, bo, cy = club.game("Ann", "Bo", "Cy")
    ann.act("kick", "loot", "end")
    club.wait(5)
    ann.do("lobby")
    agree(bo, yes=False)
    assert (ann.table.stage, ann.table.asks) == ("playing", [])
    ann.do("lobby")
    agree(bo)
    cy.drop()
    club.wait(44)
    assert ann.table.asks[0].waiting == [2]
    club.wait(1)
    assert ann.table.stage == "lobby"
