"""Where the draw enters the levels and the coach."""

from lucie.core.cards import Fans
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.dealing.variant import Variant
from lucie.games.lucie.bitwise import BitSolver
from lucie.solving.rounds import RoundSolver

from .players import play_last_round
from .rules import may_draw
from .solver import best_line, can_clear, find_par


class DrawSolver(BitSolver):
    """The `RoundSolver` for a last round whose draw is unused."""

    find_par = staticmethod(find_par)
    can_clear = staticmethod(can_clear)
    best_line = staticmethod(best_line)
    play = staticmethod(play_last_round)


class ThreeShuffles(Variant):
    seeds = tuple(b"three-shuffles")

    def solver_at(self, state: State, last_round: int) -> RoundSolver:
        return self.finale if may_draw(state, last_round) else self.solver

    def is_fit_finale(self, fans: Fans) -> Task[bool]:
        """The draw must be needed."""
        return not (yield from self.solver.clears(fans))


VARIANT = ThreeShuffles(BitSolver(), DrawSolver())
