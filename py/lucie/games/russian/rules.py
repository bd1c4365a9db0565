"""Russian Solitaire: any face-up card moves with its load, onto the next higher of its suit."""

from lucie.core.cards import DOWN, KING, rank
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import FAN, State, foundations, in_rows, numbered

_SIZES = (1, 6, 7, 8, 9, 10, 11)


class Rules(Game):
    piles = numbered(FAN, len(_SIZES)) + foundations()
    wide = narrow = in_rows(len(_SIZES), len(_SIZES))
    depth = 8
    takes_back = False

    def start(self) -> State:
        deck = iter(self.shuffled_deck())
        return self.laid_out(
            *(
                bytes(next(deck) | DOWN * (index < hidden) for index in range(size))
                for hidden, size in enumerate(_SIZES)
            )
        )

    def lifts(self, state: State, pile: int) -> int:
        return sum(card < DOWN for card in state.piles[pile]) if self.kinds[pile] == FAN else 0

    def moves(self, state: State) -> list[Move]:
        columns = state.piles[: len(_SIZES)]
        fronts = {
            card: column
            for column, cards in enumerate(columns)
            if cards
            for card in self.takers[cards[-1]]
        }
        gaps = self.empty(state, FAN)
        moves = [move for move in self.single_moves(state) if self.goes_home(move)]
        for source, cards in enumerate(columns):
            for size, card in enumerate(reversed(cards), 1):
                if card >= DOWN:
                    break
                if rank(card) == KING:
                    moves += (Move(source, gap, size) for gap in gaps)
                elif fronts.get(card, source) != source:
                    moves.append(Move(source, fronts[card], size))
        return moves
