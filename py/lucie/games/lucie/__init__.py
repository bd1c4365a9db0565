from lucie.core.advice import Adviser
from lucie.core.game import Game
from lucie.games.dealer import LevelDealer
from lucie.games.declaration import AIM, Declaration, Section

from . import layout
from .coach import Coach
from .rules import Rules


def _coach(game: Game) -> Adviser:
    if not game.deal.is_training:
        return Coach(game)
    from .trainer import Trainer  # loaded on first use

    return Trainer(game)


GAME = Declaration(
    Rules,
    picture="KH 2S 8S | JD 4C QH",
    help=(
        Section("lucie-help-aim", AIM.picture),
        Section("lucie-help-moving", "KD AC 6S | → | 9H 7S"),
        Section("lucie-help-reshuffles"),
        Section("lucie-help-levels"),
        Section("lucie-help-coach"),
        Section("lucie-help-tips", "3H 9C KH | 4S 8D 7D", numbered=True),
        Section("lucie-help-training"),
        Section("lucie-help-history"),
    ),
    dealer=LevelDealer(),
    coach=_coach,
    own_fans=layout.checked,
    lessons=6,
    grades=5,
)
