"""Takes out the moves that park cards for nothing.

The shared way to shorten a line replays a long stretch of it for every move, which is too slow for
lines of 270 moves. Here a stretch is replayed only if it leaves the piles concerned alone.
"""

from collections.abc import Iterator, Sequence

from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import FAN, WASTE, State
from lucie.core.tasks import Task
from lucie.solving.plans import Planner


def without_detours(planner: Planner, start: State, moves: Sequence[Move]) -> Task[list[Move]]:
    """The line, in which cards that only pass through a column go straight to their next place."""
    line, states = list(moves), planner.positions(start, moves)
    for first in reversed(range(len(line))):  # what was parked last must be gone first
        yield
        for end, stretch in _shortcuts(planner.game, line, first):
            passed = yield from _positions(planner, states[first], stretch)
            if passed and passed[-1] == states[end]:
                line[first:end], states[first : end + 1] = stretch, passed
                break
    return line


def _shortcuts(game: Game, line: list[Move], first: int) -> Iterator[tuple[int, list[Move]]]:
    """Where a detour that begins with this move ends, and what might be played in its place."""
    source, parking, size = line[first]
    if game.kinds[parking] != FAN:
        return
    last = next((at for at in range(first + 1, len(line)) if parking in line[at][:2]), None)
    if last is None or line[last][::2] != (parking, size):
        return
    target, between = line[last].target, line[first + 1 : last]
    touched = {pile for move in between for pile in move[:2]}
    straight = [Move(source, target, size)] * (source != target)
    if source not in touched or game.kinds[source] == WASTE:  # drawn cards may come and go
        yield last + 1, between + straight
    if target not in touched:
        yield last + 1, straight + between


def _positions(planner: Planner, state: State, line: list[Move]) -> Task[list[State] | None]:
    """The positions along a line, the first included, if the rules allow it."""
    states = [state]
    for move in line:
        if move not in planner.legal(states[-1]):
            return None
        states.append(planner.game.apply(states[-1], move))
        yield
    return states
