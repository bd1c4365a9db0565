from lucie.dealing.dealer import ListDealer
from lucie.dealing.fans import given
from lucie.dealing.ladder import Ladder
from lucie.games.declaration import Declaration, usual_help
from lucie.games.trainers import with_near_goals

from .deals import STEPS
from .rules import Rules
from .rungs import RUNGS
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="AD 7C KS | KH QH JH",
    help=usual_help("fan", "KD AC 6S | → | 9H 7S"),
    dealer=ListDealer(STEPS),
    solver=Solver,
    given=given,
    training=with_near_goals(Ladder(RUNGS, "teach-build", "teach-king", "teach-order")),
    is_variant=True,
)
