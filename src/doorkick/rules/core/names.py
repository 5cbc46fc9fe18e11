"""The words of the notation, and the players, cards and monsters that they name."""

from collections.abc import Iterable
from typing import Final

from doorkick.model.actions import card_in, marks_in, seat_in, seat_word, unmarked
from doorkick.model.record import NOBODY, NOTHING, Piece, Seat
from doorkick.model.refusals import Refusal, Refused
from doorkick.model.state import Combat, State
from doorkick.model.steps import Option
from doorkick.rules.core.basics import card_of, id_of, owner_of, without
from doorkick.rules.core.copies import copy_word, has_marks, plainest
from doorkick.rules.core.links import linked

_NONE: Final = frozenset[Piece]()

# Naming


def own_word(state: State, seat: Seat, piece: Piece, by_place: bool = True) -> str:
    """The shortest word with which a player names a card of their own."""
    card = state.box.index.pieces[piece]
    if card.copies > 1:
        player, copies = state.players[seat], state.box.index.copies[card.id]
        if piece not in player.hand:
            word = copy_word(state, seat, piece, by_place)
            return word if copies.isdisjoint(player.hand) else f"play/{word}"
        if not copies.isdisjoint(player.in_play + player.carried):
            return f"hand/{card.id}"
    return card.id


def their_word(state: State, seat: Seat, piece: Piece) -> str:
    return f"{seat_word(seat)}/{copy_word(state, seat, piece)}"


def monster_word(state: State, combat: Combat, at: int) -> str:
    """Monsters of one name are numbered in order of arrival, so a word never comes to mean another."""
    name = id_of(state, combat.monsters[at].token)
    earlier = at and sum([id_of(state, monster.token) == name for monster in combat.monsters[:at]])
    return f"{name}#{earlier + 1}" if earlier else name


def by_value(state: State, pieces: Iterable[Piece], best_first: bool = False) -> list[Piece]:
    """By gold, then id. A prompt's default is its first option: the cheapest loss, or the dearest gain."""
    sign = -1 if best_first else 1
    if state.links:  # Of two copies, the one with cards on it counts as the dearer.
        pieces = sorted(pieces, key=lambda piece: sign * linked(state, piece))
    return sorted(pieces, key=lambda piece: (sign * (card_of(state, piece).gold or 0), id_of(state, piece)))


def own_options(state: State, seat: Seat, pieces: Iterable[Piece]) -> tuple[Option, ...]:
    return tuple([Option(own_word(state, seat, piece), piece) for piece in by_value(state, pieces)])


def public_options(state: State, pieces: Iterable[Piece], best_first: bool = True) -> tuple[Option, ...]:
    return tuple([Option(id_of(state, piece), piece) for piece in by_value(state, pieces, best_first)])


def options_in_play(
    state: State, owner: Seat, pieces: Iterable[Piece], best_first: bool = True
) -> tuple[Option, ...]:
    return tuple(
        [Option(copy_word(state, owner, each), each) for each in by_value(state, pieces, best_first)]
    )


# Finding


def seat_named(state: State, word: str) -> Seat:
    """The player that this word names, or NOBODY."""
    seat = None if "/" in word else seat_in(word)
    if seat is not None:
        return seat if seat < len(state.players) else NOBODY
    for seat, player in enumerate(state.players):
        if player.name.casefold() == word.casefold():
            return seat
    return NOBODY


def find_seat(state: State, word: str) -> Seat:
    seat = seat_named(state, word)
    if seat == NOBODY:
        raise Refused(Refusal("N-WORD", "no-such-player", word=word))
    return seat


def names(state: State, word: str, piece: Piece, owner: Seat = NOBODY) -> bool:
    """Whether the word, with or without a zone or an owner in front, can mean this card."""
    if card_in(word).lower().rpartition(":")[2] != id_of(state, piece).rpartition(":")[2]:
        return False
    if marks_in(word) and (owner == NOBODY or not has_marks(state, owner, piece, marks_in(word))):
        return False
    place = word.rpartition("/")[0]
    if not place or owner == NOBODY:
        return True
    in_hand = piece in state.players[owner].hand
    if place.lower() in ("hand", "play"):
        return in_hand == (place.lower() == "hand")
    return not in_hand and seat_named(state, place) == owner


