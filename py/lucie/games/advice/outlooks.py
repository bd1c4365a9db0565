"""What is known about the positions of a history, in a game that has a `Solver`.

Whatever follows a lost position is lost, and whatever led to a winnable one was winnable. So a
history is winnable up to some position, and a binary search can find it.
"""

from lucie.core.history import History
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort, Outlook, Solver, Verdict

_EFFORTS = (None, "usual", "thorough")


class Outlooks:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._found: dict[State, Outlook] = {}
        self._hopes: dict[State, tuple[Effort, Verdict]] = {}  # where searches found nothing sure

    def at(self, history: History, index: int) -> Outlook | None:
        """None until it has been studied."""
        found = self._found.get(history.states[index])
        if found in (None, "unknown"):
            for state in history.states[index::-1]:
                if (earlier := self._found.get(state)) in ("winnable", "unwinnable"):
                    return "unwinnable" if earlier == "unwinnable" else found
        return found

    def keep_lost(self, state: State) -> None:
        self._found[state] = "unwinnable"

    def verdict(self, history: History, index: int, effort: Effort = "usual") -> Task[Verdict]:
        state = history.states[index]
        if self.at(history, index) == "unwinnable":
            return Verdict("unwinnable")
        tried, hope = self._hopes.get(state, (None, Verdict("unknown")))
        if _EFFORTS.index(tried) >= _EFFORTS.index(effort):
            verdict = self._solver.known(state) or hope
        else:
            verdict = yield from self._solver.solve(state, effort)
            if verdict.outlook == "unknown":
                self._hopes[state] = effort, verdict
        self._found[state] = verdict.outlook
        return verdict

    def find_way_back(self, history: History) -> Task[int | None]:
        """Study enough of the history to know where it stops being known as winnable."""
        last = self.way_back(history)
        low, high = -1 if last is None else last, history.cursor
        while high - low > 1:
            middle = low + 1 if low < 0 or low == last else (low + high) // 2  # the likeliest first
            if (yield from self.verdict(history, middle)).outlook == "winnable":
                low = middle
            else:
                high = middle
        return self.way_back(history)

    def way_back(self, history: History) -> int | None:
        """The latest position before the present that is known to be winnable."""
        earlier = range(history.cursor - 1, -1, -1)
        return next((i for i in earlier if self._found.get(history.states[i]) == "winnable"), None)
