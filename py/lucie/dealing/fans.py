"""The start of a fan game: from a level and a number, or from a given layout."""

from functools import lru_cache

from lucie.core.cards import Fans, Heights, in_threes, not_home
from lucie.core.deal import ANY, LEVELS, Deal
from lucie.core.setup import Setup
from lucie.core.shuffle import Chance
from lucie.core.tasks import Task
from lucie.dealing.dealer import Dealer

from .levels import Rounds
from .variant import Variant

_rounds = lru_cache(maxsize=64)(Rounds)  # a deal is often dealt again, and finding it is slow


class FanDealer(Dealer):
    """Each level has its own row of numbers, and every one of them keeps the promise."""

    levels = (*LEVELS, ANY)
    level_decides_cards = True

    def __init__(self, variant: Variant) -> None:
        self.variant, self.finale = variant, variant.finale

    def set_up(self, deal: Deal) -> Setup:
        return Setup(
            deal.game,
            layouts=_rounds(self.variant, deal.level, deal.number).fans,
            home=self.variant.home,
            reshuffles=self.variant.last_round,
            takes_back=deal.level == "easy",
        )


def given(game: str, first: Fans, reshuffles: int) -> Setup:
    """The later rounds are plain shuffles."""

    def layouts(round_: int, home: Heights) -> Task[Fans]:
        yield
        if not round_:
            return first
        return in_threes(Chance(*b"\0".join(first), round_, *home).shuffled(not_home(home)))

    return Setup(game, layouts=layouts, reshuffles=reshuffles)
