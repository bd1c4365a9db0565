from lucie.dealing.dealer import ListDealer
from lucie.games.declaration import Declaration, usual_help

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="6S JH 2D | 9H 7S",
    help=usual_help("russian", "6S JH 2D | → | 9H 7S"),
    dealer=ListDealer(STEPS),
    solver=Solver,
)
