"""The solver for Russian Solitaire.

Why its proofs hold. Every legal move is tried, but for the choice among empty columns, and for
keeping in play a card that can go home. Such a card is of no use: the only one that could lie on
it is home for good. So any winning line still wins with that card sent home first.
"""

from functools import lru_cache
from itertools import pairwise
from typing import ClassVar

from lucie.core.cards import DECK, DOWN, FACE, KING, rank
from lucie.core.game import Game
from lucie.core.piles import FAN, State
from lucie.core.verdict import Effort
from lucie.solving.best_first import TO_GAP, BestFirstSolver, Budget

_HIDDEN, _MISFIT, _CARD, _COLUMN = 16, 4, 2, 4  # what each adds to an estimate


class Columns:
    """A board is the sorted columns and the foundations' next cards, with a zero between."""

    move_cost, repeat_cost = 0, 2

    def __init__(self, game: Game) -> None:
        self._game = game
        self.won = bytes(len(game.of_kind(FAN))) + bytes(c + 1 for c in DECK[KING - 1 :: KING])

    def board(self, state: State, sent: list[int] | None = None) -> bytes:
        game, piles = self._game, state.piles
        wanted = bytes(sorted(ace + len(piles[pile]) for pile, ace in game.homes.items()))
        return _settled([piles[pile] for pile in game.of_kind(FAN)], wanted, sent)

    def after(self, board: bytes, step: int, sent: list[int] | None = None) -> bytes:
        card, place = step >> 8, step & 0xFF
        *columns, wanted = board.split(b"\0")
        at = board.index(card)
        source, moved = board.count(0, 0, at), board[at : board.index(0, at)]
        columns[source] = _bared(columns[source][: -len(moved)])
        columns[0 if place == TO_GAP else board.count(0, 0, board.index(place))] += moved
        return _settled(columns, wanted, sent)

    def options(self, board: bytes) -> tuple[int, list[tuple[int, int]]]:
        *columns, wanted = board.split(b"\0")
        end = len(board) - len(wanted)
        estimate = sum(map(_estimate, columns))
        moves = [(column[-1] - 1, column[-1]) for column in columns if column]
        if not columns[0]:  # empty columns sort first
            moves += [(king, TO_GAP) for king in DECK[KING - 1 :: KING]]
        steps = []
        for card, place in moves:
            at = board.find(card, 0, end)  # not found if it lies face down
            source = columns[board.count(0, 0, at)] if at >= 0 else b""
            if source and place not in source and (place != TO_GAP or source[0] != card):
                under = source[source.index(card) - 1] if source[0] != card else 0
                saving = _HIDDEN if under > DOWN else _MISFIT if under else _COLUMN
                steps.append((estimate - saving, card << 8 | place))
        return estimate, steps


class Solver(BestFirstSolver):
    budgets: ClassVar[dict[Effort, Budget]] = {
        "usual": Budget(3_000, 25_000),
        "thorough": Budget(10_000, 90_000),
        "utmost": Budget(50_000, 2_000_000),
    }

    def __init__(self, game: Game) -> None:
        super().__init__(game, Columns(game))


def _settled(columns: list[bytes], wanted: bytes, sent: list[int] | None) -> bytes:
    """The board, once every card that can has gone home."""
    while True:
        for index, column in enumerate(columns):
            if column and (card := column[-1]) in wanted:
                columns[index] = _bared(column[:-1])
                wanted = wanted.replace(bytes([card]), bytes([card + 1]))
                if sent is not None:
                    sent.append(card)
                break
        else:
            return b"\0".join([*sorted(columns), wanted])


def _bared(cards: bytes) -> bytes:
    return cards[:-1] + bytes([cards[-1] & FACE]) if cards and cards[-1] > DOWN else cards


@lru_cache(maxsize=4096)
def _estimate(cards: bytes) -> int:
    total = _CARD * len(cards) + _COLUMN * bool(cards and rank(cards[0]) != KING)
    for under, card in pairwise(cards):
        total += _HIDDEN if under > DOWN else _MISFIT * (card + 1 != under)
    return total
