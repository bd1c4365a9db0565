"""La Belle Lucie.

Eighteen fans, all face up. A fan's front card goes to its foundation, or on the next higher card
of its suit when that is a front card too. An emptied fan stays empty. Twice a game the cards that
are not home may be shuffled and dealt again. On Easy, a foundation's top card may come back.
"""

from lucie.core.cards import DECK, Fans, Heights, heights, in_threes, not_home
from lucie.core.deal import Deal
from lucie.core.game import Game
from lucie.core.piles import FAN, RESHUFFLE, Move, State, foundations, in_rows, numbered
from lucie.core.shuffle import Chance
from lucie.core.tasks import Task, finish

from .layout import MOST_FANS
from .levels import NONE_HOME, dealer


class Rules(Game):
    piles = numbered(FAN, MOST_FANS) + foundations()
    wide = in_rows(MOST_FANS, 9)
    narrow = in_rows(MOST_FANS, 6)
    depth = 3.5

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.reshuffles = deal.reshuffles
        self.takes_back = deal.level == "easy"

    def start(self) -> State:
        return _table(self.deal.layout or finish(self._layout(0, NONE_HOME)), 0)

    def moves(self, state: State) -> list[Move]:
        may_reshuffle = state.round < self.reshuffles and any(fans(state))
        return self.single_moves(state) + [RESHUFFLE] * may_reshuffle

    def apply(self, state: State, move: Move) -> State:
        if move != RESHUFFLE:
            return super().apply(state, move)
        return _table(finish(self._layout(state.round + 1, heights(fans(state)))), state.round + 1)

    def prepare(self, state: State | None) -> Task[None]:
        if state:
            yield from self._layout(state.round + 1, heights(fans(state)))
        elif not self.deal.layout:
            yield from self._layout(0, NONE_HOME)

    def _layout(self, round_: int, home: Heights) -> Task[Fans]:
        if self.deal.layout:
            chance = Chance(*b"\0".join(self.deal.layout), round_, *home)
            return in_threes(chance.shuffled(not_home(home)))
        return (yield from dealer(self.deal.level, self.deal.number).layout(round_, home))


def fans(state: State) -> Fans:
    return state.piles[:MOST_FANS]


def _table(dealt: Fans, round_: int) -> State:
    emptied = (b"",) * (MOST_FANS - len(dealt))
    home = tuple(DECK[13 * suit :][:height] for suit, height in enumerate(heights(dealt)))
    return State(dealt + emptied + home, round_)
