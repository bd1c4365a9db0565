"""Trainers that several games share: of rungs, and of mistakes that come back with a near goal."""

from collections.abc import Callable
from functools import reduce

from lucie.coach.coach import Coach
from lucie.coach.goals import GoalCoach
from lucie.coach.puzzle import PuzzleCoach
from lucie.core.cards import SUITS
from lucie.core.deal import MISTAKE, RUNG, Deal
from lucie.core.game import Game
from lucie.core.piles import State
from lucie.core.setup import Setup
from lucie.core.tasks import Task
from lucie.core.turns import finishing
from lucie.dealing.ladder import Ladder, Rung
from lucie.solving.base import BaseSolver
from lucie.solving.goals import survey

from .declaration import Training

_NEAR = 10  # cards to bring home, at most


class Rungs:
    def __init__(self, ladder: Ladder, coach: Callable[[Game], PuzzleCoach]) -> None:
        self._ladder, self._coach = ladder, coach

    def set_up(self, deal: Deal) -> Task[Setup]:
        yield
        return self._ladder.rung(deal.number).set_up(deal.game)

    def __call__(self, deal: Deal, game: Game) -> Coach:
        coach, card = self._coach(game), self._ladder.rung(deal.number).card
        if card:
            coach.teach(self._ladder.lessons[deal.number - 1], card)
        return coach


class _Mistakes:
    def set_up(self, deal: Deal) -> Task[Setup]:
        yield
        return Rung(deal.fans, deal.goal).set_up(deal.game)

    def __call__(self, deal: Deal, game: Game) -> Coach:
        return GoalCoach(game)


def with_near_goals(ladder: Ladder) -> Training:
    return Training({RUNG: Rungs(ladder, GoalCoach), MISTAKE: _Mistakes()}, ladder, has_goals=True)


def puzzle_from(game: Game, solver: BaseSolver, before: State, after: State) -> Task[Deal | None]:
    """Of a move that lost the game. Its goal is one card more than can come home after that move,
    which must be near, and more than a matter of sending home. The way to it, which the hints
    give, must be proved to keep the game winnable."""

    def aiming_at(goal: int) -> Game:
        return type(game)(game.setup._replace(goal=goal))

    outlook, _, most = yield from survey(aiming_at(game.home(before) + _NEAR), after)
    puzzle = aiming_at(most + 1)
    if outlook != "unwinnable" or puzzle.is_won(before) or finishing(puzzle, before):
        return None
    outlook, line, _ = yield from survey(puzzle, before)
    if outlook != "winnable":
        return None
    if (yield from solver.solve(reduce(game.apply, line, before), "usual")).outlook != "winnable":
        return None
    return Deal(game.name, kind=MISTAKE, fans=before.piles[: -len(SUITS)], goal=most + 1)
