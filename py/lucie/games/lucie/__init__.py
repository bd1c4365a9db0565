from lucie.core.deal import LEVELS, Deal
from lucie.games.dealer import Dealer
from lucie.games.declaration import AIM, Declaration, Section

from . import layout
from .coach import Coach
from .rules import Rules


class _Dealer(Dealer):
    """Each level has its own row of numbers."""

    levels = LEVELS

    def numbered(self, game: str, level: str, number: int) -> Deal:
        return Deal(game, number, level)


GAME = Declaration(
    Rules,
    picture="KH 2S 8S | JD 4C QH",
    help=(
        Section("lucie-help-aim", AIM.picture),
        Section("lucie-help-moving", "KD AC 6S | → | 9H 7S"),
        Section("lucie-help-reshuffles"),
        Section("lucie-help-levels"),
        Section("lucie-help-tips", "3H 9C KH | 4S 8D 7D", numbered=True),
        Section("lucie-help-history"),
    ),
    dealer=_Dealer(),
    adviser=Coach,
    is_coached=True,
    own_fans=layout.checked,
)
