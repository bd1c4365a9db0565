"""A game's ladder: positions with a goal, from easy to very hard, which are made ahead of time."""

from string import ascii_letters
from typing import NamedTuple

from lucie.core.cards import DECK, Fans
from lucie.core.setup import Setup

from .fans import given

_LETTERS = ascii_letters.encode()  # one for each card
_TO_CARDS, _TO_LETTERS = bytes.maketrans(_LETTERS, DECK), bytes.maketrans(DECK, _LETTERS)


class Rung(NamedTuple):
    piles: Fans  # all other cards are home
    goal: int  # cards home
    card: int = 0  # to move first, on a rung that teaches

    def set_up(self, game: str) -> Setup:
        return given(game, self.piles, 0)._replace(goal=self.goal)

    @property
    def text(self) -> str:
        piles = b"-".join(pile.translate(_TO_LETTERS) for pile in self.piles).decode()
        return f"{piles} {self.goal} {self.card or ''}".strip()


class Ladder:
    def __init__(self, text: str, *lessons: str) -> None:
        """`text` has a line for each rung. `lessons` are the messages of the first few."""
        self._lines, self.lessons = text.strip().splitlines(), lessons

    def __len__(self) -> int:
        return len(self._lines)

    def rung(self, number: int) -> Rung:
        piles, *figures = self._lines[number - 1].encode().split()
        return Rung(tuple(p.translate(_TO_CARDS) for p in piles.split(b"-")), *map(int, figures))
