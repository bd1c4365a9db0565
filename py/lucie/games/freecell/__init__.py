from lucie.dealing.dealer import ListDealer
from lucie.dealing.ladder import Ladder
from lucie.games.declaration import Declaration, usual_help
from lucie.games.trainers import with_near_goals

from .deals import STEPS
from .rules import Rules
from .rungs import RUNGS
from .solver import Solver

GAME = Declaration(
    Rules,
    picture="9S 8H 7C | QD JC",
    help=usual_help("freecell", "KD 8H 7C | → | 2D 9S"),
    dealer=ListDealer(STEPS),
    solver=Solver,
    training=with_near_goals(Ladder(RUNGS, "teach-cell", "teach-colours", "teach-run")),
)
