"""FreeCell: eight columns built down in alternate colours, and four cells of one card each."""

from lucie.core.cards import is_red, rank
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import CELL, FAN, State, foundations, in_rows, numbered
from lucie.core.tasks import finish

_COLUMNS = 8


class Rules(Game):
    piles = numbered(FAN, _COLUMNS) + numbered(CELL, 4) + foundations()
    wide = narrow = in_rows(_COLUMNS, _COLUMNS)
    depth = 9

    def start(self) -> State:
        if self.setup.layouts:
            return self.with_rest_home(finish(self.setup.layouts(0, self.setup.home)))
        deck = _microsoft_order(self.setup.number)
        return self.laid_out(*(deck[column::_COLUMNS] for column in range(_COLUMNS)))

    def fits(self, card: int, onto: int) -> bool:
        return rank(card) + 1 == rank(onto) and is_red(card) != is_red(onto)

    def lifts(self, state: State, pile: int) -> int:
        return self.run_length(state.piles[pile])

    def moves(self, state: State) -> list[Move]:
        return [
            *self.single_moves(state),
            *self.run_moves(state, len(self.empty(state, CELL))),
            *self.fills(state, FAN),
            *self.fills(state, CELL),
        ]


def _microsoft_order(number: int) -> bytes:
    """The cards in the order that Microsoft's FreeCell deals them, row by row."""
    deck = [16 * (index % 4) + index // 4 + 1 for index in range(52)]
    order = bytearray()
    while deck:
        number = (number * 214013 + 2531011) % 2**31
        pick = (number >> 16) % len(deck)
        deck[pick], deck[-1] = deck[-1], deck[pick]
        order.append(deck.pop())
    return bytes(order)
