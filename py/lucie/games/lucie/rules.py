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

from .levels import NONE_HOME, Rounds

FANS = 18


class Rules(Game):
    piles = numbered(FAN, FANS) + foundations()
    wide = in_rows(FANS, 9)
    narrow = in_rows(FANS, 6)
    depth = 3.5
    flows = True
    taps_back = True

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.reshuffles = deal.reshuffles
        self.takes_back = deal.level == "easy"
        self._rounds = Rounds(deal.level, deal.number)

    def start(self) -> State:
        return finish(self.dealing())

    def moves(self, state: State) -> list[Move]:
        may_reshuffle = state.round < self.reshuffles and any(fans(state))
        return self.single_moves(state) + [RESHUFFLE] * may_reshuffle

    def apply(self, state: State, move: Move) -> State:
        return finish(self.reshuffling(state)) if move == RESHUFFLE else super().apply(state, move)

    def dealing(self) -> Task[State]:
        if self.deal.kind == "own":
            return _table(self.deal.fans, 0)
        return _table((yield from self._rounds.fans(0, NONE_HOME)), 0)

    def reshuffling(self, state: State) -> Task[State]:
        return self.round_from(state.round + 1, heights(fans(state)))

    def round_from(self, round_: int, home: Heights) -> Task[State]:
        """Between rounds only the foundations count."""
        if self.deal.kind == "own":
            return _table(self._plain_shuffle(round_, home), round_)
        return _table((yield from self._rounds.fans(round_, home)), round_)

    def _plain_shuffle(self, round_: int, home: Heights) -> Fans:
        chance = Chance(*b"\0".join(self.deal.fans), round_, *home)
        return in_threes(chance.shuffled(not_home(home)))


def fans(state: State) -> Fans:
    return state.piles[:FANS]


def _table(dealt: Fans, round_: int) -> State:
    emptied = (b"",) * (FANS - len(dealt))
    home = tuple(DECK[13 * suit :][:height] for suit, height in enumerate(heights(dealt)))
    return State(dealt + emptied + home, round_)
