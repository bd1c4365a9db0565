from lucie.games.dealer import ListDealer
from lucie.games.declaration import AIM, PROMISE, Declaration, Section

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="9S 8H 7C | QD JC",
    help=(
        AIM,
        Section("freecell-help-moving", "KD 8H 7C | → | 2D 9S"),
        PROMISE,
        Section("freecell-help-tips", numbered=True),
        Section("freecell-help-history"),
    ),
    dealer=ListDealer(STEPS),
    solver=Solver,
)
