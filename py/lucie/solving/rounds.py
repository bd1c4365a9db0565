"""What dealing, the coach and the review ask of a solver for one round."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, Protocol

from lucie.core.cards import Fans, Heights
from lucie.core.shuffle import Chance
from lucie.core.tasks import Task

BUDGET = 50_000  # cases, for layouts that people enter; docs/solver.md has the worst one known


class CardMove(NamedTuple):
    card: int
    to: Literal["home", "build", "front"]  # the last is the draw


class Par(NamedTuple):
    cards: int  # the most that can come home
    is_exact: bool  # false when the budget ran out: `cards` is then the best found
    endings: tuple[Heights, ...]  # the foundations after a best line; with `ties`, after each


class BestLine(NamedTuple):
    moves: list[CardMove]  # they reach par, and no build among them can be left out
    par: Par


class RoundSolver(Protocol):
    """What a move costs is the par before it, less what it brings home and the par after it."""

    def par(self, fans: Fans, *, ties: bool = False, budget: int | None = None) -> Task[Par]: ...

    def clears(self, fans: Fans) -> Task[bool]:
        """Whether par is every card, which is quicker to find than par."""

    def line(self, fans: Fans, *, budget: int | None = None) -> Task[BestLine]: ...

    def playouts(self, fans: Fans, chance: Chance, *, careful: bool) -> Iterator[Heights]:
        """Without end, the foundations at which a simulated player gets stuck."""
