"""The search for a near goal: breadth first, over nothing but the rules.

It leaves out only repeated positions and, where no card can come back from a foundation, the moves
beside a safe one. So running out of positions proves that the goal is out of reach, and shows how
many cards can get home.
"""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.turns import finishing
from lucie.core.verdict import Effort, Outlook, Verdict

from .base import BaseSolver

BUDGETS: dict[Effort, int] = {"usual": 5_000, "thorough": 20_000, "utmost": 500_000}  # positions
_POSITIONS_PER_PAUSE = 8


class Survey(NamedTuple):
    outlook: Outlook
    line: tuple[Move, ...]  # to the goal, or else to the most cards home
    most: int  # cards home at its end


def moves_to_try(game: Game, state: State) -> list[Move]:
    moves = game.moves(state)
    safe = None if game.takes_back else next((m for m in moves if game.is_safe(state, m)), None)
    return [safe] if safe else moves


def survey(game: Game, start: State, effort: Effort = "usual") -> Task[Survey]:
    """Its line takes the fewest turns, since the last cards go home by themselves."""
    queue: deque[tuple[State, tuple[Move, ...]]] = deque([(start, ())])
    seen, best = {game.key(start)}, Survey("unknown", (), game.home(start))
    for count in range(BUDGETS[effort]):
        if not queue:
            return best._replace(outlook="unwinnable")
        if count % _POSITIONS_PER_PAUSE == 0:
            yield
        state, line = queue.popleft()
        moves, home = moves_to_try(game, state), game.home(state)
        rest = finishing(game, state) if any(map(game.goes_home, moves)) else ()
        if rest or game.is_won(state):
            return Survey("winnable", line + rest, home + len(rest))
        if home > best.most:
            best = Survey("unknown", line, home)
        for move in moves:
            after = game.apply(state, move)
            if (key := game.key(after)) not in seen:
                seen.add(key)
                queue.append((after, (*line, move)))
    return best


class GoalSolver(BaseSolver):
    way_back_budget = 0  # a new search is quick, and its line is the shortest

    def search(self, state: State, effort: Effort) -> Task[Verdict]:
        outlook, line, _ = yield from survey(self.game, state, effort)
        return Verdict(outlook, () if outlook == "unwinnable" else line)

    def shorten(self, state: State, line: Sequence[Move]) -> Task[Sequence[Move]]:
        yield
        return line