def _those_named(state: State, word: str, pieces: list[Piece], owner: Seat) -> list[Piece]:
    namesakes = state.box.index.namesakes
    if word in namesakes:  # Most words are just an id.
        return [*filter(namesakes[word].__contains__, pieces)]
    found: list[Piece] = []
    for piece in filter(namesakes.get(card_in(word).lower().rpartition(":")[2], _NONE).__contains__, pieces):
        if names(state, word, piece, owner):
            found.append(piece)
    return found


def ambiguous(word: str, choices: Iterable[str]) -> Refused:
    return Refused(Refusal("N-WORD", "ambiguous", word=word, choices=tuple(dict.fromkeys(choices))))


def missing(state: State, word: str, refusal: Refusal) -> Refused:
    """The refusal for a card that is not there; or a better one, if there is no such card at all."""
    known = card_in(word).lower() in state.box.cards
    return Refused(refusal if known else Refusal("N-WORD", "no-such-card", word=card_in(word)))


def _not_there(state: State, owner: Seat, word: str, refusal: Refusal) -> Refused:
    """`missing`; or if only the word's marks are wrong, the words for the copies that are in play."""
    player = state.players[owner]
    copies = _those_named(state, unmarked(word), player.in_play + player.carried, owner)
    if not copies or not marks_in(word):
        return missing(state, word, refusal)
    choices = tuple(dict.fromkeys([copy_word(state, owner, piece) for piece in copies]))
    return Refused(Refusal("N-WORD", "not-an-option", word=word, choices=choices))


def find_own(state: State, seat: Seat, words: tuple[str, ...], likely: list[Piece]) -> list[Piece]:
    """A different card of the player's for each word, from `likely` where possible.

    An unlikely card is found too, so that the move is refused for its real reason.
    """
    player = state.players[seat]
    found: list[Piece] = []
    for word in words:
        fits = _those_named(state, word, player.hand + player.in_play + player.carried, seat)
        if len(fits) == 1 and fits[0] not in found:
            found.append(fits[0])
        else:
            fits = list(without(fits, found))
            found.append(_best_fit(state, seat, words[len(found) :], fits, likely, fresh=False))
    return found


def _best_fit(
    state: State, seat: Seat, words: tuple[str, ...], fits: list[Piece], likely: list[Piece], fresh: bool
) -> Piece:
    """Which of several cards, or of none, the first of these words means."""
    word = words[0]
    fits = [piece for piece in fits if piece in likely] or fits[:1]
    if not fits:
        raise _not_there(state, seat, word, Refusal("R-HAND-8", "not-yours", card=card_in(word).lower()))
    choices = [unmarked(own_word(state, seat, piece)) for piece in fits]
    if len(set(choices)) > 1 and len(fits) > words.count(word):
        raise ambiguous(word, choices)
    fits = plainest(state, fits)
    return next((piece for piece in fits if (piece in state.players[seat].fresh) == fresh), fits[0])


def find_one(state: State, seat: Seat, word: str, likely: list[Piece]) -> Piece:
    """A card to put to use: of two copies the one just received, which may be played out of turn."""
    player = state.players[seat]
    fits = _those_named(state, word, player.hand + player.in_play + player.carried, seat)
    return fits[0] if len(fits) == 1 else _best_fit(state, seat, (word,), fits, likely, fresh=True)


def find_in_play(state: State, owner: Seat, words: tuple[str, ...], rule: str) -> list[Piece]:
    """A different card that `owner` has in play for each word. It never looks at their hand."""
    player = state.players[owner]
    found: list[Piece] = []
    for word in words:
        fits = list(without(_those_named(state, word, player.carried + player.in_play, owner), found))
        if not fits:
            refusal = Refusal(rule, "not-in-play", card=card_in(word).lower(), seat=owner)
            raise _not_there(state, owner, word, refusal)
        found.append(plainest(state, fits)[0])
    return found


def find_option(state: State, options: tuple[Option, ...], word: str, rule: str) -> Option:
    for option in options:
        if option.word == word.lower():
            return option
    seat = seat_named(state, word)
    fits = [
        option
        for option in options
        if (seat != NOBODY and option.word == seat_word(seat))
        or (option.piece != NOTHING and names(state, word, option.piece, owner_of(state, option.piece)))
    ]
    if not fits:
        choices = tuple(dict.fromkeys([option.word for option in options]))
        raise Refused(Refusal(rule, "not-an-option", word=word, choices=choices))
    if any(unmarked(option.word) != unmarked(fits[0].word) for option in fits):
        raise ambiguous(word, [option.word for option in fits])
    meant = plainest(state, [option.piece for option in fits])
    return next(option for option in fits if option.piece in meant)
