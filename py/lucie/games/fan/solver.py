"""The solver for The Fan. `search.py` opens with the argument for why its verdicts are exact."""

from collections.abc import Sequence

from lucie.core.cards import KING, rank
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import FAN, State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort, Verdict
from lucie.games.lucie.rules import fans
from lucie.solving.base import BaseSolver
from lucie.solving.plans import Step

from .search import CardStep, Search

BUDGETS: dict[Effort, int] = {"usual": 20_000, "thorough": 60_000, "utmost": 2_000_000}  # cases


class Solver(BaseSolver):
    way_back_budget = 0  # a new search is quicker, and its line has no needless move

    def search(self, state: State, effort: Effort) -> Task[Verdict]:
        search = Search(fans(state))
        outlook, case, _ = yield from search.find(BUDGETS[effort])
        if outlook == "unwinnable":
            return Verdict(outlook)
        if outlook == "winnable":
            case = yield from search.trimmed(case)
        line = yield from self._follow(state, [self._step(played) for played in search.line(case)])
        return Verdict(outlook, tuple(line))

    def shorten(self, state: State, line: Sequence[Move]) -> Task[Sequence[Move]]:
        """The search leaves no move to take out, so this only orders them for the hints."""
        line = _goal_by_goal(self.game, line)
        return self._follow(state, self.planner.steps(self.planner.positions(state, line), line))

    def _follow(self, state: State, steps: list[Step]) -> Task[Sequence[Move]]:
        line = yield from self.planner.follow(state, steps, send=True)
        assert line is not None, "the search made a move that the rules do not allow"
        return line

    def _step(self, played: CardStep) -> Step:
        game, likeness = self.game, self.planner.likeness
        card, home = played
        if home:
            (pile,) = (pile for pile, ace in game.homes.items() if ace <= card < ace + KING)
            return Step(card, likeness[pile])
        return Step(card, likeness[game.of_kind(FAN)[0]] if rank(card) == KING else card + 1)


def _goal_by_goal(game: Game, line: Sequence[Move]) -> list[Move]:
    """The same moves, with each put off until the next card to go home needs it.

    Moves that share no pile may change places, so a move needs only the earlier ones on its two
    piles, and those that they need. Of the cards to go home, the one that needs fewest is next.
    """
    latest: dict[int, set[int]] = {}  # for a pile, its latest move with all that it needs
    goals = []
    for index, move in enumerate(line):
        needs = {index, *latest.get(move.source, ()), *latest.get(move.target, ())}
        latest[move.source] = latest[move.target] = needs
        if game.goes_home(move):
            goals.append(needs)
    order: list[int] = []
    while goals:
        nearest = min(goals, key=len)
        order += sorted(nearest)
        goals = [rest for needs in goals if (rest := needs - nearest)]
    return [line[index] for index in order]
