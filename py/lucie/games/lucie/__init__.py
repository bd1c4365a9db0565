"""La Belle Lucie. Its rules are those of `lucie.games.fans.rules`, as they stand."""

from functools import partial

from lucie.games.declaration import AIM, Declaration, Section, Training
from lucie.games.fans.coach import Coach
from lucie.games.fans.dealing import FanDealer, given
from lucie.games.fans.rules import FanRules
from lucie.games.fans.variant import Variant

from .trainer import Trainer, set_up

GAME = Declaration(
    FanRules,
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
    dealer=FanDealer(Variant()),
    coach=partial(Coach, Variant()),
    given=given,
    training=Training(set_up, Trainer, lessons=6, grades=5),
)
