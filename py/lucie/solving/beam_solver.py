"""A solver that runs the beam search over a game's compact positions."""

from typing import ClassVar, Protocol

from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort, Verdict

from .base import BaseSolver
from .beam import Beam, Node


class Space(Protocol):
    """A game's positions as nodes, in which every safe card has already gone home."""

    def node(self, state: State) -> Node: ...

    def children(self, node: Node, stage: int) -> list[tuple[Node, int]]: ...


class BeamSolver(BaseSolver):
    """Tries the likely moves first. Only a second search, of every move, can prove a loss."""

    width: ClassVar[int]  # positions taken up at each stage of the first sweep
    budgets: ClassVar[dict[Effort, int]]  # positions, for both searches together

    def space(self, *, every_move: bool) -> Space:
        raise NotImplementedError

    def search(self, state: State, effort: Effort) -> Task[Verdict]:
        budget = self.budgets[effort]
        for every_move in (False, True):
            space = self.space(every_move=every_move)
            beam = Beam(space.node(state), space.children)
            yield from beam.search(self.width, budget)
            if path := beam.path():
                line = yield from self._moves_along(space, state, path)
                return Verdict("winnable" if beam.win else "unknown", line)
            budget -= beam.looked_at
        return Verdict("unwinnable")

    def _moves_along(self, space: Space, state: State, path: list[Node]) -> Task[tuple[Move, ...]]:
        game, planner = self.game, self.planner
        line: list[Move] = []
        for node in path:
            yield
            if node != path[0]:
                moves = sorted(planner.legal(state), key=lambda move: not move.reveals)
                for move in moves:
                    if space.node(after := game.apply(state, move)) == node:
                        break
                else:
                    raise AssertionError("the search made a move that the rules do not allow")
                line.append(move)
                state = after
            while safe := planner.safe_move(state):
                line.append(safe)
                state = game.apply(state, safe)
        return tuple(line)
