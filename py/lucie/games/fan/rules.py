"""The Fan: La Belle Lucie in one round, in which an emptied fan takes a King."""

from lucie.core.cards import KING, Fans, Heights, in_threes, rank
from lucie.core.moves import Move
from lucie.core.piles import FAN, State
from lucie.core.setup import Setup
from lucie.core.tasks import Task
from lucie.games.lucie.rules import LucieRules


class Rules(LucieRules):
    flows = False  # a gap must stay in view, even one that a typed layout starts with
    reshuffles = 0

    def __init__(self, setup: Setup) -> None:
        layouts = setup.layouts or self._plain_shuffle
        super().__init__(setup._replace(layouts=layouts, reshuffles=0, takes_back=False))

    def moves(self, state: State) -> list[Move]:
        fills = self.fills(state, FAN)
        return super().moves(state) + [m for m in fills if rank(state.piles[m.source][-1]) == KING]

    def _plain_shuffle(self, round_: int, home: Heights) -> Task[Fans]:
        yield
        return in_threes(self.shuffled_deck())
