from lucie.dealing.dealer import ListDealer
from lucie.games.declaration import Declaration, Section, usual_help

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="8C 8C 7C | 5H QD JD",
    help=usual_help("forty-eight", "KD AC 6S | → | 9H 7S", Section("forty-eight-help-stock")),
    dealer=ListDealer(STEPS),
    solver=Solver,
)
