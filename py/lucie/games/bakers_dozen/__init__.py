from lucie.dealing.dealer import ListDealer
from lucie.games.declaration import Declaration, usual_help

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="KS 4D 9C | KH 7S 6D",
    help=usual_help("bakers-dozen", "KD AC 6S | → | 9H 7D"),
    dealer=ListDealer(STEPS),
    solver=Solver,
)
