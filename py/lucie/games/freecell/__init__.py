from lucie.dealing.dealer import ListDealer
from lucie.games.declaration import Declaration, usual_help

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="9S 8H 7C | QD JC",
    help=usual_help("freecell", "KD 8H 7C | → | 2D 9S"),
    dealer=ListDealer(STEPS),
    solver=Solver,
)
