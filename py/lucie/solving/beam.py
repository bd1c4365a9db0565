"""A beam search that throws nothing away, for games that advance in stages.

Positions wait in one queue for each stage, such as the number of cards drawn. A sweep takes the
best few of each stage in turn, so that positions compete only with those that are as far on.
Later sweeps take up what earlier ones passed over. So nothing is looked at twice, and when every
queue is empty, every position in reach has been seen.
"""

from collections.abc import Callable
from heapq import heappop, heappush

from lucie.core.tasks import Task

# A position, after two bytes that hold its cost: how far from a win it looks. Only a win costs 0.
Node = bytes
Children = Callable[[Node, int], list[tuple[Node, int]]]  # from and with a stage, which never falls

_WON = bytes(2)
_POSITIONS_PER_PAUSE = 60


class Beam:
    def __init__(self, root: Node, children: Children) -> None:
        self.looked_at = 0
        self.win = root if root.startswith(_WON) else None
        self._children = children
        self._parents = {root: b""}
        self._queues = {0: [root]}

    def search(self, width: int, budget: int) -> Task[None]:
        """Sweep ever more widely, until a win, the last position, or `budget` positions."""
        while not self.win and any(self._queues.values()) and self.looked_at < budget:
            stage = -1
            while later := [s for s, queue in self._queues.items() if queue and s > stage]:
                stage = min(later)
                yield from self._expand(stage, width, budget)
                if self.win or self.looked_at >= budget:
                    return
            width += width // 2

    def path(self) -> list[Node]:
        """The way to the win, or else to the best position still open. Empty if there is none."""
        node = self.win or min((queue[0] for queue in self._queues.values() if queue), default=b"")
        path = []
        while node:
            path.append(node)
            node = self._parents[node]
        return path[::-1]

    def _expand(self, stage: int, width: int, budget: int) -> Task[None]:
        """Take up the best positions of a stage, counting those that they lead to within it."""
        parents, queues, queue = self._parents, self._queues, self._queues[stage]
        pause = self.looked_at
        for _ in range(width):
            if not queue or self.looked_at >= budget:
                return
            if self.looked_at >= pause:
                pause = self.looked_at + _POSITIONS_PER_PAUSE
                yield
            node = heappop(queue)
            children = self._children(node, stage)
            self.looked_at += 1 + len(children)
            for child, its_stage in children:
                if child not in parents:
                    parents[child] = node
                    heappush(queues.setdefault(its_stage, []), child)
                    if child.startswith(_WON):
                        self.win = child
                        return
