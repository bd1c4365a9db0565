"""Gaps: sort four rows into suits, Two to King, by moving cards into the gaps."""

from lucie.core.cards import ACE, DECK, KING, TWO, rank
from lucie.core.game import Game
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import PLACE, State, in_rows, numbered
from lucie.core.shuffle import Chance
from lucie.core.tasks import Task

_WIDTH, _PLACES = 13, 52
_EDGES = range(0, _PLACES, _WIDTH)
_TWOS = DECK[TWO - 1 :: 13]


class Rules(Game):
    piles = numbered(PLACE, _PLACES)
    wide = narrow = in_rows(_PLACES, _WIDTH)
    reshuffles = 2

    def start(self) -> State:
        return State(tuple(bytes([card] * (rank(card) != ACE)) for card in self.shuffled_deck()))

    def wanted(self, state: State, pile: int) -> bytes:
        if pile in _EDGES:
            return _TWOS
        return bytes(card + 1 for card in state.piles[pile - 1] if rank(card) != KING)

    def needed(self, state: State) -> bytes:
        """What would lengthen each row's run; for a row with none, the Twos that start no other."""
        runs = [_run(state, edge) for edge in _EDGES]
        following = bytes(run[-1] + 1 for run in runs if run and rank(run[-1]) != KING)
        return following + bytes(two for two in _TWOS if not any(two in run for run in runs))

    def moves(self, state: State) -> list[Move]:
        moves = [
            Move(state.piles.index(bytes([card])), gap)
            for gap in self.empty(state, PLACE)
            for card in self.wanted(state, gap)
        ]
        return moves + [RESHUFFLE] * (state.round < self.reshuffles and not self.is_won(state))

    def reshuffling(self, state: State) -> Task[State]:
        yield
        runs = [_run(state, edge) for edge in _EDGES]
        kept = b"".join(runs)
        loose = bytes(card for card in DECK if rank(card) != ACE and card not in kept)
        cards = iter(Chance(self.setup.number, state.round, *kept).shuffled(loose))
        piles: list[bytes] = []
        for run in runs:
            piles += [bytes([card]) for card in run] + [b""]
            piles += [bytes([next(cards)]) for _ in range(_WIDTH - 1 - len(run))]
        return State(tuple(piles), state.round + 1)

    def home(self, state: State) -> int:
        return sum(len(_run(state, edge)) for edge in _EDGES)

    def is_home(self, state: State, pile: int) -> bool:
        return pile % _WIDTH < len(_run(state, pile - pile % _WIDTH))

    def is_won(self, state: State) -> bool:
        return self.home(state) == _PLACES - len(_EDGES)

    def is_idle(self, state: State, move: Move) -> bool:
        return False

    def key(self, state: State) -> object:
        return b"\0".join(state.piles)


def _run(state: State, edge: int) -> bytes:
    """The cards of a row that are in order from its Two."""
    run = state.piles[edge]
    if not run or rank(run[0]) != TWO:
        return b""
    while (following := state.piles[edge + len(run)]) and following[0] == run[-1] + 1:
        run += following
    return run
