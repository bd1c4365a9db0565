"""The winning lines and the lost positions that a solver has found.

Why hints cannot circle: a position that lies on several lines is filed under the one with the
fewest moves left. Its next position is on that line too, so it has fewer still.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Verdict

from .plans import Key, Planner

LINES = 24
LOST_POSITIONS = 2_000


class Spot(NamedTuple):
    """A position on a winning line."""

    state: State
    line: tuple[Move, ...]  # the whole line, which its spots share
    left: int

    @property
    def rest(self) -> tuple[Move, ...]:
        return self.line[len(self.line) - self.left :]


class Memory:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._lines: list[dict[Key, Spot]] = []  # the oldest first
        self._lost: dict[Key, None] = {}

    def verdict(self, state: State) -> Verdict | None:
        if self._planner.game.is_won(state):
            return Verdict("winnable")
        key = self._planner.key(state)
        if spots := [line[key] for line in self._lines if key in line]:
            spot = min(spots, key=lambda spot: spot.left)
            return Verdict("winnable", self._planner.renumbered(spot.rest, spot.state, state))
        return Verdict("unwinnable") if key in self._lost else None

    def spots(self, lines: int) -> Iterator[Spot]:
        """The positions on the first line and on the latest few."""
        for line in self._lines[:1] + self._lines[1:][-lines:]:
            yield from line.values()

    def keep_line(self, state: State, moves: Sequence[Move]) -> Task[None]:
        """Remember a winning line. The first is kept for good, and so is one from the deal."""
        planner, line = self._planner, tuple(moves)
        from_deal = state == planner.game.start()
        spots = {}
        for played, move in enumerate(line):
            spots[planner.key(state)] = Spot(state, line, len(line) - played)
            state = planner.game.apply(state, move)
            yield
        self._lines.insert(0 if from_deal else len(self._lines), spots)
        if len(self._lines) > LINES:
            del self._lines[1]

    def keep_lost(self, state: State) -> None:
        self._lost[self._planner.key(state)] = None
        if len(self._lost) > LOST_POSITIONS:
            del self._lost[next(iter(self._lost))]
