"""Ways for a game to end with nobody at the winning level (X-ENDING)."""

from doorkick.model.events import Event
from doorkick.model.record import NOBODY, Piece, Seat
from doorkick.model.state import State
from doorkick.model.steps import Cue
from doorkick.rules.core.basics import id_of, living, tell
from doorkick.rules.core.character import has_trait
from doorkick.rules.core.strength import bonus_of
from doorkick.rules.flow.levels import crown
from doorkick.rules.flow.triggers import fire


def end_game(state: State, by: str, cause: Piece) -> None:
    scores = [
        player.level if by == "level" else sum([bonus_of(state, seat, piece) for piece in player.in_play])
        for seat, player in enumerate(state.players)
    ]
    tell(state, Event("game-ended", card=id_of(state, cause), word=by))
    crown(state, [seat for seat, score in enumerate(scores) if score == max(scores)])


def _in_play(state: State, trait: str) -> list[Piece]:
    copies = state.box.index.copies[trait]
    found: list[Piece] = []
    for player in state.players:
        found += filter(copies.__contains__, player.in_play)
    return found


def _is_widespread(state: State, trait: str) -> bool:
    """Unless a card lends the trait, it takes a card for all players but one."""
    box = state.box
    if len(box.trait_cards.same_name[trait]) > 1 or trait in box.mechanics.lent:
        return bool(_in_play(state, trait))
    copies, lacking = box.index.copies[trait], 0
    for player in state.players:
        lacking += copies.isdisjoint(player.in_play)
        if lacking > 1:
            return False
    return True


def census(state: State) -> tuple[tuple[str, Seat], ...]:
    """Each trait that counts heads and that at most one player lacks, with that player."""
    found: list[tuple[str, Seat]] = []
    for trait in state.box.trait_cards.head_counted:
        if _is_widespread(state, trait):
            lacking = [seat for seat in range(len(state.players)) if not has_trait(state, seat, trait)]
            if len(lacking) < 2:
                found.append((trait, lacking[0] if lacking else NOBODY))
    return tuple(found)


def count_heads(state: State) -> None:
    """Fire the triggers of each trait that has spread since the last count."""
    before, state.census = state.census, census(state)
    for trait, seat in state.census:
        if (trait, seat) not in before:
            for you in living(state)[:1] if seat == NOBODY else [seat]:
                fire(
                    state, "none_left" if seat == NOBODY else "one_left", Cue(you, _in_play(state, trait)[0])
                )
