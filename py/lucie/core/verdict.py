"""What a solver can say of a position, and what is asked of one."""

from typing import Literal, NamedTuple, Protocol

from .piles import Move, State
from .tasks import Task

Outlook = Literal["winnable", "unwinnable", "unknown"]

# How long to look. Each is a count of positions, never a time, so that every device agrees.
Effort = Literal["usual", "thorough", "utmost"]


class Verdict(NamedTuple):
    outlook: Outlook  # "winnable" only with a whole line, and "unwinnable" only with a proof
    line: tuple[Move, ...] = ()  # to the win; if unknown, to the most hopeful position found


class Solver(Protocol):
    """Serves one deal, sees every card, and remembers a bounded amount of what it has found."""

    def known(self, state: State) -> Verdict | None:
        """A definite verdict that needs no search, such as for a position on a line it holds."""

    def solve(self, state: State, effort: Effort) -> Task[Verdict]:
        """Search. The task may be dropped at any pause, and the solver used again."""
