from lucie.games.dealer import ListDealer
from lucie.games.declaration import AIM, PROMISE, Declaration, Section

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="6S JH 2D | 9H 7S",
    help=(
        AIM,
        Section("russian-help-moving", "6S JH 2D | → | 9H 7S"),
        PROMISE,
        Section("russian-help-tips", numbered=True),
        Section("russian-help-history"),
    ),
    dealer=ListDealer(STEPS),
    solver=Solver,
)
