"""La Belle Lucie, and so the ground rules of its family.

Eighteen fans, all face up. A fan's front card goes to its foundation, or on the next higher card
of its suit when that is a front card too. An emptied fan stays empty. Twice a game the cards that
are not home may be shuffled and dealt again. On Easy, a foundation's top card may come back.
"""

from lucie.core.cards import SUITS, Fans, Heights, heights
from lucie.core.game import Game
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import FAN, State, foundations, in_rows, numbered
from lucie.core.setup import Setup
from lucie.core.tasks import Task, finish


class LucieRules(Game):
    piles = numbered(FAN, 18) + foundations()
    wide = in_rows(18, 9)
    narrow = in_rows(18, 6)
    depth = 3.5
    flows = curves = True
    taps_back = True
    reshuffles = 2

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.reshuffles, self.takes_back = setup.reshuffles, setup.takes_back

    def start(self) -> State:
        return finish(self.dealing())

    def moves(self, state: State) -> list[Move]:
        moves = self.single_moves(state)
        if state.round < self.reshuffles and any(fans(state)):
            moves.append(RESHUFFLE)
        return moves

    def dealing(self) -> Task[State]:
        return round_from(self, 0, self.setup.home)

    def reshuffling(self, state: State) -> Task[State]:
        return round_from(self, state.round + 1, heights(fans(state)))


def round_from(game: Game, round_: int, home: Heights) -> Task[State]:
    """Between rounds only the foundations count."""
    assert game.setup.layouts
    return game.with_rest_home((yield from game.setup.layouts(round_, home)), round_)


def fans(state: State) -> Fans:
    return state.piles[: -len(SUITS)]
