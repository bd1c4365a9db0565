"""Two simulated players of Gaps. Both reshuffle only when they have no move left.

A reshuffle depends on the very runs that are kept, so a deal that suits one way of playing may not
suit another. That is why deals are graded by two players who think differently.
"""

from collections.abc import Iterator

from lucie.core.cards import DECK, KING, TWO, rank
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import State

from .player import HOME, Line, Option, Plan, Player, Ponderer

Board = bytes | bytearray  # the 52 places, with 0 for a gap

_WIDTH = 13
_LAST = _WIDTH - 1
_TWOS = DECK[TWO - 1 :: KING]
_RUNS = [bytes(range(card - rank(card) + TWO, card + 1)) for card in range(64)]  # up to each card
_DEAD_GAP, _KING_AT_END, _ROOM_FOR_RUN = 12, -10, -6


class _GapsPlayer(Player):
    patience = 100

    def gamble(self, view: State, *, stuck: bool) -> Move | None:
        return (
            RESHUFFLE
            if stuck and view.round < self.game.reshuffles and not self.game.is_won(view)
            else None
        )


class ChainPlayer(_GapsPlayer):
    """Follows each gap: the card that fills it leaves another, and so on."""

    sight = 10  # moves along a chain

    def plans(self, view: State) -> Iterator[Plan]:
        board = bytearray(_board(view))
        for gap in _gaps(board):
            chains: list[Plan] = []
            self._follow(board, gap, 0, (), chains)
            if chains:
                cost, line = min(chains)
                yield cost + self.slip * self.chance(), line

    def _follow(
        self, board: bytearray, gap: int, so_far: float, line: Line, chains: list[Plan]
    ) -> None:
        for source in _fillers(board, gap):
            cost, longer = so_far + 0.3 + _cost(board, source, gap), (*line, Move(source, gap))
            board[gap], board[source] = board[source], 0
            chains.append((cost, longer))
            if len(longer) < self.reach:
                self._follow(board, source, cost, longer, chains)
                if gap % _WIDTH < _LAST and not board[gap + 1] and gap + 1 != source:
                    self._follow(board, gap + 1, cost, longer, chains)
            board[source], board[gap] = board[gap], 0


class GapsPonderer(_GapsPlayer, Ponderer[bytes]):
    """Thinks of all four gaps at once, and so not as far ahead."""

    sight = 60
    slip = 2.5

    def position(self, view: State) -> bytes:
        return _board(view)

    def after(self, position: bytes, move: Move) -> bytes:
        board = bytearray(position)
        board[move.target], board[move.source] = board[move.source], 0
        return bytes(board)

    def options(self, position: bytes) -> list[Option]:
        return [
            (
                _cost(position, source, gap) - 0.5 + _ROOM_FOR_RUN * _ends_run(position, source),
                Move(source, gap),
            )
            for gap in _gaps(position)
            for source in _fillers(position, gap)
        ]


def first_harvest(player: Player) -> int:
    """How many cards a player has in order when it first reshuffles."""
    state = player.game.start()
    for move, after in player.play(state):
        if move == RESHUFFLE:
            break
        state = after
    return player.game.home(state)


def _board(view: State) -> bytes:
    return b"".join([pile or b"\0" for pile in view.piles])


def _gaps(board: Board) -> list[int]:
    gap = -1
    return [gap := board.index(0, gap + 1) for _ in range(4)]


def _fillers(board: Board, gap: int) -> list[int]:
    """The places of the cards that a gap takes. A Two at the left edge is left there."""
    if gap % _WIDTH == 0:
        return [place for place in map(board.index, _TWOS) if place % _WIDTH]
    left = board[gap - 1]
    return [board.index(left + 1)] if left and rank(left) != KING else []


def _cost(board: Board, source: int, gap: int) -> float:
    cost: float = HOME * _ends_run(board, gap)
    if source % _WIDTH and rank(board[source - 1]) == KING:
        cost += _DEAD_GAP if source % _WIDTH < _LAST else _DEAD_GAP / 2
    if rank(board[source]) == KING:
        if gap % _WIDTH >= _LAST - 1:
            cost += _KING_AT_END
        elif not board[gap + 1]:
            cost += _DEAD_GAP
        if source % _WIDTH < _LAST and not board[source + 1]:
            cost -= _DEAD_GAP
    return cost


def _ends_run(board: Board, place: int) -> bool:
    """Whether all that lies to the left of a place is in order."""
    column, left = place % _WIDTH, board[place - 1]
    return not column or (left & 15 == column + 1 and board.endswith(_RUNS[left], 0, place))
