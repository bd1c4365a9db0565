from lucie.dealing.dealer import ListDealer
from lucie.dealing.fans import given
from lucie.games.declaration import Declaration, usual_help

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="AD 7C KS | KH QH JH",
    help=usual_help("fan", "KD AC 6S | → | 9H 7S"),
    dealer=ListDealer(STEPS),
    solver=Solver,
    given=given,
    is_variant=True,
)
