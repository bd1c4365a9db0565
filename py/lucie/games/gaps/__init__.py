from lucie.games.dealer import ListDealer
from lucie.games.declaration import PROMISE, Declaration, Section

from .deals import STEPS
from .reasons import explain
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="2H | 3H | 4H",
    help=(
        Section("gaps-help-aim", "2H | 3H | 4H | … | KH"),
        Section("gaps-help-moving", "6S | ← | 7S"),
        Section("gaps-help-reshuffles"),
        PROMISE,
        Section("gaps-help-tips", numbered=True),
        Section("gaps-help-history"),
    ),
    dealer=ListDealer(STEPS),
    solver=Solver,
    explain=explain,
)
