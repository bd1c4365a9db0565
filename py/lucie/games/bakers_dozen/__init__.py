from lucie.games.dealer import ListDealer
from lucie.games.declaration import AIM, PROMISE, Declaration, Section

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="KS 4D 9C | KH 7S 6D",
    help=(
        AIM,
        Section("bakers-dozen-help-moving", "KD AC 6S | → | 9H 7D"),
        PROMISE,
        Section("bakers-dozen-help-tips", numbered=True),
        Section("bakers-dozen-help-history"),
    ),
    dealer=ListDealer(STEPS),
    solver=Solver,
)
