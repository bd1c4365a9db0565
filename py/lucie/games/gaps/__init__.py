from lucie.games.declaration import Declaration, Section

from .reasons import explain
from .rules import Rules

GAME = Declaration(
    Rules,
    picture="2H | 3H | 4H",
    help=(
        Section("gaps-help-aim", "2H | 3H | 4H | … | KH"),
        Section("gaps-help-moving", "6S | ← | 7S"),
        Section("gaps-help-reshuffles"),
    ),
    explain=explain,
)
