"""The solver of a game that has none of its own: best first, over nothing but the rules."""

from heapq import heappop, heappush

from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort, Verdict

from .base import BaseSolver

_BUDGETS: dict[Effort, int] = {"usual": 15_000, "thorough": 50_000, "utmost": 1_000_000}


class Solver(BaseSolver):
    """It prunes nothing, so running out of positions is a proof."""

    def estimate(self, state: State) -> float:
        """How far from a win a position looks."""
        return -self.game.home(state)

    def search(self, state: State, effort: Effort) -> Task[Verdict]:
        game, seen = self.game, {self.planner.key(state)}
        queue: list[tuple[float, int, State, tuple[Move, ...]]] = [
            (self.estimate(state), 0, state, ())
        ]
        best = queue[0]
        while queue and len(seen) < _BUDGETS[effort]:
            yield
            _, _, state, line = entry = heappop(queue)
            if game.is_won(state):
                return Verdict("winnable", line)
            best = min(best, entry)
            for move in game.moves(state):
                after = game.apply(state, move)
                if (key := self.planner.key(after)) not in seen:
                    seen.add(key)
                    heappush(queue, (self.estimate(after), len(seen), after, (*line, move)))
        return Verdict("unknown", best[3]) if queue else Verdict("unwinnable")
