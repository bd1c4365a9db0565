"""What tells one fan game from another, for its levels and its coach."""

from lucie.core.cards import NONE_HOME, Fans, Heights
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.solving.rounds import RoundSolver


class Variant:
    """With its solver and no more, this is La Belle Lucie."""

    seeds: tuple[int, ...] = ()  # so that no two games have the same shuffles
    home: Heights = NONE_HOME  # at the start
    last_round = 2

    def __init__(self, solver: RoundSolver, finale: RoundSolver | None = None) -> None:
        self.solver, self.finale = solver, finale or solver  # the second for a last round as dealt

    def solver_for(self, round_: int) -> RoundSolver:
        """For that round of a numbered deal, as it is dealt."""
        return self.finale if round_ == self.last_round else self.solver

    def solver_at(self, state: State, last_round: int) -> RoundSolver:
        """For a position, in a game whose reshuffles end with that round."""
        return self.solver

    def is_fit_finale(self, fans: Fans) -> Task[bool]:
        """Whether best play on Normal or Hard may come to this last round, which may be empty."""
        yield
        return True
