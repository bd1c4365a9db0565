"""Forty & Eight: two decks, eight columns built down in suit, and two passes through a stock."""

from lucie.core.cards import DOWN
from lucie.core.game import Game
from lucie.core.moves import Move, TurnOver, TurnUp
from lucie.core.piles import FAN, STOCK, WASTE, State, foundations, in_rows, numbered

_COLUMNS, _DEPTH = 8, 4
_STOCK, _WASTE = _COLUMNS, _COLUMNS + 1
_PASSES = 2


class Rules(Game):
    piles = numbered(FAN, _COLUMNS) + numbered(STOCK, 1) + numbered(WASTE, 1) + foundations(2)
    wide = narrow = in_rows(_WASTE + 1, _COLUMNS)
    depth = 6
    decks = 2

    def start(self) -> State:
        deck, dealt = self.shuffled_deck(), _COLUMNS * _DEPTH
        columns = (deck[column:dealt:_COLUMNS] for column in range(_COLUMNS))
        return self.laid_out(*columns, bytes(card | DOWN for card in reversed(deck[dealt:])))

    def lifts(self, state: State, pile: int) -> int:
        if self.kinds[pile] == FAN:
            return self.run_length(state.piles[pile])
        return super().lifts(state, pile)

    def moves(self, state: State) -> list[Move]:
        moves = [*self.single_moves(state), *self.run_moves(state, 0), *self.fills(state, FAN)]
        if state.piles[_STOCK]:
            moves.append(TurnUp(_STOCK, _WASTE))
        elif state.piles[_WASTE] and state.round + 1 < _PASSES:
            moves.append(TurnOver(_WASTE, _STOCK, len(state.piles[_WASTE])))
        return moves
