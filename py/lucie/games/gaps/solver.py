"""The solver for Gaps: a beam through each round, and on through the reshuffles.

Why a loss is proved. The search of every move leaves nothing out but repeats. A reshuffle depends
on the round and on the four runs alone, so it is tried once for each set of runs. The search of
likely moves also puts a reshuffle off while one move would lengthen a run; it proves nothing.
"""

from typing import ClassVar

from lucie.core.cards import DECK, KING, TWO, rank
from lucie.core.game import Game
from lucie.core.moves import RESHUFFLE
from lucie.core.piles import State
from lucie.core.verdict import Effort
from lucie.solving.beam import Node
from lucie.solving.beam_solver import BeamSolver

# A board is the four rows with a wall before, between and after them. An Ace serves as the wall,
# since none is in play, and so a card's place in its row is its rank less one.
_GAP, _WALL = 0, 1
_ROW = 14
_SIZE = 4 * _ROW + 1
_TWOS = DECK[TWO - 1 :: KING]
_BYTE = [bytes([value]) for value in range(64)]
_RUNS = [bytes(range(card - rank(card) + TWO, card + 1)) for card in range(64)]  # up to each card
_SKETCH = bytes(
    ord("_" if value == _GAP else "|" if value == _WALL else "K" if rank(value) == KING else ".")
    for value in range(256)
)
_STAGES_PER_ROUND = 1_000  # a stage is a number of moves into a round

# What makes a position look far from a win.
_LOOSE_CARD, _STRAY_KING, _DEAD_GAP = 2, 2, 3


class Solver(BeamSolver):
    width = 3
    budgets: ClassVar[dict[Effort, int]] = {
        "usual": 120_000,
        "thorough": 450_000,
        "utmost": 6_000_000,
    }

    def space(self, *, every_move: bool) -> "Boards":
        return Boards(self.game, every_move)


class Boards:
    """A node is the cost, the round and the board."""

    def __init__(self, game: Game, every_move: bool) -> None:
        self._game = game
        self._every_move = every_move
        self._reshuffled: set[tuple[int, tuple[bytes, ...]]] = set()

    def node(self, state: State) -> Node:
        cards = b"".join(pile or _BYTE[_GAP] for pile in state.piles)
        rows = (cards[edge : edge + KING] for edge in range(0, len(cards), KING))
        board = _BYTE[_WALL].join((b"", *rows, b""))
        return _node(board, state.round, _loose(board))

    def children(self, node: Node, stage: int) -> list[tuple[Node, int]]:
        round_, loose, board = node[2], node[3], node[4:]
        children = []
        gains = False
        gap = 0
        for _ in range(4):
            gap = board.index(_GAP, gap + 1)
            left = board[gap - 1]
            if left == _GAP or left & 15 == KING:
                continue
            at_run = left == _WALL or (
                left & 15 == gap % _ROW and board.endswith(_RUNS[left], 0, gap)
            )
            gains |= at_run
            for card in _TWOS if left == _WALL else _BYTE[left + 1]:
                lifted = board.replace(_BYTE[card], _BYTE[_GAP])
                after = lifted[:gap] + _BYTE[card] + lifted[gap + 1 :]
                # Only a Two ever leaves a run, since any other card there is behind its one place.
                children.append(
                    (_node(after, round_, _loose(after) if at_run else loose), stage + 1)
                )
        if round_ < self._game.reshuffles and (self._every_move or not gains):
            runs = round_, _runs(board)
            if runs not in self._reshuffled:
                self._reshuffled.add(runs)
                children.append((self._reshuffle(board, round_), (round_ + 1) * _STAGES_PER_ROUND))
        return children

    def _reshuffle(self, board: bytes, round_: int) -> Node:
        piles = tuple(_BYTE[card] if card else b"" for card in board if card != _WALL)
        return self.node(self._game.apply(State(piles, round_), RESHUFFLE))


def _node(board: bytes, round_: int, loose: int) -> Node:
    sketch = board.translate(_SKETCH)
    cost = loose and (
        _LOOSE_CARD * loose
        + _STRAY_KING * (4 - sketch.count(b"K|") - sketch.count(b"K_|"))
        + _DEAD_GAP * (sketch.count(b"K_") - sketch.count(b"K_|") + sketch.count(b"K__"))
    )
    return bytes((0, cost, round_, loose)) + board


def _loose(board: bytes) -> int:
    """How many cards are in no run."""
    return 4 * (KING - 1) - sum(map(len, _runs(board)))


def _runs(board: bytes) -> tuple[bytes, ...]:
    runs = []
    for edge in range(1, _SIZE, _ROW):
        end = edge
        if board[edge] & 15 == TWO:
            end += 1
            while board[end] == board[end - 1] + 1:
                end += 1
        runs.append(board[edge:end])
    return tuple(runs)
