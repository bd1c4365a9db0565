"""After a few stray moves, a way back onto a known line is much cheaper than a new search."""

from heapq import heappop, heappush

from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task

from .memory import Memory, Spot
from .plans import Planner

_LATEST_LINES = 2
_FARTHEST = 10  # cards out of place, beyond which no way back is looked for


def way_back(
    planner: Planner, memory: Memory, start: State, budget: int
) -> Task[list[Move] | None]:
    """A winning line that puts the stray cards back, found within `budget` positions.

    Cards that have gone home meanwhile may stay there, if the line can do without them.
    """
    spot = yield from _nearest(planner, memory, start)
    if spot is None:
        return None
    game, goal = planner.game, planner.links(spot.state)
    steps = planner.steps(planner.positions(spot.state, spot.rest), spot.rest)
    seen = {planner.key(start)}
    queue: list[tuple[int, int, State, list[Move]]] = [(0, 0, start, [])]
    while queue and len(seen) < budget:
        _, _, state, way = heappop(queue)
        if known := memory.verdict(state):
            if known.outlook == "winnable":
                return [*way, *known.line]
            continue
        if not way or planner.links(state) <= goal:
            rest = yield from planner.follow(state, steps, send=False)
            if rest is not None and game.is_won(planner.positions(state, rest)[-1]):
                return way + rest
        for move in game.moves(state):
            after = game.apply(state, move)
            if (key := planner.key(after)) not in seen:
                seen.add(key)
                astray = len(planner.links(after) - goal)
                heappush(queue, (2 * astray + len(way), len(seen), after, [*way, move]))
                yield
    return None


def _nearest(planner: Planner, memory: Memory, state: State) -> Task[Spot | None]:
    """The known position with the fewest cards lying otherwise, and then the fewest moves left."""
    links = planner.links(state)
    nearest, least = None, (2 * _FARTHEST + 1, 0)
    for spot in memory.spots(_LATEST_LINES):
        if spot.state.round == state.round:
            distance = len(links ^ planner.links(spot.state)), spot.left
            if distance < least:
                nearest, least = spot, distance
            yield
    return nearest
