from lucie.dealing.dealer import ListDealer
from lucie.games.declaration import Declaration, Section, usual_help

from .deals import STEPS
from .refusals import explain
from .rules import Rules
from .solver import Solver

_AIM = Section("gaps-help-aim", "2H | 3H | 4H | … | KH")
GAME = Declaration(
    Rules,
    picture="2H | 3H | 4H",
    help=usual_help("gaps", "6S | ← | 7S", Section("gaps-help-reshuffles"), aim=_AIM),
    dealer=ListDealer(STEPS),
    solver=Solver,
    explain=explain,
)
