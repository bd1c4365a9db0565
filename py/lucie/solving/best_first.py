"""A best-first search over compact boards, which ends in a win or in a proof that there is none.

Estimates only order the work. Every step that a space offers is tried in the end, so a search
that runs out of steps has seen every board within reach.

A plain best-first search gets lost in the countless orders of a few moves after one bad one. So
each time a step is taken, on any board, it becomes dearer, and the search starts afresh now and
then with those prices kept. The last run is a long one at fixed prices, which suits a proof.
"""

from heapq import heappop, heappush
from typing import ClassVar, NamedTuple, Protocol

from lucie.core.cards import suit
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import CELL, FAN, State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort, Outlook, Verdict

from .base import BaseSolver
from .plans import find

# A step is `card << 8 | place`. The place is the card that it lands on, or one of these.
HOME, TO_CELL, TO_GAP = 0x40, 0x41, 0x42
BACK = 0x80  # added to the place when the card comes off its foundation

_PRICE_BITS, _STEP_BITS, _BOARD_BITS = 24, 14, 22
_PRICE_MASK, _STEP_MASK, _BOARD_MASK = 2**_PRICE_BITS - 1, 2**_STEP_BITS - 1, 2**_BOARD_BITS - 1
_PARENT_SHIFT = _PRICE_BITS + _STEP_BITS
_PRIORITY_SHIFT = _PARENT_SHIFT + _BOARD_BITS

_FIRST_RUN = 600  # boards
_POPS_PER_BOARD = 10  # so many steps taken from the queue cost a budget as much as one new board
_BOARDS_PER_PAUSE = 10
_LOST_BOARDS = 50_000


class Space(Protocol):
    """A game's positions as boards: bytes that are equal for positions that play alike."""

    won: bytes
    move_cost: int  # added to an estimate for each step that led there
    repeat_cost: int  # added to a step's price each time it is taken

    def board(self, state: State, sent: list[int] | None = None) -> bytes:
        """The board once the safe cards have gone home. They are added to `sent`, in order."""

    def after(self, board: bytes, step: int, sent: list[int] | None = None) -> bytes:
        """The same, after a step."""

    def options(self, board: bytes) -> tuple[int, list[tuple[int, int]]]:
        """How far from a win the board looks, and that estimate after each step, with the step.

        If the board can be won, one of the steps must begin a shortest win.
        """


class Budget(NamedTuple):
    """In boards. The sizes of a queue entry's fields allow up to 100,000 and 4,000,000."""

    short_runs: int
    long_run: int


class Found(NamedTuple):
    outlook: Outlook
    steps: list[int]  # to the win, or to the most hopeful board
    estimate: int  # of that board
    seen: set[bytes]


def explore(space: Space, start: bytes, budget: Budget, lost: set[bytes]) -> Task[Found]:
    """Short runs of growing length, and then the long one. Boards in `lost` are passed over."""
    prices = [0] * (1 << _STEP_BITS)
    hopes = []
    length, left = _FIRST_RUN, budget.short_runs
    while left > 0:
        found = yield from _run(space, start, min(length, left), lost, prices, space.repeat_cost)
        if found.outlook != "unknown":
            return found
        hopes.append(found._replace(seen=set()))
        length, left = length * 3 // 2, left - length
    found = yield from _run(space, start, budget.long_run, lost, prices, 0)
    if found.outlook != "unknown":
        return found
    return min([*hopes, found], key=lambda hope: hope.estimate)


