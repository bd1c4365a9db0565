from lucie.games.dealer import ListDealer
from lucie.games.declaration import AIM, PROMISE, Declaration, Section

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="8C 8C 7C | 5H QD JD",
    help=(
        AIM,
        Section("forty-eight-help-moving", "KD AC 6S | → | 9H 7S"),
        Section("forty-eight-help-stock"),
        PROMISE,
        Section("forty-eight-help-tips", numbered=True),
        Section("forty-eight-help-history"),
    ),
    dealer=ListDealer(STEPS),
    solver=Solver,
)
