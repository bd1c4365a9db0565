"""Puzzles: one round that can be cleared, but only in the right order.

A grade and a number have an endless row of plain shuffles of a part of the deck. The puzzle is the
first that can be cleared, and that the careful player clears about as often as the grade asks.
As with deals, only par and that player decide.
"""

from typing import NamedTuple

from lucie.core.cards import DECK, KING, SUITS, Fans, Heights, in_threes, not_home
from lucie.core.shuffle import Chance
from lucie.core.tasks import Task
from lucie.games.lucie.bitwise.bits import FanBits
from lucie.games.lucie.bitwise.players import play_round
from lucie.games.lucie.bitwise.solver import can_clear

_SEED = 0x50555A  # apart from the deals' seeds
_PLAYOUTS = 160
_KINGS = DECK[KING - 1 :: KING]
_TOO_EASY = 6  # wins before the first failure


class Grade(NamedTuple):
    cards: range
    wins: range  # among the playouts


GRADES = (
    Grade(range(9, 15), range(70, 106)),
    Grade(range(15, 22), range(42, 66)),
    Grade(range(22, 30), range(26, 44)),
    Grade(range(30, 39), range(10, 22)),
    Grade(range(39, 53), range(8)),
)


def fans(grade: int, number: int) -> Task[Fans]:
    (sizes, wins), chance = GRADES[grade - 1], Chance(_SEED, grade, number)
    while True:
        yield
        size = sizes[chance.below(len(sizes))]
        cards = chance.shuffled(not_home(_foundations(size, chance)))
        if _has_trap(cards):
            continue
        bits = FanBits(in_threes(cards))
        if (yield from can_clear(bits)) and (yield from _is_won(bits, chance, wins)):
            return in_threes(cards)


def _has_trap(cards: bytes) -> bool:
    """Whether a King would be dealt on a card of its suit. That rules out most shuffles at once."""
    for king in _KINGS:
        place = max(0, cards.find(king))
        for card in cards[place - place % 3 : place]:
            if king - KING < card < king:
                return True
    return False


def _foundations(size: int, chance: Chance) -> Heights:
    """With so many cards left: about as many of each suit, but seldom the same."""
    home, word = [KING - size // len(SUITS)] * len(SUITS), chance.word()
    for suit in range(size % len(SUITS)):
        home[(word + suit) % len(SUITS)] -= 1
    for _ in range(3):
        word >>= 4
        lower, higher = word & 3, word >> 2 & 3
        if home[lower] > 0 and home[higher] < KING:
            home[lower] -= 1
            home[higher] += 1
    return tuple(home)


def _is_won(bits: FanBits, chance: Chance, often: range) -> Task[bool]:
    wins = 0
    for played in range(1, _PLAYOUTS + 1):
        yield
        wins += not play_round(bits, chance, careful=True)
        if wins > often[-1] or wins == played == _TOO_EASY:
            return False
    return wins in often