def _run(
    space: Space, start: bytes, budget: int, lost: set[bytes], prices: list[int], rise: int
) -> Task[Found]:
    """One search. The queue holds steps, and a board is only built when its turn comes."""
    after, options = space.after, space.options
    boards: list[bytes] = []
    origins: list[int] = []  # for each board, its parent and the step from there
    costs: list[int] = []
    seen: set[bytes] = set()
    # An entry packs the priority, the parent (latest first), the step, and the step's price then.
    queue: list[int] = []
    board: bytes | None = start
    index = step = cost = least = hopeful = 0
    work = pause = budget * _POPS_PER_BOARD

    def steps_to(index: int) -> list[int]:
        steps = []
        while index:
            steps.append(origins[index] & _STEP_MASK)
            index = origins[index] >> _STEP_BITS
        return steps[::-1]

    while work > 0:
        if board and board not in seen and board not in lost:
            origins.append(index << _STEP_BITS | step)
            index = len(boards)
            seen.add(board)
            boards.append(board)
            costs.append(cost)
            if board == space.won:
                return Found("winnable", steps_to(index), 0, seen)
            prices[step] += rise
            estimate, steps = options(board)
            if steps and (not index or estimate < least):
                least, hopeful = estimate, index
            parent = (_BOARD_MASK - index) << _PARENT_SHIFT
            for estimate, step in steps:
                price = prices[step]
                priority = estimate + cost + price
                heappush(queue, priority << _PRIORITY_SHIFT | parent | step << _PRICE_BITS | price)
            work -= _POPS_PER_BOARD
        if not queue:
            return Found("unwinnable", [], 0, seen)
        work -= 1
        if work < pause:
            pause = work - _BOARDS_PER_PAUSE * _POPS_PER_BOARD
            yield
        entry = heappop(queue)
        step = entry >> _PRICE_BITS & _STEP_MASK
        if risen := prices[step] - (entry & _PRICE_MASK):
            heappush(queue, entry + (risen << _PRIORITY_SHIFT) + risen)
            board = None
        else:
            index = _BOARD_MASK - (entry >> _PARENT_SHIFT & _BOARD_MASK)
            board, cost = after(boards[index], step), costs[index] + space.move_cost
    return Found("unknown", steps_to(hopeful), least, seen)


class BestFirstSolver(BaseSolver):
    """The solver of a game that has a `Space`."""

    budgets: ClassVar[dict[Effort, Budget]]
    way_back_budget = 300  # beyond that, a new search is quicker and its line is straighter

    def __init__(self, game: Game, space: Space) -> None:
        super().__init__(game)
        self.space = space
        self._homes = {suit(ace): pile for pile, ace in game.homes.items()}
        self._lost: set[bytes] = set()  # every board of the latest proofs

    def known(self, state: State) -> Verdict | None:
        if self._lost and self.space.board(state) in self._lost:
            return Verdict("unwinnable")
        return super().known(state)

    def search(self, state: State, effort: Effort) -> Task[Verdict]:
        start = self.space.board(state)
        found = yield from explore(self.space, start, self.budgets[effort], self._lost)
        if found.outlook == "unwinnable":
            if len(self._lost) + len(found.seen) <= _LOST_BOARDS:
                self._lost |= found.seen
            elif len(found.seen) <= _LOST_BOARDS:
                self._lost = found.seen
            return Verdict("unwinnable")
        return Verdict(found.outlook, (yield from self._line(state, found.steps)))

    def _line(self, state: State, steps: list[int]) -> Task[tuple[Move, ...]]:
        """The steps as moves, with the safe moves between them."""
        sent: list[int] = []
        board = self.space.board(state, sent)
        plan = [card << 8 | HOME for card in sent]
        for step in steps:
            sent.clear()
            board = self.space.after(board, step, sent)
            plan += [step, *(card << 8 | HOME for card in sent)]
            yield
        line = []
        for step in plan:
            line.append(self._move(state, step >> 8, step & 0xFF & ~BACK))
            state = self.game.apply(state, line[-1])
            yield
        return tuple(line)

    def _move(self, state: State, card: int, place: int) -> Move:
        game = self.game
        source, index = find(state, card)
        if place < HOME:
            target = find(state, place)[0]
        elif place == HOME:
            target = self._homes[suit(card)]
        else:
            target = game.empty(state, CELL if place == TO_CELL else FAN)[0]
        return Move(source, target, len(state.piles[source]) - index)
