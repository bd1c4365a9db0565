"""Baker's Dozen: thirteen columns, built down in any suit, one card at a time."""

from lucie.core.cards import KING, rank
from lucie.core.game import Game
from lucie.core.piles import FAN, State, foundations, in_rows, numbered

_COLUMNS = 13


class Rules(Game):
    piles = numbered(FAN, _COLUMNS) + foundations()
    wide = narrow = in_rows(_COLUMNS, 7)
    flows = True
    depth = 5.5

    def start(self) -> State:
        deck = self.shuffled_deck()
        columns = (deck[column::_COLUMNS] for column in range(_COLUMNS))
        return self.laid_out(*(bytes(sorted(c, key=lambda x: rank(x) != KING)) for c in columns))

    def fits(self, card: int, onto: int) -> bool:
        return rank(card) + 1 == rank(onto)
