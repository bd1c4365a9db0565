"""The vocabulary of piles, positions and moves."""

from typing import NamedTuple

from .cards import SUITS

# Kinds of pile. A fan is spread downwards, a waste sideways; the others show one card.
FAN, FOUNDATION, CELL, STOCK, WASTE, PLACE = "fan", "foundation", "cell", "stock", "waste", "place"


class Pile(NamedTuple):
    kind: str
    tag: str  # a number from 0; for a foundation, its suit

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.tag}"


class State(NamedTuple):
    piles: tuple[bytes, ...]  # in the order of the game's `piles`
    round: int = 0


Rows = list[list[int]]  # piles as they stand on the table


def numbered(kind: str, count: int) -> tuple[Pile, ...]:
    return tuple(Pile(kind, str(number)) for number in range(count))


def foundations(decks: int = 1) -> tuple[Pile, ...]:
    return tuple(Pile(FOUNDATION, s + mark) for s in SUITS for mark in ("", "2")[:decks])


def in_rows(count: int, width: int) -> Rows:
    """The first `count` piles, `width` to a row."""
    return [list(range(start, min(start + width, count))) for start in range(0, count, width)]
