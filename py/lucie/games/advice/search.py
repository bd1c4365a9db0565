"""The bounded searches that serve every game without a solver of its own.

They see only what the player sees: face-down cards are blanked, and a line stops short of any
move that brings unknown cards.
"""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from lucie.core.cards import DOWN
from lucie.core.game import Game
from lucie.core.piles import Move, State
from lucie.core.tasks import Task

HINT_BUDGET = 40_000  # positions
_SHORT_BUDGET = 3_000  # when unknown cards lie ahead, so that no win could be shown anyway
_DEAD_END_BUDGET = 200
_STEP_COST = 0.1  # keeps lines from wandering
_BLANKED = bytes(min(card, DOWN) for card in range(256))


class Plan(NamedTuple):
    moves: list[Move]
    wins: bool


class _Node(NamedTuple):
    state: State
    parent: "_Node | None"
    move: Move | None
    depth: int


def masked(state: State) -> State:
    return State(tuple(pile.translate(_BLANKED) for pile in state.piles), state.round)


def plan(game: Game, start: State, been: Container[object]) -> Task[Plan]:
    """Best-first search for a win, or else for the best-looking position in reach.

    No line passes through a position whose key is in `been`, so hints cannot go in a circle.
    """
    start = masked(start)
    unknown_ahead = any(DOWN in pile for pile in start.piles)
    budget = _SHORT_BUDGET if unknown_ahead else HINT_BUDGET
    best = _Node(start, None, None, 0)
    best_score = game.score(start)
    seen = {game.key(start)}
    queue = [(best_score, 0, best)]
    while queue and len(seen) < budget:
        yield
        node = heappop(queue)[2]
        for move in _worth_trying(game, node.state):
            state = game.apply(node.state, move)
            key = game.key(state)
            if key in seen or key in been:
                continue
            seen.add(key)
            child = _Node(state, node, move, node.depth + 1)
            if game.is_won(state):
                return Plan(_line(child), wins=True)
            score = game.score(state)
            if score < best_score:
                best, best_score = child, score
            heappush(queue, (score + _STEP_COST * child.depth, len(seen), child))
    return Plan(_line(best), wins=False)


def is_dead_end(game: Game, start: State, most_home: int) -> Task[bool]:
    """Whether it is certain that no line shows a new card or gets past `most_home`."""
    stack = [masked(start)]
    seen = {game.key(stack[0])}
    while stack:
        yield
        state = stack.pop()
        moves = game.moves(state)
        if (
            len(seen) > _DEAD_END_BUDGET
            or game.home(state) > most_home
            or any(pile and pile[-1] == DOWN for pile in state.piles)
            or any(map(game.is_gamble, moves))
        ):
            return False
        for move in moves:
            after = game.apply(state, move)
            if (key := game.key(after)) not in seen:
                seen.add(key)
                stack.append(after)
    return True


def _worth_trying(game: Game, state: State) -> Iterator[Move]:
    moves = game.moves(state)
    for move in moves:
        if game.is_safe(state, move):
            yield move
            return
    for move in moves:
        if not (game.is_gamble(move) or game.is_idle(state, move)):
            yield move


def _line(node: _Node) -> list[Move]:
    moves = []
    while node.parent and node.move:
        moves.append(node.move)
        node = node.parent
    return moves[::-1]
