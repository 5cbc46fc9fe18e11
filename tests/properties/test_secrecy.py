"""Reshuffle all that a seat cannot see, and nothing that reaches that seat may change."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from doorkick import IllegalAction, referee
from doorkick.model.box import Box
from doorkick.model.steps import Resolve
from tests.properties.random_games import new_game, walk, wild_moves
from tests.table import situation

SHOWS_A_HIDDEN_CARD = {
    "kicked", "drew", "drew-face-up", "drew-from-discards", "revealed", "took", "gave", "died", "discarded",
    "used", "became", "fetched", "opened", "showed",
}  # fmt: skip
DIGS_IN_DISCARDS = {"drew-from-discards", "became", "fetched", "cursed", "summoned"}
OF_DESIGNS = ("mechanics", "lasting", "effects")
"""What a box knows whichever piece has which face, and would be slow to work out again."""


def reshuffled(game, viewer, dice):
    """The same game with other faces on the cards that `viewer` cannot see."""
    twin = game.copy()
    state = referee.state_of(twin)
    faces = list(state.box.pieces)
    prompt = game.view(viewer).prompt
    sees_discards = state.rules.edition == "first" or (prompt and prompt.question == "fetch")
    # A play that waits to be cancelled may name more of its player's hand, and would fail with other cards.
    plays = [step.then for step in state.stack if isinstance(getattr(step, "then", None), Resolve)]
    known = [viewer, *(play.seat for play in plays if play.action.on or play.action.cards)]
    in_hands = [
        piece for seat, player in enumerate(state.players) if seat not in known for piece in player.hand
    ]
    fought = [monster.piece for monster in state.combat.monsters] if state.combat else []
    # Everyone saw the cause of a lasting effect, and what was played and discarded in this turn.
    remembered = {piece for held in state.lasting for piece in (held.cue.source, held.cue.piece)}
    remembered |= {done.cue.source for done in state.done}
    # A player who is asked about the top of a deck is looking at it.
    if prompt and prompt.seat == viewer and prompt.question == "which":
        remembered |= {*state.stack[-1].then.moved, *(option.piece for option in state.stack[-1].options)}
    for deck in state.decks:
        hidden = [*state.decks[deck], *([] if sees_discards else state.discards[deck][:-1])]
        hidden += [piece for piece in in_hands if faces[piece].deck == deck]
        # A card that acts on being drawn is never in a hand, so it keeps its place.
        hidden = [piece for piece in hidden if piece not in state.box.index.acting_when_drawn]
        # So does a monster that was tamed and then lost, while the combat that it left still names it.
        hidden = [piece for piece in hidden if piece not in fought and piece not in remembered]
        for piece, face in zip(
            hidden, dice.sample([faces[each] for each in hidden], len(hidden)), strict=True
        ):
            faces[piece] = face
    designs = {name: getattr(state.box, name) for name in OF_DESIGNS}
    state.box = Box(*msgspec.structs.astuple(state.box))
    state.box.__dict__.update(designs, pieces=tuple(faces))
    return twin


def attempt(game, seat, action):
    try:
        game.copy().apply(seat, action)
    except IllegalAction as refusal:
        return refusal.rule, refusal.reason
    return None


@pytest.mark.rule("R-HAND-3", "R-DECK-2", "R-DECK-6")
def test_a_seat_learns_nothing_from_its_view_its_moves_or_its_refusals(mix, seed):
    game, dice = new_game(seed, mix), random.Random(seed)
    for seat, move in walk(game, seed, 300):
        viewer = dice.choice([seat, dice.randrange(len(game.view(None).seats))])
        twin = reshuffled(game, viewer, dice)
        referee.state_of(twin).seed = dice.randbytes(32)
        view = game.view(viewer)
        assert msgspec.json.encode(twin.view(viewer)) == msgspec.json.encode(view)
        assert twin.view(None) == game.view(None)
        assert twin.legal_actions(viewer) == game.legal_actions(viewer)
        for action in wild_moves(view, dice, 4):
            assert attempt(twin, viewer, action) == attempt(game, viewer, action)
        game.apply(seat, move)


def test_events_and_pauses_differ_only_once_a_hidden_card_is_shown(mix, seed):
    game, dice = new_game(seed, mix), random.Random(seed)
    compared = 0
    for seat, move in walk(game, seed, 600):
        blind = move.verb in ("pass", "choose", "kick", "loot", "end", "claim", "run", "accept")
        viewer = dice.randrange(len(game.view(None).seats)) if blind else seat
        twin, asked = reshuffled(game, viewer, dice), game.view(None).prompt
        real, other = game.apply(seat, move).seen_by(viewer), twin.apply(seat, move).seen_by(viewer)
        if real != other:
            first = next(
                pair for pair in zip([*real, None], [*other, None], strict=False) if pair[0] != pair[1]
            )
            shows = SHOWS_A_HIDDEN_CARD | ({"played"} if asked and asked.question == "invite" else set())
            if any(event.kind == "cursed" for event in real):  # It may bring back a discarded monster.
                shows |= {"ambushed", "monster-joined", "caught"}
            assert any(event and event.kind in shows for event in first)
            if first[0] and first[0].backs:
                assert viewer in (first[0].seat, first[0].other)
            continue
        view, twin_view = game.view(viewer), twin.view(viewer)
        if any(event.kind in DIGS_IN_DISCARDS for event in real):
            twin_view = replace(twin_view, piles=view.piles)
        if (
            view.prompt
            and view.prompt.seat == viewer
            and view.prompt.question in ("fetch", "which", "become")
        ):
            twin_view = replace(twin_view, prompt=view.prompt)
        assert twin_view == view
        assert twin.waiting_for == game.waiting_for
        compared += 1
    assert compared


def test_a_move_that_may_be_taken_back_would_have_looked_the_same_with_other_hidden_cards(mix, seed):
    game, dice = new_game(seed, mix), random.Random(seed)
    for seat, move in walk(game, seed, 300):
        before = game.copy()
        events = game.apply(seat, move)
        if move.verb != "pass" and referee.may_take_back(before, game, seat, events):
            twin = reshuffled(before, seat, dice)
            assert twin.apply(seat, move).seen_by(seat) == events.seen_by(seat), move
            assert twin.view(seat) == game.view(seat), move


def test_a_paid_bonus_does_not_follow_its_card_into_the_discards():
    ann = {"in_play": ["warrior"], "hand": ["crabs", "thief", "wizard"]}
    table = situation(doors=["net-troll"], Ann=ann)
    table.step("Ann: kick", "Ann: use berserk with crabs", "Ann: play thief", "Ann: play wizard")
    assert reshuffled(table.game, 1, random.Random(1)).view(1) == table.view("Bo")


@pytest.mark.parametrize("buried", ["leather-armor", "huge-rock"])
def test_whether_a_card_may_dig_in_the_discards_does_not_tell_what_lies_there(buried):
    ann, discards = {"hand": ["one-size-fits-all"]}, ["sleep-potion", buried]
    table = situation(packs=["clerical-errors"], doors=["gazebo"], treasure_discards=discards, Ann=ann)
    assert "play one-size-fits-all" in table.step("Ann: kick").moves("Ann")
