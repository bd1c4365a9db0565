from lucie.games.dealer import ListDealer
from lucie.games.declaration import AIM, PROMISE, Declaration, Section
from lucie.games.fans.dealing import given

from .deals import STEPS
from .rules import Rules
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="AD 7C KS | KH QH JH",
    help=(
        AIM,
        Section("fan-help-moving", "KD AC 6S | → | 9H 7S"),
        PROMISE,
        Section("fan-help-tips", numbered=True),
        Section("fan-help-history"),
    ),
    dealer=ListDealer(STEPS),
    solver=Solver,
    given=given,
    is_variant=True,
)
