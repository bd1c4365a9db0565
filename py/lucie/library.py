"""The functions for other programs. Cards are text here, such as "TH"."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lucie.core.cards import KING, SUITS, as_text, text
from lucie.core.tasks import finish
from lucie.games.links import read_level, read_number
from lucie.games.lucie import layout, solver
from lucie.games.lucie.bits import Layout
from lucie.games.lucie.levels import LAST_ROUND, NONE_HOME, dealer

from .words import faults


class Solution(NamedTuple):
    harvest: int  # the most cards that can come home before a reshuffle
    exact: bool  # false if the search hit its budget: more than `harvest` may then be possible
    moves: list[tuple[str, str]]  # a card, and the card that it goes on or "home"
    left: int  # cards still on the table afterwards


def deal(
    level: str, number: int, round: int = 0, home: Sequence[int] = NONE_HOME
) -> list[list[str]]:
    """The fans of a numbered deal's round, given the foundations' heights for C, D, H and S."""
    source = dealer(read_level(str(level)), read_number(str(number)))
    if not isinstance(round, int) or not 0 <= round <= LAST_ROUND:
        raise ValueError(faults.BAD_ROUND.format(text=repr(round)))
    if len(home) != len(SUITS) or not all(isinstance(h, int) and 0 <= h <= KING for h in home):
        raise ValueError(faults.BAD_HOME.format(text=repr(home)))
    return as_text(finish(source.layout(round, tuple(home))))


def parse(text: str | bytes) -> list[list[str]]:
    """The fans that a text, or a file's bytes, lists. Raises LayoutError."""
    return as_text(layout.read(text))


def solve(fans: Iterable[Iterable[str]], *, budget: int | None = solver.BUDGET) -> Solution:
    """A best line for these fans, with no build that could be left out. Raises LayoutError."""
    if budget is not None and budget < 1:
        raise ValueError(faults.BAD_BUDGET)
    table = Layout(layout.checked(fans))
    result = finish(solver.search(table, budget=budget))
    line = finish(solver.best_line(table, result))
    moves = [(text(card), "home" if home else text(card + 1)) for card, home in line]
    return Solution(result.par, result.exact, moves, table.cards.bit_count() - result.par)
