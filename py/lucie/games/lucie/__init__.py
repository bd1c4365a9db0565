"""La Belle Lucie, and what its family shares."""

from functools import partial

from lucie.core.game import Game
from lucie.dealing.fans import FanDealer, given
from lucie.dealing.variant import Variant
from lucie.games.declaration import AIM, Declaration, Section

from .endings import ends_well
from .judge import ExactJudge
from .reasons import cause
from .rules import LucieRules
from .trainer import TRAINING, VARIANT

LEARNING = Section("lucie-help-levels"), Section("lucie-help-coach")
TIPS = Section("lucie-help-tips", "3H 9C KH | 4S 8D 7D", numbered=True)
RULES = (
    Section("lucie-help-aim", AIM.picture),
    Section("lucie-help-moving", "KD AC 6S | → | 9H 7S"),
    Section("lucie-help-reshuffles"),
)


def relative(rules: type[Game], variant: Variant, picture: str, *help_: Section) -> Declaration:
    """A game that is dealt, judged and explained as La Belle Lucie is."""
    judge, dealer = partial(ExactJudge, variant), FanDealer(variant)
    shared = Declaration(rules, picture, help_, dealer, given=given, is_variant=True)
    return shared._replace(judge=judge, cause=cause, suits_new=partial(ends_well, variant))


_HELP = *RULES, *LEARNING, TIPS, Section("lucie-help-training"), Section("lucie-help-history")
GAME = relative(LucieRules, VARIANT, "KH 2S 8S | JD 4C QH", *_HELP)._replace(
    training=TRAINING, is_variant=False
)
