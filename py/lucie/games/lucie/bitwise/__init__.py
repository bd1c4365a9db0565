"""The `RoundSolver` for La Belle Lucie's own moves, which holds sets of cards as bits."""

from collections.abc import Iterator

from lucie.core.cards import Fans, Heights
from lucie.core.shuffle import Chance
from lucie.core.tasks import Task
from lucie.solving.rounds import BestLine, Par

from . import players, solver
from .bits import FanBits, heights_with


class BitSolver:
    """A round with other moves needs only these four anew."""

    find_par = staticmethod(solver.find_par)
    can_clear = staticmethod(solver.can_clear)
    best_line = staticmethod(solver.best_line)
    play = staticmethod(players.play_round)

    def par(self, fans: Fans, *, ties: bool = False, budget: int | None = None) -> Task[Par]:
        return _par((yield from self.find_par(FanBits(fans), ties=ties, budget=budget)))

    def clears(self, fans: Fans) -> Task[bool]:
        return self.can_clear(FanBits(fans))

    def line(self, fans: Fans, *, budget: int | None = None) -> Task[BestLine]:
        bits = FanBits(fans)
        found = yield from self.find_par(bits, budget=budget)
        return BestLine((yield from self.best_line(bits, found)), _par(found))

    def playouts(self, fans: Fans, chance: Chance, *, careful: bool) -> Iterator[Heights]:
        bits = FanBits(fans)
        while True:
            yield heights_with(self.play(bits, chance, careful=careful))


def _par(found: solver.Searched) -> Par:
    return Par(found.par, found.exact, tuple(sorted(map(heights_with, found.endings))))
