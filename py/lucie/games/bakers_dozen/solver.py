"""The solver for Baker's Dozen. `solving/open_columns.py` has the argument for its proofs."""

from typing import ClassVar

from lucie.core.game import Game
from lucie.core.verdict import Effort
from lucie.solving.best_first import BestFirstSolver, Budget
from lucie.solving.open_columns import OpenColumns, Weights

_WEIGHTS = Weights(
    card=48,
    burial=4,
    misfit=0,
    cover=4,
    opening=35,
    column=-35,  # an emptied column is lost for good
    take_back=6,
    move=14,
    repeat=36,
    no_place=49,
)


class Solver(BestFirstSolver):
    budgets: ClassVar[dict[Effort, Budget]] = {
        "usual": Budget(11_000, 11_000),
        "thorough": Budget(35_000, 40_000),
        "utmost": Budget(100_000, 500_000),
    }

    def __init__(self, game: Game) -> None:
        super().__init__(game, OpenColumns(game, _WEIGHTS, roomy=False))
