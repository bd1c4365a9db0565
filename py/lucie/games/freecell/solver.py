"""The solver for FreeCell. `solving/open_columns.py` has the argument for its proofs."""

from typing import ClassVar

from lucie.core.game import Game
from lucie.core.verdict import Effort
from lucie.solving.best_first import BestFirstSolver, Budget
from lucie.solving.open_columns import OpenColumns, Weights

_WEIGHTS = Weights(
    card=11,
    burial=4,
    misfit=13,
    cover=9,
    opening=69,
    column=60,
    take_back=100_000,  # a last resort: automatic sending may spoil a line that needs one
    move=48,
    repeat=40,
    base=3,
    cells=(0, 14, 34, 106, 178),
    cell_rank=12,
)
# A space depends on the rules and not on the deal, so solvers share its tables.
_SPACES: dict[type[Game], OpenColumns] = {}


class Solver(BestFirstSolver):
    budgets: ClassVar[dict[Effort, Budget]] = {
        "usual": Budget(8_000, 13_000),
        "thorough": Budget(25_000, 85_000),  # enough to prove deal 11982 lost
        "utmost": Budget(100_000, 1_500_000),
    }

    def __init__(self, game: Game) -> None:
        if type(game) not in _SPACES:
            _SPACES[type(game)] = OpenColumns(game, _WEIGHTS, roomy=True)
        super().__init__(game, _SPACES[type(game)])
