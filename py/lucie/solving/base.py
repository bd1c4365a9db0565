"""A solver, built around a game's own search. It serves one deal, and sees every card."""

from collections.abc import Sequence
from typing import ClassVar

from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort, Verdict

from .memory import Memory
from .plans import Planner
from .shorten import shortened
from .way_back import way_back


class BaseSolver:
    """Remembers verdicts, looks for a way back before it searches, and shortens every line."""

    way_back_budget: ClassVar[int] = 1_500  # positions

    def __init__(self, game: Game) -> None:
        self.game = game
        self.planner = Planner(game)
        self.memory = Memory(self.planner)

    def search(self, state: State, effort: Effort) -> Task[Verdict]:
        """The game's own search. Its line must be legal, but may wander."""
        raise NotImplementedError

    def shorten(self, state: State, line: Sequence[Move]) -> Task[Sequence[Move]]:
        return shortened(self.planner, state, line)

    def known(self, state: State) -> Verdict | None:
        """A definite verdict that needs no search, such as for a position on a line it holds."""
        return self.memory.verdict(state)

    def solve(self, state: State, effort: Effort) -> Task[Verdict]:
        """The task may be dropped at any pause, and the solver used again."""
        if known := self.known(state):
            return known
        way = yield from way_back(self.planner, self.memory, state, self.way_back_budget)
        found = Verdict("winnable", tuple(way)) if way else (yield from self.search(state, effort))
        if found.outlook == "unwinnable":
            self.memory.keep_lost(state)
            return found
        line = yield from self.shorten(state, found.line)
        self.planner.legal.cache_clear()  # many solvers may be kept at once
        if found.outlook == "winnable":
            yield from self.memory.keep_line(state, line)
        return self.known(state) or Verdict(found.outlook, tuple(line))
