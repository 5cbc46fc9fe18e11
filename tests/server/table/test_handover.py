"""Handing a seat on. No run of one person's requests shows them another's hand."""

HAND = ["enraged", "huge-rock", "net-troll"]


def told(page):
    return {card for line in page.lines if line.event for card in line.event.cards}


def take(club, host, player):
    host.do("open-seat", player=player)
    return club.join(host, player=player)


def test_a_removed_players_seat_comes_with_a_fresh_hand_of_the_same_size(fight):
    club, ann, bo = fight(bo={"hand": HAND}, bots=1)
    backs = ann.view.seats[1].backs
    ann.do("remove", player=bo.table.you)
    second_tab = take(club, ann, 1)
    assert (set(second_tab.view.hand) & set(HAND), ann.view.seats[1].backs) == (set(), backs)
    assert ann.notices[-3:] == [
        "Ann opens Bo's seat to anyone with the link. Whoever takes it gets a fresh hand.",
        "Someone new takes over Bo's seat.",
        "Bo's old hand is shuffled back into the decks.",
    ]


def test_a_host_cannot_agree_to_their_own_wish_by_handing_the_role_on(fight):
    _, ann, bo = fight(bots=1)
    ann.do("open-seat", player=2)
    ann.do("make-host", player=bo.table.you)
    assert ann.refused("open-seat", player=2).reason == "Only the host can do that."


def test_a_player_who_has_lost_their_phone_gets_the_hand_back_if_two_agree(fight):
    club, ann, bo, cy = fight(bo={"hand": HAND})
    bo.drop()
    club.wait(45)
    ann.do("open-seat", player=1)
    assert take(club, cy, 1).view.hand == HAND


def test_a_witness_does_not_hand_on_the_cards_of_someone_who_was_removed(fight):
    club, ann, _, cy = fight(bo={"hand": HAND})
    ann.do("remove", player=1)
    ann.do("open-seat", player=1)
    assert set(take(club, cy, 1).view.hand).isdisjoint(HAND)


def test_a_fresh_hand_comes_without_the_seats_earlier_secrets_even_after_a_restart(fight):
    club, ann, bo, cy = fight(cy={"hand": ["stepladder"]})
    cy.act("show stepladder to Bo")
    assert "stepladder" in told(bo)
    cy.drop()
    ann.do("remove", player=1)
    club.wait(45)
    newcomer = take(club, ann, 1)
    assert "stepladder" not in told(newcomer)
    club.restart()
    assert "stepladder" not in told(newcomer.reopen())


def test_a_seat_gets_two_fresh_hands_in_a_game_and_then_none(fight):
    club, ann = fight(bo={"hand": HAND}, bots=2)
    sizes = []
    for _ in range(3):
        sizes.append(len(take(club, ann, 1).view.hand))
        ann.do("remove", player=1)
    assert sizes == [3, 3, 0]


def test_a_fresh_hand_waits_for_the_card_that_is_being_played(fight):
    club, ann = fight(doors=["lose-a-level"], bots=2)
    ann.do("open-seat", player=1)
    refusal = club.http.post(f"/api/tables/{ann.table.id}/players", json={"player": 1}).json()
    assert refusal["reason"] == "A card is being played just now. Try again in a moment."
