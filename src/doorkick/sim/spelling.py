"""Moves as runs of tokens, so that one fixed list of tokens can say every move of any pack."""

import re
from collections.abc import Sequence

from doorkick.model.actions import ANYONE, GRAMMAR, MONSTERS, PLAYERS, Action
from doorkick.model.box import Box
from doorkick.model.record import Seat

END = 0
"""Ends a move that could have gone on."""

_WORD = re.compile(r'[/#"]|[^ /#"]+')
_COMMON = (PLAYERS, MONSTERS, ANYONE, "hand", "deck", "done", "yes", "no", "/", "#", *"0123456789")

Spelling = tuple[int, ...]


class Alphabet:
    """The words of the notation and of a box. Any other word, such as a card's option, goes byte by byte."""

    def __init__(self, box: Box, players: int) -> None:
        keywords = [keyword for clauses in GRAMMAR.values() for keyword, _ in clauses if keyword]
        abilities = [use.id for card in box.cards.values() for use in card.abilities]
        seats = [f"@+{offset}" for offset in range(players)]
        words = dict.fromkeys(
            ["<end>", *GRAMMAR, *keywords, *_COMMON, *seats, *sorted({*box.cards, *abilities})]
        )
        self.tokens = (*words, *(f"<{byte:02x}>" for byte in range(256)))
        self._first_byte = len(words)
        self._numbers = {word: number for number, word in enumerate(words) if word not in ("<end>", *seats)}
        self._seats = [self.tokens.index(seat) for seat in seats]

    def spell(self, actions: Sequence[Action], seat: Seat) -> dict[Spelling, Action]:
        """Players are counted from `seat`, so that a token means the same in every seat."""
        count = len(self._seats)
        seats = {f"@{(seat + offset) % count}": token for offset, token in enumerate(self._seats)}
        return {self._spelled(str(action), seats): action for action in actions}

    def _spelled(self, notation: str, seats: dict[str, int]) -> Spelling:
        tokens: list[int] = []
        for word in _WORD.findall(notation):
            known = seats.get(word, self._numbers.get(word))
            tokens += [self._first_byte + byte for byte in f"{word} ".encode()] if known is None else [known]
        return (*tokens, END)


class Draft:
    """A move in the making. Wherever only one token can follow, it is filled in."""

    def __init__(self, moves: dict[Spelling, Action]) -> None:
        self._moves = moves
        self.so_far: Spelling = ()
        self._fill_in()

    @property
    def move(self) -> Action | None:
        """Once the tokens have left only one."""
        return next(iter(self._moves.values())) if len(self._moves) == 1 else None

    def choices(self) -> set[int]:
        return {spelling[len(self.so_far)] for spelling in self._moves}

    def then(self, token: int) -> "Draft":
        """`token` must be one of the choices."""
        return Draft({each: move for each, move in self._moves.items() if each[len(self.so_far)] == token})

    def _fill_in(self) -> None:
        while len(self._moves) > 1 and len(choices := self.choices()) == 1:
            self.so_far += tuple(choices)
