"""What the coach asks about positions. A judge knows no history, and has no words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort, Outlook
from lucie.solving.base import BaseSolver

_EFFORTS = (None, "usual", "thorough")
_WINNERS = 16  # solvers kept for their lines


class Judgement(NamedTuple):
    outlook: Outlook = "unknown"  # "winnable" only with a sure way, "unwinnable" only with a proof
    line: tuple[Move, ...] = ()  # the best that is known: to the win, or to the round's end
    reach: int | None = None  # the cards home, plus those that can still come home this round


class Judge(Protocol):
    """Serves one deal. Its tasks may be dropped at any pause."""

    counts: bool  # it finds the reach, and so is quick enough to ask about every position

    def judge(self, state: State, effort: Effort) -> Task[Judgement]:
        """One that counts gives a line only if it is asked for more than the usual."""

    def proof(self, state: State, later: Sequence[State]) -> Task[tuple[int, Judgement]]:
        """A judgement that depends on nothing but the position. If that can be won, it is of the
        last of the later positions that is known to be won too, and comes with its place."""

    def keep(self, state: State, line: tuple[Move, ...]) -> Task[None]:
        """Remember another order of a line that it gave, unless it can always find one."""
        yield


class SearchingJudge(Judge):
    """It says that a game is winnable only while it holds a line."""

    counts = False

    def __init__(self, game: Game, solver: Callable[[Game], BaseSolver], is_proved: bool) -> None:
        self._game, self._new_solver, self._solver = game, solver, solver(game)
        self._owes_proof = is_proved  # the line from the deal has yet to be found again
        self._doubts: dict[State, tuple[Effort, Judgement]] = {}  # where nothing sure was found
        self._failures: dict[State, Outlook] = {}  # of proofs
        self._winners: dict[State, BaseSolver] = {}  # of proofs; the least lately used first
        self._lender = self._solver  # the winner of the latest

    def judge(self, state: State, effort: Effort) -> Task[Judgement]:
        if self._owes_proof:  # the search from the deal is the one that proved it, so cannot fail
            yield from self._solver.solve(self._game.start(), "usual")
            self._owes_proof = False
        # Our own lines come first, so hints never return to the lender's, and cannot circle.
        if known := self._solver.known(state) or self._lender.known(state):
            return Judgement(*known)
        tried, found = self._doubts.get(state, (None, Judgement()))
        if _EFFORTS.index(tried) < _EFFORTS.index(effort):
            found = Judgement(*(yield from self._solver.solve(state, effort)))
            if found.outlook == "unknown":
                self._doubts[state] = effort, found
        return found

    def keep(self, state: State, line: tuple[Move, ...]) -> Task[None]:
        return self._solver.memory.keep_line(state, line)

    def proof(self, state: State, later: Sequence[State]) -> Task[tuple[int, Judgement]]:
        """A solver finds more or less by what it remembers, so each position gets a new one."""
        if not (solver := self._winners.pop(state, None)) and state not in self._failures:
            solver = self._new_solver(self._game)
            if (outlook := (yield from solver.solve(state, "usual")).outlook) != "winnable":
                solver, self._failures[state] = None, outlook
        if not solver:
            return 0, Judgement(self._failures[state])
        self._winners[state] = solver
        if len(self._winners) > _WINNERS:
            del self._winners[next(iter(self._winners))]
        for place in reversed(range(len(later))):
            yield
            if (known := solver.known(later[place])) and known.outlook == "winnable":
                self._lender = solver
                return place, Judgement(*known)
        return 0, Judgement()
